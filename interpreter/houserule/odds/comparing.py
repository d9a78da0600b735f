"""Asks one thing of a scenario under several rulesets, at every combination of some sweeps."""

from collections import deque
from collections.abc import Callable, Collection, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import product
from math import prod
from textwrap import shorten
from typing import TYPE_CHECKING, Any, TypeVar

from houserule.diagnostics import Diagnostic
from houserule.errors import Error, Invalid
from houserule.ir.program import Query
from houserule.names import listed
from houserule.odds import asking, assumptions, rosters
from houserule.odds.guide import Guide, guide_of
from houserule.odds.incidents import Failed
from houserule.odds.inquiry import DEFAULT_SAMPLE, Inquiry, Method, Step
from houserule.odds.prepare.question import Question
from houserule.odds.report.comparison import Column, Comparison, Unreached
from houserule.odds.report.sections import MOST_SIDE_BY_SIDE
from houserule.odds.results import ROSTER, Odds
from houserule.odds.search.aim import Tactics
from houserule.odds.search.planner import Planner
from houserule.odds.sides import Side, differing_presets, left_out, shared_editions, under
from houserule.odds.sweeps import MOST_SWEPT, as_written, can_change, changed
from houserule.scenarios.scenario import Scenario

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from houserule.odds.reasons.moments import Told

T = TypeVar("T")

_LONGEST_ABOUT = 180
_NO_REASONS = Diagnostic("these fights are too long to give the reasons for", severity="warning")


@dataclass(frozen=True)
class Request:
    """With no `of` and no `count`, it is for every question that any of the rulesets has."""

    of: Sequence[str] = ()
    count: Sequence[str] = ()
    given: str | None = None
    # By the names that `sweeps.changed` takes.
    changes: Mapping[str, Any] = field(default_factory=dict)
    sweeps: Mapping[str, Sequence[str]] = field(default_factory=dict)
    # Whether to try the rules' other assumptions. Many columns get that only beside `reasons`.
    ranges: bool = True
    reasons: bool = False
    tactics: Tactics = field(default_factory=Tactics)


@dataclass
class _Job:
    """One column's work. It has an `inquiry` while that goes on, and then a `column`."""

    rules: str
    values: tuple[str, ...]
    question: Question
    notes: tuple[Diagnostic, ...]
    guide: Guide
    column: Column | None
    planner: Planner
    inquiry: Inquiry | None = None
    played: Scenario | None = None


