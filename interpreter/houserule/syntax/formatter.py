"""Lays a rule file out one way: indentation, spaces between words, and aligned tables.

Every comment and line break stays. The result means the same, and a second pass changes nothing.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from houserule.diagnostics import Source, Span, padded, width
from houserule.errors import CheckFailed, Unreadable
from houserule.limits import DEFAULT_LIMITS
from houserule.syntax.grammar import Reading
from houserule.syntax.layout import TAB, Layout, Line
from houserule.syntax.parser import parse
from houserule.syntax.rows import is_separator, split_row

if TYPE_CHECKING:
    from lark import Token

_INDENT = " " * TAB
_MOST_BLANK_LINES = 2
# A longer cell sticks out, rather than pad every other row to its width.
_WIDEST_COLUMN = 120
_VALUE_KINDS = {"NAME", "NUMBER", "DICE"}
_VALUE_ENDS = {")", "]", '"', "yes", "no", "none", "this"}


def format_source(source: Source) -> str:
    """The text laid out. Raises CheckFailed if it has syntax mistakes."""
    file, mistakes = parse(source)
    if mistakes:
        raise CheckFailed.of(mistakes)
    text = "\n".join(_lines(source)).strip("\n")
    text += "\n" if text else ""
    if text != source.text and parse(Source(source.name, text)) != (file, []):
        raise Unreadable(
            f"laying out `{source.name}` would change its meaning, so it is left as it was",
            cure="this is a fault in houserule; please report it",
        )
    return text


def _lines(source: Source) -> Iterator[str]:
    reading, layout = Reading("file", DEFAULT_LIMITS), Layout(source, DEFAULT_LIMITS)
    margins, at = [0], 0
    for is_row, group in groupby(layout.lines(), key=lambda line: line.is_row):
        lines = list(group)
        rows = iter(_aligned(source, lines) if is_row else ())
        for line in lines:
            tokens = reading.take(line)
            outer, margins = margins, [0, TAB] if is_row else reading.indents[:]
            level = len(margins) - 1
            yield from _comments(source.text[at : line.start].split("\n")[:-1], outer, level)
            at = source.line(source.position(line.end)[0]).end + 1
            code = next(rows) if is_row else _spaced(source.text, tokens, level)
            yield _INDENT * level + code + _remark(source.text[line.end : at])
    yield from _comments(source.text[at:].split("\n"), margins, 0)


def _remark(rest: str) -> str:
    """The comment that ends a line, if there is one."""
    return f"  {rest[rest.index('#') :].rstrip()}" if "#" in rest else ""


def _comments(lines: list[str], margins: list[int], level: int) -> Iterator[str]:
    """Comments go with the line below, unless they are indented as the end of a block above."""
    blanks = 0
    for line in lines:
        margin, mark, words = line.partition("#")
        blanks = 0 if mark else blanks + 1
        if mark:
            own = sum(0 < each <= len(margin.expandtabs(TAB)) for each in margins)
            yield _INDENT * max(level, own) + (mark + words).rstrip()
        elif blanks <= _MOST_BLANK_LINES:
            yield ""


def _spaced(text: str, tokens: "list[Token]", level: int) -> str:
    pieces: list[str] = []
    # For each open bracket, the indentation of the line that it stands on.
    opened: list[int] = []
    indent, at = level, 0
    previous, after_value, glued = "", False, True
    for kind, start, end in _words(tokens):
        word = text[start:end]
        closes = word in (")", "]")
        gap = text[at:start].split("\n") if pieces else [""]
        if len(gap) > 1:
            indent = opened[-1] + (not closes)
            between = _comments(gap[1:-1], [], opened[-1] + 1)
            pieces.append("\n".join([_remark(gap[0]), *between, _INDENT * indent]))
        elif not (
            glued
            or closes
            or word in (",", ":", ".")
            or (word == "(" and previous in ("NAME", "D", "NEXT") and not _names_option(pieces))
            or (word == "[" and after_value)
            or (kind == "DICE" and previous == "RPAR")
            or kind in ("D", "TH")
        ):
            pieces.append(" ")
        pieces.append(word)
        if closes:
            indent = opened.pop()
        elif word in ("(", "["):
            opened.append(indent)
        glued = word in ("(", "[", ".") or (word == "-" and not after_value)
        after_value = kind in _VALUE_KINDS or word[-1] == '"' or word in _VALUE_ENDS
        previous, at = kind, end
    return "".join(pieces)


def _names_option(pieces: list[str]) -> bool:
    """After an option's name, a bracket opens its text and not a list of arguments."""
    return pieces[-3:-1] == ["option", " "]


def _words(tokens: "list[Token]") -> Iterator[tuple[str, int, int]]:
    """Each token's kind and place, with a whole text as one token."""
    nesting: list[str] = []
    start = 0
    for token in tokens:
        start = start if nesting else token.start_pos or 0
        if token.type != "WORDING":
            if token == "}" or (token == '"' and nesting[-1:] == ['"']):
                nesting.pop()
            elif token in ('"', "{"):
                nesting.append(token.value)
        if not nesting:
            yield token.type, start, token.end_pos or 0


def _aligned(source: Source, lines: list[Line]) -> Iterator[str]:
    rows = [split_row(Span(source, line.start, line.end)) for line in lines]
    widths = [1] * max(map(len, rows))
    for row in rows:
        for index, cell in enumerate(() if is_separator(row) else row):
            if (own := width(cell.span.text)) <= _WIDEST_COLUMN:
                widths[index] = max(widths[index], own)
    for row in rows:
        draw = _dashes if is_separator(row) else _padded
        yield "|" + "".join(f"{draw(cell.span.text, widths[i])}|" for i, cell in enumerate(row))


def _padded(cell: str, columns: int) -> str:
    return f" {padded(cell, columns)} "


def _dashes(cell: str, columns: int) -> str:
    """A separator cell, keeping the colons by which Markdown aligns a column."""
    left, right = (":" if each == ":" else "-" for each in (cell[0], cell[-1]))
    return left + "-" * columns + right
