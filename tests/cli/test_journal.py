import pytest
import yaml

import houserule
from houserule import bundled
from houserule.scenarios.opening import open_scenario
from houserule.session.session import Session

RULES = """
setting bonus: number = 0
entity boxer:
    wind: number = 20
event punch:
    target: boxer
rule land on punch:
    roll force = 2d6 + bonus
    subtract force from target.wind
    ask go_on(who: target)
prompt go_on(who: boxer) to who:
    "Go on?"
    option stay "Stay"
    option rest "Rest":
        add 1 to who.wind
"""
PUNCH = {"event": "punch", "target": "ann"}
SCENARIOS = sorted(
    path for folder in bundled.rulesets().values() for path in folder.glob("tests/*.yaml")
)


@pytest.fixture
def ring(tmp_path):
    path = tmp_path / "ring.house"
    path.write_text(RULES)
    return path


@pytest.fixture
def journal(ring, tmp_path):
    path = tmp_path / "game.jsonl"
    with Session(houserule.load(ring), path, seed=1, source=str(ring)) as session:
        session.send({"event": "enter", "id": "ann"})
        session.send({"event": "enter", "id": "big al"})
        for force, *answer in [(12, "stay"), ({"faces": [1, 2]}, "rest", "no: #1"), (7,)]:
            session.send(PUNCH)
            session.answer(force)
            session.answer(*answer)
            if force == 12:
                session.undo()
        session.send({"event": "override", "id": "big al", "wind": 1})
        session.send(PUNCH)
    return path


def test_a_scenario_has_the_dice_answers_and_outcomes_but_nothing_undone_or_waiting(cli, journal):
    result = cli("journal", journal)
    assert (result.status, "still waits" in result.err) == (0, True)
    assert yaml.safe_load(result.out)["events"] == [
        PUNCH
        | {"rolls": {"force": {"faces": [1, 2]}}, "expect": ["ann.wind is 18"]}
        | {"answers": {"go_on": {"choice": "rest", "note": "no: #1"}}},
        PUNCH | {"rolls": {"force": 7}, "expect": ["ann.wind is 11"]},
        {"event": "override", "id": "big al", "wind": 1},
    ]


def test_the_scenario_passes_and_fails_once_the_rules_change(cli, journal, ring, tmp_path):
    scenario = tmp_path / "last-night.yaml"
    assert cli("journal", journal, "--output", scenario).status == 0
    assert "rules: ring.house\n" in scenario.read_text()
    assert cli("test", scenario).status == 0
    ring.write_text(RULES.replace("add 1", "add 2"))
    assert cli("test", scenario).status == 1
    again = cli("journal", journal)
    assert (again.status, "have changed" in again.err) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize("path", SCENARIOS[::8], ids=lambda path: path.stem)
def test_a_bundled_fight_goes_through_a_journal_and_comes_out_the_same(cli, path, tmp_path):
    opening, journal = open_scenario(path), tmp_path / "game.jsonl"
    name = path.parents[1].name
    with Session(opening.rules, journal, seed=opening.seed or 0, opening=opening) as played:
        assert cli("journal", journal, "--output", tmp_path / "out.yaml").status == 0
    again = open_scenario(tmp_path / "out.yaml")
    assert Session(again.rules, seed=99, opening=again).game.state == played.game.state
    assert "the story is the same" in cli("journal", journal, "--against", name).out


def test_a_scenarios_own_presets_are_written_out(cli, ring, tmp_path):
    (tmp_path / "more.yaml").write_text("giant: {wind: 50}")
    (tmp_path / "in.yaml").write_text("presets: more.yaml\ncast: {og: {from: giant}}")
    opening = open_scenario(tmp_path / "in.yaml", ring)
    Session(opening.rules, tmp_path / "game.jsonl", opening=opening, source=str(ring)).close()
    cast = yaml.safe_load(cli("journal", tmp_path / "game.jsonl").out)["cast"]
    assert cast == {"og": {"entity": "boxer", "wind": "50"}}


def test_a_replay_keeps_the_faces_and_shows_the_first_difference(cli, journal, ring):
    out = cli("journal", journal, "--against", ring, "--set", "bonus=2").out
    assert "first differs at event 3 of 5" in out
    assert "-   force    2d6 → 3 (1, 2)\n" in out
    assert "+   force    2d6+2 → 5 (1, 2)\n" in out


def test_a_replay_tells_new_words_from_a_new_outcome(cli, journal, ring):
    ring.write_text(RULES.replace("Go on?", "More?"))
    assert "Only the telling differs" in cli("journal", journal, "--against", ring).out
    ring.write_text(
        RULES.replace("    roll", '    require target.wind > 18 else "Spent."\n    roll')
    )
    out = cli("journal", journal, "--against", ring).out
    assert "event 4 of 5" in out
    assert "+   Refused: Spent." in out


def test_no_file_is_ever_overwritten(cli, journal):
    before = journal.read_bytes()
    assert cli("journal", journal, "--output", journal).status == 2
    assert journal.read_bytes() == before


def test_rules_that_have_moved_are_asked_for(cli, journal, ring):
    moved = ring.rename(ring.with_name("moved.house"))
    assert "--rules" in cli("journal", journal).err
    assert cli("journal", journal, "--rules", moved).status == 0
