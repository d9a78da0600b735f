"""Works on the page's odds a little at a time, so that figures come at once and then sharpen.

Each call has the whole question, so any call can be the first that a process hears of it.
"""

import time
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any, Literal

from houserule.errors import Invalid
from houserule.handouts.charts import charts, charts_style
from houserule.odds.report import sections
from houserule.odds.report.comparison import Column, Comparison
from houserule.transcript.transcript import Line, Transcript
from houserule.web.drafts import Problem, problems
from houserule.web.folder import Folder
from houserule.web.study import Question, Study

_SECONDS_A_TURN = 0.3
# Each tab has a study of its own.
_MOST_STUDIES, _MOST_KNOWN, _MOST_TOLD = 3, 12, 2000


@dataclass(frozen=True)
class Sought:
    """A fight of one column: by its number, or else one in which a question had such a value."""

    column: int
    number: int | None = None
    question: str = ""
    values: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class Mishap:
    problem: Problem
    which: Sought | None


@dataclass(frozen=True)
class Figures:
    """`html` has the charts, with every name escaped. Where fights have failed, there are none."""

    stage: Literal["sharpening", "done", "failed"]
    title: str
    bases: list[str]
    against: list[str]
    problems: list[Problem]
    mishaps: list[Mishap]
    share: float = 0
    headline: str = ""
    html: str = ""
    style: str = ""


class Analyst:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._studies: dict[str, Study] = {}
        self._known: dict[object, list[Column]] = {}

    def work(self, question: Question) -> Figures:
        """The first call gives rough figures, and each further one does a turn's work."""
        is_begun, study = repr(question) in self._studies, self._study(question)
        if is_begun:
            study.work(until=time.monotonic() + _SECONDS_A_TURN)
        comparison = study.comparison()
        warnings = (each for column in comparison.columns for each in column.odds.warnings)
        notes = {each.message: each for each in warnings if each.code != "sampled"}
        found = problems([*study.notes, *notes.values()], self._folder)
        return replace(
            Figures(
                "done" if study.is_done else "sharpening",
                study.title,
                study.offered,
                study.against,
                found,
                [],
            ),
            share=study.share,
            headline=_headline(comparison),
            html=str(charts(comparison)),
            style=charts_style(),
        )

    def fight(self, question: Question, which: Sought) -> list[Line]:
        fight = self._study(question).comparing.example(which.column, which.question, which.values)
        if fight is None:
            raise Invalid("this is too rare to have happened in any fight of the sample")
        transcript = Transcript(fight.scenario.rules)
        return [line for played in islice(fight, _MOST_TOLD) for line in played.told(transcript)]

    def report(self, question: Question) -> str:
        study = self._study(question)
        study.work()
        return study.page()

    def _study(self, question: Question) -> Study:
        key = repr(question)
        study = self._studies.pop(key, None) or Study(self._folder, question, self._known)
        self._studies[key] = study
        _trim(self._studies, _MOST_STUDIES)
        _trim(self._known, _MOST_KNOWN)
        return study


def _headline(comparison: Comparison) -> str:
    """The first figure, for a screen too small to show the chart beside what is changed."""
    section = next(sections.sections(comparison))
    if not section.rows or comparison.sweeps:
        return section.title
    row = section.headlines[0]
    label = "" if row.values == ("true",) else f" {row.label}"
    return f"{section.title}:{label} {' → '.join(map(row.words, row.figures))}"


def _trim(kept: dict[Any, Any], most: int) -> None:
    for key in list(kept)[:-most]:
        del kept[key]
