"""Values that Python works out for the module, once each.

A fight makes the same few dice and texts again and again. So the module knows nothing of their
algebra or wording: it looks the operation and its operands up in a hash table, and traps if they
are new. Python fills the entry in, with the steps that it took, and the fight starts again.
"""

import struct
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any

from houserule.ir.types import FLAG, NUMBER, Enum, EventView, ListOf, Record, Type, present
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout
from houserule.odds.wasm.engine import Instance
from houserule.odds.wasm.structures import key
from houserule.odds.wasm.unit import Unit
from houserule.runtime.world import World

# An entry's key has room for this many. More are linked, three at a time, into the first.
_OPERANDS = 3


@dataclass(frozen=True)
class _Task:
    function: Callable[..., Any]
    operands: tuple[Type, ...]
    result: Type


class Memo:
    def __init__(self, unit: Unit) -> None:
        self._unit = unit
        self._kinds: dict[Hashable, int] = {}
        self._tasks: dict[int, _Task] = {}

    def recall(
        self,
        name: Hashable,
        function: Callable[..., Any],
        operands: Sequence[tuple[Type, bytes]],
        result: Type,
    ) -> bytes:
        """The code for `function(g, *operands)`, which must depend on nothing but its operands."""
        unit, types = self._unit, tuple(type for type, _ in operands)
        kind = self._kinds.setdefault((name, types, result), layout.LINK + 1 + len(self._kinds))
        self._tasks.setdefault(kind, _Task(function, types, result))
        words = [key(unit, type, value) for type, value in operands]
        while len(words) > _OPERANDS:
            words[:_OPERANDS] = [unit.use("entry", w.const(layout.LINK), *words[:_OPERANDS])]
        words += [w.const(0)] * (_OPERANDS - len(words))
        return unit.use("recall", unit.use("entry", w.const(kind), *words))

    def work_out(self, instance: Instance, entry: int, g: World) -> bytes:
        """An entry's value and steps. Raises whatever the function does."""
        kind, *words = _key_at(instance, entry)
        task = self._tasks[kind]
        for _ in range(_OPERANDS, len(task.operands), _OPERANDS - 1):
            words[:1] = _key_at(instance, words[0])[1:]
        operands = zip(task.operands, words, strict=False)
        g.steps = g.limits.steps
        g.weights.clear()
        result = task.function(g, *(self.value(instance, *each) for each in operands))
        word = self._unit.image.word(task.result, result)
        return struct.pack("<2q", word, g.limits.steps - g.steps)

    def value(self, instance: Instance, type: Type, word: int) -> Any:
        """What a word from `structures.key` stands for."""
        if word == layout.NONE:
            return None
        if (type := present(type)) in (NUMBER, FLAG):
            return word if type == NUMBER else bool(word)
        if isinstance(type, Enum):
            return list(type.values)[word]
        if word in (known := self._unit.image.values):
            return known[word]
        words: list[int] = []
        while word:
            _, word, part, _ = _key_at(instance, word)
            words.append(part)
        assert isinstance(type, ListOf | Record | EventView)
        if isinstance(type, ListOf):
            types = [type.item] * len(words)
        else:
            types = [field.type for field in type.fields.values()]
        return tuple(self.value(instance, *each) for each in zip(types, words[::-1], strict=True))


def _key_at(instance: Instance, entry: int) -> tuple[int, ...]:
    return struct.unpack("<4q", instance.read(entry, layout.ENTRY_VALUE))
