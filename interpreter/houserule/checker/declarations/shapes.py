"""Declares types: enums, records, entities and events, with their fields and defaults."""

import dataclasses
from collections.abc import Iterable
from functools import partial
from itertools import islice
from typing import Any

from houserule.checker.context import Context, mistake
from houserule.checker.expressions import check
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.graphs import components
from houserule.ir import build, code, walk
from houserule.ir.program import Event, Field, Table
from houserule.ir.types import (
    DICE,
    FLAG,
    MISTAKE,
    NONE,
    NUMBER,
    TEXT,
    Entity,
    Enum,
    EventView,
    ListOf,
    OrNone,
    Record,
    Shape,
    Type,
    described,
    has_name,
    innermost,
    or_none,
    present,
)
from houserule.linker.layers import Layer
from houserule.linker.linked import Entry, as_written
from houserule.names import listed, slug
from houserule.syntax import nodes

_BUILT_IN: dict[str, Type] = {"number": NUMBER, "flag": FLAG, "text": TEXT, "dice": DICE}
_FROM_OTHER_LANGUAGES = {
    "int": "number", "integer": "number", "bool": "flag", "boolean": "flag", "str": "text",
    "string": "text",
}  # fmt: skip
_FRAMING_KEYS = ("event", "rolls", "answers", "when", "expect", "refused", "offered", "id", "from")
_BUILT_IN_EVENTS = ("enter", "leave", "override")


def name_types(context: Context) -> None:
    """Make every type, still without fields, so that fields can name types in any order."""
    program = context.program
    for entry in context.linked.entries.values():
        node = entry.node
        name, span = node.name.text, node.name.span
        made: Enum | Shape | Event
        match node:
            case nodes.Enum():
                parts = {
                    text: part
                    for text, part in entry.parts.items()
                    if isinstance(part.node, nodes.Name)
                    and (f"member of {as_written(name)}", slug(text)) not in context.linked.removed
                }
                values = {text: part.node.span for text, part in parts.items()}
                made = program.enums[name] = Enum(name, span, values, doc=node.doc)
                context.homes |= {(made, text): part.homes for text, part in parts.items()}
            case nodes.Record() | nodes.Kind():
                made = program.records[name] = Record(name, span, doc=node.doc)
            case nodes.Entity():
                made = program.entities[name] = Entity(name, span, doc=node.doc)
            case nodes.Event() | nodes.Threshold():
                view = EventView(name, span, doc=node.doc)
                made = program.events[name] = Event(name, span, view, "threshold", doc=node.doc)
                if isinstance(node, nodes.Event):
                    made.kind = "internal" if node.internal else "input"
            case _:
                continue
        context.house(made, entry)
        if name in (_BUILT_IN_EVENTS if isinstance(made, Event) else _BUILT_IN):
            context.error(f"`{name}` is built in", span, "choose another name")


def resolve(context: Context, layer: Layer, node: nodes.Type) -> Type:
    if isinstance(node, nodes.ListOf):
        return ListOf(resolve(context, layer, node.item))
    if isinstance(node, nodes.OrNone):
        inner = resolve(context, layer, node.type)
        if isinstance(inner, Enum) and "none" in inner.values:
            message = f"`{inner.name}` has a value called `none` already"
            context.error(message, node.span, "take `or none` out, or rename that value")
        return or_none(inner)
    program = context.program
    if node.text in _BUILT_IN:
        return _BUILT_IN[node.text]
    books: list[dict[str, Any]] = [program.enums, program.records, program.entities]
    declared: Type | Table | None = context.find(layer, node, *books, program.tables)
    if declared:
        return declared.row if isinstance(declared, Table) else declared
    if event := context.find(layer, node, program.events):
        return event.view
    message = f"there is no type `{node.text}`"
    if ours := _FROM_OTHER_LANGUAGES.get(node.text.lower()):
        context.error(message, node.span, f"write `{ours}`", fix=ours)
    else:
        books += [program.tables, program.events]
        known = [*_BUILT_IN, *(name for book in books for name in context.visible(layer, book))]
        context.unknown(message, node, known)
    return MISTAKE


