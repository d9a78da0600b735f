"""Building an encounter by pointing and typing, at a person's pace, never waiting for the page."""

import json
import random
import re

import pytest
import yaml
from builder_model import PACE, Encounter, retype, told, unfold

local = pytest.mark.parametrize("address", ["local"], indirect=True)

IMP = """Bog Imp
Small fiend, neutral evil
Armor Class 13
Hit Points 18 (4d6 + 4)
Speed 30 ft.
STR DEX CON INT WIS CHA
8 (-1) 16 (+3) 12 (+1) 9 (-1) 11 (+0) 10 (+0)
Challenge 1/2 (100 XP)
Bog Step. The imp teleports between two pools of water.
Actions
Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) piercing damage.
"""
BY_HAND = """# Session 12
title: Ambush   # at the ford
with: srd-encounters
seed: 4
cast:
  # Ours
  tank:
    from: fighter-3
    name: Hal
    Max HP: 30  # rolled

  # Theirs
  a: &thug {from: thug}
  b: *thug
events:
  - event: fight
    expect:
      - tank.hp >= 0
  # They camp here.
  - {event: long_rest}
"""


def member(tab, name):
    return tab("#builder").get_by_role("listitem", name=name, exact=True)


def part(tab, name):
    return tab.page.get_by_role("region", name=name, exact=True)


def stored(tab):
    """The encounter's draft, once all that the page has sent is kept."""
    script = """async () => {
      await (await import(document.baseURI + "files/texts.js")).inTurn(() => {});
      return (await import(document.baseURI + "store.js")).state.encounter;
    }"""
    name = tab.page.evaluate(script)
    edits = [each for each in tab.call("files/look", stamps={})["edits"] if each["name"] == name]
    return edits[0]["text"] if edits and edits[0]["text"] else tab.read(name[2:])


def data_of(tab):
    return yaml.load(stored(tab), yaml.BaseLoader)


def add_foe(tab, words, opener="Add foes…"):
    tab.press(opener, part(tab, "Against" if opener == "Add foes…" else "What happens"))
    tab.page.keyboard.type(f"{words}\n", delay=PACE)


def paste(tab, text):
    tab.press("Add foes…", part(tab, "Against"))
    tab.page.get_by_text("Paste or drop a stat block").click()
    tab.page.get_by_label("Stat block", exact=True).fill(text)


def opened_on(visit, text, rules="extends srd-5e\n", name="mine.yaml"):
    tab = visit(rules)
    tab.write(name, text)
    tab.show("Odds")
    tab.page.get_by_label("Encounter file").select_option(f"./{name}")
    return tab


def test_whatever_is_done_in_any_order_is_what_is_stored(visit, expect):
    tab, model = visit(), Encounter(random.Random(1))
    for _ in range(30):
        action = model.act(tab)
        assert told(stored(tab)) == model.expected, action
    expect(tab("#odds")).to_have_attribute("data-state", "done")


@local
def test_every_box_that_a_creature_can_have_keeps_what_is_typed(visit):
    tab = visit()
    row, typed = member(tab, "Zoe"), {}
    unfold(row)
    more = row.get_by_label("Change something else")
    while more.count():
        more.select_option(index=1)
    boxes = row.locator("details > .fields > .control > label > input:not([type=checkbox])")
    for at, box in enumerate(boxes.all(), 20):
        box.press_sequentially(str(at), delay=PACE)
        typed[box.get_attribute("name")] = str(at)
    assert len(typed) > 30
    assert data_of(tab)["cast"]["zoe"] == {"from": "rogue-5", "name": "Zoe", **typed}


@local
def test_a_refused_value_is_explained_and_moves_and_blanks_nothing(visit, expect):
    tab = visit()
    row = member(tab, "Ilsa")
    unfold(row)
    for label in "Max HP", "Strength":
        retype(row.get_by_label(label, exact=True), "lots")
    expect(row.get_by_role("alert")).to_have_count(2)
    expect(row.get_by_label("AC", exact=True)).to_have_attribute("placeholder", "12")
    expect(part(tab, "The party").locator(".member")).to_have_count(4)
    expect(tab("#odds")).to_have_attribute("data-state", "failed")
    expect(tab("#chart")).to_be_empty()
    for label in "Max HP", "Strength":
        row.get_by_label(label, exact=True).fill("")
    expect(tab("#odds")).to_have_attribute("data-state", "done")


