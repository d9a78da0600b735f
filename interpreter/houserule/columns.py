"""Rows of cells as aligned lines of text. Rich is imported only when one is printed."""

from collections.abc import Container, Iterable, Sequence

from houserule.diagnostics import printable

# Wide enough that Rich never wraps or cuts a cell.
_ROOM = 10**9


def bar(length: float) -> str:
    """So many columns of solid block, to the nearest eighth. Any length above 0 can be seen."""
    whole, eighths = divmod(max(round(8 * length), length > 0), 8)
    return "█" * whole + " ▏▎▍▌▋▊▉"[eighths].strip()


def percent(chance: float) -> str:
    """Rounding never makes a chance look impossible or certain."""
    if 0 < chance < 0.00005:
        return "<0.01%"
    return ">99.99%" if 0.99995 <= chance < 1 else f"{chance:.2%}"


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ").replace("\t", " ")


def columns(rows: Iterable[Sequence[str]], right: Container[int] = (), gap: int = 2) -> list[str]:
    """One line for each row, safe to print. The columns numbered in `right` keep to the right."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    # Each column is one cell of many lines, which Rich lays out far faster than many cells.
    texts = [Text("\n".join(map(one_line, cells))) for cells in zip(*rows, strict=True)]
    grid = Table.grid(padding=(0, gap, 0, 0))
    for index in range(len(texts)):
        grid.add_column(justify="right" if index in right else "left")
    grid.add_row(*texts)
    lines = Console(width=_ROOM, height=_ROOM).render_lines(grid, pad=False) if texts else []
    return ["".join(segment.text for segment in line).rstrip() for line in lines]
