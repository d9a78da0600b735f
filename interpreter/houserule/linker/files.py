"""The only way that a ruleset reaches a file: confined to its root, and within the size limits."""

import functools
import os
import posixpath
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from weakref import WeakValueDictionary

from houserule import bundled, cache
from houserule.diagnostics import Source
from houserule.documents.text import clean, decode, read_bytes
from houserule.errors import Invalid, Unreadable
from houserule.limits import Limits
from houserule.names import closest

MANIFEST = "ruleset.yaml"

_resolved = functools.lru_cache(maxsize=1024)(Path.resolve)
_sources: "WeakValueDictionary[tuple[str, str, str], Source]" = WeakValueDictionary()


@dataclass(frozen=True)
class Place:
    """A file or folder, what messages call it, and whether it ships with houserule."""

    path: Path
    name: str
    bundled: bool = False

    @property
    def source(self) -> str:
        """The RULES that finds it again from any folder."""
        return self.name if self.bundled else os.path.abspath(self.path)

    @property
    def is_ruleset(self) -> bool:
        return self.path.is_dir() or self.path.suffix.lower() == ".house"


class Files:
    """`unsaved` gives an editor's text for a resolved path, in place of what is on disk."""

    def __init__(
        self, limits: Limits, root: Path | None = None, unsaved: Mapping[Path, str] | None = None
    ) -> None:
        self.limits = limits
        self.root = root.resolve() if root else None
        # Every file that was read, or whose absence counted.
        self.touched: set[Path] = set()
        self._unsaved = unsaved or {}
        self._size = 0

    def afresh(self) -> "Files":
        """The same reach, with nothing counted against the limits yet."""
        return Files(self.limits, self.root, self._unsaved)

    def find_all(self, several: Iterable[str | os.PathLike[str]]) -> list[Place]:
        if isinstance(several, str | os.PathLike) or not isinstance(several, Iterable):
            raise Invalid("add-ons are given as a list", cure="write `addons=[…]`")
        return [self.find(each) for each in several]

    def find(self, rules: str | os.PathLike[str]) -> Place:
        """RULES as a user gives it. A bundled name wins; `./name` is always a path."""
        if not isinstance(rules, str | os.PathLike):
            raise Invalid(f"rules are given by a name or a path, not by {type(rules).__name__}")
        known = bundled.rulesets()
        if isinstance(rules, str) and rules in known:
            return self.bundled(rules)
        name = os.fspath(rules)
        place = self._as_ruleset(self.at(name))
        if not self._exists(place):
            near = closest(name, known)
            raise Unreadable(
                f"there is no ruleset or file `{name}`",
                cure=f"did you mean `{near}`?" if near else "`houserule list` names the rulesets",
            )
        return place

    def at(self, path: str | os.PathLike[str]) -> Place:
        """A path from the working folder or, if nothing is there, from the root."""
        in_root = self.root is not None and not os.path.lexists(path)
        return self._place(self.root if in_root else None, os.fspath(path))

    def bundled(self, name: str) -> Place:
        return Place(bundled.rulesets()[name], name, bundled=True)

    def base(self, file: Place | None, name: str) -> Place:
        """The ruleset that `extends "name"` means in that file."""
        place = self._as_ruleset(self.beside(file, name))
        if not self._exists(place) and name in bundled.rulesets():
            self.touched.add(place.path.resolve())
            return self.bundled(name)
        if not self._exists(place):
            raise Unreadable(
                f"there is no ruleset `{name}`", cure="a path starts from this file's folder"
            )
        if not place.is_ruleset:
            raise Unreadable(f"`{name}` is not a ruleset", cure="name a .house file or a folder")
        return place

    def beside(self, file: Place | None, name: str) -> Place:
        if file is None:
            raise Unreadable(
                f"rules that were given as text cannot reach the file `{name}`",
                cure="they can only extend a bundled ruleset, such as `extends srd-5e`",
            )
        return self.inside(Place(file.path.parent, os.path.dirname(file.name), file.bundled), name)

    def inside(self, folder: Place, name: str) -> Place:
        name = name.replace("\\", "/")
        # Names have `/` on every system: the workbench finds a bundled file by its name.
        shown = posixpath.normpath(posixpath.join(folder.name.replace(os.sep, "/"), name))
        if folder.bundled:
            return Place(folder.path / name, shown, bundled=True)
        return self._place(folder.path, name, shown)

    def presets_in(self, folder: Place) -> list[str]:
        path = self.inside(folder, "presets").path
        names = os.listdir(path) if os.path.isdir(path) else []
        wanted = (name for name in names if name.lower().endswith((".yaml", ".yml", ".json")))
        return [f"presets/{name}" for name in sorted(wanted) if name[0] != "."]

    def read(self, place: Place) -> Source:
        """An unchanged file is the same `Source` each time, so that its AST can be used again."""
        real = _real(place)
        if real in self._unsaved:
            text = self.given(self._unsaved[real], place.name).text
        else:
            self._note(place, real)
            data = read_bytes(place.path, place.name, self.limits.file_size)
            text = clean(data.decode() if place.bundled else decode(data, place.name))
        key = place.name, text, str(real)
        return _sources.setdefault(key, Source(*key))

    def digest(self, place: Place) -> bytes:
        """A hash of a file that need not be text."""
        self._note(place, place.path.resolve())
        if (text := self.unsaved(place)) is not None:
            return cache.digest(ascii(text).encode())
        return cache.digest(read_bytes(place.path, place.name, self.limits.file_size))

    def unsaved(self, place: Place) -> str | None:
        return self._unsaved.get(_real(place)) if self._unsaved else None

    def given(self, text: str, name: str) -> Source:
        """Text that did not come from disk, held to the same limits."""
        self._count(name, len(text.encode(errors="replace")))
        return Source(name, clean(text))

    def _note(self, place: Place, real: Path) -> None:
        """Count a file that is about to be read."""
        self.touched.add(real)
        if os.path.isfile(place.path):
            self._count(place.name, place.path.stat().st_size)

    def _count(self, name: str, size: int) -> None:
        self._size += size
        if size > self.limits.file_size:
            raise Unreadable(self.limits.passed("file_size", f"`{name}` has too many bytes"))
        if self._size > self.limits.ruleset_size:
            what = f"with `{name}`, the ruleset has too many bytes"
            raise Unreadable(self.limits.passed("ruleset_size", what))

    def _place(self, folder: Path | None, name: str, shown: str | None = None) -> Place:
        path = (folder or Path.cwd()) / name
        try:
            real = path.resolve()
        except (OSError, RuntimeError, ValueError):
            raise Unreadable(f"`{name}` is not a path that can be followed") from None
        if self.root is None:
            return Place(path, shown or name)
        # The same words whether or not the file exists, so that a stranger learns nothing of it.
        if not real.is_relative_to(self.root):
            raise Unreadable(
                f"`{name}` is outside the folder that these rules may read",
                cure="keep a ruleset's files in its own folder",
            )
        return Place(path, real.relative_to(self.root).as_posix())

    def _exists(self, place: Place) -> bool:
        return os.path.exists(place.path) or place.path.resolve() in self._unsaved

    def _as_ruleset(self, place: Place) -> Place:
        """A manifest stands for its folder, and `.house` may be left off."""
        if place.path.name == MANIFEST:
            return Place(place.path.parent, os.path.dirname(place.name) or ".", place.bundled)
        if not self._exists(place):
            longer = self.beside(place, f"{place.path.name}.house")
            if self._exists(longer):
                self.touched.add(place.path.resolve())
                return longer
        return place


def _real(place: Place) -> Path:
    """What ships with houserule stays where it is."""
    return _resolved(place.path) if place.bundled else place.path.resolve()


def ruleset_of(file: Path, root: Path | None = None) -> Path:
    """The ruleset that a rule file is part of: a folder whose manifest names it, or itself.

    With a `root`, which is resolved, no manifest outside it is read.
    """
    for folder in file.parents[:3]:
        manifest = folder / MANIFEST
        if root and not Path(os.path.realpath(manifest)).is_relative_to(root):
            continue
        if is_readable(manifest) and file.name in manifest.read_text("utf-8", errors="replace"):
            return folder
    return file


def is_readable(file: Path) -> bool:
    return os.path.isfile(file) and os.access(file, os.R_OK)
