"""One module serves every scenario that differs only in its values, and serves each rightly."""

import gc
from dataclasses import replace

import pytest
from engines import assert_engines_agree

import houserule
from houserule.odds.asking import ask
from houserule.odds.sample.sampler import Sampler
from houserule.odds.sweeps import changed
from houserule.odds.wasm import compiler, loading
from houserule.scenarios.opening import scenario_under

RULES = """
setting edge: number = 1
setting stance: posture = bold
enum posture: bold, wary

record weapon:
    name: text
    harm: dice = d6 + edge

table blades of weapon by name:
    | name  | harm |
    | knife | d4   |
    | sword |      |

track said: text = ""

entity fencer:
    wind: number = 10
    side: text = "foes"
    wild: flag = no
    blade: text = "knife"

event bout

rule trade_blows on bout:
    for who in every fencer where who.wind > 0:
        let foe = first([f for f in every fencer where f.side is not who.side and f.wind > 0])
        if foe is not none:
            ask press(who, foe)

prompt press(who: fencer, foe: fencer):
    "Press on?"
    option lunge "Lunge":
        roll harm = blades[who.blade].harm + (2 if who.wild else 0)
        subtract harm - (1 if stance is wary else 0) from foe.wind
        set said to "{who} hits {foe}"
    option wait "Wait"
"""
HEARD = "rule warm_up on enter:\n    roll more = d2\n    add more to who.wind\n"
CAST = {"ann": {"side": "us", "blade": "sword", "wind": 30}, "thug": {"count": 2}}
BOUTS = [{"times": 3, "repeat": [{"event": "bout"}]}]
WAVE = [{"event": "enter", "id": "wave", "count": 2}, {"event": "bout"}]
WAVES = [{"times": 2, "repeat": [*WAVE, {"event": "leave", "id": "wave"}]}]
CHANGES = [
    ("ann.wind", 7),
    ("ann.wild", True),
    ("ann.name", "Annie"),
    ("thug.count", 5),
    ("thug.blade", "sword"),
    ("edge", 4),
    ("stance", "wary"),
    ("press", "wait"),
]


@pytest.fixture
def compiled(monkeypatch, tmp_path):
    """The stages that have been compiled since the caches were emptied."""
    stages, compile_stage = [], compiler.compile_stage
    monkeypatch.setenv("HOUSERULE_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(compiler, "compile_stage", lambda s: stages.append(s) or compile_stage(s))
    loading._idle.clear()
    return stages


def question(scenario):
    return ask(scenario, ["ann.wind", "said", "[f.wind for f in every fencer]"], ["press"])


@pytest.mark.parametrize("heard", ["", HEARD], ids=["unheard", "heard"])
@pytest.mark.parametrize("events", [BOUTS, WAVES], ids=["bouts", "waves"])
def test_changing_a_figure_a_count_a_setting_or_an_answer_compiles_nothing(compiled, heard, events):
    first = scenario_under(houserule.load_text(RULES + heard), {"cast": CAST, "events": events})
    changes = CHANGES + [("wave.count", 4)] * (events is WAVES)
    results = []
    for scenario in first, *(changed(first, *each) for each in changes):
        assert assert_engines_agree(question(scenario), 5) == 1
        results.append(repr(Sampler(question(scenario), 1).run(range(20)).columns))
    assert len(compiled) == 1
    assert len(set(results)) > len(changes) - 2


def test_more_of_the_cast_and_more_of_the_same_event_compile_nothing(compiled):
    rules = houserule.load_text(RULES + HEARD)
    for size in 1, 2, 4:
        cast = CAST | {f"extra{number}": {} for number in range(size)}
        scenario = scenario_under(rules, {"cast": cast, "events": [{"event": "bout"}] * size})
        assert_engines_agree(question(scenario), 3)
    assert len(compiled) == 1


def test_a_later_process_finds_the_module_by_content(compiled):
    batches = []
    for _ in range(2):
        scenario = scenario_under(houserule.load_text(RULES), {"cast": CAST, "events": BOUTS})
        batches.append(Sampler(question(scenario), 1).run(range(20)))
        loading._idle.clear()
    assert len(compiled) == 1 and batches[0] == batches[1]


def test_an_edit_or_another_question_is_compiled(compiled):
    for text, asked in (RULES, "ann.wind"), (RULES, "ann.wind + 1"), (RULES + HEARD, "ann.wind"):
        scenario = scenario_under(houserule.load_text(text), {"cast": CAST, "events": BOUTS})
        assert_engines_agree(ask(scenario, asked, ()), 3)
    assert len(compiled) == 3


def test_few_instances_outlive_their_samplers(compiled):
    scenario = scenario_under(houserule.load_text(RULES), {"cast": CAST, "events": BOUTS})
    samplers = [Sampler(question(scenario), 1) for _ in range(7)]
    assert len({id(each.player._instance) for each in samplers}) == 7
    del samplers
    assert len(loading._idle) == 4


def test_an_instance_is_free_as_soon_as_its_sampler_is_dropped(compiled):
    scenario = scenario_under(houserule.load_text(RULES), {"cast": CAST, "events": BOUTS})
    gc.disable()
    try:
        # Its texts and dice come from Python, by traps.
        Sampler(question(scenario), 1).run(range(20))
        assert len(loading._idle) == 1
    finally:
        gc.enable()


@pytest.mark.slow
def test_parties_with_other_members_can_share_a_module(compiled):
    rules, foes = houserule.load("srd-encounters"), {"orc": {"from": "orc", "count": 2}}
    fights = tuple(
        scenario_under(rules, {"cast": {"hero": {"from": hero}, **foes}, "events": [FIGHT]})
        for hero in ("barbarian-3", "wizard-3")
    )
    for each in fights:
        assert_engines_agree(replace(ask(each, "hero.hp", ()), among=fights), 4)
    assert len(compiled) == 1


FIGHT = {"event": "fight"}
