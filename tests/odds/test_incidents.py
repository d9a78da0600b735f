"""A fight that fails gives no odds, a refusal is counted, and a question changes no fight."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from math import sqrt
from textwrap import dedent, indent

import pytest

import houserule
from houserule import Refused, chances
from houserule.odds.asking import ask
from houserule.odds.guide import Guide
from houserule.odds.incidents import Failed
from houserule.odds.reasons.moments import told
from houserule.scenarios.opening import scenario_under
from houserule.scenarios.playing import Performance

METHODS = {
    "exact": {},
    "fractions": {"fractions": True},
    "wasm": {"sample": 400, "engine": "wasm"},
    "python": {"sample": 400, "engine": "python"},
}
BASE = """
track score: number = 0
track junk: number = 2
track heap: list of number = [1]
track tale: text = "ab"
table moods by name:
    | name | size: number |
    | calm | 1            |
event go
internal event step
internal event echo
internal event noise:
    volume: number
    share: number = 6 / volume
prompt well:
    "Well?"
    option fine "Fine"
rule again on echo:
    do echo
rule begin on go:
    add 1 to score
    do step STEP
rule slip on step:
    roll n = d4
    if n is 1:
"""
ONCE = "events: [{event: go}]"
# None of these bears on `score`, so a slice of the rules has no other need of them.
SLIPS = {
    "set junk to 5 / (n - 1)": "division by zero",
    'say "{[1, 2][n + 2]}"': "no item 3",
    'say "{moods[tale].size}"': "has no row",
    "do noise(volume: n - 1)": "division by zero",
    "roll pick among [x for x in heap where x > n]": "among the items of an empty list",
    "do echo": "the limit on nested events",
    "repeat 9000 times:\n    add 1 to junk": "the limit on steps",
    "repeat 9 times:\n    set junk to junk * junk": "the limit on number",
    "repeat 9 times:\n    set heap to heap + heap": "the limit on list",
    'repeat 9 times:\n    set tale to "{tale}{tale}"': "the limit on text",
    "repeat 40 times:\n    ask well": "the limit on prompts",
}
LIMITS = {"steps": 5_000, "list": 200, "text": 200, "prompts": 30, "nested_events": 8}


@pytest.fixture(params=METHODS)
def how(request):
    return METHODS[request.param] | {"seed": 1}


def slipping(slip, step=""):
    return BASE.replace(" STEP", step) + indent(slip, " " * 8)


def is_about(finding, share):
    margin = 4 * sqrt(share * (1 - share) / finding.samples) if finding.samples else 1e-12
    return abs(finding.share - share) <= margin


@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_or_a_limit_leaves_no_odds_and_a_fight_to_read(fight, how, slip):
    rules, path = fight(slipping(slip, " if able"), ONCE, **LIMITS)
    with pytest.raises(Failed, match=SLIPS[slip]) as raised:
        chances(rules, path, of="score", **how)
    [failure] = raised.value.failures
    assert is_about(failure, 1 / 4) and not failure.is_refusal
    # Every method finds a slip for itself. Only a limit may be left to the fights of real play.
    assert "limit" in SLIPS[slip] or failure.samples == how.get("sample")
    assert failure.rule in ("slip", "again", "well") and failure.span.source.name == "rules.house"
    found = told(ask(scenario_under(rules, path), (), ()), Guide(), failure.seed, failure.fight - 1)
    assert SLIPS[slip] in found.lines[-1].text


def test_the_exact_share_is_of_whole_fights_whatever_is_given(fight):
    thrice = fight(
        slipping("set junk to 5 / (n - 1)"), "events: [{times: 3, repeat: [{event: go}]}]"
    )
    with pytest.raises(Failed) as raised:
        chances(*thrice, of="score", given="score is 3")
    [failure] = pickle.loads(pickle.dumps(raised.value)).failures
    assert (failure.share, failure.samples, failure.span.line) == (1 - 0.75**3, None, 26)


def test_a_failure_is_measured_alike_however_the_work_is_shared(fight):
    rare = fight(slipping("roll m = d20\nset junk to 5 / (m - 1)"), ONCE)
    found = []
    with ThreadPoolExecutor(2) as pool:
        for way in {"engine": "python"}, {"engine": "wasm"}, {"executor": pool}:
            with pytest.raises(Failed) as raised:
                chances(*rare, of="score", sample=4000, seed=2, **way)
            found.append(raised.value.failures[0].to_json())
    assert found[0] == found[1] == found[2] and found[0]["samples"] == 4000


def test_a_failure_that_the_scenario_foresees_is_a_refusal(fight, how):
    rules = slipping("set junk to 5 / (n - 1)")
    odds = chances(*fight(rules, "events: [{event: go, refused: by zero}]"), of="score", **how)
    assert (odds.of["score"]["0"], odds.warnings) == (pytest.approx(0.25, abs=0.07), ())
    with pytest.raises(Failed):
        chances(*fight(rules, "events: [{event: go, refused: too tired}]"), of="score", **how)


def test_a_limit_that_only_endless_luck_meets_is_left_out(fight):
    rules = "track lit: flag = no\nevent go\nrule more on go:\n  set lit to yes\n  roll x = d2\n"
    odds = chances(*fight(rules + "  if x is 2:\n    do go", ONCE), of="lit")
    assert (odds.method, odds.of["lit"]["true"]) == ("exact", pytest.approx(1))
    assert 0 < odds.left_out < 1e-18


def test_a_full_room_is_a_limit(fight, how):
    crowd = "events: [{event: enter, id: a}, {event: enter, id: b}]"
    with pytest.raises(Failed, match="the limit on entities is 1"):
        chances(*fight("entity unit:\n  hp: number = 1", crowd, entities=1), of="a.hp", **how)


GUESTS = """
entity unit:
    hp: number = 3
