"""Prints the table of docs/rulesets/srd-2024.md: `python benchmarks/editions.py [FIGHTS]`."""

import sys

import houserule

_CLASSES = "fighter", "wizard", "cleric", "rogue"
# One level of each tier, against a crowd and then a great foe that both editions have.
_ENCOUNTERS = [
    (3, "ogre", 3),
    (3, "hill-giant", 1),
    (7, "troll", 4),
    (7, "young-red-dragon", 1),
    (13, "fire-giant", 4),
    (13, "adult-red-dragon", 1),
    (18, "storm-giant", 4),
    (18, "ancient-red-dragon", 1),
]


def cell(rules: houserule.Ruleset, level: int, foe: str, count: int, fights: int) -> str:
    party = {each: {"from": f"{each}-{level}"} for each in _CLASSES}
    cast = party | {"foe": {"from": foe, "count": count}}
    asked = "heroes_win", "hero_drops", "hero_dies"
    scenario = {"cast": cast, "events": [{"event": "fight"}]}
    odds = houserule.chances(rules, scenario, of=asked, sample=fights, seed=1)
    return " / ".join(f"{100 * float(odds.of[each].get('true', 0)):.0f}" for each in asked)


def main(fights: int) -> None:
    older = houserule.load("srd-5e", addons=["srd-encounters"])
    revised = houserule.load("srd-2024")
    print("| Level | Against | 2014 | 2024, with the foes of 2014 | 2024 |\n|---|---|---|---|---|")
    for level, key, count in _ENCOUNTERS:
        sides = (older, key), (revised, f"{key}@srd-encounters"), (revised, key)
        cells = (cell(rules, level, foe, count, fights) for rules, foe in sides)
        print(f"| {level} | {count} {key} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2_000)
