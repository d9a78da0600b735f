"""Keeps a define's value until a fight changes something that it reads.

Tactics ask the same things again and again, such as who is still standing. A define with a loop in
it, of nothing or of one entity, has a bit in the global `stale`, which a write to any place that it
reads sets. Each time that it is found set, the define's version moves on. Three words then hold
the version that a value is of, the value, and the steps that it took: for an entity, after its
fields. A loop that only picks some of the entities out is skipped by the same means.
"""

from collections.abc import Callable
from functools import cache

from houserule.ir import code, effects, walk
from houserule.ir.program import Define, Field, Track
from houserule.ir.types import FLAG, Entity, ListOf, Shape
from houserule.odds.prepare.specialising import Specialised
from houserule.odds.wasm import binary as w
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.unit import Unit

_BITS, _WORDS = 63, 3
_VERSION, _VALUE, _STEPS = range(0, _WORDS * WORD, WORD)


class Caches:
    def __init__(self, unit: Unit, sliced: Specialised) -> None:
        self._unit, self._stale = unit, unit.module.variable("stale")
        self._masks: dict[effects.Cause, int] = {}
        # Each one's bit, the address of its version, and where its words are.
        self.defines: dict[Define, tuple[int, int, int]] = {}
        reads, spare = effects.Reads(), unit.image.spare
        steps = [step for each in sliced.functions.values() for step in walk.statements(each.body)]
        # For such loops: whether any entity would be picked.
        self.guards = {step: guard for step in steps if (guard := _guard(step, sliced))}
        values = [*sliced.queries.values(), *(each for s in steps for each in walk.expressions(s))]
        for define in _worth_keeping([*self.guards.values(), *values])[:_BITS]:
            bit, parameters = 1 << len(self.defines), define.parameters.fields.values()
            version = unit.image.state.put([0])
            for cause in reads(define.value):
                self._masks[cause] = self._masks.get(cause, 0) | bit
            if isinstance(kind := next((each.type for each in parameters), None), Entity):
                self.defines[define] = bit, version, WORD * unit.image.size_of(kind)
                spare[kind] = spare.get(kind, 0) + _WORDS
            else:
                self.defines[define] = bit, version, unit.image.state.put([0] * _WORDS)

    def __contains__(self, place: object) -> bool:
        return place in self._masks

    def spoil(self, place: Field | Track | None = None) -> bytes:
        """After a write to this place or, with none, to any."""
        mask = w.const(self._masks[place] if place else -1)
        return self._stale.get + mask + w.OR + self._stale.set

    def call(self, define: Define, given: list[bytes], build: Callable[..., bytes]) -> bytes:
        """Its function, whose work is `build(*parameters)`, is called only if nothing is kept."""
        unit, stale = self._unit, self._stale
        bit, version, at = self.defines[define]
        is_stale, latest = stale.get + w.const(bit) + w.AND, w.load(w.const(version))

        def renew(*parameters: w.Local) -> bytes:
            owner = parameters[0].get if parameters else w.const(0)
            before, value = unit.local(), unit.local()
            renewed = stale.get + w.const(bit) + w.XOR + stale.set
            renewed += w.store(w.const(version), 0, latest + w.const(1) + w.ADD)
            body = w.when(is_stale + w.IS_ZERO + w.NOT, renewed)
            body += unit.steps.get + before.set + build(*parameters) + value.set
            body += w.store(owner, at + _VERSION, latest)
            body += w.store(owner, at + _STEPS, before.get + unit.steps.get + w.SUB)
            return body + w.store(owner, at + _VALUE, value.get) + value.get

        owner = unit.local()
        opening = (given[0] if given else w.const(0)) + owner.set
        is_kept = w.load(owner.get, at + _VERSION) + latest + w.XOR + is_stale + w.OR + w.IS_ZERO
        kept = unit.owe(w.load(owner.get, at + _STEPS)) + w.load(owner.get, at + _VALUE)
        fresh = unit.call(define, [owner.get] * len(given), renew)
        return opening + w.when(is_kept, kept, fresh, w.NUMBER)


def _guard(step: code.Statement, sliced: Specialised) -> code.Expression | None:
    match step:
        case code.For(
            one, code.Read(Track()) as source, _, (code.Charge(), code.If((code.Branch(test),)))
        ) if test and walk.free_variables(test) <= {one} and not sliced.relevance.risks(test):
            each = code.Comprehension(test, one, source, None, type=ListOf(FLAG), span=step.span)
            found = code.Fused("any", each, type=FLAG, span=step.span)
            define = Define("guard", step.span, Shape("guard", step.span), found)
            return code.Call(define, (), type=FLAG, span=step.span)
    return None


def _worth_keeping(values: list[code.Expression]) -> list[Define]:
    found: list[Define] = []

    def has_loop(value: code.Expression) -> bool:
        parts = list(walk.parts(value))
        within = [called(each.define) for each in parts if isinstance(each, code.Call)]
        return any(within) or any(isinstance(each, code.Comprehension) for each in parts)

    @cache
    def called(define: Define) -> bool:
        types = [each.type for each in define.parameters.fields.values()]
        if (loops := has_loop(define.value)) and len(types) < 2:
            found.extend([define] if all(isinstance(each, Entity) for each in types) else [])
        return loops

    for value in values:
        has_loop(value)
    return found
