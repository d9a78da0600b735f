"""Takes a scenario's own values out of an event that it sends, so that like events share code."""

from dataclasses import replace

from houserule.ir import build, code
from houserule.ir.program import Function, Track
from houserule.ir.rewrite import Rewriter
from houserule.ir.types import Entity, innermost


class Hoister(Rewriter):
    """Each value becomes a track in `arguments`, which is declared with it and never changes."""

    def __init__(self, function: Function) -> None:
        super().__init__()
        self._span = function.owner.span
        self.arguments: list[Track] = []
        self.hoisted = self.function(function)

    def value(self, node: code.Expression) -> code.Expression:
        match node:
            case code.Apply("expect", (held, words)):
                return replace(node, operands=(self.value(held), words))
            case code.Constant(value) if value is not None and (
                node.span == self._span or isinstance(innermost(node.type), Entity)
            ):
                name = f" argument {len(self.arguments)}"
                self.arguments.append(Track(name, node.span, node.type, node))
                return build.read(self.arguments[-1])
            case code.Call(_, arguments):
                return replace(node, arguments=tuple(map(self.value, arguments)))
        return super().value(node)
