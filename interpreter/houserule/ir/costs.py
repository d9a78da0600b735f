"""How many steps a piece of code takes, as far as that is known before it runs."""

from dataclasses import replace
from functools import partial

from houserule.ir import code, walk
from houserule.ir.program import Computed, Define, Field, Function
from houserule.ir.types import Record

# A define or a branch this cheap is paid for by the code around it, taken or not, which spares
# play the counting.
_CHEAP_DEFINE = 32
_CHEAP_BLOCK = 12
_PARTS_IN_A_STEP = 8
_NEW_DICE = 4


class Costs:
    def __init__(self) -> None:
        self._defines: dict[Define | Field, int] = {}
        self._blocks: dict[int, tuple[code.Block, int]] = {}

    def of(self, *values: code.Expression | None) -> int:
        """One pass of these expressions. A comprehension pays for its own passes."""
        steps = count = 0
        for part in (part for value in values if value for part in walk.parts(value)):
            count += 1
            if isinstance(part, code.Call):
                steps += 1 + (0 if self.of_define(part.define) else self._defines[part.define])
            elif isinstance(part, code.Apply) and part.operation == "list":
                steps += len(part.operands)
            elif isinstance(part, code.Apply) and part.operation == "as_dice":
                steps += _NEW_DICE
            elif isinstance(part, code.Build | code.With):
                steps += len(getattr(part.type, "fields", ())) // _PARTS_IN_A_STEP
                steps += isinstance(part.type, Record)
        return steps + count // _PARTS_IN_A_STEP

    def of_define(self, define: Define) -> int:
        """What the define pays when it is called: nothing, if its callers pay."""
        if define not in self._defines:
            self._defines[define] = self._of_value(define)
        return self._defines[define] if self._defines[define] > _CHEAP_DEFINE else 0

    def _of_value(self, define: Define) -> int:
        if not isinstance(define, Computed):
            return self.of(define.value)
        # It finds one member's value by halving, and works out no other.
        search = 2 * len(define.arms).bit_length()
        return search + max(map(self.of, (define.fallback, *define.arms.values())))

    def metered(self, function: Function) -> Function:
        """The function with a `Charge` at the start of each block that must pay for itself."""
        steps = 1 + len(function.parameters.fields) // 4 + self._of_block(function.body)
        charge = code.Charge(steps, span=function.owner.span)
        return replace(function, body=(charge, *self._metered(function.body)))

    def _metered(self, block: code.Block) -> code.Block:
        return tuple(walk.with_blocks(each, partial(self._charged, each)) for each in block)

    def _charged(self, around: code.Statement, block: code.Block) -> code.Block:
        if isinstance(around, code.Scope) and around.implied:
            return block
        steps = self._of_block(block) - self._prepaid(around, block)
        if isinstance(around, code.For | code.Repeat):
            steps += 1 + self.of(around.condition if isinstance(around, code.Repeat) else None)
        if not steps:
            return self._metered(block)
        return code.Charge(steps, span=(block or [around])[0].span), *self._metered(block)

    def _of_block(self, block: code.Block) -> int:
        """A block's own statements, with the cheap branches in it."""
        if id(block) not in self._blocks:
            steps = 0
            for each in block:
                if isinstance(each, code.Scope) and each.implied:
                    inner = map(walk.expressions, walk.statements(each.body))
                    steps += 1 + self.of(*(value for values in inner for value in values))
                elif not isinstance(each, code.Note):
                    steps += (not isinstance(each, code.Scope)) + self.of(*walk.expressions(each))
                    steps += max((self._prepaid(each, b) for b in walk.blocks(each)), default=0)
            self._blocks[id(block)] = block, steps
        return self._blocks[id(block)][1]

    def _prepaid(self, around: code.Statement, block: code.Block) -> int:
        """The share of a block that the code around it pays: all or none."""
        if isinstance(around, code.For | code.Repeat):
            return 0
        steps = self._of_block(block)
        is_one_statement = isinstance(around, code.Scope) and len(block) == 1
        return steps if is_one_statement or steps <= _CHEAP_BLOCK else 0
