"""The one folder that the workbench may touch, and the names by which the page knows files.

As with RULES on the command line, `./name` is the user's own, and any other name is bundled.
"""

import hashlib
import os
import posixpath
import threading
from collections.abc import Collection, Sequence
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

_EDITED = (".house", ".yaml", ".yml", ".json", ".csv", ".tsv")
# What rules and scenarios can be read from.
READ = (*_EDITED, ".md", ".txt", ".xlsx")
# The folder may be someone's whole home.
_MOST_FOLDERS = 500


class Conflict(Unreadable):
    """A save would have overwritten something that the page has not seen."""


@dataclass(frozen=True)
class Opened:
    """`stamp` stands for the bytes on disk. It is None where there is no such file yet."""

    text: str
    stamp: str | None


def is_own(name: str) -> bool:
    return name.startswith("./")


def is_edited(name: str) -> bool:
    return name.lower().endswith(_EDITED)


class Folder:
    def __init__(self, root: Path, addons: Sequence[str] = ()) -> None:
        self.root = root.resolve()
        # In force beside whichever rules are open, by the names that the page knows.
        self.addons = addons
        # Files that are listed even where the folder is too large to be searched.
        self.known: set[str] = set()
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

    def writable(self, name: str) -> Place:
        if (place := self._edited(name)).bundled:
            raise Unreadable("a bundled ruleset cannot be changed", cure="start a variant of it")
        return place

    def save(self, name: str, text: str, stamp: str | None) -> Opened:
        """Write the file, if it is still as it was when `open` or `save` gave that stamp."""
        place = self.writable(name)
        place.path.parent.mkdir(parents=True, exist_ok=True)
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

    def add(self, name: str, data: bytes) -> None:
        """A file that need not be text. It never takes the place of another."""
        place = self.place(name)
        if not place.path.exists():
            place.path.parent.mkdir(parents=True, exist_ok=True)
            place.path.write_bytes(data)
        elif place.path.read_bytes() != data:
            raise Conflict(f"`{place.name}` exists already", cure="give the new one another name")
        self.known.add(name)

    def move(self, name: str, to: str) -> None:
        path = self.writable(to).path
        path.parent.mkdir(parents=True, exist_ok=True)
        self.writable(name).path.rename(path)

    def new_name(self, name: str, like: str, taken: Collection[str]) -> str:
        """As it will be listed. Raises unless it is free, and is found again as what it is."""
        place, ending = self.place(name), posixpath.splitext(like)[1]
        if _ending(place.name) != _ending(like):
            raise Unreadable(f"this file's name must end in `{ending}`")
        if any(map(_is_hidden, place.name.split("/"))):
            raise Unreadable(f"`{place.name}` would be hidden", cure="choose another name")
        if (place.path.name == MANIFEST) != (posixpath.basename(like) == MANIFEST):
            raise Unreadable(f"`{MANIFEST}` is the name of a ruleset's manifest, and only of that")
        if f"./{place.name}" in taken or os.path.lexists(place.path):
            raise Conflict(f"`{place.name}` exists already", cure="choose another name")
        return f"./{place.name}"

    def edited(self) -> list[str]:
        return sorted(map(self.own_name, self.files(_EDITED)))

    def revision(self) -> str:
        found = []
        for file in self.files(READ):
            with suppress(OSError):
                found.append((str(file), (stat := file.stat()).st_mtime_ns, stat.st_size))
        return _stamp(ascii(sorted(found)).encode())

    def rulesets(self) -> list[str]:
        """Each folder with a manifest, and each rule file that stands alone."""
        files = self.files()
        folders = (file.parent for file in files if file.name == MANIFEST and is_readable(file))
        rule_files = (file for file in files if file.suffix.lower() == ".house")
        alone = (file for file in rule_files if ruleset_of(file, self.root) == file)
        return [self.own_name(each) for each in (*folders, *alone)]

    def own_name(self, path: Path) -> str:
        return "./" + "/".join(path.relative_to(self.root).parts)

    def files(self, kinds: tuple[str, ...] = _EDITED) -> list[Path]:
        """Those nearest to the top. None is hidden."""
        folders, found = [self.root], []
        for folder in islice(folders, _MOST_FOLDERS):
            for _, inner, names in islice(os.walk(folder), 1):
                paths = (folder / each for each in sorted(inner) if not _is_hidden(each))
                folders += [each for each in paths if not each.is_symlink()]
                wanted = (each for each in sorted(names) if each.lower().endswith(kinds))
                found += [folder / each for each in wanted if not _is_hidden(each)]
        known = (name for name in sorted(self.known) if is_own(name) and "/." not in name)
        found += [self.root / name for name in known if name.lower().endswith(kinds)]
        inside = (f for f in found if Path(os.path.realpath(f)).is_relative_to(self.root))
        return list(dict.fromkeys(filter(os.path.isfile, inside)))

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


def _is_hidden(part: str) -> bool:
    return part[0] == "." or part == "node_modules"


def _ending(name: str) -> str:
    return posixpath.splitext(name)[1].lower().replace(".yml", ".yaml")


def _stamp(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
