"""One flat ruleset: every declaration in force, and where each came from."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from houserule.diagnostics import Diagnostic, Source, Span
from houserule.linker.layers import Layer, Layers
from houserule.linker.overrides import Change, can_see, nearness
from houserule.syntax import nodes

N = TypeVar("N")
# A namespace and a name in it. Each event's blows and steps, and each kind's members, have one.
Key = tuple[str, str]


@dataclass(eq=False)
class Entry(Generic[N]):
    """A declaration in force, or a field, enum value, option or entry of one.

    One whose name another ruleset has taken is called `name@ruleset`, in its node too.
    """

    node: N
    # Where its text stands, which decides what that text can see.
    layer: Layer
    # The layers that brought its name in, which decide who can see it.
    homes: set[Layer]
    # The declarations that it took the place of, oldest first.
    replaced: list[N] = field(default_factory=list)
    parts: dict[str, "Entry[Any]"] = field(default_factory=dict)
    # What amends a table or a member, gives a setting its default, or makes a kind of a type.
    amendments: list[Change[Any]] = field(default_factory=list)
    # A member's kind, or the member whose block this stands in.
    owner: "Entry[Any] | None" = None

    @property
    def span(self) -> Span:
        """Where it is named."""
        return name_of(self.node).span

    @property
    def private(self) -> bool:
        return any(getattr(each, "private", False) for each in (self.node, *self.replaced))

    def is_seen_by(self, layer: Layer) -> bool:
        return can_see(layer, self.homes, self.private)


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
    # For a name that several rulesets declare, what those that lost it are called.
    shadowed: dict[str, list[str]] = field(default_factory=dict)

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

    def find(self, layer: Layer, namespace: str, name: str) -> Entry[Any] | None:
        """What that name means in the text of `layer`."""
        found = (self.entries.get((namespace, each)) for each in self.spellings(name))
        seen = [each for each in found if each and each.is_seen_by(layer)]
        return max(seen, key=lambda each: nearness(layer, each.homes), default=None)

    def spellings(self, name: str) -> tuple[str, ...]:
        return name, *self.shadowed.get(name, ())

    def excuses(self, name: str) -> bool:
        return self.incomplete or name in self.broken


def kind_of(node: object) -> str:
    """The keyword that declares a node."""
    if isinstance(node, nodes.Member):
        return node.kind.text
    if isinstance(node, nodes.Rule):
        return "rule"
    return "value" if isinstance(node, nodes.Name) else type(node).__name__.lower()


def name_of(node: Any) -> nodes.Name:
    name: nodes.Name = node if isinstance(node, nodes.Name) else node.name
    return name


def as_written(name: str) -> str:
    """A name without the ruleset that a shadowed one is marked with."""
    return name.partition("@")[0]
