"""Help with writing: completion and hover, as the language server gives them."""

from dataclasses import dataclass, replace
from functools import partial

from houserule.checker.context import Blank
from houserule.diagnostics import Source
from houserule.loader.examining import diagnosed
from houserule.lsp import completion
from houserule.lsp.analysis import View
from houserule.lsp.descriptions import Description, describe
from houserule.lsp.meanings import Meanings
from houserule.web.dispatcher import Workbench, route
from houserule.web.drafts import Draft, units
from houserule.web.folder import Folder


@dataclass(frozen=True)
class Offers:
    start: int
    offers: list[completion.Offer]


@dataclass(frozen=True)
class Hover:
    start: int
    end: int
    said: Description


@route
def complete(bench: Workbench, draft: Draft, name: str, before: str, after: str) -> Offers:
    """The file's text is given in two parts, which meet at the cursor."""
    source, trial = Source(name, before + after), partial(_view, bench.folder, draft, name)
    word, offers = completion.complete(source, len(before), trial)
    return Offers(units(source)(word.start), offers)


@route
def hover(bench: Workbench, draft: Draft, name: str, before: str, after: str) -> Hover | None:
    view = _view(bench.folder, draft, name, before + after)
    if view is None or (found := Meanings(view).at(len(before))) is None:
        return None
    (span, meaning), offset = found, units(view.source)
    return Hover(offset(span.start), offset(span.end), describe(meaning, view.checked))


def _view(
    folder: Folder, draft: Draft, name: str, text: str, blank: Blank | None = None
) -> View | None:
    linked = replace(draft, unsaved={**draft.unsaved, name: text}).linked(folder)
    checked = diagnosed(linked, blank)
    files = ((layer, file) for layer in linked.layers for file in layer.files)
    found = (pair for pair in files if folder.name_of(pair[1].span.source) == name)
    return next((View(checked, *pair) for pair in found), None)
