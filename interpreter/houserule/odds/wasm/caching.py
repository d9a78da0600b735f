"""Keeps a define's values until a fight changes something that it reads.

Tactics ask the same things again and again, such as who is still standing. A costly define has a
bit in the global `stale`, which a write to any place that it reads sets. Each time that the bit is
found set, its version moves on. The define's values are in a direct-mapped table, by its
arguments: a list never changes, so its address stands for it. A loop that only picks some of the
entities out is skipped by the same means.
"""

from collections.abc import Callable
from functools import cache

from houserule.ir import code, effects, walk
from houserule.ir.program import Define, Field, Track
from houserule.ir.types import FLAG, ListOf, Shape
from houserule.odds.prepare.specialising import Specialised
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.unit import Unit

_BITS = 63
# An entry has these, and then the arguments.
_VERSION, _VALUE, _STEPS, _ARGUMENTS = range(0, 4 * WORD, WORD)
# With more arguments than one, too few calls are the same for looking to pay.
_ENTRY_BITS, _TABLE_BITS, _MOST_ARGUMENTS = 5, 6, 1
_TABLE = 1 << _ENTRY_BITS + _TABLE_BITS
_MIXER = w.const(0x9E3779B97F4A7C15)
# In parts of expressions, of which those in a loop count so many times.
_COSTLY, _PASSES = 60, 4


class Caches:
    def __init__(self, unit: Unit, sliced: Specialised) -> None:
        self._unit, self._stale = unit, unit.module.variable("stale")
        steps = [step for each in sliced.functions.values() for step in walk.statements(each.body)]
        # For such loops: whether any entity would be picked.
        self.guards = {step: guard for step in steps if (guard := _guard(step, sliced))}
        values = [*sliced.queries.values(), *(each for s in steps for each in walk.expressions(s))]
        costly = [*(each.define for each in self.guards.values()), *_costly(values)]
        # Each one's bit, which those that read the same places share, and its table.
        self.defines: dict[Define, tuple[int, int]] = {}
        self._masks: dict[effects.Cause, int] = {}
        reads, bits = effects.Reads(), dict[frozenset[effects.Cause], int]()
        tables = range(layout.CACHES + _TABLE, layout.ARENA, _TABLE)
        for define, table in zip(costly, tables, strict=False):
            causes = reads(define.value) & sliced.relevance.written
            bit = bits.setdefault(causes, len(bits) % _BITS)
            self.defines[define] = bit, table
            for cause in causes:
                self._masks[cause] = self._masks.get(cause, 0) | 1 << bit

    def __contains__(self, place: object) -> bool:
        return place in self._masks

    def spoil(self, place: Field | Track | None = None) -> bytes:
        """After a write to this place or, with none, to any."""
        mask = w.const(self._masks[place] if place else -1)
        return self._stale.get + mask + w.OR + self._stale.set

    def call(self, define: Define, given: list[bytes], build: Callable[..., bytes]) -> bytes:
        """Its function, whose work is `build(*parameters)`, is called only if nothing is kept."""
        unit, stale = self._unit, self._stale
        bit, table = self.defines[define]
        version, mask = w.const(layout.CACHES + WORD * bit), w.const(1 << bit)
        is_stale, latest = stale.get + mask + w.AND, w.load(version)

        def renew(entry: w.Local, *parameters: w.Local) -> bytes:
            before, value = unit.local(), unit.local()
            renewed = stale.get + mask + w.XOR + stale.set
            renewed += w.store(version, 0, latest + w.const(1) + w.ADD)
            body = w.when(is_stale + w.IS_ZERO + w.NOT, renewed)
            body += unit.steps.get + before.set + build(*parameters) + value.set
            words = latest, value.get, before.get + unit.steps.get + w.SUB
            for at, word in enumerate((*words, *(each.get for each in parameters))):
                body += w.store(entry.get, WORD * at, word)
            return body + value.get

        entry, arguments = unit.local(), [unit.local() for _ in given]
        opening = b"".join(each + at.set for each, at in zip(given, arguments, strict=True))
        place, differs = w.const(0), w.load(entry.get, _VERSION) + latest + w.XOR + is_stale + w.OR
        for at, each in enumerate(arguments):
            place += each.get + w.ADD + _MIXER + w.MUL
            differs += w.load(entry.get, _ARGUMENTS + WORD * at) + each.get + w.XOR + w.OR
        place += w.const(64 - _TABLE_BITS) + w.SHIFT_RIGHT + w.const(_ENTRY_BITS) + w.SHIFT_LEFT
        opening += place + w.const(table) + w.ADD + entry.set
        kept = unit.owe(w.load(entry.get, _STEPS)) + w.load(entry.get, _VALUE)
        fresh = unit.call(define, [each.get for each in (entry, *arguments)], renew)
        return opening + w.when(differs + w.IS_ZERO, kept, fresh, w.NUMBER)


def _guard(step: code.Statement, sliced: Specialised) -> code.Call | None:
    match step:
        case code.For(
            one, code.Read(Track()) as source, _, (code.Charge(), code.If((code.Branch(test),)))
        ) if test and walk.free_variables(test) <= {one} and not sliced.relevance.risks(test):
            each = code.Comprehension(test, one, source, None, type=ListOf(FLAG), span=step.span)
            found = code.Fused("any", each, type=FLAG, span=step.span)
            define = Define("guard", step.span, Shape("guard", step.span), found)
            return code.Call(define, (), type=FLAG, span=step.span)
    return None


def _costly(values: list[code.Expression]) -> list[Define]:
    found: list[Define] = []

    def cost(value: code.Expression) -> int:
        within = sum(map(cost, walk.operands(value)))
        if isinstance(value, code.Comprehension):
            return _PASSES * within
        return 1 + within + (of_define(value.define) if isinstance(value, code.Call) else 0)

    @cache
    def of_define(define: Define) -> int:
        whole = cost(define.value)
        if whole >= _COSTLY and len(define.parameters.fields) <= _MOST_ARGUMENTS:
            found.append(define)
        return whole

    for value in values:
        cost(value)
    return found
