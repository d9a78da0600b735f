"""Applies every layer's `replace`, `amend`, `remove` and `set`, leaving one flat ruleset."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from houserule.diagnostics import Diagnostic, Source, Span
from houserule.linker.layers import Layer, Layers
from houserule.linker.overrides import Change, conflict, last_words, seen_by
from houserule.linker.parsing import parse_layers
from houserule.names import suggestion, with_article
from houserule.syntax import nodes

N = TypeVar("N")
Amendment = nodes.AmendFields | nodes.AmendEnum | nodes.AmendPrompt | nodes.AmendTable
# A namespace and a name in it. Each event's blows have a namespace of their own.
Key = tuple[str, str]

# Each suggestion compares a name with all the others.
_MOST_SUGGESTIONS = 20

_NAMESPACES = {
    "setting": "value", "track": "value", "define": "value", "table": "value",
    "enum": "type", "record": "type", "entity": "type",
    "event": "event", "threshold": "event", "rule": "rule", "prompt": "prompt",
    "question": "question", "section": "section",
}  # fmt: skip
_REPLACEABLE = (
    "rule", "blow", "threshold", "table", "prompt", "define", "option", "question", "section",
)  # fmt: skip


@dataclass(eq=False)
class Entry(Generic[N]):
    """A declaration in force, or a field, enum value or option of one."""

    node: N
    # Where its text stands, which decides what that text can see.
    layer: Layer
    # The layers that brought its name in, which decide who can see it.
    homes: set[Layer]
    # The declarations that it took the place of, oldest first.
    replaced: list[N] = field(default_factory=list)
    parts: dict[str, "Entry[Any]"] = field(default_factory=dict)
    # A table's amendments, or the `set` that gives a setting its default.
    amendments: list[Change[Any]] = field(default_factory=list)

    @property
    def span(self) -> Span:
        """Where it is named."""
        return _name_of(self.node).span


@dataclass
class Linked:
    layers: list[Layer]
    diagnostics: list[Diagnostic]
    incomplete: bool
    # None for the empty ruleset that a lone expression is checked in.
    read: Layers | None = None
    entries: dict[Key, Entry[Any]] = field(default_factory=dict)
    removed: dict[Key, Change[Any]] = field(default_factory=dict)
    # Names in declarations that could not be read. Their uses are not mistakes of their own.
    broken: set[str] = field(default_factory=set)

    @property
    def top(self) -> Layer:
        """The rules that were asked for. Add-ons and glue may come after it."""
        assert self.read
        return self.read.top

    @property
    def own(self) -> list[Layer]:
        """The top layer, the add-ons and their glue."""
        return self.read.own if self.read else []

    @property
    def others(self) -> list[Layer]:
        """The rulesets in force beside the top one: its bases, and the add-ons with theirs."""
        return [layer for layer in self.layers if layer is not self.top and not layer.joins]

    @property
    def own_sources(self) -> set[Source]:
        return {source for layer in self.own for source in (*layer.sources, *layer.data_files)}

    def each(self, kind: type[N]) -> Iterator[Entry[N]]:
        return (entry for entry in self.entries.values() if isinstance(entry.node, kind))

    def excuses(self, name: str) -> bool:
        return self.incomplete or name in self.broken


def link(read: Layers) -> Linked:
    parse_layers(read)
    linked = Linked(read.layers, list(read.diagnostics), read.incomplete, read)
    _Linker(linked).run()
    return linked


def kind_of(node: object) -> str:
    """The keyword that declares a node."""
    return "value" if isinstance(node, nodes.Name) else type(node).__name__.lower()


class _Linker:
    def __init__(self, linked: Linked) -> None:
        self.linked = linked
        self.changes: dict[Key, list[Change[Any]]] = {}
        self.amendments: dict[Key, list[Change[Any]]] = {}

    def run(self) -> None:
        for layer in self.linked.layers:
            self.linked.broken |= {
                each.name.text
                for each in layer.declarations
                if isinstance(each, nodes.Broken) and each.name
            }
            # Declarations come in any order, so a layer's own names go in before its changes.
            for node in sorted(layer.declarations, key=_turn):
                self._take(layer, node)
        for key, changes in self.changes.items():
            entry = self._settle(key[1], changes)
            amendments = self._standing_amendments(key, changes)
            if entry is None:
                self.linked.removed[key] = changes[-1]
            else:
                self.linked.entries[key] = entry
                self._amend(entry, amendments)

    def _take(self, layer: Layer, node: nodes.Declaration) -> None:
        match node:
            case nodes.Blow():
                self._declare(self.changes, f"blow on {node.event.text}", layer, node, node.name)
            case nodes.Named():
                self._declare(self.changes, _NAMESPACES[kind_of(node)], layer, node, node.name)
            case nodes.Remove(kind, name):
                self._remove(self.changes, layer, kind, name)
            case nodes.AmendFields(kind):
                self._note_amendment(layer, kind, node)
            case nodes.AmendEnum() | nodes.AmendPrompt() | nodes.AmendTable():
                self._note_amendment(layer, kind_of(node).removeprefix("amend"), node)
            case nodes.SetDefault():
                self._note_amendment(layer, "setting", node)

    def _declare(
        self,
        book: dict[Key, list[Change[Any]]],
        namespace: str,
        layer: Layer,
        node: Any,
        name: nodes.Name,
    ) -> None:
        key, kind = (namespace, name.text), kind_of(node)
        replaces = getattr(node, "replaces", False)
        old = next((each for each in seen_by(layer, book.get(key, [])) if each.node), None)
        if old is None:
            if replaces:
                self._not_there(book, layer, kind, name, "replace")
        elif not (replaces and self._may_replace(old, kind, name)):
            self._taken(old, layer, kind, name)
            # A forgotten `replace` goes ahead as if written, so that its body is checked too.
            if old.layer is layer or kind != kind_of(old.node) or kind not in _REPLACEABLE:
                if kind != kind_of(old.node) or kind not in _REPLACEABLE:
                    self.linked.broken.add(name.text)
                return
        book.setdefault(key, []).append(Change(layer, name.span, node))

    def _may_replace(self, old: Change[Any], kind: str, name: nodes.Name) -> bool:
        same_file = old.span.source is name.span.source
        return kind == kind_of(old.node) and kind in (*_REPLACEABLE, "field") and not same_file

    def _taken(self, old: Change[Any], layer: Layer, kind: str, name: nodes.Name) -> None:
        old_kind = kind_of(old.node)
        if old.layer is layer or kind != old_kind:
            cure = "give one of them another name"
        elif kind in _REPLACEABLE:
            cure = f"write `replace {kind}` to take its place, or choose another name"
        elif kind == "setting":
            cure = f"write `set {name.text} to …` to change it"
        elif kind in ("entity", "record", "event", "enum"):
            cure = f"write `amend {kind} {name.text}` to add to it"
        else:
            cure = "choose another name"
        self._report(
            f"there is already {with_article(old_kind)} called `{name.text}`",
            name.span,
            cure,
            ((old.span, "the first is here"),),
        )

    def _remove(
        self, book: dict[Key, list[Change[Any]]], layer: Layer, kind: str, name: nodes.Name
    ) -> None:
        keys = self._live(book, layer, kind, name.text)
        if not keys:
            self._not_there(book, layer, kind, name, "remove")
        for key in keys:
            book[key].append(Change(layer, name.span, None))

    def _note_amendment(self, layer: Layer, kind: str, node: Amendment | nodes.SetDefault) -> None:
        keys = self._live(self.changes, layer, kind, node.name.text)
        if not keys:
            verb = "set" if kind == "setting" else "amend"
            self._not_there(self.changes, layer, kind, node.name, verb)
            self.linked.broken.update(part.text for part, _ in _parts(node))
        for key in keys:
            self.amendments.setdefault(key, []).append(Change(layer, node.name.span, node))

    def _live(
        self, book: dict[Key, list[Change[Any]]], layer: Layer, kind: str, name: str | None
    ) -> list[Key]:
        """What `layer` can see of that kind: under one name, or under any."""
        keys: Iterable[Key] = book
        if name is not None and kind != "blow":
            keys = [(_NAMESPACES.get(kind, "part"), name)]
        return [
            key
            for key in keys
            if name in (None, key[1])
            and any(kind_of(each.node) == kind for each in seen_by(layer, book.get(key, [])))
        ]

    def _not_there(
        self,
        book: dict[Key, list[Change[Any]]],
        layer: Layer,
        kind: str,
        name: nodes.Name,
        verb: str,
    ) -> None:
        if self.linked.excuses(name.text):
            return
        others = [
            other
            for other in _NAMESPACES
            if other != kind and self._live(book, layer, other, name.text)
        ]
        if others:
            cure = f"`{name.text}` is {with_article(others[0])}"
        elif len(layer.sees) == 1 and book is self.changes:
            cure = "to change another ruleset, begin the file with `extends` and its name"
        elif len(self.linked.diagnostics) > _MOST_SUGGESTIONS:
            cure = "check its spelling"
        else:
            cure = suggestion(name.text, [key[1] for key in self._live(book, layer, kind, None)])
        if verb == "replace" and not cure.startswith("did you mean"):
            cure = f"leave out `replace` if it is new{'; ' if cure else ''}{cure}"
        self._report(f"there is no {kind} `{name.text}` to {verb}", name.span, cure)

    def _settle(self, name: str, changes: list[Change[Any]]) -> Entry[Any] | None:
        first, *others = standing = last_words(changes)
        live = [change for change in changes if change.node]
        kind = kind_of(live[0].node)
        for other in others:
            if other.node != first.node:
                what = f"the {kind} `{name}`"
                self.linked.diagnostics.append(conflict(what, first, other, _settling(kind, name)))
                self.linked.broken.add(name)
        winner = next((change for change in standing if change.node), None)
        if winner is None:
            return None
        replaced = [
            old.node for old in live if old is not winner and old.layer in winner.layer.sees
        ]
        return Entry(winner.node, winner.layer, {change.layer for change in live}, replaced)

    def _standing_amendments(self, key: Key, changes: list[Change[Any]]) -> list[Change[Any]]:
        """Those made to the declaration that is now in force, and not to one that it replaced."""
        standing, kept = last_words(changes), []
        for amendment in self.amendments.get(key, []):
            if any(change.layer in amendment.layer.sees for change in standing):
                kept.append(amendment)
            elif not any(amendment.layer in change.layer.sees for change in standing):
                kind = kind_of(changes[0].node)
                what, cure = f"the {kind} `{key[1]}`", _settling(kind, key[1])
                self.linked.diagnostics.append(conflict(what, standing[0], amendment, cure))
        return kept

    def _amend(self, entry: Entry[Any], amendments: list[Change[Any]]) -> None:
        if isinstance(entry.node, nodes.Table):
            entry.amendments = amendments
        elif isinstance(entry.node, nodes.Setting):
            entry.amendments = self._new_default(entry.node.name.text, amendments)
        else:
            self._gather_parts(entry, amendments)

    def _new_default(self, name: str, amendments: list[Change[Any]]) -> list[Change[Any]]:
        by_layer: dict[Layer, Change[Any]] = {}
        for change in amendments:
            if (old := by_layer.setdefault(change.layer, change)) is not change:
                related = ((old.span, "the first is here"),)
                self._report(f"`{name}` is set twice", change.span, "keep one of them", related)
        standing = last_words(amendments)
        for other in standing[1:]:
            if other.node != standing[0].node:
                cure = f"settle it with your own `set {name} to …`"
                what = f"the setting `{name}`"
                self.linked.diagnostics.append(conflict(what, standing[0], other, cure))
        return standing[:1]

    def _gather_parts(self, entry: Entry[Any], amendments: list[Change[Any]]) -> None:
        book: dict[Key, list[Change[Any]]] = {}
        own = Change(entry.layer, entry.node.span, entry.node)
        for change in own, *amendments:
            for name, part in _parts(change.node):
                self._declare(book, "part", change.layer, part, name)
            for name in getattr(change.node, "removed", ()):
                self._remove(book, change.layer, "option", name)
        own_names = {name.text for name, _ in _parts(entry.node)}
        for (_, text), changes in book.items():
            if (settled := self._settle(text, changes)) is not None:
                entry.parts[text] = settled
                if text in own_names:
                    settled.homes |= entry.homes

    def _report(
        self, message: str, span: Span, cure: str, related: tuple[tuple[Span, str], ...] = ()
    ) -> None:
        self.linked.diagnostics.append(Diagnostic(message, span, cure, related=related))


def _turn(node: nodes.Declaration) -> int:
    return int(node.replaces) if isinstance(node, nodes.Named) else 2


def _parts(node: Any) -> list[tuple[nodes.Name, Any]]:
    """The fields, enum values or options that a declaration or an amendment brings, by name."""
    parts = [part for each in ("fields", "values", "options") for part in getattr(node, each, ())]
    return [(_name_of(part), part) for part in parts]


def _name_of(node: Any) -> nodes.Name:
    name: nodes.Name = node if isinstance(node, nodes.Name) else node.name
    return name


def _settling(kind: str, name: str) -> str:
    if kind == "field":
        return "rename it in one of them, or `replace` it in an `amend` of your own"
    if kind not in _REPLACEABLE:
        return "rename it in one of them"
    removal = "" if kind in ("table", "define") else f" or `remove {kind} {name}`"
    return f"settle it with your own `replace {kind} {name}`{removal}"
