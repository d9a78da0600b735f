"""One column's searches: for how to use its homebrew, and then for the best plans."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from houserule.diagnostics import Diagnostic
from houserule.names import fold
from houserule.odds.inquiry import Method, Step
from houserule.odds.prepare.question import Question
from houserule.odds.results import Odds
from houserule.odds.search import unjudged
from houserule.odds.search.aim import Tactics, goal_of
from houserule.odds.search.findings import Findings
from houserule.scenarios.scenario import Scenario


class Planner:
    """A prompt that is named in `changed`, as a sweep names one, keeps its answer."""

    def __init__(self, tactics: Tactics, method: Method, changed: Iterable[str]) -> None:
        self._tactics, self._method = tactics, method
        self._fixed = {fold(each.removeprefix("prompt ")) for each in changed}
        self._findings: Findings | None = None
        self._has_tried_homebrew = tactics.level == "plain"

    @property
    def has_best_to_find(self) -> bool:
        return self._tactics.seeks_best and not (self._findings and self._findings.usual)

    def check(self, scenario: Scenario) -> None:
        """Raises `Invalid` for a mistake in the goal, before any work is done."""
        if self._tactics.seeks_best or self._tactics.goal is not None:
            goal_of(scenario, self._tactics.goal)

    def resume(self, known: Odds) -> Odds:
        """Takes up odds that were worked out before, and gives as much of them as is wanted now."""
        if (found := known.tactics) and found.usual and found.level != self._tactics.level:
            known = found.usual
        self._findings, self._has_tried_homebrew = known.tactics, True
        return known

    def for_homebrew(self, scenario: Scenario) -> Iterator[Step]:
        if not self._has_tried_homebrew and (wanted := unjudged.within(scenario, self._fixed)):
            from houserule.odds.search.homebrew import homebrew_plans

            engine = self._method.engine
            self._findings = yield from homebrew_plans(scenario, wanted, self._tactics, engine)
        self._has_tried_homebrew = True

    def for_best(self, scenario: Scenario, usual: Odds) -> Iterator[Step]:
        """`scenario` has the plans that the `usual` odds were worked out with."""
        from houserule.odds.search.searching import best_plans

        # No seed is reported beside exact odds, so none that was drawn may bear on them.
        seed = self._method.steady_seed if usual.seed is None else usual.seed
        method = replace(self._method, seed=seed)
        found = yield from best_plans(scenario, self._tactics, method, self._fixed)
        if before := self._findings:
            warnings = tuple(dict.fromkeys((*before.warnings, *found.warnings)))
            found = replace(
                found, homebrew=before.homebrew, judged=before.judged, warnings=warnings
            )
        self._findings = replace(found, usual=usual)

    def planned(self, question: Question) -> Question:
        """The same object, unless plans have been found that it lacks."""
        if not self._findings or self._findings.lines == question.scenario.plans:
            return question
        return replace(question, scenario=replace(question.scenario, plans=self._findings.lines))

    def told(self, odds: Odds, scenario: Scenario) -> Odds:
        """With what has been found, and without the homebrew that is modelled after all."""
        found = self._findings
        left = unjudged.still_left_out(scenario, odds.not_modelled, found.judged if found else ())
        more: list[Diagnostic] = [
            e for e in (found.warnings if found else ()) if e not in odds.warnings
        ]
        return replace(odds, tactics=found, not_modelled=left, warnings=(*odds.warnings, *more))
