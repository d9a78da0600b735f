import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import houserule
from houserule.repl.commands import read_command
from houserule.repl.completion import complete

HIT = {"event": "attack", "attacker": "jenny", "target": "skeleton"}
JENNY = {"event": "override", "id": "jenny"}


@pytest.mark.parametrize(
    ("line", "event"),
    [
        ("attack jenny skeleton mace merciful", HIT | {"weapon": "mace", "blow": "merciful"}),
        ("ATTACK merciful Mace Jenny skeleton", HIT | {"weapon": "mace", "blow": "merciful"}),
        ("attack target=skeleton jenny", HIT),
        ("attack weapon=light hammer jenny skeleton", HIT | {"weapon": "light hammer"}),
        (
            "attack old mo big rat ray of frost",
            {"event": "attack", "attacker": "mo", "target": "big rat", "weapon": "ray of frost"},
        ),
        ("attack jenny skeleton two handed not hit", HIT | {"two_handed": True, "hit": False}),
        ("attack jenny skeleton hit no critical", HIT | {"hit": True, "critical": False}),
        ("attack jenny skeleton hit no", HIT | {"hit": False}),
        ("attack jenny skeleton distance 30 2d6", HIT | {"distance": 30, "bonus_damage": "2d6"}),
        (
            "attack jenny skeleton to_hit=17,4 damage=4+2",
            HIT | {"rolls": {"to_hit": [{"faces": [17, 4]}], "damage": [6]}},
        ),
        (
            "damage 5 fire skeleton jenny",
            {"event": "damage", "amount": 5, "type": "fire", "target": "skeleton"}
            | {"source": "jenny"},
        ),
        (
            "damage mo 1 plus=[{amount: 3, type: fire}]",
            {"event": "damage", "target": "mo", "amount": 1}
            | {"plus": [{"amount": "3", "type": "fire"}]},
        ),
        (
            "cast mo burning hands skeleton, big rat jenny 2",
            {"event": "cast", "caster": "mo", "spell": "burning hands", "slot": 2}
            | {"targets": ["skeleton", "big rat", "jenny"]},
        ),
        ("time passes 1 hour 10 minutes", {"event": "time_passes", "hours": 1, "minutes": 10}),
        ("time-passes hours 1 minutes 10", {"event": "time_passes", "hours": 1, "minutes": 10}),
        ("time_passes 3 days 2", {"event": "time_passes", "rounds": 3, "days": 2}),
        (
            "name injury jenny a skeleton's bite, 2 deep",
            {"event": "name_injury", "target": "jenny", "name": "a skeleton's bite, 2 deep"},
        ),
        ("enter ann cleric", {"event": "enter", "id": "ann", "from": "cleric"}),
        ("enter rat from=stirge hp=1", {"event": "enter", "id": "rat", "from": "stirge", "hp": 1}),
        ("enter goblin2", {"event": "enter", "id": "goblin2", "from": "goblin"}),
        ("enter ogre max_hp=3 ac=4", {"event": "enter", "id": "ogre", "max_hp": 3, "ac": 4}),
        (
            "enter “Sir Kay” guard hero name='Kay o'Dale'",
            {"event": "enter", "id": "Sir Kay", "from": "guard", "hero": True}
            | {"name": "Kay o'Dale"},
        ),
        ("override jenny hp 5 status=dying", JENNY | {"hp": 5, "status": "dying"}),
        (
            "override jenny attacks=mace, light hammer",
            JENNY | {"attacks": ["mace", "light hammer"]},
        ),
        (
            "override jenny conditions= spell_slots=4,2",
            JENNY | {"conditions": [], "spell_slots": [4, 2]},
        ),
        ("override casualties=none", {"event": "override", "casualties": []}),
        ("leave old mo", {"event": "leave", "id": "mo"}),
        ('{"event": "attack", "attacker": "jenny", "target": "skeleton"}', HIT),
    ],
)
def test_words_find_their_fields(game, line, event):
    assert read_command(game, line) == event


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("attack jenny skelton", "did you mean `skeleton`?"),
        ("attack jenny skeleton ray of frots", "did you mean `ray of frost`?"),
        ("attack jenny", "needs `target`; write `attack ATTACKER TARGET`"),
        ("attack jenny skeleton 15", "name its field or its roll"),
        ("attack jenny skeleton mace dagger", "`dagger` fits nowhere"),
        ("attack jenny skeleton target=mo", "`target` is given twice"),
        ("attack jenny skeleton distance=1 distance=2", "given twice"),
        ("attack jenny skeleton tohit=3", "did you mean `to_hit`?"),
        ("override jenny dead", "`status=dead`"),
        ("override jenny", "needs something to change"),
        ("enter ann cleric name=Ann the Red", '"quotes"'),
        ("enter Old Tam bandit", 'id of several words in quotes, as in `enter "Old Tam"`'),
        ("enter Tam the Red hp=3", '`enter "Tam the Red"`'),
        ("enter tam bandti", "did you mean `bandit`?"),
        ('enter ann name="Ann', "never closed"),
        ('{"event": ', "JSON"),
    ],
)
def test_a_bad_command_says_why(game, line, said):
    with pytest.raises(houserule.Invalid) as raised:
        read_command(game, line)
    assert said in str(raised.value)


@pytest.mark.parametrize(
    ("line", "whole"),
    [
        ("att", ["attack"]),
        ("attack ", ["attack jenny", "attack mo", "attack skeleton", "attack big rat"]),
        ("attack jenny b", ["attack jenny big rat"]),
        ("attack mo skeleton ray o", ["attack mo skeleton ray of frost"]),
        (
            "attack mo skeleton weapon=ra",
            ["attack mo skeleton weapon=ray of frost", "attack mo skeleton weapon=rapier"],
        ),
        (
            "attack jenny skeleton mace m",
            ["attack jenny skeleton mace mortal", "attack jenny skeleton mace merciful"],
        ),
        ("attack jenny skeleton longbow m", ["attack jenny skeleton longbow mortal"]),
        ("enter ann cl", ["enter ann cleric"]),
        ("override jenny conditions=prone,gr", ["override jenny conditions=prone,grappled"]),
        ("state je", ["state jenny"]),
    ],
)
def test_completion_offers_what_can_come_next_and_only_legal_blows(game, line, whole):
    assert [line[: each.start] + each.text for each in complete(game, line)] == whole


PIECES = (
    'jenny|mo|mace|hp|id|from|no|hit|3|days|d6|=|,|"|[|]|{|}|-|é| | | |plus|cleric|entity|rolls'
)


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(
    st.sampled_from(["attack", "enter", "override", "leave", "cast", "damage", "time passes", ""]),
    st.lists(st.sampled_from(PIECES.split("|")), max_size=10),
)
def test_any_line_gives_an_event_or_an_error_of_ours(game, name, pieces):
    line, before = f"{name} {''.join(pieces)}", game.save()
    assert all(0 <= each.start <= len(line) for each in complete(game, line))
    try:
        game.send(read_command(game, line))
        game.undo()
    except (houserule.Invalid, houserule.Refused):
        pass
    assert game.save() == before
