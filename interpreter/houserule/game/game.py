"""One game in progress. It does no I/O, reads no clock, and waits by returning a prompt.

An input event is a transaction: it ends, waits at a prompt, or leaves nothing behind.
"""

import os
from collections import deque
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Literal

from houserule.errors import Error, Invalid, Refused
from houserule.game import inputs
from houserule.game.position import Pending, Position
from houserule.game.step import Step, Telling, players_trace
from houserule.ir.program import Blow, Field, Query
from houserule.runtime import chance, durations, reading
from houserule.runtime.bytecode import locals_in
from houserule.runtime.faults import FAILURES, Unmet, as_error
from houserule.runtime.outputs import DurationOutput, Prompt
from houserule.runtime.privacy import has_private_terms
from houserule.runtime.questions import RollQuestion
from houserule.runtime.script import Reply, Script, Waiting, read_note
from houserule.runtime.sites import enough_to_undo, is_veiled, roll_back
from houserule.runtime.world import Entity, Log, World, slot

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset

# The keys that an event can have without needing to be tidied, and the function that runs it.
Entry = tuple[frozenset[str], Callable[[World, Any], None]]

# The history keeps the whole log of an event only if it took fewer steps than this.
_MOST_STEPS_REMEMBERED = 5_000


class Game:
    """Made by `Ruleset.start` and `Ruleset.resume`. Use one game from one thread at a time."""

    __slots__ = (
        "_asks_dice", "_entries", "_history", "_lavish", "_pending", "_replies", "_steps",
        "_telling", "_tries", "_world", "notes", "rules", "seed",
    )  # fmt: skip

    def __init__(
        self, rules: "Ruleset", seed: int | None, dice: Literal["roll", "ask"], explain: bool
    ) -> None:
        if seed is None:
            seed = int.from_bytes(os.urandom(4))
        if not isinstance(seed, int) or isinstance(seed, bool) or seed.bit_length() > 256:
            raise Invalid(f"a seed is a whole number, not {reading.quoted(seed)}")
        self.rules, self.seed = rules, seed
        # What `resume` had to change, because the rules had.
        self.notes: tuple[str, ...] = ()
        self._world = rules.machine.new_world()
        self._entries = rules.explaining_entries if explain else rules.entries
        self._telling = Telling(rules.program, rules.tracers[explain], {})
        self._history: deque[Log] = deque(maxlen=rules.limits.undo)
        self._pending: Pending | None = None
        self.dice = dice
        self._steps = rules.limits.steps
        self._lavish = self._steps - _MOST_STEPS_REMEMBERED
        self._world.key = chance.key_of(str(seed))
        # While an event is run again from its start: the replies that it has had.
        self._replies: tuple[Reply, ...] = ()
        # As in `Position`. Without these, a refused event would meet the same dice for ever.
        self._tries: dict[int, int] = {}

    @property
    def prompt(self) -> Prompt | None:
        """The question that the game waits on, if any."""
        return self._pending.question.prompt if self._pending else None

    @property
    def dice(self) -> Literal["roll", "ask"]:
        """As `Ruleset.start` takes it. It can be changed between events."""
        return "ask" if self._asks_dice else "roll"

    @dice.setter
    def dice(self, dice: Literal["roll", "ask"]) -> None:
        if dice not in ("roll", "ask"):
            raise Invalid(f'`dice` is "roll" or "ask", not {reading.quoted(dice)}')
        if self._pending is not None:
            raise Invalid("`dice` cannot change while a prompt waits", cure="answer it first")
        self._asks_dice = dice == "ask"

    @property
    def state(self) -> dict[str, Any]:
        """A copy of every entity's fields and every track, in their JSON form."""
        writer, g = self.rules.writer, self._world

        def fields(entity: Entity) -> dict[str, Any]:
            values = (
                self.rules.machine.read(g, entity, f) for f in entity.declared.fields.values()
            )
            return writer.fields(entity.declared, values)

        return {
            "entities": {id: fields(entity) for id, entity in g.entities.items()},
            "tracks": writer.tracks(g, self.rules.program.tracks.values()),
        }

    @property
    def durations(self) -> list[DurationOutput]:
        """The changes that have yet to wear off, and the events that wait."""
        return list(durations.now_running(self._world, self.rules.program.tracks.values()))

    def send(self, event: Mapping[str, Any]) -> Step:
        """Run one input event. On `Invalid` or `Refused`, the state is as it was."""
        # This is the hot path: the usual event calls nothing but its own compiled code.
        script = None
        try:
            keys, run = self._entries[event["event"]]
            is_usual = keys.issuperset(event)
        except (LookupError, TypeError):
            is_usual = False
        if not is_usual or self._pending or self._replies or self._asks_dice:
            run, event, script = self._prepare(event)
        g, step = self._world, Step()
        step._telling = self._telling
        step._event = event
        step._log = g.log = []
        g.steps = self._steps
        g.script = script
        key = g.key
        if self._tries:
            g.key += self._tries.get(self._accepted, 0) * chance.TRY_STRIDE
        try:
            run(g, event)
        except Waiting as waiting:
            g.key = key
            within = _rolling_within(waiting)
            self._pending = Pending(
                inputs.plain(event), self._replies, waiting.question, g.log, within
            )
            step.prompt = waiting.question.prompt
            return step
        except BaseException as failure:
            g.key = key
            if isinstance(failure, Unmet) and chance.has_thrown(g):
                self._count_try()
            roll_back(g, g.log)
            if not isinstance(failure, FAILURES):
                raise
            raise self._refusal(failure, step) from None
        self._history.append(g.log if g.steps > self._lavish else enough_to_undo(g.log))
        g.key = key + chance.EVENT_STRIDE
        if script:
            step.unused = script.unused
            if event["event"] in self.rules.renaming:
                self._telling = self._telling.after(g.log)
        return step

    def answer(self, choice: Any = None, note: str | None = None) -> Step:
        """Answer the waiting prompt. No choice takes its default, or has the dice rolled.

        A bad answer raises `Invalid` and leaves the prompt open. `Refused` undoes the whole event.
        """
        g, pending = self._world, self._pending
        if pending is None:
            raise Invalid("no prompt is waiting for an answer")
        try:
            choice = None if choice is None else pending.question.read(g, choice)
        except Invalid as error:
            prompt = pending.question.prompt
            error.secret = prompt.secret or has_private_terms(prompt)
            raise
        reply = Reply(choice, read_note(g, note), pending.question.prompt.name)
        self._abandon()
        return self._replay(pending.event, (*pending.replies, reply), len(pending.log))

    def undo(self) -> None:
        """Take back the last input event, whole; or abandon the one that waits."""
        if self._pending is not None:
            self._abandon()
        elif self._history:
            roll_back(self._world, self._history.pop())
            self._world.key -= chance.EVENT_STRIDE
            self._learn_names()
        elif self._accepted:
            raise Invalid(self.rules.limits.passed("undo", "there is nothing more to undo"))
        else:
            raise Invalid("there is nothing to undo")

    def blows(self, event: Mapping[str, Any], *, players: bool = False) -> list[str]:
        """The names of the blows that are on offer for this event.

        With `players`, they include any that only a secret would rule out.
        """
        name, data = inputs.tidy_event(self.rules.program, event)
        declared = self.rules.program.events.get(name)
        if declared is None or not declared.blows:
            return []
        function, hides = self.rules.function, players and self.rules.secrets

        def is_offered(g: World, blow: Blow) -> Any:
            given = data | {"blow": blow.name}
            if hides:
                return function(blow, "offered")(g, given)
            return function(blow, "legal")(g, *function(declared, "read")(g, given))

        with self._looking(name) as g:
            return [blow.name for blow in declared.blows.values() if is_offered(g, blow)]

    def choices(self, event: Mapping[str, Any], field: str, *, players: bool = False) -> list[str]:
        """What can be given for one field of an event, as far as that is a list of names.

        `event` needs only the fields that the list depends on. With `players`, a list that depends
        on a secret is empty.
        """
        name = inputs.tidy_event(self.rules.program, event)[0]
        if players and self._has_secret_choices(name, field):
            return []
        with self._looking(name) as g:
            return inputs.choices(self.rules, g, event, field)

    def evaluate(self, query: Query, ids: Mapping[str, str] | None = None) -> Any:
        """The JSON form of a scenario's expression. This serves the package, and not hosts.

        `ids` says who stands in for any of its cast.
        """
        function, value = self.rules.machine.query_function(query), query.expression
        with self._looking() as g:
            cast = [
                self._member(g, (ids or {}).get(id, id), variable.type)
                for variable, id in query.cast.items()
            ]
            return self.rules.writer.value(value.type, function(g, *cast))

    def save(self) -> dict[str, Any]:
        """The whole game as plain JSON data, also while a prompt waits."""
        from houserule.game.saves.saving import save

        return save(self.rules, self.seed, position_of(self))

    @property
    def _accepted(self) -> int:
        return (self._world.key - chance.key_of(str(self.seed))) // chance.EVENT_STRIDE

    def _count_try(self) -> None:
        now, first = self._accepted, self._accepted - len(self._history)
        within_undo = {at: tries for at, tries in self._tries.items() if at >= first}
        self._tries = within_undo | {now: within_undo.get(now, 0) + 1}

    def _learn_names(self) -> None:
        names = {id: entity.f0 for id, entity in self._world.entities.items()}
        self._telling = replace(self._telling, names=names)

    def _refusal(self, failure: BaseException, step: Step) -> Error:
        error = self._error(failure, step._event["event"])
        if isinstance(error, Refused) and self._telling.tracer.explains:
            # How far a secret refusal got would tell which it was.
            error.trace, error.players_trace = (
                step.trace,
                () if error.secret else players_trace(step),
            )
        return error

    def _error(self, failure: BaseException, event: str | None) -> Error:
        error = as_error(self._world, failure)
        if isinstance(error, Invalid):
            error.secret = any(self._has_secret_choices(event, key) for key in error.path[:1])
        elif self.rules.keeps_back:
            # Only a `require` has words that an author chose. A failure may quote any value.
            is_open = isinstance(failure, Unmet) and not failure.tells_of_secret
            error.secret = not is_open or is_veiled(self._world.log)
        return error

    def _has_secret_choices(self, event: str | None, key: Any) -> bool:
        declared = self.rules.program.inputs.get(event or "")
        field = declared and declared.fields.get(reading.match_name(key, declared.fields) or "")
        return any(
            each and field in each.choices for each in (self.rules.secrets, self.rules.screen)
        )

    def _member(self, g: World, id: str, type: Any) -> Any:
        try:
            return g.reader.entity(g, id, type)
        except Invalid:
            if id in g.departed and g.departed[id].declared is type:
                return g.departed[id]
            raise Refused(f"`{id}` is not in the game") from None

    @contextmanager
    def _looking(self, event: str | None = None) -> Iterator[World]:
        """For code that only reads: with steps of its own, and no mark on any trace."""
        g = self._world
        g.log, g.steps, g.script = [], self._steps, None
        try:
            yield g
        except FAILURES as failure:
            raise self._error(failure, event) from None

    def _abandon(self) -> None:
        assert self._pending is not None
        roll_back(self._world, self._pending.log)
        self._pending = None

    def _replay(self, event: Mapping[str, Any], replies: tuple[Reply, ...], shown: int = 0) -> Step:
        self._replies = replies
        try:
            step = self.send(event)
        finally:
            self._replies = ()
        step._start = shown
        return step

    def _prepare(self, event: Any) -> tuple[Callable[[World, Any], None], dict[str, Any], Script]:
        if self._pending is not None:
            name = self._pending.question.prompt.name
            raise Invalid(f"the prompt `{name}` is waiting", cure="answer it, or undo its event")
        name, data = inputs.tidy_event(self.rules.program, event)
        script = Script(self._world, data, self._replies, self._asks_dice)
        return self._entries[name][1], data, script


