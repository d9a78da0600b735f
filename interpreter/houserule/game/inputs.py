"""Makes sense of an event as it was given, before any of its values is read."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from houserule.errors import Invalid
from houserule.game.roster import BUILT_IN
from houserule.ir import types
from houserule.ir.program import Program
from houserule.ir.types import FLAG, Enum, Record, innermost
from houserule.names import suggestion
from houserule.runtime import reading
from houserule.runtime.script import SECTIONS
from houserule.runtime.world import World

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset


def tidy_event(program: Program, event: Any) -> tuple[str, dict[str, Any]]:
    """The event's declared name, and its data with every key as it is declared."""
    if not isinstance(event, Mapping):
        cure = 'write it as {"event": NAME, …}'
        raise Invalid(f"{reading.quoted(event)} is not an event", cure=cure)
    key = "event" if "event" in event else next(filter(_is_event_key, event), None)
    known = [*program.inputs, *BUILT_IN]
    if key is None:
        raise Invalid("this does not say which `event` it is", cure=suggestion("", known))
    given = event[key]
    if (name := reading.match_name(given, known)) is None:
        if hidden := reading.match_name(given, program.events):
            cause = "a crossing" if program.events[hidden].kind == "threshold" else "rules"
            message = f"`{hidden}` is internal: only {cause} can raise it"
            raise Invalid(message, cure=suggestion("", known)).under(key)
        cure = suggestion(given if isinstance(given, str) else "", known)
        raise Invalid(f"there is no event {reading.quoted(given)}", cure=cure).under(key)
    if name in BUILT_IN:
        framing = ("event", *SECTIONS)
        return name, {reading.match_name(key, framing) or key: event[key] for key in event}
    fields = program.events[name].fields
    for key in event:
        if found := reading.match_name(key, fields):
            reading.refuse_internal(fields[found], key)
    keys = [*(each for each, field in fields.items() if not field.internal), "event", *SECTIONS]
    tidied = reading.tidy(event, keys, f"the event `{name}`")
    return name, {each: value for each, (_, value) in tidied.items()} | {"event": name}


def plain(data: Any) -> Any:
    """A copy in plain JSON types of an event that has been read, which its sender cannot change."""
    if isinstance(data, Mapping):
        return {str(key): plain(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [plain(each) for each in data]
    return str(data) if isinstance(data, str) else data


def choices(rules: "Ruleset", g: World, event: Any, key: Any) -> list[str]:
    name, data = tidy_event(rules.program, event)
    if not isinstance(key, str):
        raise Invalid(f"{reading.quoted(key)} is not the name of a field").under("field")
    if name in BUILT_IN:
        lists = {"from": rules.presets, "entity": rules.program.entities}
        crowds = (each.crowd for each in g.entities.values() if each.crowd and name == "leave")
        ids = dict.fromkeys([*g.entities, *crowds])
        return list(lists.get(key, ()) if name == "enter" else ids if key == "id" else ())
    declared = rules.program.events[name]
    [matched] = reading.tidy({key: None}, declared.fields, f"the event `{name}`")
    field = declared.fields[matched]
    type = innermost(field.type)
    if field.choices is not None:
        return reading.choice_names(type, rules.machine.choices_function(declared, field)(g, data))
    match type:
        case types.Entity():
            return [entity.id for entity in g.every[type.name]]
        case Enum():
            return list(type.values)
        case Record():
            return [row.key for table in type.tables if table.key == "name" for row in table.rows]
    return ["yes", "no"] if type == FLAG else []


def _is_event_key(key: Any) -> bool:
    return reading.match_name(key, ("event",)) is not None
