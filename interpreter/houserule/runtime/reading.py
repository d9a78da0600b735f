"""Reads values from outside by their declared type, as people really give them.

Every mistake is an `Invalid` whose `path` leads to the bad value.
"""

import json
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, NoReturn

from houserule import dice
from houserule.errors import Invalid
from houserule.ir import code, types
from houserule.ir.program import Field, Setting, Track
from houserule.ir.types import (
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    Declared,
    Enum,
    ListOf,
    OrNone,
    Record,
    Shape,
    Type,
    described,
    has_name,
    innermost,
    present,
)
from houserule.literals import NONE_WORDS, read_flag, read_number
from houserule.names import fold, listed, misspelt, slug, suggestion
from houserule.runtime import operations, spellings
from houserule.runtime.faults import Fault
from houserule.runtime.world import Entity, Missing, World

_LONGEST_QUOTED = 60


def quoted(data: Any) -> str:
    """A value that was given, for a message."""
    if isinstance(data, Mapping | list | tuple):
        return "a mapping" if isinstance(data, Mapping) else "a list"
    if data is None:
        return "nothing"
    if isinstance(data, int) and data.bit_length() > 200:
        return "so large a number"
    if not isinstance(data, str | int | float):
        return f"a Python {type(data).__name__}"
    text = data if isinstance(data, str) else json.dumps(data)
    return f"`{text[:_LONGEST_QUOTED]}{'…' * (len(text) > _LONGEST_QUOTED)}`"


def number(g: World, data: Any) -> int:
    value = data if type(data) is int else None
    if isinstance(data, str):
        value = read_number(data)
    elif (isinstance(data, float) and data.is_integer()) or (
        isinstance(data, int) and not isinstance(data, bool)
    ):
        value = int(data)
    if value is None:
        raise Invalid(f"{quoted(data)} is not a whole number")
    if abs(value) > g.limits.number:
        raise Invalid(g.limits.passed("number", "this number is too large"))
    return value


def word(g: World, data: Any, what: str) -> str:
    """Text. A whole number counts, since that is what YAML and JSON make of an id such as 7."""
    if isinstance(data, int | float) and not isinstance(data, bool) and data % 1 == 0:
        return str(number(g, data))
    if not isinstance(data, str):
        cure = "write one; the word `null` needs quotes" if data is None else ""
        raise Invalid(f"{quoted(data)} is not {what}", cure=cure)
    if len(data) > g.limits.text:
        raise Invalid(g.limits.passed("text", "this text is too long"))
    return str(data)


def match_name(name: Any, known: Collection[str]) -> str | None:
    """The known name that was meant, in any letter case and with any separators."""
    if not isinstance(name, str):
        return None
    if name in known:
        return name
    key = fold(name)
    return key if key in known else next((each for each in known if fold(each) == key), None)


def tidy(data: Mapping[Any, Any], known: Collection[str], owner: str) -> dict[str, tuple[Any, Any]]:
    """Each entry under its declared name, with the key that it was given by and its value."""
    found: dict[str, tuple[Any, Any]] = {}
    for key, value in data.items():
        if (name := match_name(key, known)) is None:
            raise Invalid(f"{owner} has no {quoted(key)}", cure=suggestion(str(key), known)).under(
                key
            )
        if name in found:
            raise Invalid(f"`{name}` is given twice", cure="keep one of them").under(key)
        found[name] = key, value
    return found


def read_field(g: World, field: Field | Setting | Track, data: Any) -> Any:
    # An event acts on one thing, which must be known. A list is of things to hold.
    any_name = isinstance(field, Field) and isinstance(field.type, ListOf)
    try:
        return g.reader.value(g, field.type, data, any_name)
    except Invalid as error:
        raise about(field.name, error) from None


def read_choice(g: World, field: Field, data: Any, choices: tuple[Any, ...]) -> Any:
    """A field that is declared `in` a list."""
    type = present(field.type)
    if isinstance(field.type, OrNone) and is_none(type, data):
        return None
    try:
        if isinstance(type, Record):
            index = type.fields["name"].index
            value = operations.find(g, choices, index, word(g, data, described(type)))
            spelt = value is None and g.reader.spelt(g, type, str(data))
            if spelt and any(each[index] == spelt[index] for each in choices):
                return spelt
        elif type == TEXT:
            value = match_name(word(g, data, "text"), choices)
        else:
            value = g.reader.value(g, type, data)
        if value is None or value not in choices:
            cure = suggestion(str(data), choice_names(type, choices))
            raise Invalid(f"{quoted(data)} is not one of the choices", cure=cure)
    except Invalid as error:
        raise about(field.name, error) from None
    return value


