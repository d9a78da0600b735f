"""Python's values as the words that `layout` describes: the constants, and the first state."""

import struct
from collections.abc import Collection, Iterable
from itertools import pairwise
from typing import Any, assert_never

from houserule.dice import Dice, terms
from houserule.ir.program import Field
from houserule.ir.types import NOTHING, Enum, ListOf, Shape, Type, present
from houserule.names import fold
from houserule.odds.wasm import layout
from houserule.odds.wasm.engine import Unsupported
from houserule.odds.wasm.layout import NONE, WORD
from houserule.runtime.world import Entity, Table, slot

# The type of a value that only Python looks inside.
OPAQUE = NOTHING

_MOST_SIDES = 2**32 - 1
_OPEN_END = 2**62
_EXPLOSIONS = {
    "!": layout.JOINING, "!!": layout.COMPOUNDING, "!p": layout.PENETRATING, "xo": layout.ONCE,
}  # fmt: skip


def offset_of(field: Field) -> int:
    return WORD * (1 + field.index)


class Region:
    """The words of a part of memory, added to at the end."""

    def __init__(self, start: int, end: int) -> None:
        self.start, self._end = start, end
        self.words: list[int] = []

    def put(self, words: Collection[int]) -> int:
        address = self.start + WORD * len(self.words)
        if address + WORD * len(words) > self._end:
            raise Unsupported("the tables and the cast take too much memory")
        self.words.extend(words)
        return address

    def get(self, address: int) -> int:
        return self.words[(address - self.start) // WORD]

    def set(self, address: int, word: int) -> None:
        self.words[(address - self.start) // WORD] = word

    def bytes_from(self, offset: int) -> bytes:
        words = self.words[offset // WORD :]
        return struct.pack(f"<{len(words)}q", *words)


class Image:
    def __init__(self) -> None:
        self.constants = Region(layout.CONSTANTS, layout.BUCKETS)
        self.state = Region(layout.STATE, layout.FIRST_STATE)
        # What each address stands for.
        self.values: dict[int, Any] = {}
        self._addresses: dict[Any, int] = {}
        self._entities: list[Entity] = []
        self._folded: dict[str, int] = {}
        self._positions: dict[Enum, dict[str, int]] = {}

    def word(self, type: Type, value: Any) -> int:
        if value is None:
            return NONE
        if isinstance(value, int):
            return _number(value)
        if isinstance(type := present(type), Enum):
            if type not in self._positions:
                self._positions[type] = {name: place for place, name in enumerate(type.values)}
            return self._positions[type][value]
        key = (type, value) if value and isinstance(value, tuple) else value
        if (address := self._addresses.get(key)) is None:
            address = self._addresses[key] = self._put(type, value)
            self.values[address] = value
        return address

    def put_list(self, words: Iterable[int]) -> int:
        listed = list(words)
        return self.constants.put([len(listed), *listed])

    def fill_entities(self, fields: Collection[Field]) -> None:
        """Gives each new entity these of its fields. Those that no code reads stay empty."""
        while self._entities:
            entity = self._entities.pop()
            for field in entity.declared.fields.values():
                if field in fields:
                    word = self.word(field.type, getattr(entity, slot(field.index)))
                    self.state.set(self._addresses[entity] + offset_of(field), word)

    def clear_state(self, size: int) -> None:
        """Forgets all but so many words of it. An entity that was there is never given again."""
        self.state.words, self._entities = [0] * size, []

    def _put(self, type: Type, value: Any) -> int:
        match value, type:
            case str(), _:
                folded = self._folded.setdefault(fold(value), len(self._folded))
                return self.constants.put(
                    [len(value) // 16, folded, len(value) * (len(value) > 64)]
                )
            case Dice(), _:
                return self._dice(value)
            case Entity(), _:
                self._entities.append(value)
                address = self.state.put([NONE] * (1 + len(value.declared.fields)))
                self.state.set(address, address)
                return address
            case Table(), _:
                return self._table(value)
            case _, Shape(fields=fields):
                return self._structure([each.type for each in fields.values()], value)
            case _, ListOf(item):
                return self._structure([item] * len(value), value)
        assert type == OPAQUE
        return self._structure([], ())

    def _structure(self, kinds: list[Type], values: tuple[Any, ...]) -> int:
        """A list or a record, after its weight and the steps that weighing it can take."""
        words, known = list(map(self.word, kinds, values)), self.constants
        weight, steps = len(words), 1 + len(words) // 4
        for word, value in zip(words, values, strict=True):
            if isinstance(value, str | Dice) and word >= layout.CONSTANTS:
                weight += known.get(word + layout.WEIGHT)
            elif isinstance(value, tuple):
                weight += known.get(word - layout.KNOWN_WEIGHT)
                steps += known.get(word - layout.KNOWN_STEPS)
        return known.put([steps, weight, len(words), *words]) + layout.KNOWN_STEPS

    def _table(self, table: Table) -> int:
        rows = ListOf(table.declared.row)
        ranges = sorted(_ends(*each) for row in table.declared.rows for each in row.ranges)
        # A total in a gap takes the nearer row.
        later = ((high + low) // 2 + 1 for (_, high), (low, _) in pairwise(ranges))
        starts = [-_OPEN_END, *later] if ranges else []
        return self.constants.put(
            [
                self.word(rows, table.rows),
                self._dice(table.dice) if table.dice else NONE,
                self.put_list(starts),
                self.word(rows, tuple(map(table.row, starts))),
            ]
        )

    def _dice(self, dice: Dice) -> int:
        count, sides, flat = dice.plain or (0, 0, 0)
        term = 0 if dice.plain else self._term(dice.term)
        steps = dice.count + dice.size
        _number(count * sides + abs(flat))
        return self.constants.put([dice.size // 4, count, _sides(sides), flat, term, steps])

    def _term(self, term: terms.Term) -> int:
        parts = self.put_list(map(self._term, terms.children(term)))
        match term:
            case int():
                words = [layout.SUM, parts, parts, _number(term)]
            case terms.Sum(signed, flat):
                signs = self.put_list(sign for sign, _ in signed)
                words = [layout.SUM, parts, signs, _number(flat)]
            case terms.Product(operator):
                words = [layout.PRODUCT if operator == "*" else layout.DIVISION, parts]
            case terms.Group(_, keep):
                words = [layout.GROUP, parts, *_keep(keep)]
            case terms.RolledCount():
                words = [layout.ROLLED_COUNT, parts]
            case terms.Pool():
                words = _pool(term)
            case _:
                assert_never(term)
        return self.constants.put(words)


def _pool(pool: terms.Pool) -> list[int]:
    die, is_steady = pool.die, not (pool.rerolls or pool.explodes)
    return [
        *(layout.POOL, _number(pool.number), _sides(die.sides), die.first, die.digits),
        *(*_faces(pool.rerolls), pool.rerolls_once),
        *(*_faces(pool.explodes), layout.STEADY if is_steady else _EXPLOSIONS[pool.explosion]),
        *(*_ends(pool.least, pool.most), *_keep(pool.keep)),
        *(pool.success is not None, *_faces(pool.success), *_faces(pool.failure)),
    ]


def _keep(keep: terms.Keep | None) -> tuple[int, int, int]:
    verb, lowest, highest = keep or ("d", 0, 0)
    return verb == "d", _number(lowest), _number(highest)


def _faces(faces: terms.Faces | None) -> tuple[int, int]:
    return _ends(*faces) if faces else (1, 0)


def _ends(low: int | None, high: int | None) -> tuple[int, int]:
    return -_OPEN_END if low is None else _number(low), _OPEN_END if high is None else _number(high)


def _sides(sides: int) -> int:
    if sides > _MOST_SIDES:
        raise Unsupported(f"a die has more than {_MOST_SIDES:,} sides")
    return sides


def _number(number: int) -> int:
    if abs(number) > layout.LARGEST:
        raise Unsupported(f"a number is larger than {layout.LARGEST:,}")
    return int(number)
