"""Ranks members by what each adds to a bout: a short fight against foes that outlast it.

No damage is wasted there, and more of it does not end the fight sooner. Every member meets the
same foes with the same dice, and nothing is searched for, so more dice are never worth less.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from math import fsum, hypot, sqrt
from statistics import fmean
from typing import Any, NamedTuple

from houserule.balance.arena import FOES, PARTY, Arena, NoPreset, Row, Series, at_level, cast_of
from houserule.balance.candidates import Candidate
from houserule.balance.results import Damage, Peer, Ranked, rank_among
from houserule.errors import Invalid, Unreadable
from houserule.ir.types import FLAG, NUMBER
from houserule.literals import read_flag
from houserule.odds.results import Z
from houserule.scenarios.plans import Line
from houserule.scenarios.scenario import Cue, Scenario

_ASKED = "worth", "damage", "rounds"
_WAYS = "with", "without"
# What makes no difference to so many bouts is tried no further.
_FIRST_BOUTS = 24


class _Worth(NamedTuple):
    """For one holder. If `is_forced`, the member is used whenever it can be."""

    mean: float
    margin: float
    is_forced: bool


class Ranking:
    """`sample` is the fewest bouts that are played of any member."""

    def __init__(
        self,
        arena: Arena,
        asked: Sequence[Candidate],
        every: Sequence[Candidate],
        seed: int,
        sample: int,
    ) -> None:
        self._bout = bout = arena.standards["bout"]
        try:
            rules = arena.rules.with_settings(bout.value.get("settings") or {})
        except Invalid as error:
            raise Unreadable(error.text, bout["settings"].span, error.cure) from None
        self._arena = replace(arena, rules=rules)
        self._seed, self._sample = seed, max(2, sample)
        self._own = [each for each in every if each.is_own]
        self.ranked: dict[Candidate, Ranked] = {}
        self.notes: list[str] = []
        self._scenarios: dict[object, Scenario] = {}
        self._played: dict[str, list[Row]] = {}
        self._latest: tuple[list[Row], Callable[[range], list[Row]]] | None = None
        self._worths: dict[Candidate, _Worth] = {}
        self._asked = [each for each in asked if self._can_be_given(each)]
        groups = {each.among for each in self._asked}
        alike = (e for e in every if not e.is_own and e.among in groups and self._is_peer(e))
        self._peers = [each for each in alike if self._can_be_given(each)]
        # A few members have many bouts each. How many never depends on how any of them turns out.
        self._own_size = self._sample * max(3, min(16, 24 // max(1, len(self._asked))))
        self._peer_size = self._sample * max(1, min(4, 100 // max(1, len(self._peers))))

    def __len__(self) -> int:
        return 2 * len(self._asked) + len({*self._peers} - {*self._asked})

    def steps(self) -> Iterator[str]:
        """Each is ranked, and ranked again as each of its peers is weighed."""
        for own in self._asked:
            self._worths[own] = self._best_worth(own)
            yield own.key
            for peer in self._peers_of(own):
                if peer not in self._worths and peer not in self._asked:
                    self._worths[peer] = self._peer_worth(peer)
                    self.ranked[own] = self._ranked(own)
                    yield peer.key
            self.ranked[own] = self._ranked(own)
        for own in self._asked:
            self.ranked[own] = replace(self._ranked(own), damage=self._damage(own))
            yield f"the damage of {own.key}"

    def _peers_of(self, own: Candidate) -> list[Candidate]:
        return [each for each in self._peers if each.among == own.among and each is not own]

    def _useful(self, own: Candidate) -> list[Candidate]:
        """Its peers that have been seen to do some good, the weakest first."""
        worths = self._worths
        found = (e for e in self._peers_of(own) if e in worths and worths[e].mean > 0)
        return sorted(found, key=lambda each: worths[each].mean)

    def _ranked(self, own: Candidate) -> Ranked:
        worth, useful = self._worths[own], self._useful(own)
        peers = [Peer(each.key, self._worths[each].mean) for each in useful]
        return Ranked(
            name=own.key,
            kind=own.kind,
            among=own.among,
            levels=own.levels,
            rank=rank_among(worth.mean, peers),
            worth=worth.mean,
            margin=worth.margin,
            peers=peers,
            idle=[e.key for e in self._peers_of(own) if e in self._worths and e not in useful],
            used=None if worth.mean <= worth.margin else "always" if worth.is_forced else "usually",
        )

    def _best_worth(self, own: Candidate) -> _Worth:
        """By the usual tactics, or used whenever it can be, which needs no hint for them."""
        usual, forced = (self._difference(own, _FIRST_BOUTS, each) for each in (False, True))
        ways = (False,) if usual[:2] == forced[:2] else (False, True)
        found = (self._difference(own, self._own_size, each) for each in ways)
        return max(found, key=lambda each: each.mean)

    def _peer_worth(self, peer: Candidate) -> _Worth:
        first = self._difference(peer, _FIRST_BOUTS, False)
        return self._difference(peer, self._peer_size, False) if any(first[:2]) else first

    def _difference(self, member: Candidate, size: int, is_forced: bool) -> _Worth:
        means, margins = [], []
        for level in member.levels:
            having = self._rows(self._scenario(member, level, "with", is_forced), level, size)
            without = self._rows(self._scenario(member, level, "without"), level, size)
            gains = [new[0] - old[0] for old, new in zip(without, having, strict=True)]
            means.append(mean := fmean(gains))
            margins.append(Z * sqrt(fsum((each - mean) ** 2 for each in gains) / (size - 1) / size))
        shares = len(member.levels) * len(member.trial["holders"].value)
        return _Worth(fsum(means) / shares, hypot(*margins) / shares, is_forced)

    def _damage(self, own: Candidate) -> list[Damage]:
        """Beside that of the top and the middle peer that adds damage, for like holders if any."""

        def dealt(member: Candidate, level: int, way: str = "with") -> float:
            is_forced = way == "with" and self._worths[member].is_forced
            scenario = self._scenario(member, level, way, is_forced)
            rows = self._rows(scenario, level, max(_FIRST_BOUTS, self._sample // 3))
            rounds = sum(each[2] for each in rows) * len(member.trial["holders"].value)
            return float(sum(each[1] for each in rows) / max(1, rounds))

        def total(member: Candidate, way: str = "with") -> float:
            return fsum(dealt(member, level, way) for level in member.levels)

        def holders(member: Candidate) -> list[object]:
            return [each.event.get("from") for each in self._holders(member, levels[0], "neither")]

        levels, peers = self._shown_levels(own), self._useful(own)
        peers = sorted(
            [each for each in peers if holders(each) == holders(own)] or peers, key=total
        )
        peers = [each for each in peers if total(each) > 1.1 * total(each, "without")] or peers
        shown = dict.fromkeys([own, *peers[-1:], *peers[len(peers) // 2 :][:1]])
        rows = [Damage(e.key, {str(level): dealt(e, level) for level in levels}) for e in shown]
        return [*rows, Damage(None, {str(level): dealt(own, level, "without") for level in levels})]

    def _shown_levels(self, member: Candidate) -> list[int]:
        grows = read_flag(str(member.trial.value.get("grows", "yes")))
        more = self._bout["levels"].numbers if grows and self._bout.get("levels") else []
        return sorted({*member.levels, *(each for each in more if each > min(member.levels))})

    def _rows(self, scenario: Scenario, level: int, size: int) -> list[Row]:
        """Many members share the bout without them, which is played only once."""
        rows = self._played.setdefault(repr(([e.event for e in scenario.cast], scenario.plans)), [])
        if len(rows) < size:
            # The last is kept, since a first few bouts are often followed by more.
            if self._latest is None or self._latest[0] is not rows:
                self._latest = rows, self._series.player(scenario, self._seed, f"at level {level}")
            rows += self._latest[1](range(len(rows), size))
        return rows[:size]

    @cached_property
    def _series(self) -> Series:
        cast: list[Cue] = []
        for own in self._asked:
            levels = self._shown_levels(own)
            cast += cast_of(self._scenario(own, level, way) for level in levels for way in _WAYS)
            for peer in self._peers_of(own):
                # One holder brings into play all that the others would.
                cast += (self._holders(peer, e, way)[0] for e in peer.levels for way in _WAYS)
                cast += self._holders(peer, levels[-1], "neither")
        of = {name: self._arena.query(self._bout[name], NUMBER) for name in _ASKED}
        return Series(self._arena, cast, of)

    def _is_peer(self, member: Candidate) -> bool:
        test = member.trial.get("peers")
        return test is None or bool(self._arena.value(test, FLAG, member.names))

    def _can_be_given(self, member: Candidate) -> bool:
        try:
            self._holders(member, member.levels[0], "with")
        except NoPreset as error:
            if member.is_own:
                self.notes.append(f"{member.key} is not ranked, since {error.text}.")
            return False
        return True

    def _holders(self, member: Candidate, level: int, way: str) -> list[Cue]:
        arena, trial, names = self._arena, member.trial, {**member.names, **at_level(level)}
        more = arena.filled(trial[way], names) if trial.get(way) else {}
        holders = []
        for number, each in enumerate(trial["holders"], 1):
            own = arena.filled(each, names)
            fields = _joined({"from": own} if isinstance(own, str) else own, more)
            holders.append(arena.entering(each, f"hero {number}", PARTY, fields | _HOLDER))
        return holders

    def _scenario(
        self, member: Candidate, level: int, way: str, is_forced: bool = False
    ) -> Scenario:
        known = member, level, way, is_forced
        if known not in self._scenarios:
            arena, friends = self._arena, member.trial.get("friends")
            holders, names = self._holders(member, level, way), {**member.names, **at_level(level)}
            party = holders + (arena.party(friends, names, len(holders) + 1) if friends else [])
            places = list(self._bout["foes"])
            near = arena.foes_near(arena.standards.budget(level, len(party), len(places)))
            foes = [
                arena.entering(place, f"foe {at}", FOES, {"from": foe.value, **place.value})
                for at, place in enumerate(places)
                for foe in [near[at % len(near)]]
            ]
            # Bouts share a module only if all have plans, so the others have one for nobody.
            plans: tuple[Line, ...] = (Line("nobody", ""),)
            if is_forced:
                used = member, *(each for each in self._own if each.comes_with(member))
                plans = tuple(Line(who.event["id"], each.key) for who in holders for each in used)
            self._scenarios[known] = replace(arena.scenario(party + foes), plans=plans)
        return self._scenarios[known]


_HOLDER = {"name": "holder"}


def _joined(fields: Mapping[str, Any], more: Mapping[str, Any]) -> dict[str, Any]:
    lists = (e for e in more if isinstance(more[e], list) and isinstance(fields.get(e), list))
    return {**fields, **more, **{name: fields[name] + more[name] for name in lists}}
