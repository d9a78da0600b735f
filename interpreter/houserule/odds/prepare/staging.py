"""Makes a question ready: enters the cast, lowers each event, and slices the rules.

A mistake in the scenario is raised here, with its line, before anything is solved or sampled.
"""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from typing import Any

from houserule.diagnostics import Diagnostic, Span
from houserule.errors import Error, Invalid, Refused, Unreadable
from houserule.game import roster
from houserule.game.inputs import tidy_event
from houserule.graphs import components
from houserule.ir import code, effects, walk
from houserule.ir.costs import Costs
from houserule.ir.members import InPlay
from houserule.ir.program import Event, Field, Function, Prompt, Query, Table, Track
from houserule.ir.specialise import Specialiser
from houserule.ir.types import EventView
from houserule.ir.value_sets import ValueSets
from houserule.limits import DEFAULT_LIMITS
from houserule.names import fold, suggestion
from houserule.odds.prepare import hazards
from houserule.odds.prepare.binding import Binder
from houserule.odds.prepare.cast import Cast
from houserule.odds.prepare.hazards import Blame
from houserule.odds.prepare.lowering import OddsLowering
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.relevance import Relevance
from houserule.odds.prepare.scripts import Answers, Given
from houserule.odds.prepare.sends import Send, lower_send
from houserule.odds.prepare.slicing import Slice
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.world import Entity, Tracks, World, slot
from houserule.runtime.writing import values_of
from houserule.scenarios.scenario import Cue, Loop, Scenario


