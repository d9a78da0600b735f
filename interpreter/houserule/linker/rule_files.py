"""One rule file, parsed once for each text that it has had, and only if its AST is wanted."""

import functools
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar
from weakref import WeakKeyDictionary

from houserule import cache
from houserule.diagnostics import Diagnostic, Source, Span
from houserule.limits import Limits
from houserule.linker.files import Place

if TYPE_CHECKING:
    from houserule.syntax import nodes

T = TypeVar("T")

# The AST of a longer text is not kept in memory between loads.
_LARGEST_REMEMBERED = 100_000


@dataclass(frozen=True)
class Outline:
    """What a file names: each base (and whether it is in quotes), and each table's file."""

    doc: str
    bases: list[tuple[str, bool, Span]]
    tables: list[tuple[str, Span]]


_outlines: "WeakKeyDictionary[Source, dict[Limits, Outline]]" = WeakKeyDictionary()


@dataclass(eq=False)
class RuleFile:
    """Text that is not `saved` on disk is passing, and is kept out of the cache."""

    source: Source
    limits: Limits
    saved: bool
    # The files of its tables that could be found, by the path that it writes, with their hashes.
    tables: dict[str, tuple[Place, bytes]] = field(default_factory=dict)

    @functools.cached_property
    def parsed(self) -> "tuple[nodes.File, list[Diagnostic]]":
        small = len(self.source.text) <= _LARGEST_REMEMBERED
        return (_parse if small else _parse.__wrapped__)(self.source, self.limits, self.saved)

    def outline(self) -> Outline:
        known = _outlines.setdefault(self.source, {})
        if (limits := self.limits) not in known:
            found = _remember("outline", self.source, limits, self.saved, self._outline)
            # Its spans would keep the text alive.
            if found.bases or found.tables:
                return found
            known[limits] = found
        return known[limits]

    @property
    def content(self) -> object:
        """All that its AST depends on, tables included."""
        return self.source.digest, [(place.name, hash) for place, hash in self.tables.values()]

    def _outline(self) -> Outline:
        from houserule.syntax import nodes

        file = self.parsed[0]
        bases = (each for each in file.declarations if isinstance(each, nodes.Extends))
        grids = (getattr(each, "grid", None) for each in file.declarations)
        return Outline(
            file.doc,
            [(each.base, each.quoted, each.span) for each in bases],
            [(each.path, each.span) for each in grids if isinstance(each, nodes.GridFile)],
        )


# An editor checks after every key, when only one file has changed.
@functools.lru_cache(maxsize=512)
def _parse(source: Source, limits: Limits, saved: bool) -> "tuple[nodes.File, list[Diagnostic]]":
    def parse_now() -> "tuple[nodes.File, list[Diagnostic]]":
        from houserule.syntax.parser import parse

        return parse(source, limits)

    return _remember("ast", source, limits, saved, parse_now)


def _remember(what: str, source: Source, limits: Limits, saved: bool, make: Callable[[], T]) -> T:
    return cache.remember((what, source.digest, limits), make, [source], keep=saved)
