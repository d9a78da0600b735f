"""How often each state of a cycle is visited before play leaves it: a sparse linear system.

A cycle is given as a `Link` for each of its states. Nothing here subtracts, so floats keep their
precision even where the chance of leaving is tiny.
"""

from collections.abc import Callable, Sequence
from fractions import Fraction
from heapq import heapify, heappop, heappush
from typing import Any

# The weights of a state's moves to the states of the cycle, by position, and of all its others.
Link = tuple[tuple[tuple[int, Any], ...], Any]

# What iteration may leave unaccounted for, which is below the precision of a float.
_NEGLIGIBLE = 1e-17


class Elimination:
    """Gaussian elimination, done once for any number of inflows. Sparsest states go first."""

    def __init__(self, links: Sequence[Link], spend: Callable[[int], None], exact: bool) -> None:
        number = Fraction if exact else float
        exits: list[Any] = [number(leaving) for _, leaving in links]
        onward: list[dict[int, Any]] = [{} for _ in links]
        sources: list[set[int]] = [set() for _ in links]
        for state, (moves, _) in enumerate(links):
            for target, weight in moves:
                if target != state:
                    onward[state][target] = number(weight)
                    sources[target].add(state)

        def cost(state: int) -> int:
            return len(onward[state]) * len(sources[state])

        self._steps: list[tuple[int, Any, dict[int, Any], list[tuple[int, Any]]]] = []
        waiting = [(cost(state), state) for state in range(len(links))]
        heapify(waiting)
        while waiting:
            known, state = heappop(waiting)
            if cost(state) > known:
                heappush(waiting, (cost(state), state))
                continue
            pivot = exits[state] + sum(onward[state].values())
            # Arithmetic on fractions slows as they lengthen.
            price = 20 + pivot.denominator.bit_length() // 4 if exact else 1
            spend(cost(state) * price)
            shares = {target: weight / pivot for target, weight in onward[state].items()}
            leaving = exits[state] / pivot
            arrivals = [(source, onward[source].pop(state)) for source in sources[state]]
            for source, weight in arrivals:
                exits[source] += weight * leaving
                row = onward[source]
                for target, share in shares.items():
                    if target in row:
                        row[target] += weight * share
                    elif target != source:
                        row[target] = weight * share
                        sources[target].add(source)
            for target in shares:
                sources[target].remove(state)
            self._steps.append((state, pivot, shares, arrivals))

    def solve(self, inflow: Sequence[Any]) -> list[Any]:
        """Each state's visits, divided by the total weight of its moves."""
        units = list(inflow)
        for state, _, shares, _ in self._steps:
            if mass := units[state]:
                for target, share in shares.items():
                    units[target] += mass * share
        for state, pivot, _, arrivals in reversed(self._steps):
            returning = sum(units[source] * weight for source, weight in arrivals)
            units[state] = (units[state] + returning) / pivot
        return units


def iterate(
    links: Sequence[Link], inflow: Sequence[float], spend: Callable[[int], None]
) -> list[float]:
    """The same in floats, for a cycle too tangled to eliminate: push until nothing is left."""
    visits = [0.0] * len(links)
    left = list(inflow)
    enough = sum(left) * _NEGLIGIBLE
    sweep = sum(len(moves) for moves, _ in links)
    while sum(left) > enough:
        spend(sweep)
        for state, (moves, _) in enumerate(links):
            if mass := left[state]:
                left[state] = 0.0
                visits[state] += mass
                for target, weight in moves:
                    left[target] += mass * weight
    return visits
