"""What the builder offers for the lines of a plan."""

from collections.abc import Iterator
from dataclasses import dataclass

from houserule.ir import code, effects, walk
from houserule.ir.program import Event, Prompt
from houserule.ir.types import TEXT, ListOf, Record, has_name
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.staging import Stage
from houserule.runtime.world import Entity, World
from houserule.scenarios.plan_reading import Vocabulary
from houserule.scenarios.plans import NOT, situations_in_words
from houserule.scenarios.scenario import Scenario

_MOST_OPTIONS = 30


@dataclass(frozen=True)
class Planning:
    """`situations` has the words for each, and for its opposite. `choices` has the options of the
    prompts and blows in play, and `held` the names of what each of the cast has to use."""

    situations: dict[str, str]
    choices: dict[str, list[str]]
    held: dict[str, list[str]]


def planning_of(scenario: Scenario) -> Planning:
    rules, program = scenario.rules, scenario.rules.program
    stage = Stage(Question(scenario, {}, {}), World(rules.limits), is_generic=True)
    cast = {each.crowd or each.id: each for each in stage.cast.entities}
    known, asked = Vocabulary(rules, cast, ()), set(_asked(stage))
    met = [each for each in known.choices if isinstance(each, Event) or each in asked]
    choices = {each.name: known.options(each)[:_MOST_OPTIONS] for each in met}
    takes_names = any(e.internal and e.answer and e.answer.variable.type == TEXT for e in asked)
    whens = (text for name in program.situations for text in (name, NOT + name))
    return Planning(
        {each: situations_in_words([each], program) for each in whens},
        {name: options for name, options in choices.items() if options},
        {id: sorted({*_held(stage, each)}) if takes_names else [] for id, each in cast.items()},
    )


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


def _held(stage: Stage, entity: Entity) -> Iterator[str]:
    for field in entity.declared.fields.values():
        item = field.type.item if isinstance(field.type, ListOf) else None
        if isinstance(item, Record) and has_name(item) and not field.internal:
            values = stage.rules.machine.read(stage.g, entity, field)
            yield from (each[item.fields["name"].index] for each in values)
