"""A value in a JSON or YAML file, which can be asked for anything and knows its own place."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from houserule.diagnostics import Span
from houserule.errors import Invalid
from houserule.importers.creatures.formats.figures import number_in
from houserule.importers.creatures.markup import plain
from houserule.importers.creatures.statblock import ABILITIES, Feature, Section
from houserule.tablefiles.sheets import tidy


@dataclass(frozen=True)
class Record:
    data: Any
    # Finding places means reading the file again, so it is left until there is an error.
    locate: Callable[..., Span]
    path: tuple[str | int, ...] = ()
    asked: set[str] = field(default_factory=set)

    def __getitem__(self, key: str) -> "Record":
        self.asked.add(key)
        value = self.data.get(key) if isinstance(self.data, dict) else None
        return Record(value, self.locate, (*self.path, key))

    def __contains__(self, key: str) -> bool:
        return isinstance(self.data, dict) and key in self.data

    def __bool__(self) -> bool:
        return self.data not in (None, "", [], {})

    def span(self) -> Span:
        return self.locate(*self.path)

    def first(self, *keys: str) -> "Record":
        """The first of these that is filled in."""
        found = [self[key] for key in keys]
        return next(filter(None, found), found[0])

    def each(self) -> list["Record"]:
        """The items of a list. A lone value is a list of one."""
        if not isinstance(self.data, list):
            return [self] if self else []
        return [Record(each, self.locate, (*self.path, at)) for at, each in enumerate(self.data)]

    def items(self) -> list[tuple[str, "Record"]]:
        keys = self.data if isinstance(self.data, dict) else ()
        return [(tidy(str(key)), self[key]) for key in keys]

    def decoded(self) -> "Record":
        """Some tools keep JSON inside a string."""
        if not isinstance(self.data, str) or not self:
            return self
        try:
            return Record(json.loads(self.data), self.locate, self.path)
        except (ValueError, RecursionError):
            raise Invalid(
                f"`{self.path[-1]}` is not JSON", self.span(), "export it again"
            ) from None

    @property
    def text(self) -> str:
        is_whole = isinstance(self.data, float) and self.data.is_integer()
        return "" if self.data is None else tidy(str(int(self.data) if is_whole else self.data))

    @property
    def prose(self) -> str:
        """Its lines without their markup."""
        return "\n".join(plain(str(each.data)) for each in self.each() if each)

    @property
    def name(self) -> str:
        """A word, whether it stands alone or as the name of an object."""
        named = self.first("name", "index", "key") if isinstance(self.data, dict) else self
        return tidy(named.prose)

    @property
    def names(self) -> list[str]:
        return [each.name for each in self.each()]

    @property
    def is_set(self) -> bool:
        """YAML's flags arrive as text."""
        return self.text.lower() not in ("", "0", "false")

    def number(self, what: str, least: int | None = None) -> int:
        return number_in(self.data, what, self.span, least)[0]

    def optional(self, what: str = "") -> int | None:
        return self.number(what or f"`{self.path[-1]}`") if self else None

    def unasked(self) -> list[str]:
        keys = self.data if isinstance(self.data, dict) else ()
        return [tidy(str(key)) for key in keys if key not in self.asked]


def name_of(creature: Record, *keys: str) -> str:
    if name := creature.first(*keys).name:
        return name
    named = " or ".join(f"`{key}`" for key in keys)
    raise Invalid(f"this monster has no {named}", creature.span())


def by_ability(holder: Record, key: Callable[[str], str] = str) -> dict[str, int]:
    """A figure for each ability that has one. `key` spells the ability as the file does."""
    figures = ((ability, holder[key(ability)].optional()) for ability in ABILITIES)
    return {ability: figure for ability, figure in figures if figure is not None}


def speeds_in(speed: Record) -> str:
    """From a line of text, or from feet by way of moving."""
    if not isinstance(speed.data, dict):
        return ", ".join(speed.names)
    ways = ((way, feet) for way, feet in speed.items() if way not in ("hover", "unit", "units"))
    return ", ".join(f"{way} {feet.text}" for way, feet in ways if feet)


def senses_in(senses: Record) -> str:
    """From a line of text, or from feet by sense."""
    ranges = (f"{sense} {feet.text}" for sense, feet in senses.items() if feet.is_set)
    return ", ".join(ranges if isinstance(senses.data, dict) else senses.names)


def features_in(entries: Record, section: Section) -> list[Feature]:
    pairs = (pair for each in entries.each() for pair in pairs_in(each))
    return [Feature(section, *(pair if pair[0] else _named(pair[1]))) for pair in pairs]


def _named(text: str) -> tuple[str, str]:
    name, _, rest = text.partition(". ")
    return name, rest


def pairs_in(entry: Record) -> list[tuple[str, str]]:
    """The usual `name` and `desc`, or `[name, desc]`, `name: desc`, or a line with no name."""
    if "name" in entry or "desc" in entry:
        return [(entry.name, entry.first("desc", "description", "text").prose)]
    if isinstance(entry.data, list):
        name, *rest = (each.prose for each in entry.each() or [entry])
        return [(name, "\n".join(rest))]
    return [(plain(key), value.prose) for key, value in entry.items()] or [("", entry.prose)]
