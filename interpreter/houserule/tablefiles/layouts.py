"""Finds the header and the rows among a sheet's cells, however the table was laid out.

A title, empty rows and margins are set aside. A table that runs sideways is turned upright, and
one that was split to fit the page is put together again.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from houserule.diagnostics import Diagnostic
from houserule.names import fold
from houserule.tablefiles.keys import bounds, dice_in, is_key, is_roll_heading, ranges_in
from houserule.tablefiles.sheets import Line, Sheet, filled, padded

_ENDS = re.compile(
    r"(?:\w+_)?(?:min(?:imum)?|from|low|start)(?:_\w+)? / "
    r"(?:\w+_)?(?:max(?:imum)?|to|high|end)(?:_\w+)?"
)


@dataclass(frozen=True)
class Layout:
    """One upright table. The key comes first, and no row is narrower than the header."""

    headings: tuple[str, ...]
    lead: str
    header: Line | None
    rows: tuple[Line, ...]
    # Whether the keys are totals rather than names.
    ranged: bool
    # Lines of several cells above the header, such as the details of an export.
    skipped: tuple[Line, ...] = ()
    # The file gave no keys, so the rows were numbered in their order.
    counted: bool = False
    warnings: tuple[Diagnostic, ...] = ()


def layouts_of(sheets: Iterable[Sheet]) -> list[Layout]:
    found: list[list[Layout]] = []
    for sheet in sheets:
        for part in _stacked(sheet):
            for layout in _side_by_side(_upright(part)):
                if found and _carries_on(found[-1][-1], layout):
                    found[-1].append(replace(layout, header=found[-1][0].header))
                elif layout.rows:
                    found.append([layout])
    return [_joined(*parts) if len(parts) > 1 else parts[0] for parts in found]


def without_margins(lines: Iterable[Line]) -> list[Line]:
    """The lines without the columns that are empty all the way down, or empty cells at the end."""
    lines = list(lines)
    used = sorted({index for line in lines for index, each in enumerate(line) if each.text})
    narrowed = []
    for line in lines:
        cells = [line[index] for index in used if index < len(line)] or [line[0]]
        while len(cells) > 1 and not cells[-1].text:
            cells.pop()
        narrowed.append(tuple(cells))
    return narrowed


def _stacked(sheet: Sheet) -> Iterator[Sheet]:
    """Tables one above another: a header that names dice, after rows, begins the next."""
    lines = without_margins(sheet.lines)
    start, last_row = 0, None
    for index, line in enumerate(lines):
        key = line[0].text
        if is_key(key):
            last_row = index
        elif last_row is not None and len(line) > 1 and is_roll_heading(key):
            yield replace(sheet, lines=tuple(lines[start : last_row + 1]))
            start, last_row = last_row + 1, None
            sheet = replace(sheet, lead="")
    yield replace(sheet, lines=tuple(lines[start:]))


def _upright(sheet: Sheet) -> Layout:
    lines = without_margins(sheet.lines)
    if all(len(line) == 1 for line in lines):
        return _counted(sheet, [line for line in lines if filled(line)])
    start = _top(lines)
    above = [line for line in lines[:start] if filled(line)]
    rows = without_margins(line for line in lines[start:] if filled(line))
    if _is_sideways(rows):
        width = max(map(len, rows))
        rows = list(zip(*(padded(line, width) for line in rows), strict=True))
    rows, warnings = _one_key(_key_first(_ends_joined(rows)))
    header = rows.pop(0) if rows and not is_key(rows[0][0].text) else None
    if header and _is_digit_grid(header, rows):
        header, rows = (header[0], replace(header[1], text="")), _digits_joined(header, rows)
    width = len(header) if header else max(map(len, rows), default=0)
    keyed = [line for line in rows if line[0].text and len(filled(line)) > 1] or rows
    keys = sum(is_key(line[0].text) for line in keyed)
    notes = [filled(line)[0].text for line in above if len(filled(line)) == 1]
    titles = [note.lstrip("# ") for note in notes[:1] if not note.endswith(".")]
    return Layout(
        headings=(*sheet.headings, *titles),
        lead=" ".join([sheet.lead, *notes]).strip(),
        header=header,
        rows=tuple(padded(line, width) for line in rows),
        ranged=keys > 0 and (2 * keys >= len(keyed) or bool(header and dice_in(header[0].text))),
        skipped=tuple(line for line in above if len(filled(line)) > 1),
        warnings=warnings,
    )


def _counted(sheet: Sheet, lines: list[Line]) -> Layout:
    """A heading with a list under it, each of whose entries is as likely as the next."""
    if len(lines) < 3:
        return Layout(sheet.headings, sheet.lead, None, (), ranged=False)
    (top,), *entries = lines
    rows = tuple((replace(each, text=str(at)), each) for at, (each,) in enumerate(entries, 1))
    names_dice = dice_in(top.text)
    header = (
        (top, replace(top, text="")) if names_dice else (replace(top, text=f"d{len(rows)}"), top)
    )
    message = f"these {len(rows)} rows have no numbers, so they were numbered in order"
    cure = "check that this is the first, and that each has one line"
    warning = Diagnostic(message, rows[0][1].span, cure, severity="warning")
    return Layout(sheet.headings, sheet.lead, header, rows, True, counted=True, warnings=(warning,))


def _one_key(lines: list[Line]) -> tuple[list[Line], tuple[Diagnostic, ...]]:
    """Some tables can be rolled with either of two dice, of which only one reaches every row."""
    if len(lines) < 3 or len(lines[0]) < 3 or not all(dice_in(each.text) for each in lines[0][:2]):
        return lines, ()
    (first, second, *_), *rows = (padded(line, 2) for line in lines)
    if all(is_key(row[0].text) for row in rows) or not all(is_key(row[1].text) for row in rows):
        return lines, ()
    message = (
        f"this table has two keys, `{first.text}` and `{second.text}`, "
        f"and only `{second.text}` reaches every row, so the other was left out"
    )
    return [line[1:] for line in lines], (Diagnostic(message, first.span, severity="warning"),)


def _top(lines: list[Line]) -> int:
    """Where the header is, or the first row if there is none."""
    wide = [index for index, line in enumerate(lines) if len(line) > 1]
    keyed = [index for index, line in enumerate(lines) if filled(line) and _has_key(line)]
    if 2 * len(keyed) < len(wide) - 1 or not keyed:
        # By name or sideways: the header is the first line that has most of the columns.
        most = max(len(filled(lines[index])) for index in wide)
        full = [index for index in wide if 2 * len(filled(lines[index])) > most]
        return next((index for index in full if len(filled(lines[index])) > 1), wide[0])
    first = keyed[0]
    named = [
        index
        for index in range(first)
        if filled(lines[index]) and is_roll_heading(filled(lines[index])[0].text)
    ]
    headers = [index for index in wide if index < first]
    if both := [index for index in named if index in headers]:
        return both[-1]
    if headers:
        # A line under the header is a row with a mistake in its key, which must not get lost.
        top = headers[-1]
        while top - 1 in headers and len(filled(lines[top - 1])) >= len(filled(lines[top])):
            top -= 1
        return top
    return first - 1 if first - 1 in named and " " not in lines[first - 1][0].text else first


def _has_key(line: Line) -> bool:
    return len(line) > 1 and is_key(filled(line)[0].text)


def _is_sideways(lines: list[Line]) -> bool:
    if len(lines) < 2:
        return False
    top = [each.text for each in lines[0]]
    across = top if is_key(top[0]) else top[1:]
    if len(across) < 2 or not all(map(is_key, across)):
        return False
    down = [line[0].text for line in lines]
    if not any(map(is_key, down[1:])):
        return True
    return len(lines) == 2 and len(across) > 2 and _in_turn(top) and not _in_turn(down)


def _in_turn(keys: list[str]) -> bool:
    """Whether each key takes up where the one before it left off."""
    if keys and re.fullmatch(r"(?:\d+ ?[-–—] ?)?00", keys[-1]):
        keys = [*keys[:-1], f"{keys[-1][:-2]}100"]
    if not all(map(ranges_in, keys)):
        return False
    ends = [bounds(list(ranges_in(key))) for key in keys]
    return all(high + 1 == low for (_, high), (low, _) in pairwise(ends))


def _ends_joined(lines: list[Line]) -> list[Line]:
    """Columns headed `Min` and `Max`, which no spreadsheet takes for a date, as one key."""
    if not lines or len(lines[0]) < 3 or not _ENDS.fullmatch(" / ".join(_words(lines[0][:2]))):
        return lines
    (low, high, *header), *rows = (padded(line, 2) for line in lines)
    named = " ".join(map(str, dice_in(f"{low.text} {high.text}")[:1]))
    joined = [(replace(low, text=named or "roll"), *header)]
    for low, high, *cells in rows:
        key = " to ".join(each.text for each in filled((low, high)))
        joined.append((replace(low, text=key), *cells))
    return joined


def _key_first(lines: list[Line]) -> list[Line]:
    """A column of totals that is headed with dice is the key, wherever it stands."""
    if len(lines) < 2 or is_key(lines[0][0].text) or is_roll_heading(lines[0][0].text):
        return lines
    if _in_turn([line[0].text for line in lines[1:]]):
        return lines
    for column, heading in enumerate(lines[0]):
        if is_roll_heading(heading.text) and " " not in heading.text:
            wide = [padded(line, column + 1) for line in lines]
            if _in_turn([line[column].text for line in wide[1:]]):
                return [(line[column], *line[:column], *line[column + 1 :]) for line in wide]
    return lines


def _is_digit_grid(header: Line, rows: list[Line]) -> bool:
    """A d66 table as a square, with the first die down the side and the second along the top."""
    faces = list("123456")
    return (
        "d66" in header[0].text.lower()
        and [each.text for each in header[1:]] == faces == [line[0].text for line in rows]
        and all(len(line) <= len(header) for line in rows)
    )


def _digits_joined(header: Line, rows: list[Line]) -> list[Line]:
    return [
        (replace(line[0], text=line[0].text + units.text), result)
        for line in rows
        for units, result in zip(header[1:], padded(line, len(header))[1:], strict=True)
    ]


def _side_by_side(layout: Layout) -> Iterator[Layout]:
    width = max(map(len, layout.rows), default=0)
    starts = [0]
    for column in range(2, width - 1):
        if column - starts[-1] > 1 and _is_key_column(layout, column, starts[-1]):
            starts.append(column)
    if len(starts) == 1:
        yield layout
        return
    for start, end in pairwise([*starts, width]):
        parts = (padded(line, width)[start:end] for line in layout.rows)
        header = layout.header and padded(layout.header, width)
        yield replace(
            layout,
            header=header and (header[start:end] if header[start].text else header[: end - start]),
            rows=tuple(part for part in parts if filled(part)),
            skipped=() if start else layout.skipped,
        )


def _is_key_column(layout: Layout, column: int, previous: int) -> bool:
    keys = [line[column].text for line in layout.rows if column < len(line) and line[column].text]
    if not (layout.ranged and keys and all(map(is_key, keys))):
        return False
    heading = layout.header and padded(layout.header, column + 1)[column].text
    if not (layout.header and heading):
        earlier = [line[previous].text for line in layout.rows]
        across = [line[at].text for line in layout.rows for at in (previous, column) if line[at:]]
        in_pairs = layout.header is not None and _in_turn(list(filter(None, across)))
        return len(earlier) > 1 and (_in_turn(earlier + keys) or in_pairs)
    same = fold(heading) == fold(layout.header[0].text)
    return same or (" " not in heading and bool(dice_in(heading)))


def _carries_on(first: Layout, second: Layout) -> bool:
    """Whether `second` is the rest of `first`, in the next column or on the next page."""
    if not second.rows or first.ranged != second.ranged or first.counted or second.counted:
        return False
    if second.header and _words(first.header) != _words(second.header):
        return False
    adjoining = first.headings == second.headings
    if not first.ranged:
        return adjoining and not second.lead and not set(_keys(first)) & set(_keys(second))
    before, after = (
        [each for key in _keys(layout) for each in ranges_in(key)] for layout in (first, second)
    )
    if not before or not after or (not second.header and len(first.rows[0]) != len(second.rows[0])):
        return False
    if bounds(after)[0] > bounds(before)[1]:
        return adjoining or bool(first.header and dice_in(first.header[0].text))
    # Read across the page, 1 and 2 stand side by side, and then 3 and 4.
    return adjoining and _in_turn(_keys(_joined(first, second)))


def _joined(*parts: Layout) -> Layout:
    first, rows = parts[0], tuple(line for part in parts for line in part.rows)
    if first.ranged and all(ranges_in(line[0].text) for line in rows):
        rows = tuple(sorted(rows, key=lambda line: bounds(list(ranges_in(line[0].text)))))
    return replace(first, rows=rows, skipped=tuple(line for part in parts for line in part.skipped))


def _keys(layout: Layout) -> list[str]:
    return [line[0].text for line in layout.rows]


def _words(header: Line | None) -> list[str]:
    return [fold(each.text) for each in header or ()]
