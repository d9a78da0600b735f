"""Tells from a quick sample that a scenario has too many states to solve, so that nobody waits.

The more often a sample meets a state only once, and the less often twice, the more states it has
not met. Chao's estimator (1984) makes that a lower bound on how many there are. Most of a fight's
states are rare, so the bound keeps rising as the sample grows, and is far too low while it does.
"""

from collections import Counter
from dataclasses import dataclass
from math import log, sqrt
from typing import TYPE_CHECKING

from houserule.odds.exact.budget import TooLarge, most_branches, too_many_ways
from houserule.odds.wasm import layout
from houserule.scenarios.scenario import Scenario

if TYPE_CHECKING:
    from houserule.odds.wasm.player import Player

# The same every time, so that whether a scenario is solved does not depend on the user's seed.
_SEED = 0
_AT_ONCE, _GROWTH, _MOST_FIGHTS, _MOST_PRINTS = 200, 4, 12_800, 500_000
# It stops once no more than this share of what it meets is new.
_MOSTLY_KNOWN = 0.1
# So many fights, each of which meets so many states that the others do not.
_FEW, _OWN_STATES = 80, 18
_STANDARD_ERRORS = 5
# The sample that a rising bound is projected to. In fights of 5 to 12 creatures that the solver
# can finish, the projection then falls short of the true number once that is near the limit.
_HORIZON, _CROWD = 204_800, 5


@dataclass(frozen=True)
class _Count:
    fights: int
    met: int
    different: int
    once: int
    twice: int

    @property
    def estimate(self) -> float:
        return self.different + self.once**2 / (2 * max(1, self.twice))

    @property
    def at_least(self) -> float:
        """Two fights that meet may go on together, so `twice` varies in steps of a whole fight."""
        error = _STANDARD_ERRORS / 2 * sqrt(max(1, self.met / self.fights))
        return self.different + self.once**2 / (2 * (sqrt(self.twice) + error) ** 2)

    def projected_from(self, earlier: "_Count") -> float:
        """With two standard errors taken off the rise."""
        rise = self.estimate / max(1, earlier.estimate) * (1 - 2 / sqrt(max(4, earlier.twice)))
        return float(self.estimate * min(_GROWTH, rise) ** log(_HORIZON / self.fights, _GROWTH))


def is_crowded(scenario: Scenario) -> bool:
    """Whether a census can be projected, and so is worth taking before the solver starts."""
    return len(scenario.types) >= _CROWD


def check_variety(player: "Player", scenario: Scenario) -> None:
    """Raises `TooLarge` if a few long fights have little in common. That is only a guess."""
    player.fingerprints(_SEED, range(_FEW // 4))
    _, prints = player.fingerprints(_SEED, range(_FEW // 4, _FEW // 4 + _FEW))
    if len(set(prints)) > _FEW * _OWN_STATES:
        raise TooLarge(too_many_ways(scenario.rules.limits))


def check_size(player: "Player", scenario: Scenario, may_guess: bool) -> None:
    """Raises `TooLarge` if the solver would meet its limit or, with `may_guess`, likely would."""
    limits, may_project = scenario.rules.limits, may_guess and is_crowded(scenario)
    most = {layout.STATE_PRINT: limits.states, layout.BRANCH_PRINT: most_branches(limits)}
    seen = {kind: Counter[int]() for kind in most}
    counts: dict[int, _Count] = {}
    # The first fights start again whenever they need a value from Python, which repeats states.
    player.fingerprints(_SEED, range(_AT_ONCE))
    fights = size = 0
    while fights < _MOST_FIGHTS and size < _MOST_PRINTS:
        first, fights = fights, max(_AT_ONCE, _GROWTH * fights)
        for start in range(first, fights, _AT_ONCE):
            played, prints = player.fingerprints(_SEED, range(start, start + _AT_ONCE))
            if not played:
                return
            size += len(prints)
            for kind, counter in seen.items():
                counter.update([each for each in prints if each & 1 == kind])
        for kind, counter in seen.items():
            times, earlier = Counter(counter.values()), counts.get(kind)
            counts[kind] = now = _Count(fights, counter.total(), len(counter), times[1], times[2])
            likely = now.projected_from(earlier) if earlier and may_project else 0
            if max(now.at_least, likely) > most[kind]:
                raise TooLarge(too_many_ways(limits))
        if sum(each.once for each in counts.values()) <= size * _MOSTLY_KNOWN:
            return
