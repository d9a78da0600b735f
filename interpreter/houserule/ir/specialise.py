"""Optimises for one scenario: drops what cannot run in it, and folds what cannot vary."""

from collections.abc import Iterable
from dataclasses import replace

from houserule.ir import build, code, walk
from houserule.ir.optimise import Optimiser, as_type
from houserule.ir.types import FLAG, NONE, NUMBER, Basic, Enum, ListOf, OrNone, Type, present
from houserule.ir.value_sets import NOTHING, ValueSets

# In items of a list, and in parts of an expression.
_FEW, _SMALL = 12, 24


class Specialiser(Optimiser):
    """For the functions that `sets` was made from, and for expressions about their state."""

    def __init__(self, sets: ValueSets) -> None:
        super().__init__()
        self._sets = sets

    def statement(self, node: code.Statement) -> Iterable[code.Statement]:
        live = self._sets.live
        match node:
            case code.If(branches):
                tried = (each for each in branches if each in live or self.risks(each.condition))
                return self._first_of([each for each in map(self._branch, tried) if each], node)
            case code.For() | code.Repeat() if node not in live:
                node = replace(node, body=())
        return super().statement(node)

    def value(self, node: code.Expression) -> code.Expression:
        match node := super().value(node):
            case code.Constant() | code.Call() | code.Apply("and" | "or" | "not" | "if"):
                return node
            case code.Comprehension(source=code.Comprehension() as inner):
                node = self._merged(node, inner)
        kind, span = present(node.type), node.span
        if not isinstance(kind, ListOf) and (values := self._sets.of(node)) and len(values) == 1:
            [only] = values
            is_known = isinstance(kind, Basic | Enum)
            if only is None:
                is_known = isinstance(node.type, OrNone) or node.type == NONE
            if is_known and not self.risks(node):
                return build.constant(only, node.type, span)
        elif isinstance(node.type, ListOf) and self._sets.of(node) == NOTHING:
            return node if self.risks(node) else build.constant((), node.type, span)
        return node

    def _applied(self, node: code.Apply, operands: tuple[code.Expression, ...]) -> code.Expression:
        """Spares the making of lists."""
        span, given = node.span, [each for each in operands if isinstance(each, code.Constant)]
        match node.operation, operands:
            case "list", _ if len(given) == len(operands) <= _FEW and _is_plain(node.type):
                return build.constant(tuple(each.value for each in given), node.type, span)
            case ("join", (code.Constant(()), other)) | ("join", (other, code.Constant(()))):
                return as_type(other, node.type)
            case "sum", (code.Constant(()),):
                return build.constant(0, node.type, span)
            case "contains" | "has_named", (code.Apply("join", parts), item) if isinstance(
                item, code.Constant | code.Read
            ) and not self.risks(*parts):
                return build.either(span, *(self._applied(node, (each, item)) for each in parts))
        return self._apart(super()._applied(node, operands))

    def _apart(self, node: code.Expression) -> code.Expression:
        """One search of two lists that are joined, as a search of each."""
        match node:
            case code.Fused("any", code.Comprehension(source=code.Apply("join", parts)) as each):
                if walk.size(each) <= _SMALL and not self.risks(*parts):
                    searches = (replace(node, each=replace(each, source=part)) for part in parts)
                    return build.either(node.span, *map(self._apart, searches))
        return node

    def _branch(self, branch: code.Branch) -> code.Branch | None:
        test = branch.condition and self.value(branch.condition)
        if isinstance(test, code.Constant):
            if not test.value:
                return None
            test = None
        body = self.block(branch.body) if branch in self._sets.live else ()
        return code.Branch(test, body, span=branch.span)

    def _first_of(self, branches: list[code.Branch], node: code.If) -> code.Block:
        last = next((at for at, each in enumerate(branches) if not each.condition), len(branches))
        if not last:
            return branches[0].body if branches else ()
        return (code.If(tuple(branches[: last + 1]), span=node.span),)

    def _merged(self, outer: code.Comprehension, inner: code.Comprehension) -> code.Comprehension:
        """One pass in place of two, where the first only filters."""
        is_filter = isinstance(inner.item, code.Read) and inner.item.what is inner.variable
        if not (is_filter and inner.where) or self.risks(inner.where):
            return outer
        if outer.variable.type != inner.variable.type:
            return outer
        test = self.substituted(inner.where, {inner.variable: build.read(outer.variable)})
        where = build.apply("and", FLAG, test, outer.where) if outer.where else test
        return replace(outer, source=inner.source, where=where)


def _is_plain(type: Type) -> bool:
    return isinstance(type, ListOf) and (isinstance(type.item, Enum) or type.item in (NUMBER, FLAG))
