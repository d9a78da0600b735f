"""A scenario as a Markov chain: where it ends, and what it counts on the way.

States are whole numbers, and a move adds a shift to one, so that many states can share one `Moves`.
Probability flows through the strongly connected components in order. In exact mode every mass is a
whole number over one shared denominator, which grows when a division would not come out even:
that spares the greatest common divisor that each sum of two fractions costs.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import fsum, gcd, lcm, prod
from operator import mul
from typing import Any, Protocol

from houserule.cycles import Elimination, Link, iterate
from houserule.limits import Limits
from houserule.odds.exact.budget import Budget, TooLarge, Watch, too_many_ways

# A float or, in exact mode, a whole number or a fraction.
Weight = Any
# What a fight has come to.
End = tuple[Any, ...]

# The state limit bounds memory and time as well: these are allowed for each state of it.
_MOVES_PER_STATE = 25
_BITS_PER_STATE = 2_000
_ELIMINATION_PER_STATE = 100
_ITERATION_PER_STATE = 300

_STATES_UNWATCHED = 20_000
# The fights that were measured have 7 to 12 times the states of their widest frontier.
_STATES_PER_FRONTIER = 13

# Rounds in which everyone misses make the same short cycle again and again. Its inverse is kept.
_SHORT_CYCLE = 16
_INVERSES_KEPT = 10_000


@dataclass(eq=False, slots=True)
class Moves:
    """What one step does. Each weight is over `denominator`, and `left_out` is what they lack.

    `tallies` has, for each thing counted, every move's weight times its mean count.
    """

    shifts: tuple[int, ...]
    weights: tuple[Weight, ...]
    denominator: int = 1
    left_out: Weight = 0
    tallies: tuple[tuple[Weight, ...], ...] = ()


@dataclass(frozen=True)
class Solution:
    """`means` are over the fights that end, and None if none does."""

    ends: dict[End, Weight]
    # The ends that were not admitted.
    others: dict[End, Weight]
    never: Weight
    left_out: Weight
    means: list[Weight | None]
    states: int


class Process(Protocol):
    # Whether it has a loop that only a condition ends.
    is_open_ended: bool

    def settle(self, state: int) -> int | End:
        """The shift to the state that takes the next step or, if none does, the end."""

    def step(self, state: int) -> Moves: ...


class _Numbering(dict[int, int]):
    """Numbers states as they are met. All that come to the same end are one."""

    def __init__(self, process: Process) -> None:
        # For each number, the state as it was met, and its shift or else None for an end.
        self.states: list[int] = []
        self.shifts: list[int | None] = []
        self.ends: dict[End, int] = {}
        self._settle = process.settle

    def __missing__(self, state: int) -> int:
        settled, number = self._settle(state), len(self.states)
        if not isinstance(settled, int):
            number = self.ends.setdefault(settled, number)
        if number == len(self.states):
            self.states.append(state)
            self.shifts.append(settled if isinstance(settled, int) else None)
        self[state] = number
        return number


_STAY = Moves((), ())


class Chain:
    """Every state that `start` leads to. Raises `TooLarge` past the limit on states."""

    def __init__(
        self, process: Process, start: int, limits: Limits, exact: bool, watch: Watch | None
    ) -> None:
        self._limits, self._exact = limits, exact
        self._moves: list[Moves] = []
        self._targets: list[tuple[int, ...]] = []
        self._inverses: dict[tuple[Link, ...], tuple[list[list[Weight]], int]] = {}
        self.ends = self._explore(process, start, watch)

    def _explore(self, process: Process, start: int, watch: Watch | None) -> dict[End, int]:
        """Breadth first, because that meets the limit after the least work."""
        numbering = _Numbering(process)
        number, step = numbering.__getitem__, process.step
        number(start)
        most = self._limits.states
        moves_left = most * _MOVES_PER_STATE
        for met, shift in zip(numbering.states, numbering.shifts, strict=True):
            state = met + (shift or 0)
            moves = _STAY if shift is None else step(state)
            self._moves.append(moves)
            self._targets.append(tuple(map(number, map(state.__add__, moves.shifts))))
            moves_left -= len(moves.shifts)
            if len(numbering) > most or moves_left < 0:
                raise TooLarge(too_many_ways(self._limits))
            if watch and not len(self._moves) % _STATES_UNWATCHED:
                frontier = len(numbering.states) - len(self._moves)
                # A frontier that is most of all there is may be one large roll, and the last.
                is_telling = process.is_open_ended and 2 * frontier < len(numbering)
                watch(
                    len(numbering) / most,
                    _STATES_PER_FRONTIER * frontier / most if is_telling else 0,
                )
        return numbering.ends

    def solve(self, counters: int, admits: Callable[[End], bool]) -> Solution:
        """The means are over the ends that are admitted."""
        mass: list[Weight] = [0] * len(self._moves)
        mass[0] = 1
        scale, trapped = self._flow(mass)
        wanted = {end: number for end, number in self.ends.items() if admits(end)}
        ends = {end: mass[number] for end, number in wanted.items()}
        never = sum(mass[number] for number in trapped)
        for number in trapped:
            mass[number] = 0
        through: dict[Moves, Weight] = {}
        for moves, units in zip(self._moves, mass, strict=True):
            if moves.tallies or moves.left_out:
                through[moves] = through.get(moves, 0) + units
        left_out = sum(moves.left_out * units for moves, units in through.items())
        ended = sum(ends.values())
        means: list[Weight | None] = []
        for counter in range(counters):
            if not ended:
                means.append(None)
            elif trapped or len(wanted) < len(self.ends):
                means.append(self._counted_by(wanted.values(), counter, mass) / ended)
            else:
                counted = (u * sum(m.tallies[counter]) for m, u in through.items() if m.tallies)
                means.append(self._ratio(sum(counted), ended))
        return Solution(
            {key: self._ratio(weight, scale) for key, weight in ends.items()},
            {end: self._ratio(mass[at], scale) for end, at in self.ends.items() if end not in ends},
            self._ratio(never, scale),
            self._ratio(left_out, scale),
            means,
            len(mass),
        )

    def _ratio(self, part: Weight, whole: Weight) -> Weight:
        return Fraction(part, whole) if self._exact else part / whole

    def _counted_by(self, ends: Iterable[int], counter: int, units: Sequence[Weight]) -> Weight:
        """Lets what each move counts flow on as probability does, and sums it at these ends."""
        mass: list[Weight] = [0] * len(units)
        for moves, targets, unit in zip(self._moves, self._targets, units, strict=True):
            if moves.tallies:
                for target, tally in zip(targets, moves.tallies[counter], strict=True):
                    mass[target] += unit * tally
        scale, _ = self._flow(mass)
        return self._ratio(sum(mass[number] for number in ends), scale)

    def _flow(self, mass: list[Weight]) -> tuple[int, list[int]]:
        """Moves `mass` to the ends, and to the states that no end can be reached from.

        Returns the factor that it was scaled by, and those states. Every other state is left with
        its visits divided by the denominator of its moves.
        """
        scale = 1
        trapped: list[int] = []
        all_moves, all_targets = self._moves, self._targets
        for component in list(_components(self._targets))[::-1]:
            first = component[0]
            if len(component) == 1 and first not in all_targets[first]:
                if all_moves[first] is _STAY:
                    continue
                units, divisor = [mass[first]], all_moves[first].denominator
            elif links := self._links(component):
                units, divisor = self._settle(links, [mass[state] for state in component])
            else:
                trapped += component
                continue
            if divisor > 1:
                factor = divisor // gcd(divisor, *units)
                if factor > 1:
                    factor = self._rescale(mass, factor, scale)
                    scale *= factor
                units = [unit * factor // divisor for unit in units]
            for state, unit in zip(component, units, strict=False):
                moves = all_moves[state]
                for target, weight in zip(all_targets[state], moves.weights, strict=False):
                    mass[target] += unit * weight
            for state, unit in zip(component, units, strict=False):
                mass[state] = unit
        return scale, trapped

    def _rescale(self, mass: list[Weight], factor: int, scale: int) -> int:
        """Scales by a power of `factor`, which will be wanted again, and returns that power."""
        factor = prod([factor] * max(1, (32 + scale.bit_length() // 16) // factor.bit_length()))
        bits = len(mass) * (scale.bit_length() + factor.bit_length())
        if bits > self._limits.states * _BITS_PER_STATE:
            raise TooLarge(self._limits.passed("states", "has too many long fractions"))
        for state, held in enumerate(mass):
            if held:
                mass[state] = held * factor
        return factor

    def _links(self, component: list[int]) -> tuple[Link, ...]:
        """The cycle that these states make; nothing if there is no way out of it."""
        place = {state: position for position, state in enumerate(component)}
        add_up = sum if self._exact else fsum
        links = []
        is_open = False
        for state in component:
            targets, moves = self._targets[state], self._moves[state]
            outside = list(moves.weights)
            inside = []
            position = 0
            for target in filter(place.__contains__, targets):
                position = targets.index(target, position)
                inside.append((place[target], outside[position]))
                outside[position] = 0
            is_open = is_open or len(inside) < len(targets)
            links.append((tuple(inside), add_up(outside) + moves.left_out))
        return tuple(links) if is_open else ()

    def _settle(self, links: tuple[Link, ...], inflow: list[Weight]) -> tuple[list[Weight], int]:
        """What `_flow` leaves in a cycle's states, as numerators and their denominator."""
        if len(links) <= _SHORT_CYCLE:
            inverse, divisor = self._inverses.get(links) or self._invert(links)
            return [sum(map(mul, inflow, row)) for row in inverse], divisor
        most = self._limits.states
        why = self._limits.passed("states", f"goes round in a cycle of {len(links):,} states")
        work = most * _ELIMINATION_PER_STATE
        if not self._exact:
            # Past this, iteration is likely to be the quicker.
            work = min(work, 100 * sum(len(moves) for moves, _ in links))
        try:
            elimination = Elimination(links, Budget(work, why).spend, self._exact)
        except TooLarge:
            if self._exact:
                raise
            return iterate(links, inflow, Budget(most * _ITERATION_PER_STATE, why).spend), 1
        (units,), divisor = self._whole([elimination.solve(inflow)])
        return units, divisor

    def _invert(self, links: tuple[Link, ...]) -> tuple[list[list[Weight]], int]:
        elimination = Elimination(links, lambda _: None, self._exact)
        places = range(len(links))
        columns = [elimination.solve([int(at == entry) for at in places]) for entry in places]
        if len(self._inverses) >= _INVERSES_KEPT:
            self._inverses.clear()
        self._inverses[links] = self._whole([list(row) for row in zip(*columns, strict=True)])
        return self._inverses[links]

    def _whole(self, rows: list[list[Weight]]) -> tuple[list[list[Weight]], int]:
        if not self._exact:
            return rows, 1
        divisor = lcm(*(value.denominator for row in rows for value in row))
        return [[v.numerator * (divisor // v.denominator) for v in row] for row in rows], divisor


def _components(targets: Sequence[tuple[int, ...]]) -> Iterator[list[int]]:
    """Tarjan's strongly connected components from state 0, each before those that lead to it.

    This is `graphs.components` on lists, which for numbered states is much the quicker.
    """
    done = len(targets) + 1
    # 0 until a state is met; then the lowest place on the stack that it is known to lead to.
    low = [0] * len(targets)
    low[0] = 1
    stack = [0]
    path = [(0, 1, iter(targets[0]))]
    while path:
        state, place, onward = path[-1]
        lowest = low[state]
        for target in onward:
            if (reach := low[target]) < lowest:
                if not reach:
                    low[state] = lowest
                    stack.append(target)
                    low[target] = len(stack)
                    path.append((target, len(stack), iter(targets[target])))
                    break
                lowest = reach
        else:
            path.pop()
            if lowest == place:
                component = stack[place - 1 :]
                del stack[place - 1 :]
                for member in component:
                    low[member] = done
                yield component
            else:
                low[state] = lowest
                parent = path[-1][0]
                low[parent] = min(low[parent], lowest)
