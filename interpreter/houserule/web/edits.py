"""Unsaved edits, kept in a hidden folder so that they outlive a tab, a browser and a port.

An edit that is discarded, or overtaken by another tab's, is set aside and can be brought back.
"""

import hashlib
import json
import threading
import time
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

import dacite

from houserule.documents.text import write_atomically
from houserule.web.dispatcher import Reply, Routes
from houserule.web.folder import Folder

HOME = ".houserule"
_MOST_SET_ASIDE = 100


@dataclass(frozen=True)
class Edit:
    """`stamp` is that of the file that it began from. `time` is in seconds."""

    name: str
    text: str
    stamp: str | None
    time: float


class Edits:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._lock = threading.Lock()
        self.routes: Routes = {
            "edits": self._survey,
            "edits/keep": self._keep,
            "edits/drop": self._drop,
            "edits/set-aside": self._note,
            "edits/earlier": self._earlier,
        }

    def _survey(self, watched: list[str]) -> Reply:
        """Every edit, and the stamp that each watched file has on disk now."""
        with self._lock:
            edits = [edit for _, edit in self._each("edits")]
        found = {each.name: {"text": each.text, "stamp": each.stamp} for each in edits}
        return {"edits": found, "stamps": self._folder.stamps(watched)}

    def _keep(self, name: str, text: str, stamp: str | None, seen: str | None) -> Reply:
        """`seen` is the text that the tab believes is kept. Any other is another tab's."""
        with self._lock:
            path = self._path("edits", name)
            if (old := _read(path)) and old.text not in (seen, text):
                self._set_aside(name, old.text)
            self._write(path, Edit(name, text, stamp, time.time()))
        return {}

    def _drop(self, name: str, seen: str | None) -> Reply:
        with self._lock:
            path = self._path("edits", name)
            if (old := _read(path)) and old.text != seen:
                self._set_aside(name, old.text)
            path.unlink(missing_ok=True)
        return {}

    def _note(self, name: str, text: str) -> Reply:
        with self._lock:
            self._set_aside(name, text)
        return {}

    def _earlier(self) -> Reply:
        with self._lock:
            return {"earlier": [asdict(edit) for _, edit in self._each("earlier")]}

    def _set_aside(self, name: str, text: str) -> None:
        self._write(self._path("earlier", name, text), Edit(name, text, None, time.time()))
        for path, _ in self._each("earlier")[_MOST_SET_ASIDE:]:
            path.unlink()

    def _each(self, kind: str) -> list[tuple[Path, Edit]]:
        """The newest first."""
        return sorted(self._readable(kind), key=lambda pair: -pair[1].time)

    def _readable(self, kind: str) -> Iterator[tuple[Path, Edit]]:
        for file in self._place(kind).glob("*.json"):
            if not file.is_symlink() and (edit := _read(file)):
                yield file, edit

    def _write(self, path: Path, edit: Edit) -> None:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._place(".gitignore"), "*\n")
        write_atomically(path, json.dumps(asdict(edit)))

    def _path(self, kind: str, *key: str) -> Path:
        return self._place(f"{kind}/{hashlib.sha256(ascii(key).encode()).hexdigest()[:24]}.json")

    def _place(self, name: str) -> Path:
        return self._folder.place(f"./{HOME}/{name}").path


def _read(path: Path) -> Edit | None:
    try:
        return dacite.from_dict(Edit, dict(json.loads(path.read_bytes())))
    except (OSError, TypeError, ValueError, dacite.DaciteError):
        return None
