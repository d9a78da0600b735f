"""Scenarios and expressions to ask of a ruleset, with one that works to open on."""

import re
import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

from houserule import bundled
from houserule.errors import Error, Invalid, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.ir.types import FLAG, NUMBER, TEXT, Enum, Type
from houserule.linker.files import MANIFEST
from houserule.linker.layers import Layers
from houserule.names import fold
from houserule.scenarios.finding import is_scenario, is_stream, looks_like_scenario, scenarios_in
from houserule.scenarios.playing import Performance
from houserule.scenarios.scenario import Cue, Scenario
from houserule.web.drafts import Draft, loaded
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText, unscripted
from houserule.web.sketches import sketch

EXAMPLE = bundled.folder("rulesets") / "example"
_EXAMPLES_BASE = "srd-5e"
_TITLE = re.compile(r"""^title: *(["']?)(\w.*?)\1 *$""", re.M)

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


def menu(folder: Folder, draft: Draft, tried: list[ScenarioText]) -> dict[str, Any]:
    """The user's scenarios, and examples to start from. `fitting` is the one to open on.

    That is the first of those `tried`, and then of the user's, whose cast and events these rules
    know.
    """
    read = draft.read(folder)
    rules = loaded(read)
    own = list(islice(_readable(folder, _own(folder)), _MOST_OFFERED))
    likely = [*tried, *(each for each in own if not _is_test(each))][:_MOST_TRIED]
    fitting = next((each.name for each in likely if _fits(folder, each, rules, draft)), None)
    starts = _examples(rules) or [
        ("scenario", offered(folder, read, rules)["scenarios"][0]["text"])
    ]
    return {
        "own": [vars(each) | _described(each) for each in own],
        "starts": [
            {"name": n, "text": text, **_described(ScenarioText(text))} for n, text in starts
        ],
        "fitting": fitting,
    }


def offered(folder: Folder, read: Layers, rules: Ruleset) -> dict[str, Any]:
    """Scenarios to pick from, the first of which runs if any does, and expressions about it."""
    duel = ScenarioText((EXAMPLE / "duel.yaml").read_text("utf-8"))
    found = [("A duel", duel)] if _fits(folder, duel, rules) else []
    on_disk = islice(_readable(folder, [*_own(folder), *_bundled(folder, read)]), _MOST_OFFERED)
    found += [
        *((str(each.name).removeprefix("./"), each) for each in on_disk),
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
    scenarios = [{"label": label, **vars(each), **_described(each)} for label, each in found]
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


def _examples(rules: Ruleset) -> list[tuple[str, str]]:
    """The bundled examples are written for the base of the example rules."""
    names = ("party", "duel") if _EXAMPLES_BASE in rules.compiled.names else ()
    return [(name, (EXAMPLE / f"{name}.yaml").read_text("utf-8")) for name in names]


def _fits(
    folder: Folder, written: ScenarioText, rules: Ruleset, draft: Draft | None = None
) -> bool:
    try:
        scenario = written.read(folder, rules, draft)
        Performance(scenario, 0)
    except Error:
        return False
    known = {*scenario.rules.entries}
    cues = (each for each in scenario.events if isinstance(each, Cue))
    return all(fold(str(cue.event.get("event"))) in known for cue in cues)


def _suggested(folder: Folder, written: ScenarioText, rules: Ruleset) -> Suggested:
    try:
        return suggest(unscripted(written.read(folder, rules)))
    except Error:
        return Suggested([], False)


def _own(folder: Folder) -> list[str]:
    files = (file for file in folder.files() if file.name != MANIFEST and not is_stream(file))
    return [folder.own_name(f) for f in files if is_scenario(f) or looks_like_scenario(f)]


def _bundled(folder: Folder, read: Layers) -> Iterator[str]:
    for layer in reversed(read.layers):
        if layer.bundled and not layer.joins:
            home = folder.place(layer.about.name).path
            files = (file for file in scenarios_in(home / "tests") if not is_stream(file))
            yield from (f"{layer.about.name}/{f.relative_to(home).as_posix()}" for f in files)


def _readable(folder: Folder, names: list[str]) -> Iterator[ScenarioText]:
    for name in names:
        with suppress(Unreadable):
            yield ScenarioText(folder.open(name).text, name)


def _described(scenario: ScenarioText) -> dict[str, Any]:
    """The title is only glanced at, since a menu may have hundreds."""
    title = _TITLE.search(scenario.text)
    return {"title": title and title[2], "test": _is_test(scenario)}


def _is_test(scenario: ScenarioText) -> bool:
    return "/tests/" in (scenario.name or "")
