"""Scenarios and expressions to ask of a ruleset, with one that works to open on."""

import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import Any

from houserule import bundled
from houserule.errors import Invalid
from houserule.ir.types import FLAG, NUMBER, TEXT, Enum, Type
from houserule.names import fold
from houserule.scenarios.playing import Performance
from houserule.scenarios.scenario import Cue, Scenario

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


def fits(scenario: Scenario) -> bool:
    Performance(scenario, 0)
    known = {*scenario.rules.entries}
    cues = (each for each in scenario.events if isinstance(each, Cue))
    return all(fold(str(cue.event.get("event"))) in known for cue in cues)
