"""How a value of any type is asked for, and what has been typed for it.

A control holds text, exactly as it was typed. That of a list holds a list, and that of a record
holds the name of a row or else a mapping. Empty text says nothing, so that the default holds.
Whether a value is any good is for the game to say.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, Literal

from houserule.ir import code, types
from houserule.ir.program import Field, Prompt, Setting, Track
from houserule.ir.types import DICE, FLAG, NUMBER, ListOf, Shape, Type, present
from houserule.literals import read_flag, read_number
from houserule.names import fold, labelled, spoken

# What some controls hold, by their names.
Filled = dict[str, Any]
# The name of each entity that can be chosen, by its id.
Cast = Mapping[str, str]
Kind = Literal["number", "text", "flag", "dice", "choice", "entity", "record", "list"]

_KINDS: dict[Type, Kind] = {NUMBER: "number", FLAG: "flag", DICE: "dice"}
# A record shows so many of its fields at first, and all that are needed.
_FIRST_FIELDS = 5


@dataclass(frozen=True)
class Choice:
    value: str
    label: str


@dataclass(frozen=True)
class Control:
    name: str
    label: str
    kind: Kind
    doc: str = ""
    needed: bool = False
    # It is shown at first, and not only under "More".
    main: bool = False
    # The default, where that is a constant.
    usual: str = ""
    # An enum's values, the entities, or the rows that a record can be chosen from.
    choices: list[Choice] = field(default_factory=list)
    # A record's fields.
    fields: list["Control"] = field(default_factory=list)
    # The control for each item of a list.
    item: "Control | None" = None
    # The record's name.
    record: str = ""


def control(name: str, type: Type, cast: Cast, within: tuple[Shape, ...] = ()) -> Control:
    """`within` has the records that this is a part of, since a record may hold its own kind."""
    found = Control(name, labelled(name), _KINDS.get(present(type), "text"))
    match present(type):
        case ListOf(item):
            return replace(found, kind="list", item=control(name, item, cast, within))
        case types.Entity():
            return replace(found, kind="entity", choices=choices_of(cast, cast))
        case types.Enum() as enum:
            return replace(found, kind="choice", choices=choices_of(enum.values))
        case types.Record() as record:
            rows, fields = (_parts if within else _kept_parts)(record, (*cast.items(),), within)
            return replace(found, kind="record", choices=rows, fields=fields, record=record.name)
    return found


def _parts(
    record: types.Record, cast: tuple[tuple[str, str], ...], within: tuple[Shape, ...]
) -> tuple[list[Choice], list[Control]]:
    fields = [] if record in within else controls_of(record, dict(cast), (*within, record))
    first = [replace(each, main=True) for each in fields[:_FIRST_FIELDS]]
    return choices_of(row_names(record) or _spelt_names(record)), first + fields[len(first) :]


# A spell has thousands of controls within it, and every button for one would make them again.
_kept_parts = lru_cache(maxsize=32)(_parts)


def control_of(
    declared: Field | Setting | Track, cast: Cast, within: tuple[Shape, ...] = ()
) -> Control:
    default = declared.default if isinstance(declared, Field) else declared.value
    found = control(declared.name, declared.type, cast, within)
    is_plain = isinstance(default, code.Constant) and not isinstance(default.value, tuple)
    usual = as_text(getattr(default, "value", None)) if is_plain else ""
    needed = default is None
    return replace(found, doc=declared.doc, needed=needed, main=needed, usual=usual)


def controls_of(shape: Shape, cast: Cast, within: tuple[Shape, ...] = ()) -> list[Control]:
    """One for each field of an entity, a record or an event that can be given from outside."""
    return [control_of(each, cast, within) for each in shape.fields.values() if not each.internal]


def prompt_control(prompt: Prompt) -> Control:
    options = choices_of(each.name for each in prompt.options)
    return Control(prompt.name, capital(spoken(prompt.name)), "choice", prompt.doc, choices=options)


def choices_of(values: Iterable[str], names: Cast | None = None) -> list[Choice]:
    return [Choice(each, (names or {}).get(each) or spoken(each)) for each in values]


def row_names(record: types.Record) -> list[str]:
    return [row.key for table in record.tables if table.key == "name" for row in table.rows]


def _spelt_names(record: types.Record) -> list[str]:
    """Its first spelling, once for each row that a part can be, with defaults for the rest."""
    found = [""]
    for part in record.spellings[0].parts if record.spellings else ():
        if isinstance(part, str):
            words = [part]
        elif isinstance(inner := present(part.type), types.Record) and len(found) == 1:
            words = row_names(inner)
        else:
            words = [as_text(part.default.value)] if isinstance(part.default, code.Constant) else []
        found = [start + word for start in found for word in words]
    return found if len(found) > 1 else []


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def as_filled(controls: Iterable[Control], data: Mapping[str, Any]) -> Filled:
    """What the controls hold for an event, an entity's fields or a part of a scenario.

    Keys and choices may be spelt in any way that the game takes. Other keys are left out.
    """
    given = {fold(str(key)): value for key, value in data.items()}
    return {c.name: _held(c, given[fold(c.name)]) for c in controls if fold(c.name) in given}


def as_data(controls: Iterable[Control], filled: Filled) -> dict[str, Any]:
    """The other way round from `as_filled`, less whatever says nothing."""
    found = {each.name: as_value(each, filled.get(each.name, "")) for each in controls}
    return {name: value for name, value in found.items() if value is not None}


def as_value(control: Control, held: Any) -> Any:
    """One control's value as a scenario or an event gives it. None where it says nothing."""
    if isinstance(held, list):
        items = (as_value(control.item or control, each) for each in held)
        return [each for each in items if each is not None]
    if isinstance(held, dict):
        return as_data(control.fields, held) or None
    text = as_text(held).strip()
    if control.kind == "number" and (number := read_number(text)) is not None:
        return number
    if control.kind == "flag" and (flag := read_flag(text)) is not None:
        return flag
    return text or None


def _held(control: Control, value: Any) -> Any:
    if control.item and value is not None:
        return [_held(control.item, e) for e in (value if isinstance(value, list) else [value])]
    if isinstance(value, Mapping):
        # Left empty, a field that is none would go back to its default.
        usual = {each.name for each in control.fields if each.usual}
        nones = {key: "none" for key in usual if key in value and value[key] is None}
        return as_filled(control.fields, value) | nones
    text = as_text(value)
    if control.kind == "flag" and (flag := read_flag(text)) is not None:
        return as_text(flag)
    return next((each.value for each in control.choices if fold(each.value) == fold(text)), text)


def as_text(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "" if value is None else str(value)
