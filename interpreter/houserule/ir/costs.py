"""How many steps a piece of code takes, as far as that is known before it runs."""

from houserule.ir import code, walk
from houserule.ir.program import Define, Field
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
            self._defines[define] = self.of(define.value)
        return self._defines[define] if self._defines[define] > _CHEAP_DEFINE else 0

    def of_block(self, block: code.Block) -> int:
        """A block's own statements, with the cheap branches in it."""
        if id(block) not in self._blocks:
            steps = len(block)
            for statement in block:
                steps += self.of(*walk.expressions(statement))
                if isinstance(statement, code.If):
                    steps += max(self.prepaid(branch.body) for branch in statement.branches)
            self._blocks[id(block)] = block, steps
        return self._blocks[id(block)][1]

    def prepaid(self, block: code.Block) -> int:
        """The share of a block that the code around it pays: all of a cheap one, or none."""
        steps = self.of_block(block)
        return steps if steps <= _CHEAP_BLOCK else 0
