"""What the builder can offer under some rules: fields, events, settings, prompts and presets.

It all comes from their declarations. A manifest's `table` key only says what to show first.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any

from houserule import cache
from houserule.game.ruleset import Ruleset
from houserule.ir.effects import changed_fields
from houserule.ir.types import Enum
from houserule.linker.layers import Layers
from houserule.literals import read_flag
from houserule.session.controls import Control, as_filled, control_of, controls_of, prompt_control
from houserule.session.plan import Plan, plan_of

NUMBERED = re.compile(r"(.+)_(\d+)")


@dataclass(frozen=True)
class ReadyMade:
    """A preset, with a few of its figures."""

    key: str
    is_player: bool
    facts: dict[str, str]


@dataclass(frozen=True)
class Vocabulary:
    """`player`, `side` and `steps` are the manifests'. `choices` are fields for everyone's row."""

    player: str | None
    side: str | None
    steps: list[str]
    choices: list[str]
    entities: dict[str, list[Control]]
    events: list[Control]
    settings: list[Control]
    prompts: list[Control]
    presets: list[ReadyMade]
    families: dict[str, list[str]]


def vocabulary_of(read: Layers, rules: Ruleset) -> Vocabulary:
    program, plan = rules.program, plan_of(rules)
    settings = [control_of(each, {}) for each in program.settings.values()]
    values = as_filled(settings, rules.settings)
    return Vocabulary(
        plan.player,
        plan.side,
        list(plan.steps),
        list(_choices_added(read, rules)),
        {name: _fields(controls_of(each, {}), plan) for name, each in program.entities.items()},
        [
            Control(name, name, "record", each.doc, fields=controls_of(each.view, {}))
            for name, each in program.inputs.items()
        ],
        [replace(e, usual=v) if isinstance(v := values[e.name], str) else e for e in settings],
        [prompt_control(each) for each in program.prompts.values() if each.options],
        _listing(read, rules, plan),
        families_of(rules.presets),
    )


def families_of(presets: Iterable[str]) -> dict[str, list[str]]:
    """Keys such as `fighter-1` to `fighter-10` are one kind, at several levels."""
    found: dict[str, list[str]] = {}
    for match in filter(None, map(NUMBERED.fullmatch, presets)):
        found.setdefault(match[1], []).append(match[2])
    return {name: sorted(found[name], key=int) for name in sorted(found) if len(found[name]) > 2}


def _fields(controls: list[Control], plan: Plan) -> list[Control]:
    """The main ones come first: what the manifests ask for, and lists of the rows of a table."""
    listed = (
        each.name for each in controls if each.item and each.item.fields and each.item.choices
    )
    first = [*plan.tactics, *plan.newcomer, *(e.name for e in controls if e.needed), *listed]
    named = {each.name: each for each in controls}
    main = {name: replace(named[name], main=True) for name in first if name in named}
    return [*main.values(), *(each for each in controls if each.name not in main)]


def _listing(read: Layers, rules: Ruleset, plan: Plan) -> list[ReadyMade]:
    """Reading a catalogue whole is slow, so that part is kept."""
    needed = (f for each in rules.program.entities.values() for f in each.fields.values())
    names = [*plan.listed, *(f.name for f in needed if f.default is None and f.name != "name")]

    def summary(key: str, fields: Mapping[str, Any]) -> ReadyMade:
        facts = {name: str(fields[name]) for name in names if name in fields}
        return ReadyMade(key, bool(read_flag(str(fields.get(plan.player or "")))), facts)

    def summaries(presets: Mapping[str, Mapping[str, Any]]) -> dict[str, ReadyMade]:
        return {key: summary(key, presets[key]) for key in presets}

    texts = [each.text for layer in read.layers for each in (*layer.catalogue, *layer.preset_files)]
    key = "listing", texts, names, plan.player
    bundled = cache.remember(key, lambda: summaries(rules.compiled.presets))
    return list((bundled | summaries(rules.added_presets)).values())


def _choices_added(read: Layers, rules: Ruleset) -> Iterator[str]:
    """An enum that no rule sets is the player's to choose, unless a manifest has had its say."""
    silent = (layer for layer in read.layers if not (layer.table or layer.joins))
    paths = {file.source.path for layer in silent for file in layer.rule_files}
    changing = changed_fields(rules.program)
    for entity in rules.program.entities.values():
        for field in entity.fields.values():
            is_choice = isinstance(field.type, Enum) and field not in changing
            if is_choice and not field.internal and field.span.source.path in paths:
                yield field.name
