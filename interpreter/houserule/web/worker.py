"""Works out odds in another process, which is ended when they are no longer wanted."""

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
from typing import Any

from houserule.errors import Error, Unreadable
from houserule.web.comparing import Asked, Comparer
from houserule.web.drafts import failure
from houserule.web.folder import Folder


@dataclass
class _Running:
    process: BaseProcess
    pipe: Connection
    busy: bool = False


class Worker:
    """One question at a time: a new one stops the last. An idle process is kept, as it is warm."""

    def __init__(self, folder: Folder) -> None:
        self._where = folder.root, folder.addons
        self._lock = threading.RLock()
        # Started now, so that it has done its imports by the time that the page has loaded.
        self._running: _Running | None = self._start()

    def odds(self, asked: Asked) -> dict[str, Any]:
        with self._lock:
            self.stop()
            running = self._running = self._running or self._start()
            running.busy = True
        try:
            running.pipe.send(asked)
            reply: dict[str, Any] = running.pipe.recv()
        except (EOFError, OSError):
            with self._lock:
                if self._running is not running:
                    return {"stopped": True}
                self.close()
            cure = "if it ran out of memory, try a smaller fight"
            raise Unreadable("the process that works out odds has ended", cure=cure) from None
        with self._lock:
            running.busy = False
        return reply

    def stop(self) -> None:
        with self._lock:
            if self._running and self._running.busy:
                self.close()

    def close(self) -> None:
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
    folder = Folder(root, addons)
    comparer = Comparer(folder)
    with suppress(EOFError, OSError):
        while asked := pipe.recv():
            try:
                pipe.send(comparer.compare(asked))
            except Error as error:
                pipe.send(failure(error, folder))


def _end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
