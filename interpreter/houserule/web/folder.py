"""The one folder that the workbench may touch, and the names by which the page knows files.

As with RULES on the command line, `./name` is the user's own, and any other name is bundled.
"""

import hashlib
import os
import posixpath
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from houserule import bundled
from houserule.diagnostics import Source
from houserule.documents.text import clean, decode, read_bytes, write_atomically
from houserule.errors import Unreadable
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import MANIFEST, Files, Place, is_readable, ruleset_of

_EDITED = (".house", ".yaml", ".yml", ".json")
# The folder may be someone's whole home.
_DEEPEST, _MOST_FOLDERS = 3, 500


class Conflict(Unreadable):
    """A save would have overwritten something that the page has not seen."""


class NoFolder(Unreadable):
    """A save needs a folder that has not been made."""


@dataclass(frozen=True)
class Opened:
    """`stamp` stands for the bytes on disk. It is None where there is no such file yet."""

    text: str
    stamp: str | None


def is_own(name: str) -> bool:
    return name.startswith("./")


class Folder:
    def __init__(self, root: Path, addons: Sequence[str] = ()) -> None:
        self.root = root.resolve()
        # In force beside whichever rules are open, by the names that the page knows.
        self.addons = addons
        self._saving = threading.Lock()

    def place(self, name: str) -> Place:
        """Raises `Unreadable` for a name that leads out, by `..` or by a link."""
        files = Files(DEFAULT_LIMITS, self.root)
        if is_own(name):
            return files.inside(Place(self.root, ""), name)
        ruleset, _, rest = name.partition("/")
        if ruleset in bundled.rulesets():
            home = files.bundled(ruleset)
            place = files.inside(home, rest)
            if "\0" not in rest and place.path.resolve().is_relative_to(home.path.resolve()):
                return place
        raise Unreadable(f"`{name}` is not part of a bundled ruleset")

    def name_of(self, source: Source) -> str:
        own = source.path and os.path.realpath(self.root / source.name) == source.path
        return f"./{source.name}" if own else source.name

    def open(self, name: str) -> Opened:
        data = self._bytes(self._edited(name))
        if data is None:
            return Opened("", None)
        return Opened(clean(decode(data, name)), _stamp(data))

    def stamps(self, names: Iterable[str]) -> dict[str, str | None]:
        """Of the user's own files among these. One that cannot be read has an empty stamp."""
        found: dict[str, str | None] = dict.fromkeys(filter(is_own, names), "")
        for name in found:
            with suppress(Unreadable):
                data = self._bytes(self.place(name))
                found[name] = None if data is None else _stamp(data)
        return found

    def save(self, name: str, text: str, stamp: str | None, make_folder: bool = False) -> Opened:
        """Write the file, if it is still as it was when `open` or `save` gave that stamp."""
        place = self._edited(name)
        if place.bundled:
            raise Unreadable("a bundled ruleset cannot be changed", cure="start a variant of it")
        if make_folder:
            place.path.parent.mkdir(parents=True, exist_ok=True)
        if not place.path.parent.is_dir():
            raise NoFolder(f"there is no folder `{posixpath.dirname(place.name)}` to save it in")
        with self._saving:
            old = self._bytes(place)
            if old is not None and _stamp(old) != stamp:
                what = "has changed on disk since you opened it" if stamp else "exists already"
                raise Conflict(f"`{place.name}` {what}, so nothing was saved")
            has_crlf = old is not None and b"\r\n" in old.replace(b"\0", b"")
            written = text.replace("\n", "\r\n") if has_crlf else text
            try:
                write_atomically(place.path, written)
            except Unreadable as error:
                text = error.text.replace(str(place.path), place.name)
                raise Unreadable(text, cure="save it under another name") from None
        return Opened(text, _stamp(written.encode(errors="backslashreplace")))

    def rulesets(self) -> list[str]:
        """Each folder with a manifest, and each rule file that stands alone."""
        files = list(self.files())
        folders = (file.parent for file in files if file.name == MANIFEST and is_readable(file))
        rule_files = (file for file in files if file.suffix.lower() == ".house")
        alone = (file for file in rule_files if ruleset_of(file, self.root) == file)
        return [self.own_name(each) for each in (*folders, *alone)]

    def own_name(self, path: Path) -> str:
        return "./" + "/".join(path.relative_to(self.root).parts)

    def files(self) -> Iterator[Path]:
        """Those near the top. None is hidden."""
        for at, folders, names in islice(os.walk(self.root), _MOST_FOLDERS):
            is_deepest = len(Path(at).relative_to(self.root).parts) >= _DEEPEST
            folders[:] = [] if is_deepest else sorted(each for each in folders if each[0] != ".")
            for file in (Path(at, name) for name in sorted(names) if name[0] != "."):
                if Path(os.path.realpath(file)).is_relative_to(self.root):
                    yield file

    def _edited(self, name: str) -> Place:
        place = self.place(name)
        if place.path.resolve().suffix.lower() not in _EDITED:
            raise Unreadable(
                f"`{place.name}` is not a file that the workbench edits",
                cure="a rule file's name ends in `.house`",
            )
        return place

    def _bytes(self, place: Place) -> bytes | None:
        if not os.path.exists(place.path):
            return None
        return read_bytes(place.path, place.name, DEFAULT_LIMITS.file_size)


def _stamp(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