def stored(context: Context, layer: Layer, node: nodes.Type) -> Type:
    """The type of something that lasts beyond one event."""
    type = resolve(context, layer, node)
    if isinstance(innermost(type), EventView):
        cure = "keep the fields that you need from it"
        context.error("an event can be passed on, but never stored", node.span, cure)
        return MISTAKE
    return type


def add_field(shape: Shape, name: str, type: Type, span: Span, doc: str = "") -> Field:
    variable = code.Variable(as_written(name), type, span)
    field = shape.fields[name] = Field(name, span, len(shape.fields), type, variable, doc=doc)
    if isinstance(type, OrNone):
        field.default = code.Constant(None, type=NONE, span=span)
    return field


def declare_fields(context: Context) -> None:
    program = context.program
    for entry in context.linked.entries.values():
        name = entry.node.name.text
        match entry.node:
            case nodes.Record():
                _declared_fields(context, program.records[name], entry)
            case nodes.Kind():
                add_field(program.records[name], "name", TEXT, entry.node.name.span)
                _declared_fields(context, program.records[name], entry)
            case nodes.Entity():
                add_field(program.entities[name], "name", TEXT, entry.node.name.span)
                _declared_fields(context, program.entities[name], entry)
            case nodes.Event():
                _declared_fields(context, program.events[name].view, entry)


def parameters(
    context: Context, layer: Layer, name: nodes.Name, given: Iterable[nodes.Field]
) -> Shape:
    shape = Shape(name.text, name.span)
    for node in given:
        if node.name.text in shape.fields:
            cure = "give one of them another name"
            context.error(f"`{node.name.text}` is named twice", node.name.span, cure)
        else:
            _field(context, shape, layer, node)
    return shape


def copy_fields(context: Context, source: EventView, copy: EventView) -> None:
    for name, field in source.fields.items():
        variable = dataclasses.replace(field.variable)
        made = dataclasses.replace(field, variable=variable, default=None, choices=None)
        copy.fields[name] = made
        if field in context.homes:
            context.homes[made] = context.homes[field]
        if field in context.private:
            context.private.add(made)
    context.spell_out(4 * len(source.fields), copy.span)


def order_defaults(context: Context) -> None:
    """A default that replaces a base's can read any field of its entity, so they need an order."""
    for entity in context.program.entities.values():
        reads = {each: _read_by_default(entity, each) for each in entity.fields.values()}
        for cycle in components(reads, reads.__getitem__):
            entity.filling_order += cycle
            if cycle[1:]:
                names = listed((f"`{each.name}`" for each in cycle), "and")
                message = f"the defaults of {names} are each worked out from another"
                context.error(message, cycle[-1].span, "give one of them a plain default")


def _read_by_default(entity: Entity, field: Field) -> list[Field]:
    read = walk.free_variables(field.default) if field.default else ()
    return [each for each in entity.fields.values() if each.variable in read] if read else []


def refuse_endless_records(context: Context) -> None:
    """A record inside itself could be nested without end, past any limit on lists."""

    def within(record: Record) -> list[Record]:
        types = (innermost(field.type) for field in record.fields.values())
        return [type for type in types if isinstance(type, Record)]

    program, depths = context.program, dict[Record, int]()
    records = [*program.records.values(), *(table.row for table in program.tables.values())]
    for cycle in components(records, within):
        depth = 1 + max((depths.get(inner, 0) for inner in within(cycle[0])), default=0)
        depths[cycle[0]] = depth
        if depth == context.limits.nested_blocks + 1:
            what = "too many records are inside each other"
            context.error(context.limits.passed("nested_blocks", what), cycle[0].span)
        members = set(cycle)
        looping = [
            field
            for record in cycle
            for field in record.fields.values()
            if innermost(field.type) in members
        ]
        if looping:
            cure = "keep its name as text and look it up, or make it an entity"
            context.error(f"`{cycle[0].name}` would contain itself", looping[0].span, cure)
        for field in looping:
            field.type = field.variable.type = MISTAKE


def is_plain(context: Context, layer: Layer, node: nodes.Expression, entry: nodes.Field) -> bool:
    """Whether a value for that entry of a kind is written out, so that it is known before play."""
    match node:
        case nodes.Name(text):
            is_holder = entry.holder is not None and text == entry.holder.text
            is_given = is_holder or text in map(as_written, context.program.kinds)
            return not (is_given or context.linked.find(layer, "value", text))
        case nodes.Unary(_, operand):
            return isinstance(operand, nodes.Constant)
        case nodes.List(items):
            return all(is_plain(context, layer, each, entry) for each in items)
        case nodes.Text(parts):
            return all(isinstance(each, str) for each in parts)
    return isinstance(node, nodes.Constant) or (isinstance(node, nodes.Dice) and not node.count)


