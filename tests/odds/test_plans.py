"""A scenario's plans: play, the solver and both samplers follow them alike."""

from fractions import Fraction

import pytest

import houserule
from houserule.errors import Unreadable
from houserule.scenarios.opening import scenario_under
from houserule.scenarios.playing import Performance
from houserule.session import export, replay
from houserule.session.session import Session

RULES = """
track raining: flag = no
track log: list of text = []
enum gait: walk, run_hard

## It is raining.
situation wet = raining
situation tired(who: walker) = who.wind < 3

entity walker:
    wind: number = 5

event weather
rule rain on weather:
    roll sky = d2
    set raining to sky is 1

event go:
    who: walker
rule set_out on go:
    ask route(who)
    ask pace(who)
    ask load(who)
    ask whistle(who) as tune
    add tune otherwise "silence" to log
    ask omen

prompt route(who: walker) to who:
    "Which way?"
    default option road "Road":
        add "road" to log
    option ford "Ford" when not raining:
        add "ford" to log
    option hill_path "Hill":
        add "hill" to log
prompt pace(who: walker) to who:
    "How fast?"
    answer gait: gait = walk:
        add "{gait}" to log
prompt load(who: walker) to who:
    "How much?"
    answer stone: number from 1 to who.wind = 1:
        add "{stone}" to log
internal prompt whistle(who: walker) to who:
    "Which tune?"
    answer tune: text in ["jig", "reel"]
prompt omen:
    "Is there an omen?"
    answer seen: flag = no:
        add "omen {seen}" to log

event swing:
    attacker: walker
    target: walker
    force: number = 1
default blow jab on swing
blow haymaker on swing:
    require not tired(attacker) else "Too tired."
rule land on swing:
    add "{blow} {force}" to log

event brawl:
    who: walker
rule pick_a_fight on brawl:
    ask rival(who) as foe
    let spared = [w for w in every walker where plan_forbids(who, w)]
    add "{foe otherwise who} but not {count(spared)}" to log
    do swing(attacker: who, target: who)
internal prompt rival(who: walker) to who:
    "Whom?"
    answer foe: walker
"""
USUAL = ["road", "walk", "1", "silence", "omen no"]
GO, SWING = {"event": "go", "who": "ann"}, {"event": "swing", "attacker": "ann", "target": "ann"}
CAST = {"ann": {}, "bo": {"wind": 2}, "rat": {"count": 2}}


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    """Only a variant's default can read the blow."""
    folder = tmp_path_factory.mktemp("rules")
    changes = "amend event swing:\n    replace force: number = 3 if blow is haymaker else 1\n"
    (folder / "base.house").write_text(RULES, encoding="utf-8")
    (folder / "more.house").write_text(f'extends "base.house"\n{changes}', encoding="utf-8")
    return houserule.load(folder / "more.house")


def log_of(rules, plans, *events, **more):
    """What play logs, once the solver and both samplers have agreed."""
    data = {"cast": CAST, "plans": plans, "events": list(events), **more}
    performance = Performance(scenario_under(rules, data), seed=1)
    assert not [each.refusal for each in performance if each.refusal]
    log = performance.game.state["tracks"]["log"]
    for way in {}, {"sample": 3, "engine": "python"}, {"sample": 3, "engine": "wasm"}:
        odds = houserule.chances(rules, data, of="log", **way)
        assert odds.of["log"] == {str(log).replace("'", '"'): 1}, way
    return log


def test_with_no_line_for_a_choice_it_goes_as_usual(rules):
    assert log_of(rules, {"bo": [{"use": "ford"}]}, GO) == USUAL


def test_a_plan_answers_every_kind_of_prompt(rules):
    lines = [{"use": "Hill Path"}, {"use": "run hard"}, {"use": 4, "for": "load"}, {"use": "reel"}]
    plans = {"ann": lines, "game master": [{"use": True, "for": "omen"}]}
    assert log_of(rules, plans, GO) == ["hill", "run hard", "4", "reel", "omen yes"]


def test_a_line_whose_option_is_not_on_offer_gives_way_to_the_next(rules):
    lines = [{"use": "ford"}, {"use": "hill_path"}, {"use": 9, "for": "load"}]
    wet = {"event": "override", "raining": True}
    assert log_of(rules, {"ann": lines}, GO, wet, GO) == ["ford", *USUAL[1:], "hill", *USUAL[1:]]


def test_a_line_needs_all_its_situations_and_none_of_those_after_not(rules):
    lines = [{"use": "ford", "when": ["tired", "not wet"]}]
    log = log_of(rules, {"ann": lines, "bo": lines}, GO, GO | {"who": "bo"})
    assert log[::5] == ["road", "ford"]


def test_the_first_line_that_names_an_option_decides_it(rules):
    lines = [
        {"use": "road", "when": "tired"},
        {"never": "road"},
        {"never": "ford"},
        {"use": "ford"},
    ]
    log = log_of(rules, {"ann": lines, "bo": lines}, GO, GO | {"who": "bo"})
    assert log[::5] == ["hill", "road"]


def test_a_plan_goes_behind_an_events_answer_and_ahead_of_a_standing_one(rules):
    plans = {"ann": [{"use": "ford"}], "bo": [{"never": "ford"}], "rat": [{"never": "hill path"}]}
    events = GO | {"answers": {"route": "road"}}, GO, GO | {"who": "bo"}, GO | {"who": "rat2"}
    log = log_of(rules, plans, *events, answers={"route": "hill_path"})
    assert log[::5] == ["road", "ford", "hill", "road"]


