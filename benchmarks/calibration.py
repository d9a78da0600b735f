"""Prints the calibration table of docs/balance.md: `python benchmarks/calibration.py`."""

from collections.abc import Sequence
from itertools import cycle, islice
from statistics import fmean

from houserule.balance.arena import FOES, PARTY, Arena, Series, at_level, cast_of
from houserule.balance.pairing import pair_up
from houserule.ir.types import FLAG, NUMBER
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.scenarios.scenario import Condition, Cue, Loop, Scenario

# By level, the usual XP for each hero: of an easy, medium, hard and deadly fight, and of a day.
_BUDGETS = {
    1: (25, 50, 75, 100, 300),
    3: (75, 150, 225, 400, 1200),
    5: (250, 500, 750, 1100, 3500),
    9: (550, 1100, 1600, 2400, 7500),
    13: (1100, 2200, 3400, 5100, 13500),
    17: (2000, 3900, 5900, 8800, 25000),
    20: (2800, 5700, 8500, 12700, 40000),
}
_RATINGS = "Easy", "Medium", "Hard", "Deadly"
# Whether it is a whole day, how the heroes spend, and how many foes its fights have in turn.
_ROWS = {
    "Fresh": (False, "freely", (1, 2, 4)),
    "A day, spending freely": (True, "freely", (1, 2, 4)),
    "A day, spending sparingly": (True, "sparingly", (1, 2, 4)),
    "The same, against lone foes": (True, "sparingly", (1,)),
    "Fresh, spending nothing": (False, "never", (1, 2, 4)),
}
_ASKED = "hp_lost", "rounds", "sum([c.max_hp for c in every creature where c.hero])"
_PLAYS = 40


def scenario(arena: Arena, level: int, party: int, rating: int, sizes: Sequence[int]) -> Scenario:
    """A fight for each size, with two short rests. The foes' hit points make up the exact XP."""
    standards, key = arena.standards, arena.standards["day"]
    heroes, events = arena.party(standards["parties"][party], at_level(level)), []
    share = _BUDGETS[level][rating] / standards["budgets"].numbers[level - 1]
    rests = {round(len(sizes) * third / 3) for third in (1, 2)} if len(sizes) > 1 else ()
    for number, size in enumerate(sizes, 1):
        budget = share * standards.budget(level, len(heroes), size)
        foe = arena.foes_near(budget, party + number)[0].value
        hp = max(1, round(int(arena.figure(foe, "max_hp")) * budget / arena.price(foe)))
        events.append(arena.entering(key, "foe", FOES, {"from": foe, "count": size, "max_hp": hp}))
        after = [{"event": "fight"}, {"event": "leave", "id": "foe"}]
        after += [{"event": "short_rest"}] * (number in rests)
        events += (Cue(each, key.document, key.path) for each in after)
    lost = Condition(key.span, arena.query(standards["lost"], FLAG))
    return arena.scenario(heroes, [Loop(tuple(events), 1, lost, key.span)])


def scenarios(arena: Arena, rating: int, is_day: bool, sizes: Sequence[int]) -> list[Scenario]:
    fights = round(fmean(each[-1] / each[rating] for each in _BUDGETS.values()))
    days = [list(islice(cycle(sizes), fights))] if is_day else [[each] for each in sizes]
    parties = range(len(arena.standards["parties"].value))
    return [scenario(arena, at, e, rating, day) for at in _BUDGETS for e in parties for day in days]


def main() -> None:
    files = Files(DEFAULT_LIMITS)
    pair = pair_up(files, files.find("srd-encounters"))
    arena = Arena(pair.rules, pair.rules.name, pair.standards, {})
    cells = {}
    for name, (is_day, spending, sizes) in _ROWS.items():
        arena.changes = {PARTY: {"spending": spending}}
        for rating in range(len(_RATINGS)):
            cells[name, rating] = scenarios(arena, rating, is_day, sizes)
    of = {each: arena.query(pair.standards.last, NUMBER, text=each) for each in _ASKED}
    series = Series(arena, cast_of(e for some in cells.values() for e in some), of, [arena.fight])

    def cell(played: Sequence[Scenario]) -> str:
        shares, lengths = [], []
        for seed, each in enumerate(played):
            play = series.player(each, seed, "in the calibration")
            rows = play(range(_PLAYS))
            fights = sum(row[3] for row in rows)
            shares.append(sum(row[0] / row[2] for row in rows) / fights)
            lengths.append(sum(row[1] for row in rows) / fights)
        return f"{fmean(shares):.0%}, {fmean(lengths):.1f}"

    print("| |", " | ".join(_RATINGS), "|\n|" + "---|" * (1 + len(_RATINGS)))
    for name in _ROWS:
        row = (cell(cells[name, rating]) for rating in range(len(_RATINGS)))
        print(f"| {name} |", " | ".join(row), "|", flush=True)


if __name__ == "__main__":
    main()
