"""Short ways to build Python `ast` nodes. The compiler builds nodes, never source text."""

import ast
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

N = TypeVar("N", bound=ast.AST)
Body = list[ast.stmt]

_LOAD, _STORE = ast.Load(), ast.Store()
# Python compiles a chain of `elif` by recursion, so a longer one is laid out flat.
LONGEST_CHAIN = 40


def load(name: str) -> ast.expr:
    return ast.Name(name, _LOAD)


def store(name: str) -> ast.Name:
    return ast.Name(name, _STORE)


def literal(value: Any) -> ast.expr:
    return ast.Constant(value)


def attribute(owner: ast.expr, name: str) -> ast.expr:
    return ast.Attribute(owner, name, _LOAD)


def world(name: str) -> ast.expr:
    """An attribute of the world, which every generated function takes first, as `g`."""
    return attribute(load("g"), name)


def item(owner: ast.expr, index: int | ast.expr) -> ast.expr:
    return ast.Subscript(owner, literal(index) if isinstance(index, int) else index, _LOAD)


def call(function: ast.expr, *arguments: ast.expr) -> ast.expr:
    return ast.Call(function, list(arguments), [])


def pack(items: Iterable[ast.expr]) -> ast.expr:
    return ast.Tuple(list(items), _LOAD)


def keep(name: str, value: ast.expr) -> ast.expr:
    """`(name := value)`."""
    return ast.NamedExpr(store(name), value)


def compare(left: ast.expr, operator: ast.cmpop, right: ast.expr) -> ast.expr:
    return ast.Compare(left, [operator], [right])


def between(low: int, value: ast.expr, high: int) -> ast.expr:
    return ast.Compare(literal(low), [ast.LtE(), ast.LtE()], [value, literal(high)])


def is_none(value: ast.expr) -> ast.expr:
    return compare(value, ast.Is(), literal(None))


def negated(value: ast.expr) -> ast.expr:
    return ast.UnaryOp(ast.Not(), value)


def both(*values: ast.expr) -> ast.expr:
    return ast.BoolOp(ast.And(), list(values)) if len(values) > 1 else values[0]


def assign(name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([store(name)], value)


def unpack(names: Iterable[str], value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Tuple(list(map(store, names)), _STORE)], value)


def assign_attribute(owner: ast.expr, name: str, value: ast.expr) -> ast.stmt:
    return ast.Assign([ast.Attribute(owner, name, _STORE)], value)


def run(value: ast.expr) -> ast.stmt:
    return ast.Expr(value)


def append(items: ast.expr, value: ast.expr) -> ast.stmt:
    return run(call(attribute(items, "append"), value))


def when(test: ast.expr, body: Body, otherwise: Body | None = None) -> ast.stmt:
    return ast.If(test, body or [ast.Pass()], otherwise or [])


def loop(name: str, source: ast.expr, body: Body) -> ast.stmt:
    return ast.For(store(name), source, body or [ast.Pass()], [])


def first_of(arms: Sequence[tuple[ast.expr, Body]], otherwise: Body, flag: str) -> Body:
    """`if … elif … else`. A long chain notes in the local `flag` that no arm has run yet."""
    if len(arms) <= LONGEST_CHAIN:
        for test, body in reversed(arms):
            otherwise = [when(test, body, otherwise)]
        return otherwise
    return [
        assign(flag, literal(True)),
        *(
            when(both(load(flag), test), [assign(flag, literal(False)), *body])
            for test, body in arms
        ),
        when(load(flag), otherwise),
    ]


def function(name: str, parameters: Iterable[str], body: Body) -> ast.stmt:
    arguments = ast.arguments([], [ast.arg(each) for each in parameters], None, [], [], None, [])
    # Python 3.12 added a field, which 3.11 takes as a spare keyword.
    newer: dict[str, Any] = {"type_params": []}
    made: ast.stmt = ast.FunctionDef(name, arguments, body or [ast.Pass()], [], **newer)
    return made


def on_line(node: N, line: int) -> N:
    """Give a line to `node`, and to all within it that have none yet."""
    place = {"lineno": line, "end_lineno": line, "col_offset": 0, "end_col_offset": 0}
    # The list grows as it is read. Much of compiling is spent here, so it makes few calls.
    found: list[Any] = [node]
    for each in found:
        kind = type(each)
        if kind is list:
            found += each
        elif isinstance(each, ast.AST) and "lineno" not in (fields := each.__dict__):
            if kind is not ast.Name and kind is not ast.Constant:
                found += fields.values()
            if kind._attributes:
                fields |= place
    return node
