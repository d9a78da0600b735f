import json
from fractions import Fraction

import pytest

import houserule
from houserule.repl.commands import read_command
from houserule.session.session import Session

RULES = """
entity rat:
    hp: number = 4
entity swarm:
    count: number = 0
event bite:
    who: rat
    amount: number
    extra: number or none
rule gnaw on bite:
    subtract amount + (extra otherwise 0) from who.hp
"""
CROWD = {"event": "enter", "id": "rat", "count": 3}
BITE = {"event": "bite", "who": "rat1", "amount": "2d6"}


@pytest.fixture
def game(start):
    return start(RULES, rat={"count": 3})


def ids(game):
    return list(game.state["entities"])


def test_a_crowd_is_numbered_in_ids_and_names(game):
    game.send({"event": "enter", "id": "g", "Count": "2", "name": "Guard"})
    names = {id: each["name"] for id, each in game.state["entities"].items()}
    assert names == {f"rat{n}": f"rat{n}" for n in (1, 2, 3)} | {"g1": "Guard 1", "g2": "Guard 2"}


def test_leave_takes_what_is_left_of_the_crowd_and_nobody_else(game):
    game.send({"event": "enter", "id": "rat9"})
    game.send({"event": "leave", "id": "rat2"})
    step = game.send({"event": "leave", "id": "RAT"})
    assert [each.fields["id"] for each in step.outputs] == ["rat1", "rat3"]
    assert ids(game) == ["rat9"]


def test_one_undo_moves_a_whole_crowd_also_after_a_save(game):
    game.send({"event": "leave", "id": "rat"})
    game = game.rules.resume(json.loads(json.dumps(game.save())))
    game.undo()
    assert ids(game) == ["rat1", "rat2", "rat3"]
    assert game.choices({"event": "leave"}, "id") == [*ids(game), "rat"]
    game.undo()
    assert ids(game) == []


@pytest.mark.parametrize(
    ("count", "cause"),
    [(0, "cannot be of 0"), ("2d4", "not a whole number"), (10**9, "too large"), (5, "already")],
)
def test_a_bad_crowd_brings_nobody_in(game, count, cause):
    game.send({"event": "leave", "id": "rat1"})
    with pytest.raises(houserule.Invalid, match=cause):
        game.send(CROWD | {"count": count})
    assert ids(game) == ["rat2", "rat3"]


def test_a_field_called_count_keeps_its_meaning(game):
    game.send({"event": "enter", "id": "bees", "entity": "swarm", "count": 50})
    assert game.state["entities"]["bees"]["count"] == 50


def test_a_scenario_can_name_and_see_each_of_a_crowd(cli, write):
    write({"rats.house": RULES})
    events = [BITE | {"rolls": {"amount": 3}, "expect": "rat1.hp is 1 and rat2.hp is 4"}]
    text = {"cast": {"rat": {"count": 2}}, "events": [*events, {"event": "leave", "id": "rat"}]}
    result = cli("run", write({"rats.json": json.dumps(text)}), "--seed", 1)
    assert result.status == 0
    assert result.out.splitlines() == [
        "Enter rat1.", "Enter rat2.", "Bite: who rat1, amount 3", "  amount   2d6 → 3",
        "  rat1 is down to 1 hp, from 4.", "Exit rat1.", "Exit rat2.",
    ]  # fmt: skip


def test_odds_follow_a_crowd_in_and_out(game):
    wave = [CROWD | {"id": "w"}, BITE | {"who": "w2", "amount": 1}]
    events = [*wave, {"event": "leave", "id": "w"}, *wave]
    total = "sum([each.hp for each in every rat])"
    odds = houserule.chances(
        game.rules, {"cast": {"rat": {"count": 2}}, "events": events}, of=total
    )
    assert dict(odds.of[total]) == {"19": Fraction(1)}


def test_play_reads_crowds_and_dice(game):
    assert read_command(game, "enter rat count=3") == CROWD
    assert read_command(game, "leave rat") == {"event": "leave", "id": "rat"}
    assert read_command(game, "bite rat1 2d6") == BITE


def test_dice_for_a_number_are_rolled_under_its_name(game):
    roll, event, change = game.send(BITE).outputs
    assert (roll.name, roll.dice, roll.rule, roll.total) == ("amount", "2d6", None, sum(roll.faces))
    assert (event.fields["amount"], change.new) == (roll.total, 4 - roll.total)
    game.undo()
    assert game.send(BITE).outputs[0] == roll


def test_bad_dice_for_a_number_are_invalid(game):
    with pytest.raises(houserule.Invalid, match="`amount`") as caught:
        game.send(BITE | {"amount": "2d6 +"})
    assert caught.value.path == ("amount",)


def test_real_dice_for_a_number_are_asked_for_and_outlive_the_session(game, tmp_path):
    journal = tmp_path / "night.journal"
    with Session(game.rules, journal) as session:
        session.send(CROWD)
        session.send(BITE | {"extra": "1d4"})
    for name, total in ("amount", 7), ("extra", 2):
        with Session(game.rules, journal) as session:
            assert (session.prompt.kind, session.prompt.name) == ("roll", name)
            session.answer(total)
    assert session.game.state["entities"]["rat1"]["hp"] == -5
