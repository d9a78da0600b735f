"""Gives each event its blows, thresholds and rules."""

from houserule.checker.context import Context
from houserule.checker.declarations.rules import check_rules
from houserule.checker.declarations.shapes import add_field, copy_fields
from houserule.checker.expressions import check, check_if_given
from houserule.checker.scope import Scope
from houserule.checker.statements import check_body
from houserule.checker.writes import Writes
from houserule.ir import code
from houserule.ir.program import Blow, Event, Threshold
from houserule.ir.types import FLAG, NUMBER, Entity, Enum, EventView, innermost, or_none
from houserule.ir.walk import parts
from houserule.linker.linker import Entry
from houserule.syntax import nodes


def declare_blows(context: Context) -> None:
    """Give each event that has blows its `blow` field."""
    by_event: dict[Event, list[Entry[nodes.Blow]]] = {}
    for entry in context.linked.each(nodes.Blow):
        event = context.event(entry.layer, entry.node.event)
        if event and event.kind == "built in":
            message = f"`{event.name}` is built in, so it cannot have blows"
            context.error(message, entry.node.event.span, f"write a `rule … on {event.name}`")
        elif event and event.kind == "threshold":
            cure = "put the blow on the event that it watches"
            context.error("a threshold cannot have blows", entry.node.event.span, cure)
        elif event:
            by_event.setdefault(event, []).append(entry)
    for event, entries in by_event.items():
        context.spell_out(len(entries) * len(event.fields) // 2, event.span)
        spans = {entry.node.name.text: entry.span for entry in entries}
        event.blows = {
            name: Blow(name, entry.span, (), doc=entry.node.doc)
            for name, entry in zip(spans, entries, strict=True)
        }
        if taken := event.fields.get("blow"):
            message = f"`{event.name}` has blows, which give it a field called `blow`"
            context.error(message, taken.span, "choose another name")
            continue
        enum = Enum(f"blow on `{event.name}`", entries[0].span, spans)
        defaults = [entry for entry in entries if entry.node.default]
        for extra in defaults[1:]:
            context.error(
                f"`{event.name}` has two default blows",
                extra.span,
                "take `default` off one of them, with `replace blow` if it is in a base",
                ((defaults[0].span, "the other is here"),),
            )
        field = add_field(event.view, "blow", enum if defaults else or_none(enum), enum.span)
        if defaults:
            field.default = code.Constant(defaults[0].node.name.text, type=enum, span=enum.span)
        context.homes[field] = set().union(*(entry.homes for entry in entries))


def declare_thresholds(context: Context) -> None:
    """Give each threshold its copy of the fields, after the threshold that it may be on."""
    for entry in context.linked.each(nodes.Threshold):

        def copy(entry: Entry[nodes.Threshold] = entry) -> None:
            name = entry.node.name.text
            watched = context.event(entry.layer, entry.node.event)
            if watched and context.need(watched, entry.node.event.span):
                copy_fields(context, watched.view, context.program.events[name].view)
                if not context.linked.excuses(watched.name):
                    return
            context.linked.broken.add(name)

        context.later(context.program.events[entry.node.name.text], copy)
    for event in list(context.program.events.values()):
        context.need(event, event.span)


def check_events(context: Context, writes: Writes) -> None:
    events = context.program.events
    for blow in context.linked.each(nodes.Blow):
        event = context.lookup(blow.layer, blow.node.event.text, events)
        if event and (made := event.blows.get(blow.node.name.text)):
            made.body = check_body(Scope(context, blow.layer, event), blow.node.body, writes)
    _check_thresholds(context)
    check_rules(context, writes)


def _check_thresholds(context: Context) -> None:
    events, entries = context.program.events, list(context.linked.each(nodes.Threshold))
    made: dict[str, tuple[Threshold, Event]] = {}
    for entry in entries:
        if watched := context.lookup(entry.layer, entry.node.event.text, events):
            threshold = _threshold(Scope(context, entry.layer, watched), entry.node)
            watched.thresholds.append(threshold)
            made[threshold.name] = threshold, watched
    for entry, unless in ((e, each) for e in entries for each in e.node.unless):
        if entry.node.name.text not in made or ("event", unless.text) in context.linked.removed:
            continue
        threshold, watched = made[entry.node.name.text]
        meant = context.lookup(entry.layer, unless.text, events)
        other, its_event = made.get(meant.name if meant else unless.text, (None, None))
        if other and other is not threshold and its_event is watched:
            threshold.unless.append(other)
            context.mentions.append((unless.span, other.event))
        else:
            known = [each.name for each in watched.thresholds if each is not threshold]
            message = f"`{watched.name}` has no other threshold called `{unless.text}`"
            context.unknown(message, unless, known, None if known else "take `unless` out")


def _threshold(scope: Scope, node: nodes.Threshold) -> Threshold:
    assert scope.event is not None
    value = check(scope, node.value, NUMBER, "a threshold")
    level = check(scope, node.level, NUMBER, "a threshold's level")
    when = check_if_given(scope, node.when, FLAG, "`when`")
    fixed: tuple[tuple[code.Variable, code.Expression], ...] = ()
    if isinstance(value, code.FieldOf) and isinstance(value.owner.type, Entity):
        subject = code.Variable("subject", value.owner.type, value.span)
        fixed = ((subject, value.owner),)
        owner = code.Read(subject, type=subject.type, span=value.owner.span)
        value = code.FieldOf(owner, value.field, type=NUMBER, span=value.span)
    else:
        # Each entity that the event names is fixed; its other fields stay live, to be watched.
        read = {part.what for part in parts(value) if isinstance(part, code.Read)}
        fields = [field for field in scope.event.fields.values() if field.variable in read]
        fixed = tuple(
            (
                code.Variable(field.variable.name, field.type, field.span),
                code.Read(field.variable, type=field.type, span=value.span),
            )
            for field in fields
            if isinstance(innermost(field.type), Entity | EventView)
        )
        if fixed:
            value = check(scope.inner(each for each, _ in fixed), node.value, NUMBER, "a threshold")
    name, span = node.name.text, node.name.span
    event = scope.context.program.events[name]
    return Threshold(name, span, event, fixed, value, node.direction, level, when, doc=node.doc)
