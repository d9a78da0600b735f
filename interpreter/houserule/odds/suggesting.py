"""What to compare and what to ask, for someone who has not said."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

from houserule.errors import Error, Invalid
from houserule.ir.types import FLAG, NUMBER, TEXT, Enum, Type
from houserule.linker.layers import Layer, Layers
from houserule.names import fold
from houserule.odds.sample.replay import Replay
from houserule.scenarios.playing import Performance
from houserule.scenarios.scenario import Cue, Loop, Scenario

_TRIALS, _LONGEST_TRIAL = 24, 200
# Trials only suggest, so slow rules get fewer of them.
_MOST_STEPS = 2_000_000
_MOST_SUGGESTED = 3
_RANKED = (NUMBER, FLAG, TEXT)


@dataclass(frozen=True)
class Suggested:
    """`vary` is false for a scenario that seems to end the same way every time."""

    expressions: list[str]
    vary: bool


def bases(read: Layers) -> list[Layer]:
    """The rulesets that this one is built on, the nearest first."""
    below = (each for each in read.layers[::-1] if each in read.top.sees and not each.joins)
    return [each for each in below if each is not read.top]


def direct_bases(read: Layers) -> list[Layer]:
    """What a variant is compared with unless others are chosen."""
    below = bases(read)[::-1]
    return [each for each in below if not any(each in o.sees for o in below if o is not each)]


def default_questions(scenario: Scenario) -> list[str]:
    own = scenario.rules.program.questions
    return list(own) or suggest(scenario).expressions[:_MOST_SUGGESTED]


def suggest(scenario: Scenario) -> Suggested:
    """Fields and tracks to ask about: those that differ between runs, with enums first."""
    seen: dict[tuple[int, str], set[str]] = {}
    steps = 0
    for fight in range(_TRIALS):
        replay, is_sound = Replay(scenario, 0, fight), True
        for played in islice(replay, len(scenario.cast) + _LONGEST_TRIAL):
            is_sound = not isinstance(played.refusal, Invalid)
            if not is_sound or steps + replay.steps > _MOST_STEPS:
                break
        for text, type, value in _values(scenario, replay.game.state) if is_sound else ():
            if isinstance(type, Enum) or type in _RANKED:
                rank = -1 if isinstance(type, Enum) else _RANKED.index(type)
                seen.setdefault((rank, text), set()).add(str(value))
        if (steps := steps + replay.steps) > _MOST_STEPS:
            break
    ranked = sorted(seen, key=lambda key: key[0])
    varying = [text for rank, text in ranked if len(seen[rank, text]) > 1]
    return Suggested(varying or [text for _, text in ranked], bool(varying))


def fits(scenario: Scenario) -> bool:
    """Whether its rules know its cast and its events."""
    try:
        Performance(scenario, 0)
    except Error:
        return False
    cues = (each for each in scenario.events if isinstance(each, Cue))
    return all(fold(str(cue.event.get("event"))) in scenario.rules.entries for cue in cues)


def unscripted(scenario: Scenario) -> Scenario:
    """A test says how its dice fall, which leaves no odds. This one leaves them to chance."""

    def freed(entry: Cue | Loop) -> Cue | Loop:
        if isinstance(entry, Loop):
            return replace(entry, events=tuple(map(freed, entry.events)))
        event = {key: each for key, each in entry.event.items() if key not in ("rolls", "answers")}
        return replace(entry, event=event, expect=(), refused=None, offered=())

    events = [each for each in scenario.events if not (isinstance(each, Cue) and each.refused)]
    return replace(scenario, events=tuple(map(freed, events)))


def _values(scenario: Scenario, state: dict[str, Any]) -> Iterator[tuple[str, Type, Any]]:
    for id, values in state["entities"].items():
        if id in scenario.types and fold(id).isidentifier():
            for name, field in scenario.types[id].fields.items():
                if not field.internal:
                    yield f"{fold(id)}.{name}", field.type, values[name]
    for name, track in scenario.rules.program.tracks.items():
        if name in state["tracks"] and not track.internal:
            yield name, track.type, state["tracks"][name]
