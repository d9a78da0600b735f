"""Gives each layer its ASTs, with their tables' files read, and tries its presets."""

import dataclasses
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from houserule import cache
from houserule.diagnostics import Source
from houserule.documents.comments import lost_to_comments
from houserule.documents.reading import read_document
from houserule.linker.about import LANGUAGE_VERSION
from houserule.linker.layers import Layers
from houserule.linker.manifest import newer_language
from houserule.linker.rule_files import RuleFile
from houserule.syntax import nodes
from houserule.syntax.layout import MOST_MISTAKES

T = TypeVar("T")


def parse_layers(read: Layers) -> None:
    for layer in read.layers:
        if not layer.files:
            layer.files = [_parsed(read, file) for file in layer.rule_files]
            for source in layer.preset_files:
                with read.reporting(source.line(1)):
                    _remember("readable", source, _try_reading)
                    layer.presets.append(source)
            for source in layer.data_files:
                read.diagnostics += _remember("lost to comments", source, lost_to_comments)


def _remember(what: str, source: Source, find: Callable[[Source], T]) -> T:
    key = what, Path(source.name).suffix, source.digest
    return cache.remember(key, partial(find, source), [source])


def _try_reading(source: Source) -> None:
    read_document(source)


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
