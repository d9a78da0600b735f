"""Changes that wear off, events that wait, attempts, and rules that hear who comes and goes."""

import json
import textwrap

import pytest

import houserule

GUARDS = """
entity guard:
    ac: number = 10
    marks: list of text = []
    luck: number or none = 1
track noise: number = 0

event turn:
    who: guard
event distract:
    who: guard
event boom:
    who: guard
    power: number = who.ac
rule bang on boom:
    require who.ac > 0 else "Spent."
    add power to noise

event go:
    who: guard
    other: guard = who
    n: number = 5
"""


@pytest.fixture
def watch(start):
    def watch(*lines, more="", **options):
        body = "".join(f"    {line}\n" for line in lines)
        return start(f"{GUARDS}rule begin on go:\n{body}{more}", ann={}, bob={}, **options)

    return watch


def send(game, event, who="ann", **fields):
    return game.send({"event": event, "who": who, **fields})


def ann(game, field="ac"):
    return game.state["entities"]["ann"][field]


def noise(game):
    return game.state["tracks"]["noise"]


def test_a_change_lasts_until_an_event_with_those_values_begins(watch, said):
    seen = 'rule look before turn:\n    say "{who.ac}"'
    game = watch("add n to who.ac until turn(who: who)", more=seen)
    send(game, "go")
    send(game, "turn", "bob")
    assert ann(game) == 15
    assert said(send(game, "turn")) == ["10"]
    assert game.state["tracks"] == {"noise": 0}


def test_overlapping_changes_each_undo_their_own_part(watch):
    game = watch("subtract n from who.ac until turn(who: other)")
    send(game, "go", n=3)
    send(game, "go", n=4, other="bob")
    game.send({"event": "override", "id": "ann", "ac": 23})
    send(game, "turn", "bob")
    assert ann(game) == 27
    send(game, "turn")
    assert ann(game) == 30


def test_an_item_that_was_there_already_stays(watch):
    game = watch('add ["dazed", "slow"] to who.marks until turn(who)')
    game.send({"event": "override", "id": "ann", "marks": ["dazed"]})
    send(game, "go")
    send(game, "turn")
    assert ann(game, "marks") == ["dazed"]


def test_the_amount_is_the_one_that_held_before_the_change(watch):
    game = watch("add who.ac to who.ac until turn")
    send(game, "go")
    send(game, "turn", "bob")
    assert ann(game) == 10


def test_a_number_that_has_become_none_is_left_alone(watch):
    game = watch("if who.luck is not none: add 2 to who.luck until turn")
    send(game, "go")
    game.send({"event": "override", "id": "ann", "luck": None})
    send(game, "turn")
    assert (ann(game, "luck"), game.durations) == (None, [])


def test_the_nth_event_ends_it_or_another_does_so_early(watch):
    game = watch("add 1 to noise until the (n)th turn(who) or distract(who)")
    send(game, "go", n=3)
    send(game, "go", "bob", n=3)
    for _ in range(2):
        send(game, "turn")
    assert [str(each) for each in game.durations] == [
        "+1 noise until the next turn for ann or distract for ann",
        "+1 noise until the 3rd turn for bob or distract for bob",
    ]
    send(game, "turn")
    assert noise(game) == 1
    send(game, "distract", "bob")
    assert noise(game) == 0


def test_one_that_is_set_during_the_event_waits_for_the_next(watch):
    again = "rule again after boom:\n    do boom(who, power: 1) at next turn(who)"
    game = watch("do boom(who, power: 1) at next turn(who)", more=again)
    send(game, "go")
    for turns in 1, 2, 3:
        send(game, "turn")
        assert noise(game) == turns


def test_a_delayed_event_takes_its_values_now_and_its_defaults_then(watch):
    game = watch("do boom(who, power: who.ac) at next turn", "do boom(who) at next turn")
    send(game, "go")
    game.send({"event": "override", "id": "ann", "ac": 1})
    send(game, "turn")
    assert noise(game) == 11


def test_a_delayed_event_can_be_called_off_or_only_attempted(watch):
    game = watch("do boom(who) if able at next turn unless distract(who)")
    send(game, "go")
    send(game, "go", "bob")
    assert [str(each) for each in send(game, "distract").outputs[1:]] == ["boom is called off"]
    game.send({"event": "override", "id": "bob", "ac": 0})
    send(game, "turn")
    assert (noise(game), game.durations) == (0, [])


def test_what_waits_on_someone_ends_when_they_leave(watch):
    game = watch(
        "add n to who.ac until turn(who: other)",
        "do boom(who, power: 1) at next turn(who: other)",
        "do boom(who, power: 20) at next turn(who: other) or leave(who: other)",
    )
    send(game, "go", other="bob")
    game.send({"event": "leave", "id": "bob"})
    assert (ann(game), noise(game), game.durations) == (10, 20, [])
    game.undo()
    assert (ann(game), noise(game), len(game.durations)) == (15, 0, 3)


