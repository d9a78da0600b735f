"""Copies a program's functions without the statements that do not matter."""

from collections.abc import Iterator
from dataclasses import replace

from houserule.graphs import components
from houserule.ir import build, code, effects, walk
from houserule.ir.costs import Costs
from houserule.ir.program import Event, Function, Prompt
from houserule.odds.prepare.relevance import Relevance


class Slice:
    """`functions` has each that the scenario can start, sliced and then metered."""

    def __init__(self, relevance: Relevance) -> None:
        self._needed = relevance
        # Those whose results an `as` takes.
        self._watched: set[Event | Prompt] = set()
        whole, costs = relevance.functions, Costs()
        bodies = {owner: self._block(function.body) for owner, function in whole.items()}
        self.functions = {
            owner: costs.metered(
                replace(function, body=bodies[owner], result=self._result(function))
            )
            for owner, function in whole.items()
        }

    def branching(self) -> set[Event | Prompt]:
        """Those that can roll or be attempted, and all that can start them."""
        functions = self.functions
        steps = {owner: list(walk.statements(functions[owner].body)) for owner in functions}
        found = {owner for owner in steps if any(isinstance(s, code.Roll) for s in steps[owner])}
        found.update(
            s.event for each in steps.values() for s in each if isinstance(s, code.Do) and s.attempt
        )
        calls = {owner: effects.calls(functions[owner]) for owner in functions}
        for component in components(functions, calls.__getitem__):
            if any(owner in found or found.intersection(calls[owner]) for owner in component):
                found.update(component)
        return found

    def _result(self, function: Function) -> code.Expression:
        result, nothing = function.result, build.none(function.owner.span)
        if function.owner not in self._watched:
            return nothing
        if not isinstance(result, code.Build):
            return result
        pairs = zip(function.parameters.fields.values(), result.values, strict=True)
        return replace(result, values=tuple(v if f in self._needed else nothing for f, v in pairs))

    def _block(self, block: code.Block) -> code.Block:
        return tuple(each for statement in block for each in self._statement(statement))

    def _statement(self, node: code.Statement) -> Iterator[code.Statement]:
        needed = self._needed
        kept = self._kept(node) if node in needed else None
        worked_out = walk.expressions(kept) if kept else ()
        for check in needed.checks.get(node, ()):
            if not any(part is check for value in worked_out for part in walk.parts(value)):
                yield code.Set(build.local("_", check.type, check.span), check, span=node.span)
        if kept:
            yield kept

    def _kept(self, node: code.Statement) -> code.Statement:
        needed = self._needed
        match node:
            case code.Roll():
                return replace(node, by=None)
            case code.Do(started, values, result) | code.Ask(started, values, result):
                given = tuple(
                    value if field.variable in needed else build.none(node.span)
                    for field, value in zip(started.fields.values(), values, strict=True)
                )
                result = result if result in needed else None
                if result:
                    self._watched.add(started)
                return replace(node, values=given, result=result, secret=False)
            case code.If(branches):
                node = replace(node, branches=tuple(b for b in branches if b in needed))
        return walk.with_blocks(node, self._block)
