"""Picks the likeliest of many changes to a plan, and then tests each on fights of its own."""

from collections import defaultdict
from collections.abc import Hashable, Mapping, Sequence
from math import ceil, inf, log2
from random import Random

from houserule.odds.search.menu import Move
from houserule.odds.search.trials import Plan, Trials, Work

_KEEP = Move()
_FEWEST_FIGHTS = 4
# An effect is drawn towards none as if by so many more fights, lest a few lucky ones make it.
_PRIOR_FIGHTS = 20
_PARTNERS, _FITTINGS = 3, 4
_HOPELESS = 3
# At each look: the share of its fights, and the standard errors that drop a move and that take it.
_LOOKS = (1 / 8, -0.5, 3.5), (1 / 4, 0.0, 3.2), (1 / 2, 0.7, 2.8), (1, 2.2, 2.2)

# The factors of a batch (its dice and each group's move), its mean score, and its size.
_Row = tuple[tuple[Hashable, ...], float, int]


def race(
    trials: Trials,
    plan: Plan,
    groups: Mapping[str, Sequence[Move]],
    signs: Mapping[str, int],
    fights: int,
    finalists: int,
) -> Work[dict[str, list[Move]]]:
    """Each group's moves, best first, by successive halving down to so many.

    Every batch tries one move of each group, so that all groups share the same fights. The effect
    of each move is told from its partners' by least squares. Those that fail are left out.
    """
    running = {who: list(moves) for who, moves in groups.items() if moves}
    beaten: dict[str, list[Move]] = {who: [] for who in running}
    largest = max(map(len, running.values()), default=1)
    stages, series = max(0, ceil(log2(largest / finalists))), trials.series()
    rows: list[_Row] = []
    shuffler, start = Random(0), 0
    for _ in range(stages):
        batches = 1 + max(map(len, running.values()))
        rounds = _PARTNERS if len(running) > 1 else 1
        size = max(_FEWEST_FIGHTS, fights // (stages * rounds * batches))
        for _ in range(rounds):
            dealt = [_dealt(moves, batches, shuffler) for moves in running.values()]
            for hand in zip(*dealt, strict=True):
                tried = plan
                for move in hand:
                    tried = move.on(tried)
                if scores := trials.play(tried, series, range(start, start + size)):
                    factors = start, *zip(running, hand, strict=True)
                    rows.append((factors, sum(scores) / size, size))
                yield
            start += size
        effects = _effects(rows)
        for who, moves in running.items():
            merit = {e: signs[who] * effects[who, e] for e in moves if (who, e) in effects}
            moves.sort(key=lambda each: -merit.get(each, -inf))
            kept = max(finalists, ceil(len(moves) / 2))
            beaten[who][:0] = [each for each in moves[kept:] if each in merit]
            del moves[kept:]
    return {who: moves + beaten[who] for who, moves in running.items()}


def is_better(
    trials: Trials, plan: Plan, over: Plan, sign: int, series: int, most: int
) -> Work[bool]:
    """A sequential test, which stops as soon as the answer is plain."""
    if trials.is_exact:
        # To solve takes far longer than to see that a plan is worse, or that it changes nothing.
        gain = yield from trials.sampled_gain(plan, over, series, most // 8)
        if gain is None or sign * gain.mean <= -_HOPELESS * gain.error:
            return False
    for share, too_little, enough in _LOOKS:
        if (gain := (yield from trials.gain(plan, over, series, round(most * share)))) is None:
            return False
        if sign * gain.mean > enough * gain.error:
            return True
        if sign * gain.mean <= too_little * gain.error:
            return False
    return False


def _dealt(moves: list[Move], size: int, shuffler: Random) -> list[Move]:
    """Each move, and no move at all, about equally often."""
    cards = ([*moves, _KEEP] * size)[:size]
    return sorted(cards, key=lambda _: shuffler.random())


def _effects(rows: list[_Row]) -> dict[Hashable, float]:
    """Fits each batch's score as the sum of its factors' effects, one factor after another."""
    effects: dict[Hashable, float] = defaultdict(float)
    for _ in range(_FITTINGS):
        for at in range(len(rows[0][0]) if rows else 0):
            totals: dict[Hashable, float] = defaultdict(float)
            sizes: dict[Hashable, int] = defaultdict(lambda: _PRIOR_FIGHTS * bool(at))  # noqa: B023
            for factors, mean, size in rows:
                rest = sum(effects[each] for each in factors) - effects[factors[at]]
                totals[factors[at]] += size * (mean - rest)
                sizes[factors[at]] += size
            effects |= {each: totals[each] / sizes[each] for each in totals}
    return effects
