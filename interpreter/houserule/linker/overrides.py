"""Who said what about a name, and whose word is last.

A change overrules those in the layers that it builds on. Changes that nothing overrules must
agree: the order in which bases load never decides.
"""

from collections.abc import Sequence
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


def conflict(what: str, first: Said, second: Said, cure: str) -> Diagnostic:
    one, other = first.layer.about.name, second.layer.about.name
    return Diagnostic(
        f"conflict: `{one}` and `{other}` change {what} in different ways",
        second.span,
        cure,
        related=((first.span, f"`{one}` changes it here"),),
    )
