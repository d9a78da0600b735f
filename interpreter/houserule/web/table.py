"""The one game that the Table view shows. It outlives the page, so a reload changes nothing."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from houserule.errors import Error, Invalid, Refused
from houserule.game.ruleset import Ruleset
from houserule.scenarios.scenario import Scenario
from houserule.session import turns
from houserule.session.history import Dice
from houserule.session.seats import ONLOOKERS, WAITS, Seat
from houserule.session.session import Session
from houserule.session.view import GameView, view_of
from houserule.table import Table, dialogue_of, sitting, table_for
from houserule.web.dispatcher import Pass, Workbench
from houserule.web.drafts import Draft, loaded
from houserule.web.folder import is_own
from houserule.web.passes import Passes

_LONGEST_CURE = 100


@dataclass(frozen=True)
class Refusal:
    """`path` leads to the value that was refused, if it was one."""

    message: str
    path: list[str | int]
    # It can be tried again once someone else has answered.
    waits: bool = False


@dataclass(frozen=True)
class TableState:
    """`stamp` changes with all that is shown. A move says which `seen` it was made on."""

    stamp: str
    seen: str
    game: GameView | None
    refusal: Refusal | None
    # A player's own entity.
    seat: str | None = None
    # For the game master: these two by the names that the page opens them with.
    rules: str = ""
    journal: str = ""
    plays_others: bool = False


class OpenTable:
    def __init__(self, bench: Workbench) -> None:
        self._bench, self._folder = bench, bench.folder
        self.lock = threading.RLock()
        self._table: Table | None = None
        self.rules = self.journal = ""
        self.stamp = os.urandom(6).hex()

    @property
    def session(self) -> Session | None:
        return dialogue_of(table).session if (table := self._table) else None

    def close(self) -> None:
        with self.lock:
            if self._table:
                self._table.close()
            self._table = None
            self._moved()

    @contextmanager
    def playing(self, by: Pass | None = None) -> Iterator[Seat]:
        with self.lock:
            if self._table is None or not self._admits(by):
                raise Invalid("no game is being played", cure="" if by else "start one")
            with sitting(self._table, by.seat if by else None) as seat:
                yield seat

    def state(self, by: Pass | None = None, why: Refusal | None = None) -> TableState:
        with self.lock:
            game, seen, plays_all = None, "", False
            if self._table and self._admits(by):
                with self.playing(by) as seat:
                    game, seen = view_of(seat), self._seen(seat)
                    plays_all = bool(seat.session.plays_all)
            if by:
                return TableState(_digest(game, seen), seen, game, why, by.seat or None)
            stamp = self.stamp
            return TableState(stamp, stamp, game, why, None, self.rules, self.journal, plays_all)

    def move(
        self, seen: str | None, act: Callable[[Seat], object], by: Pass | None = None
    ) -> TableState:
        """`seen` is that of the view that the move was made on."""
        with self.lock:
            with self.playing(by) as seat:
                session, is_current = seat.session, seen in (None, self._seen(seat))
            if not is_current:
                words = "the game had moved on, so nothing was done. This is how it stands"
                return self.state(by, Refusal(words, []))
            refusal, before = None, (session.story.length, session.prompt)
            try:
                with self.playing(by) as seat:
                    act(seat)
            except (Invalid, Refused) as error:
                refusal = _refusal(error)
            # A refusal can undo the event that was waiting, or come after others were played.
            if not refusal or before != (session.story.length, session.prompt):
                self._moved()
            return self.state(by, refusal)

    def play(
        self, seen: str | None, act: Callable[[Seat], object], by: Pass | None = None
    ) -> TableState:
        """A move, and then the turns that are played for the game master."""

        def played(seat: Seat) -> None:
            act(seat)
            list(turns.carry_on(seat.session, all_monsters=bool(seat.session.plays_all)))

        return self.move(seen, played, by)

    def edited(self, draft: Draft) -> Ruleset:
        """The draft, with the game's add-ons and settings."""
        with self.playing() as seat:
            old = seat.session.rules
        rules = loaded(draft.read(self._folder))
        more = (e.source for e in old.compiled.addons if e.name not in rules.compiled.names)
        return old.edited_to(rules.with_addons(more).compiled)

    def sit(
        self, opening: Scenario, rules: str, journal: str, dice: Dice | None, force: bool = False
    ) -> None:
        path = self._folder.place(f"./{journal}").path if journal else None
        source = str(self._folder.place(rules).path) if is_own(rules) else rules
        with self.lock:
            self.close()
            session = Session(
                opening.rules, path, opening=opening, dice=dice, source=source, force=force
            )
            self._table, self.journal, self.rules = table_for(session), journal, rules
            self._bench.part(Passes).open(journal, is_new=not session.resumed)

    def _admits(self, by: Pass | None) -> bool:
        """A player's pass is for one game, and for as long as they have a character in it."""
        if by is None or by.seat == ONLOOKERS:
            return True
        assert self.session
        scene = self.session.scene
        is_there = by.journal == self.journal and by.seat in scene.entities
        return is_there and not scene.is_game_masters(by.seat)

    def _seen(self, seat: Seat) -> str:
        """A player's changes only with their own moves, their own question, and the turn.

        So another player's move spoils none of theirs, and one that is sent twice is made once.
        """
        if seat.is_master:
            return self.stamp
        story = seat.session.story
        moves = (sum(move.get("seat") == seat.id for move in e.moves) for e in story.episodes)
        own = [(at, count) for at, count in enumerate(moves, story.earlier) if count]
        asked = seat.prompt and (seat.prompt, story.length, len(story.episodes[-1].seen))
        return _digest(own[-1:], asked, turns.standing(seat.session, seat.scene))

    def _moved(self) -> None:
        # Not a count, which a restart would begin again.
        self.stamp = os.urandom(6).hex()
        self._bench.announce("table")


def _refusal(error: Error) -> Refusal:
    if not isinstance(error, Invalid):
        return Refusal(str(error), [])
    # A box has its own list of the choices.
    is_brief = not error.path or len(error.cure) <= _LONGEST_CURE
    return Refusal(str(error) if is_brief else error.text, [*error.path], error.code == WAITS)


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]
