"""How large a journal grows, and how long a campaign takes to resume beside a tenth of it."""

import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from timing import Figure, same, side_by_side

import houserule
from houserule.table import dialogue_of

_PARTY = "fighter", "wizard", "cleric"
_MOST_BYTES = 4000


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        short, long, party = (Path(folder, each) for each in ("short", "long", "party"))
        rules = houserule.load("oh-injury")
        with houserule.Table(rules, seed=1, journal=long) as table:
            for line in "dice roll", *(f"enter {each} {each}" for each in _PARTY):
                table.command(line)
            _campaign(table, 1000)
            shutil.copy(long, short)
            _campaign(table, 10_000)
            last = table.view()

        def resume(journal: Path) -> object:
            with houserule.Table(rules, journal=journal) as table:
                return table.view()

        same([resume(long), last], "the resumed game")
        ours, theirs = side_by_side(lambda: resume(long), lambda: resume(short), rounds=9)
        yield "Resuming a journal of 10,000 events", "one of 1,000", ours, theirs, 1.5
        size = long.stat().st_size / 10_000
        yield "That journal, bytes an event", "the allowance", size, _MOST_BYTES, 1.0

        rules = houserule.load("giving-quarter", addons=["srd-encounters"])
        with houserule.Table(rules, seed=1, journal=party) as table:
            for line in "dice roll", *(f"enter {each} {each}-5" for each in _PARTY):
                table.command(line)
            table.command("enter ogre count=3")
            while not table.view()["standing"].startswith("The fight"):
                table.command("" if table.view()["prompt"] else "auto")
            size = party.stat().st_size / dialogue_of(table).session.story.length
        yield "A party's fight, bytes an event", "the allowance", size, _MOST_BYTES, 1.0


def _campaign(table: houserule.Table, events: int) -> None:
    """Skirmishes with one bandit after another, until so many events stand."""
    session = dialogue_of(table).session
    while session.story.length < events:
        attacks = [f"attack {each} bandit" for each in _PARTY] + ["attack bandit fighter"]
        for line in "enter bandit", *attacks, "leave bandit", "heal fighter 20":
            try:
                table.command(line)
                while session.prompt:
                    table.command("")
            except houserule.Refused:
                pass
