"""Rewrites the names in a save, or in an event as it was sent: JSON to JSON, led by the types.

What does not have the form that its type wants is passed on as it is, for restoring to report.
"""

import re
from collections.abc import Collection, Mapping
from typing import Any

from houserule.ir.program import Program, Renames
from houserule.ir.timers import CALL
from houserule.ir.types import Declared, Entity, Enum, ListOf, Record, Shape, Type, present
from houserule.names import fold, slug
from houserule.runtime.reading import match_name

Data = Mapping[str, Any]


class Renamer:
    """With no `renames`, it makes the program's own. `used` gathers those that it has made."""

    def __init__(self, program: Program, renames: Renames | None = None) -> None:
        self._program, self._renames = program, program.renames if renames is None else renames
        self.used: dict[tuple[object, str], str | None] = {}
        # The names that the save's state has, for each entity and for the tracks.
        self._held: dict[object, Collection[str]] = {}
        # Each entity's type, by what the save calls it.
        self._types: dict[str, Entity] = {}

    def save(self, saved: Data) -> dict[str, Any]:
        state, waiting = saved["state"], saved["waiting"]
        self._held["track"] = state["tracks"]
        entities = list(map(self._entity, state["entities"]))
        return {
            **saved,
            **self.settings(saved),
            "state": {"entities": entities, "tracks": self._tracks(state["tracks"])},
            "history": list(map(self._changes, saved["history"])),
            "waiting": waiting and self._waiting(waiting),
        }

    def settings(self, saved: Data) -> dict[str, Any]:
        parts = {key: saved[key] for key in ("settings", "defaults") if key in saved}
        held = (
            {name for each in parts.values() for name in each}
            if parts.keys() - {"settings"}
            else None
        )
        declared = self._program.settings
        return {key: self._named("setting", declared, each, held) for key, each in parts.items()}

    def event(self, event: Data, entity: Entity | None = None) -> dict[str, Any]:
        """`entity` is the type of a preset's fields, where it does not say."""
        program, made = self._program, dict(event)
        if "event" in made:
            made["event"] = self.name("event", program.events, made["event"])
        if isinstance(answers := made.pop("answers", None), dict):
            prompts = {self.name("prompt", program.prompts, key): answers[key] for key in answers}
            made["answers"] = {name: self.choice(name, each) for name, each in prompts.items()}
        if declared := program.inputs.get(match_name(made.get("event"), program.inputs) or ""):
            return self._fields(declared.view, made)
        id = str(made.get("id"))
        if made.get("event") == "override":
            entity = self._types.get(id) or self._types.get(match_name(id, self._types) or "")
            return self._fields(entity, made) if entity else self._tracks(made)
        if "entity" in made:
            made["entity"] = self.name("entity", program.entities, made["entity"])
        kind = match_name(made.get("entity"), program.entities)
        entity = (
            program.entities[kind]
            if kind
            else entity or next(iter(program.entities.values()), None)
        )
        if entity and made.get("event") != "leave":
            self._types[id] = entity
            return self._fields(entity, made)
        return made

    def choice(self, prompt: Any, given: Any) -> Any:
        """An answer to a prompt, which goes by its new name; or a list of them."""
        declared = self._program.prompts.get(match_name(prompt, self._program.prompts) or "")
        if declared is None:
            return given
        if isinstance(given, list):
            return [self.choice(prompt, each) for each in given]
        if isinstance(given, dict) and "choice" in given:
            return given | {"choice": self.choice(prompt, given["choice"])}
        if declared.answer:
            return self._value(declared.answer.variable.type, given)
        return self.name(declared, [each.name for each in declared.options], given)

    def change(self, id: str | None, name: str, value: Any) -> tuple[str, Any]:
        """A track, or a field of one whom an earlier `event` has brought in, with its value."""
        entity = self._types.get(id or "")
        data = self._fields(entity, {name: value}) if entity else self._tracks({name: value})
        return next(iter(data.items()))

    def name(
        self,
        space: object,
        declared: Collection[str],
        old: Any,
        held: Collection[str] | None = None,
    ) -> Any:
        """A name that is still declared changes only if the names `held` beside it lack the new."""
        names = self._renames.get(space)
        if not (names and isinstance(old, str) and slug(old) in names):
            return old
        new = names[slug(old)]
        if new is not None and slug(new) != slug(old):
            is_unsure = held is None and match_name(old, declared) is not None
            if is_unsure or new in (held or ()):
                return old
        self.used[space, old] = new
        return new

    def _entity(self, data: Data) -> Data:
        name = self.name("entity", self._program.entities, data["entity"])
        if (declared := self._program.entities.get(name)) is None:
            return data
        self._types[data.get("ref", data["id"])], self._held[declared] = declared, data["fields"]
        return {**data, "entity": name, "fields": self._fields(declared, data["fields"], True)}

    def _changes(self, data: Data) -> Data:
        made = dict(data)
        if "tracks" in data:
            made["tracks"] = self._tracks(data["tracks"])
        if "entities" in data:
            made["entities"] = {
                ref: self._fields(self._types[ref], each, True) if ref in self._types else each
                for ref, each in data["entities"].items()
            }
        return made

    def _waiting(self, waiting: Data) -> Data:
        prompts, asked = self._program.prompts, waiting["prompt"]

        def reply(data: Data) -> Data:
            name = self.name("prompt", prompts, data["prompt"])
            return {**data, "prompt": name, "choice": self.choice(name, data["choice"])}

        if asked["kind"] != "roll":
            name = self.name("prompt", prompts, asked["name"])
            asked = asked | {"name": name, "options": self.choice(name, asked["options"])}
        return {
            "event": self.event(waiting["event"]),
            "replies": list(map(reply, waiting["replies"])),
            "prompt": asked,
            "changes": self._changes(waiting["changes"]),
        }

    def _tracks(self, data: Data) -> dict[str, Any]:
        plain = {name: each for name, each in data.items() if " until " not in name}
        made = self._named("track", self._program.tracks, plain, self._held.get("track"))
        for old in (name for name in data if name not in plain):
            new, running = self._timer(old, data[old])
            made |= {old: data[old]} if new != old and new in data else {new: running}
        return made

    def _timer(self, name: str, running: Any) -> tuple[str, Any]:
        """A timer's name and its records are both made of the names of fields and events."""
        program = self._program
        # The new key of each part of a record, and what that holds.
        parts: dict[str, tuple[str, Any]] = {}
        what, until, rest = name.partition(" until ")
        marks = iter(["given"] * ("(" in what) + [str(n + 1) for n in range(name.count("("))])

        def call(found: re.Match[str]) -> str:
            verb, _, kind = found[1].partition("_")
            event, mark, names = self.name("event", program.events, found[1]), next(marks), []
            if verb in ("enter", "leave") and kind and event not in program.events:
                event = f"{verb}_{self.name('entity', program.entities, kind)}"
            view = program.events[event].view if event in program.events else None
            for old in found[2].split():
                names.append(new := (view and self.name(view, view.fields, old)) or old)
                parts[f"{mark} {old}"] = f"{mark} {new}", view and view.fields.get(new)
            return f"{event}({' '.join(sorted(names))})"

        if "(" not in what:
            owner, dot, place = what.rpartition(".")
            owner = self.name("entity", program.entities, owner)
            space = program.entities.get(owner) or (dot or "track")
            book: Mapping[str, Any] = space.fields if isinstance(space, Entity) else program.tracks
            place = self.name(space, book, place, self._held.get(space)) or place
            what, parts["amount"] = owner + dot + place, ("amount", book.get(place))
        name = re.sub(CALL, call, what + until + rest)

        def record(data: Any) -> Any:
            if not isinstance(data, dict):
                return data
            items = ((*parts.get(key, (key, None)), value) for key, value in data.items())
            return {key: self._value(of.type, each) if of else each for key, of, each in items}

        return name, list(map(record, running)) if isinstance(running, list) else running

    def _fields(self, shape: Shape, data: Data, is_saved: bool = False) -> dict[str, Any]:
        is_whole = isinstance(shape, Record) and not shape.kind and bool(self._held)
        held = self._held.get(shape) if is_saved else data if is_whole else None
        return self._named(shape, shape.fields, data, held)

    def _named(
        self, space: object, declared: Data, data: Data, held: Collection[str] | None
    ) -> dict[str, Any]:
        made = {}
        for old, value in data.items():
            if (new := self.name(space, declared, old, held)) is None:
                continue
            # Two that would have one name stay apart, so that neither is lost in silence.
            new = old if new != old and (new in made or new in data) else new
            what = declared.get(new) or declared.get(fold(str(new)))
            made[new] = self._value(what.type, value) if what else value
        return made

    def _value(self, type: Type, data: Any) -> Any:
        match present(type):
            case ListOf(item) if isinstance(data, list):
                return [self._value(item, each) for each in data]
            case ListOf(item):
                return self._value(item, data)
            case Enum() as enum:
                return self.name(enum, enum.values, data)
            case Record() as record if isinstance(data, dict):
                made = self._fields(record, data)
                return made | {"name": self._row(record, made["name"])} if "name" in made else made
            case Record() as record:
                return self._row(record, data)
        return data

    def _row(self, record: Record, key: Any) -> Any:
        if (record, "rows") not in self._renames:
            return key
        return self.name((record, "rows"), [k for each in record.tables for k in each.keys], key)


def told(space: object, old: str, new: str | None) -> str:
    """One of a renamer's `used`, in words."""
    owner = space[0] if isinstance(space, tuple) else space
    what = f"`{old}` of `{owner.name}`" if isinstance(owner, Declared) else f"the {owner} `{old}`"
    return f"{what.replace('``', '`')} is now `{new}`"
