import json
import random
import re
import shutil
import subprocess

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import houserule
from houserule import bundled
from houserule.documents.reading import read_document
from houserule.documents.text import read_source
from houserule.game import spellings
from houserule.names import fold

RULES = """\
enum mood: calm, out_cold, no

record layer:
    place: text

record wound:
    place: text
    days: number = 1
    under: list of layer = []
    internal seen: flag = no

table arms by name:
    | name       | damage: dice |
    | long sword | 1d8          |
    | Épée (old) | 1d6          |
    | 7          | 1d4          |

entity hero:
    max_hp: number
    mood: mood = calm
    arm: arms or none
    internal secret: number = 0

entity door:
    open: flag = no
    max_hp: number = 3

track round: number = 0
track weather: mood or none = none

## One hero hits another.
event big_hit:
    ## Who swings.
    by_whom: hero
    force: dice = 1d6
    times: number or none
    loud: flag = no
    internal dealt: number = 0

event talk:
    words: text or none
    moods: list of mood = []
    grid: list of list of number = []
    gaps: list of (number or none) = []
    wound: wound or none

event pick:
    arm: arms in arms = arms["7"]
    level: number in [-1, 0, 12] = 0
    word: text in ["a b", "12"] = "12"
    mood: mood or none in [out_cold] = none

internal event hidden

blow low_cut on big_hit
"""
PRESETS = """\
big knight: {max_hp: 9}
squire: {mood: calm}
gate: {entity: door, open: yes}
crate: {entity: door, max_hp: 1}
"""

NUMBERS = [0, -1, 12, 5.0, "12", " +012 ", "−1", "-0", 2**53 - 1, str(1 - 2**53)]
FLAGS = [True, False, "Yes", " OFF ", "true"]
MOODS = ["calm", "Out Cold", "out-cold", "OUT__COLD ", "no", False]
NONES = [None, "none", " NULL"]
ARMS = ["long sword", "Long_Sword", "épée (OLD)", 7, "7", {"name": "club", "Damage": "1d4"}]
IDS = ["ann", " ANN ", 7]
WOUNDS = [
    {"place": "arm"},
    {"Place": 3, "DAYS": "2", "under": {"place": "bone"}},
    {"place": "a", "under": [{"days": 1}]},
    {"place": "a", "seen": True},
]
HERO = {"max_hp": NUMBERS, "mood": MOODS, "arm": ARMS + NONES, "name": ["Bo", 3]}
GOOD = {
    "big_hit": {
        "by_whom": IDS,
        "force": ["2d6 + 1", "d%", "4DF", 3, -2, "3"],
        "times": [*NUMBERS, *NONES, "2d6", "d% + 1"],
        "loud": FLAGS,
        "blow": ["low_cut", "Low cut", *NONES],
    },
    "talk": {
        "words": ["", "none", 4, None],
        "moods": [*MOODS, MOODS, []],
        "grid": [1, [1], [[1, "2"], 3], [[]], [[[1]]], [None]],
        "gaps": ["none", [None, "1"], 2],
        "wound": WOUNDS + NONES,
    },
    "pick": {"arm": ARMS, "level": NUMBERS, "word": ["A-B", 12], "mood": MOODS},
    "enter": {
        "id": ["new", 8],
        "from": ["Big-Knight", "squire", "gate", "crate", None],
        "entity": ["hero", "DOOR"],
        "open": FLAGS,
        "count": [*NUMBERS, 10_001, "10001", "+0"],
        **HERO,
    },
    "leave": {"id": IDS},
    "override": {"id": IDS, "round": NUMBERS, "weather": MOODS + NONES, **HERO},
    "hidden": {},
}
SCRIPTS = {
    "rolls": [None, {}, {"a": "3"}, {"a": [1, {"faces": [1, "2"]}]}, {"a": {"faces": 1}}],
    "answers": [None, {"a": [True, 1.5, "x"]}, {"a": {"note": 1}}, {"a": {"choice": None}}],
}
JUNK = [
    None, True, 1.5, 2**53, str(2**53), "", " ", "_", "x", "1.0", "2d", "calm_", "_calm", [], {},
    [[]], [None], {"a": None}, {"a": {}}, {"a": [[1]]}, {"a": {"faces": [True]}}, {"a": "x"},
    {"a": {"choice": [], "note": ""}}, {"a": {"note": False}}, {"a": {"faces": 1, "b": 1}},
]  # fmt: skip
SPELLINGS = [str, str, str, str.upper, lambda name: f" {name.replace('_', ' - ').title()} "]
DEPENDS_ON_THE_GAME = re.compile("nobody here has the id|has entered already")


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rules")
    (folder / "all.house").write_text(RULES, encoding="utf-8")
    (folder / "presets.yaml").write_text(PRESETS)
    return houserule.load(folder / "all.house", presets=[folder / "presets.yaml"])


@pytest.fixture(scope="module")
def validator(rules):
    return Draft202012Validator(json.loads(json.dumps(rules.schema())))


