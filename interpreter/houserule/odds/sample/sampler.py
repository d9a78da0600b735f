"""Plays a scenario many times over, on the engine's code with the trace off."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random
from typing import Any

from houserule.errors import Error
from houserule.odds.prepare.staging import Question, Stage, seat
from houserule.odds.sample.compiler import RunningCompiler, RunningWorld
from houserule.odds.sample.stalemates import Stalemates
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.sites import roll_back
from houserule.scenarios.scenario import Loop

# A fight that meets the limit on passes takes seconds, so sampling ends after this many.
MOST_ENDLESS = 5


@dataclass
class Tally:
    """Some fights. `ends` counts those that ended, by the values in JSON form, then the counts."""

    ends: Counter[tuple[Any, ...]] = field(default_factory=Counter)
    never: int = 0
    # How many of `never` were given up at the limit on passes, and not shown to be stalemates.
    endless: int = 0
    # By the cue's place among the scenario's.
    refusals: dict[int, Error] = field(default_factory=dict)


class _Never(Exception):
    pass


class Sampler:
    """Compiles once, and is then used by one thread at a time."""

    def __init__(self, question: Question) -> None:
        self._g = g = RunningWorld(question.scenario.rules.limits)
        self.stage = stage = Stage(question, g)
        self._random = Random()
        self._cast = tuple(g.entities.values())
        self._tally = Tally()
        self._stalemates: Stalemates | None = None
        g.log = []
        compiler = RunningCompiler(stage, self._random.random, self._refused, self._lingered)
        name = compiler.scenario()
        self._play: Callable[[RunningWorld], tuple[Any, ...]] = compiler.bound()[name]

    def run(self, seed: str, runs: int) -> Tally:
        """The result depends on these alone, and not on any batch that was run before."""
        self._random.seed(seed)
        self._stalemates = None
        self._tally = tally = Tally()
        g, play, varies = self._g, self._play, self.stage.roster_varies
        results = []
        for _ in range(runs):
            if varies:
                seat(g, self._cast)
            try:
                results.append(play(g))
            except _Never:
                tally.never += 1
                if tally.endless == MOST_ENDLESS:
                    break
            except FAILURES as failure:
                raise self.stage.unanswerable(failure) from None
        for result, times in Counter(results).items():
            tally.ends[self.stage.question.portable(result)] += times
        return tally

    def _refused(self, place: int, failure: BaseException) -> None:
        g = self._g
        roll_back(g, g.log)
        if place not in self._tally.refusals:
            self._tally.refusals[place] = as_error(g, failure).with_traceback(None)

    def _lingered(self, loop: Loop | None) -> None:
        """Grants more passes, or ends the fight. `loop` is None if a `times` is counting them."""
        g = self._g
        if loop and not self.stage.roster_varies:
            self._stalemates = self._stalemates or Stalemates(self.stage.question)
            if self._stalemates.is_one(g, loop):
                raise _Never
        lease = min(7 * g.granted, g.limits.passes - g.granted)
        if lease <= 0:
            self._tally.endless += 1
            raise _Never
        g.granted += lease
        g.passes = lease - 1
