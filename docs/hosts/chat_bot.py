"""A chat bot that keeps each channel's game in SQLite, and nothing in memory between messages.

    python chat_bot.py oh-injury games.sqlite

Standard input stands in for the chat service: each line is `CHANNEL MESSAGE`.

    tavern enter id=jenny from=cleric
    tavern attack attacker=jenny target=rat weapon=mace
    tavern answer kill Squashed.
    tavern undo
"""

import asyncio
import json
import shlex
import sqlite3
import sys
from contextlib import closing

import houserule


class Bot:
    def __init__(self, rules: houserule.Ruleset, database: str) -> None:
        self.rules, self.database = rules, database
        with closing(sqlite3.connect(database)) as db:
            db.execute("CREATE TABLE IF NOT EXISTS games (channel TEXT PRIMARY KEY, saved TEXT)")

    async def on_message(self, channel: str, text: str) -> list[str]:
        """The lines to post in reply. The work is done on a thread, so the loop stays free."""
        try:
            return await asyncio.to_thread(self._turn, channel, text)
        except houserule.Error as error:
            return [str(error)]

    def _turn(self, channel: str, text: str) -> list[str]:
        with closing(sqlite3.connect(self.database, timeout=60)) as db, db:
            # Taken before the read, so that two messages cannot both start from one save.
            db.execute("BEGIN IMMEDIATE")
            row = db.execute("SELECT saved FROM games WHERE channel = ?", [channel]).fetchone()
            game = self.rules.resume(json.loads(row[0])) if row else self.rules.start()
            lines = [*game.notes, *obey(game, text)]
            db.execute("REPLACE INTO games VALUES (?, ?)", [channel, json.dumps(game.save())])
        return lines


def obey(game: houserule.Game, text: str) -> list[str]:
    try:
        match text.split(maxsplit=2):
            case ["undo"]:
                game.undo()
                return ["Undone."]
            case ["answer", *choice_and_note]:
                return told(game.answer(*choice_and_note))
            case [name, *_]:
                return told(game.send({**fields_in(text), "event": name}))
    except (houserule.Invalid, houserule.Refused) as error:
        # The game is still saved: a refusal after an answer has ended the waiting event.
        return [error.players_text]
    return []


def fields_in(text: str) -> dict[str, str]:
    """Every value can stay text, since the game reads it by its field's type."""
    try:
        return dict(word.split("=", 1) for word in shlex.split(text)[1:])
    except ValueError:
        raise houserule.Invalid("write EVENT FIELD=VALUE …, and close any quotes") from None


def told(step: houserule.Step) -> list[str]:
    lines = step.players_lines
    if prompt := step.prompt:
        options = ", ".join(option.name for option in prompt.options) or prompt.default
        # A real bot would send a secret question in a private message.
        question = "a secret question waits" if prompt.secret else f"{prompt.text} ({options})"
        lines.append(f"@{prompt.to or 'gm'} {question}")
    return lines or ["Done."]


async def main(rules: str, database: str) -> None:
    bot = Bot(houserule.load(rules), database)
    while line := await asyncio.to_thread(sys.stdin.readline):
        channel, _, text = line.strip().partition(" ")
        for reply in await bot.on_message(channel, text):
            print(f"[{channel}] {reply}", flush=True)


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")
    asyncio.run(main(*sys.argv[1:]))
