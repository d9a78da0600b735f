"""A value in its JSON form, which is also how it is given."""

from collections.abc import Callable, Iterable
from types import NoneType
from typing import Any

from houserule.ir import types
from houserule.ir.program import Plans, Timer, Track
from houserule.ir.types import EventView, ListOf, Record, Shape, Type, has_name, present
from houserule.runtime.reading import Reader
from houserule.runtime.spellings import spelt
from houserule.runtime.world import Entity, World, slot

_AS_THEY_ARE = frozenset((int, bool, str, NoneType))


class Writer:
    def __init__(self, reader: Reader, refer: Callable[[Entity], Any] | None = None) -> None:
        """`refer` gives an entity's JSON form, where that is not simply its id."""
        self._reader, self._refer = reader, refer

    def value(self, type: Type, value: Any, within_event: bool = False) -> Any:
        if value.__class__ in _AS_THEY_ARE:
            return value
        match type := present(type):
            case types.Entity():
                return self._refer(value) if self._refer else value.id
            case ListOf(item):
                return [self.value(item, each, within_event) for each in value]
            case EventView():
                # Events can hold events without end, so only the outermost is spelt out.
                return type.name if within_event else self.event_fields(type, value, True)
            case Record():
                name = value[type.fields["name"].index] if has_name(type) else None
                row = None if name is None else self._reader.row(type, name)
                if row == value:
                    return name
                if type.near and value[type.near.index] is not None:
                    return name
                if text := spelt(type, value, row, lambda f: self.value(f.type, value[f.index])):
                    return text
                if not (type.kind and row):
                    return self.fields(type, value)
                # A copy of a member is written as what sets it apart.
                own = (f for f in type.fields.values() if value[f.index] != row[f.index])
                return {"name": name} | {f.name: self.value(f.type, value[f.index]) for f in own}
        return str(value)

    def fields(self, shape: Shape, values: Iterable[Any]) -> dict[str, Any]:
        pairs = zip(shape.fields.values(), values, strict=True)
        return {field.name: self.value(field.type, value) for field, value in pairs}

    def event_fields(
        self, view: EventView, values: Iterable[Any], within_event: bool = False
    ) -> dict[str, Any]:
        fields = {}
        for field, value in zip(view.fields.values(), values):  # noqa: B905
            if field.internal:
                continue
            if type(value) in _AS_THEY_ARE:
                fields[field.name] = value
            elif isinstance(value, Entity) and not self._refer:
                fields[field.name] = value.id
            else:
                fields[field.name] = self.value(field.type, value, within_event)
        return fields

    def tracks(self, g: World, tracks: Iterable[Track]) -> dict[str, Any]:
        return {
            track.name: self.value(track.type, getattr(g.tracks, slot(index)))
            for index, track in enumerate(tracks)
            if not isinstance(track, Timer | Plans)
        }


def values_of(entity: Entity) -> tuple[Any, ...]:
    return tuple(getattr(entity, slot(index)) for index in range(len(entity.declared.fields)))


def entities_in(values: Iterable[Any]) -> set[Entity]:
    """All that can be reached from these values."""
    found: set[Entity] = set()
    waiting = list(values)
    while waiting:
        value = waiting.pop()
        if isinstance(value, tuple):
            waiting += value
        elif isinstance(value, Entity) and value not in found:
            found.add(value)
            waiting += values_of(value)
    return found
