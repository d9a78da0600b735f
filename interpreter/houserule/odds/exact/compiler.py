"""Compiles the rules so that every roll is a point where play branches."""

import ast
from typing import NamedTuple

from houserule.codegen import trees
from houserule.codegen.trees import Body, assign, literal, load
from houserule.diagnostics import Span
from houserule.ir import code, effects, walk
from houserule.ir.operations import OPERATIONS
from houserule.ir.types import Type
from houserule.names import fold
from houserule.odds.exact.control_flow import Fork, SplittingCompiler
from houserule.odds.exact.newcomers import Newcomers
from houserule.odds.exact.packing import can_grow
from houserule.odds.prepare.scripts import scripted_roll
from houserule.odds.prepare.sends import Send
from houserule.odds.prepare.staging import Stage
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


def _grows(node: code.Statement) -> bool:
    if not isinstance(node, code.Set):
        return False
    return can_grow(node.place.type) and not isinstance(effects.written(node), code.Variable)


class BranchingCompiler(SplittingCompiler):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._newcomers = Newcomers(stage)
        self._growing = effects.leading_to(stage.code.functions, _grows)

    def sender(self, send: Send) -> tuple[str, str | None]:
        """A function that runs a send; or that gives the request for a second, which is split."""
        block, name = self.lowered(send.owner).body, self.unit.name(send, "send")
        request, split = literal(None), None
        if send.owner in self.splits:
            *before, last = block
            if isinstance(last, code.Do) and not any(map(self.forks, before)):
                # The usual send only passes constants, so its event's outcomes are its own.
                block, split = tuple(before), self.function_of(last.event).id
                request = trees.pack(self.passed(last))
            else:
                block, split = (), self.function_of(send.owner).id
                request = trees.pack([load("depth"), literal(None)])
        body = [*self.cued(send), *self.block(block), ast.Return(request)]
        self.unit.function(name, [], body, send.owner.span)
        return name, split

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

    def statement(self, node: code.Statement) -> Body:
        body = super().statement(node)
        if not (isinstance(node, code.For | code.Repeat) and self._may_hold(node)):
            return body
        is_first = self.temporary()
        release = trees.run(trees.call(trees.world("release"), load(is_first)))
        return [assign(is_first, trees.call(trees.world("hold"))), ast.Try(body, [], [], [release])]

    def _may_hold(self, loop: code.For | code.Repeat) -> bool:
        """One that is left early takes the state with it, before the lists could be put there."""
        within = list(walk.statements(loop.body))
        started = (effects.started(each) for each in within if isinstance(each, code.Do | code.Ask))
        grows = any(map(_grows, within)) or not self._growing.isdisjoint(started)
        return grows and not any(isinstance(each, code.Stop | code.Cancel) for each in within)

    def charge(self, steps: int) -> Body:
        return [trees.run(self.use_world(operations.spend, literal(steps)))] if steps else []

    def write(self, node: code.Set, owner: ast.expr, slot: str, value: ast.expr) -> Body:
        # A count is no part of the state: only its mean is wanted.
        counts = enumerate(self.stage.counts)
        places = [place for place, each in counts if each is effects.written(node)]
        counting = [trees.run(trees.call(trees.world("count"), literal(at))) for at in places]
        return counting or [trees.assign_attribute(owner, slot, value)]

    def spawn(self, node: code.Spawn) -> ast.expr:
        return self.use(self._newcomers.spawn, self.value(node.original))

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
            if isinstance(part, code.Apply | code.Fused) and OPERATIONS[part.operation].orderless:
                items = walk.operands(part)[0]
                while isinstance(items, code.Comprehension):
                    items = items.source
                uses -= isinstance(items, code.Read) and items.what is faces
        return uses > 0
