"""The search for plans, held to brute force on games that are small enough for that."""

import json
from itertools import product
from random import Random

import pytest

import houserule
from houserule.errors import Invalid
from houserule.odds.search.aim import scale_of

MARKET = """
track raining: flag = no
track windy: flag = no
track coins: number = 0
situation wet = raining
situation gusty = windy

event day
rule trade on day:
    roll sky = d4
    set raining to sky <= 2
    set windy to sky is 1 or sky is 3
    ask stall

prompt stall:
    "What do you sell?"
    default option bread "Bread":
        add 3 to coins
    option kites "Kites":
        roll sales = d4
        add sales + 2 if raining is not windy else 0 to coins
    option lottery "Tickets":
        roll sales = d4
        add sales to coins
"""
DAYS = {"events": [{"times": 2, "repeat": [{"event": "day"}]}]}


def best(rules, scenario, goal, **more):
    if isinstance(rules, str):
        rules = houserule.load_text(rules)
    return houserule.chances(rules, scenario, goal=goal, seed=1, **more)


@pytest.fixture(scope="module")
def market():
    return best(MARKET, DAYS, "coins", fractions=True)


def test_it_finds_a_policy_that_needs_two_situations_at_once(market):
    assert market.summary("coins").mean == 2 * (3 + 4.5) / 2
    assert (market.tactics.gain, market.tactics.margin) == (pytest.approx(1.5), 0)
    assert market.tactics.usual.summary("coins").mean == 6


def test_plans_that_leave_the_first_figure_alone_say_what_they_gain(market):
    def told(odds):
        return " ".join(dict(odds.tactics.remarks(odds))["Best plans"])

    assert "They gain elsewhere: 1.5," in told(best(MARKET, DAYS, "coins", of="raining"))
    assert "elsewhere" not in told(market)


def test_its_plans_can_be_pasted_into_the_scenario(market):
    pasted = DAYS | {"plans": json.loads(json.dumps(market.to_json()))["plans"]}
    again = houserule.chances(houserule.load_text(MARKET), pasted, of="coins", fractions=True)
    assert again.of == market.of


def test_each_option_gets_a_verdict_and_a_worth(market):
    verdicts = {each.option: each for each in market.tactics.verdicts}
    assert {name: (each.verdict, round(each.worth, 6)) for name, each in verdicts.items()} == {
        "bread": ("sometimes best", 0.5),
        "kites": ("sometimes best", 1.5),
        "lottery": ("trap", -2.5),
    }
    when = sorted(verdicts["kites"].when["game master"])
    assert when == [["not wet", "gusty"], ["wet", "not gusty"]]


def test_it_reports_no_gain_where_there_is_none():
    odds = best(MARKET.replace("sales + 2", "sales"), DAYS, "coins")
    assert (odds.plans, odds.tactics.gain) == ({}, 0)
    assert [each.verdict for each in odds.tactics.verdicts] == ["always best", "trap", "trap"]


@pytest.mark.slow
def test_a_game_that_is_only_sampled_shows_no_gain_that_is_luck():
    even = MARKET.replace("add 3 to coins", "roll sales = 40d100\n        add sales to coins")
    even = even.replace("sales = d4", "sales = 40d100").replace(
        " + 2 if raining is not windy else 0", ""
    )
    assert best(even, DAYS, "coins", sample=100).plans == {}


DOORS = """
track gold: number = 0
entity thief:
    nerve: number = 0
event heist:
    who: thief
    mate: thief
rule approach on heist:
    ask gate(who)
    ask signal(who) as one
    ask signal(who: mate) as other
    add 5 if one is whistle and other is whistle else 0 if one is not other else 2 to gold
prompt gate(who: thief) to who:
    "Go in?"
    default option stay "Stay":
        add 4 to gold
    option go "Go":
        ask wager(who)
prompt wager(who: thief) to who:
    "How far?"
    answer depth: number from 0 to 6 = 0:
        add depth * (6 - depth) to gold
prompt signal(who: thief) to who:
    "Which signal?"
    default option nod "Nod"
    option whistle "Whistle"
"""
HEIST = {"cast": {"ann": {}, "bo": {}}, "events": [{"event": "heist", "who": "ann", "mate": "bo"}]}


