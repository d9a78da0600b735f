"""What is allowed, but is probably not what the author meant."""

from collections.abc import Iterator
from dataclasses import replace

from houserule.checker.context import Context
from houserule.checker.declarations.amendments import unreached
from houserule.diagnostics import Span
from houserule.graphs import components
from houserule.ir import code, effects, walk
from houserule.ir.program import Event, Program, Prompt, Threshold
from houserule.linker.aliases import RELAYED
from houserule.names import listed

_LONGEST_CYCLE = 12


def warn(context: Context) -> None:
    program, own = context.program, context.linked.own_sources
    for setting in program.settings.values():
        span = next((at for at in (setting.span, setting.value.span) if at.source in own), None)
        if span and setting not in context.used:
            cure = "read it in a rule, or take it out"
            context.warn(f"the setting `{setting.name}` is never read", span, cure)
    for prompt in program.prompts.values():
        if prompt not in context.used:
            cure = f"write `ask {prompt.name}(…)` in a rule, or take it out"
            context.warn(f"the prompt `{prompt.name}` is never asked", prompt.span, cure)
    for table in program.tables.values():
        for span in () if table.row in context.used else unreached(table):
            message = f"no roll of {table.dice} reaches this row of `{table.name}`"
            context.warn(message, span, "change its range or the table's dice")
    _warn_of_bypasses(context)
    for cycle in _cycles(program):
        if any(RELAYED in each.fields for each in cycle):
            continue
        if closing := [at for at in _raising(cycle) if at[1].source in own]:
            started, span = closing[-1]
            others = [f"`{each.name}`" for each in cycle if each is not started]
            way = f", through {listed(others, 'and')}" if others else ""
            cure = f"make sure that it stops: the limit is {context.limits.nested_events} deep"
            verb = "raise" if isinstance(started, Event) else "ask"
            context.warn(f"`{started.name}` can {verb} itself{way}", span, cure)


def _warn_of_bypasses(context: Context) -> None:
    """A variant's rule moves a value towards a base's threshold, where that does not see it."""
    program, own = context.program, context.linked.own_sources
    addons = (each for each in context.linked.others if each.bundled)
    mendable = own - {source for each in addons for source in each.sources}
    watchers = {
        each.value.field: (each, event)
        for event in program.events.values()
        for each in event.thresholds
        if isinstance(each.value, code.FieldOf) and each.span.source not in own
    }
    for event in program.events.values() if watchers else ():
        for rule in (each for each in event.rules if each.span.source in mendable):
            for step in walk.statements(rule.body):
                if not (isinstance(step, code.Set) and effects.written(step) in watchers):
                    continue
                threshold, watched = watchers[effects.written(step)]  # type: ignore[index]
                if (event is not watched or rule.phase != "on") and _nears(step, threshold):
                    context.warn(
                        f"`{threshold.name}` will not see this change to `{step.place.span.text}`",
                        step.span,
                        f"it watches only the `on` rules of `{watched.name}`: write "
                        f"`do {watched.name}(…)` here",
                    )


def _nears(change: code.Set, threshold: Threshold) -> bool:
    falls = threshold.direction == "falls"
    match change.value, threshold.level:
        case code.Constant(int(value)), code.Constant(int(level)):
            return value <= level if falls else value >= level
        case code.Apply("+" | "-" as sign, (first, _)), _:
            return first == change.place and (sign == "-") == falls
        case code.Apply("min" | "max", operands), _:
            return any(
                _nears(replace(change, value=e), threshold)
                for e in operands
                if isinstance(e, code.Apply)
            )
    return False


def _cycles(program: Program) -> Iterator[list[Event | Prompt]]:
    """Where very many events can start each other it is by design, so each is judged alone."""
    for component in components(program.owners, effects.raises):
        yield from [component] if len(component) <= _LONGEST_CYCLE else ([at] for at in component)


def _raising(cycle: list[Event | Prompt]) -> list[tuple[Event | Prompt, Span]]:
    """The statements by which members of the cycle start each other."""
    members = set(cycle)
    found = (each for owner in cycle for each in effects.starts(owner))
    return [
        (effects.started(each), each.span) for each in found if effects.started(each) in members
    ]
