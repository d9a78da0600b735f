"""Works on the page's odds a little at a time, so that figures come at once and then sharpen."""

import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any, Protocol

from houserule.errors import Error, Invalid
from houserule.handouts.charts import charts, charts_style
from houserule.odds.report import sections
from houserule.odds.report.comparison import Column, Comparison
from houserule.web import questions, reach
from houserule.web.dispatcher import Reply
from houserule.web.drafts import Draft, failure, problems
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText
from houserule.web.study import Asking, Study

_SECONDS_A_TURN = 0.3
# Each tab has a job of its own.
_MOST_JOBS, _MOST_KNOWN = 3, 12
_WORDS = {"true": "yes", "false": "no", "null": "none"}


@dataclass
class _Job:
    """`progress` is what the latest step has to say."""

    study: Study
    steps: Iterator[Reply]
    progress: Reply = field(default_factory=lambda: {"stage": "odds", "share": 0})


class Analyst:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._jobs: dict[int, _Job] = {}
        # No job of an earlier process is mistaken for one of this.
        self._numbers = count(int(time.time() * 1000))
        self._known: dict[object, list[Column]] = {}

    def answer(self, task: "Task") -> Reply:
        try:
            return task(self)
        except Error as error:
            return failure(error, self._folder)

    def start(self, draft: Draft, script: ScenarioText, asking: Asking) -> Reply:
        """Rough figures for the first of the sweep. `more` goes on from there."""
        study, number = self._study(draft, script, asking), next(self._numbers)
        self._jobs[number] = job = _Job(study, _steps(study))
        _trim(self._jobs, _MOST_JOBS)
        choices = {"bases": study.offered, "against": study.against}
        return {"job": number, "style": charts_style(), **choices, **self._view(job)}

    def more(self, number: int) -> Reply:
        if (job := self._jobs.get(number)) is None:
            return {"lost": True}
        deadline, stage = time.monotonic() + _SECONDS_A_TURN, job.progress["stage"]
        for progress in job.steps:
            job.progress = progress
            if time.monotonic() > deadline or job.progress["stage"] != stage:
                break
        return self._view(job) if stage == "odds" else job.progress

    def example(self, number: int, column: int, question: str, values: list[str]) -> Reply:
        if (job := self._jobs.get(number)) is None:
            return {"lost": True}
        comparing = job.study.comparing
        fight = comparing.example(column, question, values)
        if fight is None:
            raise Invalid("this is too rare to have happened in any fight of the sample")
        return {"lines": [vars(line) for line in comparing.fight(column, fight)]}

    def report(self, number: int) -> Reply:
        job = self._jobs.get(number)
        return {"lost": True} if job is None else {"html": job.study.page()}

    def chart(self, draft: Draft, script: ScenarioText, expression: str, unscripted: bool) -> Reply:
        """One expression, worked out to the end, with the edited rules in the first column."""
        of = [expression.strip()] if expression.strip() else []
        study = self._study(draft, script, Asking(of, only=True, unscripted=unscripted))
        for _ in study.steps():
            pass
        comparison, [asked] = study.comparing.comparison(), study.request.of
        *others, own = comparison.columns
        values = comparison.values(asked)
        return {
            "title": study.own.scenario.title,
            "expression": asked,
            "expressions": questions.suggest(study.own.scenario).expressions,
            "problems": problems([*own.odds.warnings, *study.notes], self._folder),
            "method": next(sections.notes(comparison)),
            "values": [_WORDS.get(value, value.replace("_", " ")) for value in values],
            "columns": [_column(each, asked, values) for each in (own, *others)],
        }

    def _study(self, draft: Draft, script: ScenarioText, asking: Asking) -> Study:
        _trim(self._known, _MOST_KNOWN)
        return Study(self._folder, draft, script, asking, self._known)

    def _view(self, job: _Job) -> Reply:
        study = job.study
        comparison = study.comparing.comparison(whole=not study.request.sweeps)
        warnings = (each for column in comparison.columns for each in column.odds.warnings)
        # That a fight is sampled is no surprise here, and the chart says so.
        notes = {each.message: each for each in warnings if each.code != "sampled"}
        return {
            **job.progress,
            "title": study.own.scenario.title,
            "html": str(charts(comparison)),
            "headline": _headline(comparison),
            "problems": problems([*study.notes, *notes.values()], self._folder),
        }


Task = Callable[[Analyst], Reply]


class Runner(Protocol):
    """Where the analyst works: in another process if there can be one."""

    def run(self, task: Task) -> Reply: ...

    def stop(self) -> None: ...

    def close(self) -> None: ...


class Inline:
    """In a browser. The page stops it by ending the worker that it runs in."""

    def __init__(self, folder: Folder) -> None:
        self.run = Analyst(folder).answer

    def stop(self) -> None:
        pass

    def close(self) -> None:
        pass


def _steps(study: Study) -> Iterator[Reply]:
    """The stages are `odds`, then `reach` if the variant has changed nothing, and then `done`."""
    for step in study.steps():
        yield {"stage": "odds", "share": step.share}
    found: list[str] = []
    is_idle = len(study.sides) > 1 and _changes_nothing(study.comparing.comparison())
    if is_idle:
        yield {"stage": "reach"}
        for found in reach.unreached(study.own, study.comparing.method.seed or 0):  # noqa: B007
            yield {"stage": "reach"}
    yield {"stage": "done", "idle": is_idle, "unreached": found, "fights": reach.FIGHTS}


def _changes_nothing(comparison: Comparison) -> bool:
    """Under the edited rules, beside the first base."""
    last = slice(comparison.rulesets - 1, None, comparison.rulesets)
    rows = (row for section in sections.sections(comparison) for row in section.rows)
    figures = (each for row in rows for each in row.figures[last])
    return all(each.is_unclear or abs(float(each.difference or 0)) < 1e-9 for each in figures)


def _headline(comparison: Comparison) -> str:
    """The first figure, for a screen too small to show the chart beside what is changed."""
    section = next(sections.sections(comparison))
    if not section.rows or comparison.sweeps:
        return section.title
    row = section.headlines[0]
    label = "" if row.values == ("true",) else f" {row.label}"
    return f"{section.title}:{label} {' → '.join(map(row.words, row.figures))}"


def _column(column: Column, expression: str, values: list[str]) -> Reply:
    summary = column.odds.summary(expression)
    return {
        "name": column.rules,
        "chances": [float(column.odds.of[expression].get(value, 0)) for value in values],
        "mean": summary and summary.mean,
    }


def _trim(kept: dict[Any, Any], most: int) -> None:
    for key in list(kept)[:-most]:
        del kept[key]
