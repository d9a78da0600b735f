"""Tells the sampler that a long fight can never end, so that it need not play to the limit."""

from typing import Any

from houserule.errors import Error
from houserule.odds.exact.budget import TooLarge
from houserule.odds.exact.solver import Solver
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.staging import Stage
from houserule.runtime.world import Entity, slot
from houserule.scenarios.scenario import Loop

_MOST_STATES = 50_000


class Stalemates:
    """Asks the solver, until that has taken too much work.

    Its question has only the scenario's own conditions, so that nothing else adds to its states.
    """

    def __init__(self, played: Stage) -> None:
        self._played = played
        self._solver = Solver(Question(played.scenario, {}, {}), exact=False)
        # The search changes the plans that a stage started with.
        lines = slot(played.tracks.index(played.rules.program.planning.lines))
        setattr(self._solver.stage.g.tracks, lines, getattr(played.g.tracks, lines))
        self._left = min(_MOST_STATES, played.rules.limits.states)
        self._known: dict[int, bool] = {}

    def is_one(self, loop: Loop) -> bool:
        """Whether no end can be reached from the start of a pass. False if that is not known."""
        if self._left <= 0:
            return False
        try:
            start = self._state(loop)
            if start not in self._known:
                self._search(start)
        except (TooLarge, Error, KeyError, RecursionError):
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

    def _state(self, loop: Loop) -> int:
        """Raises `KeyError` at an entity that entered in a loop, which the solver does not have."""
        played, stage = self._played, self._solver.stage
        twins = dict(zip(played.cast.entities, stage.cast.entities, strict=True))

        def translated(value: Any) -> Any:
            if isinstance(value, tuple):
                return tuple(map(translated, value))
            return twins[value] if isinstance(value, Entity) else value

        slots = {each.name: name for name, each in played.code.changing(played.g.tracks).items()}
        tracks = stage.code.changing(stage.g.tracks).items()
        values: list[tuple[Any, str, Any]] = [
            (stage.g.tracks, name, translated(getattr(played.g.tracks, slots[each.name])))
            for name, each in tracks
        ]
        for owner, twin in twins.items():
            values += ((twin, n, translated(getattr(owner, n))) for n in stage.code.changing(twin))
        return self._solver.state_at(loop, values)
