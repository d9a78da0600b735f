"""What `balance` found, in the sentences that the command and the page both show."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from houserule.balance.results import Balance, Level, Ranked
from houserule.names import listed


def points(share: float) -> str:
    """With its sign. Only a gain of exactly nothing reads as 0%."""
    return "0%" if share == 0 else f"{share:+.1%}" if abs(share) < 0.0095 else f"{share:+.0%}"


def margin(level: Level) -> str:
    return f"±{max(1, round(100 * level.margin))}" if level.margin else ""


def figure(number: float) -> str:
    return f"{number:.1f}" if abs(number) < 9.95 else f"{number:,.0f}"


def summary(found: Balance) -> list[str]:
    """Short paragraphs. The rule as a whole comes first, unless it changes nothing."""
    whole = [" ".join(said)] if (said := _whole(found)) else []
    verdicts = [verdict(each) for each in found.members.values()]
    return [*(verdicts + whole if found.is_same else whole + verdicts), *found.notes]


def _whole(found: Balance) -> list[str]:
    if found.gain is None or found.margin is None:
        return []
    levels, rules, base = found.levels, found.rules, found.base
    if found.is_same:
        if not (days := sum(each.days for each in levels)):
            return ["Nothing changes for a party that has none of this."]
        return [
            f"The standard parties gain nothing by {rules}: "
            f"each of {days:,} days went just as under {base}."
        ]
    give_or_take = f"give or take {max(1, round(100 * found.margin))}%"
    if abs(found.gain) <= found.margin:
        said = [
            f"Under {rules}, a party can take on about as many foes in a day as under {base}, "
            f"{give_or_take}."
        ]
    else:
        share = points(abs(found.gain)).lstrip("+")
        said = [
            f"Under {rules}, a party can take on {share} {'more' if found.gain > 0 else 'fewer'} "
            f"foes in a day than under {base}, {give_or_take}."
        ]
    if found.members:
        said.append("That is for the standard parties, who are handed none of what is ranked here.")
    low, high = min(levels, key=lambda e: e.gain), max(levels, key=lambda e: e.gain)
    # Of many levels, two are bound to differ by a little more than their margins.
    if high.gain - low.gain > 1.5 * (high.margin + low.margin):
        said.append(
            f"It runs from {points(low.gain)} at level {low.level} "
            f"to {points(high.gain)} at level {high.level}."
        )
    if same := [each.level for each in levels if each.is_same]:
        said.append(f"Nothing changes at {_levels(same)}.")
    if unbeaten := [each.level for each in levels if each.is_cut_short]:
        said.append(
            f"At {_levels(unbeaten)} some parties never lost, so the difference is larger still."
        )
    return said


def verdict(member: Ranked) -> str:
    """One sentence, which begins with its name."""
    name, peers = member.name, member.peers
    if member.grade and member.fights_at:
        stated = f", not {member.stated}" if member.stated not in (None, member.fights_at) else ""
        return f"{name} fights at {member.grade} {member.fights_at}{stated}."
    if not member.grade and member.used is None:
        if member.worth < -member.margin:
            return f"{name} leaves its holder worse off."
        if member.worth > 0:
            return f"{name} does too little good to be told from luck in this many bouts."
        return f"{name} does no good that the standard bout can show."
    if not peers:
        return f"{name} has no other {member.among} to be ranked among."
    if member.rank == 1 and (times := member.worth / peers[-1].worth) >= 1.15:
        return f"{name} is the strongest of the {member.among}: {times:.1f} times {peers[-1].name}."
    return f"{name} {_place(member)}."


def reasons(member: Ranked) -> str:
    levels, worth, peers = _levels(member.levels), figure(member.worth), member.peers
    near = [e for e in peers if e.worth < member.worth][-1:]
    near += [e for e in peers if e.worth >= member.worth][:1]
    beside = listed((f"{each.name} {figure(each.worth)}" for each in near), "and")
    beside = f", beside {beside}" if near else ""
    if member.grade:
        place = f" It {_place(member)}." if peers else ""
        return f"A party of {levels} loses {worth} to it{beside}.{place}"
    said = [f"To a holder of {levels} it is worth {worth} ±{figure(member.margin)}{beside}."]
    if member.used == "always":
        said.append("That is if it is used whenever it can be.")
    if member.idle:
        said.append(f"Not counted: {len(member.idle)} that showed no gain there.")
    return " ".join(said)


def legend(found: Balance) -> list[str]:
    """What the members' figures are, where the standards say."""
    are_monsters = {bool(each.grade) for each in found.members.values()}
    said = (("Worth", "worth", False), ("A party's loss", "toll", True))
    return [
        f"{what} is {found.says[key]}."
        for what, key, is_monster in said
        if key in found.says and is_monster in are_monsters
    ]


def damage_table(member: Ranked) -> list[list[str]]:
    """With its heading, unless it is empty."""
    rows = [[e.name or "without it", *map(figure, e.by_level.values())] for e in member.damage]
    return [["Damage a round, at level", *member.damage[0].by_level], *rows] if rows else []


def _place(member: Ranked) -> str:
    size = len(member.peers)
    beaten = round(member.rank * size)
    if size == 1:
        return f"is {'stronger' if beaten else 'no stronger'} than {member.peers[0].name}"
    if not beaten:
        return f"is weaker than all {size} other {member.among}"
    some = f"all {size}" if beaten == size else f"{beaten} of {size}"
    return f"is stronger than {some} other {member.among}"


def _levels(levels: Sequence[int]) -> str:
    return f"level{'s' * (len(levels) > 1)} {listed(_runs(levels), 'and')}"


def _runs(levels: Sequence[int]) -> Iterable[str]:
    for _, pairs in groupby(enumerate(levels), key=lambda each: each[1] - each[0]):
        run = [str(level) for _, level in pairs]
        yield from [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
