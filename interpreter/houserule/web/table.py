"""The one game that the Table view shows. It outlives the page, so a reload changes nothing."""

import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from houserule.errors import Invalid, Refused
from houserule.game.ruleset import Ruleset
from houserule.scenarios.scenario import Scenario
from houserule.session import turns
from houserule.session.history import Dice
from houserule.session.session import Session
from houserule.session.view import GameView, masters_view, worded
from houserule.transcript.transcript import Line
from houserule.web.dispatcher import Workbench
from houserule.web.drafts import Draft, loaded
from houserule.web.folder import is_own

_LONGEST_CURE = 100


@dataclass(frozen=True)
class Refusal:
    """`path` leads to the value that was refused, if it was one."""

    message: str
    path: list[str | int]
    why: list[Line]


@dataclass(frozen=True)
class TableState:
    """`stamp` changes with every move, so that a page can say what it was showing."""

    stamp: str
    game: GameView | None
    # By the name that the page opens them with.
    rules: str
    journal: str
    plays_others: bool
    refusal: Refusal | None


class Table:
    def __init__(self, bench: Workbench) -> None:
        self._bench, self._folder = bench, bench.folder
        self.lock = threading.RLock()
        self.session: Session | None = None
        self.rules = self.journal = ""
        self.plays_others = False
        self.stamp = os.urandom(6).hex()

    def close(self) -> None:
        with self.lock:
            if self.session:
                self.session.close()
            self.session, self.plays_others = None, False
            self._moved()

    @contextmanager
    def playing(self) -> Iterator[Session]:
        with self.lock:
            if self.session is None:
                raise Invalid("no game is being played", cure="start one")
            yield self.session

    def state(self, why: Refusal | None = None) -> TableState:
        with self.lock:
            game = masters_view(self.session) if self.session else None
            return TableState(self.stamp, game, self.rules, self.journal, self.plays_others, why)

    def move(self, seen: str | None, act: Callable[[Session], object]) -> TableState:
        """`seen` is the stamp of the view that the move was made on."""
        with self.lock:
            if seen not in (None, self.stamp):
                words = "the game had moved on, so nothing was done. This is how it stands"
                return self.state(Refusal(words, [], []))
            refusal = None
            with self.playing() as session:
                was_waiting = bool(session.prompt)
                try:
                    act(session)
                except Invalid as error:
                    # A box has its own list of the choices.
                    is_brief = not error.path or len(error.cure) <= _LONGEST_CURE
                    refusal = Refusal(str(error) if is_brief else error.text, [*error.path], [])
                except Refused as error:
                    refusal = Refusal(str(error), [], worded(session, *session.why()))
                # A refusal can undo the event that was waiting.
                if not refusal or was_waiting != bool(session.prompt):
                    self._moved()
            return self.state(refusal)

    def play(self, seen: str | None, act: Callable[[Session], object]) -> TableState:
        """A move, and then the turns that are played for the game master."""

        def played(session: Session) -> None:
            act(session)
            self._moved()
            list(turns.carry_on(session, all_monsters=self.plays_others))

        return self.move(seen, played)

    def edited(self, draft: Draft) -> Ruleset:
        """The draft, with the game's add-ons and settings."""
        with self.playing() as session:
            rules, old = loaded(draft.read(self._folder)), session.rules
            more = (e.source for e in old.compiled.addons if e.name not in rules.compiled.names)
            return old.edited_to(rules.with_addons(more).compiled)

    def sit(
        self, opening: Scenario, rules: str, journal: str, dice: Dice | None, force: bool = False
    ) -> None:
        path = self._folder.place(f"./{journal}").path if journal else None
        source = str(self._folder.place(rules).path) if is_own(rules) else rules
        with self.lock:
            self.close()
            self.session = Session(
                opening.rules, path, opening=opening, dice=dice, source=source, force=force
            )
            self.journal, self.rules = journal, rules

    def _moved(self) -> None:
        # Not a count, which a restart would begin again.
        self.stamp = os.urandom(6).hex()
        self._bench.announce("table")
