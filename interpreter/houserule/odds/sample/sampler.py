"""Plays batches of a scenario's fights: in WebAssembly where it can, and the rest in Python."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from houserule.ir.program import Track
from houserule.odds.incidents import Count, is_spent, merged, strain
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.staging import Stage
from houserule.odds.results import UNFINISHED, Engine
from houserule.odds.sample.compiler import RunningWorld
from houserule.odds.sample.fights import Fights, NoEnd, Spoilt
from houserule.odds.wasm.engine import Unsupported
from houserule.runtime.world import slot

if TYPE_CHECKING:
    from houserule.odds.wasm.player import Player

# A fight that meets the limit on passes takes seconds, so sampling ends after this many.
MOST_UNFINISHED = 5
ENDED, FAILED = "ended", "failed"


@dataclass
class Batch:
    """Some fights, in order. `columns` has a list for each query, as JSON text, and each count."""

    # For each fight `ENDED`; or else `NEVER`, `UNFINISHED` or `FAILED`, and None in every column.
    fates: list[str]
    columns: list[list[Any]]
    # By place among the stage's `refusers`, and by kind.
    refusals: dict[int, Count] = field(default_factory=dict)
    failures: dict[Hashable, Count] = field(default_factory=dict)
    # Fights that fail or go on too long are slow to play, so sampling ends once this reaches 1.
    strain: float = 0

    def add(self, fate: str, fights: int, columns: Sequence[Sequence[Any]]) -> None:
        self.fates += [fate] * fights
        for column, more in zip(self.columns, columns, strict=True):
            column += more


class Sampler:
    """It is used by one thread at a time.

    With no `engine` it takes WebAssembly, or else Python and says why in `fallback`.
    """

    def __init__(self, question: Question, seed: int, engine: Engine | None = None) -> None:
        self._seed = seed
        self.stage = Stage(question, RunningWorld(question.scenario.rules.limits), is_generic=True)
        self.player: Player | None = None
        self.fallback: str | None = None
        if engine != "python":
            from houserule.odds.wasm import player

            try:
                self.player = player.Player(self.stage)
            except Unsupported as reason:
                self.fallback = str(reason)
        # How many fights Python has played.
        self.in_python = 0
        # The first fight in which each of the stage's `refusers` was seen to refuse.
        self._refused_in: dict[int, int] = {}

    @property
    def engine(self) -> Engine:
        return "wasm" if self.player else "python"

    @property
    def may_run_away(self) -> bool:
        return (self.player.module if self.player else self.stage.code).may_run_away

    def hold(self, track: Track, value: Any) -> None:
        """Later fights start with this value, in a track that the stage has not `assumed`."""
        assert track not in self.stage.assumed
        setattr(self.stage.g.tracks, slot(self.stage.tracks.index(track)), value)
        if self.player:
            self.player.hold(track, value)
        if "_fights" in vars(self):
            self._fights.forget_stalemates()

    @cached_property
    def _fights(self) -> Fights:
        return Fights(self.stage, self._seed)

    def run(self, fights: range) -> Batch:
        """Whatever ran before, the result is the same, but that it may leave out the example of a
        refusal that an earlier fight's batch had."""
        stage, player = self.stage, self.player
        batch = Batch([], [[] for _ in (*stage.question.queries, *stage.counts)])
        while fights and not is_spent(batch.strain):
            if player:
                known = {at for at, first in self._refused_in.items() if first < fights.start}
                played = player.play(self._seed, fights, known)
                batch.add(ENDED, played, player.columns(played))
                for place in known:
                    times = player.refusals(played, place)
                    count = Count(None, fights.start, played - times.count(0), sum(times))
                    if count.fights:
                        batch.refusals = merged(batch.refusals, {place: count})
                fights = fights[played:]
            if fights:
                self._play(batch, fights.start)
                fights = fights[1:]
        return batch

    def _play(self, batch: Batch, fight: int) -> None:
        self.in_python += 1
        nothing = [[None]] * len(batch.columns)
        try:
            result = self._fights.play(fight)
        except NoEnd as why:
            batch.add(why.fate, 1, nothing)
            batch.strain += 1 / MOST_UNFINISHED if why.fate == UNFINISHED else 0
        except Spoilt as why:
            batch.add(FAILED, 1, nothing)
            batch.strain += strain(why.steps)
            count = Count(why.incident, fight, 1, 1)
            batch.failures = merged(batch.failures, {why.incident.kind: count})
        else:
            batch.add(ENDED, 1, [[each] for each in self.stage.question.portable(result)])
            if self.player:
                self.player.be_patient(self._fights.most_granted)
        if refusals := self._fights.refusals:
            batch.refusals = merged(batch.refusals, refusals)
            for place in refusals:
                self._refused_in[place] = min(fight, self._refused_in.get(place, fight))
