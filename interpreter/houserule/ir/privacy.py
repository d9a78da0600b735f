"""The part of the secrecy analysis that follows private figures, such as a monster's hit points.

Unlike a secret, such a figure may decide openly what happens: players see whether a blow hits. But
nothing that is worked out from it may be quoted. One rule serves heroes and monsters alike, so only
play can tell whose figure a value came from. Each variable that could hold one therefore gets a
flag, which the compiled code keeps up to date.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from houserule.ir import build, code, effects, types, walk
from houserule.ir.program import Define, Field, Function, Modified, Program, Track
from houserule.ir.types import DICE, FLAG, NUMBER, TEXT, Entity, EventView, Record, Type, innermost

# Two of Unicode's noncharacters: where a private value stood, and where a sentence may end.
BLANK, BREAK = "\ufdd0", "\ufdd1"
_SENTENCE_END = re.compile(
    r"""(?<!\b[A-Za-z])(?<!\b(?:vs|ft|lb|Dr|Mr|Ms|St))(?<!Mrs)[.!?]["”]?(?=$|\s(?![a-z(]))"""
)

# These give a part of their first operand, which the others only choose.
_CHOOSING = ("item", "named", "take", "without", "sorted", "row")
# A define is opened, so that its own words stay, if that makes no larger an expression than this.
_LARGEST_OPENED = 400


class Held(NamedTuple):
    """A field or a track that is read. Without an `owner`, it could be anyone's."""

    place: Field | Track
    owner: code.Expression | None = None


Sources = frozenset[code.Variable | Held]
Holder = code.Variable | Field | Track
Flows = Iterator[tuple[Holder, Sources]]


