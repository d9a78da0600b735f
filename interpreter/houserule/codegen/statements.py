"""Compiles lowered functions to Python nodes.

Each takes `(g, depth, site, *parameters)`, where `site` is whatever `site_of` gave the caller. What
a write, a roll, a `say` and a refusal do is left to a subclass: play keeps a trace and asks
people, and sampling does neither.
"""

import ast
from abc import ABC, abstractmethod
from copy import copy
from typing import assert_never

from houserule.codegen import trees
from houserule.codegen.expressions import ExpressionCompiler
from houserule.codegen.trees import Body, assign, call, compare, literal, load, when
from houserule.ir import code, effects, walk
from houserule.ir.program import Event, Function, Prompt, Track
from houserule.runtime import faults, script
from houserule.runtime.attempts import attempt
from houserule.runtime.outputs import Option
from houserule.runtime.world import slot


class StatementCompiler(ExpressionCompiler, ABC):
    # Whether events could be nested past the limit, so that their depth must be counted.
    counts_depth = True
    function: Function
    # The local that notes a `stop` inside a loop, and how many loops are open in the scope.
    _stopped = ""
    _loops = 0

    @abstractmethod
    def lowered(self, owner: Event | Prompt) -> Function: ...

    @abstractmethod
    def site_of(self, start: code.Do | code.Ask) -> ast.expr: ...

    @abstractmethod
    def write(self, node: code.Set, owner: ast.expr, slot: str, value: ast.expr) -> Body:
        """Set an attribute of an entity, or of the tracks."""

    @abstractmethod
    def roll(self, node: code.Roll) -> Body:
        """Set the local for `node.result`."""

    @abstractmethod
    def say(self, node: code.Say) -> Body: ...

    @abstractmethod
    def note(self, node: code.Note) -> Body: ...

    @abstractmethod
    def refuse(self, node: code.Require) -> Body:
        """What happens once the condition has failed."""

    def spawn(self, node: code.Spawn) -> ast.expr:
        return self.use(copy, self.value(node.original))

    def words(self, text: code.Expression, *terms: code.Expression | None) -> ast.expr:
        """A text that people will read. `terms` are those of the question that it puts."""
        return self.value(text)

    def function_of(self, owner: Event | Prompt) -> ast.Name:
        return self.function_for(owner, "run", self.build_function)

    def build_function(self, owner: Event | Prompt, name: str) -> None:
        function = self.lowered(owner)
        parameters = ["g", "depth", "site", *self.locals_of(function.parameters)]
        body = self.opening(function) + self.function_body(function)
        self.unit.function(name, parameters, body, owner.span)

    def opening(self, function: Function) -> Body:
        """Checks the depth, and works out the defaults."""
        owner = function.owner
        self.function, self.rule = function, owner.name if isinstance(owner, Prompt) else None
        too_deep = compare(load("depth"), ast.Gt(), literal(self.limits.nested_events))
        check = self.placed(
            when(too_deep, [trees.run(self.use_world(faults.too_deep))]), owner.span
        )
        return ([check] if self.counts_depth else []) + self.defaults(function.parameters)

    def function_body(self, function: Function) -> Body:
        self.function = function
        return self.block(function.body) + self.leave()

    def passed(self, node: code.Do | code.Ask) -> list[ast.expr]:
        """What the function that this starts is given, after `g`."""
        shape = node.event.view if isinstance(node, code.Do) else node.prompt.parameters
        deeper = ast.BinOp(load("depth"), ast.Add(), literal(1))
        given = self.arguments(shape, node.values)
        return [deeper if self.counts_depth else literal(0), self.site_of(node), *given]

    def start(self, node: code.Do | code.Ask) -> Body:
        function = self.function_of(effects.started(node))
        if isinstance(node, code.Do) and node.attempt:
            started = self.use_world(attempt, function, *self.passed(node))
        else:
            started = call(function, load("g"), *self.passed(node))
        return [assign(self.local(node.result), started) if node.result else trees.run(started)]

    def leave(self) -> Body:
        return [ast.Return(self.value(self.function.result))]

    def stop(self) -> Body:
        return [assign(self._stopped, literal(True)), ast.Break()] if self._loops else [ast.Break()]

    def scope(self, node: code.Scope) -> Body:
        outer = self.rule, self._stopped, self._loops
        self.rule, self._stopped, self._loops = node.name, self.temporary(), 0
        body = self.block(node.body)
        if effects.stops(node.body):
            # It runs once, so that a `stop` can break out of it.
            body = [ast.While(literal(True), [*body, ast.Break()], [])]
            loops = (s for s in walk.statements(node.body) if isinstance(s, code.For | code.Repeat))
            if any(effects.stops(loop.body) for loop in loops):
                body.insert(0, assign(self._stopped, literal(False)))
        self.rule, self._stopped, self._loops = outer
        return body

    def block(self, block: code.Block) -> Body:
        return [self.placed(each, node.span) for node in block for each in self.statement(node)]

    def statement(self, node: code.Statement) -> Body:
        match node:
            case code.Set():
                return self._set(node)
            case code.If(branches):
                arms = [
                    (self.value(b.condition), self.block(b.body)) for b in branches if b.condition
                ]
                otherwise = [] if branches[-1].condition else self.block(branches[-1].body)
                return trees.first_of(arms, otherwise, self.temporary())
            case code.Scope():
                return self.scope(node)
            case code.Charge(steps):
                return self.charge(steps)
            case code.Roll():
                return self.roll(node)
            case code.Do() | code.Ask():
                return self.start(node)
            case code.Say():
                return self.say(node)
            case code.Note():
                return self.note(node)
            case code.Choose():
                return self._choose(node)
            case code.Spawn(result):
                return [assign(self.local(result), self.spawn(node))]
            case code.Require(condition):
                return [when(trees.negated(self.value(condition)), self.refuse(node))]
            case code.Stop():
                return self.stop()
            case code.Cancel():
                return self.leave()
            case code.For(variable):
                return self._loop(node, self.local(variable), None)
            case code.Repeat(_, condition):
                return self._loop(node, "_", condition)
            case _:
                assert_never(node)

    def passes(self, node: code.For | code.Repeat) -> ast.expr:
        """A sequence with an item for each pass of a loop."""
        if isinstance(node, code.For):
            return self.value(node.source)
        return self.use(range, self.value(node.times))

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

    def _choose(self, node: code.Choose) -> Body:
        terms = list(map(self.optional, (node.low, node.high, node.choices)))
        if node.offers:
            terms = [
                ast.IfExp(
                    self.value(each.offered),
                    self.use(Option, literal(each.name), self.words(each.text)),
                    literal(None),
                )
                for each in node.offers
            ]
        text = self.words(node.text, node.low, node.high, node.choices, node.default)
        words = self.optional(node.to), text, *map(self.optional, (node.default, node.allowed))
        ask = script.choose if node.offers else script.request
        reply = self.use_world(ask, load("site"), *words, *terms)
        return [trees.unpack(map(self.local, (node.result, node.note)), reply)]

    def _loop(self, node: code.For | code.Repeat, name: str, going: code.Expression | None) -> Body:
        source = self.passes(node)
        body = [when(trees.negated(self.value(going)), [ast.Break()])] if going else []
        self._loops += 1
        body += self.block(node.body)
        self._loops -= 1
        is_broken_out_of = self._stopped and effects.stops(node.body)
        onward = [when(load(self._stopped), [ast.Break()])] if is_broken_out_of else []
        return [trees.loop(name, source, body), *onward]
