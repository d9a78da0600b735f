"""Cycles, fights that never end, limits, sampling, and what the solver sees that it can ignore."""

import json
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from fractions import Fraction

import pytest

import houserule
from houserule import Invalid, Refused, Unreadable, chances
from houserule.odds.asking import ask
from houserule.odds.results import wilson
from houserule.odds.sample.sampler import Sampler
from houserule.scenarios.opening import scenario_under

WALK = """
setting step: dice = 2 * 1d2 - 3
track at: number = 0
track clock: number = 0
event move
rule wander on move:
    add 1 to clock
    roll stride = step
    add stride to at
"""
FORK = """
enum road: open, home, lost
track road: road = open
event move
event wait
rule choose on move when road is open:
    roll way = d4
    set road to home if way is 1 else lost if way is 2 else open
"""
FORKING = "events: [{until: road is home, repeat: [{event: move}, {event: wait}]}]"


def walking(until):
    return f"events: [{{until: {until}, repeat: [{{event: move}}]}}]"


@pytest.mark.parametrize("fractions", [True, False])
@pytest.mark.parametrize(("down", "up"), [(2, 3), (300, 900)])
def test_a_cycle_of_any_length_is_solved_and_an_unread_clock_is_ignored(fight, fractions, down, up):
    walk = fight(WALK, walking(f"at is -{down} or at is {up}"))
    odds = chances(*walk, of="at", count="move", fractions=fractions)
    right = {f"-{down}": Fraction(up, down + up), f"{up}": Fraction(down, down + up)}
    assert odds.of["at"] == (right if fractions else pytest.approx(right, rel=1e-12))
    assert odds.counts["move"] == (down * up if fractions else pytest.approx(down * up, rel=1e-12))
    assert odds.states <= down + up + 2


def test_a_cycle_too_tangled_to_eliminate_is_solved_in_floats(fight):
    rules = """
    track at: number = 0
    track done: flag = no
    event move
    rule leap on move:
        roll way = d8
        set done to way is 1
        set at to at * 7 + way - (at * 7 + way) / 701 * 701
    """
    tangle = fight(rules, walking("done and at >= 0"))
    odds = chances(*tangle, count="move")
    assert (odds.method, odds.counts["move"]) == ("exact", pytest.approx(8, rel=1e-12))
    with pytest.raises(Refused, match="goes round in a cycle of 701 states"):
        chances(
            *fight(rules, walking("done and at >= 0"), states=2_000), count="move", fractions=True
        )


def test_a_tiny_chance_of_leaving_a_cycle_keeps_its_precision(fight):
    rules = (
        "track won: flag = no\nevent move\nrule try on move:\n  roll x = 30d6\n  set won to x is 30"
    )
    odds = chances(*fight(rules, walking("won")), count="move")
    assert odds.counts["move"] == pytest.approx(6**30, rel=1e-12)


def test_a_long_scenario_does_not_overflow_the_stack(fight):
    walk = fight(WALK, "events: [{times: 5000, repeat: [{event: move}]}]")
    assert chances(*walk, of="clock").of == {"clock": {"5000": 1}}


def test_a_fight_that_may_not_end_has_the_value_never_and_counts_only_those_that_do(fight):
    odds = chances(*fight(FORK, FORKING), of="road", count=["move", "wait"], fractions=True)
    assert odds.of == {"road": {"home": Fraction(1, 2), "never": Fraction(1, 2)}}
    assert (odds.never, odds.counts) == (Fraction(1, 2), {"move": 2, "wait": 1})


def test_the_sampler_knows_a_stalemate_without_playing_to_the_limit(fight, assert_agree):
    fork = fight(FORK, FORKING)
    sampled = chances(*fork, of="road", count="move", sample=3000, seed=1)
    assert (sampled.samples, sampled.warnings) == (3000, ())
    assert_agree(chances(*fork, of="road", count="move"), sampled)


