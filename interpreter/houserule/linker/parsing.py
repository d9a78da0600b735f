"""Gives each layer its ASTs, with their tables' files read, and its presets' documents."""

import dataclasses

from houserule.documents.comments import lost_to_comments
from houserule.documents.reading import read_document
from houserule.linker.about import LANGUAGE_VERSION
from houserule.linker.layers import Layers
from houserule.linker.manifest import newer_language
from houserule.linker.rule_files import RuleFile
from houserule.syntax import nodes
from houserule.syntax.layout import MOST_MISTAKES


def parse_layers(read: Layers) -> None:
    for layer in read.layers:
        if not layer.files:
            layer.files = [_parsed(read, file) for file in layer.rule_files]
            for source in layer.preset_files:
                with read.reporting(source.line(1)):
                    layer.presets.append(read_document(source))
            for source in layer.data_files:
                read.diagnostics += lost_to_comments(source)


def _parsed(read: Layers, rule_file: RuleFile) -> nodes.File:
    file, mistakes = rule_file.parsed
    read.diagnostics += mistakes
    read.incomplete |= len(mistakes) > MOST_MISTAKES
    declarations = []
    for declaration in file.declarations:
        match declaration:
            case nodes.Broken(kind="extends"):
                read.incomplete = True
            case nodes.Language(version) if version != LANGUAGE_VERSION:
                read.diagnostics.append(newer_language(version, declaration.span))
            case nodes.Table(grid=nodes.GridFile()) | nodes.AmendTable(grid=nodes.GridFile()):
                declaration = _with_grid(read, rule_file, declaration)
        declarations.append(declaration)
    return dataclasses.replace(file, declarations=tuple(declarations))


def _with_grid(
    read: Layers, rule_file: RuleFile, table: nodes.Table | nodes.AmendTable
) -> nodes.Declaration:
    from houserule.tablefiles.grids import read_grid

    assert isinstance(table.grid, nodes.GridFile)
    if table.grid.path in rule_file.tables:
        place, heading = rule_file.tables[table.grid.path][0], table.grid.path.partition("#")[2]
        with read.reporting(table.grid.span):
            unsaved = read.files.unsaved(place)
            grid = read_grid(place.path, place.name, heading or None, read.files.limits, unsaved)
            return dataclasses.replace(table, grid=grid)
    return nodes.Broken("table", table.name, span=table.span)
