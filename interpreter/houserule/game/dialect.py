"""What names mean in one ruleset's presets and manifest, once others have taken some."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from houserule.ir.program import Program
from houserule.ir.types import Shape, Type, innermost, kind_of
from houserule.names import fold, slug


@dataclass(frozen=True)
class Dialect:
    # The kind of entity that a preset is, unless it says.
    entity: str | None = None
    # By a type's name and a word: the field or the member that is meant. None, if it was removed.
    fields: dict[tuple[str, str], str] = field(default_factory=dict)
    members: dict[tuple[str, str], str | None] = field(default_factory=dict)
    # For a word that another ruleset has taken: what this one's declarations of it are called.
    words: dict[str, list[str]] = field(default_factory=dict)

    def translated(self, program: Program, data: Mapping[Any, Any]) -> Mapping[Any, Any]:
        keys = {fold(str(key)): value for key, value in data.items()}
        if self.entity and not {"entity", "from"} & keys.keys():
            data = {"entity": self.entity, **data}
        entity = program.entities.get(str(keys.get("entity", self.entity)))
        return self._fields(entity, data) if entity and (self.fields or self.members) else data

    def _fields(self, shape: Shape, data: Mapping[Any, Any]) -> dict[Any, Any]:
        known, made = {fold(name): each for name, each in shape.fields.items()}, {}
        for key, value in data.items():
            key = self.fields.get((shape.name, fold(str(key))), key)
            meant = known.get(fold(str(key)))
            made[key] = self._value(meant.type, value) if meant else value
        return made

    def _value(self, type: Type, data: Any) -> Any:
        """None takes the place of whatever names a member that was removed."""
        inner = innermost(type)
        if isinstance(data, list):
            items = ((each, self._value(type, each)) for each in data)
            return [new for old, new in items if new is not None or old is None]
        if isinstance(data, Mapping) and isinstance(inner, Shape):
            made = self._fields(inner, data)
            needed = (name for name, each in inner.fields.items() if not each.default)
            return None if any(made.get(name, True) is None for name in needed) else made
        kind = kind_of(inner)
        return (
            self.members.get((kind.name, slug(data)), data)
            if kind and isinstance(data, str)
            else data
        )
