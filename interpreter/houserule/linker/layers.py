"""Finds the files of a ruleset, its bases and its add-ons, each once, as layers with bases first.

Nothing is parsed that the cache has an outline of, so unchanged rules need no parser.
"""

import contextlib
import copy
import dataclasses
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from houserule import bundled, cache
from houserule.diagnostics import Diagnostic, Source, Span
from houserule.errors import Error, Unreadable
from houserule.linker.about import About
from houserule.linker.files import MANIFEST, Files, Place
from houserule.linker.manifest import Glue, Names, read_manifest
from houserule.linker.rule_files import RuleFile
from houserule.names import fold, suggestion

if TYPE_CHECKING:
    from houserule.syntax import nodes

_LONGEST_CHAIN = 100


@dataclass(eq=False, repr=False)
class Layer:
    """One ruleset's own files, or some of its glue. They see each other, and those in `sees`."""

    about: About
    place: Place | None
    rule_files: list[RuleFile] = field(default_factory=list)
    preset_files: list[Source] = field(default_factory=list)
    catalogue: list[Source] = field(default_factory=list)
    manifest: Source | None = None
    # The manifest again, if it has a `table` key.
    table: Source | None = None
    # Likewise, if it has an `odds` key.
    odds: Source | None = None
    sees: set["Layer"] = field(default_factory=set)
    # Of a glue layer: the ruleset that brings it, and then its partners.
    joins: tuple["Layer", ...] = ()
    # The block that it is made of, if it is in force only while an older save is read.
    migration: "nodes.Migration | None" = None
    # Linking fills these in.
    files: "list[nodes.File]" = field(default_factory=list)
    # Those of its preset files that can be read.
    presets: list[Source] = field(default_factory=list)

    @property
    def bundled(self) -> bool:
        return self.place is not None and self.place.bundled

    @property
    def ruleset(self) -> "Layer":
        """Itself or, for glue, the ruleset that brings it."""
        return (*self.joins, self)[0]

    @property
    def declarations(self) -> "Iterator[nodes.Declaration]":
        return (declaration for file in self.files for declaration in file.declarations)

    @property
    def data_files(self) -> list[Source]:
        return [*filter(None, [self.manifest]), *self.preset_files, *self.catalogue]

    @property
    def sources(self) -> list[Source]:
        """Its rule files, and the files that hold its tables."""
        grids = [each.grid for each in self.declarations if hasattr(each, "grid")]
        return list(dict.fromkeys(each.span.source for each in (*self.files, *grids)))