@pytest.mark.parametrize("how", [{}, {"sample": 50}])
@pytest.mark.parametrize("events", ["[{event: wait}]", "[{event: move, when: road is lost}]"])
def test_a_fight_that_cannot_end_has_no_counts(fight, how, events):
    stuck = fight(FORK, f"events: [{{until: road is home, repeat: {events}}}]")
    odds = chances(*stuck, of="road", count="wait", **how)
    assert (odds.of, odds.counts) == ({"road": {"never": 1}}, {"wait": None})


def test_a_fight_that_is_given_up_is_never_said_to_have_no_end(fight):
    with pytest.raises(Refused, match=r"all 5 fights .* too long \(the limit on passes is 500"):
        chances(*fight(WALK, walking("clock > 600"), states=100, passes=500), of="at")
    odds = chances(*fight(WALK, walking("at is 3"), passes=500), of="at", sample=1000, seed=1)
    assert (odds.never, set(odds.of["at"])) == (0, {"3", "unfinished"})
    assert odds.unfinished == odds.of["at"]["unfinished"] == 5 / odds.samples
    assert "sampling was cut short" in odds.warnings[-1].cure


def test_a_stalemate_is_known_though_what_is_asked_keeps_growing(fight):
    rules = FORK + "track clock: number = 0\nrule tick on wait:\n  add 1 to clock"
    odds = chances(*fight(rules, FORKING), of="clock", sample=200, seed=1)
    assert (odds.samples, odds.unfinished) == (200, 0)
    assert 0.35 < odds.never < 0.65


def test_a_value_that_reads_never_is_told_from_a_fight_that_never_ends(fight):
    odds = chances(*fight(FORK, FORKING), of='"never"')
    assert odds.of['"never"'] == {'"never"': 0.5, "never": 0.5}


def test_exploding_dice_state_what_is_left_out(fight):
    rules, path = fight(WALK, "settings: {step: 1d6!}\nevents: [{event: move}, {event: move}]")
    odds = chances(rules, path, of="at > 12", fractions=True)
    assert 0 < odds.left_out < 1e-11
    assert sum(odds.of["at > 12"].values()) + odds.left_out == 1
    assert chances(rules, path, of="at > 12").left_out == pytest.approx(
        odds.left_out, rel=1e-14, abs=0
    )
    assert chances(rules, path, of="clock", fractions=True).left_out == 0


def test_exploding_dice_do_not_drain_a_stalemate(fight):
    rules = (
        "track big: flag = no\nevent move\nrule try on move:\n  roll x = 1d6!\n  set big to x < 0"
    )
    assert chances(*fight(rules, walking("big")), of="big").never == pytest.approx(1, abs=1e-11)


def test_values_are_keyed_as_json_writes_them_and_come_in_order(fight):
    rules = """
    entity unit:
        foe: unit or none = none
        luck: list of number = []
    event move:
        who: unit
    rule pick on move:
        roll other among [who, none, who]
        set who.foe to other
        roll n among [10, -1, 2]
        add n to who.luck
    """
    both = fight(rules, "cast: {ann: {}}\nevents: [{event: move, who: ann}]")
    odds = chances(
        *both, of=["ann.foe", "ann.luck", "ann.luck[1]", "ann.foe is none"], fractions=True
    )
    assert [list(each) for each in odds.of.values()] == [
        ["ann", "null"],
        ["[-1]", "[2]", "[10]"],
        ["-1", "2", "10"],
        ["true", "false"],
    ]
    assert odds.to_json()["of"]["ann.foe"] == {"ann": "2/3", "null": "1/3"}


def test_a_fraction_of_any_length_can_be_written(fight):
    rules = """
    track won: flag = yes
    event move
    rule try on move:
        roll x = d100
        set won to won and x > 1
    """
    long = fight(rules, "events: [{times: 2200, repeat: [{event: move}]}]")
    written = json.dumps(chances(*long, of="won", fractions=True).to_json())
    assert f'/1{"0" * 4400}"' in written


