"""Lays a table's amendments over its rows, and finds the gaps, overlaps and conflicts."""

import math
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from houserule import dice
from houserule.checker.context import Context
from houserule.diagnostics import Span
from houserule.errors import Invalid
from houserule.ir import code
from houserule.ir.program import Field, Range, Table
from houserule.linker.layers import Layer
from houserule.linker.overrides import conflict, last_words
from houserule.names import fold
from houserule.syntax import nodes
from houserule.syntax.ranges import parse_ranges, show_ranges

Cells = dict[Field, code.Expression | None]
# Totals from the first up to, and without, the second. An open end is infinite.
Stretch = tuple[float, float]


@dataclass(frozen=True, eq=False)
class Written:
    """A row as one grid has it. It is `understood` if each of its columns was."""

    layer: Layer
    span: Span
    key: nodes.Cell
    cells: Cells
    header: Span
    understood: bool
    # It is known to be sound, so its cells have been left out.
    is_passed_over: bool = False


# A row in force: its key and ranges, the last row written for it, and the cells from all of them.
Merged = tuple[str, tuple[Range, ...], Written, Cells]


def by_name(context: Context, table: Table, grids: list[list[Written]]) -> list[Merged]:
    histories: dict[str, list[Written]] = {}
    for row in (row for grid in grids for row in grid):
        history = histories.setdefault(fold(row.key.text), [])
        if not row.key.text:
            context.error("this row has no name", row.span, "write one in its first cell")
        elif history and history[-1].header == row.header:
            message = f"`{table.name}` has two rows called `{row.key.text}`"
            related = ((history[-1].key.span, "the first is here"),)
            context.error(message, row.key.span, "give one of them another name", related)
        else:
            history.append(row)
    found = [history for history in histories.values() if history]
    for history in found:
        history.sort(key=lambda row: not row.layer.bundled)
        _agree(context, table, history, history[0].key.text)
    return [(history[0].key.text, (), history[-1], _cells(history)) for history in found]


def by_range(context: Context, table: Table, grids: list[list[Written]]) -> list[Merged]:
    rows = [row for grid in grids for row in grid]
    stretches = {row: _stretches(context, row) for row in rows}
    edges = sorted({-math.inf, math.inf}.union(*(one for row in rows for one in stretches[row])))
    # Between two neighbouring edges, the same rows speak for every total.
    pieces: list[list[Written]] = [[] for _ in pairwise(edges)]
    overlaps: dict[Written, tuple[Written, list[Stretch]]] = {}
    for row in rows:
        for low, high in stretches[row]:
            covered = range(bisect_left(edges, low), bisect_left(edges, high))
            context.spend(len(covered), row.span)
            for index in covered:
                history = pieces[index]
                if not history or history[-1].header != row.header:
                    history.append(row)
                elif history[-1] is not row:
                    overlaps.setdefault(row, (history[-1], []))[1].append(_piece(edges, index))
    for row, (other, shared) in overlaps.items():
        context.error(
            f"`{table.name}` has two rows for {show_ranges(_ranges(shared))}",
            row.key.span,
            "these rows overlap; give each total to one of them",
            ((other.key.span, "the other row is here"),),
        )
    if all(stretches.values()):
        _report_gaps(context, table, edges, pieces)
    return _merged(context, table, edges, pieces, stretches)


def unreached(table: Table) -> list[Span]:
    """The rows that no total of the table's dice lands on."""
    if table.dice is None:
        return []
    totals = list(map(_stretch, dice.totals(table.dice)))
    return [
        row.span
        for row in table.rows
        if not any(_shared(_stretch(each), totals) for each in row.ranges)
    ]