@pytest.mark.parametrize(
    "edited",
    [
        "add n to who.ac until the 2nd turn(who)",
        "add 1 to who.ac until the 9th turn(who)",
        "add n to who.ac until distract(who)",
        'say "Nothing lasts."',
    ],
)
def test_a_duration_outlasts_a_save_and_an_edit_of_its_rule(watch, edited):
    game = watch("add n to who.ac until the 2nd turn(who)")
    send(game, "go")
    send(game, "turn")
    rules = houserule.load_text(f"{GUARDS}rule renamed on go:\n    {edited}\n")
    for _ in range(2):
        game = rules.resume(json.loads(json.dumps(game.save())))
    assert ann(game) == 15
    send(game, "turn")
    assert ann(game) == 10
    game = rules.resume(game.save())
    game.undo()
    assert (ann(game), len(game.durations)) == (15, 1)


def test_a_duration_whose_event_has_gone_is_not_dropped_in_silence(watch):
    game = watch("add n to who.ac until distract(who)")
    send(game, "go")
    rules = houserule.load_text(GUARDS.replace("distract", "startle"))
    with pytest.raises(houserule.Unreadable, match=r"data would be lost.*until distract"):
        rules.resume(game.save())


@pytest.mark.parametrize(
    "line",
    [
        "add n to noise secretly until turn",
        "do hum(who) secretly",
        "do hum(who) secretly at next distract",
    ],
)
def test_what_began_in_secret_ends_in_secret(watch, line):
    hum = "event hum:\n    who: guard\nrule hums on hum:\n    add 5 to noise until turn"
    game = watch(line, more=hum)
    steps = [send(game, event) for event in ("go", "distract", "turn")]
    assert [len(step.players_outputs) for step in steps] == [1, 1, 1]
    assert [each.new for each in steps[2].outputs if each.kind == "change"] == [0]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("set who.ac to 3 until turn", "`set` cannot wear off"),
        ("add 1 to n until turn", "only a track or an entity's field"),
        ('add "x" to who.name until turn', "cannot be taken off again"),
        ("add 1 to who.ac until tern", "there is no event `tern`"),
        ("add 1 to who.ac until turn(whom: who)", "has no `whom`"),
        ("do leave(who)", "can only be sent from outside"),
    ],
)
def test_what_cannot_last_is_explained(watch, line, cause):
    with pytest.raises(houserule.CheckFailed, match=cause):
        watch(line)


def test_a_failed_attempt_undoes_only_itself(watch, said):
    tire = "rule tire before boom:\n    roll cost = 1d4 + 9\n    subtract cost from who.ac"
    game = watch(
        "add 1 to noise",
        "do boom(who) if able as made",
        'say "{made.power otherwise 0}"',
        more=tire,
    )
    step = send(game, "go")
    assert [each.kind for each in step.outputs] == ["event", "change", "say"]
    assert (said(step), ann(game), noise(game)) == (["0"], 10, 1)
    game.send({"event": "override", "id": "ann", "ac": 50})
    assert (said(send(game, "go")), noise(game)) == (["50"], 52)


HARBOUR = textwrap.dedent("""
    entity sailor:
        paid: flag = no
    entity ship:
        crew: number = count(every sailor)
    rule greet on enter:
        say "{who} makes {count(every sailor)}."
    rule sink on leave_ship:
        say "{who} sails."
    rule pay_off on leave:
        ask pay(who)
    prompt pay(who: sailor):
        "Pay {who}?"
        option now "Now":
            set who.paid to yes
""")


def test_rules_hear_each_one_who_enters_or_leaves(start, said):
    game = start(HARBOUR)
    assert said(game.send({"event": "enter", "id": "tar", "count": 2})) == [
        "tar1 makes 1.",
        "tar2 makes 2.",
    ]
    assert said(game.send({"event": "enter", "id": "gull", "entity": "ship"})) == []
    assert said(game.send({"event": "leave", "id": "gull"})) == ["gull sails."]


def test_a_game_that_waits_as_a_crowd_leaves_can_be_saved(start):
    game = start(HARBOUR, tar={"count": 2})
    before = game.state
    game.send({"event": "leave", "id": "tar"})
    game.answer()
    game = game.rules.resume(json.loads(json.dumps(game.save())))
    assert game.prompt.text == "Pay tar2?"
    game.answer()
    assert game.state["entities"] == {}
    game.undo()
    assert game.state == before


def test_a_rule_that_never_fires_changes_no_result(start):
    rules = """
        track share: number = 1
        track hp: number = 10
        event hit
        threshold low on hit: hp / share falls to 5
        rule hurt on hit:
            set hp to 1
        rule clear after hit:
            set share to 0
        rule again on hit when hp > 1000:
            do hit
    """
    game = start(rules)
    game.send({"event": "hit"})
    assert game.state["tracks"] == {"share": 0, "hp": 1}
