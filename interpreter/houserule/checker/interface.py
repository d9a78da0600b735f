"""The interface of a program: all that decides whether a rule that is written against it is sound.

It has names and types, and no values. Whoever gives rules something new to depend on adds it here.
"""

from collections.abc import Iterator

from houserule.checker.context import Context
from houserule.ir.program import Define
from houserule.ir.types import Record, Shape, TableOf, Type, has_name, innermost, written
from houserule.linker.linked import as_written
from houserule.names import slug

# A declaration's keyword and name, followed by those of a part of it.
Path = tuple[str, ...]
Interface = dict[Path, object]

# Compiled code spells out the fields that a rule leaves unsaid, and that counts against a limit.
_MOST_NEW_FIELDS = 50


def interface_of(context: Context) -> Interface:
    """Once all is declared. It lacks the defines, whose types are those of their values."""
    return dict(_parts(context))


def signatures_of(context: Context) -> Interface:
    """Once the defines have been checked."""
    return {
        ("define", name): (*_signature(define), define in context.private)
        for name, define in context.program.defines.items()
    }


def new_words(old: Interface, new: Interface) -> set[str] | None:
    """The added names that an older text could come upon. None if anything else is different."""
    if not old.items() <= new.items():
        return None
    # Of new declarations, and their parts, the older layers see only what is built in or renamed.
    added = [
        path
        for path in new.keys() - old.keys()
        if path[:2] in old or (len(path) == 2 and (path[0] in ("event", "kind") or "@" in path[1]))
    ]
    if sum(path[-2] == "field" for path in added) > _MOST_NEW_FIELDS:
        return None
    words = {slug(as_written(path[-1])) for path in added}
    has_situations = any(path[0] == "situation" for path in new.keys() - old.keys())
    return words | {"plan_forbids"} if has_situations else words


def _parts(context: Context) -> Iterator[tuple[Path, object]]:
    program, private = context.program, context.private
    yield ("first", "entity"), next(iter(program.entities), None)
    for word, book in ("setting", program.settings), ("track", program.tracks):
        for name, held in book.items():
            yield (word, name), (_type(held.type), held in private)
    yield from ((("define", name), None) for name in program.defines)
    for name, situation in program.situations.items():
        yield ("situation", name), situation.subject and _type(situation.subject)
    for name, situation in program.situations.items():
        subject = situation.subject and _type(situation.subject)
        yield ("situation", name), (len(situation.parameters.fields), subject, situation in private)
    for name, enum in program.enums.items():
        yield ("enum", name), (enum.kind is None, enum in private)
        yield from ((("enum", name, "value", each), None) for each in enum.values)
    for word, shapes in ("record", program.records), ("entity", program.entities):
        for name, shape in shapes.items():
            yield from _shape(context, (word, name), shape, shape in private)
    for name, table in program.tables.items():
        row = "record" if program.records.get(table.row.name) is table.row else "row"
        yield ("table", name), (_type(table.type), row, table in private)
        if row == "row":
            yield from _shape(context, (row, table.row.name), table.row, None)
        # A bare word can be the key of a row in any of the record's tables.
        yield from (((row, table.row.name, name, key), None) for key in table.keys)
    for name, event in program.events.items():
        yield from _shape(context, ("event", name), event.view, (event.kind, event in private))
        yield from ((("event", name, "blow", each), None) for each in event.blows)
    for name, prompt in program.prompts.items():
        answer = context.answers[prompt]
        more = _type(answer), prompt in private
        yield from _shape(context, ("prompt", name), prompt.parameters, more)
        options = context.linked.entries["prompt", name].parts
        yield from ((("prompt", name, "option", each), None) for each in options)
    for name, kind in program.kinds.items():
        places = [each.name for each in kind.places]
        yield ("kind", name), (kind.holder.name, _type(kind.holder.type), *places)
        for word, member in kind.members.items():
            yield ("kind", name, "member", word), (member.key, member in private)
        for word, entry in kind.computed.items():
            more = _type(entry.type), entry in private
            yield ("kind", name, "entry", word), (len(entry.parameters.fields), *more)


def _shape(
    context: Context, path: Path, shape: Shape, more: object
) -> Iterator[tuple[Path, object]]:
    needed = [name for name, field in shape.fields.items() if field.default is None]
    if isinstance(shape, Record):
        is_keyed = any(each.key == "name" for each in shape.tables)
        more = more, shape.kind is None, has_name(shape), is_keyed
    # No rule makes an entity, so none cares which of its fields must be given.
    yield path, (more, *(() if path[0] == "entity" else needed))
    for name, field in shape.fields.items():
        yield (*path, "field", name), (_type(field.type), field in context.private)
        if field.modified:
            yield (*path, "modified", name), None
        if field.heard:
            yield (*path, "heard", name), field.heard.name


def _signature(define: Define) -> tuple[str, ...]:
    given = (field.type for field in define.parameters.fields.values())
    return tuple(map(_type, (*given, define.value.type)))


def _type(type: Type) -> str:
    # An event, a table's row and a record can all have one name.
    inner = innermost(type)
    sort = inner.key if isinstance(inner, TableOf) else inner.__class__.__name__
    return f"{written(type)} ({sort})"
