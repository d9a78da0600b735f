"""Asking about an encounter by pointing, served locally and as a static site."""

import re

import pytest
import yaml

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


def percentages(cells):
    return [float(re.match(r"[\d.]+", each)[0]) for each in cells.all_inner_texts()]


def member(tab, name):
    return tab("#builder").get_by_role("listitem", name=name, exact=True)


def add_foe(tab, opener, words):
    tab.press(opener)
    tab.page.get_by_label("Search by name").fill(words)
    tab.expect(tab("#presets b").first).to_have_text(words.capitalize())
    tab.page.keyboard.press("Enter")
    tab.expect(member(tab, words.capitalize())).to_be_visible()


def test_it_opens_on_a_partys_question_and_any_figure_leads_to_a_fight(visit, expect):
    tab = visit()
    base, variant = percentages(tab.figures("A hero dies"))
    assert base - variant > 10
    tab.press("Remove Dragon")
    expect(member(tab, "Dragon")).to_have_count(0)
    expect(tab("#builder")).to_contain_text("There are no foes")
    add_foe(tab, "Add foes…", "goblin")
    member(tab, "Goblin").get_by_label("How many").fill("4")
    tab.page.keyboard.press("Enter")
    expect(tab("#chart section", has_text="Foes left alive")).to_contain_text("0 to 4")
    assert percentages(tab.figures("The heroes win")) == [100, 100]
    tab.figures("The heroes win").last.get_by_role("button").click()
    expect(tab("#fight")).to_contain_text("Goblin 4")
    expect(tab("#fight")).to_contain_text("The winners: heroes.")
    tab.press("Close")
    expect(tab("#chart")).to_contain_text("Ilsa: Mage Armor", ignore_case=True)
    with tab.page.expect_download() as download:
        tab.press("Download report")
    report = download.value.path().read_text("utf-8")
    assert all(each in report for each in ("The heroes win", "count: 4", "good surgeons"))


def test_editing_a_row_moves_the_variant_and_leaves_its_base(visit, expect):
    tab = visit()
    tab.show("Write")
    base, variant = percentages(tab.figures("A hero dies"))
    tab.retype("dead", "stable")
    expect(tab("#chart")).not_to_contain_text(f"{variant:.2f}%")
    unmoved, edited = percentages(tab.figures("A hero dies"))
    assert (unmoved, edited < variant - 5) == (base, True)


def test_the_builder_writes_an_ordinary_scenario_for_a_whole_day(visit, expect, cli, tmp_path):
    tab = visit("extends giving-quarter\n")
    tab.show("Odds")
    member(tab, "Zoe").get_by_label("Level").select_option("3")
    member(tab, "Brannoc").get_by_role("combobox", name="Stance").select_option("merciful")
    tab.page.get_by_label("Class to add").select_option("paladin")
    tab.press("Add hero")
    expect(member(tab, "Paladin")).to_be_visible()
    tab.press("Your own hero")
    member(tab, "Hero").get_by_label("Max hp", exact=True).fill("33")
    tab.page.keyboard.press("Enter")
    tab.press("+ Short rest")
    expect(member(tab, "Short rest")).to_be_visible()
    add_foe(tab, "+ Fight", "ogre")
    tab("#builder").get_by_text("Settings").click()
    tab.page.get_by_role("switch", name="Merciful extras").check()
    tab("#builder").get_by_text("Add-ons").click()
    tab.page.get_by_role("switch", name="minions").check()
    expect(tab("#builder")).to_contain_text("Add-ons: srd-encounters, minions")
    tab.save_as("day")
    expect(tab("#scenario-saved")).to_have_text("Saved")
    saved = yaml.safe_load(text := tab.read("day.yaml"))
    cast = saved["cast"]
    assert (cast["zoe"]["from"], cast["brannoc"]["stance"]) == ("rogue-3", "merciful")
    assert (cast["paladin"]["from"], cast["hero"]["max_hp"]) == ("paladin-5", 33)
    assert [each["event"] for each in saved["events"]] == ["fight", "short_rest", "enter", "fight"]
    assert saved["settings"] == {"merciful_extras": True}
    (tmp_path / "day.yaml").write_text(text, "utf-8")
    assert cli("run", "giving-quarter", tmp_path / "day.yaml", "--seed", 1).status == 0


def test_a_pasted_stat_block_is_shown_first_and_then_fights(visit, expect):
    tab = visit()
    tab.press("Add foes…")
    tab.page.get_by_text("Paste or drop a stat block").click()
    tab.page.get_by_label("Stat block", exact=True).fill(IMP)
    expect(tab("#understood")).to_contain_text("1d6+3")
    expect(tab("#understood")).to_contain_text("Not modelled: Bog Step")
    tab.press("Add")
    expect(member(tab, "Bog imp")).to_be_visible()
    expect(tab("#chart")).to_contain_text("Bog Step")


def test_a_variant_that_changes_nothing_says_what_was_never_reached(visit, expect):
    amended = "amend table merciful_injuries:\n    | roll | fate |\n    | 1 | dying |\n"
    tab = visit(f"extends giving-quarter\n{amended}")
    expect(tab("#idle")).to_contain_text("nothing ever reached the table merciful_injuries")


GAME = """entity archer:
    aim: number = 2
    hits: number = 0
event shoot:
    who: archer
rule loose on shoot:
    roll die = d4
    if die <= who.aim:
        add 1 to who.hits
## Somebody hits
question any_hit = any([a.hits > 0 for a in every archer])
"""


def test_another_game_gets_a_builder_too_and_any_number_can_be_swept(visit, expect):
    tab = visit(GAME)
    tab.show("Odds")
    assert percentages(tab.figures("Somebody hits")) == [50]
    tab.page.get_by_label("Add another event").select_option("shoot")
    expect(tab("#chart")).to_contain_text("75.00%")
    member(tab, "first").get_by_text("Numbers").click()
    member(tab, "first").get_by_text("Everything else").click()
    tab.press("Try several values of first.aim")
    tab.page.get_by_label("Try first.aim at").fill("1..3")
    expect(tab("#chart .figure")).to_have_text(["43.75%", "75.00%", "93.75%"])


@pytest.mark.parametrize("address", ["local"], indirect=True)
def test_something_else_can_be_asked_and_a_bad_question_is_explained(visit, expect):
    tab = visit(GAME)
    tab.page.get_by_text("Ask something else").click()
    tab.page.get_by_label("Odds of").fill("first.hitz")
    expect(tab("#odds-problems")).to_contain_text("did you mean hits?")
    tab.page.get_by_label("Odds of").fill("first.hits is 1")
    tab.page.get_by_label("Only in fights where").fill("first.hits > 0")
    expect(tab("#chart section", has_text="first.hits is 1")).to_contain_text("100.00%")
