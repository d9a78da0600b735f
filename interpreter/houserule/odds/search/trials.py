"""Tries plans out: on the same dice as each other, or exactly where the game is tiny."""

import json
from collections.abc import Generator, Hashable, Iterable
from dataclasses import replace
from functools import cache
from math import fsum, sqrt
from typing import NamedTuple, TypeVar

from houserule.ir import build, effects
from houserule.ir.program import Query
from houserule.odds.exact.budget import TooLarge
from houserule.odds.incidents import Failed, Incident
from houserule.odds.prepare.question import Question
from houserule.odds.results import NEVER, Engine, Z
from houserule.odds.sample.sampler import ENDED, Batch, Sampler
from houserule.runtime.chance import key_of
from houserule.scenarios.plans import Line, held
from houserule.scenarios.scenario import Scenario

T = TypeVar("T")
Plan = tuple[Line, ...]
# Work that yields between batches of fights, so that it can be watched and stopped.
Work = Generator[None, None, T]

_BATCH, _SERIES = 1_000, 2**32
# The solver judges plans only for rules this short and games this small, and for so long in all.
_MOST_STATEMENTS, _MOST_STATES, _SOLVING, _STATES_IN_A_START = 200, 5_000, 300_000, 300
_ROUNDING = 1e-9


class Gain(NamedTuple):
    """The mean of a difference in the goal, and its standard error: 0 if it is exact."""

    mean: float
    error: float

    @property
    def is_clear(self) -> bool:
        """Whether it is above 0 by more than the luck of the sample could account for."""
        return self.mean > Z * self.error + _ROUNDING

    def times(self, sign: int) -> "Gain":
        return Gain(sign * self.mean + 0.0, self.error)


class Sighting(NamedTuple):
    """A choice as it was met, by the fields that `ir.plans` records."""

    who: str
    choice: str
    options: tuple[str, ...]
    situations: frozenset[str]
    chosen: str | None


