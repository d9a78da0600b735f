"""Lowers each of a scenario's events to a function that reads its fields and then runs it.

What is the same in every fight is read once, here. The rest becomes IR, in which an id that
nobody present has, or a name that is not among the choices, is a failed `require`.
"""

from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from houserule.errors import Invalid
from houserule.game import roster
from houserule.game.ruleset import Ruleset
from houserule.ir import build, code, effects, types, walk
from houserule.ir.build import apply, assign, constant, local, negated, read
from houserule.ir.lower import Lowering
from houserule.ir.members import as_read, unmodified
from houserule.ir.program import Event, Field, Function, Track
from houserule.ir.types import (
    FLAG,
    NUMBER,
    TEXT,
    ListOf,
    OrNone,
    Record,
    Shape,
    Type,
    innermost,
    present,
)
from houserule.names import fold
from houserule.odds.prepare.cast import Cast
from houserule.odds.prepare.relevance import checked
from houserule.odds.prepare.scripts import Given
from houserule.runtime import chance, reading
from houserule.runtime.sites import roll_back
from houserule.runtime.world import Entity, World
from houserule.scenarios.scenario import Cue

_Test = Callable[[Field | Track], bool]


@dataclass(eq=False)
class Send:
    """A cue that has been tidied. `owner` stands for its function, which has no parameters."""

    cue: Cue
    data: dict[str, Any]
    given: Given
    owner: Event
    is_repeated: bool
    # Those whom an `enter` brings in, as they would be in a world that nobody had left.
    newcomers: list[Entity] = field(default_factory=list)
    function: Function = field(init=False)
    # In generic code: the tracks that hold its values.
    arguments: list[Track] = field(default_factory=list)

    @cached_property
    def outline(self) -> str:
        """The same for those whose generic code is."""
        return repr(self.function.body)

    @property
    def name(self) -> str:
        return self.owner.name


def lower_send(
    send: Send, rules: Ruleset, g: World, cast: Cast, is_written: _Test, events: Lowering
) -> Function:
    """In `g`, all have entered and none has left. Raises `Invalid` if the event cannot be read."""
    g.log, g.steps = [], g.limits.steps
    lowering = _SendLowering(send, rules, g, cast, is_written)
    built_in = {"enter": lowering.enter, "leave": lowering.leave, "override": lowering.override}
    built_in.get(send.name, lowering.input)()
    if send.name not in built_in and "blow" not in send.data:
        last = lowering.body.pop()
        assert isinstance(last, code.Do)
        lowering.body += events.with_planned_blow(last)
    return Function(send.owner, send.owner.view, tuple(lowering.body), build.none(send.owner.span))


