import pytest

import houserule

GO = {"event": "go"}


def test_an_event_runs_blow_before_on_thresholds_after(start, said):
    game = start("""
        track grit: number = 1
        event go
        rule last after go:
            say "after"
        rule crossed on floored:
            say "threshold"
        threshold floored on go: grit falls to 0
        rule middle on go:
            subtract 1 from grit
            say "on"
        rule early before go:
            say "before"
        default blow jab on go:
            say "blow"
        """)
    assert said(game.send(GO)) == ["blow", "before", "on", "threshold", "after"]


@pytest.mark.parametrize(
    ("hints", "order"),
    [
        ({}, "abcd"),
        ({"d": "ahead of b"}, "adbc"),
        ({"a": "behind c"}, "bcad"),
        ({"c": "behind a"}, "abcd"),
        ({"c": "ahead of a", "d": "ahead of c"}, "dcab"),
        ({"b": "ahead of a", "c": "ahead of a", "d": "ahead of b"}, "dbca"),
        ({"b": "ahead of d", "c": "ahead of a", "d": "ahead of a"}, "bcda"),
    ],
)
def test_a_hint_moves_a_rule_only_as_far_as_it_must(start, said, hints, order):
    rules = "".join(f'rule {r} on go {hints.get(r, "")}:\n    say "{r}"\n' for r in "abcd")
    assert "".join(said(start("event go\n" + rules).send(GO))) == order


def test_stop_ends_the_rule_from_any_loop_and_cancel_ends_the_event(start, said):
    game = start("""
        track grit: number = 1
        event go
        threshold floored on go: grit falls to 0
        rule one on go:
            for x in [1, 2, 3] where x > 1:
                repeat 5 times while grit > 0:
                    say "{x}"
                    stop
            say "unreached"
        rule two on go:
            set grit to 0
            cancel
        rule three after go:
            say "unreached"
        rule four on floored:
            say "unreached"
        """)
    assert said(game.send(GO)) == ["2"]
    assert game.state["tracks"] == {"grit": 0}


def test_a_nested_event_has_defaults_and_shows_its_final_fields(start, said):
    game = start("""
        event go:
            amount: number = 3
        internal event hurt:
            amount: number
            twice: number = amount * 2
            cause: go or none
        rule soften before hurt:
            subtract 1 from amount
        rule strike on go:
            do hurt(amount, cause: this) as result
            say "{amount} {result.amount} {result.twice} {result.cause.amount otherwise 0}"
        """)
    assert said(game.send(GO)) == ["3 2 6 3"]


def test_lists_change_by_item_and_by_value(start):
    game = start("""
        track grid: list of list of number = [[1, 2], [3]]
        track marks: list of number = [1, 2, 1]
        event go
        rule change on go:
            add 5 to grid[1][2]
            add 4 to grid[2]
            remove 1 from marks
            remove 9 from marks
            add [7, 8] to marks
        """)
    game.send(GO)
    assert game.state["tracks"] == {"grid": [[1, 7], [3, 4]], "marks": [2, 1, 7, 8]}


def test_a_long_else_if_chain_takes_one_branch(start, said):
    arms = "".join(f'    else if n <= {n}:\n        say "{n}"\n' for n in range(1, 600))
    game = start(f"event go:\n    n: number\nrule r on go:\n    if no:\n        stop\n{arms}")
    assert said(game.send({**GO, "n": 500})) == ["500"]


THRESHOLDS = """
    entity brawler:
        grit: number = 10
    event hurt:
        target: brawler
        amount: number
        echo: number = 0
        echo_on: brawler = target
        then: brawler = target
        quiet: flag = no
    rule lose on hurt:
        subtract amount from target.grit
        if echo is not 0:
            do hurt(target: echo_on, amount: echo)
        set target to then
    threshold rattled on hurt: target.grit falls to 5 unless cheered, floored
    threshold floored on hurt: target.grit falls to 0 when not quiet
    threshold cheered on hurt: target.grit rises to 12
"""


