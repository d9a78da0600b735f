"""Links kinds and their members. What a member's block holds becomes ordinary declarations."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from houserule.diagnostics import Diagnostic
from houserule.linker import aliases
from houserule.linker.layers import Layer
from houserule.linker.linked import Linked, kind_of
from houserule.linker.overrides import Change
from houserule.linker.symbols import NAMESPACES, Symbol, Symbols
from houserule.names import closest, listed, slug
from houserule.syntax import nodes

# The field by which `KIND_starts` tells that no rule prevented it.
TOOK_HOLD = "took hold"


@dataclass(eq=False)
class _Kind:
    type: Symbol
    node: nodes.Kind
    layer: Layer
    namespace: str
    # What the blocks of each member declare. An alias is marked, since it outlasts a `replace`.
    inner: dict[Symbol, list[tuple[Symbol, str]]] = field(default_factory=dict)

    @property
    def is_enum(self) -> bool:
        return isinstance(self.type.changes[0].node, nodes.Enum)


class Members:
    """`take` links one declaration of a layer."""

    def __init__(
        self,
        linked: Linked,
        symbols: Symbols,
        take: Callable[[Layer, nodes.Declaration], Symbol | None],
    ) -> None:
        self._linked, self._symbols, self._take = linked, symbols, take
        self._kinds: list[_Kind] = []

    def kind(self, layer: Layer, node: nodes.Kind) -> None:
        name, symbols = node.name, self._symbols
        if not node.replaces:
            symbol = symbols.declare("type", layer, node)
        else:
            found = [
                *symbols.live(layer, "enum", name.text),
                *symbols.live(layer, "record", name.text),
            ]
            symbol = next((e for e in found if all(k.type is not e for k in self._kinds)), None)
            if symbol is None:
                symbols.not_there(layer, "enum or record", name, "replace")
            else:
                symbol.amendments.append(Change(layer, name.span, node))
        if symbol is None:
            self._linked.broken.add(name.text)
            return
        alike = sum(each.node.name == name for each in self._kinds)
        self._kinds.append(_Kind(symbol, node, layer, f"member of {name.text}" + "'" * alike))
        at = name.span
        about = node.holder, nodes.Field(name, name, span=at)
        took_hold = aliases.hidden_flag(TOOK_HOLD, at)
        for verb, fields in ("starts", (*about, took_hold)), ("ends", about):
            event = nodes.Name(f"{name.text}_{verb}", span=at)
            doc = f"A holder {'gains' if verb == 'starts' else 'loses'} one. `cancel` prevents it."
            self._take(layer, nodes.Event(event, fields, True, span=at, doc=doc))

    def member(self, layer: Layer, node: nodes.Member) -> Symbol | None:
        """The symbol that it declares anew, if any."""
        if (kind := self._kind(layer, node.kind)) is None:
            self._linked.broken.add(node.name.text)
            return None
        node = replace(node, kind=replace(node.kind, text=kind.node.name.text))
        symbol = self._find(layer, kind, node.name)
        old = symbol and symbol.seen(layer)
        if not node.amends:
            # A plain row or value has no name to go on under, so it cannot be shadowed.
            unique = kind.is_enum or (symbol is not None and symbol not in kind.inner)
            found, symbol = symbol, self._symbols.declare(kind.namespace, layer, node, unique)
            if symbol and symbol is found:
                self._drop(layer, kind, symbol, node.name, lambda trigger: trigger != "alias")
            elif symbol and kind.is_enum:
                value = nodes.AmendEnum(kind.node.name, (node.name,), span=node.span)
                kind.type.amendments.append(Change(layer, node.name.span, value))
        elif symbol:
            symbol.amendments.append(Change(layer, node.name.span, node))
        else:
            self._symbols.not_there(layer, node.kind.text, node.name, "amend", kind.namespace)
        if symbol:
            symbol.owner = kind.type
            self._open(layer, kind, symbol, node, old.node if old else None)
        return None if node.amends or node.replaces else symbol

    def remove(self, layer: Layer, node: nodes.Remove) -> None:
        if kind := self._kind(layer, nodes.Name(node.kind, span=node.span)):
            if symbol := self._find(layer, kind, node.name):
                symbol.changes.append(Change(layer, node.name.span, None))
                self._drop(layer, kind, symbol, node.name, lambda _: True)
            else:
                word = kind.node.name.text
                self._symbols.not_there(layer, word, node.name, "remove", kind.namespace)

    def amend(self, layer: Layer, node: nodes.AmendFields | nodes.AmendEnum) -> bool:
        """Whether this amends a kind, as one would a record or an enum."""
        if (kind := self._called(layer, node.name.text)) is None:
            return False
        if isinstance(node, nodes.AmendEnum) and not kind.is_enum:
            for name in node.values:
                if not self._find(layer, kind, name):
                    self.member(layer, nodes.Member(name, node.name, span=name.span))
        elif isinstance(node, nodes.AmendEnum) or node.kind in ("kind", "record"):
            kind.type.amendments.append(Change(layer, node.name.span, node))
        else:
            return False
        return True

    def _called(self, layer: Layer, word: str) -> _Kind | None:
        for kind in reversed(self._kinds):
            if kind.layer not in layer.sees:
                continue
            if word != kind.node.name.text and all(word != each.text for each in kind.node.also):
                continue
            if self._symbols.find(layer, ("type", word)) in (None, kind.type):
                return kind
        return None

    def _kind(self, layer: Layer, word: nodes.Name) -> _Kind | None:
        """A variant's own type of that name does not hide the kind from its blocks."""
        seen = [each for each in self._kinds if each.layer in layer.sees]
        words = {name.text: each for each in seen for name in (each.node.name, *each.node.also)}
        if word.text not in words and not self._linked.excuses(word.text):
            near = closest(word.text, (*words, *NAMESPACES, "blow"))
            cure = (
                "declare it with `kind`, or begin the file with `extends` and a ruleset that has it"
            )
            if near or words:
                cure = (
                    f"did you mean `{near}`?"
                    if near
                    else f"write {listed(map('`{}`'.format, words))}"
                )
            message = f"`{word.text}` is neither a keyword nor a kind that this file can see"
            self._linked.diagnostics.append(Diagnostic(message, word.span, cure, fix=near))
        return words.get(word.text)

    def _find(self, layer: Layer, kind: _Kind, name: nodes.Name) -> Symbol | None:
        """A row of the kind's table, or a value of its enum, is a member too."""
        key = kind.namespace, name.text
        if key not in self._symbols and kind.node.replaces:
            for home, written in self._plain_members(kind):
                if home in layer.sees and slug(written.text) == name.text:
                    bare = nodes.Name(name.text, span=written.span)
                    plain = nodes.Member(bare, kind.node.name, written.text, span=written.span)
                    return self._symbols.declare(kind.namespace, home, plain)
        return self._symbols.find(layer, key)

    def _plain_members(self, kind: _Kind) -> Iterator[tuple[Layer, nodes.Name | nodes.Cell]]:
        sources = [kind.type]
        if not kind.is_enum:
            tables = (each for each in self._symbols.all if each.key[0] == "value")
            of_it = (e for e in tables if getattr(e.changes[0].node, "record", 0) == kind.node.name)
            sources = [*of_it][:1]
        for change in (each for one in sources for each in (*one.changes, *one.amendments)):
            rows = getattr(getattr(change.node, "grid", None), "rows", ())
            for name in *getattr(change.node, "values", ()), *(row.cells[0] for row in rows):
                yield change.layer, name

    def _drop(
        self, layer: Layer, kind: _Kind, member: Symbol, at: nodes.Name, goes: Callable[[str], bool]
    ) -> bool:
        """Remove what a member's blocks declare. Its fields stay, since saves name them."""
        live = (each for each in kind.inner.get(member, ()) if each[0].changes[-1].node)
        gone = [symbol for symbol, trigger in live if goes(trigger)]
        for symbol in gone:
            symbol.changes.append(Change(layer, at.span, None))
            for other in (each for each in self._kinds if symbol in each.inner):
                self._drop(layer, other, symbol, at, lambda _: True)
        return bool(gone)

    def _open(
        self, layer: Layer, kind: _Kind, member: Symbol, node: nodes.Member, old: Any
    ) -> None:
        """Link what stands in the block."""
        inner = kind.inner.setdefault(member, [])
        hooks = [each for each in node.declarations if isinstance(each, nodes.Hook)]
        for trigger in *node.removed, *(each.name for each in hooks if each.replaces):
            if not self._drop(layer, kind, member, trigger, trigger.text.__eq__):
                known = listed(
                    dict.fromkeys(f"`{each}`" for _, each in inner if " " in each), "and"
                )
                message = f"the {kind_of(node)} `{node.name.text}` has no `{trigger.text}`"
                cure = f"it has {known}" if known else "it has no rules of its own"
                self._symbols.report(message, trigger.span, cure)
        if node.fields and isinstance(holder := kind.node.holder.type, nodes.Name):
            had = {each.name for each in old.fields} if old and node.replaces else set()
            fields = tuple(replace(each, replaces=each.name in had) for each in node.fields)
            self._take(layer, nodes.AmendFields("entity", holder, fields, span=node.span))
        for written in node.declarations:
            declared: list[nodes.Declaration] = [written]
            label = written.name.text if isinstance(written, nodes.Hook) else ""
            if isinstance(written, nodes.Alias):
                declared, label = self._alias(layer, kind, member, node, written), "alias"
            for each in declared:
                if isinstance(each, nodes.Hook):
                    each = replace(each, name=self._rule_name(node, each), replaces=False)
                if symbol := self._take(layer, each):
                    symbol.owner = symbol.owner if isinstance(each, nodes.Member) else member
                    inner.append((symbol, label))

    def _alias(
        self, layer: Layer, kind: _Kind, member: Symbol, node: nodes.Member, alias: nodes.Alias
    ) -> list[nodes.Declaration]:
        taken = self._symbols.find(layer, ("event", alias.name.text))
        if taken and taken.owner is member:
            return []
        if not (found := self._symbols.live(layer, "event", alias.event.text)):
            self._symbols.not_there(layer, "event", alias.event, "name")
            return []
        event, words = found[0].changes[0].node, {each.node.name.text for each in self._kinds}
        assert event
        declared = aliases.expanded(alias, node, event, words)
        if not declared:
            message = f"`{alias.event.text}` has no field that is a `{node.kind.text}`"
            self._symbols.report(message, alias.event.span, "name an event that is about one")
        elif not any(each.node == aliases.mark(alias) for each in found[0].amendments):
            self._take(layer, aliases.mark(alias))
        return declared

    def _rule_name(self, member: nodes.Member, hook: nodes.Hook) -> nodes.Name:
        """`feature rage on use`, with a number after any that follow."""
        plain = f"{member.kind.text} {member.name.text} {hook.name.text}"
        names = (f"{plain} {number}" if number > 1 else plain for number in count(1))
        free = next(each for each in names if ("rule", each) not in self._symbols)
        return replace(hook.name, text=free)
