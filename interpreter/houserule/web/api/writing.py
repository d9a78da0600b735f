"""What the Write view asks for."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from houserule import bundled
from houserule.diagnostics import Diagnostic, Source
from houserule.errors import Error
from houserule.linker.files import MANIFEST
from houserule.linker.layers import Layer
from houserule.loader.examining import diagnosed
from houserule.odds.suggesting import bases
from houserule.syntax.tokens import classify
from houserule.web.dispatcher import Workbench, decoded, route
from houserule.web.drafts import Draft, Problem, as_base, loaded, problems, units
from houserule.web.folder import Folder, is_edited, is_own
from houserule.web.scenarios import ScenarioText


@dataclass(frozen=True)
class LayerFiles:
    name: str
    files: list[str]


@dataclass(frozen=True)
class Checked:
    """`layers` has the files of the rules, and then those of each base.

    If a base is itself a variant, `book` is the nearest under it that every player knows.
    """

    rules: str
    problems: list[Problem]
    layers: list[LayerFiles]
    book: str | None


@dataclass(frozen=True)
class ImportedTable:
    text: str
    problems: list[Problem]


@route
def check(bench: Workbench, draft: Draft, script: ScenarioText | None = None) -> Checked:
    folder = bench.folder
    place = folder.place(draft.rules)
    first = f"{draft.rules.rstrip('/')}/{MANIFEST}" if place.path.is_dir() else draft.rules
    layers, book = [LayerFiles(Path(place.name).stem, [])], None
    try:
        read = draft.read(folder)
        order = [read.top, *(each for each in read.layers[::-1] if each is not read.top)]
        layers = [_files(folder, layer) for layer in order]
        if not all(each.about.familiar for each in bases(read)):
            book = next((e.about.name for e in bases(read) if e.about.familiar and e.bundled), None)
        folder.known.update(draft.names(folder))
        diagnostics = loaded(read).warnings
    except Error as error:
        diagnostics = error.diagnostics
    layers[0].files.extend({first} - {*layers[0].files})
    found = problems(diagnostics, folder)
    with suppress(Error):
        _offer_bases(folder, draft, script, list(zip(diagnostics, found, strict=True)))
    return Checked(draft.rules, found, layers, book)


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


def _offer_bases(
    folder: Folder,
    draft: Draft,
    script: ScenarioText | None,
    found: list[tuple[Diagnostic, Problem]],
) -> None:
    """A name may belong to an add-on in play. If extending it mends a mistake, that is the cure."""
    own = [(e, p) for e, p in found if e.severity == "error" and is_own(p["in"] or "")]
    if not own:
        return
    # Rules that have had mistakes from the start have no encounter yet, and will get the example.
    example = (bundled.folder("rulesets") / "example" / "party.yaml").read_text("utf-8")
    read = draft.read(folder, (script or ScenarioText(example)).addons(folder))
    for addon in (each for each in read.addons if script or each.sees & read.top.sees):
        words = {*re.findall(r"\w+", " ".join(each.source.text for each in addon.rule_files))}
        likely = [pair for pair in own if pair[0].span and pair[0].span.text in words]
        for file in {problem["in"] or "" for _, problem in likely}:
            base = as_base(addon, file)
            text = f"{draft.unsaved.get(file) or folder.open(file).text}\nextends {base}\n"
            linked = replace(draft, unsaved=draft.unsaved | {file: text}).linked(folder)
            left = diagnosed(linked).diagnostics
            places = {(each["in"], each["from"]) for each in problems(left, folder)}
            for _, problem in likely:
                if problem["in"] == file and (file, problem["from"]) not in places:
                    problem["cure"] = f"it is part of `{addon.about.name}`: add `extends {base}`"
                    problem["fix"], problem["extends"] = None, base


def _files(folder: Folder, layer: Layer) -> LayerFiles:
    sources = [*(file.source for file in layer.rule_files), *layer.preset_files, *layer.catalogue]
    tables = (place for file in layer.rule_files for place, _ in file.tables.values())
    own = (f"./{each.name}" for each in tables if not each.bundled and is_edited(each.name))
    return LayerFiles(layer.about.name, [*map(folder.name_of, sources), *dict.fromkeys(own)])