def test_it_finds_changes_that_pay_only_together():
    odds = best(DOORS, HEIST, "gold")
    assert odds.of["gold"] == {"14": 1}
    assert {"use": "3", "for": "wager"} in odds.plans["ann"]


@pytest.mark.slow
def test_only_the_side_that_is_named_plays_for_the_goal_and_its_foes_can_answer():
    assert best(DOORS, HEIST, "gold", side="ann").of["gold"] == {"11": 1}
    assert best(DOORS, HEIST, "gold", side="bo", tactics="both").summary("gold").mean <= 2


@pytest.mark.slow
def test_a_prompt_that_is_swept_keeps_its_answer():
    columns = best(DOORS, HEIST, "gold", sweep="gate=stay,go").columns
    assert [each.odds.summary("gold").mean for each in columns] == [9, 14]


DUEL = """
entity fencer:
    wind: number = 4
situation spent(who: fencer) = who.wind <= 2
situation nearly_there(who: fencer) = any([f.wind <= 1 for f in every fencer where f is not who])
event lunge:
    attacker: fencer
    target: fencer
    needs: number = {cut}
    force: number = 1
default blow cut on lunge
blow thrust on lunge:
    set needs to {thrust}
    set force to 2
blow rest on lunge:
    require attacker.wind < 4 else "Fresh."
    roll breath = d6
    add 1 if breath >= {rest} else 0 to attacker.wind
    cancel
rule land on lunge:
    roll aim = d6
    subtract force if aim >= needs else 0 from target.wind
"""
BOUT = {
    "cast": {"ann": {}, "bo": {}},
    "events": [
        {
            "until": "ann.wind <= 0 or bo.wind <= 0",
            "repeat": [
                {"event": "lunge", "attacker": "ann", "target": "bo"},
                {"event": "lunge", "attacker": "bo", "target": "ann", "blow": "cut"},
            ],
        }
    ],
}


def brute_force(cut, thrust, rest):
    """The best chance of any policy that looks only at the two situations, by value iteration."""

    def value(policy):
        wins = dict.fromkeys(product(range(1, 5), repeat=2), 0.0)
        hit = (7 - cut) / 6

        def answered(a, b):
            return 1 if b <= 0 else (1 - hit) * wins[a, b] + hit * wins.get((a - 1, b), 0)

        for _ in range(80):
            for a, b in wins:
                blow = policy[2 * (a <= 2) + (b <= 1)]
                needs, up, down = {"thrust": (thrust, 0, 2), "cut": (cut, 0, 1)}.get(
                    blow, (rest, 1, 0) if a < 4 else (cut, 0, 1)
                )
                p = (7 - needs) / 6
                wins[a, b] = p * answered(a + up, b - down) + (1 - p) * answered(a, b)
        return wins[4, 4]

    return max(map(value, product(["cut", "thrust", "rest"], repeat=4)))


@pytest.mark.parametrize("seed", [0, *(pytest.param(n, marks=pytest.mark.slow) for n in (1, 2, 3))])
def test_it_finds_the_best_blows_that_brute_force_does(seed):
    random = Random(seed)
    figures = {
        "cut": random.randint(3, 4),
        "thrust": random.randint(4, 5),
        "rest": random.randint(1, 3),
    }
    odds = best(DUEL.format(**figures), BOUT, "bo.wind <= 0")
    assert odds.of["bo.wind <= 0"]["true"] >= brute_force(**figures) - 1e-6


def test_a_plan_that_never_ends_or_that_fails_is_passed_over():
    rules = """
track score: number = 0
track done: flag = no
event turn
rule play on turn:
    ask move
prompt move:
    "What now?"
    default option finish "Finish":
        set done to yes
        subtract 1 from score
    option stall "Stall"
    option cheat "Cheat":
        set score to 1 / score
"""
    odds = best(rules, {"events": [{"until": "done", "repeat": [{"event": "turn"}]}]}, "score")
    assert odds.plans == {}
    assert "division by zero" in odds.warnings[0].message


