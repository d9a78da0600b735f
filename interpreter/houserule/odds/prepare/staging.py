"""Makes a question ready: enters the cast, reads each event once, and slices the rules.

A mistake in the scenario is raised here, with its line, before anything is solved or sampled.
"""

import json
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from houserule.diagnostics import Diagnostic, Source, Span
from houserule.errors import Error, Invalid, Refused, Unreadable
from houserule.game import roster
from houserule.game.inputs import tidy_event
from houserule.ir import code, effects, types, walk
from houserule.ir.program import Counter, Event, Field, Prompt, Query, Track
from houserule.ir.types import Enum, Record, innermost, present
from houserule.names import fold, suggestion
from houserule.odds.prepare.lowering import OddsLowering
from houserule.odds.prepare.relevance import Relevance
from houserule.odds.prepare.scripts import Answers, Given
from houserule.odds.prepare.slicing import Slice
from houserule.odds.results import keyed
from houserule.runtime import reading
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.sites import roll_back
from houserule.runtime.world import Entity, Tracks, World, slot
from houserule.scenarios.scenario import Cue, Loop, Scenario

# The place of generated code that no file wrote.
NOWHERE = Span(Source("scenario", ""), 0, 0)


@dataclass(frozen=True)
class Question:
    """The expressions and the things to count, each under the words that asked for it."""

    scenario: Scenario
    of: dict[str, Query]
    counts: dict[str, Event | Prompt]

    def portable(self, result: tuple[Any, ...]) -> tuple[Any, ...]:
        """A result with its first items, which are the expressions' values, as JSON text."""
        write = self.scenario.rules.writer.value
        pairs = zip(self.of.values(), result, strict=False)
        texts = (json.dumps(write(query.expression.type, value)) for query, value in pairs)
        return (*texts, *result[len(self.of) :])

    def tabulated(self, ends: Mapping[tuple[Any, ...], Any], never: Any) -> dict[str, Any]:
        """Each expression's values by key, from the weight of each portable result."""
        tables = {}
        for index, (text, query) in enumerate(self.of.items()):
            weights: dict[str, Any] = {}
            for result, weight in ends.items():
                weights[result[index]] = weights.get(result[index], 0) + weight
            kind = present(query.expression.type)
            pairs = ((json.loads(value), weight) for value, weight in weights.items())
            tables[text] = keyed(pairs, kind.values if isinstance(kind, Enum) else (), never)
        return tables


@dataclass(eq=False)
class Send:
    """A cue that has been read. `event` is None for `enter`, `leave` and `override`."""

    cue: Cue
    name: str
    data: dict[str, Any]
    given: Given
    event: Event | None
    # The given fields whose values are the same whenever it is sent.
    known: dict[Field, Any] = field(default_factory=dict)


def entries_in(entries: Sequence[Cue | Loop]) -> Iterator[Cue | Loop]:
    for entry in entries:
        yield entry
        if isinstance(entry, Loop):
            yield from entries_in(entry.events)


def seat(g: World, present: Sequence[Entity]) -> None:
    """Makes these the entities in the game."""
    g.entities.clear()
    g.folded.clear()
    g.every.clear()
    for serial, entity in enumerate(present):
        entity.serial = serial
        g.admit(entity)


