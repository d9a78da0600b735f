"""The parts of checked code. Every pass over the IR goes through these."""

from collections.abc import Iterator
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


def blocks(statement: code.Statement) -> tuple[code.Block, ...]:
    match statement:
        case code.If():
            return tuple(branch.body for branch in statement.branches)
        case code.For() | code.Repeat():
            return (statement.body,)
        case code.Set() | code.Roll() | code.Do() | code.Ask() | code.Say() | code.Require():
            return ()
        case code.Stop() | code.Cancel():
            return ()
        case _:
            assert_never(statement)


def statements(block: code.Block) -> Iterator[code.Statement]:
    """Every statement of a block, at any depth."""
    for statement in block:
        yield statement
        for inner in blocks(statement):
            yield from statements(inner)


def _given(*values: code.Expression | None) -> tuple[code.Expression, ...]:
    return tuple(value for value in values if value is not None)
