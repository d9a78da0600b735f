"""The places in the rules where something can happen. Each log entry starts with its site.

The rest of an entry is raw values, so that play builds no output that nobody asks for. Players
are shown nothing of a site that `tells_of_secret`.
"""

from itertools import compress
from typing import Any, NamedTuple

from houserule.ir import code
from houserule.ir.program import Event, Field, Prompt, Threshold, Timer, Track
from houserule.ir.types import Type
from houserule.runtime.outputs import Reason
from houserule.runtime.world import Log, World


class Began(NamedTuple):
    """Entry: depth, then the event's fields."""

    event: Event
    rule: str | None
    hidden_fields: frozenset[str] = frozenset()
    tells_of_secret: bool = False
    # The fields that hold something private this time.
    private: tuple[str, ...] = ()


class Changed(NamedTuple):
    """Entry: the entity or the tracks, the old value, the new value."""

    slot: str
    what: Field | Track
    rule: str | None
    secret: bool = False
    # Whether the new value shows what the old one was, or was before. It matters for a secret one.
    shows_old: bool = False
    # What modifiers add to both numbers, so that an `override` is told as it was typed.
    offset: int = 0


class Adjusted(NamedTuple):
    """What players see of such a change. Entry: the entity or the tracks; a number, or items."""

    what: Field | Track
    rule: str | None
    adds: bool


class Scratch(NamedTuple):
    """A change that only undoing needs to know of. Its entry is that of `Changed`."""

    slot: str


class Timed(NamedTuple):
    """Entry: the output that tells of a timer being set, or ending; and whom it is about."""

    timer: Timer
    rule: str | None
    ends: bool
    # Whether it can be set within a `do … secretly`.
    may_be_veiled: bool = False
    tells_of_secret: bool = False


class Rolled(NamedTuple):
    """Entry: the dice, their faces (one, several or None), the total, the roller.

    A roll on a table adds the table and the `plus`.
    """

    node: code.Roll
    rule: str | None
    key: int
    # The event that makes it, and what the generated code calls each of that one's fields.
    within: tuple[Event, tuple[str, ...]] | None = None


class Said(NamedTuple):
    """Entry: the text."""

    rule: str | None
    secret: bool


class Asked(NamedTuple):
    """Entry: the question as the host sees it; or, once it is answered, that and the reply."""

    prompt: Prompt
    rule: str | None
    secret: bool
    private: tuple[str, ...] = ()


class Private(NamedTuple):
    """The roll that comes next has dice that were worked out from something private."""

    rule: str | None


class Moved(NamedTuple):
    """An `enter`, `leave` or `override`. Entry: the entity or None, and the fields to report."""

    name: str


class Veil(NamedTuple):
    """Where a `do … secretly` begins (1) or ends (-1)."""

    change: int


class Explained(NamedTuple):
    """Entry: the value of each operand."""

    reason: Reason
    operands: tuple[tuple[str, Type], ...] = ()
    tells_of_secret: bool = False


class Weighed(NamedTuple):
    """Entry: the value before and after, and the level; whether it was crossed, collected and due;
    and whether each of its `unless` thresholds was collected.
    """

    threshold: Threshold
    tells_of_secret: bool = False


class LookedUp(NamedTuple):
    """Entry: the table and the row's index."""


ENTER, LEAVE, OVERRIDE = Moved("enter"), Moved("leave"), Moved("override")


def with_private(site: Began | Asked, names: tuple[str, ...], *tests: bool) -> Began | Asked:
    return site._replace(private=tuple(compress(names, tests))) if site and any(tests) else site


def is_private(site: Began | Asked | None, name: str) -> bool:
    return site is not None and name in site.private


def roll_back(g: World, log: Log) -> None:
    for entry in reversed(log):
        site = entry[0]
        if type(site) is Changed or type(site) is Scratch:
            setattr(entry[1], site.slot, entry[2])
        elif site is ENTER:
            g.dismiss(entry[1])
        elif site is LEAVE:
            g.admit(entry[1])


def enough_to_undo(log: Log) -> Log:
    """A log that rolls back to the same state, with only the first change to each place."""
    kept: dict[object, tuple[Any, ...]] = {}
    for entry in log:
        if type(site := entry[0]) is Changed:
            kept.setdefault((entry[1], site.slot), (site, entry[1], entry[2], None))
        elif type(site) is Moved:
            kept[site, entry[1]] = entry
    return list(kept.values())


def veils_in(log: Log) -> int:
    return sum(entry[0].change for entry in log if type(entry[0]) is Veil)


def is_veiled(log: Log) -> bool:
    return veils_in(log) > 0