@local
def test_a_file_written_by_hand_changes_only_where_it_is_edited(visit):
    tab = opened_on(visit, BY_HAND)
    retype(member(tab, "Hal").get_by_label("Name", exact=True), "Hal 2")
    unfold(member(tab, "Hal 2"))
    retype(member(tab, "Hal 2").get_by_label("Max HP", exact=True), "27")
    retype(member(tab, "a").get_by_label("How many"), "12")
    tab.press("Move Long rest up")
    rest = "  # They camp here.\n  - {event: long_rest}\n"
    wanted = BY_HAND.replace("Hal", "Hal 2").replace("30", "27").replace("*thug", "{from: thug}")
    wanted = wanted.replace("&thug {from: thug}", "&thug {from: thug, count: 12}")
    assert stored(tab) == wanted.replace(rest, "").replace("events:\n", f"events:\n{rest}")


@local
def test_every_kind_of_removal_can_be_undone_to_the_letter(visit, expect):
    tab = opened_on(visit, BY_HAND)
    unfold(member(tab, "Hal"))
    for what in "Attacks 1", "Hal", "a", "Long rest", "Fight", "b":
        tab.press(f"Remove {what}")
    assert all(each in stored(tab) for each in ("# Ours", "# Theirs", "# They camp here."))
    for _ in range(6):
        tab.press("Undo")
    assert stored(tab) == BY_HAND
    expect(tab.page.get_by_role("button", name="Undo")).to_have_count(0)


def test_a_whole_day_is_an_ordinary_scenario(visit, expect, cli, tmp_path):
    tab = visit("extends giving-quarter\n")
    tab.show("Odds")
    member(tab, "Brannoc").get_by_role("combobox", name="Stance").select_option("merciful")
    tab.page.get_by_label("Class to add").select_option("paladin")
    tab.press("Add hero")
    tab.press("Your own hero")
    retype(member(tab, "Hero").get_by_label("Max HP", exact=True), "33")
    add_foe(tab, "wizard 9")
    tab.press("+ Short rest")
    tab.press("+ Fight")
    tab.press("Type in the numbers")
    attacks = member(tab, "Someone").get_by_role("group", name="Attacks", exact=True)
    tab.press("Add to Attacks", attacks)
    tab.page.keyboard.type("bite", delay=PACE)
    tab.press("Type in its numbers", attacks)
    retype(attacks.get_by_label("Damage", exact=True), "2d6+3")
    tab("#builder").get_by_text("Settings").click()
    tab.page.get_by_label("Merciful extras", exact=True).check()
    tab("#builder").get_by_text("Add-ons").click()
    tab.page.get_by_role("switch", name="minions").check()
    expect(part(tab, "Against").locator(".member")).to_contain_text(["Young green", "Class"])
    tab.save_as("day")
    expect(tab("#scenario-saved")).to_have_text("Saved")
    saved = yaml.safe_load(text := tab.read("day.yaml"))
    cast, events = saved["cast"], saved["events"]
    assert (cast["brannoc"]["stance"], cast["paladin"]["from"]) == ("merciful", "paladin-5")
    assert (cast["hero"]["max_hp"], cast["hero"]["hero"]) == (33, True)
    assert [each["event"] for each in events] == ["fight", "short_rest", "enter", "fight"]
    assert events[2]["attacks"] == [{"name": "bite", "damage": "2d6+3"}]
    assert saved["settings"] == {"merciful_extras": True}
    assert saved["with"] == ["srd-encounters", "minions"]
    (tmp_path / "day.yaml").write_text(text, "utf-8")
    played = cli("run", "giving-quarter", tmp_path / "day.yaml", "--seed", 1, "--format", "state")
    assert yaml.safe_load(played.out)["entities"]["wizard_9"]["side"] == "monsters"


