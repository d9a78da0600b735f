"""The search for the best plans, beside the odds that it starts from."""

import json
import tempfile
from collections.abc import Iterator
from pathlib import Path

from party import DRAGON
from timing import Figure, python, same, side_by_side


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        fight = Path(name, "dragon.json")
        fight.write_text(json.dumps(DRAGON), encoding="utf-8")
        command = "-m", "houserule", "odds", "srd-5e", str(fight), "--seed", "1", "--format", "json"
        usual = python(*command, cache=str(Path(name, "cache")))
        best = python(*command, "--tactics", "best", cache=str(Path(name, "cache")))
        before = json.loads(best())["tactics"]["usual"]
        same([json.loads(usual())["of"], before["of"]], "the usual figures")
        ours, theirs = side_by_side(best, usual, rounds=3)
        yield "`odds --tactics best` on the dragon", "a default `odds`", ours, theirs, 10