class Layers:
    """The layers of rules and their add-ons, and the mistakes found in reading them."""

    def __init__(self, files: Files, rules: Place | Source, addons: Sequence[Place] = ()) -> None:
        self.files, self.rules = files, rules
        self.layers: list[Layer] = []
        self.diagnostics: list[Diagnostic] = []
        # Once a base or a file is missing, an unknown name proves nothing.
        self.incomplete = False
        # The glue whose partners are not all in force, with the ruleset that brings it.
        self.idle: list[tuple[Layer, Glue]] = []
        self._read: dict[Path, Layer | None] = {}
        self.top = self._read_file(rules, None) if isinstance(rules, Source) else self._at(rules)
        self._join()
        # Those that were not in force already.
        self.addons = [self._at(each) for each in addons if each.path.resolve() not in self._read]

    @property
    def own(self) -> list[Layer]:
        """The layers that were asked for, and their glue: all but the bases."""
        asked = (self.top, *self.addons)
        return [layer for layer in self.layers if layer.ruleset in asked]

    def bases(self) -> "Layers | None":
        """The same, with only the layers that are not its own and stand on none that are."""
        own = self.own
        if not (layers := [each for each in self.layers if each.sees.isdisjoint(own)]):
            return None
        bases = copy.copy(self)
        bases.layers, bases.top, bases.addons = layers, layers[-1].ruleset, []
        bases.diagnostics = []
        return bases

    @property
    def texts(self) -> list[Source]:
        found: list[Source] = []
        for layer in self.layers:
            found += [file.source for file in layer.rule_files]
            found += layer.preset_files + layer.catalogue
            found += [manifest] if (manifest := layer.table or layer.odds) else []
        return found

    @property
    def is_saved(self) -> bool:
        """Whether all its rules are on disk. Any other text is passing, and is not cached."""
        return all(file.saved for layer in self.layers for file in layer.rule_files)

    def fingerprint(self) -> bytes:
        """A hash of all that was read, and of nothing that depends on where it lies."""
        own = self.own
        content = [
            (
                (each.about, each.bundled, each is self.top, each in own),
                [other in each.sees for other in self.layers],
                [file.content for file in each.rule_files],
                [(Path(source.name).suffix, source.digest) for source in each.preset_files],
                [source.digest for source in each.catalogue],
                each.table and each.table.digest,
                each.odds and each.odds.digest,
            )
            for each in self.layers
        ]
        return cache.digest(ascii((content, self.files.limits)).encode())

    @contextlib.contextmanager
    def reporting(self, span: Span, *, vital: bool = False) -> Iterator[None]:
        """A file that cannot be read is a mistake at the place that names it."""
        try:
            yield
        except Unreadable as error:
            self.incomplete |= vital
            self.diagnostics += [
                found if found.span else dataclasses.replace(found, span=span)
                for found in error.diagnostics
            ]

    def _at(self, place: Place) -> Layer:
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
                layer = self._read_file(self.files.read(place), place)
        except Error:
            del self._read[identity]
            raise
        self._read[identity] = layer
        self._join()
        return layer

    def _read_file(self, source: Source, place: Place | None) -> Layer:
        layer = Layer(About(Path(source.name).stem), place)
        doc = self._add_file(layer, source, place)
        layer.about = dataclasses.replace(layer.about, description=doc)
        return self._finish(layer)

    def _read_folder(self, folder: Place) -> Layer:
        place = self.files.inside(folder, MANIFEST)
        if not place.path.exists():
            raise Unreadable(
                f"the folder `{folder.name}` has no {MANIFEST}",
                cure=f"name a .house file in it, or add a {MANIFEST} with `name` and `rules`",
            )
        manifest = read_manifest(source := self.files.read(place))
        layer = Layer(manifest.about, folder, manifest=source)
        layer.table = source if manifest.has_table else None
        layer.odds = source if manifest.has_odds else None
        self._add_files(layer, manifest.rules)
        presets = manifest.presets
        if presets is None:
            presets = [(name, source.line(1)) for name in self.files.presets_in(folder)]
        for names, sources in (presets, layer.preset_files), (manifest.catalogue, layer.catalogue):
            for name, span in names:
                with self.reporting(span):
                    sources.append(self.files.read(self.files.inside(folder, name)))
        self.idle += [(layer, glue) for glue in manifest.glue]
        return self._finish(layer)

    def _finish(self, layer: Layer) -> Layer:
        """A layer sees the glue between the rulesets that it sees."""
        layer.sees |= {glue for glue in self.layers if glue.joins and _is_above(layer, glue)}
        layer.sees.add(layer)
        self.layers.append(layer)
        return layer

    def _join(self) -> None:
        """Bring in the glue whose partners are all in force, that of the fewest first."""
        while ready := [(glue, each) for each in self.idle if (glue := self._glue(*each))]:
            glue, waiting = min(ready, key=lambda pair: len(_rulesets(pair[0])))
            self.idle.remove(waiting)
            self._add_files(glue, waiting[1].rules)
            self._finish(glue)

    def _glue(self, owner: Layer, glue: Glue) -> Layer | None:
        """Its layer, as yet with no files, if its partners are all in force."""
        named = {fold(each.about.name): each for each in self.layers if not each.joins}
        if not all(fold(name) in named for name, _ in glue.partners):
            return None
        joins = (owner, *(named[fold(name)] for name, _ in glue.partners))
        sees = {seen for each in joins for seen in each.sees}
        return Layer(owner.about, owner.place, sees=sees, joins=joins)

    def _add_files(self, layer: Layer, names: Names) -> None:
        assert layer.place
        for name, span in names:
            with self.reporting(span, vital=True):
                place = self.files.inside(layer.place, name)
                self._add_file(layer, self.files.read(place), place)

    def _add_file(self, layer: Layer, source: Source, place: Place | None) -> str:
        """The result is the file's opening `##` text."""
        saved = place is not None and self.files.unsaved(place) is None
        file = RuleFile(source, self.files.limits, saved)
        outline = file.outline()
        for name, quoted, span in outline.bases:
            with self.reporting(span, vital=True):
                layer.sees |= self._at(self._base(name, quoted, place)).sees
        for path, span in outline.tables:
            with self.reporting(span):
                found = self.files.beside(place, path.partition("#")[0])
                file.tables[path] = found, self.files.digest(found)
        layer.rule_files.append(file)
        return outline.doc

    def _base(self, name: str, quoted: bool, place: Place | None) -> Place:
        known = bundled.rulesets()
        if quoted and not (name in known and place is None):
            return self.files.base(place, name)
        if name in known:
            return self.files.bundled(name)
        is_path = any(mark in name for mark in "./\\")
        cure = f'put a path in quotes: `extends "{name}"`' if is_path else suggestion(name, known)
        raise Unreadable(f"there is no bundled ruleset `{name}`", cure=cure)


def _rulesets(layer: Layer) -> set[Layer]:
    return {seen for seen in layer.sees if not seen.joins}


def _is_above(layer: Layer, glue: Layer) -> bool:
    """Of two glue layers between the same rulesets neither is above, so order never decides."""
    return _rulesets(glue) <= layer.sees and not (layer.joins and _rulesets(layer) <= glue.sees)
