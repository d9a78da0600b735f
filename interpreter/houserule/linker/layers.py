"""Reads a ruleset and all that it extends, each once, as layers with the bases first."""

import dataclasses
import functools
import os
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from houserule import bundled
from houserule.diagnostics import Diagnostic, Source, Span
from houserule.documents.reading import Document, read_document
from houserule.documents.schemas import validate
from houserule.errors import Error, Unreadable
from houserule.limits import Limits
from houserule.linker.about import LANGUAGE_VERSION, About
from houserule.linker.files import MANIFEST, Files, Place
from houserule.names import suggestion
from houserule.syntax import nodes
from houserule.syntax.layout import MOST_MISTAKES
from houserule.syntax.parser import parse

_LONGEST_CHAIN = 100

# An editor checks after every key, when only one file has changed. A huge AST is not kept.
_LARGEST_REMEMBERED = 100_000


@functools.lru_cache(maxsize=64)
def _parse_again(
    name: str, text: str, path: str | None, limits: Limits
) -> tuple[nodes.File, list[Diagnostic]]:
    return parse(Source(name, text, path), limits)


@dataclass(eq=False, repr=False)
class Layer:
    """One ruleset's own files. They see each other, and the layers in `sees`."""

    about: About
    files: list[nodes.File] = field(default_factory=list)
    presets: list[Document] = field(default_factory=list)
    sees: set["Layer"] = field(default_factory=set)
    bundled: bool = False

    @property
    def declarations(self) -> Iterator[nodes.Declaration]:
        return (declaration for file in self.files for declaration in file.declarations)

    @property
    def sources(self) -> list[Source]:
        """Its rule files, and the files that hold its tables."""
        grids = [each.grid for each in self.declarations if hasattr(each, "grid")]
        return list(dict.fromkeys(each.span.source for each in (*self.files, *grids)))


