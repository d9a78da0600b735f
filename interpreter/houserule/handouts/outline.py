"""What both forms of a handout are made from: all that is in force, or what a variant changed."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any, TypeVar

from houserule.game.ruleset import Ruleset
from houserule.handouts.page import Mark, Page, Section
from houserule.handouts.wording import title_of
from houserule.linker.layers import Layer
from houserule.linker.linker import Entry, Linked, kind_of
from houserule.names import listed
from houserule.scenarios.descriptions import Describer
from houserule.syntax import nodes

N = TypeVar("N")


class Outline:
    def __init__(self, linked: Linked, rules: Ruleset, changes: bool) -> None:
        self.linked, self.rules = linked, rules
        self.describer = Describer(rules)
        # Under add-ons, rules that stand on nothing are what is changed.
        own = [layer for layer in linked.own if layer is not linked.top or len(layer.sees) > 1]
        # The layers whose changes are all that is wanted, if any. With no base, all is a change.
        self.variant = own if changes and linked.others else []

    def page(self, opening: tuple[str, ...], sections: Iterable[Section]) -> Page:
        top, others = self.linked.top, self.linked.others
        bases = [layer for layer in others if layer not in self.variant] or others
        standing = listed((title_of(each.about) for each in reversed(bases)), "and")
        relation = "What changes from" if self.variant else "Builds on"
        version = top.about.version and f"Version {top.about.version}"
        return Page(
            title=title_of(top.about),
            subtitle=" · ".join(filter(None, [standing and f"{relation} {standing}", version])),
            paragraphs=opening,
            sections=tuple(sections),
            credits=tuple(
                layer.about
                for layer in self.linked.layers[::-1]
                if (layer.about.credit or layer.about.licence) and not layer.joins
            ),
        )

    def each(self, kind: type[N]) -> list[Entry[N]]:
        """A variant's own come before those of its bases: they are what players have to learn."""
        wanted = [
            entry
            for entry in self.linked.each(kind)
            if not self.variant or self.is_touched(entry, self.variant)
        ]
        return sorted(wanted, key=lambda entry: -self.linked.layers.index(entry.layer))

    def is_touched(self, entry: Entry[Any], layers: list[Layer]) -> bool:
        return entry.layer in layers or any(each in layers for each, _ in self._amendments(entry))

    def within(self, member: Entry[Any]) -> list[Entry[Any]]:
        """What its blocks declare."""
        return self._owned.get(member, [])

    @cached_property
    def _owned(self) -> dict[Entry[Any] | None, list[Entry[Any]]]:
        found: dict[Entry[Any] | None, list[Entry[Any]]] = {}
        for entry in self.linked.entries.values():
            found.setdefault(entry.owner, []).append(entry)
        return found

    def docs(self, entry: Entry[Any]) -> list[str]:
        return [entry.node.doc, *(doc for _, doc in self._amendments(entry))]

    def mark(self, prompt: Entry[nodes.Prompt], option: Entry[nodes.Option]) -> Mark:
        if option.layer not in self.variant or option.layer is prompt.layer:
            return ""
        return "changed" if option.node.replaces else "new"

    def _amendments(self, entry: Entry[Any]) -> list[tuple[Layer, str]]:
        """The layer and `##` text of each, but for those to a declaration that it replaced."""
        if isinstance(entry.node, nodes.Member):
            return [(each.layer, each.node.doc) for each in entry.amendments if each.node]
        found = self._amending.get((kind_of(entry.node), entry.node.name.text), [])
        return [(layer, doc) for layer, doc in found if entry.layer in layer.sees]

    @cached_property
    def _amending(self) -> dict[tuple[str, str], list[tuple[Layer, str]]]:
        found: dict[tuple[str, str], list[tuple[Layer, str]]] = {}
        for layer in self.linked.layers:
            for node in layer.declarations:
                match node:
                    case nodes.SetDefault():
                        kind = "setting"
                    case nodes.AmendFields():
                        kind = node.kind
                    case nodes.AmendEnum() | nodes.AmendPrompt() | nodes.AmendTable():
                        kind = kind_of(node).removeprefix("amend")
                    case _:
                        continue
                found.setdefault((kind, node.name.text), []).append((layer, node.doc))
        return found


def opening_of(layer: Layer) -> list[str]:
    """The files' opening `##` lines. A manifest's description says the same, more briefly."""
    return [file.doc for file in layer.files if file.doc] or [layer.about.description]
