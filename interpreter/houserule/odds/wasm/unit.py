"""One module while it is built, and the pieces of code that all its parts use."""

from collections.abc import Callable, Container, Hashable
from dataclasses import replace
from typing import Any

from houserule.ir.program import Field
from houserule.ir.types import EventView, Type
from houserule.limits import Limits
from houserule.odds.wasm import binary as w
from houserule.odds.wasm import layout
from houserule.odds.wasm.image import Image
from houserule.odds.wasm.layout import WORD
from houserule.odds.wasm.translator import Library

NONE = w.const(layout.NONE)
# Python's own stack gives out at about a thousand calls, and only Python can say where.
_DEEPEST = 200
_MOST = 2**40


def is_none(value: bytes) -> bytes:
    return value + NONE + w.EQ


class Unit:
    def __init__(self, limits: Limits, needed: Container[Field]) -> None:
        self._needed = needed
        # Past one of these, the fight is left to Python, which knows the real limit.
        self.limits = replace(
            limits,
            number=min(limits.number, layout.LARGEST),
            nested_events=min(limits.nested_events, _DEEPEST),
            **{n: min(getattr(limits, n), _MOST) for n in ("steps", "list", "rerolls", "passes")},
        )
        self.module, self.image = w.Module(), Image()
        self._library = Library(self.module, self.limits)
        self.top, self.log, self.steps = map(self.module.variable, ("top", "log", "steps"))
        # Of the function that is being built.
        self.frame = w.Frame(0)

    def call(self, key: Hashable, given: list[bytes], build: Callable[..., bytes]) -> bytes:
        """Calls the function whose code is `build(*parameters)`, for its one result."""

        def built(frame: w.Frame) -> bytes:
            self.frame = frame
            return build(*frame.parameters)

        return b"".join(given) + self.module.call(key, len(given), 1, built)

    def use(self, name: str, *given: bytes) -> bytes:
        """Calls a function of the library."""
        return self._library.call(self.frame, name, *given)

    def has(self, shape: Type, field: Field) -> bool:
        """An event's field that does not matter is never stored."""
        return field in self._needed or not isinstance(shape, EventView)

    def local(self) -> w.Local:
        return self.frame.local()

    def constant(self, type: Type, value: Any) -> bytes:
        return w.const(self.image.word(type, value))

    def owe(self, steps: bytes) -> bytes:
        """Takes steps, and leaves it to later code to see whether too many have gone."""
        return self.steps.get + steps + w.SUB + self.steps.set

    def spend(self, steps: bytes) -> bytes:
        return self.owe(steps) + self.within_steps()

    def within_steps(self) -> bytes:
        return w.trap_if(self.steps.get + w.const(0) + w.LT)

    def allocate(self, made: w.Local, size: bytes) -> bytes:
        return self.top.get + made.tee + size + w.ADD + self.top.set

    def pack(self, values: list[bytes]) -> bytes:
        """A new list or record. A value with no code is left unset."""
        made = self.local()
        words = enumerate([w.const(len(values)), *values])
        stores = b"".join(w.store(made.get, WORD * place, word) for place, word in words if word)
        return self.allocate(made, w.const(WORD * (len(values) + 1))) + stores + made.get

    def each(self, items: w.Local, item: w.Local, body: bytes, first: bytes = b"") -> bytes:
        """A loop over a list. In the body, depth 0 is the next item and depth 2 is the way out.

        `first` is run before it, unless the list is empty.
        """
        at, end = self.local(), self.local()
        size = w.load(items.get) + w.const(WORD) + w.MUL
        more = at.get + end.get + w.LT
        take = at.add(w.const(WORD)) + w.load(at.get) + item.set
        opening = items.get + at.tee + size + w.ADD + end.set
        passes = w.loop(take + w.block(body) + w.branch_if(more, 0))
        return w.when(w.load(items.get) + w.AS_TEST, first + opening + passes)
