"""An event as a form to fill in: its blanks, and the names that each takes at this moment."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from houserule.errors import Error
from houserule.game.game import Game, players_state
from houserule.game.roster import BUILT_IN
from houserule.ir import types
from houserule.ir.program import Event, Field, Plans, Program, Timer, Track
from houserule.ir.types import NUMBER, TEXT, ListOf, OrNone, Type, innermost, present
from houserule.names import fold, spoken
from houserule.runtime.chance import takes_dice
from houserule.runtime.reading import match_name
from houserule.session import controls
from houserule.session.controls import Control, Filled, capital

_BUILT_IN = {"enter": "someone enters", "leave": "someone leaves", "override": "change someone"}


@dataclass(frozen=True)
class Blank:
    """A value can fill a `bare` blank without naming it. A `listed` one takes only its choices."""

    name: str
    type: Type
    required: bool = False
    bare: bool = False
    listed: bool = False
    takes_dice: bool = False
    declared: Field | Track | None = None

    @property
    def item(self) -> Type:
        return innermost(self.type)

    @property
    def is_list(self) -> bool:
        return isinstance(present(self.type), ListOf)

    @property
    def is_text(self) -> bool:
        return self.item == TEXT and not self.listed


@dataclass(frozen=True)
class EventName:
    """A `bare` event has nothing to fill in."""

    name: str
    label: str
    doc: str
    bare: bool


def events(program: Program) -> list[EventName]:
    """Each event that can be sent, the likeliest first."""

    def parties(event: Event) -> int:
        return sum(isinstance(each.item, types.Entity) for each in blanks_of(event))

    own = sorted(program.inputs.values(), key=lambda each: (not each.blows, -parties(each)))
    found = [EventName(e.name, capital(spoken(e.name)), e.doc, not blanks_of(e)) for e in own]
    return found + [EventName(name, capital(_BUILT_IN[name]), "", False) for name in _BUILT_IN]


def event_names(program: Program) -> list[str]:
    return [*program.inputs, *BUILT_IN]


def declared_type(program: Program, fields: dict[str, Any]) -> types.Entity:
    """The type of one of the entities in `Game.state`."""
    return next(each for each in program.entities.values() if list(each.fields) == list(fields))


def blanks_of(event: Event) -> list[Blank]:
    # An optional number that may be none is too easily filled by a die that was typed too early.
    return [
        Blank(
            name,
            field.type,
            required=field.default is None,
            bare=field.type != OrNone(NUMBER),
            listed=field.choices is not None,
            takes_dice=takes_dice(field),
            declared=field,
        )
        for name, field in event.fields.items()
        if not field.internal
    ]


class Form:
    """`event` is what has been filled in. The blanks of a built-in event depend on it.

    For `players`, it offers nothing that would give a secret away. Reading the game's entities is
    slow, so a form can take them from another `like` it.
    """

    def __init__(
        self, game: Game, name: str, *, players: bool = False, like: "Form | None" = None
    ) -> None:
        self.game, self.name, self._players, self._like = game, name, players, like
        self.event: dict[str, Any] = {"event": name}
        self._program = game.rules.program

    @property
    def blanks(self) -> list[Blank]:
        if self.name not in BUILT_IN:
            return blanks_of(self._program.events[self.name])
        entering = self.name == "enter"
        blanks = [Blank("id", TEXT, self.name != "override", bare=True, listed=not entering)]
        if entering:
            blanks += [Blank(key, TEXT, bare=True, listed=True) for key in ("from", "entity")]
        if self.name == "override" and "id" not in self.event:
            tracks = self._program.tracks.values()
            blanks += [
                Blank(e.name, e.type, declared=e)
                for e in tracks
                if not isinstance(e, Timer | Plans)
            ]
        if self.name != "leave" and (shape := self._shape()):
            fields = (each for each in shape.fields.values() if not each.internal)
            blanks += [Blank(each.name, each.type, declared=each) for each in fields]
            if entering and "count" not in shape.fields:
                blanks.append(Blank("count", NUMBER))
        return blanks

    @property
    def open(self) -> list[Blank]:
        """Those that can take a value yet, the required ones first."""
        left = (each for each in self.blanks if each.name not in self.event or each.is_list)
        return sorted(left, key=lambda each: not each.required or each.name in self.event)

    @property
    def lacking(self) -> list[Blank]:
        return [each for each in self.blanks if each.required and each.name not in self.event]

    def blank(self, name: str) -> Blank | None:
        blanks = {each.name: each for each in self.blanks}
        return blanks.get(match_name(name, blanks) or "")

    def choices(self, blank: Blank) -> list[str]:
        """There are none while they depend on a blank that is empty or wrong."""
        if blank.item == types.FLAG:
            return []
        if self.name in BUILT_IN and not blank.listed:
            cast = dict.fromkeys(self._entities, "")
            return [each.value for each in controls.control("", blank.item, cast).choices]
        try:
            return self.game.choices(self.event, blank.name, players=self._players)
        except Error:
            return []

    def meanings(self, blank: Blank) -> dict[str, str]:
        """The choices, by what can be typed for them: an entity also answers to its own name."""
        choices = self.choices(blank)
        found = {choice: choice for choice in choices}
        if isinstance(blank.item, types.Entity) or (blank.name == "id" and self.name in BUILT_IN):
            names = [(self._entities[id]["name"], id) for id in choices if id in self._entities]
            taken = [*map(fold, choices), *(fold(name) for name, id in names if name != id)]
            found |= {name: id for name, id in names if taken.count(fold(name)) == 1}
        return found

    @property
    def filled(self) -> Filled:
        """What its controls hold."""
        given = (self._control(each) for each in self.blanks if each.name in self.event)
        return controls.as_filled(given, self.event)

    def asking(self, names: Iterable[str]) -> list[Control]:
        blanks = {each.name: each for each in self.blanks}
        return [self._control(blanks[name]) for name in names if name in blanks]

    def fill(self, filled: Filled) -> list[Control]:
        """Fill it in from the top, since each value can change the blanks below it.

        A needed choice that was not made takes its control's `usual` value.
        """
        found: dict[str, Control] = {}
        while blank := next((each for each in self.blanks if each.name not in found), None):
            control = found[blank.name] = self._control(blank)
            value = controls.as_value(control, filled.get(blank.name))
            if value is None and blank.required and control.usual:
                value = control.usual
            if value is not None:
                self.event[blank.name] = value
        if self.name == "enter" and len(self._program.entities) == 1:
            del found["entity"]
        return [each for each in found.values() if each.choices or each.kind != "choice"]

    def _control(self, blank: Blank) -> Control:
        """It offers only what can be sent as things stand."""
        names = {id: each["name"] for id, each in self._entities.items()}
        values = self.choices(blank)
        cast = {id: names[id] for id in values if id in names}
        if blank.declared:
            is_party = isinstance(blank.item, types.Entity)
            control = controls.control_of(blank.declared, cast if is_party else names)
        else:
            label = "preset" if blank.name == "from" else blank.name
            control = replace(controls.control(label, blank.type, cast), name=blank.name)
        if self.name == "override":
            control = replace(control, usual="", needed=False)
        is_blow = blank.name == "blow" and bool(self._program.events[self.name].blows)
        if blank.listed or is_blow:
            with suppress(Error):
                values = self.game.blows(self.event, players=self._players) if is_blow else values
            choices = controls.choices_of(values, cast)
            control = replace(control, kind="choice", choices=choices, fields=[], item=None)
        if blank.required and control.choices and values:
            # The second party to an event is seldom the first one again.
            usual = next((each for each in values if each not in self.event.values()), values[0])
            control = replace(control, usual=usual, needed=True)
        is_targets = blank.is_list and isinstance(blank.item, types.Entity)
        is_main = blank.required or blank.listed or is_blow or is_targets
        return replace(control, main=control.needed or is_main)

    @cached_property
    def _entities(self) -> dict[str, dict[str, Any]]:
        if self._like:
            return self._like._entities
        if self._players:
            seen = players_state(self.game)["entities"]
            return {id: {"name": each.get("name", id)} for id, each in seen.items()}
        return dict(self.game.state["entities"])

    def _shape(self) -> types.Entity | None:
        if self._players:
            return None
        if self.name == "override":
            id = match_name(self.event.get("id"), self._entities)
            return None if id is None else declared_type(self._program, self._entities[id])
        try:
            return self.game.rules.entity_type(self.event)
        except Error:
            return next(iter(self._program.entities.values()), None)
