"""Checks the body of a rule, a blow or an option."""

from typing import assert_never

from houserule.checker.assignments import Widened, change
from houserule.checker.calls import arguments
from houserule.checker.coercion import as_list, common
from houserule.checker.expressions import check, check_if_given, infer
from houserule.checker.holding import announced
from houserule.checker.rolls import roll
from houserule.checker.scope import Scope
from houserule.checker.sorting import sorted_list
from houserule.checker.timers import delayed, lasting, skipped
from houserule.checker.writes import Started, Writes, among
from houserule.ir import code
from houserule.ir.types import (
    FLAG,
    MISTAKE,
    NONE,
    NOTHING,
    NUMBER,
    TEXT,
    OrNone,
    innermost,
)
from houserule.ir.walk import size
from houserule.syntax import nodes

# Each round settles what the one before made clear: the types of locals, and each `natural`.
_MOST_ROUNDS = 8


def check_body(scope: Scope, body: nodes.Block, writes: Writes) -> code.Block:
    context, checker = scope.context, _Body(writes)
    mistakes, mentions = len(context.diagnostics), len(context.mentions)
    for _ in range(_MOST_ROUNDS):
        del context.diagnostics[mistakes:], context.mentions[mentions:]
        before = dict(checker.widened), len(context.naturals_read)
        block = checker.block(scope.inner(), body)
        if (checker.widened, len(context.naturals_read)) == before:
            return block
    cure = "start each local with a value of the kind that it will hold"
    context.error("too many locals here start as `none` or `[]`", body[0].span, cure)
    return block


def _ends(block: code.Block) -> bool:
    """Whether nothing after this block can run."""
    return any(
        isinstance(statement, code.Stop | code.Cancel)
        or (
            isinstance(statement, code.If)
            and statement.branches[-1].condition is None
            and all(_ends(branch.body) for branch in statement.branches)
        )
        for statement in block
    )


