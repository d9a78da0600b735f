"""Compiles a `roll` for play. The commonest dice are rolled in place, with no call.

That short way is taken only by a roll that cannot occur twice, in an event with no script. It gives
the same faces and the same log entry as `chance`, which does all the rest.
"""

import ast
from collections.abc import Callable
from typing import Any

from houserule.codegen import trees
from houserule.codegen.expressions import ExpressionCompiler
from houserule.codegen.trees import Body, assign, both, compare, literal, load, when
from houserule.dice import Dice
from houserule.dice.terms import Keep, Pool
from houserule.ir import code
from houserule.ir.program import Event, Table
from houserule.ir.types import DICE
from houserule.runtime import chance, sites

_FORMS: dict[str, Callable[..., Any]] = {
    "total": chance.total,
    "each": chance.each,
    "on": chance.on,
    "among": chance.among,
}
_BETTER = {Keep("k", 0, 1): ast.Gt(), Keep("k", 1, 0): ast.Lt()}
# When it applies, the throws, and then the faces and the total.
_Way = tuple[list[ast.expr], Body, ast.expr, ast.expr]


class RollCompiler:
    def __init__(
        self,
        compiler: ExpressionCompiler,
        node: code.Roll,
        within: tuple[Event, tuple[str, ...]] | None,
    ) -> None:
        self.compiler, self.node = compiler, node
        self.site = sites.Rolled(
            node, compiler.rule, chance.key_of(f"{compiler.rule} {node.result.name}"), within
        )
        self.result = compiler.local(node.result)

    def compile(self, is_single: bool) -> Body:
        body = self._rolled(is_single)
        if self.node.shown_on:
            table, plus = map(self.compiler.value, self.node.shown_on)
            noted = self.compiler.use_world(chance.row_for, table, load(self.result), plus)
            body.append(trees.run(noted))
        return body

    def _rolled(self, is_single: bool) -> Body:
        compiler, node = self.compiler, self.node
        body = [assign("by", compiler.optional(node.by))]
        plus = compiler.value(node.plus) if node.plus else literal(0)
        match node.form, node.source:
            case "total", source if is_single:
                return body + self._total(source)
            case "on", code.Read(Table(dice=Dice() as dice)) as table if is_single:
                known = code.Constant(dice, type=DICE, span=node.span)
                terms = compiler.value(table), load(self.result), load("plus")
                row = assign(self.result, compiler.use_world(chance.row_for, *terms))
                return [*body, assign("plus", plus), *self._total(known), row]
        given = [compiler.value(node.source), load("by"), *[plus] * (node.form == "on")]
        return [*body, self._called(_FORMS[node.form], *given)]

    def _called(self, form: Callable[..., Any], *given: ast.expr) -> ast.stmt:
        site = self.compiler.unit.constant(self.site)
        return assign(self.result, self.compiler.use_world(form, site, *given))

    def _total(self, source: code.Expression) -> Body:
        compiler = self.compiler
        match source:
            case code.Apply("if", (test, then, otherwise)) if _has_constant(source):
                return [when(compiler.value(test), self._total(then), self._total(otherwise))]
            case code.Constant(Dice() as known):
                return self._either(compiler.unit.constant(known), _known_dice(known))
        sides, flat = trees.item(load("plain"), 1), trees.item(load("plain"), 2)
        one = ast.BinOp(load("face"), ast.Add(), flat)
        two = ast.BinOp(ast.BinOp(load("face"), ast.Add(), load("second")), ast.Add(), flat)
        ways: list[_Way] = [
            (_is_plain(1), _throw("face", sides), load("face"), one),
            (_is_plain(2), _throw_two(sides), trees.pack([load("face"), load("second")]), two),
        ]
        return [assign("dice", compiler.value(source)), *self._either(load("dice"), ways)]

    def _either(self, dice: ast.expr, ways: list[_Way]) -> Body:
        site, arms = self.compiler.unit.constant(self.site), []
        for tests, thrown, faces, total in ways:
            entry = [site, dice, faces, load(self.result), load("by")]
            in_place = [
                assign("point", ast.BinOp(trees.world("key"), ast.Add(), literal(self.site.key))),
                *thrown,
                assign(self.result, total),
                trees.append(trees.world("log"), trees.pack(entry)),
            ]
            arms.append((both(trees.is_none(trees.world("script")), *tests), in_place))
        called = self._called(chance.total, dice, load("by"))
        return trees.first_of(arms, [called], self.compiler.temporary())


def _is_plain(count: int) -> list[ast.expr]:
    plain = trees.keep("plain", trees.attribute(load("dice"), "plain"))
    return [plain, compare(trees.item(load("plain"), 0), ast.Eq(), literal(count))]


def _has_constant(source: code.Expression) -> bool:
    if isinstance(source, code.Apply) and source.operation == "if":
        return any(map(_has_constant, source.operands[1:]))
    return isinstance(source, code.Constant)


def _known_dice(dice: Dice) -> list[_Way]:
    """The way for one die, or for the better or worse of two; otherwise none."""
    one, other = load("face"), load("second")
    if dice.plain and dice.plain[0] == 1:
        _, sides, flat = dice.plain
        total = ast.BinOp(one, ast.Add(), literal(flat)) if flat else one
        return [([], _throw("face", literal(sides)), one, total)]
    pool = dice.term
    is_pair = isinstance(pool, Pool) and pool.number == 2 and pool._replace(keep=None).is_plain
    if not (isinstance(pool, Pool) and is_pair and pool.keep in _BETTER):
        return []
    total = ast.IfExp(compare(one, _BETTER[pool.keep], other), one, other)
    return [([], _throw_two(literal(pool.die.sides)), trees.pack([one, other]), total)]


def _throw_two(sides: ast.expr) -> Body:
    onward = assign("point", ast.BinOp(load("point"), ast.Add(), literal(chance.DIE_STRIDE)))
    return [*_throw("face", sides), onward, *_throw("second", sides)]


def _throw(name: str, sides: ast.expr) -> Body:
    """`chance.face`, for the local `point`."""
    point, mixed = load("point"), load("mixed")
    product = ast.BinOp(point, ast.Mult(), ast.BinOp(point, ast.BitXor(), literal(chance.MIXER)))
    folded = ast.BinOp(mixed, ast.BitXor(), ast.BinOp(mixed, ast.RShift(), literal(64)))
    face = ast.BinOp(ast.BinOp(folded, ast.Mod(), sides), ast.Add(), literal(1))
    return [assign("mixed", product), assign(name, face)]
