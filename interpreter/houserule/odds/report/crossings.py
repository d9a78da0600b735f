"""Where a sweep over numbers crosses even odds, or a variant crosses its base's figure."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from houserule.odds.report.headlines import Headline
from houserule.odds.report.sections import swept_numbers


class Crossing(NamedTuple):
    """The figure of the ruleset in that place is clearly on each side at `low` and at `high`.

    It crosses `even` odds, the `base` at the same value, or the `level` that the base has in the
    scenario as it was `written`. `at` is on a straight line between two values that were played.
    """

    ruleset: int
    crosses: Literal["even", "base", "written"]
    level: float | None
    low: int
    high: int
    at: float

    @property
    def words(self) -> str:
        between = f"between {self.low:,} and {self.high:,}"
        return between if self.high - self.low == 1 else f"at about {round(self.at):,}"


class _Point(NamedTuple):
    value: int
    gap: float
    is_clear: bool


def crossings(headline: Headline) -> Iterator[Crossing]:
    comparison = headline.comparison
    swept, step = swept_numbers(comparison), comparison.rulesets
    lines = [
        sorted(
            (each for each in zip(swept, headline.figures[at::step], strict=False)),
            key=lambda each: each[0],
        )
        for at in range(step)
    ]
    lines = [[(x, figure) for x, figure in line if figure.value is not None] for line in lines]
    base = {x: float(figure.value or 0) for x, figure in lines[0]}
    # Where the sweep leaves the base as it is, to cross that is to cross it as written.
    written = base.get(comparison.as_written) if comparison.as_written is not None else None
    written = written if len(set(base.values())) > 1 else None
    for at, line in enumerate(lines):
        levels: list[tuple[Literal["even", "written"], float | None]] = [
            ("even", 0.5 if headline.is_chance else None),
            ("written", written if at else None),
        ]
        for name, level in levels:
            if level is not None:
                gaps = ((x, float(f.value or 0) - level, max(f.reach)) for x, f in line)
                points = [_Point(x, gap, abs(gap) > reach + 1e-12) for x, gap, reach in gaps]
                yield from (Crossing(at, name, level, *each) for each in _changes_of_sign(points))
        if at:
            points = [
                _Point(x, gap, not f.is_unclear and abs(gap) > 1e-12)
                for x, f in line
                if f.difference is not None
                for gap in [float(f.difference)]
            ]
            yield from (Crossing(at, "base", None, *each) for each in _changes_of_sign(points))


def _changes_of_sign(points: Sequence[_Point]) -> Iterator[tuple[int, int, float]]:
    """Luck can take a figure back and forth over a level, so only clear gaps count."""
    clear = [at for at, each in enumerate(points) if each.is_clear]
    for first, last in pairwise(clear):
        if points[first].gap * points[last].gap < 0:
            one, other = next(
                (a, b) for a, b in pairwise(points[first : last + 1]) if a.gap * b.gap <= 0
            )
            at = one.value + (other.value - one.value) * one.gap / (one.gap - other.gap)
            yield points[first].value, points[last].value, at
