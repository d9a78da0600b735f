"""A scenario made up from a ruleset's declarations, for rules that have none of their own."""

import json
from collections.abc import Iterator
from typing import Any

from houserule.ir.program import Field, Program
from houserule.ir.types import DICE, FLAG, NUMBER, Entity, Enum, ListOf, Record, Type


def sketch(program: Program) -> str:
    """Two of the first kind of entity, and the event that has the most to do with them."""
    ids = ["first", "second"] if program.entities else []
    lines = ["cast:"] if ids else []
    for id in ids:
        fields = next(iter(program.entities.values())).fields
        lines.append(f"  {id}: {_flow(_needed(fields, []))}")
    inputs = list(program.inputs.values())
    inputs.sort(key=lambda each: -sum(isinstance(f.type, Entity) for f in each.fields.values()))
    lines.append("events:" if inputs else "events: []")
    for event in inputs[:1]:
        lines.append(f"  - {_flow({'event': event.name, **_needed(event.fields, ids)})}")
    return "\n".join(lines) + "\n"


def _needed(fields: dict[str, Field], ids: list[str]) -> dict[str, Any]:
    turn = iter(ids * len(fields))
    needed = [each for each in fields.values() if each.default is None and each.name != "name"]
    return {field.name: _some(field.type, turn) for field in needed}


def _some(type: Type, ids: Iterator[str]) -> Any:
    match type:
        case Entity():
            return next(ids, "first")
        case Enum():
            return next(iter(type.values))
        case ListOf():
            return []
        case Record():
            rows = (row.key for table in type.tables if table.key == "name" for row in table.rows)
            return next(rows, None) or _needed(type.fields, [])
    return 10 if type == NUMBER else "1d6" if type == DICE else "no" if type == FLAG else "it"


def _flow(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key}: {_flow(each)}" for key, each in value.items()) + "}"
    is_word = isinstance(value, str) and value.isalnum()
    return str(value) if is_word else json.dumps(value, ensure_ascii=False)
