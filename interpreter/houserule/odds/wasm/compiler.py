"""Compiles a whole stage, as `sample.compiler` does, to a module that plays many fights."""

from collections.abc import Sequence
from functools import partial

from houserule.ir.program import Query, Track
from houserule.odds.prepare.staging import Run, Stage
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout, structures
from houserule.odds.wasm.engine import Unsupported
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.module import Module
from houserule.odds.wasm.statements import StatementCompiler
from houserule.scenarios.scenario import Cue, Loop

_ZERO, _ONE = w.const(0), w.const(1)
# Nothing can interrupt the module. So it returns between fights after about a tenth of a second's
# steps, and leaves to Python a fight that takes seconds.
_STEPS_IN_A_RUN, _STEPS_IN_A_FIGHT = 2**27, 2**32
# A larger module would take longer to compile than most samples take in Python.
_LARGEST_MODULE = 2**21


def compile_stage(stage: Stage) -> Module:
    try:
        return _Compiler(stage).compiled()
    except RecursionError:
        raise Unsupported("the rules are nested too deeply") from None


class _Compiler(StatementCompiler):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._work = self.unit.module.variable("work")
        self._runs: list[tuple[int, bool]] = []

    def compiled(self) -> Module:
        stage, unit, image = self.stage, self.unit, self.unit.image
        fight = unit.call("fight", [], self._fight)
        if unit.module.drain() > _LARGEST_MODULE:
            raise Unsupported("the rules and the scenario are too long to compile")
        streams = image.put_list(self.streams.values())
        run = unit.module.call("run", 0, 0, partial(self._run, fight, streams))
        places = {track: at for at, track in enumerate(stage.tracks)}
        fields = (e for kind in stage.rules.program.entities.values() for e in kind.fields.values())
        return Module(
            unit.module.finish(run, layout.SIZE),
            image,
            self.memo,
            len(image.state.words),
            self.streams,
            {places[e] if isinstance(e, Track) else e: at for e, at in self.cells.items()},
            self._runs,
            list(self.tallies.values()),
            frozenset(self.fields_read.intersection(fields)),
            stage.code.state,
            stage.code.may_run_away,
        )

    def _run(self, fight: bytes, streams: int, frame: w.Frame) -> bytes:
        unit = self.unit
        unit.frame = frame
        number, listed, stream = w.load(w.const(layout.FIGHT)), unit.local(), unit.local()
        size = w.load(w.const(layout.STATE_SIZE))
        start = w.store(stream.get, 0, unit.use("start_stream", w.load(stream.get), number))
        body = w.copy(w.const(layout.STATE), w.const(layout.FIRST_STATE), size)
        body += w.const(streams) + listed.set + unit.each(listed, stream, start)
        body += w.const(layout.ARENA) + unit.top.set + w.const(unit.limits.steps) + unit.steps.set
        taken, most = unit.local(), w.const(layout.MOST_STEPS)
        body += self.caches.spoil() + self._work.get + taken.set + fight + w.DROP
        is_more = self._work.get + taken.get + w.SUB + taken.tee + w.load(most) + w.GT
        body += w.when(is_more, w.store(most, 0, taken.get))
        body += w.store(w.const(layout.FIGHT), 0, number + _ONE + w.ADD)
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
            *(w.load(self.cell(count)) for count in self.stage.counts),
        ]
        body += w.load(w.const(layout.NEXT_ROW)) + row.set
        body += b"".join(w.store(row.get, WORD * place, each) for place, each in enumerate(values))
        tallies, tally = unit.local(), unit.local()
        body += row.add(w.const(WORD * len(values))) + w.load(w.const(layout.TALLIES)) + tallies.set
        copy = w.store(row.get, 0, w.load(tally.get)) + row.add(w.const(WORD))
        body += unit.each(tallies, tally, copy) + unit.within_steps()
        return body + w.store(w.const(layout.NEXT_ROW), 0, row.get) + _ZERO

    def _query(self, query: Query) -> bytes:
        return self.unit.call(query, [], partial(self.value, self.stage.code.queries[query]))

    def _rested(self) -> bytes:
        unit, whole = self.unit, w.const(self.unit.limits.steps)
        worked = self._work.get + whole + w.ADD + unit.steps.get + w.SUB + self._work.set
        return unit.within_steps() + worked + whole + unit.steps.set

    def _entries(self, entries: Sequence[Cue | Loop], around: list[Loop], passes: w.Local) -> bytes:
        """Inside a loop, depth 1 is its way out."""
        parts: list[bytes] = []
        for entry in self.stage.runs(entries):
            if isinstance(entry, Loop):
                opening = b"" if around else _ZERO + passes.set
                parts.append(opening + self._loop([*around, entry], passes))
                continue
            # A pass begins with these tests, so its first event needs none of its own.
            parts.append(self._leaving(around, 1) if parts or not around else b"")
            parts.append(self._sent(entry, around))
        return b"".join(parts)

    def _sent(self, run: Run, around: list[Loop]) -> bytes:
        """The code of its first event serves them all."""
        unit, send = self.unit, run[0]
        cell, can_refuse = unit.image.state.put([0]), send.owner in self.refusing
        self._runs.append((cell, can_refuse))
        at, end, sent, mark = unit.local(), unit.local(), unit.local(), w.const(layout.UNDO_LOG)
        body = at.add(w.const(WORD)) + w.store(w.const(layout.SENT), 0, w.load(at.get) + sent.tee)
        body += self.probes.before_send(sent.get) + mark + unit.log.set
        if self.stage.is_scripted:
            body += w.store(self.cued, 0, w.load(sent.get, layout.SENT_SCRIPT))
        body += self.call(send.owner, w.const(-1), []) + w.DROP
        if can_refuse:
            undo = self.counted(w.load(sent.get, layout.SENT_TALLY))
            undo += self.undone(mark)
            body += w.when(self.refused.get + w.AS_TEST, undo)
        opening = w.load(w.const(cell)) + at.tee + w.load(at.get) + w.const(WORD) + w.MUL + w.ADD
        opening += end.set
        if send.cue.when:
            return w.when(self._query(send.cue.when.query) + w.AS_TEST, opening + body)
        more = self._leaving(around, 3) + w.branch(1)
        return opening + w.loop(body + w.when(at.get + end.get + w.LT, more))

    def _leaving(self, loops: list[Loop], depth: int) -> bytes:
        tests = (self._query(loop.until.query) + w.AS_TEST for loop in loops if loop.until)
        return self._rested() + b"".join(w.branch_if(test, depth) for test in tests)

    def _loop(self, loops: list[Loop], passes: w.Local) -> bytes:
        loop, left = loops[-1], self.unit.local()
        is_counted = any(each.times is not None for each in loops)
        most = w.const(self.unit.limits.passes) if is_counted else w.load(w.const(layout.PATIENCE))
        body = self._leaving(loops, 1) + passes.add(_ONE) + w.trap_if(passes.get + most + w.GT)
        body += w.trap_if(self._work.get + w.const(_STEPS_IN_A_FIGHT) + w.GT)
        body += self._entries(loop.events, loops, passes)
        if loop.times is None:
            return w.repeat(w.YES, body)
        opening = w.const(min(loop.times, layout.LARGEST)) + left.set
        return opening + w.repeat(left.get + _ZERO + w.GT, left.add(w.const(-1)) + body)
