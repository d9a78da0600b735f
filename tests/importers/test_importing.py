import contextlib
import datetime
import io
import json
import zipfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from houserule import dice
from houserule.errors import Unreadable
from houserule.importers.tables.importing import import_tables
from houserule.limits import Limits
from houserule.loader import load_text

WOUNDS = [("1-3", "Bruised"), ("4-5", "Winded, badly"), ("6-6", "Café brawl scar")]
CSV = 'd6,Wound\n1-3,Bruised\n4-5,"Winded, badly"\n6,Café brawl scar\n'
PAGE = (
    "| d6 | Wound |\n|--|--|\n| 1-3 | Bruised |\n| 4-5 | Winded, badly |\n| 6 | Café brawl scar |\n"
)


def only(data, name="wounds.txt"):
    """The one table of a file that has no errors, and whose declaration checks."""
    found = import_tables(data, name)
    assert messages(found, "error") == []
    load_text(found.to_house())
    (table,) = found.to_json()
    return table


def rows(table):
    return [
        (",".join(f"{low}-{high}" for low, high in row["ranges"]), *row["cells"])
        for row in table["rows"]
    ]


def messages(found, severity):
    return [each.message for each in found.diagnostics if each.severity == severity]


def same_dice(table, notation):
    return table["dice"] == (notation and str(dice.parse(notation)))


