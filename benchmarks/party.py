"""`houserule odds` on a party's fight, as whole processes with a warm cache."""

import json
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from math import sqrt
from pathlib import Path

from timing import IMPORTS, Figure, imports, peak_memory, python, same, side_by_side

_HERE = Path(__file__).parent
_HEROES = "fighter", "cleric", "ranger", "wizard"
_FOES = {
    "4v5": ["bandit"] * 2 + ["goblin"] * 3,
    "4v8": ["goblin"] * 4 + ["skeleton"] * 2 + ["zombie", "bandit"],
}
_WIN = 'any([c.status is fighting for c in every creature where c.side is "monsters"])'
_MANY = 1_000_000
DRAGON = {
    "with": ["srd-encounters"],
    "cast": {
        "brannoc": {"from": "fighter-5", "max_hp": 49},
        "ilsa": {"from": "wizard-5"},
        "maeve": {"from": "cleric-5"},
        "zoe": {"from": "rogue-5"},
        "goblin": {"from": "goblin", "count": 4},
        "dragon": {"from": "young-green-dragon"},
    },
    "events": [{"event": "fight"}],
}


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for size, foes in _FOES.items():
            _write_fight(folder / f"{size}.json", foes)
        (folder / "dragon.json").write_text(json.dumps(DRAGON), encoding="utf-8")
        yield from _by_hand(folder)
        yield from _by_default(folder)
        yield from _dragon(folder)


def _write_fight(path: Path, foes: list[str]) -> None:
    cast = {each: {"from": each} for each in _HEROES}
    cast |= {f"{each}{number}": {"from": each} for number, each in enumerate(foes, 1)}
    turns = [{"event": "auto_turn", "who": each} for each in cast]
    events = [{"until": "fight_over", "repeat": turns}, {"event": "fight_ends"}]
    path.write_text(json.dumps({"cast": cast, "events": events}), encoding="utf-8")


def _odds(folder: Path, rules: str, fight: str, *words: str) -> Callable[[], bytes]:
    command = "-m", "houserule", "odds", rules, str(folder / f"{fight}.json"), "--seed", "1"
    job = python(*command, *words, cache=str(folder / "cache"))
    job()
    return job


def _by_hand(folder: Path) -> Iterator[Figure]:
    words = "--sample", str(_MANY), "--jobs", "1", "--format", "json"
    ours = _odds(folder, "srd-5e", "4v5", "--of", _WIN, *words)
    program = folder / "peer"
    subprocess.run(["cc", "-O2", "-o", program, _HERE / "party_peer.c"], check=True)
    peer = partial(subprocess.check_output, [program, str(_MANY)])
    wins = json.loads(ours())["of"][_WIN]["false"]
    same([True, abs(float(peer()) - wins) < 4 * sqrt(2 * wins * (1 - wins) / _MANY)], "4v5")
    yield "A million fights of four against five", "by hand in C", *side_by_side(ours, peer), 8


def _by_default(folder: Path) -> Iterator[Figure]:
    asked, rules = ("--of", "fighter.status"), "quarter-and-injury"
    ours, theirs = side_by_side(_odds(folder, rules, "4v8", *asked), imports)
    yield "Default `odds`, four against eight under both house rules", IMPORTS, ours, theirs, 8
    peak = peak_memory("odds", rules, str(folder / "4v8.json"), *asked)[1]
    yield "The same with no cache, peak MB", "the allowance", peak, 150, 1


def _dragon(folder: Path) -> Iterator[Figure]:
    dragon = partial(_odds, folder, "srd-5e", "dragon")
    ours, theirs = side_by_side(dragon("--against", "giving-quarter"), imports)
    yield "Default `odds`, the dragon under two rulesets", IMPORTS, ours, theirs, 15
    cells = "--sweep", "goblin.count=1..4", "--sweep", "dragon.max_hp=100..180:20"
    ours, theirs = side_by_side(dragon(*cells, "--sample", "500"), dragon("--sample", "10000"))
    yield "A sweep of 20 cells of 500 fights", "one run of 10,000", ours, theirs, 1.5
    words = "--sample", "300", "--format", "json", "--engine"
    figures = (json.loads(dragon(*words, each)())["of"] for each in ("wasm", "python"))
    same(list(figures), "the two engines")
