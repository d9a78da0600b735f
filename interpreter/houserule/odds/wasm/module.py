"""A compiled module, as the cache keeps it."""

from dataclasses import dataclass

from houserule.ir.program import Field, Setting, Table
from houserule.odds.wasm.image import Image
from houserule.odds.wasm.memo import Memo


@dataclass(frozen=True)
class Module:
    """It serves every stage with one `outline`, and has none of a scenario's values.

    A fight's result is a row: each value asked about, as a key, each count, and each tally.
    """

    binary: bytes
    image: Image
    memo: Memo
    # The words at the start of the state, which these addresses are in.
    size: int
    # Of each stream of dice, by name.
    streams: dict[str, int]
    # Of each setting and table, and of each track by its place among the stage's.
    cells: dict[Setting | Table | int, int]
    # Of the list of events in each of the stage's `runs`; and whether those can be refused.
    runs: list[tuple[int, bool]]
    # Of the tally of each statement among the stage's `refusers`.
    tallies: list[int]
    # The entities' fields that it reads.
    fields: frozenset[Field]
    # As the stage's `code` has them.
    state: frozenset[Field | str]
    may_run_away: bool
