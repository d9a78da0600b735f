"""The built-in events: `enter`, `leave` and `override`.

Rules can hear of each entity that has entered or left. No rule or threshold runs for `override`.
"""

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from houserule import bundled
from houserule.errors import Invalid, Refused
from houserule.ir import types
from houserule.ir.program import Event, Field, Plans, Program
from houserule.names import fold, slug, suggestion
from houserule.runtime import operations, reading, sites
from houserule.runtime.faults import FAILURE
from houserule.runtime.script import SECTIONS
from houserule.runtime.world import Entity, World, slot
from houserule.runtime.writing import values_of

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset

# Each ready-made entity's fields, by its folded key.
Presets = Mapping[str, Mapping[str, Any]]
# Runs the event by which rules hear of an entity, with that entity as its `who`.
Hear = Callable[[World, Event, Entity], object]


def split(data: Mapping[Any, Any], *keys: str) -> tuple[dict[str, Any], dict[Any, Any]]:
    """The keys that frame an entity, and the rest, which are its fields."""
    framing, fields, frame = {}, {}, (*keys, "event", *SECTIONS)
    for key, value in data.items():
        if not isinstance(key, str) or (name := fold(key)) not in frame:
            fields[key] = value
        elif name in framing:
            raise Invalid(f"`{name}` is given twice", cure="keep one of them").under(key)
        else:
            framing[name] = value
    return framing, fields


def with_preset(
    program: Program, presets: Presets, data: Mapping[Any, Any]
) -> tuple[types.Entity, dict[Any, Any], dict[Any, Any]]:
    """An `enter`'s type, the fields that its preset gives, and its own."""
    framing, own = split(data, "id", "from", "entity")
    ready: dict[Any, Any] = {}
    if (key := framing.get("from")) is not None:
        preset = presets.get(fold(str(key))) if isinstance(key, str | int) else None
        if preset is None:
            cure = suggestion(str(key), presets) or "these rules have no presets; give its fields"
            raise Invalid(f"there is no preset {reading.quoted(key)}", cure=cure).under("from")
        inherited, ready = split(preset, "entity")
        framing = inherited | framing
    if not program.entities:
        raise Invalid("these rules declare no entity", cure="declare one with `entity`").under("id")
    kind = framing.get("entity", next(iter(program.entities)))
    if (name := reading.match_name(kind, program.entities)) is None:
        cure = suggestion(str(kind), program.entities)
        raise Invalid(f"there is no entity {reading.quoted(kind)}", cure=cure).under("entity")
    declared, overridden = program.entities[name], {fold(str(key)): key for key in own}
    growing = {fold(name) for name, field in declared.fields.items() if field.cumulative}
    for key, had in ready.items():
        if fold(key) in growing and (again := overridden.get(fold(key))) is not None:
            own[again] = _added(had, own[again])
    return declared, {k: v for k, v in ready.items() if fold(k) not in overridden}, own


def _added(had: Any, more: Any) -> Any:
    """What is given for a cumulative list, and then those of its preset's that it does not name."""
    had, given = (each if isinstance(each, list | tuple) else [each] for each in (had, more))

    def name(item: Any) -> str:
        return slug(str(item.get("name") if isinstance(item, Mapping) else item))

    named = set(map(name, given))
    return more if more is None else [*given, *(each for each in had if name(each) not in named)]


def newcomers(
    rules: "Ruleset", g: World, data: Mapping[str, Any]
) -> tuple[types.Entity, dict[Any, Any], list[str]]:
    """An `enter`'s type, its fields as they were given, and the id of each that it brings in."""
    id = id_of(g, data, "enter")
    declared, ready, own = with_preset(rules.program, rules.presets, data)
    crowd, own = ({}, own) if "count" in declared.fields else split(own, "count")
    if "count" not in crowd:
        return declared, ready | own, [id]
    try:
        count = reading.number(g, crowd["count"])
        if count < 1:
            raise Invalid(f"a crowd cannot be of {count}", cure="give 1 or more")
        if count > g.limits.entities:
            raise Invalid(g.limits.passed("entities", "this crowd is too large"))
    except Invalid as error:
        raise reading.about("count", error) from None
    return declared, ready | own, [f"{id}{number}" for number in range(1, count + 1)]


def _addon_cure(rules: "Ruleset", declared: types.Entity, error: Invalid) -> str:
    """For a field that these rules lack, and that a bundled variant adds."""
    key = fold(str(error.path[0])) if error.path else ""
    if not (key and rules.compiled.bundled) or reading.match_name(key, declared.fields):
        return ""
    block = rf"^amend entity {re.escape(declared.name)}:\n(?:    .*\n)*?    {re.escape(key)}:"
    home = bundled.first_with(block)
    if home is None or home in rules.compiled.names:
        return ""
    return f"`{home}` has it: leave it out, or add those rules, as with `--with {home}`"


