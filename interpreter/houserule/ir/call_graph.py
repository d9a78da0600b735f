"""Which events and prompts start which, and what follows for how often a thing can run."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from houserule.graphs import components
from houserule.ir import code, effects, walk
from houserule.ir.program import Event, Program, Prompt

Owner = Event | Prompt


class CallGraph:
    def __init__(self, program: Program) -> None:
        owners = program.owners
        # A crowd enters or leaves in one input event.
        self._heard = list(program.heard.values())
        self._raises = {owner: effects.raises(owner) for owner in owners}
        # Starters come before what they start.
        self._components = list(components(owners, self._raises.__getitem__))[::-1]
        # Those that rules can start.
        self.nested = {each for started in self._raises.values() for each in started}
        # Those that can start again before they have ended.
        self.reentrant = {
            each
            for component in self._components
            for each in component
            if len(component) > 1 or each in self._raises[each]
        }

    @cached_property
    def single_rolls(self) -> set[code.Roll]:
        """The rolls whose rule cannot roll that name a second time within one input event."""
        starts: Counter[Owner] = Counter(self._heard * 2)
        rolls: dict[tuple[str, str], list[code.Roll | None]] = {}
        for owner in (each for component in self._components for each in component):
            is_single = starts[owner] <= 1 and owner not in self.reentrant
            for started in self._raises[owner]:
                starts[started] += 1 if is_single else 2
            starts.update(effects.delayed(owner))
            for rule, body in _named_bodies(owner):
                looped = set(_in_loops(body))
                for each in walk.statements(body):
                    if isinstance(each, code.Roll):
                        once = each if is_single and each not in looped else None
                        rolls.setdefault((rule, each.result.name), []).append(once)
                    elif isinstance(each, code.Do | code.Ask) and each in looped:
                        starts[effects.started(each)] += 1
        return {found[0] for found in rolls.values() if len(found) == 1 and found[0]}


def _named_bodies(owner: Owner) -> list[tuple[str, code.Block]]:
    if isinstance(owner, Prompt):
        return [(owner.name, body) for body in effects.bodies(owner)]
    names = [*owner.blows, *(rule.name for rule in owner.rules)]
    return list(zip(names, effects.bodies(owner), strict=True))


def _in_loops(block: code.Block) -> Iterator[code.Statement]:
    for each in walk.statements(block):
        if isinstance(each, code.For | code.Repeat):
            yield from walk.statements(each.body)
