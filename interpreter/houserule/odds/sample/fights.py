"""Plays one sampled fight at a time in Python, on the engine's code with the trace off."""

from collections.abc import Callable
from typing import Any

from houserule.errors import Error
from houserule.odds import streams
from houserule.odds.prepare.staging import Stage
from houserule.odds.results import NEVER, UNFINISHED
from houserule.odds.sample.compiler import RunningCompiler, RunningWorld
from houserule.odds.sample.stalemates import Stalemates
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.sites import roll_back
from houserule.scenarios.scenario import Loop


class NoEnd(Exception):
    """The fight is stuck, or else it has met the limit on passes and may or may not be."""

    def __init__(self, fate: str) -> None:
        self.fate = fate


class Fights:
    def __init__(self, stage: Stage, seed: int) -> None:
        assert isinstance(stage.g, RunningWorld)
        self._stage, self._g = stage, stage.g
        self._stalemates: Stalemates | None = None
        self._refusals: dict[int, Error] = {}
        # The most passes that a loop of the latest fight was granted, if it ran out of its first.
        self.most_granted = 0
        stage.g.log = []
        compiler = RunningCompiler(stage, self._refused, self._lingered)
        name = compiler.scenario()
        self._play: Callable[[RunningWorld], tuple[Any, ...]] = compiler.bound()[name]
        self._states = compiler.states
        self._origins = [streams.origin(seed, name) for name in compiler.streams]

    def play(self, fight: int, refusals: dict[int, Error]) -> tuple[Any, ...]:
        """The values asked about, and then the counts. Adds each cue's first refusal."""
        self._refusals, self.most_granted = refusals, 0
        self._states[:] = [streams.start(origin, fight) for origin in self._origins]
        try:
            return self._play(self._g)
        except FAILURES as failure:
            raise self._stage.unanswerable(failure) from None

    def _refused(self, place: int, failure: BaseException) -> None:
        g = self._g
        roll_back(g, g.log)
        if place not in self._refusals:
            self._refusals[place] = as_error(g, failure).with_traceback(None)

    def _lingered(self, loop: Loop | None) -> None:
        """Grants more passes, or ends the fight. `loop` is None if a `times` is counting them."""
        g = self._g
        lease = min(7 * g.granted, g.limits.passes - g.granted)
        if loop:
            # The last word goes to a solver that no other fight has worn out, so that it is the
            # same whichever fights were played here before.
            if lease <= 0 or self._stalemates is None:
                self._stalemates = Stalemates(self._stage)
            if self._stalemates.is_one(loop):
                raise NoEnd(NEVER)
        if lease <= 0:
            raise NoEnd(UNFINISHED)
        g.granted += lease
        g.passes = lease - 1
        self.most_granted = max(self.most_granted, g.granted)
