"""A file's declarations, with their fields, values and options. Broken ones are listed too."""

from collections.abc import Collection, Iterator, Sequence

from lsprotocol import types as lsp
from lsprotocol.types import SymbolKind as Kind

from houserule.diagnostics import Span
from houserule.linker.linker import kind_of
from houserule.lsp.positions import Ruler
from houserule.syntax import nodes

_KINDS = {
    "setting": Kind.Constant, "track": Kind.Variable, "enum": Kind.Enum, "record": Kind.Struct,
    "entity": Kind.Class, "event": Kind.Event, "threshold": Kind.Event, "define": Kind.Function,
    "rule": Kind.Method, "blow": Kind.Method, "table": Kind.Array, "prompt": Kind.Interface,
    "field": Kind.Field, "value": Kind.EnumMember, "option": Kind.EnumMember,
    "kind": Kind.Class, "step": Kind.Method, "modifier": Kind.Function, "entry": Kind.Property,
    "situation": Kind.Function,
}  # fmt: skip
_PARTS = ("fields", "values", "options", "entries", "declarations")

# An editor that does not list the kinds that it knows has only those up to `Array`.
_PLAINER = {Kind.Struct: Kind.Class, Kind.Event: Kind.Function, Kind.EnumMember: Kind.Constant}


def outline(file: nodes.File, ruler: Ruler, kinds: Collection[Kind]) -> list[lsp.DocumentSymbol]:
    # A broken member stands for each name in it, and its own comes first.
    firsts = {e.span: e for e in file.declarations[::-1] if isinstance(e, nodes.Broken)}
    listed = (
        e for e in file.declarations if not isinstance(e, nodes.Broken) or firsts[e.span] is e
    )
    return [symbol for node in listed for symbol in _symbol(node, ruler, kinds)]


def flattened(
    symbols: Sequence[lsp.DocumentSymbol], uri: str, within: str | None = None
) -> Iterator[lsp.SymbolInformation]:
    for each in symbols:
        place = lsp.Location(uri, each.range)
        yield lsp.SymbolInformation(place, each.name, each.kind, container_name=within)
        yield from flattened(each.children or (), uri, each.name)


def _symbol(
    node: nodes.Node, ruler: Ruler, kinds: Collection[Kind]
) -> Iterator[lsp.DocumentSymbol]:
    name = node if isinstance(node, nodes.Name) else getattr(node, "name", None)
    if name is None or not name.text:
        return
    parts = sorted(
        (p for each in _PARTS for p in getattr(node, each, ())), key=lambda p: p.span.start
    )
    words = _words(node)
    whole = Span(name.span.source, min(node.span.start, name.span.start), node.span.end)
    kind = next((_KINDS[word] for word in words.split() if word in _KINDS), Kind.Variable)
    kind = Kind.Class if isinstance(node, nodes.Member) else kind
    yield lsp.DocumentSymbol(
        (node.title if isinstance(node, nodes.Member) else "") or name.text,
        kind if kind in kinds else _PLAINER.get(kind, kind),
        ruler.range(whole._replace(end=max(whole.end, name.span.end))),
        ruler.range(name.span),
        detail=node.type.span.text if isinstance(node, nodes.Field) else words,
        children=[symbol for part in parts for symbol in _symbol(part, ruler, kinds)] or None,
    )


def _words(node: nodes.Node) -> str:
    """What a declaration is, such as `rule after attack` or `amend table`."""
    kind = kind_of(node)
    match node:
        case nodes.Member():
            kind = f"amend {kind}" if node.amends else kind
        case nodes.Rule() | nodes.Step():
            kind = f"{kind} {node.phase} {node.event.text}"
        case nodes.Blow() | nodes.Threshold():
            kind = f"{kind} on {node.event.text}"
        case nodes.SetDefault():
            kind = "set setting"
        case nodes.AmendFields():
            kind = f"amend {node.kind}"
        case nodes.Remove():
            kind = f"remove {node.kind}"
        case nodes.Broken():
            kind = node.kind or ""
        case _:
            kind = kind.replace("amend", "amend ")
    return f"replace {kind}" if getattr(node, "replaces", False) else kind
