"""A symbol table over all layers: who declared, replaced and removed each name.

A name that a variant declares anew is another symbol than its base's, so each goes on with its own.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from houserule.diagnostics import Diagnostic, Span
from houserule.linker.layers import Layer
from houserule.linker.linked import Entry, Key, Linked, kind_of, name_of
from houserule.linker.overrides import Change, can_see, conflict, last_words, nearness, seen_by
from houserule.names import fold, listed, suggestion, with_article
from houserule.syntax import nodes

# Each suggestion compares a name with all the others.
_MOST_SUGGESTIONS = 20

NAMESPACES = {
    "setting": "value", "track": "value", "define": "value", "table": "value",
    "enum": "type", "record": "type", "entity": "type", "kind": "type",
    "event": "event", "threshold": "event", "rule": "rule", "prompt": "prompt",
    "question": "question", "section": "section", "modifier": "modifier",
    "situation": "situation",
}  # fmt: skip
_AMENDED = ("entity", "record", "event", "enum", "kind")
_FIXED = (*_AMENDED, "setting", "track", "value")
# These are known by name to those who play, so there is room for only one of each name.
_UNIQUE = ("blow", "option", "question", "section", "situation")


@dataclass(eq=False)
class Symbol:
    key: Key
    changes: list[Change[Any]]
    amendments: list[Change[Any]] = field(default_factory=list)
    # A member's kind, or the member whose block declares this.
    owner: "Symbol | None" = None

    @property
    def homes(self) -> set[Layer]:
        return {change.layer for change in self.changes if change.node}

    @property
    def private(self) -> bool:
        return getattr(self.changes[0].node, "private", False)

    def seen(self, layer: Layer) -> Change[Any] | None:
        """The declaration as `layer` sees it, unless it is removed or hidden there."""
        if self.private and not can_see(layer, self.homes, True):
            return None
        return self.stands_for(layer)

    def stands_for(self, layer: Layer) -> Change[Any] | None:
        """The declaration in force among the layers that `layer` builds on, private or not."""
        return next((each for each in seen_by(layer, self.changes) if each.node), None)


class Symbols:
    """The declarations of a ruleset, or the parts of one of them."""

    def __init__(self, linked: Linked) -> None:
        self._linked = linked
        self._by_key: dict[Key, list[Symbol]] = {}
        # In the order of their first declaration.
        self.all: list[Symbol] = []
        self._disputed: set[Symbol | None] = set()

    def __contains__(self, key: Key) -> bool:
        return key in self._by_key

    def first(self, key: Key) -> Symbol | None:
        return self._by_key[key][0] if key in self._by_key else None

    def find(self, layer: Layer, key: Key) -> Symbol | None:
        seen = [each for each in self._by_key.get(key, ()) if each.seen(layer)]
        return (
            max(seen, key=lambda each: nearness(layer, each.homes))
            if seen[1:]
            else (seen[0] if seen else None)
        )

    def declare(
        self, namespace: str, layer: Layer, node: Any, unique: bool = False
    ) -> Symbol | None:
        """The symbol that `node` now stands for, or None if that is a mistake.

        A `unique` name takes the place of a base's, where any other would only shadow it.
        """
        name, kind = name_of(node), kind_of(node)
        key, change = (namespace, name.text), Change(layer, name.span, node)
        symbol = self.find(layer, key)
        if symbol is None or (old := symbol.seen(layer)) is None:
            if getattr(node, "replaces", False):
                self.not_there(layer, kind, name, "replace", namespace)
            return self._add(self._twin(key, change), key, change)
        is_alike = kind == kind_of(old.node)
        if getattr(node, "replaces", False):
            if is_alike and kind not in _FIXED and old.span.source is not name.span.source:
                return self._add(symbol, key, change)
        elif isinstance(node, nodes.Entry):
            return self._add(symbol, key, change)
        elif old.layer is not layer:
            if isinstance(node, nodes.Name) and node == old.node:
                return self._add(symbol, key, change)
            unique = is_alike and (unique or kind in _UNIQUE)
            if not getattr(node, "private", False):
                self._linked.diagnostics.append(_shadowing(old, change, unique))
            return self._add(symbol if unique else None, key, change)
        cure = "give one of them another name"
        if old.layer is not layer and is_alike:
            cure = _changing(kind, name.text) or "choose another name"
        message = f"there is already {with_article(kind_of(old.node))} called `{name.text}`"
        self.report(message, name.span, cure, ((old.span, "the first is here"),))
        if not is_alike or kind in _FIXED:
            self._linked.broken.add(name.text)
        return None

    def live(self, layer: Layer, kind: str, name: str | None, namespace: str = "") -> list[Symbol]:
        """What `layer` can see of that kind: under one name, or under any."""
        found: Iterable[Symbol | None] = self.all
        if name is not None and kind != "blow":
            found = [self.find(layer, (namespace or NAMESPACES.get(kind, "part"), name))]
        return [
            each
            for each in found
            if each and name in (None, each.key[1])
            if (seen := each.seen(layer)) and kind_of(seen.node) == kind
        ]

    def remove(self, layer: Layer, kind: str, name: nodes.Name) -> None:
        if not (found := self.live(layer, kind, name.text)):
            self.not_there(layer, kind, name, "remove")
        for symbol in found:
            self.take_away(layer, symbol, name)

    def take_away(self, layer: Layer, symbol: Symbol, name: nodes.Name) -> None:
        own = symbol.changes[0]
        if own.layer is layer and sum(bool(e.seen(layer)) for e in self._by_key[symbol.key]) > 1:
            message = f"`{name.text}` is both removed and declared here"
            cure = f"take this line out, and write `replace {kind_of(own.node)}` there"
            self.report(message, name.span, cure, ((own.span, "it is declared here"),))
        else:
            symbol.changes.append(Change(layer, name.span, None))

    def not_there(
        self, layer: Layer, kind: str, name: nodes.Name, verb: str, namespace: str = ""
    ) -> None:
        if self._linked.excuses(name.text):
            return
        namespace = namespace or NAMESPACES.get(kind, "part")
        seen = (each.seen(layer) for each in self.all[::-1] if each.key[1] == name.text)
        others = [kind_of(each.node) for each in seen if each and kind_of(each.node) != kind]
        hidden = [each for each in self._by_key.get((namespace, name.text), ()) if each.private]
        if others:
            cure = f"`{name.text}` is {listed(map(with_article, dict.fromkeys(others)), 'and')}"
        elif hidden:
            cure = f"the one in `{hidden[0].changes[0].layer.about.name}` is private"
        elif len(layer.sees) == 1 and namespace != "part":
            cure = "to change another ruleset, begin the file with `extends` and its name"
        elif len(self._linked.diagnostics) > _MOST_SUGGESTIONS:
            cure = "check its spelling"
        else:
            cure = suggestion(name.text, [each.key[1] for each in self.live(layer, kind, None)])
        if verb == "replace" and not cure.startswith("did you mean"):
            cure = f"leave out `replace` if it is new{'; ' if cure else ''}{cure}"
        self.report(f"there is no {kind} `{name.text}` to {verb}", name.span, cure)

    def settled(self) -> Iterator[tuple[Symbol, str, Entry[Any] | None]]:
        """Each symbol, what it is now called, and its declaration unless that was removed."""
        entries = {symbol: self._settle(symbol) for symbol in self.all}
        for symbol, entry in entries.items():
            name, rivals = symbol.key[1], self._by_key[symbol.key]
            if rivals[1:] and symbol is not max(
                rivals[::-1], key=lambda each: (bool(entries[each]), *_standing(each))
            ):
                others = self._linked.shadowed.setdefault(name, [])
                name = f"{name}@{fold(symbol.changes[0].layer.about.name)}"
                name += str(rivals.index(symbol)) * (len(rivals) > 2)
                others += [name] * (name not in others)
                if entry:
                    entry.node = replace(entry.node, name=replace(entry.node.name, text=name))
            yield symbol, name, entry

    def report(
        self, message: str, span: Span, cure: str, related: tuple[tuple[Span, str], ...] = ()
    ) -> None:
        self._linked.diagnostics.append(Diagnostic(message, span, cure, related=related))

    def _add(self, symbol: Symbol | None, key: Key, change: Change[Any]) -> Symbol:
        if symbol is None:
            self.all.append(symbol := Symbol(key, []))
            self._by_key.setdefault(key, []).append(symbol)
        symbol.changes.append(change)
        return symbol

    def _twin(self, key: Key, new: Change[Any]) -> Symbol | None:
        """The symbol that a name joins though it cannot see it: one removed, or an unrelated one.

        Unrelated declarations must then be equal. A bundled or a private one stands apart instead,
        so that a library can gain a name that a user's file has already.
        """
        for symbol in self._by_key.get(key, ()):
            old = symbol.changes[0]
            if symbol.private or getattr(new.node, "private", False) or new.layer.migration:
                continue
            alone = old.layer.bundled != new.layer.bundled and kind_of(new.node) not in _UNIQUE
            if old.layer in new.layer.sees or not alone or self._is_same(old, new):
                return symbol
        return None

    def _is_same(self, old: Change[Any], new: Change[Any]) -> bool:
        """Two fields that are written alike differ, if each layer has its own type of that name."""
        if old.node != new.node or not isinstance(old.node, nodes.Field):
            return old.node == new.node
        type = old.node.type
        while not isinstance(type, nodes.Name):
            type = type.item if isinstance(type, nodes.ListOf) else type.type
        theirs, ours = (self._linked.find(each.layer, "type", type.text) for each in (old, new))
        return theirs is ours

    def _settle(self, symbol: Symbol) -> Entry[Any] | None:
        name, changes = symbol.key[1], symbol.changes
        if len(changes) == 1:
            return Entry(changes[0].node, changes[0].layer, {changes[0].layer})
        live = [change for change in changes if change.node]
        kind, standing = kind_of(live[0].node), last_words(changes)
        if kind == "field":
            # A user's default lies over a bundled one that it cannot see.
            standing = [each for each in standing if not each.layer.bundled] or standing
        first, *others = standing
        for other in others:
            if other.node != first.node:
                what, cure = f"the {kind} `{name}`", settling(kind, name)
                if isinstance(live[0].node, nodes.Hook):
                    kind, member, trigger = re.sub(r" \d+$", "", name).split(" ", 2)
                    what = f"`{trigger}` of the {kind} `{member}`"
                    cure = f"settle it with `replace {trigger}` in your own `amend {kind} {member}`"
                # To settle a member settles all that is in its block.
                if symbol.owner not in self._disputed:
                    self._linked.diagnostics.append(conflict(what, first, other, cure))
                self._disputed.add(symbol)
                self._linked.broken.add(name)
        winner = next((change for change in standing if change.node), None)
        if winner is None:
            return None
        replaced = [
            old.node for old in live if old is not winner and old.layer in winner.layer.sees
        ]
        return Entry(winner.node, winner.layer, symbol.homes, replaced)


def settling(kind: str, name: str) -> str:
    if kind == "field":
        return "rename it in one of them, or `replace` it in an `amend` of your own"
    if kind == "entry":
        return "settle it with an `amend` of your own"
    if kind in _FIXED:
        return "rename it in one of them"
    removal = "" if kind in ("table", "define") else f" or `remove {kind} {name}`"
    return f"settle it with your own `replace {kind} {name}`{removal}"


def _standing(symbol: Symbol) -> tuple[bool, ...]:
    """Which of several keeps the name for scenarios, saves and hosts. A tie goes to the later."""
    layer = symbol.changes[0].layer
    return not layer.migration, not symbol.private, not layer.bundled


def _changing(kind: str, name: str) -> str:
    """How a variant changes a base's declaration of that kind, if it can."""
    if kind == "setting":
        return f"write `set {name} to …` to change it"
    if kind in _AMENDED:
        return f"write `amend {kind} {name}` to add to it"
    if kind == "field":
        return "write `replace` before it to take its place"
    return "" if kind in _FIXED else f"write `replace {kind}` to take its place"


def _shadowing(old: Change[Any], new: Change[Any], unique: bool) -> Diagnostic:
    name, kind, base = name_of(new.node).text, kind_of(old.node), old.layer.about.name
    how = _changing(kind, name) if kind == kind_of(new.node) else ""
    outcome = "which this takes the place of" if unique else "and goes on using its own"
    return Diagnostic(
        f"`{base}` has {with_article(kind)} called `{name}` too, {outcome}",
        new.span,
        f"{how}, or choose another name" if how else "choose another name",
        "warning",
        related=((old.span, "the first is here"),),
    )