class Trials:
    """A plan whose fights fail, or go on too long, has no scores.

    Fights are dealt in numbered series, none of which is in the sample that the odds report.
    """

    def __init__(self, scenario: Scenario, goal: Query, seed: int, engine: Engine | None) -> None:
        self.scenario, self._goal = scenario, goal
        self._planning = scenario.rules.program.planning
        asked = {"goal": goal, "survey": Query(build.read(self._planning.survey), {})}
        # With a line, however idle, whatever is made from this scenario can follow plans.
        idle = replace(scenario, plans=(Line("", ""),))
        self.sampler = Sampler(Question(idle, asked, {}), key_of(f"search {seed}"), engine)
        self.played = self._series = 0
        # Why plans have been passed over.
        self.failures: dict[Hashable, tuple[Plan, Incident]] = {}
        self._scores: dict[tuple[Plan, int], list[int]] = {}
        self._unfit: set[Plan] = set()
        self._solved: dict[Plan, float | None] = {}
        statements = effects.statements_of(scenario.rules.program.owners)
        self._solving = _SOLVING if len(statements) <= _MOST_STATEMENTS else 0
        self._records = cache(lambda line: held([line], scenario.types))
        # A fight that cannot end counts as the worst that the scenario's own plans came to.
        self._stuck, self._fates = 0, {ENDED, NEVER}
        usual = self._run(scenario.plans, 0, range(64), False)
        self._stuck = min([0, *map(_score, filter(None, usual.columns[0] if usual else ()))])
        # Such fights are slow to play, so they are borne only if those plans have them too.
        self._fates = {ENDED, *(usual.fates if usual else ())}

    def series(self) -> int:
        """The number of a series that nothing has been played in."""
        self._series += 1
        return self._series

    @property
    def is_exact(self) -> bool:
        return self._solving > 0 and self._solve(self.scenario.plans) is not None

    def play(self, plan: Plan, series: int, fights: range) -> list[int] | None:
        if (batch := self._run(plan, series, fights, False)) is None:
            return None
        return [self._stuck if text is None else _score(text) for text in batch.columns[0]]

    def survey(self, plan: Plan, fights: int) -> list[Sighting]:
        """The choices that are met, each once and in the order met."""
        batch = self._run(plan, 0, range(fights), True)
        return sightings_in(batch.columns[1]) if batch else []

    def scores(self, plan: Plan, series: int, fights: int) -> Work[list[int] | None]:
        """In the first so many fights of a series, which are remembered."""
        known = self._scores.setdefault((plan, series), [])
        while len(known) < fights:
            more = self.play(
                plan, series, range(len(known), fights)[: min(_BATCH, 8 * len(known) + 8)]
            )
            if more is None:
                return None
            known += more
            yield
        return known[:fights]

    def gain(self, plan: Plan, over: Plan, series: int, fights: int) -> Work[Gain | None]:
        if self.is_exact:
            after, before = self._solve(plan), self._solve(over)
            yield
            if after is not None and before is not None:
                return Gain(after - before if abs(after - before) > _ROUNDING else 0, 0)
        return (yield from self.sampled_gain(plan, over, series, fights))

    def sampled_gain(self, plan: Plan, over: Plan, series: int, fights: int) -> Work[Gain | None]:
        these = yield from self.scores(plan, series, fights)
        those = these and (yield from self.scores(over, series, fights))
        return None if these is None or those is None else _paired(these, those)

    def _run(self, plan: Plan, series: int, fights: range, surveys: bool) -> Batch | None:
        if plan in self._unfit:
            return None
        sampler, first = self.sampler, series * _SERIES
        sampler.hold(self._planning.lines, sum(map(self._records, plan), ()))
        sampler.hold(self._planning.survey, () if surveys else None)
        batch = sampler.run(range(first + fights.start, first + fights.stop))
        self.played += len(fights)
        if not batch.strain and set(batch.fates) <= self._fates:
            return batch
        self._unfit.add(plan)
        for kind, count in batch.failures.items():
            assert count.example
            self.failures.setdefault(kind, (plan, count.example))
        return None

    def _solve(self, plan: Plan) -> float | None:
        if plan not in self._solved:
            from houserule.odds.exact.solver import Solver

            question = Question(replace(self.scenario, plans=plan), {"goal": self._goal}, {})
            self._solved[plan] = None
            try:
                odds = Solver(question, False, _give_up).odds()
            except (TooLarge, RecursionError):
                self._solving -= _SOLVING // 8
            except Failed:
                self._solving -= _STATES_IN_A_START
            else:
                self._solving -= (states := odds.states or 0) + _STATES_IN_A_START
                chances = odds.of["goal"].items()
                mean = fsum(
                    p * (self._stuck if key == NEVER else _score(key)) for key, p in chances
                )
                self._solved[plan] = mean if states <= _MOST_STATES else None
        return self._solved[plan]


def sightings_in(surveys: Iterable[str | None]) -> list[Sighting]:
    """From a batch's column of surveys."""
    texts = dict.fromkeys(filter(None, surveys))
    return list(dict.fromkeys(_sighting(**seen) for text in texts for seen in json.loads(text)))


def _give_up(used: float, forecast: float) -> None:
    """The solver reports only once it has done more work than a tiny game needs."""
    raise TooLarge("is not tiny")


@cache
def _score(text: str) -> int:
    return int(json.loads(text))


def _sighting(
    who: str, choice: str, options: Iterable[str], situations: Iterable[str], chosen: str | None
) -> Sighting:
    return Sighting(who, choice, tuple(dict.fromkeys(options)), frozenset(situations), chosen)


def _paired(these: list[int], those: list[int]) -> Gain:
    differences = [one - other for one, other in zip(these, those, strict=True) if one != other]
    size = len(these)
    mean = sum(differences) / size
    variance = (sum(each * each for each in differences) - size * mean * mean) / (size - 1)
    return Gain(mean, sqrt(max(0, variance) / size))
