"""The engine's compiler on a slice of the rules, with no trace and nobody to wait for.

The solver and the sampler each add how dice are rolled and how a change is kept.
"""

import ast
from typing import Any, NoReturn

from houserule.codegen import trees
from houserule.codegen.statements import StatementCompiler
from houserule.codegen.trees import Body, literal
from houserule.ir import code, walk
from houserule.ir.program import Event, Function, Prompt, Query
from houserule.ir.types import OrNone, Shape, Type
from houserule.names import fold
from houserule.odds.prepare.sends import Send
from houserule.odds.prepare.staging import Stage
from houserule.runtime import faults, sites
from houserule.runtime.showing import shown
from houserule.runtime.world import World


class OddsCompiler(StatementCompiler):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage.lowering, stage.rules.limits)
        self.stage, self.counts_depth = stage, stage.code.counts_depth

    def lowered(self, owner: Event | Prompt) -> Function:
        return self.stage.code.functions[owner]

    def bound(self) -> dict[str, Any]:
        """The globals of all that has been compiled. A send is one level outside its event."""
        self.drain()
        namespace = self.unit.finish().bind(self.stage.rules.machine.values)
        namespace |= {"g": self.stage.g, "depth": -1}
        return namespace

    def query(self, query: Query) -> ast.expr:
        return self.placed(self.value(self.stage.code.queries[query]), query.expression.span)

    def cued(self, send: Send) -> Body:
        """Starts the send's script."""
        start = self.unit.constant((send.given, ()))
        is_scripted = self.stage.is_scripted
        return [trees.assign_attribute(trees.world("tracks"), "cued", start)] if is_scripted else []

    def defaults(self, shape: Shape) -> Body:
        return []

    def say(self, node: code.Say) -> Body:
        return []

    def note(self, node: code.Note) -> Body:
        return []

    def refuse(self, node: code.Require) -> Body:
        parts = walk.operands(node.text)
        types = self.unit.constant(tuple(each.type for each in parts))
        return [trees.run(self.use_world(_refuse, types, *map(self.value, parts)))]

    def site_of(self, start: code.Do | code.Ask) -> ast.expr:
        if isinstance(start, code.Do) or fold(start.prompt.name) not in self.stage.answers:
            return literal(None)
        return self.unit.constant(sites.Asked(start.prompt, None, secret=False))


def _refuse(g: World, types: tuple[Type, ...], *parts: Any) -> NoReturn:
    """The words take no steps, so that an engine which words nothing meets the same limits."""
    words = (
        "…" if part is None and not isinstance(type, OrNone) else shown(type, part, g.limits.text)
        for type, part in zip(types, parts, strict=True)
    )
    faults.refuse("".join(words))
