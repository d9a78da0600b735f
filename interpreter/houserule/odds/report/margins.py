"""The 95% margin of the difference between two figures, of which one or both were sampled."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import hypot, sqrt
from typing import Any

from houserule.odds.results import Odds, Z

Pairs = Counter[tuple[Any, Any]]


def paired_fights(pair: tuple[Odds, Odds], key: tuple[str, str]) -> Pairs | None:
    """How often each two values fell together, under that key of `Odds.fights`.

    Two samples with one seed share much of their luck. Taken fight by fight, they show differences
    that their own margins would hide.
    """
    one, other = (each.fights.get(key, ()) for each in pair)
    sizes = {len(one), len(other), *(each.samples for each in pair)}
    is_paired = len(sizes) == 1 and pair[0].seed == pair[1].seed
    return Counter(zip(one, other, strict=True)) if is_paired else None


def margin_of_difference(
    fights: Pairs | None, margins: Iterable[float], score: Callable[[Any], float | None]
) -> float:
    """Each figure is the mean of `score` over its side of the fights."""
    if fights is not None:
        return _paired(fights, score)
    return hypot(*margins)


def _paired(fights: Pairs, score: Callable[[Any], float | None]) -> float:
    """By the delta method, since a fight may count on one side and be left out on the other."""
    scored = Counter[tuple[float | None, ...]]()
    values = {each for both in fights for each in both}
    scores = {each: None if each is None else score(each) for each in values}
    for (left, right), times in fights.items():
        scored[scores[left], scores[right]] += times
    sides = []
    for side in range(2):
        counted = [(x, times) for both, times in scored.items() if (x := both[side]) is not None]
        size = sum(times for _, times in counted)
        sides.append((sum(x * times for x, times in counted) / size, size))
    # As if a few more fights had differed, so that a handful which do are not taken for proof.
    furthest = max([1, *(abs(x - y) for x, y in scored if x is not None and y is not None)])
    variance = (Z * furthest / min(size for _, size in sides)) ** 2
    for both, times in scored.items():
        pulls = zip(both, sides, strict=True)
        one, other = (0 if x is None else (x - mean) / size for x, (mean, size) in pulls)
        variance += times * (one - other) ** 2
    return Z * sqrt(variance)
