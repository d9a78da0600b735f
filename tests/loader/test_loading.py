import os
import pickle
import subprocess
import sys
from pathlib import Path

import pytest

import houserule

RULES = "setting n: number = 1\ntrack t: number = n\nentity rat:\n    hp: number\n"
FOLDER = {
    "game/a.house": "track sum: number = later + 1\n",
    "game/b.house": "define later = 2\nentity rat:\n    hp: number\n    pal: rat or none\n",
    "game/presets/rats.yaml": "Sewer rat: {hp: 2}\nking: {from: sewer-rat, name: King, pal: a}\n",
    "game/ruleset.yaml": "name: game\ntitle: A game\nrules: [a.house, b.house]\n",
}


def test_a_folders_files_see_each_other_and_its_presets_enter(write):
    game = houserule.load(write(FOLDER).parent).start()
    game.send({"event": "enter", "id": "a", "from": "SEWER_RAT", "HP": 5})
    game.send({"event": "enter", "id": "b", "from": "king"})
    assert game.state == {
        "entities": {
            "a": {"name": "a", "hp": 5, "pal": None},
            "b": {"name": "King", "hp": 2, "pal": "a"},
        },
        "tracks": {"sum": 3},
    }


def test_a_bad_preset_is_an_error_at_its_line(write):
    manifest = write({**FOLDER, "game/presets/rats.yaml": "rat:\n  hp: 1\n  pall: a\n"})
    with pytest.raises(houserule.CheckFailed, match=r"rats\.yaml:3") as caught:
        houserule.load(manifest)
    assert caught.value.cure == "did you mean `pal`?"


def test_settings_are_read_by_type_and_reach_what_depends_on_them(write):
    path = write({"r.house": RULES})
    assert houserule.load(path, settings={"N": "4"}).start().state["tracks"] == {"t": 4}
    for bad in {"m": 1}, {"n": "many"}:
        with pytest.raises(houserule.Invalid) as caught:
            houserule.load(path, settings=bad)
        assert caught.value.path == tuple(bad)


def test_a_ruleset_can_be_sent_to_another_process():
    rules = pickle.loads(pickle.dumps(houserule.load_text(RULES, {"n": 3})))
    assert rules.start().state["tracks"] == {"t": 3}


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.house": 'extends "b"\n', "b.house": 'extends "a"\n'}, "would extend itself"),
        ({"a.house": "extends giving-quater\n"}, "did you mean `giving-quarter`"),
        ({"a.house": 'extends "gone.house"\n'}, "no ruleset `gone.house`"),
        ({"b.txt": "secret", "a.house": 'extends "b.txt"\n'}, "not a ruleset"),
        ({"a.house": "language 2\n"}, "language version 2"),
        ({"g/ruleset.yaml": "name: g\nrules: [gone.house]\n"}, r"ruleset\.yaml:2"),
    ],
)
def test_a_file_that_cannot_be_followed_is_an_error_where_it_is_named(write, files, words):
    with pytest.raises(houserule.CheckFailed, match=words):
        houserule.load(write(files))


@pytest.mark.parametrize("rules", ["giving-quater", "no/such/file.house", "", "a\0b", "x" * 5000])
def test_rules_that_are_not_there_are_unreadable(rules, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(houserule.Unreadable):
        houserule.load(rules)


OUTSIDE = {"host.house": "the host's secret\n", "host.csv": "the host's secret\n"}


@pytest.mark.parametrize(
    "files",
    [
        {"root/r.house": 'extends "../host.house"\n'},
        {"root/r.house": 'extends "link"\n'},
        {"root/r.house": 'table t on d4 from "../host.csv"\n'},
        {"root/ruleset.yaml": "name: r\nrules: [../host.house]\n"},
        {
            "root/r.house": "",
            "root/ruleset.yaml": "name: r\nrules: [r.house]\npresets: [link.house]\n",
        },
    ],
)
def test_a_root_confines_every_path(write, tmp_path, files, symlink):
    path = write(OUTSIDE | files)
    if "link" in str(files):
        symlink(tmp_path / "root/link.house", tmp_path / "host.house")
    with pytest.raises(houserule.CheckFailed, match="outside the folder") as caught:
        houserule.load(path, root=tmp_path / "root")
    assert "secret" not in str(caught.value)
    assert str(tmp_path) not in str(caught.value)


def test_a_root_holds_for_a_ruleset_that_was_cached_without_one(write, tmp_path):
    path = write({"host.house": RULES, "root/r.house": 'extends "../host"\n'})
    houserule.load(path)
    with pytest.raises(houserule.CheckFailed, match="outside the folder"):
        houserule.load(path, root=tmp_path / "root")


@pytest.mark.parametrize("line", ['extends "{}"', 'table t on d4 from "{}"'])
def test_text_reaches_only_bundled_rulesets(write, line):
    with pytest.raises(houserule.CheckFailed, match="cannot reach the file"):
        houserule.load_text(line.format(write({"host.house": RULES}).as_posix()))


def tracks(path):
    return houserule.load(path).start().state["tracks"]


def test_an_edit_to_any_file_is_seen_even_with_the_same_size_and_time(write):
    base = write({"base.house": RULES})
    top = write({"top.house": 'extends "base"\n'})
    assert tracks(top) == {"t": 1}
    stamp = base.stat()
    base.write_text(RULES.replace("= 1", "= 2"))
    os.utime(base, ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert tracks(top) == {"t": 2}


def test_a_new_preset_file_is_seen(write):
    folder = write(FOLDER).parent
    houserule.load(folder)
    write({"game/presets/more.yaml": "mouse: {hp: 1}\n"})
    assert "mouse" in houserule.load(folder).presets


def test_a_warm_load_parses_nothing(write, tmp_path, monkeypatch):
    monkeypatch.setenv("HOUSERULE_CACHE", str(tmp_path / "cache"))
    path = write({"r.house": RULES})
    script = f"import sys, houserule; houserule.load({str(path)!r}); print('lark' in sys.modules)"
    runs = [subprocess.check_output([sys.executable, "-c", script], text=True) for _ in range(2)]
    assert [run.strip() for run in runs] == ["True", "False"]


def test_a_damaged_or_unusable_cache_only_costs_time(write, tmp_path, monkeypatch):
    path = write({"r.house": RULES})
    monkeypatch.setenv("HOUSERULE_CACHE", str(tmp_path / "cache"))
    tracks(path)
    entries = list(Path(tmp_path / "cache").iterdir())
    for entry in entries:
        entry.write_bytes(entry.read_bytes()[:-9])
    assert entries
    assert tracks(path) == {"t": 1}
    monkeypatch.setenv("HOUSERULE_CACHE", str(path / "not a folder"))
    assert tracks(path) == {"t": 1}
