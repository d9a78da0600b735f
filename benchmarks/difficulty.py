"""Prints the tables of docs/rulesets/srd-encounters.md: `python benchmarks/difficulty.py`."""

from typing import Any

import houserule

_CLASSES = "fighter", "wizard", "cleric", "rogue"
_ENCOUNTERS: list[tuple[int, str, dict[str, int]]] = [
    (1, "hard", {"orc": 2}),
    (1, "deadly", {"bugbear": 1, "goblin": 3}),
    (5, "hard", {"ogre": 4}),
    (5, "deadly", {"young-green-dragon": 1, "goblin": 4}),
    (10, "hard", {"troll": 3}),
    (10, "deadly", {"fire-giant": 2}),
]
_RULES = "srd-5e", "giving-quarter", "oh-injury"
SAMPLE = 4_000
_ASKED = "heroes_win", "hero_drops", "hero_dies"


def party(level: int, **fields: str) -> dict[str, Any]:
    return {each: {"from": f"{each}-{level}", **fields} for each in _CLASSES}


def fight(foes: dict[str, int], **fields: str) -> list[dict[str, Any]]:
    crowds = ({"id": key, "from": key, "count": count} for key, count in foes.items())
    return [*({"event": "enter", **each, **fields} for each in crowds), {"event": "fight"}]


def cell(rules: str, cast: dict[str, Any], events: list[dict[str, Any]]) -> str:
    loaded = houserule.load(rules, addons=["srd-encounters"])
    scenario = {"cast": cast, "events": events}
    odds = houserule.chances(loaded, scenario, of=_ASKED, sample=SAMPLE, seed=1, ranges=False)
    return " / ".join(f"{100 * float(odds.of[each].get('true', 0)):.0f}" for each in _ASKED)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    rest = [{"event": "short_rest"}]
    easy, medium, hard = (fight(foes) for foes in ({"orc": 6}, {"owlbear": 2}, {"ogre": 4}))
    day = [*easy, *medium, *rest, *hard, *rest, *fight({"troll": 2})]
    rows = [
        (level, f"{rating}: {', '.join(f'{n} {key}' for key, n in foes.items())}", fight(foes))
        for level, rating, foes in _ENCOUNTERS
    ]
    row("Level", "Encounter", *(f"`{each}`" for each in _RULES))
    row(*["---"] * (2 + len(_RULES)))
    for level, name, events in [*rows, (5, "a day", day)]:
        cells = (cell(rules, party(level), events) for rules in _RULES)
        row(level, name, *cells)
    print()
    ways = "random", "weakest", "strongest", "back_rank", "ruthless"
    row("The foes' `targeting`", *(f"`{each}`" for each in ways))
    row(*["---"] * (1 + len(ways)))
    for level, rating, foes in _ENCOUNTERS[1::2]:
        cells = (cell("srd-5e", party(level), fight(foes, targeting=each)) for each in ways)
        row(f"Level {level}, {rating}", *cells)


if __name__ == "__main__":
    main()
