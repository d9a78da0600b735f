"""Odds as text: bars for one column, and tables with differences for several."""

import sys
from collections.abc import Iterator, Sequence
from fractions import Fraction

from houserule.cli.terminal import percent, print_table, room, styled
from houserule.columns import bar, columns
from houserule.diagnostics import printable, width
from houserule.odds.report.comparison import Comparison
from houserule.odds.results import Interval, Number, Odds, mean, written

_BAR, _SHORT_BAR = 40, 10
# With more columns than this, each gets a row, and the values go across.
_MOST_SIDE_BY_SIDE = 3

# A figure, its margin, its difference, its bar and its fraction.
_Cell = list[str]


def print_odds(comparison: Comparison) -> None:
    every = [column.odds for column in comparison.columns]
    places = range(len(every))
    for text in every[0].of:
        most = max(max(odds.of[text].values(), default=0) for odds in every)
        values = comparison.values(text)
        rows = [(v, [_chance(comparison, at, text, v, most) for at in places]) for v in values]
        if any(mean(odds.of[text]) is not None for odds in every):
            rows.append(("mean", [_mean(comparison, at, text) for at in places]))
        _section(comparison, text, rows)
    if counts := every[0].counts:
        rows = [(name, [_count(comparison, at, name) for at in places]) for name in counts]
        _section(comparison, "mean count", rows)
    for note in _notes(comparison):
        print(styled(printable(note), "dim", sys.stdout))


def _chance(comparison: Comparison, at: int, text: str, value: str, most: Number) -> _Cell:
    chance, difference = comparison.chance(at, text, value)
    interval = comparison.columns[at].odds.of_intervals.get(text, {}).get(value)
    return [
        percent(float(chance)),
        _margin(interval, 100, 2),
        "" if difference is None else _signed(100 * difference, 2),
        bar(float(chance / (most or 1)) * (_SHORT_BAR if comparison.columns[1:] else _BAR)),
        _fraction(chance),
    ]


def _mean(comparison: Comparison, at: int, text: str) -> _Cell:
    base = comparison.base(at)
    here, there = mean(comparison.columns[at].odds.of[text]), mean(base.of[text]) if base else None
    difference = "" if here is None or there is None else _signed(here - there, 3)
    return ["-" if here is None else f"{here:,.3f}", "", difference, "", ""]


def _count(comparison: Comparison, at: int, name: str) -> _Cell:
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
    return written(number) if isinstance(number, Fraction) else ""


def _section(comparison: Comparison, title: str, rows: list[tuple[str, list[_Cell]]]) -> None:
    """Each row has a name, and a cell for each column of the comparison."""
    print(styled(printable(title), "bold", sys.stdout))
    labels = [comparison.label(at) for at in range(len(comparison.columns))]
    corner = comparison.sweep or ""
    if len(labels) > _MOST_SIDE_BY_SIDE:
        side, groups = labels, [_group(*row) for row in rows]
    else:
        heads = labels if len(labels) > 1 or corner else [""]
        side = [name for name, _ in rows]
        groups = [_group(head, [cells[at] for _, cells in rows]) for at, head in enumerate(heads)]
    # Groups that do not fit go in another table below.
    names = [f"  {name}" for name in (corner, *side)]
    tables = [[names, groups[0]]]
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


def _notes(comparison: Comparison) -> Iterator[str]:
    compared = comparison.columns
    methods: dict[str, list[str]] = {}
    for at, column in enumerate(compared):
        methods.setdefault(_method(column.odds), []).append(comparison.label(at))
    for method, labels in methods.items():
        yield method if len(methods) == 1 else f"{'; '.join(labels)}: {method}"
    if len(compared) > 1:
        base = compared[0].rules if comparison.rulesets > 1 else comparison.label(0)
        yield f"In brackets: the difference from {base}."
    if (never := max(column.odds.never for column in compared)) and compared[0].odds.counts:
        most = "up to " if len(compared) > 1 else ""
        yield f"Counts are of the fights that end; {most}{percent(float(never))} never do."
    if left_out := max(column.odds.left_out for column in compared):
        yield f"Exploding dice go on without end: a chance of {float(left_out):.1e} is left out."


def _method(odds: Odds) -> str:
    if odds.method == "exact":
        return "Exact."
    return f"Sampled from {odds.samples:,} fights; ± is a 95% confidence interval."
