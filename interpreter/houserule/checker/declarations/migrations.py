"""Checks what is special to a migration, and notes which names are its own."""

from collections.abc import Iterator
from itertools import groupby

from houserule.checker.context import Context
from houserule.checker.declarations.renames import check_renames
from houserule.ir import code, effects
from houserule.ir.program import Migration, Renames
from houserule.ir.types import Declared, Record, Shape
from houserule.linker.layers import Layer
from houserule.linker.linked import as_written
from houserule.linker.migrations import EVENT
from houserule.names import slug
from houserule.syntax import nodes


def check_migrations(context: Context) -> None:
    """Bases come first, and within a ruleset the migrations run as they are written."""
    layers = [each for each in context.linked.layers if each.migration]
    for layer in (e for _, own in groupby(layers, lambda e: e.joins) for e in reversed([*own])):
        assert layer.migration
        block = layer.migration
        _refuse_misplaced(context, block)
        event = context.lookup(layer, EVENT, context.program.events)
        assert event
        renames, own = check_renames(context, [layer]), _own(context, layer)
        if not any(own.values()):
            context.error(
                "this migration declares nothing that an older save holds, so it would never run",
                block.title.span,
                "declare the old field in it, under a line such as `amend entity fighter:`",
            )
        fills = {
            place
            for each in effects.statements_of(context.program.events.values())
            if isinstance(each, code.Set) and _is_within(each, block)
            if not isinstance(place := effects.written(each), code.Variable)
        }
        made = Migration(block.title.text, layer.about.name, event, renames, own, fills)
        context.program.migrations.append(made)


def _is_within(statement: code.Statement, block: nodes.Migration) -> bool:
    at, whole = statement.span, block.span
    return at.source is whole.source and whole.start <= at.start < whole.end


def _refuse_misplaced(context: Context, block: nodes.Migration) -> None:
    for node in block.declarations:
        if isinstance(node, nodes.Entity):
            cure = f"write `rename {node.name.text} to …` outside it"
            context.error("a migration cannot declare an entity", node.name.span, cure)
        for each in nodes.statements(node.body) if isinstance(node, nodes.Rule) else ():
            if isinstance(each, nodes.Roll | nodes.Ask):
                cure = "work the value out from what the save holds"
                context.error("a migration can neither roll nor ask", each.span, cure)


def _own(context: Context, layer: Layer) -> Renames:
    program, own = context.program, Renames()
    for key, thing in _declared(context):
        if context.homes.get(thing) != {layer}:
            continue
        own.setdefault(key, {})[slug(thing.name)] = None
        book = key.fields if isinstance(key, Shape) else program.tracks | program.settings
        rival = book.get(name := as_written(thing.name))
        if rival and rival is not thing and context.sees(layer, rival):
            path = f"{key.name}.{name}" if isinstance(key, Shape) else name
            cure = f"write `rename {path} to old_{name}` in the migration, and declare `old_{name}`"
            context.error(f"the rules have their own `{name}`", thing.span, cure)
    for enum in program.enums.values():
        if context.homes.get(enum) != {layer}:
            values = (each for each in enum.values if context.homes.get((enum, each)) == {layer})
            own[enum] = {slug(each): each for each in values}
    for kind in program.kinds.values():
        if isinstance(kind.type, Record):
            members = (each for each in kind.members.values() if context.homes[each] == {layer})
            own[kind.type, "rows"] = {slug(each.key): each.key for each in members}
    return own


def _declared(context: Context) -> Iterator[tuple[object, Declared]]:
    """The tracks, the settings, and the fields of all types that the rules themselves have."""
    program = context.program
    yield from (("track", each) for each in program.tracks.values())
    yield from (("setting", each) for each in program.settings.values())
    shapes: dict[object, Shape] = {each: each.view for each in program.events.values()}
    shapes |= {each: each for each in (*program.entities.values(), *program.records.values())}
    for declared, shape in shapes.items():
        if not all(home.migration for home in context.homes.get(declared, ())):
            yield from ((shape, each) for each in shape.fields.values())
