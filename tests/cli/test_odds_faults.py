"""Whole fights whose odds once misled: each gives its right value through the command."""

import csv
import json
import re
import shlex
import sys

import pytest

CRY = """
    extends srd-5e

    ## When a hero falls, a friend who is still up takes heart.
    rule take_heart on downed when target.hero:
        roll friend among [c for c in every creature where c.hero and c.hp > 0]
        add 1 to friend.ac
"""
DRAGON = """
    with: [srd-encounters]
    cast:
      brannoc: {from: fighter-5, max_hp: 49}
      ilsa: {from: wizard-5}
      maeve: {from: cleric-5}
      zoe: {from: rogue-5}
      goblin: {from: goblin, count: 4}
      dragon: {from: young-green-dragon}
    events: [{event: fight}]
"""
ARMY = """
    with: [srd-encounters]
    cast:
      f: {from: fighter-5, count: 10}
      w: {from: wizard-5, count: 10}
      c: {from: cleric-5, count: 10}
      r: {from: rogue-5, count: 10}
      m: {from: goblin, count: 230}
    events: [{event: fight}]
"""
STALEMATE = """
    with: [srd-encounters]
    cast:
      ann: {hero: yes, max_hp: 10, ac: 10, immunities: [bludgeoning]}
      bo: {hero: yes, max_hp: 10, ac: 10, immunities: [bludgeoning]}
      orc: {max_hp: 10, ac: 10, immunities: [bludgeoning]}
    events: [{event: fight}]
"""
BOSS = """
    with: [srd-encounters]
    cast: {f: {from: fighter-1}, o: {from: ogre}}
    events: [{event: fight}, {event: enter, id: boss, from: kobold}]
"""
# The user's rule has no `require` of its own: it runs into a bundled one.
COSTLY = """
    extends srd-encounters
    rule hit_costs_bonus before damage when source is not none and source.hero:
        do takes_action(who: source, using: bonus_action)
"""
TURN = """
    cast: {p: {from: paladin-5, spells: []}, o: {max_hp: 500, ac: 1}}
    events: [{event: roll_initiative, rolls: {initiative: [20, 1]}}, {event: auto_turn, who: p}]
"""
SHARE = """
    setting least: number = 0
    track score: number = 0
    event go
    rule divide on go:
        roll n = d4
        say "A {n}."
        set score to 12 / (n - least)
"""
RARE = """
    track big: number = 0
    event go
    rule g on go:
        roll a = d10000
        set big to 1000 if a <= 2 else 0
"""
LIST = """
    track xs: list of number = []
    event go
    rule l on go:
        roll k = d3
        repeat 1000 times:
            add k to xs
"""


@pytest.fixture
def odds(cli, write, tmp_path, monkeypatch):
    rules = {"cry": CRY, "costly": COSTLY, "share": SHARE, "rare": RARE, "list": LIST}
    fights = {"dragon": DRAGON, "army": ARMY, "stalemate": STALEMATE, "boss": BOSS, "turn": TURN}
    fights |= {"once": "events: [{event: go}]", "twice": "events: [{event: go}, {event: go}]"}
    write({f"{name}.house": text for name, text in rules.items()})
    write({f"{name}.yaml": text for name, text in fights.items()})
    monkeypatch.chdir(tmp_path)
    return lambda words: cli("odds", *shlex.split(words), "--jobs", 1)


@pytest.fixture
def data(odds):
    return lambda words: json.loads(odds(f"{words} --format json").out)


SWEPT = "share.house once.yaml --of score --sweep least=0,1"


def test_a_failure_takes_the_place_of_the_figures_in_every_format(odds, tmp_path):
    results = {each: odds(f"{SWEPT} --format {each}") for each in ("text", "json", "csv", "html")}
    words = "under `share` with least at 1, `go` fails in 25.00% of fights: division by zero"
    for result in results.values():
        assert result.status == 1 and words in result.err and "share.house:7" in result.err
    assert results["text"].out == ""
    [failure] = json.loads(results["json"].out).pop("failures")
    assert [failure[key] for key in ("rule", "line", "share", "column")] == ["divide", 7, 0.25, 2]
    [row] = csv.DictReader(results["csv"].out.splitlines())
    assert (row["kind"], row["name"], row["figure"]) == ("failure", "divide", "0.25")
    assert words in results["html"].out and "<table" not in results["html"].out
    assert odds(f"{SWEPT} --plot odds.svg").status and not (tmp_path / "odds.svg").exists()


