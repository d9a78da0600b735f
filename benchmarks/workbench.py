"""The workbench as its user waits for it, by the wall clock: served locally, and as a site."""

import gzip
import json
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

from playwright.sync_api import Browser, sync_playwright
from timing import IMPORTS, Figure, imports, same, side_by_side

from houserule import bundled

_EXAMPLE = bundled.folder("rulesets") / "example"
_WEB = sys.executable, "-m", "houserule", "web"
_BARE = """<script type="module">
new Worker("bare.js", { type: "module" }).onmessage = () => (document.title = "ready");
</script>"""
_BARE_WORKER = """import { load } from "./site/pyodide/load.js";
postMessage((await load()).runPython("1"));"""
_CHART = "document.querySelector('#chart .figure')"


def figures() -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder:
        yield from _local(Path(folder))
        if browser := shutil.which("chromium") or shutil.which("google-chrome"):
            yield from _site(Path(folder), browser)
        else:
            print("The site's figures need Chromium.", file=sys.stderr)


def _variants() -> Iterator[str]:
    """The example, each time with a table that no cache has seen."""
    text = (_EXAMPLE / "my-rules.house").read_text("utf-8")
    for line in count(5):
        yield text.replace("| 1-3 ", f"| 1-{line - 1} ").replace("| 4-13 ", f"| {line}-13 ")


def _local(folder: Path) -> Iterator[Figure]:
    command = [*_WEB, "--port", "0", "--no-browser"]
    pipes: Any = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, text=True, **pipes) as server:
        try:
            assert server.stdout
            edit = partial(_edit, server.stdout.readline().strip(), _variants())
            edit()
            ours, theirs = side_by_side(edit, imports, clock=time.perf_counter)
        finally:
            server.terminate()
    yield "From an edit to 10,000 new fights of a level-5 party", IMPORTS, ours, theirs, 8


def _edit(address: str, variants: Iterator[str]) -> None:
    """The calls that the page makes."""

    def call(route: str, **body: Any) -> Any:
        url = f"{address.replace('?token=', '')}/api/{route}"
        request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
        with urlopen(request) as response:
            return json.load(response)

    draft = {"rules": "./mine.house", "unsaved": {"./mine.house": next(variants)}}
    call("writing/check", draft=draft)
    question = {"draft": draft, "script": {"text": (_EXAMPLE / "party.yaml").read_text("utf-8")}}
    while (reply := call("odds/work", question=question))["stage"] == "sharpening":
        pass
    same([True, "10,000 fights" in reply["html"]], "the odds after an edit")


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: Any) -> None:
        pass


def _site(folder: Path, executable: str) -> Iterator[Figure]:
    subprocess.run([*_WEB, "--build", folder / "site"], check=True, capture_output=True)
    files = (each for each in (folder / "site").rglob("*") if each.is_file())
    size = sum(len(gzip.compress(each.read_bytes(), 6)) for each in files) / 1e6
    yield "The site, MB gzipped", "the allowance", size, 12, 1
    (folder / "bare.html").write_text(_BARE, "utf-8")
    (folder / "bare.js").write_text(_BARE_WORKER, "utf-8")
    host = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder))
    threading.Thread(target=host.serve_forever, daemon=True).start()
    with host, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable)
        root = f"http://127.0.0.1:{host.server_port}"
        *ours, theirs = side_by_side(
            _visit(browser, f"{root}/site/", _CHART),
            _visit(browser, _link(browser, f"{root}/site/"), _CHART),
            _visit(browser, f"{root}/bare.html", "document.title === 'ready'"),
            clock=time.perf_counter,
        )
        host.shutdown()
    for work, seconds in zip(("the example", "a variant sent by link"), ours, strict=True):
        yield f"The site's first chart of {work}", "a bare Pyodide boot", seconds, theirs, 2


def _visit(browser: Browser, address: str, until: str) -> Callable[[], None]:
    """A first visit, with nothing stored or cached."""

    def visit() -> None:
        with browser.new_page(bypass_csp=True) as page:
            page.goto(address)
            page.wait_for_function(until, polling=20)

    return visit


def _link(browser: Browser, address: str) -> str:
    with browser.new_page(bypass_csp=True) as page:
        page.goto(address)
        page.wait_for_function(_CHART)
        page.get_by_role("tab", name="Write").click()
        page.get_by_role("textbox", name="Rules").press("ControlOrMeta+a")
        page.keyboard.insert_text(next(_variants()))
        page.get_by_role("button", name="Share").click()
        page.get_by_label("Link").wait_for()
        return page.get_by_label("Link").input_value()
