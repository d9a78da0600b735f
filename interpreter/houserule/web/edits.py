"""Unsaved edits and earlier versions, in a hidden folder that outlives a tab and a browser.

Of two edits of a file the later stands, in whatever order they arrive. If it was not made on top
of the other, as when two tabs type at once, the other is set aside as an earlier version.
"""

import hashlib
import json
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

import dacite

from houserule.documents.text import write_atomically
from houserule.web.dispatcher import Workbench

HOME = ".houserule"
_MOST_SET_ASIDE = 100
# Less than the page ever leaves between two edits, so that what is typed meanwhile comes after.
_INSTANT = 1e-5


@dataclass(frozen=True)
class Edit:
    """`text` is None once it is saved or discarded. `stamp` is that of the file it began from.

    `tab` made it at `time`, in seconds, on top of the edits that tabs had made by the times `seen`.
    """

    name: str
    text: str | None
    stamp: str | None
    time: float
    tab: str = ""
    seen: dict[str, float] = field(default_factory=dict)

    def follows(self, other: "Edit") -> bool:
        return (self.seen | {self.tab: self.time}).get(other.tab, 0) >= other.time


class Edits:
    def __init__(self, bench: Workbench) -> None:
        self._folder = bench.folder
        self.lock = threading.RLock()
        # The edit that each file was last saved from, with the stamp that this gave it.
        self._saved: dict[str, Edit] = {}
        # However deep it lies, a file that was edited here is in the menus.
        self._folder.known.update(each.name for each in self.each())

    def each(self, kind: str = "edits") -> list[Edit]:
        """The newest first."""
        with self.lock:
            found = (_read(file) for file in self._place(kind).glob("*.json"))
            return sorted(filter(None, found), key=lambda edit: -edit.time)

    def texts(self) -> dict[str, str]:
        return {each.name: each.text for each in self.each() if each.text is not None}

    def of(self, name: str) -> Edit | None:
        return _read(self._path("edits", name))

    def keep(self, edit: Edit) -> None:
        self._folder.place(edit.name)
        with self.lock:
            edit = self._restamped(edit)
            old, new = sorted([self.of(edit.name) or edit, edit], key=lambda each: each.time)
            if old.text not in (None, new.text) and not new.follows(old):
                self.set_aside(old.name, old.text or "")
            self._write(self._path("edits", new.name), new)
        self._folder.known.add(new.name)

    def save(self, edit: Edit, write: Callable[[str, str | None], str | None]) -> str | None:
        """Gives the stamp that `write` gave, or None if there was nothing left to write."""
        with self.lock:
            last = self._saved.get(edit.name)
            if edit.text is None or (last and last.follows(edit)):
                return None
            stamp = write(edit.text, self._restamped(edit).stamp)
            self._saved[edit.name] = replace(edit, stamp=stamp)
            if (now := self.of(edit.name) or edit).text == edit.text:
                self.put(edit.name, None)
            else:
                self.keep(now)
            return stamp

    def put(self, name: str, text: str | None, stamp: str | None = None) -> None:
        """An edit of the workbench's own, on top of the one that stands."""
        old = self.of(name) or Edit(name, None, None, time.time())
        seen = old.seen | {old.tab: old.time}
        self.keep(Edit(name, text, stamp, old.time + _INSTANT, "workbench", seen))

    def set_aside(self, name: str, text: str) -> None:
        with self.lock:
            self._write(self._path("earlier", name, text), Edit(name, text, None, time.time()))
            for old in self.each("earlier")[_MOST_SET_ASIDE:]:
                self._path("earlier", old.name, old.text).unlink(missing_ok=True)

    def _restamped(self, edit: Edit) -> Edit:
        """What was typed while the file was being written is an edit of the new file."""
        saved = self._saved.get(edit.name)
        if saved and edit.follows(saved) and self._folder.open(edit.name).stamp == saved.stamp:
            return replace(edit, stamp=saved.stamp)
        return edit

    def _write(self, path: Path, edit: Edit) -> None:
        if not path.parent.is_dir():
            path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self._place(".gitignore"), "*\n")
        write_atomically(path, json.dumps(asdict(edit)))

    def _path(self, kind: str, *key: str | None) -> Path:
        return self._place(f"{kind}/{hashlib.sha256(ascii(key).encode()).hexdigest()[:24]}.json")

    def _place(self, name: str) -> Path:
        return self._folder.place(f"./{HOME}/{name}").path


def _read(path: Path) -> Edit | None:
    with suppress(OSError, TypeError, ValueError, dacite.DaciteError):
        if not path.is_symlink():
            return dacite.from_dict(Edit, dict(json.loads(path.read_bytes())))
    return None
