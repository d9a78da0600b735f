"""Prints the tables of docs/rulesets/srd-encounters.md: `python benchmarks/difficulty.py`."""

from typing import Any

import houserule

_CLASSES = "fighter", "wizard", "cleric", "rogue"
_ENCOUNTERS: list[tuple[int, str, dict[str, int]]] = [
    (1, "easy", {"kobold": 3}),
    (1, "medium", {"bandit": 4}),
    (1, "hard", {"orc": 2}),
    (1, "deadly", {"bugbear": 1, "goblin": 3}),
    (5, "easy", {"orc": 6}),
    (5, "medium", {"owlbear": 2}),
    (5, "hard", {"ogre": 4}),
    (5, "deadly", {"young-green-dragon": 1, "goblin": 4}),
    (10, "easy", {"ogre": 4}),
    (10, "medium", {"hill-giant": 2}),
    (10, "hard", {"troll": 3}),
    (10, "deadly", {"fire-giant": 2}),
]
# The rules, and what the fighter and the rogue are told.
_COLUMNS: dict[str, tuple[str, dict[str, str]]] = {
    "`srd-5e`": ("srd-5e", {}),
    "`giving-quarter`": ("giving-quarter", {}),
    "The same, two merciful": ("giving-quarter", {"stance": "merciful"}),
    "`oh-injury`": ("oh-injury", {}),
    "`quarter-and-injury`": ("quarter-and-injury", {}),
}
_ASKED = "heroes_win", "hero_drops", "hero_dies"


def party(level: int, **fighters: str) -> dict[str, Any]:
    told = {"fighter": fighters, "rogue": fighters}
    return {each: {"from": f"{each}-{level}", **told.get(each, {})} for each in _CLASSES}


def fight(foes: dict[str, int], **fields: str) -> list[dict[str, Any]]:
    crowds = ({"id": key, "from": key, "count": count} for key, count in foes.items())
    return [*({"event": "enter", **each, **fields} for each in crowds), {"event": "fight"}]


def cell(rules: str, cast: dict[str, Any], events: list[dict[str, Any]]) -> str:
    loaded = houserule.load(rules, addons=["srd-encounters"])
    scenario = {"cast": cast, "events": events}
    odds = houserule.chances(loaded, scenario, of=_ASKED, sample=10_000, seed=1, ranges=False)
    return " / ".join(f"{100 * float(odds.of[each].get('true', 0)):.0f}" for each in _ASKED)


def row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> None:
    rest = [{"event": "short_rest"}]
    easy, medium, hard = (fight(foes) for _, _, foes in _ENCOUNTERS[4:7])
    day = [*easy, *medium, *rest, *hard, *rest, *fight({"troll": 2})]
    rows = [
        (level, f"{rating}: {', '.join(f'{n} {key}' for key, n in foes.items())}", fight(foes))
        for level, rating, foes in _ENCOUNTERS
    ]
    row("Level", "Encounter", *_COLUMNS)
    row(*["---"] * (2 + len(_COLUMNS)))
    for level, name, events in [*rows, (5, "a day", day)]:
        cells = (cell(rules, party(level, **told), events) for rules, told in _COLUMNS.values())
        row(level, name, *cells)
    print()
    ways = "random", "weakest", "strongest", "back_rank", "ruthless"
    row("The foes' `targeting`", *(f"`{each}`" for each in ways))
    row(*["---"] * (1 + len(ways)))
    for level, rating, foes in _ENCOUNTERS[3::4]:
        cells = (cell("srd-5e", party(level), fight(foes, targeting=each)) for each in ways)
        row(f"Level {level}, {rating}", *cells)


if __name__ == "__main__":
    main()
