"""Gives each kind its members: their keys, their rows, and the entries that are worked out."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from houserule.checker.coercion import fits, fitted
from houserule.checker.context import Context, mistake
from houserule.checker.declarations.amendments import Written
from houserule.checker.declarations.shapes import add_field, is_plain, resolve, stored
from houserule.checker.expressions import check, infer
from houserule.checker.scope import Scope
from houserule.ir import build, code, members
from houserule.ir.program import Computed, Define, Field, Kind, Member, Table, Track
from houserule.ir.types import (
    FLAG,
    MISTAKE,
    Entity,
    Enum,
    ListOf,
    OrNone,
    Record,
    Shape,
    Type,
    described,
    present,
)
from houserule.linker.layers import Layer
from houserule.linker.linked import Entry, as_written
from houserule.linker.overrides import Change
from houserule.names import choices, fold, misspelt, slug, spoken
from houserule.syntax import nodes

# What people take for entries.
_HEADINGS = {
    "name": "its name is in the line that opens the block, in quotes if need be",
    "description": "describe it in `##` lines above the block",
}


def name_kinds(context: Context) -> None:
    """Make every kind and member, so that any expression can name one."""
    program, linked = context.program, context.linked
    for entry, layer, node in _kinds(context):
        name, at = entry.node.name.text, node.name.span
        type = program.enums.get(name) or program.records[name]
        holder = code.Variable(node.holder.name.text, resolve(context, layer, node.holder.type), at)
        if not isinstance(holder.type, Entity) and holder.type != MISTAKE:
            holder.type, cure = MISTAKE, "name an entity here"
            context.error("only an entity can hold a kind's members", node.holder.type.span, cure)
        kind = type.kind = program.kinds[name] = Kind(name, at, type, holder, doc=node.doc)
        context.kind_entries[kind] = entry
        if isinstance(type, Record):
            kind.table = next((each for each in type.tables if each.key == "name"), None)
            if kind.table is None:
                type.tables.append(table := Table(f"every {name}", at, type, "name"))
                kind.table, context.homes[table] = table, set()
    for block in linked.each(nodes.Member):
        assert block.owner
        kind, name = program.kinds[block.owner.node.name.text], block.node.name.text
        said = [*block.replaced, block.node, *(e.node for e in block.amendments if e.node)]
        title = next((each.title for each in said if each.title), "")
        key = (title or spoken(as_written(name))) + name.removeprefix(as_written(name))
        if kind.table:
            key = kind.table.keys.setdefault(fold(key), key)
        elif isinstance(kind.type, Enum):
            key = next((each.title for each in said if each.title in kind.type.values), name)
            if name != as_written(name):
                key, kind.type.values[name] = name, block.span
                context.homes[kind.type, name] = block.homes
        doc = next((each.doc for each in said[::-1] if each.doc), "")
        member = Member(name, block.span, key, doc=doc)
        kind.members[name], context.member_entries[member] = member, block
        context.house(member, block)
    for kind in program.kinds.values():
        if table_of := kind.table:
            table_of.keys = {
                k: v for k, v in table_of.keys.items() if not _is_gone(context, kind, v)
            }


def declare_entries(context: Context) -> None:
    for entry, layer, node in _kinds(context):
        kind = context.program.kinds[entry.node.name.text]
        kind.places = [*filter(None, (_place(context, kind, layer, each) for each in node.places))]
        for name, part in entry.parts.items():
            if isinstance(part.node, nodes.Field) and (part.node.holder or kind.table is None):
                _declare_computed(context, kind, name, part)
        for member in kind.members.values():
            _declare_member(context, kind, member)


def member_rows(context: Context, kind: Kind, plain: list[Written]) -> list[Written]:
    """The plain rows that still stand, and each member's entries as rows, in order of layer."""
    assert isinstance(kind.type, Record)
    blocks = {fold(each.key): context.member_entries[each] for each in kind.members.values()}

    def stands(row: Written) -> bool:
        block = blocks.get(fold(row.key.text))
        is_replaced = block and block.replaced and row.layer in block.layer.sees - {block.layer}
        return not (is_replaced or _is_gone(context, kind, row.key.text))

    rows, reuse = [*filter(stands, plain)], context.reuse
    in_grids = {fold(row.key.text) for row in rows}
    for member in kind.members.values():
        block, key = context.member_entries[member], nodes.Cell(member.key, span=member.span)
        if reuse and fold(member.key) not in in_grids and reuse.passes_over_row(kind, member):
            rows.append(Written(block.layer, member.span, key, {}, member.span, True, True))
            continue
        cells: dict[Layer, dict[Field, code.Expression | None]] = {block.layer: {}}
        for part in block.parts.values():
            field = context.lookup(part.layer, part.node.name.text, kind.type.fields)
            if field and _is_cell(context, kind, field.name, part):
                value = _fixed(context, kind, part, field)
                cells.setdefault(part.layer, {})[field] = value
        for layer, values in cells.items():
            at = next((e.span for e in block.amendments if e.layer is layer), member.span)
            rows.append(Written(layer, at, key, values, at, True))
    order = {layer: index for index, layer in enumerate(context.linked.layers)}
    return sorted(rows, key=lambda row: order[row.layer])


