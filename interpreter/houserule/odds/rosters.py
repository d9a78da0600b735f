"""The cast by the names that the user gave, and which of them end in the state that rules name."""

import json
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from houserule.errors import Error
from houserule.game import roster
from houserule.ir import build, code
from houserule.ir.program import Query
from houserule.ir.types import FLAG, ListOf
from houserule.names import fold
from houserule.odds.guide import State
from houserule.odds.results import NO_NUMBER, ROSTER, Number, Odds
from houserule.odds.sweeps import cues_of
from houserule.scenarios.scenario import Scenario

# Each set of entities that a fight can end with is read back on its own, and large casts have many.
MOST_LISTED = 16


class Group(NamedTuple):
    """One of the cast, or a crowd."""

    name: str
    ids: tuple[str, ...]

    @property
    def label(self) -> str:
        return f"{self.name} ×{len(self.ids)}" if len(self.ids) > 1 else self.name

    def share(self, key: str) -> float:
        """How much of it is in a list of ids, which is keyed as in `Odds.of`."""
        return len(_ids(key).intersection(self.ids)) / len(self.ids)


@dataclass(frozen=True)
class Roster:
    """`lists` has the chance of each list of the ids that end in the state."""

    title: str
    groups: dict[str, Group]
    lists: dict[str, Number]

    def chance(self, id: str) -> float:
        """For each member of a crowd, on average."""
        share = self.groups[id].share
        return min(1.0, sum(share(key) * float(each) for key, each in self.lists.items()))


def groups_of(scenario: Scenario) -> dict[str, Group]:
    """By the id that each enters with. Where two have one name, each has its id too."""
    rules, found = scenario.rules, {}
    for cue in cues_of(scenario, "enter"):
        try:
            _, fields, ids = roster.newcomers(rules, rules.machine.empty_world(), cue.event)
        except Error:
            continue
        id = str(cue.event.get("id", ids[0]))
        found[id] = Group(str(fields.get("name") or id), tuple(ids))
    bearers = Counter(each.name for each in found.values())
    return {
        id: each._replace(name=f"{each.name} ({id})") if bearers[each.name] > 1 else each
        for id, each in found.items()
    }


def roster_query(state: State) -> Query:
    """It names no id, so that another cast needs nothing compiled."""
    entity, span = state.entity, state.field.span
    who, type = code.Variable("who", entity, span), ListOf(entity)
    value = build.constant(state.value, state.field.type, span)
    test = build.apply("is", FLAG, build.field_of(build.read(who), state.field), value)
    every = code.Every(entity, type=type, span=span)
    return Query(code.Comprehension(build.read(who), who, every, test, type=type, span=span), {})


def with_roster(odds: Odds, scenario: Scenario, title: str, state: State) -> Odds:
    """Takes the answer to `roster_query` out of `of`. It says nothing of those who leave."""
    leavers = {fold(str(each.event.get("id"))) for each in cues_of(scenario, "leave")}
    groups = {
        id: each
        for id, each in groups_of(scenario).items()
        if leavers.isdisjoint(map(fold, (id, *each.ids)))
        and scenario.types.get(each.ids[0]) is state.entity
    }
    of, intervals = dict(odds.of), dict(odds.of_intervals)
    intervals.pop(ROSTER, None)
    return replace(
        odds, roster=Roster(title, groups, of.pop(ROSTER)), of=of, of_intervals=intervals
    )


@lru_cache(maxsize=4096)
def _ids(key: str) -> frozenset[str]:
    return frozenset(() if key in NO_NUMBER else json.loads(key))
