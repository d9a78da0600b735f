"""Odds as text: bars for one column, and tables with differences for several."""

import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from fractions import Fraction

from houserule.cli.bars import bar, percent
from houserule.cli.terminal import styled
from houserule.diagnostics import printable, width
from houserule.odds.report.comparison import Comparison
from houserule.odds.results import Interval, Number, Odds, mean, written

_WIDTH = 100
_BLOCKS = re.compile("[█-▏]+")
_BAR, _SHORT_BAR = 40, 10
# With more columns than this, each gets a row, and the values go across.
_MOST_SIDE_BY_SIDE = 3


class _Left(str):
    """Text that keeps to the left of its column: a bar or a fraction."""


# A heading and its cells. A cell is a figure, its margin, its difference, its bar and its fraction.
_Group = tuple[str, list[list[str]]]


def lines(comparison: Comparison) -> Iterator[str]:
    columns = comparison.columns
    first, places = columns[0].odds, range(len(columns))
    is_turned = len(columns) > _MOST_SIDE_BY_SIDE
    for text in first.of:
        values = comparison.values(text)
        most = max(max(column.odds.of[text].values(), default=0) for column in columns)
        room = _BAR if len(columns) == 1 else _SHORT_BAR
        grid = [[_chance(comparison, at, text, v, most, room) for at in places] for v in values]
        means = [mean(column.odds.of[text]) for column in columns]
        if any(each is not None for each in means):
            values, grid = (
                [*values, "mean"],
                [*grid, [_mean(comparison, at, text) for at in places]],
            )
        yield from _section(comparison, text, values, grid, is_turned)
    if first.counts:
        grid = [[_count(comparison, at, name) for at in places] for name in first.counts]
        yield from _section(comparison, "mean count", list(first.counts), grid, is_turned)
    for note in _notes(comparison):
        yield styled(printable(note), "dim", sys.stdout)


def _chance(
    comparison: Comparison, at: int, text: str, value: str, most: Number, room: int
) -> list[str]:
    chance, difference = comparison.chance(at, text, value)
    interval = comparison.columns[at].odds.of_intervals.get(text, {}).get(value)
    return [
        percent(float(chance)),
        _margin(interval, 100, 2),
        "" if difference is None else _signed(100 * difference, 2),
        _Left(bar(float(chance / most) if most else 0, room)),
        _fraction(chance),
    ]


def _mean(comparison: Comparison, at: int, text: str) -> list[str]:
    base = comparison.base(at)
    here, there = mean(comparison.columns[at].odds.of[text]), mean(base.of[text]) if base else None
    difference = "" if here is None or there is None else _signed(here - there, 3)
    return ["-" if here is None else f"{here:,.3f}", "", difference, "", ""]


def _count(comparison: Comparison, at: int, name: str) -> list[str]:
    count, difference = comparison.count(at, name)
    return [
        "-" if count is None else f"{float(count):,.3f}",
        _margin(comparison.columns[at].odds.count_intervals.get(name), 1, 3),
        "" if difference is None else _signed(difference, 3),
        "",
        _fraction(count),
    ]


def _margin(interval: Interval | None, scale: int, places: int) -> str:
    return f"±{scale * (interval[1] - interval[0]) / 2:,.{places}f}" if interval else ""


def _signed(difference: Number, places: int) -> str:
    return f"({float(difference):+z,.{places}f})"


def _fraction(number: Number | None) -> str:
    return _Left(written(number)) if isinstance(number, Fraction) else ""


def _section(
    comparison: Comparison, title: str, names: list[str], grid: list[list[list[str]]], turn: bool
) -> Iterator[str]:
    """`grid` has a row for each name, with a cell for each column."""
    labels = [comparison.label(at) for at in range(len(comparison.columns))]
    yield styled(printable(title), "bold", sys.stdout)
    corner = comparison.sweep or ""
    if turn:
        yield from _table(corner, labels, list(zip(names, grid, strict=True)))
    else:
        heads = labels if len(labels) > 1 or corner else [""]
        yield from _table(
            corner, names, list(zip(heads, map(list, zip(*grid, strict=True)), strict=True))
        )
    yield ""


def _table(corner: str, names: Sequence[str], groups: list[_Group]) -> Iterator[str]:
    """Groups that do not fit go in another table below."""
    side = _aligned([printable(name) for name in (corner, *names)], is_left=True)
    room = shutil.get_terminal_size().columns if sys.stdout.isatty() else _WIDTH
    rows, used = side, width(side[0]) + 2
    for number, (head, cells) in enumerate(groups):
        drawn, wide = _group(printable(head), cells)
        if number and used + wide + 3 > room:
            yield from _finished(rows)
            yield ""
            rows, used = side, width(side[0]) + 2
        rows = [f"{row}   {more}" for row, more in zip(rows, drawn, strict=True)]
        used += wide + 3
    yield from _finished(rows)


def _group(head: str, cells: list[list[str]]) -> tuple[list[str], int]:
    parts = [part for part in zip(*cells, strict=True) if any(part)]
    aligned = [_aligned(part, any(isinstance(each, _Left) for each in part)) for part in parts]
    padded = _aligned([head, *map(" ".join, zip(*aligned, strict=True))], is_left=True)
    return padded, width(padded[0])


def _aligned(cells: Sequence[str], is_left: bool) -> list[str]:
    room = max(map(width, cells))
    gaps = [" " * (room - width(cell)) for cell in cells]
    return [cell + gap if is_left else gap + cell for cell, gap in zip(cells, gaps, strict=True)]


def _finished(rows: list[str]) -> Iterator[str]:
    head, *body = (f"  {row}".rstrip() for row in rows)
    if head:
        yield styled(head, "dim", sys.stdout)
    for row in body:
        yield _BLOCKS.sub(lambda found: styled(found[0], "cyan", sys.stdout), row)


def _notes(comparison: Comparison) -> Iterator[str]:
    columns = comparison.columns
    methods: dict[str, list[str]] = {}
    for at, column in enumerate(columns):
        methods.setdefault(_method(column.odds), []).append(comparison.label(at))
    for method, labels in methods.items():
        yield method if len(methods) == 1 else f"{'; '.join(labels)}: {method}"
    if len(columns) > 1:
        base = columns[0].rules if comparison.rulesets > 1 else comparison.label(0)
        yield f"In brackets: the difference from {base}."
    if (never := max(column.odds.never for column in columns)) and columns[0].odds.counts:
        most = "up to " if len(columns) > 1 else ""
        yield f"Counts are of the fights that end; {most}{percent(float(never))} never do."
    if left_out := max(column.odds.left_out for column in columns):
        yield f"Exploding dice go on without end: a chance of {float(left_out):.1e} is left out."


def _method(odds: Odds) -> str:
    if odds.method == "exact":
        return "Exact."
    return f"Sampled from {odds.samples:,} fights; ± is a 95% confidence interval."