def foundry(*results, formula="1d4"):
    return json.dumps({"name": "Mishaps", "formula": formula, "results": results}, indent=1)


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.csv", CSV),
        ("a.csv", CSV.encode("utf-8-sig")),
        ("a.csv", CSV.replace("\n", "\r\n").encode("utf-16")),
        ("a.csv", CSV.encode("cp1252")),
        ("a.csv", "Wounds, by Ann\n\n" + CSV),
        ("a.csv", "Wounds,\n,\n" + CSV.replace("\n6", "\n,\n6") + ",\n,\n"),
        ("a.csv", "Author,Ann\nDate,today\n\n" + CSV),
        ("a.csv", CSV + "\nMade by Ann\n"),
        ("a.csv", CSV.replace("\n", "  \n")),
        ("a.csv", 'Wound , d6\nBruised , 1-3\n"Winded, badly" , 4-5\nCafé brawl scar , 6'),
        ("a.csv", CSV.partition("\n")[2]),
        ("a.csv", ",,,\n" + "".join(f",{line},\n" for line in CSV.splitlines())),
        ("a.csv", "sep=;\nd6;Wound\n1-3;Bruised\n4-5;Winded, badly\n6;Café brawl scar"),
        ("a.csv", "W6;Wunde\n'1-3;Bruised\n4 to 5;Winded, badly\n6.0;Café brawl scar"),
        ("a.csv", "01-03|Bruised\n04-05|Winded, badly\n06|Café brawl scar"),
        ("a.csv", 'Min,Max,Wound\n1,3,Bruised\n4,5,"Winded, badly"\n6,6,Café brawl scar'),
        ("a.csv", 'Wound,d6\nBruised,1-3\n"Winded, badly",4-5\nCafé brawl scar,6'),
        ("<stdin>", "d6\tWound\n1-3\tBruised\n4-5\tWinded, badly\n6\tCafé brawl scar\n"),
        ("<stdin>", CSV),
        ("<stdin>", PAGE),
        ("a.md", PAGE.replace("d6", "**d6**").replace("Bruised", "*Bruised*")),
        ("a.md", PAGE.replace("d6", "`dice: 1d6`").replace("1-3", "1—3").replace("4-5", "4 ‑ 5")),
        ("a.md", PAGE.replace("|--|--|\n", "")),
        ("a.md", "|  |  |\n|--|--|\n" + PAGE.replace("|--|--|\n", "") + "|  |  |\n"),
        ("a.md", "".join(f"> {line}\n" for line in PAGE.splitlines())),
        ("a.md", "".join(f"{line.strip('|')}\n" for line in PAGE.splitlines())),
        ("a.md", "{{wide\n##### Wounds\n" + PAGE.replace("|--|--|", "|:-20%-:|:--|") + "}}\n"),
        ("a.md", f"```\n| 1 | not this |\n| 2 | one |\n```\n<!--\n{PAGE}-->\n{PAGE}---\n"),
        ("a.md", PAGE.replace("| 6 |", "\n\\column\n\n| d6 | Wound |\n|-|-|\n| 6 |")),
        ("a.md", "|d6|1-3|4-5|6|\n|-|-|-|-|\n|Wound|Bruised|Winded, badly|Café brawl scar|"),
        ("a.md", "|d6|A|d6|A|\n|-|-|-|-|\n|1-3|Bruised|6|Café brawl scar|\n|4-5|Winded, badly|||"),
        ("a.md", "|d6|A|d6|A|\n|-|-|-|-|\n|1-3|Bruised|4-5|Winded, badly|\n|6|Café brawl scar|"),
        (
            "a.md",
            "<table>\n<tr><th>d6<th>Wound\n<tr><td>1-3</td><td>Bruised</td></tr>\n"
            "<tr><td>4-5<td>Winded, badly<tr><td>6<td>Caf&eacute; brawl scar</table>",
        ),
        ("a.txt", "1-3 Bruised\n4-5 Winded, badly\n6 Café brawl scar"),
        ("a.txt", "WOUNDS\nd6 Wound\n1–3. Bruised\n4–5: Winded,\nbadly\n6 - Café brawl\nscar\n"),
        ("a.txt", "1-3\nBrui\u00ad\nsed\n\n4-5\nWinded, badly\n\n6\nCafé brawl scar"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved_or_laid_out(name, data):
    table = only(data, name)
    assert rows(table) == WOUNDS
    assert same_dice(table, "1d6")


def test_a_workbook_reads_like_a_csv_file_and_its_notes_are_no_table(workbook):
    cells = [["Wounds"], [], [None, "d6", "Wound"], [None, "1-3", "Bruised"]]
    cells += [[None, "4-5", "Winded, badly"], [None, 6.0, "Café brawl scar"]]
    table = only(workbook(Notes=[["Ask Ann first."]], Sheet2=cells), "a.xlsx")
    assert (table["name"], rows(table)) == ("wounds", WOUNDS)


@pytest.mark.parametrize(
    ("heading", "keys", "notation"),
    [
        ("Roll", "2 or less;3-11;12 or more", "2d6"),
        ("", "3-9;10-18", "3d6"),
        ("#", "11-36;41-66", "d66"),
        ("Roll", "01-50;51-00", "1d100"),
        ("d%", "1-99;00", "d%"),
        ("Roll (1d20)", "1-9;10+", "1d20"),
        ("HP Lost", "1;2;3;4", None),
        ("Roll", "0-4;5+", None),
    ],
)
def test_the_dice_come_from_the_header_or_else_the_rows(heading, keys, notation):
    text = f"{heading};Effect\n" + "".join(f"{key};x\n" for key in keys.split(";"))
    assert same_dice(only(text, "a.csv"), notation)


def test_the_prose_above_a_table_may_name_its_dice():
    assert same_dice(only("Roll 2d6:\n\n| 2-5 | a |\n| 6-9 | b |\n| 10+ | c |", "a.md"), "2d6")


@pytest.mark.parametrize(
    ("text", "last"),
    [("d10,A\n1-8,a\n9-0,b", [[9, 10]]), ("d100,A\n1-99,a\n0,b", [[100, 100]])],
)
def test_noughts_at_the_end_are_the_top_of_the_die(text, last):
    assert only(text, "a.csv")["rows"][-1]["ranges"] == last


def test_a_square_d66_table_has_thirty_six_rows():
    lines = ["d66,1,2,3,4,5,6"] + [
        f"{a}," + ",".join(f"r{a}c{b}" for b in "123456") for a in "123456"
    ]
    found = rows(only("\n".join(lines), "a.csv"))
    assert (len(found), found[8]) == (36, ("23-23", "r2c3"))


def test_columns_get_the_narrowest_type_that_fits():
    table = only(
        "d2,Gold,Days (if any),Fatal,Span,Code,Note\n1,+5,1d4 + 1,TRUE,1-2,007,\n2,−3,-,no,3,8,x",
        "a.csv",
    )
    assert [(each["name"], each["type"]) for each in table["columns"]] == [
        ("gold", "number"),
        ("days", "dice or none"),
        ("fatal", "flag"),
        ("span", "text"),
        ("code", "text"),
        ("note", "text or none"),
    ]


def test_a_table_by_name_keeps_its_keys():
    table = only("Weapon,Damage,Name\nClub,1d4,Bob\nGreat axe,1d12,Sue\n", "a.csv")
    assert table["dice"] is None
    assert table["rows"][1] == {"key": "Great axe", "ranges": [], "cells": ["1d12", "Sue"]}


def test_names_are_valid_and_differ():
    table = "| d2 | if | 1st | d6 | A | A | roll | |\n| 1-2 | a | b | c | d | e | f | g |\n"
    titles = ["100 Things", "Loot", "Loot", "d20", "Text", "Not", "Würfe!", "🎲"]
    found = import_tables("".join(f"# {title}\n{table}\n" for title in titles), "a.md")
    assert list(load_text(found.to_house()).program.tables) == [
        *("table_100_things", "loot", "loot_2", "table_d20", "table_text", "table_not"),
        *("würfe", "imported"),
    ]


@pytest.mark.parametrize(
    "text", ["a | b", "{target} # x", '"Run!"', "back\\", "1d4*10 or 1d6*10", "<b>x</b>"]
)
def test_a_cell_says_in_play_what_it_said_in_the_spreadsheet(text):
    quoted = text.replace('"', '""')
    house = import_tables(f'd1,Line\n1,"{quoted}"\n', "t.csv").to_house()
    rules = load_text(house + "event go\nrule r on go:\n    roll x on t\n    say x.line\n")
    assert rules.start(seed=1).send({"event": "go"}).outputs[-1].text == text


def test_markdown_cells_are_the_words_that_a_reader_sees():
    cells = ["[a](b) [[Page|c]]", "d<br>e &amp; <name>", "1d4*10 or 1d6*10", "`f \\| g`"]
    table = only("".join(f"| {n} | {each} |\n" for n, each in enumerate(cells, 1)), "a.md")
    assert [row[1] for row in rows(table)] == ["a c", "d e & <name>", "1d4*10 or 1d6*10", "f | g"]


def test_nothing_imported_can_steer_a_terminal():
    assert (
        "\x1b" not in import_tables("Ti\x1b[2Jtle\nd2,A\x1b\n1-2,\x1b[31mred", "a.csv").to_house()
    )


@pytest.mark.parametrize(
    "text",
    [
        "Hits\nd2,A\n1,a\n2,b\n\nMisses\nd4,A\n1-3,c\n4,d\n",
        "Hits\nd2 Effect\n1 a\n2 b\nMisses\nd4 Effect\n1-3 c\n4 d\n",
        "# Hits\n1. a\n2. b\n\n# Misses\n\n1-3. c\n4. d\n",
        "# Hits\n|d2|A|\n|1|a|\n|2|b|\n\n**Table: Misses**\n|d4|A|\n|1-3|c|\n|4|d|\n",
    ],
)
def test_each_table_of_a_file_takes_its_own_title(text):
    found = import_tables(text)
    assert found.diagnostics == ()
    assert [(each["name"], rows(each)) for each in found.to_json()] == [
        ("hits", [("1-1", "a"), ("2-2", "b")]),
        ("misses", [("1-3", "c"), ("4-4", "d")]),
    ]


def test_a_wrapped_line_that_starts_with_a_number_is_no_row():
    table = only("1 You are thrown\n10 feet back.\n2 You lose\n3 teeth.\n3-4 Nothing.")
    assert [row[1] for row in rows(table)] == [
        "You are thrown 10 feet back.",
        "You lose 3 teeth.",
        "Nothing.",
    ]


def test_gaps_and_overlaps_are_named_and_left_as_they_are():
    found = import_tables("d12,A\n1-4,a\n3-6,b\n9-11,c\n", "t.csv")
    assert messages(found, "error") == [
        "`t` has a gap: no row for 7-8, 12, which 1d12 can roll",
        "`t` has an overlap: two rows for 3-4",
    ]
    assert [row[0] for row in rows(found.to_json()[0])] == ["1-4", "3-6", "9-11"]


@pytest.mark.parametrize("date", ["2-Jan", "Jan-02", "1/2/2024", "2024-01-02", "02. Jan", "45293"])
def test_a_range_that_became_a_date_is_named_once(date):
    (found,) = import_tables(f"d4,A\n{date},a\n3,b\n4,c\n", "t.csv").diagnostics
    assert found.message == f"a spreadsheet has turned this range into the date `{date}`"
    assert (found.span.line, found.span.text) == (2, date)


def test_a_date_in_a_workbook_is_named_with_its_row(workbook):
    data = workbook(Sheet=[["d4", "A"], [], [datetime.date(2024, 1, 2), "a"], ["3-4", "b"]])
    (found,) = import_tables(data, "t.xlsx").diagnostics
    assert (found.span.place, "date `2024-01-02`" in found.message) == ("t.xlsx:3", True)


def test_a_first_row_with_a_bad_key_is_not_taken_for_the_header():
    found = import_tables("Score,A\none,a\n2,b\n3,c\n4,d\n", "t.csv")
    assert messages(found, "error") == ["`one` is not a total or a range"]


def test_lines_that_are_left_out_or_joined_are_named():
    found = import_tables("By,Ann\n\nd2,A\n1,a\n,more\n2,b,c\n\nThe end\n", "t.csv")
    assert [each.span.line for each in found.diagnostics] == [1, 5, 6, 8]
    assert rows(found.to_json()[0]) == [("1-1", "a more", ""), ("2-2", "b", "c")]


def test_foundry_is_read_by_range_in_every_version():
    table = only(
        foundry(
            {"type": "text", "range": [4, 4], "name": "Slip", "description": "<p>A</p><p>B</p>"},
            {"type": 0, "weight": 9, "range": [1, 1], "text": "Lose [[/r 1d4 # teeth]] teeth"},
            {"type": "text", "range": [2, 3], "text": "Fall @UUID[Item.x]{prone} &amp; cry"},
        )
    )
    assert rows(table) == [
        ("1-1", "Lose 1d4 teeth"),
        ("2-3", "Fall prone & cry"),
        ("4-4", "Slip: A B"),
    ]


def test_foundry_results_that_share_a_range_are_one_row_and_links_are_named():
    link = {"type": "document", "range": [1, 4], "name": "Winds", "documentUuid": "RollTable.x"}
    found = import_tables(foundry({"type": "text", "range": [1, 4], "text": "Drift."}, link))
    assert rows(found.to_json()[0]) == [("1-4", "Drift. Roll on Winds.")]
    assert [each.severity for each in found.diagnostics] == ["warning", "warning"]


def test_a_foundry_formula_that_reads_a_character_sheet_is_named():
    found = import_tables(foundry({"range": [1, 4], "text": "x"}, formula="1d4 + @luck"))
    assert same_dice(found.to_json()[0], "1d4")
    assert "`1d4 + @luck` cannot be used" in messages(found, "warning")[0]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.md", "# Only prose\n\nNothing, here.\n", "there is no table"),
        ("a.csv", "", "there is no table"),
        ("a.csv", "d6,Wound\n", "there is no table"),
        ("a.csv", 'd2,A\n1,"open\n2,b\n', "nothing closes it"),
        ("a.json", '{"name": "x"}', "not a Foundry roll table"),
        ("a.json", foundry({"text": "x", "weight": 4}), "no `range`"),
        ("a.xlsx", b"PK\x03\x04 torn", "cannot be read as a workbook"),
        ("a.pdf", b"%PDF-1.7", "is a PDF"),
    ],
)
def test_a_file_without_a_readable_table_is_refused_with_the_cause(name, data, cause):
    with pytest.raises(Unreadable, match=cause):
        import_tables(data, name)


