"""The types of values, and how each is held while a game runs.

number: int. flag: bool. text: str. dice: `dice.Dice`. none: None. An enum value: its name.
A list: a tuple. A record, a row or an event: a tuple of its fields in order. An entity and a
table: objects that the engine makes. Every value is hashable, and only entities change.
"""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

from houserule.diagnostics import Span
from houserule.names import with_article

if TYPE_CHECKING:
    from houserule.ir.program import Field, Kind, Spelling, Table


@dataclass(frozen=True, eq=False)
class Basic:
    """`nothing` is the item of an empty list. `mistake` fits anywhere, which silences echoes."""

    name: Literal["number", "flag", "text", "dice", "none", "nothing", "mistake"]

    def __reduce__(self) -> str:
        """There is only one of each, so that comparing them takes no Python call."""
        return self.name.upper()


NUMBER, FLAG, TEXT, DICE = Basic("number"), Basic("flag"), Basic("text"), Basic("dice")
NONE, NOTHING, MISTAKE = Basic("none"), Basic("nothing"), Basic("mistake")


@dataclass(eq=False, repr=False)
class Declared:
    """Something that a rule file names. Each is made once, and is equal only to itself."""

    name: str
    span: Span
    doc: str = field(default="", kw_only=True)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.name}>"


@dataclass(eq=False, repr=False)
class Enum(Declared):
    """A declared enum, the blows of an event, or the options of a prompt."""

    values: dict[str, Span] = field(default_factory=dict)
    kind: "Kind | None" = None


@dataclass(eq=False, repr=False)
class Shape(Declared):
    """A type with fields."""

    fields: dict[str, "Field"] = field(default_factory=dict)
    # Its fields, each after all that its default reads, where that is not simply from the top.
    filling_order: list["Field"] = field(default_factory=list, kw_only=True)


@dataclass(eq=False, repr=False)
class Record(Shape):
    """A declared record, or the row of a table that has no `of`."""

    tables: list["Table"] = field(default_factory=list)
    spellings: list["Spelling"] = field(default_factory=list, kw_only=True)
    # An entity can be given any name for it. This field then has the nearest known one, or "".
    near: "Field | None" = field(default=None, kw_only=True)
    kind: "Kind | None" = None


@dataclass(eq=False, repr=False)
class Entity(Shape):
    """Its first field is the built-in `name`."""


@dataclass(eq=False, repr=False)
class EventView(Shape):
    """The fields of an event, as they stood when `this` or `as` took them."""


@dataclass(frozen=True)
class ListOf:
    item: "Type"


@dataclass(frozen=True)
class OrNone:
    type: "Type"


@dataclass(frozen=True)
class TableOf:
    """A whole table as a value, which `roll … on` and `[…]` need. It is never stored."""

    row: Record
    key: Literal["dice", "number", "name"]


Type = Basic | Enum | Record | Entity | EventView | ListOf | OrNone | TableOf


def or_none(type: Type) -> Type:
    if type == NOTHING:
        return NONE
    return type if isinstance(type, OrNone) or type in (NONE, MISTAKE) else OrNone(type)


def present(type: Type) -> Type:
    """The type of a value once it is known not to be none."""
    return type.type if isinstance(type, OrNone) else type


def innermost(type: Type) -> Type:
    """What is left without any `list of` and `or none`."""
    while isinstance(type, ListOf | OrNone):
        type = type.item if isinstance(type, ListOf) else type.type
    return type


def kind_of(type: Type) -> "Kind | None":
    """The kind whose members are values of this type, if there is one."""
    return type.kind if isinstance(type := present(type), Record | Enum) else None


def has_name(type: Type) -> bool:
    """Whether values of this type are shown, and can be found, by a text field called `name`."""
    return (
        isinstance(type, Record | Entity)
        and "name" in type.fields
        and type.fields["name"].type == TEXT
    )


def written(type: Type | Shape) -> str:
    """A type as a rule file spells it."""
    match type:
        case ListOf(OrNone() as item):
            return f"list of ({written(item)})"
        case ListOf(item):
            return f"list of {written(item)}"
        case OrNone(inner):
            return f"{written(inner)} or none"
        case TableOf(row):
            return f"table of {row.name}"
        case _:
            return type.name


def described(type: Type | Shape) -> str:
    """A type as a message speaks of it."""
    match type:
        case Basic("flag"):
            return "yes or no"
        case Basic("text" | "dice" | "none" as name):
            return name
        case ListOf(Basic("nothing")):
            return "an empty list"
        case OrNone(inner):
            return f"{described(inner)} or none"
        case Record() if any(table.name == type.name for table in type.tables):
            return f"a row of `{type.name}`"
        case EventView():
            return f"the event `{type.name}`"
        case _:
            return with_article(written(type))
