"""Checks `set`, `add`, `subtract` and `remove`, and turns each into one plain `set`."""

import dataclasses

from houserule.checker.coercion import apply, certain, common, fits, fitted, is_mistake, quoted
from houserule.checker.expressions import check, infer
from houserule.checker.operators import arithmetic, comparable
from houserule.checker.scope import Scope
from houserule.ir import build, code, effects, members, walk
from houserule.ir.program import Computed, Field, Modified, Setting, Track
from houserule.ir.types import (
    DICE,
    MISTAKE,
    NONE,
    NOTHING,
    NUMBER,
    TEXT,
    Entity,
    EventView,
    ListOf,
    OrNone,
    Type,
    described,
    innermost,
    present,
)
from houserule.syntax import nodes

# The locals that began as `none` or `[]`, by where they are named, and the type that they need.
Widened = dict[tuple[int, int], Type]


def change(scope: Scope, node: nodes.Change, widened: Widened) -> code.Set | code.Block | None:
    total = infer(scope, node.place)
    match total:
        case code.Call(Computed() as entry, (_, _)) if not node.until:
            return _through_entry(scope, node, total, entry)
    current = _stored(total)
    place = _place(scope, current)
    if place is None:
        infer(scope, node.value, MISTAKE)
        return None
    if _widens(scope, node, place, widened):
        return None
    if node.verb == "set":
        type = _declared(current)
        value = check(scope, node.value, type, f"`{quoted(node.place.span)}`")
        if current is not total and isinstance(total, code.Call):
            value = members.unmodified(value, total, current)
    else:
        value = _changed(scope, node, certain(scope, current))
    # Setting an item is setting the whole list to a copy with that item changed.
    while isinstance(current, code.Apply):
        whole, position = current.operands
        value = apply("with_item", whole.type, node.span, whole, position, value)
        current = whole
    statement = code.Set(place, value, node.secretly, span=node.span)
    written = effects.written(statement)
    scope.forget(lambda cause: cause is written)
    # If the place is reached through what was just written, it may now be another place.
    moved = any(written in scope.context.reads(owner) for owner in walk.operands(place))
    is_present = value.type != NONE and not isinstance(value.type, OrNone)
    if isinstance(place.type, OrNone) and is_present and not moved:
        scope.learn([place])
        if isinstance(place, code.FieldOf) and not isinstance(place.owner, code.Read):
            scope.context.fragile.add(place)
    return statement


def _stored(value: code.Expression) -> code.Expression:
    """What a change goes to: a field without its modifiers."""
    match value:
        case code.Call(Modified(stored=field), (owner,)):
            return code.FieldOf(owner, field, type=field.type, span=value.span)
        case code.Apply("if", (code.Apply("is", (owner, _)), _, code.Call(Modified(stored=field)))):
            return code.FieldOf(owner, field, type=value.type, span=value.span)
        case code.Apply("item", (whole, position)):
            return dataclasses.replace(value, operands=(_stored(whole), position))
    return value


def _through_entry(
    scope: Scope, node: nodes.Change, read: code.Call, entry: Computed
) -> code.Block:
    """Changes the holder's field that the member gives for this entry, if it gives one."""
    span = node.span
    kept = members.holder_fields(entry)
    if node.verb == "set":
        given, step = check(scope, node.value, present(entry.type), f"`{entry.name}`"), None
    elif isinstance(step := _changed(scope, node, certain(scope, read)), code.Apply):
        given = step.operands[1]
    else:
        return ()
    new, (member, holder) = build.local("new", given.type, span), read.arguments

    def changed(field: Field) -> code.Set:
        place = build.field_of(holder, field)
        sure = dataclasses.replace(place, type=present(field.type))
        value = (
            apply(step.operation, step.type, span, sure, new)
            if isinstance(step, code.Apply)
            else new
        )
        return code.Set(place, value, node.secretly, span=span)

    branches = tuple(
        code.Branch(members.is_member(member, key), (changed(field),), span=span)
        for key, field in kept.items()
        if fits(present(entry.type), field.type)
    )
    scope.forget(lambda cause: cause in kept.values())
    return build.assign(new, given), *(code.If((each,), True, span=span) for each in branches)


def _declared(place: code.Expression) -> Type:
    """The type that a place can hold, whatever is known of its value now."""
    match place:
        case code.Read(code.Variable() | Track() as what):
            return what.type
        case code.FieldOf(field=field):
            return field.type
        case code.Apply("item", (code.Typed(type=ListOf(item)), _)):
            return item
    return place.type


