"""Everything that generated code reads and writes: the state, and the event in progress."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any

from houserule.dice import Dice, Rolled
from houserule.ir import code, program, types
from houserule.limits import Limits
from houserule.names import fold

if TYPE_CHECKING:
    from houserule.runtime.reading import Reader
    from houserule.runtime.script import Script

# One tuple for each thing that happened, starting with its site. It is both trace and undo log.
Log = list[tuple[Any, ...]]


class Missing:
    """The class itself stands for a value that was left out, so that its default applies."""


@cache
def slot(index: int) -> str:
    """The attribute that holds an entity's field, or a track."""
    return f"f{index}"


class Entity:
    """Each declared entity gets a subclass, with a slot for each field."""

    __slots__ = ("crowd", "f0", "id", "serial")

    declared: types.Entity
    f0: str  # Its name.
    id: str
    # The id of the `enter` whose `count` brought it in.
    crowd: str | None
    # Its place in the order of entry.
    serial: int


def entity_class(declared: types.Entity) -> type[Entity]:
    slots = [slot(index) for index in range(1, len(declared.fields))]
    return type("Entity", (Entity,), {"__slots__": slots, "declared": declared})


class Table:
    """A table whose rows have been worked out."""

    __slots__ = ("_ends", "_near", "_places", "_starts", "by_key", "declared", "dice", "rows")

    def __init__(self, declared: program.Table, rows: tuple[Any, ...]) -> None:
        self.declared, self.dice, self.rows = declared, declared.dice, rows
        keys = (fold(row.key) for row in declared.rows if declared.key == "name")
        self.by_key = dict(zip(keys, rows, strict=False))
        endless = float("inf")
        ranges = sorted(
            (-endless if low is None else low, endless if high is None else high, place)
            for place, row in enumerate(declared.rows)
            for low, high in row.ranges
        )
        self._starts = [low for low, _, _ in ranges]
        self._ends = [high for _, high, _ in ranges]
        self._places = [place for _, _, place in ranges]
        usual = range(1, 21) if ranges else ()
        self._near = {total: rows[self.place(total)] for total in usual}

    def place(self, total: int) -> int:
        """The index of a total's row. One that no row has takes the nearest, or else the lower."""
        index = bisect_right(self._starts, total) - 1
        if index < 0:
            return self._places[0]
        beyond = total - self._ends[index]
        if beyond > 0 and index + 1 < len(self._starts):
            index += self._starts[index + 1] - total < beyond
        return self._places[index]

    def row(self, total: int) -> Any:
        return self._near.get(total) or self.rows[self.place(total)]


class _Every(dict[str, tuple[Entity, ...]]):
    """What `every` gives for each entity's name, worked out when it is first asked for."""

    def __init__(self, entities: dict[str, Entity]) -> None:
        self._entities = entities

    def __missing__(self, kind: str) -> tuple[Entity, ...]:
        found = (each for each in self._entities.values() if each.declared.name == kind)
        listed = self[kind] = tuple(found)
        return listed


class Tracks:
    """An attribute for each track, so that one kind of log entry serves tracks and fields."""


class World:
    __slots__ = (
        "departed", "entities", "every", "folded", "key", "limits", "log", "reader",
        "rolled", "rolled_in", "script", "standing", "steps", "throw", "thrown_in", "tracks",
        "weights",
    )  # fmt: skip

    reader: "Reader"

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        # Those present, by id in order of entry, and by folded id.
        self.entities: dict[str, Entity] = {}
        self.folded: dict[str, Entity] = {}
        # The latest to have left, by id, for a scenario's expressions that still name them.
        self.departed: dict[str, Entity] = {}
        self.every = _Every(self.entities)
        self.tracks = Tracks()
        self.log: Log = []
        self.steps = limits.steps
        # The seed's key, plus one stride for each accepted input event.
        self.key = 0
        # How far each roll's dice have got, and the log of the event that this is true of.
        self.rolled: dict[int, int] = {}
        self.rolled_in = self.log
        # The log of the latest event in which an attempt failed after dice had been rolled.
        self.thrown_in: Log | None = None
        self.script: Script | None = None
        # While a scenario plays, no prompt waits: this gives its answer, by name and by turn.
        self.standing: Callable[[str, int], Any] | None = None
        # Where the dice come from if not from the keyed hash, in an event that has a script.
        self.throw: Callable[[code.Roll, Dice], Rolled] | None = None
        # The deep sizes of a few long lists, by identity.
        self.weights: dict[int, tuple[tuple[Any, ...], int]] = {}

    def admit(self, entity: Entity) -> None:
        last = next(reversed(self.entities.values()), None)
        self.entities[entity.id] = self.folded[fold(entity.id)] = entity
        if last is not None and last.serial > entity.serial:
            ordered = sorted(self.entities.items(), key=lambda pair: pair[1].serial)
            self.entities.clear()
            self.entities.update(ordered)
        self.every.clear()

    def dismiss(self, entity: Entity) -> None:
        del self.entities[entity.id], self.folded[fold(entity.id)]
        self.every.clear()

    def next_serial(self) -> int:
        last = next(reversed(self.entities.values()), None)
        return last.serial + 1 if last else 0
