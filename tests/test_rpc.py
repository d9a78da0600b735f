import io
import json
import subprocess
import sys

import pytest

import houserule
from houserule.rpc import Server

RULES = """\
setting bonus: number = 0
entity fighter:
    hp: number = 9
event hit:
    target: fighter
blow jab on hit
blow finish on hit:
    require target.hp < 3 else "Too soon."
rule wound on hit:
    roll damage = 1d4 + bonus
    subtract damage from target.hp
    say "Psst." secretly
    ask flee(who: target)
prompt flee(who: fighter) to who:
    "Flee?"
    option stay "Stay"
    option run "Run"
"""
ENTER = {"event": "enter", "id": "ann"}
HIT = {"event": "hit", "target": "ann"}


def request(method, params=None, id=1):
    message = {"jsonrpc": "2.0", "method": method, "id": id}
    return message if params is None else message | {"params": params}


def as_json(step):
    return [output.to_json() for output in step.outputs]


def notification(method, params):
    return {"jsonrpc": "2.0", "method": method, "params": params}


@pytest.fixture(scope="module")
def rules():
    return houserule.load_text(RULES, limits=houserule.Limits(scenario_size=300_000))


@pytest.fixture
def talk(rules):
    def run(*messages, **options):
        lines = (
            each if isinstance(each, bytes) else json.dumps(each).encode() for each in messages
        )
        server = Server(rules.start(seed=1), **options)
        return [json.loads(reply) for reply in server.replies(io.BytesIO(b"\n".join(lines)))]

    return run


def test_results_mirror_the_python_game(rules, talk):
    game = rules.start(seed=1)
    game.send(ENTER)
    hit = game.send(HIT | {"rolls": {"luck": 1}})
    state, saved = game.state, game.save()
    ran = game.answer("run", note="Bye.")
    replies = talk(
        request("send", {"event": ENTER}),
        request("blows", {"event": HIT}),
        request("choices", [{"event": "hit"}, "target"]),
        request("send", [HIT | {"rolls": {"luck": 1}}]),
        request("state"),
        request("save", {}),
        request("answer", {"choice": "run", "note": "Bye."}),
        request("undo", []),
        request("state"),
    )
    assert [each["result"] for each in replies[1:]] == [
        ["jab"],
        ["ann"],
        {"outputs": as_json(hit), "prompt": hit.prompt.to_json(), "unused": []},
        state,
        saved,
        {"outputs": as_json(ran), "prompt": None, "unused": [["rolls", "luck"]]},
        None,
        {"entities": {"ann": {"name": "ann", "hp": 9}}, "tracks": {}},
    ]


@pytest.mark.parametrize("key", ["saved", "save", None])
def test_resume_takes_up_a_waiting_game(rules, talk, key):
    game = rules.start(seed=5)
    game.send(ENTER)
    game.send(HIT)
    params = {key: game.save()} if key else [game.save()]
    resumed, answered = talk(request("resume", params), request("answer"))
    assert resumed["result"] == {"notes": [], "prompt": game.prompt.to_json()}
    assert answered["result"]["outputs"] == as_json(game.answer())


def test_a_save_that_is_refused_leaves_the_game_as_it_was(talk):
    other = houserule.load_text("track gone: number = 1\n").start().save()
    _, refused, state, forced = talk(
        request("send", [ENTER]),
        request("resume", [other]),
        request("state"),
        request("resume", {"saved": other, "force": True}),
    )
    assert refused["error"]["code"] == -32001
    assert list(state["result"]["entities"]) == ["ann"]
    assert "dropped: the rules have no track `gone`" in forced["result"]["notes"]


def test_one_saves_settings_do_not_pass_to_the_next(rules, talk):
    first, second = rules.with_settings({"bonus": 2}).start().save(), rules.start().save()
    replies = talk(request("resume", [first]), request("resume", [second]), request("save"))
    assert replies[-1]["result"] == second


def test_the_players_view_has_no_secrets(talk):
    messages = request("send", [ENTER]), request("send", [HIT])
    assert "Psst." in json.dumps(talk(*messages))
    assert "Psst." not in json.dumps(talk(*messages, players=True))


def test_a_bad_or_refused_event_says_why(talk):
    _, invalid, refused = talk(
        request("send", [ENTER]),
        request("send", [HIT | {"target": "an"}]),
        request("send", [HIT | {"blow": "finish"}]),
    )
    assert invalid["error"]["code"] == -32602
    assert invalid["error"]["data"]["path"] == ["target"]
    assert invalid["error"]["data"]["cure"] == "did you mean `ann`?"
    assert refused["error"] == {
        "code": -32000,
        "message": "Too soon.",
        "data": {"text": "Too soon.", "cure": "", "rule": "finish"},
    }


@pytest.mark.parametrize("id", [0, -3, 1.5, "", "é", None, 2**70])
def test_a_reply_carries_its_requests_id(talk, id):
    assert talk(request("state", id=id)) == [
        {"jsonrpc": "2.0", "id": id, "result": {"entities": {}, "tracks": {}}}
    ]


def test_a_notification_is_run_but_never_answered(talk):
    [reply] = talk(
        notification("send", [ENTER]),
        notification("nothing", []),
        notification("send", [1, 2]),
        [notification("state", [])],
        request("state"),
    )
    assert list(reply["result"]["entities"]) == ["ann"]


