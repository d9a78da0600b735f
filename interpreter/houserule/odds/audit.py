"""Plays a sample's first fights as a real game would, to find the limits that only play meets.

The solver and the samplers leave out whatever cannot affect a question, and so never see it run
past a limit. Nor do they count prompts.
"""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from itertools import islice
from typing import TYPE_CHECKING

from houserule.errors import Refused
from houserule.limits import DEFAULT_LIMITS
from houserule.odds.incidents import (
    Count,
    Failed,
    Failure,
    Incident,
    is_spent,
    measured,
    merged,
    strain,
)
from houserule.odds.prepare.staging import Stage
from houserule.odds.sample.replay import MOST_EVENTS, Replay
from houserule.runtime.faults import FAILURE

if TYPE_CHECKING:
    from houserule.odds.sample.sampler import Sampler

# The steps to spend: on any rules, on those that `may_run_away`, and on a failure's share.
_GLANCE, _SEARCH, _MEASURE = 2_000, 1_000_000, 30_000_000
_STEPS_IN_A_START = 300
# A whole fight that takes this share of the steps that one event may.
_LIGHT = 0.1


def needs_audit(sampler: "Sampler") -> bool:
    """Bundled rules meet no limit but in a huge fight, and the sample shows how large it is."""
    rules, player = sampler.stage.rules, sampler.player
    is_usual = replace(rules.limits, steps=DEFAULT_LIMITS.steps) == DEFAULT_LIMITS
    if not (player and is_usual and rules.compiled.is_bundled) or sampler.in_python:
        return True
    return player.most_steps > rules.limits.steps * _LIGHT


def audit(stage: Stage, may_run_away: bool, seed: int, most: int) -> None:
    """Raises `Failed` if one of up to so many fights does."""
    question, scenario = stage.question, stage.played
    allowed = _SEARCH if may_run_away else _GLANCE
    failures: dict[Hashable, Count] = {}
    played = steps = 0
    strains = 0.0
    while played < most and steps < (_MEASURE if failures else allowed) and not is_spent(strains):
        replay = Replay(scenario, seed, played)
        for each in islice(replay, len(scenario.cast) + MOST_EVENTS):
            if each.cue and each.refusal and question.spoils(each.cue, each.refusal):
                event, left = str(each.cue.event["event"]), replay.steps_left
                incident = Incident.of(event, each.refusal, each.cue.span, left)
                failures = merged(failures, {incident.kind: Count(incident, played, 1, 1)})
                strains += strain(replay.steps)
                break
            if replay.steps > _MEASURE:
                break
        played, steps = played + 1, steps + _STEPS_IN_A_START + replay.steps
    if failures:
        raise Failed([Failure(**measured(each, played, seed)) for each in failures.values()])


def blame_the_question(stage: Stage, failures: Sequence[Failure]) -> None:
    """Raises `Refused` if a fight runs out of steps only because `times(…)` takes some of them."""
    for failure in failures if stage.lowering.asking else ():
        if failure.is_out_of_steps and failure.fight:
            replay = Replay(stage.played, failure.seed or 0, failure.fight - 1)
            played = islice(replay, len(stage.scenario.cast) + MOST_EVENTS)
            if all(each.refusal is None or each.refusal.code != FAILURE for each in played):
                text = "what is asked cannot be worked out: its `times(…)` takes too many steps"
                cure = "give it a simpler `where`, or ask less at once"
                raise Refused(stage.rules.limits.passed("steps", text), cure=cure)
