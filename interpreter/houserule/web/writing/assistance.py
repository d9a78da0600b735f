"""Help with writing: completion and hover, as the language server gives them."""

from dataclasses import asdict, replace

from houserule.checker.checker import check_ruleset
from houserule.checker.context import Blank
from houserule.diagnostics import Source
from houserule.limits import DEFAULT_LIMITS
from houserule.lsp.analysis import View
from houserule.lsp.completion import complete
from houserule.lsp.descriptions import describe
from houserule.lsp.meanings import Meanings
from houserule.web.dispatcher import Reply
from houserule.web.drafts import Draft, units
from houserule.web.folder import Folder


def completions(folder: Folder, draft: Draft, name: str, before: str, after: str) -> Reply:
    """The file's text is given in two parts, which meet at the cursor."""

    def trial(text: str, blank: Blank) -> View | None:
        return _view(folder, draft, name, text, blank)

    source = Source(name, before + after)
    word, offers = complete(source, len(before), trial)
    return {"from": units(source)(word.start), "offers": [asdict(each) for each in offers]}


def hover(folder: Folder, draft: Draft, name: str, before: str, after: str) -> Reply:
    view = _view(folder, draft, name, before + after)
    found = view and Meanings(view).at(len(before))
    if not (view and found):
        return {}
    span, meaning = found
    said, offset = describe(meaning, view.checked), units(view.source)
    return {"from": offset(span.start), "to": offset(span.end), **asdict(said)}


def _view(
    folder: Folder, draft: Draft, name: str, text: str, blank: Blank | None = None
) -> View | None:
    linked = replace(draft, unsaved={**draft.unsaved, name: text}).linked(folder)
    checked = check_ruleset(linked, DEFAULT_LIMITS, blank)
    files = ((layer, file) for layer in linked.layers for file in layer.files)
    found = (pair for pair in files if folder.name_of(pair[1].span.source) == name)
    return next((View(checked, *pair) for pair in found), None)
