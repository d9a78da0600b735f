"""Tells from a quick sample that a scenario has too many states to solve, so that nobody waits.

The more often a sample meets a state only once, and the less often twice, the more states it has
not met. Chao's estimator (1984) makes that a lower bound on how many there are. Being a lower
bound, it passes some scenarios that the solver then gives up, and stops none that it could solve.
"""

from collections import Counter
from math import sqrt

from houserule.limits import Limits
from houserule.odds.exact.budget import TooLarge, most_branches, too_many_ways
from houserule.odds.wasm import layout
from houserule.odds.wasm.player import Player

# The same every time, so that whether a scenario is solved does not depend on the user's seed.
_SEED = 0
_FIRST_FIGHTS, _MOST_FIGHTS, _MOST_PRINTS = 100, 51_200, 1_000_000
# It stops once no more than this share of what it meets is new.
_MOSTLY_KNOWN = 0.05
_STANDARD_ERRORS = 5


def check_size(player: Player, limits: Limits) -> None:
    """Raises `TooLarge` if the solver would meet its limit."""
    most = {layout.STATE_PRINT: limits.states, layout.BRANCH_PRINT: most_branches(limits)}
    seen = {kind: Counter[int]() for kind in most}
    # The first fights start again whenever they need a value from Python, which repeats states.
    player.fingerprints(_SEED, range(_FIRST_FIGHTS))
    fights = size = 0
    while fights < _MOST_FIGHTS and size < _MOST_PRINTS:
        wanted = range(fights, max(_FIRST_FIGHTS, 2 * fights))
        for start in wanted[:: _FIRST_FIGHTS * 10]:
            some = range(start, min(wanted.stop, start + _FIRST_FIGHTS * 10))
            played, prints = player.fingerprints(_SEED, some)
            if not played:
                return
            size += len(prints)
            for kind, counter in seen.items():
                counter.update([each for each in prints if each & 1 == kind])
        fights, new = wanted.stop, 0
        for kind, counter in seen.items():
            times = Counter(counter.values())
            new += times[1]
            if len(counter) + _unseen(times[1], times[2], counter.total() / fights) > most[kind]:
                raise TooLarge(too_many_ways(limits))
        if new <= size * _MOSTLY_KNOWN:
            return


def _unseen(once: int, twice: int, run: float) -> float:
    """Two fights that meet may go on together, so `twice` can vary in steps of a whole `run`."""
    most_twice = (sqrt(twice) + _STANDARD_ERRORS / 2 * sqrt(max(1, run))) ** 2
    return once**2 / (2 * most_twice)
