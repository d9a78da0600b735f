"""The reasons, and the figures under each assumption, as tables of words for text and pages."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from houserule.odds.report import digits
from houserule.odds.results import Number, Z

if TYPE_CHECKING:
    from houserule.odds.reasons.breakdown import Account, Reasons
    from houserule.odds.report.comparison import Comparison

_MOST_PARTS, _MOST_ASSUMED = 5, 3


class Grid(NamedTuple):
    """The first cell of a row is its heading. In `prose`, the others are not figures."""

    title: str
    heads: Sequence[str]
    rows: Sequence[Sequence[str]]
    prose: bool = False


def assumed(comparison: "Comparison") -> Iterator[Grid]:
    """The first few chances, since the sentences and the ranges speak for the rest."""
    chances = (each for each in comparison.headlines if each.kind == "of" and each.is_chance)
    places = range(len(comparison.columns))
    for headline in islice(chances, _MOST_ASSUMED if comparison.trials else 0):
        tried = [{"as usual": headline.figures[at]} | headline.tried(at) for at in places]
        rows = [
            [
                f"if {words}" if words in comparison.trials else words,
                *("-" if (v := each[words].value) is None else _percent(v) for each in tried),
            ]
            for words in tried[0]
        ]
        heads = ["", *(comparison.label(at) for at in places)]
        yield Grid(f"{headline.label}, under other assumptions", heads, rows)


def heading(comparison: "Comparison", at: int) -> str:
    return f"Why, under {comparison.label(at)}" if len(comparison.columns) > 1 else "Why"


def note(reasons: "Reasons") -> str:
    margin = digits.plain(Z / 2 / reasons.samples**0.5, 0, True)
    return (
        f"From the first {reasons.samples:,} fights, so a chance may be out by {margin} points. "
        "Damage is what was lost, so it leaves out overkill. A crowd's is that of all its members."
    )


def grids(reasons: "Reasons") -> Iterator[Grid]:
    everyone = list(reasons.creatures.values())
    rounds, unit = (reasons.rounds, "a round") if reasons.rounds else (1, "in all")
    fates = list(everyone[0].fates) if everyone else []

    def rate(parts: Mapping[str, float]) -> str:
        return _number(sum(parts.values()) / rounds)

    rows = [
        [_label(e), rate(e.dealt), rate(e.taken), *map(_percent, e.fates.values())]
        for e in everyone
    ]
    blank = [""] * len(fates)
    if reasons.unclaimed:
        rows.append(["nobody", rate(reasons.unclaimed), "", *blank])
    whole = rate({id: sum(each.taken.values()) for id, each in reasons.creatures.items()})
    rows.append(["all", whole, whole, *blank])
    yield Grid("Each creature", ["", f"deals {unit}", f"takes {unit}", *fates], rows)
    rows = []
    for each in everyone:
        lists = ("deals", each.dealt, rounds), ("takes", each.taken, rounds), ("uses", each.used, 1)
        parts = [(verb, _parts(some, per)) for verb, some, per in lists if some]
        rows += (["" if at else _label(each), *part] for at, part in enumerate(parts))
    yield Grid(f"Damage {unit} by source, and uses in all", [], rows, prose=True)
    if last := len(everyone[0].dealt_by_round) if everyone else 0:
        heads = ["round", *map(str, range(1, last)), f"{last} on", "in all"]
        of_a_day = ", summed over the fights" if len(reasons.fights) > 1 else ""
        for verb in "dealt", "taken":
            series = ((each, getattr(each, f"{verb}_by_round")) for each in everyone)
            rows = [[_label(each), *map(_number, (*some, sum(some)))] for each, some in series]
            yield Grid(f"Damage {verb} in each round{of_a_day}", heads, rows)
    if len(reasons.fights) > 1:
        yield _day(reasons)


def _day(reasons: "Reasons") -> Grid:
    bouts = reasons.fights
    rows = [["rounds", *map(_number, (*(each.rounds for each in bouts), reasons.rounds))]]
    if any(each.played < 1 for each in bouts):
        rows.insert(0, ["is fought", *(_percent(each.played) for each in bouts), ""])
    for side in dict.fromkeys(side for each in bouts for side in each.taken):
        taken = [each.taken.get(side, 0) for each in bouts]
        rows.append([f"damage to {side}", *map(_number, (*taken, sum(taken)))])
    for id, account in reasons.creatures.items():
        for name, chance in account.fates.items():
            if chance:
                chances = (*(each.fates[name].get(id, 0) for each in bouts), chance)
                rows.append([f"{_label(account)} {name}", *map(_percent, chances)])
    return Grid("Each fight", ["fight", *map(str, range(1, len(bouts) + 1)), "the day"], rows)


def health(reasons: "Reasons") -> Iterator[tuple[str, dict[str, list[float]]]]:
    """A title, and each side's series from the start, for each fight."""
    for number, bout in enumerate(reasons.fights, 1):
        fight = f", in fight {number}" if len(reasons.fights) > 1 else ""
        if bout.health:
            yield f"Each side's {reasons.health} by round{fight}", bout.health


def _parts(parts: Mapping[str, float], per: float) -> str:
    shown = [
        (name, each) for name, each in islice(parts.items(), _MOST_PARTS) if each / per >= 0.05
    ]
    rest = sum(parts.values()) - sum(each for _, each in shown)
    shown += [("the rest", rest)] if rest / per >= 0.05 or not shown else []
    return ", ".join(f"{name} {_number(each / per)}" for name, each in shown)


def _label(account: "Account") -> str:
    return f"{account.name} ×{account.count}" if account.count > 1 else account.name


def _number(value: float) -> str:
    return digits.plain(value, 1, False)


def _percent(chance: Number) -> str:
    return digits.worded(chance, 0, True)
