"""Which change to a name is in force.

A change overrides those in the layers that it builds on. Unrelated changes must be equal: the
order in which bases load never decides.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from houserule.diagnostics import Diagnostic, Span
from houserule.linker.layers import Layer

N = TypeVar("N", covariant=True)


class Said(Protocol):
    @property
    def layer(self) -> Layer: ...

    @property
    def span(self) -> Span: ...


S = TypeVar("S", bound=Said)


@dataclass(frozen=True, eq=False)
class Change(Generic[N]):
    """One layer's word on a name. A removal has no node."""

    layer: Layer
    span: Span
    node: N | None


def last_words(changes: Sequence[S]) -> list[S]:
    """The changes, given in load order, that no later one overrules."""
    standing: list[S] = []
    for change in changes:
        standing = [*(old for old in standing if old.layer not in change.layer.sees), change]
    return standing


def seen_by(layer: Layer, changes: Sequence[S]) -> list[S]:
    """The last words among the changes that `layer` builds on."""
    return last_words([change for change in changes if change.layer in layer.sees])


def can_see(layer: Layer, homes: Collection[Layer], private: bool) -> bool:
    """Whether `layer` can name what `homes` brought in."""
    if private:
        return any(home.ruleset is layer.ruleset for home in homes)
    return not layer.sees.isdisjoint(homes)


def nearness(layer: Layer, homes: Collection[Layer]) -> tuple[bool, bool, int]:
    """Of two things with one name, `layer` means its own, or else a user's, or else the later."""
    first = min(homes, key=lambda home: len(home.sees))
    return first.ruleset is layer.ruleset, not first.bundled, len(first.sees)


def conflict(what: str, first: Said, second: Said, cure: str) -> Diagnostic:
    one, other = first.layer.about.name, second.layer.about.name
    return Diagnostic(
        f"conflict: `{one}` and `{other}` change {what} in different ways",
        second.span,
        cure,
        related=((first.span, f"`{one}` changes it here"),),
    )