def _place(scope: Scope, value: code.Expression) -> code.Read | code.FieldOf | None:
    """The variable, track or entity field that holds `value`, or holds the list that it is in."""
    while isinstance(value, code.Apply) and value.operation == "item":
        value = value.operands[0]
    text = quoted(value.span)
    problem, cure = f"`{text}` cannot be changed", "change a local, a track, or a field"
    match value:
        case _ if value.type == MISTAKE:
            return None
        case code.Read(code.Variable() as variable) if _is_threshold_field(scope, variable):
            problem = f"a threshold's `{variable.name}` is a copy, which cannot be changed"
            cure = f"make a local of it first: `let {variable.name} = {variable.name}`"
        case code.Read(code.Variable() | Track()):
            return dataclasses.replace(value, type=_declared(value))
        case code.FieldOf(owner) if isinstance(present(owner.type), Entity):
            return dataclasses.replace(value, owner=certain(scope, owner), type=_declared(value))
        case code.FieldOf(owner) if isinstance(present(owner.type), EventView):
            problem = "another event's fields can be read, but not changed"
            cure = "change it in a rule on that event"
        case code.FieldOf(owner, field):
            whole = quoted(owner.span)
            problem = f"{described(present(owner.type))} cannot be changed in place"
            cure = f"make a changed copy: `set {whole} to {whole} with ({field.name}: …)`"
        case code.Read(Setting()):
            problem = f"the setting `{text}` cannot change during play"
            cure = "declare it as a `track` if rules must change it"
    scope.context.error(problem, value.span, cure)
    return None


def _is_threshold_field(scope: Scope, variable: code.Variable) -> bool:
    if scope.event is None or scope.event.kind != "threshold":
        return False
    field = scope.event.fields.get(variable.name)
    return field is not None and field.variable is variable


def _widens(scope: Scope, node: nodes.Change, place: code.Expression, widened: Widened) -> bool:
    """A local that began as `none` or `[]` takes its type from what is later put in it."""
    is_open = innermost(place.type) in (NONE, NOTHING)
    if not (is_open and isinstance(place, code.Read) and isinstance(node.place, nodes.Name)):
        return False
    # Only a `let` can widen: a loop's or a roll's name has the type of its list.
    if (key := (place.what.span.start, place.what.span.end)) not in widened:
        return False
    mistakes = len(scope.context.diagnostics)
    type = infer(scope, node.value).type
    del scope.context.diagnostics[mistakes:]
    if node.verb == "add":
        type = ListOf(type)
    wider = common(place.type, type)
    if node.verb in ("subtract", "remove") or wider in (None, place.type) or is_mistake(type):
        return False
    assert wider is not None
    widened[key] = common(widened[key], wider) or widened[key]
    return True


def _changed(scope: Scope, node: nodes.Change, current: code.Expression) -> code.Expression:
    type, span, where = current.type, node.span, f"`{quoted(node.place.span)}`"
    if isinstance(type, ListOf) and node.verb == "remove":
        item = check(scope, node.value, type.item, f"an item of {where}")
        comparable(scope, type.item, span)
        if key := members.named(item):
            copy = apply("first", OrNone(type.item), span, members.matching(current, key))
            item = apply("otherwise", type.item, span, copy, item)
        return apply("without", type, span, current, item)
    if isinstance(type, ListOf) and node.verb == "add":
        is_list = isinstance(node.value, nodes.List) and not isinstance(type.item, ListOf)
        if isinstance(node.value, nodes.Text):
            more = check(scope, node.value, type.item, f"an item of {where}")
        else:
            more = infer(scope, node.value, type if is_list else type.item)
        if fits(more.type, type.item) or not fits(more.type, type):
            item = fitted(scope, more, type.item, f"an item of {where}")
            more = apply("list", type, more.span, item)
        return apply("join", type, span, current, fitted(scope, more, type, where))
    takes = {"add": (NUMBER, DICE, TEXT), "subtract": (NUMBER, DICE)}.get(node.verb, ())
    if type in takes:
        amount = check(scope, node.value, type, where)
        return arithmetic(scope, "+" if node.verb == "add" else "-", current, amount, span)
    infer(scope, node.value, MISTAKE)
    if is_mistake(type):
        return current
    cure = "use `set`"
    if isinstance(type, ListOf) or type == NUMBER:
        cure = "use `remove` for a list, and `subtract` for a number"
    message = f"`{node.verb}` does not work on {where}, which is {described(type)}"
    return scope.context.error(message, node.place.span, cure)
