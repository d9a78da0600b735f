"""Makes a question ready: enters the cast, and lowers each event that the scenario sends.

A mistake in the scenario is raised here, with its line, before anything is solved or sampled.
The rules themselves are left until `code` is asked for, which a cached module spares.
"""

from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, lru_cache
from itertools import groupby
from typing import TYPE_CHECKING, Any

from houserule.diagnostics import Diagnostic, Span
from houserule.errors import Error, Invalid, Refused, Unreadable
from houserule.game import roster
from houserule.game.inputs import tidy_event
from houserule.graphs import components
from houserule.ir import build, code, effects, walk
from houserule.ir.members import InPlay, named_in
from houserule.ir.program import Counter, Event, Field, Function, Prompt, Track
from houserule.ir.types import EventView
from houserule.limits import DEFAULT_LIMITS
from houserule.names import fold, suggestion
from houserule.odds.prepare.assumptions import Assumptions, assumptions, of_all
from houserule.odds.prepare.cast import Cast
from houserule.odds.prepare.entering import enter
from houserule.odds.prepare.hoisting import Hoister
from houserule.odds.prepare.lowering import OddsLowering
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.scripts import Answers, Given
from houserule.odds.prepare.sends import Send, lower_send
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.world import World, slot
from houserule.scenarios import plans
from houserule.scenarios.scenario import Cue, Loop, Scenario

if TYPE_CHECKING:
    from houserule.odds.prepare.specialising import Specialised

# Events in a row that differ only in their arguments.
Run = list[Send]


