"""Text to AST. One run reports every syntax mistake, and keeps all that can still be checked."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, groupby

from houserule.diagnostics import Diagnostic, Source, Span, in_order
from houserule.errors import Invalid
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.names import closest
from houserule.syntax import nodes
from houserule.syntax.columns import parse_column
from houserule.syntax.declarations import Declarations
from houserule.syntax.expressions import Expressions, too_deep
from houserule.syntax.grammar import Part, Reading, Stuck
from houserule.syntax.layout import MOST_MISTAKES, Layout, Line
from houserule.syntax.words import INFIX, KINDS, PREFIXES, STATEMENTS, any_of

__all__ = ["parse", "parse_column", "parse_expression"]

_DECLARATION = re.compile(
    rf"(?:{any_of(PREFIXES)} +)*{any_of(KINDS)} +(?!{any_of(INFIX | {'from'})})\w"
)
_FIELDS_OPTIONAL = ("event", "internal", "entity", "record")
_MEMBER_LINES = ("before ", "on ", "after ", "field ", "held ")
_INNER_LINE = re.compile(
    rf"{any_of(STATEMENTS - {'set', 'remove'} | {'if', 'else', 'for'})}"
    r'|(?:default|replace|remove) +option\b|\w+ *:|[])"]'
)


def parse(source: Source, limits: Limits = DEFAULT_LIMITS) -> tuple[nodes.File, list[Diagnostic]]:
    """A file's declarations and its syntax mistakes. No text makes it raise."""
    layout = Layout(source, limits)
    declarations: list[nodes.Declaration] = []
    for _, group in groupby(_numbered(layout), key=lambda pair: pair[0]):
        declarations += _declare(layout, (line for _, line in group))
    mistakes = in_order(layout.diagnostics)
    if layout.stopped_at is not None or len(mistakes) > MOST_MISTAKES:
        surplus = mistakes[MOST_MISTAKES:]
        at = surplus[0].span.start if surplus and surplus[0].span else layout.stopped_at or 0
        rest = Span(source, at, len(source.text))
        cure = "mend those above, and check again"
        mistakes[MOST_MISTAKES:] = [
            Diagnostic("there are too many mistakes to read on", rest, cure)
        ]
        declarations.append(nodes.Broken(None, None, span=rest))
    span = Span(source, 0, len(source.text))
    return nodes.File(tuple(declarations), span=span, doc=layout.file_doc), mistakes


def parse_expression(span: Span, limits: Limits = DEFAULT_LIMITS) -> nodes.Expression:
    """One expression, such as a scenario's `expect`. Raises Invalid."""
    layout = Layout(span.source, limits)
    line = layout.whole(span)
    try:
        tree = _expression(Reading("expression", limits), line)
    except Stuck:
        from houserule.syntax.errors.recovery import mend

        mend(layout, Reading("expression", limits), line, _expression)
        raise Invalid.of(in_order(layout.diagnostics)) from None
    if layout.diagnostics:
        raise Invalid.of(layout.diagnostics)
    try:
        return Expressions(span.source, limits).expression(tree)
    except RecursionError:
        raise too_deep(span, limits) from None


def _expression(reading: Reading, line: Line) -> Part:
    reading.words(line)
    try:
        return reading.finish()
    except Stuck:
        raise Stuck(len(line.text)) from None


def _numbered(layout: Layout) -> Iterator[tuple[int, Line]]:
    """Each line, with the number of the declaration that it was most likely meant for."""
    number, has_block, adrift, in_member = 0, False, False, False
    for line in layout.lines():
        if line.is_row or (in_member and line.indent):
            starts = False
        elif _DECLARATION.match(line.text):
            starts = True
        elif line.indent:
            starts = False
        else:
            # A block whose indentation was lost still belongs to the line that opens it.
            inner = _INNER_LINE.match(line.text) or (adrift and line.text.startswith("set "))
            inner = inner or (in_member and line.text.startswith(_MEMBER_LINES))
            starts = not (has_block and inner) and line.text[:1] not in ")]}"
        if starts:
            number, has_block = number + 1, line.text.endswith(":")
            in_member = bool(line.kind) or line.text.startswith("migration ")
        adrift = has_block and not line.indent and not line.text.startswith(_FIELDS_OPTIONAL)
        yield number, line


def _declare(layout: Layout, rest: Iterator[Line]) -> list[nodes.Declaration]:
    """Each declaration is parsed on its own, so that a mistake in one cannot spoil the next."""
    reading = Reading("file", layout.limits)
    lines: list[Line] = []
    try:
        for line in rest:
            lines.append(line)
            if len(lines) > 1 and not line.indent:
                raise Stuck(0)
            reading.take(line)
        tree = reading.finish()
    except Stuck:
        if _is_misspelt(layout, lines[0]):
            lines[0] = replace(lines[0], kind="")
        return _recover(layout, lines[0], chain(lines, rest))
    return Declarations(layout, {}).read(tree, lines)


def _is_misspelt(layout: Layout, head: Line) -> bool:
    """Whether the word that seems to be a member's kind is likelier to be a slip for a keyword."""
    if not (near := closest(head.kind, KINDS)):
        return False
    meant = replace(head, text=head.text.replace(head.kind, near, 1), kind="")
    try:
        Reading("file", layout.limits).take(meant)
    except Stuck:
        return False
    return True


def _recover(layout: Layout, head: Line, lines: Iterator[Line]) -> list[nodes.Declaration]:
    from houserule.syntax.errors.recovery import Recovery

    recovery = Recovery(layout, lines)
    whole = recovery.run()
    declarations = Declarations(layout, recovery.unread)
    if recovery.lines and head.start not in recovery.unread:
        head = recovery.lines[0]
    if not whole or head.start in recovery.unread:
        last = recovery.lines[-1] if recovery.lines else head
        for line in lines:
            last = line
            layout.spend()
        return declarations.broken([head, last])
    reading = Reading("file", layout.limits)
    for line in recovery.lines:
        reading.take(line)
    return declarations.read(reading.finish(), recovery.lines)
