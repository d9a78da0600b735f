"""The answer in words, how far to trust it, and why: on a game that can be worked out by hand."""

import csv
import json
import re
from math import isclose

import pytest

import houserule

RING = """
    setting aim: number = 2
    setting wind: number = 0
    entity boxer:
        grit: number = 3
        corner: text = "blue"
        out: flag = no
        skill: number = 0
    record move:
        name: text
        force: number
    event bell
    event final_bell
    event throw:
        by: boxer
        at: boxer
        move: move = move(name: "jab", force: 2)
    event hurt:
        by: boxer or none = none
        at: boxer
        force: number
    rule try_it on throw when not by.out and not at.out:
        roll luck = d10
        if luck <= aim + by.skill + (wind if by.corner is "red" else 0):
            do hurt(by, at, force: move.force)
    rule feel_it on hurt:
        say "{at} is hit."
        set at.grit to max(0, at.grit - force)
    threshold floored on hurt: at.grit falls to 0
    rule count_out on floored:
        say "{at} is counted out."
        set at.out to yes
    ## Red wins
    question red_wins = any([b.out for b in every boxer where b.corner is "blue"])
    ## Throws
    question throws = times(throw)
    ## Grit lost
    question lost = sum([3 - b.grit for b in every boxer])
"""
MANIFEST = """
    name: ring
    rules: ring.house
    odds:
      says: {red_wins: the chance that red wins, lost: the grit that is lost}
      assumptions:
        the wind is behind red: {wind: 2}
        the wind is against red: {wind: -1}
      roster: {title: Counted out, field: out, is: yes}
      health: grit
      side: corner
      round: bell
      end: final_bell
      harm: {event: hurt, by: by}
      uses: [{event: throw, by: by, with: [move]}]
      fates:
        falls: {event: floored, to: at}
        loses: {field: out, is: yes}
"""
CAST = "cast: {ann: {name: Ann Vane, corner: red}, bo: {}}\n"
ROUND = "[{event: bell}, {event: throw, by: ann, at: bo}, {event: throw, by: bo, at: ann}]"
BOUT = f"{{times: 3, repeat: {ROUND}}}, {{event: final_bell}}"
FILES = {
    "ring/ring.house": RING,
    "ring/ruleset.yaml": MANIFEST,
    "bare.house": RING,
    "keen.house": 'extends "./ring"\nset aim to 5\n',
    "same.house": 'extends "./ring"\nrule cheer after bell:\n    say "Hurrah."\n',
    "windy.house": 'extends "./ring"\nset wind to 1\n',
    "contrary.house": """
        extends "./ring"
        rule lean before throw when by.corner is "red":
            set by.skill to 4 if wind < 2 else -4
    """,
    "bout.yaml": f"{CAST}events: [{BOUT}]",
    "day.yaml": f"{CAST}events: [{BOUT}, {{event: hurt, at: bo, force: 1}}, {BOUT}]",
    "long.yaml": f"{CAST}events: [{{times: 30, repeat: {ROUND}}}]",
}


@pytest.fixture
def odds(cli, write, tmp_path, monkeypatch):
    write(FILES)
    monkeypatch.chdir(tmp_path)

    def odds(words, *more):
        result = cli("odds", *words.split(), *more, "--jobs", 1, "--seed", 1)
        assert result.status == 0, result.err
        return json.loads(result.out) if "json" in words else result.out

    return odds


@pytest.fixture
def said(odds):
    return lambda words, *more: odds(f"{words} --format json", *more)["verdict"]


def test_the_sentences_say_what_changes_by_how_much_and_what_does_not(said):
    assert said("./ring bout.yaml --against keen.house")[:3] == [
        "Compared with ring, keen raises the chance that red wins from 10% to 44%, "
        "and the grit that is lost from 2.1 to 3.9.",
        "It makes no difference to the mean of “Throws” (6).",
        "The effect holds under 2 other assumptions about play.",
    ]


def test_the_assumption_that_moves_a_chance_most_is_named(odds):
    found = odds("./ring bout.yaml --against same.house --format json")
    high = found["columns"][1]["ranges"]["red_wins"]["true"][1]
    assert found["verdict"][-1] == (
        "Play matters too: if the wind is behind red, the chance that red wins under same "
        f"is about {high:.0%}."
    )


