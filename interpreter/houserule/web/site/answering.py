"""The dispatcher as the page's worker calls it, with JSON text in and out."""

from collections.abc import Callable
from pathlib import Path

from houserule.web.dispatcher import Workbench
from houserule.web.folder import Folder
from houserule.web.opening import Opening


def answerer(home: str, announce: Callable[[str], object]) -> Callable[[str, str], str]:
    """`home` is a folder that the browser keeps."""
    root = Path(home, "houserule")
    root.mkdir(exist_ok=True)
    bench = Workbench(Opening(Folder(root)), is_static=True)
    bench.listeners.append(announce)
    return bench.answer