def verdict(rules, event):
    """Whether `send` finds the event well formed; None where the schema says it cannot tell."""
    game = rules.start(seed=0)
    for id in "ann", 7:
        game.send({"event": "enter", "id": id, "max_hp": 5})
    try:
        game.send(event)
    except houserule.Invalid as error:
        is_dice_in_outline = "`force`" in error.text and any(
            each in event.values() for each in ("1.0", str(2**53))
        )
        return None if is_dice_in_outline or DEPENDS_ON_THE_GAME.search(error.text) else False
    return True


def near_miss(chance: random.Random):
    name = chance.choice(list(GOOD))
    fields = {"event": [chance.choice(SPELLINGS)(name)], **GOOD[name], **SCRIPTS}
    event = {}
    for key, values in fields.items():
        if chance.random() < (0.95 if key in ("event", "id", "by_whom") else 0.35):
            event[chance.choice(SPELLINGS)(key)] = chance.choice(
                JUNK if chance.random() < 0.08 else values
            )
    if chance.random() < 0.05:
        event[chance.choice(["dealt", "secret", "when", "x"])] = 1
    return event


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.randoms(use_true_random=True))
def test_the_schema_and_send_give_the_same_verdicts(rules, validator, chance):
    for _ in range(6):
        event = near_miss(chance)
        assert verdict(rules, event) in (None, validator.is_valid(event)), event


def test_they_agree_on_each_value_in_each_field(rules, validator):
    least = {
        "big_hit": {"by_whom": "ann"},
        "enter": {"id": "new", "max_hp": 1},
        "override": {"id": "ann"},
    }
    verdicts = []
    for name, fields in GOOD.items():
        for key, values in (fields | (SCRIPTS if name == "talk" else {})).items():
            for value in values + JUNK:
                event = {"event": name, **least.get(name, {}), key: value}
                verdicts.append(verdict(rules, event))
                assert verdicts[-1] in (None, validator.is_valid(event)), event
    assert min(verdicts.count(True), verdicts.count(False)) > 200 > verdicts.count(None) * 4


@pytest.mark.parametrize("event", [None, [], "talk", {}, {"event": None}, {"event": "override"}])
def test_what_is_no_event_fits_neither(rules, validator, event):
    assert verdict(rules, event) is False
    assert not validator.is_valid(event)


@settings(derandomize=True, deadline=None)
@given(st.text("aAé_- –(.", min_size=1, max_size=3), st.text("aAéÉ_- –(.\n", max_size=4))
def test_a_names_pattern_matches_what_folds_to_it(name, typed):
    for each in typed, name.upper(), f" {name}", name.replace("_", " -"):
        assert bool(re.search(spellings.any_name([name]), each)) == (fold(each) == fold(name))


@pytest.mark.parametrize("limit", [0, 7, 100, 305])
def test_a_number_in_quotes_is_held_to_the_limit(limit):
    pattern = re.compile(spellings.number_within(limit))
    assert [n for n in range(-1100, 1100) if pattern.search(str(n))] == [*range(-limit, limit + 1)]


def test_a_form_can_find_the_docs_defaults_and_choices(rules):
    definitions = rules.schema()["$defs"]
    hit = definitions["event.big_hit"]
    assert hit["description"] == "One hero hits another."
    assert hit["properties"]["by_whom"]["description"] == "Who swings."
    assert hit["properties"]["force"]["default"] == "1d6"
    assert "dealt" not in hit["properties"]
    assert definitions["enum.mood"]["anyOf"][0]["anyOf"][0] == {"enum": ["calm", "out_cold", "no"]}


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled.rulesets())
def test_a_bundled_rulesets_schema_is_sound_and_fits_its_presets(name, cli):
    result = cli("schema", name)
    schema = json.loads(result.out)
    assert (result.status, schema) == (0, houserule.load(name).schema())
    presets = Draft202012Validator({"$defs": schema["$defs"], "$ref": "#/$defs/presets"})
    for path in (bundled.rulesets()[name] / "presets").glob("*.yaml"):
        assert presets.is_valid(read_document(read_source(path, path.name, 10**7)).data)
    assert not presets.is_valid({"rat": {"no such field": 1}})


def test_the_schema_is_a_schema(rules):
    Draft202012Validator.check_schema(rules.schema())


def test_rules_with_no_events_accept_none():
    schema = houserule.load_text("setting x: number = 1\n").schema()
    Draft202012Validator.check_schema(schema)
    assert not Draft202012Validator(schema).is_valid({"event": "enter", "id": "a"})


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_javascript_can_read_every_pattern(rules):
    script = """
        let count = 0;
        JSON.parse(require("fs").readFileSync(0, "utf8"), (key, value) => {
            const found = key === "patternProperties" ? Object.keys(value) : [];
            for (const each of key === "pattern" ? [value] : found) count += !!RegExp(each, "u");
            return value;
        });
        console.log(count);
    """
    done = subprocess.run(
        ["node", "-e", script], input=json.dumps(rules.schema()), capture_output=True, text=True
    )
    assert int(done.stdout) > 50, done.stderr


def test_no_pattern_matches_a_property_beside_it_which_ajv_would_refuse(rules):
    shapes = []
    json.loads(json.dumps(rules.schema()), object_hook=lambda each: shapes.append(each) or each)
    assert sum("patternProperties" in each for each in shapes) > 10
    assert not any({"properties", "patternProperties"} <= set(each) for each in shapes)
    assert not any("$schema" in each for each in shapes)
