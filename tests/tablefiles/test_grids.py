import datetime

import pytest

from houserule.errors import CheckFailed, Unreadable
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.loader import load
from houserule.tablefiles.grids import read_grid

BOOK = """# Book

## Scars (d4)

| **d4** | Scar   | days: number |
|--------|--------|--------------|
| ≤2     | *Nick* | 1            |
| 3–4    | A \\| B | 2            |

## Loot

| d2  | Loot |
|-----|------|
| 1-2 | Coin |
"""


@pytest.fixture
def grid(tmp_path):
    def read(name, data, heading=None, limits=DEFAULT_LIMITS):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return read_grid(tmp_path / name, name, heading, limits)

    return read


def texts(found):
    return [[cell.text for cell in row.cells] for row in found.rows]


@pytest.mark.parametrize("heading", ["Scars (d4)", "scars-d4"])
def test_a_heading_picks_one_table_of_a_page(grid, heading):
    found = grid("book.md", BOOK, heading)
    assert [column.name.text for column in found.columns] == ["roll", "scar", "days"]
    assert found.columns[2].type.text == "number"
    assert texts(found) == [["2 or less", "Nick", "1"], ["3-4", "A | B", "2"]]


@pytest.mark.parametrize(
    ("heading", "cure"), [(None, "`#Scars (d4)` or `#Loot`"), ("Lot", "did you mean `Loot`?")]
)
def test_a_missing_or_mistaken_heading_gets_the_choices(grid, heading, cure):
    with pytest.raises(Unreadable) as raised:
        grid("book.md", BOOK, heading)
    assert cure in raised.value.cure


def test_every_cell_points_at_its_own_text(grid):
    found = grid("t.csv", 'Title\r\n\r\nd2;A;B\r\n1;"x\r\ny";x\r\n\r\n2; 2 ;"say ""x"""\r\n')
    assert [[(c.span.line, c.span.column) for c in row.cells] for row in found.rows] == [
        [(4, 1), (4, 4), (5, 4)],
        [(7, 1), (7, 4), (7, 8)],
    ]


def test_without_a_header_the_columns_have_no_names(grid):
    assert [each.name.text for each in grid("t.tsv", "1\ta\tb\n2\tc\n").columns] == ["", "", ""]


def test_a_sheet_of_a_workbook_is_picked_by_its_name(grid, workbook):
    data = workbook(Hits=[["d2", "A"], ["1-2", "hit"]], Misses=[["d2", "A"], ["1-2", "miss"]])
    assert texts(grid("t.xlsx", data, "misses")) == [["1-2", "miss"]]


def test_every_date_is_named(grid, workbook):
    rows = [["d4", "A"], [datetime.date(2024, 1, 2), "a"], [datetime.date(2024, 3, 4), "b"]]
    with pytest.raises(Unreadable, match="into the date") as raised:
        grid("t.xlsx", workbook(Sheet=rows))
    assert [each.span.place for each in raised.value.diagnostics] == ["t.xlsx:2", "t.xlsx:3"]


def test_a_file_past_the_limit_is_refused(grid):
    with pytest.raises(Unreadable, match="is too big"):
        grid("t.csv", "1,a\n2,b\n", limits=Limits(file_size=5))


def test_the_checker_shows_the_line_of_the_tables_own_file(tmp_path):
    (tmp_path / "t.csv").write_text("Wounds\n\nd2,days: number\n1,3\n2,many\n")
    (tmp_path / "r.house").write_text('table wounds on d2 from "t.csv"\n')
    with pytest.raises(CheckFailed, match=r"t\.csv:5:3\n5 \| 2,many"):
        load(tmp_path / "r.house")


def test_a_spreadsheet_replaces_a_bundled_table_in_two_lines(tmp_path):
    (tmp_path / "my injuries.csv").write_text(
        "My injuries;;;;;\nd20;Fate;Failures;Healing;Days;Text\n"
        "1–10;Dead;;;;Gone.\n11–20;Stable;0;5;1D4;Sore.\n;;;;;\n",
        encoding="utf-8-sig",
    )
    (tmp_path / "mine.house").write_text(
        'extends giving-quarter\nreplace table mortal_injuries on d20 from "my injuries.csv"\n'
    )
    table = load(tmp_path / "mine.house").program.tables["mortal_injuries"]
    assert [row.ranges for row in table.rows] == [((1, 10),), ((11, 20),)]
