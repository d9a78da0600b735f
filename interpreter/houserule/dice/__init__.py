"""Dice values: reading them, rolling them, and their exact odds. Knows nothing of rules."""

from houserule.dice.distributions import Distribution, distribution
from houserule.dice.kept import pools
from houserule.dice.means import floor_of_mean, mean
from houserule.dice.parser import parse, parse_word
from houserule.dice.parts import exploding, sided, without_flat
from houserule.dice.rolling import Rolled, from_faces, roll
from houserule.dice.values import (
    Dice,
    can_total,
    combine,
    constant,
    counted,
    more_dice,
    single,
    totals,
)

__all__ = [
    "Dice",
    "Distribution",
    "Rolled",
    "can_total",
    "combine",
    "constant",
    "counted",
    "distribution",
    "exploding",
    "floor_of_mean",
    "from_faces",
    "mean",
    "more_dice",
    "parse",
    "parse_word",
    "pools",
    "roll",
    "sided",
    "single",
    "totals",
    "without_flat",
]
