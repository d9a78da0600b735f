"""Exact odds: follows a scenario from every state that it can reach, and solves the chain."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import lcm
from typing import Any

from houserule.codegen import trees
from houserule.errors import Error
from houserule.odds.exact.budget import Budget, TooLarge, Watch, most_branches, too_many_ways
from houserule.odds.exact.chain import Chain, End, Moves, Weight
from houserule.odds.exact.compiler import BranchingCompiler
from houserule.odds.exact.outcomes import STEPS_IN_A_BRANCH, Explorer, Outcomes
from houserule.odds.exact.packing import COUNT_BITS, Cell, Memo, PackedWorld
from houserule.odds.incidents import Failed, Failure, Incident
from houserule.odds.prepare.cast import NOWHERE
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.sends import Send
from houserule.odds.prepare.staging import Stage
from houserule.odds.results import NEVER, Odds
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.world import Entity, Tracks
from houserule.scenarios.scenario import Condition, Cue, Loop


@dataclass
class _Test:
    """Goes to `target` if the named function gives `wanted`."""

    function: str
    wanted: bool
    target: int = 0


@dataclass
class _Again:
    """Ends a pass. The loop's first instruction is `start`, and its passes are in `made`."""

    start: int
    times: int | None
    made: Cell | None


@dataclass
class _Leave:
    """Ends a loop with `times`, and forgets its passes."""

    made: Cell


@dataclass
class _Play:
    """A send that can roll has a second function, which is `split`."""

    send: Send
    function: str
    split: str | None


_Instruction = _Test | _Again | _Leave | _Play
# Each `until` in force, outermost first, with the tests that leave its loop.
_Untils = list[tuple[Condition, list[_Test]]]

_FAILED = object()
# A failure that is rarer than this is left out, as the far tail of exploding dice is. An event that
# raises itself again on a toss does meet the limit on nesting, once in 2**64 fights.
_NEGLIGIBLE = 1e-12


