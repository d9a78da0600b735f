"""Answers an editor over the Language Server Protocol."""

import asyncio
import sys
from importlib.metadata import version
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from houserule.diagnostics import Span, printable
from houserule.errors import Error
from houserule.lsp.analysis import View, Where
from houserule.lsp.colours import LEGEND, colours
from houserule.lsp.completion import complete
from houserule.lsp.descriptions import describe
from houserule.lsp.documents import Documents
from houserule.lsp.life_cycle import LifeCycle
from houserule.lsp.meanings import Meanings
from houserule.lsp.outline import flattened, outline
from houserule.lsp.positions import Ruler
from houserule.lsp.problems import placed, quick_fixes
from houserule.syntax.formatter import format_source

# In seconds. Just long enough for keys that queued up during one check to share the next.
_PAUSE = 0.01
_WATCHED = "**/*.{house,yaml,yml,json,csv,tsv,md,txt,xlsx}"


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts, as pygls would apply a partial edit with Python's wider idea of a line break.
        whole = lsp.TextDocumentSyncKind.Full
        super().__init__("houserule", version("houserule"), whole, protocol_cls=LifeCycle)
        self.documents = Documents()
        self.uris: dict[Where, str] = {}
        self.was_shut_down = False
        self._published: dict[str, list[lsp.Diagnostic]] = {}
        self._edited: set[str] = set()
        self._timer: asyncio.TimerHandle | None = None

    @property
    def ruler(self) -> Ruler:
        return Ruler(self.workspace.position_codec, self.documents.texts, self.uris)

    def view(self, document: lsp.TextDocumentIdentifier) -> View | None:
        return self.documents.view(_where(document.uri))

    def take(self, uri: str) -> None:
        self.uris[_where(uri)] = uri
        self.documents.edit(_where(uri), self.workspace.get_text_document(uri).source)
        self._edited.add(uri)
        self.publish_soon()

    def stop_publishing(self) -> None:
        if self._timer:
            self._timer.cancel()

    def publish_soon(self) -> None:
        self.stop_publishing()
        self._timer = asyncio.get_running_loop().call_later(_PAUSE, self._publish)

    def _publish(self) -> None:
        """For each file that was edited or whose mistakes have changed, an empty list included."""
        ruler, now = self.ruler, dict[str, list[lsp.Diagnostic]]()
        for where in self.documents.rule_files:
            analysis, found = self.documents.findings(where)
            for home, each in placed(found, where, analysis.view(where), ruler):
                if each not in (listed := now.setdefault(ruler.uri(home), [])):
                    listed.append(each)
        changed = {
            uri for uri in (*now, *self._published) if now.get(uri) != self._published.get(uri)
        }
        for uri in [*(changed - self._edited), *self._edited]:
            is_open = uri in self.uris.values()
            number = self.workspace.get_text_document(uri).version if is_open else None
            self.text_document_publish_diagnostics(
                lsp.PublishDiagnosticsParams(uri, now.get(uri, []), number)
            )
        self._published, self._edited = now, set()


def serve() -> int:
    """Until the editor leaves. As the protocol asks, 1 if it did not say `shutdown` first."""
    server = Server()
    completing = lsp.CompletionOptions(trigger_characters=["."])
    fixing = lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix])
    server.feature(lsp.INITIALIZED)(_watch)
    server.feature(lsp.SHUTDOWN)(_shut_down)
    server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)(_opened)
    server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)(_changed)
    server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)(_closed)
    server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)(_reread)
    server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)(_reread)
    server.feature(lsp.TEXT_DOCUMENT_COMPLETION, completing)(_completion)
    server.feature(lsp.TEXT_DOCUMENT_HOVER)(_hover)
    server.feature(lsp.TEXT_DOCUMENT_DEFINITION)(_definition)
    server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(_outline)
    server.feature(lsp.TEXT_DOCUMENT_FORMATTING)(_formatting)
    server.feature(lsp.TEXT_DOCUMENT_SEMANTIC_TOKENS_FULL, LEGEND)(_colours)
    server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, fixing)(_fixes)
    # pygls closes the stream that it is given, and the command has yet to flush its own.
    with open(sys.stdout.fileno(), "wb", closefd=False) as output:
        server.start_io(stdout=output)
    return 0 if server.was_shut_down else 1


def _where(uri: str) -> Where:
    path = to_fs_path(uri) if uri.startswith("file:") else None
    try:
        return Path(path).resolve() if path else uri
    except (OSError, RuntimeError, ValueError):
        return uri


