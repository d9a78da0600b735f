"""Runs the analyst in another process, which is ended if it will not stop."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import TypeVar

from houserule.diagnostics import Diagnostic
from houserule.errors import Error, Unreadable
from houserule.web.analyst import Analyst
from houserule.web.dispatcher import Workbench
from houserule.web.folder import Folder

T = TypeVar("T")

# A task that is about to end is waited for, since a new process starts cold.
_GRACE_SECONDS = 0.5
_IDLE_SECONDS = 1
_MOST_THREADS = 8


class Stopped(Error):
    """The page asked for the work to end, or the workbench is closing."""


class Worker:
    """One task at a time."""

    def __init__(self, bench: Workbench) -> None:
        self._where = bench.folder.root, bench.folder.addons
        self._turn, self._lock = threading.Lock(), threading.Lock()
        self._is_closed = False
        self._running: tuple[BaseProcess, Connection] | None = None

    def run(self, task: Callable[[Analyst], T]) -> T:
        with self._turn:
            with self._lock:
                if self._is_closed:
                    raise Stopped("it was stopped")
                _, pipe = self._running = self._running or self._start()
            try:
                pipe.send(task)
                reply: T | tuple[Diagnostic, ...] = pipe.recv()
            except (EOFError, OSError):
                if not self._end():
                    raise Stopped("it was stopped") from None
                cure = "if it ran out of memory, try a smaller fight"
                raise Unreadable("the process that works out odds has ended", cure=cure) from None
        if isinstance(reply, tuple):
            raise Error.of(reply)
        return reply

    def stop(self) -> None:
        if self._turn.acquire(timeout=_GRACE_SECONDS):
            self._turn.release()
        else:
            self._end()

    def close(self) -> None:
        """Tasks that are waiting their turn are stopped too."""
        self._is_closed = True
        self._end()

    def _end(self) -> bool:
        """Whether there was a process to end."""
        with self._lock:
            running, self._running = self._running, None
        if running:
            running[0].kill()
            running[0].join()
        return bool(running)

    def _start(self) -> tuple[BaseProcess, Connection]:
        # The server has threads, so it cannot safely be forked.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(*self._where, theirs), daemon=True)
        process.start()
        theirs.close()
        return process, ours


class _Threads(ThreadPoolExecutor):
    """For samples in WebAssembly, which runs outside Python's lock."""

    start_up_seconds = 0.3
    is_only_threads = True


def _work(root: Path, addons: Sequence[str], pipe: Connection) -> None:
    # Ctrl-C is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()
    # Garbage is mostly collected while nobody is waiting.
    gc.set_threshold(1_000_000, 20, 20)
    cores = min(os.cpu_count() or 1, _MOST_THREADS)
    analyst = Analyst(Folder(root, addons), _Threads(cores) if cores > 1 else None)
    with suppress(EOFError, OSError):
        while task := pipe.recv():
            try:
                pipe.send(task(analyst))
            except Error as error:
                pipe.send(error.diagnostics)
            if not pipe.poll(_IDLE_SECONDS):
                gc.collect()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
