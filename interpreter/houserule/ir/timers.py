"""Makes timers, and the events by which rules hear that an entity has entered or left.

A timer is named for what it does and what it waits for, and not for the rule that sets it. So a
saved one outlasts any edit of that rule, and can be made again from its name alone.
"""

import re
from collections.abc import Iterable, Sequence
from typing import TypeVar

from houserule.diagnostics import Span
from houserule.ir import code
from houserule.ir.program import Delay, Duration, Event, Field, Moment, Program, Timer
from houserule.ir.types import FLAG, NUMBER, Entity, EventView, ListOf, Record, Shape, Type, present

S = TypeVar("S", bound=Shape)

CALL = r"([^\s(]+)\(([^)]*)\)"
_MOMENT = re.compile(rf" (until|unless) (nth )?{CALL}")
_DELAY = re.compile(rf"{CALL}( if able)?")


def hearing_name(program: Program, verb: str, kind: Entity) -> str:
    """`enter` and `leave` for the first kind of entity, and `enter_ship` and so on for the rest."""
    return verb if kind is next(iter(program.entities.values())) else f"{verb}_{kind.name}"


def hearing(program: Program, verb: str, kind: Entity) -> Event:
    """It is made when first wanted, so that rules which do not listen pay nothing."""
    if (verb, kind) not in program.heard:
        name = hearing_name(program, verb, kind)
        name += " (built in)" * (name in program.events)
        view = _shape(EventView(name, kind.span), [("who", kind)])
        program.heard[verb, kind] = program.events[name] = Event(name, kind.span, view, "built in")
    return program.heard[verb, kind]


def hearing_called(program: Program, name: str) -> Event | None:
    for kind in program.entities.values():
        for verb in "enter", "leave":
            if name == hearing_name(program, verb, kind):
                return hearing(program, verb, kind)
    return None


def skipping(program: Program, event: Event, fields: Sequence[Field], only: Field | None) -> Event:
    """What `skip to` runs. It has those fields of the event, and then how often to count it."""
    name = f"skip to {event.name}({' '.join(each.name for each in fields)})"
    name += f" for {only.name}" if only else ""
    if name not in program.events:
        parts = [*((each.name, each.type) for each in fields), ("how often", NUMBER)]
        view = _shape(EventView(name, event.span), parts)
        made = Event(name, event.span, view, "built in", timers=event.timers, skips=event)
        program.events[name], made.skips_only = made, only
    return program.events[name]


def timer(
    program: Program, action: Duration | Delay, moments: Sequence[Moment], span: Span
) -> Timer:
    """The program's timer for this, which is added if it is new."""
    name = _name(action, moments)
    if isinstance(found := program.tracks.get(name), Timer):
        return found
    record = _shape(Record(name, span), _parts(action, moments))
    empty = code.Constant((), type=ListOf(record), span=span)
    made = Timer(name, span, empty.type, empty, True, record=record, action=action, moments=moments)
    program.tracks[name] = made
    program.start_up.append(made)
    kinds = (present(each.type) for each in made.awaited)
    leaving = (hearing(program, "leave", kind) for kind in kinds if isinstance(kind, Entity))
    for event in dict.fromkeys([*(moment.event for moment in moments), *leaving]):
        event.timers.append(made)
    return made


def timer_called(program: Program, name: str) -> Timer | None:
    """A saved timer that no rule sets any more. None if something that it names has gone."""

    def called(event_name: str, names: str) -> tuple[Event, tuple[Field, ...]]:
        event = program.events.get(event_name) or hearing_called(program, event_name)
        if event is None:
            raise KeyError(event_name)
        return event, tuple(event.fields[each] for each in names.split())

    what, until, rest = name.partition(" until ")
    owner, _, field = what.rpartition(".")
    action: Duration | Delay
    try:
        moments = [
            Moment(*called(event, names), bool(nth), word == "unless")
            for word, nth, event, names in _MOMENT.findall(until + rest)
        ]
        if delay := _DELAY.fullmatch(what):
            action = Delay(*called(delay[1], delay[2]), bool(delay[3]))
        elif owner:
            action = Duration(program.entities[owner].fields[field], program.entities[owner])
        else:
            action = Duration(program.tracks[field], None)
    except KeyError:
        return None
    if not (moments and action.is_possible and _name(action, moments) == name):
        return None
    return timer(program, action, moments, moments[0].event.span)


def _name(action: Duration | Delay, moments: Sequence[Moment]) -> str:
    def call(event: Event, fields: Iterable[Field]) -> str:
        return f"{event.name}({' '.join(field.name for field in fields)})"

    if isinstance(action, Delay):
        name = call(action.event, action.fields) + " if able" * action.attempt
    else:
        name = f"{action.kind.name}.{action.place.name}" if action.kind else action.place.name
    for each in moments:
        word = "unless" if each.calls_off else "until"
        name += f" {word} {'nth ' * each.counted}{call(each.event, each.fields)}"
    return name


def _parts(action: Duration | Delay, moments: Sequence[Moment]) -> list[tuple[str, Type]]:
    parts: list[tuple[str, Type]] = [("secret", FLAG)]
    if isinstance(action, Delay):
        parts += ((f"given {field.name}", field.type) for field in action.fields)
    else:
        parts += [("owner", action.kind)] if action.kind else []
        parts.append(("amount", present(action.place.type)))
    for number, moment in enumerate(moments, 1):
        parts += [(f"left in {number}", NUMBER)] if moment.counted else []
        parts += ((f"{number} {field.name}", field.type) for field in moment.fields)
    return parts


def _shape(shape: S, parts: Iterable[tuple[str, Type]]) -> S:
    for index, (name, type) in enumerate(parts):
        variable = code.Variable(name, type, shape.span)
        shape.fields[name] = Field(name, shape.span, index, type, variable)
    return shape
