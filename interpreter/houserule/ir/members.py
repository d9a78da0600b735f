"""Members of kinds as IR: telling one from another, their computed entries, and who is in play."""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache
from typing import Any

from houserule.diagnostics import Span
from houserule.ir import build, code, effects, walk
from houserule.ir.program import (
    Computed,
    Counter,
    Define,
    Event,
    Field,
    Kind,
    Program,
    Prompt,
    Rule,
    Table,
)
from houserule.ir.types import (
    DICE,
    FLAG,
    NUMBER,
    TEXT,
    ListOf,
    OrNone,
    Record,
    Shape,
    innermost,
    kind_of,
    or_none,
    present,
)
from houserule.names import fold, slug

_LONGEST_CHAIN = 8


def key_of(member: code.Expression) -> code.Expression:
    """What tells members apart. Copies of one that were made by `with` have the same key."""
    if not isinstance(record := present(member.type), Record):
        return member
    type = or_none(TEXT) if isinstance(member.type, OrNone) else TEXT
    return code.FieldOf(member, record.fields["name"], type=type, span=member.span)


def is_member(value: code.Expression, key: str) -> code.Expression:
    own = key_of(value)
    return build.apply("is", FLAG, own, build.constant(key, present(own.type), value.span))


def matching(items: code.Expression, key: str) -> code.Comprehension:
    """The items of a list that are this member."""
    type = present(items.type)
    assert isinstance(type, ListOf)
    one = code.Variable("member", type.item, items.span)
    where = is_member(build.read(one), key)
    return code.Comprehension(build.read(one), one, items, where, type=type, span=items.span)


def has_member(items: code.Expression, key: str) -> code.Expression:
    type = present(items.type)
    assert isinstance(type, ListOf)
    if isinstance(type.item, Record):
        return build.is_any(matching(items, key))
    return build.apply("contains", FLAG, items, build.constant(key, type.item, items.span))


def searched(test: code.Expression) -> code.Expression | None:
    """The list, if this is what `has_member` makes of a list of records."""
    match test:
        case code.Apply(
            ">", (code.Apply("count", (code.Comprehension(source=items) as found,)), _)
        ):
            return items if found.span == items.span else None
    return None


def as_read(owner: code.Expression, field: Field) -> code.Expression:
    """An entity's field, with its modifiers."""
    if field.modified:
        return code.Call(field.modified, (owner,), type=field.type, span=owner.span)
    return build.field_of(owner, field)


def lists_of(kind: Kind, holder: code.Expression) -> list[code.Expression]:
    return [as_read(holder, each) for each in kind.places if isinstance(each.type, ListOf)]


def is_listed(kind: Kind, key: str, holder: code.Expression) -> code.Expression:
    places = (as_read(holder, each) for each in kind.places)
    tests = (
        (has_member if isinstance(each.type, ListOf) else is_member)(each, key) for each in places
    )
    return build.either(holder.span, *tests)


def unmodified(
    wanted: code.Expression, total: code.Expression, stored: code.Expression
) -> code.Expression:
    """What to store in a field with modifiers, so that it reads as `wanted`."""
    if not isinstance(type := stored.type, ListOf):
        return build.apply("-", NUMBER, wanted, build.apply("-", NUMBER, total, stored))
    if innermost(type) == DICE:
        return wanted
    item = build.local("item", type.item, wanted.span)
    is_stored, is_read = (build.apply("contains", FLAG, each, item) for each in (stored, total))
    is_own = build.either(wanted.span, is_stored, build.negated(is_read))
    assert isinstance(item.what, code.Variable)
    return code.Comprehension(item, item.what, wanted, is_own, type=type, span=wanted.span)


def holder_fields(entry: Computed) -> dict[str, Field]:
    """By key: the field of its holder that a member gives for this entry."""
    holders = [build.read(each.variable) for each in entry.parameters.fields.values()][1:]
    return {
        key: arm.field
        for key, arm in entry.arms.items()
        if isinstance(arm, code.FieldOf) and arm.owner in holders
    }


def value_of(kind: Kind, key: str, span: Span) -> code.Expression:
    if kind.table is None:
        return build.constant(key, kind.type, span)
    table = code.Read(kind.table, type=kind.table.type, span=span)
    return build.apply("row", kind.type, table, build.constant(key, TEXT, span))


def named(value: code.Expression) -> str | None:
    """The key of the member that this expression names outright, if it does."""
    match value:
        case code.Apply("row", (code.Read(Table() as table), code.Constant(str() as key))):
            return table.keys.get(fold(key)) if kind_of(value.type) else None
    return None


