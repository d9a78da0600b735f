"""The choices that fights have been seen to offer, and the changes to a plan that they suggest."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import product
from math import prod
from typing import NamedTuple

from houserule.ir.program import Program
from houserule.ir.types import NUMBER
from houserule.names import fold
from houserule.odds.search.trials import Plan, Sighting
from houserule.scenarios.plans import NOT, Line

# Of a range of numbers, no more than these are tried, evenly spaced.
_MOST_NUMBERS = 25

# Who chooses, and the name of the choice.
Point = tuple[str, str]
# The same, with the situations that hold there.
Cell = tuple[str, str, frozenset[str]]


class Move(NamedTuple):
    """A change to a plan: lines that go first, lines that go last, and lines that go."""

    first: Plan = ()
    last: Plan = ()
    dropped: Plan = ()

    @property
    def who(self) -> str:
        return (*self.first, *self.last, *self.dropped)[0].who

    def on(self, plan: Plan) -> Plan:
        kept = (each for each in plan if each not in self.dropped)
        return tuple(dict.fromkeys((*self.first, *kept, *self.last)))


class Menu:
    """`crowds` gives the id under which each of a crowd is planned for, and `is_open` says whether
    a line may be tried. A choice that only a change to the plan leads to has that as its `way`.
    """

    def __init__(
        self, program: Program, crowds: Mapping[str, str], is_open: Callable[[Line], bool]
    ) -> None:
        self._program, self._crowds, self._is_open = program, crowds, is_open
        self.options: dict[Point, dict[str, None]] = {}
        self.cells: dict[Cell, dict[str, None]] = {}
        self.ways: dict[Point | Cell, Plan] = {}

    def take_in(self, sightings: Iterable[Sighting], way: Plan = ()) -> None:
        for each in map(self.tidied, sightings):
            point, cell = (each.who, each.choice), (each.who, each.choice, each.situations)
            options = [e for e in each.options if self._is_open(Line(each.who, e, each.choice))]
            if options and (each.options[1:] or self.is_optional(each.choice)):
                self.options.setdefault(point, {}).update(dict.fromkeys(options))
                self.cells.setdefault(cell, {}).update(dict.fromkeys(options))
                for place in point, cell:
                    self.ways[place] = min(self.ways.get(place, way), way, key=len)

    def tidied(self, seen: Sighting) -> Sighting:
        """With crowds as one, with options as they are declared, and with a range filled in."""
        prompt, event = (
            self._program.prompts.get(seen.choice),
            self._program.events.get(seen.choice),
        )
        names = [
            *(each.name for each in (prompt.options if prompt else ())),
            *(event.blows if event else ()),
        ]
        spelt = self._crowds if prompt and prompt.asks_for_entity else {fold(e): e for e in names}

        def name(option: str) -> str:
            return spelt.get(option) or spelt.get(fold(option), option)

        options = list(map(name, seen.options))
        if prompt and prompt.answer and prompt.answer.variable.type == NUMBER and prompt.answer.low:
            low, high = min(map(int, options)), max(map(int, options))
            steps = min(_MOST_NUMBERS - 1, high - low) or 1
            options += (str(low + (high - low) * at // steps) for at in range(steps + 1))
        who, chosen = self._crowds.get(seen.who, seen.who), seen.chosen and name(seen.chosen)
        return Sighting(who, seen.choice, tuple(dict.fromkeys(options)), seen.situations, chosen)

    def is_optional(self, choice: str) -> bool:
        """Whether it is left to the usual tactics, unless a plan uses one of its options."""
        return choice in self._program.prompts and self._program.prompts[choice].internal

    def varying(self, point: Point) -> list[str]:
        """The situations that have been seen to hold there, and not to."""
        seen = [situations for *place, situations in self.cells if tuple(place) == point]
        return [
            name
            for name in self._program.situations
            if 0 < sum(name in each for each in seen) < len(seen)
        ]

    def outright(self) -> Iterator[Move]:
        """To use each option whenever it is on offer, and never to."""
        for (who, choice), options in self.options.items():
            way = self.ways[who, choice]
            for option in options:
                yield Move((*way, Line(who, option, choice)))
                if not way and (self.is_optional(choice) or len(options) == 1):
                    yield Move((Line(who, option, choice, never=True),))

    def narrower(self, move: Move, negations: bool) -> Iterator[Move]:
        """The same, with one more condition on its first line."""
        line, *rest = move.first
        for name in self.varying((line.who, line.choice)):
            if name not in line.when and NOT + name not in line.when:
                for when in (name, NOT + name)[: 1 + negations]:
                    yield move._replace(first=(line._replace(when=(*line.when, when)), *rest))

    def by_cell(self) -> Iterator[Move]:
        """To use each option in just one combination of situations."""
        for cell, options in self.cells.items():
            for line in (self._line(cell, each) for each in options):
                yield Move((line,))
                if way := self.ways[cell]:
                    yield Move((line, *way))

    def policies(self, most: int) -> list[Move]:
        """Every way to pick one option in each cell, or none if there are more than `most`."""
        picks = [
            [(self._line(cell, each),) for each in options] + [()] * self.is_optional(cell[1])
            for cell, options in self.cells.items()
        ]
        if prod(map(len, picks)) > most:
            return []
        return [Move(lines) for each in product(*picks) if (lines := sum(each, ()))]

    def _line(self, cell: Cell, option: str) -> Line:
        who, choice, holding = cell
        when = (each if each in holding else NOT + each for each in self.varying((who, choice)))
        return Line(who, option, choice, when=tuple(when))
