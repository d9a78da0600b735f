"""Plays fights in the compiled module, and serves it when it traps."""

import struct
import weakref
from array import array
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from houserule.ir import code
from houserule.ir.program import Field, Track
from houserule.ir.types import Entity, EventView, ListOf, Record, present
from houserule.odds import streams
from houserule.odds.prepare.sends import Send
from houserule.odds.prepare.staging import Run, Stage
from houserule.odds.wasm import layout
from houserule.odds.wasm.engine import Unsupported
from houserule.odds.wasm.image import OPAQUE, offset_of
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.loading import borrow, give_back
from houserule.runtime.faults import FAILURES
from houserule.runtime.world import slot
from houserule.scenarios.scenario import Cue, Loop

# Each value that the module asks for starts its fight again. Where fights keep making new dice or
# texts, that is slower than Python alone, so after a first stock it may ask once in so many fights.
_FIRST_REQUESTS, _FIGHTS_TO_A_REQUEST = 5_000, 2
_FIRST_PATIENCE = 256


class Player:
    """Raises `Unsupported` if the stage cannot be compiled, or nothing here can run it."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._loaded = loaded = borrow(stage)
        weakref.finalize(self, give_back, loaded).atexit = False
        self.module, self._image, self._instance = (
            loaded.module,
            loaded.module.image,
            loaded.instance,
        )
        # What each word that a query has given stands for.
        self._texts: list[dict[int, str]] = [{} for _ in stage.question.queries]
        self._asked = len(self._texts) + len(stage.counts)
        # The address of each tally, by its place among the stage's `refusers`.
        self._tallies: dict[int, int] = {}
        self._orders: tuple[int, Collection[int]] | None = None
        self._credit = _FIRST_REQUESTS * _FIGHTS_TO_A_REQUEST
        self._set_stage()
        self._columns = {place: at for at, place in enumerate(self._tallies, self._asked)}
        self._width = self._asked + len(self._columns)

    @property
    def most_steps(self) -> int:
        """In any whole fight so far."""
        return self._get(layout.MOST_STEPS)

    def hold(self, track: Track, value: Any) -> None:
        """Later fights start with this value, which has no entity in it that is not in the cast."""
        if address := self.module.cells.get(self._stage.tracks.index(track)):
            self._set_first(address, self._image.word(track.type, value))
            self._loaded.write_constants()

    def watch(self, state: Collection[Field | str]) -> None:
        """Fingerprints are to be of these fields, and of the tracks with these names."""
        stage, image = self._stage, self._image
        tracks = ((stage.tracks[e], at) for e, at in self.module.cells.items() if type(e) is int)
        cells = {at: each.type for each, at in tracks if each.name in state}
        for entity in stage.cast.entities:
            start = image.word(entity.declared, entity)
            for each in entity.declared.fields.values():
                if each in state and each in self.module.fields:
                    cells[start + offset_of(each)] = each.type
        made = ListOf | Record | EventView | Entity
        for place, is_made in (layout.PLAIN_CELLS, False), (layout.MADE_CELLS, True):
            listed = (at for at in cells if isinstance(present(cells[at]), made) == is_made)
            self._set(place, image.put_list(listed))
        self._loaded.write_constants()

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
        seen: dict[Any, Any] = {}
        for at, (query, texts) in enumerate(
            zip(self._stage.question.queries, self._texts, strict=True)
        ):
            for word in set(found[at]).difference(texts):
                value = self.module.memo.value(self._instance, query.expression.type, word, seen)
                texts[word] = self._stage.question.text(query, value)
            found[at] = list(map(texts.__getitem__, found[at]))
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
        played = self.play(seed, fights, set(self._tallies))
        size = self._get(layout.NEXT_PRINT) - layout.PRINTS
        self._set(layout.NEXT_PRINT, 0)
        return played, self._words(layout.PRINTS, size)

    def _set_stage(self) -> None:
        """Gives the module this scenario's values, in place of any that it had."""
        stage, module, image = self._stage, self.module, self._image
        image.clear_state(module.size)
        for what, address in module.cells.items():
            if isinstance(what, int):
                word = image.word(stage.tracks[what].type, getattr(stage.g.tracks, slot(what)))
            else:
                word = image.word(what.type, stage.rules.machine.values[what])
            image.state.set(address, word)
        places = {send: place for place, send in enumerate(stage.sends.values())}
        for run, (address, can_refuse) in zip(self._runs(stage.entries), module.runs, strict=True):
            tallies = {places[send]: image.state.put([0, 0]) for send in run}
            self._tallies |= tallies if can_refuse else {}
            image.state.set(address, image.put_list(map(self._sent, run, tallies.values())))
        self._tallies |= enumerate(module.tallies, len(places))
        for entity in stage.cast.entities:
            image.word(entity.declared, entity)
        image.fill_entities(module.fields)
        orders = {
            layout.TALLIES: image.put_list(self._tallies.values()),
            layout.STATE_SIZE: WORD * len(image.state.words),
            layout.EPOCH: self._get(layout.EPOCH) + layout.KINDS,
            layout.PATIENCE: min(_FIRST_PATIENCE, stage.rules.limits.passes),
            layout.NEXT_PRINT: 0,
            layout.MOST_STEPS: 0,
        }
        for address, word in orders.items():
            self._set(address, word)
        self._loaded.write_constants()
        self._instance.write(layout.FIRST_STATE, image.state.bytes_from(0))

    def _runs(self, entries: Sequence[Cue | Loop]) -> Iterator[Run]:
        for each in self._stage.runs(entries):
            yield from self._runs(each.events) if isinstance(each, Loop) else [each]

    def _sent(self, send: Send, tally: int) -> int:
        image, words = self._image, []
        for each in send.arguments:
            assert isinstance(each.value, code.Constant)
            words.append(image.word(each.type, each.value.value))
        return image.put_list([image.word(OPAQUE, (send.given, ())), tally, *words])

    def _prepare(self, seed: int, refusals: Collection[int]) -> None:
        if self._orders != (seed, refusals):
            self._orders = seed, refusals
            for name, address in self.module.streams.items():
                self._set_first(address, streams.origin(seed, name))
            for place, address in self._tallies.items():
                self._set_first(address + WORD, place in refusals)
        if self._get(layout.MEMO_USED) > (layout.ROWS - layout.MEMO) // 2:
            self._instance.write(layout.BUCKETS, bytes(layout.MEMO - layout.BUCKETS))
            self._set(layout.MEMO_USED, 0)
            for text in self._texts:
                text.clear()

    def _words(self, address: int, size: int) -> Sequence[int]:
        return array("q", self._instance.read(address, size))

    def _serve(self) -> bool:
        """Gives the module the value that it trapped for, if that is what it did."""
        stage, entry = self._stage, self._get(layout.WANTED)
        self._set(layout.WANTED, 0)
        if not entry or self._credit < _FIGHTS_TO_A_REQUEST:
            return False
        self._credit -= _FIGHTS_TO_A_REQUEST
        try:
            found = self.module.memo.work_out(self._instance, entry, stage.rules.machine, stage.g)
        except (*FAILURES, Unsupported):
            return False
        self._loaded.write_constants()
        self._instance.write(entry + layout.ENTRY_VALUE, found)
        return True

    def _set_first(self, address: int, word: int) -> None:
        self._set(address - layout.STATE + layout.FIRST_STATE, word)

    def _get(self, address: int) -> int:
        return int.from_bytes(self._instance.read(address, WORD), "little")

    def _set(self, address: int, word: int) -> None:
        self._instance.write(address, (word % 2**64).to_bytes(WORD, "little"))
