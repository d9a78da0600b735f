"""Works on the page's odds a little at a time, so that figures come at once and then sharpen.

Each call has the whole question, so any call can be the first that a process hears of it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any

from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid
from houserule.handouts.charts import charts, charts_style
from houserule.odds.incidents import Failed, Finding
from houserule.odds.reasons.moments import Told
from houserule.odds.report.comparison import Column, Comparison
from houserule.odds.results import VARIANTS_OWN
from houserule.web.balance import Weighed, Weighing
from houserule.web.drafts import Draft, Problem, problems
from houserule.web.folder import Folder
from houserule.web.study import Question, Stage, Study

if TYPE_CHECKING:
    from concurrent.futures import Executor

_SECONDS_A_TURN = 0.3
# Each tab has a study of its own.
_MOST_STUDIES, _MOST_KNOWN = 3, 12
# The codes of warnings that are no surprise here, and that the chart's own notes give.
_IN_THE_CHART = "sampled", VARIANTS_OWN


@dataclass(frozen=True)
class Sought:
    """A fight of one column: by its number, or else one in which a question had such a value."""

    column: int
    number: int | None = None
    question: str = ""
    values: list[str] = field(default_factory=list)
    # How many such fights to pass over.
    turn: int = 0


@dataclass(frozen=True)
class Remark:
    """A failure or a warning, and a fight that shows it."""

    problem: Problem
    which: Sought | None


@dataclass(frozen=True)
class Figures:
    """`html` has the charts, with every name escaped. Where fights have failed, there are none."""

    stage: Stage
    title: str
    bases: list[str]
    against: list[str]
    remarks: list[Remark]
    share: float = 0
    headline: str = ""
    html: str = ""
    style: str = ""
    has_reasons: bool = False
    has_goal: bool = False
    # Those that the last column was played with, if a search has added to the encounter's own.
    plans: dict[str, list[dict[str, Any]]] = field(default_factory=dict)


class Analyst:
    def __init__(self, folder: Folder, executor: "Executor | None" = None) -> None:
        self._folder, self._executor = folder, executor
        self._studies: dict[str, Study] = {}
        self._known: dict[object, list[Column]] = {}
        self._weighing: Weighing | None = None

    def work(self, question: Question) -> Figures:
        """The first call gives rough figures, and each further one does a turn's work."""
        is_begun, study = repr(question) in self._studies, self._study(question)
        about = study.scenario.title or "", study.bases, study.against
        try:
            if is_begun:
                study.work(_SECONDS_A_TURN)
            comparison = study.comparison()
        except Failed as failed:
            shown = {e.diagnostic.message: _sought(e.column, e) for e in failed.failures}
            return Figures("failed", *about, self._remarks(failed.diagnostics, shown))
        notes, shown = [*study.notes], {}
        for at, column in enumerate(comparison.columns):
            notes += column.odds.warnings
            refused = (each.message for each in column.odds.warnings if each.code == "refused")
            shown |= zip(refused, (_sought(at, e) for e in column.odds.refusals), strict=False)
        notes = [each for each in notes if each.code not in _IN_THE_CHART]
        drawn = _headline(comparison), str(charts(comparison)), charts_style()
        remarks, has_reasons = self._remarks(notes, shown), comparison.columns[-1].odds.has_reasons
        found = comparison.columns[-1].odds.tactics
        plans = found.plans if found and found.lines != study.scenario.plans else {}
        more = has_reasons, study.has_goal, plans
        return Figures(study.stage, *about, remarks, study.share, *drawn, *more)

    def fight(self, question: Question, which: Sought) -> Told:
        comparing = self._study(question).comparing
        number = which.number or comparing.example(
            which.column, which.question, which.values, which.turn
        )
        if number is None:
            raise Invalid("this is too rare to have happened in any fight of the sample")
        return comparing.fight(which.column, number, False, which.question or None, which.values)

    def share(self, question: Question, done: Column | None) -> int | None:
        """Takes a column that a helper has `done`, and gives the place of the next for it."""
        study = self._study(question)
        if done:
            study.comparing.adopt(done)
        return study.give_away()

    def column(self, question: Question, at: int) -> Column | None:
        """A turn's work as a helper."""
        return self._study(question).work_alone(at, _SECONDS_A_TURN)

    def report(self, question: Question) -> str:
        """It has the reasons, unless they would be for each value of a sweep, unasked."""
        asking = (
            question.asking if question.asking.sweeps else replace(question.asking, reasons=True)
        )
        study = self._study(replace(question, asking=asking))
        study.work()
        return study.page()

    def balance(self, draft: Draft, revision: str) -> Weighed:
        # Steps that have failed are spent, and would pass for finished ones if they were kept.
        weighing, self._weighing = self._weighing, None
        if weighing is None or weighing.key != (draft, revision):
            weighing = Weighing(self._folder, draft, revision)
        found, self._weighing = weighing.work(_SECONDS_A_TURN), weighing
        return found

    def _study(self, question: Question) -> Study:
        key = repr(question)
        # An edit ends the study before it, which leaves its warm module to the new one.
        for old in [old for old, each in self._studies.items() if each.gives_way_to(question)]:
            self._studies.pop(old).end()
        study = self._studies.pop(key, None) or Study(
            self._folder, question, self._known, self._executor
        )
        self._studies[key] = study
        _trim(self._studies, _MOST_STUDIES)
        _trim(self._known, _MOST_KNOWN)
        return study

    def _remarks(
        self, notes: Iterable[Diagnostic], shown: Mapping[str, Sought | None]
    ) -> list[Remark]:
        found = problems({each.message: each for each in notes}.values(), self._folder)
        return [Remark(each, shown.get(each["message"])) for each in found]


def _sought(column: int, finding: Finding) -> Sought | None:
    return Sought(column, finding.fight) if finding.fight else None


def _headline(comparison: Comparison) -> str:
    """The first figure, for a screen too small to show the chart beside what is changed."""
    first = next(iter(comparison.headlines), None)
    if first is None or comparison.sweeps:
        return first.label if first else ""
    return f"{first.label}: {' → '.join(map(first.words, range(len(first.figures))))}"


def _trim(kept: dict[Any, Any], most: int) -> None:
    for key in list(kept)[:-most]:
        del kept[key]
