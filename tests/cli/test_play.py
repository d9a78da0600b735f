import io
import os
import random
import select
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

import houserule
from houserule import bundled
from houserule.session.history import read_story
from houserule.session.journal import read_journal
from houserule.session.session import Session

PLAY = [sys.executable, "-m", "houserule", "play"]
CAST = "enter jenny cleric\nenter skeleton\n"
KILLS = 100 if os.environ.get("HOUSERULE_LONG_TESTS") else 4


@pytest.fixture
def play(cli, monkeypatch):
    def run(typed, *words):
        data = typed if isinstance(typed, bytes) else typed.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return cli("play", *words)

    return run


@pytest.fixture
def journal(tmp_path):
    return tmp_path / "game.jsonl"


def test_a_prompt_left_waiting_is_answered_next_time(play, journal):
    first = play(f"{CAST}attack jenny skeleton mace\n12\n6\n", "oh-injury", "--journal", journal)
    assert first.status == 0
    assert "skeleton is down to 1 hp, from 13." in first.out
    assert "`you_can_hurt` is left waiting" in first.err
    second = play("2 I smash his arm.\n\nstate\n", "oh-injury", "--journal", journal)
    assert second.status == 0
    assert '› jenny: Spoil its next attack. "I smash his arm."' in second.out
    assert second.out.endswith("skeleton  hp 1/13 · fighting · hampered\n")


def test_a_scenario_opens_only_a_new_game(play, journal, tmp_path):
    scenario = tmp_path / "opening.yaml"
    scenario.write_text(
        "cast: {jenny: {from: cleric}}\nevents: [{event: damage, target: jenny, amount: 3}]"
    )
    for _ in range(2):
        result = play("state\n", "srd-5e", scenario, "--journal", journal)
        assert (result.status, "hp 7/10" in result.out) == (0, True)


def test_a_bad_line_is_reported_with_its_number_and_the_script_goes_on(play):
    result = play(
        f"{CAST}damage jeny 3\nattack jenny skeleton longbow merciful\nstate\n", "giving-quarter"
    )
    assert result.status == 1
    assert "<stdin>:3" in result.err
    assert "did you mean `jenny`?" in result.err
    assert "refused: A ranged attack cannot be merciful." in result.err
    assert "hp 10/10" in result.out


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_as_windows_saves_it_reads_the_same(play, encoding):
    typed = "enter Zoë cleric\r\ndamage Zoë 3\r\nstate".encode(encoding)
    assert "Zoë  hp 7/10" in play(typed, "srd-5e").out


def test_markup_and_escapes_in_a_name_stay_text(play):
    out = play('enter a cleric name="[red]A\x1b[2J"\nstate\nhelp attack\n', "srd-5e").out
    assert "\x1b" not in out
    assert out.count("[red]A\\x1b[2J") == 2


def test_a_second_play_on_a_journal_is_refused(play, journal):
    with Session(houserule.load("srd-5e"), journal):
        before = journal.read_bytes()
        result = play(CAST, "srd-5e", "--journal", journal)
    assert (result.status, result.out, journal.read_bytes()) == (2, "", before)
    assert "in use" in result.err


def test_rules_that_would_lose_data_need_force(play, journal):
    play(CAST, "giving-quarter", "--journal", journal)
    refused = play("", "srd-5e", "--journal", journal)
    assert (refused.status, "`--force`" in refused.err) == (2, True)
    assert "hp 10/10" in play("state\n", "srd-5e", "--journal", journal, "--force").out


@pytest.mark.skipif(sys.platform == "win32", reason="it needs a pseudo-terminal")
def test_a_blow_is_settled_in_a_terminal_with_completion(journal):
    ours, theirs = os.openpty()
    env = os.environ | {"TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    command = [*PLAY, "giving-quarter", "--journal", journal]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=env) as process:
        try:
            for keys, awaited in [
                ("", "> "),
                ('enter jenny cl\tname="[red]J"\r', "Enter [red]J."),
                ("enter bandit\r", "Enter bandit."),
                ("att\tj\tb\tmace mer\t\r", "with disadvantage"),
                ("17 15\r", "1d4+2"),
                ("[3]\r", "bandit is down to 6 hp, from 11."),
            ]:
                os.write(ours, keys.encode())
                seen = b""
                while awaited.encode().strip() not in seen:
                    assert select.select([ours], [], [], 60)[0], seen.decode(errors="replace")
                    seen += os.read(ours, 65536)
            os.write(ours, b"quit\r")
            assert process.wait(60) == 0
        finally:
            process.kill()
            os.close(ours)
            os.close(theirs)


def test_killed_at_any_moment_it_resumes_with_every_step_that_it_had_shown(tmp_path):
    rules, chance = houserule.load("oh-injury"), random.Random(4)
    # A hundred kills take minutes, and an edit to the checkout meanwhile must not reach them.
    shutil.copytree(Path(houserule.__file__).parent, tmp_path / "houserule")
    for name in "grammar", "rulesets", "schemas":
        shutil.copytree(
            bundled.folder(name), tmp_path / "houserule/_bundled" / name, dirs_exist_ok=True
        )
    own_copy = {"PYTHONPATH": str(tmp_path)}
    script = tmp_path / "script.txt"
    rounds = (
        f"enter h{n} cleric\nenter m{n} skeleton\nattack h{n} m{n}\n15\n6\n2 take {n}\n"
        f"attack m{n} h{n}\n\nattack h{n} m{n}\nleave h{n}\nleave m{n}\n"
        for n in range(300)
    )
    script.write_text("".join(rounds))
    for attempt in range(KILLS):
        journal = tmp_path / f"{attempt}.jsonl"
        command = [*PLAY, "oh-injury", "--journal", journal, "--seed", str(attempt)]
        with (
            script.open() as typed,
            subprocess.Popen(
                command, stdin=typed, stdout=subprocess.PIPE, env=os.environ | own_copy
            ) as process,
        ):
            printed = b"".join(process.stdout.readline() for _ in range(chance.randrange(1, 120)))
            time.sleep(chance.random() / 50)
            assert process.poll() is None, f"run {attempt} ended by itself; see its stderr"
            process.kill()
            printed += process.stdout.read()
        # The options under a prompt are indented further, and are no part of the transcript.
        lines = printed.decode(errors="ignore").replace("\r", "").split("\n")[:-1]
        shown = [line for line in lines if not line.startswith("    ")]
        with Session(rules, journal) as session:
            assert shown
            episodes = read_story(read_journal(journal).entries)[0].episodes
            assert [line.text for each in episodes for line in each.lines][: len(shown)] == shown
            state = session.game.state["entities"]
            changes = [each for episode in episodes for each in episode.of("change")]
            last = {(each["entity"], each["field"]): each["new"] for each in changes}
            assert all(state[id][name] == new for (id, name), new in last.items() if id in state)
            while session.prompt:
                session.answer()
            assert session.send({"event": "fight_ends"})
