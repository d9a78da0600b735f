import io
import os
import random
import sys
import zipfile

import pytest

from houserule.errors import Unreadable
from houserule.web import zips
from houserule.web.folder import Folder

JOURNAL = b'{"format":"houserule journal","version":1}\n'


@pytest.fixture
def folder(tmp_path):
    def make(name, files=()):
        (tmp_path / name).mkdir()
        for inside, data in dict(files).items():
            path = tmp_path / name / inside
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
        return Folder(tmp_path / name)

    return make


def held(folder):
    files = (path for path in folder.root.rglob("*") if path.is_file())
    return {path.relative_to(folder.root).as_posix(): path.read_bytes() for path in files}


def zipped(files, how=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", how) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data


def packed(folder, unsaved=()):
    passed = zips.pack_all(folder, dict(unsaved), data := io.BytesIO())
    return data, passed


def test_every_file_comes_back_whatever_it_is_called(folder):
    files = {
        "Curse of Strahd": JOURNAL,
        "Session 3.5": JOURNAL,
        "torn": b"\0\0\0" + JOURNAL[9:],
        "a/b/c/d/e/Złamana ręka 竜.house": b"event e\n",
        "wounds.html": b"<table></table>",
        "bot.save": b"{}",
        "map.png": bytes(range(256)),
        "empty": b"",
    }
    data, passed = packed(folder("old", files))
    home, names, left = zips.unpack(new := folder("new"), data, "backup", {}, False)
    assert (held(new), home, len(names), passed, left) == (files, "./", len(files), [], [])


def test_a_journal_with_a_hidden_name_or_a_programs_comes_back_under_a_plain_one(folder):
    data, passed = packed(folder("old", {".strahd": JOURNAL, "dnd.com": JOURNAL}))
    zips.unpack(new := folder("new"), data, "backup", {}, False)
    assert (held(new), passed) == ({"strahd": JOURNAL, "dnd.com.jsonl": JOURNAL}, [])


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_name_that_is_not_unicode_is_spelt_out(folder):
    data, _ = packed(folder("old", {os.fsdecode(b"Zo\xeb.house"): b"x"}))
    assert zipfile.ZipFile(data).namelist() == ["Zo%EB.house"]


def test_an_edited_file_goes_in_as_edited_and_as_saved(folder):
    old = folder("old", {"a.house": b"saved", "a.house.saved": b"older"})
    data, _ = packed(old, {"./a.house": "edited", "./b.house": "new", "srd-5e/x": "bundled"})
    zips.unpack(new := folder("new"), data, "backup", {}, False)
    assert held(new) == {
        "a.house": b"edited",
        "a.house.saved": b"older",
        "a.house.saved.saved": b"saved",
        "b.house": b"new",
    }


def test_what_is_left_out_of_an_archive_is_named(folder, symlink):
    outside = folder("outside", {"private.yaml": b"x"}).root
    old = folder("old", {"a.house": b"", ".git/config": b"", ".env": b"", ".houserule/x": b""})
    symlink(old.root / "out.yaml", outside / "private.yaml")
    symlink(old.root / "out", outside)
    data, passed = packed(old)
    assert zipfile.ZipFile(data).namelist() == ["a.house"]
    assert passed == [".env", ".git", "out", "out.yaml"]


def test_nothing_hidden_no_program_and_nothing_outside_is_written_and_each_is_named(folder):
    unwanted = ["../up.house", "/top.house", ".houserule/edits/a.json", "json.py", "houserule.BAT"]
    unwritable = ["a.house/under.house", "x" * 300]
    data = zipped(dict.fromkeys(["a.house", *unwanted, *unwritable], b"x"))
    _, names, passed = zips.unpack(new := folder("new"), data, "backup", {}, False)
    assert (names, passed) == (["./a.house"], unwanted + unwritable)
    assert [path.name for path in new.root.parent.rglob("*")] == ["new", "a.house"]


@pytest.mark.parametrize(("title", "home"), [("backup", "backup"), ("..", "archive")])
def test_nothing_is_overwritten_or_written_through_a_link(folder, symlink, title, home):
    outside, new = folder("outside"), folder("new", {"a.house": b"mine"})
    symlink(new.root / "sub", outside.root)
    zips.unpack(new, zipped({"a.house": b"theirs"}), title, {}, False)
    zips.unpack(new, zipped({"sub/b.house": b"b"}), title, {}, False)
    assert held(new) == {
        "a.house": b"mine",
        f"{home}/a.house": b"theirs",
        f"{home}/sub/b.house": b"b",
    }
    assert held(outside) == {}


def test_only_a_link_has_a_limit(folder):
    files = {"long": bytes(65_000_000)} | {f"{n}.yaml": b"" for n in range(2001)}
    old = folder("old", files)
    data, _ = packed(old)
    zips.unpack(new := folder("new"), data, "backup", {}, False)
    assert held(new) == files
    with pytest.raises(Unreadable, match="too much for a link"):
        zips.unpack(new, data, "shared", {}, True)
    with pytest.raises(Unreadable, match="too much for a link"):
        zips.gathered(old, ["./long"], {})


@pytest.mark.parametrize("how", [zipfile.ZIP_DEFLATED, zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_damage_at_any_byte_gives_a_message_and_writes_nothing(folder, how):
    files = {"a.house": b"event a\n" * 9, "b.house": b"event b\n"}
    sound, refused = zipped(files, how).getvalue(), 0
    for at in range(len(sound)):
        flipped = sound[:at] + bytes([sound[at] ^ 0xFF]) + sound[at + 1 :]
        for kind, data in ("cut", sound[:at]), ("flipped", flipped):
            new = folder(f"{kind}{at}")
            try:
                zips.unpack(new, io.BytesIO(data), "backup", {}, False)
            except Unreadable:
                refused += 1
                assert held(new) == {}
            else:
                assert held(new) == files
    assert refused > len(sound)


def test_an_archive_travels_in_parts(bench, monkeypatch):
    monkeypatch.setattr("houserule.web.api.archives._PART", 1000)
    (file := bench.folder.root / "noise").write_bytes(noise := random.Random(0).randbytes(3500))
    parts = [bench.call("archives/pack", unsaved={}, shown={})]
    while parts[-1]["more"]:
        parts.append(bench.call("archives/more", key=parts[-1]["more"]))
    file.unlink()
    begun = None
    for part in parts:
        begun = bench.call("archives/add", data=part["data"], begun=begun)
    bench.call("archives/unpack", begun=begun, title="backup")
    assert (held(bench.folder), len(parts)) == ({"noise": noise}, 4)
    assert "interrupted" in str(bench.call("archives/add", data="", begun=begun))
