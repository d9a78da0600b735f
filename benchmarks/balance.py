"""`houserule balance` as a whole process, on a file that has just been edited."""

import json
import tempfile
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path

from timing import IMPORTS, Figure, imports, python, same, side_by_side

_RULE = """
rule press_on_the_hurt before attack when attacker.hero and target.hp < target.max_hp:
    add {number} to bonus
"""
_MEMBERS = """
spell hailstones:
    level: 2
    area: sphere
    feet: 10
    damage: {number}d8

feature war_cry:
    takes: bonus_action
    uses: 1
    on use:
        do grant_temp_hp(target: who, amount: 5 + who.level)

item lucky_cloak:
    ac_bonus: 1
"""
# What a file extends, the rest of it, and how many members that has.
_FILES = {
    "a house rule": ("srd-5e", _RULE, 0),
    "a spell, a feat and an item": ("srd-encounters", _MEMBERS, 3),
    "all four in one file": ("srd-encounters", _RULE + _MEMBERS, 3),
}


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        for work, file in _FILES.items():
            job = _after_an_edit(Path(name), *file)
            job()
            ours = side_by_side(job, rounds=2)[0]
            yield (
                f"`balance` of {work}, after an edit",
                IMPORTS,
                ours,
                side_by_side(imports)[0],
                150,
            )


def _after_an_edit(folder: Path, base: str, text: str, members: int) -> Callable[[], None]:
    file, edits = folder / "mine.house", count(2)
    words = "-m", "houserule", "balance", str(file), "--format", "json"

    def job() -> None:
        file.write_text(f"extends {base}\n{text.format(number=next(edits))}", encoding="utf-8")
        found = json.loads(python(*words, cache=str(folder / "cache"))())
        same([(20, members), (len(found["levels"]), len(found["members"]))], "`balance`")

    return job
