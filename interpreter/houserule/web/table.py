"""The one game that the Table view shows. It outlives the page, so a reload changes nothing."""

import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace

from houserule.errors import Error, Invalid, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.scenarios.scenario import Scenario
from houserule.session import turns
from houserule.session.history import Dice
from houserule.session.session import Session
from houserule.web import journals
from houserule.web.drafts import Draft, built
from houserule.web.folder import Folder, is_own
from houserule.web.scenarios import ScenarioText


class Table:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self.lock = threading.RLock()
        self.session: Session | None = None
        self.journal = ""
        # Whether the rules being played have since been edited into others that check.
        self.is_behind = False
        self.plays_monsters = False
        # It changes with every move, so that a page can say what it was showing.
        self.stamp = _new_stamp()
        self._rules = ""

    def begin(
        self,
        draft: Draft,
        cast: ScenarioText | None,
        journal: str,
        dice: Dice,
        addons: Sequence[str] = (),
        party: str = "",
    ) -> None:
        """Start a game with a scenario's cast, or with the players of the journal `party`."""
        rules = built(draft.linked(self.folder))
        rules = rules.with_addons(each for each in addons if each not in rules.compiled.names)
        opening = replace(cast.read(self.folder, rules), events=(), seed=None) if cast else None
        entering = journals.party_of(self.folder, party, rules) if party else []
        self._sit(opening or Scenario(rules), draft.rules, journal, dice)
        with self.playing() as session:
            for event in entering:
                session.send(event)

    def resume(self, draft: Draft, journal: str, dice: Dice | None, force: bool) -> None:
        """Go on under the journal's own rules, with any edits to them that are not saved yet."""
        draft = replace(draft, rules=journals.rules_of(self.folder, journal, draft, force))
        self._sit(Scenario(built(draft.linked(self.folder))), draft.rules, journal, dice, force)

    def end(self) -> None:
        with self.lock:
            if self.session:
                self.session.close()
            self.session, self.is_behind, self.stamp = None, False, _new_stamp()

    @contextmanager
    def playing(self) -> Iterator[Session]:
        with self.lock:
            if self.session is None:
                raise Invalid("no game is being played", cure="start one")
            yield self.session

    @contextmanager
    def moving(self, seen: str | None) -> Iterator[Session]:
        """`seen` is the stamp of the view that the move was made on."""
        with self.lock:
            if seen not in (None, self.stamp):
                raise Invalid("the game had moved on, so nothing was done. This is how it stands")
            with self.playing() as session:
                before = self._mark(session)
                try:
                    yield session
                finally:
                    if before != self._mark(session):
                        self.stamp = _new_stamp()

    def carry_on(self) -> None:
        with self.playing() as session:
            list(turns.carry_on(session, all_monsters=self.plays_monsters))

    def notice(self, draft: Draft) -> None:
        with self.lock, suppress(Error):
            self.is_behind = False
            if self.session and self._rules == draft.rules:
                played = self.session.rules.compiled
                self.is_behind = self._edited(draft).compiled.digest != played.digest

    def take_up(self, draft: Draft) -> None:
        """Play on under edited rules. If the game cannot be carried over, it stays as it is."""
        with self.playing() as session:
            if not self.journal:
                raise Unreadable("a game with no journal keeps its rules", cure="start a new one")
            rules = session.rules.edited_to(self._edited(draft).compiled)
            rules.resume(session.game.save())
            self._sit(Scenario(rules), draft.rules, self.journal, session.dice)

    def _mark(self, session: Session) -> object:
        episodes = session.story.episodes
        return len(episodes), episodes[-1:], session.dice, self.plays_monsters

    def _edited(self, draft: Draft) -> Ruleset:
        assert self.session
        rules, addons = built(draft.linked(self.folder)), self.session.rules.compiled.addons
        return rules.with_addons(e.source for e in addons if e.name not in rules.compiled.names)

    def _sit(
        self, opening: Scenario, rules: str, journal: str, dice: Dice | None, force: bool = False
    ) -> None:
        path = self.folder.place(f"./{journal}").path if journal else None
        source = str(self.folder.place(rules).path) if is_own(rules) else rules
        with self.lock:
            self.end()
            self.session = Session(
                opening.rules, path, opening=opening, dice=dice, source=source, force=force
            )
            self.journal, self._rules = journal, rules


def _new_stamp() -> str:
    """Not a count, which a restart would begin again."""
    return os.urandom(6).hex()
