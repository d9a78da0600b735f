"""Every way that one event can come out, from one state, with its chance."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import lru_cache, partial
from operator import truediv
from typing import Any, NamedTuple

from houserule import dice
from houserule.errors import Error, Invalid
from houserule.ir.types import ListOf, Record, Type, present
from houserule.odds.exact.budget import TooLarge, forecast
from houserule.odds.exact.chain import Weight
from houserule.odds.exact.compiler import Rolling, Starting
from houserule.odds.exact.control_flow import END, SplittingCompiler
from houserule.odds.exact.packing import Memo, PackedWorld
from houserule.odds.prepare.relevance import Relevance
from houserule.runtime.faults import FAILURE, FAILURES, Unmet, as_error

# Running this many steps of the rules takes about as long as following one branch.
STEPS_IN_A_BRANCH = 12
_BRANCHES_IN_A_RUN = 3
_PATHS_IN_A_FORECAST = 32

# A loop that may run long, such as a whole fight in one event, spends most of its passes on paths
# that a float cannot tell from nothing. They are dropped once a function has followed this many.
_MANY_PATHS = 10_000
_NEGLIGIBLE = 1e-17

# A sweep asks for the same few small dice again and again.
_FEW_TOTALS = 200
_everyday = lru_cache(256)(dice.distribution)


class Outcomes(NamedTuple):
    """`ways` has each result, what it adds to the state, and its chance."""

    ways: list[tuple[Any, int, Weight]]
    refused: Weight = 0
    left_out: Weight = 0
    # One of the refusals.
    why: Error | None = None
    # The ways in which a `require` fails, which an attempt gets past. Each has one of the refusals.
    unmet: Sequence[tuple[Error, int, Weight]] = ()
    # The chance of each slip or limit, by its place in the rules.
    failed: Sequence[tuple[Error, Weight]] = ()

    def attempted(self) -> "Outcomes":
        failed = [(None, shift, weight) for _, shift, weight in self.unmet]
        return self._replace(ways=self.ways + failed, unmet=())

    def at_top(self) -> "Outcomes":
        """As an input event's, where every refusal is the same."""
        if not self.unmet:
            return self
        refused = self.refused + sum(weight for _, _, weight in self.unmet)
        return self._replace(refused=refused, why=self.why or self.unmet[0][0], unmet=())


_ONE_WAY = Outcomes([(None, 0, 1)])


class _Unmet:
    """Gathers `Outcomes.unmet` for a function that began in the state `start`."""

    def __init__(self, g: PackedWorld, start: int) -> None:
        self._g, self._start = g, start
        self.ways: dict[int, tuple[Error, int, Weight]] = {}

    def add(self, now: int, weight: Weight, why: Error) -> None:
        g = self._g
        shift = (now & g.irreversible) - (self._start & g.irreversible)
        if shift in self.ways:
            why, _, earlier = self.ways[shift]
            weight += earlier
        elif isinstance(why, Unmet):
            why = as_error(g, why).with_traceback(None)
        self.ways[shift] = why, shift, weight


def _add_failure(failed: dict[Any, tuple[Error, Weight]], error: Error, weight: Weight) -> None:
    place = getattr(error, "rule", None), getattr(error, "span", None)
    first, earlier = failed.get(place, (error, 0))
    failed[place] = first, earlier + weight


