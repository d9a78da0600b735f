"""Works one question out: exactly where that can be done, and otherwise by sampling."""

import os
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple, get_args

from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid, Refused
from houserule.odds.exact.budget import TooLarge
from houserule.odds.prepare.question import Question
from houserule.odds.results import Engine, Odds
from houserule.runtime.reading import quoted

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from houserule.odds.sample.sampling import Sampling

# Enough for about ±1 percentage point.
DEFAULT_SAMPLE = 10_000
# With this many in it, a fight is so often too large that the solver is not tried first.
_CROWDED = 5
# Rules with questions tend to play a whole fight in one event, whose size a sample cannot foretell.
# For more than a duel, the solver then gets this share of its limits.
_BRIEF_PATIENCE = 0.025


class Step(NamedTuple):
    """The work in hand, and the share of it that is done."""

    words: str
    share: float


@dataclass(frozen=True)
class Method:
    """How odds are to be worked out: see `chances`."""

    fractions: bool = False
    sample: int | None = None
    seed: int | None = None
    engine: Engine | None = None
    # The share of its limits that the solver may use.
    patience: float = 1.0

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
        seeds = self.seed, otherwise, int.from_bytes(os.urandom(4))
        return replace(self, seed=next(each for each in seeds if each is not None))


class Inquiry:
    """Once `steps` is exhausted, `odds` is the answer. Until then it is a rougher one."""

    def __init__(self, question: Question, method: Method) -> None:
        self.question, self._method = question, method.seeded(question.scenario.seed)
        self._solved: Odds | None = None
        self._notes: tuple[Diagnostic, ...] = ()
        self._is_sized = method.engine == "python"
        cast = len(question.scenario.types)
        self._is_crowded = cast >= _CROWDED
        self._is_skirmish = cast > 2 and bool(question.scenario.rules.program.questions)

    def run(self, executor: "Executor | None" = None) -> Odds:
        deque(self.steps(executor), maxlen=0)
        return self.odds()

    def steps(
        self, executor: "Executor | None" = None, solving: Callable[[Step], None] | None = None
    ) -> Iterator[Step]:
        """Yields after each batch of fights. The solver cannot yield, so it calls `solving`."""
        if self._method.sample is None:
            try:
                self._solved = self._solve(solving)
                return
            except TooLarge as reason:
                why = f"this scenario cannot be solved exactly: it {reason}"
            if self._method.fractions:
                raise Refused(why, cure="make the fight smaller, or go without fractions")
            # That a party's fight is sampled is no surprise, and the report says so.
            if not self._is_skirmish:
                self._notes = (Diagnostic(why, None, "so it is sampled", "warning"),)
        runs = self._sampling.runs
        for done in self._sampling.batches(executor):
            yield Step(f"{done:,} of {runs:,} fights", done / runs)

    def odds(self) -> Odds:
        odds = self._solved or self._sampling.odds()
        questions = self.question.scenario.rules.program.questions
        titles = {name: questions[name].title for name in odds.of if name in questions}
        return replace(odds, titles=titles, warnings=self._notes + odds.warnings)

    @cached_property
    def _sampling(self) -> "Sampling":
        from houserule.odds.sample.sampling import Sampling

        method = self._method
        return Sampling(
            self.question, method.sample or DEFAULT_SAMPLE, method.seed or 0, method.engine
        )

    def _solve(self, solving: Callable[[Step], None] | None) -> Odds:
        if self._is_crowded:
            if self._method.patience < 1 and self._is_skirmish:
                raise TooLarge("would take too long")
            self._check_size()
        from houserule.odds.exact.solver import solve

        is_brief = self._is_skirmish and not self._method.fractions
        used, patience = 0.0, _BRIEF_PATIENCE if is_brief else self._method.patience

        def watch(share: float) -> None:
            nonlocal used
            self._check_size()
            used = max(used, share)
            if used > patience:
                raise TooLarge("would take too long")
            if solving:
                solving(Step(f"solving, at {used:.0%} of the limit", used))

        return solve(self.question, self._method.fractions, watch)

    def _check_size(self) -> None:
        if not self._is_sized:
            from houserule.odds.census import check_size

            self._is_sized = True
            if player := self._sampling.sampler.player:
                # Whoever asks for fractions would rather wait than have a guess refuse them.
                may_project = self._is_crowded and not self._method.fractions
                check_size(player, self.question.scenario.rules.limits, may_project)
