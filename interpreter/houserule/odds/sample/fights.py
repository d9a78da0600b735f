"""Plays one sampled fight at a time in Python, on the engine's code with the trace off."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from houserule.ir.program import Event, Plans
from houserule.odds import streams
from houserule.odds.incidents import Count, Incident
from houserule.odds.prepare.sends import Send
from houserule.odds.prepare.staging import Stage
from houserule.odds.results import NEVER, UNFINISHED
from houserule.odds.sample.compiler import RunningCompiler, RunningWorld
from houserule.odds.sample.stalemates import Stalemates
from houserule.runtime.faults import FAILURES, Unmet, as_error
from houserule.runtime.sites import roll_back
from houserule.runtime.world import slot
from houserule.scenarios.scenario import Loop


class NoEnd(Exception):
    """The fight is stuck, or else it has met the limit on passes and may or may not be."""

    def __init__(self, fate: str) -> None:
        self.fate = fate


class Spoilt(Exception):
    """An event has failed, after so many `steps`."""

    def __init__(self, incident: Incident, steps: int) -> None:
        self.incident, self.steps = incident, steps


class Fights:
    def __init__(self, stage: Stage, seed: int) -> None:
        assert isinstance(stage.g, RunningWorld)
        self._stage, self._g = stage, stage.g
        self._stalemates: Stalemates | None = None
        self._fight = 0
        # Those of the latest fight, by their places among the stage's `refusers`.
        self.refusals: dict[int, Count] = {}
        # The most passes that a loop of the latest fight was granted, if it ran out of its first.
        self.most_granted = 0
        # The tracks that are given their first values from outside.
        self._held = [slot(at) for at, each in enumerate(stage.tracks) if isinstance(each, Plans)]
        stage.g.log = []
        compiler = RunningCompiler(stage, self._refused, self._thwarted, self._lingered)
        name = compiler.scenario()
        self._play: Callable[[RunningWorld], tuple[Any, ...]] = compiler.bound()[name]
        self._states = compiler.states
        self._origins = [streams.origin(seed, name) for name in compiler.streams]

    def play(self, fight: int) -> tuple[Any, ...]:
        """The values asked about, and then the counts. Raises `NoEnd` or `Spoilt`."""
        self._fight, self.refusals, self.most_granted = fight, {}, 0
        self._states[:] = [streams.start(origin, fight) for origin in self._origins]
        tracks = vars(self._g.tracks)
        held = {name: tracks[name] for name in self._held}
        try:
            return self._play(self._g)
        except FAILURES as failure:
            raise self._stage.unanswerable(failure) from None
        finally:
            tracks.update(held)

    def forget_stalemates(self) -> None:
        """Under other plans, a fight that was stuck may not be."""
        self._stalemates = None

    def _refused(self, send: Send, failure: BaseException) -> None:
        g, stage = self._g, self._stage
        roll_back(g, g.log)
        error = as_error(g, failure)
        if stage.is_the_questions(error):
            raise error
        incident = _blamed(Incident.of(send.name, error, send.cue.span, g.steps), failure)
        if stage.question.spoils(send.cue, error):
            raise Spoilt(incident, g.limits.steps - max(0, g.steps))
        self._count(stage.code.refusers[send], incident)

    def _thwarted(self, event: Event, failure: Unmet) -> None:
        if blame := vars(failure).get("blame"):
            incident = _blamed(Incident.of(event.name, failure, None), failure)
            self._count(self._stage.code.refusers[blame.statement], incident)

    def _count(self, place: int, incident: Incident) -> None:
        count = self.refusals.get(place, Count(incident, self._fight, 1, 0))
        self.refusals[place] = count._replace(times=count.times + 1)

    def _lingered(self, loop: Loop | None) -> None:
        """Grants more passes, or ends the fight. `loop` is None if a `times` is counting them."""
        g = self._g
        lease = min(7 * g.granted, g.limits.passes - g.granted)
        if loop:
            # The last word goes to a solver that no other fight has worn out, so that it is the
            # same whichever fights were played here before.
            if lease <= 0 or self._stalemates is None:
                self._stalemates = Stalemates(self._stage)
            if self._stalemates.is_one(loop):
                raise NoEnd(NEVER)
        if lease <= 0:
            raise NoEnd(UNFINISHED)
        g.granted += lease
        g.passes = lease - 1
        self.most_granted = max(self.most_granted, g.granted)


def _blamed(incident: Incident, failure: BaseException) -> Incident:
    """A bundled `require` that a user's rule ran into is laid at that rule's door."""
    blame = vars(failure).get("blame")
    return replace(incident, rule=blame.rule, span=blame.statement.span) if blame else incident
