"""Plays fights in the compiled module, and serves it when it traps."""

import struct
from array import array
from collections.abc import Collection
from typing import Any

from houserule.odds.prepare.staging import Stage
from houserule.odds.sample import streams
from houserule.odds.wasm import layout
from houserule.odds.wasm.compiler import compile_stage
from houserule.odds.wasm.engine import Unsupported, instantiate
from houserule.odds.wasm.layout import WORD
from houserule.runtime.faults import FAILURES

Row = tuple[int, ...]

# Each value that the module asks for starts its fight again. Where fights keep making new dice or
# texts, that is slower than Python alone, so after a first stock it may ask once in so many fights.
_FIRST_REQUESTS, _FIGHTS_TO_A_REQUEST = 5_000, 2
_FIRST_PATIENCE = 256


class Player:
    """Raises `Unsupported` if the stage cannot be compiled, or nothing here can run it."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._compiled = compile_stage(stage)
        self._instance = instantiate(self._compiled.binary)
        self._types = [query.expression.type for query in stage.question.queries]
        self._row = struct.Struct(f"<{len(self._types) + len(stage.question.counts)}q")
        self._credit = _FIRST_REQUESTS * _FIGHTS_TO_A_REQUEST
        self._constants_written = 0
        self._write_constants()
        self._instance.write(layout.FIRST_STATE, self._compiled.image.state.bytes_from(0))
        self._set(layout.PATIENCE, min(_FIRST_PATIENCE, stage.rules.limits.passes))

    def seed(self, seed: int) -> None:
        for name, address in self._compiled.streams.items():
            self._set_first(address, streams.origin(seed, name))

    def allow_refusals(self, places: Collection[int]) -> None:
        """The module itself undoes these of the stage's sends, when they are refused."""
        for place, address in enumerate(self._compiled.refusals):
            self._set_first(address, place in places)

    def be_patient(self, passes: int) -> None:
        """A fight has been seen to end after a loop of up to so many passes."""
        self._set(layout.PATIENCE, max(self._get(layout.PATIENCE), min(passes, layout.LARGEST)))

    def play(self, fights: range) -> list[Row]:
        """The results of these fights, up to the first that is Python's to play."""
        if self._get(layout.MEMO_USED) > (layout.ROWS - layout.MEMO) // 2:
            self._instance.write(layout.BUCKETS, bytes(layout.MEMO - layout.BUCKETS))
            self._set(layout.MEMO_USED, 0)
        fights = fights[: (layout.THROWS - layout.ROWS) // max(1, self._row.size)]
        orders = struct.pack("<4q", fights.start, fights.stop, layout.ROWS, 0)
        self._instance.write(layout.FIGHT, orders)
        while self._get(layout.FIGHT) < fights.stop and (self._instance.run() or self._serve()):
            pass
        played = self._get(layout.FIGHT) - fights.start
        self._credit += played + 1
        if not self._row.size:
            return [()] * played
        return list(
            self._row.iter_unpack(self._instance.read(layout.ROWS, played * self._row.size))
        )

    def fingerprints(self, fights: range) -> "array[int]":
        """Those that `probes` records in these fights, up to the first that is Python's to play.

        A fight that asks for a value starts again, and some of its fingerprints then come twice.
        """
        self._set(layout.NEXT_PRINT, layout.PRINTS)
        self.play(fights)
        size = self._get(layout.NEXT_PRINT) - layout.PRINTS
        self._set(layout.NEXT_PRINT, 0)
        return array("q", self._instance.read(layout.PRINTS, size))

    def result(self, row: Row) -> tuple[Any, ...]:
        """As Python's own code gives it. A row can be read only until the next `play`."""
        memo, pairs = self._compiled.memo, zip(self._types, row, strict=False)
        return *(memo.value(self._instance, *each) for each in pairs), *row[len(self._types) :]

    def _serve(self) -> bool:
        """Gives the module the value that it trapped for, if that is what it did."""
        entry = self._get(layout.WANTED)
        self._set(layout.WANTED, 0)
        if not entry or self._credit < _FIGHTS_TO_A_REQUEST:
            return False
        self._credit -= _FIGHTS_TO_A_REQUEST
        try:
            found = self._compiled.memo.work_out(self._instance, entry, self._stage.g)
        except (*FAILURES, Unsupported):
            return False
        self._write_constants()
        self._instance.write(entry + layout.ENTRY_VALUE, found)
        return True

    def _write_constants(self) -> None:
        fresh = self._compiled.image.constants.bytes_from(self._constants_written)
        self._instance.write(layout.CONSTANTS + self._constants_written, fresh)
        self._constants_written += len(fresh)

    def _set_first(self, address: int, word: int) -> None:
        self._set(address - layout.STATE + layout.FIRST_STATE, word)

    def _get(self, address: int) -> int:
        return int.from_bytes(self._instance.read(address, WORD), "little")

    def _set(self, address: int, word: int) -> None:
        self._instance.write(address, word.to_bytes(WORD, "little"))