class Explorer:
    """Runs functions that were split into blocks."""

    def __init__(
        self,
        g: PackedWorld,
        compiler: SplittingCompiler,
        namespace: dict[str, Any],
        needed: Relevance,
        exact: bool,
    ) -> None:
        self._g, self._needed = g, needed
        self._ratio: Callable[[int, int], Weight] = Fraction if exact else truediv
        self._negligible = 0 if exact else _NEGLIGIBLE
        self._blocks = {
            name: {number: (namespace[block], source, at) for number, block, source, at in blocks}
            for name, blocks in compiler.blocks.items()
        }
        self._runs: dict[tuple[str, tuple[Any, ...]], Memo[Outcomes]] = {}
        self._rolls: dict[tuple[Rolling, tuple[Any, ...]], Outcomes] = {}

    def run(self, name: str, given: tuple[Any, ...], state: int) -> Outcomes:
        if (memo := self._runs.get((name, given))) is None:
            memo = self._runs[name, given] = Memo(self._g, partial(self._explore, name, given))
        return memo.recall(state)

    def _explore(self, name: str, given: tuple[Any, ...]) -> Outcomes:
        g, blocks = self._g, self._blocks[name]
        start, allowed, budget = g.now, g.limits.steps, g.budget
        refused = left_out = followed = 0
        outer, previous, top, left = budget.forecast, -1, -1, 0
        passes: list[int] = []
        why: Error | None = None
        unmet = _Unmet(g, start)
        failed: dict[Any, tuple[Error, Weight]] = {}
        waiting: defaultdict[int, dict[tuple[Any, ...], Weight]] = defaultdict(dict)
        waiting[0][0, None, start] = 1
        outcomes = Outcomes([(given, 0, 1)])
        budget.spend(_BRANCHES_IN_A_RUN)
        while waiting and (number := min(waiting)) != END:
            block, source, passes_at = blocks[number]
            begins_a_pass, previous = number <= previous, number
            if passes_at and begins_a_pass:
                paths = waiting[number]
                passes.append(budget.spent)
                top, left = number, len(next(iter(paths))[passes_at])
                budget.forecast = max(outer, forecast(passes, len(paths), left))
            for path, weight in waiting.pop(number).items():
                followed += 1
                if not followed % _PATHS_IN_A_FORECAST and top in waiting:
                    # The next pass has at least the paths that have come round already.
                    ahead = forecast([*passes, budget.spent], len(waiting[top]), left - 1)
                    budget.forecast = max(budget.forecast, ahead)
                if followed > _MANY_PATHS and weight < self._negligible:
                    continue
                request, now = path[1], path[2]
                if type(source) is Starting:
                    outcomes = self.run(source.function, request, now)
                    if source.attempt:
                        outcomes = outcomes.attempted()
                    for error, shift, chance in outcomes.unmet:
                        unmet.add(now + shift, weight * chance, error)
                    for error, chance in outcomes.failed:
                        _add_failure(failed, error, weight * chance)
                elif source:
                    outcomes = self._rolls.get((source, request)) or self._roll(source, request)
                elif number:
                    outcomes = _ONE_WAY
                if outcomes.refused or outcomes.left_out:
                    refused += weight * outcomes.refused
                    left_out += weight * outcomes.left_out
                    why = why or outcomes.why
                g.steps = allowed
                # Neighbouring totals mostly lead the same way, and are added up as they come.
                latest: tuple[Any, ...] = ()
                share = 0
                for value, shift, chance in outcomes.ways:
                    g.now = now + shift
                    try:
                        onward = block(value, path)
                    except Unmet as failure:
                        unmet.add(g.now, weight * chance, failure)
                        continue
                    except FAILURES as failure:
                        if (error := self._error(failure)).code == FAILURE:
                            _add_failure(failed, error, weight * chance)
                        else:
                            refused, why = refused + weight * chance, why or error
                        continue
                    if onward == latest:
                        share += chance
                        continue
                    if latest:
                        arrivals = waiting[latest[0]]
                        arrivals[latest] = arrivals.get(latest, 0) + weight * share
                    latest, share = onward, chance
                if latest:
                    arrivals = waiting[latest[0]]
                    arrivals[latest] = arrivals.get(latest, 0) + weight * share
                budget.spend(len(outcomes.ways) + (allowed - g.steps) // STEPS_IN_A_BRANCH)
        budget.forecast = outer
        ways = [(result, now - start, weight) for (_, result, now), weight in waiting[END].items()]
        return Outcomes(ways, refused, left_out, why, [*unmet.ways.values()], [*failed.values()])

    def _error(self, failure: BaseException) -> Error:
        if self._g.steps < 0:
            # The steps of all the branches were added up, so play may not have refused.
            raise TooLarge(self._g.limits.passed("steps", "takes too many steps")) from None
        if isinstance(failure, RecursionError):
            raise TooLarge("nests its events too deeply") from None
        return as_error(self._g, failure).with_traceback(None)

    def _roll(self, source: Rolling, request: tuple[Any, ...]) -> Outcomes:
        rolled, *rest = request
        weights: dict[Any, int]
        denominator: int
        weights, denominator = {rolled: 1}, 1
        if isinstance(rolled, dice.Dice):
            limits = self._g.limits
            try:
                if source.form == "each":
                    weights, denominator = dice.pools(rolled, limits, source.ordered)
                elif rolled.plain and rolled.count * rolled.plain[1] <= _FEW_TOTALS:
                    weights, denominator = _everyday(rolled)
                else:
                    weights, denominator = dice.distribution(rolled, limits)
            except Invalid:
                raise TooLarge(f"rolls `{rolled}`, which has too many outcomes") from None
        self._g.budget.spend(len(weights))
        if rest:
            picked: defaultdict[Any, int] = defaultdict(int)
            for total, weight in weights.items():
                assert isinstance(total, int)
                item = rest[0].row(total + rest[1]) if source.form == "on" else rest[0][total - 1]
                picked[self._essence(source.type, item)] += weight
            weights = picked
        ways = [(value, 0, self._ratio(weight, denominator)) for value, weight in weights.items()]
        left_out = self._ratio(denominator - sum(weights.values()), denominator)
        self._rolls[source, request] = outcomes = Outcomes(ways, 0, left_out or 0)
        return outcomes

    def _essence(self, type: Type, value: Any) -> Any:
        """A value without the parts that nothing reads, so that rows which act alike are one."""
        match present(type):
            case Record(fields=fields) if value is not None:
                return tuple(
                    self._essence(field.type, part) if field in self._needed else None
                    for field, part in zip(fields.values(), value, strict=True)
                )
            case ListOf(item) if value is not None:
                return tuple(self._essence(item, each) for each in value)
        return value