def test_a_rule_that_changes_nothing_is_said_to(said):
    first, second, *_ = said("./ring bout.yaml --against same.house")
    assert first.startswith("Compared with ring, same makes no difference to the chance that red")
    assert second == "The same goes under 2 other assumptions about play."


def test_an_effect_that_turns_round_is_not_said_to_hold(odds):
    found = odds("./ring bout.yaml --against contrary.house --of red_wins --format json")
    [effect] = found["columns"][1]["effects"]
    assert (effect["holds"], effect["unless"]) == (False, "the wind is behind red")
    assert effect["range"][0] < 0 < effect["range"][1]
    assert "if the wind is behind red, it lowers the chance that red wins" in found["verdict"][1]


def test_a_game_with_no_manifest_gets_sentences_in_the_users_names(odds, said):
    assert said("bare.house bout.yaml --of red_wins ann.grit") == [
        "The chance of “Red wins” is 10%.",
        "The mean of Ann Vane's grit is 2.0.",
    ]
    assert not {"ranges", "roster", "reasons"} & set(odds("bare.house bout.yaml --format json"))


@pytest.mark.parametrize("how", ["", "--sample 4000"])
def test_a_range_reaches_the_chance_under_each_assumption(odds, how):
    found = odds(f"./ring bout.yaml {how} --format json")
    truths = [odds(f"./ring bout.yaml --set wind={n} --format json") for n in (-1, 2)]
    ends = [each["of"]["red_wins"]["true"] for each in truths]
    assert found["ranges"]["red_wins"]["true"] == pytest.approx(ends, abs=0.05)
    for text, chances in found["of"].items():
        for value, chance in chances.items():
            low, high = found["ranges"][text][value]
            assert 0 <= low <= chance <= high <= 1
    assert found["ranges"]["throws"]["6"] == pytest.approx([1, 1])
    # Whoever has chosen a setting assumes nothing about it.
    assert "ranges" not in truths[0]
    assert "ranges" not in odds("./ring bout.yaml --against windy.house --format json")


def test_a_range_under_a_condition_is_of_those_fights(odds):
    words = "./ring bout.yaml --of red_wins --format json --given"
    truths = [odds(f"--set wind={n} {words}", "bo.grit < 3")["of"]["red_wins"] for n in (-1, 2)]
    found = odds(words, "bo.grit < 3")["ranges"]["red_wins"]["true"]
    assert found == pytest.approx([each["true"] for each in truths], abs=0.06)


def test_a_stock_question_about_what_never_happens_takes_no_row(odds, write):
    write({"dull.yaml": f"{CAST}events: [{{event: bell}}]"})
    text = odds("./ring dull.yaml")
    assert "Grit lost" not in text and "Red wins" in text and "Throws" in text
    assert "Grit lost" in odds("./ring dull.yaml --full")


def test_what_only_the_variant_has_is_a_footnote_and_any_other_lack_a_warning(odds, cli, write):
    write(
        {
            "lucky.house": 'extends "./ring"\namend entity boxer:\n    luck: number = 0\n',
            "lucky.yaml": FILES["bout.yaml"].replace("red}", "red, luck: 1}"),
        }
    )
    result = cli("odds", "./ring", "lucky.yaml", "--against", "lucky.house")
    assert "`ring` has no `luck`, so its fights ignore that." in result.out and not result.err
    result = cli("odds", "lucky.house", "lucky.yaml", "--against", "keen.house")
    assert "warning: `keen` has no `luck`" in result.err and "luck`" not in result.out


@pytest.mark.parametrize("aim", range(3, 8))
def test_a_rows_change_is_what_its_two_figures_differ_by(odds, write, aim):
    write({"keen.house": f'extends "./ring"\nset aim to {aim}\n'})
    text = odds("./ring bout.yaml --against keen.house --sample 900")
    row = re.search(r"^Red wins +(\d+)% .*\) +(\d+)% .*\) +\+(\d+)", text, re.MULTILINE)
    assert int(row[2]) - int(row[1]) == int(row[3])