class _Body:
    def __init__(self, writes: Writes) -> None:
        self.writes = writes
        self.widened: Widened = {}

    def block(self, scope: Scope, body: nodes.Block) -> code.Block:
        lowered: list[code.Statement] = []
        for node in body:
            made = self.statement(scope, node)
            lowered += made if isinstance(made, tuple) else [made]
        return tuple(lowered)

    def statement(self, scope: Scope, node: nodes.Statement) -> code.Statement | code.Block:
        span = node.span
        match node:
            case nodes.Let():
                return self._let(scope, node)
            case nodes.Change():
                return self._change(scope, node)
            case nodes.Skip():
                for each in node.moments:
                    self._started(scope, ("event", each.event.text), node)
                return skipped(scope, node)
            case nodes.Roll():
                return roll(scope, node)
            case nodes.Do():
                return self._do(scope, node)
            case nodes.Ask():
                return self._ask(scope, node)
            case nodes.Say(text, secretly):
                return code.Say(check(scope, text, TEXT, "`say`"), secretly, span=span)
            case nodes.Require():
                test = check(scope, node.condition, FLAG, "`require`")
                refusal = check(scope.given(test, False), node.text, TEXT, "a refusal")
                scope.facts = scope.given(test).facts
                return code.Require(test, refusal, span=span)
            case nodes.Stop():
                return code.Stop(span=span)
            case nodes.Cancel():
                if scope.event is None:
                    cure = "write `ask … as choice` in the rule, and cancel there"
                    scope.context.error("a prompt has no event to cancel", span, cure)
                else:
                    # Leaving gives the event's fields, and looks at each of its thresholds again.
                    watched = sum(16 + size(each.value) for each in scope.event.thresholds)
                    scope.context.spell_out(len(scope.event.fields) + watched, span)
                return code.Cancel(span=span)
            case nodes.If():
                return self._if(scope, node)
            case nodes.For():
                return self._for(scope, node)
            case nodes.Repeat():
                times = check(scope, node.times, NUMBER, "`repeat`")
                inner = self._looping(scope, node)
                going = check_if_given(inner, node.condition, FLAG, "`while`")
                body = self.block(inner.given(going), node.body)
                return code.Repeat(times, going, body, span=span)
            case nodes.BrokenStatement(names):
                for name in names:
                    scope.declare(name, MISTAKE)
                scope.after_mistake = True
                return ()
            case _:
                assert_never(node)

    def _change(self, scope: Scope, node: nodes.Change) -> code.Block:
        made = change(scope, node, self.widened)
        if not isinstance(made, code.Set):
            return made or ()
        block = lasting(scope, node, made) if node.until else announced(scope, made)
        if isinstance(made.place, code.FieldOf) and (kind := made.place.field.heard):
            for event in filter(None, (kind.starts, kind.ends)):
                self._started(scope, ("event", event.name), node)
        return block

    def _let(self, scope: Scope, node: nodes.Let) -> code.Statement:
        value = infer(scope, node.value)
        type, key = value.type, (node.name.span.start, node.name.span.end)
        if innermost(type) in (NONE, NOTHING):
            type = self.widened[key] = common(type, self.widened.get(key, type)) or type
        place = code.Read(scope.declare(node.name, type), type=type, span=node.name.span)
        return code.Set(place, value, span=node.span)

    def _for(self, scope: Scope, node: nodes.For) -> code.Statement:
        source, item = as_list(scope, infer(scope, node.source), "`for`")
        if node.order:
            keyed = scope.inner()
            one = keyed.declare(node.variable, item)
            read = code.Read(one, type=item, span=node.variable.span)
            each = code.Comprehension(read, one, source, None, type=source.type, span=source.span)
            source = sorted_list(keyed, each, node.order)
        inner = self._looping(scope, node)
        variable = inner.declare(node.variable, item)
        where = check_if_given(inner, node.where, FLAG, "`where`")
        body = self.block(inner.given(where), node.body)
        return code.For(variable, source, where, body, span=node.span)

    def _do(self, scope: Scope, node: nodes.Do) -> code.Statement | code.Block:
        event = scope.context.event(scope.layer, node.event)
        if event is not None and event.kind == "threshold":
            message = f"`{event.name}` is a threshold, which only a crossing can raise"
            scope.context.error(message, node.event.span, "change the value that it watches")
            event = None
        if event is not None and event.kind == "built in":
            message = f"rules can hear `{event.name}`, but it can only be sent from outside"
            scope.context.error(message, node.event.span, "mark the entity with a field instead")
            event = None
        if event is None:
            return self._unknown(scope, node)
        values = arguments(scope, event.view, node.arguments, node.event.span)
        if node.at:
            run = code.Do(event, values, None, node.secretly, node.if_able, span=node.span)
            return delayed(scope, node, run)
        self._started(scope, ("event", event.name), node)
        type = OrNone(event.view) if node.if_able else event.view
        result = scope.declare(node.result, type) if node.result else None
        return code.Do(event, values, result, node.secretly, node.if_able, span=node.span)

    def _ask(self, scope: Scope, node: nodes.Ask) -> code.Statement | code.Block:
        prompt = scope.context.prompt(scope.layer, node.prompt)
        if prompt is None:
            return self._unknown(scope, node)
        scope.context.used.add(prompt)
        values = arguments(scope, prompt.parameters, node.arguments, node.prompt.span)
        self._started(scope, ("prompt", prompt.name), node)
        result = scope.declare(node.result, scope.context.answers[prompt]) if node.result else None
        return code.Ask(prompt, values, result, node.secretly, span=node.span)

    def _unknown(self, scope: Scope, node: nodes.Do | nodes.Ask) -> code.Statement | code.Block:
        for argument in node.arguments:
            infer(scope, argument.value, MISTAKE)
        if node.result:
            scope.declare(node.result, MISTAKE)
        return ()

    def _started(self, scope: Scope, started: Started, node: nodes.Node) -> None:
        if scope.facts:
            names = self.writes.by_starting(started, node.span)
            scope.forget(lambda cause: among(cause, names, variables=False))

    def _looping(self, scope: Scope, node: nodes.For | nodes.Repeat) -> Scope:
        """The scope of a loop's body, where an earlier pass may have changed things."""
        if scope.facts:
            own, nested = self.writes.by_running(node.body, node.span)
            scope.forget(lambda cause: among(cause, own, True) or among(cause, nested, False))
        return scope.inner()

    def _if(self, scope: Scope, node: nodes.If) -> code.Statement:
        branches, onward = [], []
        rest = scope.inner()
        for branch in node.branches:
            test = check_if_given(rest, branch.condition, FLAG, "`if`")
            inner = rest.given(test)
            body = self.block(inner, branch.body)
            branches.append(code.Branch(test, body, span=branch.span))
            if not _ends(body):
                onward.append(inner.facts)
            if test:
                rest.facts = rest.given(test, False).facts
        if branches[-1].condition:
            onward.append(rest.facts)
        if onward:
            scope.facts = {
                fact: causes
                for fact, causes in onward[0].items()
                if all(fact in facts for facts in onward[1:])
            }
            scope.context.spend(len(onward[0]), node.span)
        return code.If(tuple(branches), span=node.span)
