"""A manifest's action can stand for a button for each value of a field."""

import pytest

import houserule
from houserule import CheckFailed
from houserule.session.actions import offers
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
    assert [each.label for each in offers(seated(tmp_path, action).scene, "ann")] == labels


def test_a_field_that_offers_no_choices_needs_a_list(tmp_path):
    with pytest.raises(CheckFailed, match="`times` has no choices"):
        seated(tmp_path, "each: times")
