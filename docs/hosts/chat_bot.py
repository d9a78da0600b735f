"""A chat bot with a table for each channel, and a journal for each table.

    python chat_bot.py oh-injury games

Standard input stands in for the chat service: each line is `CHANNEL SEAT MESSAGE`, and `gm` is the
game master.

    tavern gm enter jenny cleric
    tavern gm enter rat stirge
    tavern jenny attack rat
    tavern jenny 18
"""

import asyncio
import sys
from pathlib import Path
from urllib.parse import quote

import houserule

# Whom it is for, or None for the whole channel, and what is said.
Post = tuple[str | None, str]


class Bot:
    def __init__(self, rules: houserule.Ruleset, folder: Path) -> None:
        self.rules, self.folder = rules, folder
        self.tables: dict[str, houserule.Table] = {}
        folder.mkdir(exist_ok=True)

    async def on_message(self, channel: str, who: str, text: str) -> list[Post]:
        """The work is done on a thread, so the loop stays free."""
        try:
            if channel not in self.tables:
                journal = self.folder / f"{quote(channel, safe='')}.jsonl"
                self.tables[channel] = houserule.Table(self.rules, journal=journal)
            return await asyncio.to_thread(obey, self.tables[channel], who, text)
        except houserule.Unreadable as error:
            return [("gm", str(error))]
        except houserule.Error as error:
            return [(who, str(error))]

    def close(self) -> None:
        while self.tables:
            self.tables.popitem()[1].close()


def obey(table: houserule.Table, who: str, text: str) -> list[Post]:
    told = table.command(text, None if who == "gm" else who)
    posts: list[Post] = [(None, line) for line in told.players_lines]
    posts += [(who, line) for line in told if line not in told.players_lines]
    if prompt := table.view()["prompt"]:
        # The question is taken from the view of the one who is asked, which has nothing private.
        asked = prompt["to"] and table.view(prompt["to"])["prompt"]
        posts.append((asked["to"], asked["text"]) if asked else ("gm", prompt["text"]))
    return posts


async def main(rules: str, folder: str) -> None:
    bot = Bot(houserule.load(rules), Path(folder))
    while line := await asyncio.to_thread(sys.stdin.readline):
        channel, who, text = [*line.strip().split(maxsplit=2), "", "", ""][:3]
        for to, said in await bot.on_message(channel, who, text):
            print(f"[{channel}] {said}" if to is None else f"[to {to}] {said}", flush=True)
    bot.close()


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")
    asyncio.run(main(*sys.argv[1:]))
