"""Plays one fight of a sample in a real game, so that its transcript can be read."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from houserule import dice
from houserule.game.game import Game, position_of
from houserule.game.ruleset import Ruleset
from houserule.game.step import Step
from houserule.ir import code
from houserule.names import fold
from houserule.odds import streams
from houserule.scenarios.playing import Performance, Played
from houserule.scenarios.scenario import Cue, Scenario

# A fight that never ends is played no further than this.
MOST_EVENTS = 2_000
# Sending an event takes about as long as this many steps of its rules.
_STEPS_IN_AN_EVENT = 200


_stream_names = lru_cache(maxsize=4)(streams.stream_names)


class _Fight(Game):
    """A game whose dice come from a sample's streams."""

    def __init__(self, rules: Ruleset, seed: int, fight: int, explain: bool) -> None:
        super().__init__(rules, seed, "roll", explain)
        names = _stream_names(rules.program)
        self._streams = {span: place for place, span in enumerate(names)}
        # As they stood before the latest input event, and as they stand.
        self._before = [streams.start(streams.origin(seed, name), fight) for name in names.values()]
        self._states = self._before.copy()
        self._face = streams.thrower(self._states)
        position_of(self).world.throw = self._throw

    def send(self, event: Mapping[str, Any]) -> Step:
        """An event that has waited at a prompt is sent again, and must meet the same dice."""
        self._states[:] = self._before
        # Only an event with a script looks beyond the game's own dice.
        has_script = any(fold(str(key)) == "rolls" for key in event)
        return super().send(event if has_script else {**event, "rolls": {}})

    def move_on(self) -> None:
        self._before = self._states.copy()

    def _throw(self, node: code.Roll, rolled: dice.Dice) -> dice.Rolled:
        stream = self._streams[node.span]
        return dice.roll(rolled, lambda sides: self._face(stream, sides), self.rules.limits)


class Replay(Performance):
    """The fight with that number, in the sample with that seed."""

    game: _Fight

    def __init__(self, scenario: Scenario, seed: int, fight: int, *, explain: bool = False) -> None:
        self._fight = fight
        # The steps that its events have taken, and that the latest had left.
        self.steps = self.steps_left = 0
        super().__init__(scenario, seed, explain=explain)

    def play(self, cue: Cue) -> Played:
        self.game.move_on()
        played = super().play(cue)
        self.steps += _STEPS_IN_AN_EVENT
        return played

    def _send(self, cue: Cue) -> Step:
        try:
            return super()._send(cue)
        finally:
            self.steps_left = position_of(self.game).world.steps
            self.steps += self.scenario.rules.limits.steps - max(0, self.steps_left)

    def _start(self, seed: int | None, explain: bool) -> Game:
        return _Fight(self.scenario.rules, seed or 0, self._fight, explain)
