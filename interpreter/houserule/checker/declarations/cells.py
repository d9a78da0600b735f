"""Reads a table's cell as a value of its column's type."""

import re

from houserule import dice
from houserule.checker.coercion import apply
from houserule.checker.context import mistake
from houserule.checker.resolution import fill_blank, member_named, row_keys, row_named
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.errors import Invalid
from houserule.ir import code
from houserule.ir.program import Field
from houserule.ir.types import (
    DICE,
    FLAG,
    MISTAKE,
    NONE,
    NUMBER,
    TEXT,
    Enum,
    ListOf,
    OrNone,
    Record,
    Type,
    described,
    present,
    written,
)
from houserule.literals import NONE_WORDS, read_flag, read_number
from houserule.names import fold
from houserule.syntax import nodes

_BRACES = re.compile(r"\{ *\w[^{}]{0,60}\}")
_BLANK = re.compile(r"[-‐‑‒–—−]*")


def is_blank(cell: nodes.Cell) -> bool:
    return _BLANK.fullmatch(cell.text) is not None


def read_cell(scope: Scope, cell: nodes.Cell, field: Field) -> code.Expression | None:
    """The cell's value, or None where the field's default applies."""
    type, span = field.type, cell.span
    if not is_blank(cell):
        return _value(scope, cell.text, type, span)
    if isinstance(type, OrNone):
        return code.Constant(None, type=NONE, span=span)
    if field.default is not None:
        return None
    if isinstance(type, ListOf):
        return code.Constant((), type=type, span=span)
    return scope.context.error(
        f"this cell is empty, but `{field.name}` needs {described(type)}",
        span,
        f"fill it in, or declare `{field.name}: {written(type)} or none`",
    )


def _value(scope: Scope, text: str, type: Type, span: Span) -> code.Expression:
    context, limits, want = scope.context, scope.context.limits, present(type)
    fill_blank(scope, text, type, span)
    value: object = None
    cure = f"a cell cannot hold {described(want)}"
    if want == MISTAKE or (isinstance(want, Enum | Record) and context.linked.excuses(want.name)):
        return mistake(span)
    if want == TEXT:
        if len(text) > limits.text:
            return context.error(limits.passed("text", "this text is too long"), span)
        value = text
        if braces := _BRACES.search(text):
            context.warn(
                f"`{braces[0]}` in a cell is printed as it stands",
                span,
                "take the braces out; to have it rolled or filled in, put it in a rule's `say`",
            )
    elif want == NUMBER:
        value, cure = read_number(text), "write a whole number, such as 3 or -1"
        if isinstance(value, int) and abs(value) > limits.number:
            return context.error(limits.passed("number", "this number is too large"), span)
    elif want == FLAG:
        value, cure = read_flag(text), "write `yes` or `no`"
    elif (
        isinstance(want, Enum)
        and want.kind
        and (named := member_named(scope, want.kind, text, span))
    ):
        return named
    elif isinstance(want, Enum):
        likely = [each for each in (text, fold(text)) if each in want.values]
        known = [each for each in likely if context.sees(scope.layer, (want, each))]
        if not known:
            known = [each for each in want.values if context.sees(scope.layer, (want, each))]
            context.spend(len(want.values), span)
        value = text if text in known else next((v for v in known if fold(v) == fold(text)), None)
        cure = "" if value else context.suggestion(text, known)
    elif isinstance(want, Record) and (row := row_named(scope, want, text, span)):
        return row
    elif isinstance(want, Record):
        cure = context.suggestion(text, row_keys(scope, want, span)) or cure
    if value is not None:
        return code.Constant(value, type=want, span=span)
    if isinstance(type, OrNone) and text.lower() in NONE_WORDS:
        return code.Constant(None, type=NONE, span=span)
    if want == DICE:
        try:
            return code.Constant(dice.parse(text, limits), type=DICE, span=span)
        except Invalid as error:
            return context.error(error.text, span, error.cure)
    if isinstance(want, ListOf):
        inner = text[1:-1] if text.startswith("[") and text.endswith("]") else text
        pieces = filter(None, (piece.strip() for piece in inner.split(",")))
        return apply("list", want, span, *(_value(scope, each, want.item, span) for each in pieces))
    return context.error(f"`{text}` is not {described(want)}", span, cure)