class Privacy:
    """`holders` are all that can hold a private figure, or a value that is worked out from one."""

    def __init__(self, program: Program, functions: Iterable[Function]) -> None:
        self._private = program.private
        self._flags: dict[code.Variable, code.Read] = {}
        self._of_defines: dict[Define, Sources] = {}
        self.holders: set[Holder] = set()
        # The fields of records that can be private. It is None while they are being found.
        self._in_records: set[Holder] | None = None
        if program.private and program.private.fields:
            self._analyse(program, list(functions))

    def flag(self, variable: code.Variable) -> code.Read | None:
        """The local that says whether the variable holds something private, if it ever can."""
        if variable in self.holders and variable not in self._flags:
            self._flags[variable] = build.local(f"{variable.name} is private", FLAG, variable.span)
        return self._flags.get(variable)

    def test(self, *values: code.Expression | None) -> code.Expression | None:
        """Whether any of these is private now. None, if none ever is. It cannot fail."""
        given = [each for each in values if each] if self.holders else []
        tests = dict.fromkeys(self._tests(self._of(given)))
        return build.either(given[0].span, *tests) if tests else None

    def is_opaque(self, type: Type) -> bool:
        """Whether it is an event that is held as a value, with fields that can be private."""
        view = innermost(type)
        fields = view.fields.values() if isinstance(view, EventView) else ()
        return any(each in self.holders and not each.internal for each in fields)

    def veiled(self, text: code.Expression) -> code.Expression:
        """A text with a `BLANK` for each private value, and a `BREAK` after each of its sentences.

        A text that stands in another's braces is an aside, and is left out whole.
        """
        test, blank = self.test(text), BLANK
        match text:
            case code.Constant(str(words)) if text.type == TEXT:
                return replace(text, value=_SENTENCE_END.sub(rf"\g<0>{BREAK}", words))
            case code.Apply("text", (code.Apply("text"),)) if test:
                blank = ""
            case code.Apply("text", parts):
                return build.apply("text", TEXT, *map(self.veiled, parts))
            case code.Apply("if", (choice, *arms)) if text.type == TEXT:
                return build.apply("if", TEXT, choice, *map(self.veiled, arms))
            case code.Call(define, given) if test and text.type == TEXT:
                if walk.size(define.value) * max([1, *map(walk.size, given)]) <= _LARGEST_OPENED:
                    return self.veiled(_with_values(define.value, _bound(define, given)))
        if test is None:
            return text
        hidden = build.constant(blank, TEXT, text.span)
        return build.apply("if", TEXT, test, hidden, build.apply("text", TEXT, text))

    def _analyse(self, program: Program, functions: list[Function]) -> None:
        """A field has no flag, so one private amount of damage would make all that is ever kept of
        damage private. What anyone can give an event is therefore not followed into the state.
        """
        fields = (each for event in program.inputs.values() for each in event.fields.values())
        given = {each.variable for each in fields if not each.internal}
        flows = [*self._flows(program, functions), *self._built(program, functions)]
        passing = self._spread(flows) - _stored(program)
        self._in_records = passing | self._spread(each for each in flows if each[0] not in given)
        self._of_defines = {}
        flows = list(self._flows(program, functions))
        kept = self._spread(each for each in flows if each[0] not in given)
        self.holders = self._spread(
            e for e in flows if isinstance(e[0], code.Variable) or e[0] in kept
        )

    def _spread(self, flows: Iterable[tuple[Holder, Sources]]) -> set[Holder]:
        assert self._private
        onward: dict[Holder, list[Holder]] = {}
        for to, sources in flows:
            for each in sources:
                onward.setdefault(each.place if isinstance(each, Held) else each, []).append(to)
        found: set[Holder] = set(self._private.fields)
        waiting = list(found)
        while waiting:
            waiting += (more := set(onward.get(waiting.pop(), ())) - found)
            found |= more
        return found

    def _built(self, program: Program, functions: list[Function]) -> Flows:
        """What goes into the fields of records, wherever they are made."""
        values: list[code.Expression | None] = [each.value for each in program.defines.values()]
        shapes = *program.records.values(), *program.entities.values()
        for shape in *shapes, *(each.parameters for each in functions):
            values += (each.default for each in shape.fields.values())
        for field in (
            each for record in program.records.values() for each in record.fields.values()
        ):
            yield field, self._of([field.default])
            yield field.variable, frozenset([Held(field)])
        for node in (each for function in functions for each in walk.statements(function.body)):
            values += walk.expressions(node)
        for part in (each for value in values if value for each in walk.parts(value)):
            match part:
                case code.Build(Record() as record, values_given):
                    pairs: Iterable[Any] = zip(record.fields.values(), values_given, strict=True)
                case code.With(_, pairs) | code.Let(pairs):
                    pass
                case code.Call(define, given):
                    pairs = _bound(define, given).items()
                case code.Comprehension(_, variable, source):
                    pairs = [(variable, source)]
                case _:
                    continue
            yield from ((to, self._sources(value)) for to, value in pairs if value)

    def _tests(self, sources: Sources) -> Iterator[code.Expression]:
        for source in sources:
            if isinstance(source, code.Variable):
                yield from filter(None, [self.flag(source)])
            elif source.place in self.holders:
                assert self._private
                (place, owner), (entity, player, *_) = source, self._private
                if owner and types.present(owner.type) is entity and not place.internal:
                    whose = _unguarded(build.field_of(owner, player))
                    yield build.apply("is", FLAG, whose, build.constant(False, FLAG, owner.span))
                else:
                    yield build.constant(True, FLAG, place.span)

    def _flows(self, program: Program, functions: Iterable[Function]) -> Flows:
        """Each holder, with what one of its values is made from."""
        private = self._private and self._private.entity
        for entity in program.entities.values():
            for field in entity.fields.values():
                yield field.variable, frozenset([Held(field)])
                defines = filter(None, (field.modified, field.initial))
                yield field, self._of([field.default, *(each.value for each in defines)])
        for function in functions:
            for field in function.parameters.fields.values():
                yield field, frozenset([field.variable])
                yield field.variable, self._of([field.default])
            for node in walk.statements(function.body):
                match node:
                    case code.Set(place, value):
                        # What is set in the open is public, unless only the game master sees it.
                        what = effects.written(node)
                        is_closed = isinstance(place, code.FieldOf) and place.owner.type is private
                        if (
                            isinstance(what, code.Variable)
                            or what.internal
                            or (is_closed and what.name != "name")
                        ):
                            yield what, self._sources(value)
                    case code.For(variable, source):
                        yield variable, self._sources(source)
                    case code.Roll(result, form, source) if form != "on":
                        yield result, self._sources(source)
                    case code.Do() | code.Ask():
                        fields = effects.started(node).fields.values()
                        for field, given in zip(fields, node.values, strict=True):
                            yield field.variable, self._of([given])

    def _of(self, values: Iterable[code.Expression | None]) -> Sources:
        return frozenset().union(*(self._sources(each) for each in values if each))

    def _sources(self, value: code.Expression) -> Sources:
        if not _can_quote(value.type):
            return frozenset()
        match value:
            case code.Read(code.Variable() as variable):
                return frozenset([variable])
            case code.Read(Track() as track):
                return frozenset([Held(track)])
            case code.FieldOf(code.Build(EventView(), values), field):
                return self._of([values[field.index]])
            case code.FieldOf(owner, field):
                if isinstance(types.present(owner.type), Entity | EventView):
                    return frozenset([Held(field, owner if _is_path(owner) else None)])
                if self._in_records is None:
                    return frozenset([Held(field)])
                if field not in self._in_records:
                    return frozenset()
            case code.Comprehension(item, variable, source):
                return self._given(self._sources(item), {variable: source}, are_items=True)
            case code.Let(bindings, body):
                found = self._sources(body)
                for variable, bound in reversed(bindings):
                    found = self._given(found, {variable: bound})
                return found
            case code.Call(Modified(stored=field), (owner,)):
                # With its modifiers, as a card shows it, a field is no more private than without.
                return frozenset([Held(field, owner if _is_path(owner) else None)])
            case code.Call(define, given):
                if define not in self._of_defines:
                    self._of_defines[define] = self._sources(define.value)
                return self._given(self._of_defines[define], _bound(define, given))
            case code.Apply("count") | code.Fused("count"):
                return frozenset()
            case code.Apply("text", parts):
                return self._of(map(_as_shown, parts))
            case code.Apply(operation, (first, *_)) if operation in _CHOOSING:
                return self._sources(first)
        return self._of(walk.operands(value))

    def _given(
        self,
        sources: Sources,
        values: Mapping[code.Variable, code.Expression],
        are_items: bool = False,
    ) -> Sources:
        """The same sources, from outside the expression that binds these variables."""
        found: set[code.Variable | Held] = set()
        for each in sources:
            if isinstance(each, code.Variable):
                found |= self._sources(values[each]) if each in values else {each}
            elif each.owner is None or walk.free_variables(each.owner).isdisjoint(values):
                found.add(each)
            elif are_items:
                found.add(Held(each.place))
            else:
                assert isinstance(each.place, Field)
                owner = _with_values(each.owner, values)
                found |= self._sources(build.field_of(owner, each.place))
        return frozenset(found)


