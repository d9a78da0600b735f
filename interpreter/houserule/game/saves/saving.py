"""A game as plain JSON data, in the format of `schemas/save.schema.json`.

Every later release must read what this writes. So everything goes by name, never by slot, and a
waiting event is kept as it was sent, with its replies, and not as a place in the code.
"""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from houserule.game import inputs
from houserule.game.position import Pending, Position
from houserule.ir.program import Plans, Program, Setting, Timer, Track
from houserule.ir.types import Enum, Record, Shape, Type, innermost, written
from houserule.runtime import sites
from houserule.runtime.outputs import Prompt
from houserule.runtime.world import Entity, Log, World, slot
from houserule.runtime.writing import Writer

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset

VERSION = 1

_LARGEST_IN_JAVASCRIPT = 2**53 - 1
_layouts: WeakKeyDictionary[Program, str] = WeakKeyDictionary()


def save(rules: "Ruleset", seed: int, position: Position) -> dict[str, Any]:
    g, pending = position.world, position.pending
    scribe = _Scribe(g, pending.log if pending else [])
    history = [scribe.undoing(log) for log in position.history]
    waiting = pending and scribe.waiting(pending)
    tracks = {
        name: held
        for index, (name, track) in enumerate(rules.program.tracks.items())
        if (held := scribe.held(g.tracks, slot(index), track.type))
        or not isinstance(track, Timer | Plans)
    }
    tries = [{"accepted": at, "refused": count} for at, count in position.tries.items()]
    addons = [each._asdict() for each in rules.compiled.addons]
    return {
        "version": VERSION,
        "rules": {
            "name": rules.name,
            "digest": rules.compiled.digest,
            "layout": layout_of(rules.program),
            "bundled": dict(rules.compiled.bundled),
            **({"addons": addons} if addons else {}),
        },
        "settings": inputs.plain(rules.chosen),
        "defaults": {
            name: each for name, each in rules.settings.items() if name not in rules.chosen
        },
        "seed": seed if abs(seed) <= _LARGEST_IN_JAVASCRIPT else str(seed),
        "dice": position.dice,
        "accepted": position.accepted,
        "state": {"entities": scribe.entities(), "tracks": tracks},
        "waiting": waiting,
        "history": history,
        **({"tries": tries} if tries else {}),
    }


def layout_of(program: Program) -> str:
    """A hash of all that decides whether a saved value fits."""
    if program not in _layouts:
        text = "\n".join(sorted(_declarations(program)))
        _layouts[program] = hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]
    return _layouts[program]


def outline(prompt: Prompt) -> dict[str, Any]:
    """A prompt without its words, which a release may change."""
    return {
        "kind": prompt.kind,
        "name": prompt.name,
        "to": prompt.to,
        "options": [option.name for option in prompt.options],
        "low": prompt.low,
        "high": prompt.high,
        "dice": prompt.dice,
    }


def changes_so_far(g: World, pending: Pending) -> dict[str, Any]:
    """What a waiting event has changed, with entities by id, as its outputs gave them."""
    changed = (
        (site, owner, getattr(owner, site.slot))
        for site, owner, old in _old_values(pending.log).values()
        if getattr(owner, site.slot) != old
    )
    return _by_name(Writer(g.reader), changed, lambda entity: entity.id)


# The first change to each field or track in a log: its site, its owner and the old value.
_OldValues = dict[tuple[Any, str], tuple[sites.Changed, Any, Any]]


def _old_values(log: Log) -> _OldValues:
    found: _OldValues = {}
    for entry in log:
        if type(entry[0]) is sites.Changed:
            found.setdefault((entry[1], entry[0].slot), entry[:3])
    return found


def _by_name(
    writer: Writer,
    changes: Iterable[tuple[sites.Changed, Any, Any]],
    refer: Callable[[Entity], str],
) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for site, owner, value in changes:
        if isinstance(owner, Entity):
            values = data.setdefault("entities", {}).setdefault(refer(owner), {})
        else:
            values = data.setdefault("tracks", {})
        values[site.what.name] = writer.value(site.what.type, value)
    return data


