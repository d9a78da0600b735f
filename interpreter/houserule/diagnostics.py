"""One record for every mistake in any file, and how it is shown."""

import hashlib
import re
from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_WIDEST_EXCERPT = 160
_new_tuple = tuple.__new__

# The code of a line in a rule whose first word begins no statement.
NO_STATEMENT = "no statement"


@dataclass(frozen=True, eq=False)
class Source:
    """A text whose lines end in `\\n`, and the name that messages give it."""

    name: str
    text: str
    path: str | None = None
    # A line of a stream is a source of its own, which keeps its number in the stream.
    first_line: int = 1

    def __repr__(self) -> str:
        return f"Source({self.name!r})"

    @cached_property
    def digest(self) -> bytes:
        """Of the text alone."""
        return hashlib.sha256(self.text.encode(errors="surrogatepass")).digest()

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *(found.end() for found in re.finditer("\n", self.text))]

    def position(self, offset: int) -> tuple[int, int]:
        """The line and column of an offset, both counted from 1."""
        index = bisect_right(self.line_starts, offset) - 1
        return index + self.first_line, offset - self.line_starts[index] + 1

    def line(self, number: int) -> "Span":
        starts = self.line_starts
        index = max(0, min(number - self.first_line, len(starts) - 1))
        end = starts[index + 1] - 1 if index + 1 < len(starts) else len(self.text)
        return Span(self, starts[index], end)


class Span(NamedTuple):
    """The characters `start` up to `end` of a source."""

    source: Source
    start: int
    end: int

    def __reduce__(self) -> tuple[Any, ...]:
        """Cached rules are largely spans, and this way each is read back with no Python call."""
        return _new_tuple, (Span, self[:])

    @property
    def text(self) -> str:
        return self.source.text[self.start : self.end]

    @property
    def line(self) -> int:
        return self.source.position(self.start)[0]

    @property
    def column(self) -> int:
        return self.source.position(self.start)[1]

    @property
    def place(self) -> str:
        return f"{self.source.name}:{self.line}"

    def to_json(self) -> dict[str, Any]:
        end_line, end_column = self.source.position(self.end)
        return {
            "file": self.source.name,
            "line": self.line,
            "column": self.column,
            "end_line": end_line,
            "end_column": end_column,
        }


@dataclass(frozen=True)
class Diagnostic:
    """A mistake: its cause (`message`), where it is, and what to write instead (`cure`)."""

    message: str
    span: Span | None = None
    cure: str = ""
    severity: Literal["error", "warning"] = "error"
    # Text that mends the mistake when it takes the place of the span.
    fix: str | None = None
    # Other places that bear on it, each with a few words on how.
    related: tuple[tuple[Span, str], ...] = ()
    # What kind it is, where a program needs to tell. The words may change; this does not.
    code: str = ""

    def __str__(self) -> str:
        lines = [f"{self.severity}: {self.message}"]
        if self.span is not None:
            lines += _excerpt(self.span, self.cure)
        elif self.cure:
            lines.append(f"  {self.cure}")
        for span, label in self.related:
            lines += _excerpt(span, label)
        return printable("\n".join(lines))

    def to_json(self) -> dict[str, Any]:
        nowhere = dict.fromkeys(("file", "line", "column", "end_line", "end_column"))
        return {
            "severity": self.severity,
            "message": self.message,
            **(self.span.to_json() if self.span else nowhere),
            "cure": self.cure,
            "fix": self.fix,
            "related": [{**span.to_json(), "message": label} for span, label in self.related],
            **({"code": self.code} if self.code else {}),
        }


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """Each mistake once, by file and then by line."""
    return sorted(
        dict.fromkeys(diagnostics),
        key=lambda found: (found.span.source.name, found.span.start) if found.span else ("", 0),
    )


def printable(text: str) -> str:
    """Text that cannot steer a terminal: control characters are spelt out."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text)


def width(text: str) -> int:
    """The columns that text takes in a terminal. ASCII needs no import of Rich."""
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)


def padded(text: str, columns: int) -> str:
    """Text that is longer sticks out."""
    return text + " " * (columns - width(text))


def _excerpt(span: Span, label: str) -> list[str]:
    line = span.source.line(span.line)
    text = span.source.text
    before = text[line.start : span.start]
    marked = text[span.start : min(span.end, line.end)]
    after = text[span.start + len(marked) : line.end]
    if line.end - line.start > _WIDEST_EXCERPT:
        part = _WIDEST_EXCERPT // 3
        before = before if len(before) <= part else "…" + before[-part:]
        rest = marked + after
        rest = rest if len(rest) <= 2 * part else rest[: 2 * part] + "…"
        marked, after = rest[: len(marked)], rest[len(marked) :]
    before, marked, after = (
        printable(piece).replace("\t", "    ") for piece in (before, marked, after)
    )
    number = str(span.line)
    carets = " " * width(before) + "^" * max(1, width(marked))
    return [
        f"  {span.place}:{span.column}",
        f"{number} | {before}{marked}{after}".rstrip(),
        f"{' ' * len(number)} | {carets} {label}".rstrip(),
    ]
