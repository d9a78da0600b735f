"""Tables that look like something else, and what Foundry and Obsidian would show for theirs."""

import json

import pytest

from houserule.errors import Unreadable
from houserule.importers.tables.importing import import_tables
from houserule.loader import load, load_text


def read(data, name="a.txt"):
    """The dice, each row's range and text, and the warnings."""
    found = import_tables(data, name)
    (table,) = found.to_json()
    assert {each.severity for each in found.diagnostics} <= {"warning"}
    rows = [(*row["ranges"][0], *row["cells"]) for row in table["rows"]]
    return table["dice"], rows, " ".join(each.message for each in found.diagnostics)


def in_order(*texts):
    return [(at, at, text) for at, text in enumerate(texts, 1)]


def foundry(*results, **more):
    results = [{"type": "text", "range": [1, 1]} | each for each in results]
    return read(json.dumps({"name": "A", "results": results} | more), "a.json")


OMENS = ("A goat appears.", "2 bells ring.", "It snows, hard.", "1 boot vanishes.", "Milk sours.")


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("\n".join(OMENS), "a.txt"),
        ("Omens\n\n" + "\n\n".join(OMENS), "a.txt"),
        ("# Omens\nPick one of these.\n" + "".join(f"- {each}\n" for each in OMENS), "a.md"),
        ("| Omen |\n|--|\n" + "".join(f"| {each} |\n" for each in OMENS), "a.md"),
        ("Omen\n" + "".join(f'"{each}"\n' for each in OMENS), "a.csv"),
    ],
)
def test_a_list_with_no_keys_is_numbered_in_order(text, name):
    dice, rows, warnings = read(text, name)
    assert (dice, rows) == ("1d5", in_order(*OMENS))
    assert "have no numbers" in warnings


def test_counts_that_happen_to_run_in_turn_are_no_keys():
    lines = ["1 boot vanishes.", "A goat.", "A cow.", "2 bells ring.", "A hen.", "A fox."]
    assert read("\n".join(lines))[:2] == ("1d6", in_order(*lines))


def test_wrapped_prose_is_no_list():
    with pytest.raises(Unreadable, match="no table"):
        read("The marsh is wide and\nfew who cross it come\nback again.")


def test_a_box_of_notes_does_not_hide_a_page_s_table(tmp_path):
    page = "| Note |\n|-|\n| Be kind |\n| Be quick |\n\n| d2 | Text |\n|-|-|\n| 1-2 | Rain |\n"
    (tmp_path / "a.md").write_text(page)
    (tmp_path / "a.house").write_text('table weather on d2 from "a.md"\n')
    assert len(load(tmp_path / "a.house").program.tables["weather"].rows) == 1


@pytest.mark.parametrize("blank", ["", "—"])
def test_of_two_keys_the_one_that_reaches_every_row_is_used(blank):
    page = f"|d2|d%|Prize|\n|-|-|-|\n|1|01-20|Apple|\n|{blank}|21-40|Bell|\n|2|41-00|Comb|\n"
    dice, rows, warnings = read(page, "a.md")
    assert (dice, rows) == ("1d100", [(1, 20, "Apple"), (21, 40, "Bell"), (41, 100, "Comb")])
    assert "`d2` and `d%`" in warnings


@pytest.mark.parametrize("header", ["d4|Trade| | ", "d4|Trade| |Trade"])
@pytest.mark.parametrize("rows", ["|1|A|3|C|\n|2|B|4|D|", "|1|A|2|B|\n|3|C|4|D|"])
def test_a_second_half_needs_no_headings(header, rows):
    assert read(f"|{header}|\n|-|-|-|-|\n{rows}\n", "a.md") == ("1d4", in_order(*"ABCD"), "")


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ("[[Shore#^birds]]", "Roll on birds"),
        ("[[Shore^birds]]\\|Name", "Roll on birds"),
        ("1d4[[birds]]", "Roll 1d4 times on birds"),
    ],
)
def test_obsidian_s_roll_on_another_table_is_named(link, text):
    _, rows, warnings = read(f"|d2|Find|\n|-|-|\n|1|`dice: {link}`|\n|2|Sand|\n", "a.md")
    assert rows == in_order(text, "Sand")
    assert "rolls on another table, `birds`" in warnings


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("[[/damage 2d6 type=fire]] damage", "2d6 fire damage"),
        ("[[/damage type=fire/cold formula=1d4 average=true]]", "1d4 fire or cold"),
        ("[[/damage 1d6 + 1 acid & 1d4 fire extended]]", "1d6 + 1 acid plus 1d4 fire damage"),
        ("[[/save ability=dex dc=12 format=long]]", "DC 12 Dexterity saving throw"),
        ("[[/save con 15]] saving throw", "DC 15 Constitution saving throw"),
        ("[[/check ability=str skill=ath dc=10]]", "DC 10 Strength (Athletics) check"),
        ("[[/heal 2d4 temp]] hit points", "2d4 temporary hit points"),
        ("[[/attack 5]] to hit", "+5 to hit"),
        ("&amp;Reference[prone apply=false]", "prone"),
        ("[[/r 1d6r=1 # Luck]] and [[1d4]]{some}", "1d6r=1 and some"),
    ],
)
def test_foundry_s_inline_rolls_are_put_in_words(written, shown):
    assert foundry({"text": written})[1] == in_order(shown)


def test_what_only_the_game_master_sees_is_left_out_with_a_warning():
    secret = '<section id="a" class="secret"><section>It</section> is a mimic.</section>'
    data = json.dumps(
        {"description": secret, "results": [{"range": [1, 1], "text": f"A {secret}box"}]}
    )
    found = import_tables(data)
    assert "mimic" not in found.to_house()
    assert found.to_json()[0]["rows"][0]["cells"] == ["A box"]
    assert sum("game master only" in each.message for each in found.diagnostics) == 2


@pytest.mark.parametrize(
    ("link", "text"),
    [
        ({"documentUuid": "Compendium.world.tables.Item.aTable000"}, "Rope"),
        ({"documentCollection": "world.portable-vegetables"}, "Rope"),
        ({"documentCollection": "tables-galore.items"}, "Rope"),
        ({"documentUuid": "Compendium.world.loot.RollTable.a"}, "Roll on Rope."),
        ({"collection": "RollTable"}, "Roll on Rope."),
        ({"documentCollection": "dnd5e.tables"}, "Roll on Rope."),
    ],
)
def test_only_a_link_to_a_table_is_a_nested_table(link, text):
    assert foundry({"type": "document", "text": "Rope"} | link)[1] == in_order(text)


def test_drawing_without_replacement_is_warned_of():
    assert "only once" in foundry({"text": "A"}, replacement=False)[2]
    assert foundry({"text": "A"}, replacement=True)[2] == ""


def test_overlapping_results_are_drawn_together():
    ranges = {"Wind": [1, 4], "Rain": [1, 2], "Sun": [4, 6]}
    _, rows, _ = foundry(*({"text": text, "range": ends} for text, ends in ranges.items()))
    assert rows == [(1, 2, "Wind; Rain"), (3, 3, "Wind"), (4, 4, "Wind; Sun"), (5, 6, "Sun")]


def test_braces_in_a_cell_are_warned_of():
    rules = load_text(
        "table finds on d2:\n  | roll | text |\n  | 1 | {d4} coins |\n  | 2 | :-} |\n"
    )
    assert [each.message for each in rules.warnings] == ["`{d4}` in a cell is printed as it stands"]