def test_a_formula_without_a_value_is_not_read_as_an_empty_cell(workbook):
    with pytest.raises(Unreadable, match=r"cell B1 .* never worked out"):
        import_tables(workbook(Sheet=[[1, "=1+1"]]), "a.xlsx")


def test_a_workbook_is_refused_before_it_unpacks_too_far():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 200_000)
    with pytest.raises(Unreadable, match="unpacks to 200,000 bytes"):
        import_tables(packed.getvalue(), "a.xlsx", Limits(ruleset_size=100_000))


def test_a_workbook_with_far_flung_cells_is_refused(workbook):
    with pytest.raises(Unreadable, match="too many cells"):
        import_tables(workbook(Sheet=[{"ZZ": 1}] * 3), "a.xlsx", Limits(steps=1000))


PIECES = ["1", "2", "3-4", "5+", "00", "d4", "Roll", "a", "B c", "", "-", "2-Jan", '"', "#", "1d6"]


@settings(max_examples=300, deadline=None, database=None)
@given(
    st.lists(st.lists(st.sampled_from(PIECES), max_size=5), max_size=6),
    st.sampled_from([("{}", ","), ("{}", " "), ("| {} |", " | "), ("{}", "\t")]),
)
def test_whatever_imports_without_an_error_checks(lines, style):
    frame, separator = style
    with contextlib.suppress(Unreadable):
        found = import_tables("\n".join(frame.format(separator.join(line)) for line in lines))
        if not messages(found, "error"):
            assert len(load_text(found.to_house()).program.tables) == len(found.declarations)


