"""Odds as text: the answer in sentences, and then as many figures as fit on one screen."""

import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice

from houserule.cli.terminal import room, styled, styled_table
from houserule.columns import bar, columns, one_line
from houserule.diagnostics import width
from houserule.odds.report import grids, sections
from houserule.odds.report.comparison import Comparison, Figure
from houserule.odds.report.headlines import Headline, roster, tabled
from houserule.odds.report.sections import HeatMap, Row, Section
from houserule.odds.report.verdict import verdict
from houserule.odds.results import written

# Of a screen of 40, which also has the seed and perhaps a warning.
MOST_LINES = 37
_FEWEST_FOR_REMARKS, _MOST_FOR_SENTENCES = 8, 18
_WIDEST_PROSE, _WIDEST_LABEL = 100, 44
_BAR, _SHORT_BAR, _HEALTH_BAR = 40, 10, 24
_SHADES = " ░▒▓█"

# A figure, its margin, its difference, its bar and its fraction.
_Cell = list[str]


def print_odds(comparison: Comparison, full: bool = False) -> None:
    print("\n".join(_in_full(comparison) if full else _one_screen(comparison)))


def _in_full(comparison: Comparison) -> Iterator[str]:
    yield from _sentences(comparison)
    yield from _sections(comparison)
    if (found := roster(comparison))[1]:
        yield from _side_by_side(comparison, [], found)
    for grid in grids.assumed(comparison):
        yield from _grid(grid)
    for at, column in enumerate(comparison.columns):
        if reasons := column.odds.reasons:
            yield _heading(grids.heading(comparison, at))
            yield from (*_notes([grids.note(reasons)]), "")
            for grid in grids.grids(reasons):
                yield from _grid(grid)
            for title, sides in grids.health(reasons):
                yield from _health(title, sides)
    yield from _remarks(comparison)
    yield from _notes(sections.notes(comparison))


def _one_screen(comparison: Comparison) -> list[str]:
    """Each figure in full if all of them fit, and otherwise the headlines."""
    opening, remarks = _sentences(comparison), _remarks(comparison)
    if not sections.is_long(comparison):
        notes = _notes(sections.notes(comparison))
        left = MOST_LINES - len(opening) - len(remarks) - len(notes)
        if len(figures := list(islice(_sections(comparison), max(0, left + 1)))) <= left:
            return [*opening, *figures, *remarks, *notes]
    has_reasons = any(each.odds.has_reasons for each in comparison.columns)
    hint = f"`--full` gives every figure{', and who does what to whom' if has_reasons else ''}."
    notes = _notes([comparison.about, *sections.notes(comparison, brief=True), hint])
    opening = _cut(opening, _MOST_FOR_SENTENCES)
    if len(notes) > _FEWEST_FOR_REMARKS:
        notes = _notes([*sections.ignored(comparison), hint])
    left = MOST_LINES - len(opening) - len(notes)
    figures = _headlines(comparison, left - min(len(remarks), _FEWEST_FOR_REMARKS))
    return [*opening, *figures, *_cut(remarks, left - len(figures)), *notes]


def _cut(lines: list[str], most: int) -> list[str]:
    """Of a block that ends in a blank line."""
    if len(lines) <= most:
        return lines
    kept = lines[: max(0, most - 2)]
    more = sum(map(bool, lines[len(kept) :]))
    return [*kept, styled(f"  … and {more} more lines", "dim", sys.stdout), ""]


def _wrapped(text: str, indent: str = "", margin: int = 0) -> list[str]:
    most = min(room(), _WIDEST_PROSE) - margin
    return textwrap.wrap(one_line(text), most, subsequent_indent=indent, break_on_hyphens=False)


def _heading(text: str) -> str:
    return styled(one_line(text), "bold", sys.stdout)


def _sentences(comparison: Comparison) -> list[str]:
    lines = [line for sentence in verdict(comparison) for line in _wrapped(sentence, "  ")]
    return [*lines, ""] if lines else []


