"""Dice built from parts, and taken apart: `d(m)`, `dice_of` and `exploding`."""

from functools import lru_cache
from typing import assert_never

from houserule.dice.bands import faces_of, split
from houserule.dice.modifiers import possible
from houserule.dice.terms import (
    DIGIT_DICE,
    Die,
    Faces,
    Group,
    Pool,
    Product,
    RolledCount,
    Sum,
    Term,
    added,
    arithmetic,
)
from houserule.dice.values import Dice, checked
from houserule.errors import Invalid
from houserule.limits import DEFAULT_LIMITS, Limits

_remembered = lru_cache(1024)


@_remembered
def sided(sides: int, limits: Limits = DEFAULT_LIMITS) -> Dice:
    """One die, with faces from 1 to `sides`."""
    if sides < 1:
        raise Invalid(f"there is no die with {sides} sides", cure="the least is 1")
    if sides in DIGIT_DICE:
        # The notation `d66` is taken: it means two dice read as digits.
        return checked(Pool(1, Die(sides + 1), rerolls=Faces(sides + 1, sides + 1)), limits)
    return checked(Pool(1, Die(sides)), limits)


@_remembered
def without_flat(dice: Dice, limits: Limits = DEFAULT_LIMITS) -> Dice:
    """The dice with no number added or taken away. What multiplies or divides them stays."""
    return checked(_without_flat(dice.term), limits)


@_remembered
def exploding(dice: Dice, limits: Limits = DEFAULT_LIMITS) -> Dice:
    """Every die is rolled again on its highest face, as with `!`. One that explodes is kept so."""
    return checked(_exploding(dice.term), limits)


def _without_flat(term: Term) -> Term:
    match term:
        case int():
            return 0
        case Sum(parts):
            return added([(sign, _without_flat(part)) for sign, part in parts])
        case Product("*", int() as factor, right):
            return arithmetic("*", factor, _without_flat(right))
        case Product(operator, left, int() as right):
            return arithmetic(operator, _without_flat(left), right)
        case Pool() | Product() | Group() | RolledCount():
            return term
        case _:
            assert_never(term)


def _exploding(term: Term) -> Term:
    match term:
        case int():
            return term
        case Pool():
            return _exploding_pool(term)
        case Sum(parts, flat):
            return added([*((sign, _exploding(part)) for sign, part in parts), (1, flat)])
        case Product(operator, left, right):
            return arithmetic(operator, _exploding(left), _exploding(right))
        case Group(members, keep):
            return Group(tuple(map(_exploding, members)), keep)
        case RolledCount(number, pool):
            return RolledCount(number, _exploding_pool(pool))
        case _:
            assert_never(term)


def _exploding_pool(pool: Pool) -> Pool:
    if pool.explodes:
        return pool
    kept, _ = split(faces_of(pool.die), None if pool.rerolls_once else pool.rerolls)
    top = kept[-1].high
    return possible(pool._replace(explodes=Faces(top, top)))
