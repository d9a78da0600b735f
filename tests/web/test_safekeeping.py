"""The static site on hosts as they come, its backups, and its new builds."""

import random
import shutil
import socket
import subprocess
import threading
import time
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

CONTROLLED = "navigator.serviceWorker.controller !== null"
STORAGE = """
  navigator.storage.persist = async () => { window.wasAsked = true; return %(kept)s; };
  navigator.storage.persisted = async () => %(kept)s;
"""
NGINX = """daemon off; master_process off; pid nginx.pid; error_log error.log;
events {}
http {
  include /etc/nginx/mime.types; default_type application/octet-stream; access_log off;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .; uwsgi_temp_path .;
  scgi_temp_path .;
  server { listen 127.0.0.1:%d; root "%s"; }
}"""


class Fussy(SimpleHTTPRequestHandler):
    """It redirects `index.html` as Cloudflare Pages does, and has the types of an old nginx."""

    def do_GET(self):
        if not self.path.endswith("/index.html"):
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", self.path.removesuffix("index.html"))
        self.send_header("Content-Length", "0")
        return self.end_headers()

    def guess_type(self, path):
        is_unknown = path.endswith((".mjs", ".wasm"))
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def log_message(self, *_):
        pass


@contextmanager
def fussily_hosted(folder):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Fussy, directory=folder.parent)) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{host.server_port}/{folder.name}/"
        host.shutdown()


def wait_until(tab, condition):
    """The page's policy forbids the `eval` that Playwright's own waiting uses."""
    deadline = time.monotonic() + 120
    while not tab.page.evaluate(condition):
        assert time.monotonic() < deadline, condition
        tab.page.wait_for_timeout(50)


def test_later_visits_work_where_the_index_redirects_and_types_are_unknown(site, browse):
    with fussily_hosted(site) as address:
        tab = browse(address)
        tab.write("mine.house", "event mine\n")
        wait_until(tab, CONTROLLED)
    assert tab.go().read("mine.house") == "event mine\n"


def test_nginx_serves_the_page_and_the_module(site, browse, tmp_path):
    if not (nginx := shutil.which("nginx")):
        pytest.skip("nginx is not installed")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    (tmp_path / "nginx.conf").write_text(NGINX % (port, site))
    with subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "error.log"]) as server:
        try:
            while not (tmp_path / "nginx.pid").exists():
                assert server.poll() is None
                time.sleep(0.05)
            tab = browse(f"http://127.0.0.1:{port}/")
            assert (
                tab.page.evaluate("import('/houserule.js').then((it) => it.start.name)") == "start"
            )
        finally:
            server.terminate()


def test_a_new_build_is_offered_on_reload_and_every_tab_takes_it(
    site, browse, second_tab, expect, tmp_path
):
    copy = shutil.copytree(site, tmp_path / "rules")
    with fussily_hosted(copy) as address:
        tab = browse(address)
        tab.write("mine.house", "event mine\n")
        wait_until(tab, CONTROLLED)
        expect(tab("#new-build")).to_be_hidden()
        for name, old, new in [
            ("index.html", "<body", "<body data-new"),
            ("service-worker.js", 'VERSION = "', 'VERSION = "new'),
        ]:
            (copy / name).write_text((copy / name).read_text("utf-8").replace(old, new), "utf-8")
        other = second_tab(tab.go())
        expect(other("#new-build")).to_be_visible()
        expect(tab("body[data-new]")).to_have_count(0)
        tab.press("Use the new version")
        for each in tab, other:
            expect(each("body[data-new] #verdict")).not_to_be_empty()
            expect(each("#new-build")).to_be_hidden()
        assert tab.read("mine.house") == "event mine\n"


def test_work_asks_for_persistent_storage_and_for_a_backup(host, browse, expect):
    tab = browse(host.address)
    tab.page.evaluate(f"() => {{ {STORAGE % {'kept': 'false'}} }}")
    assert tab.call("archives/changed") is None
    expect(tab("#backup")).to_be_hidden()
    tab.show("Write")
    tab.type_at_end("# mine")
    expect(tab("#backup")).to_contain_text("may clear them")
    assert tab.page.evaluate("window.wasAsked")
    with tab.page.expect_download() as download:
        tab.press("Download a backup")
    with zipfile.ZipFile(download.value.path()) as archive:
        assert any(b"# mine" in archive.read(name) for name in archive.namelist())
    expect(tab("#backup")).to_be_hidden()


@pytest.mark.parametrize(("kept", "hours"), [("false", 1), ("true", 7 * 24)])
def test_a_backup_is_due_after_a_change_and_a_respite(host, browser, kept, hours):
    script = """async (respite) => {
      const { backupReminder, noteBackup, putOffBackup } = await import("./files/safekeeping.js");
      let now = 1e12;
      Date.now = () => now;
      const isDue = async (changed) => Boolean(await backupReminder(changed && changed / 1000));
      const due = { empty: await isDue(null), first: await isDue(now) };
      noteBackup(now);
      const backedUp = now;
      now += respite - 1;
      due.early = await isDue(backedUp + 1000);
      now += 1;
      due.unchanged = await isDue(backedUp - 1000);
      due.changed = await isDue(backedUp + 1000);
      putOffBackup();
      due.putOff = await isDue(backedUp + 1000);
      now += respite;
      due.again = await isDue(backedUp + 1000);
      return due;
    }"""
    with browser.new_page() as page:
        page.add_init_script(STORAGE % {"kept": kept})
        page.goto(f"{host.address}page/")
        due = page.evaluate(script, hours * 3_600_000)
    assert {when for when in due if due[when]} == {"first", "changed", "again"}


def test_an_archive_past_64_megabytes_goes_in_and_out(browse, address, expect, tmp_path):
    files = {"mine.house": b"event mine\n", "Curse of Strahd": random.Random(0).randbytes(66 << 20)}
    with zipfile.ZipFile(big := tmp_path / "big.zip", "w") as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    (cut := tmp_path / "cut.zip").write_bytes(big.read_bytes()[:1000])
    tab = browse(address)
    tab("#opened").set_input_files(cut)
    expect(tab("#news")).to_contain_text("damaged or cut short")
    tab("#opened").set_input_files(big)
    expect(tab("#news")).to_contain_text("Opened 2 files")
    tab.press("Files")
    with tab.page.expect_download() as download:
        tab.press("Download all my files")
    with zipfile.ZipFile(download.value.path()) as archive:
        assert all(archive.read(name) == data for name, data in files.items())
