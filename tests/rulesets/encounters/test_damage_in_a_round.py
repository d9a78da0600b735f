"""One turn's mean damage, beside the same figure worked out from the SRD with no rule file.

The target has armour class 15, a bonus of 0 to every save, and more hit points than can be lost.
"""

from fractions import Fraction
from functools import cache

import pytest

import houserule

AC, HP = 15, 1000


def mean(count, sides):
    return Fraction(count * (sides + 1), 2)


def at_least(face, advantage=False):
    miss = Fraction(face - 1, 20)
    return 1 - (miss**2 if advantage else miss)


def hits(bonus, advantage=False):
    return at_least(min(20, max(2, AC - bonus)), advantage)


def attack(bonus, dice, flat=0, *, critical=20, advantage=False):
    return hits(bonus, advantage) * (dice + flat) + at_least(critical, advantage) * dice


def fails(dc):
    return Fraction(dc - 1, 20)


def save_for_half(dc, count, sides):
    """Half is rounded down, and the total of even dice is odd half of the time."""
    whole = mean(count, sides)
    return fails(dc) * whole + (1 - fails(dc)) * (whole / 2 - Fraction(1, 4))


def on_later_hits(bonus, dice):
    """Colossus Slayer needs a target that is hurt already, so it comes with a second hit."""
    return hits(bonus) * attack(bonus, dice)


MONSTERS = {
    "goblin": attack(4, mean(1, 6), 2),
    "orc": attack(5, mean(1, 12), 3),
    "wolf": attack(4, mean(2, 4), 2),
    "ogre": attack(6, mean(2, 8), 4),
    "brown-bear": attack(6, mean(1, 8), 4) + attack(6, mean(2, 6), 4),
    "owlbear": attack(7, mean(1, 10), 5) + attack(7, mean(2, 8), 5),
    "troll": attack(7, mean(1, 6), 4) + 2 * attack(7, mean(2, 6), 4),
    "hill-giant": 2 * attack(8, mean(3, 8), 5),
    "fire-giant": 2 * attack(11, mean(6, 6), 7),
    "veteran": 2 * attack(5, mean(1, 8), 3) + attack(5, mean(1, 6), 3),
    "giant-scorpion": (
        2 * attack(4, mean(1, 8), 2)
        + attack(4, mean(1, 10), 2)
        + hits(4) * save_for_half(12, 4, 10)
    ),
    "young-green-dragon": save_for_half(14, 12, 6),
}

# At level 5, spending nothing.
HEROES = {
    "barbarian": 2 * attack(7, mean(1, 12), 4, advantage=True),
    "bard": fails(15) * mean(2, 4),
    "cleric": fails(15) * mean(2, 8),
    "druid": attack(7, mean(2, 8)),
    "fighter": 2 * attack(7, mean(1, 8), 4 + 2, critical=19),
    "monk": 2 * attack(7, mean(1, 8), 4) + attack(7, mean(1, 6), 4),
    "paladin": 2 * attack(7, mean(1, 8), 4 + 2),
    "ranger": 2 * attack(9, mean(1, 8), 4) + on_later_hits(9, mean(1, 8)),
    "rogue": attack(7, mean(1, 8), 4),
    "sorcerer": attack(7, mean(2, 10)),
    "warlock": 2 * attack(7, mean(1, 10), 4),
    "wizard": attack(7, mean(2, 10)),
}

SPENDING_FREELY = {
    "barbarian-5": 2 * attack(7, mean(1, 12), 4 + 2, advantage=True),
    "fighter-5": 4 * attack(7, mean(1, 8), 4 + 2, critical=19),
    "paladin-2": attack(5, mean(1, 8) + mean(2, 8), 3 + 2),
    # A quickened Fireball, and then a Fire Bolt.
    "sorcerer-5": save_for_half(15, 8, 6) + attack(7, mean(2, 10)),
}


@cache
def rules():
    return houserule.load("srd-encounters")


def dealt(fields, **others):
    target = {"max_hp": HP, "ac": AC, "side": "targets", "type": "construct"}
    scenario = {
        "cast": {"it": fields, **others, "target": target},
        "events": [{"event": "auto_turn", "who": "it"}],
    }
    odds = houserule.chances(rules(), scenario, of="target.hp", fractions=True)
    return sum((HP - int(hp)) * chance for hp, chance in odds.of["target.hp"].items())


@pytest.mark.slow
@pytest.mark.parametrize("key", MONSTERS)
def test_a_monster(key):
    assert dealt({"from": key}) == MONSTERS[key]


@pytest.mark.slow
@pytest.mark.parametrize("name", HEROES)
def test_a_hero_who_spends_nothing(name):
    assert dealt({"from": f"{name}-5", "spending": "never"}) == HEROES[name]


@pytest.mark.slow
@pytest.mark.parametrize("name", SPENDING_FREELY)
def test_a_hero_who_spends_freely(name):
    # Against so great a foe, five sorcery points would be kept for another slot.
    points = {"sorcery_points": 4} if name.startswith("sorcerer") else {}
    assert dealt({"from": name, **points}) == SPENDING_FREELY[name]


@pytest.mark.slow
def test_a_friend_at_hand_brings_sneak_attack_and_pack_tactics():
    rogue = dealt({"from": "rogue-5"}, pal={"from": "fighter-5"})
    assert rogue == attack(7, mean(1, 8) + mean(3, 6), 4)
    wolf = dealt({"from": "wolf"}, pal={"from": "wolf"})
    assert wolf == attack(4, mean(2, 4), 2, advantage=True)
