"""Which values each place can ever hold, and so which branches can run: value-set analysis.

It starts by assuming that nothing runs but the roots and that nothing changes, and takes in more
as it meets it. So a rule that needs a rage is dead if only a rage could give anyone one.

A set is of a value itself or, for a list, of its items; so the empty set is the empty list. A
record's type stands in a set for any record that the rules build. None is the set of everything.
"""

import operator
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any

from houserule.ir import code, effects
from houserule.ir.program import Define, Event, Field, Function, Plans, Prompt, Table, Track
from houserule.ir.types import NONE, Entity, EventView, ListOf, OrNone, Record, Shape, Type, present

Values = frozenset[Any] | None
# A record's type is the place of the constants that `with` has made copies of.
_Place = code.Variable | Field | Track | Table | Record
_Scope = Mapping[code.Variable, Values]
_Call = tuple[Define, tuple[Values, ...]]
_Task = Callable[[], None]

_NO_SCOPE: _Scope = {}
NOTHING: frozenset[Any] = frozenset()
_NO, _YES, _NONE = frozenset([False]), frozenset([True]), frozenset([None])
_ORDER = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
# Those that give some of the items of their operands, at these positions.
_SOURCES = {
    "join": (0, 1), "with_item": (0, 2), "item": (0,), "named": (0,), "without": (0,),
    "sorted": (0,), "take": (0,), "unique": (0,), "rows": (0,), "row": (0,), "expect": (0,),
}  # fmt: skip
_KNOWN = {
    *_ORDER, "not", "and", "or", "if", "otherwise", "is", "contains", "has_named",
    "first", "any", "all", "count",
}  # fmt: skip


