"""What the builder can offer under some rules: fields, events, settings, prompts and presets.

It all comes from their declarations. A manifest's `table` key only says what to show first.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from houserule import cache
from houserule.game.ruleset import Ruleset
from houserule.ir.effects import changed_fields
from houserule.ir.program import Field, Prompt, Setting
from houserule.ir.types import FLAG, NUMBER, Entity, Enum, ListOf, Record, Shape, present, written
from houserule.linker.layers import Layers
from houserule.names import fold
from houserule.session.plan import plan_of
from houserule.web.dispatcher import Reply
from houserule.web.encounters.editing import flow

_NUMBERED = re.compile(r"(.+)_(\d+)")


def vocabulary(read: Layers, rules: Ruleset) -> Reply:
    program, values, plan = rules.program, rules.settings, plan_of(rules)
    return {
        "party": plan.player,
        "main": plan.newcomer,
        "choices": list(_choices_added(read, rules)),
        "tactics": plan.tactics,
        "steps": plan.steps,
        "entities": {name: _fields(shape) for name, shape in program.entities.items()},
        "inputs": {
            name: {"doc": event.doc, "fields": _fields(event.view)}
            for name, event in program.inputs.items()
        },
        "settings": [
            _control(each) | {"value": shown(values[name])}
            for name, each in program.settings.items()
        ],
        "prompts": [_prompt(each) for each in program.prompts.values() if each.options],
        "families": _families(rules.presets),
    }


def listing(read: Layers, rules: Ruleset) -> list[Reply]:
    """Every preset, with a few of its figures. Reading a catalogue whole is slow, so it is kept."""
    needed = (f for each in rules.program.entities.values() for f in each.fields.values())
    plan = plan_of(rules)
    names = [*plan.listed, *(field.name for field in needed if field.default is None)]
    names = list(dict.fromkeys(name for name in names if name != "name"))

    def summaries(presets: Mapping[str, Mapping[str, Any]]) -> dict[str, Reply]:
        return {key: _summary(key, presets[key], names, plan.player) for key in presets}

    texts = [each.text for layer in read.layers for each in (*layer.catalogue, *layer.preset_files)]
    key = "listing", texts, names, plan.player
    bundled = cache.remember(key, lambda: summaries(rules.compiled.presets))
    return list((bundled | summaries(rules.added_presets)).values())


def shown(value: Any) -> str:
    """A value as the builder's controls hold it: a list goes without its brackets."""
    if isinstance(value, list):
        return ", ".join(map(flow, value))
    return value if isinstance(value, str) else "" if value is None else flow(value)


def _summary(key: str, fields: Mapping[str, Any], names: list[str], party: str | None) -> Reply:
    return {
        "key": key,
        "party": fold(str(fields.get(party or ""))) in ("yes", "true"),
        "facts": {name: shown(fields[name]) for name in names if name in fields},
    }


def _families(presets: Mapping[str, Any]) -> dict[str, list[int]]:
    """Keys such as `fighter-1` to `fighter-10` are one kind, at several levels."""
    found: dict[str, list[int]] = {}
    for match in filter(None, map(_NUMBERED.fullmatch, presets)):
        found.setdefault(match[1], []).append(int(match[2]))
    return {name: sorted(found[name]) for name in sorted(found) if len(found[name]) > 2}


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


def _fields(shape: Shape) -> list[Reply]:
    fields = (each for each in shape.fields.values() if not each.internal)
    return [_control(each) | {"needed": each.default is None} for each in fields]


def _control(declared: Field | Setting) -> Reply:
    type = present(declared.type)
    item = type.item if isinstance(type, ListOf) else type
    kinds = {ListOf: "list", Record: "record", Entity: "entity", Enum: "choice"}
    kind = "flag" if type == FLAG else "number" if type == NUMBER else kinds.get(type.__class__)
    return {
        "name": declared.name,
        "doc": declared.doc,
        "kind": kind or "text",
        "type": written(type),
        "choices": list(item.values) if isinstance(item, Enum) else _row_names(item),
    }


def _row_names(type: object) -> list[str]:
    tables = type.tables if isinstance(type, Record) else ()
    return [row.key for table in tables if table.key == "name" for row in table.rows]


def _prompt(prompt: Prompt) -> Reply:
    choices = [option.name for option in prompt.options]
    return {"name": prompt.name, "doc": prompt.doc, "kind": "choice", "choices": choices}
