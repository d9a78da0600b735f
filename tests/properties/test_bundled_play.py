"""What holds under any run of events, answers, undos and saves on the bundled rulesets."""

import json
from collections import defaultdict
from functools import cache

import jsonschema
import pytest
from effort import tries
from hypothesis import event
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import houserule
from houserule import bundled
from houserule.ir import types

RULESETS = ["srd-5e", "giving-quarter", "oh-injury", "quarter-and-injury"]
HEROES, FOES = ["fighter", "cleric", "ranger", "wizard"], ["bandit", "zombie", "stirge"]
USUAL = ["attack", "attack", "damage", "damage", "damage", "auto_turn", "auto_turn", "heal"]

load = cache(houserule.load)


@cache
def output_schema():
    schema = json.loads((bundled.folder("schemas") / "output.schema.json").read_bytes())
    return jsonschema.Draft202012Validator(schema)


class Table(RuleBasedStateMachine):
    def __init__(self, name):
        super().__init__()
        self.rules = load(name)
        # The state before each event that can be undone, and all that the last one has given.
        self.history, self.outputs = [], []

    @initialize(
        random=st.randoms(use_true_random=True), dice=st.sampled_from(["roll", "roll", "ask"])
    )
    def gather(self, random, dice):
        self.random, self.game = random, self.rules.start(random.randrange(1000), dice)
        for id, presets in {"ann": HEROES, "bob": HEROES, "cur": FOES, "dog": FOES}.items():
            self.game.send({"event": "enter", "id": id, "from": random.choice(presets)})

    def any_event(self):
        random, events = self.random, self.rules.program.events
        inputs = [name for name, each in events.items() if each.kind == "input"]
        sent = {"event": random.choice(USUAL if random.random() < 0.6 else inputs)}
        for name, field in events[sent["event"]].fields.items():
            if field.internal or (field.default and random.random() < 0.65):
                continue
            if choices := self.game.choices(sent, name):
                sent[name] = random.choice(choices)
            elif types.present(field.type) in (types.NUMBER, types.DICE):
                sent[name] = random.choice((-1, 0, 1, 2, 3, 5, 6, 8, 11, 20, 60))
            elif field.type == types.TEXT:
                sent[name] = "a scar"
        return sent

    def take(self, act):
        """Send or answer. Whatever is turned down leaves nothing behind."""
        saved = self.game.save()
        try:
            step = act()
        except houserule.Invalid:
            event("invalid")
            assert self.game.save() | {"tries": None} == saved | {"tries": None}
        except houserule.Refused as refusal:
            event("refused")
            assert ".house:" not in refusal.text, "a bundled rule failed, and did not refuse"
            assert (self.game.prompt, self.game.save()) == (None, self.before)
        else:
            self.outputs += step.outputs
            for output in step.outputs:
                output_schema().validate(json.loads(json.dumps(output.to_json())))
            if step.prompt is None:
                self.judge_ended_event()

    def judge_ended_event(self):
        self.history.append(self.state_before)
        now = self.game.state["entities"]
        for id, old in self.state_before["entities"].items():
            assert now[id]["status"] == "dead" or old["status"] != "dead"
        # The ways in which the latest damage to each creature has struck it.
        struck = defaultdict(set)
        for output in self.outputs:
            if output.kind == "event" and output.name == "damage":
                struck[output.fields["target"]].clear()
            elif output.kind == "event" and output.name == "strike":
                event(f"a {output.fields['blow']} blow")
                struck[output.fields["target"]].add(output.fields["blow"])
                assert not struck[output.fields["target"]] >= {"harming", "killing"}

    @precondition(lambda self: self.game.prompt is None)
    @rule(count=st.integers(1, 4))
    def send(self, count):
        for _ in range(count):
            if self.game.prompt is None:
                self.before, self.state_before, self.outputs = self.game.save(), self.game.state, []
                self.take(lambda: self.game.send(self.any_event()))
            while self.game.prompt and self.random.random() < 0.8:
                self.answer()

    @precondition(lambda self: self.game.prompt)
    @rule()
    def answer(self):
        prompt = self.game.prompt
        choices = [option.name for option in prompt.options] or [prompt.low, prompt.high, 2]
        choice = self.random.choice([*choices, *choices, None, "nonsense"])
        self.take(lambda: self.game.answer(choice, self.random.choice((None, "So."))))

    @precondition(lambda self: self.game.prompt)
    @rule()
    def send_while_a_prompt_waits(self):
        saved = self.game.save()
        with pytest.raises(houserule.Invalid, match="is waiting"):
            self.game.send({"event": "fight_ends"})
        assert self.game.save() == saved

    @precondition(lambda self: self.game.prompt or self.history)
    @rule()
    def undo(self):
        state = self.state_before if self.game.prompt else self.history.pop()
        self.game.undo()
        assert (self.game.prompt, self.game.state) == (None, state)

    @rule()
    def save_and_resume(self):
        old, saved = self.game, self.game.save()
        self.game = self.rules.resume(json.loads(json.dumps(saved)))
        assert (self.game.state, self.game.prompt) == (old.state, old.prompt)
        assert self.game.save() == saved

    @invariant()
    def hit_points_are_in_range(self):
        for creature in self.game.state["entities"].values():
            assert 0 <= creature["hp"] <= creature["max_hp"]
            assert creature["temp_hp"] >= 0


@pytest.mark.parametrize("name", RULESETS)
def test_any_evening_at_the_table_keeps_the_rules_promises(name):
    effort = tries(4, 100, stateful_step_count=20)
    run_state_machine_as_test(lambda: Table(name), settings=effort)
