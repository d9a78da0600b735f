"""What a long sample needs of the command line: other processes, and a progress bar."""

import os
import signal
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from typing import Any

from houserule.cli.terminal import is_screen
from houserule.errors import Unreadable

_MOST_PROCESSES_UNASKED = 8
_MOST_PROCESSES = 60


class _Processes(Executor):
    """A pool that is made only if something is sampled."""

    start_up_seconds = 1.0

    def __init__(self, jobs: int) -> None:
        self._jobs = jobs
        self._pool: Executor | None = None

    def submit(self, task: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        if self._pool is None:
            from concurrent.futures import ProcessPoolExecutor

            # Ctrl-C is for this process to handle, which lets the others finish their batches.
            deaf = signal.SIGINT, signal.SIG_IGN
            self._pool = ProcessPoolExecutor(self._jobs, initializer=signal.signal, initargs=deaf)
        return self._pool.submit(task, *arguments, **named)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        if self._pool:
            self._pool.shutdown(wait, cancel_futures=cancel_futures)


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
def progress_bar(which: str) -> Iterator[Callable[[int, int], None] | None]:
    if not is_screen(sys.stderr):
        yield None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress

    words = which + "{task.completed:,} of {task.total:,} fights"
    # It refreshes without a thread, since the processes may be forked.
    with Progress(
        BarColumn(), words, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task = bar.add_task("", visible=False)
        yield lambda done, runs: bar.update(
            task, completed=done, total=runs, visible=True, refresh=True
        )