class _Scribe:
    """Writes values, and keeps count of the entities that they refer to."""

    def __init__(self, g: World, waiting: Log) -> None:
        self._before_waiting = _old_values(waiting)
        moved = {entry[1] for entry in waiting if type(entry[0]) is sites.Moved and entry[1]}
        self._present = moved.symmetric_difference(g.entities.values())
        self._world, self._writer = g, Writer(g.reader, self._refer)
        self._refs = {entity: entity.id for entity in self._present}
        self._taken = set(self._refs.values())
        self._unwritten = sorted(self._present, key=lambda entity: entity.serial)

    def held(self, owner: Any, slot: str, type: Type) -> Any:
        """A field or a track, as it was before the waiting event."""
        change = self._before_waiting.get((owner, slot))
        return self._writer.value(type, change[2] if change else getattr(owner, slot))

    def undoing(self, log: Log) -> dict[str, Any]:
        data = _by_name(self._writer, _old_values(log).values(), self._refer)
        for key, site in ("entered", sites.ENTER), ("left", sites.LEAVE):
            if refs := [self._refer(entry[1]) for entry in log if entry[0] is site]:
                data[key] = refs if refs[1:] else refs[0]
        return data

    def waiting(self, pending: Pending) -> dict[str, Any]:
        return {
            "event": inputs.plain(pending.event),
            "replies": [
                {"prompt": reply.prompt, "choice": inputs.plain(reply.choice), "note": reply.note}
                for reply in pending.replies
            ],
            "prompt": outline(pending.question.prompt),
            "changes": changes_so_far(self._world, pending),
        }

    def entities(self) -> list[dict[str, Any]]:
        """Those present, and all that anything written so far leads to."""
        found = []
        while self._unwritten:
            entity = self._unwritten.pop()
            found.append((entity.serial, self._refs[entity], self._entity(entity)))
        # Two with the same serial were never in the game together, so either order will do.
        return [data for _, _, data in sorted(found)]

    def _entity(self, entity: Entity) -> dict[str, Any]:
        data: dict[str, Any] = {"id": entity.id}
        if self._refs[entity] != entity.id:
            data["ref"] = self._refs[entity]
        if entity not in self._present:
            data["left"] = True
        if entity.crowd:
            data["crowd"] = entity.crowd
        fields = {
            name: self.held(entity, slot(field.index), field.type)
            for name, field in entity.declared.fields.items()
        }
        return data | {"entity": entity.declared.name, "fields": fields}

    def _refer(self, entity: Entity) -> str:
        if entity not in self._refs:
            ref, number = entity.id, len(self._refs)
            while ref in self._taken:
                ref, number = f"{entity.id}#{number}", number + 1
            self._refs[entity] = ref
            self._taken.add(ref)
            self._unwritten.append(entity)
        return self._refs[entity]


def _declarations(program: Program) -> Iterator[str]:
    tracks = (each for each in program.tracks.values() if not isinstance(each, Timer | Plans))
    held: list[Setting | Track] = [*program.settings.values(), *tracks]
    yield from (f"{type(each).__name__} {each.name}: {written(each.type)}" for each in held)
    waiting: list[Type] = [*program.entities.values(), *(innermost(each.type) for each in held)]
    seen = set()
    while waiting:
        if (declared := waiting.pop()) in seen:
            continue
        seen.add(declared)
        if isinstance(declared, Enum):
            yield from (f"{declared.name} = {value}" for value in declared.values)
        if isinstance(declared, Record):
            yield from (f"{declared.name}[{key}]" for each in declared.tables for key in each.keys)
        if isinstance(declared, Shape):
            for field in declared.fields.values():
                yield f"{declared.name}.{field.name}: {written(field.type)}"
                waiting.append(innermost(field.type))
