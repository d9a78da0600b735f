import shutil
import subprocess
import sys
from pathlib import Path

import pytest

MISS = "cast: {a: {}}\nevents: [{event: punch, boxer: a, target: a, rolls: {force: 1}}]\n"
SNAPSHOT = Path("tests/miss.transcript.txt")


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    # Syrupy writes no report in what it takes for a worker of a parallel run.
    monkeypatch.delenv("PYTEST_XDIST_WORKER", raising=False)
    shutil.copy(Path(__file__).parent / "scenarios" / "spar.house", tmp_path)
    Path("tests").mkdir()
    Path("tests/miss.yaml").write_text(MISS)


def run_pytest(*words):
    # `houserule` is the name of the entry point.
    command = [sys.executable, "-m", "pytest", "-q", "-p", "houserule", *words]
    return subprocess.run(command, capture_output=True, encoding="utf-8").stdout


def test_pytest_and_the_command_share_their_snapshots(cli):
    Path("tests/notes.txt").write_text("Mine.")
    Path("tests/old.transcript.txt").write_text("Gone.\n")
    missing = run_pytest("-p", "syrupy")
    assert "There is no snapshot" in missing
    assert "old.transcript.txt is an orphaned snapshot" in missing
    assert "2 failed" in missing

    assert "1 snapshot generated" in run_pytest("-p", "syrupy", "--snapshot-update")
    assert {path.name for path in Path("tests").iterdir()} == {
        *("miss.yaml", SNAPSHOT.name, "notes.txt")
    }
    assert cli("test").out.endswith("1 passed\n")


def test_a_changed_transcript_fails_with_a_diff_also_without_syrupy(cli):
    shutil.copy("tests/miss.yaml", "tests/same.yaml")
    cli("test", "--update")
    SNAPSHOT.write_text(SNAPSHOT.read_text("utf-8").replace("misses", "slips"), "utf-8")
    for plugins in [], ["-p", "syrupy"]:
        result = run_pytest(*plugins)
        assert "\n-   a slips.\n+   a misses.\n" in result
        assert "1 failed, 1 passed" in result


def test_updating_never_blesses_a_failure():
    Path("tests/miss.yaml").write_text(MISS.replace("}}]", "}, expect: a.wind is 1}]"))
    assert "but a.wind is 10" in run_pytest("-p", "syrupy", "--snapshot-update")
    assert not SNAPSHOT.exists()


def test_a_project_without_rulesets_is_left_alone():
    Path("spar.house").unlink()
    Path("tests/test_other.py").write_text(
        "import sys\n\n"
        "def test_little_was_imported():\n"
        "    assert not {'yaml', 'lark', 'houserule.game.game'} & set(sys.modules)\n"
    )
    assert run_pytest().splitlines()[-1].startswith("1 passed in")
