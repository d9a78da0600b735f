"""Checks rules. One that hooks a step, or is a member's, gets a guard that says when it applies."""

from dataclasses import replace
from functools import partial

from houserule.checker.context import Context
from houserule.checker.declarations.ordering import Found, in_running_order
from houserule.checker.expressions import check, check_if_given
from houserule.checker.scope import Scope
from houserule.checker.statements import check_body
from houserule.checker.writes import Writes
from houserule.ir import build, code, members, walk
from houserule.ir.program import Event, Field, Kind, Member, Rule, Step
from houserule.ir.types import (
    FLAG,
    MISTAKE,
    Entity,
    EventView,
    ListOf,
    OrNone,
    Type,
    described,
    present,
)
from houserule.linker.aliases import is_relay
from houserule.linker.linked import Entry, as_written
from houserule.names import listed
from houserule.syntax import nodes

_Steps = dict[Entry[nodes.Step], Step]


def check_rules(context: Context, writes: Writes) -> None:
    steps: _Steps = {}
    for step in context.linked.each(nodes.Step):
        when = check_if_given(_scope(context, step), step.node.when, FLAG, "`when`")
        steps[step] = Step(step.node.name.text, step.span, step.node.phase, None, (), when)
    found: dict[Event, list[Found]] = {}
    for entry in context.linked.entries.values():
        if isinstance(entry.node, nodes.Rule | nodes.Step):
            scope = _scope(context, entry)
            made = (
                Found(steps[entry], entry) if entry in steps else _rule(scope, entry, steps, writes)
            )
            if scope.event and not scope.lacks_fields:
                found.setdefault(scope.event, []).append(made)
    for event, rules in found.items():
        event.outline = in_running_order(context, rules)
        for each in event.outline:
            event.rules += each.rules if isinstance(each, Step) else [each]
        event.rules.sort(key=lambda rule: ("before", "on", "after").index(rule.phase))


def _scope(context: Context, entry: Entry[nodes.Rule] | Entry[nodes.Step]) -> Scope:
    name = entry.node.event
    event = context.event(entry.layer, name)
    # Without its event, a rule's own mistakes can still be found.
    unknown = Event(name.text, name.span, EventView(name.text, name.span), "input")
    return Scope(context, entry.layer, event or unknown, lacks_fields=event is None)


def _rule(scope: Scope, entry: Entry[nodes.Rule], steps: _Steps, writes: Writes) -> Found:
    node, step = entry.node, _step(scope, entry)
    rule = Rule(node.name.text, entry.span, node.phase, None, (), doc=node.doc)
    rule.guard, rule.implied = steps[step].guard if step else None, is_relay(node)
    scope = scope.given(rule.guard) if step else scope
    assert scope.context.reuse
    scope.context.reuse.fill(rule, entry, step, partial(_body, scope, entry, rule, writes))
    return Found(rule, entry, step)


def _body(scope: Scope, entry: Entry[nodes.Rule], rule: Rule, writes: Writes) -> None:
    node = entry.node
    if isinstance(node, nodes.Hook) and entry.owner and entry.owner.owner:
        kind = scope.context.program.kinds[entry.owner.owner.node.name.text]
        rule.member = kind.members[entry.owner.node.name.text]
        _hook(scope, node, rule, kind, writes)
    else:
        rule.when = check_if_given(scope, node.when, FLAG, "`when`")
        rule.body = check_body(scope.given(rule.when), node.body, writes)


def _step(scope: Scope, entry: Entry[nodes.Rule]) -> Entry[nodes.Step] | None:
    linked, name, event = scope.context.linked, entry.node.step, entry.node.event.text
    if name is None or scope.lacks_fields:
        return None
    if (step := linked.find(entry.layer, f"step on {event}", name.text)) is None:
        known = [text for space, text in linked.entries if space == f"step on {event}"]
        cure = None if known else f"it has no steps: write `{entry.node.phase} {event}`"
        scope.context.unknown(f"`{event}` has no step `{name.text}`", name, known, cure)
    return step


