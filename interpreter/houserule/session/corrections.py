"""An `override` as a game master means it: with all that must change for a card to make sense."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from houserule.errors import Invalid, Refused
from houserule.game.game import trying
from houserule.game.ruleset import Ruleset
from houserule.ir import types, walk
from houserule.ir.program import Field
from houserule.names import fold
from houserule.runtime.reading import match_name
from houserule.session.forms import declared_type
from houserule.session.scene import Scene
from houserule.session.session import Session


def corrected(session: Session, event: Mapping[str, Any]) -> dict[str, Any]:
    """With what the manifest's `corrections` add to it. Raises `Invalid` if one refuses it."""
    changes, scene = dict(event), session.scene
    id = match_name(event.get("id"), scene.members) if not session.prompt else None
    for correction in session.plan.corrections if id else ():
        given = set(map(fold, changes))
        if not (field := next((each for each in correction.of if fold(each) in given), None)):
            continue
        with trying(session.game, changes):
            after = session.scene
            if not after.value(correction.when, id):
                continue
            if correction.refuse:
                raise Invalid(correction.refuse).under(field)
            unsaid = (each for each in correction.set.items() if fold(each[0]) not in given)
            changes |= {name: after.value(value, id) for name, value in unsaid}
    return changes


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
    needed = [name for name, each in declared.fields.items() if each.is_needed]
    given = {name: values[name] for name in (*needed, *_sources(declared, field))}
    game = rules.start(0)
    game.send({"event": "enter", "id": "_", "entity": declared.name, **given})
    return game.state["entities"]["_"][field.name]
