"""The order that one event's rules run in."""

import heapq
from typing import Any, NamedTuple

from houserule.checker.context import Context
from houserule.graphs import components
from houserule.ir.program import Rule, Step
from houserule.linker.linked import Entry, as_written
from houserule.names import listed
from houserule.syntax import nodes

_PHASES = ("before", "on", "after")
# The step that each rule hooks, if any.
_Steps = dict[Entry[Any], Entry[nodes.Step] | None]


class Found(NamedTuple):
    """A rule and the step that it hooks, or the marker that stands for a step."""

    rule: Rule
    entry: Entry[Any]
    step: Entry[nodes.Step] | None = None


def in_running_order(context: Context, found: list[Found]) -> list[Rule]:
    """Rules and steps. The rules that hook a step go within it, and run in its phase."""
    groups: dict[Entry[nodes.Step] | None, list[Found]] = {}
    for each in found:
        groups.setdefault(each.step, []).append(each)
    steps = {each.entry: each.step for each in found}
    ordered = []
    for rule, entry, _ in _sorted(context, groups.get(None, []), steps):
        ordered.append(rule)
        if isinstance(rule, Step):
            rule.rules = [each.rule for each in _sorted(context, groups.get(entry, []), steps)]
            for hooked in rule.rules:
                hooked.phase = rule.phase
    return ordered


def _sorted(context: Context, found: list[Found], steps: _Steps) -> list[Found]:
    """By phase, then as declared. A rule with a hint moves only as far as it must."""
    rules = [each.rule for each in found]
    position = {each.entry: index for index, each in enumerate(found)}
    later: list[list[int]] = [[] for _ in rules]
    ahead_of: dict[int, list[int]] = {}
    for index, (_, entry, _) in enumerate(found):
        ahead, behind = _hints(entry.node)
        for hint in *ahead, *behind:
            if (other := _hinted(context, entry, hint, found, position, steps)) is None:
                continue
            if any(hint is each for each in ahead):
                later[index].append(other)
                ahead_of.setdefault(index, []).append(other)
            else:
                later[other].append(index)
    # One that has moved is ranked under the rule that it is ahead of, which so keeps its own place.
    rank: list[tuple[int, ...]] = [(index,) for index in range(len(rules))]
    for cycle in components(range(len(rules)), later.__getitem__):
        if len(cycle) > 1 or cycle[0] in later[cycle[0]]:
            _report_cycle(context, [rules[index] for index in sorted(cycle)])
        elif cycle[0] in ahead_of:
            first = min(rank[other] for other in ahead_of[cycle[0]])
            rank[cycle[0]] = min((*first[:depth], cycle[0]) for depth in range(len(first) + 1))
    waits_for = [0] * len(rules)
    for other in (other for others in later for other in others):
        waits_for[other] += 1
    ready = sorted((rank[index], index) for index, count in enumerate(waits_for) if not count)
    ordered = []
    while ready:
        _, index = heapq.heappop(ready)
        ordered.append(found[index])
        for other in later[index]:
            waits_for[other] -= 1
            if not waits_for[other]:
                heapq.heappush(ready, (rank[other], other))
    return sorted(ordered, key=lambda each: _PHASES.index(each.rule.phase))


def _hints(node: nodes.Rule | nodes.Step) -> tuple[tuple[nodes.Name, ...], ...]:
    if isinstance(node, nodes.Step):
        return node.ahead_of, node.behind
    ahead, behind = (node.ahead_of, *node.also_ahead_of), (node.behind, *node.also_behind)
    return tuple(filter(None, ahead)), tuple(filter(None, behind))


def _trigger(node: nodes.Rule | nodes.Step) -> str:
    step = getattr(node, "step", None)
    return f"{node.phase} {node.event.text}{f'.{step.text}' if step else ''}"


def _hinted(
    context: Context,
    entry: Entry[Any],
    hint: nodes.Name,
    found: list[Found],
    position: dict[Entry[Any], int],
    steps: _Steps,
) -> int | None:
    node, find = entry.node, context.linked.find
    other = find(entry.layer, "rule", hint.text)
    other = other or find(entry.layer, f"step on {node.event.text}", hint.text)
    if other is None and ("rule", hint.text) in context.linked.removed:
        return None
    if other is None and (hid := context.linked.entries.get(("rule", hint.text))) and hid.private:
        private = f"the one in `{hid.layer.about.name}` is private"
        context.error(f"there is no rule `{hint.text}`", hint.span, private)
        return None
    if other is None:
        fellows = (each.entry for each in found if each.rule.phase == node.phase)
        seen = (each for each in fellows if each is not entry and each.is_seen_by(entry.layer))
        known = [name for each in seen if (name := as_written(each.node.name.text)).isidentifier()]
        cure = None if known else "take the hint out"
        context.unknown(f"there is no rule `{hint.text}`", hint, known, cure)
        return None
    # From outside a step, a rule within it stands for the whole step.
    place = other if steps[entry] else steps.get(other) or other
    if _trigger(place.node) != _trigger(node):
        theirs = _trigger(other.node)
        context.error(
            f"`{hint.text}` runs `{theirs}`, so this rule cannot be ordered against it",
            hint.span,
            f"make this rule `{theirs}` too, or leave the hint out",
        )
        return None
    if other in position:
        context.mentions.append((hint.span, found[position[other]].rule))
    return position.get(place)


def _report_cycle(context: Context, cycle: list[Rule]) -> None:
    names = listed((f"`{rule.name}`" for rule in cycle), "and")
    context.error(
        f"the order of {names} goes round in a cycle",
        cycle[-1].span,
        "take out one `ahead of` or `behind`",
        tuple((rule.span, "this is part of the cycle") for rule in cycle[:-1][:5]),
    )
