"""The JSON Schema of a ruleset's events, which gives the verdicts that `Game.send` does.

Wherever a value can be written in several ways, the first of an `anyOf` is the plain one, which
is what a form should offer. A test holds this module and `reading` together.
"""

import copy
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from houserule.game import spellings
from houserule.ir import code, effects, types
from houserule.ir.program import Event, Field, Setting, Table, Track
from houserule.ir.types import NUMBER, TEXT, Enum, ListOf, OrNone, Record, Shape, Type
from houserule.literals import FLAGS, NONE_WORDS, read_number
from houserule.names import fold
from houserule.runtime.chance import DIE, takes_dice
from houserule.runtime.faults import FAILURES
from houserule.runtime.reading import choice_names, match_name

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset

Schema = dict[str, Any]

_NULL = {"type": "null"}
_ABOUT = (
    "One input event. What depends on the game, such as who has entered, is judged only when the"
    " event is sent; so are dice text, beyond its outline, and a key that is given twice in two"
    " spellings. `#/$defs/presets` describes a file of presets."
)


def event_schema(rules: "Ruleset") -> Schema:
    builder = _Builder(rules)
    program = rules.program
    events = [builder.event(each) for each in program.inputs.values()]
    entities = list(program.entities.values())
    events += [builder.enter(each) for each in entities]
    events += [builder.leave(), *map(builder.override, entities)] if entities else []
    events += [builder.override_tracks()] if builder.open_tracks else []
    builder.presets()
    return copy.deepcopy(
        {
            # It has no `$schema`, since Ajv's default class refuses any draft but 7 by name.
            "$comment": "This reads alike as JSON Schema 2020-12 and, in Ajv, as draft 7.",
            "title": f"An event of {rules.name}",
            "description": _ABOUT,
            "type": "object",
            **_any_of(events),
            "$defs": builder.definitions,
        }
    )


def _ref(name: str, *within: str) -> Schema:
    return {"$ref": quote("/".join(("#/$defs", name, *within)), safe="#/$")}


def _any_of(choices: list[Schema]) -> Schema:
    return {"anyOf": choices} if choices else {"not": {}}


def _types(*names: str) -> Schema:
    """Ajv warns of a `type` that lists several."""
    return _any_of([{"type": name} for name in names])


def _spelt(names: Iterable[str]) -> Schema:
    return {"type": "string", "pattern": spellings.any_name(names)}


def _one_of(names: Iterable[str], numbers: bool = False) -> Schema:
    """With `numbers`, a name that is all digits may also come without its quotes."""
    if not (known := list(names)):
        return _any_of([])
    bare = [read_number(each) for each in known if numbers and str(read_number(each)) == each]
    return _any_of([{"enum": known}, _spelt(known), *([{"enum": bare}] if bare else [])])


def _has(key: str, value: Schema | None = None) -> Schema:
    """The key is there in some spelling, and holds that."""
    pattern = spellings.any_name([key])
    there = _any_of(
        [{"required": [key]}, {"not": {"propertyNames": {"not": {"pattern": pattern}}}}]
    )
    return there | {"patternProperties": {pattern: value}} if value else there


def _one_or_list(item: Schema) -> Schema:
    return _any_of([item, {"type": "array", "items": item}])


def _settable(shape: Shape) -> list[Field]:
    return [field for field in shape.fields.values() if not field.internal]


