"""Each who enters in a scenario: what holds where it says nothing, and what it says amiss."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from houserule.errors import Error, Invalid
from houserule.game import roster
from houserule.game.ruleset import Ruleset
from houserule.ir.types import Entity, ListOf, Record, Type, innermost, present
from houserule.names import fold
from houserule.runtime.world import World
from houserule.session.controls import Control, Filled, as_filled, controls_of


@dataclass(frozen=True)
class Mistake:
    """The path starts at the field that is at fault, if one is."""

    path: list[str | int]
    message: str


@dataclass(frozen=True)
class Unknown:
    """A name in that field which no block of its kind has. `near` is the nearest that one has."""

    field: str
    kind: str
    name: str
    near: str


@dataclass
class Entrant:
    """`kept` has the lists that the scenario can only add to, with what they hold without it."""

    id: str
    preset: str
    entity: str = ""
    usual: Filled = field(default_factory=dict)
    kept: Filled = field(default_factory=dict)
    mistakes: list[Mistake] = field(default_factory=list)
    unknown: list[Unknown] = field(default_factory=list)


def entering(data: dict[str, Any]) -> Iterator[tuple[str, dict[str, Any]]]:
    """The id and the fields of each who enters, with their keys folded."""
    later = (e for e in data.get("events") or () if fold(str(e.get("event"))) == "enter")
    for id, fields in *(data.get("cast") or {}).items(), *((e.get("id"), e) for e in later):
        yield str(id), {fold(key): value for key, value in (fields or {}).items()}


def entrant(rules: Ruleset, id: str, written: dict[str, Any]) -> Entrant:
    """A refused field is left out, so that all the others still have their figures."""
    given = written | {"id": id, "event": "enter"}
    bare = {key: given[key] for key in ("event", "id", "from", "entity") if key in given}
    found = Entrant(id, fold(str(given.get("from") or "")))
    try:
        declared, ready, _ = roster.with_preset(rules.program, rules.presets, bare)
        controls = _controls(declared)
        found.entity, found.usual = declared.name, as_filled(controls, ready)
        while True:
            try:
                values = entered(rules, given)
                break
            except Invalid as error:
                if not error.path or error.path[0] in bare or error.path[0] not in given:
                    raise
                found.mistakes.append(_mistake(error))
                del given[error.path[0]]
        # A preset's own words are briefer than the records that they stand for.
        found.usual = as_filled([e for e in controls if e.name not in given], values) | found.usual
        emptied: Filled = {name: [] for name, each in declared.fields.items() if each.cumulative}
        had = as_filled(controls, entered(rules, given | emptied))
        found.kept = {name: had[name] for name in emptied if had.get(name)}
        found.usual |= {name: [] for name in found.kept}
        found.unknown = list(dict.fromkeys(_unknown(rules, given)))
    except Error as error:
        # Any other may only come of leaving a refused field out.
        found.mistakes = found.mistakes or [_mistake(error)]
    return found


@lru_cache(maxsize=2)
def _controls(declared: Entity) -> list[Control]:
    return controls_of(declared, {})


def _unknown(rules: Ruleset, event: dict[str, Any]) -> Iterator[Unknown]:
    g = rules.machine.new_world()
    declared, fields, _ = roster.newcomers(rules, g, event)
    records = {fold(n) for n, e in declared.fields.items() if isinstance(innermost(e.type), Record)}
    given = {key: each for key, each in fields.items() if fold(key) in records}
    for name, value in g.reader.fields(g, declared, given).items():
        yield from _unknown_in(g, name, declared.fields[name].type, value)


def _unknown_in(g: World, field: str, type: Type, value: Any) -> Iterator[Unknown]:
    match None if value is None else present(type):
        case ListOf(item):
            for each in value:
                yield from _unknown_in(g, field, item, each)
        case Record() as record if record.kind and record.near:
            name, near = value[record.fields["name"].index], value[record.near.index]
            if near is not None and g.reader.row(record, name) is None:
                yield Unknown(field, record.name, name, near)
        case Record() as record:
            for part in record.fields.values():
                yield from _unknown_in(g, field, part.type, value[part.index])


def _mistake(error: Error) -> Mistake:
    path = list(error.path) if isinstance(error, Invalid) else []
    return Mistake(path, " — ".join(filter(None, (error.text, error.cure))))


def entered(rules: Ruleset, event: dict[str, Any]) -> dict[str, Any]:
    """One of a crowd, and alone: whom its fields refer to is for the odds to check."""
    game = rules.start(seed=0)
    declared = roster.newcomers(rules, rules.machine.new_world(), event)[0]
    others = [n for n, each in declared.fields.items() if isinstance(innermost(each.type), Entity)]
    left_out = others if "count" in declared.fields else [*others, "count"]
    game.send({key: each for key, each in event.items() if key not in left_out})
    while game.prompt:
        game.answer()
    return dict(next(iter(game.state["entities"].values()), {}))
