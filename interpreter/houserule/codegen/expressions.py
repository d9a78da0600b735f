"""Compiles checked expressions to Python nodes."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, assert_never

from houserule import dice
from houserule.codegen import trees
from houserule.codegen.trees import Body, both, call, compare, keep, literal, load
from houserule.codegen.unit import Unit
from houserule.diagnostics import Span
from houserule.ir import code, walk
from houserule.ir.costs import Costs
from houserule.ir.lower import Lowering
from houserule.ir.operations import OPERATIONS
from houserule.ir.program import Define, Field, Table, Track
from houserule.ir.risks import may_be_large
from houserule.ir.types import (
    NONE,
    NUMBER,
    TEXT,
    Entity,
    Enum,
    ListOf,
    OrNone,
    Record,
    Shape,
    TableOf,
    Type,
    innermost,
    present,
)
from houserule.limits import Limits
from houserule.names import fold
from houserule.runtime import faults, operations
from houserule.runtime.world import Missing, slot

_ARITHMETIC = {"+": ast.Add(), "-": ast.Sub(), "*": ast.Mult(), "/": ast.FloorDiv()}
_ORDER = {"<": ast.Lt(), "<=": ast.LtE(), ">": ast.Gt(), ">=": ast.GtE()}
_FOLDS: dict[str, Callable[..., Any]] = {"sum": sum, "any": any, "all": all}
# Python compares numbers up to this size fastest, so only larger ones meet the real limit.
_SMALL = 2**30 - 1
# Comparing or writing out a text up to this long is part of its statement's step.
SHORT_TEXT = 64


def is_deep(type: Type) -> bool:
    """Whether a list or a record of this type can be larger than its length says."""
    match present(type):
        case ListOf(item):
            return isinstance(present(item), ListOf | Record) or present(item) == TEXT
        case Record() as record:
            inner = (present(field.type) for field in record.fields.values())
            return any(isinstance(each, ListOf | Record) for each in inner)
    return False


def _is_short(text: code.Expression) -> bool:
    return isinstance(text, code.Constant) and len(text.value or "") <= SHORT_TEXT


class ExpressionCompiler:
    def __init__(self, lowering: Lowering, limits: Limits) -> None:
        self.lowering, self.program, self.limits = lowering, lowering.program, limits
        self.unit, self.costs = Unit(), Costs()
        # The rule, blow or prompt being compiled.
        self.rule: str | None = None
        self._locals: dict[code.Variable, str] = {}
        self._temporaries = 0
        self._tracks = {track: index for index, track in enumerate(lowering.tracks)}
        self._queue: list[Callable[[], None]] = []

    def read_variable(self, variable: code.Variable) -> ast.expr:
        return load(self.local(variable))

    def read_track(self, track: Track) -> ast.expr:
        return trees.attribute(trees.world("tracks"), self.track_slot(track))

    def read_field(self, entity: ast.expr, field: Field) -> ast.expr:
        return trees.attribute(entity, slot(field.index))

    def read_every(self, entity: Entity) -> ast.expr:
        return trees.item(trees.world("every"), literal(entity.name))

    def local(self, variable: code.Variable) -> str:
        return self._locals.setdefault(variable, f"v{len(self._locals)}")

    def locals_of(self, shape: Shape) -> list[str]:
        return [self.local(field.variable) for field in shape.fields.values()]

    def temporary(self) -> str:
        self._temporaries += 1
        return f"t{self._temporaries}"

    def track_slot(self, track: Track) -> str:
        return slot(self._tracks[track])

    def use(self, function: Callable[..., Any], *arguments: ast.expr) -> ast.expr:
        return call(self.unit.constant(function), *arguments)

    def use_world(self, function: Callable[..., Any], *arguments: ast.expr) -> ast.expr:
        return self.use(function, load("g"), *arguments)

    def is_longer(self, value: ast.expr, most: int) -> ast.expr:
        return compare(self.use(len, value), ast.Gt(), literal(most))

    def placed(self, node: trees.N, span: Span) -> trees.N:
        return self.unit.placed(node, span, self.rule)

    def function_for(self, thing: Any, role: str, build: Callable[[Any, str], None]) -> ast.Name:
        """The function that `build(thing, name)` makes, which happens once, in `drain`."""
        is_new = not self.unit.has(thing, role)
        name = self.unit.name(thing, role)
        if is_new:
            self._queue.append(lambda: build(thing, name))
        return ast.Name(name, ast.Load())

    def drain(self) -> None:
        """Build every function that has been referred to. Call it before `unit.finish`."""
        while self._queue:
            self.rule = None
            self._queue.pop()()

    def charge(self, steps: int) -> Body:
        return self.spend(literal(steps)) if steps else []

    def spend(self, steps: ast.expr) -> Body:
        left = ast.BinOp(trees.world("steps"), ast.Sub(), steps)
        return [
            ast.Assign([ast.Attribute(load("g"), "steps", ast.Store()), trees.store("left")], left),
            trees.when(
                compare(load("left"), ast.Lt(), literal(0)),
                [trees.run(self.use_world(faults.out_of_steps))],
            ),
        ]

    def arguments(self, shape: Shape, values: Iterable[code.Expression | None]) -> list[ast.expr]:
        """What to pass for each field: its value, its constant default, or `Missing`."""
        return [
            self.value(value)
            if value
            else self.value(field.default)
            if isinstance(field.default, code.Constant)
            else self.unit.constant(Missing)
            for field, value in zip(shape.fields.values(), values, strict=True)
        ]

    def defaults(self, shape: Shape) -> Body:
        """Opens a function that is passed `arguments`: works out each default that is `Missing`."""
        body: Body = []
        for field in shape.filling_order or shape.fields.values():
            if field.default and not isinstance(field.default, code.Constant):
                name = self.local(field.variable)
                missing = compare(load(name), ast.Is(), self.unit.constant(Missing))
                fill = [*self.charge(self.costs.of(field.default)), self.default(field)]
                body.append(self.placed(trees.when(missing, fill), field.span))
        return body

    def default(self, field: Field) -> ast.stmt:
        assert field.default is not None
        return trees.assign(self.local(field.variable), self.value(field.default))

    def filler(self, shape: Shape) -> ast.expr:
        """A function from `arguments` to the tuple of all the shape's fields."""
        return self.function_for(shape, "fill", self._build_filler)

    def _build_filler(self, shape: Shape, name: str) -> None:
        names = self.locals_of(shape)
        body = [*self.defaults(shape), ast.Return(trees.pack(map(load, names)))]
        self.unit.function(name, ["g", *names], body, shape.span)

    def _build_define(self, define: Define, name: str) -> None:
        body = [*self.charge(self.costs.of_define(define)), ast.Return(self.value(define.value))]
        self.unit.function(name, ["g", *self.locals_of(define.parameters)], body, define.span)

    def value(self, node: code.Expression) -> ast.expr:
        match node:
            case code.Constant(value):
                return self.unit.constant(value)
            case code.Read(code.Variable() as variable):
                return self.read_variable(variable)
            case code.Read(Track() as track):
                return self.read_track(track)
            case code.Read(what):
                return load(self.unit.name(what))
            case code.FieldOf():
                return self._field(node)
            case code.Apply():
                return self.placed(self._kept(node), node.span)
            case code.Every(entity):
                return self.read_every(entity)
            case code.Call(define, given):
                function = self.function_for(define, "define", self._build_define)
                return call(function, load("g"), *map(self.value, given))
            case code.Build():
                return self._build(node)
            case code.With():
                return self._changed_copy(node)
            case code.Comprehension():
                return self.placed(self._comprehension(node), node.span)
            case code.Let(bindings, body):
                kept = [keep(self.local(variable), self.value(each)) for variable, each in bindings]
                value = self.value(body)
                return trees.item(trees.pack([*kept, value]), -1) if kept else value
            case code.Fused():
                return self.placed(self._fused(node), node.span)
            case _:
                assert_never(node)

    def optional(self, node: code.Expression | None) -> ast.expr:
        return self.value(node) if node else literal(None)

    def _unless_none(self, node: code.Expression, then: Callable[[ast.expr], ast.expr]) -> ast.expr:
        if not isinstance(node.type, OrNone):
            return then(self.value(node))
        kept = self.temporary()
        return ast.IfExp(
            trees.is_none(keep(kept, self.value(node))), literal(None), then(load(kept))
        )

    def _field(self, node: code.FieldOf) -> ast.expr:
        if isinstance(present(node.owner.type), Entity):
            return self._unless_none(node.owner, lambda owner: self.read_field(owner, node.field))
        return self._unless_none(node.owner, lambda owner: trees.item(owner, node.field.index))

    def _weighed(self, type: Type, made: ast.expr) -> ast.expr:
        return self.use_world(operations.weighed, made) if is_deep(type) else made

    def _build(self, node: code.Build) -> ast.expr:
        assert isinstance(node.shape, Shape)
        given = self.arguments(node.shape, node.values)
        fields = zip(node.shape.fields.values(), node.values, strict=True)
        if all(value or isinstance(field.default, code.Constant) for field, value in fields):
            return self._weighed(node.type, trees.pack(given))
        return self._weighed(node.type, call(self.filler(node.shape), load("g"), *given))

    def _changed_copy(self, node: code.With) -> ast.expr:
        assert isinstance(node.type, Record)
        old, changes = self.temporary(), dict(node.changes)
        copy = trees.pack(
            self.value(changes[field]) if field in changes else trees.item(load(old), field.index)
            for field in node.type.fields.values()
        )
        pair = trees.pack([keep(old, self.value(node.record)), copy])
        return self._weighed(node.type, trees.item(pair, 1))

    def _comprehension(self, node: code.Comprehension) -> ast.expr:
        source, steps = self.temporary(), literal(1 + self.costs.of(node.item, node.where))
        # Python allows no `:=` in a comprehension's source, so that is worked out beforehand.
        paid = keep(source, self.use_world(operations.passes, self.value(node.source), steps))
        tests = [self.value(node.where)] if node.where else []
        each = ast.comprehension(trees.store(self.local(node.variable)), load(source), tests, 0)
        made = self.use(tuple, ast.ListComp(self.value(node.item), [each]))
        only_filters = isinstance(node.item, code.Read) and node.item.what is node.variable
        return ast.IfExp(
            paid, made if only_filters else self._weighed(node.type, made), literal(())
        )

    def _fused(self, node: code.Fused) -> ast.expr:
        """A function of its own can return from its loop, and is quicker than a generator."""
        each = node.each
        outer = sorted(map(self.local, walk.free_variables(replace(each, source=each.item))))
        item, name = self.value(each.item), self.unit.name(self.temporary(), "fused")
        body: Body
        result: ast.expr
        match node.operation:
            case "first":
                body, result = [ast.Return(item)], literal(None)
            case "any":
                body, result = [trees.when(item, [ast.Return(literal(True))])], literal(False)
            case "all":
                body = [trees.when(trees.negated(item), [ast.Return(literal(False))])]
                result = literal(True)
            case "count":
                body = [ast.AugAssign(trees.store("found"), ast.Add(), literal(1))]
                result = load("found")
        if each.where:
            body = [trees.when(self.value(each.where), body)]
        steps = literal(1 + self.costs.of(each.item, each.where))
        whole = [
            *self.spend(ast.BinOp(self.use(len, load("items")), ast.Mult(), steps)),
            *([trees.assign("found", literal(0))] if node.operation == "count" else []),
            trees.loop(self.local(each.variable), load("items"), body),
            ast.Return(result),
        ]
        self.unit.function(name, ["g", "items", *outer], whole, each.span)
        return call(load(name), load("g"), self.value(each.source), *map(load, outer))

    def _kept(self, node: code.Apply) -> ast.expr:
        """An operation whose result must be within the limit on numbers."""
        if OPERATIONS[node.operation].lazy:
            return self._apply(node, self.value)
        made = self._apply(node, self.exact if OPERATIONS[node.operation].large else self.value)
        return self._in_range(made) if node.operation == "*" or may_be_large(node) else made

    def exact(self, node: code.Expression) -> ast.expr:
        """A value that may be a number past the limit."""
        if isinstance(node, code.Apply) and may_be_large(node):
            return self.placed(self._apply(node, self.exact), node.span)
        return self.value(node)

    def is_small(self, number: ast.expr) -> ast.expr:
        small = min(_SMALL, self.limits.number)
        return trees.between(-small, number, small)

    def _in_range(self, number: ast.expr) -> ast.expr:
        kept = self.temporary()
        test = self.is_small(keep(kept, number))
        return ast.IfExp(test, load(kept), self.use_world(operations.large, load(kept)))

    def _apply(self, node: code.Apply, operand: Callable[[code.Expression], ast.expr]) -> ast.expr:
        # Those that compile their operands in a way of their own come first.
        match operation := node.operation:
            case "is":
                return self._same(*node.operands)
            case "text":
                return self.use_world(operations.text, *map(self._words, node.operands))
            case "id":
                return trees.attribute(self.value(node.operands[0]), "id")
            case "rank":
                assert isinstance(node.operands[0].type, Enum)
                values = self.unit.constant(tuple(node.operands[0].type.values))
                return call(trees.attribute(values, "index"), self.value(node.operands[0]))
            case "rows":
                return self._unless_none(node.operands[0], lambda it: trees.attribute(it, "rows"))
            case "row":
                return self._row(*node.operands)
            case "list":
                items = trees.pack(map(operand, node.operands))
                is_flat = len(node.operands) <= min(self.limits.list, 64) and not is_deep(node.type)
                return items if is_flat else self.use_world(operations.weighed, items)
        source = node.operands[0]
        first, *rest = map(operand, node.operands)
        match operation:
            case "+" | "-" | "*" | "/":
                return ast.BinOp(first, _ARITHMETIC[operation], rest[0])
            case "<" | "<=" | ">" | ">=":
                return compare(first, _ORDER[operation], rest[0])
            case "not":
                return trees.negated(first)
            case "and" | "or":
                return ast.BoolOp(ast.And() if operation == "and" else ast.Or(), [first, *rest])
            case "if":
                return ast.IfExp(first, *rest)
            case "otherwise":
                kept = self.temporary()
                return ast.IfExp(trees.is_none(keep(kept, first)), rest[0], load(kept))
            case "expect":
                return self.use(operations.expect, first, *rest)
            case "negate":
                return ast.UnaryOp(ast.USub(), first)
            case "divide_up":
                down = ast.BinOp(ast.UnaryOp(ast.USub(), first), ast.FloorDiv(), rest[0])
                return ast.UnaryOp(ast.USub(), down)
            case "min" | "max" if len(rest) == 1:
                one, other = self.temporary(), self.temporary()
                order = ast.Lt() if operation == "min" else ast.Gt()
                test = compare(keep(one, first), order, keep(other, rest[0]))
                return ast.IfExp(test, load(one), load(other))
            case "min" | "max":
                return self.use(min if operation == "min" else max, first, *rest)
            case "remainder":
                return ast.BinOp(first, ast.Mod(), rest[0])
            case "abs":
                return self.use(abs, first)
            case "same_name":
                return self.use_world(operations.same_name, first, *rest)
            case "as_dice":
                return self.use(operations.as_dice, first)
            case "highest":
                return self.use(operations.highest, first)
            case "average":
                return self.use_world(operations.average, first)
            case "counted":
                return self._new_dice(dice.counted, first, *rest)
            case "die":
                return self._new_dice(dice.sided, first)
            case "dice_of":
                return self._new_dice(dice.without_flat, first)
            case "exploding":
                return self._new_dice(dice.exploding, first)
            case "more_dice":
                return self._new_dice(dice.more_dice, first, *rest)
            case "dice+" | "dice-" | "dice*" | "dice/":
                return self._new_dice(dice.combine, literal(operation[-1]), first, *rest)
            case "count":
                return self.use(len, first)
            case "first":
                kept = self.temporary()
                return ast.IfExp(keep(kept, first), trees.item(load(kept), 0), literal(None))
            case "item":
                return self.use(operations.item, first, *rest)
            case "sorted":
                return self.use_world(operations.in_order, first, *rest)
            case "take":
                return self.use_world(operations.take, first, *rest)
            case "unique":
                return self.use_world(operations.unique, self._scanned(source, first))
            case "with_item":
                return self._weighed(node.type, self.use_world(operations.with_item, first, *rest))
            case "join":
                join = operations.join_deep if is_deep(node.type) else operations.join
                return self.use_world(join, first, *rest)
            case "named" | "has_named":
                shape = innermost(source.type)
                assert isinstance(shape, Shape)
                index = literal(shape.fields["name"].index)
                if operation == "named":
                    return self.use_world(operations.named, first, index, *rest)
                found = self.use_world(operations.find, first, index, *rest)
                return trees.negated(trees.is_none(found))
            case "contains":
                return compare(rest[0], ast.In(), self._scanned(source, first))
            case "without":
                return self.use(operations.without, self._scanned(source, first), *rest)
            case "sum" | "any" | "all":
                return self.use(_FOLDS[operation], self._scanned(source, first))
            case "least" | "greatest":
                pick = self.unit.constant(min if operation == "least" else max)
                return self.use(operations.extreme, pick, self._scanned(source, first))
            case _:
                assert_never(operation)

    def _new_dice(self, make: Callable[..., dice.Dice], *operands: ast.expr) -> ast.expr:
        return self.use_world(operations.built, self.use(make, *operands, trees.world("limits")))

    def _scanned(self, node: code.Expression, compiled: ast.expr) -> ast.expr:
        """Pays for comparing a list or a record, unless its making has just paid as much."""
        is_fresh = isinstance(node, code.Comprehension) or getattr(node, "operation", "") == "list"
        if is_deep(node.type) or not isinstance(node.type, ListOf):
            return self.use_world(operations.scanned_deep, compiled)
        return compiled if is_fresh else self.use_world(operations.scanned, compiled)

    def _same(self, left: code.Expression, right: code.Expression) -> ast.expr:
        if NONE in (left.type, right.type):
            value = self.value(right if left.type == NONE else left)
            # Python warns of `is` beside anything that it can fold to a constant.
            is_plain = isinstance(value, ast.Name | ast.Attribute)
            return trees.is_none(value if is_plain else keep(self.temporary(), value))
        one = self.exact(left)
        if isinstance(present(left.type), ListOf | Record):
            one = self._scanned(left, one)
        elif present(left.type) == TEXT and not (_is_short(left) or _is_short(right)):
            kept = self.temporary()
            is_long = both(keep(kept, one), self.is_longer(load(kept), SHORT_TEXT))
            one = ast.IfExp(is_long, self._scanned(left, load(kept)), load(kept))
        return compare(one, ast.Eq(), self.exact(right))

    def _words(self, node: code.Expression) -> ast.expr:
        value = self.value(node)
        if node.type == TEXT:
            return value
        if node.type == NUMBER:
            return self.use(str, value)
        if isinstance(node.type, Entity):
            return self.read_field(value, node.type.fields["name"])
        return self.use_world(operations.show, self.unit.constant(node.type), value)

    def _row(self, table: code.Expression, key: code.Expression) -> ast.expr:
        assert isinstance(table.type, TableOf)
        if table.type.key != "name":
            return self.numbered_row(self.value(table), self.value(key))
        match table, key:
            case code.Read(Table() as known), code.Constant(text) if fold(text) in known.keys:
                return trees.item(trees.attribute(self.value(table), "by_key"), literal(fold(text)))
        return self.use_world(operations.keyed_row, self.value(table), self.value(key))

    def numbered_row(self, table: ast.expr, total: ast.expr) -> ast.expr:
        return call(trees.attribute(table, "row"), total)