def test_the_command_gives_plans_in_words_and_the_same_for_a_seed(cli, write):
    rules = write(
        {"market.house": MARKET.replace("situation gusty", "## The wind is up.\nsituation gusty")}
    )
    scenario = write({"days.json": json.dumps(DAYS)})
    words = (
        "odds",
        rules,
        scenario,
        "--tactics",
        "best",
        "--goal",
        "coins > 7",
        "--sample",
        500,
        "--seed",
        4,
    )
    first, second = cli(*words), cli(*words)
    assert (first.status, first.out) == (0, second.out)
    assert "the wind is up" in first.out
    assert "lottery (stall): a trap, which costs" in first.out
    assert "kites" in cli(*words, "--fight", 2).out.lower()


@pytest.mark.parametrize(
    ("more", "words"),
    [
        ({"tactics": "best"}, "do not say what it is to play well"),
        ({"tactics": "bets"}, "did you mean `best`"),
        ({"goal": "ann"}, "a goal is a number"),
        ({"goal": "gold", "side": "anne"}, "did you mean `ann`"),
    ],
)
def test_a_mistake_in_what_is_sought_is_reported(more, words):
    with pytest.raises(Invalid, match=words):
        houserule.chances(houserule.load_text(DOORS), HEIST, of="gold", **more)


HOMEBREW = """
extends srd-encounters
spell frost_lance:
    at: foe
    on use:
        for target in targets:
            roll frost = 6d6 by who
            do damage(target, amount: frost, type: cold, source: who)
spell sparkles:
    at: foe
    on use:
        say "Pretty."
trait sulk:
    takes: action
    on use:
        say "{who} sulks."
trait bellow:
    takes: bonus_action
    on use:
        do grant_temp_hp(target: who, amount: 8)
"""


@pytest.mark.slow
def test_homebrew_is_used_with_no_hint_by_whichever_side_it_helps():
    cast = {
        "ann": {"from": "fighter-2"},
        "ilsa": {"from": "wizard-2", "spells": ["fire bolt", "frost lance", "sparkles"]},
        "ogre": {"from": "ogre", "features": ["sulk", "bellow"]},
    }
    rules, scenario = houserule.load_text(HOMEBREW), {"cast": cast, "events": [{"event": "fight"}]}
    asked = {"of": "heroes_win", "sample": 500, "seed": 1, "ranges": False}
    odds = houserule.chances(rules, scenario, **asked)
    used = {who: {each.get("use") for each in lines} for who, lines in odds.plans.items()}
    assert used == {"ilsa": {"frost lance"}, "ogre": {"bellow"}}
    assert any("sparkles is not used" in each for each in odds.tactics.homebrew)
    assert "do not know" not in str(odds.not_modelled)
    plain = houserule.chances(rules, scenario, tactics="plain", **asked)
    assert plain.plans == {}
    assert "frost lance (the tactics do not know when to use it)" in plain.not_modelled["ilsa"]


@pytest.mark.slow
def test_homebrew_is_used_in_a_fight_that_is_won_anyway_whatever_the_goal():
    rules = houserule.load_text("""
extends srd-encounters
feature headbutt:
    takes: bonus_action
    at: foe
    uses: 2
    on use:
        roll crack = d8 by who
        do damage(target, amount: crack, source: who)
""")
    cast = {"ann": {"from": "fighter-5", "feats": ["headbutt"]}, "orc": {"from": "orc"}}
    scenario = {"cast": cast, "events": [{"event": "fight"}]}
    asked = {"of": "rounds", "sample": 200, "seed": 1, "ranges": False}
    odds = houserule.chances(rules, scenario, **asked)
    assert [each.get("use") for each in odds.plans["ann"]] == ["headbutt"]
    slowest = houserule.chances(rules, scenario, goal="rounds", **asked).tactics
    assert (slowest.usual.of, slowest.scale) == (odds.of, "")
    assert "a win is worth 100" in scale_of(rules)
