"""Plays batches of a scenario's fights: in WebAssembly where it can, and the rest in Python."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from houserule.errors import Error
from houserule.odds.prepare.question import End, Question
from houserule.odds.prepare.staging import Stage
from houserule.odds.results import Engine
from houserule.odds.sample.compiler import RunningWorld
from houserule.odds.sample.fights import Fights, Never
from houserule.odds.wasm.engine import Unsupported

if TYPE_CHECKING:
    from houserule.odds.wasm.player import Player, Row

# A fight that meets the limit on passes takes seconds, so sampling ends after this many.
MOST_ENDLESS = 5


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
    """Compiles once, and is then used by one thread at a time.

    With no `engine` it takes WebAssembly, or else Python and says why in `fallback`.
    """

    def __init__(self, question: Question, seed: int, engine: Engine | None = None) -> None:
        self.stage = Stage(question, RunningWorld(question.scenario.rules.limits))
        self._seed = seed
        self._player: Player | None = None
        self.fallback: str | None = None
        if engine != "python":
            from houserule.odds.wasm import player

            try:
                self._player = player.Player(self.stage)
                self._player.seed(seed)
            except Unsupported as reason:
                self.fallback = str(reason)
        # How many fights Python has played.
        self.in_python = 0
        # The first fight in which each cue was seen to be refused.
        self._refused_in: dict[int, int] = {}

    @property
    def engine(self) -> Engine:
        return "wasm" if self._player else "python"

    @cached_property
    def _fights(self) -> Fights:
        return Fights(self.stage, self._seed)

    def run(self, fights: range) -> Tally:
        """Whatever ran before, the result is the same, but that it may leave out a refusal that
        an earlier fight's tally had."""
        tally, player = Tally(), self._player
        results: dict[int, tuple[Any, ...]] = {}
        while fights and tally.endless < MOST_ENDLESS:
            if player:
                refused = self._refused_in.items()
                player.allow_refusals({at for at, fight in refused if fight < fights.start})
                rows = player.play(fights)
                self._add_rows(tally, player, rows, fights)
                fights = fights[len(rows) :]
            if fights:
                if (result := self._play(tally, fights.start)) is not None:
                    results[fights.start] = result
                fights = fights[1:]
        firsts = dict(zip(reversed(results.values()), reversed(results), strict=True))
        for result, times in Counter(results.values()).items():
            self._add(tally, result, times, firsts[result])
        return tally

    def _add_rows(self, tally: Tally, player: "Player", rows: "list[Row]", fights: range) -> None:
        place = 0
        for row, times in Counter(rows).items():
            place = rows.index(row, place)
            self._add(tally, player.result(row), times, fights[place])

    def _add(self, tally: Tally, result: tuple[Any, ...], times: int, first: int) -> None:
        end = self.stage.question.portable(result)
        tally.ends[end] += times
        tally.examples[end] = min(first, tally.examples.get(end, first))

    def _play(self, tally: Tally, fight: int) -> tuple[Any, ...] | None:
        self.in_python += 1
        result = None
        try:
            result = self._fights.play(fight, tally.refusals)
        except Never as never:
            tally.never += 1
            tally.endless += not never.is_stalemate
            tally.examples.setdefault(None, fight)
        if self._player:
            for place in tally.refusals:
                self._refused_in[place] = min(fight, self._refused_in.get(place, fight))
            if result is not None:
                self._player.be_patient(self._fights.most_granted)
        return result
