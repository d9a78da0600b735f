import base64
import http.client
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest

# Every wait is for a condition, so this is only ever spent on a failure.
PATIENCE = int(os.environ.get("HOUSERULE_TEST_PATIENCE", 120))
BROWSERS = ("chromium", "chromium-browser", "google-chrome")
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def need(found, reason):
    if not found and os.environ.get("HOUSERULE_REQUIRE_BROWSER") == "1":
        pytest.fail(f"{reason}, and HOUSERULE_REQUIRE_BROWSER is set", pytrace=False)
    if not found:
        pytest.skip(reason)


def installed(*modules):
    from importlib.util import find_spec

    return all(map(find_spec, modules))


@dataclass
class Server:
    address: str
    folder: Path
    process: subprocess.Popen

    @property
    def port(self):
        return urlsplit(self.address).port

    @property
    def token(self):
        return parse_qs(urlsplit(self.address).query)["token"][0]

    def request(self, path, headers=(), body=None):
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE)) as connection:
            connection.request("GET" if body is None else "POST", path, body, dict(headers))
            response = connection.getresponse()
            response.text = response.read().decode()
            return response

    def call(self, route, /, **body):
        headers = {"Content-Type": "application/json"}
        response = self.request(f"/{self.token}/api/{route}", headers, json.dumps(body))
        assert response.status == 200, response.text
        return json.loads(response.text)


@pytest.fixture(scope="session")
def serving():
    """Run `houserule web` in a folder. It must stop quietly at Ctrl-C."""
    need(installed("fastapi", "nicegui", "uvicorn"), "the `web` extra is not installed")

    @contextmanager
    def serve(folder, *words):
        command = [sys.executable, "-m", "houserule", "web", "--port", "0", *words, "--no-browser"]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        with subprocess.Popen(command, cwd=folder, text=True, **pipes) as process:
            try:
                address = process.stdout.readline().strip()
                assert address, process.stderr.read()
                yield Server(address, folder, process)
                process.send_signal(signal.SIGTERM if os.name == "nt" else signal.SIGINT)
                said = process.communicate(timeout=PATIENCE)[1]
                assert len(said.splitlines()) == 1, said
            finally:
                process.kill()

    return serve


