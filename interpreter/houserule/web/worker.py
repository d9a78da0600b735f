"""Runs the analyst in another process, which is ended if it will not stop."""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path

from houserule.errors import Unreadable
from houserule.web.analyst import Analyst, Task
from houserule.web.dispatcher import Reply
from houserule.web.folder import Folder

# A task that is about to end is waited for, since a new process starts cold.
_GRACE_SECONDS = 0.5
_IDLE_SECONDS = 1


@dataclass(frozen=True)
class _Running:
    process: BaseProcess
    pipe: Connection


class Worker:
    """One task at a time."""

    def __init__(self, folder: Folder) -> None:
        self._where = folder.root, folder.addons
        self._turn, self._lock = threading.Lock(), threading.RLock()
        self._closed = False
        # Started now, so that it has done its imports by the time that the page has loaded.
        self._running: _Running | None = self._start()

    def run(self, task: Task) -> Reply:
        with self._turn:
            with self._lock:
                if self._closed:
                    return {"stopped": True}
                running = self._running = self._running or self._start()
            try:
                running.pipe.send(task)
                reply: Reply = running.pipe.recv()
            except (EOFError, OSError):
                with self._lock:
                    if self._running is not running:
                        return {"stopped": True}
                    self._end()
                cure = "if it ran out of memory, try a smaller fight"
                raise Unreadable("the process that works out odds has ended", cure=cure) from None
        return reply

    def stop(self) -> None:
        if self._turn.acquire(timeout=_GRACE_SECONDS):
            self._turn.release()
        else:
            self._end()

    def close(self) -> None:
        """Tasks that are waiting their turn are answered as stopped."""
        self._closed = True
        self._end()

    def _end(self) -> None:
        with self._lock:
            if running := self._running:
                self._running = None
                running.process.kill()
                running.process.join()

    def _start(self) -> _Running:
        # The server has threads, so it cannot safely be forked.
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        process = context.Process(target=_work, args=(*self._where, theirs), daemon=True)
        process.start()
        theirs.close()
        return _Running(process, ours)


def _work(root: Path, addons: Sequence[str], pipe: Connection) -> None:
    # Ctrl-C is the server's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, daemon=True).start()
    # Garbage is mostly collected while nobody is waiting.
    gc.set_threshold(1_000_000, 20, 20)
    analyst = Analyst(Folder(root, addons))
    with suppress(EOFError, OSError):
        while task := pipe.recv():
            pipe.send(analyst.answer(task))
            if not pipe.poll(_IDLE_SECONDS):
                gc.collect()


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
