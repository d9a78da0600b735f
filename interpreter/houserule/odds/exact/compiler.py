"""Compiles the rules so that every roll is a point where play branches."""

import ast
from typing import NamedTuple

from houserule.codegen import trees
from houserule.codegen.trees import Body, assign, literal, load
from houserule.diagnostics import Span
from houserule.ir import code, effects, walk
from houserule.ir.operations import OPERATIONS
from houserule.ir.program import Event
from houserule.ir.types import Type
from houserule.names import fold
from houserule.odds.exact.control_flow import Fork, SplittingCompiler
from houserule.odds.prepare.scripts import scripted_roll
from houserule.odds.prepare.staging import Send
from houserule.runtime import chance as play
from houserule.runtime import operations


class Rolling(NamedTuple):
    """A source of chance. Its request is dice, or what a script gave in their place.

    For a table it is those, the table and the `plus`; for `among`, those and the list.
    """

    form: str
    type: Type
    ordered: bool


class Starting(NamedTuple):
    """A source of chance: the function, by name, of an event or a prompt that has been split."""

    function: str
    attempt: bool = False


class BranchingCompiler(SplittingCompiler):
    def sender(self, send: Send, event: Event) -> tuple[str, str | None]:
        """A function that runs an event; or that gives the request for a second, which is split."""
        name, (body, given) = self.unit.name(send, "send"), self.reading(send, event)
        function, is_split = self.function_of(event), event in self.splits
        value = trees.pack(given) if is_split else trees.call(function, load("g"), *given)
        self.unit.function(name, [], [*body, ast.Return(value)], send.cue.span)
        return name, function.id if is_split else None

    def asker(self, value: ast.expr, span: Span) -> str:
        name = self.unit.name(value, "ask")
        self.unit.function(name, [], [ast.Return(value)], span)
        return name

    def fork(self, node: code.Roll | code.Do | code.Ask) -> Fork:
        if isinstance(node, code.Roll):
            return self._rolling(node)
        function = self.function_of(effects.started(node)).id
        source = Starting(function, isinstance(node, code.Do) and node.attempt)
        return Fork(source, trees.pack(self.passed(node)))

    def charge(self, steps: int) -> Body:
        return [trees.run(self.use_world(operations.spend, literal(steps)))] if steps else []

    def count(self, counter: int) -> ast.expr:
        return trees.call(trees.world("count"), literal(counter))

    def write(self, node: code.Set, owner: ast.expr, slot: str, value: ast.expr) -> Body:
        return [trees.assign_attribute(owner, slot, value)]

    def roll(self, node: code.Roll) -> Body:
        raise AssertionError("every roll is a fork")

    def _rolling(self, node: code.Roll) -> Fork:
        source = self.value(node.source)
        before: Body = []
        rest: list[ast.expr] = []
        if node.form in ("on", "among"):
            kept = self.temporary()
            before, rest = [assign(kept, source)], [load(kept)]
            if node.form == "on":
                source = trees.attribute(load(kept), "dice")
                rest.append(self.value(node.plus) if node.plus else literal(0))
            else:
                source = self.use(play.die_for, load(kept))
        if fold(node.result.name) in self.stage.rolls:
            source = self.use_world(scripted_roll, self.unit.constant(node), source)
        ordered = node.form == "each" and self._sees_order(node.result)
        return Fork(
            Rolling(node.form, node.result.type, ordered), trees.pack([source, *rest]), before
        )

    def _sees_order(self, faces: code.Variable) -> bool:
        """Ten dice fall in 60 million orders, but in 3,003 ways if the rule only counts them."""
        steps = walk.statements(self.function.body)
        parts = [p for step in steps for e in walk.expressions(step) for p in walk.parts(e)]
        uses = sum(isinstance(part, code.Read) and part.what is faces for part in parts)
        for part in parts:
            if isinstance(part, code.Apply) and OPERATIONS[part.operation].orderless:
                items = part.operands[0]
                while isinstance(items, code.Comprehension):
                    items = items.source
                uses -= isinstance(items, code.Read) and items.what is faces
        return uses > 0
