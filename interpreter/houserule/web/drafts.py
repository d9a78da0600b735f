"""A ruleset as it stands in the editor, saved or not, and what the editor shows of it."""

import functools
import os
import posixpath
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Literal, TypedDict

from houserule.diagnostics import Diagnostic, Source
from houserule.errors import Error
from houserule.game.ruleset import Compiled, Ruleset, Usual
from houserule.ir.program import Program
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.linker.layers import Layer, Layers
from houserule.linker.linker import Linked, link
from houserule.loader.compiling import compiled
from houserule.web.folder import Folder, is_own

# A diagnostic. `in` is its file by the page's name, and `from` and `to` are the page's offsets.
# It is mended by `fix` in their place, or by a line that `extends` that ruleset.
Problem = TypedDict(
    "Problem",
    {
        "severity": Literal["error", "warning"], "message": str, "cure": str, "place": str | None,
        "in": str | None, "from": int, "to": int, "fix": str | None, "related": list[str],
        "extends": str | None,
    },
)  # fmt: skip


@dataclass(frozen=True)
class Failure:
    """The reply to a request that could not be met. `kind` is the class of the error."""

    failed: Literal[True]
    kind: str
    problems: list[Problem]


@dataclass(frozen=True)
class Draft:
    """`unsaved` has the text of each file that differs from the disk's, by name."""

    rules: str
    unsaved: dict[str, str]

    def files(self, folder: Folder) -> Files:
        unsaved = {
            folder.place(name).path.resolve(): text
            for name, text in self.unsaved.items()
            if is_own(name)
        }
        return Files(DEFAULT_LIMITS, folder.root, unsaved)

    def read(self, folder: Folder, addons: Iterable[str] = ()) -> Layers:
        places = [folder.place(name) for name in (*folder.addons, *addons)]
        return Layers(self.files(folder), folder.place(self.rules), places)

    def names(self, folder: Folder, addons: Iterable[str] = ()) -> list[str]:
        """The files that it is read from."""
        read = self.read(folder, addons)
        sources = (each for layer in read.layers for each in layer.data_files)
        tables = (
            f"./{place.name}"
            for layer in read.layers
            for file in layer.rule_files
            for place, _ in file.tables.values()
            if not place.bundled
        )
        return [*map(folder.name_of, (*read.texts, *sources)), *tables]

    def linked(self, folder: Folder) -> Linked:
        return link(self.read(folder))


def loaded(read: Layers) -> Ruleset:
    found, extended = compiled(read), functools.partial(_extended, read)
    return Ruleset(replace(found, extended=extended, usual=_usual(found.program)))


@functools.lru_cache(maxsize=4)
def _usual(program: Program) -> Usual:
    return Usual()


def _extended(read: Layers, more: Iterable[str | os.PathLike[str]]) -> Compiled:
    files, added = read.files.afresh(), [each.place for each in read.addons if each.place]
    found = files.find_all(more)
    if {each.path for each in found} <= {each.place.path for each in read.layers if each.place}:
        return loaded(read).compiled
    return loaded(Layers(files, read.rules, [*added, *found])).compiled


def built(linked: Linked) -> Ruleset:
    assert linked.read
    return loaded(linked.read)


def name_of(layer: Layer) -> str:
    """The name by which the page would open it."""
    assert layer.place
    return layer.place.name if layer.bundled else f"./{layer.place.name}".removesuffix(".")


def as_base(layer: Layer, file: str) -> str:
    """What follows `extends`, in that file of the user's."""
    if layer.bundled:
        return name_of(layer)
    path = posixpath.relpath(f"/{name_of(layer)}", f"/{posixpath.dirname(file)}")
    return f'"{path}"' if path[0] == "." else f'"./{path}"'


def problems(diagnostics: Iterable[Diagnostic], folder: Folder) -> list[Problem]:
    return [_problem(each, folder) for each in diagnostics]


def failure(error: Error, folder: Folder) -> Failure:
    return Failure(True, type(error).__name__, problems(error.diagnostics, folder))


def _problem(found: Diagnostic, folder: Folder) -> Problem:
    span = found.span
    return {
        "severity": found.severity,
        "message": found.message,
        "cure": found.cure,
        "place": span and span.place,
        "in": span and folder.name_of(span.source),
        "from": units(span.source)(span.start) if span else 0,
        "to": units(span.source)(span.end) if span else 0,
        "fix": found.fix,
        "extends": None,
        "related": [f"{label} at {other.place}" for other, label in found.related],
    }


@functools.lru_cache(maxsize=512)
def units(source: Source) -> Callable[[int], int]:
    """Offsets as JavaScript counts them, where an emoji is two."""
    doubles = [at for at, char in enumerate(source.text) if char > "\uffff"]
    return lambda offset: offset + bisect_left(doubles, offset)
