"""No command loses a file that is someone's own, or loses track of one that has moved."""

import io
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from houserule.documents.text import write_atomically
from houserule.session.history import Terms
from houserule.session.sources import find_rules

RULES = 'event ring\nrule toll on ring:\n    say "Dong."\n'


@pytest.fixture(autouse=True)
def campaign(tmp_path, monkeypatch, cli):
    monkeypatch.chdir(tmp_path)
    Path("old/nights").mkdir(parents=True)
    Path("old/bell.house").write_text(RULES, "utf-8")
    Path("old/ring.yaml").write_text("events: [{event: ring}]\n", "utf-8")
    monkeypatch.setattr("sys.stdin", io.StringIO("ring\n"))
    assert cli("play", "old/bell.house", "--journal", "old/nights/one.jsonl").status == 0


@pytest.mark.parametrize("kept", ["nights/one.jsonl", "ring.yaml", "bell.house"])
@pytest.mark.parametrize("ending", [None, ".md", ".json", ""])
def test_an_output_replaces_no_journal_scenario_or_rule_file(cli, kept, ending):
    path = Path("old", kept) if ending is None else Path(f"renamed{ending}")
    path.write_bytes(before := Path("old", kept).read_bytes())
    for command in ["export", "srd-5e", "--format", "json"], ["journal", "old/nights/one.jsonl"]:
        assert cli(*command, "--output", path).status == 2
    assert path.read_bytes() == before


@pytest.mark.parametrize("name", ["page.md", "page.html", "tree.json"])
def test_an_output_replaces_its_own_kind(cli, name):
    assert [cli("export", "old/bell.house", "--output", name).status for _ in range(2)] == [0, 0]


def test_a_copied_folder_uses_the_rules_beside_its_journal(cli):
    shutil.copytree("old", "new")
    Path("old/bell.house").write_text("broken", "utf-8")
    assert cli("journal", "new/nights/one.jsonl", "--output", "new/one.yaml").status == 0
    assert "rules: bell.house\n" in Path("new/one.yaml").read_text("utf-8")


def test_a_journal_that_has_moved_alone_finds_its_rules_where_they_were(cli):
    Path("a/b/c/d").mkdir(parents=True)
    shutil.move("old/nights/one.jsonl", "a/b/c/d")
    assert cli("journal", "a/b/c/d/one.jsonl").status == 0


@pytest.mark.parametrize("was", ["/home/ann/game/bell.house", r"D:\game\bell.house"])
def test_a_journal_that_has_only_a_whole_path_looks_beside_itself(was):
    terms, journal = Terms("bell", was, "", {}, {}), Path("old/nights/one.jsonl")
    assert Path(find_rules(terms, journal)) == Path("old/bell.house").resolve()
    assert find_rules(replace(terms, source="/gone/gong.house"), journal) == "/gone/gong.house"


def test_drafts_that_a_crash_left_are_cleared():
    names = ".0123456789ab.draft", ".a.txt.0123456789ab.draft", ".b.txt.0123456789ab.draft"
    for name in *names, ".my.draft":
        Path("old/nights", name).touch()
    write_atomically(Path("old/nights/a.txt"), "new")
    assert {each.name for each in Path("old/nights").glob(".*")} == {names[2], ".my.draft"}


def test_a_pattern_that_no_shell_has_expanded_names_its_files(cli):
    Path("old/gong.house").write_text(RULES, "utf-8")
    assert cli("check", "old/*.house").out.count("no mistakes") == 2
    assert "2 files are neat" in cli("fmt", "--check", "old/*.house").err
