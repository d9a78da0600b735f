"""Links kinds and their members. What a member's block holds becomes ordinary declarations."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from itertools import count

from houserule import bundled
from houserule.diagnostics import Diagnostic
from houserule.linker import aliases
from houserule.linker.layers import Layer
from houserule.linker.linked import Linked, kind_of
from houserule.linker.overrides import Change
from houserule.linker.symbols import NAMESPACES, Symbol, Symbols
from houserule.names import closest, listed, slug, spoken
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
    inner: dict[Symbol, dict[Symbol, str]] = field(default_factory=dict)
    # The public fields that each member's blocks have added: the layer, the type and the name.
    fields: dict[Symbol, list[tuple[Layer, nodes.Name, nodes.Name]]] = field(default_factory=dict)
    # By name, its rows or values that no block made, as far as they are known to one layer.
    plain: dict[Layer, dict[str, tuple[Layer, nodes.Name | nodes.Cell]]] = field(
        default_factory=dict
    )
    were_plain: set[Symbol | None] = field(default_factory=set)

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
            self._linked.broken.update(_names_in(node))
            return None
        if node.kind != kind.node.name:
            node = replace(node, kind=replace(node.kind, text=kind.node.name.text))
        symbol = self._find(layer, kind, node.name)
        if not node.amends:
            # A plain row or value has no name to go on under, so it cannot be shadowed.
            unique = symbol in kind.were_plain and (kind.is_enum or symbol not in kind.inner)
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
            self._open(layer, kind, symbol, node)
        else:
            self._linked.broken.update(_names_in(node))
        return None if node.amends or node.replaces else symbol

    def remove(self, layer: Layer, node: nodes.Remove) -> None:
        if kind := self._kind(layer, nodes.Name(node.kind, span=node.span)):
            # To remove it again settles a conflict between a removal and an amendment.
            gone = self._symbols.first((kind.namespace, node.name.text))
            gone = gone if gone and gone.changes[0].layer in layer.sees else None
            if symbol := self._find(layer, kind, node.name) or gone:
                self._symbols.take_away(layer, symbol, node.name)
                self._drop(layer, kind, symbol, node.name, lambda _: True)
            else:
                word = kind.node.name.text
                self._symbols.not_there(layer, word, node.name, "remove", kind.namespace)

    def amend(self, layer: Layer, node: nodes.AmendFields | nodes.AmendEnum) -> bool:
        """Whether this amends a kind, as one would a record or an enum."""
        if (kind := self._called(layer, node.name.text)) is None:
            return False
        if isinstance(node, nodes.AmendEnum) and not kind.is_enum:
            for value in node.values:
                name = replace(value, text=slug(value.text))
                if not self._find(layer, kind, name):
                    title = "" if name == value else spoken(value.text)
                    self.member(layer, nodes.Member(name, node.name, title, span=name.span))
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
            if near:
                cure = f"did you mean `{near}`?"
            elif words:
                cure = f"write {listed(map('`{}`'.format, words))}"
            elif home := _bundled_with(word.text):
                cure = f"`{home}` has it: add `extends {home}` at the top of this file"
            else:
                cure = "declare it with `kind`, or begin with `extends` and a ruleset that has it"
            message = f"`{word.text}` is neither a keyword nor a kind that this file can see"
            self._linked.diagnostics.append(Diagnostic(message, word.span, cure, fix=near))
        return words.get(word.text)

    def _find(self, layer: Layer, kind: _Kind, name: nodes.Name) -> Symbol | None:
        """A row of the kind's table, or a value of its enum, is a member too."""
        key = kind.namespace, name.text
        if key not in self._symbols and kind.node.replaces:
            if layer not in kind.plain:
                seen = [each for each in self._plain_members(kind) if each[0] in layer.sees]
                kind.plain[layer] = {slug(each[1].text): each for each in reversed(seen)}
            if found := kind.plain[layer].get(name.text):
                home, written = found
                bare = nodes.Name(name.text, span=written.span)
                plain = nodes.Member(bare, kind.node.name, written.text, span=written.span)
                kind.were_plain.add(symbol := self._symbols.declare(kind.namespace, home, plain))
                return symbol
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
        inner = kind.inner.get(member, {}).items()
        gone = [each for each, trigger in inner if goes(trigger) and each.stands_for(layer)]
        for symbol in gone:
            symbol.changes.append(Change(layer, at.span, None))
            for other in (each for each in self._kinds if symbol in each.inner):
                self._drop(layer, other, symbol, at, lambda _: True)
        return bool(gone)

    def _open(self, layer: Layer, kind: _Kind, member: Symbol, node: nodes.Member) -> None:
        """Link what stands in the block."""
        inner = kind.inner.setdefault(member, {})
        hooks = [each for each in node.declarations if isinstance(each, nodes.Hook)]
        for trigger in *node.removed, *(each.name for each in hooks if each.replaces):
            if not self._drop(layer, kind, member, trigger, trigger.text.__eq__):
                left = (text for each, text in inner.items() if " " in text and each.seen(layer))
                known = listed(dict.fromkeys(map("`{}`".format, left)), "and")
                message = f"the {kind_of(node)} `{node.name.text}` has no `{trigger.text}`"
                cure = f"it has {known}" if known else "it has no rules of its own"
                self._symbols.report(message, trigger.span, cure)
        own: list[nodes.Declaration] = []
        if node.fields and isinstance(holder := kind.node.holder.type, nodes.Name):
            own.append(nodes.AmendFields("entity", holder, node.fields, span=node.span))
        for written in *own, *node.declarations:
            if isinstance(written, nodes.AmendFields):
                written = _given_again(layer, kind.fields.setdefault(member, []), written)
            declared: list[nodes.Declaration] = [written]
            label = written.name.text if isinstance(written, nodes.Hook) else ""
            if isinstance(written, nodes.Alias):
                declared, label = self._alias(layer, member, node, written), "alias"
            for each in declared:
                if isinstance(each, nodes.Hook):
                    each = self._as_rule(layer, node, each)
                if symbol := self._take(layer, each):
                    symbol.owner = symbol.owner if isinstance(each, nodes.Member) else member
                    inner[symbol] = label

    def _alias(
        self, layer: Layer, member: Symbol, node: nodes.Member, alias: nodes.Alias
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

    def _as_rule(self, layer: Layer, member: nodes.Member, hook: nodes.Hook) -> nodes.Hook:
        """Named `feature rage on use`, with a number after any that follow.

        It takes the name, and so the place, of one that was dropped. Of unrelated layers' hooks,
        those that are equal are one.
        """
        plain = f"{member.kind.text} {member.name.text} {hook.name.text}"
        for number in count(1):
            name = replace(hook.name, text=f"{plain} {number}" if number > 1 else plain)
            rule = replace(hook, name=name, replaces=False)
            taken = self._symbols.first(("rule", name.text))
            if taken is None:
                break
            first = taken.changes[0]
            if not taken.seen(layer) and (first.layer in layer.sees or first.node == rule):
                break
        return rule


def _given_again(
    layer: Layer, given: list[tuple[Layer, nodes.Name, nodes.Name]], node: nodes.AmendFields
) -> nodes.AmendFields:
    """A field that an earlier block of the same member added takes that one's place."""
    had = {name for home, type, name in given if type == node.name and home in layer.sees - {layer}}
    given += ((layer, node.name, each.name) for each in node.fields if not each.private)
    fields = (replace(each, replaces=True) if each.name in had else each for each in node.fields)
    return replace(node, fields=tuple(fields))


def _names_in(member: nodes.Member) -> Iterator[str]:
    for each in member, *member.fields, *member.declarations:
        if isinstance(each, nodes.Member) and each is not member:
            yield from _names_in(each)
        elif isinstance(each, nodes.Named | nodes.Field):
            yield each.name.text


def _bundled_with(kind: str) -> str | None:
    """The first bundled ruleset that declares a kind of that name."""
    return bundled.first_with(rf"^(?:replace )?kind (?:\w+ or )*{re.escape(kind)}\b")
