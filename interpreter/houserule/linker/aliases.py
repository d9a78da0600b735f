"""Expands `event NAME for EVENT` in a member: each of the two events raises the other, once."""

from collections.abc import Collection
from dataclasses import replace

from houserule.diagnostics import Span
from houserule.syntax import nodes

# The field that is set in whichever event was raised by the other.
RELAYED = "is relayed"


def hidden_flag(name: str, at: Span) -> nodes.Field:
    """A field for generated rules. A space in its name keeps authors from it."""
    named, flag = nodes.Name(name, span=at), nodes.Name("flag", span=at)
    return nodes.Field(named, flag, None, nodes.Constant(False, span=at), True, span=at)


def mark(alias: nodes.Alias) -> nodes.AmendFields:
    fields = (hidden_flag(RELAYED, alias.span),)
    return nodes.AmendFields("event", alias.event, fields, span=alias.span)


def expanded(
    alias: nodes.Alias, member: nodes.Member, event: nodes.Event, kinds: Collection[str]
) -> list[nodes.Declaration]:
    """The new event, and a rule on each. There are none if `event` is not about such members."""
    at = alias.span
    own = [each.name for each in event.fields if _plain(each.type) == member.kind.text]
    if not own:
        return []
    fields = [each for each in event.fields if not (each.internal or _plain(each.type) in kinds)]
    relayed = nodes.Name(RELAYED, span=at)
    given = [nodes.Argument(None, replace(each.name, span=at), span=at) for each in fields]
    given.append(nodes.Argument(relayed, nodes.Constant(True, span=at), span=at))
    itself = nodes.Argument(own[0], nodes.Text((member.name.text,), span=at), span=at)
    inward = nodes.Do(alias.event, (itself, *given), False, None, span=at)
    outward = nodes.Do(alias.name, tuple(given), False, None, span=at)
    first_hand = nodes.Unary("not", relayed, span=at)
    sent = nodes.Name(f"{member.kind.text} {member.name.text} as {alias.name.text}", span=at)
    heard = nodes.Name(f"after {alias.event.text}", span=at)
    doc = alias.doc or member.doc
    return [
        nodes.Event(alias.name, (*fields, hidden_flag(RELAYED, at)), False, span=at, doc=doc),
        nodes.Rule(sent, "on", alias.name, None, None, first_hand, (inward,), span=at),
        nodes.Hook(heard, "after", alias.event, None, None, first_hand, (outward,), span=at),
    ]


def is_relay(rule: nodes.Rule) -> bool:
    """Whether it is one of the two rules that `expanded` makes."""
    match rule.when:
        case nodes.Unary("not", nodes.Name(text)):
            return text == RELAYED
    return False


def _plain(type: nodes.Type) -> str:
    type = type.type if isinstance(type, nodes.OrNone) else type
    return type.text if isinstance(type, nodes.Name) else ""
