"""Code that records fingerprints of the state, from which `odds.census` judges a fight's size.

It does nothing while `layout.NEXT_PRINT` is 0. Equal states have equal fingerprints. A list counts
only by its length, so some states that differ do too.
"""

from collections.abc import Collection, Mapping

from houserule.ir import code, effects, walk
from houserule.ir.program import Field, Function, Track
from houserule.ir.types import Entity, EventView, ListOf, Record, present
from houserule.odds.prepare.staging import Stage
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout
from houserule.odds.wasm.image import offset_of
from houserule.odds.wasm.unit import Unit

_IS_ON = w.load(w.const(layout.NEXT_PRINT)) + w.AS_TEST


class Probes:
    def __init__(self, unit: Unit, stage: Stage) -> None:
        self._unit, self._stage = unit, stage
        self._rolling = effects.leading_to(stage.functions, lambda s: isinstance(s, code.Roll))
        # Where `finish` leaves the lists of cells: those with plain values, and with addresses.
        self._cells = [unit.image.state.put([0]) for _ in range(2)]
        self._entry = w.Local(0)
        self._points = 0

    def before_send(self) -> bytes:
        """Each different state here is a state of the solver's chain."""
        return self._record(self._fingerprint(), layout.STATE_PRINT)

    def on_entry(self, function: Function) -> bytes:
        if not any(map(self._is_probed, walk.statements(function.body))):
            return b""
        self._entry = self._unit.local()
        return w.when(_IS_ON, self._fingerprint() + self._entry.set)

    def at_pass(self, loop: code.Repeat) -> bytes:
        """Each different change since the function began is a branch that the solver follows."""
        change = self._fingerprint() + self._entry.get + w.SUB
        return self._record(change, layout.BRANCH_PRINT) if self._is_probed(loop) else b""

    def finish(self, tracks: Mapping[Track, int], fields: Collection[Field]) -> None:
        """Takes the address of each track that the module has, and the fields that it reads."""
        stage, image = self._stage, self._unit.image
        changing = set(stage.changing(stage.g.tracks).values()).difference(stage.counts)
        cells = {address: each.type for each, address in tracks.items() if each in changing}
        for entity in stage.cast.entities:
            start = image.word(entity.declared, entity)
            for each in stage.changing(entity).values():
                if isinstance(each, Field) and each in fields:
                    cells[start + offset_of(each)] = each.type
        made = ListOf | Record | EventView | Entity
        for place, is_made in zip(self._cells, (False, True), strict=True):
            listed = (at for at in cells if isinstance(present(cells[at]), made) == is_made)
            image.state.set(place, image.put_list(listed))

    def _is_probed(self, node: code.Statement) -> bool:
        return isinstance(node, code.Repeat) and any(
            isinstance(each, code.Roll)
            or (isinstance(each, code.Do | code.Ask) and effects.started(each) in self._rolling)
            for each in walk.statements(node.body)
        )

    def _fingerprint(self) -> bytes:
        return self._unit.use("fingerprint", *(w.load(w.const(each)) for each in self._cells))

    def _record(self, fingerprint: bytes, kind: int) -> bytes:
        self._points += 1
        return w.when(
            _IS_ON, self._unit.use("record", fingerprint, w.const(self._points), w.const(kind))
        )
