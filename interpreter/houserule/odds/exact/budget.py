"""How the solver knows when to give up."""

from collections.abc import Callable

from houserule.limits import Limits

# Hears, about ten times a second, what share of some limit has been used. It may raise `TooLarge`.
Watch = Callable[[float], None]

_INSTALMENT = 60_000


class TooLarge(Exception):
    """Exact odds are out of reach. The text says why, and ends a sentence that begins "it"."""


def too_many_ways(limits: Limits) -> str:
    return limits.passed("states", "can go too many ways")


def most_branches(limits: Limits) -> int:
    """The limit on states also bounds the branches that are followed inside events."""
    return max(20_000, 2 * limits.states)


class Budget:
    """Work that may still be done. It is handed out in instalments, with a `watch` between."""

    __slots__ = ("_left", "_reserve", "_watch", "_whole", "_why")

    def __init__(self, whole: int, why: str, watch: Watch | None = None) -> None:
        self._whole, self._why, self._watch = whole, why, watch
        self._left = min(whole, _INSTALMENT)
        self._reserve = whole - self._left

    def spend(self, work: int) -> None:
        self._left -= work
        if self._left < 0:
            unspent = self._reserve + self._left
            if unspent < 0:
                raise TooLarge(self._why)
            self._left = min(unspent, _INSTALMENT)
            self._reserve = unspent - self._left
            if self._watch:
                self._watch(1 - unspent / self._whole)
