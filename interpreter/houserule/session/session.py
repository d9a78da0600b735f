"""A game at the table, with an optional journal. It knows nothing of terminals or browsers.

Whatever a method returns has reached the journal first, so it is safe to show.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Literal, Self

from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid, Refused, Unreadable
from houserule.game.game import Game
from houserule.game.inputs import plain, tidy_event
from houserule.game.ruleset import Ruleset
from houserule.game.step import Step
from houserule.runtime.outputs import EventOutput, Output, Prompt, PromptOutput, Reason
from houserule.scenarios import finding
from houserule.scenarios.playing import Performance
from houserule.scenarios.scenario import Scenario
from houserule.session.history import Episode, Terms, read_story
from houserule.session.journal import Journal
from houserule.session.patches import difference
from houserule.transcript.transcript import Line, Transcript

Trace = Sequence[Output | Reason]
Move = dict[str, Any]


class Session:
    """Begins a game, or resumes the one in `journal`. Close it, or use it in a `with`.

    `seed` and `opening` count only for a new game. `source` is the RULES that loads `rules`, for
    the journal's reader. `force` is that of `Ruleset.resume`. Raises `Unreadable` for a journal
    that is in use or cannot be resumed, and leaves it as it was.

    Read `game` freely, but change it only through the session.
    """

    game: Game

    def __init__(
        self,
        rules: Ruleset,
        journal: Path | None = None,
        *,
        seed: int | None = None,
        opening: Scenario | None = None,
        dice: Literal["roll", "ask"] = "ask",
        source: str | None = None,
        force: bool = False,
    ) -> None:
        # With "ask" each roll is a prompt. It may be changed at any time.
        self.dice = dice
        # What opening had to change or leave out, in words for the game master.
        self.notes: list[str] = []
        # What went wrong in the opening scenario, which does not stop the game.
        self.warnings: list[Diagnostic] = []
        # The scripted rolls and answers that the last event did not use, as paths into it.
        self.unused: tuple[tuple[Any, ...], ...] = ()
        # The trace of the last event, where all of it has been seen in this session.
        self._trace: Trace | None = None
        self._journal = None if journal is None else Journal(journal)
        try:
            entries = self._journal.contents.entries if self._journal else ()
            self.story, self._saved = read_story(entries)
            self.resumed = bool(entries)
            if self.resumed:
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
        return self.game.prompt

    @property
    def shown(self) -> list[Line]:
        """The whole transcript, from earlier sessions too, without the events that were undone."""
        return [line for episode in self.story.episodes for line in episode.lines]

    def name(self, id: str) -> str:
        """An entity's name as the transcript gives it."""
        return self._transcript.name(id)

    def send(self, event: Mapping[str, Any]) -> list[Line]:
        """The new lines of the transcript. On `Invalid` or `Refused`, nothing has changed."""
        if self.prompt is None:
            self.game.dice = self.dice
        trace = self._run(lambda: self.game.send(event), self.dice == "roll")
        self._trace = trace
        return self._record(self._sent(event, trace, self.prompt is not None))

    def answer(
        self, choice: Any = None, note: str | None = None, *, roll_rest: bool = False
    ) -> list[Line]:
        """As `Game.answer`. `roll_rest` has the dice rolled up to the next other kind of prompt."""
        earlier, was_waiting = self._trace, self.prompt is not None
        try:
            trace = self._run(
                lambda: self.game.answer(choice, note), roll_rest or self.dice == "roll"
            )
        except (Invalid, Refused):
            if was_waiting and self.prompt is None:
                self._record({"kind": "undo"})
                self._catch_up()
            raise
        self._trace = None if earlier is None else [*earlier, *trace]
        told = self._told(trace, None, self.prompt is not None)
        return self._record({"kind": "answer", "choice": plain(choice), "note": note, **told})

    def undo(self) -> Episode:
        """Take back the last event, or abandon the one that waits. The result is that event."""
        self.game.undo()
        episode = self.story.episodes[-1]
        self._record({"kind": "undo"})
        self._trace = None
        self._catch_up()
        return episode

    def why(self) -> list[Line]:
        """Which rules fired in the last event, even a refused one, and why others did not."""
        if self._trace is not None:
            return self._explainer.reasons(self._trace)
        return list(dict.fromkeys(self.story.episodes[-1].why)) if self.story.episodes else []

    def close(self) -> None:
        if self._journal:
            self._journal.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _begin(self, opening: Scenario, seed: int | None, source: str | None) -> None:
        performance = Performance(opening, opening.seed if seed is None else seed, explain=True)
        self._take_up(performance.game)
        moves: list[Move] = [{"kind": "begin", "title": opening.title, "seed": self.game.seed}]
        moves.append({"kind": "rules", "terms": asdict(self._terms(source))})
        for played in performance:
            self.warnings += [*played.failures, *played.unused]
            if played.cue and played.refusal is None:
                moves.append(self._sent(played.cue.event, played.trace, waiting=False))
        # All in one line, so that a crash cannot leave half a cast.
        self._record(*moves)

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
        self._take_up(rules.resume(saved, force=force, explain=True))
        self.notes += self.game.notes
        if self.prompt and force and self.game.save()["waiting"] != self._saved["waiting"]:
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
        self.game = game
        self._transcript = Transcript(game.rules)
        self._explainer = Transcript(game.rules, why=True)

    def _catch_up(self) -> None:
        """Bring the transcript into step with a game that has gone back, or been resumed."""
        self._transcript.know(self.game.state)
        if (prompt := self.prompt) and (events := self.story.episodes[-1].of("event")):
            first = events[0]
            began = EventOutput(name=first["name"], fields=first["fields"])
            asked = PromptOutput(
                name=prompt.name, to=prompt.to, text=prompt.text, options=prompt.options
            )
            self._transcript.lines([began, asked])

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

    def _run(self, act: Callable[[], Step], roll: bool) -> Trace:
        trace: list[Output | Reason] = []
        try:
            step = act()
            trace += step.trace
            while roll and step.prompt and step.prompt.kind == "roll":
                step = self.game.answer()
                trace += step.trace
        except Refused as refusal:
            self._trace = [*trace, *refusal.trace]
            raise
        self.unused = step.unused
        return trace

    def _sent(self, event: Mapping[str, Any], trace: Trace, waiting: bool) -> Move:
        name, data = tidy_event(self.rules.program, event)
        tidied = {"event": name, **plain(data)}
        return {"kind": "send", "event": tidied, **self._told(trace, tidied, waiting)}

    def _told(self, trace: Trace, given: Mapping[str, Any] | None, waiting: bool) -> Move:
        return {
            "outputs": [each.to_json() for each in trace if isinstance(each, Output)],
            "lines": [[line.style, line.text] for line in self._transcript.lines(trace, given)],
            "why": [line.text for line in self._explainer.reasons(trace)],
            "waiting": waiting,
        }

    def _record(self, *moves: Move) -> list[Line]:
        if self._journal:
            saved = self.game.save()
            try:
                self._journal.append({"moves": moves, "patch": difference(self._saved, saved)})
            except Unreadable:
                if self._saved is not None:
                    self.game = self.rules.resume(self._saved, force=True, explain=True)
                    self._trace = None
                    self._catch_up()
                raise
            self._saved = saved
        self.story.add(moves)
        return [Line(text, style) for move in moves for style, text in move.get("lines", ())]
