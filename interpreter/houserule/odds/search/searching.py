"""The search for the best plans, from a scenario to its findings."""

import time
from collections import deque
from collections.abc import Collection, Generator, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import TypeVar

from houserule import bundled
from houserule.diagnostics import Diagnostic, Span
from houserule.errors import Invalid
from houserule.ir.program import Program
from houserule.ir.types import FLAG
from houserule.names import fold, slug
from houserule.odds.inquiry import DEFAULT_SAMPLE, Method, Step
from houserule.odds.results import Z
from houserule.odds.search.aim import Tactics, goal_of, scale_of, signs
from houserule.odds.search.climbing import Climb
from houserule.odds.search.findings import Findings
from houserule.odds.search.trials import Gain, Trials, Work
from houserule.odds.search.verdicts import judge
from houserule.scenarios.plans import GAME_MASTER, Line, in_words
from houserule.scenarios.scenario import Scenario

T = TypeVar("T")

# The search plays this many times the sample. A cheap game gets as many fights as take these steps.
_SAMPLES, _STEPS = 5, 1_500_000_000
_FEWEST_FIGHTS, _CHEAP, _MOST_FIGHTS = 20_000, 100_000, 1_000_000
_SECONDS_BETWEEN_STEPS = 0.1


def best_plans(
    scenario: Scenario, tactics: Tactics, method: Method, fixed: Collection[str]
) -> Generator[Step, None, Findings]:
    """The prompts that are `fixed`, by folded name, are left as they are answered."""
    text, goal = goal_of(scenario, tactics.goal)
    trials = Trials(scenario, goal, method.seed or 0, method.engine)
    sides = signs(scenario, trials.sampler.stage.cast.entities, tactics.side)
    if 1 not in sides.values():
        raise Invalid("nobody in this cast is a player", cure="say who is, with `--side ID…`")
    sought = {id: sign for id, sign in sides.items() if sign > 0 or tactics.level == "both"}
    affordable = _affordable(scenario)
    budget = max(_FEWEST_FIGHTS, _SAMPLES * (method.sample or DEFAULT_SAMPLE), affordable)
    is_cheap = affordable >= _CHEAP
    climb = Climb(trials, sought, lambda line: fold(line.choice) not in fixed, budget, is_cheap)

    def search() -> Work[Findings]:
        yield from climb.run()
        gain = Gain(0, 0)
        if climb.plan != climb.start:
            fresh = yield from trials.gain(
                climb.plan, climb.start, trials.series(), 2 * climb.sample
            )
            if fresh and (fresh.is_clear or tactics.level == "both"):
                gain = fresh
            else:
                climb.plan = climb.start
        is_chance = goal.expression.type == FLAG
        verdicts = yield from judge(climb, lambda *each: is_variants(scenario, *each), is_chance)
        found = [each for each in climb.plan if each not in climb.start]
        return Findings(
            level=tactics.level,
            lines=climb.plan,
            goal=text,
            scale=scale_of(scenario.rules) if tactics.goal is None else "",
            fights=trials.played,
            words=tuple(told(found, scenario)),
            gain=gain.mean,
            margin=Z * gain.error,
            verdicts=verdicts,
            warnings=warnings_of(trials),
        )

    return (yield from watched(search(), climb, "searching for the best plans"))


def watched(work: Work[T], climb: Climb, words: str) -> Generator[Step, None, T]:
    latest = 0.0
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        if (now := time.monotonic()) - latest > _SECONDS_BETWEEN_STEPS:
            latest, played = now, climb.trials.played
            yield Step(f"{words}: {played:,} fights", min(0.99, played / climb.budget), "search")


def told(lines: Iterable[Line], scenario: Scenario) -> Iterator[str]:
    """A sentence for each who has any of these lines."""
    names = {str(each.event["id"]): each.event.get("name") for each in scenario.cast}
    plans: dict[str, list[str]] = {}
    for line in lines:
        plans.setdefault(line.who, []).append(in_words(line, scenario.rules.program))
    for who, words in plans.items():
        yield f"{names.get(who) or who or GAME_MASTER.capitalize()}: {'; '.join(words)}."


def warnings_of(trials: Trials) -> tuple[Diagnostic, ...]:
    """A slip that only some plan runs into would otherwise look like a poor option."""
    return tuple(
        Diagnostic(
            f"some plans were passed over, since `{incident.event}` then fails: {incident.text}",
            incident.span,
            f"mend `{incident.rule}`" if incident.rule else "",
            "warning",
        )
        for plan, incident in trials.failures.values()
        if plan != trials.scenario.plans
    )


def declared_at(program: Program, choice: str, option: str) -> Span | None:
    """Where an option is written. What an internal prompt offers is found among the members."""
    if (event := program.events.get(choice)) and option in event.blows:
        return event.blows[option].span
    prompt = program.prompts[choice]
    if not prompt.answer:
        return next(each.span for each in prompt.options if each.name == option)
    if not prompt.internal:
        return None if prompt.asks_for_entity else prompt.span
    kinds = program.kinds.values()
    members = (each.members.get(slug(option)) for each in kinds)
    rows = (row for e in kinds if e.table for row in e.table.rows if fold(row.key) == fold(option))
    return next((each.span for each in (*members, *rows) if each), None)


def is_variants(scenario: Scenario, choice: str, option: str) -> bool:
    """Whether it is declared outside the bundled rules that every player knows."""
    if (span := declared_at(scenario.rules.program, choice, option)) is None:
        return False
    homes = bundled.rulesets()
    known = (homes.get(each.name) for each in scenario.rules.compiled.abouts if each.familiar)
    path = Path(span.source.path or "")
    return not any(home and path.is_relative_to(home.resolve()) for home in known)


def _affordable(scenario: Scenario) -> int:
    """In fights. It goes by the steps of a few, so that it is the same on every machine."""
    if any(each.whole_fight for each in scenario.rules.compiled.abouts):
        return 0
    from houserule.odds.sample.replay import MOST_EVENTS, Replay

    replays = [Replay(scenario, 0, fight) for fight in range(3)]
    for each in replays:
        deque(islice(each, len(scenario.cast) + MOST_EVENTS), maxlen=0)
    steps = max(1, sum(each.steps for each in replays) // len(replays))
    return min(_MOST_FIGHTS, _STEPS // steps)
