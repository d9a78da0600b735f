"""What the Write view asks for."""

from dataclasses import dataclass
from pathlib import Path

from houserule.diagnostics import Source
from houserule.errors import Error
from houserule.linker.files import MANIFEST
from houserule.linker.layers import Layer
from houserule.syntax.tokens import classify
from houserule.web.dispatcher import Workbench, decoded, route
from houserule.web.drafts import Draft, Problem, loaded, problems, units
from houserule.web.folder import Folder, is_edited


@dataclass(frozen=True)
class LayerFiles:
    name: str
    files: list[str]


@dataclass(frozen=True)
class Checked:
    """`layers` has the files of the rules, and then those of each base."""

    rules: str
    problems: list[Problem]
    layers: list[LayerFiles]


@dataclass(frozen=True)
class ImportedTable:
    text: str
    problems: list[Problem]


@route
def check(bench: Workbench, draft: Draft) -> Checked:
    folder = bench.folder
    place = folder.place(draft.rules)
    first = f"{draft.rules.rstrip('/')}/{MANIFEST}" if place.path.is_dir() else draft.rules
    layers = [LayerFiles(Path(place.name).stem, [])]
    try:
        read = draft.read(folder)
        order = [read.top, *(each for each in read.layers[::-1] if each is not read.top)]
        layers = [_files(folder, layer) for layer in order]
        folder.known.update(draft.names(folder))
        diagnostics = loaded(read).warnings
    except Error as error:
        diagnostics = error.diagnostics
    layers[0].files.extend({first} - {*layers[0].files})
    return Checked(draft.rules, problems(diagnostics, folder), layers)


@route
def colours(bench: Workbench, text: str) -> list[tuple[int, int, str]]:
    source = Source("", text)
    offset = units(source)
    return [(offset(span.start), offset(span.end), kind) for span, kind in classify(source)]


@route
def table(bench: Workbench, text: str, data: str = "", name: str = "<pasted>") -> ImportedTable:
    from houserule.importers.tables.importing import import_tables

    tables = import_tables(decoded(data) or text, name)
    return ImportedTable(tables.to_house(), problems(tables.diagnostics, bench.folder))


def _files(folder: Folder, layer: Layer) -> LayerFiles:
    sources = [*(file.source for file in layer.rule_files), *layer.preset_files, *layer.catalogue]
    tables = (place for file in layer.rule_files for place, _ in file.tables.values())
    own = (f"./{each.name}" for each in tables if not each.bundled and is_edited(each.name))
    return LayerFiles(layer.about.name, [*map(folder.name_of, sources), *dict.fromkeys(own)])
