"""The only way that a ruleset reaches a file: confined to its root, and within the size limits."""

import hashlib
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from houserule import bundled
from houserule.diagnostics import Source
from houserule.errors import Unreadable
from houserule.limits import Limits
from houserule.names import closest

MANIFEST = "ruleset.yaml"


@dataclass(frozen=True)
class Place:
    """A file or folder, what messages call it, and whether it ships with houserule."""

    path: Path
    name: str
    bundled: bool = False


@dataclass
class Footprint:
    """All that reading a ruleset found on disk, to tell later whether it would find the same."""

    files: dict[Path, tuple[Path, bytes]] = field(default_factory=dict)
    presets: dict[Path, list[str]] = field(default_factory=dict)

    def is_current(self, limits: Limits) -> bool:
        return all(_mark(path, limits) == mark for path, mark in self.files.items()) and all(
            _presets_in(folder) == names for folder, names in self.presets.items()
        )


class Files:
    """`unsaved` gives an editor's text for a resolved path, in place of what is on disk."""

    def __init__(
        self, limits: Limits, root: Path | None = None, unsaved: Mapping[Path, str] | None = None
    ) -> None:
        self.limits = limits
        self.root = root.resolve() if root else None
        self.footprint = Footprint()
        self._unsaved = unsaved or {}
        self._size = 0

    def find(self, rules: str | os.PathLike[str]) -> Place:
        """RULES as a user gives it. A bundled name wins; `./name` is always a path."""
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
            self.note(place)
            return self.bundled(name)
        if not self._exists(place):
            raise Unreadable(
                f"there is no ruleset `{name}`", cure="a path starts from this file's folder"
            )
        if not place.path.is_dir() and place.path.suffix.lower() != ".house":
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
        shown = os.path.normpath(os.path.join(folder.name, name))
        if folder.bundled:
            return Place(folder.path / name, shown, bundled=True)
        return self._place(folder.path, name, shown)

    def presets_in(self, folder: Place) -> list[str]:
        names = _presets_in(self.inside(folder, "presets").path)
        self.footprint.presets[folder.path / "presets"] = names
        return [f"presets/{name}" for name in names]

    def read(self, place: Place) -> Source:
        from houserule.documents.text import read_source

        real = place.path.resolve()
        if real in self._unsaved:
            return self.given(self._unsaved[real], place.name, str(real))
        self.note(place)
        source = read_source(place.path, place.name, self.limits.file_size)
        return Source(place.name, source.text, str(real))

    def unsaved(self, place: Place) -> str | None:
        return self._unsaved.get(place.path.resolve())

    def given(self, text: str, name: str, path: str | None = None) -> Source:
        """Text that did not come from disk, held to the same limits."""
        from houserule.documents.text import clean

        self._count(name, len(text.encode(errors="replace")))
        return Source(name, clean(text), path)

    def note(self, place: Place) -> None:
        """Count a file that is about to be read."""
        if os.path.isfile(place.path):
            self._count(place.name, place.path.stat().st_size)
        self.footprint.files[place.path] = _mark(place.path, self.limits)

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
                self.note(place)
                return longer
        return place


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


def _mark(path: Path, limits: Limits) -> tuple[Path, bytes]:
    try:
        if not path.is_file():
            return path.resolve(), b"folder" if path.is_dir() else b""
        with path.open("rb") as file:
            return path.resolve(), hashlib.sha256(file.read(limits.file_size + 1)).digest()
    except OSError:
        return path, b""


def _presets_in(folder: Path) -> list[str]:
    names = os.listdir(folder) if os.path.isdir(folder) else []
    wanted = (".yaml", ".yml", ".json")
    return sorted(name for name in names if name.lower().endswith(wanted) and name[0] != ".")
