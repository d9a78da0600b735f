"""The frame of a pass that copies lowered functions, and the defines that they call."""

from collections.abc import Iterable
from dataclasses import replace

from houserule.ir import code, walk
from houserule.ir.program import Define, Function


class Rewriter:
    """It changes nothing until a subclass overrides `statement` or `value`."""

    def __init__(self) -> None:
        self._defines: dict[Define, Define] = {}

    def function(self, function: Function) -> Function:
        return replace(function, body=self.block(function.body), result=self.value(function.result))

    def block(self, block: code.Block) -> code.Block:
        return tuple([each for node in block for each in self.statement(node)])

    def statement(self, node: code.Statement) -> Iterable[code.Statement]:
        return (walk.with_blocks(walk.with_expressions(node, self.value), self.block),)

    def value(self, node: code.Expression) -> code.Expression:
        if isinstance(node, code.Call):
            define = self.define(node.define)
            node = code.Call(define, node.arguments, type=node.type, span=node.span)
        return walk.with_operands(node, self.value)

    def define(self, define: Define) -> Define:
        if define not in self._defines:
            self._defines[define] = replace(define, value=self.value(define.value))
        return self._defines[define]