class _SendLowering:
    def __init__(self, send: Send, rules: Ruleset, g: World, cast: Cast, is_written: _Test) -> None:
        self._send, self._data, self._span = send, send.data, send.owner.span
        self._rules, self._g, self._cast, self._is_written = rules, g, cast, is_written
        self.body: list[code.Statement] = []

    def input(self) -> None:
        event, data = self._rules.program.events[self._send.name], self._data
        values: dict[Field, code.Expression | None] = {}
        for each in event.reading_order:
            if each.name not in data and each.default is None:
                reading.lacking(event.view, data)
            if each.name not in data:
                values[each] = None
            elif each.choices:
                values[each] = self._choice(event, each, each.choices, values)
            elif rolled := chance.dice_for(self._g, each, data[each.name]):
                total = code.Variable(each.name, NUMBER, each.span)
                self.body.append(replace(chance.roll_for(each, rolled), result=total))
                values[each] = read(total)
            else:
                reading.read_field(self._g, each, data[each.name])
                values[each] = self._value(each.type, data[each.name])
        given = tuple(map(values.__getitem__, event.fields.values()))
        self.body.append(code.Do(event, given, span=self._span))

    def enter(self) -> None:
        cast, limits, newcomers = self._cast, self._rules.limits, self._send.newcomers
        together = cast.together(newcomers)
        for each in newcomers[:1] if together else newcomers:
            for kind in () if cast.enters_once(each.id) else cast.kinds(each.id):
                is_new = negated(cast.is_present(each.id, kind))
                self._require(is_new, f"`{each.id}` has entered already")
        if len(cast.entities) > limits.entities:
            room = constant(limits.entities - len(newcomers), NUMBER, self._span)
            words = limits.passed("entities", "there is no room for another")
            fits = checked(apply("<=", FLAG, cast.size(), room), words, self._span)
            self.body.append(assign(local("_", FLAG, self._span), fits))
        declared, fields, _ = roster.newcomers(self._rules, self._g, self._data)
        varying = self._varying(declared, fields)
        variable = code.Variable("newcomer", declared, self._span)

        def admitted(newcomer: Entity) -> code.Block:
            who, body = read(variable), []
            for place, value in varying.items():
                above = walk.free_variables(value)
                for other in (f for f in declared.fields.values() if f.variable in above):
                    body.append(assign(read(other.variable), build.field_of(who, other)))
                body.append(assign(build.field_of(who, place), value))
            return *body, *cast.admit(newcomer, who), *self._heard("enter", declared, who)

        # Rules may still hold one who entered last time, who must stay as they were.
        is_copied, span = self._send.is_repeated, self._span
        originals = tuple(map(copy, newcomers) if is_copied else newcomers)

        def entering(newcomer: Entity, given: code.Expression) -> code.Block:
            made = code.Spawn(variable, given, span=span)
            return made if is_copied else assign(read(variable), given), *admitted(newcomer)

        if not together:
            for each, original in zip(newcomers, originals, strict=True):
                self.body += entering(each, constant(original, declared, span))
            return
        if isinstance(together, code.Read):
            self.body.append(assign(together, constant((), together.type, span)))
        one, crowd = code.Variable("one", declared, span), constant(originals, together.type, span)
        self.body.append(code.For(one, crowd, None, entering(newcomers[0], read(one)), span=span))

    def leave(self) -> None:
        self._check()
        cast, id = self._cast, roster.id_of(self._g, self._data, "leave")
        crowd = [each for each in cast.entities if each.crowd and fold(each.crowd) == fold(id)]
        found, span = local("found", FLAG, self._span), self._span

        def leaving(who: code.Expression, is_present: code.Expression) -> code.Statement:
            kind = who.type
            assert isinstance(kind, types.Entity)
            gone = cast.dismiss(who, kind), *self._heard("leave", kind, who)
            noted = assign(found, constant(True, FLAG, span))
            return build.when(is_present, noted, *gone, span=span)

        def by_id(id: str, kind: types.Entity) -> code.Statement:
            return leaving(cast.member(id, kind), cast.is_present(id, kind))

        members: list[code.Statement]
        if crowd and (together := cast.together(crowd)):
            one = code.Variable("one", crowd[0].declared, span)
            is_present = apply("contains", FLAG, cast.every(crowd[0].declared), read(one))
            members = [code.For(one, together, None, (leaving(read(one), is_present),), span=span)]
        else:
            members = [by_id(*pair) for pair in dict.fromkeys((e.id, e.declared) for e in crowd)]
        self.body.append(assign(found, constant(False, FLAG, span)))
        self.body += (by_id(id, kind) for kind in cast.kinds(id))
        self.body.append(build.when(negated(found), *members, span=self._span))
        self._require(found, f"nobody here has the id `{id}`")

    def override(self) -> None:
        self._check()
        framing, given = roster.split(self._data, "id")
        places: dict[str, code.Read | code.FieldOf]
        if "id" in framing:
            entity = self._g.reader.entity(self._g, roster.id_of(self._g, framing, "override"))
            owner, fields = self._member(entity), entity.declared.fields
            places = {name: build.field_of(owner, each) for name, each in fields.items()}
        else:
            places = {name: read(each) for name, each in self._rules.program.tracks.items()}
        # Every value is worked out before any is set, since a default may read the state.
        changes, modified = [], []
        for name, (_, data) in reading.tidy(given, places, "").items():
            value = local(name, places[name].type, self._span)
            self.body.append(assign(value, self._value(value.type, data)))
            if isinstance(place := places[name], code.FieldOf) and place.field.modified:
                total = as_read(place.owner, place.field)
                modified.append(assign(place, unmodified(value, total, place)))
            else:
                changes.append(assign(place, value))
        # A field with modifiers goes last, so that it then reads as what it was set to.
        self.body += changes + modified

    def _check(self) -> None:
        roster.BUILT_IN[self._send.name](self._rules, self._g, self._data)
        roll_back(self._g, self._g.log)

    def _heard(self, verb: str, kind: types.Entity, who: code.Expression) -> code.Block:
        event = self._rules.program.heard.get((verb, kind))
        return (code.Do(event, (who,), span=self._span),) if event else ()

    def _require(self, test: code.Expression, words: str) -> None:
        self.body.append(code.Require(test, constant(words, TEXT, self._span), span=self._span))

    def _member(self, entity: Entity) -> code.Expression:
        id, kind = entity.id, entity.declared
        if self._cast.varies:
            self._require(self._cast.is_present(id, kind), f"nobody here has the id `{id}`")
        return self._cast.member(id, kind)

    def _value(self, type: Type, data: Any) -> code.Expression:
        """What `Reader.value` would make of this, once checked, at the moment that it is sent."""
        value, span = self._g.reader.value(self._g, type, data, any_name=True), self._span
        match present(type):
            case types.Entity() if value is not None:
                return self._member(value)
            case Record() as record if isinstance(data, Mapping):
                if varying := self._varying(record, data):
                    fields = record.fields.values()
                    given = reading.tidy(data, record.fields, "")
                    values = tuple(
                        varying.get(each) or constant(value[each.index], each.type, span)
                        if each.name in given
                        else None
                        for each in fields
                    )
                    return code.Build(record, values, type=record, span=span)
            case ListOf(item) as listed if value:
                listing = data if isinstance(data, list | tuple) else [data]
                items = [self._value(item, each) for each in listing]
                if not all(isinstance(each, code.Constant) for each in items):
                    return apply("list", listed, *items)
        return constant(value, type, span)

    def _varying(self, shape: Shape, data: Mapping[Any, Any]) -> dict[Field, code.Expression]:
        """The values of those fields, given or not, that are not the same in every fight."""
        given, found = reading.tidy(data, shape.fields, ""), {}
        changing: set[code.Variable] = set()
        for each in shape.fields.values():
            if each.name in given and _may_vary(each.type, given[each.name][1]):
                value = self._value(each.type, given[each.name][1])
                varies = not isinstance(value, code.Constant)
            elif each.name not in given and each.default:
                causes = _default_reads(each)
                value = each.default
                varies = bool(causes & changing) or any(map(self._changes, causes))
            else:
                continue
            if varies:
                found[each] = value
                changing.add(each.variable)
        return found

    def _changes(self, cause: effects.Cause) -> bool:
        if isinstance(cause, Field | Track):
            return self._is_written(cause)
        return isinstance(cause, types.Entity) and self._cast.varies

    def _choice(
        self,
        event: Event,
        field: Field,
        choices: code.Expression,
        above: dict[Field, code.Expression | None],
    ) -> code.Expression:
        """A field that is declared `in` a list, which may read the fields above it."""
        known = {each.variable for each in above if isinstance(above[each], code.Constant)}
        data = self._data[field.name]
        if not self._cast.varies and all(
            cause in known if isinstance(cause, code.Variable) else not self._changes(cause)
            for cause in effects.Reads()(choices)
        ):
            listed = self._rules.machine.choices_function(event, field)(self._g, self._data)
            value = reading.read_choice(self._g, field, data, listed)
            return constant(value, field.type, self._span)
        for each, given in above.items():
            if not (isinstance(given, code.Read) and given.what is each.variable):
                found = given or each.default
                assert found
                self.body.append(assign(read(each.variable), found))
                above[each] = read(each.variable)
        offered = local("choices", choices.type, self._span)
        self.body.append(assign(offered, choices))
        if isinstance(field.type, OrNone) and reading.is_none(present(field.type), data):
            return build.none(self._span)
        try:
            test, chosen = self._among(offered, present(field.type), data)
        except Invalid as error:
            raise reading.about(field.name, error) from None
        self._require(test, f"`{field.name}`: {reading.quoted(data)} is not one of the choices")
        return chosen

    def _among(
        self, offered: code.Expression, type: Type, data: Any
    ) -> tuple[code.Expression, code.Expression]:
        """Whether `read_choice` would find this among those offered, and what it would give."""
        span = self._span
        if type != TEXT and not isinstance(type, Record):
            value = self._value(type, data)
            return apply("contains", FLAG, offered, value), value
        name = constant(reading.word(self._g, data, "a name"), TEXT, span)
        if isinstance(type, Record):
            has, named = (
                apply("has_named", FLAG, offered, name),
                apply("named", type, offered, name),
            )
            if (spelt := self._g.reader.spelt(self._g, type, str(data))) is None:
                return has, named
            plain = constant(spelt[type.fields["name"].index], TEXT, span)
            test = build.either(span, has, apply("has_named", FLAG, offered, plain))
            return test, apply("if", type, has, named, constant(spelt, type, span))
        variable = code.Variable("choice", TEXT, span)
        same = apply("same_name", FLAG, read(variable), name)
        alike = code.Comprehension(
            read(variable), variable, offered, same, type=offered.type, span=span
        )
        first = apply("first", OrNone(TEXT), alike)
        is_exact = apply("contains", FLAG, offered, name)
        return negated(build.is_none(first)), apply("if", TEXT, is_exact, name, first)


@lru_cache(4096)
def _default_reads(field: Field) -> frozenset[effects.Cause]:
    assert field.default
    return effects.Reads()(field.default)


def _may_vary(type: Type, data: Any) -> bool:
    """A row that is given by its name is the same in every fight."""
    if isinstance(data, list | tuple):
        return any(_may_vary(type, each) for each in data)
    return isinstance(data, Mapping) or isinstance(innermost(type), types.Entity)