def _rolling_within(waiting: Waiting) -> dict[Field, Any]:
    question = waiting.question
    if not (isinstance(question, RollQuestion) and question.site.within):
        return {}
    (event, names), held = question.site.within, locals_in(waiting.__traceback__)
    return dict(zip(event.fields.values(), map(held.get, names), strict=True))


def step_so_far(game: Game) -> Step:
    """All that the waiting event has done."""
    assert game._pending
    step = Step()
    step._telling, step._event, step._log = game._telling, game._pending.event, game._pending.log
    return step


def evaluate_within(game: Game, query: Query) -> Any:
    """An expression of the fields of the event whose roll is waiting."""
    assert game._pending
    held = {field.name: value for field, value in game._pending.within.items()}
    with game._looking() as g:
        return game.rules.machine.query_function(query)(g, *map(held.get, query.cast.values()))


def players_state(game: Game) -> dict[str, Any]:
    """`Game.state`, less all that is secret or private."""
    state, g, hides = game.state, game._world, game._telling.tracer.hides
    tracks = game.rules.program.tracks
    return {
        "entities": {
            id: {
                n: v
                for n, v in held.items()
                if not hides(g.entities[id], g.entities[id].declared.fields[n])
            }
            for id, held in state["entities"].items()
        },
        "tracks": {n: v for n, v in state["tracks"].items() if not hides(None, tracks[n])},
    }


