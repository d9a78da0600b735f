"""The parts of checked code. Every pass over the IR goes through these."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import assert_never

from houserule.ir import code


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


def free_variables(*expressions: code.Expression) -> frozenset[code.Variable]:
    """Those that the expressions read, but for their comprehensions' own."""
    found = [part for each in expressions for part in parts(each)]
    read = (part.what for part in found if isinstance(part, code.Read))
    own = {part.variable for part in found if isinstance(part, code.Comprehension)}
    return frozenset(each for each in read if isinstance(each, code.Variable) and each not in own)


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
        case code.Choose():
            offers = (part for each in statement.offers for part in (each.offered, each.text))
            terms = statement.low, statement.high, statement.choices, statement.default
            return _given(*offers, *terms, statement.to, statement.text)
        case code.Note():
            return statement.values
        case code.Stop() | code.Cancel() | code.Scope() | code.Charge():
            return ()
        case _:
            assert_never(statement)


def blocks(statement: code.Statement) -> tuple[code.Block, ...]:
    match statement:
        case code.If():
            return tuple(branch.body for branch in statement.branches)
        case code.For() | code.Repeat() | code.Scope():
            return (statement.body,)
        case code.Set() | code.Roll() | code.Do() | code.Ask() | code.Say() | code.Require():
            return ()
        case code.Stop() | code.Cancel() | code.Choose() | code.Note() | code.Charge():
            return ()
        case _:
            assert_never(statement)


def with_blocks(
    statement: code.Statement, change: Callable[[code.Block], code.Block]
) -> code.Statement:
    """A copy with each of its `blocks` changed. One that has none is itself."""
    if isinstance(statement, code.If):
        branches = (replace(each, body=change(each.body)) for each in statement.branches)
        return replace(statement, branches=tuple(branches))
    if isinstance(statement, code.For | code.Repeat | code.Scope):
        return replace(statement, body=change(statement.body))
    assert not blocks(statement)
    return statement


def statements(block: code.Block) -> Iterator[code.Statement]:
    """Every statement of a block, at any depth."""
    for statement in block:
        yield statement
        for inner in blocks(statement):
            yield from statements(inner)


def _given(*values: code.Expression | None) -> tuple[code.Expression, ...]:
    return tuple(value for value in values if value is not None)
