"""The difference between two JSON values, so that a journal can hold a save at every step.

A patch is a list of edits. `[path, value]` puts a value at a path, and `[path, start, stop, items]`
puts items in place of a slice of the list at a path.
"""

from collections.abc import Iterator
from typing import Any

Patch = list[list[Any]]


def difference(old: Any, new: Any) -> Patch:
    return list(_edits(old, new, []))


def patched(data: Any, patch: Patch) -> Any:
    """`data` with the patch made in place. The result shares values with the patch."""
    top = [data]
    for path, *edit in patch:
        parent: Any = top
        last = 0
        for key in path:
            parent, last = parent[last], key
        if len(edit) == 1:
            parent[last] = edit[0]
        else:
            start, stop, items = edit
            parent[last][start:stop] = items
    return top[0]


def _edits(old: Any, new: Any, path: list[Any]) -> Iterator[list[Any]]:
    if _same(old, new):
        return
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new)[: len(old)]:
        for key, value in new.items():
            yield from (
                _edits(old[key], value, [*path, key]) if key in old else [[[*path, key], value]]
            )
    elif isinstance(old, list) and isinstance(new, list):
        yield from _list_edits(old, new, path)
    else:
        yield [path, new]


def _list_edits(old: list[Any], new: list[Any], path: list[Any]) -> Iterator[list[Any]]:
    # A full undo history loses its first item whenever it gains one.
    if len(old) == len(new) > 2 and _same(old[1:], new[:-1]):
        yield [path, 0, 1, []]
        old = old[1:]
    # Where one item has gone from the middle, those after it have not changed.
    if len(old) > len(new):
        at = next((at for at, each in enumerate(new) if _key(each) != _key(old[at])), len(new))
        stop = at + len(old) - len(new)
        yield [path, at, stop, []]
        old = old[:at] + old[stop:]
    for index, (before, after) in enumerate(zip(old, new, strict=False)):
        yield from _edits(before, after, [*path, index])
    if len(old) != len(new):
        shared = min(len(old), len(new))
        yield [path, shared, len(old), new[shared:]]


def _key(item: Any) -> Any:
    return item.get("id", item) if isinstance(item, dict) else item


def _same(one: Any, other: Any) -> bool:
    """To Python `1 == True`, and the order of keys does not count. To a save both matter."""
    return bool(one == other) and repr(one) == repr(other)
