"""A table that stays in a file of its own, read as if it had been typed into the rule file."""

from dataclasses import replace
from pathlib import Path

from houserule.documents.text import read_bytes
from houserule.errors import Invalid, Unreadable
from houserule.limits import Limits
from houserule.names import fold, listed, suggestion
from houserule.syntax import nodes
from houserule.syntax.ranges import show_ranges
from houserule.tablefiles.files import sheets_of, source_of
from houserule.tablefiles.keys import is_date, ranges_in, turned_into_date
from houserule.tablefiles.layouts import Layout, layouts_of
from houserule.tablefiles.sheets import Line, whole
from houserule.tablefiles.tables import zeros_read


def read_grid(
    path: Path, name: str, heading: str | None, limits: Limits, unsaved: str | None = None
) -> nodes.Grid:
    """The file's one table, or the one under `heading`, with spans that point into that file.

    Without a header row, every column's name is "". Raises `Unreadable`.
    """
    data = read_bytes(path, name, limits.file_size) if unsaved is None else unsaved
    layouts = layouts_of(sheets_of(source_of(data, name, limits), name, limits))
    layout = _chosen(layouts, name, heading)
    rows = layout.rows
    if layout.ranged:
        if dates := [turned_into_date(row[0]) for row in rows if is_date(row[0].text)]:
            raise Unreadable.of(dates)
        rows = tuple(map(_respelt, zeros_read(rows)))
    return nodes.Grid(
        _columns(layout),
        tuple(nodes.Row(row, span=whole(row)) for row in rows),
        span=whole(layout.header or rows[0]),
    )


def _chosen(layouts: list[Layout], name: str, heading: str | None) -> Layout:
    if not layouts:
        raise Unreadable(
            f"there is no table in `{name}`", cure="give each row a key and a result, side by side"
        )
    titles = list(dict.fromkeys(each.headings[-1] for each in layouts if each.headings))
    if heading is not None:
        wanted = _anchor(heading)
        under = [each for each in layouts if wanted in map(_anchor, each.headings)]
        layouts = [each for each in under if _anchor(each.headings[-1]) == wanted] or under
        if not layouts:
            raise Unreadable(
                f"`{name}` has no table under the heading `{heading}`",
                cure=suggestion(heading, titles) or f"leave out `#{heading}`",
            )
    # A box of notes has one column too, and must not get in the way of the page's table.
    layouts = [each for each in layouts if not each.counted] or layouts
    if len(layouts) > 1:
        choices = list(dict.fromkeys(each.headings[-1] for each in layouts if each.headings))
        where = f" under `{heading}`" if heading else ""
        raise Unreadable(
            f"`{name}` has {len(layouts)} tables{where}",
            cure=f"say which, by ending the path with {listed(f'`#{each}`' for each in choices)}"
            if len(choices) > 1
            else "give each a heading of its own, and end the path with `#` and that heading",
        )
    return layouts[0]


def _anchor(heading: str) -> str:
    """A heading as a link to it would have it: `Scars (d12)` is also `scars-d12`."""
    return "".join(char for char in fold(heading) if char.isalnum())


def _respelt(row: Line) -> Line:
    """The row with a key such as `≤2` as a rule file writes it."""
    ranges = ranges_in(row[0].text)
    return (replace(row[0], text=show_ranges(ranges)), *row[1:]) if ranges else row


def _columns(layout: Layout) -> tuple[nodes.Column, ...]:
    if layout.header is None:
        return tuple(_column("", each) for each in layout.rows[0])
    from houserule.syntax.parser import parse_column

    key, *others = layout.header
    try:
        named = [parse_column(each) if each.text else _column("", each) for each in others]
    except Invalid as error:
        raise Unreadable.of(error.diagnostics) from None
    if not named:
        named = [_column("", each) for each in layout.rows[0][1:]]
    return (_column("roll" if layout.ranged else "name", key), *named)


def _column(name: str, cell: nodes.Cell) -> nodes.Column:
    return nodes.Column(nodes.Name(name, span=cell.span), None, span=cell.span)
