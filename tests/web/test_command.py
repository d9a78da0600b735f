import http.client
import socket
from contextlib import ExitStack, closing

import pytest


def test_without_the_extra_it_says_what_to_install(cli, monkeypatch):
    monkeypatch.setattr("houserule.cli.extras.find_spec", lambda name: None)
    result = cli("web")
    assert (result.status, result.out) == (2, "")
    assert 'pip install ".[web]"' in result.err


@pytest.mark.parametrize("port", ["-1", "65536", "eighty", "²"])
def test_a_port_that_cannot_be_one_is_refused(cli, port):
    result = cli("web", f"--port={port}")
    assert result.status == 2
    assert "is not a port" in result.err


def test_a_port_in_use_is_named(cli, serving):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = cli("web", "--no-browser", "--port", taken.getsockname()[1])
    assert result.status == 2
    assert "it is in use" in result.err


@pytest.mark.parametrize("tab_closes", [True, False])
def test_a_request_that_is_cut_short_prints_nothing(serving, tmp_path, tab_closes):
    """By its tab, or by Ctrl-C. `serving` fails if anything is printed after the greeting."""
    with ExitStack() as later, serving(tmp_path) as server:
        tab = later.enter_context(closing(http.client.HTTPConnection("127.0.0.1", server.port)))
        headers = {"Content-Type": "application/json", "Content-Length": "100"}
        tab.request("POST", f"/{server.token}/api/files/start", "{", headers)
        assert server.call("files/start")["rules"] is None
        if tab_closes:
            tab.close()
            assert server.call("files/start")["rules"] is None


def test_misspelt_rules_are_refused_before_anything_listens(cli, serving):
    result = cli("web", "oh-injry", "--no-browser")
    assert (result.status, result.out) == (2, "")
    assert "did you mean `oh-injury`?" in result.err


@pytest.mark.parametrize(
    ("given", "folder", "rules", "file"),
    [
        (None, ".", None, None),
        (".", ".", None, None),
        ("oh-injury", ".", "oh-injury", None),
        ("loose/one.house", "loose", "./one.house", "./one.house"),
        ("whole", "whole", "./", None),
        ("whole/ruleset.yaml", "whole", "./", None),
        ("whole/part.house", "whole", "./", "./part.house"),
    ],
)
def test_the_folder_is_the_one_that_the_rules_lie_in(
    tmp_path, monkeypatch, given, folder, rules, file
):
    from houserule.web.opening import opening

    for name in "loose/one.house", "whole/part.house", "whole/ruleset.yaml":
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("rules: [part.house]")
    monkeypatch.chdir(tmp_path)
    found = opening(given)
    assert (found.folder.root, found.rules, found.file) == (tmp_path / folder, rules, file)
