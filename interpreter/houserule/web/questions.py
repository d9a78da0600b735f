"""Scenarios and expressions to ask of a ruleset, with one that works to open on."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from pathlib import Path
from typing import Any

from houserule import bundled
from houserule.errors import Error, Invalid, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.ir.types import FLAG, NUMBER, TEXT, Enum, Type
from houserule.linker.linker import Linked
from houserule.names import fold
from houserule.scenarios.finding import is_scenario, is_stream, scenarios_in
from houserule.scenarios.playing import Performance
from houserule.scenarios.scenario import Scenario
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText, unscripted
from houserule.web.sketches import sketch

EXAMPLE = bundled.folder("rulesets") / "example"

_MOST_OFFERED, _MOST_TRIED = 200, 12
_TRIALS, _LONGEST_TRIAL = 24, 200
# Trials only suggest, so slow rules get fewer of them.
_MOST_SECONDS = 2
_RANKED = (NUMBER, FLAG, TEXT)


@dataclass(frozen=True)
class Suggested:
    """`vary` is false for a scenario that seems to end the same way every time."""

    expressions: list[str]
    vary: bool


def offered(folder: Folder, linked: Linked, rules: Ruleset) -> dict[str, Any]:
    """Scenarios to pick from, the first of which runs if any does, and expressions about it."""
    duel = ScenarioText((EXAMPLE / "duel.yaml").read_text("utf-8"))
    found = [("A duel", duel)] if _fits(folder, duel, rules) else []
    found += [
        *islice(_on_disk(folder, linked), _MOST_OFFERED),
        ("From the declarations", ScenarioText(sketch(rules.program))),
    ]
    best = found[0], Suggested([], False)
    for entry in [*found[:_MOST_TRIED], found[-1]]:
        suggested = _suggested(folder, entry[1], rules)
        if suggested.vary or (suggested.expressions and not best[1].expressions):
            best = entry, suggested
        if suggested.vary:
            break
    found.sort(key=lambda entry: entry is not best[0])
    scenarios = [{"label": label, "name": each.name, "text": each.text} for label, each in found]
    return {"scenarios": scenarios, "expressions": best[1].expressions}


def suggest(scenario: Scenario) -> Suggested:
    """Fields and tracks to ask about: those that differ between runs, with enums first."""
    seen: dict[tuple[int, str], set[str]] = {}
    deadline = time.monotonic() + _MOST_SECONDS

    def in_time(_: object) -> bool:
        return time.monotonic() < deadline

    for seed in takewhile(in_time, range(_TRIALS)):
        performance = Performance(scenario, seed)
        trial = takewhile(in_time, islice(performance, _LONGEST_TRIAL))
        if any(isinstance(played.refusal, Invalid) for played in trial):
            continue
        for text, type, value in _values(scenario, performance.game.state):
            if isinstance(type, Enum) or type in _RANKED:
                rank = -1 if isinstance(type, Enum) else _RANKED.index(type)
                seen.setdefault((rank, text), set()).add(str(value))
    ranked = sorted(seen, key=lambda key: key[0])
    varying = [text for rank, text in ranked if len(seen[rank, text]) > 1]
    return Suggested(varying or [text for _, text in ranked], bool(varying))


def _values(scenario: Scenario, state: dict[str, Any]) -> Iterator[tuple[str, Type, Any]]:
    for id, values in state["entities"].items():
        if id in scenario.types and fold(id).isidentifier():
            for name, field in scenario.types[id].fields.items():
                if not field.internal:
                    yield f"{fold(id)}.{name}", field.type, values[name]
    for name, track in scenario.rules.program.tracks.items():
        if name in state["tracks"]:
            yield name, track.type, state["tracks"][name]


def _fits(folder: Folder, written: ScenarioText, rules: Ruleset) -> bool:
    try:
        Performance(written.read(folder, rules), 0)
    except Error:
        return False
    return True


def _suggested(folder: Folder, written: ScenarioText, rules: Ruleset) -> Suggested:
    try:
        return suggest(unscripted(written.read(folder, rules)))
    except Error:
        return Suggested([], False)


def _on_disk(folder: Folder, linked: Linked) -> Iterator[tuple[str, ScenarioText]]:
    """The user's own, then those of each bundled base."""
    names = [folder.own_name(file) for file in folder.files() if is_scenario(file)]
    for layer in reversed(linked.layers):
        if layer.bundled and not layer.joins:
            home = folder.place(layer.about.name).path
            within = (file.relative_to(home).as_posix() for file in scenarios_in(home / "tests"))
            names += [f"{layer.about.name}/{name}" for name in within]
    for name in names:
        if not is_stream(Path(name)):
            try:
                yield name.removeprefix("./"), ScenarioText(folder.open(name).text, name)
            except Unreadable:
                continue
