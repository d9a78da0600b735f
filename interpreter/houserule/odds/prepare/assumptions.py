"""What generic code takes for granted about the state that a fight starts in.

It is only which members are held, and that what is private to the rules is as they declare it.
Every other value is data, so that changing it compiles nothing.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from houserule.game.ruleset import Ruleset
from houserule.ir import code
from houserule.ir.program import Field, Kind, Plans, Track
from houserule.ir.types import ListOf, innermost, kind_of, present
from houserule.names import fold
from houserule.runtime.world import Entity, Tracks, slot

# For a field that holds members, their keys; for any other place, nothing.
Assumptions = Mapping[Field | Track, frozenset[str | None]]


def assumptions(rules: Ruleset, entities: Iterable[Entity], tracks: Tracks) -> Assumptions:
    program, cast = rules.program, list(entities)
    found: dict[Field | Track, frozenset[str | None]] = {}
    for at, track in enumerate(program.tracks.values()):
        if not isinstance(track, Plans) and _is_always(track.value, [getattr(tracks, slot(at))]):
            found[track] = frozenset()
    for declared in program.entities.values():
        those = [each for each in cast if each.declared is declared]
        for field in declared.fields.values():
            kind = _kind_in(field)
            values = (getattr(each, slot(field.index)) for each in those)
            if kind and (keys := _keys(rules, kind, _members(field, values))) is not None:
                found[field] = keys
            elif not kind and field.internal and _is_always(field.default, values):
                found[field] = frozenset()
    return found


def of_all(each: Iterable[Assumptions]) -> Assumptions:
    """What holds of every one of them."""
    first, *rest = each
    shared = (place for place in first if all(place in other for other in rest))
    return {place: first[place].union(*(other[place] for other in rest)) for place in shared}


def first_values(rules: Ruleset, place: Field | Track, keys: Iterable[str | None]) -> list[Any]:
    """Values that between them have all that the place is assumed to hold."""
    if isinstance(place, Field) and (kind := _kind_in(place)):
        held = [key and _member(rules, kind, key) for key in keys]
        return [tuple(held)] if isinstance(present(place.type), ListOf) else held
    declared = place.default if isinstance(place, Field) else place.value
    assert isinstance(declared, code.Constant)
    return [declared.value]


def _is_always(declared: code.Expression | None, values: Iterable[Any]) -> bool:
    return isinstance(declared, code.Constant) and all(each == declared.value for each in values)


def _kind_in(field: Field) -> Kind | None:
    type = present(field.type)
    is_nested = isinstance(type, ListOf) and isinstance(present(type.item), ListOf)
    return None if is_nested else kind_of(innermost(type))


def _members(field: Field, values: Iterable[Any]) -> Iterator[Any]:
    is_list = isinstance(present(field.type), ListOf)
    for value in values:
        yield from value if is_list and value is not None else [value]


def _keys(rules: Ruleset, kind: Kind, members: Iterable[Any]) -> frozenset[str | None] | None:
    """None if one of them is not just as the rules have it."""
    if kind.table is None:
        return frozenset(members)
    at, keys = kind.table.row.fields["name"].index, set[str | None]()
    for each in members:
        keys.add(key := each and each[at])
        if each is not None and each != _member(rules, kind, key):
            return None
    return frozenset(keys)


def _member(rules: Ruleset, kind: Kind, key: str) -> Any:
    return rules.machine.values[kind.table].by_key.get(fold(key)) if kind.table else key
