"""A manifest's action can stand for a button for each value of a field."""

import pytest

import houserule
from houserule import CheckFailed
from houserule.session.actions import buttons
from houserule.session.session import Session

RULES = """\
enum mood: calm, wild
record knack:
    name: text
    cost: number
table knacks of knack by name:
    | name  | cost |
    |-------|------|
    | feint | 1    |
    | rally | 3    |
    | vault | 1    |
entity brawler:
    grit: number = 2
    knacks_known: list of knack = []
event use:
    who: brawler
    knack: knack in who.knacks_known
    mood: mood = calm
    times: number = 1
"""


def seated(tmp_path, action):
    (tmp_path / "a.house").write_text(RULES)
    table = f"table:\n  actions: [{{event: use, by: who, {action}}}]\n"
    (tmp_path / "ruleset.yaml").write_text(f"name: a\nrules: [a.house]\n{table}")
    session = Session(houserule.load(tmp_path))
    session.send({"event": "enter", "id": "ann", "knacks_known": ["feint", "rally"]})
    return session


@pytest.mark.parametrize(
    ("action", "labels"),
    [
        ("each: knack", ["Feint", "Rally"]),
        ("each: knack, when: knack.cost <= who.grit", ["Feint"]),
        ("each: knack, when: who.grit > 5", []),
        ("each: {knack: knacks}, when: knack.cost is 1", ["Feint", "Vault"]),
        ("each: mood, when: mood is not calm", ["Wild"]),
    ],
)
def test_each_value_that_passes_the_when_has_a_button(tmp_path, action, labels):
    assert [each.label for each in buttons(seated(tmp_path, action).scene, "ann")] == labels


def test_a_field_that_offers_no_choices_needs_a_list(tmp_path):
    with pytest.raises(CheckFailed, match="`times` has no choices"):
        seated(tmp_path, "each: times")


def test_a_menu_is_worked_out_for_each_button_and_an_empty_one_is_not_asked_for(tmp_path):
    menu = "{times: '[n for n in [2, 1, 3] where n * knack.cost <= who.grit]'}"
    scene = seated(tmp_path, f"each: knack, asks: [times], menu: {menu}").scene
    feint, rally = buttons(scene, "ann")
    [times] = feint.controls
    assert ([each.value for each in times.choices], times.usual) == (["2", "1"], "2")
    assert rally.controls == []


@pytest.mark.parametrize(
    ("action", "complaint"),
    [
        ("each: knack, menu: {times: '[1]'}", "there is no field `times`"),
        ("each: knack, asks: [times], menu: {times: who.grit}", "list"),
        ("asks: [times], menu: {times: '[1]'}", "each"),
    ],
)
def test_a_menu_that_cannot_be_offered_is_a_mistake(tmp_path, action, complaint):
    with pytest.raises(houserule.Error, match=complaint):
        seated(tmp_path, action)


def test_only_the_game_masters_own_event_is_offered_again_after_an_undo(tmp_path):
    session = seated(tmp_path, "each: knack")
    event = {"event": "use", "who": "ann", "knack": "feint"}
    for seat, undone in (None, event), ("ann", None):
        session.send(event, seat=seat)
        session.undo()
        assert session.undone == undone
