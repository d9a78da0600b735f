"""Whole fights, beside the same ones written by hand from the SRD and the manual's tactics."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from math import sqrt
from random import Random
from statistics import fmean, stdev

import pytest

import houserule

HEROES = "fighter", "rogue", "barbarian", "paladin"


@dataclass
class Fighter:
    kind: str
    max_hp: int
    ac: int
    dexterity: int
    to_hit: int
    damage: tuple[int, int, int]
    strength_save: int = 0
    hero: bool = False
    status: str = "fighting"
    prone: bool = False
    raging: bool = False
    # Rages, Second Winds, or hit points to lay on.
    reserve: int = 0
    passed: int = 0
    failed: int = 0

    def __post_init__(self):
        self.hp = self.max_hp


class Brawl:
    """Four heroes of level 1 against two orcs and three wolves."""

    def __init__(self, rng):
        self.rng, self.rounds, self.dropped = rng, 0, False
        self.cast = [
            Fighter("fighter", 12, 18, 12, 5, (1, 8, 5), 5, hero=True, reserve=1),
            Fighter("rogue", 10, 14, 16, 5, (1, 8, 3), -1, hero=True),
            Fighter("barbarian", 14, 14, 14, 5, (1, 12, 3), 5, hero=True, reserve=2),
            Fighter("paladin", 12, 18, 10, 5, (1, 8, 3), 3, hero=True, reserve=5),
            *(Fighter("orc", 15, 13, 12, 5, (1, 12, 3)) for _ in range(2)),
            *(Fighter("wolf", 11, 13, 15, 4, (2, 4, 2)) for _ in range(3)),
        ]
        order = sorted(
            self.cast, key=lambda c: (-self.roll(1, 20) - (c.dexterity - 10) // 2, -c.dexterity)
        )
        while self.up(True) and self.up(False):
            self.rounds += 1
            for who in order:
                if self.up(True) and self.up(False):
                    self.turn(who)

    def roll(self, count, sides):
        return sum(self.rng.randint(1, sides) for _ in range(count))

    def d20(self, advantage):
        return max(self.roll(1, 20) for _ in range(1 + advantage))

    def up(self, hero):
        return [c for c in self.cast if c.hero is hero and c.status == "fighting"]

    def turn(self, who):
        if who.status == "dying":
            self.death_save(who)
        if who.status != "fighting":
            return
        who.prone, foes = False, self.up(not who.hero)
        fallen = [c for c in self.cast if c.hero and c.status in ("dying", "stable")]
        if who.reserve and who.kind == "barbarian":
            if not who.raging and sum(c.hp for c in foes) > 10:
                who.raging, who.reserve = True, who.reserve - 1
        elif who.reserve and who.kind == "fighter" and who.hp <= who.max_hp // 2:
            who.hp, who.reserve = min(who.max_hp, who.hp + self.roll(1, 10) + 1), 0
        elif who.reserve and who.kind == "paladin" and fallen:
            self.wake(min(fallen, key=lambda c: (c.status == "stable", -c.failed)), who.reserve)
            who.reserve = 0
            return
        self.attack(who, min(foes, key=lambda c: c.hp) if who.hero else self.rng.choice(foes))

    def death_save(self, who):
        face = self.roll(1, 20)
        who.passed += face >= 10
        who.failed += (face < 10) + (face == 1)
        if face == 20:
            self.wake(who, 1)
        elif max(who.passed, who.failed) >= 3:
            who.status = "stable" if who.passed >= 3 else "dead"

    def wake(self, who, hp):
        who.hp, who.status, who.passed, who.failed = hp, "fighting", 0, 0

    def attack(self, who, target):
        has_friend = len(self.up(who.hero)) > 1
        advantage = target.prone or (who.kind == "wolf" and has_friend)
        face = self.d20(advantage)
        if face == 1 or (face < 20 and face + who.to_hit < target.ac):
            return
        times = 2 if face == 20 else 1
        count, sides, flat = who.damage
        damage = self.roll(count * times, sides) + flat + 2 * who.raging
        if who.kind == "rogue" and has_friend:
            damage += self.roll(times, 6)
        target.hp -= damage // 2 if target.raging else damage
        if target.hp <= 0:
            target.status = "dying" if target.hero and -target.hp < target.max_hp else "dead"
            target.hp, target.prone, target.raging = 0, True, False
            self.dropped |= target.hero
        elif who.kind == "wolf" and self.d20(target.raging) + target.strength_save < 11:
            target.prone = True


@pytest.mark.slow
def test_four_against_five_agrees_with_a_simulation_by_hand():
    cast = {name: {"from": f"{name}-1", "targeting": "weakest"} for name in HEROES}
    cast |= {"orc": {"from": "orc", "count": 2}, "wolf": {"from": "wolf", "count": 3}}
    scenario, runs = {"cast": cast, "events": [{"event": "fight"}]}, 20_000
    odds = houserule.chances(
        houserule.load("srd-encounters"), scenario, sample=runs, seed=1, ranges=False
    ).of
    rng = Random(1)
    brawls = [Brawl(rng) for _ in range(runs)]
    for name, theirs in {
        "heroes_win": [bool(each.up(True)) for each in brawls],
        "hero_drops": [each.dropped for each in brawls],
        "rounds": [each.rounds for each in brawls],
        "foes_killed": [5 - len(each.up(False)) for each in brawls],
    }.items():
        numbers = {"true": 1, "false": 0}
        ours = sum(int(numbers.get(value, value)) * chance for value, chance in odds[name].items())
        margin = 4 * stdev(theirs) * sqrt(2 / runs)
        assert ours == pytest.approx(fmean(theirs), abs=margin), name


def test_a_duel_through_fight_is_exact():
    """Each hits on 11 or more for 1d4, with the dice doubled on a 20. Ann wins a tied roll."""
    blow = {n: Fraction(9, 20) / 4 for n in range(1, 5)} | dict.fromkeys(range(5, 9), 0)
    for total in range(2, 9):
        blow[total] += Fraction(4 - abs(total - 5), 16) / 20

    @cache
    def wins(mine, theirs):
        """The chance for the one who strikes next. A miss each brings the same state back."""
        now = sum(p * (1 if n >= theirs else 1 - wins(theirs - n, mine)) for n, p in blow.items())
        back = sum(p * wins(mine - n, theirs) for n, p in blow.items() if n < mine)
        return (now + back / 2) / (1 - Fraction(1, 4))

    plain = {"ac": 11, "attacks": [{"name": "club", "to_hit": 0, "damage": "1d4"}]}
    cast = {"ann": plain | {"max_hp": 6, "side": "heroes"}, "bo": plain | {"max_hp": 5}}
    scenario = {"cast": cast, "events": [{"event": "fight"}]}
    odds = houserule.chances(houserule.load("srd-encounters"), scenario, of="heroes_win")
    first = Fraction(21, 40)
    assert odds.method == "exact"
    expected = first * wins(6, 5) + (1 - first) * (1 - wins(5, 6))
    assert odds.of["heroes_win"]["true"] == pytest.approx(float(expected), abs=1e-9)