class Solver:
    """The scenario is a list of instructions, and the place in that list is part of the state."""

    def __init__(self, question: Question, exact: bool, watch: Watch | None = None) -> None:
        self._question, self._exact, self._watch = question, exact, watch
        self._limits = limits = question.scenario.rules.limits
        budget = Budget(most_branches(limits), too_many_ways(limits), watch)
        self._counters = len(question.counts)
        self._g = g = PackedWorld(limits, self._counters, budget)
        self.stage = stage = Stage(question, g)
        self._not_modelled = self.stage.not_modelled()
        self._place = Cell(g, 0)
        self._pack()
        self._compiler = compiler = BranchingCompiler(stage)
        self._instructions: list[_Instruction] = []
        # By the identity of a condition or a loop.
        self._tests: dict[int, str] = {}
        self._starts: dict[int, int] = {}
        self._lay_out(stage.entries[:-1], [])
        self._last_entry = len(self._instructions)
        self._lay_out(stage.entries[-1:], [])
        loops = (each for each in self._instructions if isinstance(each, _Again))
        self.is_open_ended = any(each.times is None for each in loops)
        self._answers = compiler.asker(trees.pack(map(compiler.query, question.queries)), NOWHERE)
        self._functions = compiler.bound()
        self._explorer = Explorer(g, compiler, self._functions, stage.code.relevance, exact)
        # By place in the instructions.
        self._settlings = defaultdict[int, Memo[int | End]](lambda: Memo(g, self._settle))
        self._steps = defaultdict[int, Memo[Moves]](lambda: Memo(g, self._step))
        # One refusal of each send that has any, by its place among the stage's `refusers`.
        self.refusals: dict[int, Incident] = {}
        # Each kind of failure is an end of its own, with a place below 0.
        self._failures: dict[Hashable, tuple[int, Incident]] = {}

    def odds(self) -> Odds:
        """Raises `TooLarge` past the limit on states, and `Failed`."""
        question, portable = self._question, cache(self._question.portable)
        chain = Chain(self, 0, self._limits, self._exact, self._watch)
        failing = {(_FAILED, place): incident for place, incident in self._failures.values()}
        found = chain.solve(
            self._counters, lambda end: end not in failing and question.admits(portable(end))
        )
        shares = {end: found.others.get(end, 0) for end in failing}
        if sum(shares.values()) >= _NEGLIGIBLE:
            raise Failed([Failure(**vars(failing[e]), share=float(shares[e])) for e in failing])
        given = sum(found.ends.values(), found.never * 0) if question.given else None
        columns = [defaultdict[str, Weight](int) for _ in question.of]
        for end, weight in found.ends.items():
            for column, text in zip(columns, portable(end), strict=False):
                column[text] += weight / given if given else weight
        return Odds(
            method="exact",
            of=question.tabulated(columns, {} if question.given else {NEVER: found.never}),
            counts=dict(zip(question.counts, found.means, strict=True)),
            given=given,
            never=found.never,
            left_out=found.left_out + sum(shares.values()),
            states=found.states,
            not_modelled=self._not_modelled,
            warnings=self.stage.warnings,
        )

    def _pack(self) -> None:
        g, stage = self._g, self.stage
        owners: list[Entity | Tracks] = [g.tracks, *stage.cast.entities]
        for owner in owners:
            places = stage.code.changing(owner).items()
            g.pack(owner, {name: each.type for name, each in places if each not in stage.counts})
        # What lasts only as long as one input event.
        self._passing = (1 << self._counters * COUNT_BITS) - 1
        if stage.is_scripted:
            vars(g.tracks)["cued"] = None
            g.irreversible = g.pack(g.tracks, {"cued": None})[0].mask
            self._passing |= g.irreversible

    def _lay_out(self, entries: Sequence[Cue | Loop], around: _Untils) -> None:
        laid = self._instructions
        for entry in entries:
            if isinstance(entry, Loop):
                self._loop(entry, around)
            elif send := self.stage.sends.get(id(entry)):
                for until, exits in around:
                    exits.append(self._test(until, wanted=True))
                skip = entry.when and self._test(entry.when, wanted=False)
                laid.append(_Play(send, *self._compiler.sender(send)))
                if skip:
                    skip.target = len(laid)

    def _loop(self, loop: Loop, around: _Untils) -> None:
        if loop.times is not None and loop.times <= 0:
            return
        laid = self._instructions
        self._starts[id(loop)] = len(laid)
        exits: list[_Test] = []
        inner = [*around, (loop.until, exits)] if loop.until else around
        again = _Again(len(laid), loop.times, None if loop.times is None else Cell(self._g, 0))
        for until, its_exits in inner:
            its_exits.append(self._test(until, wanted=True))
        self._lay_out(loop.events, inner)
        laid.append(again)
        for test in exits:
            test.target = len(laid)
        # An `until` can leave inner loops too, in mid-count.
        within = (each for each in laid[again.start :] if isinstance(each, _Again))
        laid += [_Leave(each.made) for each in within if each.made]

    def _test(self, condition: Condition, wanted: bool) -> _Test:
        if id(condition) not in self._tests:
            value = self._compiler.query(condition.query)
            self._tests[id(condition)] = self._compiler.asker(value, condition.span)
        self._instructions.append(test := _Test(self._tests[id(condition)], wanted))
        return test

    def state_at(self, loop: Loop, values: Iterable[tuple[Any, str, Any]]) -> int:
        """The state at the start of a pass, with these attributes of these owners set."""
        self._g.now = 0
        self._place.write(None, self._starts[id(loop)])
        for owner, name, value in values:
            setattr(owner, name, value)
        return self._g.now

    def settle(self, state: int) -> int | End:
        return self._settlings[state & self._place.mask].recall(state)

    def step(self, state: int) -> Moves:
        return self._steps[state & self._place.mask].recall(state)

    def _settle(self) -> int | End:
        """Goes on to the next event, the end of a pass that had none, or the answers."""
        g, laid = self._g, self._instructions
        start, place, has_passed = g.now, self._place.read(), False
        g.budget.spend(1)
        if place < 0:
            return _FAILED, place
        while place < len(laid):
            match laid[place]:
                case _Test(function, wanted, target):
                    place = target if self._ask(function) == wanted else place + 1
                case _Again(first, times, made) if not has_passed:
                    has_passed = True
                    if made:
                        made.write(None, made.read() + 1)
                    place = place + 1 if made and made.read() == times else first
                case _Leave(made):
                    made.write(None, 0)
                    place += 1
                case _:
                    self._place.write(None, place)
                    return g.now - start
        answers: End = self._ask(self._answers)
        return answers

    def _step(self) -> Moves:
        start, place = self._g.now, self._place.read()
        if not isinstance(instruction := self._instructions[place], _Play):
            return Moves((0,), (1,))
        self._place.write(None, place + 1)
        return self._play(instruction, start, may_end=place >= self._last_entry)

    def _ask(self, function: str) -> Any:
        self._g.steps = self._limits.steps
        try:
            return self._functions[function]()
        except FAILURES as failure:
            raise self.stage.unanswerable(failure) from None

    def _play(self, play: _Play, start: int, may_end: bool) -> Moves:
        g = self._g
        undone, g.steps = g.now, self._limits.steps
        try:
            request = self._functions[play.function]()
        except FAILURES as failure:
            if g.steps < 0:
                raise TooLarge(self._limits.passed("steps", "takes too many steps")) from None
            outcomes = Outcomes([], failed=[(as_error(g, failure), 1)])
        else:
            outcomes = Outcomes([(None, 0, 1)])
        g.budget.spend(1 + (self._limits.steps - g.steps) // STEPS_IN_A_BRANCH)
        before = g.now
        if play.split and outcomes.ways:
            outcomes = self._explorer.run(play.split, request, before).at_top()
        ways = [(before + shift, weight) for _, shift, weight in outcomes.ways]
        lasting = ~self._passing
        shifts = [(now & lasting) - start for now, _ in ways]
        if may_end and shifts:
            shifts = self._ending_alike(start, shifts)
        refused = [(outcomes.why, outcomes.refused)] if outcomes.why else []
        for error, weight in (*refused, *outcomes.failed):
            ways.append((now := self._after(play.send, error, undone), weight))
            shifts.append((now & lasting) - start)
        columns = [[weight for _, weight in ways]]
        for counter in range(self._counters):
            place, most = counter * COUNT_BITS, (1 << COUNT_BITS) - 1
            columns.append([weight * (now >> place & most) for now, weight in ways])
        return self._moves(shifts, columns, outcomes.left_out)

    def _after(self, send: Send, error: Error, undone: int) -> int:
        """The state that an event leaves when it is undone."""
        if self.stage.is_the_questions(error):
            raise self.stage.unanswerable(error)
        incident = Incident.of(send.name, error, send.cue.span)
        if not self._question.spoils(send.cue, error):
            if send.cue.refused is None:
                self.refusals.setdefault(self.stage.code.refusers[send], incident)
            return undone
        place, _ = self._failures.setdefault(incident.kind, (-1 - len(self._failures), incident))
        self._g.now = undone
        self._place.write(None, place)
        return self._g.now

    def _ending_alike(self, start: int, shifts: list[int]) -> list[int]:
        """Of the moves that lead straight to the same answers, one stands for all.

        Not if telling that takes a look at another number, which would split the memo many ways.
        """
        g, seen = self._g, self._g.seen
        first: dict[End, int] = {}
        # They all lead to the same place in the instructions.
        settle = self._settlings[start + shifts[0] & self._place.mask].recall
        alike = [
            shift if isinstance(end := settle(start + shift), int) else first.setdefault(end, shift)
            for shift in shifts
        ]
        if alike != shifts and not g.seen & ~seen & ~g.narrow:
            return alike
        g.seen = seen
        return shifts

    def _moves(self, shifts: list[int], figures: list[list[Weight]], left_out: Weight) -> Moves:
        """`figures` has the chance of each shift, and then that times each count."""
        columns, denominator = [_summed(shifts, column) for column in figures], 1
        if self._exact:
            parts = {each.denominator for column in columns for each in column}
            denominator = lcm(left_out.denominator, *parts)
            columns = [
                tuple(each.numerator * (denominator // each.denominator) for each in column)
                for column in columns
            ]
            left_out = int(left_out * denominator)
        different = tuple(dict.fromkeys(shifts))
        return Moves(different, columns[0], denominator, left_out, tuple(columns[1:]))


def _summed(shifts: list[int], weights: list[Weight]) -> tuple[Weight, ...]:
    sums: dict[int, Weight] = {}
    for shift, weight in zip(shifts, weights, strict=True):
        sums[shift] = sums[shift] + weight if shift in sums else weight
    return tuple(sums.values())
