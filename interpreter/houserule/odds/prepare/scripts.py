"""A scenario's scripted rolls and answers, read as play reads them.

How far an input event has got through its script is one immutable value, `g.tracks.cued`, so that
the solver can keep it in the state like any other.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from houserule import dice
from houserule.errors import Invalid, Refused
from houserule.ir import code
from houserule.names import fold
from houserule.runtime.questions import Question, read_roll
from houserule.runtime.script import Reply, Script
from houserule.runtime.world import World
from houserule.scenarios.scenario import Scenario


class Given:
    """The `rolls` and `answers` of one event, by section and folded name."""

    def __init__(self, g: World, data: Mapping[str, Any]) -> None:
        self.values = Script(g, data, (), ask_dice=False).given


def _turn(g: Any, key: tuple[str, str], most: int) -> int:
    """How often `key` has come up in this input event, counted only as far as `most`."""
    given, before = g.tracks.cued
    turn: int = before.count(key)
    if turn < most:
        g.tracks.cued = given, tuple(sorted((*before, key)))
    return turn


def _take(g: Any, section: str, name: str) -> Any:
    key = section, fold(name)
    values = g.tracks.cued[0].values.get(key, ())
    turn = _turn(g, key, len(values))
    return values[turn] if turn < len(values) else None


def scripted_roll(
    g: World, node: code.Roll, rolled: dice.Dice
) -> int | tuple[int, ...] | dice.Dice:
    """The total or the faces that the script gives this roll; failing that, its dice."""
    name, needs_faces = node.result.name, node.form == "each"
    if (given := _take(g, "rolls", name)) is None:
        return rolled
    try:
        read = read_roll(g, name, rolled, needs_faces, given)
    except Invalid as error:
        raise Refused(str(error)) from None
    return read if isinstance(read, int) else read.kept if needs_faces else read.total


class Answers(Script):
    """Never waits: the event's answer, else a standing one that is on offer, else the default."""

    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario

    def answer(self, g: World, question: Question) -> Reply:
        name = question.prompt.name
        several = self._scenario.answers.get(fold(name))
        turn = _turn(g, ("asked", name), len(several)) if isinstance(several, tuple) else 0
        if (reply := _take(g, "answers", name)) is not None:
            try:
                return Reply(question.read(g, reply.choice), reply.note)
            except Invalid as error:
                raise Refused(str(error)) from None
        if standing := self._scenario.standing(name, turn):
            with suppress(Invalid):
                if question.allows(choice := question.read(g, standing.choice)):
                    return Reply(choice, standing.note or None)
        return Reply(None)
