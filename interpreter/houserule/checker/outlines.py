"""An expression in outline: its type, and what it reads and calls, as plain data.

That is all that checking one expression can ask of another, so an outline can stand in for it.
"""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from houserule.checker.interface import Path
from houserule.diagnostics import Span
from houserule.ir import code, effects, walk
from houserule.ir.operations import OPERATIONS
from houserule.ir.program import Define, Field, Program
from houserule.ir.types import MISTAKE, Basic, Entity, ListOf, OrNone, Record, Type, present


class Outline(NamedTuple):
    # The innermost type, after each `ListOf` and `OrNone` around it.
    type: tuple[Any, ...]
    reads: list[Path]


class Directory:
    """The declarations of one program, by paths that mean the same in its variants."""

    def __init__(self, program: Program) -> None:
        self.things: dict[Path, Any] = dict(_paths(program))
        self._paths = {thing: path for path, thing in self.things.items()}
        self._owners = {f: each for each in program.entities.values() for f in each.fields.values()}

    def paths(self, things: Iterable[object]) -> list[Path] | None:
        """None if one of them has no path."""
        found = [self._paths.get(each) for each in dict.fromkeys(things)]
        return None if None in found else [*filter(None, found)]

    def outline(self, value: code.Expression) -> Outline | None:
        around: list[object] = []
        inner = value.type
        while isinstance(inner, ListOf | OrNone):
            around.append(type(inner))
            inner = inner.item if isinstance(inner, ListOf) else inner.type
        named = inner if isinstance(inner, Basic) else self._paths.get(inner)
        reads = self.paths(_read_directly(value))
        return Outline((*around, named), reads) if named and reads is not None else None

    def stand_in(self, outline: Outline, span: Span) -> code.Expression:
        *around, named = outline.type
        type: Type = named if isinstance(named, Basic) else self.things[named]
        for wrap in reversed(around):
            type = wrap(type)
        parts = tuple(self._reading(self.things[each], span) for each in outline.reads)
        return code.Apply("join", parts, type=type, span=span)

    def _reading(self, thing: Any, span: Span) -> code.Expression:
        if isinstance(thing, Define):
            return code.Call(thing, (), type=MISTAKE, span=span)
        if isinstance(thing, Entity):
            return code.Every(thing, type=MISTAKE, span=span)
        if isinstance(thing, Field):
            owner = code.Constant(None, type=self._owners[thing], span=span)
            return code.FieldOf(owner, thing, type=MISTAKE, span=span)
        return code.Read(thing, type=MISTAKE, span=span)


def _read_directly(value: code.Expression) -> Iterator[object]:
    """As `effects.Reads` does, but without going into defines. None is what cannot be told."""
    for part in walk.parts(value):
        match part:
            case code.Read(what) if not isinstance(what, code.Variable):
                yield what
            case code.Every(thing) | code.Call(thing):
                yield thing
            case code.FieldOf(owner, field) if isinstance(present(owner.type), Entity):
                yield field
            case code.Build(Record(), values) if None in values:
                yield None
            case code.Apply(name, shown) if OPERATIONS[name].reads in ("name", "shown"):
                yield from (cause for each in shown for cause in effects.names_within(each.type))


def _paths(program: Program) -> Iterator[tuple[Path, object]]:
    books: dict[str, dict[str, Any]] = {
        "setting": program.settings, "track": program.tracks, "table": program.tables,
        "define": program.defines, "situation": program.situations, "enum": program.enums,
        "event": program.events, "prompt": program.prompts,
    }  # fmt: skip
    for word, book in books.items():
        yield from (((word, name), each) for name, each in book.items())
    for name, table in program.tables.items():
        if program.records.get(table.row.name) is not table.row:
            yield ("row", name), table.row
    for word, shapes in ("record", program.records), ("entity", program.entities):
        for name, shape in shapes.items():
            yield (word, name), shape
            for field in shape.fields.values():
                yield (word, name, "field", field.name), field
                if field.modified:
                    yield (word, name, "modified", field.name), field.modified
    for name, kind in program.kinds.items():
        yield from ((("kind", name, "entry", word), each) for word, each in kind.computed.items())
