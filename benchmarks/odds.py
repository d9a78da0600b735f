"""Exact odds beside icepool, and sampling beside hand-written Python.

Our times start from rules and a scenario that have been read, as the peers' start from code that
has been imported. They include slicing the rules and compiling them.
"""

import sys
from collections.abc import Iterator
from math import isclose, sqrt
from pathlib import Path
from typing import Any

from odds_peers import Duelist, by_hand, by_icepool
from timing import Figure, report, same, side_by_side

import houserule
from houserule.odds.asking import ask
from houserule.odds.inquiry import Inquiry, Method
from houserule.odds.prepare.question import Question
from houserule.scenarios.opening import scenario_under

RULES = Path(__file__).with_name("duel.house")
SMALL = Duelist("fighter", 12, 16, 5, 1, 8, 3), Duelist("skeleton", 13, 13, 4, 1, 6, 2)
LARGE = Duelist("fighter", 44, 18, 7, 1, 8, 4, attacks=2), Duelist("ogre", 59, 11, 6, 2, 8, 4)
RULESETS = "srd-5e", "giving-quarter", "oh-injury", "quarter-and-injury"
_FIGHTS = 100_000


def answer(question: Question, **method: Any) -> houserule.Odds:
    return Inquiry(question, Method(**method)).run()


def duel(one: Duelist, other: Duelist) -> Question:
    cast = {
        who.name: {
            "hp": who.hp,
            "ac": who.ac,
            "bonus": who.bonus,
            "damage": f"{who.dice}d{who.sides}+{who.flat}",
        }
        for who in (one, other)
    }
    turns = [
        {"event": "attack", "attacker": attacker.name, "target": target.name}
        for attacker, target in ((one, other), (other, one))
        for _ in range(attacker.attacks)
    ]
    data = {"cast": cast, "events": [{"until": "over", "repeat": turns}]}
    return ask(scenario_under(houserule.load(RULES), data), [f"{id}.fate" for id in cast], ())


def whole_fight(rules: str) -> Question:
    ids = "fighter", "bandit"
    turns = [{"event": "auto_turn", "who": id} for id in ids]
    data = {
        "cast": {id: {"from": id} for id in ids},
        "events": [{"until": "fight_over", "repeat": turns}, {"event": "fight_ends"}],
    }
    return ask(scenario_under(houserule.load(rules), data), [f"{id}.status" for id in ids], ())


def losses(odds: houserule.Odds) -> dict[tuple[str, str], Any]:
    """In the peers' form."""
    return {
        (text.removesuffix(".fate"), fate): chance
        for text, chances in odds.of.items()
        for fate, chance in chances.items()
        if fate != "fighting"
    }


def figures() -> Iterator[Figure]:
    yield from _solving("duel-small", SMALL, rounds=15)
    yield from _solving("duel-large", LARGE, rounds=3)
    yield _sampling()
    fights = [whole_fight(rules) for rules in RULESETS]
    same(["exact", *(answer(fight).method for fight in fights)], "a whole fight")
    jobs = [lambda fight=fight: answer(fight) for fight in fights]
    theirs, *ours = side_by_side(lambda: by_icepool(*LARGE), *jobs, rounds=2)
    for rules, seconds in zip(RULESETS, ours, strict=True):
        yield f"Fighter and bandit under `{rules}`", "icepool on duel-large", seconds, theirs, 1.0


def _solving(name: str, sides: tuple[Duelist, Duelist], rounds: int) -> Iterator[Figure]:
    question, right = duel(*sides), by_icepool(*sides)
    same([right, losses(answer(question, fractions=True))], name)
    floats = losses(answer(question))
    same([True, *(isclose(floats[end], right[end], rel_tol=1e-12) for end in right)], name)
    theirs, exact, rounded = side_by_side(
        lambda: by_icepool(*sides),
        lambda: answer(question, fractions=True),
        lambda: answer(question),
        rounds=rounds,
    )
    yield f"{name} in fractions", "icepool", exact, theirs, 1.0
    yield f"{name} in floats", "icepool", rounded, theirs, 1 / 3


def _sampling() -> Figure:
    question, right = duel(*SMALL), by_icepool(*SMALL)
    jobs = (
        lambda: losses(answer(question, sample=_FIGHTS, seed=1)),
        lambda: by_hand(*SMALL, _FIGHTS, seed=1),
    )
    for found in (job() for job in jobs):
        errors = [abs(found[end] - p) / sqrt(p * (1 - p) / _FIGHTS) for end, p in right.items()]
        same([True, max(errors) < 4], "sampling, to within four standard errors")
    ours, theirs = side_by_side(*jobs, rounds=7)
    return f"Sampling duel-small, {_FIGHTS:,} fights", "hand-written Python", ours, theirs, 2.0


if __name__ == "__main__":
    sys.exit(not report(figures()))
