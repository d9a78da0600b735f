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
    entities = context.program.entities
    for entry in context.linked.each(nodes.Modifier):
        node = entry.node
        if (entity := context.find(entry.layer, node.entity, entities)) is None:
            known = context.visible(entry.layer, entities)
            context.unknown(f"there is no entity `{node.entity.text}`", node.entity, known)
        elif field := field_named(Scope(context, entry.layer), entity, node.field):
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
    total: code.Expression = build.field_of(build.read(owner), modified.stored)
    for entry in entries:
        more = check(
            Scope(context, entry.layer).inner([owner]), entry.node.value, type, "a modifier"
        )
        total = build.apply("+" if type == NUMBER else "join", type, total, more)
    modified.value = total
