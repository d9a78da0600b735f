"""What the builder offers for the lines of a plan: the choices that a few fights put to each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from houserule.ir import build, code, effects, walk
from houserule.ir.program import Program, Prompt, Query
from houserule.ir.types import NUMBER, TEXT
from houserule.names import spoken
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.staging import Stage
from houserule.odds.sample.sampler import Sampler
from houserule.odds.search.menu import Menu
from houserule.odds.search.searching import is_variants
from houserule.odds.search.trials import sightings_in
from houserule.odds.suggesting import unscripted
from houserule.scenarios.plan_reading import Vocabulary
from houserule.scenarios.plans import GAME_MASTER, NOT, Line, held, situations_in_words
from houserule.scenarios.scenario import Scenario

_MOST_OPTIONS, _USUAL_FIGHTS = 30, 24


@dataclass(frozen=True)
class PlanOption:
    """`words` is None for one of the cast, whom the page has a name for."""

    option: str
    words: str | None


@dataclass(frozen=True)
class PlanChoice:
    """Those of one prompt, or event with blows. If they `stand_alone`, as deeds do, their words
    are clear without its name."""

    choice: str
    offers: list[PlanOption]
    stand_alone: bool


@dataclass(frozen=True)
class Planning:
    """`situations` has the words for each, and for its opposite. `choices` goes by who has them."""

    situations: dict[str, str]
    choices: dict[str, list[PlanChoice]]


def planning_of(scenario: Scenario) -> Planning:
    program, scenario = scenario.rules.program, unscripted(scenario)
    survey = {"survey": Query(build.read(program.planning.survey), {})}
    # With a line, however idle, these fights can follow plans.
    idle = replace(scenario, plans=(Line("", ""),))
    sampler = Sampler(Question(idle, survey, {}), 0, "python")
    crowds = {each.id: each.crowd or each.id for each in sampler.stage.cast.entities}
    met = _met(sampler, Menu(program, crowds, lambda _: True))
    met |= _rare(sampler.stage, list(dict.fromkeys(crowds.values())), {name for _, name in met})
    choices: dict[str, list[PlanChoice]] = {}
    for (who, choice), options in met.items():
        choices.setdefault(who or GAME_MASTER, []).append(_offers(program, choice, options))
    for each in choices.values():
        each.sort(key=lambda offers: (not offers.stand_alone, offers.choice))
    whens = (text for name in program.situations for text in (name, NOT + name))
    return Planning({each: situations_in_words([each], program) for each in whens}, choices)


def _met(sampler: Sampler, menu: Menu) -> dict[tuple[str, str], list[str]]:
    """In fights with no plan, and then in one with each option, since some lead to more choices."""
    scenario = sampler.stage.question.scenario
    planning = scenario.rules.program.planning

    def play(lines: Iterable[Line], fights: range) -> bool:
        sampler.hold(planning.lines, held(lines, scenario.types))
        sampler.hold(planning.survey, ())
        batch = sampler.run(fights)
        menu.take_in(sightings_in(batch.columns[0]))
        return not batch.strain

    is_sound = play((), range(_USUAL_FIGHTS))
    usual = {point: list(options) for point, options in menu.options.items()}
    for at in range(min(_MOST_OPTIONS, max(map(len, usual.values()), default=0))):
        lines = [Line(who, e[at], choice) for (who, choice), e in usual.items() if at < len(e)]
        is_sound = is_sound and play(lines, range(at, at + 1))
    return {point: list(options) for point, options in menu.options.items()}


def _rare(stage: Stage, ids: list[str], met: set[str]) -> dict[tuple[str, str], list[str]]:
    """A variant's own prompts are offered though no fight came to them, and so to everyone."""
    scenario = stage.question.scenario
    known, found = Vocabulary(scenario.rules, ids, ()), {}
    for prompt in _asked(stage):
        options = [] if prompt.internal or prompt.name in met else known.options(prompt)
        if options and is_variants(scenario, prompt.name, options[0]):
            for who in ids if prompt.to else [""]:
                found[who, prompt.name] = options[:_MOST_OPTIONS]
    return found


def _offers(program: Program, choice: str, options: list[str]) -> PlanChoice:
    prompt = program.prompts.get(choice)
    if prompt and prompt.asks_for_entity:
        return PlanChoice(choice, [PlanOption(each, None) for each in options], False)
    type = prompt.answer.variable.type if prompt and prompt.answer else None
    if type in (NUMBER, TEXT):
        options = sorted(options, key=int) if type == NUMBER else sorted(options)
    labels = {
        each.name: str(each.text.value)
        for each in (prompt.options if prompt else ())
        if isinstance(each.text, code.Constant)
    }
    offers = [PlanOption(e, e if type == NUMBER else labels.get(e) or spoken(e)) for e in options]
    return PlanChoice(choice, offers, bool(prompt and prompt.internal and type == TEXT))


def _asked(stage: Stage) -> Iterator[Prompt]:
    """All but the prompts that only members who are not in play would ask."""
    program = stage.rules.program
    rules = (rule for each in program.events.values() for rule in each.rules)
    bodies = [each.body for each in rules if stage.in_play.runs(each)]
    bodies += (blow.body for each in program.events.values() for blow in each.blows.values())
    seen = set()
    for body in bodies:
        for step in walk.statements(body):
            if isinstance(step, code.Ask) and step.prompt not in seen:
                seen.add(step.prompt)
                bodies += effects.bodies(step.prompt)
                yield step.prompt
