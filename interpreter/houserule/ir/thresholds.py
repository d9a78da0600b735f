"""Lowers a threshold: what one run of the event that it watches must do, and at which points.

When that event can run inside itself, a crossing is raised once, by the innermost run that made
it. The runs agree through a track of the threshold's own. While a run is between its `before` rules
and the end of its `on` rules, the track lists the subjects of the crossings that inner runs made
and that still stood as they ended. With no such run it is none, and so no crossing is looked at
again: that an event could nest changes nothing until it does.
"""

from houserule.ir import build, code
from houserule.ir.build import apply, assign, both, is_none, local, negated, read
from houserule.ir.program import Event, Field, Threshold, Track
from houserule.ir.types import FLAG, NUMBER, Entity, ListOf, OrNone, Record, present


def subject_of(threshold: Threshold) -> code.Expression:
    """A value that tells whose crossing it is."""
    span = threshold.span
    held = [each for each, _ in threshold.fixed if isinstance(present(each.type), Entity)]
    if len(held) < 2:
        return read(held[0]) if held else build.constant(True, FLAG, span)
    fields = {v.name: Field(v.name, span, index, v.type, v) for index, v in enumerate(held)}
    record = Record("subject", span, fields)
    return code.Build(record, tuple(map(read, held)), type=record, span=span)


def crossings_track(threshold: Threshold, subject: code.Expression) -> Track:
    name, span = f"{threshold.name} crossings", threshold.span
    return Track(name, span, OrNone(ListOf(subject.type)), build.none(span), internal=True)


class Watch:
    """`crossings` is None where the event cannot nest. Each call gives new statements."""

    def __init__(
        self, threshold: Threshold, subject: code.Expression, crossings: Track | None
    ) -> None:
        self.threshold, self._subject = threshold, subject
        self._crossings = crossings and read(crossings)
        name, span = threshold.name, threshold.span
        self.level, self.before, self.after = (
            local(f"{name} {what}", NUMBER, span) for what in ("level", "before", "after")
        )
        self.crossed, self.collected, self.due = (
            local(f"{name} {what}", FLAG, span) for what in ("crossed", "collected", "due")
        )
        self._subjects = ListOf(subject.type)
        self._outer = local(f"{name} outer", OrNone(self._subjects), span)

    def start(self) -> code.Block:
        """Before the `on` rules: fixes whose value it is, the level, and the side."""
        threshold = self.threshold
        body = [
            *(code.Set(read(each), value, span=threshold.span) for each, value in threshold.fixed),
            assign(self.level, threshold.level),
            assign(self.before, threshold.value),
        ]
        if crossings := self._crossings:
            empty = build.constant((), self._subjects, threshold.span)
            body += assign(self._outer, crossings), assign(crossings, empty)
        return self._scope(*body)

    def collect(self) -> code.Block:
        """After the `on` rules."""
        threshold = self.threshold
        holds = [threshold.when] if threshold.when else []
        crossed = both(self._is_beyond(self.after), negated(self._is_beyond(self.before)))
        return self._scope(
            assign(self.after, threshold.value),
            assign(self.crossed, crossed),
            assign(self.collected, both(self.crossed, *holds)),
        )

    def settle(self, unless: list["Watch"]) -> code.Block:
        """Once all the event's thresholds are collected, and before any is raised."""
        tests = [self.collected, *(negated(other.collected) for other in unless)]
        if self._crossings:
            inner = self._listed(self._crossings)
            tests.append(negated(apply("contains", FLAG, inner, self._subject)))
        return assign(self.due, both(*tests)), *self.stop_watching()

    def stop_watching(self) -> code.Block:
        """Hands the crossings of inner runs on to the run around this one."""
        if not (crossings := self._crossings):
            return ()
        joined = apply("join", self._subjects, self._listed(self._outer), self._listed(crossings))
        nothing = build.none(crossings.span)
        return (
            assign(crossings, apply("if", crossings.type, is_none(self._outer), nothing, joined)),
        )

    def fire(self, watched: Event) -> code.Block:
        span = self.threshold.span
        fields = tuple(read(field.variable) for field in watched.fields.values())
        raised = code.Do(self.threshold.event, fields, span=span)
        return self._scope(build.when(self.due, raised, span=span))

    def finish(self) -> code.Block:
        """As the run ends: tells the run around it of a crossing that still stands."""
        if not (crossings := self._crossings):
            return ()
        span = self.threshold.span
        stands = both(
            self.crossed, negated(is_none(crossings)), self._is_beyond(self.threshold.value)
        )
        own = apply("list", self._subjects, self._subject)
        longer = apply("join", self._subjects, self._listed(crossings), own)
        return self._scope(build.when(stands, assign(crossings, longer), span=span))

    def _listed(self, place: code.Read) -> code.Expression:
        """The list in a place that is known not to be none."""
        return code.Read(place.what, type=self._subjects, span=place.span)

    def _is_beyond(self, value: code.Expression) -> code.Expression:
        return apply("<=" if self.threshold.direction == "falls" else ">=", FLAG, value, self.level)

    def _scope(self, *body: code.Statement) -> code.Block:
        return (code.Scope(self.threshold.name, body, implied=True, span=self.threshold.span),)
