"""A long journal is small, is resumed from its end, and is still checked from its beginning."""

import json
import shutil
from pathlib import Path

import pytest

import houserule
from houserule.session.history import read_story
from houserule.session.journal import read_journal
from houserule.session.session import Session

RULES = """\
entity duellist:
    wind: number = 900
    mood: number = 0
event lunge:
    who: duellist
rule land on lunge:
    roll force = d2
    subtract force from who.wind
threshold spent on lunge: who.wind falls to 0
"""


@pytest.fixture(scope="module")
def rules():
    return houserule.load_text(RULES)


@pytest.fixture(scope="module")
def long_game(rules, tmp_path_factory):
    path = tmp_path_factory.mktemp("campaign") / "long.jsonl"
    with (
        houserule.Table(rules, seed=1, journal=path) as table,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr("os.fsync", lambda _: None)
        for line in "enter ann", "override ann mood=3", "dice roll", *["lunge ann"] * 450:
            table.command(line)
        for line in "undo", "dice ask", "lunge ann":
            table.command(line)
        return path, table.view()


@pytest.fixture
def path(long_game, tmp_path):
    return Path(shutil.copy(long_game[0], tmp_path))


def test_only_its_end_is_read_and_that_gives_the_same_game(rules, long_game, path):
    whole, end = (read_journal(path, last).entries for last in (None, 100))
    assert (len(whole) > 450, 100 < len(end) < 320) == (True, True)
    assert read_story(end)[1] == read_story(whole)[1]
    with houserule.Table(rules, journal=path) as table:
        assert table.view() == long_game[1]


def test_undo_reaches_as_far_after_resuming_and_it_resumes_again(rules, path):
    with houserule.Table(rules, journal=path) as table:
        assert {table.command("undo")[0] for _ in range(100)} == {"Undone: Lunge: ann"}
        with pytest.raises(houserule.Invalid, match="nothing more to undo"):
            table.command("undo")
        cards = table.view()["cards"]
    with houserule.Table(rules, journal=path) as table:
        assert table.view()["cards"] == cards


def test_damage_to_an_early_line_is_still_found(rules, path):
    lines = path.read_bytes().splitlines(keepends=True)
    lines[9] = lines[9].replace(b"ann", b"bob")
    path.write_bytes(b"".join(lines))
    with pytest.raises(houserule.Unreadable, match="altered") as caught:
        Session(rules, path)
    assert caught.value.diagnostics[0].span.line == 10


def test_one_that_an_editor_has_saved_is_read_whole(rules, long_game, path):
    path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    with houserule.Table(rules, journal=path) as table:
        assert table.view() == long_game[1]


def test_a_checkpoint_that_a_crash_cut_short_loses_nothing(rules, path):
    data = path.read_bytes()
    at = data.rindex(b'{"checkpoint"')
    path.write_bytes(data[: at + 60])
    events = json.loads(data[at:].splitlines()[0])["checkpoint"]
    with Session(rules, path) as session:
        assert session.story.length == events
        session.send({"event": "leave", "id": "ann"})
    assert read_story(read_journal(path).entries)[0].length == events + 1


def test_a_journal_of_version_1_is_left_alone_until_it_is_played_on(duel, tmp_path):
    path = Path(shutil.copy(Path(__file__).with_name("version-1.journal"), tmp_path))
    old = path.read_bytes()
    read_journal(path)
    assert path.read_bytes() == old
    with Session(duel, path, force=True) as session:
        session.undo()
    assert path.read_bytes().startswith(old.replace(b'"version":1}', b'"version":2}', 1))


@pytest.mark.slow
def test_a_partys_fight_takes_under_four_kilobytes_an_event(tmp_path):
    rules, path = houserule.load("giving-quarter", addons=["srd-encounters"]), tmp_path / "a.jsonl"
    with houserule.Table(rules, seed=1, journal=path) as table:
        for line in "dice roll", "enter a fighter-5", "enter b wizard-5", "enter ogre count=3":
            table.command(line)
        for _ in range(12):
            table.command("" if table.view()["prompt"] else "auto")
    assert path.stat().st_size < 4000 * read_story(read_journal(path).entries)[0].length
