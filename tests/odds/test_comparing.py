"""One comparison for the command, `chances` and the page: what one side lacks, or never reaches."""

import json

import pytest

import houserule
from houserule.diagnostics import Source
from houserule.odds.comparing import Comparing, Request
from houserule.odds.inquiry import Method
from houserule.odds.sides import sides_under
from houserule.odds.suggesting import default_questions, fits
from houserule.scenarios.opening import scenario_under

FILES = {
    "base.house": """
        enum knack: quick
        record tool:
            name: text
            power: number = 0
        table tools of tool by name:
            | name | power |
            | club | 1     |
        entity unit:
            knacks: list of knack = []
            kit: list of tool = []
        track score: number = 0
        event go:
            who: unit
        rule strike on go:
            roll n = d2
            add n + count(who.knacks) + sum([t.power for t in who.kit]) to score
    """,
    "more/more.house": """
        extends "../base.house"
        setting boost: number = 0
        amend enum knack: stormy
        amend record tool:
            keen: number = 0
        amend table tools:
            | name | power |
            | wand | 10    |
        amend entity unit:
            potions: number = 0
        amend event go:
            zeal: number = 0
        event pray
        rule boosted after go:
            add boost + zeal + sum([t.keen for t in who.kit]) to score
        rule drink after go when who.potions > 0:
            add 10 to score
        rule blessed on pray:
            add 10 to score
    """,
    "more/presets/folk.yaml": "seer: {knacks: [quick], potions: 1}",
    "more/ruleset.yaml": "name: more\nrules: [more.house]",
    "own.yaml": "monk: {knacks: [quick], potions: 1}",
}
GO = "events: [{event: go, who: a}]"
# Each scenario, what the base has to go without, and the least score under it and the variant.
OWN = {
    f"cast: {{a: {{potions: 1}}}}\n{GO}": ("potions", 1, 11),
    f"cast: {{a: {{knacks: [quick, stormy]}}}}\n{GO}": ("stormy", 2, 3),
    f"cast: {{a: {{kit: [club, wand]}}}}\n{GO}": ("wand", 2, 12),
    f"cast: {{a: {{kit: [{{name: axe, power: 2, keen: 10}}]}}}}\n{GO}": ("keen", 3, 13),
    f"cast: {{a: {{from: seer}}}}\n{GO}": ("potions", 2, 12),
    f"presets: [own.yaml]\ncast: {{a: {{from: monk}}}}\n{GO}": ("potions", 2, 12),
    f"settings: {{boost: 10}}\ncast: {{a: {{}}}}\n{GO}": ("boost", 1, 11),
    "cast: {a: {}}\nevents: [{event: go, who: a, zeal: 10}]": ("zeal", 1, 11),
    "cast: {a: {}}\nevents: [{event: pray}, {event: go, who: a}]": ("pray", 1, 11),
    "cast: {a: {potions: 1}}\nevents: [{event: go, who: a, expect: a.potions is 1}]": (
        "potions", 1, 11,
    ),
    "events: [{event: enter, id: a}, {event: override, id: a, potions: 1}, {event: go, who: a}]": (
        "potions", 1, 11,
    ),
}  # fmt: skip


@pytest.fixture
def rulesets(write, tmp_path, monkeypatch):
    write(FILES)
    monkeypatch.chdir(tmp_path)
    return houserule.load("base.house"), houserule.load("./more")


@pytest.fixture
def compared(rulesets, cli, write):
    def compared(scenario, *words):
        write({"fight.yaml": scenario})
        return cli("odds", "base.house", "fight.yaml", "--against", "./more", *words)

    return compared


@pytest.mark.parametrize("scenario", OWN)
def test_what_only_a_variant_has_is_left_out_under_its_base(rulesets, compared, tmp_path, scenario):
    lacking, *least = OWN[scenario]
    result = compared(scenario, "--of", "score", "--format", "json")
    found = json.loads(result.out)
    assert [each["summaries"]["score"]["least"] for each in found["columns"]] == least
    assert f"`base` has no `{lacking}`" in result.err
    base, variant = rulesets
    assert houserule.chances(base, "fight.yaml", of="score", against=variant).to_json() == found
    sides = sides_under(
        [("base", base), ("more", variant)],
        Source("fight.yaml", scenario),
        lambda name: Source(name, FILES[name]),
        tmp_path,
    )
    list((comparing := Comparing(sides, Request(["score"]), Method())).steps())
    assert comparing.comparison().to_json() == found


@pytest.mark.parametrize("own", ["potoins: 1", "knacks: [stromy]", "from: sear"])
def test_what_no_side_has_is_a_mistake(compared, own):
    result = compared(f"cast: {{a: {{{own}}}}}\n{GO}", "--of", "score")
    assert result.status == 2 and result.out == ""


def test_a_scenario_that_one_side_cannot_follow_names_it(compared):
    result = compared(
        "cast: {a: {}}\nevents: [{event: go, who: a, when: a.potions is 0}]", "--of", "score"
    )
    assert result.status == 2 and "under `base`" in result.err and "fight.yaml:2" in result.err


@pytest.mark.parametrize("change", ["--set=boost=10", "--set=a.potions=1", "--sweep=a.kit=wand"])
def test_a_change_or_a_question_may_be_the_variants_alone(compared, change):
    words = change, "--of", "score", "a.potions", "--format", "json"
    base, variant = json.loads(compared(f"cast: {{a: {{}}}}\n{GO}", *words).out)["columns"]
    assert (list(base["of"]), list(variant["of"])) == (["score"], ["score", "a.potions"])
    assert [each["summaries"]["score"]["least"] for each in (base, variant)] == [1, 11]


def test_rules_that_are_never_reached_are_named_in_every_format(compared):
    for format in "text", "json", "csv", "html":
        out = compared(f"cast: {{a: {{}}}}\n{GO}", "--of", "score", "--format", format).out
        out = out.partition("The scenario")[0]
        assert "drink" in out and "blessed" in out and "boosted" not in out
    out = compared(f"cast: {{a: {{potions: 1}}}}\n{GO}", "--of", "score").out
    assert "Never reached" in out and "fights: the rule `blessed`\n" in out
    assert "drink" not in out


@pytest.mark.slow
def test_a_bundled_variant_that_changes_nothing_says_why():
    cast = {"f": {"from": "fighter-1"}, "o": {"from": "ogre"}}
    fight = {"with": ["srd-encounters"], "cast": cast, "events": [{"event": "fight"}]}
    base, potions = map(houserule.load, ("srd-5e", "quick-potions"))
    odds = houserule.chances(base, fight, of="heroes_win", against=potions, sample=200, seed=1)
    assert "the rule `drink_when_hurt`" in odds.to_json()["columns"][1]["unreached"]["parts"]


def test_questions_are_suggested_for_rules_that_have_none(rulesets):
    fight = {"cast": {"a": {}}, "events": [{"event": "go", "who": "a"}]}
    assert default_questions(scenario_under(rulesets[0], fight)) == ["score"]
    prayer = {"events": [{"event": "pray"}]}
    assert [fits(scenario_under(each, prayer)) for each in rulesets] == [False, True]
