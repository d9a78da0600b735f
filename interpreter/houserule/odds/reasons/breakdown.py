"""Adds fights up by creature, by source, by round and by each fight of a day."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from houserule.names import spoken
from houserule.odds.guide import Guide
from houserule.odds.reasons.chronicle import Chronicle
from houserule.odds.rosters import groups_of
from houserule.scenarios.scenario import Scenario

# Rounds are told apart until this share of the fights have ended.
_MOST_ENDED, _MOST_ROUNDS = 0.95, 12


@dataclass(frozen=True)
class Account:
    """One of the cast, or a whole crowd, on average. Harm is the health that was lost.

    The last of each list by round takes in all the later rounds. `fates` are for each member.
    """

    name: str
    count: int
    side: str
    dealt: dict[str, float]
    taken: dict[str, float]
    dealt_by_round: list[float]
    taken_by_round: list[float]
    used: dict[str, float]
    fates: dict[str, float]


@dataclass(frozen=True)
class Bout:
    """One fight of a day, which is `played` on that share of days.

    `health` has each side's at the start and after each round, on those days. The rest are means
    over all days, and `fates` go by id.
    """

    played: float
    rounds: float
    taken: dict[str, float]
    fates: dict[str, dict[str, float]]
    health: dict[str, list[float]]


@dataclass(frozen=True)
class Reasons:
    """Of the first so many `samples`. `health` names the field, and nobody dealt `unclaimed`."""

    samples: int
    health: str
    rounds: float
    creatures: dict[str, Account]
    unclaimed: dict[str, float]
    fights: list[Bout]


def reasons(scenario: Scenario, guide: Guide, played: Sequence[Chronicle]) -> Reasons:
    assert guide.health
    entity, size = guide.health[0], len(played)
    groups = {i: e for i, e in groups_of(scenario).items() if scenario.types[e.ids[0]] is entity}
    owners = {member: id for id, each in groups.items() for member in each.ids}
    sides = {owners[who]: side for each in played for who, side in each.sides.items() if side}
    rounds = _rounds_shown([len(fight) - 1 for each in played for fight in each.health])
    dealt, taken, used = (defaultdict[str | None, Counter[str]](Counter) for _ in range(3))
    dealt_in, taken_in = (Counter[tuple[str | None, int]]() for _ in range(2))
    fates = Counter[tuple[str, str]]()
    for each in played:
        for by, to, amount, cause, when in each.harms:
            source, target = by and owners[by], owners[to]
            dealt[source][cause] += amount
            taken[target][f"{groups[source].name}: {cause}" if source else cause] += amount
            dealt_in[source, min(when.round, rounds - 1)] += amount
            taken_in[target, min(when.round, rounds - 1)] += amount
        for who, name, _ in each.uses:
            used[owners[who]][name] += 1
        fates.update((owners[who], name) for who, name in {mark[:2] for mark in each.fates})
    creatures = {
        id: Account(
            group.name,
            len(group.ids),
            sides.get(id, group.name),
            _means(dealt[id], size),
            _means(taken[id], size),
            [dealt_in[id, at] / size for at in range(rounds)],
            [taken_in[id, at] / size for at in range(rounds)],
            _means(used[id], size),
            {name: fates[id, name] / size / len(group.ids) for name in guide.fates},
        )
        for id, group in groups.items()
    }
    most = max(len(each.health) for each in played)
    bouts = [_bout(at, played, guide, creatures, owners) for at in range(most)]
    health, in_all = spoken(guide.health[1].name), sum(each.rounds for each in bouts)
    return Reasons(size, health, in_all, creatures, _means(dealt[None], size), bouts)


def _bout(
    at: int,
    played: Sequence[Chronicle],
    guide: Guide,
    creatures: Mapping[str, Account],
    owners: Mapping[str, str],
) -> Bout:
    size, fought = len(played), [each.health[at] for each in played if at < len(each.health)]
    harms = [harm for each in played for harm in each.harms if harm.when.fight == at]
    # Those who are left over from an earlier fight, and take no part, are not counted.
    active = {owners[use.who] for each in played for use in each.uses if use.when.fight == at}
    active.update(owners[who] for harm in harms for who in harm[:2] if who)
    sides = {who: creatures[id].side for who, id in owners.items() if id in active}
    taken = dict.fromkeys(sides.values(), 0)
    for harm in harms:
        taken[sides[harm.target]] += harm.amount
    fates = Counter[tuple[str, str]]()
    for each in played:
        met = {mark[:2] for mark in each.fates if mark.when.fight == at}
        fates.update((name, owners[who]) for who, name in met)
    last = _rounds_shown([len(each) - 1 for each in fought])
    health = {side: [0] * (last + 1) for side in taken}
    for fight in fought:
        for round in range(last + 1):
            # A fight that is over stays as it ended.
            for who, left in fight[min(round, len(fight) - 1)].items():
                if who in sides:
                    health[sides[who]][round] += left
    return Bout(
        len(fought) / size,
        sum(len(each) - 1 for each in fought) / size,
        {side: each / size for side, each in taken.items()},
        {
            name: {i: n / size / e.count for i, e in creatures.items() if (n := fates[name, i])}
            for name in guide.fates
        },
        {side: [each / len(fought) for each in series] for side, series in health.items()},
    )


def _rounds_shown(lengths: Sequence[int]) -> int:
    if not lengths:
        return 0
    return min(_MOST_ROUNDS, sorted(lengths)[int(_MOST_ENDED * len(lengths))])


def _means(totals: Counter[str], size: int) -> dict[str, float]:
    return {name: total / size for name, total in totals.most_common()}
