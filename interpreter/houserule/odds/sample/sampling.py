"""Sampled odds, with confidence intervals.

The runs are dealt into batches of a fixed size, each with a seed of its own, and added up in order.
So the result depends on the seed alone, and not on how many processes shared the work.
"""

import hashlib
import pickle
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from math import sqrt
from typing import TYPE_CHECKING, Any

from houserule.diagnostics import Diagnostic
from houserule.odds.prepare.staging import Question
from houserule.odds.results import Interval, Odds
from houserule.odds.sample.sampler import MOST_ENDLESS, Sampler, Tally

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

BATCH = 1_000
_BATCHES_IN_FLIGHT = 256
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
) -> Odds:
    sampler = Sampler(question)
    batches = ((f"{seed} {start}", min(BATCH, runs - start)) for start in range(0, runs, BATCH))
    total, done = Tally(), 0
    tallies = (
        _shared(question, batches, executor)
        if executor and runs > BATCH
        else (sampler.run(*b) for b in batches)
    )
    with closing(tallies):
        for tally in tallies:
            total.ends.update(tally.ends)
            total.never += tally.never
            total.endless += tally.endless
            total.refusals = tally.refusals | total.refusals
            done += tally.never + tally.ends.total()
            if progress:
                progress(done, runs)
            if total.endless >= MOST_ENDLESS:
                break
    sends = list(sampler.stage.sends.values())
    warnings = sampler.stage.warnings({sends[at]: error for at, error in total.refusals.items()})
    if total.endless:
        what = f"{total.endless} of {done:,} fights went on too long, and are counted as `never`"
        text = question.scenario.rules.limits.passed("passes", what)
        cure = "sampling was cut short there" if done < runs else ""
        warnings += (Diagnostic(text, None, cure, "warning"),)
    return _odds(question, total, seed, warnings)


def _shared(
    question: Question, batches: Iterator[tuple[str, int]], executor: "Executor"
) -> Generator[Tally, None, None]:
    packed = pickle.dumps(question)
    waiting: deque[Future[Tally]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(run_batch, packed, *batch))
            if len(waiting) >= _BATCHES_IN_FLIGHT:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    finally:
        for future in waiting:
            future.cancel()


def run_batch(packed: bytes, seed: str, runs: int) -> Tally:
    """What an executor is given to do."""
    key = hashlib.blake2b(packed).digest()
    if getattr(_latest, "key", None) != key:
        _latest.sampler, _latest.key = Sampler(pickle.loads(packed)), key
    tally: Tally = _latest.sampler.run(seed, runs)
    return tally


def _odds(question: Question, tally: Tally, seed: int, warnings: tuple[Diagnostic, ...]) -> Odds:
    ended = tally.ends.total()
    runs = ended + tally.never
    tables = question.tabulated(tally.ends, tally.never)
    means: dict[str, Any] = dict.fromkeys(question.counts)
    intervals = {}
    for index, name in enumerate(question.counts if ended else (), start=len(question.of)):
        counts = [(result[index], times) for result, times in tally.ends.items()]
        means[name] = mean = sum(count * times for count, times in counts) / ended
        squares = sum((count - mean) ** 2 * times for count, times in counts)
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
