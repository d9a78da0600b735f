"""Adds batches of fights up, and gives their odds with confidence intervals."""

import json
from collections import Counter
from collections.abc import Hashable
from copy import copy
from itertools import chain, compress
from typing import Any

from houserule.odds.incidents import Count, merged
from houserule.odds.prepare.question import Question
from houserule.odds.results import NEVER, UNFINISHED, Interval, Odds, keyed, margin_of_mean, wilson
from houserule.odds.sample.sampler import ENDED, Batch

# So many fights are kept one by one, to pair them with another sample's and to find examples.
_MOST_KEPT = 200_000


class Tally:
    """It never changes, so that Ctrl-C cannot catch it with half a batch."""

    def __init__(self, question: Question) -> None:
        self._question = question
        self.fates = Counter[str]()
        self.refusals: dict[int, Count] = {}
        self.failures: dict[Hashable, Count] = {}
        self.strain = 0.0
        # How many fights count: those that ended with the condition true. The columns are of those.
        self._admitted = 0
        self._columns = [Counter[Any]() for _ in (*question.queries, *question.counts)]
        self._kept: tuple[Batch, ...] = ()

    def plus(self, batch: Batch) -> "Tally":
        more, admitted = copy(self), self._admits(batch)
        more.fates = self.fates + Counter(batch.fates)
        more.refusals = merged(self.refusals, batch.refusals)
        more.failures = merged(self.failures, batch.failures)
        more.strain += batch.strain
        more._admitted += sum(admitted)
        more._columns = [each.copy() for each in self._columns]
        for counter, column in zip(more._columns, batch.columns, strict=True):
            counter.update(compress(column, admitted))
        if more.fates.total() <= _MOST_KEPT:
            more._kept += (batch,)
        return more

    def odds(self) -> Odds:
        question, played = self._question, self.fates.total()
        unended = {} if question.given else {each: self.fates[each] for each in (NEVER, UNFINISHED)}
        size = self._admitted if question.given else played
        tables = question.tabulated(self._columns, unended)
        counts = zip(question.counts, self._columns[len(question.queries) :], strict=True)
        means = {name: _mean(column) for name, column in counts}
        return Odds(
            method="sampled",
            of={text: {key: n / size for key, n in each.items()} for text, each in tables.items()},
            counts={name: mean for name, (mean, _) in means.items()},
            given=size / played if question.given else None,
            never=self.fates[NEVER] / played,
            unfinished=self.fates[UNFINISHED] / played,
            samples=played,
            of_intervals={
                text: {key: wilson(n, size) for key, n in each.items()}
                for text, each in tables.items()
            },
            count_intervals={name: ends for name, (_, ends) in means.items() if ends},
            given_interval=wilson(size, played) if question.given else None,
            fights=self._fights(),
        )

    def _admits(self, batch: Batch) -> list[bool]:
        if self._question.given:
            return [each == "true" for each in batch.columns[len(self._question.of)]]
        return [each == ENDED for each in batch.fates]

    def _fights(self) -> dict[tuple[str, str], list[Any]]:
        question, kept = self._question, self._kept
        admitted = list(chain.from_iterable(map(self._admits, kept)))
        fates = list(chain.from_iterable(each.fates for each in kept))
        found: dict[tuple[str, str], list[Any]] = {}
        for at, text in enumerate(question.of):
            keys = {
                each: keyed([(json.loads(each), 1)], (), {}).popitem()[0]
                for each in self._columns[at]
            }
            rows = zip(
                chain.from_iterable(b.columns[at] for b in kept), admitted, fates, strict=True
            )
            found["of", text] = [
                keys[value] if counts else None if question.given else fate
                for value, counts, fate in rows
            ]
        for at, name in enumerate(question.counts, len(question.queries)):
            pairs = zip(chain.from_iterable(b.columns[at] for b in kept), admitted, strict=True)
            found["count", name] = [value if counts else None for value, counts in pairs]
        return found | {("given", ""): admitted} if question.given else found


def _mean(counts: Counter[int]) -> tuple[float | None, Interval | None]:
    if not (size := counts.total()):
        return None, None
    mean = sum(count * times for count, times in counts.items()) / size
    if size == 1:
        return mean, None
    margin = margin_of_mean({count: times / size for count, times in counts.items()}, size)
    return mean, (max(0.0, mean - margin), mean + margin)
