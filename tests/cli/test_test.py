import shutil
from pathlib import Path

import pytest

MISS = """\
cast: {ann: {}, bo: {}}
events:
  - {event: punch, boxer: ann, target: bo, rolls: {force: 1}, expect: bo.wind is 10}
"""
SNAPSHOT = Path("tests/miss.transcript.txt")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).parents[1] / "scenarios" / "spar.house", tmp_path)
    Path("tests").mkdir()
    Path("tests/miss.yaml").write_text(MISS)


def edit(name, old, new):
    Path(name).write_text(Path(name).read_text().replace(old, new))


def variant(text):
    Path("variant").mkdir()
    Path("variant/mine.house").write_text(f'extends "../spar.house"\n{text}')


@pytest.mark.parametrize("path", [[], ["."], ["tests"], ["spar.house"], ["tests/miss.yaml"] * 2])
def test_a_scenario_without_a_snapshot_passes_and_says_how_to_record_one(cli, path):
    result = cli("test", *path)
    assert (result.status, result.err) == (0, "")
    assert "1 passed\n1 scenario has no snapshot yet: add --update" in result.out
    assert not SNAPSHOT.exists()


def test_a_snapshot_is_the_transcript_with_seed_0(cli):
    Path("tests/miss.yaml").write_text(
        "cast: {a: {wind: 99}}\nevents: [{times: 9, repeat: [{event: punch, boxer: a, target: a}]}]"
    )
    assert "1 recorded" in cli("test", "--update").out
    assert SNAPSHOT.read_text("utf-8") == cli("run", "tests/miss.yaml", "--seed", 0).out
    assert cli("test").out.endswith("1 passed\n")


def test_rewording_a_say_fails_with_a_diff_until_it_is_accepted(cli):
    cli("test", "--update")
    edit("spar.house", "misses.", "hits the air.")
    result = cli("test")
    assert result.status == 1
    assert "\n-   ann misses.\n+   ann hits the air.\n" in result.out
    assert "1 updated" in cli("test", "--update").out
    assert cli("test").status == 0


def test_a_snapshot_that_an_editor_saved_again_still_matches(cli):
    cli("test", "--update")
    SNAPSHOT.write_bytes(
        SNAPSHOT.read_text("utf-8").strip().replace("\n", " \r\n").encode("utf-16")
    )
    assert cli("test").status == 0


@pytest.mark.parametrize(
    ("old", "new", "failure"),
    [
        ("is 10", "is 9", "but bo.wind is 10"),
        ("force: 1", "force: 1, breath: 2", "error: nothing used the scripted roll `breath`"),
        ("force: 1", "force: 7", "force"),
    ],
)
def test_update_never_blesses_a_failure(cli, old, new, failure):
    edit("tests/miss.yaml", old, new)
    result = cli("test", "--update")
    assert result.status == 1
    assert failure in result.out
    assert not SNAPSHOT.exists()


@pytest.mark.parametrize("has_cache", [True, False])
def test_an_orphaned_snapshot_is_reported_and_never_removed(cli, monkeypatch, has_cache):
    if not has_cache:
        monkeypatch.setenv("HOUSERULE_CACHE", "")
    cli("test", "--update")
    Path("tests/miss.yaml").rename("tests/whiff.yaml")
    for flags in [], ["--update"]:
        assert "miss.transcript.txt` may be an orphaned snapshot" in cli("test", *flags).err
    assert set(Path("tests").glob("*.txt")) == {SNAPSHOT, Path("tests/whiff.transcript.txt")}


def test_finding_no_scenarios_is_a_failure(cli):
    Path("empty").mkdir()
    result = cli("test", "empty")
    assert result.status == 1
    assert "found no scenarios" in result.err
    assert cli("test", "nowhere").status == 2


def test_a_malformed_scenario_does_not_stop_the_others(cli):
    Path("tests/broken.yaml").write_text("events: [")
    result = cli("test")
    assert result.status == 2
    assert "1 passed, 1 failed" in result.out
    assert "broken.yaml:1" in result.err


def test_a_mistake_in_the_rules_is_shown_once(cli):
    shutil.copy("tests/miss.yaml", "tests/again.yaml")
    edit("spar.house", "add 1 to bouts", "add 1 to bots")
    result = cli("test")
    assert (result.status, result.err.count("error:")) == (1, 1)
    assert "2 failed" in result.out


