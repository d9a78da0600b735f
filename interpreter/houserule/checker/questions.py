"""Checks `times(…)` and `total(…)`, which only the odds can answer."""

from dataclasses import replace

from houserule.checker import expressions
from houserule.checker.coercion import quoted
from houserule.checker.context import mistake
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.ir import build, code
from houserule.ir.program import Counter, Event
from houserule.ir.types import FLAG, NUMBER, or_none, present
from houserule.names import listed
from houserule.syntax import nodes

TIMES = "times(event where condition)"
TOTAL = "total(event.field where condition)"


def times(
    scope: Scope, name: nodes.Name, where: nodes.Expression | None, span: Span
) -> code.Expression:
    event = _event(scope, "`times` counts", name, span)
    if event is None:
        return mistake(span)
    return _counter(_within(scope, event), event, build.constant(1, NUMBER, span), where, span)


def total(
    scope: Scope, value: nodes.Expression, where: nodes.Expression | None, span: Span
) -> code.Expression:
    context = scope.context
    if (parts := _parts(value)) is None:
        cure = f"write `{TOTAL}`; `sum` adds up a list"
        return context.error("`total` adds up a field of an event", span, cure)
    name, field, rest = parts
    event = _event(scope, "`total` adds up", name, span)
    if event is None:
        return mistake(span)
    if field.text not in event.fields:
        numbers = [f"`{n}`" for n, each in event.fields.items() if present(each.type) == NUMBER]
        cure = f"it can add up {listed(numbers)}" if numbers else f"count it: `times({event.name})`"
        message = f"`{event.name}` has no field `{field.text}`"
        return context.unknown(message, field, tuple(event.fields), cure)
    inner = _within(scope, event)
    amount = expressions.check(inner, rest, or_none(NUMBER), "`total`")
    if amount.type != NUMBER:
        amount = build.apply("otherwise", NUMBER, amount, build.constant(0, NUMBER, span))
    return _counter(inner, event, amount, where, span)


def _parts(value: nodes.Expression) -> tuple[nodes.Name, nodes.Name, nodes.Expression] | None:
    """Of `event.field.more`: the event, the field, and `field.more`."""
    match value:
        case nodes.FieldOf(nodes.Name() as event, field):
            return event, field, field
        case nodes.FieldOf(owner) if parts := _parts(owner):
            return parts[0], parts[1], replace(value, owner=parts[2])
    return None


def _event(scope: Scope, what: str, name: nodes.Name, span: Span) -> Event | None:
    if scope.is_question:
        return scope.context.event(scope.layer, name)
    message = f"{what} over a whole scenario, so only a question or the odds can use it"
    scope.context.error(message, span, f"count in a track, with a rule `after {name.text}`")
    return None


def _within(scope: Scope, event: Event) -> Scope:
    """The event's fields come before a scenario's cast, and the question's locals are unseen."""
    cast = {word: each for word, each in scope.locals.maps[-1].items() if word not in event.fields}
    inner = Scope(scope.context, scope.layer, event)
    inner.locals.update(cast)
    return inner


def _counter(
    scope: Scope, event: Event, amount: code.Expression, where: nodes.Expression | None, span: Span
) -> code.Expression:
    test = expressions.check_if_given(scope, where, FLAG, "`where`")
    zero = build.constant(0, NUMBER, span)
    counter = Counter(
        quoted(span), span, NUMBER, zero, True, event=event, where=test, amount=amount
    )
    return code.Read(counter, type=NUMBER, span=span)
