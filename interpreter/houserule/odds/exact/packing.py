"""A world whose whole changing state is one whole number, `now`.

Each field or track that can change is a cell: a run of bits with a code for each value it has held,
and 0 for the first. Reading or writing a cell marks its bits in `seen`. Whatever code does is then
a function of `now & seen` alone, and can be remembered for every state that agrees on those bits.
The engine's own entities are used, with a property in place of each such field.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from houserule.ir.types import FLAG, TEXT, Enum, ListOf, Type, present
from houserule.limits import Limits
from houserule.odds.exact.budget import Budget, TooLarge, too_many_ways
from houserule.runtime.world import World

T = TypeVar("T")

# The counts of one input event lie below every cell. Nothing reads them, so they split no memo.
COUNT_BITS = 64
_CELL_BITS = 20
# A whole number's hash is its remainder by 2**61 - 1, which lays the cells over each other. Codes
# that counted 1, 2, 3 would give many states one hash, so each cell counts in strides of its own.
_SCATTER = 2_654_435_761


class PackedWorld(World):
    __slots__ = ("_free", "_width", "budget", "held", "irreversible", "narrow", "now", "seen")

    def __init__(self, limits: Limits, counters: int, budget: Budget) -> None:
        super().__init__(limits)
        self.budget = budget
        self.now = self.seen = 0
        # The bits that an attempt which fails does not put back: how far the script has got.
        self.irreversible = 0
        # The bits of flags and enums, which can take only a few values.
        self.narrow = 0
        # While a loop with no chance in it runs: the latest value of each list or text that it set.
        self.held: dict[Cell, Any] | None = None
        self._free = counters * COUNT_BITS
        self._width = max(_CELL_BITS, limits.states.bit_length())

    def reserve(self, type: Type | None) -> tuple[int, int]:
        """The place and the mask of a new cell."""
        place, kind = self._free, present(type) if type else None
        values = len(kind.values) if isinstance(kind, Enum) else 2 if kind == FLAG else 0
        width = values.bit_length() or self._width
        self._free += width
        mask = (1 << width) - 1 << place
        self.narrow |= mask if values else 0
        return place, mask

    def count(self, counter: int) -> None:
        self.now += 1 << counter * COUNT_BITS

    def hold(self) -> bool:
        """Until `release`, no list or text gets a code. False if that is so already."""
        is_first, self.held = self.held is None, {} if self.held is None else self.held
        return is_first

    def release(self, is_first: bool) -> None:
        if is_first:
            held, self.held = self.held or {}, None
            for cell, value in held.items():
                cell.write(None, value)

    def pack(self, owner: Any, slots: Mapping[str, Type | None]) -> list["Cell"]:
        """Turns these attributes into cells that start with their present values."""
        cells = {
            name: (_GrowingCell if can_grow(kind) else Cell)(self, getattr(owner, name), kind)
            for name, kind in slots.items()
        }
        if cells:
            members = {name: property(cell.read, cell.write) for name, cell in cells.items()}
            owner.__class__ = type("Packed", (type(owner),), {"__slots__": (), **members})
        return list(cells.values())


class Cell:
    __slots__ = ("_codes", "_g", "_stride", "_values", "mask")

    def __init__(self, g: PackedWorld, first: Any, type: Type | None = None) -> None:
        self._g = g
        place, self.mask = g.reserve(type)
        # An odd stride meets every code before it comes back to 0.
        self._stride = pow(_SCATTER, place, (self.mask >> place) + 1) << place
        self._values = {0: first}
        self._codes = {first: 0}

    def read(self, _: object = None) -> Any:
        g = self._g
        g.seen |= self.mask
        return self._values[g.now & self.mask]

    def write(self, _: object, value: Any) -> None:
        g = self._g
        g.seen |= self.mask
        if (code := self._codes.get(value)) is None:
            code = self._codes[value] = len(self._values) * self._stride & self.mask
            if not code:
                raise TooLarge(too_many_ways(g.limits))
            self._values[code] = value
            g.budget.spend(_size(value))
        g.now += code - (g.now & self.mask)


class _GrowingCell(Cell):
    """A list that gains a thousand items in a loop would otherwise keep a thousand copies."""

    __slots__ = ()

    def read(self, _: object = None) -> Any:
        g = self._g
        if g.held and self in g.held:
            return g.held[self]
        g.seen |= self.mask
        return self._values[g.now & self.mask]

    def write(self, _: object, value: Any) -> None:
        if self._g.held is None:
            Cell.write(self, None, value)
        else:
            self._g.held[self] = value


def can_grow(type: Type | None) -> bool:
    return type is not None and (isinstance(present(type), ListOf) or present(type) == TEXT)


class Memo(Generic[T]):
    """Remembers the results of one piece of work, by the bits of the state that it saw."""

    __slots__ = ("_g", "_tables", "_work")

    def __init__(self, g: PackedWorld, work: Callable[[], T]) -> None:
        self._g, self._work = g, work
        self._tables: dict[int, dict[int, T]] = {}

    def recall(self, state: int) -> T:
        g = self._g
        for mask, table in self._tables.items():
            if (key := state & mask) in table:
                g.seen |= mask
                return table[key]
        outer, g.seen, g.now = g.seen, 0, state
        result = self._work()
        self._tables.setdefault(g.seen, {})[state & g.seen] = result
        g.seen |= outer
        return result


def _size(value: Any) -> int:
    """About the memory that keeping a value takes, in units of budget."""
    return len(value) // 4 if isinstance(value, tuple | str) else 0
