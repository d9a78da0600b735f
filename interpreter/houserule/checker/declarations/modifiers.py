"""Declares modifiers: what is added to an entity's field whenever it is read."""

from functools import partial

from houserule.checker.context import Context, mistake
from houserule.checker.declarations.shapes import add_field
from houserule.checker.expressions import check, field_named
from houserule.checker.scope import Scope
from houserule.ir import build, code
from houserule.ir.program import Field, Modified
from houserule.ir.types import MISTAKE, NUMBER, Entity, ListOf, Shape, described
from houserule.linker.linked import Entry
from houserule.syntax import nodes


def declare_modifiers(context: Context) -> None:
    found: dict[tuple[Entity, Field], list[Entry[nodes.Modifier]]] = {}
    for entry in context.linked.each(nodes.Modifier):
        node = entry.node
        entity = context.entity(entry.layer, node.entity)
        if entity and (field := field_named(Scope(context, entry.layer), entity, node.field)):
            if field.type == NUMBER or isinstance(field.type, ListOf):
                found.setdefault((entity, field), []).append(entry)
            elif field.type != MISTAKE:
                message = (
                    f"nothing can be added to `{field.name}`, which is {described(field.type)}"
                )
                context.error(message, node.field.span, "a modifier is for a number or a list")
    for (entity, field), entries in found.items():
        name, span = f"{entity.name}.{field.name}", entries[0].span
        owner = add_field(shape := Shape(name, span), entity.name, entity, span).variable
        field.modified = Modified(name, span, shape, mistake(span), stored=field)
        context.later(field.modified, partial(_total, context, field.modified, owner, entries))


def _total(
    context: Context, modified: Modified, owner: code.Variable, entries: list[Entry[nodes.Modifier]]
) -> None:
    type = modified.stored.type
    parts: list[code.Expression] = [build.field_of(build.read(owner), modified.stored)]
    for entry in entries:
        scope = Scope(context, entry.layer).inner([owner])
        parts.append(check(scope, entry.node.value, type, "a modifier"))
    modified.value = build.folded("+" if type == NUMBER else "join", type, parts)
