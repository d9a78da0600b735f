"""Sampled odds, with confidence intervals.

Fights are numbered, dealt into batches of a fixed size, and added up in order. So the result
depends on the seed alone, and not on the engine or on how many processes shared the work.
"""

import hashlib
import pickle
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from dataclasses import replace
from math import ceil, fsum, sqrt
from typing import TYPE_CHECKING, Any

from houserule.diagnostics import Diagnostic
from houserule.errors import Refused
from houserule.odds.prepare.question import Question
from houserule.odds.results import Engine, Interval, Odds
from houserule.odds.sample.sampler import MOST_ENDLESS, Sampler, Tally

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

BATCH = 1_000
_TASK_SECONDS = 0.1
_TASKS_IN_FLIGHT = 256
# Standard errors on either side, for 95% confidence.
_Z = 1.959963984540054

# The sampler that this thread compiled last, since a worker is given many batches of one question.
_latest = threading.local()


def sample(
    question: Question,
    runs: int,
    seed: int,
    executor: "Executor | None" = None,
    progress: Callable[[int, int], None] | None = None,
    engine: Engine | None = None,
) -> Odds:
    sampling = Sampling(question, runs, seed, engine)
    for done in sampling.batches(executor):
        if progress:
            progress(done, runs)
    return sampling.odds()


class Sampling:
    """A sample in progress. Its `odds` can be read after any batch, and sharpen with each."""

    def __init__(
        self, question: Question, runs: int, seed: int, engine: Engine | None = None
    ) -> None:
        self.question, self.runs, self.seed = question, runs, seed
        self.tally = Tally()
        self._sampler = sampler = Sampler(question, seed, engine)
        if engine == "wasm" and sampler.fallback:
            text = f"this cannot be sampled in WebAssembly: {sampler.fallback}"
            raise Refused(text, cure="use the engine `python`")

    def batches(self, executor: "Executor | None" = None) -> Iterator[int]:
        """Plays the fights, and after each batch gives how many have been played in all.

        An executor that has `start_up_seconds` is given no work that would take less time here.
        """
        with closing(self._tallies(executor)) as tallies:
            for tally in tallies:
                self.tally.add(tally)
                yield self.tally.fights
                if self.tally.endless >= MOST_ENDLESS:
                    break

    def odds(self) -> Odds:
        """Of the fights so far, of which there must be some."""
        tally, sampler = self.tally, self._sampler
        sends = list(sampler.stage.sends.values())
        refusals = {sends[at]: error for at, error in tally.refusals.items()}
        warnings = sampler.stage.warnings(refusals)
        if sampler.fallback:
            text = f"this is sampled in Python, which is slower: {sampler.fallback}"
            warnings += (Diagnostic(text, None, "", "warning"),)
        if tally.endless:
            some = f"{tally.endless} of {tally.fights:,} fights"
            what = f"{some} went on too long, and are counted as `never`"
            text = self.question.scenario.rules.limits.passed("passes", what)
            is_short = tally.endless >= MOST_ENDLESS and tally.fights < self.runs
            cure = "sampling was cut short there" if is_short else ""
            warnings += (Diagnostic(text, None, cure, "warning"),)
        return replace(_odds(self.question, tally, self.seed, warnings), engine=sampler.engine)

    def _tallies(self, executor: "Executor | None") -> Generator[Tally, None, None]:
        fights, seconds = range(self.runs), float("inf")
        while fights:
            began = time.perf_counter()
            tally = self._sampler.run(fights[:BATCH])
            seconds = min(seconds, time.perf_counter() - began)
            yield tally
            fights = fights[BATCH:]
            # A module's first batch also fills its memo, so is no guide to the rest.
            is_timed = fights.start > BATCH or self._sampler.engine == "python"
            left = seconds * len(fights) / BATCH if is_timed else 0
            if executor and left >= getattr(executor, "start_up_seconds", 0):
                yield from self._shared(fights, executor, ceil(_TASK_SECONDS / max(seconds, 1e-3)))
                break

    def _shared(
        self, fights: range, executor: "Executor", batches: int
    ) -> Generator[Tally, None, None]:
        """Each task is so many batches."""
        packed = pickle.dumps((self.question, self.seed, self._sampler.engine))
        waiting: deque[Future[list[Tally]]] = deque()
        try:
            for start in range(0, len(fights), batches * BATCH):
                task = fights[start : start + batches * BATCH]
                waiting.append(executor.submit(run_batches, packed, task))
                if len(waiting) >= _TASKS_IN_FLIGHT:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()


def run_batches(packed: bytes, fights: range) -> list[Tally]:
    """What an executor is given to do."""
    key = hashlib.blake2b(packed).digest()
    if getattr(_latest, "key", None) != key:
        _latest.sampler, _latest.key = Sampler(*pickle.loads(packed)), key
    sampler: Sampler = _latest.sampler
    return [sampler.run(fights[start : start + BATCH]) for start in range(0, len(fights), BATCH)]


def _odds(question: Question, tally: Tally, seed: int, warnings: tuple[Diagnostic, ...]) -> Odds:
    ended = tally.ends.total()
    runs = ended + tally.never
    tables = question.tabulated(tally.ends, {"never": tally.never})
    means: dict[str, Any] = dict.fromkeys(question.counts)
    intervals = {}
    for index, name in enumerate(question.counts if ended else (), start=len(question.of)):
        counts = [(result[index], times) for result, times in tally.ends.items()]
        means[name] = mean = sum(count * times for count, times in counts) / ended
        squares = fsum((count - mean) ** 2 * times for count, times in counts)
        if ended > 1:
            margin = _Z * sqrt(squares / (ended - 1) / ended)
            intervals[name] = max(0.0, mean - margin), mean + margin
    return Odds(
        method="sampled",
        of={text: {key: n / runs for key, n in table.items()} for text, table in tables.items()},
        counts=means,
        never=tally.never / runs,
        samples=runs,
        seed=seed,
        of_intervals={
            text: {key: wilson(n, runs) for key, n in table.items()}
            for text, table in tables.items()
        },
        count_intervals=intervals,
        warnings=warnings,
    )


def wilson(hits: int, runs: int) -> Interval:
    """Wilson's score interval, which stays honest for a chance near 0 or 1."""
    middle = (hits + _Z**2 / 2) / (runs + _Z**2)
    margin = _Z * sqrt(hits * (runs - hits) / runs + _Z**2 / 4) / (runs + _Z**2)
    return max(0.0, middle - margin), 1.0 if hits == runs else middle + margin
