"""The dispatcher as the page's worker calls it, with JSON text in and out."""

import json
from collections.abc import Callable
from pathlib import Path

from houserule.web.analyst import Inline
from houserule.web.folder import Folder
from houserule.web.opening import Opening
from houserule.web.routes import Workbench


def answerer(home: str) -> Callable[[str, str], str]:
    """`home` is a folder that the browser keeps."""
    root = Path(home, "houserule")
    root.mkdir(exist_ok=True)
    folder = Folder(root)
    dispatcher = Workbench(Opening(folder), Inline(folder)).dispatcher
    return lambda route, body: json.dumps(dispatcher.call(route, json.loads(body)))
