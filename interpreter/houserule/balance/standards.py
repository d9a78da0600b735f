"""What the manifests' `balance` keys say. A later ruleset's key replaces an earlier one's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from houserule.diagnostics import Source, Span
from houserule.documents.reading import Document, read_document
from houserule.errors import CheckFailed
from houserule.linker.layers import Layers


@dataclass(frozen=True)
class Key:
    """A value in a manifest, which knows where it is written. The schema has checked its shape."""

    document: Document
    path: tuple[Any, ...] = ()

    @property
    def value(self) -> Any:
        found = self.document.data
        for step in self.path:
            found = found[step]
        return found

    @property
    def span(self) -> Span:
        return self.document.span(*self.path)

    @property
    def numbers(self) -> list[int]:
        return [int(each) for each in self.value]

    def __getitem__(self, step: str | int) -> "Key":
        return Key(self.document, (*self.path, step))

    def __iter__(self) -> Iterator["Key"]:
        return (self[at] for at in range(len(self.value)))

    def get(self, name: str) -> "Key | None":
        return None if self.value.get(name) is None else self[name]

    def inside(self, text: str) -> Span:
        """An expression that is written here, without YAML's own quotes and folds."""
        span = self.span
        if (at := span.text.find(text)) >= 0:
            return Span(span.source, span.start + at, span.start + at + len(text))
        return Span(Source(span.source.name, text, span.source.path, span.line), 0, len(text))


@dataclass(frozen=True)
class Standards:
    """`last` is the `balance` key of the last manifest that has one."""

    keys: Mapping[str, Key]
    last: Key

    def __getitem__(self, name: str) -> Key:
        if name not in self.keys:
            raise CheckFailed(
                f"`balance` needs `{name}`, and no manifest gives it",
                self.last.document.span("balance", key=True),
                f"add `{name}` here",
            )
        return self.keys[name]

    @property
    def levels(self) -> range:
        return range(1, len(self["budgets"].value) + 1)

    def budget(self, level: int, heroes: int, foes: int) -> float:
        """What each of so many foes may cost."""
        budgets = self["budgets"].numbers
        crowding = self["crowding"].numbers if "crowding" in self.keys else [100]
        each = budgets[max(1, min(level, len(budgets))) - 1]
        return each * heroes * 100 / crowding[min(foes, len(crowding)) - 1] / foes


def manifests_of(read: Layers) -> list[Key]:
    """Bases first."""
    return [Key(read_document(each.manifest)) for each in read.layers if each.manifest]


def standards_of(manifests: list[Key]) -> Standards | None:
    found = [each["balance"] for each in manifests if each.get("balance")]
    keys = {name: each[name] for each in found for name in each.value}
    return Standards(keys, found[-1]) if found else None