def test_a_pool_that_is_only_counted_is_not_taken_in_every_order(fight):
    rules = """
    track hits: number = 0
    event move
    rule pool on move:
        roll faces = each 10d6
        set hits to count([face for face in faces where face is 6])
    """
    odds = chances(*fight(rules, "events: [{event: move}]"), of="hits", fractions=True)
    assert odds.of["hits"]["10"] == Fraction(1, 6**10)


def test_the_days_of_an_injury_are_rolled_only_if_they_are_asked_about():
    rules = houserule.load("giving-quarter")
    fall = {
        "cast": {"foe": {"from": "bandit"}},
        "events": [{"event": "damage", "target": "foe", "amount": 11}, {"event": "fight_ends"}],
    }
    hurt = chances(rules, fall, of="count(foe.injuries)")
    days = chances(rules, fall, of="sum([each.days for each in foe.injuries])")
    assert hurt.of["count(foe.injuries)"]["1"] == pytest.approx(0.7)
    assert hurt.states < 15 and days.states > 100


def test_past_the_state_limit_it_samples_and_says_so_unless_fractions_were_asked(fight):
    walk = fight(WALK, walking("abs(at) is 2"), states=3)
    odds = chances(*walk, of="at", seed=3)
    assert (odds.method, odds.samples, odds.seed) == ("sampled", 10_000, 3)
    assert "the limit on states is 3" in odds.warnings[0].message
    with pytest.raises(Refused, match=r"cannot be solved exactly.*the limit on states is 3"):
        chances(*walk, of="at", fractions=True)


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ("roll x = d2\n  repeat 9000000000 times:\n    add x to at", "takes too many steps"),
        ("roll x = 2d1000000\n  set at to x", "rolls `2d1000000`, which has too many outcomes"),
        ("repeat 9 times:\n    roll x = d9\n    set at to at * 10 + x", "can go too many ways"),
    ],
)
def test_one_event_can_be_too_large_to_solve(fight, body, why):
    rules = f"track at: number = 0\nevent move\nrule big on move:\n  {body}"
    large = fight(rules, "events: [{event: move}]", steps=5_000, states=1_000)
    with pytest.raises(Refused, match=why):
        chances(*large, of="at", fractions=True)


def test_a_seed_gives_the_same_result_however_the_work_is_shared(fight):
    fork = fight(FORK, FORKING)
    asked = {"of": "road", "count": "move", "sample": 3500}
    alone = chances(*fork, **asked, seed=7)
    for pool in ThreadPoolExecutor(3), ProcessPoolExecutor(2):
        with pool:
            assert chances(*fork, **asked, seed=7, executor=pool) == alone
    assert chances(*fork, **asked, seed=8).of != alone.of
    drawn = chances(*fork, **asked)
    assert chances(*fork, **asked, seed=drawn.seed) == drawn


def test_intervals_hold_the_truth_about_19_times_in_20(fight):
    walk = fight(WALK, walking("at is -1 or at is 3"))
    runs = [chances(*walk, of="at", count="move", sample=200, seed=n) for n in range(150)]
    for intervals, truth in (
        ([run.of_intervals["at"]["3"] for run in runs], 0.25),
        ([run.count_intervals["move"] for run in runs], 3),
    ):
        assert 134 <= sum(low <= truth <= high for low, high in intervals) < 150
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_settings_given_to_load_win_over_the_scenarios(fight):
    rules, path = fight(WALK, "settings: {step: 5}\nevents: [{event: move}]")
    assert chances(rules, path, of="at").of == {"at": {"5": 1}}
    assert chances(rules.with_settings({"step": 2}), path, of="at").of == {"at": {"2": 1}}


