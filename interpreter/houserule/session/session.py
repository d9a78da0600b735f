"""A game at the table, with an optional journal. It knows nothing of terminals or browsers.

Whatever a method returns has reached the journal first, so it is safe to show.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Self

from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid, Refused, Unreadable
from houserule.game.game import Game, position_of, step_so_far
from houserule.game.inputs import plain, tidy_event
from houserule.game.resuming import waits_elsewhere
from houserule.game.ruleset import Ruleset
from houserule.game.step import Step
from houserule.runtime.outputs import EventOutput, Prompt, PromptOutput
from houserule.runtime.reading import match_name
from houserule.scenarios import finding, plans
from houserule.scenarios.playing import Performance
from houserule.scenarios.scenario import Scenario
from houserule.session.history import RECENT, Dice, Episode, Terms, read_story
from houserule.session.journal import Journal
from houserule.session.patches import difference
from houserule.session.plan import plan_of
from houserule.session.renamed import in_new_names
from houserule.session.scene import Scene
from houserule.transcript.transcript import Line, Transcript

Move = dict[str, Any]

# The outputs that a story keeps, besides the start of each input event.
_KEPT = ("roll", "change", "prompt", "answer", "say")


class Mismatch(Unreadable):
    """The game was saved under other rules. With `force` it goes on, less what does not fit."""


@dataclass
class _Run:
    """What one move led to, with the questions after it that were `settled` for the table."""

    steps: list[Step] = field(default_factory=list)

    @property
    def settled(self) -> int:
        return len(self.steps) - 1


def resumed(rules: Ruleset, saved: Any, force: bool) -> Game:
    try:
        return rules.resume(saved, force=force)
    except Unreadable as error:
        # What even force cannot open raises here.
        rules.resume(saved, force=True)
        cure = (
            "say `rename OLD to NEW` in the rules if a name has changed, "
            "put back the rules that it was played under, or go on anyway"
        )
        raise Mismatch(error.text, error.diagnostics[0].span, cure) from None


class Session:
    """Begins a game, or resumes the one in `journal`. Close it, or use it in a `with`.

    `seed` and `opening` count only for a new game. `source` is the RULES that loads `rules`, for
    the journal's reader. `force` is that of `Ruleset.resume`. Raises `Unreadable` for a journal
    that is in use or cannot be resumed, and leaves it as it was. With no `dice`, they are as the
    journal left them. In place of `rules` it takes a game that is under way, and then no journal.

    Read `game` freely, but change it only through the session.
    """

    game: Game

    def __init__(
        self,
        rules: Ruleset | Game,
        journal: Path | None = None,
        *,
        seed: int | None = None,
        opening: Scenario | None = None,
        dice: Dice | None = "ask",
        source: str | None = None,
        force: bool = False,
    ) -> None:
        # What opening had to change or leave out, in words for the game master.
        self.notes: list[str] = []
        # What went wrong in the opening scenario, which does not stop the game.
        self.warnings: list[Diagnostic] = []
        # The scripted rolls and answers that the last event did not use, as paths into it.
        self.unused: tuple[tuple[Any, ...], ...] = ()
        # Those of the last move.
        self.steps: list[Step] = []
        # If the rules turned that down: its event's moves, and the game's tries before it.
        self.refused: tuple[Sequence[Move], Mapping[int, int]] | None = None
        # Whether turns are being played for the game master, and if so whether all of them are.
        self.plays_all: bool | None = None
        self._news: list[Line] | None = None
        # What has been taken back, latest last, and whether part of that event still stands.
        self._undone: list[tuple[Episode, bool]] = []
        self._reach = max(RECENT, (rules.rules if isinstance(rules, Game) else rules).limits.undo)
        self._journal = None if journal is None else Journal(journal, self._reach)
        try:
            entries = self._journal.contents.entries if self._journal else ()
            self.story, self._saved = read_story(entries)
            self.resumed = bool(entries)
            # Who rolls. It may be changed at any time.
            self.dice: Dice = dice or self.story.dice or (self._saved or {}).get("dice", "ask")
            if isinstance(rules, Game):
                self._go_on_with(rules)
            elif self.resumed:
                self._resume(rules, seed, source, force)
            else:
                self._begin(opening or Scenario(rules), seed, source)
        except BaseException:
            self.close()
            raise

    @property
    def rules(self) -> Ruleset:
        return self.game.rules

    @property
    def prompt(self) -> Prompt | None:
        """Dice that were given for a number are rolled by whoever the event says has acted."""
        prompt = self.game.prompt
        if prompt and prompt.kind == "roll" and prompt.to is None:
            pending = position_of(self.game).pending
            if pending and isinstance(pending.event.get(prompt.name), str) and not pending.within:
                actors = (pending.event.get(each) for each in self.plan.actor)
                ids = (match_name(each, position_of(self.game).world.entities) for each in actors)
                return replace(prompt, to=next(filter(None, ids), None))
        return prompt

    def name(self, id: str) -> str:
        """An entity's name as the transcript gives it."""
        return self._transcript.name(id)

    def open_name(self, id: str) -> str:
        """As players know it: where names can be secret, only by its id."""
        secrets = self.rules.secrets
        is_secret = secrets and any(each.name == "name" for each in secrets.places)
        return id if is_secret else self.name(id)

    @property
    def has_journal(self) -> bool:
        return self._journal is not None

    @property
    def scene(self) -> Scene:
        return Scene(self.game, self.plan)

    @property
    def can_take_back(self) -> bool:
        """Whether the last event has had a reply, in a journal that tells how to play it again."""
        moves = self.story.episodes[-1].moves if self.story.episodes else ()
        return len(moves) > 1 and "settled" in moves[0]

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def undone(self) -> dict[str, Any] | None:
        """The whole event that `redo` would put back, as it was sent, unless a player sent it."""
        whole = (each for each, in_place in self._undone[-1:] if not in_place)
        return next((e.event for e in whole if not any(m.get("seat") for m in e.moves[:1])), None)

    def set_dice(self, dice: Dice) -> None:
        self.dice = dice
        self._record()

    def take_up_dice(self) -> None:
        if self.prompt is None:
            self.game.dice = "roll" if self.dice == "roll" else "ask"

    @contextmanager
    def listening(self) -> Iterator[list[Line]]:
        """Gathers the lines that players are shown meanwhile."""
        self._news = []
        try:
            yield self._news
        finally:
            self._news = None

    def send(
        self, event: Mapping[str, Any], *, seat: str | None = None, settles: bool = True
    ) -> list[Line]:
        """The new lines of the transcript. On `Invalid` or `Refused`, nothing has changed.

        Unless it `settles` them, it stops at every question, as a bare game does.
        """
        self.take_up_dice()
        name = tidy_event(self.rules.program, event)[0]
        move = {"kind": "send", "event": event, "dice": self.game.dice}
        run = self._run([move], self._settler(name) if settles else lambda _: False)
        self._undone = []
        return self._record(self._sent(event, run) | _by(seat))

    def answer(
        self,
        choice: Any = None,
        note: str | None = None,
        *,
        roll_rest: bool = False,
        seat: str | None = None,
        settles: bool = True,
    ) -> list[Line]:
        """As `Game.answer`. `roll_rest` has the dice rolled up to the next other kind of prompt.

        With a `seat`, that is only its own dice.
        """
        episode = self.story.episodes[-1] if self.prompt else Episode({"event": ""})
        settler = self._settler(episode.event["event"], roll_rest, seat)
        move = {"kind": "answer", "choice": choice, "note": note}
        try:
            run = self._run([*episode.moves, move], settler if settles else lambda _: False)
        except (Invalid, Refused):
            if episode.waiting and self.prompt is None:
                self._undone = []
                self._record({"kind": "undo"})
                self._catch_up()
            raise
        self._undone = []
        return self._record(self._answered(choice, note, run) | _by(seat))

    def undo(self) -> Episode | None:
        """Take back the last event, or abandon the one that waits. The result is that event.

        It is None for one from before a save that the game was taken up from.
        """
        self.game.undo()
        episode = self.story.episodes[-1] if self.story.episodes else None
        self._record({"kind": "undo"})
        self._undone = [*self._undone, (episode, False)] if episode else []
        self.refused = None
        self._catch_up()
        return episode

    def take_back(self) -> None:
        """Take back the last roll or answer, with all that came of it, and ask for it again."""
        if not self.can_take_back:
            raise Invalid("there is no roll or answer to take back", cure="undo the whole event")
        episode = self.story.episodes[-1]
        self._play_again(episode.moves[:-1], in_place=True)
        self._undone.append((episode, True))

    def redo(self) -> list[Line]:
        """Put back what was last undone or taken back. The result is that event's transcript."""
        if not self._undone:
            raise Invalid("there is nothing to redo")
        episode, in_place = self._undone[-1]
        lines = self._play_again(episode.moves, in_place)
        self._undone.pop()
        return lines

    def adopt(self, state: Any) -> None:
        """Go on from the `state` of another game's save. What came before cannot be undone."""
        self._go_back_to(self.game.save() | {"state": state, "history": []})
        self._record({"kind": "carry", "saved": self.game.save()})

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _begin(self, opening: Scenario, seed: int | None, source: str | None) -> None:
        performance = Performance(opening, opening.seed if seed is None else seed)
        self._take_up(performance.game)
        moves: list[Move] = [{"kind": "begin", "title": opening.title, "seed": self.game.seed}]
        moves[0] |= {"plans": plans.to_json(opening.plans)} if opening.plans else {}
        moves.append({"kind": "rules", "terms": asdict(self._terms(source))})
        moves += [{"kind": "carry", "saved": self.game.save()}] if opening.carried else []
        for played in performance:
            self.warnings += [*played.failures, *played.unused]
            if played.cue and played.step:
                moves.append(self._sent(played.cue.event, _Run([played.step])))
        self._introduce(self.game.state)
        # All in one line, so that a crash cannot leave half a cast.
        self._record(*moves)

    def _go_on_with(self, game: Game) -> None:
        self._take_up(game)
        self.story.seed, self.story.earlier = game.seed, position_of(game).accepted
        self.dice = self.story.dice = game.dice
        self._transcript.know(game.state)
        self._introduce(game.state)
        if pending := position_of(game).pending:
            move = self._sent(pending.event, _Run([step_so_far(game)]))
            # Without `settled`, its replies cannot be taken back one by one.
            replies = (
                {
                    "kind": "answer",
                    "choice": e.choice,
                    "note": e.note,
                    "outputs": [],
                    "lines": [],
                    "waiting": True,
                }
                for e in pending.replies
            )
            self.story.add([{key: move[key] for key in move if key != "settled"}, *replies])

    def _resume(self, rules: Ruleset, seed: int | None, source: str | None, force: bool) -> None:
        assert self._journal is not None
        # A save has its add-ons' whole paths, and the journal may have moved since.
        addons = [
            each | {"source": finding.as_meant(each["source"], self._journal.path.parent)}
            for each in self.story.terms[-1].addons
        ]
        saved = self._saved
        if addons:
            saved = saved | {"rules": saved["rules"] | {"addons": addons}}
        self._take_up(resumed(rules, saved, force))
        self.notes += self.game.notes
        self.story = in_new_names(self.story, self.rules)
        if self.prompt and waits_elsewhere(self.game):
            # What has been shown of it is no longer what happened.
            self.game.undo()
            self.notes.append("that event has been taken back: send it again")
        self._catch_up()
        if self._journal.contents.torn:
            self._journal.drop_torn_line()
            self.notes.append("the journal's last line was cut short, and has been dropped")
        if seed is not None and seed != self.game.seed:
            self.notes.append(f"the journal keeps its own seed, {self.game.seed}")
        moves: list[Move] = []
        if (terms := self._terms(source)) != self.story.terms[-1]:
            moves.append({"kind": "rules", "terms": asdict(terms)})
        if self.story.episodes and self.story.episodes[-1].waiting and self.prompt is None:
            moves.append({"kind": "undo"})
        if moves:
            self._record(*moves)

    def _take_up(self, game: Game) -> None:
        self.game, self.plan = game, plan_of(game.rules)
        self._transcript = Transcript(game.rules, untold=self.plan.heading)
        self._players = Transcript(game.rules, players=True, untold=self.plan.heading)

    def _catch_up(self) -> None:
        """Bring the transcript into step with a game that has gone back, or been resumed."""
        state = self.game.state
        self._transcript.know(state)
        self._introduce(state)
        if (prompt := self.prompt) and (events := self.story.episodes[-1].of("event")):
            first = events[0]
            began = EventOutput(name=first["name"], fields=first["fields"])
            asked = PromptOutput(
                name=prompt.name, to=prompt.to, text=prompt.text, options=prompt.options
            )
            self._transcript.lines([began, asked])
            self._players.lines([began, asked])

    def _introduce(self, state: Mapping[str, Any]) -> None:
        self._players.know(
            {"entities": {e: {"name": self.open_name(e)} for e in state["entities"]}}
        )

    def _terms(self, source: str | None) -> Terms:
        rules, own = self.rules, self.rules.compiled.presets
        added = rules.added_presets
        presets = {key: plain(each) for key, each in added.items() if own.get(key) != each}
        folder = self._journal.path.parent if self._journal else Path()
        addons = [
            {"name": each.name, "source": finding.as_written(each.source, folder)}
            for each in rules.compiled.addons
        ]
        relative = (
            finding.as_written(source, folder) if source and Path(source).is_absolute() else None
        )
        digest = rules.compiled.digest
        return Terms(rules.name, source, digest, rules.chosen, presets, addons, relative)

    def _settler(
        self, event: str, roll_rest: bool = False, seat: str | None = None
    ) -> Callable[[Prompt], bool]:
        """Which questions nobody is asked. In a turn that is played for you, only players are."""
        is_played = event == self.plan.auto and self.plan.next is not None

        def settles(prompt: Prompt) -> bool:
            is_roll = prompt.kind == "roll"
            if is_roll and (self.dice == "roll" or (roll_rest and seat in (None, prompt.to))):
                return True
            may = (is_played or self.dice == "players") if is_roll else (is_played and prompt.to)
            return bool(may) and self.scene.is_game_masters(prompt.to)

        return settles

    def _run(self, moves: Sequence[Move], settles: Callable[[Prompt], bool]) -> _Run:
        """Make the last of an event's moves."""
        game, run, move, tries = self.game, _Run(), moves[-1], position_of(self.game).tries
        self.refused = None
        try:
            is_send = move["kind"] == "send"
            step = (
                game.send(move["event"]) if is_send else game.answer(move["choice"], move["note"])
            )
            run.steps.append(step)
            while (prompt := self.prompt) and settles(prompt):
                run.steps.append(step := game.answer())
        except Refused:
            self.refused = [*moves[:-1], move | {"settled": len(run.steps)}], tries
            raise
        self.unused, self.steps = step.unused, run.steps
        return run

    def _play_again(self, moves: Sequence[Move], in_place: bool) -> list[Line]:
        """An event's dice depend only on its place in the game, so the same moves tell the same."""
        saved = self.game.save()
        made: list[Move] = [{"kind": "undo"}] if in_place else []
        try:
            if in_place:
                self.game.undo()
            self._transcript.know(self.game.state)
            made += map(self._repeated, moves)
        except (Invalid, Refused):
            self._go_back_to(saved)
            raise
        return self._record(*made)

    def _repeated(self, move: Move) -> Move:
        left = iter(range(move.get("settled", 0)))

        def settles(_: Prompt) -> bool:
            return next(left, None) is not None

        if move["kind"] == "send":
            self.game.dice = move.get("dice", self.game.dice)
            return self._sent(move["event"], self._run([move], settles)) | _by(move.get("seat"))
        run = self._run([move], settles)
        return self._answered(move["choice"], move["note"], run) | _by(move.get("seat"))

    def _go_back_to(self, saved: Any) -> None:
        self.game = self.rules.resume(saved, force=True)
        self.refused = None
        self._catch_up()

    def _sent(self, event: Mapping[str, Any], run: _Run) -> Move:
        name, data = tidy_event(self.rules.program, event)
        tidied = {"event": name, **plain(data)}
        return {"kind": "send", "event": tidied, "dice": self.game.dice, **self._told(run, tidied)}

    def _answered(self, choice: Any, note: str | None, run: _Run) -> Move:
        return {"kind": "answer", "choice": plain(choice), "note": note, **self._told(run, None)}

    def _told(self, run: _Run, given: Mapping[str, Any] | None) -> Move:
        outputs = [each for step in run.steps for each in step.outputs]
        seen = [each for step in run.steps for each in step.players_outputs]
        kept = (
            e for e in outputs if e.kind in _KEPT or (isinstance(e, EventOutput) and not e.depth)
        )
        return {
            "outputs": [each.to_json() for each in kept],
            "lines": [[line.style, line.text] for line in self._transcript.lines(outputs, given)],
            "seen": [[line.style, line.text] for line in self._players.lines(seen, given)],
            "waiting": self.prompt is not None,
            "settled": run.settled,
        }

    def _record(self, *moves: Move) -> list[Line]:
        if self.dice != self.story.dice:
            moves = (*moves, {"kind": "dice", "dice": self.dice})
        if self._journal:
            saved = self.game.save()
            try:
                self._journal.append({"moves": moves, "patch": difference(self._saved, saved)})
            except Unreadable:
                if self._saved is not None:
                    self._go_back_to(self._saved)
                raise
            self._saved = saved
        self.story.add(moves)
        self.story.forget(self._reach + 1)
        if self._journal and self._journal.wants_checkpoint and not self.prompt:
            # The move is safe without it.
            with suppress(Unreadable, OSError):
                self._journal.checkpoint(self.story.length, self.story.checkpoint(self._saved))
        if self._news is not None:
            self._news += (Line(text, style) for e in moves for style, text in e.get("seen", ()))
        return [Line(text, style) for move in moves for style, text in move.get("lines", ())]


def _by(seat: str | None) -> Move:
    return {"seat": seat} if seat else {}
