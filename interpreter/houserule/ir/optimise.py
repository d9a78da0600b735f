"""Makes expressions quicker without changing their values, or whether they fail.

It writes small defines out where they are called, settles what constants decide, and fuses a
comprehension with the `first`, `any`, `all` or `count` that it is made for.
"""

from dataclasses import replace

from houserule.ir import build, code, walk
from houserule.ir.program import Define
from houserule.ir.rewrite import Rewriter
from houserule.ir.risks import Risks, may_be_large
from houserule.ir.types import FLAG, Enum, ListOf, Record, Type, present

# In parts of an expression. A larger define is tried if a constant may settle most of it.
_SMALL, _WORTH_TRYING = 16, 80


class Optimiser(Rewriter):
    def __init__(self) -> None:
        super().__init__()
        self.risks = Risks()
        self._bodies: dict[Define, tuple[code.Expression, int]] = {}
        # While a define is being written out: what stands for each of its parameters.
        self._bound: dict[code.Variable, code.Expression] = {}

    def define(self, define: Define) -> Define:
        if define not in self._defines:
            copy = self._defines[define] = replace(define, value=self._body(define)[0])
            self._defines[copy], self._bodies[copy] = copy, self._body(define)
        return self._defines[define]

    def value(self, node: code.Expression) -> code.Expression:
        match node:
            case code.Constant():
                return node
            case code.Read(code.Variable() as variable) if variable in self._bound:
                return replace(self._bound[variable], type=node.type, span=node.span)
            case code.Apply("and" | "or" | "if"):
                return self._lazy(node)
            case code.Apply():
                return self._applied(node, tuple(map(self.value, node.operands)))
            case code.Call(define, arguments):
                return self._called(node, define, tuple(map(self.value, arguments)), _SMALL)
        return walk.with_operands(node, self.value)

    def substituted(
        self, node: code.Expression, bound: dict[code.Variable, code.Expression]
    ) -> code.Expression:
        """Each of those that stand for the variables is a `Read` or a `Constant`."""
        outer, self._bound = self._bound, bound
        found, self._bound = self.value(node), outer
        return found

    def _body(self, define: Define) -> tuple[code.Expression, int]:
        if define not in self._bodies:
            value = self.substituted(define.value, {})
            self._bodies[define] = value, walk.size(value)
        return self._bodies[define]

    def _called(
        self, node: code.Call, define: Define, given: tuple[code.Expression, ...], most: int
    ) -> code.Expression:
        body, size = self._body(define)
        is_telling = any(isinstance(a, code.Constant) and isinstance(a.type, Enum) for a in given)
        if size <= (_WORTH_TRYING if is_telling else most):
            bound, bindings = {}, []
            for parameter, each in zip(define.parameters.fields.values(), given, strict=True):
                # None is not put in, since code that a test guards may take it for a value.
                if not (isinstance(each, code.Read) or getattr(each, "value", None) is not None):
                    bindings.append((replace(parameter.variable), each))
                    each = build.read(bindings[-1][0])
                bound[parameter.variable] = each
            inlined = self.substituted(body, bound) if bound else body
            if size <= most or walk.size(inlined) <= most:
                if bindings or may_be_large(inlined):
                    return code.Let(tuple(bindings), inlined, type=node.type, span=node.span)
                return as_type(inlined, node.type)
        return code.Call(self.define(define), given, type=node.type, span=node.span)

    def _lazy(self, node: code.Apply) -> code.Expression:
        test, rest = self.value(node.operands[0]), node.operands[1:]
        if node.operation == "if" and isinstance(test, code.Constant):
            return as_type(self.value(rest[0 if test.value else 1]), node.type)
        decisive = node.operation == "or"
        if isinstance(test, code.Constant):
            return test if test.value == decisive else self.value(rest[0])
        rest = tuple(map(self.value, rest))
        if node.operation != "if" and isinstance(rest[0], code.Constant):
            if rest[0].value != decisive:
                return test
            if not self.risks(test):
                return rest[0]
        return code.Apply(node.operation, (test, *rest), type=node.type, span=node.span)

    def _applied(self, node: code.Apply, operands: tuple[code.Expression, ...]) -> code.Expression:
        operation, span = node.operation, node.span
        match operation, operands:
            case "not", (code.Constant(flag),):
                return build.constant(not flag, FLAG, span)
            case "is", (code.Constant(one), code.Constant(other)):
                if not isinstance(present(operands[0].type), ListOf | Record):
                    return build.constant(one == other, FLAG, span)
            case ">" | "is", (code.Fused("count", each), code.Constant(0)):
                yes = build.constant(True, FLAG, span)
                each = replace(each, item=yes, type=ListOf(FLAG))
                some = code.Fused("any", each, type=FLAG, span=span)
                return some if operation == ">" else build.negated(some)
            case "first" | "any" | "all" | "count", (source,):
                if fused := self._fused(node, source):
                    return fused
        return code.Apply(operation, operands, type=node.type, span=span)

    def _fused(self, node: code.Apply, source: code.Expression) -> code.Expression | None:
        match source:
            case code.Comprehension(item, _, _, where) if not self.risks(item, where):
                return code.Fused(node.operation, source, type=node.type, span=node.span)  # type: ignore[arg-type]
            case code.Let(_, body) if fused := self._fused(node, body):
                return replace(source, body=fused, type=node.type)
            case code.Call(define, given) if isinstance(self._body(define)[0], code.Comprehension):
                inlined = self._called(source, define, given, _WORTH_TRYING)
                return None if isinstance(inlined, code.Call) else self._fused(node, inlined)
        return None


def as_type(value: code.Expression, type: Type) -> code.Expression:
    """For a value that takes the place of an expression of that type."""
    if value.type == type or (value.type == present(type) and not isinstance(value, code.Constant)):
        return value
    if isinstance(value, code.Constant):
        return replace(value, type=type)
    return code.Let((), value, type=type, span=value.span)
