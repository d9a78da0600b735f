"""What the library's functions can use besides each other. The translator supplies it all."""

from collections.abc import Callable
from typing import NoReturn

# By the address of a word's first byte.
memory: list[int]
# Leaves this fight to Python.
trap: Callable[[], NoReturn]
# Divides, rounding towards 0.
quotient: Callable[[int, int], int]


class g:
    """The module's globals."""

    # The free end of the arena, and the latest entry of the undo log.
    top: int
    log: int
    # How many steps the running event has left. Python would have at least as many.
    steps: int


class limits:
    """Constants: those of the rules, but no more than the module can hold."""

    number: int
    list: int
    rerolls: int
