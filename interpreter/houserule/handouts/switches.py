"""Finds what the settings have switched off: all that play could reach, were it not for them."""

from collections.abc import Iterator
from contextlib import suppress

from houserule.errors import Error
from houserule.ir import code, effects, walk
from houserule.ir.program import Blow, Event, Option, Program, Prompt, Rule, Table
from houserule.ir.types import Declared
from houserule.linker.linker import Entry
from houserule.scenarios.descriptions import Describer
from houserule.syntax import nodes


class Switches:
    def __init__(self, program: Program, describer: Describer) -> None:
        off = _Reach(program, None).found - _Reach(program, describer).found
        self._off = {each.span for each in off}

    def is_off(self, entry: Entry[nodes.Named] | Entry[nodes.Option]) -> bool:
        return entry.span in self._off


class _Reach:
    """With no describer, every condition can go either way."""

    def __init__(self, program: Program, describer: Describer | None) -> None:
        self._describer, self._reads = describer, effects.Reads()
        self.found: set[Declared] = set()
        raised = {each for owner in program.owners for each in effects.raises(owner)}
        waiting: list[Declared] = [*program.inputs.values()]
        waiting += (each for each in program.owners if each not in raised)
        while waiting:
            if (declared := waiting.pop()) not in self.found:
                self.found.add(declared)
                waiting += self._beyond(declared)

    def _beyond(self, declared: Declared) -> Iterator[Declared]:
        match declared:
            case Event():
                yield from (each for each in declared.rules if self._may(each.when))
                yield from (each.event for each in declared.thresholds if self._may(each.when))
                yield from filter(self._is_allowed, declared.blows.values())
                yield from effects.delayed(declared)
            case Prompt():
                yield from (each for each in declared.options if self._may(each.when))
                yield from self._within(declared.answer.body if declared.answer else ())
            case Rule() | Blow() | Option():
                yield from self._within(declared.body)

    def _within(self, block: code.Block) -> Iterator[Declared]:
        for statement in block:
            if isinstance(statement, code.If):
                for branch in statement.branches:
                    yield from self._within(branch.body if self._may(branch.condition) else ())
                    if branch.condition and self._truth(branch.condition):
                        break
                continue
            if isinstance(statement, code.Do | code.Ask):
                yield effects.started(statement)
            for value in walk.expressions(statement):
                yield from self._tables(value)
            for inner in walk.blocks(statement):
                yield from self._within(inner)

    def _tables(self, value: code.Expression) -> Iterator[Table]:
        match value:
            case code.Apply("if", (test, yes, no)) if (truth := self._truth(test)) is not None:
                yield from self._tables(yes if truth else no)
            case _:
                yield from (each for each in self._reads(value) if isinstance(each, Table))

    def _is_allowed(self, blow: Blow) -> bool:
        needs = (each.condition for each in blow.body if isinstance(each, code.Require))
        return all(map(self._may, needs))

    def _may(self, condition: code.Expression | None) -> bool:
        return condition is None or self._truth(condition) is not False

    def _truth(self, condition: code.Expression) -> bool | None:
        return truth(condition, self._describer) if self._describer else None


def truth(condition: code.Expression, describer: Describer) -> bool | None:
    """What the settings make of a condition. None where it also depends on the game."""
    match condition:
        case code.Apply("and" | "or" as word, operands):
            decisive = word == "or"
            found = {truth(each, describer) for each in operands}
            return decisive if decisive in found else None if None in found else not decisive
        case code.Apply("not", (operand,)):
            inner = truth(operand, describer)
            return None if inner is None else not inner
    if describer.is_settled(condition):
        with suppress(Error):
            return bool(describer.value(condition))
    return None