def _stored(program: Program) -> set[Field]:
    """The fields of all records that the state can hold."""
    found: set[Field] = set()
    waiting = [innermost(each.type) for each in program.tracks.values()] + [
        *program.entities.values()
    ]
    while waiting:
        shape = waiting.pop()
        new = {*shape.fields.values()} - found if isinstance(shape, Record | Entity) else set()
        found |= new
        waiting += (innermost(each.type) for each in new)
    return found


def _bound(
    define: Define, given: Iterable[code.Expression]
) -> dict[code.Variable, code.Expression]:
    parameters = (each.variable for each in define.parameters.fields.values())
    return dict(zip(parameters, given, strict=True))


def _with_values(
    value: code.Expression, values: Mapping[code.Variable, code.Expression]
) -> code.Expression:
    if isinstance(value, code.Read) and isinstance(value.what, code.Variable):
        return values.get(value.what, value)
    return walk.with_operands(value, lambda each: _with_values(each, values))


def _is_path(value: code.Expression, most: int = 3) -> bool:
    """Whether it is a name and a few fields, which can be read at any time."""
    if not isinstance(value, code.FieldOf):
        return isinstance(value, code.Read)
    return most > 0 and not value.field.modified and _is_path(value.owner, most - 1)


def _unguarded(path: code.Expression) -> code.Expression:
    """The same path, to be read where no test has ruled out none."""
    return replace(walk.with_operands(path, _unguarded), type=types.or_none(path.type))


def _as_shown(value: code.Expression) -> code.Expression:
    """A record that has a name is shown by that."""
    inner = innermost(value.type)
    if isinstance(inner, Record) and types.has_name(inner):
        return build.field_of(value, inner.fields["name"])
    return value


def _can_quote(type: Type) -> bool:
    inner = innermost(type)
    return isinstance(inner, Record) or inner in (NUMBER, DICE, TEXT)