class ValueSets:
    """`first` gives what a field holds in each entity, a track at first, or a table in each row.

    It gives None if that is not known. `function` is asked only for those that can run, and
    gives them with no defaults left.
    """

    def __init__(
        self,
        roots: Iterable[Event],
        function: Callable[[Event | Prompt], Function],
        first: Callable[[Field | Track | Table], Iterable[Any] | None],
    ) -> None:
        self.functions: dict[Event | Prompt, Function] = {}
        # The branches and the loops whose bodies can run.
        self.live: set[code.Branch | code.Statement] = set()
        self._function, self._first = function, first
        self._held: dict[_Place, Values] = {}
        self._readers: dict[_Place, dict[_Task, None]] = {}
        # The result of each call and the places that it read; and the same the other way round.
        self._calls: dict[_Call, tuple[Values, set[_Place]]] = {}
        self._callers: dict[_Place, list[_Call]] = {}
        self._read: set[_Place] = set()
        self._waiting: dict[_Task, None] = {}
        # What the running task has found. It takes effect as that ends.
        self._found: list[tuple[_Place, Values]] = []
        self._is_done = False
        for root in roots:
            self._start(root)
        while self._waiting:
            self._run(self._waiting.popitem()[0])
        self._is_done = True

    def of(self, node: code.Expression, scope: _Scope = _NO_SCOPE) -> Values:
        """Once the analysis is done, this looks into no define and builds no record."""
        match node:
            case code.Constant(value):
                return _items(node.type, [value])
            case code.Read(code.Variable() as variable) if variable in scope:
                return scope[variable]
            case code.Read(code.Variable() | Track() | Table() as place):
                return self._get(place)
            case code.FieldOf(owner, field):
                return self._field(present(owner.type), self.of(owner, scope), field, owner.type)
            case code.Apply():
                return self._applied(node, scope)
            case code.Comprehension(item, variable, source, where):
                inner = {**scope, variable: self.of(source, scope)}
                if inner[variable] == NOTHING or (where and not _can(self.of(where, inner), True)):
                    return NOTHING
                return None if _is_list(item.type) else self.of(item, inner)
            case code.Fused(operation, each):
                return _folded(operation, self.of(each, scope))
            case code.Let(bindings, body):
                for variable, value in bindings:
                    scope = {**scope, variable: self.of(value, scope)}
                return self.of(body, scope)
            case code.Call(define, given) if not self._is_done:
                return self._called(define, tuple([self.of(each, scope) for each in given]))
            case code.Build(Record() as record, values) if not self._is_done:
                for field, made in zip(record.fields.values(), values, strict=True):
                    self._widen(field, self.of(made, scope) if made else None)
                return frozenset([record])
            case code.With(original, changes) if not self._is_done:
                assert isinstance(node.type, Record)
                self._widen(node.type, self.of(original, scope))
                for field, value in changes:
                    self._widen(field, self.of(value, scope))
                return frozenset([node.type])
        return None

    def _run(self, task: _Task) -> None:
        """A task is run again whenever a place that it read can hold more."""
        self._read, self._found = set(), []
        task()
        for place in self._read:
            self._readers.setdefault(place, {})[task] = None
        for place, more in self._found:
            if (
                after := _union(before := self._get(place), more)
            ) != before or place not in self._held:
                self._held[place] = after
                self._waiting |= self._readers.pop(place, {})
                for call in self._callers.pop(place, ()):
                    self._calls.pop(call, None)

    def _start(self, owner: Event | Prompt) -> None:
        if owner not in self.functions:
            self.functions[owner] = function = self._function(owner)
            self._reach(function.body)

    def _reach(self, block: code.Block) -> None:
        for node in block:
            if isinstance(node, code.Scope):
                self._reach(node.body)
            elif not isinstance(node, code.Say | code.Require | code.Stop | code.Cancel):
                self._waiting[partial(self._statement, node)] = None

    def _enter(self, node: code.Branch | code.For | code.Repeat) -> None:
        if node not in self.live:
            self.live.add(node)
            self._reach(node.body)

    def _statement(self, node: code.Statement) -> None:
        match node:
            case code.Set(_, value):
                self._widen(effects.written(node), self.of(value))
            case code.If(branches):
                for branch in branches:
                    test = self.of(branch.condition) if branch.condition else _YES
                    if _can(test, True):
                        self._enter(branch)
                    if not _can(test, False):
                        break
            case code.For(variable, source):
                if (items := self.of(source)) != NOTHING:
                    self._widen(variable, items)
                    self._enter(node)
            case code.Repeat(_, condition):
                if not condition or _can(self.of(condition), True):
                    self._enter(node)
            case code.Do(started, values, result) | code.Ask(started, values, result):
                self._start(started)
                for field, given in zip(started.fields.values(), values, strict=True):
                    self._widen(field.variable, self.of(given) if given else None)
                if result:
                    self._widen(result, None)
            case code.Roll(result, form, source):
                self._widen(result, self.of(source) if form in ("on", "among") else None)
            case code.Choose(_, result, note):
                self._found += (result, None), (note, None)
            case code.Spawn(result):
                self._widen(result, None)

    def _get(self, place: _Place) -> Values:
        if isinstance(place, Plans):
            return None
        self._read.add(place)
        if place not in self._held:
            if isinstance(place, code.Variable | Record):
                return None if self._is_done and isinstance(place, code.Variable) else NOTHING
            type = place.row if isinstance(place, Table) else place.type
            first = self._first(place)
            self._held[place] = None if first is None else _items(type, first)
        return self._held[place]

    def _widen(self, place: _Place, more: Values) -> None:
        self._found.append((place, more))

    def _field(self, shape: Type, owners: Values, field: Field, type: Type) -> Values:
        absent: Values = _NONE if isinstance(type, OrNone) else NOTHING
        if isinstance(shape, Entity | EventView):
            return _union(self._get(field if isinstance(shape, Entity) else field.variable), absent)
        assert isinstance(shape, Record)
        if owners is not None and shape in owners:
            absent, owners = _union(absent, self._get(field)), _union(owners, self._get(shape))
        if owners is None:
            return None
        found = _items(
            field.type, [each[field.index] for each in owners if isinstance(each, tuple)]
        )
        return _union(found, absent)

    def _called(self, define: Define, given: tuple[Values, ...]) -> Values:
        if (known := self._calls.get((define, given))) is None:
            outer, self._read = self._read, set()
            variables = (each.variable for each in define.parameters.fields.values())
            known = self.of(define.value, dict(zip(variables, given, strict=True))), self._read
            self._calls[define, given], self._read = known, outer
            for place in known[1]:
                self._callers.setdefault(place, []).append((define, given))
        self._read |= known[1]
        return known[0]

    def _applied(self, node: code.Apply, scope: _Scope) -> Values:
        operation, operands = node.operation, node.operands
        if operation in _SOURCES:
            return _union(*(self.of(operands[at], scope) for at in _SOURCES[operation]))
        if operation == "list":
            is_nested = any(_is_list(each.type) for each in operands)
            return None if is_nested else _union(*(self.of(each, scope) for each in operands))
        if operation not in _KNOWN:
            return None
        first = self.of(operands[0], scope)
        match operation:
            case "not":
                return first and frozenset(not each for each in first)
            case "and" | "or":
                decisive = operation == "or"
                later = self.of(operands[1], scope) if _can(first, not decisive) else NOTHING
                return _union(later, frozenset([decisive] if _can(first, decisive) else ()))
            case "if":
                arms = zip((True, False), operands[1:], strict=True)
                return _union(*(self.of(arm, scope) for test, arm in arms if _can(first, test)))
            case "otherwise" if not _can(first, None):
                return first
            case "otherwise":
                kept = first if first is None or _is_list(node.type) else first - _NONE
                return _union(kept, self.of(operands[1], scope))
            case "first" | "any" | "all" | "count":
                return _folded(operation, first)
            case "has_named" | "contains" if first == NOTHING:
                return _NO
        if first is None or (second := self.of(operands[1], scope)) is None:
            return None
        return _compared(node, first, second)


def _compared(node: code.Apply, one: frozenset[Any], other: frozenset[Any]) -> Values:
    types = [each.type for each in node.operands]
    if node.operation in _ORDER:
        ends = [(min(s), max(s)) if (s := each - _NONE) else () for each in (one, other)]
        return frozenset(_ORDER[node.operation](a, b) for a in ends[0] for b in ends[1])
    if node.operation == "has_named" or any(map(_is_list, types[node.operation == "contains" :])):
        return _NO if NONE in types and None not in one & other else None
    if NONE not in types and isinstance(present(types[1]), Shape):
        return None
    if not one or not other:
        return NOTHING
    if node.operation == "is" and len(one | other) == 1:
        return _YES
    return None if one & other else _NO


def _folded(operation: str, items: Values) -> Values:
    match operation:
        case "first":
            return _union(items, _NONE)
        case "any":
            return None if _can(items, True) else _NO
        case "all":
            return None if _can(items, False) else _YES
    return frozenset([0]) if items == NOTHING else None


def _items(type: Type, values: Iterable[Any]) -> Values:
    """The set for these values of that type. Nothing is known of the lists in a list."""
    if not isinstance(kind := present(type), ListOf):
        return frozenset(values)
    found = frozenset(item for each in values for item in ((None,) if each is None else each))
    return None if found and _is_list(kind.item) else found


def _is_list(type: Type) -> bool:
    return isinstance(present(type), ListOf)


def _can(values: Values, value: Any) -> bool:
    return values is None or value in values


def _union(*sets: Values) -> Values:
    return None if None in sets else NOTHING.union(*sets)  # type: ignore[arg-type]
