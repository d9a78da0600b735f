"""Any value that a game holds can be put in a control, and comes back the same."""

import pytest

import houserule
from houserule.session.controls import as_data, as_filled, controls_of


@pytest.fixture(scope="module")
def rules():
    return houserule.load("srd-5e")


@pytest.fixture(scope="module")
def controls(rules):
    return controls_of(rules.program.entities["creature"], {})


@pytest.mark.parametrize("name", ["srd-5e", pytest.param("srd-encounters", marks=pytest.mark.slow)])
def test_every_preset_comes_back_the_same_from_its_controls(name):
    rules = houserule.load(name)
    controls = controls_of(rules.program.entities["creature"], {})
    for preset in rules.presets:
        game = rules.start(seed=1)
        game.send({"event": "enter", "id": "a", "from": preset})
        filled = as_filled(controls, game.save()["state"]["entities"][0]["fields"])
        game.send({"event": "enter", "id": "b", **as_data(controls, filled)})
        assert game.state["entities"]["a"] == game.state["entities"]["b"], preset


def test_a_list_of_records_is_a_form_with_rows_to_choose_from(controls):
    attacks = next(each for each in controls if each.name == "attacks").item
    assert "longsword" in [each.value for each in attacks.choices]
    assert [(e.name, e.kind) for e in attacks.fields if e.needed] == [
        ("name", "text"),
        ("damage", "dice"),
    ]


def test_data_is_taken_in_any_spelling_that_the_game_takes(controls):
    filled = as_filled(
        controls, {"Max HP": 27, "hero": "TRUE", "attacks": "Longsword", "from": "x"}
    )
    assert filled == {"max_hp": "27", "hero": "yes", "attacks": ["longsword"]}


def test_what_says_nothing_is_left_out_and_a_slip_is_left_for_the_game(controls):
    bite = {"name": "12", "damage": " 2d6+3 ", "to_hit": "4", "type": ""}
    filled = {"name": "", "max_hp": "2x", "ac": " 13", "attacks": ["", bite, {}]}
    assert as_data(controls, filled) == {
        "max_hp": "2x",
        "ac": 13,
        "attacks": [{"name": "12", "damage": "2d6+3", "to_hit": 4}],
    }