def test_a_crowds_name_in_a_question_is_not_taken_for_a_slip_for_one_of_it(odds, cli, write):
    write({"mob.yaml": "cast: {thug: {count: 2}}\nevents: [{event: hurt, at: thug2, force: 1}]"})
    result = cli("odds", "./ring", "mob.yaml", "--of", "total(hurt.force where at is thug)")
    assert "`in [thug1, thug2]`" in result.err and "did you mean" not in result.err
    asked = "total(hurt.force where at in [thug1, thug2])"
    assert odds("./ring mob.yaml --format json --of", asked)["of"][asked] == {"1": 1}


def test_the_roster_has_each_ones_chance(odds):
    found = odds("./ring bout.yaml --format json")
    assert found["roster"]["of"]["bo"] == pytest.approx(found["of"]["red_wins"]["true"])
    assert list(found["of"]) == ["red_wins", "throws", "lost"]
    assert "Counted out\n  Ann Vane" in odds("./ring bout.yaml")


@pytest.mark.parametrize("engine", ["wasm", "python"])
def test_the_breakdowns_add_up_to_the_totals(odds, engine):
    found = odds(f"./ring day.yaml --sample 300 --full --engine {engine} --format json")
    reasons, lost = found["reasons"], found["summaries"]["lost"]["mean"]
    everyone, fights = reasons["creatures"].values(), reasons["fights"]
    unclaimed = reasons["unclaimed"]["other"]
    sums = [
        sum(sum(each["taken"].values()) for each in everyone),
        sum(sum(each["dealt"].values()) for each in everyone) + unclaimed,
        sum(sum(each["taken_by_round"]) for each in everyone),
        sum(sum(each["dealt_by_round"]) for each in everyone) + unclaimed,
        sum(sum(each["taken"].values()) for each in fights),
        6 - sum(series[-1] for series in fights[-1]["health"].values()),
    ]
    assert sums == pytest.approx([lost] * 6) and unclaimed > 0
    ann, bo = everyone
    assert (ann["name"], ann["side"], ann["used"]) == ("Ann Vane", "red", {"jab": 6})
    assert ann["dealt"]["jab"] == bo["taken"]["Ann Vane: jab"]
    assert (reasons["rounds"], [each["rounds"] for each in fights]) == (6, [3, 3])
    wins = found["of"]["red_wins"]["true"]
    assert bo["fates"] == pytest.approx({"falls": wins, "loses": wins})
    assert isclose(sum(each["fates"]["loses"]["bo"] for each in fights), wins)


@pytest.mark.parametrize("engine", ["wasm", "python"])
def test_harm_is_put_down_to_the_member_or_the_rule_that_does_it(odds, write, engine):
    write(
        {
            "rough.house": """
                extends "./ring"
                amend entity boxer:
                    quirks: list of quirk = []
                kind quirk(who: boxer) in who.quirks:
                    rank: number = 1
                quirk hard_head:
                    after hurt(at: who) when by is not none and force > 1:
                        do hurt(by: who, at: by, force: 1)
                rule cramp_up after final_bell:
                    for each in every boxer:
                        do hurt(at: each, force: 1)
            """,
            "two.yaml": "ann: {name: Ann Vane, grit: 99, skill: 8}\nbo: {grit: 99, skill: -2}",
            "rough.yaml": "presets: [two.yaml]\ncast: {a: {from: ann}, bo: {from: bo, quirks: "
            f"[hard head]}}}}\nevents: [{BOUT.replace('ann', 'a')}]",
        }
    )
    found = odds(f"rough.house rough.yaml --sample 5 --full --engine {engine} --format json")
    ann, bo = found["reasons"]["creatures"].values()
    assert ann["taken"] == {"bo: hard head": 3, "cramp up": 1}
    assert bo["taken"] == {"Ann Vane: jab": 6, "cramp up": 1}


def test_the_reasons_are_of_the_fights_that_meet_the_condition(odds):
    found = odds("./ring bout.yaml --full --format json --given", "bo.out")["reasons"]
    assert found["creatures"]["bo"]["taken"] == {"Ann Vane: jab": 3}


