import pytest

import houserule

RULES = """
    enum stance: standing, out_cold
    record bruise:
        place: text
        days: number = 1
    entity brawler:
        max_grit: number
        grit: number = max_grit
        stance: stance = standing
        force: dice = 1d4
        gear: list of weapons = []
        bruises: list of bruise = []
        rival: brawler or none
        internal secret: number = 0
    entity barrel:
        full: flag = yes
    track rounds: number = 0
    internal track clock: number = 0
    table weapons by name:
        | name      |
        | Bar stool |
        | mug       |
    event swing:
        attacker: brawler
        weapon: weapons or none in attacker.gear
        amount: number = 0
        internal doubled: flag = no
    internal event hurt
    event census
    rule look on census:
        say "{every brawler} / {[b.rival.grit otherwise 0 for b in every brawler]}"
"""


@pytest.fixture
def game(start):
    return start(RULES, bram={"max_grit": 9, "gear": "bar-stool"}, keg={"entity": "barrel"})


def test_values_are_read_as_people_give_them(game):
    fields = {"Max Grit": "7", "stance": "Out Cold", "force": "2D6 + 1", "rival": "BRAM"}
    game.send({"Event": "Enter", "id": 7, "gear": ["MUG"], "bruises": {"place": "no"}, **fields})
    assert game.state["entities"]["7"] == {
        "name": "7",
        "max_grit": 7,
        "grit": 7,
        "stance": "out_cold",
        "force": "2d6+1",
        "gear": ["mug"],
        "bruises": [{"place": "no", "days": 1}],
        "rival": "bram",
        "secret": 0,
    }


SWING = {"event": "swing", "attacker": "bram"}
ENTER = {"event": "enter", "id": "osk", "max_grit": 1}


@pytest.mark.parametrize(
    ("event", "words", "path"),
    [
        ("swing", "is not an event", ()),
        (None, "is not an event", ()),
        ({}, "does not say which `event`", ()),
        ({"event": "swng"}, "did you mean `swing`", ("event",)),
        ({"event": ["swing"]}, "no event a list", ("event",)),
        ({"event": "hurt"}, "only rules can raise it", ("event",)),
        ({"event": "swing"}, "needs `attacker`", ("attacker",)),
        ({**SWING, "amont": 1}, "did you mean `amount`", ("amont",)),
        ({**SWING, 3: 1}, "has no `3`", (3,)),
        ({**SWING, "Amount": 1, "amount": 1}, "given twice", ("amount",)),
        ({**SWING, "doubled": True}, "only rules can set", ("doubled",)),
        ({**SWING, "attacker": "brm"}, "did you mean `bram`", ("attacker",)),
        ({**SWING, "attacker": "keg"}, "is a barrel, not a brawler", ("attacker",)),
        ({**SWING, "attacker": ["bram"]}, "not an id", ("attacker",)),
        ({**SWING, "amount": True}, "not a whole number", ("amount",)),
        ({**SWING, "amount": 1.5}, "not a whole number", ("amount",)),
        ({**SWING, "amount": float("nan")}, "not a whole number", ("amount",)),
        ({**SWING, "amount": None}, "not a whole number", ("amount",)),
        ({**SWING, "amount": 10**5000}, "limit on number", ("amount",)),
        ({**SWING, "weapon": "mug"}, "choose from `Bar stool`", ("weapon",)),
        ({**SWING, "rolls": [3]}, "goes by name", ("rolls",)),
        ({**SWING, "rolls": {"x": [1, "a"]}}, "not a whole number", ("rolls", "x", 1)),
        ({**SWING, "answers": {"x": {"choise": 1}}}, "not an answer", ("answers", "x")),
        ({"event": "enter", "max_grit": 1}, "needs an `id`", ("id",)),
        ({"event": "enter", "id": "osk"}, "needs `max_grit`", ("max_grit",)),
        ({**ENTER, "id": "Bram"}, "has entered already", ("id",)),
        ({**ENTER, "from": "ogre"}, "no preset", ("from",)),
        ({**ENTER, "entity": "barel"}, "did you mean `barrel`", ("entity",)),
        ({**ENTER, "force": "1d"}, "`force`", ("force",)),
        ({**ENTER, "bruises": [{"place": "a", "days": "x"}]}, "whole", ("bruises", 0, "days")),
        ({"event": "leave", "id": "osk"}, "nobody here", ("id",)),
        ({"event": "leave", "id": "bram", "grit": 1}, "has no `grit`", ("grit",)),
        ({"event": "override", "id": "bram", "grit": 1, "secret": 1}, "only rules", ("secret",)),
        ({"event": "override", "clock": 1}, "only rules", ("clock",)),
        ({"event": "override", "grit": 1}, "needs an `id`", ("id",)),
    ],
)
def test_a_bad_event_says_why_and_where_and_changes_nothing(game, event, words, path):
    before = game.state
    with pytest.raises(houserule.Invalid, match=words) as caught:
        game.send(event)
    assert (caught.value.path, game.state) == (path, before)


def test_one_who_has_left_is_gone_but_still_readable(game, said):
    game.send({**ENTER, "rival": "bram"})
    game.send({"event": "leave", "id": "bram"})
    assert said(game.send({"event": "census"})) == ["osk / 9"]
    with pytest.raises(houserule.Invalid, match="nobody here"):
        game.send(SWING)
    game.undo()
    game.undo()
    assert said(game.send({"event": "census"})) == ["bram, osk / 0, 9"]


def test_override_sets_fields_or_tracks_and_can_be_undone(game):
    before = game.state
    step = game.send({"event": "override", "id": "bram", "grit": 1, "name": "Bram"})
    game.send({"event": "override", "rounds": 4})
    assert [(each.field, each.new) for each in step.outputs[1:]] == [("grit", 1), ("name", "Bram")]
    assert game.state["tracks"] == {"rounds": 4, "clock": 0}
    game.undo()
    game.undo()
    assert game.state == before


def test_choices_lists_what_a_field_can_be(game):
    assert game.choices({"event": "swing"}, "attacker") == ["bram"]
    assert game.choices(SWING, "weapon") == ["Bar stool"]
    assert game.choices(SWING, "amount") == []


@pytest.mark.parametrize(("default", "cause"), [("later", "reads a track"), ("1 / n", "by zero")])
def test_a_setting_whose_default_fields_cannot_be_worked_out_is_invalid(default, cause):
    text = (
        f"record pot:\n    n: number\n    size: number = {default}\n"
        "setting usual: pot or none = none\ntrack later: number = 1\n"
    )
    with pytest.raises(houserule.Invalid, match=cause):
        houserule.load_text(text, {"usual": {"n": 0}})


def test_a_row_that_is_given_in_the_wrong_field_is_told_its_place():
    rules = houserule.load_text(
        "table blades by name:\n    | name |\n    |---|\n    | knife |\n"
        "table charms by name:\n    | name |\n    |---|\n    | sun blade |\n"
        "entity hero:\n    blades: list of blades = []\n    pouch: list of charms = []\n"
    )
    for given in ["knife", "Sun Blade"], "sun blade":
        with pytest.raises(houserule.Invalid) as caught:
            rules.start().send({"event": "enter", "id": "ann", "blades": given})
        assert caught.value.cure.endswith(", which goes in `pouch`")
    with pytest.raises(houserule.Invalid, match="did you mean `knife`"):
        rules.start().send({"event": "enter", "id": "ann", "blades": ["knive"]})
