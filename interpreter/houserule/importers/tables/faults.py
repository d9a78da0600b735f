"""The gaps, overlaps and unreadable keys of an imported table. Nothing here mends one."""

import math
from collections.abc import Iterator

from houserule import dice
from houserule.diagnostics import Diagnostic
from houserule.names import fold
from houserule.syntax.nodes import Cell
from houserule.syntax.ranges import Range, show_ranges
from houserule.tablefiles.keys import is_date, turned_into_date
from houserule.tablefiles.tables import Row, Table

# A range whose open ends are infinite, so that ends can be compared.
_Stretch = tuple[float, float]
# A spreadsheet counts days from 1900, and shows that count when a date loses its format.
_RECENT_DAYS = range(36_526, 55_000)


def faults(table: Table) -> list[Diagnostic]:
    if not table.ranged:
        return list(_in_names(table))
    unread = [row for row in table.rows if not row.ranges or _is_day_count(table, row)]
    found = [_unread(row) for row in unread if not is_date(row.key)]
    found += _overlaps(table)
    # The totals of a row that cannot be read would only be reported a second time, as a gap.
    return found if unread else [*found, *_gaps(table), *_unreached(table)]


def _in_names(table: Table) -> Iterator[Diagnostic]:
    seen: dict[str, Row] = {}
    for row in table.rows:
        first = seen.setdefault(fold(row.key), row)
        if not row.key:
            yield Diagnostic("this row has no name", row.span, "give it one in the first column")
        elif first is not row:
            yield Diagnostic(
                f"`{table.title}` has two rows called `{row.key}`",
                row.span,
                "rename one of them",
                related=((first.span, "the other is here"),),
            )


def _is_day_count(table: Table, row: Row) -> bool:
    low, high = row.ranges[0]
    small = table.dice is not None and (table.dice.highest or 0) < _RECENT_DAYS.start
    return small and low == high and low in _RECENT_DAYS


def _unread(row: Row) -> Diagnostic:
    if row.ranges:
        return turned_into_date(Cell(row.key, span=row.span))
    return Diagnostic(
        f"`{row.key}` is not a total or a range" if row.key else "this row has no totals",
        row.span,
        "write it like `5`, `1-4`, `19+` or `2 or less`",
    )


def _overlaps(table: Table) -> Iterator[Diagnostic]:
    stretches = [(_stretch(each), row) for row in table.rows for each in row.ranges]
    furthest: tuple[float, Row] | None = None
    for (low, high), row in sorted(stretches, key=lambda pair: pair[0][0]):
        if furthest and low <= furthest[0]:
            shared = _shown([(low, min(high, furthest[0]))])
            yield Diagnostic(
                f"`{table.title}` has an overlap: two rows for {shared}",
                row.span,
                "each total needs exactly one row",
                related=((furthest[1].span, "the other is here"),),
            )
        if not furthest or high > furthest[0]:
            furthest = high, row


def _gaps(table: Table) -> Iterator[Diagnostic]:
    covered = sorted(_stretch(each) for row in table.rows for each in row.ranges)
    holes: list[_Stretch] = []
    reached = -math.inf
    for low, high in [*covered, (math.inf, math.inf)]:
        if low > reached + 1:
            holes.append((reached + 1, low - 1))
        reached = max(reached, high)
    wanted = _totals(table) if table.dice else [(covered[0][0], max(high for _, high in covered))]
    # Where the totals go on for ever, those beyond the end take the nearest row.
    if missing := [each for each in _common(holes, wanted) if math.isfinite(sum(each))]:
        rolled = f", which {table.dice} can roll" if table.dice else ""
        yield Diagnostic(
            f"`{table.title}` has a gap: no row for {_shown(missing)}{rolled}",
            table.span,
            "add a row, widen one, or change the dice" if table.dice else "add a row, or widen one",
        )


def _unreached(table: Table) -> Iterator[Diagnostic]:
    totals = _totals(table)
    rows = [row for row in table.rows if not _common(sorted(map(_stretch, row.ranges)), totals)]
    if table.dice and rows:
        keys = _shown([_stretch(each) for row in rows for each in row.ranges])
        message = f"{table.dice} cannot roll {keys} without a modifier"
        yield Diagnostic(message, rows[0].span, severity="warning")


def _totals(table: Table) -> list[_Stretch]:
    return [_stretch(each) for each in dice.totals(table.dice)] if table.dice else []


def _common(some: list[_Stretch], others: list[_Stretch]) -> list[_Stretch]:
    """What two sorted lists have in common."""
    common = []
    here = there = 0
    while here < len(some) and there < len(others):
        (low, high), (start, end) = some[here], others[there]
        if max(low, start) <= min(high, end):
            common.append((max(low, start), min(high, end)))
        here, there = (here + 1, there) if high < end else (here, there + 1)
    return common


def _stretch(ends: Range) -> _Stretch:
    low, high = ends
    return -math.inf if low is None else low, math.inf if high is None else high


def _shown(stretches: list[_Stretch], most: int = 20) -> str:
    ranges = [
        (None if math.isinf(low) else int(low), None if math.isinf(high) else int(high))
        for low, high in stretches[:most]
    ]
    return show_ranges(tuple(ranges)) + (" and more" if len(stretches) > most else "")
