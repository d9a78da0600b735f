"""The rule as a whole: how many fights a standard party gets through in a day before it loses.

Unlike the chance of winning one fight, that never flattens out, and it counts all that a party
spends. The variant and its base throw the same dice, so where they play alike the gain is 0.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import fsum, hypot, sqrt
from statistics import fmean

from houserule.balance.arena import FOES, Arena, Row, Series, at_level, cast_of
from houserule.balance.results import Level
from houserule.errors import CheckFailed
from houserule.names import suggestion
from houserule.odds.results import Z
from houserule.runtime.reading import match_name
from houserule.scenarios.scenario import Condition, Cue, Loop, Scenario

_MOST_FIGHTS = 60
# Until some day differs, even in its toll, each party plays only so many at each level.
_FIRST_DAYS = 4
# Longer days are fewer, so that a party that cannot lose takes little more time.
_USUAL_FIGHTS = 8
_NEIGHBOURS = 2


@dataclass(frozen=True)
class _Cell:
    """One party at one level: the fights that it lasted on each day, under each ruleset."""

    base: list[float]
    rules: list[float]
    is_same: bool
    is_cut_short: bool


class Days:
    """`sample` is how many days are played at each level, under each ruleset.

    If the variant is known to do nothing but add the members with the keys `added`, and no day
    can bring one of those into play, then none is played.
    """

    def __init__(
        self, base: Arena, rules: Arena, seed: int, sample: int, added: Collection[str] | None
    ) -> None:
        self._arenas, self._seed, self._added = (base, rules), seed, added
        self._is_unaffected = False
        self._standards = standards = base.standards
        parties = range(len(standards["parties"].value))
        self._days = max(2, -(-sample // len(parties)))
        self._order = [(level, party) for party in parties for level in standards.levels]
        self._cells: dict[int, list[_Cell]] = {}
        self._differs = False

    def __len__(self) -> int:
        return len(self._order)

    def steps(self) -> Iterator[str]:
        """Every level with the first party, and then with each of the others."""
        if self._added is not None and self._sides[1][0].in_play.isdisjoint(self._added):
            self._is_unaffected = True
            return
        for at, (level, party) in enumerate(self._order):
            cell = self._played(level, party, self._seed * len(self._order) + at)
            self._cells.setdefault(level, []).append(cell)
            yield f"days at level {level}"

    def levels(self) -> list[Level]:
        measured = self._measured()
        return [_pooled(each, measured) for each in measured]

    def overall(self) -> tuple[float, float] | tuple[None, None]:
        if not (measured := self._measured()):
            return None, None
        return fmean(e.gain for e in measured), hypot(*(e.margin for e in measured)) / len(measured)

    def _played(self, level: int, party: int, seed: int) -> _Cell:
        where, first = f"at level {level}", range(min(_FIRST_DAYS, self._days))
        # The base is the same after every edit to the variant.
        old, new = (
            series.player(days[level, party], seed, where, is_kept)
            for (series, days), is_kept in zip(self._sides, (True, False), strict=True)
        )
        base, rules = old(first), new(first)
        self._differs |= base != rules
        if self._differs:
            base += old(range(len(first), self._affordable(base)))
            rules += new(range(len(first), min(len(base), self._affordable(rules))))
            del base[len(rules) :]
        is_cut_short = base != rules and not all(lost for _, lost, _ in base + rules)
        return _Cell([*map(_lasted, base)], [*map(_lasted, rules)], base == rules, is_cut_short)

    def _affordable(self, first: list[Row]) -> int:
        return round(self._days * min(1, _USUAL_FIGHTS / fmean(map(_lasted, first))))

    def _measured(self) -> list[Level]:
        if self._is_unaffected:
            return [Level(each, 0.0, 0.0, None, 0, True, False) for each in self._standards.levels]
        return [_level(level, cells) for level, cells in sorted(self._cells.items())]

    @cached_property
    def _sides(self) -> list[tuple[Series, dict[tuple[int, int], Scenario]]]:
        sides = []
        for arena in self._arenas:
            until = Condition(self._standards["lost"].span, arena.outcome["lost"])
            days = {each: self._day(arena, *each, until) for each in self._order}
            sides.append(
                (Series(arena, cast_of(days.values()), arena.outcome, [arena.fight]), days)
            )
        return sides

    def _day(self, arena: Arena, level: int, party: int, lost: Condition) -> Scenario:
        standards, day = self._standards, self._standards["day"]
        heroes = arena.party(standards["parties"][party], at_level(level))
        events: list[Cue] = []
        fights = 0
        for step in day:
            if not str(step.value).isdecimal():
                if not match_name(step.value, arena.rules.program.inputs):
                    cure = suggestion(step.value, arena.rules.program.inputs)
                    raise CheckFailed(
                        f"`{arena.name}` has no event `{step.value}`", step.span, cure
                    )
                events.append(Cue({"event": step.value}, step.document, step.path))
                continue
            count, fights = int(step.value), fights + 1
            # The base's prices choose for both sides, so that they meet the same foes.
            budget = standards.budget(level, len(heroes), count)
            foe = self._arenas[0].foes_near(budget, level + party)[0]
            id = f"group {fights} foe"
            enter = arena.entering(foe, id, FOES, {"from": foe.value, "count": count})
            after = {"event": arena.fight.name}, {"event": "leave", "id": id}
            events += enter, *(Cue(each, step.document, step.path) for each in after)
        if not fights:
            raise CheckFailed("this day has no fight", day.span, "add a number of foes")
        loop = Loop(tuple(events), -(-_MOST_FIGHTS // fights), lost, day.span)
        return arena.scenario(heroes, [loop])


def _lasted(day: Row) -> float:
    """The fight that is lost counts as half."""
    _, lost, fights = day
    return max(0.5, float(fights - lost / 2))


def _level(level: int, cells: Sequence[_Cell]) -> Level:
    """A ratio of sums over the parties, with its margin by the delta method."""
    base, rules = fsum(fmean(e.base) for e in cells), fsum(fmean(e.rules) for e in cells)
    ratio, variance = rules / base, 0.0
    for cell in cells:
        errors = [new - old * ratio for old, new in zip(cell.base, cell.rules, strict=True)]
        mean = fmean(errors)
        variance += fsum((each - mean) ** 2 for each in errors) / (len(errors) - 1) / len(errors)
    return Level(
        level,
        gain=ratio - 1,
        margin=Z * sqrt(variance) / base,
        fights=base / len(cells),
        days=sum(len(each.base) for each in cells),
        is_same=all(each.is_same for each in cells),
        is_cut_short=any(each.is_cut_short for each in cells),
    )


def _pooled(own: Level, levels: Sequence[Level]) -> Level:
    """With nearby levels that it cannot be told from, which takes out noise and keeps any step."""
    if not own.margin:
        return own
    alike = [
        (_NEIGHBOURS + 1 - distance, each)
        for each in levels
        if (distance := abs(each.level - own.level)) <= _NEIGHBOURS
        and not each.is_same
        and abs(each.gain - own.gain) <= 1.5 * hypot(each.margin, own.margin)
    ]
    total = sum(weight for weight, _ in alike)
    return replace(
        own,
        gain=fsum(weight * each.gain for weight, each in alike) / total,
        margin=hypot(*(weight * each.margin for weight, each in alike)) / total,
    )
