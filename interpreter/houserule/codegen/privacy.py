"""Compiles what keeps private figures from players: the flags of `ir.privacy`, and their uses."""

import ast
from collections.abc import Iterable

from houserule.codegen import trees
from houserule.codegen.expressions import ExpressionCompiler
from houserule.codegen.trees import Body, assign, literal, load
from houserule.ir import build, code, effects, walk
from houserule.ir.privacy import Privacy
from houserule.ir.program import Field, Function, Track
from houserule.ir.types import DICE, NUMBER, TEXT, innermost
from houserule.runtime import sites
from houserule.runtime.privacy import Screen, veiled


class PrivacyCompiler:
    def __init__(self, compiler: ExpressionCompiler, privacy: Privacy) -> None:
        self._compiler, self._privacy = compiler, privacy

    def screen(self) -> Screen | None:
        program, holders = self._compiler.program, self._privacy.holders
        if program.private is None:
            return None
        entity, player, _, tells = program.private
        fields = entity.fields.values()
        private = frozenset(each for each in fields if each in holders)
        closed = private.union(each for each in fields if innermost(each.type) in (NUMBER, DICE))
        hidden = (e for e in holders if isinstance(e, Field | Track) and e.internal)
        choices = (
            field
            for event in program.inputs.values()
            for field in event.fields.values()
            if innermost(field.type) in (NUMBER, TEXT) and self._privacy.test(field.choices)
        )
        return Screen(entity, player, private, closed, frozenset(hidden), frozenset(choices), tells)

    def opening(self, function: Function) -> Body:
        """Gives every flag of a function its first value. A parameter's comes with the `site`."""
        if not self._privacy.holders:
            return []
        compiler, shape = self._compiler, function.parameters
        own = {each.variable for each in shape.fields.values()}
        others = dict.fromkeys(filter(None, map(_assigned, walk.statements(function.body))))
        body = [s for each in others if each not in own for s in self._set(each, None)]
        for field in shape.filling_order or shape.fields.values():
            if flag := self._flag(field.variable):
                given = compiler.use(sites.is_private, load("site"), literal(field.name))
                usual = self.test(field.default)
                body.append(assign(flag, ast.BoolOp(ast.Or(), [given, usual]) if usual else given))
        return body

    def before(self, node: code.Statement) -> Body:
        """Keeps the flag of the variable that a statement sets, and marks private dice."""
        if not self._privacy.holders or (variable := _assigned(node)) is None:
            return []
        match node:
            case code.Set(_, value) | code.For(_, value):
                return self._set(variable, value)
            case code.Roll():
                body = self._set(variable, node.source)
                if node.form != "among" and (test := self.test(node.source, node.plus)):
                    mark = trees.pack(
                        [self._compiler.unit.constant(sites.Private(self._compiler.rule))]
                    )
                    body.append(trees.when(test, [trees.append(trees.world("log"), mark)]))
                return body
        return []

    def test(self, *values: code.Expression | None) -> ast.expr | None:
        test = self._privacy.test(*values)
        return self._compiler.value(test) if test else None

    def text(
        self, text: code.Expression, plain: ast.expr, *terms: code.Expression | None
    ) -> ast.expr:
        """`plain` is the text, compiled. `terms` are those of the question that it puts."""
        if (test := self.test(text, *terms)) is None:
            return plain
        compiler, hides_terms = self._compiler, self.test(*terms) or literal(False)
        public = compiler.value(self._privacy.veiled(text))
        both = compiler.use(veiled, compiler.value(text), public, hides_terms)
        return ast.IfExp(test, both, plain)

    def site(
        self, site: ast.expr, fields: Iterable[Field], values: Iterable[code.Expression | None]
    ) -> ast.expr:
        """The site of an event or a prompt, which also names the fields that are private now."""
        pairs = zip(fields, values, strict=True)
        tests = {field.name: test for field, value in pairs if (test := self.test(value))}
        if not tests:
            return site
        names = self._compiler.unit.constant(tuple(tests))
        return self._compiler.use(sites.with_private, site, names, *tests.values())

    def own_site(self, fields: Iterable[Field]) -> ast.expr:
        shown = [each for each in fields if not each.internal]
        return self.site(load("site"), shown, (build.read(each.variable) for each in shown))

    def _flag(self, variable: code.Variable) -> str | None:
        flag = self._privacy.flag(variable)
        return (
            self._compiler.local(flag.what)
            if flag and isinstance(flag.what, code.Variable)
            else None
        )

    def _set(self, variable: code.Variable, value: code.Expression | None) -> Body:
        flag = self._flag(variable)
        return [assign(flag, self.test(value) or literal(False))] if flag else []


def _assigned(node: code.Statement) -> code.Variable | None:
    match node:
        case code.Set() if isinstance(what := effects.written(node), code.Variable):
            return what
        case code.For(variable) | code.Roll(variable):
            return variable
    return None