REAL = {
    "csv/goods-pipe.csv": [("1d12", 6)],
    "foundry/v9-export-nested.json": [("1d20", 2)],
    "foundry/v9-export-nested-child.json": [("1d20", 3)],
    "foundry/v9-pack-short-term-madness.json": [("1d100", 10)],
    "foundry/v10-pack-confusion.json": [("1d10", 4)],
    "foundry/v11-export-backstory-prompts.json": [("1d100", 15)],
    "foundry/v12-pack-short-term-madness.json": [("1d100", 10)],
    "foundry/v13-pack-confusion-behavior.json": [("1d10", 4)],
    "foundry/v13-source-melee-crits.json": [("1d100", 17)],
    "markdown/cairn-carousing-10plus.md": [("2d6", 3)],
    "markdown/cairn-reactions-scars.md": [("2d6", 5), (None, 12)],
    "markdown/homebrewery-split-table.md": [("1d8", 8)],
    "markdown/obsidian-2d6.md": [("2d6", 4)],
    "markdown/ose-retainers.md": [("2d6", 5)],
    "markdown/ose-sword-powers-00.md": [("1d100", 11)],
    "markdown/srd-madness.md": [("1d100", 10), ("1d100", 12), ("1d100", 12)],
}


@pytest.mark.parametrize("name", REAL)
def test_real_tables_import_and_check(shared, name):
    found = import_tables((shared / "data/tables" / name).read_bytes(), name)
    assert messages(found, "error") == []
    assert [(each["dice"], len(each["rows"])) for each in found.to_json()] == REAL[name]
    load_text(found.to_house())