def enter(rules: "Ruleset", g: World, data: Mapping[str, Any], hear: Hear | None = None) -> None:
    own_id = id_of(g, data, "enter")
    declared, fields, ids = newcomers(rules, g, data)
    for id in ids:
        if fold(id) in g.folded:
            cure = "give the newcomer another id, or use `override` to change the first"
            raise Invalid(f"`{g.folded[fold(id)].id}` has entered already", cure=cure).under("id")
    if len(g.entities) + len(ids) > g.limits.entities:
        raise Refused(g.limits.passed("entities", "there is no room for another"), code=FAILURE)
    try:
        given = _with_cumulative_defaults(g, declared, g.reader.fields(g, declared, fields))
    except Invalid as error:
        error.cure = _addon_cure(rules, declared, error) or error.cure
        raise
    for number, id in enumerate(ids, 1):
        crowd, name = None if id == own_id else own_id, given.get("name", id)
        if crowd and "name" in given:
            name = f"{name} {number}"
        entity = rules.machine.new_entity(declared, id, g.next_serial(), crowd)
        values = g.reader.filled(g, declared, given | {"name": name})
        operations.recorded(g, values)
        for index, value in enumerate(values):
            setattr(entity, slot(index), value)
        for field in declared.fields.values():
            if field.initial and field.name not in given:
                setattr(
                    entity, slot(field.index), rules.machine.function(field, "initial")(g, entity)
                )
        g.admit(entity)
        g.log.append((sites.ENTER, entity, values_of(entity)))
        if hear and (event := rules.program.heard.get(("enter", declared))):
            hear(g, event, entity)


def _with_cumulative_defaults(
    g: World, declared: types.Entity, given: dict[str, Any]
) -> dict[str, Any]:
    """What is given for a cumulative list adds to its default too."""
    fields = (declared.fields[name] for name in given)
    growing = [
        each for each in fields if each.cumulative and getattr(each.default, "value", None) != ()
    ]
    if growing:
        rest = {name: given[name] for name in given if declared.fields[name] not in growing}
        usual = g.reader.filled(g, declared, {"name": ""} | rest)
        for each in growing:
            own = given[each.name]
            given[each.name] = (*(item for item in usual[each.index] if item not in own), *own)
    return given


def leave(rules: "Ruleset", g: World, data: Mapping[str, Any], hear: Hear | None = None) -> None:
    framing, rest = split(data, "id")
    reading.tidy(rest, ("id",), "`leave`")
    id = fold(id_of(g, framing, "leave"))
    others = () if id in g.folded else g.entities.values()
    crowd = [each for each in others if each.crowd and fold(each.crowd) == id]
    for entity in crowd or [_present(g, framing, "leave")]:
        g.dismiss(entity)
        g.departed[entity.id] = entity
        if len(g.departed) > g.limits.entities:
            del g.departed[next(iter(g.departed))]
        g.log.append((sites.LEAVE, entity, ()))
        if hear and (event := rules.program.heard.get(("leave", entity.declared))):
            hear(g, event, entity)


def override(rules: "Ruleset", g: World, data: Mapping[str, Any], hear: Hear | None = None) -> None:
    """Sets an entity's fields or, with no `id`, tracks."""
    framing, given = split(data, "id")
    slots = list(rules.program.tracks)
    tracks = {name: each for name, each in rules.program.tracks.items() if type(each) is not Plans}
    changes: list[tuple[sites.Changed, Any]] = []
    owner: Any = g.tracks
    if "id" in framing or not (given and all(reading.match_name(key, tracks) for key in given)):
        owner = _present(g, framing, "override")
        for name, value in g.reader.fields(g, owner.declared, given).items():
            field = owner.declared.fields[name]
            changes.append((sites.Changed(slot(field.index), field, None), value))
    else:
        for name, (key, value) in reading.tidy(given, tracks, "the game").items():
            reading.refuse_internal(tracks[name], key)
            site = sites.Changed(slot(slots.index(name)), tracks[name], None)
            changes.append((site, reading.read_field(g, tracks[name], value)))
    g.log.append((sites.OVERRIDE, owner if isinstance(owner, Entity) else None, ()))
    # A field with modifiers goes last, so that it then reads as what it was set to.
    for site, value in sorted(changes, key=lambda each: _is_modified(each[0])):
        old = getattr(owner, site.slot)
        if isinstance(site.what, Field) and _is_modified(site):
            total = rules.machine.read(g, owner, site.what)
            value = _unmodified(site.what, value, total, old)
            site = site._replace(offset=total - old) if site.what.type == types.NUMBER else site
        g.log.append((site, owner, old, value))
        setattr(owner, site.slot, value)


def _is_modified(site: sites.Changed) -> bool:
    return getattr(site.what, "modified", None) is not None


def _unmodified(field: Field, wanted: Any, total: Any, stored: Any) -> Any:
    """What to store so that it reads as `wanted`, as `ir.members.unmodified` does for rules."""
    if field.type == types.NUMBER:
        return wanted - (total - stored)
    return tuple(each for each in wanted if each in stored or each not in total)


BUILT_IN = {"enter": enter, "leave": leave, "override": override}


def id_of(g: World, data: Mapping[str, Any], event: str) -> str:
    framing, _ = split(data, "id")
    if framing.get("id") is None:
        raise Invalid(f"`{event}` needs an `id`", cure='add one, as in "id": "rat"').under("id")
    try:
        id = reading.word(g, framing["id"], "an id").strip()
    except Invalid as error:
        raise error.under("id") from None
    if not id:
        raise Invalid("an id cannot be empty", cure="give it a name").under("id")
    return id


def _present(g: World, framing: Mapping[str, Any], event: str) -> Entity:
    id = id_of(g, framing, event)
    try:
        return g.reader.entity(g, id)
    except Invalid as error:
        raise error.under("id") from None
