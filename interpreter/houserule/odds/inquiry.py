"""Works one question out: exactly where that can be done, and otherwise by sampling."""

import os
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple, get_args

from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid, Refused, Unreadable
from houserule.ir import build
from houserule.ir.program import Query
from houserule.ir.types import FLAG
from houserule.odds import census
from houserule.odds.audit import audit, blame_the_question, needs_audit
from houserule.odds.exact.budget import TooLarge, is_hopeless, too_many_ways
from houserule.odds.incidents import Failed, Failure, Refusal
from houserule.odds.prepare.question import Question
from houserule.odds.results import STALLED, Engine, Odds
from houserule.runtime.reading import quoted
from houserule.scenarios.scenario import Scenario

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from houserule.odds.exact.solver import Solver
    from houserule.odds.prepare.staging import Stage
    from houserule.odds.sample.sampling import Sampling

# Enough for about ±1 percentage point.
DEFAULT_SAMPLE = 10_000
_MOST_SEARCHED = 1_000_000


class Step(NamedTuple):
    """The work in hand, and the share of it that is done."""

    words: str
    share: float
    stage: Literal["odds", "search", "reach"] = "odds"


@dataclass(frozen=True)
class Method:
    """How odds are to be worked out: see `chances`."""

    fractions: bool = False
    sample: int | None = None
    seed: int | None = None
    engine: Engine | None = None
    # The share of its budget that the solver may use.
    patience: float = 1.0
    # Nobody chose the seed.
    is_drawn: bool = False

    def __post_init__(self) -> None:
        sample, seed = self.sample, self.seed
        if sample is not None and (type(sample) is not int or sample < 1):
            raise Invalid(f"a sample is a number of runs from 1, not {quoted(sample)}")
        if seed is not None and (type(seed) is not int or seed.bit_length() > 256):
            raise Invalid(f"a seed is a whole number, not {quoted(seed)}")
        if self.engine not in (None, *get_args(Engine)):
            raise Invalid(f'an engine is "wasm" or "python", not {quoted(self.engine)}')
        if sample and self.fractions:
            raise Invalid("a sample cannot give exact fractions", cure="ask for one or the other")

    def seeded(self, otherwise: int | None) -> "Method":
        """With its own seed, or else that one, or else one that is drawn."""
        if (seed := otherwise if self.seed is None else self.seed) is None:
            return replace(self, seed=int.from_bytes(os.urandom(4)), is_drawn=True)
        return replace(self, seed=seed)

    @property
    def steady_seed(self) -> int:
        """For what is sampled beside exact odds, which should be the same every time."""
        return 0 if self.is_drawn else self.seed or 0