def choice_names(type: Type, choices: Iterable[Any]) -> list[str]:
    if isinstance(type, Record):
        return list(dict.fromkeys(each[type.fields["name"].index] for each in choices))
    return [each.id if isinstance(each, Entity) else str(each) for each in choices]


def lacking(shape: Shape, data: Collection[str]) -> NoReturn:
    names = [name for name, field in shape.fields.items() if field.is_needed and name not in data]
    raise Invalid(
        f"{described(shape)} needs {listed((f'`{name}`' for name in names), 'and')}",
        cure=f"give {listed((described(shape.fields[name].type) for name in names), 'and')}",
    ).under(names[0])


class Reader:
    """`values` has a ruleset's tables, and `fill` works out a shape's defaults."""

    def __init__(
        self, values: Mapping[Declared, Any], fill: Callable[[Shape], Callable[..., Any]]
    ) -> None:
        self._values, self._fill = values, fill

    def value(self, g: World, type: Type, data: Any, any_name: bool = False) -> Any:
        """With `any_name`, as for an entity, a record that allows it takes a name that it lacks."""
        if isinstance(type, OrNone):
            return None if is_none(type.type, data) else self.value(g, type.type, data, any_name)
        match type:
            case types.Entity():
                return self.entity(g, data, type)
            case Enum():
                spelt = ("yes" if data else "no") if isinstance(data, bool) else data
                if found := match_name(spelt, type.values):
                    return found
                cure = suggestion(str(spelt) if isinstance(spelt, str) else "", type.values)
                raise Invalid(f"{quoted(data)} is not {described(type)}", cure=cure)
            case ListOf(item):
                return self._list(g, item, data, any_name)
            case Record():
                return self._record(g, type, data, any_name)
        if type == NUMBER:
            return number(g, data)
        if type == DICE:
            return dice.parse(word(g, data, "dice, such as `2d6+1`"), g.limits)
        if type == FLAG:
            flag = read_flag(data) if isinstance(data, str) else data
            if isinstance(flag, bool):
                return flag
            raise Invalid(f"{quoted(data)} is neither yes nor no", cure="write `true` or `false`")
        return word(g, data, "text")

    def entity(self, g: World, data: Any, type: types.Entity | None = None) -> Entity:
        id = word(g, data, "an id")
        found = g.entities.get(id) or g.folded.get(fold(id))
        if found is None:
            known = [key for key, each in g.entities.items() if type in (None, each.declared)]
            cure = suggestion(id, known) or "send an `enter` event first, or put it in the cast"
            raise Invalid(f"nobody here has the id {quoted(id)}", cure=cure)
        if type not in (None, found.declared):
            assert type is not None
            raise Invalid(f"`{id}` is {described(found.declared)}, not {described(type)}")
        return found

    def fields(
        self, g: World, shape: Shape, data: Mapping[Any, Any], any_name: bool = False
    ) -> dict[str, Any]:
        """The values of the fields that are given."""
        values, any_name = {}, any_name or isinstance(shape, types.Entity)
        for name, (key, given) in tidy(data, shape.fields, described(shape)).items():
            refuse_internal(shape.fields[name], key)
            try:
                values[name] = self.value(g, shape.fields[name].type, given, any_name)
            except Invalid as error:
                error.cure = self._other_place(shape, name, given, error) or error.cure
                raise about(key, error) from None
        return values

    def _other_place(self, shape: Shape, name: str, given: Any, error: Invalid) -> str:
        """The cure for a row that was given in one field, and is of the type of another."""
        if isinstance(given, list | tuple) and len(error.path) == 1:
            given = given[error.path[0]]
        if not isinstance(given, str):
            return ""
        own, subject = innermost(shape.fields[name].type), "it"
        before, _, last = given.rpartition(" ")
        if before and isinstance(own, Record) and self.row(own, last) and " " in before:
            given, subject = before, quoted(before)  # As in `flame tongue longsword`.
        places = {own: ""}
        for field in shape.fields.values():
            type = innermost(field.type)
            if isinstance(type, Record) and not field.internal and self.row(type, given):
                places.setdefault(type, f"{described(type)}, which goes in `{field.name}`")
        found = [*filter(None, places.values())]
        return f"{subject} is {listed(found)}" if found else ""

    def filled(self, g: World, shape: Shape, values: Mapping[str, Any]) -> tuple[Any, ...]:
        """All the shape's fields, with defaults for those that `values` lacks."""
        arguments = []
        for name, field in shape.fields.items():
            if name in values:
                arguments.append(values[name])
            elif field.default is None:
                lacking(shape, values)
            else:
                is_constant = isinstance(field.default, code.Constant)
                arguments.append(getattr(field.default, "value", None) if is_constant else Missing)
        try:
            return tuple(self._fill(shape)(g, *arguments) if Missing in arguments else arguments)
        except Fault as fault:
            if getattr(shape.fields.get(str(fault)), "may_be_needed", False):
                lacking(shape, values)
            raise

    def row(self, record: Record, key: str) -> Any:
        """The row of that key, in the first of the record's tables that has it; or None."""
        tables = (self._values[table] for table in record.tables if table in self._values)
        found = next(filter(None, (table.by_key.get(fold(key)) for table in tables)), None)
        if found is None and record.kind and (member := record.kind.members.get(slug(key))):
            return self.row(record, member.key) if fold(member.key) != fold(key) else None
        return found

    def from_member(self, record: Record, values: dict[str, Any]) -> dict[str, Any]:
        """Fields that name a member of a kind are a copy of it, with the rest as it has them."""
        row = self.row(record, values["name"]) if record.kind and "name" in values else None
        if row is None:
            return values
        own = {name: value for name, value in values.items() if name != "name"}
        return dict(zip(record.fields, row, strict=True)) | own

    def _record(self, g: World, record: Record, data: Any, any_name: bool) -> Any:
        if isinstance(data, Mapping):
            values = self.fields(g, record, data, any_name)
            return self.filled(g, record, self.from_member(record, values))
        keys = [row.key for table in record.tables if table.key == "name" for row in table.rows]
        if not (((keys or record.kind) and has_name(record)) or record.spellings):
            cure = f"give its fields: {listed(record.fields, 'and')}"
            raise Invalid(f"{quoted(data)} is not {described(record)}", cure=cure)
        key = word(g, data, described(record))
        if found := self.row(record, key) or self.spelt(g, record, key, any_name):
            return found
        if record.near and any_name and key.strip():
            near = misspelt(key, keys) or ""
            return self.filled(g, record, {"name": key.strip(), record.near.name: near})
        cure = suggestion(key, keys) if keys else f"write it as {_examples(record)}"
        raise Invalid(f"{quoted(key)} is not {described(record)}", cure=cure)

    def spelt(self, g: World, record: Record, text: str, any_name: bool = False) -> Any:
        """The record in one of its spellings, or None."""
        for spelling in record.spellings:
            if (parts := spellings.parts_of(spelling, text)) is None:
                continue
            values = {}
            name = parts.pop(record.fields["name"], None) if has_name(record) else None
            if alias := next((each for f, each in spelling.fixed if f.name == "name"), None):
                values = dict(zip(record.fields, self.row(record, str(alias)) or (), strict=False))
            elif name and record.tables:
                if not (row := self.row(record, name) or self.spelt(g, record, name)):
                    continue
                values = dict(zip(record.fields, row, strict=True))
            elif name:
                values["name"] = name
            values |= {f.name: self.value(g, f.type, words, any_name) for f, words in parts.items()}
            return self.filled(g, record, values | {f.name: each for f, each in spelling.fixed})
        return None

    def _list(self, g: World, item: Type, data: Any, any_name: bool) -> tuple[Any, ...]:
        if data is None:
            raise Invalid("nothing is not a list", cure="write `[]` for an empty one")
        if not isinstance(data, list | tuple):
            return (self.value(g, item, data, any_name),)
        if len(data) > g.limits.list:
            raise Invalid(g.limits.passed("list", "this list is too long"))
        values = []
        for index, each in enumerate(data):
            try:
                values.append(self.value(g, item, each, any_name))
            except Invalid as error:
                raise error.under(index) from None
        try:
            return operations.weighed(g, tuple(values))
        except Fault as fault:
            raise Invalid(str(fault)) from None


def _examples(record: Record) -> str:
    parts = (each.parts for each in record.spellings)
    return listed(
        "`" + "".join(getattr(p, "name", "").upper() or str(p) for p in each) + "`"
        for each in parts
    )


def refuse_internal(field: Field | Track, key: Any) -> None:
    if field.internal:
        raise Invalid(f"only rules can set `{field.name}`", cure="leave it out").under(key)


def is_none(type: Type, data: Any) -> bool:
    if not isinstance(data, str) or type == TEXT or isinstance(type, types.Entity):
        return data is None
    is_a_value = isinstance(type, Enum) and match_name(data, type.values)
    is_a_row = isinstance(type, Record) and any(fold(data) in each.keys for each in type.tables)
    return data.strip().lower() in NONE_WORDS and not (is_a_value or is_a_row)


def about(key: Any, error: Invalid) -> Invalid:
    return Invalid(f"`{key}`: {error.text}", cure=error.cure).under(key, *error.path)
