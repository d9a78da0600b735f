"""Compiles checked statements to Python nodes.

Control flow is settled here. What a write, a roll, a `say` and a refusal do is left to a
subclass: play keeps a trace and asks people, and sampling does neither.
"""

import ast
from abc import ABC, abstractmethod
from typing import assert_never

from houserule.codegen import trees
from houserule.codegen.expressions import ExpressionCompiler
from houserule.codegen.trees import Body, assign, literal, load, when
from houserule.ir import code, walk
from houserule.ir.program import Blow, Option, Rule, Track
from houserule.runtime.world import slot


class StatementCompiler(ExpressionCompiler, ABC):
    # The local that notes a `stop` inside a loop, and how many loops are open.
    _stopped = ""
    _loops = 0

    @abstractmethod
    def write(self, node: code.Set, owner: ast.expr, slot: str, value: ast.expr) -> Body:
        """Set an attribute of an entity, or of the tracks."""

    @abstractmethod
    def roll(self, node: code.Roll) -> Body:
        """Set the local for `node.result`."""

    @abstractmethod
    def say(self, node: code.Say) -> Body: ...

    @abstractmethod
    def refuse(self, node: code.Require) -> Body:
        """What happens once the condition has failed."""

    @abstractmethod
    def start(self, node: code.Do | code.Ask) -> Body: ...

    @abstractmethod
    def leave(self) -> Body:
        """Return from the running event."""

    def reached(self, what: Rule | Blow | Option | code.Branch) -> Body:
        """Code to run on entering a body."""
        return []

    def body(self, block: code.Block) -> Body:
        """The whole of a rule, blow or option: what a `stop` ends."""
        self._stopped = self.temporary()
        compiled = self.branch(block)
        if not _has_stop(block):
            return compiled
        once = ast.While(literal(True), [*compiled, ast.Break()], [])
        return [assign(self._stopped, literal(False)), once] if _stops_in_loop(block) else [once]

    def branch(self, block: code.Block) -> Body:
        """A block whose `prepaid` steps the code around it has paid."""
        steps = self.costs.of_block(block) - self.costs.prepaid(block)
        charge = [self.placed(each, block[0].span) for each in self.charge(steps)]
        return charge + self.block(block)

    def block(self, block: code.Block) -> Body:
        return [self.placed(each, node.span) for node in block for each in self.statement(node)]

    def statement(self, node: code.Statement) -> Body:
        match node:
            case code.Set():
                return self._set(node)
            case code.Roll():
                return self.roll(node)
            case code.Do() | code.Ask():
                return self.start(node)
            case code.Say():
                return self.say(node)
            case code.Require(condition):
                return [when(trees.negated(self.value(condition)), self.refuse(node))]
            case code.Stop():
                return [*[assign(self._stopped, literal(True))] * bool(self._loops), ast.Break()]
            case code.Cancel():
                return self.leave()
            case code.If(branches):
                arms, otherwise = [], []
                for branch in branches:
                    body = [*self.reached(branch), *self.branch(branch.body)]
                    if branch.condition:
                        arms.append((self.value(branch.condition), body))
                    else:
                        otherwise = body
                return trees.first_of(arms, otherwise, self.temporary())
            case code.For(variable, source, where):
                return self._loop(node, self.local(variable), self.value(source), where)
            case code.Repeat(times, condition):
                return self._loop(node, "_", self.use(range, self.value(times)), condition)
            case _:
                assert_never(node)

    def _set(self, node: code.Set) -> Body:
        value = self.value(node.value)
        match node.place:
            case code.FieldOf(owner, field):
                return self.write(node, self.value(owner), slot(field.index), value)
            case code.Read(Track() as track):
                return self.write(node, trees.world("tracks"), self.track_slot(track), value)
            case code.Read(variable):
                assert isinstance(variable, code.Variable)
                return [assign(self.local(variable), value)]

    def _loop(
        self,
        node: code.For | code.Repeat,
        name: str,
        source: ast.expr,
        condition: code.Expression | None,
    ) -> Body:
        body = self.charge(1 + self.costs.of(condition) + self.costs.of_block(node.body))
        if condition:
            skip = ast.Continue() if isinstance(node, code.For) else ast.Break()
            body.append(when(trees.negated(self.value(condition)), [skip]))
        self._loops += 1
        body += self.block(node.body)
        self._loops -= 1
        onward = [when(load(self._stopped), [ast.Break()])] if _has_stop(node.body) else []
        return [trees.loop(name, source, body), *onward]


def _has_stop(block: code.Block) -> bool:
    return any(isinstance(each, code.Stop) for each in walk.statements(block))


def _stops_in_loop(block: code.Block) -> bool:
    loops = (each for each in walk.statements(block) if isinstance(each, code.For | code.Repeat))
    return any(_has_stop(loop.body) for loop in loops)