def test_a_batch_is_run_in_order_and_answered_in_one_line(talk):
    [[bad, unknown, state]] = talk(
        [
            notification("send", [ENTER]),
            {"foo": "boo"},
            request("x", id="5"),
            request("state", id=9),
        ]
    )
    assert (bad["id"], bad["error"]["code"]) == (None, -32600)
    assert (unknown["id"], unknown["error"]["code"]) == ("5", -32601)
    assert (state["id"], list(state["result"]["entities"])) == (9, ["ann"])


BAD = {
    "torn": (b'{"jsonrpc": "2.0", "method"', -32700, None),
    "bytes": (b"\xff\xfe\x00", -32700, None),
    "nan": (b'{"jsonrpc": "2.0", "method": "state", "id": NaN}', -32700, None),
    "infinite": (b'{"jsonrpc": "2.0", "method": "state", "id": 1e999}', -32700, None),
    "digits": (b"9" * 10_000, -32700, None),
    "deep": (b"[" * 100_000 + b"]" * 100_000, -32700, None),
    "huge": (b'"' + b"x" * 700_000 + b'"', -32700, None),
    "empty batch": ([], -32600, None),
    "scalar": (1, -32600, None),
    "null": (None, -32600, None),
    "no version": ({"method": "state", "id": 4}, -32600, 4),
    "method": ({"jsonrpc": "2.0", "method": 1, "params": "bar"}, -32600, None),
    "params": (request("state", "bar"), -32600, 1),
    "flag for id": (request("state", id=True), -32600, None),
    "list for id": (request("state", id=[]), -32600, None),
    "unknown": (request("_step"), -32601, 1),
    "too few": (request("send"), -32602, 1),
    "too many": (request("state", [1]), -32602, 1),
    "misnamed": (request("answer", {"choise": 1}), -32602, 1),
    "unwrapped": (request("send", ENTER), -32602, 1),
    "no event": (request("blows", [[]]), -32602, 1),
    "no field": (request("choices", [HIT, []]), -32602, 1),
    "no prompt": (request("answer"), -32602, 1),
    "force": (request("resume", [{}, "no"]), -32602, 1),
    "no save": (request("resume", [7]), -32001, 1),
}


@pytest.mark.parametrize(("line", "code", "id"), BAD.values(), ids=BAD)
def test_a_bad_line_gets_its_error_and_the_next_is_served(talk, line, code, id):
    failure, state = talk(line, request("state"))
    assert (set(failure), failure["id"]) == ({"jsonrpc", "id", "error"}, id)
    assert failure["error"]["code"] == code, failure
    assert "result" in state


def test_blank_lines_a_byte_order_mark_and_crlf_are_passed_over(talk):
    [reply] = talk(b"\xef\xbb\xbf" + json.dumps(request("state")).encode() + b"\r", b"", b" \r")
    assert "result" in reply


def test_serve_answers_each_line_before_the_next_is_sent(tmp_path):
    (tmp_path / "r.house").write_text(RULES)
    command = [sys.executable, "-m", "houserule", "serve", tmp_path / "r.house"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, "--dice", "ask", "--set", "bonus=2"], **pipes) as server:

        def call(*arguments):
            server.stdin.write(json.dumps(request(*arguments)).encode() + b"\n")
            server.stdin.flush()
            return json.loads(server.stdout.readline())["result"]

        call("send", [ENTER])
        assert call("send", [HIT])["prompt"]["dice"] == "1d4+2"
        seed = call("save")["seed"]
        out, err = server.communicate()
    assert (server.returncode, out) == (0, b"")
    assert f"--seed {seed} " in err.decode()


UNSAFE = [
    rb'{"event": "enter", "id": "\ud83d"}',
    b'{"event": "enter", "id": "a", "id": "b"}',
    b'{"event": "enter", "id": 1e999}',
    b'{"event": "enter", "id": %s}' % (b"9" * 5000),
    b"[" * 200 + b"]" * 200,
]


@pytest.mark.parametrize("event", UNSAFE, ids=range(len(UNSAFE)))
def test_json_that_cannot_be_used_is_answered_under_its_id(talk, event):
    unanswered = b'{"jsonrpc": "2.0", "method": "send", "params": [%s]}' % event
    line = unanswered[:-1] + b', "id": 7}'
    batch = b"[ %s , 1,%s ]" % (line, json.dumps(request("state")).encode())
    alone, [within, scalar, state] = talk(line, unanswered, batch)
    assert (alone["id"], alone["error"]["code"], scalar["error"]["code"]) == (7, -32600, -32600)
    assert within == alone
    assert state["result"]["entities"] == {}


def test_serve_has_the_table_and_keeps_it_in_a_journal(tmp_path):
    def serve(*requests):
        command = [
            sys.executable,
            "-m",
            "houserule",
            "serve",
            "srd-5e",
            "--journal",
            tmp_path / "j",
        ]
        typed = "\n".join(map(json.dumps, requests))
        printed = subprocess.run(command, input=typed, capture_output=True, text=True).stdout
        return [json.loads(each) for each in printed.splitlines()]

    serve(request("send", [ENTER | {"from": "fighter"}]), request("command", ["enter bandit"]))
    attack, heal, view = serve(
        request("command", {"line": "attack bandit to_hit=1", "seat": "ann"}),
        request("command", ["heal ann 5", "ann"]),
        request("view", ["ann"]),
    )
    assert attack["result"]["lines"][-1] == "  A natural 1: a miss."
    assert heal["error"]["code"] == -32602
    assert [bool(each["gauges"]) for each in view["result"]["cards"]] == [True, False]
