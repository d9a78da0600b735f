"""Asks one thing of a scenario under several rulesets, at every combination of some sweeps."""

from collections.abc import Callable, Collection, Generator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from math import prod
from typing import TYPE_CHECKING

from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid
from houserule.names import listed
from houserule.odds import asking
from houserule.odds.inquiry import DEFAULT_SAMPLE, Inquiry, Method, Step
from houserule.odds.prepare.question import Question
from houserule.odds.report.comparison import Column, Comparison
from houserule.odds.sweeps import MOST_SWEPT, can_change, changed
from houserule.scenarios.scenario import Scenario

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from houserule.odds.sample.replay import Replay


@dataclass(frozen=True)
class Request:
    """With no `of` and no `count`, it is for every question that any of the rulesets has."""

    of: Sequence[str] = ()
    count: Sequence[str] = ()
    given: str | None = None
    # By the names that `sweeps.changed` takes.
    changes: Mapping[str, str] = field(default_factory=dict)
    sweeps: Mapping[str, Sequence[str]] = field(default_factory=dict)


@dataclass
class _Job:
    """One column's work. It has an `inquiry` while that goes on, and then a `column`."""

    rules: str
    values: tuple[str, ...]
    question: Question
    notes: tuple[Diagnostic, ...]
    column: Column | None
    inquiry: Inquiry | None = None


class Comparing:
    """`scenarios` has the scenario under each ruleset, with its column's name; the base first.

    Rules that are compared need not all have a question, or what is counted or changed. Making one
    raises `Invalid` for a mistake in the request. `known` are columns that need no working out.
    """

    def __init__(
        self,
        scenarios: Sequence[tuple[str, Scenario]],
        request: Request,
        method: Method,
        known: Iterable[Column] = (),
    ) -> None:
        self._scenarios, self._request = scenarios, request
        # Every column has the same seed, which takes much of the noise out of their differences.
        self.method = method.seeded(scenarios[0][1].seed)
        programs = [each.rules.program for _, each in scenarios]
        self._questions = list(dict.fromkeys(n for each in programs for n in each.questions))
        for name in request.count:
            if not any(asking.countables(each, name) for each in programs):
                asking.countable(programs[0], name)
        if prod(map(len, request.sweeps.values())) > MOST_SWEPT:
            raise Invalid(f"sweeps have at most {MOST_SWEPT:,} combinations", cure="take steps")
        finished = {(each.rules, each.values): each for each in known}
        self._jobs = [
            _Job(rules, values, *self._question(rules, each, values), finished.get((rules, values)))
            for values in product(*request.sweeps.values())
            for rules, each in scenarios
        ]

    def steps(
        self, executor: "Executor | None" = None, solving: Callable[[Step], None] | None = None
    ) -> Generator[Step, None, None]:
        """Does the work, column by column, as `Inquiry.steps` does."""
        for at, job in enumerate(self._jobs):
            overall = partial(self._overall, at)
            if job.column is None:
                heard = (lambda step, told=overall: solving(told(step))) if solving else None
                yield from map(overall, self._inquiry(job).steps(executor, heard))
                job.column, job.inquiry = self._column(job), None
                if at + 1 < len(self._jobs):
                    yield overall(Step("done", 1))
        if all(job.column and job.column.odds.given == 0 for job in self._jobs):
            raise asking.impossible(self._jobs[0].question, self.comparison().columns[0].odds)

    def comparison(self, whole: bool = False) -> Comparison:
        """As it stands. A column that is not done is rough, and is sampled now if need be.

        It ends at the first of those, unless it is to be `whole`.
        """
        columns = []
        for job in self._jobs:
            columns.append(job.column or self._column(job))
            if not (whole or job.column):
                break
        return Comparison(columns, self._request.sweeps, len(self._scenarios), self._request.given)

    def example(self, column: int, expression: str, values: Collection[str]) -> "Replay | None":
        """A fight in which the expression had one of these values, if a sample has one."""
        from houserule.odds.sample.replay import Replay

        job = self._jobs[column]
        odds = (job.column or self._column(job)).odds
        if not odds.fights:
            odds = Inquiry(job.question, Method(sample=DEFAULT_SAMPLE, seed=self.method.seed)).run()
        fights = enumerate(odds.fights.get(("of", expression), ()))
        found = next((fight for fight, value in fights if value in values), None)
        return None if found is None else Replay(job.question.scenario, odds.seed or 0, found)

    def _overall(self, at: int, step: Step) -> Step:
        jobs = len(self._jobs)
        return (
            Step(f"{at + 1} of {jobs}: {step.words}", (at + step.share) / jobs)
            if jobs > 1
            else step
        )

    def _inquiry(self, job: _Job) -> Inquiry:
        job.inquiry = job.inquiry or Inquiry(job.question, self.method)
        return job.inquiry

    def _column(self, job: _Job) -> Column:
        odds = self._inquiry(job).odds()
        counts = {name: odds.counts.get(name, odds.never * 0) for name in self._request.count}
        odds = replace(odds, counts=counts, warnings=job.notes + odds.warnings)
        return Column(job.rules, job.values, odds)

    def _question(
        self, rules: str, scenario: Scenario, values: Sequence[str]
    ) -> tuple[Question, tuple[Diagnostic, ...]]:
        request, notes = self._request, []
        for name, value in (*request.changes.items(), *zip(request.sweeps, values, strict=True)):
            if can_change(scenario, name) or not any(
                can_change(s, name) for _, s in self._scenarios
            ):
                scenario = changed(scenario, name, value)
            else:
                notes.append(f"`{rules}` has no `{name}`, so changing that does nothing there")
        program = scenario.rules.program
        wanted = request.of if request.of or request.count else self._questions
        of = [each for each in wanted if each in program.questions or each not in self._questions]
        counts = [name for name in request.count if asking.countables(program, name)]
        if lacking := [f"`{name}`" for name in request.count if name not in counts]:
            notes.append(f"`{rules}` has no {listed(lacking)}, so it counts 0")
        warnings = tuple(Diagnostic(each, severity="warning") for each in notes)
        return asking.ask(scenario, of, counts, request.given), warnings
