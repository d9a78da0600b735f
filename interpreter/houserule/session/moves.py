"""What a filled-in form does to a game, as a game master would mean it."""

from contextlib import suppress
from dataclasses import replace
from itertools import count
from string import ascii_uppercase
from typing import Any

from houserule.errors import Invalid, Refused
from houserule.game.resuming import DROPPED
from houserule.names import fold
from houserule.runtime.reading import quoted
from houserule.session.actions import actor_field
from houserule.session.controls import Control, Filled, as_data, as_filled, capital, controls_of
from houserule.session.corrections import with_followers
from houserule.session.forms import Form, event_names
from houserule.session.rolls import Roll
from houserule.session.scene import Scene
from houserule.session.seats import Seat
from houserule.session.session import Session


def send(seat: Seat, name: str, filled: Filled) -> None:
    session = seat.session
    if name not in event_names(session.rules.program):
        raise Invalid(f"there is no event {quoted(name)}")
    if not seat.is_master:
        seat.check_is_free()
        by = actor_field(seat.scene, name)
        # The form is not even filled in for another, whose choices are none of a player's business.
        if by is None or filled.get(by, seat.id) != seat.id:
            seat.send({"event": name} | ({by: filled[by]} if by else {}))
            return
        filled = filled | {by: seat.id}
    form = Form(session.game, name, players=not seat.is_master)
    controls = form.fill(filled)
    if name != "override":
        seat.send(form.event)
        return
    # A correction is of what differs, and a box that has been emptied empties its field.
    old = as_filled(controls, session.scene.entities.get(form.event.get("id", ""), {}))
    changed = [each for each in controls if filled.get(each.name) not in (None, old.get(each.name))]
    empty = {"text": "", "list": []}
    event = {each.name: form.event.get(each.name, empty.get(each.kind)) for each in changed}
    if event.keys() - {"id"}:
        seat.send(with_followers(session.scene, {"event": name, **event}))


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
    """Bring in the players of a saved game as they were left, with whatever has yet to wear off."""
    with Session(session.rules.resume(saved, force=True)) as earlier:
        if earlier.prompt:
            earlier.undo()
        earlier.dice = "roll"
        for id in filter(earlier.scene.is_game_masters, earlier.scene.entities):
            with suppress(Invalid, Refused):
                earlier.send({"event": "leave", "id": id})
                while earlier.prompt:
                    earlier.answer()
        state = earlier.game.save()["state"]
    # Each enters, so that the story has a cast. A save has its fields as `enter` takes them.
    for each in (each for each in state["entities"] if not each.get("left")):
        fields = controls_of(session.rules.program.entities[each["entity"]], {})
        filled = as_filled(fields, each["fields"])
        left = as_data([e for e in fields if not _names_someone(e, filled[e.name])], filled)
        session.send({"event": "enter", "id": each["id"], "entity": each["entity"], **left})
    session.adopt(state)
    session.notes += (each for each in earlier.game.notes if each.startswith(DROPPED))


def waiting_roll(seat: Seat) -> Roll:
    if seat.session.prompt is None or (prompt := seat.asked()).kind != "roll":
        raise Invalid("no roll is waiting")
    return Roll.of(seat.session, prompt, players=not seat.is_master)


def give_dice(seat: Seat, text: str, *, total: bool) -> None:
    roll = waiting_roll(seat)
    given = roll.from_total(text) if total else {"faces": roll.faces(text)}
    try:
        seat.answer(given)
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
