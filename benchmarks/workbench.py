"""The workbench, served locally and as a site, by the processor time of all its processes."""

import gzip
import json
import re
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from pathlib import Path
from typing import Any
from urllib.request import Request, urlopen

import psutil
from playwright.sync_api import Browser, sync_playwright
from timing import IMPORTS, Figure, imports, side_by_side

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


def _spent() -> float:
    """By all that this process has started, whether or not they have ended."""
    seconds = sum(psutil.Process().cpu_times()[2:4])
    for each in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            seconds += sum(each.cpu_times()[:4])
    return seconds


def _local(folder: Path) -> Iterator[Figure]:
    command = [*_WEB, "--port", "0", "--no-browser"]
    pipes: Any = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, cwd=folder, text=True, **pipes) as server:
        try:
            assert server.stdout
            change = partial(_change, server.stdout.readline().strip(), count(100))
            change()
            ours, theirs = side_by_side(change, imports, rounds=9, clock=_spent)
        finally:
            server.terminate()
    yield "A changed number in the builder, to its first 1,000 fights", IMPORTS, ours, theirs, 1.5


def _change(address: str, numbers: Iterator[int]) -> None:
    """The dragon's hit points, with the calls that the page makes for the example's chart."""

    def call(route: str, **body: Any) -> Any:
        url = f"{address.replace('?token=', '')}/api/{route}"
        request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
        with urlopen(request) as response:
            return json.load(response)

    rules, party = (
        (_EXAMPLE / name).read_text("utf-8") for name in ("my-rules.house", "party.yaml")
    )
    draft = {"rules": "./mine.house", "unsaved": {"./mine.house": rules}}
    script = {"text": party.replace("name: Dragon", f"name: Dragon, max_hp: {next(numbers)}")}
    fights = 0
    while fights < 1000:
        chart = call("odds/work", question={"draft": draft, "script": script})["html"]
        fights = max(int(each.replace(",", "")) for each in re.findall(r"([\d,]+) fights", chart))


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
        link = _link(browser, f"{root}/site/")
        visits = (link, _CHART), (f"{root}/bare.html", "document.title === 'ready'")
        rounds = [[_visit(browser, *each) for each in visits] for _ in range(3)]
        host.shutdown()
    ours, theirs = map(min, zip(*rounds, strict=True))
    work = "The site's first live chart of a variant sent by link"
    yield work, "a bare Pyodide boot", ours, theirs, 2.5


def _visit(browser: Browser, address: str, until: str) -> float:
    """A first visit, with nothing stored or cached."""
    with browser.new_page(bypass_csp=True) as page:
        before = _spent()
        page.goto(address)
        page.wait_for_function(until, polling=50, timeout=0)
        return _spent() - before


def _link(browser: Browser, address: str) -> str:
    """To the example, with a table that no cache has seen."""
    text = (_EXAMPLE / "my-rules.house").read_text("utf-8")
    with browser.new_page(bypass_csp=True) as page:
        page.set_default_timeout(0)
        page.goto(address)
        page.wait_for_function(_CHART)
        page.get_by_role("tab", name="Write").click()
        page.get_by_role("textbox", name="Rules").press("ControlOrMeta+a")
        page.keyboard.insert_text(text.replace("| 1-3 ", "| 1-4 ").replace("| 4-13 ", "| 5-13 "))
        page.get_by_role("button", name="Share").click()
        page.get_by_label("Link").wait_for()
        return page.get_by_label("Link").input_value()