@local
def test_a_users_own_member_of_a_kind_is_offered_and_adds_to_the_presets(visit, expect):
    rules = "extends srd-5e\nextends srd-encounters\nitem lucky_coin:\n    ac_bonus: 1\n"
    tab = opened_on(visit, "cast: {hal: {from: fighter-3}}\n", rules)
    row = member(tab, "hal")
    unfold(row)
    expect(row).to_contain_text(re.compile("Has already: .*improved critical"))
    expect(row.locator("option[value='lucky coin']")).to_have_count(1)
    for kind, name in ("Items", "lucky coin"), ("Features", "rage"):
        tab.press(f"Add to {kind}")
        tab.page.keyboard.type(name, delay=PACE)
    added = {"items": ["lucky coin"], "features": ["rage"]}
    assert data_of(tab)["cast"]["hal"] == {"from": "fighter-3", **added}


def test_a_dropped_character_joins_the_party_with_its_report(visit, expect):
    fighter = {"level": 3, "definition": {"name": "Fighter", "hitDice": 10}}
    feats = [{"definition": {"name": "Goose Wrangler"}}]
    sheet = {"name": "Tamsin", "baseHitPoints": 25, "classes": [fighter], "feats": feats}
    tab = visit()
    tab.show("Write")
    tab.drop("tamsin.json", json.dumps({"data": sheet}), tab.rules)
    expect(tab("#understood")).to_contain_text("Not modelled: goose wrangler")
    tab.press("Add to the party")
    expect(tab("#chart")).to_contain_text("goose wrangler")
    expect(member(tab, "Tamsin")).to_be_visible()
    expect(part(tab, "Against")).not_to_contain_text("Tamsin")
    assert yaml.safe_load(tab.read("my-creatures.yaml"))["tamsin"]["max_hp"] == 25


def test_a_pasted_block_fights_and_can_be_corrected_moved_and_removed(visit, expect):
    tab = visit()
    paste(tab, IMP)
    expect(tab("#understood")).to_contain_text("1d6+3")
    expect(tab("#understood")).to_contain_text("Not modelled: Bog Step")
    tab.press("Add")
    expect(tab("#chart")).to_contain_text("Bog Step")
    paste(tab, IMP.replace("Bog Step", "Fen Step"))
    tab.press("Add")
    expect(tab("#chart")).to_contain_text("Fen Step")
    expect(part(tab, "Against").locator(".member")).to_have_count(2)
    assert list(yaml.safe_load(tab.read("my-creatures.yaml"))) == ["bog-imp"]
    tab.save_as("week/one/ford")
    expect(tab("#scenario-saved")).to_have_text("Saved")
    paste(tab, IMP.replace("Bog", "Mire"))
    tab.press("Add")
    expect(tab("#chart")).to_contain_text("Mire Step")
    assert data_of(tab)["presets"] == ["../../my-creatures.yaml"]
    tab.press("Remove Bog imp")
    tab.press("Add foes…")
    tab.press("Remove Bog imp", tab("#presets"))
    tab.wait_until(lambda: list(yaml.safe_load(tab.read("my-creatures.yaml"))) == ["mire-imp"])
    tab.press("Undo", tab("#news"))
    tab.wait_until(lambda: "Fen Step" in tab.read("my-creatures.yaml"))


@local
def test_presets_are_found_as_people_ask_for_them(visit, expect):
    tab = visit()
    tab.press("Add foes…")
    box, found = tab.page.get_by_label("Search by name"), tab("#presets b")
    firsts = {
        "goblins": "Goblin", "Will-o'-wisp": "Will o wisp", "will o’ wisps": "Will o wisp",
        "WOLVES": "Wolf", "harpies": "Harpy", "zombies": "Zombie", "gob": "Goblin",
        "red dragon young": "Young red dragon", "owl bear": "Owlbear", "wizard 9": "Wizard 9",
    }  # fmt: skip
    for words, first in firsts.items():
        box.fill(words)
        expect(found.first).to_have_text(first)
    figures = {"cr 2": "challenge 2,", "CR1/2": "challenge 1/2,", "challenge rating 17": "ge 17,"}
    for words, fact in (
        figures | {"undead cr 1": "challenge 1, type undead", "hp 7": "hp 7,"}
    ).items():
        box.fill(words)
        lines = tab("#presets button").all_inner_texts()
        assert len(lines) > 1 and all(fact in each for each in lines), words
    box.fill("xyzzy")
    expect(tab("#presets")).to_have_text("Nobody is like that.")


