"""The order that one event's rules run in."""

import heapq

from houserule.checker.context import Context
from houserule.graphs import components
from houserule.ir.program import Rule
from houserule.linker.linker import Entry
from houserule.names import listed
from houserule.syntax import nodes

_PHASES = ("before", "on", "after")


def in_running_order(context: Context, found: list[tuple[Rule, Entry[nodes.Rule]]]) -> list[Rule]:
    """By phase, then as declared. A rule with a hint moves only as far as it must."""
    rules = [rule for rule, _ in found]
    position = {rule.name: index for index, rule in enumerate(rules)}
    later: list[list[int]] = [[] for _ in rules]
    ahead_of: dict[int, list[int]] = {}
    for index, (_, entry) in enumerate(found):
        node = entry.node
        ahead = [*filter(None, [node.ahead_of]), *node.also_ahead_of]
        for hint in *ahead, *filter(None, [node.behind]), *node.also_behind:
            if (other := _hinted(context, entry, hint, rules, position)) is None:
                continue
            if any(hint is each for each in ahead):
                later[index].append(other)
                ahead_of.setdefault(index, []).append(other)
            else:
                later[other].append(index)
    rank = list(range(len(rules)))
    for cycle in components(range(len(rules)), later.__getitem__):
        if len(cycle) > 1 or cycle[0] in later[cycle[0]]:
            _report_cycle(context, [rules[index] for index in sorted(cycle)])
        elif cycle[0] in ahead_of:
            rank[cycle[0]] = min(cycle[0], *(rank[other] for other in ahead_of[cycle[0]]))
    waits_for = [0] * len(rules)
    for other in (other for others in later for other in others):
        waits_for[other] += 1
    ready = sorted((rank[index], index) for index, count in enumerate(waits_for) if not count)
    ordered = []
    while ready:
        _, index = heapq.heappop(ready)
        ordered.append(rules[index])
        for other in later[index]:
            waits_for[other] -= 1
            if not waits_for[other]:
                heapq.heappush(ready, (rank[other], other))
    return sorted(ordered, key=lambda rule: _PHASES.index(rule.phase))


def _hinted(
    context: Context,
    entry: Entry[nodes.Rule],
    hint: nodes.Name,
    rules: list[Rule],
    position: dict[str, int],
) -> int | None:
    node, key = entry.node, ("rule", hint.text)
    other = context.linked.entries.get(key)
    if key in context.linked.removed:
        return None
    if other is None or other.homes.isdisjoint(entry.layer.sees):
        known = (each.name for each in rules if each.phase == node.phase)
        known = (name for name in known if name != node.name.text)
        context.unknown(f"there is no rule `{hint.text}`", hint, known)
        return None
    if other.node.phase != node.phase or other.node.event != node.event:
        theirs = f"{other.node.phase} {other.node.event.text}"
        context.error(
            f"`{hint.text}` runs `{theirs}`, so this rule cannot be ordered against it",
            hint.span,
            f"make this rule `{theirs}` too, or leave the hint out",
        )
        return None
    if hint.text in position:
        context.mentions.append((hint.span, rules[position[hint.text]]))
    return position.get(hint.text)


def _report_cycle(context: Context, cycle: list[Rule]) -> None:
    names = listed((f"`{rule.name}`" for rule in cycle), "and")
    context.error(
        f"the order of {names} goes round in a cycle",
        cycle[-1].span,
        "take out one `ahead of` or `behind`",
        tuple((rule.span, "this is part of the cycle") for rule in cycle[:-1][:5]),
    )