def _watch(ls: Server, params: lsp.InitializedParams) -> None:
    workspace = ls.client_capabilities.workspace
    watching = workspace and workspace.did_change_watched_files
    if watching and watching.dynamic_registration:
        options = lsp.DidChangeWatchedFilesRegistrationOptions([lsp.FileSystemWatcher(_WATCHED)])
        wish = lsp.Registration("rule files", lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES, options)
        ls.client_register_capability(lsp.RegistrationParams([wish]))


def _shut_down(ls: Server, params: None) -> None:
    ls.was_shut_down = True
    ls.stop_publishing()


def _opened(ls: Server, params: lsp.DidOpenTextDocumentParams) -> None:
    document = params.text_document
    if document.uri.lower().endswith(".house") or document.language_id in ("house", "houserule"):
        ls.documents.rule_files.add(_where(document.uri))
    ls.take(document.uri)


def _changed(ls: Server, params: lsp.DidChangeTextDocumentParams) -> None:
    ls.take(params.text_document.uri)


def _closed(ls: Server, params: lsp.DidCloseTextDocumentParams) -> None:
    where = _where(params.text_document.uri)
    ls.uris.pop(where, None)
    ls.documents.close(where)
    ls.publish_soon()


def _reread(ls: Server, params: object) -> None:
    ls.documents.reread()
    ls.publish_soon()


def _completion(ls: Server, params: lsp.CompletionParams) -> list[lsp.CompletionItem]:
    if (view := ls.view(params.text_document)) is None:
        return []
    where, offset = _where(params.text_document.uri), ls.ruler.offset(view.source, params.position)
    word, offers = complete(view.source, offset, lambda *tried: ls.documents.trial(where, *tried))
    typed = ls.ruler.range(word._replace(end=offset))
    return [
        lsp.CompletionItem(
            printable(offer.text),
            kind=lsp.CompletionItemKind[offer.kind],
            detail=printable(offer.detail) or None,
            documentation=printable(offer.doc) or None,
            sort_text=f"{place:05}",
            text_edit=lsp.TextEdit(typed, offer.text),
        )
        for place, offer in enumerate(offers)
    ]


def _hover(ls: Server, params: lsp.HoverParams) -> lsp.Hover | None:
    view = ls.view(params.text_document)
    found = view and Meanings(view).at(ls.ruler.offset(view.source, params.position))
    if not (view and found):
        return None
    said, can = describe(found[1], view.checked), ls.client_capabilities.text_document
    if can and can.hover and lsp.MarkupKind.Markdown in (can.hover.content_format or ()):
        content = lsp.MarkupContent(lsp.MarkupKind.Markdown, said.markdown())
    else:
        content = lsp.MarkupContent(lsp.MarkupKind.PlainText, said.plain())
    return lsp.Hover(content, ls.ruler.range(found[0]))


def _definition(ls: Server, params: lsp.DefinitionParams) -> lsp.Location | None:
    view = ls.view(params.text_document)
    span = view and Meanings(view).definition(ls.ruler.offset(view.source, params.position))
    return ls.ruler.location(span) if span else None


def _outline(
    ls: Server, params: lsp.DocumentSymbolParams
) -> list[lsp.DocumentSymbol] | list[lsp.SymbolInformation]:
    view, can = ls.view(params.text_document), ls.client_capabilities.text_document
    wishes = (can and can.document_symbol) or lsp.DocumentSymbolClientCapabilities()
    kinds = (wishes.symbol_kind and wishes.symbol_kind.value_set) or ()
    symbols = outline(view.file, ls.ruler, kinds) if view else []
    if wishes.hierarchical_document_symbol_support:
        return symbols
    return list(flattened(symbols, params.text_document.uri))


def _formatting(ls: Server, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    """A file with syntax mistakes is left alone; they are marked in it already."""
    if (view := ls.view(params.text_document)) is None:
        return []
    try:
        text = format_source(view.source)
    except Error:
        return []
    if text == view.source.text:
        return []
    if "\r\n" in ls.documents.texts[_where(params.text_document.uri)]:
        text = text.replace("\n", "\r\n")
    return [lsp.TextEdit(ls.ruler.range(Span(view.source, 0, len(view.source.text))), text)]


def _colours(ls: Server, params: lsp.SemanticTokensParams) -> lsp.SemanticTokens | None:
    view = ls.view(params.text_document)
    return colours(view, ls.ruler) if view else None


def _fixes(ls: Server, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    if (view := ls.view(params.text_document)) is None:
        return []
    start, end = (ls.ruler.offset(view.source, at) for at in (params.range.start, params.range.end))
    return list(quick_fixes(view, start, end, ls.ruler))
