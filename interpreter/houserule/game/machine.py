"""Compiled code with its settings and tables worked out: all that the games of a ruleset share."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, NoReturn
from weakref import WeakKeyDictionary

from houserule.errors import CheckFailed, Invalid, Refused
from houserule.ir import program, types
from houserule.ir.types import Declared, ListOf, Shape, present
from houserule.limits import Limits
from houserule.runtime import operations, reading
from houserule.runtime.bytecode import Code
from houserule.runtime.faults import FAILURES, as_error
from houserule.runtime.world import Entity, Table, Tracks, World, entity_class, slot

if TYPE_CHECKING:
    from houserule.codegen.play import PlayCompiler


class _NoTracks(Tracks):
    """Only a record that is given as a setting, with a field left out, can come to read these."""

    def __getattr__(self, name: str) -> NoReturn:
        raise Invalid("a default here reads a track", cure="a setting must give that field itself")


class Machine:
    def __init__(
        self, checked: program.Program, limits: Limits, code: Code, chosen: Mapping[str, Any]
    ) -> None:
        """`chosen` has the settings that were given from outside, as they were given."""
        self.program, self.limits, self._code = checked, limits, code
        # Each setting's value, each table, and each entity's class.
        self.values: dict[Declared, Any] = {
            entity: entity_class(entity) for entity in checked.entities.values()
        }
        self._namespace = code.bind(self.values)
        self._extras: WeakKeyDictionary[object, Callable[..., Any]] = WeakKeyDictionary()
        self.reader = reading.Reader(self.values, self._filler)
        g = self.empty_world()
        g.tracks = _NoTracks()
        for declared in checked.start_up:
            if isinstance(declared, program.Setting) and declared.name in chosen:
                value = self._chosen(g, declared, chosen[declared.name])
            elif isinstance(declared, program.Track):
                continue
            else:
                value = self._start(g, declared)
            self.values[declared] = (
                Table(declared, value) if isinstance(declared, program.Table) else value
            )
            if name := code.names.get((declared, "value")):
                self._namespace[name] = self.values[declared]
        g.tracks = Tracks()
        self._first_tracks = self._tracks(g)

    def function(self, thing: object, role: str) -> Callable[..., Any]:
        made: Callable[..., Any] = self._namespace[self._code.names[thing, role]]
        return made

    def functions_of(self, code: Code) -> Callable[[object, str], Callable[..., Any]]:
        """The same look-up in other code for this program, which then shares these values."""
        namespace = code.bind(self.values)
        return lambda thing, role: namespace[code.names[thing, role]]

    def new_entity(self, declared: types.Entity, id: str, serial: int, crowd: str | None) -> Entity:
        entity: Entity = self.values[declared]()
        entity.id, entity.serial, entity.crowd = id, serial, crowd
        return entity

    def read(self, g: World, entity: Entity, field: program.Field) -> Any:
        """A field with its modifiers. If one fails, as it would for a rule, it is left bare."""
        if field.modified:
            steps, g.steps = g.steps, self.limits.steps
            try:
                return self.function(field, "modified")(g, entity)
            except FAILURES:
                pass
            finally:
                g.steps = steps
        return getattr(entity, slot(field.index))

    def query_function(self, query: program.Query) -> Callable[..., Any]:
        return self._extra(query, lambda compiler: compiler.query(query))

    def choices_function(self, event: program.Event, field: program.Field) -> Callable[..., Any]:
        return self._extra(field, lambda compiler: compiler.choices(event, field))

    def _extra(
        self, owner: program.Query | program.Field, build: Callable[["PlayCompiler"], Code]
    ) -> Callable[..., Any]:
        """A function that is compiled when it is first needed."""
        if owner not in self._extras:
            from houserule.codegen.play import PlayCompiler

            code = build(PlayCompiler(self.program, self.limits))
            self._extras[owner] = self.functions_of(code)(None, "run")
        return self._extras[owner]

    def empty_world(self) -> World:
        g = World(self.limits)
        g.reader = self.reader
        return g

    def new_world(self) -> World:
        g = self.empty_world()
        for name, value in self._first_tracks.items():
            setattr(g.tracks, name, value)
        return g

    def _filler(self, shape: Shape) -> Callable[..., Any]:
        return self.function(shape, "fill")

    def _tracks(self, g: World) -> dict[str, Any]:
        slots = {track: slot(index) for index, track in enumerate(self.program.tracks.values())}
        for declared in self.program.start_up:
            if isinstance(declared, program.Track):
                setattr(g.tracks, slots[declared], self._start(g, declared))
        # Lowering adds a track for each threshold, which is none between input events.
        added = sum(len(event.thresholds) for event in self.program.events.values())
        return vars(g.tracks) | {slot(len(slots) + index): None for index in range(added)}

    def _chosen(self, g: World, setting: program.Setting, given: Any) -> Any:
        try:
            return reading.read_field(g, setting, _listed(setting, given))
        except Invalid:
            raise
        except FAILURES as failure:
            message = f"`{setting.name}` cannot be worked out: {as_error(g, failure).text}"
            raise Invalid(message).under(setting.name) from None

    def _start(self, g: World, declared: Declared) -> Any:
        try:
            value = self.function(declared, "start")(g)
            if not isinstance(declared, program.Table):
                operations.recorded(g, value)
            return value
        except FAILURES as failure:
            error = as_error(g, failure)
            span = error.span if isinstance(error, Refused) else None
            message = f"`{declared.name}` cannot be worked out: {error.text}"
            raise CheckFailed(message, span or declared.span) from None


def match_settings(checked: program.Program, given: Mapping[str, Any] | None) -> dict[str, Any]:
    """The given settings under their declared names. Of two spellings, the later wins."""
    if given is not None and not isinstance(given, Mapping):
        raise Invalid("settings go by name", cure="give them as {name: value}")
    found = {}
    for key, value in (given or {}).items():
        [name] = reading.tidy({key: value}, checked.settings, "this ruleset")
        found[name] = value
    return found


def _listed(setting: program.Setting, given: Any) -> Any:
    """On a command line, a list is typed as `a,b` or `[a, b]`."""
    if isinstance(given, str) and isinstance(present(setting.type), ListOf) and given != "none":
        items = given.strip().removeprefix("[").removesuffix("]").split(",")
        return [item.strip() for item in items if item.strip()]
    return given
