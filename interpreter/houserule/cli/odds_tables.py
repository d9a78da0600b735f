"""Odds as text: bars for one column, and tables with differences for several."""

import sys
from collections.abc import Sequence
from fractions import Fraction

from houserule.cli.terminal import print_table, room, styled
from houserule.columns import bar, columns
from houserule.diagnostics import printable, width
from houserule.odds.report import sections
from houserule.odds.report.comparison import Comparison, Figure
from houserule.odds.report.sections import HeatMap, Row, Section
from houserule.odds.results import written

_BAR, _SHORT_BAR = 40, 10
_SHADES = " ░▒▓█"

# A figure, its margin, its difference, its bar and its fraction.
_Cell = list[str]


def print_odds(comparison: Comparison) -> None:
    for section in sections.sections(comparison):
        print(styled(printable(section.title), "bold", sys.stdout))
        maps = sections.heat_maps(comparison, section)
        for each in maps:
            _heat_map(each, comparison.rulesets > 1)
        if not maps:
            _section(comparison, section)
    for heading, lines in sections.remarks(comparison):
        print(styled(heading, "bold", sys.stdout))
        print("".join(f"  {printable(line)}\n" for line in lines))
    for note in sections.notes(comparison):
        print(styled(printable(note), "dim", sys.stdout))


def _cell(row: Row, figure: Figure, longest: float) -> _Cell:
    return [
        row.words(figure),
        row.margin(figure),
        f"({words})" if (words := row.difference(figure)) else "",
        bar(float(figure.value or 0) * longest) if row.is_chance else "",
        written(figure.value) if isinstance(figure.value, Fraction) else "",
    ]


def _heat_map(grid: HeatMap, with_differences: bool) -> None:
    def cell(figure: Figure) -> _Cell:
        words, _, difference, _, _ = _cell(grid.row, figure, 0)
        shade = _SHADES[round(grid.heat(figure) * (len(_SHADES) - 1))]
        return [words, "", difference if with_differences else "", 2 * shade, ""]

    print(f"  {printable(grid.title)}")
    lines = zip(*grid.figures, strict=True)
    groups = [
        _group(*each) for each in zip(grid.across, ([*map(cell, x)] for x in lines), strict=True)
    ]
    _tables(" \\ ".join(grid.names), grid.down, groups)


def _section(comparison: Comparison, section: Section) -> None:
    labels = [comparison.label(at) for at in range(len(comparison.columns))]
    longest = (_SHORT_BAR if labels[1:] else _BAR) / section.scale
    rows = [
        (row.label, [_cell(row, each, longest) for each in row.figures]) for row in section.rows
    ]
    rows += ((label, [[each, "", "", "", ""] for each in words]) for label, words in section.facts)
    corner = comparison.sweep or ""
    if len(labels) > sections.MOST_SIDE_BY_SIDE:
        _tables(corner, labels, [_group(*row) for row in rows])
    elif rows:
        heads = labels if len(labels) > 1 or corner else [""]
        groups = [_group(head, [cells[at] for _, cells in rows]) for at, head in enumerate(heads)]
        _tables(corner, [name for name, _ in rows], groups)


def _tables(corner: str, side: Sequence[str], groups: list[list[str]]) -> None:
    # Groups that do not fit go in another table below.
    names = [f"  {name}" for name in (corner, *side)]
    tables = [[names, *groups[:1]]]
    for group in groups[1:]:
        if sum(3 + max(map(width, each)) for each in (*tables[-1], group)) - 3 > room():
            tables.append([names])
        tables[-1].append(group)
    for table in tables:
        print_table(columns(zip(*table, strict=True), gap=3))
        print()


def _group(head: str, cells: Sequence[_Cell]) -> list[str]:
    """Figures keep to the right, and bars and fractions to the left. Empty parts are left out."""
    used = [part for part in range(len(cells[0])) if any(cell[part] for cell in cells)]
    figures = range(sum(part < 3 for part in used))
    return [head, *columns(([cell[part] for part in used] for cell in cells), figures, gap=1)]
