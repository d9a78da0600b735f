import asyncio
import runpy
import shutil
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
    with closing(made(houserule.load_text(RULES), tmp_path / "games")) as bot:
        yield bot


def say(bot, text):
    return asyncio.run(bot.on_message("hall", "gm", text))


def test_the_bot_takes_a_players_own_answer_after_a_restart(tmp_path):
    def run(*lines):
        command = [sys.executable, HOSTS / "chat_bot.py", "oh-injury", tmp_path]
        done = subprocess.run(
            command, input="\n".join(lines), capture_output=True, encoding="utf-8"
        )
        assert (done.returncode, done.stderr) == (0, "")
        return done.stdout.splitlines()

    first = run(
        "inn gm enter jenny cleric",
        "inn gm enter rat stirge",
        "inn jenny attack rat",
        "inn jenny 18",
        "inn jenny 6",
    )
    assert ("[inn]   22: a hit." in first, first[-1]) == (True, "[to jenny] You can kill rat!")
    second = run("inn rat decline", "inn jenny kill It's squashed.")
    assert second[0] == "[to rat] that is for jenny to answer"
    assert '[inn]   › jenny: Kill. "It\'s squashed."' in second


def test_the_bot_loses_none_of_many_messages_at_once(bot):
    async def flood():
        await asyncio.gather(*(bot.on_message(f"room/{n % 2}", "gm", "tick") for n in range(12)))

    asyncio.run(flood())
    last = [table.view()["transcript"][-1] for table in bot.tables.values()]
    assert last == ["  Count is up to 6, from 5."] * 2


def test_the_bot_keeps_secrets_and_explains_mistakes(bot):
    posts = say(bot, "peek")
    assert [said for to, said in posts if to is None] == ["Peek", "  Go on?"]
    assert ("gm", "  A trap. (secret)") in posts
    assert "did you mean `leap`?" in say(bot, "leep")[0][1]
    assert say(bot, "leap") == [("gm", "Too far.")]


def test_the_bot_does_not_overwrite_a_journal_that_it_cannot_resume(bot):
    say(bot, "tick")
    bot.close()
    rules, bot.rules = bot.rules, houserule.load_text(RULES.replace("count", "tally"))
    assert "no track `count`" in say(bot, "tick")[0][1]
    bot.rules = rules
    assert say(bot, "tick")[-1] == (None, "  Count is up to 2, from 1.")


@pytest.mark.skipif(not shutil.which("node"), reason="Node is not installed")
def test_the_node_script_plays_an_attack_across_two_servers():
    command = ["node", HOSTS / "drive.mjs", sys.executable, "-m", "houserule"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=120)
    lines = done.stdout.splitlines()
    assert (done.returncode, done.stderr) == (0, "")
    assert lines[0].startswith("error -32602: `target`: nobody here has the id `rta`")
    assert any(line.startswith("to jenny: kill, ") for line in lines)
    assert lines[-1] == "rat: dead"
