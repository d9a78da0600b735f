"""The whole numbers that stand for the solver's states."""

from itertools import product

import pytest

from houserule.ir.types import FLAG
from houserule.limits import Limits
from houserule.odds.exact.budget import Budget, TooLarge
from houserule.odds.exact.packing import Cell, PackedWorld


@pytest.fixture
def world():
    return PackedWorld(Limits(), 0, Budget(1_000_000, "is too large"))


def test_states_seldom_share_a_hash(world):
    """If they do, every lookup of a state in a large fight becomes a search."""
    # Every third cell lies almost on the last one in a hash.
    cells = [Cell(world, 0) for _ in range(10)][::3]
    states = set()
    for values in product(range(10), repeat=len(cells)):
        for cell, value in zip(cells, values, strict=True):
            cell.write(None, value)
        assert tuple(cell.read() for cell in cells) == values
        states.add(world.now)
    assert len(states) == 10_000
    assert len(set(map(hash, states))) > 9_900


def test_a_cell_uses_every_code_and_then_refuses(world):
    before, cell = Cell(world, "kept"), Cell(world, 0, FLAG)
    for value in (1, 2, 3, 0, 2):
        cell.write(None, value)
        assert (before.read(), cell.read()) == ("kept", value)
    with pytest.raises(TooLarge):
        cell.write(None, 4)
