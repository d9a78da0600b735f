"""Puts a save's values into a world, by name, whether or not the rules are those that saved it.

Nothing is dropped in silence: what does not fit is listed in `losses`, and what had to be added
in `gains`. The caller decides whether that is damage, a refusal or a note.
"""

import pickle
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from houserule import dice
from houserule.errors import Invalid, Unreadable
from houserule.game.saves.settings import Settled, as_played
from houserule.game.saves.validation import damaged
from houserule.ir import types
from houserule.ir.program import Field, Plans, Timer, Track
from houserule.ir.timers import timer_called
from houserule.ir.types import DICE, FLAG, NUMBER, TEXT, ListOf, OrNone, Record, Shape, Type
from houserule.names import fold
from houserule.runtime import sites
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.reading import quoted
from houserule.runtime.world import Entity, Log, Missing, slot

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset

# What `force` gives a new field that has no default.
_BLANKS: dict[Type, Any] = {NUMBER: 0, FLAG: False, TEXT: "", DICE: dice.constant(0)}


class Restored(NamedTuple):
    """`settings` has the rules as the game was played under them."""

    settings: Settled
    restorer: "Restorer"
    history: list[Log]


def restore(rules: "Ruleset", saved: Mapping[str, Any]) -> Restored:
    settled = as_played(_with_timers(rules, saved), saved)
    restorer = Restorer(settled.rules)
    restorer.losses = dict.fromkeys(settled.lost)
    restorer.state(saved["state"])
    return Restored(settled, restorer, restorer.history(saved["history"]))


def _with_timers(rules: "Ruleset", saved: Mapping[str, Any]) -> "Ruleset":
    """The rules with any timer that is running in the save, though no rule sets it any more."""
    states = saved["state"], *saved["history"]
    names = (name for each in states for name in each.get("tracks", ()))
    unset = [name for name in names if " until " in name and name not in rules.program.tracks]
    if not unset:
        return rules
    from houserule.codegen.play import PlayCompiler

    program = pickle.loads(pickle.dumps(rules.program))
    for name in unset:
        timer_called(program, name)
    if len(program.tracks) == len(rules.program.tracks):
        return rules
    code = PlayCompiler(program, rules.limits).start_up()
    compiled = rules.compiled.with_program(program, code)
    return type(rules)(compiled, rules.chosen, rules.added_presets)


