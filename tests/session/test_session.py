import errno
import os
import shutil
from pathlib import Path

import pytest

import houserule
from houserule import Refused, Unreadable
from houserule.session import reasons
from houserule.session.session import Session

LUNGE = {"event": "lunge", "attacker": "ann", "target": "bob"}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.jsonl"


def bob(session):
    return session.game.state["entities"]["bob"]


def test_a_game_reopened_after_every_move_goes_as_one_that_was_never_closed(duel, seated, path):
    moves = [
        lambda at: at.send(LUNGE),
        lambda at: at.answer({"faces": [1, 2]}),
        lambda at: at.answer("lunge", "a nick"),
        lambda at: at.answer(4),
        lambda at: at.send(LUNGE),
        lambda at: at.answer(),
        lambda at: at.undo(),
        lambda at: at.send(LUNGE),
        lambda at: at.answer(roll_rest=True),
        lambda at: at.answer(),
        lambda at: at.undo(),
    ]
    steady = seated(duel)
    seated(duel, path).close()
    for move in moves:
        move(steady)
        with Session(duel, path) as reopened:
            move(reopened)
        with Session(duel, path) as reopened:
            assert reopened.game.save() == steady.game.save()
            assert (reopened.story.lines, reopened.prompt) == (steady.story.lines, steady.prompt)
    assert bob(steady) == {"name": "bob", "max_wind": 10, "wind": 7, "scars": ["a nick"]}


def test_history_is_not_run_again_under_rules_edited_after_a_crash(duel, duel_text, seated, path):
    with seated(duel, path) as session:
        session.send(LUNGE | {"rolls": {"force": 3}, "answers": {"riposte": "wait"}})
        crashed = shutil.copy(path, path.with_name("crashed.jsonl"))
    edited = duel_text.replace("subtract force", "subtract 3 * force")
    edited = edited.replace("    scars:", "    pluck: number = 2\n    scars:")
    with Session(houserule.load_text(edited), crashed) as resumed:
        assert (bob(resumed)["wind"], bob(resumed)["pluck"]) == (7, 2)
        assert any("pluck" in note for note in resumed.notes)
        assert resumed.story.lines == session.story.lines
        resumed.send(LUNGE | {"rolls": {"force": 2}, "answers": {"riposte": "wait"}})
        assert bob(resumed)["wind"] == 1
        resumed.undo()
        resumed.undo()
        assert bob(resumed)["wind"] == 10


def test_an_edit_that_would_lose_data_is_refused_unless_forced(duel, duel_text, seated, path):
    seated(duel, path).close()
    before, edited = path.read_bytes(), houserule.load_text(duel_text.replace("scars", "marks"))
    with pytest.raises(Unreadable, match="scars"):
        Session(edited, path)
    assert path.read_bytes() == before
    Session(edited, path, force=True).close()
    with Session(edited, path) as session:
        assert (session.notes, bob(session)["marks"]) == ([], [])


def test_a_waiting_event_that_an_edit_would_change_is_taken_back(duel, duel_text, seated, path):
    with seated(duel, path) as session:
        session.send(LUNGE)
        session.answer(3)
    edited = houserule.load_text(duel_text.replace("subtract force", "subtract 2 * force"))
    with pytest.raises(Unreadable, match="riposte"):
        Session(edited, path)
    with Session(edited, path, force=True) as session:
        assert (session.prompt, bob(session)["wind"]) == (None, 10)
        assert [line.text for line in session.story.lines] == ["Enter ann.", "Enter bob."]


def test_settings_and_the_seed_carry_over(duel, duel_text, seated, path):
    seated(houserule.load_text(duel_text, {"toughness": 4}), path).close()
    with Session(duel, path, seed=9) as session:
        assert (session.rules.settings, session.game.seed) == ({"toughness": 4}, 1)
        assert session.notes == ["the journal keeps its own seed, 1"]


def test_an_event_refused_after_its_prompt_is_gone_from_the_journal_too(duel, seated, path):
    with seated(duel, path) as session:
        session.send(LUNGE | {"rolls": {"force": 3}})
        session.answer("lunge")
        with pytest.raises(Refused, match="slips"):
            session.answer(1)
    with Session(duel, path) as session:
        assert (session.prompt, len(session.story.lines), bob(session)["wind"]) == (None, 2, 10)


def test_a_move_that_the_disk_will_not_take_has_not_happened(duel, seated, path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with seated(duel, path) as session:
        session.send(LUNGE)
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", full)
            with pytest.raises(Unreadable):
                session.answer(8)
        assert (session.prompt.name, bob(session)["wind"]) == ("force", 10)
        session.answer(2)
    with Session(duel, path) as session:
        assert bob(session)["wind"] == 8


def test_dice_that_are_all_rolled_fall_as_they_do_one_by_one(duel, seated):
    asked, rolled = seated(duel), seated(duel, dice="roll")
    asked.send(LUNGE)
    asked.answer()
    rolled.send(LUNGE)
    assert (asked.story.lines, rolled.prompt.name) == (rolled.story.lines, "riposte")


def test_why_is_still_known_after_reopening(duel, seated, path):
    with seated(duel, path) as session:
        session.send(LUNGE)
    with Session(duel, path) as session:
        assert [line.text for line in reasons.of_last(session)] == ["  ✓ fired: land"]


def test_a_journal_written_by_version_1_still_resumes(duel, path):
    shutil.copy(Path(__file__).with_name("version-1.journal"), path)
    with Session(duel, path, force=True) as session:
        assert (bob(session)["wind"], bob(session)["scars"]) == (2, ["a nick"])
        assert session.prompt.name == "riposte"
        assert session.story.lines[-1].text == "  Does bob answer?"
