"""Plays fights in the compiled module, and serves it when it traps."""

import struct
import sys
from array import array
from collections.abc import Collection, Sequence
from functools import cache, partial
from typing import Any

from houserule.ir.program import Query
from houserule.odds import streams
from houserule.odds.prepare.staging import Stage
from houserule.odds.wasm import layout
from houserule.odds.wasm.compiler import compile_stage
from houserule.odds.wasm.engine import Instance, Unsupported
from houserule.odds.wasm.layout import WORD
from houserule.runtime.faults import FAILURES

# Each value that the module asks for starts its fight again. Where fights keep making new dice or
# texts, that is slower than Python alone, so after a first stock it may ask once in so many fights.
_FIRST_REQUESTS, _FIGHTS_TO_A_REQUEST = 5_000, 2
_FIRST_PATIENCE = 256


class Player:
    """Raises `Unsupported` if the stage cannot be compiled, or nothing here can run it."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._compiled = compile_stage(stage)
        self._instance = _instantiate(self._compiled.binary)
        self._texts = [cache(partial(self._text, query)) for query in stage.question.queries]
        self._asked = len(self._texts) + len(stage.counts)
        self._columns = {place: at for at, place in enumerate(self._compiled.tallies, self._asked)}
        self._width = self._asked + len(self._columns)
        self._orders: tuple[int, Collection[int]] | None = None
        self._credit = _FIRST_REQUESTS * _FIGHTS_TO_A_REQUEST
        self._constants_written = 0
        self._write_constants()
        self._instance.write(layout.FIRST_STATE, self._compiled.image.state.bytes_from(0))
        self._set(layout.PATIENCE, min(_FIRST_PATIENCE, stage.rules.limits.passes))

    def be_patient(self, passes: int) -> None:
        """A fight has been seen to end after a loop of up to so many passes."""
        self._set(layout.PATIENCE, max(self._get(layout.PATIENCE), min(passes, layout.LARGEST)))

    def play(self, seed: int, fights: range, refusals: Collection[int]) -> int:
        """Gives how many it played, which is up to the first that is Python's to play.

        `refusals` has the places of those `refusers` whose refusals the module may itself undo.
        """
        self._prepare(seed, refusals)
        fights = fights[: (layout.THROWS - layout.ROWS) // (WORD * self._width or 1)]
        orders = struct.pack("<4q", fights.start, fights.stop, layout.ROWS, 0)
        self._instance.write(layout.FIGHT, orders)
        while self._get(layout.FIGHT) < fights.stop and (self._instance.run() or self._serve()):
            pass
        played = self._get(layout.FIGHT) - fights.start
        self._credit += played + 1
        return played

    def columns(self, played: int) -> list[Sequence[Any]]:
        """The results of the latest `play`, as a `Batch` holds them."""
        words = self._words(layout.ROWS, WORD * played * self._width)
        found: list[Sequence[Any]] = [words[at :: self._width] for at in range(self._asked)]
        for at, text in enumerate(self._texts):
            found[at] = list(map(text, found[at]))
        return found

    def refusals(self, played: int, place: int) -> Sequence[int]:
        """How often one of the stage's `refusers` refused, in each fight of the latest `play`."""
        if place not in self._columns:
            return [0] * played
        return self._words(layout.ROWS, WORD * played * self._width)[
            self._columns[place] :: self._width
        ]

    def fingerprints(self, seed: int, fights: range) -> tuple[int, Sequence[int]]:
        """How many of these fights it played, and all that `probes` recorded in them."""
        self._set(layout.NEXT_PRINT, layout.PRINTS)
        played = self.play(seed, fights, set(self._compiled.tallies))
        size = self._get(layout.NEXT_PRINT) - layout.PRINTS
        self._set(layout.NEXT_PRINT, 0)
        return played, self._words(layout.PRINTS, size)

    def _prepare(self, seed: int, refusals: Collection[int]) -> None:
        if self._orders != (seed, refusals):
            self._orders = seed, refusals
            for name, address in self._compiled.streams.items():
                self._set_first(address, streams.origin(seed, name))
            for place, address in self._compiled.tallies.items():
                self._set_first(address + WORD, place in refusals)
        if self._get(layout.MEMO_USED) > (layout.ROWS - layout.MEMO) // 2:
            self._instance.write(layout.BUCKETS, bytes(layout.MEMO - layout.BUCKETS))
            self._set(layout.MEMO_USED, 0)
            for text in self._texts:
                text.cache_clear()

    def _text(self, query: Query, word: int) -> str:
        value = self._compiled.memo.value(self._instance, query.expression.type, word)
        return self._stage.question.text(query, value)

    def _words(self, address: int, size: int) -> Sequence[int]:
        return array("q", self._instance.read(address, size))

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


def _instantiate(binary: bytes) -> Instance:
    if sys.platform == "emscripten":
        from houserule.odds.wasm.browser import BrowserInstance

        return BrowserInstance(binary)
    try:
        from houserule.odds.wasm.native import NativeInstance

        return NativeInstance(binary)
    except Exception as error:
        # Its library may be missing, built for another machine, or too old for what is asked of it.
        if isinstance(error, ModuleNotFoundError) and error.name == "wasmtime":
            raise Unsupported("the package `wasmtime` is not installed") from None
        words = " ".join(str(error).split()) or type(error).__name__
        raise Unsupported(f"the package `wasmtime` cannot be used: {words}") from None
