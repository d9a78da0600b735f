"""A character as its own tool shows it, rested and under no spell."""

from dataclasses import dataclass, field
from typing import Any, Literal

from houserule.errors import Invalid
from houserule.importers.creatures.formats.records import Record

# A `class` feature comes with a level. An `option` is picked from a list, as an invocation is.
Origin = Literal["feat", "style", "option", "class", "species"]
_HIGHEST_LEVEL = 20


@dataclass(frozen=True)
class Levels:
    """So many levels in one class."""

    name: str
    level: int
    hit_die: int
    subclass: str = ""
    casts_with: str = ""
    # It takes this many levels to make one of a full caster. With 0, it adds no slots.
    divisor: int = 0
    rounds_up: bool = False
    pact: bool = False


@dataclass(frozen=True)
class Gear:
    """A weapon or armour. `base` is the ordinary kind that it is, and `record` writes it out."""

    name: str
    base: str
    record: dict[str, Any]
    plus: int = 0
    magical: bool = False
    equipped: bool = True


@dataclass(frozen=True)
class Bonus:
    """What an item or a feature adds to a roll. The rules may add it by themselves."""

    source: str
    # Such as `initiative`, `spell attacks`, `spell DC`, `saves` or `wisdom saves`.
    to: str
    amount: str


@dataclass
class Character:
    name: str
    # The first class comes first.
    classes: list[Levels]
    species: str = ""
    is_2024: bool = False
    scores: dict[str, int] = field(default_factory=dict)
    hit_points: int = 0
    armour_class: int = 0
    speed: int | None = None
    size: str = ""
    attacks_per_action: int = 1
    saves: list[str] = field(default_factory=list)
    # By the preset's field, as a stat block words them.
    defences: dict[str, str] = field(default_factory=dict)
    # Where the sheet does not go by the usual table: by level, and for Pact Magic.
    slots: dict[int, int] = field(default_factory=dict)
    pact_slots: int | None = None
    features: list[tuple[Origin, str]] = field(default_factory=list)
    armour: list[Gear] = field(default_factory=list)
    weapons: list[Gear] = field(default_factory=list)
    # The kinds of weapon that it has mastered.
    masteries: list[str] = field(default_factory=list)
    # Magic items that it can use, and how many of each.
    items: list[tuple[str, int]] = field(default_factory=list)
    spells: list[str] = field(default_factory=list)
    # Casts a day with no slot, or none for at will.
    innate_spells: dict[str, int | None] = field(default_factory=dict)
    bonuses: list[Bonus] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)

    @property
    def level(self) -> int:
        return sum(each.level for each in self.classes)

    def modifier(self, ability: str) -> int:
        return (self.scores[ability] - 10) // 2


def begun(sheet: Record, classes: list[Levels]) -> Character:
    character = Character(sheet["name"].name or "Unnamed", classes)
    if not classes:
        cure = "give it one, and export it again"
        raise Invalid(f"{character.name} has no class", sheet.span(), cure)
    if character.level > _HIGHEST_LEVEL:
        cause = f"{character.name} is of level {character.level}"
        raise Invalid(cause, sheet.span(), f"these rules go up to {_HIGHEST_LEVEL}")
    return character


def whole(text: str) -> int | None:
    """The number, if that is all that the text is."""
    return int(text) if text.removeprefix("-").isdecimal() and len(text) < 10 else None
