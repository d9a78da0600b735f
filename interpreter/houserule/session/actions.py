"""The buttons for one entity: what it can do and to whom, and what can be done to it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from houserule.errors import Invalid, Refused
from houserule.ir.types import Enum
from houserule.session.plan import Action
from houserule.session.scene import Scene


@dataclass(frozen=True)
class Offer:
    """`event` lacks only its targets, and what the action `asks`."""

    action: Action
    label: str
    event: dict[str, Any]
    # Those who are offered unless others are asked for.
    targets: list[str]
    # The legal ones, the usual one first. None stands for no blow.
    blows: list[str | None]

    @property
    def aims(self) -> bool:
        return bool(self.action.by and self.action.to)


def offers(scene: Scene, id: str) -> Iterator[Offer]:
    for action in scene.plan.actions if id in scene.members else ():
        if action.when and not scene.value(action.when, id):
            continue
        targets = _targets(scene, action, id)
        event = {"event": action.event, action.by or action.to or "": id, **action.given}
        event.pop("", None)
        for label, chosen in _variants(scene, action, id):
            whole = event | chosen
            yield Offer(
                action, label, whole, targets, _blows(scene, action, whole, targets or [id])
            )


def _variants(scene: Scene, action: Action, id: str) -> list[tuple[str, dict[str, Any]]]:
    if action.each is None:
        return [(action.label, {})]
    field, values = action.each
    found = scene.value(values, id) or ()
    names = dict.fromkeys(each.get("name") if isinstance(each, dict) else each for each in found)
    return [(str(name)[:1].upper() + str(name)[1:], {field: name}) for name in names]


def _targets(scene: Scene, action: Action, actor: str) -> list[str]:
    def fits(id: str) -> bool:
        is_friend = bool(scene.side(id) == scene.side(actor))
        if action.at == "friends":
            return is_friend
        return id != actor and (action.at == "others" or not is_friend or not scene.plan.side)

    if not (action.by and action.to):
        return []
    return [id for id in scene.lineup if id in scene.members and fits(id) and not scene.is_out(id)]


def _blows(
    scene: Scene, action: Action, event: dict[str, Any], targets: list[str]
) -> list[str | None]:
    declared = scene.game.rules.program.events.get(action.event)
    if declared is None or not declared.blows or "blow" in event:
        return [None]
    if action.by and action.to:
        event = event | {action.to: targets[0]}
    legal = list(declared.blows)
    # With fields still to be asked for, any blow may yet be legal.
    with suppress(Invalid, Refused):
        legal = scene.game.blows(event)
    field = declared.fields["blow"]
    usual = getattr(field.default, "value", None)
    found: list[str | None] = [*sorted(legal, key=lambda blow: blow != usual)]
    return found if isinstance(field.type, Enum) else [None, *found]
