"""The grade that a monster fights at: that of the others which cost a party as much to beat."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import fsum, log, sqrt
from statistics import fmean, median
from typing import NamedTuple

from houserule.balance.arena import FOES, Arena, Series, at_level, cast_of
from houserule.balance.results import Peer, Ranked, rank_among
from houserule.ir.types import FLAG
from houserule.names import fold, spoken
from houserule.odds.results import Z
from houserule.scenarios.scenario import Cue, Scenario

# A monster meets the first party that loses to it no more often than this.
_MOST_LOST = 0.1
# So many of each grade stand for it.
_MODELS = 5


class _Toll(NamedTuple):
    mean: float
    margin: float
    lost: float


def monsters_among(arena: Arena, presets: Sequence[str]) -> list[str]:
    if not (key := arena.standards.keys.get("monsters")):
        return []
    kind = arena.rules.entity_type({"from": arena.foes_near(1)[0].value})
    return [
        each
        for each in presets
        if (who := arena.entered(each))
        and who[0] is kind
        and arena.value(key["when"], FLAG, {"who": who})
    ]


class Grading:
    """The `asked` are graded by all other presets that have a grade and a price, but the `own`."""

    def __init__(
        self, arena: Arena, asked: Sequence[str], own: Sequence[str], seed: int, sample: int
    ) -> None:
        self._arena, self._key = arena, arena.standards["monsters"]
        self._asked, self._seed, self._sample = asked, seed, max(2, sample)
        self._left_out = set(map(fold, (*own, *asked)))
        self._tolls: dict[tuple[str, int], _Toll] = {}
        self.ranked: dict[str, Ranked] = {}

    def __len__(self) -> int:
        return len(self._asked)

    def steps(self) -> Iterator[str]:
        for each in self._asked:
            self.ranked[each] = self._ranked(each)
            yield each

    def _ranked(self, preset: str) -> Ranked:
        levels, word = sorted(self._key["levels"].numbers), self._key["grade"].value
        level = next((e for e in levels if self._toll(preset, e).lost <= _MOST_LOST), levels[-1])
        toll, stated = self._toll(preset, level), self._grade(preset)
        fights_at = self._fights_at(toll.mean, level) if self._grades else None
        grade = stated if stated in self._grades else fights_at
        found = self._grades.get(grade or "", ())
        peers = [Peer(spoken(each), self._toll(each, level).mean) for each in found]
        return Ranked(
            name=str(self._arena.figure(preset, "name") or preset),
            kind="monster",
            among=f"monsters of {spoken(word)} {grade}" if grade else "monsters",
            levels=[level],
            rank=rank_among(toll.mean, peers),
            worth=toll.mean,
            margin=toll.margin,
            peers=sorted(peers, key=lambda each: each.worth),
            grade=spoken(word),
            fights_at=fights_at,
            stated=stated,
        )

    def _fights_at(self, toll: float, level: int) -> str:
        """By the Spearman-Kärber method: its place is the sum of each grade's share that it beats.

        Grades are tried outwards from the party's budget, until two in a row leave no doubt.
        """
        grades, heroes = list(self._grades), len(self._arena.standards["parties"][0].value)
        budget = self._arena.standards.budget(level, heroes, 1)
        start = min(range(len(grades)), key=lambda at: abs(log(self._price(grades[at]) / budget)))
        beaten = [1.0] * start + [0.0] * (len(grades) - start)
        for way, sure in (range(start - 1, -1, -1), 1), (range(start, len(grades)), 0):
            in_a_row = 0
            for at in way:
                every = self._grades[grades[at]]
                models = {every[len(every) * n // _MODELS] for n in range(_MODELS)}
                beaten[at] = fmean(self._toll(each, level).mean < toll for each in sorted(models))
                in_a_row = in_a_row + 1 if beaten[at] == sure else 0
                if in_a_row == 2:
                    break
        return grades[min(int(fsum(beaten)), len(grades) - 1)]

    def _grade(self, preset: str) -> str | None:
        grade = self._arena.figure(preset, self._key["grade"].value)
        return None if grade in (None, "") else str(grade)

    def _price(self, grade: str) -> float:
        return median(map(self._arena.price, self._grades[grade]))

    @cached_property
    def _grades(self) -> dict[str, list[str]]:
        """The presets of each grade, the cheapest grade first."""
        arena, found = self._arena, dict[str, list[str]]()
        for each in sorted(set(arena.rules.presets) - self._left_out):
            if arena.price(each) and (grade := self._grade(each)):
                found.setdefault(grade, []).append(each)
        return dict(sorted(found.items(), key=lambda each: median(map(arena.price, each[1]))))

    def _toll(self, preset: str, level: int) -> _Toll:
        if (preset, level) not in self._tolls:
            play = self._series.player(self._meeting(preset, level), self._seed, f"with `{preset}`")
            tolls, lost = zip(*play(range(size := self._sample)), strict=True)
            mean = fmean(tolls)
            margin = Z * sqrt(fsum((each - mean) ** 2 for each in tolls) / (size - 1) / size)
            self._tolls[preset, level] = _Toll(mean, margin, fmean(lost))
        return self._tolls[preset, level]

    def _meeting(self, preset: str, level: int) -> Scenario:
        party = self._arena.party(self._arena.standards["parties"][0], at_level(level))
        return self._arena.scenario([*party, self._foe(preset)])

    def _foe(self, preset: str) -> Cue:
        return self._arena.entering(self._key, "foe", FOES, preset)

    @cached_property
    def _series(self) -> Series:
        arena, key = self._arena, self._key
        everyone = (*self._asked, *(each for some in self._grades.values() for each in some))
        scenarios = [self._meeting(self._asked[0], level) for level in key["levels"].numbers]
        return Series(arena, [*cast_of(scenarios), *map(self._foe, everyone)], arena.outcome)
