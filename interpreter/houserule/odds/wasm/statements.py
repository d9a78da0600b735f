"""Compiles statements, and the functions that they call.

A failed `require` sets the global `refused` and returns, and so does each caller in turn. Whoever
began the attempt or the transaction then undoes it from the log. `refused` is 1 or, once it has
come through a user's rule, the address of that statement's tally.
"""

from collections.abc import Callable
from functools import partial
from typing import assert_never

from houserule.ir import code, effects
from houserule.ir.program import Event, Prompt, Track
from houserule.ir.types import Entity
from houserule.odds.prepare.sends import Send
from houserule.odds.prepare.staging import Stage
from houserule.odds.wasm import binary as w
from houserule.odds.wasm.image import offset_of
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.probes import Probes
from houserule.odds.wasm.rolls import RollCompiler
from houserule.odds.wasm.unit import NONE

_ZERO, _ONE = w.const(0), w.const(1)


class StatementCompiler(RollCompiler):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.refused = self.unit.module.variable("refused")
        self.refusing = effects.leading_to(
            stage.code.functions, lambda s: isinstance(s, code.Require)
        )
        # For each statement among the stage's `refusers`: the address of its count, and in the
        # next word whether Python has seen one such refusal, and has its words.
        self.tallies = {
            each: self.unit.image.state.put([0, 0])
            for each in stage.code.refusers
            if not isinstance(each, Send)
        }
        self.probes = Probes(self.unit, stage)
        # What each level of nesting around the code being built is the end of, outermost first.
        self._labels: list[type | None] = []
        self._depth = b""

    def call(self, owner: Event | Prompt, depth: bytes, values: list[bytes]) -> bytes:
        """Only the parameters that matter are passed."""
        fields = owner.fields.values()
        given = {
            field.variable: value
            for field, value in zip(fields, values, strict=True)
            if field.variable in self.stage.code.relevance
        }
        arguments = [*given.values(), depth] if self.stage.code.counts_depth else [*given.values()]
        build = partial(self._function, owner, list(given))
        if owner not in self.inlined:
            return self.unit.call(owner, arguments, build)
        outer, self._labels = self._labels, [code.Require]
        depth, body = self._depth, self.written_out(arguments, build)
        self._labels, self._depth = outer, depth
        return w.block(body, w.NUMBER)

    def _give_up(self, deeper: int) -> bytes:
        """Leaves the function, from so many levels within the statement that is being built."""
        if code.Require not in self._labels:
            return _ZERO + w.RETURN
        return _ZERO + w.branch(len(self._labels) - 1 + deeper)

    def _function(
        self, owner: Event | Prompt, variables: list[code.Variable], *parameters: w.Local
    ) -> bytes:
        function, opening = self.stage.code.functions[owner], b""
        self.bind(variables, parameters[: len(variables)])
        if self.stage.code.counts_depth:
            self._depth = parameters[-1].get
            opening = w.trap_if(self._depth + w.const(self.unit.limits.nested_events) + w.GT)
        # Steps need checking only where they can run away: in a loop, or in calls upon calls.
        opening += self.unit.within_steps() if effects.calls(function) else b""
        opening += self.probes.on_entry(function)
        body = self._nested([code.Cancel], partial(self._block, function.body))
        return opening + w.block(body) + self.value(function.result)

    def _nested(self, labels: list[type | None], build: Callable[[], bytes]) -> bytes:
        self._labels += labels
        built = build()
        del self._labels[-len(labels) :]
        return built

    def _block(self, block: code.Block) -> bytes:
        return b"".join(map(self._statement, block))

    def _statement(self, node: code.Statement) -> bytes:
        unit = self.unit
        match node:
            case code.Set():
                return self._set(node)
            case code.If(branches):
                return self._first_of(branches)
            case code.Scope(_, body):
                if not effects.stops(body):
                    return self._block(body)
                return w.block(self._nested([code.Stop], partial(self._block, body)))
            case code.Charge(steps):
                return unit.owe(w.const(steps))
            case code.Roll(result):
                return self.roll(node) + self.local(result).set
            case code.Do() | code.Ask():
                return self._start(node)
            case code.Choose():
                return self.choose(node)
            case code.Require(condition):
                refusal = w.const(self.tallies.get(node) or 1) + self.refused.set + self._give_up(1)
                return w.when(self.test(condition) + w.NOT, refusal)
            case code.Stop() | code.Cancel():
                return w.branch(self._labels[::-1].index(type(node)))
            case code.For(variable, source, _, body):
                items, guard = unit.local(), self.caches.guards.get(node)
                labels: list[type | None] = [None] * (4 if guard else 3)
                one_pass = unit.within_steps() + self._nested(labels, partial(self._block, body))
                loop = unit.each(items, self.local(variable), one_pass)
                if guard and isinstance(body[0], code.Charge):
                    skipped = unit.spend(w.load(items.get) + w.const(body[0].steps) + w.MUL)
                    loop = w.when(self.test(guard), loop, skipped)
                return self.value(source) + items.set + loop
            case code.Repeat():
                return self._repeat(node)
            case code.Spawn(result, original):
                assert isinstance(result.type, Entity)
                made, size = self.local(result), w.const(WORD * (1 + len(result.type.fields)))
                copy = w.copy(made.get, self.value(original), size)
                return unit.allocate(made, size) + copy
            case code.Say() | code.Note():
                return b""
            case _:
                assert_never(node)

    def _repeat(self, node: code.Repeat) -> bytes:
        unit, left = self.unit, self.unit.local()
        body = left.add(w.const(-1)) + unit.within_steps()
        body += w.branch_if(self.test(node.condition) + w.NOT, 1) if node.condition else b""
        body += self.probes.at_pass(node) + self._nested(
            [None] * 2, partial(self._block, node.body)
        )
        return self.value(node.times) + left.set + w.repeat(left.get + _ZERO + w.GT, body)

    def _first_of(self, branches: tuple[code.Branch, ...]) -> bytes:
        if len(branches) == 1 and (test := branches[0].condition):
            body = self._nested([None], partial(self._block, branches[0].body))
            return w.when(self.test(test), body)
        arms = []
        for each in branches:
            if each.condition:
                body = self._nested([None] * 2, partial(self._block, each.body))
                arms.append(w.when(self.test(each.condition), body + w.branch(1)))
            else:
                arms.append(self._nested([None], partial(self._block, each.body)))
        return w.block(b"".join(arms))

    def _set(self, node: code.Set) -> bytes:
        value = self.value(node.value)
        match node.place:
            case code.FieldOf(owner, field):
                address = self.value(owner) + w.const(offset_of(field)) + w.ADD
            case code.Read(Track() as track):
                address = self.cell(track)
            case code.Read(variable):
                assert isinstance(variable, code.Variable)
                return value + self.local(variable).set

        def write(at: bytes, word: bytes) -> bytes:
            return self.unit.use("write", at, word) if self.refusing else w.store(at, 0, word)

        if (place := effects.written(node)) not in self.caches:
            return write(address, value)
        assert not isinstance(place, code.Variable)
        at, new = self.unit.local(), self.unit.local()
        is_change = w.load(address + at.tee) + value + new.tee + w.NE
        return w.when(is_change, write(at.get, new.get) + self.caches.spoil(place))

    def _start(self, node: code.Do | code.Ask) -> bytes:
        unit, owner = self.unit, effects.started(node)
        result = self.local(node.result) if node.result else unit.local()
        given = list(map(self.optional, node.values))
        call = self.call(owner, self._depth + _ONE + w.ADD, given) + result.set
        if owner not in self.refusing:
            return call
        is_refused = self.refused.get + w.AS_TEST
        if not (isinstance(node, code.Do) and node.attempt):
            blame = b""
            if tally := self.tallies.get(node):
                blame = w.when(self.refused.get + _ONE + w.EQ, w.const(tally) + self.refused.set)
            return call + w.when(is_refused, blame + self._give_up(1))
        mark = unit.local()
        undo = self.undone(mark.get) + NONE + result.set
        if self.tallies:
            undo = w.when(self.refused.get + _ONE + w.GT, self.counted(self.refused.get)) + undo
        return unit.log.get + mark.set + call + w.when(is_refused, undo)

    def undone(self, mark: bytes) -> bytes:
        return self.unit.use("roll_back", mark) + self.caches.spoil() + _ZERO + self.refused.set

    def counted(self, tally: bytes) -> bytes:
        """Counts a refusal. The first of its kind is left to Python."""
        is_unheard = w.load(tally, WORD) + w.IS_ZERO
        return w.trap_if(is_unheard) + w.store(tally, 0, w.load(tally) + _ONE + w.ADD)