def _kinds(context: Context) -> Iterator[tuple[Entry[Any], Layer, nodes.Kind]]:
    """The type of each kind, and the line that makes it one."""
    for (namespace, _), entry in context.linked.entries.items():
        if namespace != "type":
            continue
        for change in Change(entry.layer, entry.span, entry.node), *entry.amendments:
            if isinstance(change.node, nodes.Kind):
                yield entry, change.layer, change.node


def _is_gone(context: Context, kind: Kind, key: str) -> bool:
    return (f"member of {as_written(kind.name)}", slug(key)) in context.linked.removed


def _place(context: Context, kind: Kind, layer: Layer, node: nodes.Expression) -> Field | None:
    scope = Scope(context, layer).inner([kind.holder])
    if (place := infer(scope, node)).type != OrNone(kind.type):
        place = fitted(scope, place, ListOf(kind.type), "`in`")
    match place:
        case code.FieldOf(code.Read(), field):
            return field
    if MISTAKE not in (place.type, kind.holder.type):
        cure = f"name a list of the holder's, as in `{kind.holder.name}.{kind.name}s`"
        context.error("this is not a field", node.span, cure)
    return None


def _declare_member(context: Context, kind: Kind, member: Member) -> None:
    block = context.member_entries[member]
    fields = kind.type.fields if isinstance(kind.type, Record) else {}
    books: list[dict[str, Any]] = [kind.computed, dict(fields)]
    books[1].pop("name", None)
    for part in block.parts.values():
        if not context.find(part.layer, part.node.name, *books):
            known = [name for book in books for name in context.visible(part.layer, book)]
            _unknown_entry(context, kind, part.node, list(dict.fromkeys(known)))
    said = [(block.layer, block.node), *((each.layer, each.node) for each in block.amendments)]
    if held := [(layer, node.held) for layer, node in said if node and node.held]:
        shape = Shape(member.name, member.span)
        holder = add_field(shape, kind.holder.name, kind.holder.type, member.span).variable
        define = member.held_when = Define(member.name, member.span, shape, mistake(member.span))

        def work() -> None:
            scope = Scope(context, held[-1][0]).inner([holder])
            define.value = check(scope, held[-1][1], FLAG, "`held when`")

        context.later(define, work)


def _unknown_entry(context: Context, kind: Kind, entry: nodes.Entry, known: list[str]) -> None:
    name = entry.name.text
    message, near = f"{described(kind.type)} has no `{name}`", misspelt(name, known)
    if name in _HEADINGS:
        context.error(message, entry.name.span, _HEADINGS[name])
    else:
        ways = filter(None, [choices(name, known), f"give its holder a `field {name}: TYPE = …`"])
        context.unknown(message, entry.name, [near] if near else [], "; or ".join(ways))
    if not near and name not in _HEADINGS:
        # It was probably meant for a field, whose uses are then no mistakes of their own.
        context.linked.broken.add(name)


def _entry_value(scope: Scope, node: nodes.Expression, type: Type, name: str) -> code.Expression:
    """`bonus-action` is a word that was badly written, and not a subtraction."""
    enum, word = present(type), fold(node.span.text)
    if isinstance(node, nodes.Binary) and isinstance(enum, Enum) and word in enum.values:
        return scope.context.error("a name is one word", node.span, f"write `{word}`", fix=word)
    return check(scope, node, type, f"`{name}`")


