"""Tells one fight of a sample: a summary, its transcript, and the moment that a figure is about."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from houserule.errors import Error, Refused
from houserule.game.game import position_of
from houserule.game.step import Step
from houserule.ir import code, walk
from houserule.ir import program as ir
from houserule.names import fold, listed
from houserule.odds.guide import Deed, Guide, State
from houserule.odds.prepare.question import Question
from houserule.odds.results import ROSTER
from houserule.odds.sample.replay import MOST_EVENTS, Replay
from houserule.runtime import sites
from houserule.runtime.faults import FAILURES
from houserule.runtime.world import Entity, Log
from houserule.scenarios.playing import Played
from houserule.scenarios.scenario import Cue
from houserule.transcript.transcript import Line, Transcript
from houserule.transcript.wording import Wording

_MOST_ANSWERS, _MOST_NAMED = 4, 8
_UNKNOWN = object()


@dataclass(frozen=True)
class Told:
    """`moment` is a place among the `lines`, or None if what was asked about never happens."""

    summary: list[str]
    lines: list[Line]
    moment: int | None


class _Recorded(Replay):
    """It keeps the `log` of all its events."""

    def __init__(self, question: Question, seed: int, fight: int) -> None:
        self.log: Log = []
        # For each event that was sent: where its entries begin in the log.
        self.starts: list[tuple[int, Played]] = []
        super().__init__(question.scenario, seed, fight, explain=True)

    def play(self, cue: Cue) -> Played:
        self.starts.append((len(self.log), super().play(cue)))
        return self.starts[-1][1]

    def _send(self, cue: Cue) -> Step:
        step = super()._send(cue)
        self.log += position_of(self.game).world.log
        return step


def told(
    question: Question,
    guide: Guide,
    seed: int,
    fight: int,
    why: bool = False,
    about: str | None = None,
    ids: Collection[str] = (),
) -> Told:
    """`about` is a key of the question's `of`. For the roster, it is about those with these `ids`.

    An event that is undone is told as far as it had got, and that is the moment if none is asked.
    """
    rules, lines = question.scenario.rules, list[Line]()
    transcript, replay = Transcript(rules, why=why), _Recorded(question, seed, fight)
    first_lines, moment = {}, None
    for played in islice(replay, len(question.scenario.cast) + MOST_EVENTS):
        first_lines[id(played)] = len(lines)
        if not (isinstance(played.refusal, Refused) and played.cue and played.refusal.trace):
            lines += played.told(transcript)
            continue
        lines += transcript.lines(played.refusal.trace, played.cue.event)
        moment = len(lines) if moment is None and about is None else moment
        lines += (e for e in played.told(Transcript(rules)) if e.style == "refused")
        transcript.know(replay.game.state)
    answers = " ".join(islice(_answers(question, replay, transcript), _MOST_ANSWERS))
    summary = [*filter(None, [answers]), *_fates(replay.log, guide, transcript)]
    if about in question.of and (at := _moment(replay, question.of[about], ids)) is not None:
        start, played = next(each for each in reversed(replay.starts) if each[0] <= at)
        assert played.cue
        # An event is told by what follows it, but a change may have been told already.
        is_change = type(replay.log[at][0]) is sites.Changed
        so_far = rules.tracers[False].read(replay.log[start : at + is_change])
        told_so_far = max(0, len(transcript.lines(so_far, played.cue.event)) - is_change)
        moment = min(len(lines) - 1, first_lines[id(played)] + told_so_far) if lines else None
    return Told(summary, lines, moment)


def _answers(question: Question, replay: _Recorded, transcript: Transcript) -> Iterator[str]:
    """A real game keeps no counts, so this leaves out what needs one."""
    questions, wording = question.scenario.rules.program.questions, Wording(transcript.name)
    for text, query in question.of.items():
        if text != ROSTER and not _counters(query.expression):
            try:
                value = wording.value(replay.game.evaluate(query), query.expression.type)
            except Error:
                continue
            yield f"{questions[text].title if text in questions else text}: {value}."


def _fates(log: Log, guide: Guide, transcript: Transcript) -> Iterator[str]:
    # What befell each, by the fight and the round. Both count from 1.
    met: dict[Entity, dict[tuple[int, int], dict[str, None]]] = {}
    fight, round, is_over = 0, 0, True
    for site, *rest in log:
        event = site.event if type(site) is sites.Began else None
        if event and event is guide.round:
            fight, round, is_over = fight + is_over, 1 if is_over else round + 1, False
        is_over = is_over or bool(event and event is guide.end)
        for name, fate in guide.fates.items():
            who = None
            if isinstance(fate, Deed) and fate.to and fate.event is event:
                who = rest[1 + fate.to.index]
            elif isinstance(fate, State) and type(site) is sites.Changed:
                is_met = site.what is fate.field and rest[2] == fate.value != rest[1]
                who = rest[0] if is_met else None
            if who:
                met.setdefault(who, {}).setdefault((fight, round), {})[name] = None

    def dated(when: tuple[int, int]) -> str:
        of_a_day = f" of fight {when[0]}" if fight > 1 else ""
        return f" in round {when[1]}{of_a_day}" if when[1] else ""

    for who in sorted(met, key=lambda each: bool(each.crowd))[:_MOST_NAMED]:
        parts = (listed(names, "and") + dated(when) for when, names in met[who].items())
        yield f"{transcript.name(who.id)} {', and '.join(parts)}."
    if len(met) > _MOST_NAMED:
        yield f"The like befalls {len(met) - _MOST_NAMED} more."


def _moment(replay: _Recorded, query: ir.Query, ids: Collection[str]) -> int | None:
    """A place in the log: the first event that is counted, or else the change that settles it.

    The game is rolled back entry by entry to find that, and is then of no more use.
    """
    g, log = position_of(replay.game).world, replay.log

    def value(asked: ir.Query, fields: Mapping[code.Variable, Any]) -> Any:
        cast = [
            fields.get(name, g.folded.get(fold(id)) or g.departed.get(id) or _UNKNOWN)
            for name, id in asked.cast.items()
        ]
        if any(each is _UNKNOWN for each in cast):
            return _UNKNOWN
        g.log, g.steps = [], g.limits.steps
        try:
            found = replay.scenario.rules.machine.query_function(asked)(g, *cast)
        except FAILURES:
            return _UNKNOWN
        return any(each.id in ids for each in found) if ids else found

    if not (counters := _counters(query.expression)):
        final = value(query, {})
        for at in reversed(range(len(log))):
            sites.roll_back(g, [log[at]])
            if type(log[at][0]) is sites.Changed and value(query, {}) != final:
                return at
        return None
    # A condition is of the game as its event ended, which is by the time that the next begins.
    counter, ending, first = counters[0], _ends(replay, counters[0].event), None
    names = walk.free_variables(counter.where) if counter.where else ()
    test = counter.where and ir.Query(counter.where, {n: query.cast.get(n, "") for n in names})
    variables = [each.variable for each in counter.event.fields.values()]
    for at in reversed(range(len(log))):
        for start in ending.get(at + 1, ()):
            if not test or value(test, dict(zip(variables, log[start][2:], strict=False))) is True:
                first = start if first is None else min(first, start)
        sites.roll_back(g, [log[at]])
    return first


def _ends(replay: _Recorded, event: ir.Event) -> dict[int, list[int]]:
    """Where each time of that event begins in the log, by where it is over."""
    found: dict[int, list[int]] = {}
    running: list[tuple[int, int]] = []
    for at, entry in enumerate(replay.log):
        if type(entry[0]) is sites.Began:
            while running and running[-1][1] >= entry[1]:
                found.setdefault(at, []).append(running.pop()[0])
            if entry[0].event is event:
                running.append((at, entry[1]))
    return found | {len(replay.log): [start for start, _ in running]}


def _counters(expression: code.Expression) -> list[ir.Counter]:
    found: list[ir.Counter] = []
    for part in walk.parts(expression):
        match part:
            case code.Read(ir.Counter() as counter):
                found.append(counter)
            case code.Call(ir.Question() as called):
                found += _counters(called.value)
    return found
