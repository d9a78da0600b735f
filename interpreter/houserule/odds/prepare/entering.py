"""Enters a stage's cast. Most of them are as in the last question, and are not read again."""

from collections.abc import Mapping
from copy import copy
from functools import lru_cache
from typing import Any

from houserule.game import roster
from houserule.game.ruleset import Ruleset
from houserule.ir.members import named_in
from houserule.names import fold
from houserule.runtime.faults import FAILURES
from houserule.runtime.world import Entity, World
from houserule.runtime.writing import entities_in, values_of

_MOST_KEPT = 500

# Those whom an `enter` brings in, and the members that they name.
Entrants = tuple[list[Entity], frozenset[str]]


class _EmptyWorld(World):
    """It notes whether anything that enters looks at who else is there."""

    __slots__ = ("was_searched",)

    def admit(self, entity: Entity) -> None:
        self.was_searched = getattr(self, "was_searched", False) or bool(self.every)
        super().admit(entity)


def enter(rules: Ruleset, g: World, data: Mapping[str, Any]) -> Entrants:
    """As `roster.enter`, while the tracks are as at the start."""
    known, key = _known(rules), repr(data)
    if (found := known.get(key)) is None:
        empty = _EmptyWorld(g.limits)
        empty.reader, empty.tracks = g.reader, g.tracks
        try:
            found = _entered(rules, empty, data)
        except FAILURES:
            return _entered(rules, g, data)
        if empty.was_searched or entities_in(map(values_of, found[0])):
            return _entered(rules, g, data)
        if len(known) < _MOST_KEPT:
            known[key] = found
    is_full = len(g.entities) + len(found[0]) > g.limits.entities
    if is_full or any(fold(each.id) in g.folded for each in found[0]):
        return _entered(rules, g, data)
    for each in (entities := list(map(copy, found[0]))):
        each.serial = g.next_serial()
        g.admit(each)
    return entities, found[1]


def _entered(rules: Ruleset, g: World, data: Mapping[str, Any]) -> Entrants:
    g.steps, before = g.limits.steps, len(g.entities)
    roster.enter(rules, g, data)
    entities = list(g.entities.values())[before:]
    return entities, named_in(rules.program, map(values_of, entities))


@lru_cache(4)
def _known(rules: Ruleset) -> dict[str, Entrants]:
    return {}
