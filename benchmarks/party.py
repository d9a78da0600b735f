"""`houserule odds` on a party's fight, as whole processes with a warm cache."""

import json
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from math import sqrt
from pathlib import Path

from timing import IMPORTS, Figure, imports, peak_memory, python, same, side_by_side

_HERE = Path(__file__).parent
_RULESETS = "srd-5e", "giving-quarter", "oh-injury", "quarter-and-injury"
_HEROES = "fighter", "cleric", "ranger", "wizard"
_FOES = {
    "4v5": ["bandit"] * 2 + ["goblin"] * 3,
    "4v8": ["goblin"] * 4 + ["skeleton"] * 2 + ["zombie", "bandit"],
}
_WIN = 'any([c.status is fighting for c in every creature where c.side is "monsters"])'
_MANY = 500_000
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
    peers = {"by hand in Python": python(str(_HERE / "party_peer.py"), str(_MANY), cache="")}
    if compiler := shutil.which("cc"):
        program = folder / "peer"
        subprocess.run([compiler, "-O2", "-o", program, _HERE / "party_peer.c"], check=True)
        peers["by hand in C"] = lambda: subprocess.check_output([program, str(_MANY)])
    wins = json.loads(ours())["of"][_WIN]["false"]
    margin = 4 * sqrt(2 * wins * (1 - wins) / _MANY)
    same([True, *(abs(float(each()) - wins) < margin for each in peers.values())], "4v5")
    spent, *theirs = side_by_side(ours, *peers.values(), rounds=3)
    for peer, seconds, target in zip(peers, theirs, (0.5, None), strict=False):
        yield f"{_MANY:,} fights of four against five", peer, spent, seconds, target


def _by_default(folder: Path) -> Iterator[Figure]:
    asked, peaks = ("--of", "fighter.status"), []
    for size in _FOES:
        jobs = [_odds(folder, rules, size, *asked) for rules in _RULESETS]
        *spent, theirs = side_by_side(*jobs, imports)
        for rules, ours in zip(_RULESETS, spent, strict=True):
            yield f"Default `odds`, {size} under `{rules}`", IMPORTS, ours, theirs, 8
            peaks.append(peak_memory("odds", rules, str(folder / f"{size}.json"), *asked)[1])
    yield "The worst of those with no cache, peak MB", "the allowance", max(peaks), 150, 1


def _dragon(folder: Path) -> Iterator[Figure]:
    compared = _odds(folder, "srd-5e", "dragon", "--against", "giving-quarter")
    ours, theirs = side_by_side(compared, imports, rounds=7)
    yield "Default `odds`, the dragon under two rulesets", IMPORTS, ours, theirs, 15
    words = "--sample", "20000", "--jobs", "1", "--engine"
    jobs = [_odds(folder, "srd-5e", "dragon", *words, "wasm")]
    command = "-m", "houserule", "odds", "srd-5e", str(folder / "dragon.json"), "--seed", "1"
    printed: list[bytes] = []
    slow = python(*command, *words, "python", cache=str(folder / "cache"))
    ours, theirs = side_by_side(*jobs, lambda: printed.append(slow()), rounds=1)
    same([jobs[0](), *printed], "the two engines")
    yield "20,000 fights with the dragon", "`--engine python`", ours, theirs, 1 / 30
