"""Changes to a list of members that rules listen to, as `KIND_starts` or `KIND_ends`."""

from collections.abc import Callable

from houserule.checker.context import Context
from houserule.checker.scope import Scope
from houserule.ir import build, code, walk
from houserule.ir.build import apply, assign, field_of, local, read
from houserule.ir.program import Event, Kind, Rule
from houserule.ir.types import FLAG, ListOf
from houserule.linker.linked import as_written
from houserule.linker.members import TOOK_HOLD
from houserule.syntax import nodes

# Gives what follows once an item has been added, from that item as the rules left it.
Then = Callable[[code.Expression], code.Block]


def declare_listeners(context: Context) -> None:
    """Where anything hears of a kind's members, its two events make the change themselves."""
    linked, events = context.linked, context.program.events
    declared = (each.node for each in linked.entries.values())
    heard = {each.event.text for each in declared if isinstance(each, nodes.Rule | nodes.Threshold)}
    for kind in context.program.kinds.values():
        names = [f"{as_written(kind.name)}_{verb}" for verb in ("starts", "ends")]
        own = [each for name in names for each in map(events.get, linked.spellings(name))]
        pair = [each for each in own if each and each.span == kind.span]
        if len(pair) < 2 or not kind.places or len(pair[1].fields) < 2:
            continue
        kind.starts, kind.ends = pair
        if heard.intersection(names) and isinstance(kind.places[0].type, ListOf):
            kind.places[0].heard = kind
            _imply(kind, *pair)


def _imply(kind: Kind, starts: Event, ends: Event) -> None:
    span, type = kind.span, ListOf(kind.type)

    def parts(event: Event) -> tuple[code.FieldOf, code.Read]:
        who, member, *_ = (read(each.variable) for each in event.fields.values())
        return field_of(who, kind.places[0]), member

    place, member = parts(starts)
    took_hold = assign(read(starts.fields[TOOK_HOLD].variable), build.constant(True, FLAG, span))
    body = assign(place, apply("join", type, place, apply("list", type, member))), took_hold
    starts.rules.append(Rule(starts.name, span, "on", None, body, implied=True))
    place, member = parts(ends)
    absent = build.negated(apply("contains", FLAG, place, member))
    ends.rules.append(
        Rule(ends.name, span, "before", None, (code.Cancel(span=span),), absent, implied=True)
    )
    less = assign(place, apply("without", type, place, member))
    ends.rules.append(Rule(ends.name, span, "on", None, (less,), implied=True))


def is_heard(scope: Scope) -> bool:
    """A migration puts back what was there already, so nothing starts or ends by it."""
    return not (scope.layer and scope.layer.migration)


def announced(scope: Scope, change: code.Set, then: Then = lambda _: ()) -> code.Block:
    """The change as events, if rules hear of that list."""
    place, value, span = change.place, change.value, change.span
    if not (isinstance(place, code.FieldOf) and (kind := place.field.heard) and is_heard(scope)):
        return (change,)
    assert kind.starts and kind.ends
    owner, item = local("holder", place.owner.type, span), code.Variable("member", kind.type, span)
    begun = code.Variable("begun", kind.starts.view, span)
    _, final, *_ = (field_of(read(begun), each) for each in kind.starts.fields.values())

    def run(event: Event, result: code.Variable | None) -> code.Statement:
        rest = [None] * (len(event.fields) - 2)
        return code.Do(event, (owner, read(item), *rest), result, change.secret, span=span)

    start: code.Block = (run(kind.starts, None),)
    if after := then(final):
        took_hold = field_of(read(begun), kind.starts.fields[TOOK_HOLD])
        start = run(kind.starts, begun), build.implied(took_hold, *after, span=span)
    end = run(kind.ends, None)
    if more := walk.added(place, value):
        return assign(owner, place.owner), code.For(item, more, None, start, span=span)
    if (
        isinstance(value, code.Apply)
        and value.operation == "without"
        and value.operands[0] == place
    ):
        one = apply("list", place.type, value.operands[1])
        return assign(owner, place.owner), code.For(
            item, one, _among(place, item), (end,), span=span
        )
    gained, lost = local("gained", place.type, span), local("lost", place.type, span)
    return (
        assign(owner, place.owner),
        assign(gained, value),
        assign(lost, place),
        code.For(item, gained, _among(lost, item), _taken(item, gained, lost), span=span),
        code.For(item, lost, None, (end,), span=span),
        code.For(item, gained, None, start, span=span),
    )


def _among(items: code.Expression, item: code.Variable) -> code.Expression:
    return apply("contains", FLAG, items, read(item))


def _taken(item: code.Variable, *lists: code.Read) -> code.Block:
    return tuple(assign(each, apply("without", each.type, each, read(item))) for each in lists)
