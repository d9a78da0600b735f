"""The exact mean of dice. It needs no distribution where the terms alone give it."""

from functools import lru_cache
from math import comb, floor, lcm
from operator import mod, mul
from typing import TYPE_CHECKING

from houserule.dice import reach
from houserule.dice.bands import Band, settled, steps, ways
from houserule.dice.distributions import Distribution, totals_of
from houserule.dice.terms import Pool, Product, RolledCount, Sum, Term, resized
from houserule.dice.values import Dice
from houserule.dice.weights import Work
from houserule.errors import Invalid
from houserule.limits import DEFAULT_LIMITS, Limits

if TYPE_CHECKING:
    from fractions import Fraction


def mean(dice: Dice, limits: Limits = DEFAULT_LIMITS) -> "Fraction":
    """Raises `Invalid` for too much work, and where endless totals vie to be kept."""
    return _mean(dice.term, Work(dice, limits))


@lru_cache(maxsize=1024)
def floor_of_mean(dice: Dice, limits: Limits) -> tuple[int, int]:
    """The mean rounded down, and the work that it takes, which a game pays for in steps."""
    work = Work(dice, limits)
    allowed = work.left
    return floor(_mean(dice.term, work)), dice.size + allowed - work.left


def _ratio(numerator: int, denominator: int = 1) -> "Fraction":
    # `fractions` brings in `decimal`, and a game never asks for a mean.
    from fractions import Fraction

    return Fraction(numerator, denominator)


def _mean(term: Term, work: Work) -> "Fraction":
    match term:
        case int():
            return _ratio(term)
        case Sum(parts, flat):
            return sum((sign * _mean(part, work) for sign, part in parts), _ratio(flat))
        case Product("*", left, right):
            return _mean(left, work) * _mean(right, work)
        case Product("/", left, int(by)) if reach.ENDLESS in map(abs, reach.ends(left)):
            weights, whole = _remainders(left, by, work)
            remainder = _ratio(sum(value * weight for value, weight in weights.items()), whole)
            return (_mean(left, work) - remainder) / by
        case Pool(keep=None):
            return term.number * _of_one_die(term)
        case Pool(explosion="!", explodes=faces) if faces:
            return _exploding_and_kept(term, work)
        case RolledCount(number, Pool(keep=None) as pool):
            return _mean(number, work) * _of_one_die(pool)
        case RolledCount(number, pool):
            counts, whole = totals_of(number, work)
            each = (weight * _mean(resized(pool, n), work) for n, weight in counts.items())
            return sum(each, _ratio(0)) / whole
    weights, denominator = _every_total(term, work)
    return _ratio(sum(total * weight for total, weight in weights.items()), denominator)


def _every_total(term: Term, work: Work) -> Distribution[int]:
    found = totals_of(term, work)
    if sum(found.weights.values()) < found.denominator:
        raise Invalid(f"the mean of `{work.dice}` cannot be worked out exactly")
    return found


def _remainders(term: Term, by: int, work: Work) -> Distribution[int]:
    """What is left when the total is divided. Endless totals leave only so many remainders."""
    match term:
        case Sum(parts, flat):
            pieces = [(sign, _remainders(part, by, work)) for sign, part in parts]
        case Product("*", part, int(factor)) | Product("*", int(factor), part):
            pieces, flat = [(factor, _remainders(part, by, work))], 0
        case Pool(keep=None, explodes=faces) if faces and term.explosion != "xo":
            pieces, flat = [(1, _remainders_of_one_die(term, by, work))] * term.number, 0
        case _:
            pieces, flat = [(1, _every_total(term, work))], 0
    weights, whole = {flat % by: 1}, 1
    for factor, piece in pieces:
        scaled = work.paired(piece.weights, {factor: 1}, mul)
        weights = work.paired(weights, scaled, lambda a, b: (a + b) % by)
        whole *= piece.denominator
    return Distribution(weights, whole)


def _remainders_of_one_die(pool: Pool, by: int, work: Work) -> Distribution[int]:
    """Explosions lead from one remainder to another, until a face ends the die."""
    from houserule.cycles import Elimination

    size = abs(by)
    work.spend(20 * size**3)
    ending, exploding = (work.paired(work.spread(each), {size: 1}, mod) for each in steps(pool))
    moves = [tuple(((at + face) % size, n) for face, n in exploding.items()) for at in range(size)]
    cycle = Elimination([(each, sum(ending.values())) for each in moves], work.spend, exact=True)
    visits = cycle.solve([1] + [0] * (size - 1))
    whole = lcm(*(each.denominator for each in visits))
    before = {at: int(each * whole) for at, each in enumerate(visits)}
    return Distribution(work.paired(before, ending, lambda a, b: (a + b) % size), whole)


def _of_one_die(pool: Pool) -> "Fraction":
    ending, exploding = steps(pool)
    whole, pips = ways(ending + exploding), _pips(ending + exploding)
    if pool.explosion == "xo":
        return _ratio(pips * (whole + ways(exploding)), whole * whole)
    return _ratio(pips, ways(ending))


def _pips(bands: list[Band]) -> int:
    return sum((low + high) * (high - low + 1) // 2 * weight for low, high, weight in bands)


def _exploding_and_kept(pool: Pool, work: Work) -> "Fraction":
    """The best `n` dice add up to the number of them that reach 1, plus those that reach 2…"""
    keep = pool.keep
    assert keep
    chosen = keep.lowest + keep.highest
    ending, exploding = map(work.spread, settled(pool))
    values = sorted(ending.keys() | exploding.keys())
    # The lowest dice are counted down from the top value in the same way.
    upward = keep.highest > 0
    total = _ratio(0)
    for below, value in zip([0, *values], values, strict=False):
        work.spend(len(values))
        reaching = [sum(n for face, n in d.items() if face >= value) for d in (ending, exploding)]
        short = [sum(d.values()) - n for d, n in zip((ending, exploding), reaching, strict=True)]
        if upward:
            found = _capped(pool.number, chosen, reaching, short, work)
        else:
            every = [sum(ending.values()), sum(exploding.values())]
            found = _capped(pool.number, chosen, every, [0, 0], work)
            found -= _capped(pool.number, chosen, short, reaching, work)
        total += (value - below) * found
    return total if keep.verb == "k" else pool.number * _of_one_die(pool) - total


def _capped(count: int, cap: int, hits: list[int], misses: list[int], work: Work) -> "Fraction":
    """The mean number of hits, counting at most `cap`, among `count` dice and their explosions.

    `hits` and `misses` each hold the ways to end and the ways to explode. The hits of one die
    have the generating function (miss + hit·z) / (rest − again·z).
    """
    (hit, again), (miss, _) = hits, misses
    rest = hit + again + miss
    work.spend(10 * cap * (cap + 1), (count + cap) * rest.bit_length() * (1 + count // 32))
    found = _ratio(cap)
    for total in range(cap):
        chance = sum(
            comb(count, ended)
            * hit**ended
            * miss ** (count - ended)
            * comb(count + total - ended - 1, total - ended)
            * again ** (total - ended)
            * rest**ended
            for ended in range(min(total, count) + 1)
        )
        found -= (cap - total) * _ratio(chance, rest ** (count + total))
    return found
