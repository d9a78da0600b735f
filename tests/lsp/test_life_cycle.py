import json
import re
import subprocess
import sys

import pytest

pytest.importorskip("pygls")

DOCUMENT = {"textDocument": {"uri": "untitled:a.house"}}
TEXT = {"languageId": "house", "version": 1, "text": "enum size: big, small\n"}
OPEN = None, "textDocument/didOpen", {"textDocument": DOCUMENT["textDocument"] | TEXT}
START = {"processId": None, "rootUri": None, "capabilities": {}}
SYMBOLS = "textDocument/documentSymbol"


def talk(*messages):
    given = b""
    for id, method, params in messages:
        message = {"jsonrpc": "2.0", "id": id, "method": method, "params": params}
        body = json.dumps({key: value for key, value in message.items() if value}).encode()
        given += b"Content-Length: %d\r\n\r\n%s" % (len(body), body)
    command = [sys.executable, "-m", "houserule", "lsp"]
    done = subprocess.run(command, input=given, capture_output=True, timeout=120)
    replies = map(json.loads, re.split(rb"Content-Length:.*?\r\n\r\n", done.stdout, flags=re.S)[1:])
    return done, {each["id"]: each for each in replies if "id" in each}


@pytest.fixture(scope="module")
def whole():
    return talk(
        (1, SYMBOLS, DOCUMENT), OPEN, (2, "initialize", START), (3, "initialize", START),
        (4, SYMBOLS, DOCUMENT), OPEN, (5, SYMBOLS, DOCUMENT), (6, SYMBOLS, {"x": 1}),
        (7, "shutdown", None), (8, SYMBOLS, DOCUMENT), (None, "exit", None),
    )  # fmt: skip


def test_a_request_out_of_turn_or_shape_gets_its_error(whole):
    codes = {id: each["error"]["code"] for id, each in whole[1].items() if "error" in each}
    assert codes == {1: -32002, 3: -32600, 6: -32602, 8: -32600}
    assert whole[1][4]["result"] == []


def test_an_editor_that_asked_for_nothing_gets_flat_symbols_of_the_first_kinds(whole):
    found = whole[1][5]["result"]
    assert [(each["name"], each["kind"], each.get("containerName")) for each in found] == [
        ("size", 10, None), ("big", 14, "size"), ("small", 14, "size"),
    ]  # fmt: skip
    assert all(each["location"]["uri"] == "untitled:a.house" for each in found)


def test_exit_ends_with_0_only_after_shutdown(whole):
    abrupt, _ = talk((1, "initialize", START), (None, "exit", None))
    assert (whole[0].returncode, abrupt.returncode, abrupt.stderr) == (0, 1, b"")
