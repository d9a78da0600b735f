"""What designers ask, on a game small enough to work out by hand."""

import json
import signal
import subprocess
import sys

import pytest

RULES = """
    entity boxer:
        wind: number = 4
        home: flag = no
    event punch:
        target: boxer
    rule land on punch:
        roll force = d4
        subtract force from target.wind
    threshold floored on punch: target.wind falls to 0
    rule waver on floored:
        ask rise(who: target)
    prompt rise(who: boxer) to who:
        "Get up?"
        default option stay "Stay down"
        option stand "Stand":
            set who.wind to 9
    ## Ann goes down
    question ann_down = times(floored where target.home) > 0
"""
BOUT = """
    cast: {ann: {home: yes}, bo: {}}
    events:
      - {event: punch, target: ann}
      - {event: punch, target: bo}
      - {event: leave, id: bo}
"""
PARTY = """
    with: [srd-encounters]
    cast:
      mara: {from: fighter-3}
      ilsa: {from: wizard-3, name: Ilsa Vane, feats: [Mage Slayer]}
      maeve: {from: cleric-3}
      goblin: {from: goblin, count: 4}
    events: [{event: fight}]
"""


@pytest.fixture
def odds(cli, write, tmp_path, monkeypatch):
    write({"ring.house": RULES, "bout.yaml": BOUT, "party.yaml": PARTY})
    monkeypatch.chdir(tmp_path)
    return lambda *words: cli("odds", *words)


@pytest.fixture
def exact(odds):
    def exact(*words):
        result = odds("ring.house", "bout.yaml", "--fractions", "--format", "json", *words)
        assert result.status == 0, result.err
        return json.loads(result.out)

    return exact


def test_with_nothing_asked_the_rules_questions_are_answered(exact, odds):
    assert exact()["of"] == {"ann_down": {"true": "1/4", "false": "3/4"}}
    assert odds("ring.house", "bout.yaml").out.startswith(
        "The chance of “Ann goes down” is 25%.\n\nAnn goes down\n  yes   25.00%"
    )


def test_times_is_a_distribution(exact):
    assert exact("--of", "times(floored)")["of"] == {
        "times(floored)": {"0": "9/16", "1": "3/8", "2": "1/16"}
    }


def test_given_keeps_only_some_fights_and_shows_their_chance(exact):
    found = exact("--given", "times(floored) > 0", "--of", "ann_down")
    assert (found["given"], found["of"]["ann_down"]["true"]) == ("7/16", "4/7")


def test_an_impossible_condition_is_an_error(odds):
    result = odds("ring.house", "bout.yaml", "--given", "ann.wind > 4")
    assert (result.status, result.out) == (1, "")
    assert "ann.wind > 4" in result.err


def test_one_who_has_left_can_be_named(exact):
    assert exact("--of", "bo.wind")["of"]["bo.wind"] == dict.fromkeys("0123", "1/4")


def test_sweeps_combine_a_prompts_answer_and_a_range_with_steps(exact):
    found = exact(
        "--sweep", "rise=stay,stand", "--sweep", "ann.wind=1..3:2", "--of", "ann.wind > 3"
    )
    chances = {
        tuple(each["values"].values()): each["of"]["ann.wind > 3"].get("true")
        for each in found["columns"]
    }
    assert chances == {
        ("stay", "1"): None,
        ("stay", "3"): None,
        ("stand", "1"): "1/1",
        ("stand", "3"): "1/2",
    }


def test_set_changes_one_of_the_cast(exact):
    assert exact("--set", "ann.wind=2")["of"]["ann_down"]["true"] == "3/4"


def test_a_crowd_can_be_swept(odds):
    words = "--sweep", "goblin.count=1..3:2", "--of", "foes_killed", "--sample", 50, "--seed", 1
    found = json.loads(odds("srd-5e", "party.yaml", *words, "--format", "json").out)
    assert [each["of"]["foes_killed"] for each in found["columns"]] == [{"1": 1}, {"3": 1}]


def test_a_difference_within_its_margin_is_no_clear_one(odds):
    words = "--sweep", "bo.wind=4,5", "--sample", 200, "--seed", 1
    assert "(no clear difference)" in odds("ring.house", "bout.yaml", *words).out


@pytest.mark.slow
@pytest.mark.parametrize("rules", ["srd-5e", "giving-quarter", "oh-injury", "quarter-and-injury"])
def test_both_engines_give_a_party_the_same_figures(odds, rules):
    # That leaves one assumption to try.
    chosen = (
        "--set=extra_in_area=0",
        "--set=heroes_targeting=threat",
        "--set=heroes_spending=freely",
    )
    words = rules, "party.yaml", *chosen, "--sample", 150, "--seed", 3, "--format=json", "--engine"
    wasm, python = (json.loads(odds(*words, each).out) for each in ("wasm", "python"))
    assert (wasm.pop("engine"), python.pop("engine")) == ("wasm", "python")
    assert wasm == python


def test_a_partys_fight_is_sampled_without_trying_the_solver(odds, monkeypatch):
    monkeypatch.delattr("houserule.odds.exact.solver.Solver.odds")
    result = odds("srd-5e", "party.yaml", "--of", "hp_lost")
    assert "Sampled from 10,000 fights" in result.out
    assert "Ilsa Vane: Mage Slayer" in result.out
    assert len(result.out.splitlines()) < 28


@pytest.mark.slow
def test_the_page_stands_alone(odds):
    words = "--against", "giving-quarter", "--sample", 100, "--format", "html"
    page = odds("srd-5e", "party.yaml", *words).out
    for part in "The heroes win", "fighter-3", "Mage Slayer", "merciful":
        assert part in page
    assert not any(each in page for each in ("<script", "<link", "<img", "url("))


COMMAND = [sys.executable, "-m", "houserule", "odds", "ring.house", "bout.yaml", "--jobs", "1"]


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps address space")
def test_webassembly_runs_in_two_gigabytes_of_address_space(odds):
    capped = ["sh", "-c", 'ulimit -v 2000000; exec "$@"', "sh", *COMMAND]
    printed = subprocess.check_output([*capped, "--sample", "100", "--format", "json"])
    assert json.loads(printed)["engine"] == "wasm"


def test_an_interrupt_prints_the_odds_so_far(odds, monkeypatch):
    from houserule.odds.sample.sampler import Sampler

    run = Sampler.run

    def interrupted(self, fights):
        if fights.start == 2000:
            signal.raise_signal(signal.SIGINT)
        return run(self, fights)

    monkeypatch.setattr(Sampler, "run", interrupted)
    result = odds("ring.house", "bout.yaml", "--sample", 100_000, "--jobs", 1)
    assert "Sampled from 2,000 fights" in result.out
    assert (result.status, "odds so far" in result.err) == (130, True)
