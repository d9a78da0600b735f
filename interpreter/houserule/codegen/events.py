"""Compiles each event and each prompt to one function, with all its rules laid out inside.

Both take `(g, depth, site, *fields)`, where `site` is whatever `site_of` gave the caller. An
event returns its final fields; a prompt returns the answer, or None if it was skipped.
"""

import ast
from abc import abstractmethod
from functools import cached_property

from houserule.codegen import trees
from houserule.codegen.statements import StatementCompiler
from houserule.codegen.trees import Body, assign, both, call, compare, literal, load, when
from houserule.ir import code, effects
from houserule.ir.call_graph import Nesting
from houserule.ir.program import Answer, Event, Prompt, Rule, Threshold
from houserule.ir.types import Entity, Shape, present
from houserule.runtime import faults, operations


class EventCompiler(StatementCompiler):
    _event: Event
    # The thresholds whose crossings the running event must report to the events around it.
    _reporting: tuple[Threshold, ...] = ()

    @abstractmethod
    def site_of(self, start: code.Do | code.Ask | Threshold) -> ast.expr: ...

    @abstractmethod
    def began(self, event: Event) -> Body:
        """Code to run once an event has all its fields."""

    @abstractmethod
    def choose(self, prompt: Prompt, offered: str) -> ast.expr:
        """The pair (option's name, note). The local `offered` lists what `offer` gave for each."""

    @abstractmethod
    def offer(self, name: str, text: code.Expression) -> ast.expr: ...

    @abstractmethod
    def request(self, prompt: Prompt, answer: Answer, terms: list[ast.expr]) -> ast.expr:
        """The pair (value, note). `terms` are the low end, high end, choices and default."""

    def guarded(self, rule: Rule, body: Body) -> Body:
        """A rule's body, under its `when`."""
        return [when(self.value(rule.when), body)] if rule.when else body

    def weighed_up(self, threshold: Threshold) -> Body:
        """Code to run once it is known which thresholds were crossed and collected."""
        return []

    def event_function(self, event: Event) -> ast.expr:
        return self.function_for(event, "run", self._build_event)

    def watch(self, threshold: Threshold, what: str) -> str:
        """The local with a threshold's `level`, value `before` and `after`, and so on."""
        return self.local(self._watches.setdefault((threshold, what), _note(threshold)))

    def start(self, node: code.Do | code.Ask) -> Body:
        shape: Shape
        if isinstance(node, code.Do):
            function, shape = self.event_function(node.event), node.event.view
        else:
            function = self.function_for(node.prompt, "run", self._build_prompt)
            shape = node.prompt.parameters
        started = self.nested(node, function, self.arguments(shape, node.values))
        return [assign(self.local(node.result), started) if node.result else trees.run(started)]

    def leave(self) -> Body:
        body: Body = []
        for threshold in self._reporting:
            stands = self._is_beyond(threshold, self.value(threshold.value))
            report = trees.append(trees.world("crossings"), self._crossing(threshold))
            body.append(when(both(load(self.watch(threshold, "crossed")), stands), [report]))
        return [*body, ast.Return(self.final_fields(self._event))]

    def final_fields(self, event: Event) -> ast.expr:
        return trees.pack(map(load, self.locals_of(event.view)))

    def nested(
        self, start: code.Do | code.Ask | Threshold, function: ast.expr, fields: list[ast.expr]
    ) -> ast.expr:
        """The call of an event or a prompt. It is always the whole right side of a statement."""
        deeper = ast.BinOp(load("depth"), ast.Add(), literal(1))
        return call(function, load("g"), deeper, self.site_of(start), *fields)

    @cached_property
    def _watches(self) -> dict[tuple[Threshold, str], code.Variable]:
        return {}

    @cached_property
    def nesting(self) -> Nesting:
        return Nesting(self.program)

    def _opening(self, shape: Shape) -> Body:
        too_deep = compare(load("depth"), ast.Gt(), literal(self.limits.nested_events))
        return [when(too_deep, [trees.run(self.use_world(faults.too_deep))]), *self.defaults(shape)]

    def _build_event(self, event: Event, name: str) -> None:
        parameters = ["g", "depth", "site", *self.locals_of(event.view)]
        body = self._opening(event.view) + self.event_body(event)
        self.unit.function(name, parameters, body, event.span)

    def event_body(self, event: Event) -> Body:
        """All that an event does, once the locals `depth`, `site` and its fields are set."""
        self._event, self._reporting = event, ()
        costs = self.costs
        steps = 1 + len(event.fields) // 4 + len(event.blows) // 4
        steps += max((costs.prepaid(blow.body) for blow in event.blows.values()), default=0)
        steps += sum(1 + costs.of(rule.when) + costs.prepaid(rule.body) for rule in event.rules)
        steps += sum(2 + costs.of(t.value, t.value, t.level, t.when) for t in event.thresholds)
        body = [*self.charge(steps), *self.began(event)]
        body += self._blows(event) + self._phase("before") + self._note_sides(event)
        body += self._phase("on") + self._raise_crossings(event) + self._phase("after")
        self.rule = None
        return body + self.leave()

    def _blows(self, event: Event) -> Body:
        arms = []
        for blow in event.blows.values():
            self.rule = blow.name
            chosen = compare(
                self.read_variable(event.fields["blow"].variable), ast.Eq(), literal(blow.name)
            )
            arms.append((chosen, [*self.reached(blow), *self.body(blow.body)]))
        return trees.first_of(arms, [], self.temporary())

    def _phase(self, phase: str) -> Body:
        body: Body = []
        for rule in self._event.rules:
            if rule.phase == phase:
                self.rule = rule.name
                compiled = self.guarded(rule, [*self.reached(rule), *self.body(rule.body)])
                body += [self.placed(each, rule.span) for each in compiled]
        return body

    def _is_beyond(self, threshold: Threshold, value: ast.expr) -> ast.expr:
        side = ast.LtE() if threshold.direction == "falls" else ast.GtE()
        return compare(value, side, load(self.watch(threshold, "level")))

    def _crossing(self, threshold: Threshold) -> ast.expr:
        subject = (each for each, _ in threshold.fixed if isinstance(present(each.type), Entity))
        return trees.pack([literal(threshold.name), *map(self.read_variable, subject)])

    def _note_sides(self, event: Event) -> Body:
        body: Body = []
        for threshold in event.thresholds:
            self.rule = threshold.name
            noted = [
                *(assign(self.local(each), self.value(value)) for each, value in threshold.fixed),
                assign(self.watch(threshold, "level"), self.value(threshold.level)),
                assign(self.watch(threshold, "before"), self.value(threshold.value)),
            ]
            body += [self.placed(each, threshold.span) for each in noted]
        if event.thresholds and event in self.nesting.reentrant:
            body.append(assign("since", self.use(len, trees.world("crossings"))))
        return body

    def _raise_crossings(self, event: Event) -> Body:
        collecting: Body = []
        raising: Body = []
        is_reentrant = bool(event.thresholds) and event in self.nesting.reentrant
        for threshold in event.thresholds:
            self.rule = threshold.name
            before, after, crossed, collected, due = (
                self.watch(threshold, what)
                for what in ("before", "after", "crossed", "collected", "due")
            )
            now = self._is_beyond(threshold, trees.keep(after, self.value(threshold.value)))
            test = both(now, trees.negated(self._is_beyond(threshold, load(before))))
            holds = [self.value(threshold.when)] if threshold.when else []
            found = [assign(crossed, test), assign(collected, both(load(crossed), *holds))]
            collecting += [self.placed(each, threshold.span) for each in found]
            tests = [load(collected)]
            for other in threshold.unless:
                tests.append(trees.negated(load(self.watch(other, "collected"))))
            if is_reentrant:
                inner = self.use_world(
                    operations.crossed_within, load("since"), self._crossing(threshold)
                )
                tests.append(trees.negated(inner))
            fields = list(map(load, self.locals_of(event.view)))
            raised = self.nested(threshold, self.event_function(threshold.event), fields)
            raising.append(assign(due, both(*tests)))
            raising += self.weighed_up(threshold)
            raising.append(self.placed(when(load(due), [trees.run(raised)]), threshold.span))
        # Which are due is settled before any of them runs.
        raising.sort(key=lambda each: not isinstance(each, ast.Assign))
        self._reporting = tuple(event.thresholds) if is_reentrant else ()
        return collecting + raising

    def _build_prompt(self, prompt: Prompt, name: str) -> None:
        self.rule = prompt.name
        costs, answer = self.costs, prompt.answer
        steps = 1 + costs.of(prompt.to, prompt.text)
        steps += sum(1 + costs.of(each.when, each.text) for each in prompt.options)
        steps += max(map(costs.prepaid, effects.bodies(prompt)), default=0)
        steps += costs.of(answer.low, answer.high, answer.choices, answer.default) if answer else 0
        body = self._opening(prompt.parameters) + self.charge(steps)
        body += self._value_prompt(prompt, answer) if answer else self._choice_prompt(prompt)
        parameters = ["g", "depth", "site", *self.locals_of(prompt.parameters)]
        self.unit.function(
            name, parameters, [self.placed(each, prompt.span) for each in body], prompt.span
        )

    def _choice_prompt(self, prompt: Prompt) -> Body:
        body: Body = [assign("offered", ast.List([], ast.Load()))]
        arms = []
        for option in prompt.options:
            offer = trees.append(load("offered"), self.offer(option.name, option.text))
            body.append(when(self.value(option.when), [offer]) if option.when else offer)
            chosen = compare(load("choice"), ast.Eq(), literal(option.name))
            arms.append((chosen, [*self.reached(option), *self.body(option.body)]))
        return [
            *body,
            when(trees.negated(load("offered")), [ast.Return(None)]),
            trees.unpack(["choice", self.local(prompt.note)], self.choose(prompt, "offered")),
            *trees.first_of(arms, [], self.temporary()),
            ast.Return(load("choice")),
        ]

    def _value_prompt(self, prompt: Prompt, answer: Answer) -> Body:
        body: Body = [
            assign("low", self.optional(answer.low)),
            assign("high", self.optional(answer.high)),
            assign("choices", self.optional(answer.choices)),
        ]
        if answer.choices:
            body.append(when(trees.negated(load("choices")), [ast.Return(None)]))
        if answer.low and answer.high:
            body.append(when(compare(load("low"), ast.Gt(), load("high")), [ast.Return(None)]))
        terms = [load("low"), load("high"), load("choices"), self.optional(answer.default)]
        return [
            *body,
            trees.unpack(["choice", self.local(prompt.note)], self.request(prompt, answer, terms)),
            assign(self.local(answer.variable), load("choice")),
            *self.body(answer.body),
            ast.Return(load("choice")),
        ]


def _note(threshold: Threshold) -> code.Variable:
    return code.Variable(threshold.name, threshold.value.type, threshold.span)
