"""Stands in for `rpds`, which jsonschema imports and which has no build for the browser.

It has only what jsonschema and referencing use. Each change makes a copy.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Self


class HashTrieMap(Mapping[Any, Any]):
    def __init__(self, items: Any = ()) -> None:
        self._items = dict(items)

    @classmethod
    def convert(cls, items: Any) -> Self:
        return items if isinstance(items, cls) else cls(items)

    def __getitem__(self, key: Any) -> Any:
        return self._items[key]

    def __iter__(self) -> Iterator[Any]:
        return iter(self._items)

    def __len__(self) -> int:
        return len(self._items)

    def __hash__(self) -> int:
        return hash(frozenset(self._items))

    def insert(self, key: Any, value: Any) -> "HashTrieMap":
        return self.update({key: value})

    def update(self, *others: Any) -> "HashTrieMap":
        changed = HashTrieMap(self._items)
        for other in others:
            changed._items.update(other)
        return changed

    def remove(self, key: Any) -> "HashTrieMap":
        changed = HashTrieMap(self._items)
        del changed._items[key]
        return changed


class HashTrieSet(frozenset[Any]):
    def insert(self, item: Any) -> "HashTrieSet":
        return self.update([item])

    def update(self, *others: Iterable[Any]) -> "HashTrieSet":
        return HashTrieSet(self.union(*others))

    def discard(self, item: Any) -> "HashTrieSet":
        return HashTrieSet(self - {item})


class List(tuple[Any, ...]):
    def push_front(self, item: Any) -> "List":
        return List((item, *self))
