"""Values that Python works out for the module, once each.

A fight makes the same few dice and texts again and again. So the module knows nothing of their
algebra or wording: it looks the operation and its operands up in a hash table, and traps if they
are new. Python fills the entry in, with the steps that it took, and the fight starts again.
"""

import struct
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from houserule.game.machine import Machine
from houserule.ir.program import Query
from houserule.ir.types import FLAG, NUMBER, Enum, EventView, ListOf, Record, Type, present
from houserule.odds.wasm import layout
from houserule.odds.wasm.engine import Instance
from houserule.odds.wasm.image import Image
from houserule.runtime.world import World


@dataclass(frozen=True)
class _Task:
    """A function is given the world and then the operands. It is kept in the cache by its name."""

    work: Query | Callable[..., Any]
    operands: tuple[Type, ...]
    result: Type


class Memo:
    def __init__(self, image: Image) -> None:
        self._image = image
        self._tasks: list[_Task] = []

    def add(self, work: Query | Callable[..., Any], operands: Iterable[Type], result: Type) -> int:
        """The kind of entry for some work, which must depend on nothing but its operands."""
        self._tasks.append(_Task(work, tuple(operands), result))
        return layout.LINK + len(self._tasks)

    def work_out(self, instance: Instance, entry: int, machine: Machine, g: World) -> bytes:
        """An entry's value and steps. Raises whatever the work does."""
        kind, *words = _key_at(instance, entry)
        task = self._tasks[kind % layout.KINDS - layout.LINK - 1]
        for _ in range(layout.OPERANDS, len(task.operands), layout.OPERANDS - 1):
            words[:1] = _key_at(instance, words[0])[1:]
        operands = zip(task.operands, words, strict=False)
        function = machine.query_function(task.work) if isinstance(task.work, Query) else task.work
        g.steps = g.limits.steps
        g.weights.clear()
        result = function(g, *(self.value(instance, *each) for each in operands))
        return struct.pack("<2q", self._image.word(task.result, result), g.limits.steps - g.steps)

    def value(
        self, instance: Instance, type: Type, word: int, seen: dict[Any, Any] | None = None
    ) -> Any:
        """What a word from `structures.key` stands for.

        `seen` keeps the records that have been read, and holds until the memo is next cleared.
        """
        if seen and (type, word) in seen:
            return seen[type, word]
        if word == layout.NONE:
            return None
        if (type := present(type)) in (NUMBER, FLAG):
            return word if type == NUMBER else bool(word)
        if isinstance(type, Enum):
            return list(type.values)[word]
        if word in (known := self._image.values):
            return known[word]
        words: list[int] = []
        whole = word
        while word:
            _, word, part, _ = _key_at(instance, word)
            words.append(part)
        assert isinstance(type, ListOf | Record | EventView)
        if isinstance(type, ListOf):
            types = [type.item] * len(words)
        else:
            types = [field.type for field in type.fields.values()]
        parts = zip(types, words[::-1], strict=True)
        found = tuple(self.value(instance, *each, seen) for each in parts)
        if seen is not None and isinstance(type, Record):
            seen[type, whole] = found
        return found


def _key_at(instance: Instance, entry: int) -> tuple[int, ...]:
    return struct.unpack("<4q", instance.read(entry, layout.ENTRY_VALUE))
