"""Compiles the rules so that every roll is a point where play branches."""

import ast
from collections.abc import Iterable
from typing import NamedTuple

from houserule.codegen import trees
from houserule.codegen.trees import Body, assign, literal, load
from houserule.codegen.unit import Unit
from houserule.diagnostics import Span
from houserule.ir import code, walk
from houserule.ir.operations import OPERATIONS
from houserule.ir.program import Event, Prompt
from houserule.ir.types import Type
from houserule.names import fold
from houserule.odds.exact.control_flow import Chance, chance, cut
from houserule.odds.prepare.compiler import OddsCompiler
from houserule.odds.prepare.scripts import scripted_roll
from houserule.odds.prepare.staging import Send, Stage
from houserule.runtime import chance as play
from houserule.runtime import operations


class Rolling(NamedTuple):
    """A source of chance. Its request is dice, or what a script gave in their place.

    For a table it is those, the table and the `plus`; for `among`, those and the list.
    """

    form: str
    type: Type
    ordered: bool


class CuttingUnit(Unit):
    """`blocks` has, for each function that was cut, each block's number, name and source.

    The source of a nested event or prompt is the name of its function.
    """

    def __init__(self) -> None:
        super().__init__()
        self.to_cut: set[str] = set()
        self.blocks: dict[str, list[tuple[int, str, Rolling | str | None]]] = {}

    def function(self, name: str, parameters: Iterable[str], body: Body, span: Span) -> None:
        if name not in self.to_cut:
            super().function(name, parameters, body, span)
            return
        self.blocks[name] = []
        # `g` is a global, so that it is no part of any state.
        for part, block in cut(name, [each for each in parameters if each != "g"], body).items():
            super().function(part, [block.result, "path"], block.body, span)
            self.blocks[name].append((block.number, part, block.source))


class BranchingCompiler(OddsCompiler):
    """An event or a prompt that can roll is cut into blocks. Any other runs as it does in play."""

    unit: CuttingUnit

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.unit = CuttingUnit()
        self._chancy = stage.slice.chancy()
        self._body: code.Block = ()

    def sender(self, send: Send, event: Event) -> tuple[str, str | None]:
        """A function that runs an event; or that gives the request for a second, which is cut."""
        name, body = self.unit.name(send, "send"), self.send(send, event)
        started, source = getattr(body[-1], "value", None), None
        if isinstance(started, Chance):
            body[-1], source = ast.Return(started.request), started.source
        self.unit.function(name, [], body, send.cue.span)
        return name, source

    def asker(self, value: ast.expr, span: Span) -> str:
        name = self.unit.name(value, "ask")
        self.unit.function(name, [], [ast.Return(value)], span)
        return name

    def begin(self, started: Event | Prompt, function: ast.expr, given: list[ast.expr]) -> ast.expr:
        if started not in self._chancy:
            return super().begin(started, function, given)
        assert isinstance(function, ast.Name)
        self.unit.to_cut.add(function.id)
        return chance(function.id, trees.pack(given))

    def body(self, block: code.Block) -> Body:
        self._body = block
        return super().body(block)

    def charge(self, steps: int) -> Body:
        return [trees.run(self.use_world(operations.spend, literal(steps)))] if steps else []

    def count(self, counter: int) -> ast.expr:
        return trees.call(trees.world("count"), literal(counter))

    def write(self, node: code.Set, owner: ast.expr, slot: str, value: ast.expr) -> Body:
        return [trees.assign_attribute(owner, slot, value)]

    def roll(self, node: code.Roll) -> Body:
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
        rolled = chance(Rolling(node.form, node.result.type, ordered), trees.pack([source, *rest]))
        return [*before, assign(self.local(node.result), rolled)]

    def _sees_order(self, faces: code.Variable) -> bool:
        """Ten dice fall in 60 million orders, but in 3,003 ways if the rule only counts them."""
        steps = walk.statements(self._body)
        parts = [p for step in steps for e in walk.expressions(step) for p in walk.parts(e)]
        uses = sum(isinstance(part, code.Read) and part.what is faces for part in parts)
        for part in parts:
            if isinstance(part, code.Apply) and OPERATIONS[part.operation].orderless:
                items = part.operands[0]
                while isinstance(items, code.Comprehension):
                    items = items.source
                uses -= isinstance(items, code.Read) and items.what is faces
        return uses > 0
