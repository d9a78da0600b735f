"""What in a user's own rules can refuse an action, or run into a limit that slicing would hide."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from houserule import bundled
from houserule.diagnostics import Source
from houserule.graphs import components
from houserule.ir import code, effects, walk
from houserule.ir.program import Event, Function, Prompt
from houserule.odds.prepare.relevance import Relevance

_FEW_PASSES = 10
_LARGE = 10**9
_MULTIPLYING = frozenset(("*", "dice*", "more_dice", "counted"))


class Blame(NamedTuple):
    """A statement of the user's that a refusal can come through, and the rule that it is in."""

    statement: code.Statement
    rule: str


def is_users(source: Source) -> bool:
    return not _is_bundled(source.path)


@cache
def _is_bundled(path: str | None) -> bool:
    return path is not None and Path(path).is_relative_to(bundled.folder("rulesets").resolve())


def blames(functions: Mapping[Event | Prompt, Function]) -> list[Blame]:
    """Each `require`, and each `do` or `ask` that can pass a refusal on, in a fixed order."""
    refusing = effects.leading_to(functions, lambda each: isinstance(each, code.Require))

    def within(block: code.Block, rule: str) -> Iterator[Blame]:
        for each in block:
            if isinstance(each, code.Scope):
                yield from within(each.body, each.name)
                continue
            for inner in walk.blocks(each):
                yield from within(inner, rule)
            passes_on = (
                isinstance(each, code.Do | code.Ask)
                and effects.started(each) in refusing
                and not getattr(each, "attempt", False)
            )
            refuses = passes_on or isinstance(each, code.Require)
            if refuses and rule and is_users(each.span.source):
                yield Blame(each, rule)

    return [
        found for owner in sorted(refusing, key=repr) for found in within(functions[owner].body, "")
    ]


def attempted(functions: Mapping[Event | Prompt, Function]) -> set[code.Statement]:
    """Every statement that can run within a `do … if able`."""
    steps = (step for each in functions.values() for step in walk.statements(each.body))
    tried: list[Event | Prompt] = [s.event for s in steps if isinstance(s, code.Do) and s.attempt]
    found = components(tried, lambda owner: effects.calls(functions[owner]))
    return {
        step for some in found for each in some for step in walk.statements(functions[each].body)
    }


def may_run_away(functions: Iterable[Function], needed: Relevance) -> bool:
    """Whether there is a long loop, or a value that is sliced away and may grow quickly."""
    for step in (step for each in functions for step in walk.statements(each.body)):
        if not is_users(step.span.source):
            continue
        if isinstance(step, code.Repeat):
            if not (isinstance(step.times, code.Constant) and step.times.value <= _FEW_PASSES):
                return True
        elif step not in needed and _may_grow(step):
            return True
    return False


def _may_grow(step: code.Statement) -> bool:
    if isinstance(step, code.For):
        return any(isinstance(each, code.For) for each in walk.statements(step.body))
    parts = [part for each in walk.expressions(step) for part in walk.parts(each)]
    for part in parts:
        match part:
            case code.Apply(operation) if operation in _MULTIPLYING:
                return True
            case code.Apply("join", (_, code.Constant() | code.Apply("list"))):
                pass
            case code.Apply("join"):
                return True
            case code.Constant(int(number)) if abs(number) > _LARGE:
                return True
            case code.Call():
                return True
    if not isinstance(step, code.Set):
        return False
    return sum(part == step.place for part in walk.parts(step.value)) > 1
