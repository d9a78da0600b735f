"""Improves a plan one change at a time, for as long as a budget of fights lasts."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import zip_longest

from houserule.odds.search.menu import Menu, Move
from houserule.odds.search.racing import is_better, race
from houserule.odds.search.trials import Plan, Sighting, Trials, Work
from houserule.scenarios.plans import Line

_MOST_CELLS, _MOST_POLICIES, _MOST_ROUNDS = 150, 2_000, 12
# So many moves are worth solving one by one, and of more, so many are raced down to.
_MOST_SOLVED, _FINALISTS = 100, 12
# In a costly game: the fights that show what is on offer, and whether a move changes anything.
_SURVEY, _GLIMPSE, _SCREEN = 40, 2, 12
_NARROWED = 4
# With so few moves, there are fights enough to try each where a situation does not hold, too.
_SHORT_MENU = 16


class Climb:
    """`signs` has those whose plans may change, and `is_open` says which lines they may try.

    A game whose fights are cheap is searched cell by cell, and may overrun its `budget`.
    """

    def __init__(
        self,
        trials: Trials,
        signs: Mapping[str, int],
        is_open: Callable[[Line], bool],
        budget: int,
        is_cheap: bool = False,
    ) -> None:
        self.trials, self.budget = trials, budget
        self.start = self.plan = trials.scenario.plans
        self.is_cheap = is_cheap
        cast = () if self.is_cheap else trials.sampler.stage.cast.entities
        crowds = {each.id: each.crowd for each in cast if each.crowd}
        self.signs = {crowds.get(id, id): sign for id, sign in signs.items()}
        program = trials.scenario.rules.program
        self.menu = Menu(program, crowds, lambda line: line.who in self.signs and is_open(line))
        # The most fights that go into testing one move.
        self.sample = max(2_000, budget // 30)
        self.surveyed = 1_000 if self.is_cheap else _SURVEY

    def run(self) -> Work[None]:
        self.menu.take_in(usual := self.trials.survey(self.plan, self.surveyed))
        if self.is_cheap:
            yield from self._explore()
        if self.is_cheap and len(self.menu.cells) <= _MOST_CELLS:
            yield from self._by_cells()
        else:
            yield from self._by_lines(_habits(map(self.menu.tidied, usual)))

    def _explore(self) -> Work[None]:
        """Finds the cells that other choices lead to, and those that they lead to in turn."""
        tried: set[Plan] = set()
        while len(self.menu.cells) <= _MOST_CELLS and len(tried) < _MOST_POLICIES:
            ways = [each.first for each in (*self.menu.outright(), *self.menu.by_cell())]
            if not (ways := [each for each in dict.fromkeys(ways) if each not in tried]):
                return
            for way in ways:
                tried.add(way)
                self.menu.take_in(self.trials.survey(Move(way).on(self.plan), 100), way)
                yield

    def _by_cells(self) -> Work[None]:
        """Brute force where the players alone choose and have few policies; then small steps."""
        menu = self.menu
        if len({self.signs[who] for who, _ in menu.options}) == 1:
            yield from self._take_best(menu.policies(_MOST_POLICIES), self.budget // 2)
        for _ in range(_MOST_ROUNDS):
            before = self.plan
            menu.take_in(self.trials.survey(self.plan, self.surveyed))
            outright = list(menu.outright())
            narrower = (each for move in outright for each in menu.narrower(move, True))
            moves = [*outright, *map(_as_fallback, outright), *narrower, *menu.by_cell()]
            for sign in 1, -1:
                own = [each for each in moves if self.signs[each.who] == sign]
                yield from self._take_best(own, self.budget // 8)
            if self.plan == before or self.trials.played > 2 * self.budget:
                break
        yield from self._simplify()

    def _take_best(self, moves: list[Move], fights: int) -> Work[None]:
        """All of these are one side's."""
        distinct = {each.on(self.plan): each for each in reversed(moves)}
        if not (moves := [each for plan, each in distinct.items() if plan != self.plan][::-1]):
            return
        sign, most = self.signs[moves[0].who], _MOST_SOLVED if self.trials.is_exact else _FINALISTS
        if len(moves) > most:
            raced = yield from race(
                self.trials, self.plan, {"": moves}, {"": sign}, fights, _FINALISTS
            )
            moves = raced[""][: 2 * _FINALISTS]
        series, gains = self.trials.series(), {}
        for move in moves:
            plan = move.on(self.plan)
            gain = yield from self.trials.sampled_gain(plan, self.plan, series, self.sample // 8)
            if gain and sign * gain.mean > -2 * gain.error * self.trials.is_exact:
                gains[move] = sign * gain.mean
        yield from self._take(sorted(gains, key=lambda each: -gains[each]))

    def _by_lines(self, habits: set[Line]) -> Work[None]:
        """Each option outright at first, and then the best of those in each situation."""
        moves = outright = yield from self._screened(habits)
        narrowed: set[Move] = set()
        is_stuck, is_short = False, len(outright) <= _SHORT_MENU
        for _ in range(_MOST_ROUNDS):
            before, fights = self.plan, min(self.budget // 6, 250 * len(moves))
            groups: dict[str, list[Move]] = {}
            for move in dict.fromkeys(each for each in moves if each.on(self.plan) != self.plan):
                groups.setdefault(move.who, []).append(move)
            raced = yield from race(self.trials, self.plan, groups, self.signs, fights, 2)
            places = zip_longest(*(each[:2] for each in raced.values()))
            yield from self._take(filter(None, (each for place in places for each in place)))
            moves = list(self._revisions())
            for ranked in raced.values():
                best = [each for each in ranked if each in outright]
                fresh = [each for each in best if each not in narrowed][:_NARROWED]
                narrowed.update(fresh)
                moves += (each for move in fresh for each in self.menu.narrower(move, is_short))
                moves += best[: 2 * _NARROWED]
                moves += (_as_fallback(each) for each in best[:_NARROWED] if self._competes(each))
            was_stuck, is_stuck = is_stuck, self.plan == before
            if (was_stuck and is_stuck) or self.trials.played > self.budget * 3 // 4:
                return

    def _screened(self, habits: set[Line]) -> Work[list[Move]]:
        """The outright moves that change some fight, and those that they open the way to."""
        trials, menu = self.trials, self.menu
        usual = trials.play(self.plan, 0, range(_SCREEN))
        moves: list[Move] = []
        for move in [each for each in menu.outright() if not each.first[1:]]:
            line, plan = move.first[0], move.on(self.plan)
            if line.never:
                moves += [move] * (trials.play(plan, 0, range(_SCREEN)) not in (usual, None))
            elif line not in habits:
                moves.append(move)
                menu.take_in(trials.survey(plan, _GLIMPSE), move.first)
            yield
        return moves + [each for each in menu.outright() if each.first[1:]]

    def _revisions(self) -> Iterator[Move]:
        """Each line that has been found: with another condition, or not at all."""
        for line in (each for each in self.plan if each not in self.start):
            yield Move(dropped=(line,))
            yield from self.menu.narrower(Move((line,), dropped=(line,)), True)

    def _competes(self, move: Move) -> bool:
        """Whether the plan already uses something else for that choice."""
        line = move.first[0]
        return any((e.who, e.choice, e.never) == (line.who, line.choice, False) for e in self.plan)

    def _take(self, moves: Iterable[Move]) -> Work[None]:
        series = self.trials.series()
        for move in moves:
            plan, sign = move.on(self.plan), self.signs[move.who]
            if not self.is_cheap and self.trials.played > self.budget:
                return
            if plan != self.plan and (
                yield from is_better(self.trials, plan, self.plan, sign, series, self.sample)
            ):
                self.plan = plan

    def _simplify(self) -> Work[None]:
        """Drops each line, and each condition, that makes no difference."""
        series, before = self.trials.series(), None
        while before != self.plan:
            before = self.plan
            for line in [each for each in before[::-1] if each not in self.start]:
                yield from self._try_instead(line, (), series)
            for line in [each for each in self.plan[::-1] if each not in self.start]:
                for when in line.when[::-1]:
                    wider = line._replace(when=tuple(each for each in line.when if each != when))
                    if (yield from self._try_instead(line, (wider,), series)):
                        line = wider

    def _try_instead(self, line: Line, others: Plan, series: int) -> Work[bool]:
        if line not in self.plan:
            return False
        at = self.plan.index(line)
        plan = tuple(dict.fromkeys((*self.plan[:at], *others, *self.plan[at + 1 :])))
        gain = yield from self.trials.gain(plan, self.plan, series, self.sample // 2)
        if gain is None or self.signs[line.who] * gain.mean < -gain.error:
            return False
        self.plan = plan
        return True


def _as_fallback(move: Move) -> Move:
    return Move(last=move.first)


def _habits(sightings: Iterable[Sighting]) -> set[Line]:
    """A line for each option that was taken whenever it was on offer."""
    taken: dict[Line, bool] = {}
    for each in sightings:
        for option in each.options:
            line = Line(each.who, option, each.choice)
            taken[line] = taken.get(line, True) and option == each.chosen
    return {line for line, is_always in taken.items() if is_always}
