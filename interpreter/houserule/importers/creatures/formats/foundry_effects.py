"""The active effects of a Foundry actor and its items, which change the figures that it stores."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from typing import Any

from houserule.importers.creatures.formats.foundry_rolls import system_of
from houserule.importers.creatures.formats.records import Record

# Foundry makes changes in this order. It numbered the modes before it named them.
_MODES = {"1": "multiply", "2": "add", "3": "downgrade", "4": "upgrade", "5": "override"}


@dataclass(frozen=True)
class Changeable:
    """Patterns for the keys that a reader takes account of, by what they hold."""

    formulas: str
    numbers: str
    lists: str = r"traits\.(?:d[riv]|ci)\.value"


_OF_STAT_BLOCKS = Changeable(
    formulas=r"attributes\.(?:ac\.(?:bonus|calc|formula)|init\.bonus)|abilities\.\w+\.bonuses\.save"
    r"|bonuses\.(?:abilities\.save|[mr][ws]ak\.(?:attack|damage))",
    numbers=r"abilities\.\w+\.value|attributes\.(?:ac\.flat|hp\.max|movement\.\w+|senses\.[\w.]+)",
)


def with_effects(document: Record, unread: list[str]) -> Record:
    """The actor's `system`. An effect that is passing, or that changes anything else, is unread."""
    system = system_of(document)
    data = deepcopy(system.data)
    for _, effect in active_effects(document):
        left = [
            each["key"].text
            for each in changes_of(effect)
            if is_passing(effect) or not apply(each, each["value"].text, data, _OF_STAT_BLOCKS)
        ]
        if left:
            name = effect.first("name", "label").text
            unread.append(f"the active effect “{name}”, on {', '.join(left)}")
    return replace(system, data=data)


def changes_of(effect: Record) -> list[Record]:
    return (effect["changes"] or effect["system"]["changes"]).each()


def is_passing(effect: Record) -> bool:
    return any(effect["duration"][each].is_set for each in ("seconds", "rounds", "turns", "value"))


def is_unattuned(system: Record) -> bool:
    return system["attunement"].text in ("required", "1") and not system["attuned"].is_set


def mode_of(change: Record) -> str:
    mode = change.first("mode", "type").text
    return _MODES.get(mode, mode)


def priority_of(change: Record) -> int:
    usual = {mode: 10 * int(number) for number, mode in _MODES.items()}
    return change["priority"].optional() or usual.get(mode_of(change), 0)


def active_effects(document: Record) -> Iterator[tuple[str, Record]]:
    """Each with the name of its item, or else its own."""
    own, items = document["effects"].each(), document["items"].each()
    names = {each["_id"].text: each.name for each in items if each["_id"]}
    # Up to Foundry 10 the actor held a copy of each.
    origins = [each["origin"].text.rpartition(".")[2] for each in own]
    for origin, effect in zip(origins, own, strict=True):
        if not effect["disabled"].is_set:
            yield names.get(origin, effect.first("name", "label").text), effect
    for item in items:
        system = system_of(item)
        off = "equipped" in system and not system["equipped"].is_set
        if off or is_unattuned(system) or item["_id"].text in filter(None, origins):
            continue
        # An enchantment changes its item, and a rider waits for an enchantment to be applied.
        riders = item["flags"]["dnd5e"]["riders"]["effect"].names
        for effect in item["effects"].each():
            is_own = effect["type"].text == "enchantment" or effect["_id"].text in riders
            if effect["transfer"].is_set and not effect["disabled"].is_set and not is_own:
                yield item.name, effect


def apply(change: Record, value: str, data: Any, changeable: Changeable) -> bool:
    """Whether the change could be made to `data`, which is a document's `system`."""
    key, mode = change["key"].text.partition(".")[2], mode_of(change)
    *parents, last = key.split(".")
    for parent in parents:
        data = data.setdefault(parent, {}) if isinstance(data, dict) else None
    if not isinstance(data, dict):
        return False
    old = data.get(last) or ""
    are_numbers = re.fullmatch(r"\d{0,6} [-+]?\d{1,6}", f"{old} {value}")
    if re.fullmatch(changeable.lists, key) and mode == "add" and isinstance(old or [], list):
        data[last] = [*old, value.strip('"')]
    elif re.fullmatch(changeable.formulas, key) and mode in ("add", "override"):
        data[last] = f"{old}+{value}" if mode == "add" and old else value
    elif re.fullmatch(changeable.numbers, key) and are_numbers and mode in _MODES.values():
        before, given = int(old or 0), int(value)
        results = (before * given, before + given, min(before, given), max(before, given), given)
        data[last] = dict(zip(_MODES.values(), results, strict=True))[mode]
    else:
        return False
    return True
