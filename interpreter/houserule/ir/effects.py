"""What checked code is made of, and what it reads, writes and raises."""

from collections.abc import Iterator
from typing import assert_never

from houserule.ir import code
from houserule.ir.program import Define, Event, Field, Prompt, Setting, Table, Track
from houserule.ir.types import Entity, Record, innermost, present

# A `Field` is that field of any entity. An `Entity` is the list that `every` gives.
Cause = code.Variable | Setting | Table | Track | Field | Entity

_READS_NAMES = ("text", "named", "has_named")


def operands(expression: code.Expression) -> tuple[code.Expression, ...]:
    match expression:
        case code.Constant() | code.Read() | code.Every():
            return ()
        case code.Apply():
            return expression.operands
        case code.FieldOf():
            return (expression.owner,)
        case code.Call():
            return expression.arguments
        case code.Build():
            return _given(*expression.values)
        case code.With():
            return (expression.record, *(value for _, value in expression.changes))
        case code.Comprehension():
            return _given(expression.source, expression.where, expression.item)
        case _:
            assert_never(expression)


def parts(expression: code.Expression) -> Iterator[code.Expression]:
    """The expression and all within it. Defines are not entered."""
    waiting = [expression]
    while waiting:
        yield (part := waiting.pop())
        waiting += operands(part)


def size(expression: code.Expression) -> int:
    return sum(1 for _ in parts(expression))


def expressions(statement: code.Statement) -> tuple[code.Expression, ...]:
    """Those that the statement itself works out, apart from its blocks."""
    match statement:
        case code.Set():
            return (*operands(statement.place), statement.value)
        case code.Roll():
            return _given(statement.source, statement.plus, statement.by)
        case code.Do() | code.Ask():
            return _given(*statement.values)
        case code.Say():
            return (statement.text,)
        case code.Require():
            return (statement.condition, statement.text)
        case code.If():
            return _given(*(branch.condition for branch in statement.branches))
        case code.For():
            return _given(statement.source, statement.where)
        case code.Repeat():
            return _given(statement.times, statement.condition)
        case code.Stop() | code.Cancel():
            return ()
        case _:
            assert_never(statement)


def statements(block: code.Block) -> Iterator[code.Statement]:
    """Every statement of a block, at any depth."""
    for statement in block:
        yield statement
        if isinstance(statement, code.If):
            for branch in statement.branches:
                yield from statements(branch.body)
        elif isinstance(statement, code.For | code.Repeat):
            yield from statements(statement.body)


def bodies(owner: Event | Prompt) -> list[code.Block]:
    if isinstance(owner, Event):
        return [*(blow.body for blow in owner.blows.values()), *(rule.body for rule in owner.rules)]
    return [owner.answer.body] if owner.answer else [option.body for option in owner.options]


def started(statement: code.Do | code.Ask) -> Event | Prompt:
    return statement.event if isinstance(statement, code.Do) else statement.prompt


def starts(owner: Event | Prompt) -> list[code.Do | code.Ask]:
    found = (statement for body in bodies(owner) for statement in statements(body))
    return [statement for statement in found if isinstance(statement, code.Do | code.Ask)]


def raises(owner: Event | Prompt) -> list[Event | Prompt]:
    """The events and prompts that an event or a prompt can start directly."""
    thresholds = owner.thresholds if isinstance(owner, Event) else ()
    return [*map(started, starts(owner)), *(threshold.event for threshold in thresholds)]


def written(statement: code.Set) -> code.Variable | Track | Field:
    if isinstance(statement.place, code.FieldOf):
        return statement.place.field
    assert isinstance(statement.place.what, code.Variable | Track)
    return statement.place.what


class Reads:
    """Gives all that an expression's value depends on, through defines and defaults too."""

    def __init__(self) -> None:
        self._known: dict[Define | Field, frozenset[Cause]] = {}

    def __call__(self, expression: code.Expression) -> frozenset[Cause]:
        found: set[Cause] = set()
        own: set[Cause] = set()
        for part in parts(expression):
            match part:
                case code.Read(what):
                    found.add(what)
                case code.Every(entity):
                    found.add(entity)
                case code.FieldOf(owner, field) if isinstance(present(owner.type), Entity):
                    found.add(field)
                case code.Comprehension(variable=variable):
                    own.add(variable)
                case code.Call(define):
                    found |= self._beyond_variables(define, define.value)
                case code.Build(Record() as record, values):
                    for field, value in zip(record.fields.values(), values, strict=True):
                        if value is None and field.default is not None:
                            found |= self._beyond_variables(field, field.default)
                case code.Apply(operation, shown) if operation in _READS_NAMES:
                    found.update(*map(_names_within, shown))
        return frozenset(found - own)

    def _beyond_variables(self, owner: Define | Field, value: code.Expression) -> frozenset[Cause]:
        if owner not in self._known:
            self._known[owner] = frozenset()
            causes = (cause for cause in self(value) if not isinstance(cause, code.Variable))
            self._known[owner] = frozenset(causes)
        return self._known[owner]


def _names_within(expression: code.Expression) -> set[Cause]:
    """The `name` of each kind of entity that showing this value could show."""
    seen, waiting = set(), [innermost(expression.type)]
    while waiting:
        if (type := waiting.pop()) not in seen:
            seen.add(type)
            if isinstance(type, Record):
                waiting += [innermost(field.type) for field in type.fields.values()]
    return {type.fields["name"] for type in seen if isinstance(type, Entity)}


def _given(*values: code.Expression | None) -> tuple[code.Expression, ...]:
    return tuple(value for value in values if value is not None)
