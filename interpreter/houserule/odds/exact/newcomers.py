"""Entities that enter in a loop, in a world whose states must come round again."""

from copy import copy

from houserule.odds.exact.packing import PackedWorld
from houserule.odds.prepare.staging import Stage
from houserule.runtime.world import Entity, slot
from houserule.runtime.writing import entities_in

# The memory that a new cell takes, in units of the budget.
_CELL = 100


class Newcomers:
    """Every path gets the same copy. One who has left is used again once nothing refers to them."""

    def __init__(self, stage: Stage) -> None:
        assert isinstance(stage.g, PackedWorld)
        self._stage, self._g = stage, stage.g
        self._copies: dict[Entity, list[Entity]] = {}

    def spawn(self, original: Entity) -> Entity:
        g, stage = self._g, self._stage
        copies, places = self._copies.setdefault(original, []), stage.code.changing(original)
        tracks = (getattr(g.tracks, slot(at)) for at in range(len(stage.tracks)))
        held = entities_in(tracks)
        spare = next((each for each in copies if each not in held), None)
        if spare is None:
            g.budget.spend(_CELL * len(places) + len(copies))
            copies.append(spare := copy(original))
            g.pack(spare, {name: place.type for name, place in places.items()})
        for name in places:
            setattr(spare, name, getattr(original, name))
        return spare
