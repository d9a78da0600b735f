"""The parts of checked code. Every pass over the IR goes through these."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any, TypeVar, assert_never

from houserule.ir import code

T = TypeVar("T")
Change = Callable[[code.Expression], code.Expression]


def operands(expression: code.Expression) -> tuple[code.Expression, ...]:
    match expression:
        case code.Apply():
            return expression.operands
        case code.FieldOf():
            return (expression.owner,)
        case code.Read() | code.Constant() | code.Every():
            return ()
        case code.Call():
            return expression.arguments
        case code.Build():
            return _given(*expression.values)
        case code.With():
            return (expression.record, *(value for _, value in expression.changes))
        case code.Comprehension():
            return _given(expression.source, expression.where, expression.item)
        case code.Let():
            return (*(value for _, value in expression.bindings), expression.body)
        case code.Fused():
            return (expression.each,)
        case _:
            assert_never(expression)


def with_operands(node: code.Expression, change: Change) -> code.Expression:
    """A copy with each of its `operands` changed, in that order."""
    type, span = node.type, node.span
    match node:
        case code.Constant() | code.Read() | code.Every():
            return node
        case code.Apply():
            changed = tuple(map(change, node.operands))
            return code.Apply(node.operation, changed, type=type, span=span)
        case code.FieldOf():
            return code.FieldOf(change(node.owner), node.field, type=type, span=span)
        case code.Call():
            return code.Call(node.define, tuple(map(change, node.arguments)), type=type, span=span)
        case code.Build():
            return replace(node, values=tuple(each and change(each) for each in node.values))
        case code.With():
            record = change(node.record)
            return replace(node, record=record, changes=_paired(node.changes, change))
        case code.Comprehension():
            source, where = change(node.source), node.where and change(node.where)
            item = change(node.item)
            return code.Comprehension(item, node.variable, source, where, type=type, span=span)
        case code.Let():
            return code.Let(_paired(node.bindings, change), change(node.body), type=type, span=span)
        case code.Fused():
            each = with_operands(node.each, change)
            assert isinstance(each, code.Comprehension)
            return replace(node, each=each)
        case _:
            assert_never(node)


def parts(expression: code.Expression) -> Iterator[code.Expression]:
    """The expression and all within it. Defines are not entered."""
    waiting = [expression]
    while waiting:
        yield (part := waiting.pop())
        waiting += operands(part)


def free_variables(*expressions: code.Expression) -> frozenset[code.Variable]:
    """Those that the expressions read, but for those that they bind themselves."""
    found = [part for each in expressions for part in parts(each)]
    read = (part.what for part in found if isinstance(part, code.Read))
    own = {part.variable for part in found if isinstance(part, code.Comprehension)}
    own.update(each for part in found if isinstance(part, code.Let) for each, _ in part.bindings)
    return frozenset(each for each in read if isinstance(each, code.Variable) and each not in own)


def added(place: code.Expression, value: code.Expression) -> code.Expression | None:
    """The items that setting a list to `value` puts at its end, if that is all that it does."""
    is_join = isinstance(value, code.Apply) and value.operation == "join"
    return operands(value)[1] if is_join and operands(value)[0] == place else None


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
            return _given(*offers, *terms, statement.to, statement.text, statement.allowed)
        case code.Note():
            return statement.values
        case code.Spawn():
            return (statement.original,)
        case code.Stop() | code.Cancel() | code.Scope() | code.Charge():
            return ()
        case _:
            assert_never(statement)


def with_expressions(node: code.Statement, change: Change) -> code.Statement:
    """A copy with each of its `expressions` changed."""

    def changed(*names: str) -> dict[str, Any]:
        return {name: change(value) for name in names if (value := getattr(node, name))}

    match node:
        case code.Set():
            place = with_operands(node.place, change)
            assert isinstance(place, code.Read | code.FieldOf)
            return code.Set(place, change(node.value), node.secret, span=node.span)
        case code.Roll():
            return replace(node, **changed("source", "plus", "by"))
        case code.Do() | code.Ask():
            return replace(node, values=tuple(each and change(each) for each in node.values))
        case code.Say():
            return replace(node, text=change(node.text))
        case code.Require():
            return replace(node, **changed("condition", "text"))
        case code.If():
            arms = (
                code.Branch(each.condition and change(each.condition), each.body, span=each.span)
                for each in node.branches
            )
            return code.If(tuple(arms), span=node.span)
        case code.For():
            return replace(node, **changed("source", "where"))
        case code.Repeat():
            return replace(node, **changed("times", "condition"))
        case code.Choose():
            offers = (code.Offer(o.name, change(o.offered), change(o.text)) for o in node.offers)
            terms = changed("low", "high", "choices", "default", "to", "text", "allowed")
            return replace(node, offers=tuple(offers), **terms)
        case code.Note():
            return replace(node, values=tuple(map(change, node.values)))
        case code.Spawn():
            return replace(node, original=change(node.original))
        case code.Stop() | code.Cancel() | code.Scope() | code.Charge():
            return node
        case _:
            assert_never(node)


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
        case code.Spawn():
            return ()
        case _:
            assert_never(statement)


def with_blocks(
    statement: code.Statement, change: Callable[[code.Block], code.Block]
) -> code.Statement:
    """A copy with each of its `blocks` changed. One that has none is itself."""
    if isinstance(statement, code.If):
        arms = [code.Branch(e.condition, change(e.body), span=e.span) for e in statement.branches]
        return code.If(tuple(arms), statement.implied, span=statement.span)
    if inner := blocks(statement):
        assert isinstance(statement, code.For | code.Repeat | code.Scope)
        return replace(statement, body=change(*inner))
    return statement


def statements(block: code.Block) -> Iterator[code.Statement]:
    """Every statement of a block, at any depth."""
    waiting = [*reversed(block)]
    while waiting:
        yield (statement := waiting.pop())
        for inner in reversed(blocks(statement)):
            waiting += reversed(inner)


def _paired(
    pairs: tuple[tuple[T, code.Expression], ...], change: Change
) -> tuple[tuple[T, code.Expression], ...]:
    return tuple((place, change(value)) for place, value in pairs)


def _given(*values: code.Expression | None) -> tuple[code.Expression, ...]:
    return tuple(filter(None, values))
