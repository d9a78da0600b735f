"""Translates the library's functions, which are written in a small part of Python.

They have 64-bit integers that wrap around, with `+ - * & | ^ <<` and a `>>` that shifts in zeros;
single comparisons, `and`, `or` and `not`, which give 0 or 1; `if`, `while`, `return` and `for` over
a rising `range`; calls of each other; and what `library.machine` declares.
"""

import ast
from functools import cache
from importlib.resources import files

from houserule.limits import Limits
from houserule.odds import streams
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout

_ARITHMETIC = {
    ast.Add: w.ADD, ast.Sub: w.SUB, ast.Mult: w.MUL, ast.BitAnd: w.AND, ast.BitOr: w.OR,
    ast.BitXor: w.XOR, ast.LShift: w.SHIFT_LEFT, ast.RShift: w.SHIFT_RIGHT,
}  # fmt: skip
_COMPARISONS = {
    ast.Eq: w.EQ, ast.NotEq: w.NE, ast.Lt: w.LT, ast.LtE: w.LE, ast.Gt: w.GT, ast.GtE: w.GE,
}  # fmt: skip
_INSTRUCTIONS = {"trap": w.TRAP, "quotient": w.QUOTIENT}
# These take less time than a call does, so they are written out wherever they are used.
_INLINED = frozenset(
    (
        "spend",
        "in_range",
        "push",
        "close",
        "item",
        "recall",
        "face",
        "has",
        "write",
        "scramble",
        "same_name",
        "multiply",
        "divide",
    )
)


@cache
def _definitions() -> dict[str, ast.FunctionDef]:
    folder = files("houserule.odds.wasm.library")
    trees = (ast.parse((folder / name).read_bytes()) for name in ("core.py", "rolling.py"))
    return {each.name: each for t in trees for each in t.body if isinstance(each, ast.FunctionDef)}


def _has_result(name: str) -> bool:
    if name in _INSTRUCTIONS:
        return name != "trap"
    return not isinstance(_definitions()[name].returns, ast.Constant)


class Library:
    def __init__(self, module: w.Module, limits: Limits) -> None:
        self.module = module
        self.constants = {"at": layout, "streams": streams, "limits": limits}

    def call(self, frame: w.Frame, name: str, *arguments: bytes) -> bytes:
        """`frame` is the caller's."""
        if name in _INSTRUCTIONS:
            return b"".join(arguments) + _INSTRUCTIONS[name]
        definition = _definitions()[name]
        if name in _INLINED:
            places = [frame.local() for _ in arguments]
            given = b"".join(each + at.set for each, at in zip(arguments, places, strict=True))
            return given + _Function(self, frame, definition, places).inlined()

        def build(own: w.Frame) -> bytes:
            return _Function(self, own, definition, own.parameters).whole()

        return b"".join(arguments) + self.module.call(
            name, len(arguments), _has_result(name), build
        )


class _Function:
    def __init__(
        self, library: Library, frame: w.Frame, definition: ast.FunctionDef, given: list[w.Local]
    ) -> None:
        self._library, self._frame, self._definition = library, frame, definition
        self._locals = dict(zip((each.arg for each in definition.args.args), given, strict=True))

    def whole(self) -> bytes:
        return self._block(self._definition.body)

    def inlined(self) -> bytes:
        """Only its last statement may be a `return`."""
        *rest, last = self._definition.body
        if isinstance(last, ast.Return) and last.value:
            return self._block(rest) + self._value(last.value)
        return self.whole()

    def _block(self, body: list[ast.stmt]) -> bytes:
        return b"".join(map(self._statement, body))

    def _statement(self, node: ast.stmt) -> bytes:
        match node:
            case ast.Expr(ast.Constant()):
                return b""
            case ast.Expr(ast.Call(ast.Name(name)) as call):
                return self._value(call) + (w.DROP if _has_result(name) else b"")
            case ast.Assign([target], value):
                return self._assign(target, self._value(value))
            case ast.AugAssign(target, operator, value):
                return self._assign(target, self._value(ast.BinOp(target, operator, value)))
            case ast.If(test, then, otherwise):
                return w.when(self._test(test), self._block(then), self._block(otherwise))
            case ast.While(test, body):
                return w.repeat(self._test(test), self._block(body))
            case ast.For(target, ast.Call(ast.Name("range"), bounds), body):
                values = [self._value(each) for each in bounds]
                start, stop, step, *_ = *[w.const(0)] * (len(values) == 1), *values, w.const(1)
                end = self._frame.local()
                opening = self._assign(target, start) + stop + end.set
                onward = self._assign(target, self._value(target) + step + w.ADD)
                more = self._value(target) + end.get + w.LT
                return opening + w.repeat(more, self._block(body) + onward)
            case ast.Return(value):
                return (self._value(value) if value else b"") + w.RETURN
        raise AssertionError(ast.unparse(node))

    def _assign(self, target: ast.expr, value: bytes) -> bytes:
        match target:
            case ast.Name(name):
                if name not in self._locals:
                    self._locals[name] = self._frame.local()
                return value + self._locals[name].set
            case ast.Attribute(ast.Name("g"), name):
                return value + self._library.module.variable(name).set
            case ast.Subscript(ast.Name("memory"), address):
                return w.store(*self._address(address), value)
        raise AssertionError(ast.unparse(target))

    def _address(self, node: ast.expr) -> tuple[bytes, int]:
        match node:
            case ast.BinOp(base, ast.Add(), last) if (offset := self._constant(last)) is not None:
                return self._value(base), offset
        return self._value(node), 0

    def _constant(self, node: ast.expr) -> int | None:
        match node:
            case ast.Constant(int(number)):
                return number
            case ast.Attribute(ast.Name(owner), name) if owner != "g":
                return int(getattr(self._library.constants[owner], name))
        return None

    def _value(self, node: ast.expr) -> bytes:
        if (number := self._constant(node)) is not None:
            return w.const(number)
        match node:
            case ast.Name(name):
                return self._locals[name].get
            case ast.Attribute(_, name):
                return self._library.module.variable(name).get
            case ast.Subscript(ast.Name("memory"), address):
                return w.load(*self._address(address))
            case ast.BinOp(left, operator, right):
                return self._value(left) + self._value(right) + _ARITHMETIC[type(operator)]
            case ast.UnaryOp(ast.USub(), operand):
                return w.const(0) + self._value(operand) + w.SUB
            case ast.IfExp(test, then, otherwise):
                return w.when(self._test(test), self._value(then), self._value(otherwise), w.NUMBER)
            case ast.Call(ast.Name(name), arguments):
                return self._library.call(self._frame, name, *map(self._value, arguments))
            case ast.Compare() | ast.BoolOp() | ast.UnaryOp(ast.Not()):
                return self._test(node) + w.AS_NUMBER
        raise AssertionError(ast.unparse(node))

    def _test(self, node: ast.expr) -> bytes:
        match node:
            case ast.Compare(left, [operator], [right]):
                return self._value(left) + self._value(right) + _COMPARISONS[type(operator)]
            case ast.UnaryOp(ast.Not(), operand):
                return self._test(operand) + w.NOT
            case ast.BoolOp(operator, operands):
                *earlier, test = map(self._test, operands)
                for each in reversed(earlier):
                    arms = (test, w.NO) if isinstance(operator, ast.And) else (w.YES, test)
                    test = w.when(each, *arms, w.TEST)
                return test
        return self._value(node) + w.const(0) + w.NE
