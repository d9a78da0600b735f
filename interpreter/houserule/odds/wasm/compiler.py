"""Compiles a whole scenario, as `sample.compiler` does, to a module that plays many fights."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from houserule.ir.program import Query
from houserule.odds.prepare.sends import Send
from houserule.odds.prepare.staging import Stage
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout, structures
from houserule.odds.wasm.engine import Unsupported
from houserule.odds.wasm.image import OPAQUE, Image
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.memo import Memo
from houserule.odds.wasm.statements import StatementCompiler
from houserule.runtime.world import slot
from houserule.scenarios.scenario import Cue, Loop

_ZERO, _ONE = w.const(0), w.const(1)
# Nothing can interrupt the module. So it returns between fights after about a tenth of a second's
# steps, and leaves to Python a fight that takes seconds.
_STEPS_IN_A_RUN, _STEPS_IN_A_FIGHT = 2**27, 2**32
# A larger module would take longer to compile than most samples take in Python.
_LARGEST_MODULE = 2**21


@dataclass(frozen=True)
class Compiled:
    """A fight's result is a row: each value asked about, as a key, each count, and each tally."""

    binary: bytes
    image: Image
    memo: Memo
    # Addresses in the state: of each stream of dice, by name;
    streams: dict[str, int]
    # and of each tally of refusals, as in `StatementCompiler`.
    tallies: dict[int, int]


def compile_stage(stage: Stage) -> Compiled:
    try:
        return _Compiler(stage).compiled()
    except RecursionError:
        raise Unsupported("the rules are nested too deeply") from None


class _Compiler(StatementCompiler):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._work = self.unit.module.variable("work")

    def compiled(self) -> Compiled:
        unit, image = self.unit, self.unit.image
        fight = unit.call("fight", [], self._fight)
        if unit.module.drain() > _LARGEST_MODULE:
            raise Unsupported("the rules and the scenario are too long to compile")
        streams = image.put_list(self.streams.values())
        # The cast's values come last, so that changing them leaves the module as it was.
        for index, track in enumerate(self.stage.tracks):
            if track in self.tracks:
                first = getattr(self.stage.g.tracks, slot(index))
                image.state.set(self.tracks[track], image.word(track.type, first))
        self.probes.finish(self.tracks, self.fields_read)
        image.fill_entities(self.fields_read)
        run = unit.module.call("run", 0, 0, partial(self._run, fight, streams))
        binary = unit.module.finish(run, layout.SIZE)
        return Compiled(binary, image, self.memo, self.streams, self.tallies)

    def _run(self, fight: bytes, streams: int, frame: w.Frame) -> bytes:
        unit = self.unit
        unit.frame = frame
        number, listed, stream = w.load(w.const(layout.FIGHT)), unit.local(), unit.local()
        size = w.const(WORD * len(unit.image.state.words))
        start = w.store(stream.get, 0, unit.use("start_stream", w.load(stream.get), number))
        body = w.copy(w.const(layout.STATE), w.const(layout.FIRST_STATE), size)
        body += w.const(streams) + listed.set + unit.each(listed, stream, start)
        body += w.const(layout.ARENA) + unit.top.set + w.const(unit.limits.steps) + unit.steps.set
        body += fight + w.DROP + w.store(w.const(layout.FIGHT), 0, number + _ONE + w.ADD)
        more = number + w.load(w.const(layout.END)) + w.LT
        more += self._work.get + w.const(_STEPS_IN_A_RUN) + w.LT + w.BOTH
        return _ZERO + self._work.set + _ZERO + self.refused.set + w.repeat(more, body)

    def _fight(self) -> bytes:
        unit, row = self.unit, self.unit.local()
        body = self._entries(self.stage.entries, [], unit.local()) + self._rested()
        values = [
            *(
                structures.key(unit, query.expression.type, self._query(query))
                for query in self.stage.question.queries
            ),
            *(w.load(w.const(self.track(count))) for count in self.stage.counts),
            *(w.load(w.const(each)) for each in self.tallies.values()),
        ]
        body += w.load(w.const(layout.NEXT_ROW)) + row.set
        body += b"".join(w.store(row.get, WORD * place, each) for place, each in enumerate(values))
        onward = row.get + w.const(WORD * len(values)) + w.ADD
        return body + unit.within_steps() + w.store(w.const(layout.NEXT_ROW), 0, onward) + _ZERO

    def _query(self, query: Query) -> bytes:
        return self.unit.call(query, [], partial(self.value, self.stage.queries[query]))

    def _rested(self) -> bytes:
        unit, whole = self.unit, w.const(self.unit.limits.steps)
        worked = self._work.get + whole + w.ADD + unit.steps.get + w.SUB + self._work.set
        return unit.within_steps() + worked + whole + unit.steps.set

    def _entries(self, entries: Sequence[Cue | Loop], around: list[Loop], passes: w.Local) -> bytes:
        """Inside a loop, depth 1 is its way out."""
        parts: list[bytes] = []
        for entry in entries:
            if isinstance(entry, Loop):
                parts.append(
                    (b"" if around else _ZERO + passes.set) + self._loop([*around, entry], passes)
                )
            elif send := self.stage.sends.get(id(entry)):
                if parts or not around:
                    parts.append(self._leaving(around))
                played = self._transaction(send)
                if entry.when:
                    played = w.when(self._query(entry.when.query) + w.AS_TEST, played)
                parts.append(played)
        return b"".join(parts)

    def _leaving(self, loops: list[Loop]) -> bytes:
        tests = (self._query(loop.until.query) + w.AS_TEST for loop in loops if loop.until)
        return self._rested() + b"".join(w.branch_if(test, 1) for test in tests)

    def _loop(self, loops: list[Loop], passes: w.Local) -> bytes:
        loop, left = loops[-1], self.unit.local()
        is_counted = any(each.times is not None for each in loops)
        most = w.const(self.unit.limits.passes) if is_counted else w.load(w.const(layout.PATIENCE))
        body = self._leaving(loops) + passes.add(_ONE) + w.trap_if(passes.get + most + w.GT)
        body += w.trap_if(self._work.get + w.const(_STEPS_IN_A_FIGHT) + w.GT)
        body += self._entries(loop.events, loops, passes)
        if loop.times is None:
            return w.repeat(w.YES, body)
        opening = w.const(min(loop.times, layout.LARGEST)) + left.set
        return opening + w.repeat(left.get + _ZERO + w.GT, left.add(w.const(-1)) + body)

    def _transaction(self, send: Send) -> bytes:
        unit, mark = self.unit, w.const(layout.UNDO_LOG)
        body = self.probes.before_send() + mark + unit.log.set
        if self.stage.is_scripted:
            body += w.store(self.cued, 0, unit.constant(OPAQUE, (send.given, ())))
        body += self.call(send.owner, w.const(-1), []) + w.DROP
        if send.owner not in self.refusing:
            return body
        undo = self.counted(w.const(self.tallies[self.stage.refusers[send]]))
        undo += unit.use("roll_back", mark) + _ZERO + self.refused.set
        return body + w.when(self.refused.get + w.AS_TEST, undo)
