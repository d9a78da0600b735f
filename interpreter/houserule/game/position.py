"""A game at rest, as plain records."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from houserule.ir.program import Field
from houserule.runtime.questions import Question, RollQuestion
from houserule.runtime.script import Reply
from houserule.runtime.world import Log, World


@dataclass(frozen=True)
class Pending:
    """An event that waits: as it was sent, the replies so far, and what it has done with them."""

    event: dict[str, Any]
    replies: tuple[Reply, ...]
    question: Question | RollQuestion
    log: Log
    # At a roll: the fields of the event that makes it, as they now stand.
    within: Mapping[Field, Any]


@dataclass(frozen=True)
class Position:
    """How far a game has got: what a save is made from, and what it is read back into."""

    world: World
    dice: Literal["roll", "ask"]
    accepted: int
    history: Sequence[Log]
    pending: Pending | None = None
    # How many events were refused after rolling dice, by the count of those accepted before them.
    tries: Mapping[int, int] = field(default_factory=dict)
