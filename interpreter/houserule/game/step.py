"""What one `send` or `answer` led to. Nothing is worked out from the log until it is asked for."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from houserule.ir.program import Program
from houserule.runtime.outputs import ChangeOutput, EventOutput, Output, Prompt, Reason
from houserule.runtime.trace import Tracer
from houserule.runtime.world import Log
from houserule.transcript.transcript import Transcript


@dataclass(frozen=True)
class Telling:
    """What the steps of a game share until someone is named anew."""

    program: Program
    tracer: Tracer
    # By id, also of those who have left.
    names: Mapping[str, str]

    def after(self, log: Log) -> "Telling":
        names = dict(self.names)
        for output in self.tracer.read(log):
            match output:
                case EventOutput(name="enter", fields={"id": id, "name": name}):
                    names[id] = name
                case ChangeOutput(entity=str(id), field="name", new=name):
                    names[id] = name
        return replace(self, names=names)


class Step:
    """A game fills in only what differs from these values, since it makes one for every event."""

    _telling: Telling
    _event: Mapping[str, Any]
    _log: Log
    # How much of the log earlier steps of the same event have given.
    _start = 0
    _trace: list[Output | Reason] | None = None
    # The question that the game now waits on, if any.
    prompt: Prompt | None = None
    # Once the event has ended: the path of each scripted roll and answer that nothing used.
    unused: tuple[tuple[Any, ...], ...] = ()

    @property
    def trace(self) -> list[Output | Reason]:
        """The outputs, with the reasons for them in a game that was started with `explain`."""
        if self._trace is None:
            self._trace = self._telling.tracer.read(self._log, self._start)
        return self._trace

    @property
    def outputs(self) -> list[Output]:
        if not self._telling.tracer.explains:
            return self.trace[:]  # type: ignore[return-value]
        return [each for each in self.trace if isinstance(each, Output)]

    @property
    def players_outputs(self) -> list[Output]:
        """The outputs without what is secret, or could give a secret away."""
        return [each for each in players_trace(self) if isinstance(each, Output)]

    @property
    def lines(self) -> list[str]:
        """The transcript, as `houserule run` prints it."""
        return self._lines(players=False)

    @property
    def players_lines(self) -> list[str]:
        return self._lines(players=True)

    def _lines(self, players: bool) -> list[str]:
        telling = self._telling
        transcript, read = Transcript(telling, players=players), telling.tracer.read
        is_name_secret = players and any(each.name == "name" for each in telling.tracer.secrets)
        for id, name in telling.names.items():
            transcript.rename(id, id if is_name_secret else name)
        transcript.lines(read(self._log[: self._start], players=players), self._event)
        now = read(self._log, self._start, players)
        return [line.text for line in transcript.lines(now, self._event)]

    def __repr__(self) -> str:
        return f"Step(outputs={self.outputs!r}, prompt={self.prompt!r})"


def players_trace(step: Step) -> list[Output | Reason]:
    return step._telling.tracer.read(step._log, step._start, players=True)
