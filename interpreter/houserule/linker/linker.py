"""Applies every layer's `replace`, `amend`, `remove` and `set`, leaving one flat ruleset."""

from collections.abc import Iterable
from typing import Any

from houserule.linker.layers import Layer, Layers
from houserule.linker.linked import Entry, Key, Linked, kind_of, name_of
from houserule.linker.members import Members
from houserule.linker.migrations import migration_layers
from houserule.linker.overrides import Change, conflict, last_words
from houserule.linker.parsing import parse_layers
from houserule.linker.symbols import NAMESPACES, Symbol, Symbols, settling
from houserule.syntax import nodes

__all__ = ["Entry", "Key", "Linked", "kind_of", "link"]

Amendment = nodes.AmendFields | nodes.AmendEnum | nodes.AmendPrompt | nodes.AmendTable


def link(read: Layers, migrating: Iterable[Layer] = ()) -> Linked:
    """The migrations of the `migrating` layers are in force too."""
    parse_layers(read)
    layers = [*read.layers, *(each for owner in migrating for each in migration_layers(owner))]
    linked = Linked(layers, list(read.diagnostics), read.incomplete, read)
    _Linker(linked).run()
    return linked


class _Linker:
    def __init__(self, linked: Linked) -> None:
        self.linked, self.symbols = linked, Symbols(linked)
        self.members = Members(linked, self.symbols, self._take)

    def run(self) -> None:
        for layer in self.linked.layers:
            self.linked.broken |= {
                each.name.text
                for each in layer.declarations
                if isinstance(each, nodes.Broken) and each.name
            }
            for node in sorted(layer.declarations, key=_turn):
                self._take(layer, node)
        entries: dict[Symbol | None, Entry[Any] | None] = {}
        for symbol, name, entry in self.symbols.settled():
            entries[symbol], key = entry, (symbol.key[0], name)
            if entry is None:
                self.linked.removed[key] = symbol.changes[-1]
            else:
                self.linked.entries[key], entry.owner = entry, entries.get(symbol.owner)
        for symbol in self.symbols.all:
            amendments = self._standing_amendments(symbol)
            if entry := entries[symbol]:
                self._amend(entry, amendments)
        self._keep_written_order()

    def _keep_written_order(self) -> None:
        """Rules run as declared, though members' rules are declared after all the others."""
        sources = (file.span.source for layer in self.linked.layers for file in layer.files)
        order = {key: index for index, key in enumerate(dict.fromkeys(map(id, sources)))}

        def place(item: tuple[Key, Entry[Any]]) -> tuple[int, int]:
            span = (*item[1].replaced, item[1].node)[0].span
            return order.get(id(span.source), 0), span.start

        self.linked.entries = dict(sorted(self.linked.entries.items(), key=place))

    def _take(self, layer: Layer, node: nodes.Declaration) -> Symbol | None:
        """The symbol that it declares, if it declares one."""
        match node:
            case nodes.Kind():
                self.members.kind(layer, node)
            case nodes.Member():
                return self.members.member(layer, node)
            case nodes.Blow() | nodes.Step():
                return self.symbols.declare(f"{kind_of(node)} on {node.event.text}", layer, node)
            case nodes.Named():
                return self.symbols.declare(NAMESPACES[kind_of(node)], layer, node)
            case nodes.Remove("situation") if self.symbols.live(layer, "kind", "situation"):
                self.members.remove(layer, node)
            case nodes.Remove(kind, name) if kind in (*NAMESPACES, "blow"):
                self.symbols.remove(layer, kind, name)
            case nodes.Remove():
                self.members.remove(layer, node)
            case nodes.AmendFields() | nodes.AmendEnum() if self.members.amend(layer, node):
                pass
            case nodes.AmendFields(kind):
                self._note_amendment(layer, kind, node)
            case nodes.AmendEnum() | nodes.AmendPrompt() | nodes.AmendTable():
                self._note_amendment(layer, kind_of(node).removeprefix("amend"), node)
            case nodes.SetDefault():
                self._note_amendment(layer, "setting", node)
        return None

    def _note_amendment(self, layer: Layer, kind: str, node: Amendment | nodes.SetDefault) -> None:
        if not (found := self.symbols.live(layer, kind, node.name.text)):
            self.symbols.not_there(layer, kind, node.name, "set" if kind == "setting" else "amend")
            self.linked.broken.update(name_of(part).text for part in _parts(node))
        for symbol in found:
            symbol.amendments.append(Change(layer, node.name.span, node))

    def _standing_amendments(self, symbol: Symbol) -> list[Change[Any]]:
        """Those made to the declaration that is now in force, and not to one that it replaced."""
        standing, kept, name = last_words(symbol.changes), [], symbol.key[1]
        for amendment in symbol.amendments:
            if any(change.layer in amendment.layer.sees for change in standing):
                kept.append(amendment)
            elif not any(amendment.layer in change.layer.sees for change in standing):
                kind = kind_of(symbol.changes[0].node)
                what, cure = f"the {kind} `{name}`", settling(kind, name)
                self.linked.diagnostics.append(conflict(what, standing[0], amendment, cure))
        return kept

    def _amend(self, entry: Entry[Any], amendments: list[Change[Any]]) -> None:
        entry.amendments = amendments
        if isinstance(entry.node, nodes.Setting):
            entry.amendments = self._new_default(entry.node.name.text, amendments)
        elif amendments or _parts(entry.node):
            self._gather_parts(entry, amendments)

    def _new_default(self, name: str, amendments: list[Change[Any]]) -> list[Change[Any]]:
        by_layer: dict[Layer, Change[Any]] = {}
        for change in amendments:
            if (old := by_layer.setdefault(change.layer, change)) is not change:
                related = ((old.span, "the first is here"),)
                cure = "keep one of them"
                self.symbols.report(f"`{name}` is set twice", change.span, cure, related)
        standing = last_words(amendments)
        for other in standing[1:]:
            if other.node != standing[0].node:
                cure = f"settle it with your own `set {name} to …`"
                what = f"the setting `{name}`"
                self.linked.diagnostics.append(conflict(what, standing[0], other, cure))
        return standing[:1]

    def _gather_parts(self, entry: Entry[Any], amendments: list[Change[Any]]) -> None:
        own = _parts(entry.node)
        # Most members are only their own block, in which an entry can override nothing.
        if isinstance(entry.node, nodes.Member) and not amendments:
            entry.parts = {
                e.name.text: Entry(e, entry.layer, {entry.layer, *entry.homes}) for e in own
            }
            if len(entry.parts) == len(own):
                return
            entry.parts = {}
        parts = Symbols(self.linked)
        for change in Change(entry.layer, entry.node.span, entry.node), *amendments:
            for part in _parts(change.node):
                parts.declare("part", change.layer, part)
            for option in change.node.removed if isinstance(change.node, nodes.AmendPrompt) else ():
                parts.remove(change.layer, "option", option)
        own_ids = set(map(id, own))
        for symbol, name, settled in parts.settled():
            if settled:
                entry.parts[name] = settled
                if id(symbol.changes[0].node) in own_ids and not settled.private:
                    settled.homes |= entry.homes


def _turn(node: nodes.Declaration) -> int:
    """Declarations come in any order, so a layer's own names go in before what builds on them."""
    if isinstance(node, nodes.Member):
        return 3 + (node.replaces or node.amends)
    if isinstance(node, nodes.Kind | nodes.AmendTable):
        return 2
    return int(node.replaces) if isinstance(node, nodes.Named) else 5


def _parts(node: Any) -> list[Any]:
    """The fields, enum values, options or entries that a declaration or an amendment brings."""
    if isinstance(node, nodes.Member):
        return list(node.entries)
    return [part for each in ("fields", "values", "options") for part in getattr(node, each, ())]
