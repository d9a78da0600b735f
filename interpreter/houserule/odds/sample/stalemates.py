"""Tells the sampler that a long fight can never end, so that it need not play to the limit."""

from typing import Any

from houserule.errors import Error
from houserule.odds.exact.budget import TooLarge
from houserule.odds.exact.solver import Solver
from houserule.odds.prepare.staging import Question
from houserule.runtime.world import Entity, World
from houserule.scenarios.scenario import Loop

_MOST_STATES = 50_000


class Stalemates:
    """Asks the solver, until that has taken too much work. The cast must be fixed."""

    def __init__(self, question: Question) -> None:
        self._solver = Solver(question, exact=False)
        self._left = min(_MOST_STATES, question.scenario.rules.limits.states)
        self._known: dict[int, bool] = {}

    def is_one(self, g: World, loop: Loop) -> bool:
        """Whether no end can be reached from the start of a pass. False if that is not known."""
        if self._left <= 0:
            return False
        try:
            start = self._state(g, loop)
            if start not in self._known:
                self._search(start)
        except (TooLarge, Error, RecursionError):
            self._left = 0
            return False
        return self._known[start]

    def _search(self, start: int) -> None:
        seen, waiting = {start}, [start]
        for state in waiting:
            self._left -= 1
            shift = self._solver.settle(state)
            if not isinstance(shift, int) or self._left <= 0:
                self._known[start] = False
                return
            for move in self._solver.step(state + shift).shifts:
                if (onward := state + shift + move) not in seen and not self._known.get(onward):
                    seen.add(onward)
                    waiting.append(onward)
        self._known |= dict.fromkeys(seen, True)

    def _state(self, played: World, loop: Loop) -> int:
        stage = self._solver.stage
        twins = stage.g.entities

        def translated(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(translated, value))
            return twins[value.id] if isinstance(value, Entity) else value

        pairs: list[tuple[Any, Any]] = [
            (played.tracks, stage.g.tracks),
            *((played.entities[id], twins[id]) for id in twins),
        ]
        values = [
            (twin, name, translated(getattr(owner, name)))
            for owner, twin in pairs
            for name in stage.slots(owner)
        ]
        return self._solver.state_at(loop, values)
