"""The one game that the Table view shows. It outlives the page, so a reload changes nothing."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from typing import Any, Literal

from houserule.errors import Error, Invalid, Refused, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.runtime.outputs import Prompt
from houserule.session import cards
from houserule.session.replies import read_dice
from houserule.session.session import Session
from houserule.transcript.transcript import Line
from houserule.web import forms
from houserule.web.drafts import Draft, built
from houserule.web.folder import Folder, is_own
from houserule.web.scenarios import ScenarioText

Dice = Literal["roll", "ask"]

_JOURNALS = (".journal", ".jsonl")
# An evening's play is in the journal. The page shows the end of it.
_MOST_EPISODES = 200


class Table:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lock = threading.RLock()
        self._session: Session | None = None
        self._journal = ""
        self._rules = ""
        self._is_behind = False

    def begin(
        self, draft: Draft, cast: ScenarioText | None, journal: str, dice: Dice, force: bool = False
    ) -> None:
        """Start a game with a scenario's cast, or go on with the one that `journal` holds."""
        rules = built(draft.linked(self._folder))
        opening = replace(cast.read(self._folder, rules), events=(), seed=None) if cast else None
        path = self._folder.place(f"./{journal}").path if journal else None
        place = self._folder.place(draft.rules)
        source = str(place.path) if is_own(draft.rules) else draft.rules
        with self._lock:
            self.end()
            self._session = Session(
                opening.rules if opening else rules,
                path,
                opening=opening,
                dice=dice,
                source=source if place.path.exists() else None,
                force=force,
            )
            self._journal, self._rules = journal, draft.rules

    def end(self) -> None:
        with self._lock:
            if self._session:
                self._session.close()
            self._session, self._is_behind = None, False

    @contextmanager
    def playing(self) -> Iterator[Session]:
        with self._lock:
            if self._session is None:
                raise Invalid("no game is being played", cure="start one")
            yield self._session

    def send(self, name: str, filled: forms.Filled) -> None:
        with self.playing() as session:
            session.send(forms.event(session.game, name, filled))

    def answer(self, choice: str | None, note: str, roll_rest: bool) -> None:
        with self.playing() as session:
            is_roll = session.prompt is not None and session.prompt.kind == "roll"
            given = read_dice(choice) if is_roll and choice else choice
            session.answer(given, note.strip() or None, roll_rest=roll_rest)

    def view(self, refusal: Error | None = None) -> dict[str, Any]:
        with self._lock:
            session = self._session
            if session is None:
                return {"playing": False, "journals": self._journals()}
            episodes = session.story.episodes[-_MOST_EPISODES:]
            return {
                "playing": True,
                "title": session.story.title,
                "rules": session.rules.name,
                "seed": session.game.seed,
                "journal": self._journal,
                "dice": session.dice,
                "behind": self._is_behind,
                "notes": [*session.notes, *(each.message for each in session.warnings)],
                "cards": [card.to_json() for card in cards.cards(session)],
                "tracks": [": ".join(each) for each in cards.tracks(session, zeros=True)],
                "events": forms.events(session.game),
                "prompt": session.prompt and _prompt(session, session.prompt),
                "episodes": [_lines(*each.lines, *dict.fromkeys(each.why)) for each in episodes],
                "refusal": refusal and str(Error(refusal.text, cure=refusal.cure)),
                "why_refused": _lines(*session.why()) if isinstance(refusal, Refused) else [],
            }

    def notice(self, draft: Draft) -> None:
        """Note whether the rules being played have since been edited into others that check."""
        with self._lock, suppress(Error):
            self._is_behind = False
            if self._session and self._rules == draft.rules:
                edited = built(draft.linked(self._folder))
                self._is_behind = edited.compiled.digest != self._session.rules.compiled.digest

    def take_up(self, draft: Draft) -> None:
        """Play on under edited rules. If the game cannot be carried over, it stays as it is."""
        with self.playing() as session:
            if not self._journal:
                raise Unreadable("a game with no journal keeps its rules", cure="start a new one")
            old, path = session.rules, self._folder.place(f"./{self._journal}").path
            rules = built(draft.linked(self._folder))
            rules = Ruleset(rules.compiled, old.chosen, old.added_presets)
            rules.resume(session.game.save())
            source = session.story.terms[-1].source
            self.end()
            self._session = Session(rules, path, dice=session.dice, source=source)

    def _journals(self) -> dict[str, Any]:
        root = self._folder.root
        files = (file for file in self._folder.files() if file.suffix.lower() in _JOURNALS)
        names = (f"game-{number}.jsonl" for number in count(1))
        return {
            "found": [file.relative_to(root).as_posix() for file in files],
            "free": next(name for name in names if not (root / name).exists()),
        }


def _prompt(session: Session, prompt: Prompt) -> dict[str, Any]:
    return prompt.to_json() | {"who": session.name(prompt.to) if prompt.to else "Game master"}


def _lines(*lines: Line) -> list[dict[str, str]]:
    return [{"text": line.text, "style": line.style} for line in lines]