class Inquiry:
    """Once `steps` is exhausted, `odds` is the answer. Until then it is a rougher one.

    Either raises `Failed` if a slip in a rule, or a limit, undoes an event.
    """

    def __init__(self, question: Question, method: Method) -> None:
        self.question = _minding_stalemates(question)
        self._method = method.seeded(question.scenario.seed)
        self._solved: Odds | None = None
        self._stage: Stage | None = None
        self._notes: tuple[Diagnostic, ...] = ()
        self._is_sized = method.engine == "python"

    @property
    def played(self) -> Scenario:
        """The scenario as it is cheapest to play, once the odds have found what is in play."""
        return self._stage.played if self._stage else self.question.scenario

    def run(self, executor: "Executor | None" = None) -> Odds:
        deque(self.steps(executor), maxlen=0)
        return self.odds()

    def steps(
        self, executor: "Executor | None" = None, solving: Callable[[Step], None] | None = None
    ) -> Iterator[Step]:
        """Yields after each batch of fights. The solver cannot yield, so it calls `solving`."""
        why = ""
        if self._method.sample is None:
            try:
                self._solved = self._solve(solving)
                return
            except TooLarge as reason:
                why = f"this scenario cannot be solved exactly: it {reason}"
            # That a whole fight is sampled is no surprise, and the report says so.
            if not _has_whole_fights(self.question.scenario):
                self._notes = (
                    Diagnostic(why, None, "so it is sampled", "warning", code="sampled"),
                )
        sampling, sampler = self._sampling, self._sampling.sampler
        for done in sampling.batches(executor):
            yield Step(f"{done:,} of {sampling.runs:,} fights", done / sampling.runs)
            # The first batch is enough to tell a fight that fails from one that is too large.
            if self._method.fractions:
                break
        if failures := sampling.failures:
            blame_the_question(sampler.stage, failures)
            raise Failed(failures)
        if self._method.fractions:
            raise Refused(why, cure="make the fight smaller, or go without fractions")
        self._stage = sampler.stage
        if needs_audit(sampler):
            audit(sampler.stage, sampler.may_run_away, sampling.seed, sampling.tally.fates.total())

    def odds(self) -> Odds:
        odds = self._solved or self._sampling.odds()
        of, intervals = dict(odds.of), dict(odds.of_intervals)
        stalled, _ = of.pop(STALLED, None), intervals.pop(STALLED, None)
        questions = self.question.scenario.rules.program.questions
        return replace(
            odds,
            of=of,
            of_intervals=intervals,
            stalemate=None if stalled is None else stalled.get("true", odds.never * 0),
            names={
                str(each.event["id"]): str(each.event["name"])
                for each in self.question.scenario.cast
                if each.event.get("name")
            },
            titles={name: questions[name].title for name in of if name in questions},
            warnings=(*self._notes, *odds.warnings, *(each.warning for each in odds.refusals)),
        )

    @cached_property
    def _sampling(self) -> "Sampling":
        from houserule.odds.sample.sampling import Sampling

        method = self._method
        return Sampling(
            self.question, method.sample or DEFAULT_SAMPLE, method.seed or 0, method.engine
        )

    def _solve(self, solving: Callable[[Step], None] | None) -> Odds:
        scenario, used, method = self.question.scenario, 0.0, self._method
        # Whole fights between many are so far past the limit that no solver is made to tell.
        if census.is_crowded(scenario) and _has_whole_fights(scenario):
            self._check_size(None)
        from houserule.odds.exact.solver import Solver

        def watch(share: float, forecast: float) -> None:
            nonlocal used
            self._check_size(solver)
            used = max(used, share)
            # Whoever asks for fractions would rather wait than have a forecast refuse them.
            if used > method.patience or (is_hopeless(used, forecast) and not method.fractions):
                raise TooLarge(too_many_ways(self.question.scenario.rules.limits))
            if solving:
                solving(Step(f"solving, at {used:.0%} of the limit", used))

        try:
            solver = Solver(self.question, self._method.fractions, watch)
            if census.is_crowded(scenario):
                self._check_size(solver)
            odds = solver.odds()
        except RecursionError:
            raise TooLarge("nests its events too deeply") from None
        except Failed as failed:
            raise Failed(self._with_examples(failed.failures)) from None
        self._stage = solver.stage
        audit(
            solver.stage, solver.stage.code.may_run_away, self._method.steady_seed, DEFAULT_SAMPLE
        )
        return replace(odds, refusals=self._refusals(solver))

    def _beside_the_solver(self, runs: int) -> "Sampling":
        from houserule.odds.sample.sampling import Sampling

        engine = self._method.engine
        return Sampling(
            self.question, runs, self._method.steady_seed, None if engine == "wasm" else engine
        )

    def _with_examples(self, failures: Sequence[Failure]) -> list[Failure]:
        """The solver knows how likely each is, but it takes a sample to find a fight to read."""
        sampling = self._beside_the_solver(_MOST_SEARCHED)
        for done in sampling.batches():
            if sampling.failures or (done >= DEFAULT_SAMPLE and sampling.sampler.engine != "wasm"):
                break
        found = {each.kind: each for each in sampling.failures}
        told = (found.get(each.kind) or replace(each, fight=None) for each in failures)
        return [
            replace(example, share=each.share, fights=None, samples=None)
            for each, example in zip(failures, told, strict=True)
        ]

    def _refusals(self, solver: "Solver") -> tuple[Refusal, ...]:
        """The solver merges the paths that meet a refusal with others, so a sample counts them."""
        stage = solver.stage
        if not solver.refusals and len(stage.code.refusers) == len(stage.sends):
            return ()
        sampling = self._beside_the_solver(DEFAULT_SAMPLE)
        deque(sampling.batches(), maxlen=0)
        unseen = {
            place: Refusal(**vars(each), share=0, mean=0, fights=0, samples=DEFAULT_SAMPLE)
            for place, each in solver.refusals.items()
        }
        return tuple(each for _, each in sorted((unseen | sampling.refusals).items()))

    def _check_size(self, solver: "Solver | None") -> None:
        if not self._is_sized:
            self._is_sized = True
            if player := self._sampling.sampler.player:
                player.watch((solver.stage.code if solver else player.module).state)
                if not (solver or self._method.fractions):
                    census.check_variety(player, self.question.scenario)
                census.check_size(player, self.question.scenario, not self._method.fractions)


def _has_whole_fights(scenario: Scenario) -> bool:
    return any(each.whole_fight for each in scenario.rules.compiled.abouts)


def _minding_stalemates(question: Question) -> Question:
    """Where a manifest names the track that says that a fight has stalled, that is asked too."""
    rules = question.scenario.rules
    for about in reversed(rules.compiled.abouts):
        if not about.stalemate:
            continue
        track = rules.program.tracks.get(about.stalemate)
        if track is None or track.type != FLAG:
            text = (
                f"the `stalemate` of `{about.name}` is `{about.stalemate}`, which is no flag track"
            )
            raise Unreadable(text, cure=f"declare `track {about.stalemate}: flag = no`")
        return replace(question, of=question.of | {STALLED: Query(build.read(track), {})})
    return question
