"""What the Odds and Balance views ask for. Each is passed to the analyst, wherever that runs."""

import base64
import pickle
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from houserule.odds.reasons.moments import Told
from houserule.web.analyst import Analyst, Figures, Sought
from houserule.web.balance import Weighed
from houserule.web.dispatcher import Malformed, Workbench, decoded, route
from houserule.web.drafts import Draft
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
def share(bench: Workbench, question: Question, done: str) -> int | None:
    """A browser's workers share no memory, so the page carries whole columns between them."""
    return _in_browser(bench).share(question, pickle.loads(decoded(done)) if done else None)


@route
def column(bench: Workbench, question: Question, column: int) -> str | None:
    found = _in_browser(bench).column(question, column)
    return base64.b64encode(pickle.dumps(found)).decode() if found else None


@route
def balance(bench: Workbench, draft: Draft, revision: str = "") -> Weighed:
    return _run(bench, partial(Analyst.balance, draft=draft, revision=revision))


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


def _in_browser(bench: Workbench) -> Analyst:
    """A pickle runs code, so a server takes none."""
    if not bench.is_static:
        raise Malformed
    return bench.part(_analyst)


def _analyst(bench: Workbench) -> Analyst:
    return Analyst(bench.folder)
