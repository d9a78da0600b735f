"""The shapes that a druid takes are the bestiary's beasts."""

import runpy
from functools import cache
from pathlib import Path

import pytest
import yaml

import houserule
from houserule.session.actions import buttons
from houserule.session.session import Session

TOOL = runpy.run_path(str(Path(__file__).parents[3] / "tools/bestiary.py"))
TAKEN = [
    *("ac", "size", "speed", "strength", "dexterity", "constitution"),
    *("attacks", "multiattack", "powers", "traits"),
]


@cache
def rules():
    return houserule.load("srd-5e", addons=["srd-encounters"])


def test_the_shapes_are_what_the_tool_makes(shared):
    database = (shared / "data/srd/5e-SRD-Monsters.json").read_bytes()
    made = TOOL["shapes"](TOOL["CATALOGUE"].read_text("utf-8"), database)
    assert TOOL["SHAPES"].read_text("utf-8") == made


@pytest.mark.slow
def test_a_druid_has_the_figures_of_any_beast_that_it_becomes():
    monsters = yaml.safe_load(TOOL["CATALOGUE"].read_text("utf-8"))
    beasts = [key for key, each in monsters.items() if each.get("type") == "beast"]
    beasts = [key for key in beasts if not key.startswith("swarm")]
    assert len(beasts) == 87
    for key in beasts:
        game = rules().start(seed=0)
        game.send({"event": "enter", "id": "beast", "from": key})
        game.send({"event": "enter", "id": "fern", "classes": ["druid-2"], "wild_shape": key})
        game.send({"event": "wild_shape", "who": "fern"})
        beast, fern = game.state["entities"].values()
        assert [fern[each] for each in TAKEN] == [beast[each] for each in TAKEN], key
        assert fern["beast_hp"] == beast["max_hp"], key


def test_a_shape_that_is_written_out_is_taken_as_written():
    bite = {"name": "bite", "to_hit": 9, "damage": "1d4"}
    bear = {"name": "black bear", "hp": 5, "ac": 20, "strength": 3, "attacks": [bite]}
    game = rules().start(seed=0)
    game.send({"event": "enter", "id": "fern", "from": "druid-2", "wild_shape": bear})
    game.send({"event": "wild_shape", "who": "fern"})
    fern = game.state["entities"]["fern"]
    assert [fern[each] for each in ("beast_hp", "ac", "strength", "multiattack")] == [5, 20, 3, []]


def test_the_button_offers_the_beasts_of_the_druid_s_level():
    session = Session(rules())
    session.send({"event": "enter", "id": "fern", "from": "druid-4"})
    (button,) = [each for each in buttons(session.scene, "fern") if each.label == "Wild shape"]
    assert [each.name for each in button.controls] == ["shape"]
    use = {"event": "use", "who": "fern", "feature": "wild shape"}
    offered = session.scene.game.choices(use, "shape")
    assert offered[0] == "black bear"
    assert {"wolf", "crocodile"} <= set(offered)
    assert not {"dire wolf", "giant wasp"} & set(offered)
