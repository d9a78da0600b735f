"""What the best plans add to the usual tactics: `python benchmarks/close_fights.py [NUMBER…]`."""

import sys
from statistics import median
from typing import Any

from difficulty import row

import houserule

_CLASSIC = "fighter", "wizard", "cleric", "rogue"
_WILD = "barbarian", "bard", "druid", "paladin"
_SWIFT = "monk", "sorcerer", "ranger", "cleric"
_SWORN = "paladin", "warlock", "rogue", "druid"
FIGHTS: list[tuple[tuple[str, ...], int, dict[str, int]]] = [
    (_CLASSIC, 1, {"orc": 5}),
    (_WILD, 1, {"wolf": 7}),
    (_SWIFT, 2, {"bugbear": 2, "goblin": 9}),
    (_SWORN, 3, {"ghoul": 10}),
    (_CLASSIC, 3, {"bandit-captain": 1, "bandit": 12}),
    (_WILD, 4, {"manticore": 3, "harpy": 1}),
    (_CLASSIC, 5, {"young-green-dragon": 1, "goblin": 4}),
    (_SWIFT, 5, {"troll": 4}),
    (_SWORN, 6, {"mage": 1, "veteran": 3, "guard": 2}),
    (_CLASSIC, 7, {"hill-giant": 7}),
    (_WILD, 8, {"young-red-dragon": 1, "hell-hound": 3}),
    (_SWIFT, 9, {"hydra": 1, "chimera": 6}),
    (_CLASSIC, 10, {"fire-giant": 5}),
    (_SWORN, 11, {"bone-devil": 1, "barbed-devil": 7}),
    (_WILD, 12, {"air-elemental": 13}),
    (_CLASSIC, 13, {"adult-red-dragon": 1}),
    (_SWIFT, 15, {"stone-golem": 10}),
    (_SWORN, 17, {"lich": 1, "vampire-spawn": 8}),
    (_WILD, 18, {"pit-fiend": 2, "marilith": 2}),
    (_CLASSIC, 20, {"ancient-red-dragon": 1, "fire-giant": 2}),
    (_WILD, 18, {"balor": 2, "marilith": 2}),
    # The usual tactics were never tuned on these.
    (_SWORN, 2, {"gnoll": 8}),
    (_SWIFT, 4, {"owlbear": 3, "wolf": 2}),
    (_WILD, 7, {"wyvern": 7}),
    (_CLASSIC, 11, {"vrock": 6, "dretch": 4}),
    (_SWORN, 14, {"frost-giant": 8, "winter-wolf": 1}),
]


def scenario(number: int) -> dict[str, Any]:
    classes, level, foes = FIGHTS[number - 1]
    cast: dict[str, Any] = {each: {"from": f"{each}-{level}"} for each in classes}
    cast |= {key: {"from": key, "count": count} for key, count in foes.items()}
    return {"cast": cast, "events": [{"event": "fight"}]}


def _wins(odds: houserule.Odds) -> float:
    return 100 * float(odds.of["heroes_win"].get("true", 0))


def main(numbers: list[int]) -> int:
    rules = houserule.load("srd-5e", addons=["srd-encounters"])
    row("Fight", "Level", "Foes", "Usual", "Best", "Gain", "Plans")
    row(*["---"] * 7)
    gains = []
    for number in numbers:
        odds = houserule.chances(
            rules,
            scenario(number),
            of="heroes_win",
            sample=4_000,
            seed=1,
            ranges=False,
            tactics="best",
        )
        assert odds.tactics and odds.tactics.usual
        usual, best = _wins(odds.tactics.usual), _wins(odds)
        gains.append(best - usual)
        _, level, foes = FIGHTS[number - 1]
        named = ", ".join(f"{count} {key}" for key, count in foes.items())
        figures = (f"{each:.0f}" for each in (usual, best, best - usual))
        row(number, level, named, *figures, " ".join(odds.tactics.words))
    print(f"\nMedian gain {median(gains):.1f} (target 5), largest {max(gains):.1f} (target 12).")
    return int(median(gains) > 5 or max(gains) > 12)


if __name__ == "__main__":
    sys.exit(main([int(each) for each in sys.argv[1:]] or list(range(1, len(FIGHTS) + 1))))
