"""Plays batches of a scenario's fights."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from houserule.errors import Error
from houserule.odds.prepare.staging import Question, Stage
from houserule.odds.sample.compiler import RunningWorld
from houserule.odds.sample.fights import Fights, Never

# A fight that meets the limit on passes takes seconds, so sampling ends after this many.
MOST_ENDLESS = 5

# The values that were asked about, as JSON text, and then the counts.
End = tuple[Any, ...]


@dataclass
class Tally:
    """Some fights. `ends` counts those that ended."""

    ends: Counter[End] = field(default_factory=Counter)
    # The number of the first fight with each end, and under None of the first with no end.
    examples: dict[End | None, int] = field(default_factory=dict)
    never: int = 0
    # How many of `never` were given up at the limit on passes, and not shown to be stalemates.
    endless: int = 0
    # By the cue's place among the scenario's.
    refusals: dict[int, Error] = field(default_factory=dict)

    @property
    def fights(self) -> int:
        return self.never + self.ends.total()

    def add(self, later: "Tally") -> None:
        self.ends.update(later.ends)
        for end, fight in later.examples.items():
            self.examples.setdefault(end, fight)
        self.never += later.never
        self.endless += later.endless
        self.refusals = later.refusals | self.refusals


class Sampler:
    """Compiles once, and is then used by one thread at a time."""

    def __init__(self, question: Question, seed: int) -> None:
        self.stage = Stage(question, RunningWorld(question.scenario.rules.limits))
        self._fights = Fights(self.stage, seed)

    def run(self, fights: range) -> Tally:
        """Whatever ran before, the result is the same."""
        tally = Tally()
        for fight in fights:
            end = None
            try:
                end = self.stage.question.portable(self._fights.play(fight, tally.refusals))
                tally.ends[end] += 1
            except Never as never:
                tally.never += 1
                tally.endless += not never.is_stalemate
            tally.examples.setdefault(end, fight)
            if tally.endless >= MOST_ENDLESS:
                break
        return tally
