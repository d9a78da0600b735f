"""Binds lowered code to a cast, so that no back end meets a default or `every`."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

from houserule.diagnostics import Span
from houserule.ir import build, code, walk
from houserule.ir.members import InPlay, dispatch
from houserule.ir.program import Computed, Define, Field, Plans, Setting, Table
from houserule.ir.rewrite import Rewriter
from houserule.ir.types import Declared, Shape
from houserule.names import fold
from houserule.odds.prepare.cast import Cast

_Bindings = list[tuple[code.Variable, code.Expression]]


class Binder(Rewriter):
    """`members` has the id that each variable of the scenario's expressions stands for.

    A setting or a row that `is_fixed` becomes a constant.
    """

    def __init__(
        self,
        cast: Cast,
        members: Mapping[code.Variable, str],
        values: Mapping[Declared, Any],
        is_fixed: Callable[[Setting | Table], bool],
        in_play: InPlay,
        planned: bool,
    ) -> None:
        super().__init__()
        self._cast, self._members, self._values = cast, members, values
        self._defaults: dict[Field, Define] = {}
        self._is_fixed, self._in_play = is_fixed, in_play
        self._planned = planned

    def define(self, define: Define) -> Define:
        if isinstance(define, Computed) and define not in self._defines:
            value = self.value(dispatch(define, self._in_play.keys))
            self._defines[define] = Define(define.name, define.span, define.parameters, value)
        return super().define(define)

    def statement(self, node: code.Statement) -> Iterable[code.Statement]:
        if not isinstance(node, code.Do | code.Ask):
            return super().statement(node)
        shape: Shape
        if isinstance(node, code.Do):
            shape, order = node.event.view, node.event.reading_order
        else:
            shape, order = node.prompt.parameters, list(node.prompt.fields.values())
        bindings, values = self._filled(shape, order, node.values, node.span)
        sets = (build.assign(build.read(variable), value) for variable, value in bindings)
        return *sets, replace(node, values=values)

    def value(self, node: code.Expression) -> code.Expression:
        match node:
            case code.Read(Setting() as setting) if self._is_fixed(setting):
                if self._values[setting] is not None or node.type == setting.type:
                    return build.constant(self._values[setting], node.type, node.span)
            case code.Apply(">", (code.Apply("count", (code.Read(Plans()),)), _)) if (
                not self._planned
            ):
                return build.constant(False, node.type, node.span)
            case code.Read(Plans()) if not self._planned:
                return build.constant((), node.type, node.span)
            case code.Read(code.Variable() as variable) if variable in self._members:
                return self._cast.named(self._members[variable], node)
            case code.Apply("row", (code.Read(Table() as table), code.Constant(str() as key))):
                if self._is_fixed(table) and (row := self._values[table].by_key.get(fold(key))):
                    return build.constant(row, node.type, node.span)
            case code.Every(entity):
                return self._cast.every(entity)
            case code.Build(Shape() as shape, given):
                bindings, values = self._filled(shape, shape.fields.values(), given, node.span)
                node = replace(node, values=values)
                if bindings:
                    return code.Let(tuple(bindings), node, type=node.type, span=node.span)
                return node
        return super().value(node)

    def _filled(
        self,
        shape: Shape,
        order: Iterable[Field],
        given: Iterable[code.Expression | None],
        span: Span,
    ) -> tuple[_Bindings, tuple[code.Expression, ...]]:
        """A value for every field. One that a default reads is first given to a variable."""
        fields = list(shape.fields.values())
        values = {f: self.value(each) for f, each in zip(fields, given, strict=True) if each}
        defaults = {each: self._default(shape, each) for each in order if each not in values}
        read = {field for each in defaults.values() for field in each.parameters.fields.values()}
        bindings: _Bindings = []
        for field in [*values, *defaults]:
            if default := defaults.get(field):
                above = tuple(values[each] for each in default.parameters.fields.values())
                is_plain = isinstance(default.value, code.Constant)
                call = code.Call(default, above, type=field.type, span=span)
                values[field] = default.value if is_plain else call
            if field in read and not isinstance(values[field], code.Constant | code.Read):
                bindings.append((code.Variable(field.name, field.type, span), values[field]))
                values[field] = build.read(bindings[-1][0])
        return bindings, tuple(map(values.__getitem__, fields))

    def _default(self, shape: Shape, field: Field) -> Define:
        """A field's default, as a define whose parameters are the fields that it reads."""
        if field not in self._defaults:
            assert field.default
            value = self.value(field.default)
            read = walk.free_variables(value)
            above = {name: each for name, each in shape.fields.items() if each.variable in read}
            parameters = Shape(field.name, field.span, above)
            self._defaults[field] = Define(field.name, field.span, parameters, value)
        return self._defaults[field]
