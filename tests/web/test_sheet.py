"""A hero's sheet, the blocks that it starts, and the party's file."""

import json
import re

import pytest
import yaml
from builder_model import PACE, retype, unfold
from test_builder import data_of, local, member, opened_on, part

FIGHT = "with: [srd-encounters]\ncast:\n{}  ogre: {{from: ogre}}\nevents: [{{event: fight}}]\n"
LACKING = {
    "classes": ["artificer-3"], "subclass": ["battle smith"], "species": "tabaxi",
    "feats": ["Sentinel"], "items": ["+1 Hal's lucky coin"], "spells": ["firebal", "bless"],
}  # fmt: skip


def add(tab, row, field, words):
    tab.press(f"Add to {field}", row)
    tab.page.keyboard.type(words, delay=PACE)


def asked(bench, route, rules, hal=LACKING, **more):
    text = json.dumps({"with": ["srd-encounters"], "cast": {"hal": hal}})
    draft = {"rules": "./mine.house", "unsaved": {"./mine.house": rules}}
    reply = bench.call(route, draft=draft, script={"name": "./a.yaml", "text": text}, **more)
    assert "failed" not in reply, reply["problems"][0]
    return reply


@pytest.mark.slow
def test_a_block_started_for_any_kind_is_sound_and_still_listed_as_not_modelled(bench):
    rules = "extends srd-5e\n"
    [hal] = asked(bench, "encounter/members", rules)
    kinds = {each["kind"]: each["near"] for each in hal["unknown"]}
    assert kinds.keys() == {"class", "subclass", "species", "feature", "item", "spell"}
    assert kinds["spell"] == "fireball"
    blocks = ""
    for each in hal["unknown"]:
        named = {"kind": each["kind"], "name": each["name"], "file": "./mine.house"}
        reply = asked(bench, "contents/write", rules, **named)
        assert reply["extends"] == ["srd-encounters"]
        blocks += f"\n{reply['text']}"
    rules += f"extends srd-encounters\n{blocks}"
    [hal] = asked(bench, "encounter/members", rules)
    assert (hal["unknown"], hal["mistakes"], len(hal["usual"]["not_modelled"])) == ([], [], 6)
    # As its comments say: the `near` line goes, and the example's lines lose their #.
    written = re.sub(r'    near: ""\n', "", rules)
    written = re.sub(r"(?m)^( *)# (?=\w+:|on |do |add |set |feature |##)", r"\1", written)
    written = re.sub(r"(?m)^((class|species) \w+:\n)", r"\1    near: none\n", written)
    # The example's subclass is a fighter's, and Hal is none.
    written = written.replace("class: fighter", "class: artificer")
    [hal] = asked(bench, "encounter/members", written)
    assert (hal["mistakes"], hal["usual"]["not_modelled"]) == ([], [])


@pytest.mark.slow
def test_a_sheet_with_no_class_says_what_it_needs(bench):
    [hal] = asked(bench, "encounter/members", "extends srd-5e\n", {"classes": []})
    assert "needs `max_hp` and `ac`" in hal["mistakes"][0]["message"]


@pytest.mark.slow
def test_the_palette_names_each_spell_once(bench):
    palette = asked(bench, "encounter/palette", "extends srd-5e\n")
    assert json.dumps(palette).count('"label": "fireball"') == 1


@local
def test_a_character_is_worked_out_from_its_sheet(visit, expect):
    tab = opened_on(visit, FIGHT.format(""))
    tab.press("Your own hero")
    row = member(tab, "Hero")
    box = lambda label: row.get_by_label(label, exact=True)  # noqa: E731
    retype(box("Classes 1"), "paladin-6")
    add(tab, row, "Classes", "warlock-1")
    expect(row.locator("option[value=wizard-1]")).to_have_count(1)
    retype(box("Constitution"), "14")
    lists = {
        "Armour": "+1 plate",
        "Attacks": "+1 longsword",
        "Feats": "sentinel",
        "Spells": "bless",
    }
    for field, words in lists.items():
        add(tab, row, field, words)
    # 10, five times 6 and 5, with 2 for each of seven levels.
    expect(box("Max HP")).to_have_attribute("placeholder", "59")
    expect(box("AC")).to_have_attribute("placeholder", "19")
    expect(row.locator("output")).to_have_text("Paladin 6, Warlock 1")
    expect(box("Spell slots 1")).to_have_value("5")
    expect(row.locator("option[value=counterspell]")).to_have_count(1)
    expect(row.get_by_role("group", name="Not modelled: sentinel")).to_be_visible()
    expect(tab("#chart")).to_contain_text("sentinel")
    retype(box("Max HP"), "61")
    assert data_of(tab)["cast"]["hero"] == {
        "classes": ["paladin-6", "warlock-1"],
        "hero": "yes", "name": "Hero", "constitution": "14", "max_hp": "61",
        **{field.lower(): [words] for field, words in lists.items()},
    }  # fmt: skip


@local
def test_write_it_starts_the_block_in_the_users_rules(visit, expect):
    tab = opened_on(visit, FIGHT.format("  hal: {from: wizard-3, spells: [toll the dead]}\n"))
    tab.press("Write it", member(tab, "hal"))
    expect(tab.rules).to_contain_text(re.compile("extends srd-encounters.*spell toll_the_dead:"))
    tab.show("Odds")
    expect(tab("#odds")).to_have_attribute("data-state", "done")
    expect(tab("#chart")).to_contain_text(re.compile("toll.the.dead"))
    expect(tab("#chart .headlines thead th")).to_have_count(3)
    expect(tab.page.get_by_role("button", name="Write it")).to_have_count(0)


@local
def test_a_party_is_one_file_for_every_encounter_and_game(visit, expect):
    cast = "  druid: {from: druid-3, name: Ash, features: [rage], hp: 5}\n"
    cast += "  vex: {from: vex, wisdom: 14}\n"
    tab = opened_on(visit, "presets: [my-creatures.yaml]\n" + FIGHT.format(cast))
    tab.write("my-creatures.yaml", "vex: {classes: [paladin-6]}\n")
    tab.write("other.yaml", FIGHT.format("  hal: {from: fighter-3}\n"))
    tab.press("Save the party")
    expect(tab("#news")).to_contain_text("The party is saved")
    ash = {"from": "druid-3", "name": "Ash", "features": ["rage"]}
    party = {"my-druid": ash, "my-vex": {"classes": ["paladin-6"], "wisdom": 14}}
    assert yaml.safe_load(tab.read("party.yaml")) == party
    assert data_of(tab)["cast"]["druid"] == {"from": "my-druid", "name": "Ash", "hp": "5"}

    tab.page.get_by_label("Encounter file").select_option("./other.yaml")
    expect(member(tab, "hal")).to_be_visible()
    tab.page.get_by_label("Use a party").select_option(label="party.yaml")
    expect(part(tab, "The party").locator(".member")).to_have_count(2)
    expect(tab("#party-file")).to_contain_text("Kept in party.yaml")
    unfold(row := member(tab, "Ash"))
    add(tab, row, "Features", "second wind")
    retype(row.get_by_label("Wisdom", exact=True), "20")
    tab.press("Save the party")
    ash |= {"features": ["rage", "second wind"], "wisdom": 20}
    tab.wait_until(lambda: yaml.safe_load(tab.read("party.yaml")) == party)
    assert list(data_of(tab)["cast"]) == ["druid", "vex", "ogre"]

    tab.show("Table")
    tab.press("Start")
    expect(tab("#transcript")).to_contain_text("Ash")
