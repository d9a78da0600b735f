"""Lowers what an event does to the timers that wait for it, as it begins.

Every timer is counted down before any acts, so that one which is set meanwhile waits for the next
such event. Changes then wear off, and after that the events that were put off are run.
"""

from collections.abc import Callable, Iterator

from houserule.ir import build, code
from houserule.ir.build import apply, assign, both, constant, either, negated, read
from houserule.ir.program import Delay, Duration, Event, Field, Moment, Timer, Track
from houserule.ir.types import FLAG, NUMBER, ListOf, OrNone, present

# What outputs give as their `rule` when a timer made them.
RULE = "duration"

_Test = Callable[[code.Expression], code.Expression]


def expiry(event: Event, leaves: bool, traced: bool) -> code.Block:
    """`leaves` says that the event is an entity's leaving. Only `traced` code keeps secrets."""
    timers = sorted(event.timers, key=lambda each: isinstance(each.action, Delay))
    if event.skips:
        timers = [each for each in timers if any(m.event is event.skips for m in each.moments)]
    if only := event.skips_only:
        timers = [each for each in timers if getattr(each.action, "place", None) is only]
    parts = [_Expiry(each, event, leaves, traced) for each in timers]
    body = [*(s for part in parts for s in part.count_down()), *(part.act() for part in parts)]
    return (code.Scope(RULE, tuple(body), span=event.span),) if body else ()


class _Expiry:
    def __init__(self, timer: Timer, event: Event, leaves: bool, traced: bool) -> None:
        self._timer, self._event, self._leaves, self._traced = timer, event, leaves, traced
        self._span = timer.span
        self._moments = {
            number: moment
            for number, moment in enumerate(timer.moments, 1)
            if moment.event is (event.skips or event)
        }
        one = constant(1, NUMBER, timer.span)
        self._count = read(event.fields["how often"].variable) if event.skips else one
        self._ended = build.local("ended", timer.type, timer.span)

    def count_down(self) -> code.Block:
        running, span = read(self._timer), self._span
        kept = self._each(lambda one: negated(self._is_over(one)), self._counted_down)
        is_touched = apply("any", FLAG, self._each(None, self._is_touched))
        changes = assign(self._ended, self._each(self._is_over)), assign(running, kept)
        return (
            assign(self._ended, self._timer.value),
            build.when(both(build.is_any(running), is_touched), *changes, span=span),
        )

    def act(self) -> code.Statement:
        variable, action = self._variable(), self._timer.action
        one, span = read(variable), self._span
        noted = (code.Note(self._timer, (one,), span=span),) if self._traced else ()
        if isinstance(action, Duration):
            body = *noted, *self._veiled(one, lambda secret: self._undone(action, one, secret))
        else:
            due, off = (self._has_come(one, calls_off) for calls_off in (False, True))
            run = self._veiled(one, lambda secret: self._run(action, one, secret))
            body = (build.choice(both(due, negated(off)), run, noted, span),)
        return code.For(variable, self._ended, None, body, span=span)

    def _veiled(self, one: code.Expression, made: Callable[[bool], code.Statement]) -> code.Block:
        if not self._traced:
            return (made(False),)
        return (build.choice(self._part(one, "secret"), (made(True),), (made(False),), self._span),)

    def _undone(self, action: Duration, one: code.Expression, secret: bool) -> code.Statement:
        what, amount, span = action.place, self._part(one, "amount"), self._span

        def place(is_known: bool) -> code.Read | code.FieldOf:
            type = present(what.type) if is_known else what.type
            if isinstance(what, Track):
                return code.Read(what, type=type, span=span)
            return code.FieldOf(self._part(one, "owner"), what, type=type, span=span)

        undone: code.Statement
        if isinstance(amount.type, ListOf):
            item = code.Variable("item", amount.type.item, span)
            less = apply("without", amount.type, place(True), read(item))
            each: code.Statement = code.Set(place(False), less, secret, span=span)
            if action.event:
                values = self._part(one, "owner"), read(item)
                each = code.Do(action.event, values, None, secret, span=span)
            undone = code.For(item, amount, None, (each,), span=span)
        else:
            less = apply("-", NUMBER, place(True), amount)
            undone = code.Set(place(False), less, secret, span=span)
        if isinstance(what.type, OrNone):
            return build.when(negated(build.is_none(place(False))), undone, span=span)
        return undone

    def _run(self, action: Delay, one: code.Expression, secret: bool) -> code.Statement:
        values = tuple(
            self._part(one, f"given {name}") if field in action.fields else None
            for name, field in action.event.fields.items()
        )
        return code.Do(action.event, values, None, secret, action.attempt, span=self._span)

    def _is_touched(self, one: code.Expression) -> code.Expression:
        matches = (self._matches(one, *each) for each in self._moments.items())
        return either(self._span, *matches, *self._departures(one))

    def _is_over(self, one: code.Expression) -> code.Expression:
        come = (self._is_last(one, *each) for each in self._moments.items())
        return either(self._span, *come, *self._departures(one))

    def _has_come(self, one: code.Expression, calls_off: bool) -> code.Expression:
        moments = (each for each in self._moments.items() if each[1].calls_off == calls_off)
        return either(self._span, *(self._is_last(one, *each) for each in moments))

    def _is_last(self, one: code.Expression, number: int, moment: Moment) -> code.Expression:
        matches = self._matches(one, number, moment)
        if not moment.counted:
            return matches
        left = self._part(one, f"left in {number}")
        return both(matches, apply("<=", FLAG, left, self._count))

    def _matches(self, one: code.Expression, number: int, moment: Moment) -> code.Expression:
        tests = [
            apply("is", FLAG, self._part(one, f"{number} {field.name}"), read(own.variable))
            for field in moment.fields
            if (own := self._event.fields.get(field.name))
        ]
        return both(*tests) if tests else constant(True, FLAG, self._span)

    def _departures(self, one: code.Expression) -> Iterator[code.Expression]:
        who = self._event.fields["who"] if self._leaves else None
        for field in self._timer.awaited:
            if who and present(field.type) is who.type:
                yield apply("is", FLAG, self._part(one, field.name), read(who.variable))

    def _counted_down(self, one: code.Expression) -> code.Expression:
        changes: list[tuple[Field, code.Expression]] = []
        for number, moment in self._moments.items():
            if moment.counted:
                left = self._part(one, f"left in {number}")
                less = apply("-", NUMBER, left, self._count)
                now = apply("if", NUMBER, self._matches(one, number, moment), less, left)
                changes.append((left.field, now))
        return code.With(one, tuple(changes), type=one.type, span=self._span) if changes else one

    def _each(self, where: _Test | None, item: _Test = lambda one: one) -> code.Expression:
        variable = self._variable()
        made, test = item(read(variable)), where and where(read(variable))
        source, type = read(self._timer), ListOf(made.type)
        return code.Comprehension(made, variable, source, test, type=type, span=self._span)

    def _variable(self) -> code.Variable:
        return code.Variable("timer", self._timer.record, self._span)

    def _part(self, one: code.Expression, name: str) -> code.FieldOf:
        field = self._timer.record.fields[name]
        return code.FieldOf(one, field, type=field.type, span=self._span)