class Stage:
    """All that a back end needs: `entries` to follow, and the IR of `functions` and `queries`.

    `g` is a new world of the caller's own kind. It is left as it is before the first event.
    """

    def __init__(self, question: Question, g: World) -> None:
        self.question, self.g = question, g
        self.scenario = scenario = question.scenario
        self.rules = scenario.rules
        g.reader, g.tracks = self.rules.machine.reader, self.rules.machine.new_world().tracks
        # By the identity of each cue, apart from those that the scenario expects to be invalid.
        self.sends: dict[int, Send] = {}
        everyone = self._enter_cast()
        self.not_modelled = self._not_modelled(everyone)
        sends = self.sends.values()
        scripted = [key for send in sends for key in send.given.values]
        self.rolls = {name for section, name in scripted if section == "rolls"}
        answered = {name for section, name in scripted if section == "answers"}
        self.answers = answered | set(scenario.answers)

        entries = [each for each, _ in _within(self.entries)]
        conditions = (each.until if isinstance(each, Loop) else each.when for each in entries)
        queries = [*(each.query for each in conditions if each), *question.queries]
        self.queries: dict[Query, code.Expression] = {each: each.expression for each in queries}
        self._lower(everyone)
        self._specialise()
        self._slice(answered)
        g.script = Answers(scenario)
        g.log = deque(maxlen=0)  # type: ignore[assignment]

    @property
    def is_scripted(self) -> bool:
        """Whether each send must set `cued`: see `scripts`."""
        return bool(self.rolls or self.answers)

    def changing(self, owner: Entity | Tracks) -> dict[str, Field | Track]:
        """What matters and can change, by the attribute that holds it."""
        needed = self.relevance
        places = owner.declared.fields.values() if isinstance(owner, Entity) else self.tracks
        return {slot(at): p for at, p in enumerate(places) if p in needed.written and p in needed}

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        """The scenario's own, and of scripts that nothing uses."""
        misnamed = (each for send in self.sends.values() for each in self._misnamed(send))
        return *self.scenario.warnings, *misnamed

    @cached_property
    def blames(self) -> list[Blame]:
        return hazards.blames(self.functions)

    @cached_property
    def refusers(self) -> dict[Send | code.Statement, int]:
        """The place of each thing whose refusals are counted: a send, or a statement of `blames`.

        A statement is counted when its refusal, being the innermost, ends a `do … if able`.
        """
        within = hazards.attempted(self.functions) if self.blames else ()
        blamed = (each.statement for each in self.blames if each.statement in within)
        return {each: place for place, each in enumerate((*self.sends.values(), *blamed))}

    def _not_modelled(self, everyone: World) -> dict[str, list[str]]:
        """What each of the cast, or each crowd, says that the rules leave out."""
        found: dict[str, dict[str, None]] = {}
        names = sorted({each.not_modelled for each in self.rules.compiled.abouts})
        for entity in self.cast.entities:
            fields = map(entity.declared.fields.get, names)
            lists = (self.rules.machine.read(everyone, entity, each) for each in fields if each)
            for name in (each for items in lists for each in items):
                found.setdefault(entity.crowd or entity.id, {})[name] = None
        return {who: list(names) for who, names in found.items()}

    def unanswerable(self, failure: BaseException) -> Refused:
        """A `when`, an `until` or an `of` has failed, so that there are no odds to give."""
        error = (
            failure if isinstance(failure, Refused) and failure.span else as_error(self.g, failure)
        )
        span: Span | None = getattr(error, "span", None)
        cure = "guard it, as in `a if CONDITION else b`"
        return Refused(f"in some fights this cannot be worked out: {error.text}", span, cure)

    def is_the_questions(self, error: Error) -> bool:
        """Whether it was a `times(… where …)` that failed, and no rule."""
        return getattr(error, "rule", None) in self.lowering.asking

    def _enter_cast(self) -> World:
        """Gives a world that all have entered and none has left, in which to read the events."""
        rules, scenario = self.rules, self.scenario
        g = World(replace(rules.limits, entities=max(rules.limits.entities, _MOST_IN_ALL)))
        g.reader, g.tracks = self.g.reader, self.g.tracks
        # If rules hear them enter, the cast are sent like any newcomers.
        is_heard = any(verb == "enter" for verb, _ in rules.program.heard)
        self.entries: Sequence[Cue | Loop] = scenario.events
        if is_heard:
            self.entries = (*scenario.cast, *scenario.events)
        for cue in () if is_heard else scenario.cast:
            with self._reading(cue):
                g.steps = g.limits.steps
                roster.enter(rules, g, cue.event)
                if len(g.entities) > rules.limits.entities:
                    raise Refused(rules.limits.passed("entities", "there is no room for another"))
        first = list(g.entities.values())
        for entry, is_repeated in _within(self.entries):
            if isinstance(entry, Cue):
                with self._reading(entry):
                    self._add_send(g, entry, is_repeated)
        later = [each for send in self.sends.values() for each in send.newcomers]
        self.cast = Cast(
            first, later, any(s.name in ("enter", "leave") for s in self.sends.values())
        )
        return g

    def _add_send(self, g: World, cue: Cue, is_repeated: bool) -> None:
        name, data = tidy_event(self.rules.program, cue.event)
        owner = Event(name, cue.span, EventView(name, cue.span), "input")
        send = Send(cue, data, Given(g, data), owner, is_repeated)
        if name == "enter":
            g.steps, ids = g.limits.steps, roster.newcomers(self.rules, g, data)[2]
            for key in filter(g.folded.__contains__, map(fold, ids)):
                g.dismiss(g.folded[key])
            roster.enter(self.rules, g, data)
            send.newcomers = [g.entities[each] for each in ids]
        self.sends[id(cue)] = send

    def _lower(self, everyone: World) -> None:
        program, sends = self.rules.program, list(self.sends.values())
        counted = self.question.counts.values()
        self._members = {name: id for each in self.queries for name, id in each.cast.items()}

        def has_entered(name: code.Variable) -> code.Expression | None:
            id = self._members.get(name)
            return None if id is None else self.cast.has_entered(id, name.type)

        inputs: list[Event | Prompt] = [*program.heard.values()] if self.cast.varies else []
        inputs += (program.events[each.name] for each in sends if each.name not in roster.BUILT_IN)
        self._in_play = InPlay(program, inputs, self._given())
        lowering = OddsLowering(
            program, self.answers, counted, self.queries.values(), has_entered, self._in_play
        )
        owners = (each for found in components(inputs, effects.raises) for each in found)
        self._whole = {owner: lowering.function(owner) for owner in owners}
        written = _written(self._whole.values())
        written.update(*(self._overridden(each) for each in sends if each.name == "override"))
        for send in sends:
            with self._reading(send.cue):
                lowered = lower_send(send, self.rules, everyone, self.cast, written)
                self._whole[send.owner] = lowered
        # Rules can go through a kind of entity of which the scenario has none.
        for kind in program.entities.values():
            self.cast.every(kind)
        for track in *lowering.added, *self.cast.tracks:
            assert isinstance(track.value, code.Constant)
            setattr(self.g.tracks, slot(len(lowering.tracks)), track.value.value)
            lowering.tracks.append(track)
        self.lowering, self.tracks = lowering, lowering.tracks
        # The track that has each of the question's counts.
        self.counts = [lowering.counts[each] for each in counted]

    @cached_property
    def played(self) -> Scenario:
        """The scenario, for playing its fights in full."""
        return replace(self.scenario, rules=self.rules.narrowed(self._in_play))

    def _given(self) -> Iterator[object]:
        """All that the scenario and the settings bring into a fight."""
        values = self.rules.machine.values
        yield from (*map(values_of, self.cast.entities), vars(self.g.tracks), self.scenario.answers)
        yield from (values[each] for each in self.rules.program.settings.values())
        yield from (*self.queries.values(), *(each.data for each in self.sends.values()))

    def _specialise(self) -> None:
        binder = Binder(self.cast, self._members, self.rules.machine.values, self._in_play)
        roots = (send.owner for send in self.sends.values())
        sets = ValueSets(roots, lambda owner: binder.function(self._whole[owner]), self._first)
        rewriter = Specialiser(sets)
        self.functions = {owner: rewriter.function(each) for owner, each in sets.functions.items()}
        self.queries = {q: rewriter.value(binder.value(each)) for q, each in self.queries.items()}

    def _first(self, place: Field | Track | Table) -> Iterable[Any]:
        if isinstance(place, Table):
            rows: Iterable[Any] = self.rules.machine.values[place].rows
            return rows
        if isinstance(place, Track):
            return [getattr(self.g.tracks, slot(self.tracks.index(place)))]
        having = (e for e in self.cast.entities if e.declared.fields.get(place.name) is place)
        return [getattr(each, slot(place.index)) for each in having]

    def _slice(self, answered: set[str]) -> None:
        # In play, reading an event takes no steps.
        free = {send.owner for send in self.sends.values()}
        self.relevance = needs = Relevance(self.functions, self.rolls)
        needs.need(*self.queries.values(), *self.counts)
        for query in self.question.queries:
            needs.need_whole(query.expression.type)
        # An event's own answer that is not on offer is a refusal.
        needs.need(*(each for each in needs.choices if fold(each.prompt.name) in answered))
        rules = (each for each in self.functions.values() if each.owner not in free)
        self.may_run_away = hazards.may_run_away(rules, needs)
        sliced, costs = Slice(needs), Costs()
        self.queries = {query: sliced.value(each) for query, each in self.queries.items()}
        self.functions = {
            owner: each if owner in free else costs.metered(each)
            for owner, each in sliced.functions.items()
        }
        # Whether events could be nested past the limit, so that their depth must be counted.
        self.counts_depth = needs.height > self.rules.limits.nested_events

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

    def _misnamed(self, send: Send) -> Iterator[Diagnostic]:
        for section, name in send.given.values:
            known = [each.name for each in self._whole if isinstance(each, Prompt)]
            if section == "rolls":
                steps = (s for each in self._whole.values() for s in walk.statements(each.body))
                known = [step.result.name for step in steps if isinstance(step, code.Roll)]
            if name not in map(fold, known):
                text = f"nothing can use the scripted {section[:-1]} `{name}`"
                cure = suggestion(name, dict.fromkeys(known))
                yield Diagnostic(text, send.cue.span_of(section, name, key=True), cure, "warning")


# A low limit on entities is for those who are present together, and not for all who come and go.
_MOST_IN_ALL = DEFAULT_LIMITS.entities


def _within(
    entries: Sequence[Cue | Loop], is_repeated: bool = False
) -> Iterator[tuple[Cue | Loop, bool]]:
    for entry in entries:
        yield entry, is_repeated
        if isinstance(entry, Loop):
            yield from _within(entry.events, True)


def _written(functions: Iterable[Function]) -> set[Field | Track]:
    steps = (step for each in functions for step in walk.statements(each.body))
    places = (effects.written(step) for step in steps if isinstance(step, code.Set))
    return {each for each in places if not isinstance(each, code.Variable)}