def test_a_scenario_file_brings_its_presets(write):
    path = write(
        {
            "folk.yaml": "rat: {max_hp: 3, ac: 9}",
            "den.yaml": "presets: [folk.yaml]\ncast: {a: {from: rat}}",
        }
    )
    assert chances(houserule.load("srd-5e"), path, of="a.hp").of == {"a.hp": {"3": 1}}


@pytest.mark.parametrize("how", [{}, {"sample": 50, "seed": 1}])
def test_an_expression_that_fails_in_some_fights_is_an_error_with_its_place(fight, how):
    with pytest.raises(Refused, match="cannot be worked out: division by zero") as raised:
        chances(*fight(WALK, "events: [{event: move}]"), of="5 / (at - 1)", **how)
    assert raised.value.diagnostics[0].span.text == "5 / (at - 1)"


@pytest.mark.parametrize(
    ("asked", "words"),
    [
        ({}, "nothing to work out"),
        ({"of": "att"}, "did you mean `at`"),
        ({"of": [5]}, "is text, not `5`"),
        ({"count": "mvoe"}, "did you mean `move`"),
        ({"of": "at", "sample": 0}, "from 1"),
        ({"of": "at", "sample": 9, "fractions": True}, "cannot give exact fractions"),
        ({"of": "at", "seed": "x"}, "a seed is a whole number"),
    ],
)
def test_a_bad_question_is_invalid(fight, asked, words):
    with pytest.raises(Invalid, match=words):
        chances(*fight(WALK, "events: [{event: move}]"), **asked)


def test_an_event_and_a_prompt_of_one_name_are_told_apart(fight):
    rules = 'event go\nprompt go:\n  "Go?"\n  option on "On"\nrule twice on go:\n  ask go\n  ask go'
    both = fight(rules, "events: [{event: go}]")
    assert chances(*both, count=["event go", "prompt go"]).counts == {"event go": 1, "prompt go": 2}
    with pytest.raises(Invalid, match="both an event and a prompt"):
        chances(*both, count="go")


@pytest.mark.parametrize(
    ("event", "words"),
    [
        ({"event": "atack"}, "did you mean `attack`"),
        ({"event": "attack", "attacker": "a"}, "needs `target`"),
        ({"event": "attack", "attacker": "a", "target": "z"}, "nobody here has the id `z`"),
        ({"event": "attack", "attacker": "a", "target": "a", "weapon": "mase"}, "`mace`"),
        ({"event": "enter", "id": "b", "from": "ogr"}, "did you mean `ogre`"),
        ({"event": "leave", "id": "z"}, "nobody here has the id `z`"),
        ({"event": "override", "id": "a", "hp": "lots"}, "not a whole number"),
    ],
)
def test_an_event_that_can_never_be_read_is_an_error_and_not_a_refusal(event, words):
    with pytest.raises(Unreadable, match=words):
        scenario = {"cast": {"a": {"from": "bandit"}}, "events": [event]}
        chances(houserule.load("srd-5e"), scenario, of="a.hp")


def test_rules_can_go_through_a_kind_that_nobody_in_a_changing_cast_is(fight):
    rules = """
    entity monk:
        age: number = 0
    entity ghost:
        age: number = 0
    track seen: number = 1
    event look
    rule peer on look:
        set seen to count(every ghost)
    """
    late = fight(rules, "events: [{event: look}, {event: enter, id: bo}, {event: look}]")
    assert chances(*late, of="seen").of["seen"] == {"0": 1}


def test_a_sum_that_may_be_none_is_sampled_in_webassembly(fight):
    rules = """
    track left: number or none = 1
    event spend
    rule count_down on spend:
        roll cost = d4
        set left to none if cost > 2 else cost - 1
    """
    rules, path = fight(rules, "events: [{event: spend}]")
    sampler = Sampler(ask(scenario_under(rules, path), of=["left"], count=[]), seed=1)
    batch = sampler.run(range(50))
    assert (set(batch.columns[0]), sampler.in_python) == ({"null", "0", "1"}, 0)
