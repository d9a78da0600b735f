"""Requests on loopback, to a server that the test has started."""

import asyncio
import socket

import pytest

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}
JSON = {"Content-Type": "application/json"}
KEEP = '{"edit": {"name": "./new.house", "text": "x", "stamp": null, "time": 1}}'


def paths(token):
    return [f"/?token={token}", f"/{token}/page/app.js", f"/{token}/codemirror/index.js"]


def test_the_printed_address_and_all_that_its_page_needs_are_served(server):
    assert server.address == f"http://127.0.0.1:{server.port}/?token={server.token}"
    assert [server.request(path).status for path in paths(server.token)] == [200, 200, 200]


def test_its_own_origin_may_save(server):
    headers = JSON | {"Origin": f"http://127.0.0.1:{server.port}"}
    assert server.request(f"/{server.token}/api/files/keep", headers, KEEP).status == 200
    server.call("files/save", name="./new.house")
    assert (server.folder / "new.house").read_text() == "x"


@pytest.mark.parametrize(
    ("header", "value"),
    [
        ("Host", "elsewhere.test:{port}"),
        ("Host", "127.0.0.1.elsewhere.test:{port}"),
        ("Host", "127.0.0.1:1"),
        ("Host", "127.0.0.1"),
        ("Host", ""),
        ("Origin", "http://elsewhere.test"),
        ("Origin", "http://127.0.0.1:1"),
        ("Origin", "https://127.0.0.1:{port}"),
        ("Origin", "null"),
    ],
)
def test_a_wrong_host_or_origin_is_turned_away_even_with_the_token(server, header, value):
    headers = {header: value.format(port=server.port)}
    assert {server.request(path, headers).status for path in paths(server.token)} == {403}
    assert server.request(f"/{server.token}/api/files/keep", JSON | headers, KEEP).status == 403
    assert list(server.folder.iterdir()) == []


@pytest.mark.parametrize("spelling", ["", "wrong", "{short}", "{token}x", "%C3%A9"])
def test_a_wrong_token_is_turned_away_and_not_told_the_right_one(server, spelling):
    token = spelling.format(token=server.token, short=server.token[:-1])
    for path in [*paths(token), "/", "/page/app.js", "/docs"]:
        response = server.request(path)
        assert (response.status, server.token in response.text) == (403, False)
    assert server.request(f"/{token}/api/files/keep", JSON, KEEP).status == 403


def test_the_events_are_told_only_to_its_own_page(server):
    own = UPGRADE | {"Origin": f"http://127.0.0.1:{server.port}"}
    other = UPGRADE | {"Origin": "http://elsewhere.test"}
    asked = [(server.token, own), (server.token, other), ("wrong", own)]
    answers = [server.request(f"/{token}/events", headers).status for token, headers in asked]
    assert answers == [101, 403, 403]


@pytest.mark.parametrize(
    ("host", "origin", "path", "admitted"),
    [
        (b"127.0.0.1:80", b"http://127.0.0.1:80", "/secret/x", True),
        (b"elsewhere.test", b"http://elsewhere.test", "/secret/x", False),
        (b"127.0.0.1:80", b"http://elsewhere.test", "/secret/x", False),
        (b"127.0.0.1:80", b"http://127.0.0.1:80", "/wrong/x", False),
    ],
)
def test_a_websocket_gets_past_the_guard_only_as_a_request_would(
    serving, host, origin, path, admitted
):
    from houserule.web.server.guard import Guard

    seen = []

    async def app(scope, receive, send):
        await send({"type": "websocket.accept"})

    async def send(message):
        seen.append(message["type"])

    scope = {"type": "websocket", "path": path, "headers": [(b"host", host), (b"origin", origin)]}
    asyncio.run(Guard(app, 80, "secret")(scope, None, send))
    assert seen == ["websocket.accept" if admitted else "websocket.close"]


def test_it_listens_on_loopback_alone(serving):
    from houserule.web.server.listening import listener

    with listener(0) as listening:
        assert (listening.family, listening.getsockname()[0]) == (socket.AF_INET, "127.0.0.1")


def test_the_page_may_run_no_script_but_its_own_and_sets_no_cookie(server):
    response = server.request(f"/?token={server.token}")
    policy = response.getheader("Content-Security-Policy").split("; ")
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= set(policy)
    assert response.getheader("Set-Cookie") is None


def test_static_paths_do_not_lead_out_of_the_page(server):
    assert server.request(f"/{server.token}/page/../assets.py").status == 404


@pytest.mark.parametrize("body", ["", "[]", "{", '{"name": 3}'])
def test_a_malformed_request_is_a_bad_request(server, body):
    assert server.request(f"/{server.token}/api/files/save", JSON, body).status == 400
