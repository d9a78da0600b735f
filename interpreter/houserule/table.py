"""A game with people round it: the commands of `play`, and what each seat sees and may do."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Self

from houserule.diagnostics import Diagnostic
from houserule.errors import Error, Invalid
from houserule.game.ruleset import Ruleset
from houserule.loader import load
from houserule.repl import seated
from houserule.repl.commands import written
from houserule.repl.dialogue import Dialogue
from houserule.runtime.reading import quoted
from houserule.session.actions import Button, everyones
from houserule.session.cards import Card
from houserule.session.seats import Seat, for_players
from houserule.session.session import Session
from houserule.session.sources import source_of
from houserule.session.view import view_of
from houserule.transcript.transcript import Line


class Told(list[str]):
    """The lines for whoever gave a command. `players_lines` are those that everyone may see."""

    players_lines: list[str]


class Table:
    """Begins a game, or resumes the one in `journal`. Any number of threads may share it.

    `rules` is a ruleset, or what `load` takes. `force` is that of `Ruleset.resume`. A seat is an
    entity's id; None is the game master, and "" is whoever only watches.
    """

    def __init__(
        self,
        rules: Ruleset | str | os.PathLike[str],
        *,
        seed: int | None = None,
        journal: str | os.PathLike[str] | None = None,
        force: bool = False,
    ) -> None:
        source = None
        if not isinstance(rules, Ruleset):
            source = source_of(rules)
            rules = load(rules)
        path = None if journal is None else Path(journal)
        self._sit(Session(rules, path, seed=seed, dice=None, source=source, force=force))

    def command(self, line: str, seat: str | None = None) -> Told:
        """Act on a line that `play` takes. Any `Error` is fit to show to that seat."""
        with sitting(self, seat) as at, at.session.listening() as news:
            if not isinstance(line, str):
                raise Invalid(f"a command is a line of text, not {quoted(line)}")
            said = list(self._dialogue.take(line) if at.is_master else seated.take(at, line))
        told = Told(map(_text, said if at.is_master else [*news, *said]))
        told.players_lines = [each.text for each in news]
        return told

    def view(self, seat: str | None = None) -> dict[str, Any]:
        """The game as that seat sees it, in plain JSON data."""
        with sitting(self, seat) as at:
            view, prompt, story = view_of(at), at.prompt, at.session.story
            seen = (line for each in story.recent for line in each.seen)
            actions = view.actions
            if view.screen and not prompt:
                actions = [*(actions or everyones(at.scene)), *view.screen.actions]
            return {
                "standing": view.standing,
                "cards": list(map(_card, view.cards)),
                "order": view.order,
                "actions": [
                    _action(each, blow)
                    for each in (() if view.waiting_for else actions)
                    for blow in each.blows
                ],
                "prompt": prompt and prompt.to_json() | {"text": str(prompt.text)},
                "waiting_for": view.waiting_for,
                "transcript": [line.text for line in (story.lines if at.is_master else seen)],
                "notes": view.screen.notes if view.screen else [],
            }

    def close(self) -> None:
        """Let go of the journal."""
        with self._lock:
            self._dialogue.session.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _sit(self, session: Session, scripted: bool = False) -> None:
        self._dialogue, self._lock = Dialogue(session, scripted=scripted), threading.RLock()


def table_for(session: Session, *, scripted: bool = False) -> Table:
    """For this package's own front ends, which have more to say about how a game begins."""
    table = Table.__new__(Table)
    table._sit(session, scripted)
    return table


def dialogue_of(table: Table) -> Dialogue:
    return table._dialogue


@contextmanager
def sitting(table: Table, id: str | None) -> Iterator[Seat]:
    """One seat has the table to itself. An error tells a player nothing that they may not know."""
    with table._lock:
        try:
            yield Seat(table._dialogue.session, id)
        except Error as error:
            if id is None:
                raise
            hidden = for_players(error)
        else:
            return
    # Raised here, so that it does not carry the first as its context.
    raise hidden


def _text(said: Line | Diagnostic) -> str:
    return said.text if isinstance(said, Line) else f"{said.severity}: {said.message}"


def _card(card: Card) -> dict[str, Any]:
    gauges = [{"label": e.label, "value": e.value, "full": e.full} for e in card.gauges]
    details = [{"label": e.label, "texts": e.texts} for e in card.details if e.texts]
    return vars(card) | {"gauges": gauges, "details": details}


def _action(button: Button, blow: str) -> dict[str, Any]:
    aim = button.aim
    return {
        "label": button.label_of(blow),
        "by": button.by,
        "command": written(button, blow),
        "aim": aim and aim.field,
        "targets": aim.targets if aim else [],
        "most": aim.most if aim else 0,
        "asks": [each.name for each in button.controls],
    }
