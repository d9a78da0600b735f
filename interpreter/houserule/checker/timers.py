"""Checks `until` and `at`. Each becomes a statement that adds a record to a timer."""

from collections.abc import Iterable

from houserule.checker.calls import by_name
from houserule.checker.coercion import apply, quoted
from houserule.checker.expressions import check
from houserule.checker.operators import comparable
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.ir import build, code, effects, timers
from houserule.ir.program import Delay, Duration, Field, Moment
from houserule.ir.types import DICE, FLAG, NUMBER, Entity, EventView, ListOf, innermost, present
from houserule.syntax import nodes


def lasting(scope: Scope, node: nodes.Change, change: code.Set) -> code.Block:
    """The change, and a timer that undoes it. Both use the values that held before the change."""
    context, place, span = scope.context, effects.written(change), node.span
    where = quoted(node.place.span)
    if isinstance(place, code.Variable) or isinstance(node.place, nodes.ItemOf):
        what = "a local or an event's field" if isinstance(place, code.Variable) else "an item"
        message = f"only a track or an entity's field can change for a while, and not {what}"
        context.error(message, node.place.span, "take `until` out, or change a field")
        return ()
    if node.verb in ("set", "remove"):
        message = f"`{node.verb}` cannot wear off: of two that overlap, neither could undo its part"
        cure = "`add` to a number or a list, as in `add stunned to who.conditions until …`"
        context.error(message, span, cure)
        return ()
    owner = change.place.owner if isinstance(change.place, code.FieldOf) else None
    kind = owner.type if owner and isinstance(owner.type, Entity) else None
    if not (action := Duration(place, kind)).is_possible:
        cure = "keep a list of dice, and add to that" if present(place.type) == DICE else ""
        message = f"what is added to `{where}` cannot be taken off again"
        context.error(message, node.place.span, cure or "change a number or a list")
        return ()
    if not isinstance(change.value, code.Apply):
        return ()
    amount = change.value.operands[1]
    if node.verb == "subtract":
        amount = apply("negate", NUMBER, span, amount)
    held = [owner, amount] if owner else [amount]
    *before, started = _set_timer(scope, action, held, node.until, (), node.secretly, span)
    return *before, change, started


def delayed(scope: Scope, node: nodes.Do, run: code.Do) -> code.Block:
    """The values that are given are worked out now, and the defaults when the event runs."""
    pairs = zip(run.event.fields.values(), run.values, strict=True)
    given = _in_order({field: value for field, value in pairs if value})
    for field, value in given.items():
        if isinstance(innermost(field.type), EventView):
            message = "an event can be passed on, but not kept until later"
            scope.context.error(message, value.span, "pass the fields that you need from it")
    action = Delay(run.event, tuple(given), run.attempt)
    return _set_timer(scope, action, given.values(), node.at, node.unless, run.secret, node.span)


def _set_timer(
    scope: Scope,
    action: Duration | Delay,
    held: Iterable[code.Expression],
    until: tuple[nodes.Moment, ...],
    unless: tuple[nodes.Moment, ...],
    secret: bool,
    span: Span,
) -> code.Block:
    """A statement that works out the timer's record, and then one that starts it."""
    values, moments = [build.constant(secret, FLAG, span), *held], []
    for index, node in enumerate((*until, *unless)):
        if event := scope.context.event(scope.layer, node.event):
            given = _in_order(by_name(scope, event.view, node.arguments)[0])
            for field, value in given.items():
                comparable(scope, field.type, value.span)
            moments.append(Moment(event, tuple(given), bool(node.count), index >= len(until)))
            values += [check(scope, node.count, NUMBER, "`the …th`")] if node.count else []
            values += given.values()
    timer = timers.timer(scope.context.program, action, moments, span)
    one, running = build.local("timer", timer.record, span), build.read(timer)
    made = code.Build(timer.record, tuple(values), type=timer.record, span=span)
    longer = apply("join", timer.type, span, running, apply("list", ListOf(one.type), span, one))
    return build.assign(one, made), code.Set(running, longer, secret, span=span)


def _in_order(given: dict[Field, code.Expression]) -> dict[Field, code.Expression]:
    """By name, so that a timer keeps its own name however the fields are moved about."""
    return dict(sorted(given.items(), key=lambda each: each[0].name))
