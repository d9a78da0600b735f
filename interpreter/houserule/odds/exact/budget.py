"""How the solver knows when to give up."""

from houserule.limits import Limits


class TooLarge(Exception):
    """Exact odds are out of reach. The text says why, and ends a sentence that begins "it"."""


def too_many_ways(limits: Limits) -> str:
    return limits.passed("states", "can go too many ways")


class Budget:
    """Work that may still be done."""

    __slots__ = ("left", "why")

    def __init__(self, left: int, why: str) -> None:
        self.left = left
        self.why = why

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise TooLarge(self.why)