class Stage:
    """`g` is a new world of the caller's own kind. It is left as it is before the first event."""

    def __init__(self, question: Question, g: World) -> None:
        self.question, self.g = question, g
        self.scenario = scenario = question.scenario
        self.rules = scenario.rules
        entries = list(entries_in(scenario.events))
        self._open(g)
        # By the identity of each cue, apart from those that the scenario expects to be invalid.
        self.sends: dict[int, Send] = {}
        for cue in (each for each in entries if isinstance(each, Cue)):
            with self._reading(cue):
                name, data = tidy_event(self.rules.program, cue.event)
                event = self.rules.program.events.get(name) if name not in roster.BUILT_IN else None
                self.sends[id(cue)] = Send(cue, name, data, Given(g, data), event)
        sends = list(self.sends.values())
        self.roster_varies = any(send.name in ("enter", "leave") for send in sends)
        scripted = [key for send in sends for key in send.given.values]
        self.rolls = {name for section, name in scripted if section == "rolls"}
        answered = {name for section, name in scripted if section == "answers"}
        self.answers = answered | set(scenario.answers)

        inputs = dict.fromkeys(send.event for send in sends if send.event)
        conditions = (each.until if isinstance(each, Loop) else each.when for each in entries)
        tests = [each.query.expression for each in conditions if each]
        asked = [query.expression for query in question.of.values()]
        self._lower(effects.counters(*tests, *asked))
        self.relevance = needs = Relevance(self.lowering, inputs, self.rolls)
        needs.written.update(*(self._overridden(send) for send in sends if send.name == "override"))
        self.everyone = everyone = self._with_everyone() if self.roster_varies else g
        for send in sends:
            with self._reading(send.cue):
                self._read(send, everyone)
        needs.need(*tests, *asked)
        for value in asked:
            needs.need_whole(value.type)
        # An event's own answer that is not on offer is a refusal.
        needs.need(*(each for each in needs.choices if fold(each.prompt.name) in answered))
        self.slice = Slice(needs)
        # Whether events could be nested past the limit, so that their depth must be counted.
        self.counts_depth = needs.recurses or len(needs.functions) > g.limits.nested_events
        self._changing = {each for each in needs.written if each in needs}
        g.script = Answers(scenario)
        g.log = deque(maxlen=0)  # type: ignore[assignment]

    def slots(self, owner: Entity | Tracks) -> dict[str, types.Type]:
        """The attributes that matter and can change, with their types."""
        places = (
            owner.declared.fields.values() if isinstance(owner, Entity) else self.lowering.tracks
        )
        return {slot(at): each.type for at, each in enumerate(places) if each in self._changing}

    def warnings(self, refusals: Mapping[Send, Error]) -> tuple[Diagnostic, ...]:
        """Of events that were refused, and of scripts that nothing uses."""
        found = list(self.scenario.warnings)
        for send in self.sends.values():
            found += self._misnamed(send)
            if send in refusals and send.cue.refused is None:
                error = refusals[send]
                span = getattr(error, "span", None)
                text = f"this event can be refused, and is then undone: {error.text}"
                related = ((span, "refused here"),) if span else ()
                found.append(
                    Diagnostic(text, send.cue.span, error.cure, "warning", related=related)
                )
        return tuple(found)

    def unanswerable(self, failure: BaseException) -> Refused:
        """A `when`, an `until` or an `of` has failed, so that there are no odds to give."""
        error = as_error(self.g, failure)
        span: Span | None = getattr(error, "span", None)
        cure = "guard it, as in `a if CONDITION else b`"
        return Refused(f"in some fights this cannot be worked out: {error.text}", span, cure)

    def _lower(self, counters: list[Counter]) -> None:
        counted = list(self.question.counts.values())
        self.lowering = OddsLowering(self.rules.program, self.answers, counted, counters)
        for counter in counters:
            setattr(self.g.tracks, slot(self.lowering.tracks.index(counter)), 0)

    def _open(self, g: World) -> None:
        fresh = self.rules.machine.new_world()
        g.reader, g.tracks = fresh.reader, fresh.tracks
        for cue in self.scenario.cast:
            with self._reading(cue):
                g.steps = g.limits.steps
                roster.enter(self.rules, g, cue.event)

    def _with_everyone(self) -> World:
        """A world that all have entered and none has left, in which to look for mistakes."""
        g = World(self.rules.limits)
        self._open(g)
        for send in list(self.sends.values()):
            if send.name == "enter":
                with self._reading(send.cue), suppress(Refused):
                    for id in roster.newcomers(self.rules, g, send.data)[2]:
                        if fold(id) in g.folded:
                            g.dismiss(g.folded[fold(id)])
                    roster.enter(self.rules, g, send.data)
        return g

    @contextmanager
    def _reading(self, cue: Cue) -> Iterator[None]:
        try:
            yield
        except FAILURES as failure:
            if cue.refused is not None:
                self.sends.pop(id(cue), None)
                return
            error = as_error(self.g, failure)
            span = cue.span_of(*error.path) if isinstance(error, Invalid) else cue.span
            raise Unreadable(error.text, span, error.cure) from None

    def _overridden(self, send: Send) -> Iterator[Field | Track]:
        program, keys = self.rules.program, {fold(str(key)) for key in send.data}
        fields = (each for entity in program.entities.values() for each in entity.fields.values())
        places: list[Field | Track] = [*fields, *program.tracks.values()]
        return (each for each in places if fold(each.name) in keys)

    def _read(self, send: Send, g: World) -> None:
        g.log, g.steps = [], g.limits.steps
        needs, event = self.relevance, send.event
        varying = self._varying_defaults() if send.name == "enter" or _has_record(send.data) else []
        needs.need(*varying)
        if send.name == "enter":
            needs.need(*(f.default for f in self.rules.entity_type(send.data).fields.values()))
        elif event is None:
            roster.BUILT_IN[send.name](self.rules, g, send.data)
            roll_back(g, g.log)
        if event is None:
            return
        for each in event.fields.values():
            if each.name not in send.data:
                if each.default is None:
                    reading.lacking(event.view, send.data)
                needs.give(each, None)
            elif each.choices is None:
                value = reading.read_field(g, each, send.data[each.name])
                if not (varying or (self.roster_varies and _holds_entities(each.type))):
                    send.known[each] = value
            elif self._is_fixed(each.choices, send):
                choices = self.rules.machine.choices_function(event, each)(g, send.data)
                send.known[each] = reading.read_choice(g, each, send.data[each.name], choices)
            else:
                shape = innermost(each.type)
                needs.need(
                    each.choices, shape.fields["name"] if isinstance(shape, Record) else None
                )
        needs.need()

    def _is_fixed(self, value: code.Expression, send: Send) -> bool:
        known = {each.variable for each in send.known}
        return not self.roster_varies and all(
            cause in known
            if isinstance(cause, code.Variable)
            else cause not in self.relevance.written
            for cause in effects.Reads()(value)
        )

    def _varying_defaults(self) -> list[code.Expression]:
        """The defaults of records that read the state, which reading a record may work out."""
        reads, records = effects.Reads(), self.rules.program.records.values()
        return [
            each.default
            for record in records
            for each in record.fields.values()
            if each.default
            and any(
                isinstance(cause, Field | Track | types.Entity) for cause in reads(each.default)
            )
        ]

    def _misnamed(self, send: Send) -> Iterator[Diagnostic]:
        reachable = self.relevance.functions
        for section, name in send.given.values:
            known = [each.name for each in reachable if isinstance(each, Prompt)]
            if section == "rolls":
                bodies = (body for owner in reachable for body in effects.bodies(owner))
                steps = (step for body in bodies for step in walk.statements(body))
                known = [step.result.name for step in steps if isinstance(step, code.Roll)]
            if name not in map(fold, known):
                text = f"nothing can use the scripted {section[:-1]} `{name}`"
                cure = suggestion(name, dict.fromkeys(known))
                yield Diagnostic(text, send.cue.span_of(section, name, key=True), cure, "warning")


def _holds_entities(type: types.Type) -> bool:
    inner = innermost(type)
    if isinstance(inner, Record):
        return any(_holds_entities(each.type) for each in inner.fields.values())
    return isinstance(inner, types.Entity)


def _has_record(data: Mapping[str, Any]) -> bool:
    values = [value for key, value in data.items() if key not in ("rolls", "answers")]
    items = (each for value in values for each in (value if isinstance(value, list) else [value]))
    return any(isinstance(each, Mapping) for each in items)
