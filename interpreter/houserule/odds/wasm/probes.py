"""Code that records fingerprints of the state, from which `odds.census` judges a fight's size.

It does nothing while `layout.NEXT_PRINT` is 0. Equal states have equal fingerprints. A list counts
only by its length, so some states that differ do too.
"""

from houserule.ir import code, effects, walk
from houserule.ir.program import Function
from houserule.odds.prepare.staging import Stage
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout
from houserule.odds.wasm.unit import Unit

_IS_ON = w.load(w.const(layout.NEXT_PRINT)) + w.AS_TEST


class Probes:
    def __init__(self, unit: Unit, stage: Stage) -> None:
        self._unit = unit
        self._rolling = effects.leading_to(stage.code.functions, lambda s: isinstance(s, code.Roll))
        self._entry = w.Local(0)
        self._points = 0

    def before_send(self, sent: bytes) -> bytes:
        """Each different state before each event is a state of the solver's chain."""
        place = w.load(sent, layout.SENT_TALLY) + w.const(2**32) + w.MUL
        return self._record(self._fingerprint() + place + w.ADD, layout.STATE_PRINT)

    def on_entry(self, function: Function) -> bytes:
        if not any(map(self._is_probed, walk.statements(function.body))):
            return b""
        self._entry = self._unit.local()
        return w.when(_IS_ON, self._fingerprint() + self._entry.set)

    def at_pass(self, loop: code.Repeat) -> bytes:
        """Each different change since the function began is a branch that the solver follows."""
        change = self._fingerprint() + self._entry.get + w.SUB
        return self._record(change, layout.BRANCH_PRINT) if self._is_probed(loop) else b""

    def _is_probed(self, node: code.Statement) -> bool:
        return isinstance(node, code.Repeat) and any(
            isinstance(each, code.Roll)
            or (isinstance(each, code.Do | code.Ask) and effects.started(each) in self._rolling)
            for each in walk.statements(node.body)
        )

    def _fingerprint(self) -> bytes:
        cells = layout.PLAIN_CELLS, layout.MADE_CELLS
        return self._unit.use("fingerprint", *(w.load(w.const(each)) for each in cells))

    def _record(self, fingerprint: bytes, kind: int) -> bytes:
        self._points += 1
        return w.when(
            _IS_ON, self._unit.use("record", fingerprint, w.const(self._points), w.const(kind))
        )
