"""Short ways to build IR that no author wrote. Each part takes its place from its first operand."""

from collections.abc import Sequence
from typing import Any

from houserule.diagnostics import Span
from houserule.ir import code
from houserule.ir.operations import Operation
from houserule.ir.program import Field, Track
from houserule.ir.types import FLAG, NONE, NUMBER, Type


def constant(value: Any, type: Type, span: Span) -> code.Expression:
    return code.Constant(value, type=type, span=span)


def none(span: Span) -> code.Expression:
    return constant(None, NONE, span)


def read(what: code.Variable | Track) -> code.Read:
    return code.Read(what, type=what.type, span=what.span)


def local(name: str, type: Type, span: Span) -> code.Read:
    """A new variable, as the expression that reads it."""
    return read(code.Variable(name, type, span))


def apply(operation: Operation, type: Type, *operands: code.Expression) -> code.Expression:
    return code.Apply(operation, operands, type=type, span=operands[0].span)


def negated(test: code.Expression) -> code.Expression:
    return apply("not", FLAG, test)


def folded(operation: Operation, type: Type, parts: Sequence[code.Expression]) -> code.Expression:
    """All joined by one operation. Halved each time, so that many do not make a deep expression."""
    if not (half := len(parts) // 2):
        return parts[0]
    halves = (folded(operation, type, each) for each in (parts[:half], parts[half:]))
    return apply(operation, type, *halves)


def both(*tests: code.Expression) -> code.Expression:
    return folded("and", FLAG, tests)


def either(span: Span, *tests: code.Expression) -> code.Expression:
    return folded("or", FLAG, tests) if tests else constant(False, FLAG, span)


def is_any(items: code.Expression) -> code.Expression:
    return apply(">", FLAG, apply("count", NUMBER, items), constant(0, NUMBER, items.span))


def is_none(value: code.Expression) -> code.Expression:
    return apply("is", FLAG, value, none(value.span))


def field_of(owner: code.Expression, field: Field) -> code.FieldOf:
    return code.FieldOf(owner, field, type=field.type, span=owner.span)


def assign(place: code.Read | code.FieldOf, value: code.Expression) -> code.Statement:
    return code.Set(place, value, span=place.span)


def when(test: code.Expression, *body: code.Statement, span: Span) -> code.If:
    return code.If((code.Branch(test, body, span=span),), span=span)


def implied(test: code.Expression, *body: code.Statement, span: Span) -> code.If:
    """A test that the checker adds."""
    return code.If((code.Branch(test, body, span=span),), True, span=span)


def choice(test: code.Expression, then: code.Block, otherwise: code.Block, span: Span) -> code.If:
    branches = code.Branch(test, then, span=span), code.Branch(None, otherwise, span=span)
    return code.If(branches, span=span)
