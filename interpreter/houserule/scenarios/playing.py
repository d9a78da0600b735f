"""Plays a scenario's events in a game, answering each prompt and checking what is expected."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from houserule.diagnostics import Diagnostic, Span
from houserule.errors import Error, Invalid, Refused, Unreadable
from houserule.game.game import Game, follow, position_of
from houserule.game.step import Step, players_trace
from houserule.runtime.outputs import Output, Reason
from houserule.scenarios import carrying, expectations, plans
from houserule.scenarios.scenario import Condition, Cue, Loop, Scenario
from houserule.transcript.transcript import Line, Transcript


@dataclass(frozen=True)
class Played:
    """What came of one event. A refused one has reasons in its `trace`, but no outputs.

    Without a `cue` there was no event, only a failure: a line or a condition that was no use.
    """

    cue: Cue | None
    trace: Sequence[Output | Reason] = ()
    refusal: Error | None = None
    failures: Sequence[Diagnostic] = ()
    # Warnings of scripted rolls and answers that nothing used.
    unused: Sequence[Diagnostic] = ()
    step: Step | None = None

    def told(self, transcript: Transcript) -> list[Line]:
        if self.cue is None:
            return []
        if self.refusal is None:
            return transcript.lines(self.trace, self.cue.event)
        text = expectations.refusal_text(self.refusal)
        return transcript.refusal(self.cue.event, text) + transcript.reasons(self.trace)


@dataclass
class _Halt(Exception):
    """Ends the outermost loop that is running."""

    failure: Diagnostic


@dataclass
class _Loops:
    """The loops that are running, outermost first, and the passes that they have made in all."""

    running: list[Loop] = field(default_factory=list)
    passes: int = 0


class Performance:
    """One run of a scenario. Making it enters the cast, and raises if any of them cannot.

    With `players`, what is played is only what they may know.
    """

    def __init__(
        self, scenario: Scenario, seed: int | None, *, explain: bool = False, players: bool = False
    ) -> None:
        self.scenario = scenario
        self._hides = players and scenario.rules.keeps_back
        self.game = self._start(seed, explain)
        follow(self.game, plans.held(scenario.plans, scenario.types))
        self._cast = [self.play(cue) for cue in scenario.cast]
        if failures := [each for played in self._cast for each in played.failures]:
            raise Unreadable.of(failures)
        if scenario.carried:
            self.game = carrying.with_carried(self.game, *scenario.carried, explain)

    def __iter__(self) -> Iterator[Played]:
        yield from self._cast
        for entry in self.scenario.events:
            try:
                if isinstance(entry, Loop):
                    yield from self._loop(entry, _Loops())
                else:
                    yield self.play(entry)
            except _Halt as halt:
                yield Played(None, failures=[halt.failure])

    def play(self, cue: Cue) -> Played:
        """Send one event, to its end. One that its `when` skips gives an empty result."""
        try:
            if cue.when and not self._holds(cue.when):
                return Played(None)
        except _Halt as halt:
            return Played(None, failures=[halt.failure])
        world, step = position_of(self.game).world, None
        world.standing = self.scenario.standing
        try:
            step = self._send(cue)
        except (Invalid, Refused) as error:
            failures = expectations.after_refusal(cue, error, self.game)
            played = Played(cue, _reasons(getattr(error, "trace", ())), error, failures)
        else:
            failures = expectations.after_event(cue, step.trace, self.game)
            unused = [_unused(cue, path) for path in step.unused]
            played = Played(cue, step.trace, None, failures, unused, step)
        finally:
            world.standing = None
        return _for_players(played, step) if self._hides else played

    def _send(self, cue: Cue) -> Step:
        return self.game.send(cue.event)

    def _start(self, seed: int | None, explain: bool) -> Game:
        return self.scenario.rules.start(seed=seed, explain=explain)

    def _loop(self, loop: Loop, loops: _Loops) -> Iterator[Played]:
        limits = self.scenario.rules.limits
        loops.running.append(loop)
        made = 0
        while (loop.times is None or made < loop.times) and not self._over(loops):
            made += 1
            loops.passes += 1
            if loops.passes > limits.passes:
                raise _Halt(
                    Diagnostic(limits.passed("passes", "this loop goes on too long"), loop.span)
                )
            before = self._progress()
            for entry in loop.events:
                if self._over(loops):
                    break
                if isinstance(entry, Loop):
                    yield from self._loop(entry, loops)
                else:
                    yield self.play(entry)
            if loop.times is None and self._progress() == before:
                text = "this loop can never end: every event of a pass was skipped or refused"
                raise _Halt(Diagnostic(limits.passed("passes", text), loop.span))
        loops.running.pop()

    def _progress(self) -> tuple[int, int]:
        """The dice follow this, so while it stands still every pass is the same."""
        position = position_of(self.game)
        return position.accepted, position.tries.get(position.accepted, 0)

    def _over(self, loops: _Loops) -> bool:
        return any(loop.until and self._holds(loop.until) for loop in loops.running)

    def _holds(self, condition: Condition) -> bool:
        try:
            return bool(self.game.evaluate(condition.query))
        except (Invalid, Refused) as error:
            shown = Refused(error.players_text) if self._hides else error
            raise _Halt(expectations.unanswerable(condition, shown)) from None


def _reasons(trace: Sequence[Output | Reason]) -> list[Reason]:
    return [each for each in trace if isinstance(each, Reason)]


def _for_players(played: Played, step: Step | None) -> Played:
    """A failure's words, and the scenario's line that it quotes, can hold secrets too."""
    assert played.cue
    error = played.refusal
    trace = players_trace(step) if step else _reasons(getattr(error, "players_trace", ()))
    text = f"the event at {played.cue.span.place} did not go as the scenario expects"
    failures = [Diagnostic(text, cure="run it without `--players` to see why")]
    refusal = Refused(error.players_text) if error and error.secret else error
    return Played(played.cue, trace, refusal, failures if played.failures else ())


def _unused(cue: Cue, path: tuple[Any, ...]) -> Diagnostic:
    kind, name, *position = path
    what = f"the scripted {'roll' if kind == 'rolls' else 'answer'} `{name}`"
    if position:
        what = f"value {position[0] + 1} of {what}"
    span: Span = cue.span_of(*path, key=not position)
    cure = "check its spelling, or take it out" if not position else "take it out"
    return Diagnostic(f"nothing used {what}", span, cure, "warning")
