"""Rings in a graph, found without recursion."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


def components(starts: Iterable[T], successors: Callable[[T], Iterable[T]]) -> Iterator[list[T]]:
    """Tarjan's strongly connected components, each after all those that it leads to."""
    index: dict[T, int] = {}
    low: dict[T, int] = {}
    stack: list[T] = []
    for start in starts:
        if start in index:
            continue
        index[start] = low[start] = len(index)
        path = [(start, iter(successors(start)), len(stack))]
        stack.append(start)
        while path:
            node, onward, height = path[-1]
            for other in onward:
                if other not in index:
                    index[other] = low[other] = len(index)
                    path.append((other, iter(successors(other)), len(stack)))
                    stack.append(other)
                    break
                if other in low:
                    low[node] = min(low[node], index[other])
            else:
                path.pop()
                if low[node] < index[node]:
                    parent = path[-1][0]
                    low[parent] = min(low[parent], low[node])
                    continue
                component = stack[height:]
                del stack[height:]
                for member in component:
                    del low[member]
                yield component
