"""Finds how to use what the usual tactics cannot judge: a user's own members, options and blows."""

from collections import deque
from collections.abc import Collection, Generator, Iterator
from dataclasses import replace

from houserule.ir.program import Program
from houserule.names import fold, spoken
from houserule.odds.inquiry import Method, Step
from houserule.odds.prepare.hazards import is_users
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.staging import Stage
from houserule.odds.search.aim import Tactics, goal_of, signs
from houserule.odds.search.climbing import Climb
from houserule.odds.search.findings import Findings
from houserule.odds.search.searching import Found, declared_at, told, warnings_of, watched
from houserule.odds.search.trials import Trials
from houserule.runtime.world import World
from houserule.scenarios.plans import Line, members
from houserule.scenarios.scenario import Scenario

_FIGHTS = 24_000


def with_homebrew(scenario: Scenario, seed: int) -> Scenario:
    """The scenario, with plans for whatever in it the usual tactics cannot judge."""
    found: list[Found | None] = []

    def steps() -> Iterator[Step]:
        found.append((yield from homebrew_plans(scenario, Tactics(), Method(seed=seed), ())))

    deque(steps(), maxlen=0)
    return found[0].scenario if found[0] else scenario


def homebrew_plans(
    scenario: Scenario, tactics: Tactics, method: Method, fixed: Collection[str]
) -> Generator[Step, None, Found | None]:
    """None if there is nothing to find. Only rules whose manifest has `unjudged` are searched."""
    rules, program = scenario.rules, scenario.rules.program
    if not _note(scenario):
        return None
    stage = Stage(Question(scenario, {}, {}), World(rules.limits), is_generic=True)
    unjudged = _unjudged(scenario, stage.not_modelled())
    own = _users_choices(program) - {*fixed, *scenario.answers}
    sides = signs(scenario, stage.cast.entities, tactics.side) if unjudged or own else {}
    if 1 not in sides.values():
        return None

    def is_homebrew(line: Line) -> bool:
        ids = set(members(line.who, scenario.types))
        if any(
            fold(each.option) == fold(line.option) and ids & set(members(each.who, scenario.types))
            for each in scenario.plans
        ):
            return False
        if fold(line.choice) not in own:
            return (line.who, fold(line.option)) in unjudged
        span = declared_at(program, line.choice, line.option)
        return span is None or is_users(span.source)

    def is_open(line: Line) -> bool:
        """Whom to use it on is open too, where only using it leads to that choice."""
        is_new = (line.who, line.choice) not in usual and climb.menu.is_optional(line.choice)
        return is_new or is_homebrew(line)

    text, goal = goal_of(scenario, tactics.goal)
    trials = Trials(scenario, goal, method.seed or 0, method.engine)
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
    findings = Findings(
        level="usual",
        lines=climb.plan,
        goal=text,
        fights=trials.played,
        homebrew=(*told(found, scenario), *unused),
    )
    judged = frozenset((each.who, fold(each.option)) for each in met)
    return Found(replace(scenario, plans=climb.plan), findings, warnings_of(trials), judged)


def still_left_out(
    scenario: Scenario, not_modelled: dict[str, list[str]], judged: Collection[tuple[str, str]]
) -> dict[str, list[str]]:
    """Without what the search has `judged`, and what a plan has a line for."""
    note, ids = _note(scenario), scenario.types

    def is_settled(who: str, entry: str) -> bool:
        name = fold(entry.removesuffix(note))
        named = (each.who for each in scenario.plans if fold(each.option) == name)
        is_planned = any(set(members(each, ids)) >= set(members(who, ids)) for each in named)
        return bool(note) and entry.endswith(note) and (is_planned or (who, name) in judged)

    left = {who: [e for e in all if not is_settled(who, e)] for who, all in not_modelled.items()}
    return {who: entries for who, entries in left.items() if entries}


def _note(scenario: Scenario) -> str:
    """How those entries of `not_modelled` end which name something that is unjudged."""
    notes = (each.unjudged for each in reversed(scenario.rules.compiled.abouts))
    return next((f" ({each})" for each in notes if each), "")


def _unjudged(scenario: Scenario, not_modelled: dict[str, list[str]]) -> set[tuple[str, str]]:
    note, left = _note(scenario), still_left_out(scenario, not_modelled, ())
    return {
        (who, fold(each.removesuffix(note)))
        for who, entries in left.items()
        for each in entries
        if each.endswith(note)
    }


def _users_choices(program: Program) -> set[str]:
    """The folded names of the prompts and events to which a user's file has given an option."""
    spans = [
        *((e.name, part.span) for e in program.prompts.values() for part in e.options or [e]),
        *((e.name, blow.span) for e in program.events.values() for blow in e.blows.values()),
    ]
    return {fold(name) for name, span in spans if is_users(span.source)}
