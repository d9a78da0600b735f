"""Dataclasses for the nodes of trees, which are made by the hundred thousand and never changed.

The type checker holds them frozen. `frozen=True` would do so at run time too, but it doubles the
cost of making a node, and of importing a module of them.
"""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def node(kind: type[T]) -> type[T]:
    """Equal to another of its class that has equal fields."""
    return _made(kind, eq=True)


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
def unique_node(kind: type[T]) -> type[T]:
    """Equal only to itself."""
    return _made(kind, eq=False)


def _made(kind: type[T], eq: bool) -> type[T]:
    # For a class with no docstring, `dataclass` would work out a signature.
    kind.__doc__ = kind.__doc__ or kind.__name__
    kind.__repr__ = _shown  # type: ignore[method-assign]
    made: Any = dataclass(eq=False, repr=False)(kind)
    if eq:
        key = attrgetter("__class__", *(each.name for each in fields(made) if each.compare))
        made.__eq__ = lambda one, other: (
            key(one) == key(other) if type(one) is type(other) else NotImplemented
        )
        made.__hash__ = lambda one: hash(key(one))
    return kind


def _shown(self: Any) -> str:
    parts = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(parts)})"
