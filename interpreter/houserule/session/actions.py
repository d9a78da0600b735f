"""The buttons for one entity: what it can do and to whom, and what can be done to it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from houserule.errors import Invalid, Refused
from houserule.ir.types import Enum
from houserule.names import spoken
from houserule.session.controls import Control, Filled, capital
from houserule.session.forms import Form
from houserule.session.plan import Action
from houserule.session.scene import Scene


@dataclass(frozen=True)
class Aim:
    """The field that takes an action's targets, and how many. None is any number."""

    field: str
    most: int | None
    # Those who are offered unless others are asked for.
    targets: list[str]


@dataclass(frozen=True)
class Button:
    """The `event` lacks only its targets, and what the `controls` ask for."""

    label: str
    event: str
    filled: Filled
    # The entity does it, rather than having it done to it.
    own: bool
    aim: Aim | None
    # The legal ones, the usual one first. An empty one stands for no blow.
    blows: list[str]
    controls: list[Control]


def buttons(scene: Scene, id: str) -> Iterator[Button]:
    for action in scene.plan.actions if id in scene.members else ():
        if action.when and not scene.value(action.when, id):
            continue
        aim = None
        if action.by and action.to:
            aim = Aim(action.to, action.most, _targets(scene, action, id))
        for label, chosen in _variants(scene, action, id):
            form = Form(scene.game, action.event)
            form.event |= {who: id} if (who := action.by or action.to) else {}
            form.event |= action.given | chosen
            aimed = {aim.field: [*aim.targets, id][0]} if aim else {}
            if blows := _blows(scene, form.event | aimed):
                asked = form.asking(action.asks)
                yield Button(label, action.event, form.filled, bool(action.by), aim, blows, asked)


def _variants(scene: Scene, action: Action, id: str) -> list[tuple[str, dict[str, Any]]]:
    if action.each is None:
        return [(action.label, {})]
    field, values = action.each
    found = scene.value(values, id) or ()
    names = dict.fromkeys(each.get("name") if isinstance(each, dict) else each for each in found)
    return [(capital(spoken(str(name))), {field: name}) for name in names]


def _targets(scene: Scene, action: Action, actor: str) -> list[str]:
    def fits(id: str) -> bool:
        is_friend = bool(scene.side(id) == scene.side(actor))
        if action.at == "friends":
            return is_friend
        return id != actor and (action.at == "others" or not is_friend or not scene.plan.side)

    return [id for id in scene.lineup if id in scene.members and fits(id) and not scene.is_out(id)]


def _blows(scene: Scene, event: dict[str, Any]) -> list[str]:
    declared = scene.game.rules.program.events.get(event["event"])
    if declared is None or not declared.blows or "blow" in event:
        return [""]
    legal = list(declared.blows)
    # With fields still to be asked for, any blow may yet be legal.
    with suppress(Invalid, Refused):
        legal = scene.game.blows(event)
    field = declared.fields["blow"]
    legal.sort(key=lambda blow: blow != getattr(field.default, "value", None))
    return legal if isinstance(field.type, Enum) else ["", *legal]
