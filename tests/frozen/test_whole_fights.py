"""Folder 4: saves from seeded fights that 1.0.0 played by itself, with all twelve classes.

Each was played with `next_turn` and `auto_turn` under `Limits(undo=3)`. The last was set by hand.
"""

import gzip
import json
from functools import cache
from pathlib import Path

import pytest

import houserule

SAVES = json.loads(gzip.decompress((Path(__file__).parent / "4" / "fights.json.gz").read_bytes()))
FIGURES = [
    "hp",
    "max_hp",
    "ac",
    "speed",
    "status",
    "strength",
    "initiative",
    "spell_slots",
    "rages",
    "ki",
    "hit_dice",
]


@cache
def rules_for(name):
    return houserule.load(name, addons=["srd-encounters"])


def resumed(saved):
    return rules_for(saved["rules"]["name"]).resume(saved)


def send(game, event, **fields):
    outputs = game.send({"event": event, **fields}).outputs
    while game.prompt:
        outputs += game.answer().outputs
    return outputs


def seen(entities):
    """What the table sees of each. Hunter's Mark was a condition, and is now an effect."""
    return {
        id: ([each[name] for name in FIGURES], set(each["conditions"]) - {"hunting"})
        for id, each in entities.items()
    }


@pytest.mark.slow
@pytest.mark.parametrize("name", SAVES)
def test_every_state_that_undo_reaches_shows_what_it_did(name):
    saved = SAVES[name]
    game = resumed(saved)
    if saved["waiting"]:
        assert game.prompt.name == saved["waiting"]["prompt"]["name"]
        game.undo()
    then = {each["id"]: each["fields"] for each in saved["state"]["entities"]}
    for undoing in reversed(saved["history"]):
        assert seen(game.state["entities"]) == seen(then)
        game.undo()
        then = {id: each | undoing.get("entities", {}).get(id, {}) for id, each in then.items()}


@pytest.mark.slow
@pytest.mark.parametrize("name", SAVES)
def test_each_is_fought_out_and_a_long_rest_gives_back_what_it_would_have(name):
    game = resumed(SAVES[name])
    while game.prompt:
        game.answer()
    send(game, "fight")
    assert game.state["tracks"]["winner"] is not None
    heroes = [each for each in SAVES[name]["state"]["entities"] if each["fields"]["hero"]]
    living = [each for each in heroes if game.state["entities"][each["id"]]["status"] != "dead"]
    for hero in living:
        send(game, "heal", target=hero["id"], amount=1)
    send(game, "long_rest")
    for hero in living:
        now, full = game.state["entities"][hero["id"]], hero["fields"]["when_rested"]
        assert {each: now[each] for each in full} == full | {"hit_dice": now["hit_dice"]}
        assert now["effects"] == []


def test_a_troll_still_gets_up_and_what_was_used_once_stays_used():
    game = resumed(SAVES["a troll down"])

    def sneaks():
        attack = {"attacker": "rogue", "target": "ogre", "using": "free", "rolls": {"to_hit": 15}}
        told = [each.text for each in send(game, "attack", **attack) if each.kind == "say"]
        return "rogue adds Sneak Attack." in told

    assert not sneaks()
    send(game, "damage", target="boar", amount=2, type="slashing")
    assert game.state["entities"]["boar"]["hp"] == 0
    send(game, "next_turn")
    assert sneaks()
    send(game, "next_turn")
    assert [game.state["entities"]["troll"][each] for each in ("hp", "status")] == [10, "fighting"]


@pytest.mark.slow
def test_a_variant_that_removes_a_member_still_opens_an_older_save():
    rules = houserule.load_text("extends srd-encounters\nremove feature second_wind\n")
    game = rules.resume(SAVES["a troll down"])
    assert game.state["entities"]["fighter"]["features"] == ["action surge"]