def _declare_computed(context: Context, kind: Kind, name: str, part: Entry[nodes.Field]) -> None:
    node, span = part.node, part.span
    shape = Shape(name, span)
    add_field(shape, kind.name, kind.type, span)
    if node.holder:
        add_field(shape, node.holder.text, kind.holder.type, node.holder.span)
    blank = code.Constant(None, type=stored(context, part.layer, node.type), span=span)
    entry = Computed(name, span, shape, blank, type=blank.type, fallback=blank, doc=node.doc)
    kind.computed[name] = entry
    context.house(entry, part)
    context.later(entry, partial(_compute, context, kind, entry, part))


def _compute(context: Context, kind: Kind, entry: Computed, part: Entry[nodes.Field]) -> None:
    type, where = entry.type, f"`{entry.name}`"
    variables = [each.variable for each in entry.parameters.fields.values()]

    def value(layer: Layer, node: nodes.Expression) -> code.Expression:
        work = partial(_entry_value, Scope(context, layer).inner(variables), node, type, entry.name)
        return context.reuse.value(layer, node, work) if context.reuse else work()

    if isinstance(kind.type, Record) and (cell := kind.type.fields.get(entry.name)):
        fallback: code.Expression = build.field_of(build.read(variables[0]), cell)
    elif part.node.default:
        fallback = value(part.layer, part.node.default)
    elif isinstance(type, OrNone) or type == MISTAKE:
        fallback = entry.fallback
    else:
        cure = f"add one: `{part.node.span.text} = …`"
        fallback = context.error(f"{where} needs a default", entry.span, cure)
    entry.fallback = fallback
    for member in kind.members.values():
        own = context.member_entries[member].parts.get(as_written(entry.name))
        is_meant = own and context.lookup(own.layer, own.node.name.text, kind.computed) is entry
        if own and is_meant and not _is_cell(context, kind, entry.name, own):
            entry.arms[member.key] = value(own.layer, own.node.value)
    entry.value = members.dispatch(entry, entry.arms)
    if part.node.starts_at:
        _start_fields(Scope(context, part.layer), kind, entry, part.node.starts_at)


def _start_fields(scope: Scope, kind: Kind, entry: Computed, name: nodes.Name) -> None:
    """Each field that a member gives for `entry` starts at another entry, for one who holds it."""
    context, span = scope.context, name.span
    other = context.find(scope.layer, name, kind.computed)
    if other is None or len(other.parameters.fields) < 2:
        known = (each.name for each in kind.computed.values() if len(each.parameters.fields) > 1)
        context.unknown(f"{described(kind.type)} has no `{name.text}(…)`", name, known)
        return
    for key, field in members.holder_fields(entry).items() if context.need(other, span) else ():
        if not fits(present(other.type), field.type):
            context.error(
                f"`{field.name}` cannot start at `{other.name}`", span, "their types differ"
            )
            continue
        holder = add_field(shape := Shape(field.name, span), "holder", kind.holder.type, span)
        who = build.read(holder.variable)
        stored, holds = build.field_of(who, field), members.is_listed(kind, key, who)
        given = code.Call(
            other, (members.value_of(kind, key, span), who), type=other.type, span=span
        )
        first = build.apply("otherwise", field.type, given, stored)
        field.initial = Define(
            field.name, span, shape, build.apply("if", field.type, holds, first, stored)
        )


def _is_cell(context: Context, kind: Kind, name: str, part: Entry[nodes.Entry]) -> bool:
    """Whether a member's value for that entry is stored in its row."""
    if isinstance(kind.type, Enum) or name not in kind.type.fields:
        return False
    declared = context.kind_entries[kind].parts.get(name)
    return not (declared and declared.node.holder) or is_plain(
        context, part.layer, part.node.value, declared.node
    )


def _fixed(context: Context, kind: Kind, part: Entry[nodes.Entry], field: Field) -> code.Expression:
    scope = Scope(context, part.layer).inner([kind.holder])
    value = _entry_value(scope, part.node.value, field.type, field.name)
    causes = () if isinstance(value, code.Constant) else context.reads(value)
    changing = (each.name for each in causes if isinstance(each, code.Variable | Track | Entity))
    if not (read := min(changing, default=None)):
        return value
    message = f"`{field.name}` is always the same for everyone, so it cannot read `{read}`"
    return context.error(message, value.span, "give a plain value, and let a rule change the rest")