def _remarks(comparison: Comparison) -> list[str]:
    return [
        line
        for heading, items in sections.remarks(comparison)
        for line in (_heading(heading), *_items(items), "")
    ]


def _items(items: Iterable[str]) -> Iterator[str]:
    for each in items:
        yield from (f"  {line}" for line in _wrapped(each, "  ", margin=2))


def _notes(notes: Iterable[str]) -> list[str]:
    return [styled(line, "dim", sys.stdout) for note in notes for line in _wrapped(note, "  ")]


def _headlines(comparison: Comparison, most: int) -> list[str]:
    if len(comparison.columns) <= sections.MOST_SIDE_BY_SIDE:
        return _cut(_side_by_side(comparison, tabled(comparison), roster(comparison)), most)
    asked = (each for each in sections.sections(comparison) if each.kind != "given")
    if (section := next(asked, None)) and (maps := sections.heat_maps(comparison, section)):
        lines = (line for each in maps for line in _heat_map(each, comparison.rulesets > 1))
        return _cut([_heading(section.title), *lines], most)
    return _down_the_page(comparison, most)


def _side_by_side(
    comparison: Comparison, headlines: Sequence[Headline], cast: tuple[str, Sequence[Headline]]
) -> list[str]:
    places = range(len(comparison.columns))
    rows: list[tuple[str, Headline | None]] = [(_clipped(e.label), e) for e in headlines]
    if cast[1]:
        rows += [(_clipped(cast[0]), None), *((f"  {_clipped(e.label)}", e) for e in cast[1])]

    def group(head: str, cells: Iterable[tuple[str, str]]) -> list[str]:
        pairs = [(figure, f"({ends})" if ends else "") for figure, ends in cells]
        return [head, *columns(pairs, [0], gap=1)]

    groups = [
        group(
            comparison.label(at) if len(places) > 1 else "",
            ((e.words(at), e.range_words(at)) if e else ("", "") for _, e in rows),
        )
        for at in places
    ]
    if len(places) == 2:
        cells = ((e.change(1), e.effect_words(1)) if e else ("", "") for _, e in rows)
        groups.append(group("change", cells))
    names = [comparison.sweep or "", *(name for name, _ in rows)]
    return [*styled_table(columns(zip(names, *groups, strict=True), gap=3)), ""]


def _down_the_page(comparison: Comparison, most: int) -> list[str]:
    """A row for each value, or for evenly spaced ones, and as many headlines as fit across."""
    step = comparison.rulesets if comparison.sweeps else 1
    every, size = range(0, len(comparison.columns), step), max(2, most - 3)
    firsts = list(every)
    if is_thinned := len(every) > most - 2:
        firsts = [every[round(n * (len(every) - 1) / (size - 1))] for n in range(size)]
    labels = (comparison.columns[at].value or comparison.label(at) for at in firsts)
    rulesets = " → ".join(each.rules for each in comparison.columns[:step])
    corner = f"{comparison.sweep}: {rulesets}" if step > 1 else comparison.sweep or ""
    table = [[corner, *labels]]
    for headline in comparison.headlines:
        lines = (range(at, min(at + step, len(comparison.columns))) for at in firsts)
        group = [_clipped(headline.label), *(" → ".join(map(headline.words, e)) for e in lines)]
        if table[1:] and sum(3 + max(map(width, each)) for each in (*table, group)) - 3 > room():
            break
        table.append(group)
    found = list(styled_table(columns(zip(*table, strict=True), range(1, len(table)), gap=3)))
    if is_thinned:
        found.append(styled(f"These are {size} of {len(every):,} values.", "dim", sys.stdout))
    return [*found, ""]


def _clipped(label: str) -> str:
    """In the middle, since like expressions differ at their ends."""
    half = _WIDEST_LABEL // 2
    return label if len(label) <= _WIDEST_LABEL else f"{label[: half - 1]}…{label[-half:]}"