def test_a_plan_picks_a_blow_that_is_unsaid_and_on_offer(rules):
    plans = {"ann": [{"use": "haymaker"}], "bo": [{"use": "haymaker"}]}
    log = log_of(rules, plans, SWING, SWING | {"blow": "jab"}, SWING | {"attacker": "bo"})
    assert log == ["haymaker 3", "jab 1", "jab 1"]


def test_a_crowds_id_names_each_of_them(rules):
    plans = {"ann": [{"never": "rat1"}, {"use": "rat", "for": "rival"}, {"use": "haymaker"}]}
    plans["bo"] = [{"never": "rat", "when": "tired"}]
    log = log_of(rules, plans, {"event": "brawl", "who": "ann"}, {"event": "brawl", "who": "bo"})
    assert log == ["rat2 but not 1", "haymaker 3", "bo but not 2", "jab 1"]


def test_the_solver_follows_a_situation_that_is_left_to_chance(rules):
    plans = {"ann": [{"use": "hill path", "when": "wet"}]}
    data = {"cast": CAST, "plans": plans, "events": [{"event": "weather"}, GO]}
    odds = houserule.chances(rules, data, of='"hill" in log', fractions=True)
    assert odds.of['"hill" in log']["true"] == Fraction(1, 2)


@pytest.mark.parametrize(
    ("plans", "words"),
    [
        ({"anne": [{"use": "ford"}]}, "there is no `anne` in the cast.*did you mean `ann`"),
        ({"ann": [{"use": "fjord", "for": "route"}]}, "`route` has no option `fjord`.*`ford`"),
        ({"ann": [{"use": "ford", "for": "rout"}]}, "no prompt.*`rout`.*did you mean `route`"),
        ({"ann": [{"use": "ford", "when": "not wett"}]}, "no situation `wett`.*did you mean `wet`"),
        ({"ann": [{"use": 3}]}, "add `for: PROMPT`"),
        ({"ann": [{"when": "wet"}]}, "either `use` or `never`"),
        ({"ann": [{"use": "ford", "if": "wet"}]}, "`if`"),
    ],
)
def test_a_mistake_in_a_plan_is_reported_with_its_cure(rules, plans, words):
    with pytest.raises(Unreadable, match=f"(?s){words}"):
        scenario_under(rules, {"cast": CAST, "plans": plans})


def test_a_name_that_only_play_could_offer_gets_a_warning(rules):
    [warning] = scenario_under(rules, {"cast": CAST, "plans": {"ann": [{"use": "jigg"}]}}).warnings
    assert warning.cure == "did you mean `jig`?"


def test_rules_that_are_compared_play_without_the_lines_that_they_cannot_follow(rules):
    base = houserule.load_text(RULES.replace("situation wet = raining", "define wet = raining"))
    lines = [{"use": "ford", "when": "not wet"}, {"use": "hill path"}]
    data = {"cast": CAST, "plans": {"ann": lines}, "events": [GO]}
    first, second = houserule.chances(base, data, of="log[1]", against=rules).columns
    assert (first.odds.of["log[1]"], second.odds.of["log[1]"]) == ({"hill": 1}, {"ford": 1})
    assert "has no `not wet`" in first.odds.warnings[0].message


def test_a_game_keeps_its_plans_through_a_journal_its_export_and_its_replay(rules, tmp_path):
    plans = {"ann": [{"use": "ford"}, {"use": "jig"}]}
    opening = scenario_under(rules, {"cast": CAST, "plans": plans})
    Session(rules, tmp_path / "game.jsonl", opening=opening).close()
    with Session(rules, tmp_path / "game.jsonl") as session:
        session.send(GO)
        assert session.prompt.default == "ford"
        while session.prompt:
            session.answer()
        assert session.game.state["tracks"] == {
            "raining": False,
            "log": ["ford", "walk", "1", "jig", "omen no"],
        }
        assert all(each.is_told_alike for each in replay.replay(session.story, rules))
        assert "plans:\n  ann:\n    - use: ford" in export.as_scenario(
            session.story, rules, "x.house"
        )


def test_a_game_with_no_plans_saves_none(rules):
    assert list(rules.start(1).save()["state"]["tracks"]) == ["raining", "log"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("situation far(n: number) = n > 1", "about the one who chooses"),
        ("situation far(a: walker, b: walker) = a is b", "about the one who chooses"),
        ("situation far = 3", "yes or no"),
        ("situation far(who: walker) = plan_forbids(who, walk)", "depends on itself"),
        ("define far = plan_forbids(3, walk)", "only an entity has a plan"),
        ("define far(who: walker) = plan_forbids(who, 3)", "cannot name a number"),
    ],
)
def test_a_mistake_in_a_situation_is_reported(line, words):
    with pytest.raises(houserule.CheckFailed, match=words):
        houserule.load_text(f"enum gait: walk\nentity walker\n{line}\n")


def test_a_variant_can_replace_and_remove_situations_and_a_kind_can_have_that_name(write):
    base = "track wet: flag = no\nsituation wet = wet\nsituation dry = not wet\n"
    changes = 'extends "base.house"\nreplace situation wet = yes\nremove situation dry\n'
    program = houserule.load(write({"base.house": base, "more.house": changes})).program
    assert {name: each.value.value for name, each in program.situations.items()} == {"wet": True}
    kind = "entity cat:\n    woes: list of situation = []\nkind situation(who: cat) in who.woes\n"
    changes = 'extends "base.house"\nremove situation stuck\n'
    files = {"base.house": f"{kind}situation stuck:\nsituation lost:\n", "more.house": changes}
    assert list(houserule.load(write(files)).program.kinds["situation"].members) == ["lost"]