class _Builder:
    """Each method adds what it needs to `definitions`, and most return a reference to it."""

    def __init__(self, rules: "Ruleset") -> None:
        self._rules, self._program, self._limits = rules, rules.program, rules.limits
        self.definitions: dict[str, Schema] = self._basics()

    def event(self, event: Event) -> Schema:
        fields = {field.name: self._field(field, event) for field in _settable(event.view)}
        needs = [_has(field.name) for field in event.fields.values() if not field.default]
        return self._event(f"event.{event.name}", event.name, event.doc, fields, needs)

    def enter(self, entity: types.Entity) -> Schema:
        presets, own = self._rules.presets, [field.name for field in _settable(entity)]
        given = {
            key: [match_name(each, own) for each in preset if each != "entity"]
            for key, preset in presets.items()
        }
        usable = [key for key in presets if None not in given[key]]

        def starts_from(keys: Iterable[str]) -> Schema:
            return _has("from", _one_of(keys, numbers=True))

        implied = [starts_from(key for key in usable if presets[key]["entity"] == entity.name)]
        if entity is next(iter(self._program.entities.values())):
            implied.append({"patternProperties": {spellings.any_name(["from"]): _NULL}})
        needs = [_has("id"), _any_of([_has("entity"), *implied])]
        needs += (
            _any_of([_has(name), starts_from(key for key in usable if name in given[key])])
            for name, field in entity.fields.items()
            if not field.default and name != "name"
        )
        fields = {
            "id": _ref("id"),
            "from": {"description": "A preset.", **_any_of([_one_of(usable, numbers=True), _NULL])},
            "entity": _one_of([entity.name]),
            **({} if "count" in entity.fields else {"count": _ref("count")}),
            **self._fields(entity),
        }
        doc = entity.doc or f"Brings {types.described(entity)} into the game."
        return self._event(f"enter.{entity.name}", "enter", doc, fields, needs)

    def leave(self) -> Schema:
        doc = "Takes an entity, or a whole crowd, out of the game."
        return self._event("leave", "leave", doc, {"id": _ref("id")}, [_has("id")])

    def override(self, entity: types.Entity) -> Schema:
        doc = f"Sets fields of {types.described(entity)}, and runs no rule."
        fields = {"id": _ref("id"), **self._fields(entity)}
        return self._event(f"override.{entity.name}", "override", doc, fields, [_has("id")])

    @property
    def open_tracks(self) -> list[Track]:
        return [track for track in self._program.tracks.values() if not track.internal]

    def override_tracks(self) -> Schema:
        tracks = {track.name: self._described(track) for track in self.open_tracks}
        needs = [_any_of([_has(name) for name in tracks])]
        return self._event("override", "override", "Sets tracks, and runs no rule.", tracks, needs)

    def presets(self) -> None:
        kinds = []
        for place, entity in enumerate(self._program.entities.values()):
            fields = {"from": _ref("id"), "entity": _one_of([entity.name]), **self._fields(entity)}
            needs = [_any_of([_has("entity"), _has("from")])] if place else []
            kinds.append(self._object(f"preset.{entity.name}", entity.doc, fields, needs))
        self.definitions["preset"] = _any_of([*kinds, _NULL])
        self.definitions["presets"] = {
            "description": "A file of ready-made entities, by key.",
            "type": ["object", "null"],
            "additionalProperties": _ref("preset"),
        }

    def _event(
        self, key: str, name: str, doc: str, fields: Mapping[str, Schema], needs: list[Schema]
    ) -> Schema:
        framed = {"event": _one_of([name]), **fields}
        framed |= {"rolls": _ref("rolls"), "answers": _ref("answers")}
        return self._object(key, doc, framed, [_has("event"), *needs])

    def _object(
        self, key: str, doc: str, fields: Mapping[str, Schema], needs: list[Schema]
    ) -> Schema:
        # Apart from `properties`, since Ajv refuses a pattern that matches a property beside it.
        spelt = {spellings.any_name([name]): _ref(key, "properties", name) for name in fields}
        self.definitions[key] = {
            "title": key.removeprefix("event.").removeprefix("record.").replace(".", " "),
            **({"description": doc} if doc else {}),
            "type": "object",
            "properties": dict(fields),
            "allOf": [*needs, {"patternProperties": spelt, "additionalProperties": False}],
        }
        return _ref(key)

    def _fields(self, shape: Shape) -> dict[str, Schema]:
        return {field.name: self._field(field) for field in _settable(shape)}

    def _described(self, declared: Field | Track, value: Schema | None = None) -> Schema:
        doc = {"description": declared.doc} if declared.doc else {}
        return doc | (value or self._value(declared.type))

    def _field(self, field: Field, event: Event | None = None) -> Schema:
        chosen = self._choice(event, field) if event and field.choices else None
        if event and takes_dice(field):
            chosen = _any_of([self._value(field.type), _ref("rolled")])
        schema = self._described(field, chosen)
        if isinstance(field.default, code.Constant):
            schema["default"] = self._rules.writer.value(field.type, field.default.value)
        return schema

    def _choice(self, event: Event, field: Field) -> Schema:
        """A field that is declared `in` a list, where a record is given only by its name."""
        type, choices = types.present(field.type), self._fixed_choices(event, field)
        if choices is None or isinstance(type, types.Entity):
            schema = _ref("text") if isinstance(type, Record) else self._value(type)
        elif isinstance(type, Enum):
            schema = self._words(choices)
        elif type == NUMBER and choices:
            spelt = {"type": "string", "pattern": spellings.any_number(choices)}
            schema = _any_of([{"enum": list(dict.fromkeys(choices))}, spelt])
        else:
            schema = _one_of(dict.fromkeys(choice_names(type, choices)), numbers=True)
        return self._or_none(type, schema) if isinstance(field.type, OrNone) else schema

    def _fixed_choices(self, event: Event, field: Field) -> tuple[Any, ...] | None:
        """The list, if it is the same in every game."""
        assert field.choices is not None
        if not all(isinstance(each, Setting | Table) for each in effects.Reads()(field.choices)):
            return None
        try:
            function = self._rules.machine.choices_function(event, field)
            return tuple(function(self._rules.machine.new_world(), {}))
        except FAILURES:
            return None

    def _value(self, type: Type) -> Schema:
        match type:
            case OrNone(inner):
                return self._or_none(inner, self._value(inner))
            case ListOf(item):
                each = self._value(item)
                alone = each | {"not": {"type": ["array", "null"]}}
                several = {"type": "array", "items": each, "maxItems": self._limits.list}
                return _any_of([several, alone])
            case types.Entity():
                return _ref("id")
            case Enum() if self._program.enums.get(type.name) is type:
                doc = {"description": type.doc} if type.doc else {}
                self.definitions[f"enum.{type.name}"] = doc | self._words(type.values)
                return _ref(f"enum.{type.name}")
            case Enum():
                return self._words(type.values)
            case Record():
                return self._record(type)
        return _ref(types.written(type))

    def _or_none(self, type: Type, schema: Schema) -> Schema:
        takes_any_word = type == TEXT or isinstance(type, types.Entity)
        return _any_of([schema, _NULL if takes_any_word else _ref("none")])

    def _words(self, values: Iterable[str]) -> Schema:
        names = list(dict.fromkeys(values))
        flags = [word == "yes" for word in map(fold, names) if word in ("yes", "no")]
        return _any_of([_one_of(names), {"enum": flags}]) if flags else _one_of(names)

    def _record(self, record: Record) -> Schema:
        key, row = f"record.{record.name}", f"row.{record.name}"
        keys = [row.key for table in record.tables if table.key == "name" for row in table.rows]
        if key not in self.definitions:
            needs = [_has(name) for name, field in record.fields.items() if not field.default]
            self._object(key, record.doc, self._fields(record), needs)
        if record.spellings or record.near:
            # Which texts fit is left to the rules.
            return _any_of([_ref("text"), _ref(key)])
        if not (keys and types.has_name(record)):
            return _ref(key)
        if row not in self.definitions:
            self.definitions[row] = _one_of(dict.fromkeys(keys), numbers=True)
        return _any_of([_ref(row), _ref(key)])

    def _basics(self) -> dict[str, Schema]:
        most, number, text = self._limits.number, _ref("number"), _ref("text")
        whole = {"type": "integer", "minimum": -most, "maximum": most}
        string = {"type": "string", "maxLength": self._limits.text}
        outline = {"pattern": r"[0-9]|[dD]\s*[%fF]", "not": {"pattern": r"[-+*/dD]\s*$"}}
        crowd = self._limits.entities
        spelt_count: Schema = {"type": "string", "pattern": spellings.number_within(crowd)}
        spelt_count |= {"not": {"type": "string", "pattern": "[-−–]|^[^1-9]*$"}}
        faces = {
            "type": "object",
            "properties": {"faces": _any_of([{"type": "array", "items": number}, number])},
            "required": ["faces"],
            "additionalProperties": False,
        }
        noted = {
            "type": "object",
            "properties": {
                "choice": _types("string", "number", "boolean", "null"),
                "note": _any_of([text, _NULL]),
            },
            "minProperties": 1,
            "additionalProperties": False,
        }
        return {
            "number": _any_of(
                [whole, {"type": "string", "pattern": spellings.number_within(most)}]
            ),
            "count": {
                "description": "Brings in a crowd of so many, with 1, 2, 3 and so on after the id.",
                **_any_of([whole | {"minimum": 1, "maximum": crowd}, spelt_count]),
            },
            "text": _any_of([string, whole]),
            "flag": _any_of([{"type": "boolean"}, _spelt(FLAGS)]),
            "none": _any_of([_NULL, _spelt(NONE_WORDS)]),
            "id": _any_of([string | {"pattern": r"\S"}, whole]),
            "dice": {"examples": ["2d6+1"], **_any_of([string | outline, whole])},
            "rolled": {"type": "string", "pattern": DIE, "not": outline["not"]},
            "roll": _any_of([number, faces]),
            "answer": _any_of([_types("string", "number", "boolean"), noted]),
            "rolls": {
                "description": "Real dice by the roll's name. A list has one for each time.",
                "type": ["object", "null"],
                "additionalProperties": _one_or_list(_ref("roll")),
            },
            "answers": {
                "description": "Answers by the prompt's name. A list has one for each time.",
                "type": ["object", "null"],
                "additionalProperties": _one_or_list(_ref("answer")),
            },
        }