def test_two_scenarios_cannot_share_a_snapshot(cli):
    shutil.copy("tests/miss.yaml", "tests/miss.yml")
    assert "would share one snapshot" in cli("test", "--update").err
    assert not SNAPSHOT.exists()


def test_coverage_names_each_kind_of_part_that_was_not_reached(cli):
    result = cli("test", "--coverage")
    assert result.status == 0
    assert "16.6% (3 of 18 reached)" in result.out
    for line in [
        "row 4-6 of falls  (spar.house:20)",
        "branch `else` of land  (spar.house:43)",
        "rule wild_swing  (spar.house:49)",
        "threshold floored  (spar.house:52)",
        "option leave of go_on  (spar.house:71)",
    ]:
        assert f"  not reached: {line}\n" in result.out
    assert "rule land" not in result.out
    assert "force is 1" not in result.out


@pytest.mark.parametrize(("least", "status"), [(16, 0), (17, 1), ("100%", 1), (101, 2)])
def test_fail_under_holds_the_coverage_to_a_percentage(cli, least, status):
    assert cli("test", "--fail-under", least).status == status


def test_a_variants_coverage_is_of_its_own_declarations_and_counts_refusals(cli):
    variant(
        "rule no_giants before punch:\n"
        "    if power > 9:\n"
        '        require power < 0 else "Too strong."\n'
    )
    Path("variant/giant.yaml").write_text(
        "cast: {a: {}}\nevents: [{event: punch, boxer: a, target: a, power: 10, refused: strong}]"
    )
    result = cli("test", "variant/mine.house", "--fail-under", 100)
    assert result.status == 0
    assert "100% (2 of 2 reached)" in result.out


@pytest.mark.parametrize("file", ["My Wounds.csv", "../My Wounds.csv"])
def test_the_rows_of_a_table_in_its_own_file_count_for_its_ruleset_alone(cli, file):
    variant(
        f'table wounds on d6 from "{file}"\n'
        "event trip\n"
        "rule land_badly on trip:\n"
        "    roll wound on wounds\n"
    )
    Path("variant", file).write_text("roll,text\n1-2,Bruise\n3-5,Cut\n6,Break\n")
    Path("variant/trip.yaml").write_text(
        "rules: ../variant/mine.house\nevents: [{event: trip, rolls: {wound: 4}}]"
    )
    shown = cli("test", "variant/mine.house", "--coverage").out
    assert "50% (2 of 4 reached)" in shown
    assert "not reached: row 6 of wounds" in shown
    assert "row 3-5" not in shown
    Path("variant/more.house").write_text('extends "mine.house"\n')
    shown = cli("test", "variant/trip.yaml", "--rules", "variant/more.house", "--coverage").out
    assert "(0 of 0 reached)" in shown


def test_a_variant_sees_what_it_changed_and_leaves_its_bases_snapshots_alone(cli):
    cli("test", "--update")
    recorded = SNAPSHOT.read_bytes()
    variant('rule boo after punch:\n    say "The crowd boos."\n')
    result = cli("test", "spar.house", "--rules", "variant/mine.house", "--update")
    assert result.status == 1
    assert "\n+   The crowd boos.\n" in result.out
    assert SNAPSHOT.read_bytes() == recorded


def test_a_snapshot_is_left_alone_when_it_could_be_that_of_other_rules(cli):
    cli("test", "--update")
    Path("loud.house").write_text('extends "spar.house"\nrule boo after punch:\n    say "Boo."\n')
    assert cli("test", "--rules", "loud.house", "--update").status == 1
    assert "Boo." not in SNAPSHOT.read_text("utf-8")


def test_a_snapshot_is_not_recorded_with_a_setting_from_the_command_line(cli):
    assert "but bo.wind is 12" in cli("test", "--set", "toughness=12").out
    assert cli("test", "--set", "toughness=10", "--update").status == 2
    assert not SNAPSHOT.exists()


@pytest.mark.parametrize("place", [".", "tests"])
def test_update_leaves_a_transcript_that_it_did_not_record(cli, place):
    mine = Path(place, "night1.transcript.txt")
    mine.write_text(cli("run", "tests/miss.yaml").out, "utf-8")
    assert "night1.transcript.txt` may be an orphaned snapshot" in cli("test", "--update").err
    assert mine.exists()