track score: number = 0
event go:
    who: unit
rule harm on go:
    roll n = d2
    subtract n from who.hp
    add n to score
"""
LATE = """
cast: {ann: {}}
events: [{event: go, who: ann}, {event: enter, id: boss}, {event: go, who: boss}]
"""


@pytest.mark.parametrize(
    ("where", "times"),
    [("boss.hp > 0", 1), ("who is not boss", 1), ("who is ann or boss.hp > 0", 2)],
)
def test_a_question_about_one_who_enters_late_changes_no_fight(fight, how, where, times):
    asked = f"times(go where {where})"
    alone, both = (
        chances(*fight(GUESTS, LATE), of=of, **how) for of in ("score", ["score", asked])
    )
    assert both.of == alone.of | {asked: {str(times): 1}}


def test_a_question_that_fails_is_blamed_and_not_the_rules(fight, how):
    with pytest.raises(Refused, match="cannot be worked out: division by zero") as raised:
        chances(*fight(GUESTS, LATE), of=["score", "times(go where 1 / (who.hp - 1) > 0)"], **how)
    assert not isinstance(raised.value, Failed)
    assert raised.value.diagnostics[0].span.source.name == "--of"


def test_a_question_that_takes_the_last_of_the_steps_is_blamed(fight):
    rules = """
    track heap: list of number = [1, 2, 3, 4, 5, 6, 7, 8]
    event go
    internal event tick:
        n: number
    rule spin on go:
        roll n = d2
        repeat 100 times:
            do tick(n)
    """
    spin = fight(rules, ONCE, steps=1_500)
    assert chances(*spin, of="times(tick)", sample=20).of == {"times(tick)": {"100": 1}}
    costly = "times(tick where sum([x * n + x / n for x in heap + heap]) > 0)"
    # The steps run out now in the question, and now in the rules.
    for steps in range(1_500, 1_560, 4):
        with pytest.raises(Refused, match=r"cannot be worked out.*too many steps") as raised:
            chances(*fight(rules, ONCE, steps=steps), of=costly, sample=3, engine="python")
        assert not isinstance(raised.value, Failed)


def test_refusals_are_counted_within_an_attempt_and_outside_one(fight, how):
    twice = "events: [{times: 2, repeat: [{event: go}]}]"
    for step, event in (" if able", "step"), ("", "go"):
        rules = slipping('require n > 1 else "Too slow."', step)
        odds = chances(*fight(rules, twice), of="score", **how)
        [refusal] = odds.refusals
        assert (refusal.rule, refusal.event, refusal.span.line) == ("slip", event, 26)
        assert is_about(refusal, 7 / 16) and refusal.mean == pytest.approx(0.5, abs=0.1)
        assert [each.code for each in odds.warnings] == ["refused"]


def test_a_refused_event_that_is_sent_again_has_the_odds_that_it_has_in_play(fight):
    lock = """
    track open: flag = no
    event pick
    rule try on pick:
        roll r = d2
        require r is 2 else "The pick slips."
        set open to yes
    """
    rules, path = fight(lock, "events: [{times: 3, until: open, repeat: [{event: pick}]}]")
    assert chances(rules, path, of="open").of["open"]["true"] == 7 / 8
    plays = [Performance(scenario_under(rules, path), seed) for seed in range(300)]
    opened = [(list(each), each.game.state["tracks"]["open"])[1] for each in plays]
    assert sum(opened) / 300 == pytest.approx(7 / 8, abs=0.06)


def test_a_whole_fight_that_is_refused_has_no_odds(write, how):
    rules = dedent(slipping('require n > 1 else "Too slow."'))
    manifest = "name: bout\nrules: [bout.house]\nwhole_fight: go\n"
    home = write({"bout.house": rules, "ruleset.yaml": manifest}).parent
    with pytest.raises(Failed, match="`go` is refused by the rule `slip`") as raised:
        chances(houserule.load(home), {"events": [{"event": "go"}]}, of="score", **how)
    assert is_about(raised.value.failures[0], 1 / 4)


def test_the_rules_say_what_a_stalemate_is(write, how):
    rules = slipping("set stuck to yes") + "\ntrack stuck: flag = no\n"
    manifest = "name: bout\nrules: [bout.house]\nstalemate: stuck\n"
    home = write({"bout.house": rules, "ruleset.yaml": manifest}).parent
    odds = chances(houserule.load(home), {"events": [{"event": "go"}]}, of="score", **how)
    assert (list(odds.of), odds.stalemate) == (["score"], pytest.approx(0.25, abs=0.07))
