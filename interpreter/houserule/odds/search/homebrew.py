"""Finds how to use what the usual tactics cannot judge."""

from collections.abc import Generator

from houserule.names import fold, spoken
from houserule.odds.inquiry import Step
from houserule.odds.prepare.hazards import is_users
from houserule.odds.results import Engine
from houserule.odds.search.aim import Tactics, goal_of, own_goal, signs
from houserule.odds.search.climbing import Climb
from houserule.odds.search.findings import Findings
from houserule.odds.search.searching import declared_at, told, warnings_of, watched
from houserule.odds.search.trials import Trials
from houserule.odds.search.unjudged import Unjudged
from houserule.scenarios.plans import Line, members
from houserule.scenarios.scenario import Scenario

_FIGHTS = 24_000
# Rules that have a define of this name judge homebrew by it, and not by their goal.
_GOAL = "homebrew_goal"


def homebrew_plans(
    scenario: Scenario, wanted: Unjudged, tactics: Tactics, engine: Engine | None
) -> Generator[Step, None, Findings | None]:
    """None if no fight comes to any of it. The plans are the same for every seed and `--goal`."""
    program, sides = scenario.rules.program, signs(scenario, wanted.cast, tactics.side)
    if 1 not in sides.values():
        return None

    def is_homebrew(line: Line) -> bool:
        ids = set(members(line.who, scenario.types))
        own = [each for each in scenario.plans if ids & set(members(each.who, scenario.types))]
        if fold(line.option) in {fold(each.option) for each in own}:
            return False
        is_answered = fold(line.choice) in {fold(each.choice) for each in own}
        if is_answered and not climb.menu.is_optional(line.choice):
            return False
        if fold(line.choice) not in wanted.choices:
            return (line.who, fold(line.option)) in wanted.members
        span = declared_at(program, line.choice, line.option)
        return span is None or is_users(span.source)

    def is_open(line: Line) -> bool:
        """Whom to use it on is open too, where only using it leads to that choice."""
        is_new = (line.who, line.choice) not in usual and climb.menu.is_optional(line.choice)
        return is_new or is_homebrew(line)

    own = _GOAL if _GOAL in program.defines else own_goal(scenario.rules)
    text, goal = goal_of(scenario, own or tactics.goal)
    trials = Trials(scenario, goal, 0, engine)
    climb = Climb(trials, sides, is_open, _FIGHTS)
    seen = list(map(climb.menu.tidied, trials.survey(scenario.plans, climb.surveyed)))
    usual = {(each.who, each.choice) for each in seen}
    lines = (
        Line(e.who, option, e.choice) for e in seen for option in e.options if e.who in climb.signs
    )
    if not (met := list(dict.fromkeys(filter(is_homebrew, lines)))):
        return None
    yield from watched(climb.run(), climb, "finding how to use homebrew")
    found = [each for each in climb.plan if each not in climb.start]
    changed = {(e.who, e.option if climb.menu.is_optional(e.choice) else e.choice) for e in found}
    unused = dict.fromkeys(
        f"{each.who}: {spoken(each.option)} is not used, since no way of using it clearly helped."
        if climb.menu.is_optional(each.choice)
        else f'{each.who}: "{spoken(each.choice)}" is as usual, since no other way clearly helped.'
        for each in met
        if changed.isdisjoint([(each.who, each.option), (each.who, each.choice)])
    )
    return Findings(
        level="usual",
        lines=climb.plan,
        goal=text,
        fights=trials.played,
        homebrew=(*told(found, scenario), *unused),
        judged=frozenset((each.who, fold(each.option)) for each in met),
        warnings=warnings_of(trials),
    )
