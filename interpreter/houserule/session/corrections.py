"""Brings someone in, or puts their fields right, as a game master would mean it."""

from collections.abc import Mapping
from contextlib import suppress
from itertools import count
from string import ascii_uppercase
from typing import Any

from houserule.errors import Invalid, Refused
from houserule.game.ruleset import Ruleset
from houserule.ir import types, walk
from houserule.ir.program import Field
from houserule.names import fold
from houserule.session.forms import declared_type
from houserule.session.scene import Scene


def newcomer(scene: Scene, name: str, number: int) -> dict[str, Any]:
    """The start of an `enter`, under a name that nobody has: `Goblin 2`, or a crowd `Goblin B`."""
    taken = {fold(text) for id, each in scene.entities.items() for text in (id, each["name"])}
    if number == 1:
        names = (name if place == 1 else f"{name} {place}" for place in count(1))
        free = next(each for each in names if fold(each) not in taken)
        return {"event": "enter", "id": free, "name": free}
    for free in name, *(f"{name} {letter}" for letter in ascii_uppercase[1:]):
        members = (f"{free}{gap}{n}" for n in range(1, min(number, 1000) + 1) for gap in ("", " "))
        if taken.isdisjoint(map(fold, members)):
            break
    return {"event": "enter", "id": free, "name": free, "count": number}


def with_followers(scene: Scene, event: Mapping[str, Any]) -> dict[str, Any]:
    """An `override`, and with it each field that still has the default that a changed one gave.

    So one who is made a hero changes side, and one at full hit points stays so at a new maximum.
    """
    rules, old = scene.game.rules, scene.entities.get(event.get("id", ""))
    changes = dict(event)
    if old is None:
        return changes
    declared = declared_type(rules.program, old)
    for name, field in declared.fields.items():
        sources = _sources(declared, field)
        if name not in changes and not field.internal and any(s in changes for s in sources):
            with suppress(Invalid, Refused):
                if _default(rules, declared, field, old) == old[name]:
                    now = _default(rules, declared, field, old | changes)
                    changes |= {name: now} if now != old[name] else {}
    return changes


def _sources(declared: types.Entity, field: Field) -> list[str]:
    read = walk.free_variables(field.default) if field.default else frozenset()
    return [name for name, each in declared.fields.items() if each.variable in read]


def _default(rules: Ruleset, declared: types.Entity, field: Field, values: dict[str, Any]) -> Any:
    """What the field would be for a newcomer with those values."""
    needed = [name for name, each in declared.fields.items() if each.default is None]
    given = {name: values[name] for name in (*needed, *_sources(declared, field))}
    game = rules.start(0)
    game.send({"event": "enter", "id": "_", "entity": declared.name, **given})
    return game.state["entities"]["_"][field.name]