@contextmanager
def trying(game: Game, event: Mapping[str, Any]) -> Iterator[Step]:
    """The game as an event would leave it, up to its first prompt. It is then taken back."""
    history, tries, telling, game._history = game._history, game._tries, game._telling, deque()
    try:
        step = game.send(event)
        try:
            yield step
        finally:
            game.undo()
    finally:
        game._history, game._tries, game._telling = history, tries, telling


def position_of(game: Game) -> Position:
    return Position(
        game._world, game.dice, game._accepted, game._history, game._pending, game._tries
    )


def follow(game: Game, lines: tuple[Any, ...]) -> None:
    """Gives a new game its plans, as `scenarios.plans.held` makes them."""
    program = game.rules.program
    setattr(
        game._world.tracks, slot(list(program.tracks).index(program.planning.lines.name)), lines
    )


def game_at(rules: "Ruleset", seed: int, position: Position, explain: bool) -> Game:
    game = Game(rules, seed, position.dice, explain)
    game._world, game._pending = position.world, position.pending
    game._tries = dict(position.tries)
    game._learn_names()
    game._history.extend(position.history)
    game._world.key = chance.key_of(str(seed)) + position.accepted * chance.EVENT_STRIDE
    return game


def wait_again(game: Game, event: Any, replies: tuple[Reply, ...]) -> Pending | None:
    """Run an event that was waiting. If it ends in place of waiting again, it is undone."""
    history, tries, game._history = game._history, game._tries, deque()
    try:
        if game._replay(event, replies).prompt is None:
            game.undo()
    finally:
        game._history, game._tries = history, tries
    return game._pending
