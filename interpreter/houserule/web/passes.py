"""The tokens that let a player's phone, or a second window, reach one seat and nothing else.

With `--seats` they are kept in the hidden folder, with the name of the open journal, so that a
restart sends nobody back to scan a code.
"""

import json
import secrets
import threading
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from hmac import compare_digest
from pathlib import Path

import dacite

from houserule.documents.text import write_atomically
from houserule.session.seats import ONLOOKERS
from houserule.web.dispatcher import Pass, Workbench
from houserule.web.edits import HOME


@dataclass
class _Kept:
    open: str = ""
    plays_others: bool = False
    tokens: dict[str, Pass] = field(default_factory=dict)


class Passes:
    def __init__(self, bench: Workbench) -> None:
        self._folder, self._lock = bench.folder, threading.RLock()
        self.kept = _Kept()
        # Where this machine's own browser finds the server, and where phones do, if they can.
        self.here = self.there = ""

    def invite(self, address: str) -> None:
        """Let phones in from now on, and those that were let in before."""
        self.there = address
        with suppress(OSError, TypeError, ValueError, dacite.DaciteError):
            self.kept = dacite.from_dict(_Kept, dict(json.loads(self._path.read_bytes())))

    def holder(self, token: str) -> Pass | None:
        given = token.encode(errors="replace")
        with self._lock:
            known = self.kept.tokens.items()
            return next((each for key, each in known if compare_digest(key.encode(), given)), None)

    def token(self, seat: str, *, anew: bool = False) -> str:
        """For a seat of the open game. With `anew`, its earlier token stops working."""
        with self._lock:
            tokens, wanted = self.kept.tokens, Pass(seat, self.kept.open if seat else "")
            found = next((key for key in tokens if tokens[key] == wanted), None)
            if found is None or anew:
                tokens.pop(found or "", None)
                tokens[found := secrets.token_urlsafe(18)] = wanted
                self._keep()
            return found

    def open(self, journal: str, *, is_new: bool) -> None:
        """A new game has none of the seats of an earlier one that had its name."""
        with self._lock:
            self.kept.open, self.kept.plays_others = journal, False
            for key, each in [*self.kept.tokens.items()]:
                if is_new and each.journal == journal and each.seat != ONLOOKERS:
                    del self.kept.tokens[key]
            self._keep()

    def note(self, *, plays_others: bool) -> None:
        with self._lock:
            self.kept.plays_others = plays_others
            self._keep()

    @property
    def _path(self) -> Path:
        return self._folder.place(f"./{HOME}/seats.json").path

    def _keep(self) -> None:
        if self.there:
            self._path.parent.mkdir(exist_ok=True)
            write_atomically(self._path.with_name(".gitignore"), "*\n")
            self._path.touch(0o600)
            write_atomically(self._path, json.dumps(asdict(self.kept)))