def dispatch(entry: Computed, keys: Collection[str]) -> code.Expression:
    """The entry's value, for a member that has one of these keys or else no value of its own."""
    key = key_of(build.read(next(iter(entry.parameters.fields.values())).variable))
    groups: dict[code.Expression, list[str]] = {}
    for each, value in entry.arms.items():
        if each in keys:
            groups.setdefault(value, []).append(each)

    def among(arms: list[tuple[code.Expression, list[str]]]) -> code.Expression:
        held = tuple(each for _, those in arms for each in those)
        return build.apply("contains", FLAG, build.constant(held, ListOf(key.type), key.span), key)

    # Halved each time, so that many members do not make a deep expression.
    def chosen(arms: list[tuple[code.Expression, list[str]]]) -> code.Expression:
        if not arms:
            return entry.fallback
        at = len(arms) // 2 if len(arms) > _LONGEST_CHAIN else 1
        first = chosen(arms[:at]) if at > 1 else arms[0][0]
        return build.apply("if", entry.type, among(arms[:at]), first, chosen(arms[at:]))

    return chosen(list(groups.items()))


@lru_cache(4)
def _keys_by_name(program: Program) -> dict[str, set[str]]:
    found: dict[str, set[str]] = {}
    for member in (each for kind in program.kinds.values() for each in kind.members.values()):
        for name in member.name, slug(member.key):
            found.setdefault(name, set()).add(member.key)
    return found


def named_in(program: Program, values: Iterable[object]) -> frozenset[str]:
    """The members' names that are among these values, or within them."""
    texts, seen = set(), set()
    waiting = list(values) if program.kinds else []
    for each in waiting:
        if isinstance(each, str):
            texts.add(each)
        elif isinstance(each, tuple | list | dict) and id(each) not in seen:
            seen.add(id(each))
            waiting += each.values() if isinstance(each, dict) else each
    return frozenset(map(slug, texts)).intersection(_keys_by_name(program))


class InPlay:
    """The members that anything can come to hold or use, when only these events are sent.

    A member is in play if its name is among the names and expressions `given`, or in any code that
    can run. To be compared with is not enough. Nothing is looked at until `keys` is wanted.
    """

    def __init__(
        self, program: Program, sent: Iterable[Event | Prompt], given: Iterable[object]
    ) -> None:
        self._program, self._keys = program, set[str]()
        # What comes into play with each key.
        self._dormant: dict[str, list[Any]] = {}
        self._seen: set[object] = set()
        self._waiting: list[Any] = [*sent, *given] if program.kinds else []

    @property
    def keys(self) -> set[str]:
        while self._waiting:
            self._waiting += self._within(self._waiting.pop())
        return self._keys

    def runs(self, rule: Rule) -> bool:
        member = rule.member
        return member is None or member.key in self.keys or member.held_when is not None

    def _within(self, thing: Any) -> Iterable[Any]:
        match thing:
            case str():
                fresh = _keys_by_name(self._program).get(slug(thing), set()) - self._keys
                self._keys |= fresh
                return [each for key in fresh for each in self._dormant.pop(key, ())]
            case tuple() | list():
                return thing
            case code.Constant(value):
                return (value,)
            case code.Apply("row", (code.Read(Table() as table), code.Constant(key))):
                return (key,) if kind_of(thing.type) else (table,)
            case code.Apply("is" | "same_name" | "contains" | "has_named", operands):
                return [each for each in operands if not isinstance(each, code.Constant)]
            case code.Read(Counter(where=where, amount=amount)):
                return where, amount
            case code.Read(what):
                return () if isinstance(what, code.Variable) else (what,)
            case code.Call(define, arguments):
                return define, *arguments
            case code.Build(shape, values):
                return shape, *values
            case code.Typed():
                return walk.operands(thing)  # type: ignore[arg-type]
            case code.Do() | code.Ask():
                return effects.started(thing), *walk.expressions(thing)
            case code.Located():
                return *walk.expressions(thing), *walk.blocks(thing)  # type: ignore[arg-type]
            case Rule(guard=guard, when=when, body=body):
                return guard, when, body
            case Event() | Prompt() | Define() | Table() | Shape() if thing not in self._seen:
                self._seen.add(thing)
                return self._declared(thing)
        return ()

    def _declared(self, thing: Event | Prompt | Define | Table | Shape) -> Iterator[Any]:
        match thing:
            case Event():
                yield from (thing.view, *effects.delayed(thing))
                yield from (blow.body for blow in thing.blows.values())
                yield from ((e.event, e.value, e.level, e.when, e.fixed) for e in thing.thresholds)
                for rule in thing.rules:
                    is_listed = rule.member and rule.member.held_when is None
                    yield from self._once(rule.member if is_listed else None, rule)
            case Prompt(answer=answer):
                yield from (thing.parameters, thing.text, thing.to)
                yield from ((each.text, each.when, each.body) for each in thing.options)
                yield answer and (answer.choices, answer.default, answer.body)
            case Computed():
                yield thing.fallback
                for key, value in thing.arms.items():
                    yield from self._once(key, value)
            case Define():
                yield thing.value
            case Table():
                yield from (row.value for row in thing.rows)
            case Shape():
                yield from (each.default for each in thing.fields.values())

    def _once(self, member: Any, thing: Any) -> Iterator[Any]:
        """`thing`, now or as soon as that member or key is in play."""
        key = getattr(member, "key", member)
        if key is None or key in self._keys:
            yield thing
        else:
            self._dormant.setdefault(key, []).append(thing)
