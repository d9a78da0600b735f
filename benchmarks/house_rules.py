"""Prints the tables on the two house rules' pages: `python benchmarks/house_rules.py`."""

from collections.abc import Mapping
from typing import Any

from difficulty import SAMPLE, fight, party, row

import houserule

_LIVING: list[tuple[int, dict[str, int]]] = [
    (1, {"bandit": 6}),
    (3, {"thug": 4}),
    (5, {"veteran": 5}),
]
_HURT: list[tuple[int, dict[str, int]]] = [
    (1, {"orc": 5}),
    (5, {"young-green-dragon": 1, "goblin": 4}),
    (5, {"wight": 11}),
    (10, {"fire-giant": 5}),
    (13, {"adult-red-dragon": 1}),
]
_STANCES = "mortal", "merciful", "merciful_finish"
_HURTS = "decline", "attack", "defend", "slow", "morale"


def _named(level: int, foes: dict[str, int]) -> str:
    return f"Level {level}: " + ", ".join(f"{n} {key}" for key, n in foes.items())


def _mean(odds: Mapping[str, Any]) -> float:
    numbers = {"true": 100, "false": 0}
    return sum(int(numbers.get(value, value)) * float(chance) for value, chance in odds.items())


def _means(rules: str, scenario: dict[str, Any], *asked: str) -> list[float]:
    loaded = houserule.load(rules, addons=["srd-encounters"])
    odds = houserule.chances(loaded, scenario, of=asked, sample=SAMPLE, seed=1, ranges=False)
    return [_mean(odds.of[each]) for each in asked]


def mercy() -> None:
    row("Fight", "Stance", "Win %", "A hero dies %", "Rounds", "Hit points lost", "Foes killed")
    row(*["---"] * 7)
    asked = "heroes_win", "hero_dies", "rounds", "hp_lost", "foes_killed"
    for level, foes in _LIVING:
        for stance in _STANCES:
            scenario = {"cast": party(level, stance=stance), "events": fight(foes)}
            win, dies, rounds, lost, killed = _means("giving-quarter", scenario, *asked)
            figures = f"{win:.0f}", f"{dies:.0f}", f"{rounds:.1f}", f"{lost:.0f}", f"{killed:.1f}"
            row(_named(level, foes) if stance == "mortal" else "", f"`{stance}`", *figures)


def hurts() -> None:
    row("Fight", *(f"`{each}`" for each in _HURTS))
    row(*["---"] * (1 + len(_HURTS)))
    for level, foes in _HURT:
        scenario = {"cast": party(level), "events": fight(foes)}
        scenarios = (scenario | {"answers": {"you_can_hurt": each}} for each in _HURTS)
        wins = (_means("oh-injury", each, "heroes_win")[0] for each in scenarios)
        row(_named(level, foes), *(f"{each:.0f}" for each in wins))


if __name__ == "__main__":
    mercy()
    print()
    hurts()
