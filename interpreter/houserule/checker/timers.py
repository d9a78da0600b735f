"""Checks `until` and `at`. Each becomes a statement that adds a record to a timer."""

from collections.abc import Callable, Iterable

from houserule.checker.calls import by_name
from houserule.checker.coercion import apply, quoted
from houserule.checker.expressions import check_if_given, field_named
from houserule.checker.holding import announced, is_heard
from houserule.checker.operators import comparable
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.ir import build, code, effects, timers
from houserule.ir.program import Delay, Duration, Event, Field, Moment
from houserule.ir.types import (
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    Entity,
    EventView,
    Record,
    innermost,
    present,
)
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
    before, one, start = _set_timer(scope, action, held, node.until, (), node.secretly, span)
    if not (action.event and is_heard(scope)):
        return *before, change, start(one)

    def timed(item: code.Expression) -> code.Block:
        """Each item that takes hold has a timer of its own."""
        assert isinstance(one.type, Record)
        alone = one.type.fields["amount"], apply("list", amount.type, span, item)
        return (start(code.With(one, (alone,), type=one.type, span=span)),)

    return *before, *announced(scope, change, timed)


def skipped(scope: Scope, node: nodes.Skip) -> code.Block:
    runs: list[code.Statement] = []
    only = None
    if node.entity and node.field:
        entity = scope.context.entity(scope.layer, node.entity)
        only = field_named(scope, entity, node.field) if entity else None
    for each in node.moments:
        if event := scope.context.event(scope.layer, each.event):
            given = _given(scope, event, each)
            count = _count(scope, each) or build.constant(1, NUMBER, node.span)
            skipping = timers.skipping(scope.context.program, event, [*given], only)
            run = code.Do(skipping, (*given.values(), count), span=node.span)
            is_any = apply(">", FLAG, node.span, count, build.constant(0, NUMBER, node.span))
            runs.append(build.implied(is_any, run, span=node.span))
    return tuple(runs)


def delayed(scope: Scope, node: nodes.Do, run: code.Do) -> code.Block:
    """The values that are given are worked out now, and the defaults when the event runs."""
    pairs = zip(run.event.fields.values(), run.values, strict=True)
    given = _in_order({field: value for field, value in pairs if value})
    for field, value in given.items():
        if isinstance(innermost(field.type), EventView):
            message = "an event can be passed on, but not kept until later"
            scope.context.error(message, value.span, "pass the fields that you need from it")
    action = Delay(run.event, tuple(given), run.attempt)
    held = given.values()
    before, one, start = _set_timer(
        scope, action, held, node.at, node.unless, run.secret, node.span
    )
    return *before, start(one)


def _set_timer(
    scope: Scope,
    action: Duration | Delay,
    held: Iterable[code.Expression],
    until: tuple[nodes.Moment, ...],
    unless: tuple[nodes.Moment, ...],
    secret: bool,
    span: Span,
) -> tuple[code.Block, code.Read, Callable[[code.Expression], code.Statement]]:
    """Statements that work out the timer's record, that record, and how to start one like it."""
    values, moments = [build.constant(secret, FLAG, span), *held], []
    guards: code.Block = ()
    for index, node in enumerate((*until, *unless)):
        if event := scope.context.event(scope.layer, node.event):
            given = _given(scope, event, node)
            moments.append(Moment(event, tuple(given), bool(node.count), index >= len(until)))
            if count := _count(scope, node):
                values.append(count)
                guards += _from_one(scope, count, event)
            values += given.values()
    timer = timers.timer(scope.context.program, action, moments, span)
    one, running = build.local("timer", timer.record, span), build.read(timer)
    made = code.Build(timer.record, tuple(values), type=timer.record, span=span)

    def start(record: code.Expression) -> code.Statement:
        longer = apply("join", timer.type, span, running, apply("list", timer.type, span, record))
        return code.Set(running, longer, secret, span=span)

    return (*guards, build.assign(one, made)), one, start


def _given(scope: Scope, event: Event, node: nodes.Moment) -> dict[Field, code.Expression]:
    given = _in_order(by_name(scope, event.view, node.arguments)[0])
    for field, value in given.items():
        comparable(scope, field.type, value.span)
    return given


def _count(scope: Scope, node: nodes.Moment) -> code.Expression | None:
    return check_if_given(scope, node.count, NUMBER, "`the …th`")


def _from_one(scope: Scope, count: code.Expression, event: Event) -> code.Block:
    """Refuses a count under 1, which names no moment."""
    span, words = count.span, f"a duration counts from the 1st `{event.name}`, and not from number "
    if isinstance(count, code.Constant):
        if count.type == NUMBER and count.value < 1:
            scope.context.error(f"{words}{count.value}", span, "write `next`, or a later one")
        return ()
    is_one = apply(">=", FLAG, span, count, build.constant(1, NUMBER, span))
    text = apply("text", TEXT, span, build.constant(words, TEXT, span), count)
    return (code.Require(is_one, text, span=span),)


def _in_order(given: dict[Field, code.Expression]) -> dict[Field, code.Expression]:
    """By name, so that a timer keeps its own name however the fields are moved about."""
    return dict(sorted(given.items(), key=lambda each: each[0].name))
