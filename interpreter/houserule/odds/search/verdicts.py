"""Judges each option of a variant: by forcing it on the best plans, and by ruling it out."""

from collections.abc import Callable, Iterable
from itertools import combinations

from houserule.ir.program import Program
from houserule.names import listed, spoken
from houserule.odds.results import Z
from houserule.odds.search.climbing import Climb
from houserule.odds.search.findings import Judgement, Verdict, worth_in_words
from houserule.odds.search.menu import Move
from houserule.odds.search.trials import Gain, Plan, Sighting, Work
from houserule.scenarios.plans import GAME_MASTER, NOT, Line, situations_in_words

# A list of more answers than this is of names or numbers, and not of ways to play.
_MOST_OPTIONS = 8
_MOST_CONDITIONS, _FEWEST_FIGHTS = 3, 500


def judge(
    climb: Climb, is_judged: Callable[[str, str], bool], is_chance: bool
) -> Work[tuple[Verdict, ...]]:
    """`is_judged` takes the names of a choice and an option."""
    menu = climb.menu
    holders: dict[tuple[str, str, int], list[str]] = {}
    for (who, choice), options in menu.options.items():
        for option in options if menu.is_optional(choice) or len(options) <= _MOST_OPTIONS else ():
            if is_judged(choice, option):
                holders.setdefault((choice, option, climb.signs[who]), []).append(who)
    if not holders:
        return ()
    court = _Court(climb, len(holders), is_chance)
    verdicts = []
    for (choice, option, sign), those in holders.items():
        lines = tuple(Line(who, option, choice) for who in those)
        if verdict := (yield from court.verdict(lines, sign)):
            verdicts.append(verdict)
    return tuple(verdicts)


class _Court:
    def __init__(self, climb: Climb, options: int, is_chance: bool) -> None:
        self._climb, self._trials, self._is_chance = climb, climb.trials, is_chance
        self._program = climb.trials.scenario.rules.program
        self._series = climb.trials.series()
        self._fights = max(_FEWEST_FIGHTS, min(2 * climb.sample, climb.budget // (6 * options)))
        self._seen = list(map(climb.menu.tidied, climb.trials.survey(climb.plan, climb.surveyed)))

    def verdict(self, lines: Plan, sign: int) -> Work[Verdict | None]:
        """`lines` use the option, for each who has it."""
        best, menu, first = self._climb.plan, self._climb.menu, lines[0]
        # An option that the best plans never come to is judged where it can be had.
        points = {(each.who, each.choice) for each in lines}
        if not any((each.who, each.choice) in points for each in self._seen):
            return None
        always = Move(lines).on(best)
        never = yield from self._without(lines, sign)
        cost = yield from self._gain(best, always, sign)
        if cost is None:
            return None
        is_ahead = cost.times(-1).is_clear
        worth = yield from self._gain(always if is_ahead else best, never, sign)
        if worth is None:
            return None
        verdict: Judgement = "no clear difference"
        when: dict[str, list[list[str]]] = {}
        if worth.is_clear and cost.is_clear:
            verdict, when = "sometimes best", self._when(lines)
        elif worth.is_clear:
            verdict = "always best"
        elif cost.is_clear:
            verdict, worth = "trap", cost.times(-1)
        name = spoken(first.option)
        if not menu.is_optional(first.choice):
            name += f" ({spoken(first.choice)})"
        amount = worth_in_words(abs(worth.mean), Z * worth.error, self._is_chance)
        words = {
            "always best": f"always best, and worth {amount}",
            "sometimes best": f"best {_in_words(when, self._program)}, and worth {amount}",
            "trap": f"a trap, which costs {amount} if it is always taken",
        }.get(verdict, "no clear difference either way")
        whose = " for the players' foes" * (sign < 0)
        figures = worth.mean, Z * worth.error
        return Verdict(
            first.option, first.choice, verdict, *figures, when, f"{name}{whose}: {words}."
        )

    def _without(self, lines: Plan, sign: int) -> Work[Plan]:
        """The best plans with the option ruled out, and with the next best in its place."""
        menu, first = self._climb.menu, lines[0]
        banned = Move(tuple(each._replace(never=True) for each in lines)).on(self._climb.plan)
        others = [each for each in menu.options[first.who, first.choice] if each != first.option]
        is_taken = any((e.choice, e.chosen) == (first.choice, first.option) for e in self._seen)
        best = banned
        for other in (
            others if is_taken and others[1:] and not menu.is_optional(first.choice) else ()
        ):
            plan = Move(last=tuple(each._replace(option=other) for each in lines)).on(banned)
            if (gain := (yield from self._gain(plan, best, sign))) and gain.is_clear:
                best = plan
        return best

    def _gain(self, plan: Plan, over: Plan, sign: int) -> Work[Gain | None]:
        gain = yield from self._trials.gain(plan, over, self._series, self._fights)
        return gain and gain.times(sign)

    def _when(self, lines: Plan) -> dict[str, list[list[str]]]:
        found = {}
        for line in lines:
            met = [e for e in self._seen if (e.who, e.choice) == (line.who, line.choice)]
            met = [each for each in met if line.option in each.options]
            names = self._climb.menu.varying((line.who, line.choice))
            if cover := _cover(met, line.option, names):
                found[line.who or GAME_MASTER] = cover
        return found


def _cover(met: list[Sighting], option: str, names: list[str]) -> list[list[str]]:
    """A few short combinations of situations that hold just where the option was taken."""

    def literals(sightings: Iterable[Sighting]) -> list[tuple[str, ...]]:
        found = (tuple(n if n in e.situations else NOT + n for n in names) for e in sightings)
        return list(dict.fromkeys(found))

    taken = literals(each for each in met if each.chosen == option)
    passed = [each for each in literals(met) if each not in taken]
    cover = []
    while taken:
        sizes = range(_MOST_CONDITIONS + 1)
        short = (each for size in sizes for each in combinations(taken[0], size))
        sound = [e for e in short if not any(set(e) <= set(other) for other in passed)]
        best = max(
            sound or [taken[0]],
            key=lambda each: (sum(set(each) <= set(t) for t in taken), -len(each)),
        )
        cover.append(list(best))
        taken = [each for each in taken if not set(best) <= set(each)]
    return cover


def _in_words(when: dict[str, list[list[str]]], program: Program) -> str:
    def one(cover: list[list[str]]) -> str:
        return "; or ".join(situations_in_words(each, program) for each in cover if each)

    told = {who: one(cover) for who, cover in when.items()}
    if not any(told.values()):
        whom = f"for {listed(told, 'and')} " if told else ""
        return f"{whom}where nothing better is on offer"
    if list(told) == [GAME_MASTER]:
        return told[GAME_MASTER]
    return listed((f"for {who} {words}".strip() for who, words in told.items()), "and")
