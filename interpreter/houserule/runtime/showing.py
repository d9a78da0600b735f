"""A value as words, for a text's braces and for explanations."""

from typing import Any

from houserule.ir.types import (
    FLAG,
    Entity,
    Enum,
    EventView,
    ListOf,
    Record,
    TableOf,
    Type,
    has_name,
    present,
)
from houserule.names import spoken


def shown(type: Type, value: Any, most: int) -> str:
    """Stops soon after `most` characters, since a short list can name long things many times."""
    if value is None:
        return "none"
    match type := present(type):
        case Entity():
            return str(value.f0)
        case Enum():
            return spoken(value)
        case EventView():
            return spoken(type.name)
        case TableOf():
            return spoken(value.declared.name)
        case Record() if has_name(type) and (name := value[type.fields["name"].index]):
            return str(name)
        case Record():
            parts = [(f"{spoken(f.name)} ", f.type, value[f.index]) for f in type.fields.values()]
        case ListOf(item):
            parts = [("", item, each) for each in value]
        case _:
            return ("yes" if value else "no") if type == FLAG else str(value)
    words = []
    for label, part_type, part in parts:
        if most < 0:
            break
        words.append(label + shown(part_type, part, most))
        most -= len(words[-1]) + 2
    return ", ".join(words) + ("  " if most < 0 and len(words) < len(parts) else "")