@pytest.fixture(scope="module")
def module_server(serving, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web") / "campaign"
    folder.mkdir()
    with serving(folder) as server:
        yield server


@pytest.fixture
def server(module_server):
    """One server for a module, with an empty folder and no game for each test."""
    module_server.request(f"/{module_server.token}/api/table/end", body="{}")
    for each in module_server.folder.iterdir():
        shutil.rmtree(each) if each.is_dir() and not each.is_symlink() else each.unlink()
    return module_server


@pytest.fixture
def bench(tmp_path):
    """A workbench in this process, on `tmp_path`. `call` takes and gives what the page would."""
    need(installed("dacite"), "the `web` extra is not installed")
    from houserule.web.dispatcher import Workbench
    from houserule.web.folder import Folder
    from houserule.web.opening import Opening

    with closing(Workbench(Opening(Folder(tmp_path)), is_static=True)) as made:
        made.call = lambda route, /, **body: json.loads(made.answer(route, json.dumps(body)))
        yield made


@pytest.fixture(scope="session")
def site(serving, tmp_path_factory):
    """The folder that `houserule web --build` wrote. The build takes Pyodide from npm."""
    need(shutil.which("node") and shutil.which("npm"), "Node.js and npm are not installed")
    folder = tmp_path_factory.mktemp("host") / "rules"
    subprocess.run([sys.executable, "-m", "houserule", "web", "--build", folder], check=True)
    return folder


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosting(folder):
    """A plain web host, which has the site under a path of its own."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=folder.parent)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield host
        host.shutdown()


@pytest.fixture
def host(site):
    with hosting(site) as running:
        running.address = f"http://127.0.0.1:{running.server_port}/{site.name}/"
        yield running


@pytest.fixture(scope="module")
def playwright():
    need(installed("playwright"), "Playwright is not installed")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="module")
def browser(playwright):
    found = next(filter(None, map(shutil.which, BROWSERS)), None)
    need(found, f"there is no browser: none of {', '.join(BROWSERS)} is on PATH")
    with closing(playwright.chromium.launch(executable_path=found, args=FLAGS)) as launched:
        yield launched


@pytest.fixture
def firefox(tmp_path):
    """Driven by Mozilla's own client, since Playwright needs a Firefox that it has patched."""
    found = shutil.which("firefox-esr") or shutil.which("firefox")
    need(found and installed("marionette_driver"), "Firefox or its driver is not installed")
    from marionette_driver.marionette import Marionette

    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    driver = Marionette(
        bin=os.path.realpath(found), headless=True, port=port, gecko_log=str(tmp_path / "log")
    )
    try:
        driver.start_session()
        driver.timeout.implicit = PATIENCE
        yield driver
    finally:
        driver.cleanup()


@pytest.fixture
def expect(playwright):
    from playwright.sync_api import expect

    return expect


@dataclass
class Tab:
    """One tab, and what a user does in it."""

    page: object
    expect: object

    def __call__(self, selector, **more):
        return self.page.locator(selector, **more)

    @property
    def rules(self):
        return self.page.get_by_role("textbox", name="Rules")

    @property
    def scenario(self):
        self.page.get_by_label("As text").check()
        return self.page.get_by_role("textbox", name="Scenario")

    def go(self, address=None, ready="#verdict"):
        self.page.goto(address) if address else self.page.reload()
        self.expect(self(ready)).not_to_be_empty()
        return self

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()

    def show(self, view):
        self.page.get_by_role("tab", name=view, exact=True).click()

    def type_at_end(self, text, editor=None):
        (editor or self.rules).press("ControlOrMeta+End")
        self.page.keyboard.insert_text(text)

    def rewrite_scenario(self, text):
        """Playwright's `fill` selects without telling the editor, which sometimes undoes that."""
        self.scenario.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text)

    def retype(self, word, text):
        self.rules.get_by_text(word, exact=True).first.dblclick()
        self.page.keyboard.insert_text(text)

    def save_as(self, name):
        self.press("Save")
        self.page.get_by_label("File name").fill(name)
        self.page.keyboard.press("Enter")

    def drop(self, name, text, onto, more=()):
        script = """(files) => {
          const transfer = new DataTransfer();
          for (const [name, text] of files) transfer.items.add(new File([text], name));
          return transfer;
        }"""
        transfer = self.page.evaluate_handle(script, [(name, text), *more])
        onto.dispatch_event("drop", {"dataTransfer": transfer})

    def call(self, route, /, **body):
        script = "async (given) => (await import(document.baseURI + 'api.js')).call(...given)"
        return self.page.evaluate(script, [route, body])

    def opened(self, name):
        return self.call("files/look", stamps={f"./{name}": ""})["changed"][f"./{name}"]

    def read(self, name):
        return self.opened(name)["text"]

    def write(self, name, text):
        """As another program would, on either host: it is dropped where a scenario looks for it."""
        texts = {"./any.yaml": json.dumps({"presets": name})}
        data = base64.b64encode(text.encode()).decode()
        assert (
            self.call("files/supply", name=Path(name).name, data=data, texts=texts) == f"./{name}"
        )

    def wait_until(self, is_so):
        deadline = time.monotonic() + PATIENCE
        while not is_so():
            assert time.monotonic() < deadline, "it never came to be so"
            self.page.wait_for_timeout(50)

    def wait_until_kept(self, text):
        self.wait_until(lambda: text in json.dumps(self.call("files/look", stamps={})["edits"]))

    def figures(self, title):
        """The first row of that question, once the odds are done."""
        self.expect(self("#odds")).to_have_attribute("data-state", "done")
        if self("#chart .headlines").count():
            heading = self.page.get_by_role("rowheader", name=title, exact=True)
            return self("#chart .headlines tr", has=heading).locator("td:not(.change)")
        heading = self.page.get_by_role("heading", name=title, exact=True)
        return self("#chart section", has=heading).locator("tbody tr:visible").first.locator("td")


@pytest.fixture
def browse(browser, expect):
    """Opens a browser with empty storage. It must meet no fault, and ask no other host."""
    faults, contexts = [], []

    def browse(address, size=(1280, 900), ready="#verdict", **options):
        context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        own = ("http://127.0.0.1:", "blob:", "data:")
        context.on("response", lambda it: it.status != 500 or faults.append(f"500: {it.url}"))
        context.on("weberror", lambda error: faults.append(error.error.stack))
        context.on("console", lambda said: _is_fault(said) and faults.append(said.text))
        context.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
        return Tab(context.new_page(), expect).go(address, ready)

    yield browse
    for context in contexts:
        context.close()
    assert faults == []


def _is_fault(said):
    # Some tests stop the server, or take a phone off the network.
    return said.type == "error" and not re.search(
        "net::ERR_(CONNECTION|INTERNET)|status of 503", said.text
    )


@pytest.fixture(params=["local", "site"])
def address(request):
    """The workbench as `houserule web` serves it, and then as a static site."""
    return request.getfixturevalue("server" if request.param == "local" else "host").address


@pytest.fixture
def visit(browse, address):
    """Opens the page, on the example or else on `mine.house` with this text."""

    def visit(text=None, **options):
        tab = browse(address, **options)
        if text is not None:
            tab.write("mine.house", text)
            tab("#rules").select_option("./mine.house")
            tab.go().show("Write")
        return tab

    return visit


@pytest.fixture
def second_tab(expect):
    return lambda tab: Tab(tab.page.context.new_page(), expect).go(tab.page.url)
