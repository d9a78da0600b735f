"""What in a scenario the usual tactics cannot judge: a user's own members, options and blows."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from houserule.ir.program import Program
from houserule.names import fold
from houserule.odds.prepare.hazards import is_users
from houserule.odds.prepare.question import Question
from houserule.odds.prepare.staging import Stage
from houserule.runtime.world import Entity, World
from houserule.scenarios.plans import members
from houserule.scenarios.scenario import Scenario


class Unjudged(NamedTuple):
    """Members by whose they are and their folded names; prompts and events by theirs."""

    members: set[tuple[str, str]]
    choices: set[str]
    cast: Sequence[Entity]


def within(scenario: Scenario, fixed: Collection[str]) -> Unjudged | None:
    """None if there is nothing. Only rules whose manifest has `unjudged` have any."""
    if not _note(scenario):
        return None
    stage = Stage(Question(scenario, {}, {}), World(scenario.rules.limits), is_generic=True)
    held = _members(scenario, stage.not_modelled())
    choices = _users_choices(scenario.rules.program) - {*fixed, *scenario.answers}
    return Unjudged(held, choices, stage.cast.entities) if held or choices else None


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


def _members(scenario: Scenario, not_modelled: dict[str, list[str]]) -> set[tuple[str, str]]:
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