def test_every_format_has_the_ranges_and_the_reasons(odds):
    words = "./ring day.yaml --against keen.house --sample 200"
    for each in odds(f"{words} --full"), odds(f"{words} --format html").replace("&#39;", "'"):
        parts = "Compared with ring", "if the wind is behind red", "Why, under keen", "Each fight"
        assert all(part in each for part in (*parts, "Each side's grit by round, in fight 2"))
    rows = list(csv.DictReader(odds(f"{words} --full --format csv").splitlines()))
    kinds = {each["kind"] for each in rows}
    assert {"of", "range", "roster", "dealt", "taken in round", "fate in fight 2"} <= kinds
    assert "Why" not in odds(words)


@pytest.mark.parametrize(
    "words",
    [
        "--against keen.house --against same.house",
        "--against keen.house --against same.house --against windy.house",
        "--sweep ann.skill=1..60",
        "--sweep ann.skill=0..6 --against keen.house",
        "--sweep ann.grit=1..40 --sweep aim=1,2 --of red_wins",
        "--of lost ann.grit bo.grit --count throw hurt --against keen.house",
    ],
)
def test_the_text_fits_a_screen(odds, words):
    lines = odds(f"./ring bout.yaml --sample 50 {words}").splitlines()
    assert len(lines) <= 38 and lines[0][0].isupper() and max(map(len, lines)) <= 100


def test_a_sweep_says_where_it_crosses_even_odds(odds):
    found = odds("./ring bout.yaml --of red_wins --sweep ann.skill=0..8:2 --format json")
    [crossing] = found["crossings"]
    assert (crossing["crosses"], crossing["between"]) == ("even", [2, 4])
    assert found["verdict"] == [
        "As Ann Vane's skill goes from 0 to 8, the chance that red wins goes from 10% to 100%.",
        "It crosses even odds at about 3.",
    ]


def test_a_sweep_says_where_a_variant_comes_back_to_its_base(odds, write):
    write({"bout.yaml": FILES["bout.yaml"].replace("red}", "red, skill: 0}")})
    words = "./ring bout.yaml --of red_wins --format json --against"
    found = odds(f"{words} keen.house --sweep ann.skill=-4..1")
    [crossing] = (each for each in found["crossings"] if each["crosses"] == "written")
    assert crossing["between"] == [-3, -2]
    assert "Under keen it passes the 10% that ring has at 0 between -3 and -2." in found["verdict"]
    found = odds(f"{words} contrary.house --sweep ann.skill=1,3,5,7")
    assert [e["between"] for e in found["crossings"] if e["crosses"] == "base"] == [[3, 5]]


@pytest.mark.parametrize(
    ("asked", "line"),
    [("bo.out", "bo is counted out"), ("times(hurt where at.grit is 0) > 0", "is hit")],
)
def test_a_fight_opens_at_the_moment_in_question_under_a_summary(odds, asked, line):
    sample = houserule.chances(houserule.load("./ring"), "long.yaml", of="bo.out", sample=9, seed=1)
    words = f"./ring long.yaml --fight {sample.fights['of', 'bo.out'].index('true') + 1} --of"
    lines = odds(words, asked).splitlines()
    [at] = (at for at, each in enumerate(lines) if each.endswith("◀"))
    assert len(lines) <= 38 and any(line in each for each in lines[at - 1 : at + 1])
    assert any("counted out" in each for each in lines[at - 1 : at + 4])
    assert any(each.startswith("bo falls and loses in round ") for each in lines[:3])
    assert len(odds(f"--full {words}", asked).splitlines()) > 90


def test_a_mistake_in_the_manifest_is_pointed_out_and_the_rest_still_serves(odds, cli, write):
    write({"ring/ruleset.yaml": MANIFEST.replace("{wind: 2}", "{wnid: 2}")})
    for result in cli("check", "./ring"), cli("odds", "./ring", "bout.yaml"):
        assert "ruleset.yaml:6" in result.err and "did you mean `wind`?" in result.err
    assert odds("./ring bout.yaml --format json")["assumptions"] == ["the wind is against red"]


def test_a_rule_that_fails_only_under_an_assumption_costs_only_that(odds, write):
    slip = 'extends "./ring"\nrule slip on throw:\n    set by.skill to 0 / (wind - 2)\n'
    write({"slip.house": slip})
    found = odds("slip.house bout.yaml --format json")
    assert found["assumptions"] == ["the wind is against red"]
    assert "if the wind is behind red" in found["warnings"][0]
