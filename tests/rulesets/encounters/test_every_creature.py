"""Every monster of `srd-encounters` plays a whole fight, under each of the four rulesets."""

from functools import cache

import pytest
import yaml

import houserule
from houserule.bundled import folder

CATALOGUE = folder("rulesets") / "srd-encounters/catalogue/monsters.yaml"
MONSTERS = yaml.safe_load(CATALOGUE.read_text("utf-8"))


@cache
def with_encounters(name):
    return houserule.load(name, addons=["srd-encounters"])


def winner(rules, seed, **cast):
    """A refusal or a failure would raise."""
    game = rules.start(seed=seed)
    for id, fields in cast.items():
        game.send({"event": "enter", "id": id, **fields})
    step = game.send({"event": "fight"})
    while step.prompt:
        step = game.answer()
    return game.state["tracks"]["winner"]


def test_the_catalogue_is_whole():
    assert len(MONSTERS) == 334
    assert sum(not each.get("not_modelled") for each in MONSTERS.values()) == 200


@pytest.mark.slow
@pytest.mark.parametrize("part", range(4))
def test_every_monster_fights(ruleset, part):
    rules = with_encounters(ruleset)
    party = {"ann": {"from": "fighter-3", "stance": "merciful"}, "bo": {"from": "cleric-3"}}
    if "quarter" not in ruleset:
        del party["ann"]["stance"]
    winners = [
        winner(rules, seed, it={"from": key}, **party)
        for seed, key in enumerate(list(MONSTERS)[part::4])
    ]
    assert {"heroes", "monsters"} <= set(winners)
