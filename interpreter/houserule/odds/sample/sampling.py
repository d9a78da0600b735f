"""Sampled odds, with confidence intervals.

Fights are numbered, dealt into batches of a fixed size, and added up in order. So the result
depends on the seed alone, and not on the engine or on how many processes shared the work.
"""

import hashlib
import pickle
import threading
import time
from collections import deque
from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from functools import cached_property, partial
from math import ceil
from typing import TYPE_CHECKING, Any

from houserule.diagnostics import Diagnostic
from houserule.errors import Refused
from houserule.odds.incidents import Failed, Failure, Refusal, is_spent, measured, merged
from houserule.odds.prepare.question import Question
from houserule.odds.results import UNFINISHED, Engine, Odds
from houserule.odds.sample.sampler import MOST_UNFINISHED, Batch, Sampler
from houserule.odds.sample.tally import Tally

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

BATCH = 1_000
# Enough fights to show something, and few enough for any engine to play at once.
_GLIMPSE = 200
_GLIMPSE_SECONDS = 0.1
_TASK_SECONDS = 0.1
_TASKS_IN_FLIGHT = 256
_FEW_IN_PYTHON = 20

# The sampler that this thread compiled last, since a worker is given many batches of one question.
_latest = threading.local()


class Sampling:
    """A sample in progress. Its `odds` can be read after any batch, and sharpen with each."""

    def __init__(
        self, question: Question, runs: int, seed: int, engine: Engine | None = None
    ) -> None:
        self.question, self.runs, self.seed = question, runs, seed
        self.tally = Tally(question)
        self.sampler = sampler = Sampler(question, seed, engine)
        self._not_modelled = sampler.stage.not_modelled()
        if engine == "wasm" and sampler.fallback:
            text = f"this cannot be sampled in WebAssembly: {sampler.fallback}"
            raise Refused(text, cure="use the engine `python`")

    def batches(self, executor: "Executor | None" = None) -> Iterator[int]:
        """Plays the fights, and after each batch gives how many have been played in all.

        An executor that has `start_up_seconds` is given no work that would take less time here.
        If it has `threads`, they are used for WebAssembly, which needs no process of its own.
        """
        with closing(self._batches(executor)) as batches:
            for batch in batches:
                self.tally = self.tally.plus(batch)
                yield self.tally.fates.total()
                if is_spent(self.tally.strain):
                    break

    def odds(self) -> Odds:
        """Of the fights so far or, before the first batch, of a few. Raises `Failed`."""
        tally, stage = self.tally, self.sampler.stage
        if not tally.fates:
            tally = tally.plus(self._glimpse)
        if failures := self._failures(tally):
            raise Failed(failures)
        warnings = stage.warnings
        if why := self.sampler.fallback:
            text = f"this is sampled in Python, which is slower: {why}"
            warnings += (Diagnostic(text, severity="warning", code="slow_engine"),)
        if tally.fates[UNFINISHED]:
            warnings += (self._unfinished(tally),)
        return replace(
            tally.odds(),
            seed=self.seed,
            engine=self.sampler.engine,
            not_modelled=self._not_modelled,
            refusals=tuple(self._refusals(tally).values()),
            warnings=warnings,
        )

    @cached_property
    def _glimpse(self) -> Batch:
        """The whole first batch, if that takes no time to speak of."""
        began, fights = time.process_time(), range(min(self.runs, BATCH))
        batch = self.sampler.run(fights[:_GLIMPSE])
        if batch.strain or batch.failures or time.process_time() - began > _GLIMPSE_SECONDS:
            return batch
        rest = self.sampler.run(fights[_GLIMPSE:])
        columns = [[*a, *b] for a, b in zip(batch.columns, rest.columns, strict=True)]
        refusals = merged(batch.refusals, rest.refusals)
        return replace(rest, fates=batch.fates + rest.fates, columns=columns, refusals=refusals)

    @property
    def failures(self) -> list[Failure]:
        return self._failures(self.tally)

    @property
    def refusals(self) -> dict[int, Refusal]:
        """By place among the stage's `refusers`, but for those that the scenario foresaw."""
        return self._refusals(self.tally)

    def _failures(self, tally: Tally) -> list[Failure]:
        played = tally.fates.total()
        return [Failure(**measured(each, played, self.seed)) for each in tally.failures.values()]

    def _refusals(self, tally: Tally) -> dict[int, Refusal]:
        sends, played = enumerate(self.sampler.stage.sends.values()), tally.fates.total()
        foreseen = {place for place, send in sends if send.cue.refused is not None}
        return {
            place: Refusal(**measured(each, played, self.seed), mean=each.times / played)
            for place, each in sorted(tally.refusals.items())
            if place not in foreseen
        }

    def _unfinished(self, tally: Tally) -> Diagnostic:
        """Such a fight may or may not end in time, so it is never counted as `never`."""
        limits, fates = self.question.scenario.rules.limits, tally.fates
        some, played = fates[UNFINISHED], fates.total()
        if some == played:
            text = (
                f"there are no odds to give: all {played} fights that were tried went on too long"
            )
            raise Refused(limits.passed("passes", text), cure="give the loop a `times` as well")
        text = f"{some} of {played:,} fights went on too long, and are counted as `{UNFINISHED}`"
        cure = (
            "sampling was cut short there" if MOST_UNFINISHED <= some < played < self.runs else ""
        )
        return Diagnostic(limits.passed("passes", text), None, cure, "warning")

    def _batches(self, executor: "Executor | None") -> Generator[Batch, None, None]:
        fights, seconds = range(self.runs), float("inf")
        if getattr(executor, "is_only_threads", False) and not self.sampler.player:
            executor = None
        if (first := vars(self).get("_glimpse")) and len(first.fates) == len(fights[:BATCH]):
            yield first
            fights = fights[BATCH:]
        while fights:
            began = time.process_time()
            batch = self.sampler.run(fights[:BATCH])
            seconds = min(seconds, time.process_time() - began)
            yield batch
            fights = fights[BATCH:]
            # A module's first batch also fills its memo, so is no guide to the rest.
            is_timed = fights.start > BATCH or self.sampler.engine == "python"
            left = seconds * len(fights) / BATCH if is_timed else 0
            if executor and left >= getattr(executor, "start_up_seconds", 0):
                yield from self._shared(fights, executor, ceil(_TASK_SECONDS / max(seconds, 1e-3)))
                break

    def _shared(
        self, fights: range, executor: "Executor", batches: int
    ) -> Generator[Batch, None, None]:
        """Each task is so many batches."""
        from concurrent.futures import ThreadPoolExecutor

        if self.sampler.player and self.sampler.in_python < _FEW_IN_PYTHON:
            executor = getattr(executor, "threads", executor)
        makings = self.question, self.seed, self.sampler.engine
        run = partial(_run_in_thread, [self.sampler], makings)
        if not isinstance(executor, ThreadPoolExecutor):
            run = partial(run_batches, pickle.dumps(makings))
        waiting: deque[Future[list[Batch]]] = deque()
        try:
            for start in range(0, len(fights), batches * BATCH):
                task = fights[start : start + batches * BATCH]
                waiting.append(executor.submit(run, task))
                if len(waiting) >= _TASKS_IN_FLIGHT:
                    yield from waiting.popleft().result()
            while waiting:
                yield from waiting.popleft().result()
        finally:
            for future in waiting:
                future.cancel()


def run_batches(packed: bytes, fights: range) -> list[Batch]:
    """What an executor is given to do, if it may be in another process."""
    key = hashlib.blake2b(packed).digest()
    if getattr(_latest, "key", None) != key:
        _latest.sampler, _latest.key = Sampler(*pickle.loads(packed)), key
    return _run(_latest.sampler, fights)


def _run_in_thread(idle: list[Sampler], makings: tuple[Any, ...], fights: range) -> list[Batch]:
    try:
        sampler = idle.pop()
    except IndexError:
        sampler = Sampler(*makings)
    batches = _run(sampler, fights)
    idle.append(sampler)
    return batches


def _run(sampler: Sampler, fights: range) -> list[Batch]:
    return [sampler.run(fights[start : start + BATCH]) for start in range(0, len(fights), BATCH)]