def _declared_fields(context: Context, shape: Shape, entry: Entry[Any]) -> None:
    own = {id(node) for node in entry.node.fields}
    is_input = isinstance(entry.node, nodes.Event) and not entry.node.internal
    for name, part in entry.parts.items():
        node: nodes.Field = part.node
        span = node.name.span
        if name == "name" and "name" in shape.fields:
            what = "entity" if isinstance(shape, Entity) else "member"
            context.error(f"every {what} has a `name` already", span, "take this line out")
            continue
        # An entry that is worked out for its holder is stored only where it is a plain value.
        if node.holder and node.default and not is_plain(context, part.layer, node.default, node):
            continue
        framing = name in _FRAMING_KEYS or (name == "entity" and isinstance(shape, Entity))
        if framing and not isinstance(shape, Record):
            message = f"`{name}` cannot name a field: scenarios and streams use that key themselves"
            context.error(message, span, "choose another name")
        field = _field(context, shape, part.layer, node)
        context.house(field, part)
        field.internal = node.internal or isinstance(innermost(field.type), EventView)
        field.cumulative = node.cumulative
        if node.cumulative and not (isinstance(shape, Entity) and isinstance(field.type, ListOf)):
            cure = "take `cumulative` out"
            context.error("only an entity's list can add to its preset's", span, cure)
        if field.default is not None or field.type == MISTAKE:
            continue
        cure = f"add one: `{node.span.text} = …`"
        if id(node) not in own and not any(old.default is None for old in part.replaced):
            context.error(f"`{name}` is added to `{shape.name}`, so it needs a default", span, cure)
        elif field.internal and (is_input or isinstance(shape, Entity)):
            context.error(f"only rules can set `{name}`, so it needs a default", span, cure)
        else:
            continue
        field.default = mistake(span)


def _field(context: Context, shape: Shape, layer: Layer, node: nodes.Field) -> Field:
    read = stored if isinstance(shape, Record | Entity) else resolve
    type = read(context, layer, node.type)
    field = add_field(shape, node.name.text, type, node.name.span, node.doc)
    if node.default or type == MISTAKE:
        field.default = mistake(node.span)
    if node.default or node.choices:
        context.later(field, partial(_default, context, shape, layer, node, field))
    return field


def _default(context: Context, shape: Shape, layer: Layer, node: nodes.Field, field: Field) -> None:
    is_literal = isinstance(node.default, nodes.Constant) and node.choices is None
    above = [] if is_literal else list(islice(shape.fields.values(), field.index))
    event = context.program.events.get(shape.name)
    if node.replaces and event and event.view is shape and event.blows:
        above.append(shape.fields["blow"])
    is_open = node.replaces and isinstance(shape, Entity) and not is_literal
    if is_open:
        above = [each for each in shape.fields.values() if each is not field]
    context.spend(len(above) // 2, node.span)
    scope = Scope(context, layer).inner(
        each.variable for each in above if context.sees(layer, each)
    )
    if node.default and is_open and not isinstance(field.type, OrNone):
        value = check(scope, node.default, OrNone(field.type), f"`{field.name}`")
        field.may_be_needed = isinstance(value.type, OrNone) or value.type == NONE
        needed = build.constant(field.name, TEXT, node.span)
        field.default = (
            build.apply("expect", field.type, value, needed) if field.may_be_needed else value
        )
    elif node.default:
        field.default = check(scope, node.default, field.type, f"`{field.name}`")
    if node.choices is None:
        return
    item = present(field.type)
    if not isinstance(shape, EventView):
        context.error("only an event's field can have `in`", node.choices.span, "take it out")
    elif not (has_name(item) or isinstance(item, Enum) or item in (NUMBER, TEXT, MISTAKE)):
        message = f"{described(item)} has no name to be chosen by"
        context.error(message, node.choices.span, "take `in` out")
    else:
        field.choices = check(scope, node.choices, ListOf(item), "`in`")
