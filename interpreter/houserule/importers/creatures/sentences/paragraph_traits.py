"""Traits of the 2024 wording that are known only as a whole paragraph, with its figures."""

import re
from collections.abc import Callable
from typing import Any

from houserule.importers.creatures.sentences.damage import AMOUNT, dice_in
from houserule.importers.creatures.sentences.meanings import Trait, Usage
from houserule.importers.creatures.sentences.wording import COUNT, SELF, count_of

_Fields = Callable[[re.Match[str]], dict[str, Any]]
_REST = r"[^.]*"


def _named(trait: str) -> _Fields:
    return lambda _: {"traits": [trait]}


# Each has the limit that its rules count.
_PARAGRAPHS: list[tuple[str, Usage, _Fields]] = [
    (
        rf"immediately after dealing damage to a creature that (?:is|was) already bloodied, {SELF} "
        r"(?:moves|can move) up to half its speed, and it makes one (\w+) attack",
        Usage(per_day=1),
        lambda found: {"rampages_with": found[1]},
    ),
    (
        rf"whenever {SELF} starts its turn bloodied, roll 1d6\. on a 6, {SELF} goes berserk\. on "
        rf"each of its turns while berserk, {SELF} attacks the nearest creature it can see\. "
        rf"{_REST} attacks an object\. {_REST} no longer bloodied(?:\. {SELF}'s creator, .*)?",
        Usage(),
        _named("berserk"),
    ),
    (
        rf"if {SELF} takes fire damage, it has disadvantage on attack rolls and ability checks "
        r"until the end of its next turn",
        Usage(),
        _named("aversion_to_fire"),
    ),
    (
        rf"{SELF} has ({COUNT}) heads\. whenever {SELF} takes 25 damage or more on a single turn, "
        rf"one of its heads dies\. {_REST}\. at the end of each of its turns {_REST} grows two "
        rf"heads {_REST} unless it has taken fire damage since its last turn\. {SELF} regains 20 "
        r"hit points when it grows new heads",
        Usage(),
        lambda found: {"heads": count_of(found[1])},
    ),
    (
        rf"for each head {SELF} has beyond one, it gets an extra reaction that can be used only "
        r"for opportunity attacks",
        Usage(),
        _named("reactive"),
    ),
    (
        rf"trigger: a creature {SELF} can see starts its turn within 30 feet {_REST}\. response -- "
        r"wisdom save: dc (\d\d?), the triggering creature\. failure: the target has the "
        rf"frightened condition until the end of its turn\. success: the target is immune {_REST}",
        Usage(),
        lambda found: {"unnerving_dc": int(found[1])},
    ),
    (
        rf"trigger: {SELF} is hit by a ranged attack roll and takes bludgeoning, piercing, or "
        rf"slashing damage from it\. response: {SELF} reduces the damage it takes from the attack "
        rf"by ({AMOUNT}), and if that damage is reduced to 0, {_REST}\. dexterity save: dc "
        rf"(\d\d?), {_REST}\. failure: \1 force damage",
        Usage(recharge=5),
        lambda found: {"deflects": dice_in(found[1]), "deflect_dc": int(found[2])},
    ),
    (
        rf"trigger: {SELF} or another creature within 30 feet makes an ability check or a save\. "
        rf"response: {SELF} adds 2 to the roll",
        Usage(per_day=2),
        _named("burst_of_ingenuity"),
    ),
    (
        rf"nonmagical ammunition is destroyed {_REST}\. any nonmagical weapon takes a cumulative "
        rf"-1 penalty to attack rolls {_REST}\. the weapon is destroyed if the penalty reaches "
        rf"-5\. {_REST} mending {_REST}\. {SELF} can eat through {_REST}",
        Usage(),
        _named("corrosive_form"),
    ),
    (
        rf"trigger: a creature {SELF} can see makes an attack roll against it\. response: {SELF} "
        rf"chooses a small or medium ally {_REST}\. {_REST} becomes the target of the attack \w+",
        Usage(),
        _named("redirect_attack"),
    ),
    (
        rf"{SELF} automatically succeeds on saves against spells and other magical effects, and "
        rf"the attack rolls of spells automatically miss it(?:\. without {_REST})?",
        Usage(),
        _named("greater_magic_resistance"),
    ),
]


def read_paragraph_trait(text: str, usage: Usage) -> Trait | None:
    """`text` is in its normal form."""
    for words, limit, fields_of in _PARAGRAPHS:
        if usage == limit and (found := re.fullmatch(words, text.rstrip("."))):
            return Trait(fields_of(found), counts_uses=True)
    return None
