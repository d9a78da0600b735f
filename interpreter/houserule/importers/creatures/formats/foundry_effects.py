"""The active effects of a Foundry actor and its items, which change the figures that it stores."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from houserule.importers.creatures.formats.foundry_rolls import system_of
from houserule.importers.creatures.formats.records import Record

_ADD, _UPGRADE, _OVERRIDE = ("2", "add"), ("4", "upgrade"), ("5", "override")
_FORMULAS = re.compile(
    r"attributes\.(?:ac\.(?:bonus|calc|formula)|init\.bonus)|abilities\.\w+\.bonuses\.save"
    r"|bonuses\.(?:abilities\.save|[mr][ws]ak\.(?:attack|damage))"
)
_NUMBERS = re.compile(
    r"abilities\.\w+\.value|attributes\.(?:ac\.flat|hp\.max|movement\.\w+|senses\.[\w.]+)"
)
_LISTS = re.compile(r"traits\.(?:d[riv]|ci)\.value")


def with_effects(document: Record, unread: list[str]) -> Record:
    """The actor's `system`. An effect that is passing, or that changes anything else, is unread."""
    system = system_of(document)
    data = deepcopy(system.data)
    for effect in _active(document):
        changes = (effect["changes"] or effect["system"]["changes"]).each()
        passing = any(effect["duration"][each].is_set for each in ("seconds", "rounds", "turns"))
        left = [each["key"].text for each in changes if passing or not _apply(each, data)]
        if left:
            name = effect.first("name", "label").text
            unread.append(f"the active effect “{name}”, on {', '.join(left)}")
    return replace(system, data=data)


def _active(document: Record) -> Iterator[Record]:
    own = document["effects"].each()
    yield from (each for each in own if not each["disabled"].is_set)
    # Up to Foundry 10 the actor held a copy of each.
    copied = {each["origin"].text.rpartition(".")[2] for each in own if each["origin"]}
    for item in document["items"].each():
        system = system_of(item)
        off = "equipped" in system and not system["equipped"].is_set
        unattuned = system["attunement"].text in ("required", "1") and not system["attuned"].is_set
        if not (off or unattuned or item["_id"].text in copied):
            effects = item["effects"].each()
            yield from (e for e in effects if e["transfer"].is_set and not e["disabled"].is_set)


def _apply(change: Record, data: Any) -> bool:
    key = change["key"].text.partition(".")[2]
    mode, value = change.first("mode", "type").text, change["value"].text
    *parents, last = key.split(".")
    for parent in parents:
        data = data.setdefault(parent, {}) if isinstance(data, dict) else None
    if not isinstance(data, dict):
        return False
    old = data.get(last) or ""
    if _LISTS.fullmatch(key) and mode in _ADD and isinstance(old or [], list):
        data[last] = [*old, value]
    elif _FORMULAS.fullmatch(key) and mode in (*_ADD, *_OVERRIDE):
        data[last] = f"{old}+{value}" if mode in _ADD and old else value
    elif _NUMBERS.fullmatch(key) and re.fullmatch(r"\d{0,6} [-+]?\d{1,6}", f"{old} {value}"):
        before, given = int(old or 0), int(value)
        results = {_ADD: before + given, _UPGRADE: max(before, given), _OVERRIDE: given}
        result = next((each for modes, each in results.items() if mode in modes), None)
        data[last] = before if result is None else result
        return result is not None
    else:
        return False
    return True