def _merged(
    context: Context,
    table: Table,
    edges: list[float],
    pieces: list[list[Written]],
    stretches: dict[Written, list[Stretch]],
) -> list[Merged]:
    by_history: dict[tuple[Written, ...], list[Stretch]] = {}
    for index, history in enumerate(pieces):
        if history:
            by_history.setdefault(tuple(history), []).append(_piece(edges, index))
    order = {row: index for index, row in enumerate(stretches)}
    rows: dict[tuple[object, ...], tuple[Written, Cells, list[Stretch]]] = {}
    for said, covered in sorted(by_history.items(), key=lambda item: order[item[0][0]]):
        _agree(context, table, list(said), None)
        cells = _cells(said)
        # One row of an amendment stays one row, unless it keeps cells that differ below it.
        sameness = (said[-1], frozenset(cells.items()))
        rows.setdefault(sameness, (said[-1], cells, []))[2].extend(covered)
    found = []
    for last, cells, covered in rows.values():
        ranges = _ranges(covered)
        key = last.key.text if ranges == _ranges(stretches[last]) else show_ranges(ranges)
        found.append((key, ranges, last, cells))
    return found


def _report_gaps(
    context: Context, table: Table, edges: list[float], pieces: list[list[Written]]
) -> None:
    if table.key == "dice" and table.dice is None:
        return
    totals = list(map(_stretch, dice.totals(table.dice))) if table.dice else [(-math.inf, math.inf)]
    context.spend(len(totals) + (2_000 if table.dice and not table.dice.plain else 0), table.span)
    for index, history in enumerate(pieces):
        gaps = [] if history else _shared(_piece(edges, index), totals)
        # Where the totals go on for ever, those beyond the end take the nearest row.
        if gaps and math.isfinite(gaps[0][0]) and math.isfinite(gaps[-1][1]):
            near = (pieces[index + 1] if index + 1 < len(pieces) else pieces[index - 1])[-1]
            missing = show_ranges(_ranges(gaps))
            cure = f"there is a gap; add a row for {missing}, or widen this one"
            context.error(f"`{table.name}` has no row for {missing}", near.key.span, cure)


def _agree(context: Context, table: Table, history: list[Written], key: str | None) -> None:
    first, *others = last_words(history)
    for other in others:
        if key is None:
            agrees = other.cells == first.cells
        else:
            # A user's row lies over a bundled one that it cannot see, so that a library can grow.
            agrees = other.layer.bundled != first.layer.bundled or all(
                first.cells.get(field, value) == value for field, value in other.cells.items()
            )
        if not agrees:
            what = f"the row `{key or other.key.text}` of `{table.name}`"
            cure = f"settle it with your own `amend table {table.name}` or `replace table`"
            context.diagnostics.append(conflict(what, first, other, cure))


def _cells(history: Iterable[Written]) -> Cells:
    return {field: value for row in history for field, value in row.cells.items()}


def _stretches(context: Context, row: Written) -> list[Stretch]:
    try:
        return list(map(_stretch, parse_ranges(row.key.text)))
    except Invalid as error:
        context.error(error.text, row.key.span, error.cure)
        return []


def _piece(edges: list[float], index: int) -> Stretch:
    return edges[index], edges[index + 1]


def _stretch(totals: Range) -> Stretch:
    low, high = totals
    return -math.inf if low is None else low, math.inf if high is None else high + 1


def _shared(stretch: Stretch, others: list[Stretch]) -> list[Stretch]:
    """What `stretch` has in common with `others`, which are sorted."""
    low, high = stretch
    start = bisect_left(others, low + 1, key=lambda other: other[1])
    end = bisect_left(others, high, key=lambda other: other[0])
    return [(max(low, begins), min(high, ends)) for begins, ends in others[start:end]]


def _ranges(stretches: list[Stretch]) -> tuple[Range, ...]:
    joined: list[Stretch] = []
    for low, high in sorted(stretches):
        if joined and joined[-1][1] >= low:
            joined[-1] = joined[-1][0], max(high, joined[-1][1])
        else:
            joined.append((low, high))
    return tuple(
        (None if low == -math.inf else int(low), None if high == math.inf else int(high) - 1)
        for low, high in joined
    )