class Stage:
    """All that a back end needs: `entries` to follow, and their `code`.

    `g` is a new world of the caller's own kind. It is left as it is before the first event.
    If it `is_generic`, its code serves every stage with the same `outline`. Otherwise the code has
    this scenario's values built in, which leaves the solver fewer states.
    """

    def __init__(self, question: Question, g: World, is_generic: bool = False) -> None:
        self.question, self.g, self.is_generic = question, g, is_generic
        self.scenario = scenario = question.scenario
        self.rules = scenario.rules
        if scenario.carried:
            text = "odds cannot begin from what is `carried` from an earlier game"
            cure = "take it out, and begin any effect that should be running with an event"
            raise Unreadable(text, scenario.carried[1], cure)
        g.reader, g.tracks = self.rules.machine.reader, self.rules.machine.new_world().tracks
        # By the identity of each cue, apart from those that the scenario expects to be invalid.
        self.sends: dict[int, Send] = {}
        # The members that the scenario and the settings bring into a fight.
        self.seeds = frozenset[str]()
        everyone = self._everyone = self._enter_cast()
        scripted = [key for send in self.sends.values() for key in send.given.values]
        self.rolls = {name for section, name in scripted if section == "rolls"}
        self.answered = {name for section, name in scripted if section == "answers"}
        self.answers = self.answered | set(scenario.answers)

        entries = [each for each, _ in _within(self.entries)]
        conditions = (each.until if isinstance(each, Loop) else each.when for each in entries)
        self.queries = [*(each.query for each in conditions if each), *question.queries]
        # The id that each of their variables stands for.
        self.members = {name: id for each in self.queries for name, id in each.cast.items()}
        self._named = [self.cast.named(id, build.read(name)) for name, id in self.members.items()]
        self._lower(everyone)
        lines = self.tracks.index(self.rules.program.planning.lines)
        setattr(g.tracks, slot(lines), plans.held(scenario.plans, scenario.types))
        g.script = Answers(scenario)
        g.log = deque(maxlen=0)  # type: ignore[assignment]

    @cached_property
    def code(self) -> "Specialised":
        from houserule.odds.prepare.specialising import Specialised

        return Specialised(self)

    @cached_property
    def outline(self) -> str:
        """All that generic code depends on, besides the rules and their limits."""
        places = self._places()
        held = [sorted(self.assumed[p], key=str) if p in self.assumed else None for p in places]
        counters = (each for each in self.lowering.added if isinstance(each, Counter))
        return repr(
            (
                (sorted(self.seeds), held, sorted(self.rolls), sorted(self.answered)),
                (self._outline(self.entries), [each.expression for each in self.question.queries]),
                ([vars(each) | {"span": None} for each in counters], [*self.lowering.counts]),
                (self.members, self._named, self.cast.tracks, self.cast.varies),
                self.lowering.planned,
            )
        )

    def runs(self, entries: Sequence[Cue | Loop]) -> Iterator[Run | Loop]:
        """The same entries, with like events that follow one another put together."""

        def likeness(entry: Cue | Loop) -> object:
            is_alone = isinstance(entry, Loop) or entry.when
            return id(entry) if is_alone else self.sends[id(entry)].outline

        kept = (each for each in entries if isinstance(each, Loop) or id(each) in self.sends)
        for _, alike in groupby(kept, likeness):
            first, *rest = alike
            yield first if isinstance(first, Loop) else [self.sends[id(e)] for e in (first, *rest)]

    @cached_property
    def assumed(self) -> Assumptions:
        own = assumptions(self.rules, self.cast.entities, self.g.tracks)
        return of_all([own, _shared(self.question.among)[1]]) if self.question.among else own

    @property
    def is_scripted(self) -> bool:
        """Whether each send must set `cued`: see `scripts`."""
        return bool(self.rolls or self.answers or self.lowering.switches)

    @property
    def warnings(self) -> tuple[Diagnostic, ...]:
        """The scenario's own, and of scripts that nothing uses."""
        misnamed = (each for send in self.sends.values() for each in self._misnamed(send))
        return *self.scenario.warnings, *misnamed

    @cached_property
    def whole(self) -> dict[Event | Prompt, Function]:
        """All that can be started, before it is bound or sliced."""
        return self._rules_lowered | {send.owner: send.function for send in self.sends.values()}

    @cached_property
    def played(self) -> Scenario:
        """The scenario, for playing its fights in full."""
        return replace(self.scenario, rules=self.rules.narrowed(self.in_play))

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

    def not_modelled(self) -> dict[str, list[str]]:
        """What each of the cast or each crowd says that the rules leave out, before play."""
        found: dict[str, dict[str, None]] = {}
        names = sorted({each.not_modelled for each in self.rules.compiled.abouts})
        for entity in self.cast.entities:
            fields = map(entity.declared.fields.get, names)
            lists = (self.rules.machine.read(self._everyone, entity, e) for e in fields if e)
            for name in (each for items in lists for each in items):
                found.setdefault(entity.crowd or entity.id, {})[name] = None
        return {who: list(names) for who, names in found.items()}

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
                self.seeds |= enter(rules, g, cue.event)[1]
                if len(g.entities) > rules.limits.entities:
                    raise Refused(rules.limits.passed("entities", "there is no room for another"))
        first = list(g.entities.values())
        for entry, is_repeated in _within(self.entries):
            if isinstance(entry, Cue):
                with self._reading(entry):
                    self._add_send(g, entry, is_repeated)
        sends, kinds = self.sends.values(), rules.program.entities.values()
        later = [each for send in sends for each in send.newcomers]
        again = [send.newcomers for send in sends if send.is_repeated and send.newcomers]
        leaves = (roster.split(send.data, "id")[0] for send in sends if send.name == "leave")
        leaving = {fold(str(each.get("id"))) for each in leaves}
        self.cast = Cast(kinds, first, later, again, leaving, self.is_generic)
        return g

    def _add_send(self, g: World, cue: Cue, is_repeated: bool) -> None:
        name, data = tidy_event(self.rules.program, cue.event)
        owner = Event(name, cue.span, EventView(name, cue.span), "input")
        send = Send(cue, data, Given(g, data), owner, is_repeated)
        if name == "enter":
            g.steps, ids = g.limits.steps, roster.newcomers(self.rules, g, data)[2]
            for key in filter(g.folded.__contains__, map(fold, ids)):
                g.dismiss(g.folded[key])
            send.newcomers, named = enter(self.rules, g, data)
            self.seeds |= named
        self.sends[id(cue)] = send

    def _lower(self, everyone: World) -> None:
        program, sends = self.rules.program, list(self.sends.values())
        counted, asked = self.question.counts.values(), [each.expression for each in self.queries]

        def has_entered(name: code.Variable) -> code.Expression | None:
            id = self.members.get(name)
            return None if id is None else self.cast.has_entered(id, name.type)

        self._inputs: list[Event | Prompt] = [*program.heard.values()] if self.cast.varies else []
        self._inputs += (program.events[e.name] for e in sends if e.name not in roster.BUILT_IN)
        self.seeds |= named_in(program, self._given())
        if self.question.among:
            self.seeds |= _shared(self.question.among)[0]
        self.in_play = InPlay(
            program, self._inputs, [*self.seeds, *asked, *program.situations.values()]
        )
        self.lowering = lowering = OddsLowering(
            program,
            self.answers,
            counted,
            asked,
            has_entered,
            self.in_play,
            self.is_generic,
            bool(self.scenario.plans),
        )
        self._overrides = [each for each in sends if each.name == "override"]
        for send in sends:
            with self._reading(send.cue):
                send.function = lower_send(
                    send, self.rules, everyone, self.cast, self._is_written, lowering
                )
        added = [*lowering.added, *lowering.switches.values(), *self.cast.tracks]
        for send in self.sends.values() if self.is_generic else ():
            hoister = Hoister(send.function)
            send.function, send.arguments = hoister.hoisted, hoister.arguments
            added += send.arguments
        self.tracks = lowering.tracks
        for track in added:
            assert isinstance(track.value, code.Constant)
            setattr(self.g.tracks, slot(len(self.tracks)), track.value.value)
            self.tracks.append(track)
        # The track that has each of the question's counts.
        self.counts = [lowering.counts[each] for each in counted]

    def _given(self) -> Iterator[object]:
        values = self.rules.machine.values
        yield vars(self.g.tracks)
        yield from (values[each] for each in self.rules.program.settings.values())
        yield from (each.data for each in self.sends.values() if each.name != "enter")

    @cached_property
    def _rules_lowered(self) -> dict[Event | Prompt, Function]:
        owners = (each for found in components(self._inputs, effects.raises) for each in found)
        return {owner: self.lowering.function(owner) for owner in owners}

    def _is_written(self, place: Field | Track) -> bool:
        return place in self._written

    @cached_property
    def _written(self) -> set[object]:
        steps = (s for each in self._rules_lowered.values() for s in walk.statements(each.body))
        found: set[object] = {effects.written(each) for each in steps if isinstance(each, code.Set)}
        keys = {fold(str(key)) for send in self._overrides for key in send.data}
        return found | {each for each in self._places() if fold(each.name) in keys}

    def _places(self) -> list[Field | Track]:
        program = self.rules.program
        fields = (each for kind in program.entities.values() for each in kind.fields.values())
        return [*fields, *program.tracks.values()]

    def _outline(self, entries: Sequence[Cue | Loop]) -> list[Any]:
        found: list[Any] = []
        for each in self.runs(entries):
            if isinstance(each, Loop):
                until = each.until and each.until.query.expression
                found.append((each.times, until, self._outline(each.events)))
            else:
                when = each[0].cue.when
                found.append((each[0].outline, when and when.query.expression))
        return found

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

    def _misnamed(self, send: Send) -> Iterator[Diagnostic]:
        for section, name in send.given.values:
            known = [each.name for each in self.whole if isinstance(each, Prompt)]
            if section == "rolls":
                steps = (s for each in self.whole.values() for s in walk.statements(each.body))
                known = [step.result.name for step in steps if isinstance(step, code.Roll)]
            if name not in map(fold, known):
                text = f"nothing can use the scripted {section[:-1]} `{name}`"
                cure = suggestion(name, dict.fromkeys(known))
                yield Diagnostic(text, send.cue.span_of(section, name, key=True), cure, "warning")


# A low limit on entities is for those who are present together, and not for all who come and go.
_MOST_IN_ALL = DEFAULT_LIMITS.entities


@lru_cache(8)
def _shared(among: tuple[Scenario, ...]) -> tuple[frozenset[str], Assumptions]:
    """The members that any of them brings, and what can be assumed of them all."""
    stages = [Stage(Question(each, {}, {}), World(each.rules.limits)) for each in among]
    return frozenset().union(*(e.seeds for e in stages)), of_all(e.assumed for e in stages)


def _within(
    entries: Sequence[Cue | Loop], is_repeated: bool = False
) -> Iterator[tuple[Cue | Loop, bool]]:
    for entry in entries:
        yield entry, is_repeated
        if isinstance(entry, Loop):
            yield from _within(entry.events, True)