def test_the_real_table_that_rolls_1d101_is_told_so(shared):
    data = (shared / "data/tables/foundry/legacy-zero-hp-injuries.json").read_bytes()
    assert messages(import_tables(data), "error") == [
        "`Zero HP Injuries` has a gap: no row for 101, which 1d101 can roll"
    ]


def test_the_column_headed_with_dice_is_the_key_even_after_one_of_numbers():
    table = only("Cost,d4\n30.0,1-3\n5.0,4\n", "a.csv")
    assert (rows(table), table["columns"][0]["type"]) == (
        [("1-3", "30.0"), ("4-4", "5.0")],
        "number",
    )


def test_pasted_ranges_may_be_negative():
    assert rows(only("-3 to -1 Bad\n0+ Good")) == [("-3--1", "Bad"), ("0-None", "Good")]


def test_a_number_pasted_twice_is_an_overlap_and_not_a_wrapped_line():
    found = import_tables("1 one\n2 two\n2 again\n3 three")
    assert messages(found, "error") == ["`imported` has an overlap: two rows for 2"]


def test_a_stated_type_is_kept_where_the_cells_fit_it():
    text = "d1,a: dice or none,b: number\n1,3,many\n"
    assert [each["type"] for each in only(text, "a.csv")["columns"]] == ["dice or none", "text"]
    assert "`b` do not all read as number" in import_tables(text).to_house()