@pytest.mark.parametrize(
    ("fields", "raised"),
    [
        ({"amount": 4}, []),
        ({"amount": 5}, [("rattled", 5)]),
        ({"amount": 10}, [("floored", 10)]),
        ({"amount": 10, "quiet": True}, [("rattled", 10)]),
        ({"amount": -2}, [("cheered", -2)]),
        ({"amount": 1, "echo": 5}, [("rattled", 5)]),
        ({"amount": 5, "echo": 1}, [("rattled", 5)]),
        ({"amount": 5, "echo": 5}, [("floored", 5)]),
        ({"amount": 5, "echo": 6, "echo_on": "osk"}, [("rattled", 6), ("rattled", 5)]),
        ({"amount": 5, "then": "osk"}, [("rattled", 5)]),
    ],
)
def test_one_crossing_is_raised_once_by_the_innermost_event(start, fields, raised):
    step = start(THRESHOLDS, bram={}, osk={}).send({"event": "hurt", "target": "bram", **fields})
    assert [(o.name, o.fields["amount"]) for o in step.outputs if o.kind == "threshold"] == raised


def test_a_value_that_starts_at_the_level_has_not_crossed_it(start):
    step = start(THRESHOLDS, bram={"grit": 5}).send(
        {"event": "hurt", "target": "bram", "amount": 1}
    )
    assert [each.kind for each in step.outputs] == ["event", "change"]


def test_a_threshold_can_watch_any_number(start, said):
    game = start(
        """
        entity brawler:
            up: flag = yes
        event fell:
            who: brawler
        rule drop on fell:
            set who.up to no
        threshold thinned on fell: count([b for b in every brawler where b.up]) falls to 1
        rule panic on thinned:
            say "after {who}"
        """,
        a={},
        b={},
        c={},
    )
    assert [said(game.send({"event": "fell", "who": id})) for id in "abc"] == [[], ["after b"], []]


def test_a_refusal_leaves_nothing_behind(start):
    game = start("""
        track grit: number = 3
        event go
        internal event check
        rule spend on go:
            subtract 1 from grit
            do check
        rule veto on check:
            require grit > 2 else "Only {grit} grit."
        """)
    with pytest.raises(houserule.Refused) as caught:
        game.send(GO)
    assert (str(caught.value), caught.value.rule) == ("Only 2 grit.", "veto")
    assert game.state["tracks"] == {"grit": 3}
    with pytest.raises(houserule.Invalid, match="nothing to undo"):
        game.undo()


def test_blows_lists_those_whose_leading_requirements_hold(start):
    game = start("""
        event go:
            heavy: flag
        blow jab on go
        blow haymaker on go:
            require not heavy else "Too heavy."
            say "Swing."
            require no else "Not a leading line."
        """)
    assert game.blows({**GO, "heavy": False}) == ["jab", "haymaker"]
    assert game.blows({**GO, "heavy": True}) == ["jab"]
    assert game.send({**GO, "heavy": True}).outputs[0].fields["blow"] is None


def test_all_that_happens_inside_a_secret_event_is_secret(start):
    game = start("""
        track grit: number = 0
        event go
        internal event inner
        rule outer on go:
            do inner secretly
            add 1 to grit secretly
            say "open"
        rule hidden on inner:
            roll x = 1d4
            ask sure
        prompt sure:
            "Sure?"
            option quite "Quite":
                say "inside"
        """)
    first = game.send(GO)
    assert first.prompt.secret
    assert [each.kind for each in first.players_outputs] == ["event"]
    assert [each.to_json() for each in game.answer().players_outputs] == [
        {"kind": "say", "text": "open", "rule": "outer"}
    ]


def test_reasons_give_the_part_of_a_condition_that_failed(start):
    game = start(
        """
        event go:
            n: number = 2
            extra: number or none
        rule big on go when n > 0 and n + 1 > 5:
            stop
        rule lucky on go when extra is not none and extra > 1:
            stop
        """,
        explain=True,
    )
    reasons = game.send(GO).trace[1:]
    assert [(each.name, each.failed.text, each.values) for each in reasons] == [
        ("big", "n + 1 > 5", (("n + 1", "3"),)),
        ("lucky", "extra is not none", (("extra", "none"),)),
    ]


def test_a_threshold_can_watch_any_field_of_its_event(start, said):
    game = start("""
        event go:
            marks: list of number = []
            bonus: number or none
        threshold marked on go: count(marks) + (bonus otherwise 0) rises to 2
        rule mark on go:
            add 1 to marks
            set bonus to 1
        rule tell on marked: say "Marked."
    """)
    assert said(game.send({"event": "go"})) == ["Marked."]


def test_explaining_a_condition_refuses_nothing_that_play_accepts(start):
    text = f"event go:\n    n: number = {2**53 - 1}\nrule never on go when n + n < 0: stop"
    assert start(text, explain=True).send({"event": "go"}).outputs[0].name == "go"
