"""How the solver knows when to give up.

`Limits.states` is its one budget, of which states, branches within events and the solving of cycles
each have a fixed multiple. A fight that goes on until someone wins is also forecast from its
frontier, the situations that it can be in at one moment, so that a hopeless one is dropped early.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise

from houserule.limits import Limits

# Hears, about ten times a second, what share of the budget has been used, and the share that the
# whole is forecast to need. It may raise `TooLarge`.
Watch = Callable[[float, float], None]

_INSTALMENT = 60_000
# Work that is forecast to need twice the budget gets half of this share of it, and so on.
_BENEFIT_OF_THE_DOUBT = 0.15
# Measured on duels that are played in one event: the passes before the paths that are left are
# negligible, the passes before their cost settles, and the least that a path costs in a pass.
_PASSES_IN_A_FIGHT, _UNSETTLED_PASSES, _BRANCHES_IN_A_PASS = 60, 8, 10


class TooLarge(Exception):
    """Exact odds are out of reach. The text says why, and ends a sentence that begins "it"."""


def too_many_ways(limits: Limits) -> str:
    return limits.passed("states", "can go too many ways")


def most_branches(limits: Limits) -> int:
    """The limit on states also bounds the branches that are followed inside events."""
    return max(20_000, 2 * limits.states)


def forecast(spent: Sequence[int], paths: int, passes_left: int) -> int:
    """The work of a `repeat … while`, from what had been spent as each of its passes began."""
    to_come = min(passes_left, max(0, _PASSES_IN_A_FIGHT - len(spent)))
    if len(spent) <= _UNSETTLED_PASSES:
        return paths * _BRANCHES_IN_A_PASS * to_come
    return spent[-1] + to_come * min(after - before for before, after in pairwise(spent[-4:]))


def is_hopeless(used: float, forecast: float) -> bool:
    return forecast > 1 and used * forecast > _BENEFIT_OF_THE_DOUBT


class Budget:
    """Work that may still be done. It is handed out in instalments, with a `watch` between."""

    __slots__ = ("_left", "_reserve", "_watch", "_whole", "_why", "forecast")

    def __init__(self, whole: int, why: str, watch: Watch | None = None) -> None:
        self._whole, self._why, self._watch = whole, why, watch
        # The work that is expected in all, where anything shows that.
        self.forecast = 0
        self._left = min(whole, _INSTALMENT)
        self._reserve = whole - self._left

    @property
    def spent(self) -> int:
        return self._whole - self._reserve - self._left

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            unspent = self._reserve + self._left
            if unspent < 0:
                raise TooLarge(self._why)
            self._left = min(unspent, _INSTALMENT)
            self._reserve = unspent - self._left
            if self._watch:
                self._watch(1 - unspent / self._whole, self.forecast / self._whole)
