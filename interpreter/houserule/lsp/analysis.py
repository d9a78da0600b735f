"""Checks the ruleset that an open file belongs to, as the editor has it. No text makes it raise."""

import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from houserule import bundled
from houserule.checker.checker import has_errors
from houserule.checker.context import Blank, Context
from houserule.diagnostics import Diagnostic, Source
from houserule.errors import Error
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files, Place, ruleset_of
from houserule.linker.layers import Layer
from houserule.linker.linker import Linked
from houserule.linker.migrations import migrations_of
from houserule.loader.building import read_rules, read_text
from houserule.loader.examining import check_migrations, diagnosed, started
from houserule.syntax import nodes

# A file's real path, or the address of a buffer that has never been saved.
Where = Path | str
Texts = Mapping[Where, str]


@dataclass(frozen=True, eq=False)
class Analysis:
    """`read` is every file that it depends on."""

    checked: Context
    read: frozenset[Where]

    def files(self) -> Iterator[tuple[Layer, nodes.File]]:
        return ((layer, file) for layer in self.checked.linked.layers for file in layer.files)

    def view(self, where: Where) -> "View | None":
        found = (pair for pair in self.files() if where_is(pair[1].span.source) == where)
        return next((View(self.checked, *pair) for pair in found), None)


@dataclass(frozen=True, eq=False)
class View:
    """One rule file of a checked ruleset."""

    checked: Context
    layer: Layer
    file: nodes.File

    @property
    def source(self) -> Source:
        return self.file.span.source


@lru_cache(maxsize=256)
def where_is(source: Source) -> Where:
    path = Path(source.path or source.name)
    if path.is_absolute():
        return path.resolve()
    # A bundled ruleset's spreadsheet goes by the ruleset's name.
    folder = bundled.rulesets().get(source.name.partition("/")[0])
    return folder.parent / path if folder else source.name


def root_of(where: Where) -> Where:
    """The folder ruleset that seems to have this file in it, or else the file."""
    try:
        return ruleset_of(where) if isinstance(where, Path) else where
    except OSError:
        return where


def analyse(root: Where, texts: Texts, blank: Blank | None = None) -> Analysis:
    unsaved = {where: text for where, text in texts.items() if isinstance(where, Path)}
    files = Files(DEFAULT_LIMITS, unsaved=unsaved)
    try:
        if isinstance(root, Path):
            linked = read_rules(files, Place(root, str(root)))
        else:
            linked = read_text(files, texts[root], root)
        checked = diagnosed(linked, blank)
    except Exception as error:
        nothing = Linked([], [], incomplete=True)
        checked = Context(nothing, DEFAULT_LIMITS, diagnostics=list(_mistakes(error)))
    sources = [source for layer in checked.linked.layers for source in layer.sources]
    return Analysis(checked, frozenset([root, *files.touched, *map(where_is, sources)]))


def preset_mistakes(analysis: Analysis) -> tuple[Diagnostic, ...]:
    """What only compiled rules can show. That takes too long to do after every key."""
    checked = analysis.checked
    linked = checked.linked
    is_migrated = any(map(migrations_of, linked.own))
    if has_errors(checked.diagnostics) or not (
        is_migrated or any(e.presets for e in linked.layers)
    ):
        return ()
    try:
        started(checked)
        check_migrations(checked)
    except Exception as error:
        return _mistakes(error)
    return ()


def base_named(view: View, extends: nodes.Extends) -> Layer | None:
    bases = [each for each in view.checked.linked.layers if each in view.layer.sees - {view.layer}]
    here = where_is(view.source)
    if extends.quoted and isinstance(here, Path):
        path = (here.parent / extends.base.replace("\\", "/")).resolve()
        wanted = (path, Path(f"{path}.house"), path.parent if path.suffix == ".yaml" else path)
        for layer in bases[::-1]:
            files = [where_is(file.span.source) for file in layer.files]
            if any(file in wanted or root_of(file) in wanted for file in files):
                return layer
    return next((each for each in bases if each.bundled and each.about.name == extends.base), None)


def _mistakes(error: Exception) -> tuple[Diagnostic, ...]:
    """An editor must outlive a fault of ours too, and hear of it."""
    if isinstance(error, Error):
        return tuple(each for each in error.diagnostics if each.severity == "error")
    logging.getLogger(__name__).error("a check failed", exc_info=error)
    cure = "this is a fault in houserule; please report it"
    return (Diagnostic(f"these rules could not be checked: {error!r}", cure=cure),)
