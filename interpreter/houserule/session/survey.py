"""What a ruleset's code does anywhere: the rolls that it makes, and the fields that it sets."""

from collections.abc import Iterator

from houserule.ir import code, effects, walk
from houserule.ir.program import Field, Program


def roll_names(program: Program) -> set[str]:
    return {each.result.name for each in _everything(program) if isinstance(each, code.Roll)}


def changing_fields(program: Program) -> set[Field]:
    return {
        each.place.field
        for each in _everything(program)
        if isinstance(each, code.Set) and isinstance(each.place, code.FieldOf)
    }


def watched_fields(program: Program) -> set[Field]:
    """The numbers whose fall a threshold waits for."""
    return {
        threshold.value.field
        for event in program.events.values()
        for threshold in event.thresholds
        if threshold.direction == "falls" and isinstance(threshold.value, code.FieldOf)
    }


def _everything(program: Program) -> Iterator[code.Statement]:
    for owner in program.owners:
        for body in effects.bodies(owner):
            yield from walk.statements(body)