def _grid(grid: grids.Grid) -> Iterator[str]:
    yield _heading(grid.title)
    if grid.prose:
        starts = columns(row[:-1] for row in grid.rows)
        indent = max(map(width, starts), default=0) + 4
        for start, row in zip(starts, grid.rows, strict=True):
            yield from _wrapped(f"  {start}".ljust(indent) + row[-1], " " * indent)
    else:
        rows = ([f"  {first}", *rest] for first, *rest in (grid.heads, *grid.rows))
        yield from styled_table(columns(rows, range(1, len(grid.heads)), gap=3))
    yield ""


def _health(title: str, sides: dict[str, list[float]]) -> Iterator[str]:
    yield _heading(title)
    scale = _HEALTH_BAR / (max(max(each) for each in sides.values()) or 1)
    groups = [
        _group(side, [[f"{each:,.0f}", "", "", bar(max(0, each) * scale), ""] for each in series])
        for side, series in sides.items()
    ]
    yield from _tables("round", ["start", *map(str, range(1, len(groups[0]) - 1))], groups)


def _sections(comparison: Comparison) -> Iterator[str]:
    for section in sections.sections(comparison):
        yield _heading(section.title)
        maps = sections.heat_maps(comparison, section)
        for each in maps:
            yield from _heat_map(each, comparison.rulesets > 1)
        if not maps:
            yield from _section(comparison, section)


def _cell(row: Row, figure: Figure, longest: float) -> _Cell:
    return [
        row.words(figure),
        row.margin(figure),
        f"({words})" if (words := row.difference(figure)) else "",
        bar(float(figure.value or 0) * longest) if row.is_chance else "",
        written(figure.value) if isinstance(figure.value, Fraction) else "",
    ]


def _heat_map(grid: HeatMap, with_differences: bool) -> Iterator[str]:
    def cell(figure: Figure) -> _Cell:
        words, _, difference, _, _ = _cell(grid.row, figure, 0)
        shade = _SHADES[round(grid.heat(figure) * (len(_SHADES) - 1))]
        return [words, "", difference if with_differences else "", 2 * shade, ""]

    yield f"  {one_line(grid.title)}"
    lines = zip(*grid.figures, strict=True)
    groups = [
        _group(*each) for each in zip(grid.across, ([*map(cell, x)] for x in lines), strict=True)
    ]
    yield from _tables(" \\ ".join(grid.names), grid.down, groups)


def _section(comparison: Comparison, section: Section) -> Iterator[str]:
    labels = [comparison.label(at) for at in range(len(comparison.columns))]
    longest = (_SHORT_BAR if labels[1:] else _BAR) / section.scale
    rows = [
        (row.label, [_cell(row, each, longest) for each in row.figures]) for row in section.rows
    ]
    rows += ((label, [[each, "", "", "", ""] for each in words]) for label, words in section.facts)
    corner = comparison.sweep or ""
    if len(labels) > sections.MOST_SIDE_BY_SIDE:
        yield from _tables(corner, labels, [_group(*row) for row in rows])
    elif rows:
        heads = labels if len(labels) > 1 or corner else [""]
        groups = [_group(head, [cells[at] for _, cells in rows]) for at, head in enumerate(heads)]
        yield from _tables(corner, [name for name, _ in rows], groups)


def _tables(corner: str, side: Sequence[str], groups: list[list[str]]) -> Iterator[str]:
    # Groups that do not fit go in another table below.
    names = [f"  {name}" for name in (corner, *side)]
    tables = [[names, *groups[:1]]]
    for group in groups[1:]:
        if sum(3 + max(map(width, each)) for each in (*tables[-1], group)) - 3 > room():
            tables.append([names])
        tables[-1].append(group)
    for table in tables:
        yield from styled_table(columns(zip(*table, strict=True), gap=3))
        yield ""


def _group(head: str, cells: Sequence[_Cell]) -> list[str]:
    """Figures keep to the right, and bars and fractions to the left. Empty parts are left out."""
    used = [part for part in range(len(cells[0])) if any(cell[part] for cell in cells)]
    figures = range(sum(part < 3 for part in used))
    return [head, *columns(([cell[part] for part in used] for cell in cells), figures, gap=1)]
