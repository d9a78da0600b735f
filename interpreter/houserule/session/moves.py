"""What a filled-in form does to a game, as a game master would mean it."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import count
from string import ascii_uppercase
from typing import Any

from houserule.errors import Invalid, Refused
from houserule.game.ruleset import Ruleset
from houserule.ir import types, walk
from houserule.ir.program import Field
from houserule.names import fold
from houserule.session.controls import Control, Filled, as_data, as_filled, capital, controls_of
from houserule.session.forms import Form, declared_type
from houserule.session.rolls import Roll, read_dice
from houserule.session.scene import Scene
from houserule.session.session import Session


def send(session: Session, name: str, filled: Filled) -> None:
    form = Form(session.game, name)
    controls = form.fill(filled)
    if name != "override":
        session.send(form.event)
        return
    # A correction is of what differs, and a box that has been emptied empties its field.
    old = as_filled(controls, session.scene.entities.get(form.event.get("id", ""), {}))
    changed = [each for each in controls if filled.get(each.name) not in (None, old.get(each.name))]
    empty = {"text": "", "list": []}
    event = {each.name: form.event.get(each.name, empty.get(each.kind)) for each in changed}
    if event.keys() - {"id"}:
        session.send(_with_followers(session.scene, {"event": name, **event}))


def newcomer_form(session: Session) -> list[Control]:
    """A preset needs only the `main` controls."""
    plan, form = session.plan, Form(session.game, "enter")
    if not session.rules.program.entities:
        raise Invalid("these rules declare no entity", cure="declare one with `entity`")
    form.event |= {"entity": plan.entity.name} if plan.entity else {}
    name, preset, number = form.asking(["name", "from", "count"])
    needed = [e.name for e in form.asking(each.name for each in form.blanks[3:]) if e.needed]
    # This form does not ask for what they could be worked out from.
    needed += (
        [e.name for e in plan.entity.fields.values() if e.may_be_needed] if plan.entity else []
    )
    own = [each for each in (plan.player, *needed, *plan.newcomer) if each and each != "name"]
    return [
        replace(name, main=True),
        *([replace(preset, label="Ready-made")] if preset.choices else []),
        replace(number, label="How many", usual="1", main=True),
        *(
            replace(
                each,
                main=False,
                needed=each.name in needed,
                usual="yes" if each.name == plan.player else each.usual,
            )
            for each in form.asking(dict.fromkeys(own))
        ),
    ]


def add(session: Session, filled: Filled) -> None:
    """Bring in someone from `newcomer_form`."""
    plan, form = session.plan, Form(session.game, "enter")
    if preset := str(filled.get("from", "")).strip():
        filled = {key: filled[key] for key in ("name", "from", "count") if key in filled}
    elif plan.entity:
        filled = {"entity": plan.entity.name, plan.player or "": "yes"} | filled
    form.fill(filled)
    name, number = form.event.get("name", capital(preset)), form.event.pop("count", 1)
    if not name:
        raise Invalid("a newcomer needs a name").under("name")
    if not isinstance(number, int):
        raise Invalid("how many is a whole number").under("count")
    session.send(form.event | _named(session.scene, name, number))


def bring_party(session: Session, saved: Any) -> None:
    """Bring in the players of a saved game as they were left, but for their ties to others."""
    # A save has each field without its modifiers, which is how `enter` takes it.
    for each in session.rules.resume(saved, force=True).save()["state"]["entities"]:
        if each["fields"].get(session.plan.player) and not each.get("left"):
            fields = controls_of(session.rules.program.entities[each["entity"]], {})
            filled = as_filled(fields, each["fields"])
            left = as_data([e for e in fields if not _names_someone(e, filled[e.name])], filled)
            session.send({"event": "enter", "id": each["id"], "entity": each["entity"], **left})


def waiting_roll(session: Session) -> Roll:
    if session.prompt is None or session.prompt.kind != "roll":
        raise Invalid("no roll is waiting")
    return Roll.of(session, session.prompt)


def give_dice(session: Session, text: str, *, total: bool) -> None:
    roll = waiting_roll(session)
    given = read_dice(text) if total else {"faces": roll.faces(text)}
    try:
        session.answer(given)
    except Invalid as error:
        # The game's own cure tells a programmer how to write faces.
        raise Invalid(error.text) from None


def _names_someone(control: Control, held: Any) -> bool:
    if isinstance(held, dict):
        return any(_names_someone(each, held.get(each.name)) for each in control.fields)
    if control.item:
        return any(_names_someone(control.item, each) for each in held or ())
    return control.kind == "entity" and bool(held)


def _named(scene: Scene, name: str, number: int) -> dict[str, Any]:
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


def _with_followers(scene: Scene, event: Mapping[str, Any]) -> dict[str, Any]:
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
