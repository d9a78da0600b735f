"""From an edit to its diagnostics, through the real language server, beside `houserule check`."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from timing import Figure, same

_ROUNDS = 9
VARIANT = """\
extends srd-encounters

amend entity creature:
    nerve: number = {number}

amend spell fireball:
    damage: {number}d6

rule rattled after damage when amount > target.nerve:
    say "{{target}} is rattled, with {{target.{field}}} hit points at best."
"""


class Editor:
    """The least client that will do, so that nearly all of the time measured is the server's."""

    def __init__(self, server: "subprocess.Popen[bytes]") -> None:
        assert server.stdin and server.stdout
        self._to, self._from = server.stdin, server.stdout

    def send(self, method: str, params: object, **id: int) -> None:
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **id}).encode()
        self._to.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._to.flush()

    def receive(self) -> Any:
        headers = dict(line.split(b":", 1) for line in iter(self._header, b""))
        return json.loads(self._from.read(int(headers[b"Content-Length"])))

    def edit(self, file: Path, version: int, text: str) -> list[str]:
        document = {"uri": file.as_uri(), "version": version}
        changes = [{"text": text}]
        self.send("textDocument/didChange", {"textDocument": document, "contentChanges": changes})
        while (said := self.receive()["params"]).get("version") != version:
            pass
        return [each["message"].partition("\n")[0] for each in said["diagnostics"]]

    def _header(self) -> bytes:
        return self._from.readline().strip()


def check(file: Path, cache: str) -> list[str]:
    command = [sys.executable, "-m", "houserule", "check", str(file), "--format", "json"]
    done = subprocess.run(
        command, env={**os.environ, "HOUSERULE_CACHE": cache}, capture_output=True
    )
    return [each["message"] for each in json.loads(done.stdout)]


def figures() -> Iterator[Figure]:
    """Medians by the clock, since the server's pause after a key takes no processor time."""
    command = [sys.executable, "-m", "houserule", "lsp"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server,
    ):
        file, cache = Path(folder, "variant.house"), os.path.join(folder, "cache")
        editor = Editor(server)
        editor.send("initialize", {"capabilities": {}}, id=1)
        editor.receive()
        file.write_text(first := VARIANT.format(field="max_hp", number=1), encoding="utf-8")
        opened = {"uri": file.as_uri(), "languageId": "house", "version": 0, "text": first}
        editor.send("textDocument/didOpen", {"textDocument": opened})
        editor.receive()
        check(file, cache)
        rounds = []
        for number in range(2, _ROUNDS + 2):
            # Every other edit makes a mistake, and the next one mends it.
            text = VARIANT.format(field="max_hp" if number % 2 else "max_ph", number=number)
            file.write_text(text, encoding="utf-8")
            jobs = partial(editor.edit, file, number, text), partial(check, file, cache)
            timed = [*map(_timed, jobs)]
            same([found for _, found in timed], "diagnostics")
            same([len(timed[0][1]), 1 - number % 2], "the number of mistakes")
            rounds.append([seconds for seconds, _ in timed])
    edit, checked = map(statistics.median, zip(*rounds, strict=True))
    work = "An editor's diagnostics, after an edit to a variant of `srd-encounters`"
    yield work, "`houserule check` of the same edit", edit, checked, None


def _timed(job: Callable[[], list[str]]) -> tuple[float, list[str]]:
    before = time.perf_counter()
    found = job()
    return time.perf_counter() - before, found
