"""What every command does alike when it prints."""

import json
import os
import re
import shutil
import sys
from collections.abc import Iterable, Iterator
from typing import Any, TextIO

from houserule.diagnostics import Diagnostic

_STYLES = {"bold": "1", "dim": "2", "red": "31", "green": "32", "yellow": "33", "cyan": "36"}


def is_screen(stream: TextIO) -> bool:
    """Whether it is a terminal that can move its cursor and show colours."""
    return stream.isatty() and os.environ.get("TERM") != "dumb"


def styled(text: str, style: str, stream: TextIO) -> str:
    """`text` in colour, if it is bound for a terminal that wants colour."""
    wanted = is_screen(stream) and not os.environ.get("NO_COLOR")
    return f"\x1b[{_STYLES[style]}m{text}\x1b[0m" if wanted else text


def room() -> int:
    """The columns that a table may take."""
    return shutil.get_terminal_size().columns if sys.stdout.isatty() else 100


def styled_table(lines: Iterable[str]) -> Iterator[str]:
    """The first line is its heading, if it is not blank."""
    head, *body = lines
    if head:
        yield styled(head, "dim", sys.stdout)
    for line in body:
        yield re.sub("[█-▏]+", lambda bar: styled(bar[0], "cyan", sys.stdout), line)


def print_table(lines: Iterable[str]) -> None:
    for line in styled_table(lines):
        print(line)


def report(diagnostics: Iterable[Diagnostic]) -> None:
    """Show mistakes on standard error, after whatever has been printed so far."""
    sys.stdout.flush()
    for number, diagnostic in enumerate(diagnostics):
        headline, newline, rest = str(diagnostic).partition("\n")
        colour = "red" if diagnostic.severity == "error" else "yellow"
        gap = "\n" if number else ""
        print(gap + styled(headline, colour, sys.stderr) + newline + rest, file=sys.stderr)


def report_seed(seed: int) -> None:
    """For a seed that was drawn, because none was given."""
    print(f"seed {seed} (--seed {seed} rolls the same dice again)", file=sys.stderr)


def print_json(data: Any) -> None:
    print(json.dumps(data, indent=2, ensure_ascii=False))
