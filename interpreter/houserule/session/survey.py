"""What a ruleset's code does anywhere: the rolls that it makes, and the fields that it sets."""

from houserule.ir import code, effects
from houserule.ir.program import Field, Program


def roll_names(program: Program) -> set[str]:
    written = effects.statements_of(program.owners)
    return {each.result.name for each in written if isinstance(each, code.Roll)}


def watched_fields(program: Program) -> set[Field]:
    """The numbers whose fall a threshold waits for."""
    return {
        threshold.value.field
        for event in program.events.values()
        for threshold in event.thresholds
        if threshold.direction == "falls" and isinstance(threshold.value, code.FieldOf)
    }
