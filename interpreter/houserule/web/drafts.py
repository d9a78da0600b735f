"""A ruleset as it stands in the editor, saved or not, and what the editor shows of it."""

import functools
from bisect import bisect_left
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from houserule.diagnostics import Diagnostic, Source
from houserule.errors import Error
from houserule.game.ruleset import Ruleset
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import MANIFEST, Files
from houserule.linker.layers import Layer
from houserule.linker.linker import Linked
from houserule.loader.building import build, read_rules
from houserule.syntax.tokens import classify
from houserule.web.folder import Conflict, Folder, is_own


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

    def linked(self, folder: Folder) -> Linked:
        return read_rules(
            self.files(folder), folder.place(self.rules), map(folder.place, folder.addons)
        )


def built(linked: Linked) -> Ruleset:
    return Ruleset(build(linked, DEFAULT_LIMITS))


def bases(linked: Linked) -> list[Linked]:
    """The rulesets that this one extends directly, each as if it stood alone."""
    assert linked.read
    below = [each for each in linked.layers if each in linked.top.sees - {linked.top}]
    below = [each for each in below if not each.joins]
    nearest = [each for each in below if not any(each in o.sees for o in below if o is not each)]
    files, addons = linked.read.files, [each.place for each in linked.read.addons if each.place]
    return [read_rules(files.afresh(), base.place, addons) for base in nearest if base.place]


def checked(folder: Folder, draft: Draft) -> dict[str, Any]:
    """The draft's mistakes and warnings, and the files of each layer, its own first."""
    place = folder.place(draft.rules)
    first = f"{draft.rules.rstrip('/')}/{MANIFEST}" if place.path.is_dir() else draft.rules
    layers = [{"name": Path(place.name).stem, "files": [first]}]
    try:
        linked = draft.linked(folder)
        order = [linked.top, *(each for each in linked.layers[::-1] if each is not linked.top)]
        layers = [_layer(folder, layer) for layer in order]
        layers[0]["files"] = list(dict.fromkeys([*layers[0]["files"], first]))
        diagnostics = build(linked, DEFAULT_LIMITS).warnings
    except Error as error:
        diagnostics = error.diagnostics
    return {"problems": problems(diagnostics, folder), "layers": layers}


def problems(diagnostics: Iterable[Diagnostic], folder: Folder) -> list[dict[str, Any]]:
    """Each diagnostic's JSON form, with the file and offsets that the page knows."""
    found = []
    for diagnostic in diagnostics:
        problem = diagnostic.to_json()
        if span := diagnostic.span:
            units = _units(span.source)
            problem |= {"in": folder.name_of(span.source)}
            problem |= {"from": units(span.start), "to": units(span.end)}
        found.append(problem)
    return found


def failure(error: Error, folder: Folder) -> dict[str, Any]:
    """The reply to a request that could not be met."""
    found = problems(error.diagnostics, folder)
    return {"failed": True, "conflict": isinstance(error, Conflict), "problems": found}


def colours(text: str) -> list[tuple[int, int, str]]:
    source = Source("", text)
    units = _units(source)
    return [(units(span.start), units(span.end), kind) for span, kind in classify(source)]


def _layer(folder: Folder, layer: Layer) -> dict[str, Any]:
    sources = [*(file.span.source for file in layer.files), *layer.preset_files, *layer.catalogue]
    return {"name": layer.about.name, "files": [folder.name_of(source) for source in sources]}


@functools.lru_cache(maxsize=1)
def _units(source: Source) -> Callable[[int], int]:
    """Offsets as JavaScript counts them, where an emoji is two."""
    doubles = [at for at, char in enumerate(source.text) if char > "\uffff"]
    return lambda offset: offset + bisect_left(doubles, offset)
