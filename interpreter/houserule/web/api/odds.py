"""What the Odds view can ask for. Each is passed to the analyst, wherever that runs."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from houserule.odds.reasons.moments import Told
from houserule.web.analyst import Analyst, Figures, Sought
from houserule.web.dispatcher import Workbench, route
from houserule.web.study import Question

T = TypeVar("T")


@route
def work(bench: Workbench, question: Question) -> Figures:
    return _run(bench, partial(Analyst.work, question=question))


@route
def fight(bench: Workbench, question: Question, which: Sought) -> Told:
    return _run(bench, partial(Analyst.fight, question=question, which=which))


@route
def report(bench: Workbench, question: Question) -> str:
    return _run(bench, partial(Analyst.report, question=question))


@route
def stop(bench: Workbench) -> None:
    """In a browser, the page stops the analyst by ending the worker that it runs in."""
    if not bench.is_static:
        from houserule.web.worker import Worker

        bench.part(Worker).stop()


def _run(bench: Workbench, task: Callable[[Analyst], T]) -> T:
    if bench.is_static:
        return task(bench.part(_analyst))
    from houserule.web.worker import Worker

    return bench.part(Worker).run(task)


def _analyst(bench: Workbench) -> Analyst:
    return Analyst(bench.folder)
