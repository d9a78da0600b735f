"""What long odds need of the command line: other processes, and a progress bar."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from functools import cached_property
from typing import Any

from houserule.cli.terminal import is_screen
from houserule.errors import Unreadable
from houserule.odds.inquiry import Step

_MOST_PROCESSES_UNASKED = 8
_MOST_PROCESSES = 60
_SECONDS_BETWEEN = 0.05


class _Processes(Executor):
    """Pools that are made only if a long sample needs them."""

    start_up_seconds = 1.0

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool: Executor | None = None

    @cached_property
    def threads(self) -> Executor:
        from concurrent.futures import ThreadPoolExecutor

        return ThreadPoolExecutor(self._jobs)

    def submit(self, task: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        if self._pool is None:
            from concurrent.futures import ProcessPoolExecutor

            # Ctrl-C is for this process to handle, which lets the others finish their batches.
            deaf = signal.SIGINT, signal.SIG_IGN
            self._pool = ProcessPoolExecutor(self._jobs, initializer=signal.signal, initargs=deaf)
        return self._pool.submit(task, *arguments, **named)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        for pool in filter(None, (self._pool, vars(self).get("threads"))):
            pool.shutdown(wait, cancel_futures=cancel_futures)


@contextmanager
def processes(jobs: int | None) -> Iterator[Executor | None]:
    """None where one process is to do it all."""
    jobs = jobs or min(os.cpu_count() or 1, _MOST_PROCESSES_UNASKED)
    with _Processes(min(jobs, _MOST_PROCESSES)) as executor:
        try:
            yield executor if jobs > 1 else None
        except BrokenExecutor:
            raise Unreadable("a sampling process was ended", cure="try `--jobs 1`") from None


@contextmanager
def progress_bar() -> Iterator[Callable[[Step], None]]:
    if not is_screen(sys.stderr):
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    # It refreshes without a thread, since the processes may be forked.
    console, shown = Console(stderr=True), -_SECONDS_BETWEEN
    with Progress(
        BarColumn(), "{task.description}", console=console, transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task("", total=1, visible=False)

        def show(step: Step) -> None:
            nonlocal shown
            if time.monotonic() - shown >= _SECONDS_BETWEEN:
                shown = time.monotonic()
                bar.update(
                    task, description=step.words, completed=step.share, visible=True, refresh=True
                )

        yield show