class Restorer:
    def __init__(self, rules: "Ruleset") -> None:
        self._rules = rules
        self.world = rules.machine.new_world()
        # Each once, in the order found. A loss has the field, if that is new and has no default.
        self.losses: dict[str, Field | None] = {}
        self.gains: dict[str, None] = {}
        # The fields and tracks with a value that does not fit: by their shape's name and their own.
        self.unfit: set[tuple[str | None, str]] = set()
        self._misfits = 0
        # By the name that the save uses. None: its type has gone from the rules.
        self._entities: dict[str, Entity | None] = {}
        self._tracks = {
            name: sites.Changed(slot(index), track, None)
            for index, (name, track) in enumerate(rules.program.tracks.items())
        }

    @property
    def entities(self) -> list[Entity]:
        """All in the save, present or not, in order of entry."""
        return list(filter(None, self._entities.values()))

    def state(self, saved: Mapping[str, Any]) -> None:
        g = self.world
        made = [self._entity(serial, data) for serial, data in enumerate(saved["entities"])]
        unfilled = []
        for entity, data in zip(made, saved["entities"], strict=True):
            if entity is not None:
                values = self._fields(entity.declared, data["fields"], quoted(entity.id))
                for name, value in values.items():
                    setattr(entity, slot(entity.declared.fields[name].index), value)
                if len(values) < len(entity.declared.fields):
                    self._note_new(entity.declared, data["fields"])
                    unfilled.append((entity, {"name": entity.id} | values))
        for site, value in self._track_values(saved["tracks"]):
            setattr(g.tracks, site.slot, value)
        for name, site in self._tracks.items():
            if name not in saved["tracks"] and not isinstance(site.what, Timer | Plans):
                self.gains[f"the track `{name}` is not in the save"] = None
        self._fill_entities(unfilled)

    def history(self, saved: list[Mapping[str, Any]]) -> list[Log]:
        """A log for each event, with only as much in it as undoing needs."""
        present = dict(self.world.folded)
        logs = []
        for data in reversed(saved):
            log: Log = [
                (site, self.world.tracks, old, old)
                for site, old in self._track_values(data.get("tracks", {}))
            ]
            for ref, fields in data.get("entities", {}).items():
                if entity := self._known(ref):
                    for name, old in self._fields(entity.declared, fields, quoted(ref)).items():
                        field = entity.declared.fields[name]
                        log.append(
                            (sites.Changed(slot(field.index), field, None), entity, old, old)
                        )
            for entity in self._moved(data.get("entered", [])):
                if present.pop(fold(entity.id), None) is not entity:
                    raise damaged(f"its history has {quoted(entity.id)} enter, but not stay")
                log.insert(0, (sites.ENTER, entity, ()))
            for entity in self._moved(data.get("left", [])):
                if fold(entity.id) in present:
                    raise damaged(f"its history has {quoted(entity.id)} leave, but not go")
                present[fold(entity.id)] = entity
                log.insert(0, (sites.LEAVE, entity, ()))
            logs.append(log)
        return logs[::-1]

    def _entity(self, serial: int, data: Mapping[str, Any]) -> Entity | None:
        g, id = self.world, data["id"]
        ref, is_present = data.get("ref", id), not data.get("left")
        if ref in self._entities or (is_present and fold(id) in g.folded):
            raise damaged(f"it has {quoted(id)} twice")
        declared = self._rules.program.entities.get(data["entity"])
        make = self._rules.machine.new_entity
        entity = make(declared, id, serial, data.get("crowd")) if declared else None
        self._entities[ref] = entity
        if entity is None:
            self.losses[f"{quoted(id)}: the rules have no entity {quoted(data['entity'])}"] = None
        elif is_present:
            if len(g.entities) >= g.limits.entities:
                raise Unreadable(g.limits.passed("entities", "the save has too many entities"))
            g.admit(entity)
        return entity

    def _moved(self, refs: str | list[str]) -> list[Entity]:
        return list(filter(None, map(self._known, [refs] if isinstance(refs, str) else refs)))

    def _known(self, ref: str) -> Entity | None:
        if ref not in self._entities:
            raise damaged(f"its history speaks of {quoted(ref)}, who is not in it")
        return self._entities[ref]

    def _track_values(self, saved: Mapping[str, Any]) -> list[tuple[sites.Changed, Any]]:
        found = []
        for name, data in saved.items():
            if (site := self._tracks.get(name)) is None:
                self.losses[f"the rules have no track {quoted(name)}"] = None
            elif (value := self._held(None, site.what, data, f"the track `{name}`")) is not Missing:
                found.append((site, value))
        return found

    def _fields(self, shape: Shape, saved: Mapping[Any, Any], owner: str) -> dict[str, Any]:
        values = {}
        for name, data in saved.items():
            if (field := shape.fields.get(name)) is None:
                self.losses[f"`{shape.name}` has no field {quoted(name)}"] = None
            elif (value := self._held(shape, field, data, f"`{name}` of {owner}")) is not Missing:
                values[name] = value
        return values

    def _held(self, shape: Shape | None, what: Field | Track, data: Any, place: str) -> Any:
        before, value = self._misfits, self._kept(what.type, data, place)
        if self._misfits > before:
            self.unfit.add((shape.name if shape else None, what.name))
        return value

    def _kept(self, type: Type, data: Any, place: str) -> Any:
        """The value, or `Missing` once its loss has been listed."""
        try:
            return self._value(type, data, place)
        except Invalid as error:
            self.losses[f"{place}: {error.text}"] = None
            self._misfits += 1
            return Missing

    def _value(self, type: Type, data: Any, place: str) -> Any:
        g = self.world
        match type:
            case OrNone(inner):
                return None if data is None else self._value(inner, data, place)
            case ListOf(item) if data is not None:
                items = data if isinstance(data, list) else [data]
                if len(items) > g.limits.list:
                    raise Invalid(g.limits.passed("list", "this list is too long"))
                kept = [self._kept(item, each, place) for each in items]
                return tuple(each for each in kept if each is not Missing)
            case types.Entity():
                entity = self._entities.get(data) if isinstance(data, str) else None
                if entity is None or entity.declared is not type:
                    raise Invalid(f"{quoted(data)} is not {types.described(type)}")
                return entity
            case Record() if isinstance(data, dict):
                values = g.reader.from_member(type, self._fields(type, data, place))
                if len(values) < len(type.fields):
                    self._note_new(type, data)
                return self._filled(type, values)
        return g.reader.value(g, type, data, any_name=True)

    def _note_new(self, shape: Shape, saved: Mapping[str, Any]) -> None:
        for name, field in shape.fields.items():
            if name not in saved and (field.default or field.index == 0):
                self.gains[f"the field `{name}` of `{shape.name}` is not in the save"] = None

    def _fill_entities(self, unfilled: list[tuple[Entity, dict[str, Any]]]) -> None:
        """A default may read another entity's new field, so that one has to be filled first."""
        while unfilled:
            later = []
            for entity, values in unfilled:
                try:
                    filled = self._filled(entity.declared, values)
                except Invalid as error:
                    later.append((entity, values))
                    cause = f"the new fields of {quoted(entity.id)} cannot be filled: {error.text}"
                else:
                    for index, value in enumerate(filled):
                        setattr(entity, slot(index), value)
            if len(later) == len(unfilled):
                raise Unreadable(cause, cure="give them plain defaults")
            unfilled = later

    def _filled(self, shape: Shape, values: dict[str, Any]) -> tuple[Any, ...]:
        if len(values) == len(shape.fields):
            return tuple(values[name] for name in shape.fields)
        g = self.world
        needed = [each for each in shape.fields.values() if not each.default]
        blanks = {each.name: self._blank(shape, each) for each in needed if each.name not in values}
        g.steps = g.limits.steps
        try:
            return g.reader.filled(g, shape, values | blanks)
        except FAILURES as failure:
            raise Invalid(as_error(g, failure).text) from None
        except AttributeError:
            raise Invalid("a default reads a field that has no value yet") from None

    def _blank(self, shape: Shape, field: Field) -> Any:
        loss = f"the field `{field.name}` of `{shape.name}` has no saved value and no default"
        self.losses[loss] = field
        match field.type:
            case ListOf():
                return ()
            case types.Enum():
                return next(iter(field.type.values))
            case Record():
                return self._filled(field.type, {})
            case types.Entity():
                raise Invalid(loss)
        return _BLANKS[field.type]