def test_the_command_that_is_offered_tells_a_fight_that_fails(odds):
    offered = odds(SWEPT).err.splitlines()[-1].strip().removeprefix("houserule odds ")
    told = odds(offered)
    assert told.status == 0 and "A 1." in told.out and "Refused: division by zero" in told.out
    assert len(odds(f"{offered} --why").out) > len(told.out)


@pytest.mark.slow
def test_a_rule_that_fails_does_not_cut_deaths(odds):
    result = odds("srd-5e dragon.yaml --against cry.house --seed 1 --format json")
    [failure] = json.loads(result.out)["failures"]
    assert (result.status, failure["rule"], failure["line"]) == (1, "take_heart", 5)
    assert 0.2 < failure["share"] < 0.9


@pytest.mark.slow
def test_an_army_wins_or_the_limit_is_named(odds):
    result = odds("srd-5e army.yaml --of heroes_win --sample 2 --seed 1")
    if result.status:
        assert (result.status, result.out) == (1, "") and "the limit on steps" in result.err
    else:
        assert "yes   100%" in result.out


@pytest.mark.slow
def test_a_stalemate_is_shown_whatever_is_asked(odds, data):
    words = "srd-5e stalemate.yaml --of heroes_win --sample 50"
    assert odds(words).out.startswith("The fight is a stalemate 100% of the time.")
    assert data(words)["stalemate"] == 1
    assert ",stalemate,,,1.0," in odds(f"{words} --format csv").out
    assert data("srd-5e boss.yaml --of heroes_win --sample 50")["stalemate"] == 0


@pytest.mark.slow
def test_asking_one_more_question_changes_no_answer(data):
    words = "srd-5e boss.yaml --sample 2000 --seed 1 --of hero_dies"
    alone, both = data(words), data(f"{words} 'times(dies where who.hero and boss.hp > 0)'")
    assert alone["of"]["hero_dies"] == both["of"]["hero_dies"]
    assert both["of"]["hero_dies"]["true"] > 0.2


@pytest.mark.slow
def test_a_users_rule_that_costs_an_attack_is_named_with_how_often(data):
    found = data("costly.house turn.yaml --count attack")
    [refusal] = found["refusals"]
    assert (refusal["rule"], refusal["event"], refusal["line"]) == ("hit_costs_bonus", "attack", 3)
    assert refusal["mean"] == pytest.approx(2 - found["counts"]["attack"], abs=0.02)
    assert refusal["mean"] > 0.5 and "hit_costs_bonus" in found["warnings"][0]


def test_a_sample_claims_no_certainty(odds, data):
    words = "rare.house once.yaml --of big --count go --sample 20 --seed 1"
    text = odds(words).out
    assert "100% [83 to 100]" in text and not re.search(r"±[0.]+\s", text)
    assert "rarer ones may have been missed" in text
    assert data(words)["summaries"]["big"]["margin"] is None


def test_a_mean_that_rests_on_a_few_fights_has_a_margin_that_holds_the_truth(data):
    words = "rare.house once.yaml --of big --sample 10000 --seed"
    found = [data(f"{words} {seed}")["summaries"]["big"] for seed in range(12)]
    with_margins = [each for each in found if each["margin"] is not None]
    assert len(with_margins) > 6
    assert all(abs(each["mean"] - 0.2) <= each["margin"] for each in with_margins)


def test_a_list_that_is_built_in_a_loop_is_solved(data):
    found = data("list.house twice.yaml --of sum(xs) --fractions")
    assert list(found["of"]["sum(xs)"].values()) == ["1/9", "2/9", "1/3", "2/9", "1/9"]


@pytest.mark.parametrize("error", ["OSError('wrong ELF class')", "AttributeError('too old')"])
def test_a_wasmtime_that_cannot_be_loaded_gives_way_to_python(data, write, monkeypatch, error):
    monkeypatch.syspath_prepend(write({"broken/wasmtime.py": f"raise {error}"}).parent)
    for name in "wasmtime", "houserule.odds.wasm.native":
        monkeypatch.delitem(sys.modules, name, raising=False)
    found = data("rare.house once.yaml --of big --sample 20")
    assert found["engine"] == "python" and "`wasmtime` cannot be used" in found["warnings"][0]
