"""Chooses the functions to write out where they are called: a call costs as much as a rule."""

from collections import Counter
from collections.abc import Container, Iterable

from houserule.ir import code, effects, walk
from houserule.ir.program import Define, Event, Prompt
from houserule.odds.prepare.staging import Stage

Callee = Event | Prompt | Define

# In parts of expressions, with all that is written out within: anywhere, and for a single caller.
_TINY, _LARGE = 24, 1_500


def inlined(stage: Stage, never: Container[Callee]) -> set[Callee]:
    functions = stage.code.functions
    sizes: dict[Callee, int] = {}
    calls: dict[Callee, list[Callee]] = {}

    def survey(values: Iterable[code.Expression]) -> tuple[int, list[Callee]]:
        parts = [part for each in values for part in walk.parts(each)]
        return len(parts), [each.define for each in parts if isinstance(each, code.Call)]

    # Like events share the code of the first.
    roots: list[Callee] = [*{each.outline: each.owner for each in stage.sends.values()}.values()]
    waiting = [*roots, *survey(stage.code.queries.values())[1]]
    sites = Counter(waiting)
    for each in waiting:
        if each in calls:
            continue
        if isinstance(each, Define):
            sizes[each], calls[each] = survey([each.value])
        else:
            steps = walk.statements(functions[each].body)
            values = (value for step in steps for value in walk.expressions(step))
            sizes[each], calls[each] = survey([*values, functions[each].result])
            calls[each] += effects.calls(functions[each])
        sites.update(calls[each])
        waiting += calls[each]

    found: set[Callee] = set()
    is_done: dict[Callee, bool] = {}
    recursive: set[Callee] = set()

    def decide(each: Callee) -> None:
        is_done[each] = False
        for callee in calls[each]:
            if callee not in is_done:
                decide(callee)
            elif not is_done[callee]:
                recursive.add(callee)
            sizes[each] += sizes[callee] if callee in found else 0
        is_done[each] = True
        most = _LARGE if sites[each] == 1 else _TINY
        if sizes[each] <= most and each not in recursive and each not in never:
            found.add(each)

    for each in calls:
        if each not in is_done:
            decide(each)
    return found | {each.owner for each in stage.sends.values()}
