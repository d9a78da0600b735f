"""Lowers each event and prompt to one function of plain statements.

The order of blows, phases and thresholds, and what a prompt offers, are settled here and nowhere
else, so that a back end adds no meaning.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial

from houserule.ir import build, code, effects, plans, walk
from houserule.ir.build import apply, assign, constant, local, read
from houserule.ir.call_graph import CallGraph
from houserule.ir.expiry import expiry
from houserule.ir.members import InPlay
from houserule.ir.orphans import orphans_dropped
from houserule.ir.program import (
    Answer,
    Blow,
    Duration,
    Event,
    Field,
    Function,
    Option,
    Program,
    Prompt,
    Rule,
    Timer,
    Track,
)
from houserule.ir.secrecy import secret_places
from houserule.ir.thresholds import Watch, crossings_track, subject_of
from houserule.ir.types import FLAG, NUMBER, TEXT, Entity, Enum, ListOf, or_none, present

# Gives the statements that must run before a `cancel` returns.
_Leaving = Callable[[], Iterable[code.Statement]]


class Lowering:
    """`tracks` has the program's own, and then one for each threshold.

    With `in_play`, the rules of all other members are left out.
    """

    # Whether anyone will read what happened, so that secrets and the ends of durations matter.
    traced = True
    # Whether anyone may have a plan.
    planned = True

    def __init__(self, program: Program, in_play: InPlay | None = None) -> None:
        self.program, self._in_play = program, in_play
        thresholds = [each for event in program.events.values() for each in event.thresholds]
        self._subjects = {each: subject_of(each) for each in thresholds}
        self.crossings = {each: crossings_track(each, self._subjects[each]) for each in thresholds}
        self._leavings = [event for (verb, _), event in program.heard.items() if verb == "leave"]
        self.tracks = [*program.tracks.values(), *self.crossings.values()]
        # For each list, the timers that take items off it.
        self._timed: dict[object, list[Timer]] = {}
        for each in program.tracks.values():
            match each:
                case Timer(action=Duration(place)) if isinstance(present(place.type), ListOf):
                    self._timed.setdefault(place, []).append(each)

    @cached_property
    def calls(self) -> CallGraph:
        return CallGraph(self.program)

    @cached_property
    def _secret(self) -> set[Field | Track]:
        return secret_places(self.program)

    def function(self, owner: Event | Prompt) -> Function:
        return self._event(owner) if isinstance(owner, Event) else self._prompt(owner)

    def began(self, owner: Event | Prompt) -> code.Block:
        """A hook: notes to make as an event begins, or as a prompt is put."""
        return (code.Note(owner, span=owner.span),)

    def ended(self, event: Event) -> Iterable[code.Statement]:
        """A hook: what to do as an event ends, cancelled or not."""
        return ()

    def put(self, node: code.Choose) -> Iterable[code.Statement]:
        """A hook: how a prompt's question is put."""
        return (node,)

    def heeded(self, choice: plans.Choice | None = None) -> code.Expression:
        """A hook: whether to look into the plans at all, or for this choice."""
        return plans.has_lines(self.program, choice)

    def sighted(self, choice: plans.Choice, taken: code.Expression) -> Iterable[code.Statement]:
        """A hook: what to do once a choice that plans can decide has been made."""
        return ()

    def with_planned_blow(self, node: code.Do) -> code.Block:
        """For an event whose blow is unsaid."""
        if not (self.planned and node.event.blows):
            return (node,)
        field = node.event.fields["blow"]
        blow = local("blow", field.type, node.span)
        usual = assign(blow, field.default or build.none(node.span))
        values = (blow if at == field.index else each for at, each in enumerate(node.values))
        deciding = self.planned_blow(node.event, node.values, blow)
        return usual, deciding, replace(node, values=tuple(values))

    def planned_blow(
        self, event: Event, values: Sequence[code.Expression | None], blow: code.Read
    ) -> code.Statement:
        """Changes `blow`, which holds the usual one, to what a plan picks."""
        first, choice = plans.blows_of(event, values)
        offered = local("blows", choice.options.type, blow.span)
        allowed = local("allowed", ListOf(TEXT), blow.span)
        first += assign(offered, choice.options), _emptied(allowed)
        choice = choice._replace(options=offered)
        deciding = plans.decided(self.program, choice, allowed, blow, False)
        body = *first, *deciding, *self.sighted(choice, blow)
        return build.implied(self.heeded(), *body, span=blow.span)

    def reached(self, what: Rule | Blow | Option | code.Branch, rule: str) -> code.Block:
        """A hook: notes to make on entering a body."""
        return ()

    def guarded(self, rule: Rule, when: code.Expression, body: code.Block) -> code.If:
        """A hook: a rule's body, under its `when`."""
        return build.when(when, *body, span=rule.span)

    def weighed_up(self, watch: Watch, others: list[Watch]) -> code.Block:
        """A hook: notes to make before a threshold is raised, or is not."""
        return ()

    def _event(self, event: Event) -> Function:
        nests, span = event in self.calls.reentrant, event.span
        watches = {
            each: Watch(each, self._subjects[each], self.crossings[each] if nests else None)
            for each in event.thresholds
        }
        unless = {watches[each]: [watches[other] for other in each.unless] for each in watches}

        def each_watch(part: Callable[[Watch], code.Block]) -> list[code.Statement]:
            return [statement for watch in watches.values() for statement in part(watch)]

        def leaving(part: Callable[[Watch], code.Block]) -> list[code.Statement]:
            return [*each_watch(part), *self.ended(event)]

        settling = each_watch(lambda watch: watch.settle(unless[watch]))
        body = (
            *self.began(event),
            *expiry(event, event in self._leavings, self.traced),
            *self._blows(event, partial(self.ended, event)),
            *self._phase(event, "before", partial(self.ended, event)),
            *each_watch(Watch.start),
            *self._phase(event, "on", partial(leaving, Watch.stop_watching)),
            *each_watch(Watch.collect),
            *([code.Scope(event.name, tuple(settling), True, span=span)] if settling else []),
            *each_watch(lambda watch: self.weighed_up(watch, unless[watch]) + watch.fire(event)),
            *self._phase(event, "after", partial(leaving, Watch.finish)),
            *leaving(Watch.finish),
        )
        fields = tuple(read(field.variable) for field in event.fields.values())
        result = code.Build(event.view, fields, type=event.view, span=span)
        return Function(event, event.view, body, result)

    def _blows(self, event: Event, leaving: _Leaving) -> Iterator[code.Statement]:
        branches = []
        for blow in event.blows.values():
            body = self.reached(blow, blow.name) + self._plain(blow.body, blow.name, leaving)
            chosen = _is_called(read(event.fields["blow"].variable), blow.name)
            scope = code.Scope(blow.name, body, span=blow.span)
            branches.append(code.Branch(chosen, (scope,), span=blow.span))
        if branches:
            yield code.If(tuple(branches), span=event.span)

    def _phase(self, event: Event, phase: str, leaving: _Leaving) -> Iterator[code.Statement]:
        for rule in event.rules:
            if rule.phase == phase and (self._in_play is None or self._in_play.runs(rule)):
                body = self._rule(rule, leaving)
                if rule.guard:
                    body = (build.when(rule.guard, *body, span=rule.span),)
                yield code.Scope(rule.name, body, span=rule.span)

    def _rule(self, rule: Rule, leaving: _Leaving) -> code.Block:
        def tested(when: code.Expression | None, written: code.Block) -> code.Block:
            body = self._plain(written, rule.name, leaving)
            if rule.implied:
                return (build.when(when, *body, span=rule.span),) if when else body
            body = self.reached(rule, rule.name) + body
            return (self.guarded(rule, when, body),) if when else body

        match rule.body:
            case [code.For(each, everyone, holds, [code.If([branch])])] if rule.for_holders:
                assert holds
                body = build.when(holds, *tested(branch.condition, branch.body), span=rule.span)
                return (code.For(each, everyone, None, (body,), span=rule.span),)
        return tested(rule.when, rule.body)

    def _plain(self, block: code.Block, rule: str, leaving: _Leaving) -> code.Block:
        """What an author wrote, without `where`, and with what a `cancel` entails."""
        body: list[code.Statement] = []
        for written in block:
            match statement := walk.with_blocks(written, lambda b: self._plain(b, rule, leaving)):
                case code.Cancel():
                    body += leaving()
                case code.For(variable, source, where, inner) if where:
                    tested = build.when(where, *inner, span=statement.span)
                    statement = code.For(variable, source, None, (tested,), span=statement.span)
                case code.Set(place, value) if timers := self._timed.get(
                    effects.written(statement)
                ):
                    more = walk.added(place, value)
                    tidying = orphans_dropped(place, more or place, timers, self.traced)
                    if not more:
                        body.append(statement)
                        statement = tidying
                    elif effects.written(statement) not in self._secret:
                        # An `override` runs no rule, so what it took out is noticed now. Looking
                        # into a secret list would make every duration on it a secret.
                        body.append(tidying)
                case code.Do(event, values) if (
                    event.blows and not values[event.fields["blow"].index]
                ):
                    *first, statement = self.with_planned_blow(statement)
                    body += first
                case code.Ask(prompt, _, result) if prompt.internal and not self.planned:
                    body += [assign(read(result), build.none(statement.span))] if result else []
                    continue
                case code.If(branches, False):
                    noted = (replace(b, body=self.reached(b, rule) + b.body) for b in branches)
                    statement = replace(statement, branches=tuple(noted))
            body.append(statement)
        return tuple(body)

    def _prompt(self, prompt: Prompt) -> Function:
        span, options = prompt.span, {each.name: each.span for each in prompt.options}
        type = prompt.answer.variable.type if prompt.answer else Enum(prompt.name, span, options)
        result = code.Variable("choice", or_none(type), span)
        default = local("default", type, span)
        asking = code.Choose(
            prompt, result, prompt.note, default, prompt.to, prompt.text, span=span
        )
        if prompt.answer:
            body = self._value_prompt(asking, default, prompt.answer)
        else:
            body = self._choice_prompt(asking, default)
        if prompt.internal:
            is_heeded = self.heeded(plans.Choice(prompt.name, prompt.to, None, default))
            body = iter([build.implied(is_heeded, *body, span=span)] if self.planned else [])
        whole = code.Scope(prompt.name, (assign(read(result), build.none(span)), *body), span=span)
        return Function(prompt, prompt.parameters, (whole,), read(result))

    def _choice_prompt(self, asking: code.Choose, default: code.Read) -> Iterator[code.Statement]:
        prompt, span = asking.prompt, asking.span
        offers, outcomes = {}, []
        for option in prompt.options:
            offered, text = constant(True, FLAG, span), option.text
            if option.when:
                offered = local(f"{option.name} offered", FLAG, span)
                text = apply("if", or_none(TEXT), offered, text, build.none(span))
                yield assign(offered, option.when)
            offers[option] = code.Offer(option.name, offered, text)
            body = self.reached(option, prompt.name) + self._plain(option.body, prompt.name, tuple)
            chosen = _is_called(read(asking.result), option.name)
            outcomes.append(code.Branch(chosen, body, span=span))
        # The default is the marked option if that is on offer, or else the first that is.
        ways = []
        for option in sorted(prompt.options, key=lambda each: not each.default):
            taken = assign(default, constant(option.name, default.type, span))
            ways.append(code.Branch(option.when and offers[option].offered, (taken,), span=span))
            if not option.when:
                break
        else:
            ways.append(code.Branch(None, (code.Cancel(span=span),), span=span))
        yield code.If(tuple(ways), span=span) if len(ways) > 1 else ways[0].body[0]
        listed = plans.on_offer(default.type, ((e.name, e.offered) for e in offers.values()))
        yield from self._settled(replace(asking, offers=tuple(offers.values())), default, listed)
        yield code.If(tuple(outcomes), span=span)

    def _value_prompt(
        self, asking: code.Choose, default: code.Read, answer: Answer
    ) -> Iterator[code.Statement]:
        span, type = asking.span, default.type
        low = high = choices = None
        if answer.low and answer.high:
            low, high = local("low", NUMBER, span), local("high", NUMBER, span)
            yield from (assign(low, answer.low), assign(high, answer.high))
            yield build.when(apply(">", FLAG, low, high), code.Cancel(span=span), span=span)
        if answer.choices:
            choices = local("choices", answer.choices.type, span)
            yield assign(choices, answer.choices)
            is_empty = apply("is", FLAG, apply("count", NUMBER, choices), constant(0, NUMBER, span))
            yield build.when(is_empty, code.Cancel(span=span), span=span)
        yield assign(default, _default_of(answer, low, high, choices))
        listed = choices or plans.open_answers(self.program, asking.prompt.name, default, low, high)
        yield from self._settled(
            replace(asking, low=low, high=high, choices=choices), default, listed
        )
        yield assign(read(answer.variable), code.Read(asking.result, type=type, span=span))
        yield from self._plain(answer.body, asking.prompt.name, tuple)

    def _settled(
        self, asking: code.Choose, default: code.Read, options: code.Expression
    ) -> Iterator[code.Statement]:
        """A plan moves the default, and then the question is put. An internal one never is."""
        prompt, span, result = asking.prompt, asking.span, read(asking.result)
        if not self.planned:
            yield from (*self.began(prompt), *self.put(asking))
            return
        allowed, listed = local("allowed", ListOf(TEXT), span), local("options", options.type, span)
        owner = prompt.to and local("owner", prompt.to.type, span)
        named = (each for each in prompt.fields.values() if isinstance(present(each.type), Entity))
        subject = owner or next((read(each.variable) for each in named), None)
        choice = plans.Choice(prompt.name, owner, subject, listed)
        first = [
            assign(listed, options),
            *([assign(owner, prompt.to)] if owner and prompt.to else []),
        ]
        yield _emptied(allowed)
        if prompt.internal:
            yield from (*first, *plans.decided(self.program, choice, allowed, result, True))
            yield from self.sighted(choice, result)
            yield build.implied(build.is_none(result), code.Cancel(span=span), span=span)
            yield from (*self.began(prompt), assign(read(asking.note), build.none(span)))
            return
        deciding = plans.decided(self.program, choice, allowed, default, False)
        yield build.implied(self.heeded(), *first, *deciding, span=span)
        yield from (*self.began(prompt), *self.put(replace(asking, allowed=allowed)))
        yield from self.sighted(choice, result)


def _emptied(items: code.Read) -> code.Statement:
    return assign(items, constant((), items.type, items.span))


def _default_of(
    answer: Answer, low: code.Read | None, high: code.Read | None, choices: code.Read | None
) -> code.Expression:
    """The value that a prompt for one takes when nobody chooses."""
    type, wanted = answer.variable.type, answer.default
    if choices:
        first = apply("first", type, choices)
        if not wanted:
            return first
        return apply("if", type, apply("contains", FLAG, choices, wanted), wanted, first)
    plain = low or constant("" if type == TEXT else 0, type, answer.variable.span)
    wanted = apply("otherwise", type, wanted, plain) if wanted else plain
    return apply("max", type, low, apply("min", type, wanted, high)) if low and high else wanted


def _is_called(value: code.Expression, name: str) -> code.Expression:
    return apply("is", FLAG, value, constant(name, value.type, value.span))
