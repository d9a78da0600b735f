"""The buttons for one entity: what it can do and to whom, and what can be done to it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import repeat
from typing import Any

from houserule.errors import Invalid, Refused
from houserule.ir.program import Event
from houserule.ir.types import Entity, Enum
from houserule.names import spoken
from houserule.session.controls import Control, Filled, as_text, capital, choices_of
from houserule.session.forms import blanks_of, declared_type
from houserule.session.plan import Action
from houserule.session.scene import Scene


@dataclass(frozen=True)
class Aim:
    """The field that takes an action's targets, and how many. None is any number."""

    field: str
    most: int | None
    # Those who are offered unless others are asked for, and those who are picked at first.
    targets: list[str]
    picked: list[str]


@dataclass(frozen=True)
class Button:
    """The `event` lacks only its targets, and what the `controls` ask for."""

    label: str
    event: str
    filled: Filled
    # The entity that does it. With none, it is the game master's doing.
    by: str | None
    aim: Aim | None
    # The legal ones, the usual one first. An empty one stands for no blow.
    blows: list[str]
    controls: list[Control]

    def label_of(self, blow: str) -> str:
        return self.label if blow == self.blows[0] else f"{self.label}, {spoken(blow)}"


def buttons(scene: Scene, id: str) -> Iterator[Button]:
    """Those on an entity's card, for the game master."""
    actions = (each for each in scene.plan.actions if not each.is_general)
    return (button for _, button in _offers(scene, actions if id in scene.members else (), id))


def general(scene: Scene) -> list[Button]:
    """Those that are about nobody in particular."""
    actions = (each for each in scene.plan.actions if each.is_general)
    return [button for _, button in _offers(scene, actions, None)]


def offers(scene: Scene, id: str, event: str | None = None) -> Iterator[tuple[Action, Button]]:
    """All that the entity itself can do, or only by way of one event."""
    kind, events = declared_type(scene.game.rules.program, scene.entities[id]), _events(scene)
    actions = [each for each in scene.plan.actions if each.by and id in scene.members]
    actions += (
        action
        for each in events
        if (action := _implied(each)) and each.fields[str(action.by)].type is kind
    )
    return _offers(scene, (each for each in actions if event in (None, each.event)), id)


def everyones(scene: Scene) -> list[Button]:
    """What each could do, while it is nobody's turn."""
    free = () if scene.acting or scene.order else scene.entities
    return [button for id in free for _, button in offers(scene, id)]


def actor_field(scene: Scene, event: str) -> str | None:
    """The event's field for whoever does it, if it is something that an entity does."""
    implied = filter(None, map(_implied, _events(scene)))
    return next((e.by for e in (*scene.plan.actions, *implied) if e.event == event and e.by), None)


def _events(scene: Scene) -> list[Event]:
    """Those of which no manifest says who may send them."""
    named = {each.event for each in scene.plan.actions}
    named.update(filter(None, (scene.plan.next, scene.plan.auto, scene.plan.end)))
    return [
        each
        for name, each in scene.game.rules.program.inputs.items()
        if name not in named and not each.span.source.name.startswith(scene.plan.folders)
    ]


def _implied(event: Event) -> Action | None:
    """The first entity that an event names does it, unless that is its `target`."""
    blanks = blanks_of(event)
    by, to, *_ = *(each for each in blanks if isinstance(each.item, Entity)), None, None
    if by is None or by.is_list or by.name == "target":
        return None
    asks = tuple(e.name for e in blanks if e not in (by, to) and e.name != "blow")
    most = None if to and to.is_list else 1
    label = capital(spoken(event.name))
    return Action(event.name, label, by.name, to.name if to else None, most=most, asks=asks)


def _offers(
    scene: Scene, actions: Iterable[Action], id: str | None
) -> Iterator[tuple[Action, Button]]:
    for action in actions:
        # What only a secret rules out is offered, or its absence would tell.
        if action.when and scene.is_open(action.when) and not scene.value(action.when, id):
            continue
        aim = _aim(scene, action, id) if id and action.to else None
        if aim and action.only and not aim.targets:
            continue
        for label, chosen, menu in _variants(scene, action, id):
            form = scene.form(action.event)
            who = action.by or (None if aim else action.to)
            form.event |= {who: id} if who else {}
            if not action.by and scene.acting not in (None, id):
                fields = (each.name for each in form.blanks if each.name in scene.plan.actor)
                form.event |= dict.fromkeys(fields, scene.acting)
            form.event |= action.given | chosen
            aimed = {aim.field: [*aim.targets, id][0]} if aim else {}
            if blows := _blows(scene, form.event | aimed):
                asked = [replace(each, main=True) for each in form.asking(action.asks)]
                asked += (replace(each, main=False) for each in form.asking(action.more))
                if action.menu and menu is not None:
                    asked = list(_with_menu(asked, action.menu[0], menu))
                by = id if action.by else None
                yield action, Button(label, action.event, form.filled, by, aim, blows, asked)


def _variants(
    scene: Scene, action: Action, id: str | None
) -> list[tuple[str, dict[str, Any], list[Any] | None]]:
    """Each button's label, the field that it fills in, and its menu if that can be told."""
    if action.each is None:
        return [(action.label, {}, None)]
    field, values = action.each
    names = map(_name, scene.value(values, id) or ())
    menus = scene.value(action.menu[1], id) if action.menu else None
    found = dict(zip(names, menus or repeat(None), strict=False))
    return [(capital(spoken(str(name))), {field: name}, menu) for name, menu in found.items()]


def _name(value: Any) -> Any:
    return value.get("name") if isinstance(value, dict) else value


def _with_menu(controls: list[Control], name: str, menu: list[Any]) -> Iterator[Control]:
    """With nothing on its menu, the field is not asked for."""
    choices = choices_of(as_text(_name(each)) for each in menu)
    for each in controls:
        if each.name != name:
            yield each
        elif choices:
            yield replace(each, kind="choice", choices=choices, needed=True, usual=choices[0].value)


def _aim(scene: Scene, action: Action, own: str) -> Aim | None:
    """What is done to an entity needs no aiming, unless it can be done to others at once."""
    assert action.to
    if not action.by:
        others = [id for id in scene.lineup if id == own or not scene.is_out(id)]
        return None if action.most == 1 else Aim(action.to, action.most, others, [own])

    def fits(id: str) -> bool:
        if action.only and scene.is_open(action.only) and not scene.value(action.only, id):
            return False
        is_friend = bool(scene.side(id) == scene.side(own))
        if action.at == "friends":
            return is_friend
        return id != own and (action.at == "others" or not is_friend or not scene.side(id))

    event = scene.game.rules.program.events[action.event]
    kind = next(each.item for each in blanks_of(event) if each.name == action.to)
    program = scene.game.rules.program
    kin = (id for id in scene.lineup if declared_type(program, scene.entities[id]) is kind)
    return Aim(action.to, action.most, [id for id in kin if fits(id) and not scene.is_out(id)], [])


def _blows(scene: Scene, event: dict[str, Any]) -> list[str]:
    declared = scene.game.rules.program.events.get(event["event"])
    if declared is None or not declared.blows or "blow" in event:
        return [""]
    legal = list(declared.blows)
    # With fields still to be asked for, any blow may yet be legal.
    with suppress(Invalid, Refused):
        legal = scene.game.blows(event, players=scene.players)
    field = declared.fields["blow"]
    legal.sort(key=lambda blow: blow != getattr(field.default, "value", None))
    return legal if isinstance(field.type, Enum) else ["", *legal]
