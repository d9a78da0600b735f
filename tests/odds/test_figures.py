"""The figures that the rulesets are known to give, and that both methods give the same."""

from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

import pytest

import houserule
from houserule import bundled, chances
from houserule.names import fold
from houserule.odds.asking import ask
from houserule.odds.exact.budget import TooLarge
from houserule.odds.exact.solver import Solver
from houserule.odds.incidents import Failed
from houserule.odds.inquiry import Inquiry, Method
from houserule.scenarios import finding
from houserule.scenarios.opening import open_scenario, scenario_under
from houserule.scenarios.playing import Performance
from houserule.scenarios.scenario import Cue

load = cache(houserule.load)
DUEL = Path(__file__).parents[2] / "benchmarks" / "duel.house"
SMALL = Fraction(223751746058535370885532311, 486768666219158734553088000)
MAIN = ["srd-5e", "giving-quarter", "oh-injury", "quarter-and-injury"]
WHOLE_FIGHT = {
    "cast": {"fighter": {"from": "fighter"}, "bandit": {"from": "bandit"}},
    "events": [
        {
            "until": "fight_over",
            "repeat": [{"event": "auto_turn", "who": id} for id in ("fighter", "bandit")],
        },
        {"event": "fight_ends"},
    ],
}


def duel(cast, *turns):
    attacks = [{"event": "attack", "attacker": one, "target": other} for one, other in turns]
    fields = "hp", "ac", "bonus", "damage"
    members = {id: dict(zip(fields, values, strict=True)) for id, values in cast.items()}
    return {"cast": members, "events": [{"until": "over", "repeat": attacks}]}


def test_the_small_duel_is_solved_to_the_last_digit():
    fight = duel({"a": (12, 16, 5, "1d8+3"), "b": (13, 13, 4, "1d6+2")}, "ab", "ba")
    assert chances(load(DUEL), fight, of="b.fate", fractions=True).of["b.fate"]["dead"] == SMALL


@pytest.mark.parametrize("fractions", [True, False])
def test_the_large_duel_is_solved(fractions):
    fight = duel({"a": (44, 18, 7, "1d8+4"), "b": (59, 11, 6, "2d8+4")}, "ab", "ab", "ba")
    fates = chances(load(DUEL), fight, of="a.fate", fractions=fractions).of["a.fate"]
    assert fates["fighting"] == pytest.approx(0.911016998015, abs=1e-12)
    assert sum(fates.values()) == (1 if fractions else pytest.approx(1, abs=1e-13))


def test_the_designs_duels_give_their_figures(shared):
    examples = shared / "examples"
    rules = load(examples / "duel.house")
    small = chances(rules, examples / "duel-small.yaml", of="skeleton.fate", fractions=True)
    large = chances(rules, examples / "duel-large.yaml", of="fighter.fate")
    assert small.of["skeleton.fate"]["dead"] == SMALL
    assert large.of["fighter.fate"]["fighting"] == pytest.approx(0.911016998015, abs=1e-12)


def test_unaided_death_saves_kill_3239_in_8000():
    fight = {
        "cast": {"hero": {"from": "fighter"}},
        "events": [{"event": "damage", "target": "hero", "amount": 12}, {"event": "fight_ends"}],
    }
    odds = chances(load("srd-5e"), fight, of="hero.status", fractions=True)
    assert odds.of["hero.status"]["dead"] == Fraction(3239, 8000)


@pytest.mark.parametrize(
    ("blow", "deaths", "attacks"),
    [("mortal", Fraction(11697, 20000), 3.343), ("merciful", Fraction(7239, 80000), 6.679)],
)
def test_mercy_kills_less_and_takes_longer(blow, deaths, attacks):
    swing = {"event": "attack", "attacker": "hero", "target": "foe", "weapon": "longsword"}
    fight = {
        "cast": {"hero": {"from": "fighter"}, "foe": {"max_hp": 13, "ac": 13}},
        "events": [
            {"until": "foe.hp is 0", "repeat": [{**swing, "blow": blow}]},
            {"event": "fight_ends"},
        ],
    }
    odds = chances(load("giving-quarter"), fight, of="foe.status", count="attack", fractions=True)
    assert odds.of["foe.status"]["dead"] == deaths
    assert round(float(odds.counts["attack"]), 3) == attacks


@pytest.mark.parametrize("name", MAIN)
def test_a_whole_fight_is_exact_and_the_sampler_agrees(name, assert_agree):
    asked = {"of": ["fighter.status", "bandit.status"], "count": ["attack", "downed"]}
    exact = chances(load(name), WHOLE_FIGHT, **asked)
    assert exact.states < 5_000
    assert_agree(exact, chances(load(name), WHOLE_FIGHT, **asked, sample=1_000, seed=1))


def test_a_whole_fight_comes_out_as_it_does_in_play():
    rules = load("quarter-and-injury")
    scenario = scenario_under(rules, WHOLE_FIGHT)
    attacks = [
        sum(each.kind == "event" and each.name == "attack" for step in game for each in step.trace)
        for game in (Performance(scenario, seed) for seed in range(400))
    ]
    # One fight's attacks vary by about 2.8, so this is four standard errors.
    mean = chances(rules, WHOLE_FIGHT, count="attack").counts["attack"]
    assert sum(attacks) / len(attacks) == pytest.approx(mean, abs=0.56)


def unscripted(entry):
    if isinstance(entry, Cue):
        return replace(entry, event={k: v for k, v in entry.event.items() if k != "rolls"})
    return replace(entry, events=tuple(map(unscripted, entry.events)))


def changed_in(scenario):
    """The numbers and words that differ by the end of a scenario, as expressions."""
    played = Performance(scenario, seed=0)
    before = played.game.state["entities"]
    list(played)
    return [
        f"{fold(id)}.{name}"
        for id, fields in played.game.state["entities"].items()
        for name, value in fields.items()
        if id in before and isinstance(value, int | str) and value != before[id][name]
    ]


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled.rulesets())
def test_the_methods_agree_on_a_rulesets_own_scenarios(name, assert_agree):
    """On the first two that can be solved quickly, and that dice decide; or on their start."""
    loaded, compared = {}, 0
    paths = list(finding.scenarios_in(bundled.rulesets()[name] / "tests"))
    for length, path in product((None, 2, 1), paths):
        whole = open_scenario(path, name, limits=houserule.Limits(states=30_000), loaded=loaded)
        whole = replace(whole, events=whole.events[:length])
        scenario = replace(whole, events=tuple(map(unscripted, whole.events)))
        question = ask(scenario, changed_in(whole)[:6], ())
        # With other dice, a scenario about a rule's slip has no odds.
        with suppress(TooLarge, Failed):
            exact = Solver(question, exact=False).odds()
            assert_agree(exact, Inquiry(question, Method(sample=500, seed=1)).run())
            compared += any(len(chances) > 1 for chances in exact.of.values())
        if compared == 2:
            break
    assert compared
