import asyncio
import json
import runpy
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

import houserule

HOSTS = Path(__file__).resolve().parents[1] / "docs" / "hosts"
RULES = """\
track count: number = 0
event tick
event peek
rule counted on tick:
    add 1 to count
rule peeked on peek:
    say "A trap." secretly
    ask go_on
prompt go_on:
    "Go on?"
    option wait "Wait"
    option leap "Leap":
        require count > 0 else "Too far."
"""


@pytest.fixture
def bot(tmp_path):
    made = runpy.run_path(HOSTS / "chat_bot.py")["Bot"]
    return made(houserule.load_text(RULES), tmp_path / "games.sqlite")


def say(bot, text):
    return asyncio.run(bot.on_message("hall", text))


def test_the_bot_takes_an_answer_after_a_restart(bot):
    def run(*lines):
        command = [sys.executable, HOSTS / "chat_bot.py", "oh-injury", bot.database]
        done = subprocess.run(
            command, input="\n".join(lines), capture_output=True, encoding="utf-8"
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.splitlines()

    # A channel's first game draws its own seed, so this one is given a game that has a known one.
    with closing(sqlite3.connect(bot.database)) as db, db:
        saved = houserule.load("oh-injury").start(seed=7).save()
        db.execute("INSERT INTO games VALUES ('inn', ?)", [json.dumps(saved)])
    first = run(
        "inn enter id=jenny from=cleric",
        "inn enter id=rat from=stirge ac=0",
        "inn attack attacker=jenny target=rat weapon=mace",
    )
    assert any(line.startswith("[inn] @jenny ") and "(kill, " in line for line in first)
    second = run("road answer kill", "inn answer kill It's squashed.")
    assert second[0] == "[road] no prompt is waiting for an answer"
    assert '[inn]   › jenny: Kill. "It\'s squashed."' in second


def test_the_bot_loses_none_of_many_messages_at_once(bot):
    async def flood():
        await asyncio.gather(*(bot.on_message(f"room {n % 2}", "tick") for n in range(12)))

    asyncio.run(flood())
    with closing(sqlite3.connect(bot.database)) as db:
        saves = [json.loads(saved) for [saved] in db.execute("SELECT saved FROM games")]
    assert [bot.rules.resume(saved).state["tracks"] for saved in saves] == [{"count": 6}] * 2


def test_the_bot_keeps_secrets_and_explains_mistakes(bot):
    assert say(bot, "peek") == ["Peek", "  Go on?", "@gm Go on? (wait, leap)"]
    assert "did you mean `leap`?" in say(bot, "answer leep")[0]
    assert say(bot, "answer leap") == ["Too far."]
    assert "FIELD=VALUE" in say(bot, "tick 'a")[0]
    assert say(bot, "tick") == ["Tick", "  Count is up to 1, from 0."]
    assert say(bot, "undo") == ["Undone."]


def test_the_bot_does_not_overwrite_a_save_that_it_cannot_resume(bot):
    say(bot, "tick")
    rules, bot.rules = bot.rules, houserule.load_text(RULES.replace("count", "tally"))
    assert "no track `count`" in say(bot, "tick")[0]
    bot.rules = rules
    assert say(bot, "tick") == ["Tick", "  Count is up to 2, from 1."]


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_the_node_script_plays_an_attack_across_two_servers():
    command = ["node", HOSTS / "drive.mjs", sys.executable, "-m", "houserule"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    lines = done.stdout.splitlines()
    assert (done.returncode, done.stderr) == (0, "")
    assert lines[0].startswith("error -32602: `target`: nobody here has the id `rta`")
    assert any(line.startswith("to jenny: kill, ") for line in lines)
    assert lines[-1] == "rat: dead"