def _hook(scope: Scope, node: nodes.Hook, rule: Rule, kind: Kind, writes: Writes) -> None:
    """A member's rule is for the member that its event is about, or else for a holder."""
    assert scope.event and rule.member
    member, span, word = rule.member, rule.span, as_written(kind.name)
    field, called = _about(scope, node, kind), node.holder.text if node.holder else kind.holder.name
    each = code.Variable(called, kind.holder.type, node.holder.span if node.holder else span)
    subject = code.Read(field.variable, type=field.type, span=span) if field else build.read(each)
    held = None
    if field and present(field.type) is kind.type:
        test = members.is_member(subject, member.key)
    else:
        scope.locals[called] = field.variable if field else each
        test = _holds(scope, kind, member, subject)
        if word in node.span.text and not scope.context.lookup(
            scope.layer, word, scope.event.fields
        ):
            held = _held(kind, member, replace(subject, type=present(subject.type)))
    scope = scope.given(test if isinstance(subject.type, OrNone) else None)
    when = None
    if node.when:
        when = check(replace(scope, held=(word, held) if held else None), node.when, FLAG, "`when`")
    copy = code.Variable(word, kind.type, span)
    body = check_body(scope.given(when).inner([copy] if held else []), node.body, writes)
    read = (value for one in walk.statements(body) for value in walk.expressions(one))
    if held and copy in walk.free_variables(*read):
        body = build.assign(build.read(copy), held), *body
    if field:
        rule.guard = build.both(test, *filter(None, [rule.guard]))
        rule.when, rule.body = when, body
    elif isinstance(holder := kind.holder.type, Entity):
        everyone = code.Every(holder, type=ListOf(holder), span=span)
        # A `stop` ends it for this holder alone.
        alone = code.Scope(rule.name, body, span=span)
        tested = code.If((code.Branch(when, (alone,), span=span),), True, span=span)
        rule.body, rule.for_holders = (code.For(each, everyone, test, (tested,), span=span),), True


def _about(scope: Scope, node: nodes.Hook, kind: Kind) -> Field | None:
    """The event's field that holds the member or its holder. With none, it is for every holder."""
    assert scope.event
    context, event, holder = scope.context, scope.event, kind.holder
    if scope.lacks_fields or holder.type == MISTAKE or (node.holder and not node.field):
        return None
    holders = _fields_of(scope, holder.type)
    if node.field:
        field = context.find(scope.layer, node.field, event.fields)
        if field is None and not context.linked.excuses(event.name):
            message = f"{described(event.view)} has no `{node.field.text}`"
            context.unknown(message, node.field, (e.name for e in holders), _ways(kind, holders))
        elif field and field not in holders and field.type != MISTAKE:
            message = f"`{field.name}` is not {described(holder.type)}"
            context.error(message, node.field.span, _ways(kind, holders))
        return field if field in holders else None
    own = _fields_of(scope, kind.type)
    field = next(iter(own or [each for each in holders if each.name == holder.name]), None)
    if field is None and holders:
        message = f"say whose `{event.name}` this rule is for"
        context.error(message, node.event.span, _ways(kind, holders))
    return field


def _fields_of(scope: Scope, type: Type) -> list[Field]:
    """The event's fields of that type which the rule can name."""
    assert scope.event
    fitting = (each for each in scope.event.fields.values() if present(each.type) is type)
    return [each for each in fitting if scope.context.sees(scope.layer, each)]


def _ways(kind: Kind, holders: list[Field]) -> str:
    who = kind.holder.name
    ways = [f"`({each.name}: {who})`" for each in holders]
    return f"write {listed([*ways, f'`for {who}`, to run it for everyone who has this'])}"


def _holds(scope: Scope, kind: Kind, member: Member, who: code.Read) -> code.Expression:
    sure = replace(who, type=present(who.type))
    tests = [members.is_listed(kind, member.key, sure)]
    if member.held_when and scope.context.need(member.held_when, who.span):
        tests.append(code.Call(member.held_when, (sure,), type=FLAG, span=who.span))
    holds = build.either(who.span, *tests)
    return (
        build.both(build.negated(build.is_none(who)), holds)
        if isinstance(who.type, OrNone)
        else holds
    )


def _held(kind: Kind, member: Member, who: code.Expression) -> code.Expression:
    """The holder's own copy of a member: the first, if it has several."""
    found = members.value_of(kind, member.key, who.span)
    for items in reversed(members.lists_of(kind, who) if kind.table else []):
        copies = members.matching(items, member.key)
        found = build.apply(
            "otherwise", kind.type, build.apply("first", OrNone(kind.type), copies), found
        )
    return found
