"""What users stored with a release must work in every later one. The numbered folders never change.

A release that adds to a format adds a folder.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import houserule

HERE = Path(__file__).parent


@pytest.fixture(params=sorted(each.parent.name for each in HERE.glob("*/variant.house")))
def stored(request, tmp_path):
    return Path(shutil.copytree(HERE / request.param, tmp_path / "stored"))


def only(number):
    return pytest.mark.parametrize("stored", [number], indirect=True)


def resumed(stored, typed):
    command = ["-m", "houserule", "play", "variant.house", "--journal", "evening.jsonl"]
    played = subprocess.run(
        [sys.executable, *command], cwd=stored, input=typed, capture_output=True
    )
    assert played.returncode == 0, played.stderr
    return played.stdout


def test_the_variant_checks_and_its_scenario_plays_as_recorded(stored, cli):
    assert houserule.load(stored / "variant.house").warnings == ()
    result = cli("test", stored / "fight.yaml")
    assert (result.status, "no snapshot" in result.out) == (0, False), result


@only("1")
def test_the_save_resumes_at_its_prompt_with_its_history(stored):
    saved = json.loads((stored / "waiting.save.json").read_text("utf-8"))
    game = houserule.load(stored / "variant.house").resume(saved)
    assert (game.prompt.name, game.prompt.to) == ("hurt_where", "Jenny")
    assert game.rules.settings["taunt_bonus"] == 3
    assert game.answer("legs").prompt is None
    entities = game.state["entities"]
    assert (entities["Grak"]["hp"], entities["Jenny"]["grudge"]) == (5, "rat")
    game.undo()
    game.undo()
    assert {id: each["hp"] for id, each in game.state["entities"].items()} == {
        "Jenny": 9,
        "Grak": 11,
        "rat": 2,
    }


@only("1")
def test_the_journal_resumes_at_its_prompt(stored):
    told = resumed(stored, b"kill\nstate Jenny\n")
    assert b"You can kill Grak!" in told
    assert b"Jenny keeps a ring." in told


@only("2")
def test_the_save_keeps_its_durations_and_what_waits_to_happen(stored):
    saved = json.loads((stored / "waiting.save.json").read_text("utf-8"))
    addons = ["srd-encounters", stored / "omens"]
    game = houserule.load(stored / "variant.house", addons=addons).resume(saved)
    assert (game.prompt.name, game.answer(1).prompt) == ("to_hit", None)
    assert game.state["entities"]["ilsa"]["ac"] == 14
    game.send({"event": "lose_focus", "who": "ilsa"})
    assert game.state["entities"]["ilsa"]["ac"] == 12
    game.send({"event": "turn", "who": "orc1"})
    assert game.send({"event": "turn", "who": "orc2"}).prompt.name == "force"


@only("2")
def test_the_journal_brings_its_add_ons_its_dice_and_its_turn_order(stored):
    told = resumed(stored, b"kill\nauto all\nstate\n")
    assert b"orc1 is dead." in told
    assert b"orc2 attacks mara" in told
    assert b"mara: +2 ac wears off" in told
    assert b"omens" in told


def test_the_host_program_runs(stored):
    printed = subprocess.check_output([sys.executable, stored / "host.py", stored], text=True)
    assert printed.strip() == "all held"
