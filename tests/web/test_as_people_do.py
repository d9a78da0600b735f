"""Random edits, clicks, reloads and a second tab, at a human's pace and with slow replies.

Nothing waits for a redraw. What is stored must be what was entered. `HOUSERULE_TEST_SEEDS` says
how many seeds to try on each host.
"""

import os
from random import Random

import pytest
from builder_model import PACE, Encounter, told

SEEDS = range(int(os.environ.get("HOUSERULE_TEST_SEEDS", 2)))
STEPS = 40
FILES = {"one.house": "extends srd-5e\n# ", "two.house": "extends oh-injury\n# "}
WORDS = ["Sir ", "Aldric ", "the Bold ", "27 ", "Zoë, ", "x"]
# Milliseconds that it takes to turn to another tab.
TURNING = 500

# Requests and replies are each held up by as much as 0.6 s. A worker's stay in their order.
SLOW = """(() => {
  let seed = %d + 1;
  const chance = () => (seed = (seed * 48271) %% 2147483647) / 2147483647;
  const pause = () => new Promise((go) => setTimeout(go, 600 * chance() ** 3));
  const inOrder = (act, turn = Promise.resolve()) => (it) => {
    turn = Promise.all([turn, pause()]).then(() => act(it));
  };
  const plain = fetch;
  fetch = (...asked) => pause().then(() => plain(...asked)).finally(pause);
  Worker = class extends Worker {
    postMessage = inOrder((request) => super.postMessage(request));
    set onmessage(hear) { super.onmessage = inOrder(hear); }
  };
})()"""


class Person:
    """Each action does something in the page, and the same to the texts that should result."""

    def __init__(self, tab, second_tab, random):
        self.tabs, self.second_tab, self.random = [tab], second_tab, random
        self.texts, self.encounter = dict(FILES), Encounter(random)
        self.discarded = []

    @property
    def tab(self):
        return self.tabs[0]

    def act(self):
        writing = [self.type] * 4 + [self.rub_out, self.save, self.save, self.discard]
        moving = [self.reload, self.other_tab, self.other_tab, self.close_tab]
        action = self.random.choice(writing + moving + [self.build] * 6)
        print(action.__name__, action() or "")

    def open(self, name=None):
        """By the menu, unless it is open already. Gives its name, with the cursor at its end."""
        menu = self.tab.page.get_by_label("Ruleset")
        self.tab.show("Write")
        if name or self.random.random() < 0.3:
            menu.select_option(f"./{name or self.random.choice(sorted(FILES))}")
        self.tab.rules.press("ControlOrMeta+End")
        return menu.input_value().removeprefix("./")

    def type(self):
        name, word = self.open(), self.random.choice(WORDS)
        self.texts[name] += word
        self.tab.page.keyboard.type(word, delay=PACE)
        return name, word

    def rub_out(self):
        name = self.open()
        if self.texts[name] != FILES[name]:
            self.texts[name] = self.texts[name][:-1]
            self.tab.page.keyboard.press("Backspace")

    def save(self):
        """And goes on typing, or rubs out what was saved."""
        self.type()
        self.tab.page.keyboard.press("ControlOrMeta+s")
        self.random.choice([self.type, self.rub_out])()

    def discard(self):
        name = self.saved(self.open())
        self.discarded.append(word := f"regret{len(self.discarded)}")
        self.tab.rules.press("ControlOrMeta+End")
        self.tab.page.keyboard.type(word, delay=PACE)
        self.tab.press("Discard edits")
        return name

    def saved(self, name):
        self.tab.press("Save")
        self.tab.expect(self.tab("#saved")).to_have_text("Saved")
        self.tab.wait_until(lambda: self.tab.opened(name)["text"] == self.shown())
        assert self.tab.read(name) == self.texts[name]
        return name

    def shown(self):
        return "\n".join(self.tab("#editor .cm-line").all_text_contents())

    def build(self):
        self.tab.show("Odds")
        return self.encounter.act(self.tab)

    def reload(self):
        self.tab.go()

    def other_tab(self):
        self.tabs = [self.tabs[1] if self.tabs[1:] else self.second_tab(self.tab), self.tab]
        self.turn()

    def close_tab(self):
        if self.tabs[1:]:
            self.tabs.pop(0).page.close()
            self.turn()

    def turn(self):
        self.tab.page.bring_to_front()
        self.tab.page.wait_for_timeout(TURNING)


@pytest.mark.parametrize("seed", SEEDS)
def test_what_is_stored_is_what_was_entered(browse, address, second_tab, expect, seed):
    tab = browse(address)
    for name, text in FILES.items():
        tab.write(name, text)
    tab.page.get_by_label("Ruleset").select_option("./one.house")
    tab.page.context.add_init_script(SLOW % seed)
    person = Person(tab.go(), second_tab, Random(seed))
    tab.show("Odds")
    person.encounter.retitle(tab)
    for _ in range(STEPS):
        person.act()

    tab = person.tab
    for name in FILES:
        person.saved(person.open(name))
    tab.show("Odds")
    tab.save_as("kept")
    expect(tab("#scenario-saved")).to_have_text("Saved")
    assert told(tab.read("kept.yaml")) == person.encounter.expected
    earlier = [each["text"] for each in tab.call("files/earlier")]
    assert [word for word in person.discarded if not any(word in text for text in earlier)] == []
    for each in person.tabs:
        expect(each("#alarm")).to_have_count(0)
