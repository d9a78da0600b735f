"""Plays fights of a sample again with a ledger, and reads each one's entries."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from houserule.odds.guide import Guide
from houserule.odds.prepare.question import Question
from houserule.odds.reasons.ledger import Kind, Ledger
from houserule.odds.results import Engine
from houserule.odds.sample.sampler import ENDED, Sampler

# Reading entries back takes far longer than playing, so very large fights get fewer.
MOST_FIGHTS, _MOST_ENTRIES = 1_000, 400_000
# A batch's entries must fit the module's memory.
_ENTRIES_IN_A_BATCH, _LARGEST_BATCH = 8_000, 500
# What harm is put down to when nothing names it.
OTHER = "other"


class When(NamedTuple):
    """Both count from 0. The time between two fights belongs to the last round of the earlier."""

    fight: int
    round: int


class Harm(NamedTuple):
    source: str | None
    target: str
    amount: int
    cause: str
    when: When


class Mark(NamedTuple):
    """Someone used what has this name, or met the fate that has."""

    who: str
    name: str
    when: When


@dataclass
class Chronicle:
    """Of one time through the scenario. Everyone goes by id."""

    # The side that each was first seen on.
    sides: dict[str, str] = field(default_factory=dict)
    harms: list[Harm] = field(default_factory=list)
    uses: list[Mark] = field(default_factory=list)
    fates: list[Mark] = field(default_factory=list)
    # For each fight: everyone's health as it began, and after each round.
    health: list[list[dict[str, int]]] = field(default_factory=list)


def chronicles(
    question: Question, guide: Guide, seed: int, runs: int, engine: Engine | None
) -> Iterator[Chronicle]:
    """Of the first that end and meet the condition. One that the ledger makes fail is the last."""
    assert guide.health
    ledger = Ledger(guide, *guide.health)
    sampler = Sampler(replace(question, of={"": ledger.query}, counts={}), seed, engine)
    start, size, kept, entries = 0, 1, 0, 0
    while start < runs:
        batch = sampler.run(range(start, min(runs, start + size)))
        if batch.failures or batch.strain:
            return
        for fate, text in zip(batch.fates, batch.columns[0], strict=True):
            if fate == ENDED and (pages := json.loads(text)):
                yield _read(each for page in pages for each in page)
                kept, entries = kept + 1, entries + sum(map(len, pages))
                if kept == MOST_FIGHTS or entries > _MOST_ENTRIES:
                    return
        start += size
        size = max(1, min(_LARGEST_BATCH, 2 * start, _ENTRIES_IN_A_BATCH * start // (entries + 1)))


def _read(entries: Iterable[Mapping[str, Any]]) -> Chronicle:
    found, when, is_fighting = Chronicle(), When(0, 0), False
    health: dict[str, int] = {}
    member = rule = None
    # Who is using what, the innermost last.
    using: list[tuple[str | None, str | None]] = []

    def in_use(who: str | None) -> str | None:
        return next((name for user, name in reversed(using) if user == who and name), None)

    for entry in entries:
        kind, name, by, to, amount = entry.values()
        match kind:
            case Kind.HEALTH:
                health[to] = amount
                found.sides.setdefault(to, name or "")
            case Kind.USE:
                # A spell's own attack is no second use of it.
                if by and name and name != in_use(by):
                    found.uses.append(Mark(by, name, when))
                using.append((by, name))
            case Kind.USED:
                using.pop()
            case Kind.HARM:
                cause = name or member or in_use(by) or rule or OTHER
                found.harms.append(Harm(by, to, amount, cause, when))
                member = rule = None
            case Kind.MEMBER:
                member = name
            case Kind.RULE:
                rule = name
            case Kind.FATE if to:
                found.fates.append(Mark(to, name, when))
            case Kind.ROUND:
                found.health += [] if is_fighting else [[]]
                found.health[-1].append(health := {})
                when, is_fighting = When(len(found.health) - 1, len(found.health[-1]) - 1), True
            case Kind.END:
                health = {}
                if is_fighting:
                    found.health[-1].append(health)
                is_fighting = False
    return found