class Layers:
    """The layers read so far, and the mistakes found in reading them."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.layers: list[Layer] = []
        self.diagnostics: list[Diagnostic] = []
        # Once a base or a file is missing, an unknown name proves nothing.
        self.incomplete = False
        self._read: dict[Path, Layer | None] = {}

    def read(self, place: Place) -> Layer:
        identity = place.path.resolve()
        if identity in self._read:
            if (layer := self._read[identity]) is None:
                raise Unreadable(
                    f"`{place.name}` would extend itself", cure="take one `extends` out of the ring"
                )
            return layer
        if sum(layer is None for layer in self._read.values()) >= _LONGEST_CHAIN:
            raise Unreadable(f"rulesets stand on each other past the limit of {_LONGEST_CHAIN}")
        self._read[identity] = None
        try:
            if place.path.is_dir():
                layer = self._read_folder(place)
            else:
                layer = self.read_source(self.files.read(place), place)
        except Error:
            del self._read[identity]
            raise
        layer.bundled = place.bundled
        self._read[identity] = layer
        return layer

    def read_source(self, source: Source, place: Place | None) -> Layer:
        layer = Layer(About(Path(source.name).stem))
        self._add_file(layer, source, place)
        layer.about = dataclasses.replace(layer.about, description=layer.files[0].doc)
        return self._finish(layer)

    def _finish(self, layer: Layer) -> Layer:
        layer.sees.add(layer)
        self.layers.append(layer)
        return layer

    def _read_folder(self, folder: Place) -> Layer:
        place = self.files.inside(folder, MANIFEST)
        if not place.path.exists():
            raise Unreadable(
                f"the folder `{folder.name}` has no {MANIFEST}",
                cure=f"name a .house file in it, or add a {MANIFEST} with `name` and `rules`",
            )
        manifest = read_document(self.files.read(place))
        validate(manifest, "manifest")
        data = {key: value for key, value in manifest.data.items() if value is not None}
        if str(data.get("language", LANGUAGE_VERSION)) != str(LANGUAGE_VERSION):
            raise Unreadable.of([_newer_language(data["language"], manifest.span("language"))])
        data.setdefault("licence", data.get("license", ""))
        layer = Layer(
            About(**{key.name: _text(data.get(key.name, "")) for key in dataclasses.fields(About)})
        )
        for name, span in _listed(manifest, "rules" if "rules" in data else "files"):
            try:
                place = self.files.inside(folder, name)
                self._add_file(layer, self.files.read(place), place)
            except Unreadable as error:
                self.incomplete = True
                self._report(error, span)
        presets = _listed(manifest, "presets")
        if "presets" not in data:
            presets = [(name, manifest.span()) for name in self.files.presets_in(folder)]
        for name, span in presets:
            try:
                source = self.files.read(self.files.inside(folder, name))
                layer.presets.append(read_document(source))
            except Unreadable as error:
                self._report(error, span)
        return self._finish(layer)

    def _add_file(self, layer: Layer, source: Source, place: Place | None) -> None:
        if len(source.text) > _LARGEST_REMEMBERED:
            file, mistakes = parse(source, self.files.limits)
        else:
            file, mistakes = _parse_again(source.name, source.text, source.path, self.files.limits)
        self.diagnostics += mistakes
        self.incomplete |= len(mistakes) > MOST_MISTAKES
        declarations = []
        for declaration in file.declarations:
            match declaration:
                case nodes.Extends():
                    self._extend(layer, declaration, place)
                case nodes.Broken(kind="extends"):
                    self.incomplete = True
                case nodes.Language(version) if version != LANGUAGE_VERSION:
                    self.diagnostics.append(_newer_language(version, declaration.span))
                case nodes.Table(grid=nodes.GridFile()) | nodes.AmendTable(grid=nodes.GridFile()):
                    declaration = self._with_grid(declaration, place)
            declarations.append(declaration)
        layer.files.append(dataclasses.replace(file, declarations=tuple(declarations)))

    def _extend(self, layer: Layer, extends: nodes.Extends, place: Place | None) -> None:
        try:
            known = bundled.rulesets()
            if extends.quoted and not (extends.base in known and place is None):
                base = self.files.base(place, extends.base)
            elif extends.base in known:
                base = self.files.bundled(extends.base)
            else:
                looks_like_path = any(mark in extends.base for mark in (".", "/", os.sep))
                raise Unreadable(
                    f"there is no bundled ruleset `{extends.base}`",
                    cure=f'put a path in quotes: `extends "{extends.base}"`'
                    if looks_like_path
                    else suggestion(extends.base, known),
                )
            layer.sees |= self.read(base).sees
        except Unreadable as error:
            self.incomplete = True
            self._report(error, extends.span)

    def _with_grid(
        self, table: nodes.Table | nodes.AmendTable, place: Place | None
    ) -> nodes.Declaration:
        from houserule.tablefiles.grids import read_grid

        assert isinstance(table.grid, nodes.GridFile)
        name, _, heading = table.grid.path.partition("#")
        try:
            found = self.files.beside(place, name)
            self.files.note(found)
            unsaved = self.files.unsaved(found)
            grid = read_grid(found.path, found.name, heading or None, self.files.limits, unsaved)
        except Unreadable as error:
            self._report(error, table.grid.span)
            return nodes.Broken("table", table.name, span=table.span)
        return dataclasses.replace(table, grid=grid)

    def _report(self, error: Error, span: Span) -> None:
        """A file that could not be read is a mistake at the place that names it."""
        self.diagnostics += [
            found if found.span else dataclasses.replace(found, span=span)
            for found in error.diagnostics
        ]


def _listed(manifest: Document, key: str) -> list[tuple[str, Span]]:
    names = manifest.data.get(key) or []
    if isinstance(names, str):
        return [(names, manifest.span(key))]
    return [(str(name), manifest.span(key, index)) for index, name in enumerate(names)]


def _text(value: Any) -> str:
    return "\n".join(map(str, value)) if isinstance(value, list) else str(value).strip()


def _newer_language(version: object, span: Span) -> Diagnostic:
    return Diagnostic(
        f"this is written in language version {version}, "
        f"and this houserule reads version {LANGUAGE_VERSION}",
        span,
        "upgrade houserule",
    )
