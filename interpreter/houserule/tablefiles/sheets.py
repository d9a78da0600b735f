"""Cells as a file has them, before anyone has decided what they mean."""

import re
import unicodedata
from dataclasses import dataclass, replace

from houserule.diagnostics import Span, printable
from houserule.syntax.nodes import Cell

Line = tuple[Cell, ...]

# Soft hyphens and zero-width spaces come with text copied from a book, and so do ligatures.
_UNSEEN = re.compile("[\u00ad\u200b\u2060\ufeff]")
_LIGATURES = re.compile("[\ufb00-\ufb06]")
_BOLD = re.compile(r"(\*\*|__)([^*_](?:(?!\1).)*)\1")


@dataclass(frozen=True)
class Sheet:
    """One worksheet, CSV file or pipe table. Every cell knows its place in the file."""

    lines: tuple[Line, ...]
    # The headings that it stands under, the nearest last.
    headings: tuple[str, ...] = ()
    # The prose that leads up to it, which may say what to roll.
    lead: str = ""


def tidy(text: str) -> str:
    """Text on one line, with nothing in it that cannot be seen."""
    if not text.isascii():
        text = _LIGATURES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", text))
    return printable(" ".join(text.split()))


def cell(text: str, span: Span) -> Cell:
    """A tidy cell. Stars around the whole of it only made it bold."""
    text = tidy(text)
    bold = _BOLD.fullmatch(text)
    return Cell(bold[2].strip() if bold else text, span=span)


def filled(line: Line) -> list[Cell]:
    return [each for each in line if each.text]


def padded(line: Line, width: int) -> Line:
    """The line with at least `width` cells, as spreadsheets leave out the empty ones at the end."""
    last = line[-1].span
    return line + (Cell("", span=last._replace(start=last.end)),) * (width - len(line))


def continued(line: Line, more: Line) -> Line:
    """The line with the text of `more` added to each of its cells."""
    width = max(len(line), len(more))
    return tuple(
        replace(old, text=f"{old.text} {new.text}".strip())
        for old, new in zip(padded(line, width), padded(more, width), strict=True)
    )


def whole(line: Line) -> Span:
    """From the first cell to the last. The cells of a sideways table stand on several lines."""
    first = line[0].span
    return first._replace(end=max(first.end, line[-1].span.end))