@local
def test_every_preset_is_the_first_found_by_its_own_name(visit, expect):
    tab = visit()
    expect(member(tab, "Zoe")).to_be_visible()
    script = """async () => {
      const { search } = await import(document.baseURI + "encounter/search.js");
      const { presets } = (await import(document.baseURI + "encounter/state.js")).offered();
      return presets.map(({ key }) => [key, search(presets, key.replaceAll("_", " "))[0].key]);
    }"""
    pairs = tab.page.evaluate(script)
    assert len(pairs) > 300 and [each for each in pairs if each[0] != each[1]] == []


@local
def test_the_page_reads_and_changes_every_bundled_scenario_as_the_interpreter_would(visit):
    from houserule import bundled
    from houserule.diagnostics import Source
    from houserule.documents.reading import read_document

    texts = [each.read_text("utf-8") for each in bundled.folder("rulesets").glob("**/tests/*.yaml")]
    script = """async (texts) => {
      const { parse, rewritten } = await import(document.baseURI + "encounter/yaml.js");
      return texts.map(parse).map((parsed) => {
        const { events = [], ...rest } = parsed.root.value ?? {};
        const reversed = [...events.toReversed(), { event: "x" }];
        return rewritten(parsed, { ...rest, title: "A: b ", events: reversed });
      });
    }"""
    texts += [BY_HAND, "", "# Only this", '{"cast": {"a": {}},\n "events": [{"event": "go"}]}']
    for old, new in zip(texts, visit().page.evaluate(script, texts), strict=True):
        before, after = (read_document(Source("it", each)).data or {} for each in (old, new))
        events = [*reversed(before.get("events", [])), {"event": "x"}]
        assert after == before | {"title": "A: b ", "events": events}
        comments = [line.strip() for line in old.splitlines() if line.strip().startswith("#")]
        assert all(each in new for each in comments)


@local
def test_the_editions_are_compared_in_one_step_and_each_column_is_named(visit, expect):
    tab = visit()
    tab.show("Odds")
    tab.rewrite_scenario("with: [srd-2024]\ncast: {ogre: {from: ogre}}\nevents: []\n")
    tab.page.get_by_label("As text").uncheck()
    expect(tab("#editions")).to_have_text("Every column is played by the 2024 rules.")
    tab.press("Compare the editions")
    expect(tab("#editions")).to_have_text(
        "srd-encounters: the 2014 rules. srd-2024: the 2024 rules."
    )
    assert data_of(tab) == {
        "with": ["srd-encounters"], "cast": {"ogre": {"from": "ogre"}}, "events": [],
    }  # fmt: skip


STALL = """
track coins: number = 0
entity trader:
    stock: number = 1
## It has nothing left.
situation sold_out(who: trader) = who.stock is 0
question goal = coins
event day:
    who: trader
rule trade on day:
    ask stall(who)
    set who.stock to 0
prompt stall(who: trader) to who:
    "What do you do?"
    default option beg "Beg":
        add 1 to coins
    option sell "Sell":
        add 5 * who.stock to coins
"""
MARKET = "cast: {ann: {}}\nevents: [{event: day, who: ann}, {event: day, who: ann}]\n"


@local
def test_the_best_plans_are_one_switch_and_can_be_kept_and_edited(visit, expect):
    tab = opened_on(visit, MARKET, STALL)
    tab.page.get_by_role("switch", name="Play at their best").check()
    expect(tab("#chart")).to_contain_text("2.00 with the usual tactics, and 6.00 with these")
    tab.press("Keep these plans")
    assert data_of(tab)["plans"] == {
        "ann": [{"use": "sell", "for": "stall", "when": "not sold_out"}]
    }
    tab.page.get_by_text("Plans: Ann").click()
    line = tab.page.get_by_role("group", name="Plan of ann").get_by_role("listitem")
    line.get_by_label("When", exact=True).select_option(label="when it has nothing left")
    line.get_by_label("Use or never").select_option("never")
    assert data_of(tab)["plans"] == {"ann": [{"never": "sell", "for": "stall", "when": "sold_out"}]}
    tab.page.get_by_label("Add a line for").select_option("ann")
    assert data_of(tab)["plans"]["ann"][1] == {"use": "beg", "for": "stall"}
    tab.press("Remove ann")
    assert "plans" not in data_of(tab)