class Comparing:
    """`sides` has the scenario under each ruleset, with its column's name; the base first.

    Rules that are compared need not all have what is asked, counted or changed. Making one raises
    `Invalid` for a mistake in the request. `known` are columns that need no working out. If any
    column's fights fail, `steps` and `comparison` raise `Failed`, and there are no figures at all.
    """

    def __init__(
        self,
        sides: Sequence[tuple[str, Scenario]],
        request: Request,
        method: Method,
        known: Iterable[Column] = (),
    ) -> None:
        self._sides, self._request = [Side(*each) for each in sides], request
        # Every column has the same seed, which takes much of the noise out of their differences.
        self.method = method.seeded(sides[0][1].seed)
        self._unreached: list[Unreached] = []
        programs = [each.rules.program for _, each in sides]
        self._questions = list(dict.fromkeys(n for each in programs for n in each.questions))
        for name in request.count:
            if not any(asking.countables(each, name) for each in programs):
                asking.countable(programs[0], name)
        if prod(map(len, request.sweeps.values())) > MOST_SWEPT:
            raise Invalid(f"sweeps have at most {MOST_SWEPT:,} combinations", cure="take steps")
        finished = {(each.rules, each.values): each for each in known}
        self._guides = [guide_of(each.rules) for _, each in sides]
        self._are_few = len(sides) * prod(map(len, request.sweeps.values())) <= MOST_SIDE_BY_SIDE
        self._jobs = [
            _Job(name, values, *asked, self._guides[at], finished.get((name, values)), planner)
            for values in product(*request.sweeps.values())
            for at, asked in enumerate(self._asked(values))
            for name in [self._sides[at].name]
            for planner in [
                Planner(request.tactics, self.method, [*request.sweeps, *request.changes])
            ]
        ]
        for at, job in enumerate(self._jobs):
            with self._working_on(at):
                job.planner.check(job.question.scenario)
            if job.column:
                job.column = replace(job.column, odds=job.planner.resume(job.column.odds))
                job.question = job.planner.planned(job.question)

    def steps(
        self, executor: "Executor | None" = None, solving: Callable[[Step], None] | None = None
    ) -> Generator[Step, None, None]:
        """Works out each column as `Inquiry.steps` does, and then looks into the figures.

        Any search for the best plans waits until every column has its usual figures.

        From there on they are final, and each step's stage is `reach`.
        """
        for at, job in enumerate(self._jobs):
            if job.column is None:
                yield from self._planning(at, job.planner.for_homebrew(job.question.scenario))
                yield from self._work_out(at, executor, solving)
                if at + 1 < len(self._jobs):
                    yield self._overall(at, Step("done", 1))
        for at, job in enumerate(self._jobs):
            if job.planner.has_best_to_find:
                yield from self._best(at, executor, solving)
        if all(job.column and job.column.odds.given == 0 for job in self._jobs):
            raise asking.impossible(self._jobs[0].question, self.comparison().columns[0].odds)
        yield from self._ranges()
        for at in range(len(self._jobs)) if self._request.reasons else ():
            yield from self._reasons(at)
        for at in range(len(self._sides)) if len(self._sides) > 1 else ():
            yield from self._reach(at)

    @property
    def unfinished(self) -> list[int]:
        """The places of the columns that are yet to be done."""
        return [at for at, job in enumerate(self._jobs) if job.column is None]

    def alone(self, at: int) -> Iterator[Column | None]:
        """Works out one column, for another to `adopt`. It gives None until that is done."""
        yield from (None for _ in self._inquiry(self._jobs[at]).steps())
        column, self._jobs[at].inquiry = self._column(at), None
        yield column

    def adopt(self, column: Column) -> None:
        """Unless work on it has begun here."""
        for job in self._jobs:
            if (job.rules, job.values) == (column.rules, column.values) and not job.inquiry:
                job.column = job.column or column

    def comparison(self, whole: bool = False) -> Comparison:
        """As it stands. A column that is not done is rough, and is sampled now if need be.

        It ends at the first of those, unless it is to be `whole`.
        """
        columns, request = [], self._request
        for at, job in enumerate(self._jobs):
            columns.append(job.column or self._column(at))
            if not (whole or job.column):
                break
        if not request.reasons:
            columns = [replace(each, odds=replace(each.odds, reasons=None)) for each in columns]
        unreached, written = tuple(self._unreached), None
        with suppress(TypeError, ValueError):
            [name] = request.sweeps
            written = int(request.changes.get(name) or as_written(self._sides[0].scenario, name))
        sides = len(self._sides)
        told = _about(self._sides), differing_presets(self._sides), shared_editions(self._sides)
        return Comparison(columns, request.sweeps, sides, request.given, unreached, written, *told)

    def example(
        self, column: int, expression: str, values: Collection[str], turn: int = 0
    ) -> int | None:
        """The number of a fight in which the expression had one of these values, if any.

        For the roster, the values are ids, of which any will do. Each `turn` gives the next.
        """
        fights = self._sampled(column, self.method.seed).fights.get(("of", expression), ())
        group = rosters.Group("", tuple(values))
        holds = group.share if expression == ROSTER else values.__contains__
        found = [n for n, key in enumerate(fights, 1) if key is not None and holds(key)]
        return found[turn % len(found)] if found else None

    def fight(
        self,
        column: int,
        number: int,
        why: bool = False,
        about: str | None = None,
        values: Collection[str] = (),
    ) -> "Told":
        """One fight of a column's sample, numbered from 1. The rest is as for `example`."""
        from houserule.odds.reasons.moments import told

        if not 0 <= column < len(self._jobs):
            raise Invalid(f"there is no column {column + 1}", cure=f"give 1 to {len(self._jobs)}")
        job, ids = self._jobs[column], values if about == ROSTER else ()
        if job.column is None:
            # The fight is told as the odds played it, with whatever plans they find.
            deque(self._planning(column, job.planner.for_homebrew(job.question.scenario)), maxlen=0)
            if job.planner.has_best_to_find:
                deque(self._work_out(column, None, None), maxlen=0)
                deque(self._best(column, None, None), maxlen=0)
        question = replace(job.question, scenario=job.played or job.question.scenario)
        return told(question, job.guide, self.method.seed or 0, number - 1, why, about, ids)

    def _planning(self, at: int, search: Iterator[Step]) -> Iterator[Step]:
        job = self._jobs[at]
        with self._working_on(at):
            yield from (self._overall(at, each) for each in search)
        if (question := job.planner.planned(job.question)) is not job.question:
            job.question, job.inquiry = question, None

    def _work_out(
        self, at: int, executor: "Executor | None", solving: Callable[[Step], None] | None
    ) -> Iterator[Step]:
        job, overall = self._jobs[at], partial(self._overall, at)
        heard = (lambda step: solving(overall(step))) if solving else None
        with self._working_on(at):
            yield from map(overall, self._inquiry(job).steps(executor, heard))
        if len(self._sides) > 1:
            job.played = self._inquiry(job).played
        job.column, job.inquiry = self._column(at), None

    def _best(
        self, at: int, executor: "Executor | None", solving: Callable[[Step], None] | None
    ) -> Iterator[Step]:
        """The usual figures stand until those under the best plans are done."""
        job = self._jobs[at]
        assert job.column
        scenario, usual = job.question.scenario, job.column.odds
        yield from self._planning(at, job.planner.for_best(scenario, usual))
        if job.question.scenario.plans != scenario.plans:
            yield from self._work_out(at, executor, solving)
        else:
            job.column = replace(job.column, odds=job.planner.told(usual, scenario))

    def _sampled(self, at: int, seed: int | None) -> Odds:
        """A column's odds if they are a sample with that seed, and otherwise a new one."""
        job = self._jobs[at]
        odds = (job.column or self._column(at)).odds
        if odds.fights and odds.seed == seed:
            return odds
        return Inquiry(job.question, Method(sample=DEFAULT_SAMPLE, seed=seed)).run()

    def _ranges(self) -> Iterator[Step]:
        request, jobs = self._request, self._jobs
        if self.method.fractions or not (request.ranges and (self._are_few or request.reasons)):
            return
        tried = assumptions.open_assumptions([(e.question.scenario.rules, e.guide) for e in jobs])
        for at, job in enumerate(jobs):
            assert job.column
            if list((odds := job.column.odds).assumed) == tried:
                continue
            for found in assumptions.assuming(odds, job.question, job.guide, tried, self.method):
                job.column = replace(job.column, odds=found or odds)
                yield Step("trying other assumptions", (at + 1) / len(jobs), "reach")

    def _reasons(self, at: int) -> Iterator[Step]:
        from houserule.odds.reasons import breakdown, chronicle

        job = self._jobs[at]
        assert job.column
        if (odds := job.column.odds).reasons or not odds.has_reasons:
            return
        seed = odds.seed if odds.seed is not None else self.method.steady_seed
        runs, played = odds.samples or DEFAULT_SAMPLE, []
        for each in chronicle.chronicles(job.question, job.guide, seed, runs, odds.engine):
            played.append(each)
            share = (at + len(played) / chronicle.MOST_FIGHTS) / len(self._jobs)
            yield Step("looking for the reasons", share, "reach")
        if played:
            odds = replace(
                odds, reasons=breakdown.reasons(job.question.scenario, job.guide, played)
            )
        else:
            odds = replace(odds, has_reasons=False, warnings=(*odds.warnings, _NO_REASONS))
        job.column = replace(job.column, odds=odds)

    def _reach(self, at: int) -> Iterator[Step]:
        """It is slow, so of bundled rules only a house rule that seems to change nothing is."""
        from houserule.odds import reach

        name, rules = self._sides[at].name, self._sides[at].scenario.rules
        other = 0 if at else 1
        base = self._sides[other].scenario.rules
        # A variant may have been named before its base.
        if rules.compiled.names < base.compiled.names or not (
            at or base.compiled.names < rules.compiled.names
        ):
            return
        if rules.compiled.is_bundled and (
            rules.about.familiar or not self.comparison().changes_nothing(at or other)
        ):
            return
        parts = reach.own_parts(rules.program, base.program)
        scenarios = [
            job.played or job.question.scenario for job in self._jobs[at :: len(self._sides)]
        ]
        found = None
        for found in reach.unreached(name, parts, scenarios, self.method.steady_seed):  # noqa: B007
            yield Step("looking for rules that are never reached", 1, "reach")
        if found and found.parts:
            self._unreached.append(found)

    @contextmanager
    def _working_on(self, at: int) -> Iterator[None]:
        job = self._jobs[at]
        try:
            yield
        except Failed as failed:
            swept = (f"{n} at {v}" for n, v in zip(self._request.sweeps, job.values, strict=True))
            words = [f"`{job.rules}`", *swept] if len(self._jobs) > 1 or job.values else []
            raise failed.in_column(at, " with ".join(words)) from None
        except Error as error:
            if len(self._sides) == 1:
                raise
            raise under(job.rules, error) from None

    def _overall(self, at: int, step: Step) -> Step:
        if (jobs := len(self._jobs)) == 1:
            return step
        return Step(f"{at + 1} of {jobs}: {step.words}", (at + step.share) / jobs)

    def _inquiry(self, job: _Job) -> Inquiry:
        job.inquiry = job.inquiry or Inquiry(job.question, self.method)
        return job.inquiry

    def _column(self, at: int) -> Column:
        job = self._jobs[at]
        with self._working_on(at):
            odds = self._inquiry(job).odds()
        counts = {name: odds.counts.get(name, odds.never * 0) for name in self._request.count}
        label = ", ".join([job.rules, *job.values])
        warnings = (
            replace(each, message=f"under `{label}`, {each.message}")
            if each.code == "refused" and len(self._jobs) > 1
            else each
            for each in odds.warnings
        )
        scenario, guide = job.question.scenario, job.guide
        odds = replace(
            odds,
            counts=counts,
            warnings=(*guide.warnings, *job.notes, *warnings),
            names={id: e.name for id, e in rosters.groups_of(scenario).items() if e.name != id},
            phrases=guide.says,
            has_reasons=bool(guide.health),
        )
        if guide.roster and ROSTER in odds.of:
            odds = rosters.with_roster(odds, scenario, *guide.roster)
        return Column(job.rules, job.values, job.planner.told(odds, scenario))

    def _asked(self, values: Sequence[str]) -> Iterator[tuple[Question, tuple[Diagnostic, ...]]]:
        """Each side's question at these values of the sweeps, and what it has to go without."""
        request, names = self._request, [side.name for side in self._sides]
        scenarios = [side.scenario for side in self._sides]
        notes: list[list[str]] = [[] for _ in names]
        for name, value in (*request.changes.items(), *zip(request.sweeps, values, strict=True)):
            for at, found in enumerate(
                _where_able(scenarios, partial(changed, name=name, value=value))
            ):
                what = value if can_change(scenarios[at], name) else name
                if found is None:
                    notes[at].append(
                        f"`{names[at]}` has no `{what}`, so changing that does nothing there"
                    )
                scenarios[at] = found or scenarios[at]
        queries: list[dict[str, Query]] = [{} for _ in names]
        for text in request.of if request.of or request.count else self._questions:
            for at, query in enumerate(_where_able(scenarios, partial(asking.asked, text=text))):
                if query is not None:
                    queries[at][text] = query
                elif text not in self._questions:
                    notes[at].append(f"`{names[at]}` cannot be asked `{text}`")
        for guide, scenario, of in zip(self._guides, scenarios, queries, strict=True):
            # The roster goes with the rules' own questions.
            is_usual = of and of.keys() >= scenario.rules.program.questions.keys() and self._are_few
            if guide.roster and is_usual and len(scenario.types) <= rosters.MOST_LISTED:
                of[ROSTER] = rosters.roster_query(guide.roster[1])
        for name, scenario, of, own in zip(names, scenarios, queries, notes, strict=True):
            counts = [e for e in request.count if asking.countables(scenario.rules.program, e)]
            if lacking := [f"`{each}`" for each in request.count if each not in counts]:
                own.append(f"`{name}` has no {listed(lacking)}, so it counts 0")
            try:
                question = asking.ask(scenario, (), counts, request.given)
            except Invalid as error:
                raise under(name, error) if len(names) > 1 else error from None
            yield replace(question, of=of), tuple(map(left_out, own))


def _about(sides: Sequence[Side]) -> str:
    for name, scenario in sides if len(sides) > 1 else ():
        names, said = scenario.rules.compiled.names, scenario.rules.about.description
        if said and sum(e.scenario.rules.compiled.names < names for e in sides) == len(sides) - 1:
            return f"{name}: {shorten(said, _LONGEST_ABOUT, placeholder=' …')}"
    return ""


def _where_able(scenarios: Sequence[Scenario], work: Callable[[Scenario], T]) -> list[T | None]:
    """None where it is `Invalid`. If it is so under every ruleset, that is raised."""
    found: list[T | None] = []
    for scenario in scenarios:
        try:
            found.append(work(scenario))
        except Invalid:
            if len(found) + 1 == len(scenarios) and all(each is None for each in found):
                raise
            found.append(None)
    return found
