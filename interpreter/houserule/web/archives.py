"""The routes that carry the folder as one zip file, and back again.

An archive of any size goes in parts, since a browser cannot hold it as one text. A link holds a
whole one.
"""

import base64
import io
import os
import tempfile
import threading
from typing import IO

from houserule.errors import Unreadable
from houserule.web import zips
from houserule.web.dispatcher import Reply, Routes, decoded
from houserule.web.drafts import Draft
from houserule.web.edits import HOME
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText

_PART = 24_000_000
# A tab that is closed half way leaves its archive behind.
_MOST_UNDER_WAY = 4


class Archives:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._under_way: dict[str, IO[bytes]] = {}
        self._lock = threading.Lock()
        self.routes: Routes = {
            "archive": self._archive,
            "archive/more": self._more,
            "archive/needed": self._needed,
            "archive/add": self._add,
            "archive/open": self._open,
            "archive/changed": self._changed,
        }

    def _archive(self, unsaved: dict[str, str], names: list[str] | None = None) -> Reply:
        """These files, for a link, or else the first part of all."""
        if names is not None:
            return {"data": _encoded(zips.pack_some(self._folder, names, unsaved))}
        file = _scratch()
        passed = zips.pack_all(self._folder, unsaved, file)
        file.seek(0)
        return {**self._more(self._hold(file)), "passed": passed}

    def _more(self, more: str) -> Reply:
        file = self._take(more)
        data = file.read(_PART)
        if len(data) == _PART:
            return {"data": _encoded(data), "more": self._hold(file)}
        file.close()
        return {"data": _encoded(data), "more": None}

    def _needed(self, draft: Draft, script: ScenarioText) -> Reply:
        """Every file that the rules and the scenario read."""
        names = draft.names(self._folder, script.addons(self._folder))
        return {"names": [*names, *filter(None, [script.name]), *script.presets()]}

    def _add(self, data: str, begun: str | None = None) -> Reply:
        file = self._take(begun) if begun else _scratch()
        file.write(decoded(data))
        return {"begun": self._hold(file)}

    def _open(
        self, data: str, title: str, taken: list[str], apart: bool = False, begun: str | None = None
    ) -> Reply:
        """`data` is the last part. `taken` have unsaved edits, and a link is kept `apart`."""
        with self._take(begun) if begun else io.BytesIO() as file:
            try:
                file.write(base64.b64decode(data))
            except ValueError:
                raise zips.damaged() from None
            home, names, passed = zips.unpack(self._folder, file, title, taken, apart)
        return {"home": home, "names": names, "passed": passed}

    def _changed(self) -> Reply:
        """When a file or an unsaved edit last changed, in seconds."""
        files = [*zips.contents(self._folder)[0], *self._folder.root.glob(f"{HOME}/edits/*")]
        return {"changed": max(map(os.path.getmtime, files), default=None)}

    def _hold(self, file: IO[bytes]) -> str:
        with self._lock:
            if len(self._under_way) >= _MOST_UNDER_WAY:
                self._under_way.pop(next(iter(self._under_way))).close()
            self._under_way[key := os.urandom(8).hex()] = file
        return key

    def _take(self, key: str) -> IO[bytes]:
        with self._lock:
            if key not in self._under_way:
                raise Unreadable("the archive was interrupted on its way", cure="try again")
            return self._under_way.pop(key)


def _scratch() -> IO[bytes]:
    return tempfile.TemporaryFile()


def _encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()
