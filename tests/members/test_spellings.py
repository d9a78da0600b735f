"""A record can be given as one text, and a default can be worked out from any field."""

import pytest

import houserule

RULES = """
record blade:
    name: text
    edge: number = 1
    plus: number = 0
    magical: flag = no
    near: text or none = none
table blades of blade by name:
    | name  | edge |
    |-------|------|
    | sabre | 6    |
spelling blade "+{plus} {name}" with (magical: yes)
spelling blade "cutlass" with (name: "sabre")
spelling blade else near
entity fencer:
    blades: list of blade = []
track cut: number = 0
event lunge:
    who: fencer
rule cut_deep on lunge:
    set cut to sum([b.edge + b.plus + (10 if b.magical else 0) for b in who.blades])
    say "{[b.near otherwise "known" for b in who.blades]}"
"""


@pytest.mark.parametrize(
    ("given", "kept", "cut", "near"),
    [
        ("+2 Sabre", "+2 sabre", 18, "known"),
        ("cutlass", "sabre", 6, "known"),
        ("sabr", "sabr", 1, "sabre"),
    ],
)
def test_it_is_read_and_saved_as_it_was_spelt(given, kept, cut, near):
    rules = houserule.load_text(RULES)
    game = rules.start(seed=0)
    game.send({"event": "enter", "id": "ann", "blades": [given]})
    game = rules.resume(game.save())
    step = game.send({"event": "lunge", "who": "ann"})
    assert (game.state["entities"]["ann"]["blades"], game.state["tracks"]["cut"]) == ([kept], cut)
    assert [each.text for each in step.outputs if each.kind == "say"] == [near]
