"""An imported table: its rows, the dice that it is rolled with, and what is wrong with it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from houserule import dice
from houserule.diagnostics import Diagnostic, Span
from houserule.syntax.ranges import Range
from houserule.tablefiles.keys import (
    bounds,
    dice_in,
    is_date,
    is_key,
    is_roll_heading,
    ranges_in,
    turned_into_date,
)
from houserule.tablefiles.layouts import Layout
from houserule.tablefiles.markup import TABLE_LINK
from houserule.tablefiles.sheets import Line, continued, filled, padded, whole

_USUAL_SIDES = (2, 3, 4, 6, 8, 10, 12, 20, 30, 100, 1000)
# Headings that say nothing about where the number comes from.
_BLAND = re.compile(r"(?:#|no\.?|nr\.?|number|range|result|total|key|chance|%)?", re.IGNORECASE)


@dataclass(frozen=True)
class Row:
    """`ranges` is empty in a table by name, and where the key could not be read."""

    key: str
    ranges: tuple[Range, ...]
    cells: tuple[str, ...]
    span: Span


@dataclass(frozen=True)
class Table:
    """Without dice, it is looked up: by number if it is `ranged`, and else by name."""

    title: str
    dice: dice.Dice | None
    ranged: bool
    # One for the key, and then one for each cell of a row.
    headings: tuple[str, ...]
    rows: tuple[Row, ...]
    span: Span
    description: str = ""
    # What was decided without the file's saying so, for a comment above the declaration.
    remarks: tuple[str, ...] = ()
    problems: tuple[Diagnostic, ...] = ()


def table_of(layout: Layout, untitled: str) -> Table:
    problems = [*layout.warnings, *(_left_out(line, "above") for line in layout.skipped)]
    lines = list(_rows_proper(layout, problems))
    width = max(map(len, [*lines, layout.header or ()]))
    rows = tuple(
        Row(
            key.text,
            ranges_in(key.text) if layout.ranged else (),
            tuple(each.text for each in cells),
            key.span,
        )
        for key, *cells in (padded(line, width) for line in zeros_read(lines))
    )
    problems += _in_cells(layout, lines)
    headings = [each.text for each in layout.header or ()]
    table = Table(
        title=layout.headings[-1] if layout.headings else untitled,
        dice=None,
        ranged=layout.ranged,
        headings=(*headings, *[""] * (width - len(headings))),
        rows=rows,
        span=(layout.header or layout.rows[0])[0].span,
        problems=tuple(problems),
    )
    return with_dice(table, layout.lead) if table.ranged else table


def zeros_read(lines: Sequence[Line]) -> list[Line]:
    """The rows, with the noughts on ten-sided dice as what they count for: `9-0` is 9 to 10."""
    keys = [line[0].text for line in lines]
    if len(keys) < 2:
        return list(lines)
    last = re.fullmatch(r"(\d+ ?[-–—] ?)?(0+)", keys[-1])
    if last and any(low == 1 for low, _ in ranges_in(keys[0])):
        before = ranges_in(keys[-2])
        # A spreadsheet saves `00` as `0`, so the row above says how many noughts there were.
        digits = max(len(last[2]), len(str(bounds(list(before))[1])) if before else 0)
        keys[-1] = f"{last[1] or ''}{10**digits}"
    elif (first := re.fullmatch(r"00 ?[-–—] ?(\d\d)", keys[0])) and keys[-1].endswith("99"):
        keys[0] = f"1-{int(first[1])}, 100"
    return [(replace(line[0], text=key), *line[1:]) for line, key in zip(lines, keys, strict=True)]


def with_dice(table: Table, lead: str = "") -> Table:
    """The table with the dice that its header names, or its title, its prose or else its rows."""
    heading = table.headings[0]
    if named := dice_in(heading):
        return replace(table, dice=named[0])
    ranges = [each for row in table.rows for each in row.ranges]
    if not ranges:
        return table
    low, high = bounds(ranges)
    rolled = is_roll_heading(heading) or _BLAND.fullmatch(heading)
    mentioned = dice_in(table.title) + dice_in(lead)[::-1]
    fitting = [each for each in mentioned if (each.lowest, each.highest) == (low, high)]
    if fitting and (rolled or any(start != end for start, end in ranges)):
        return replace(table, dice=fitting[0])
    if not rolled:
        return table
    # `Injuries (d20)` or `Roll 2d6:` holds even if the rows have a gap, or end in `10+`.
    asked = dice_in(" / ".join(re.findall(r"(?i)\broll(?:ing)? (?:an? )?(\S+)", lead)))
    for candidate in dice_in(table.title) + asked[-1:]:
        if candidate.highest is not None and high // 2 < candidate.highest <= 2 * high:
            return replace(table, dice=candidate)
    guess = _guessed(ranges)
    remark = (
        f"The file names no dice; the rows fit {guess}."
        if guess
        else "The file names no dice, and none fit the rows: write `on DICE` to roll on it."
    )
    return replace(table, dice=guess, remarks=(*table.remarks, remark))


def _guessed(ranges: list[Range]) -> dice.Dice | None:
    low, high = bounds(ranges)
    ends = [str(end) for each in ranges for end in each if end is not None]
    if (low, high) in ((11, 66), (111, 666)) and not "".join(ends).strip("123456"):
        return dice.parse(f"d{high}")
    if high <= low or low < 1:
        return None
    open_ended = any(None in each for each in ranges)
    if low <= 20 and high % low == 0 and high // low in _USUAL_SIDES:
        return dice.parse(f"{low}d{high // low}")
    return dice.parse(f"1d{high}") if low == 1 and not open_ended and high <= 1000 else None


def _rows_proper(layout: Layout, problems: list[Diagnostic]) -> Iterator[Line]:
    """The rows, without the notes under the table, and with each row that ran on made whole."""
    lines = list(layout.rows)
    notes = []
    while layout.ranged and _is_note(lines[-1]):
        notes.append(_left_out(lines.pop(), "below"))
    problems += reversed(notes)
    row, *others = lines
    for line in others:
        if line[0].text in ("", "^"):
            row = continued(row, (replace(line[0], text=""), *line[1:]))
            message = "this line has no key, so it was added to the row above"
            problems.append(Diagnostic(message, whole(line), severity="warning"))
        else:
            yield row
            row = line
    yield row


def _is_note(line: Line) -> bool:
    key = line[0].text
    alone = len(filled(line)) == 1 and not key[:1].isdigit()
    return bool(key) and not is_key(key) and (alone or key.lower() in ("total", "sum"))


def _left_out(line: Line, side: str) -> Diagnostic:
    message = f"this line {side} the table is not a row, and was left out"
    return Diagnostic(message, whole(line), severity="warning")


def rolls_elsewhere(key: str, table: str, span: Span) -> Diagnostic:
    message = f"row {key} rolls on another table, `{table}`, which is not in this one"
    cure = "import that table too, and roll on it from a rule"
    return Diagnostic(message, span, cure, severity="warning")


def _in_cells(layout: Layout, lines: list[Line]) -> Iterator[Diagnostic]:
    width = len(layout.header or ())
    for line in lines:
        if layout.ranged and is_date(line[0].text):
            yield turned_into_date(line[0])
        for each in line[1:]:
            for link in TABLE_LINK.finditer(each.span.text):
                yield rolls_elsewhere(line[0].text, link["table"], each.span)
        if 1 < width < len(line):
            yield Diagnostic(
                "this row has more cells than the header",
                line[width].span,
                "give the column a heading, or put quotation marks round a cell with a comma in it",
                severity="warning",
            )
    for column in list(zip(*lines, strict=False))[1:]:
        dates = [
            each
            for each in column
            if is_date(each.text) and not re.fullmatch(r"\d+/\d+", each.text)
        ]
        if any(ranges_in(each.text) for each in column):
            yield from (replace(turned_into_date(each), severity="warning") for each in dates)
