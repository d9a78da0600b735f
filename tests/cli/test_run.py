import io
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from houserule import bundled
from houserule.documents.schemas import problems

EVENTS = [
    '{"event": "enter", "id": "zoë"}',
    '{"event": "enter", "id": "bo"}',
    '{"event": "taunt", "boxer": "bo"}',
    '{"event": "punch", "boxer": "zoë", "target": "bo", "rolls": {"force": 5}}',
    '{"event": "punch", "boxer": "zoë", "target": "bo", "rolls": {"force": 6}}',
    '{"event": "bell"}',
]
RUN = [sys.executable, "-m", "houserule", "run"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(Path(__file__).parents[1] / "scenarios" / "spar.house", tmp_path)


@pytest.fixture
def stream(cli):
    def run(data, *flags):
        Path("bout.jsonl").write_bytes(data if isinstance(data, bytes) else data.encode())
        return cli("run", "spar.house", "bout.jsonl", "--seed", 3, *flags)

    return run


class Trickle(io.BytesIO):
    def read1(self, size=-1):
        return self.read(1)


def test_every_kind_of_output_fits_the_schema(stream):
    result = stream("\n".join([*EVENTS, "{"]), "--format", "jsonl")
    outputs = [json.loads(line) for line in result.out.splitlines()]
    assert {each["kind"] for each in outputs} == {
        *("event", "roll", "change", "threshold", "prompt", "answer", "say", "refused")
    }
    assert [problem for each in outputs for problem in problems(each, "output")] == []
    assert problems({"kind": "say", "rule": None}, "output")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\n \n"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_a_stream_reads_alike_however_it_was_saved(stream, encoding, end):
    assert stream(end.join(EVENTS).encode(encoding)) == stream("\n".join(EVENTS) + "\n")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_lines_are_counted_rightly_when_input_comes_a_byte_at_a_time(cli, monkeypatch, encoding):
    data = "\r\n".join([*EVENTS, "", "oops"]).encode(encoding)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Trickle(data)))
    result = cli("run", "spar.house", "-", "--seed", 3)
    assert re.findall(r"<stdin>:(\d+)", result.err) == ["8"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('{"event": "bell"', "not JSON"),
        ('{"event": "bell"} and more', "not JSON"),
        ("[1]", "not an event"),
        ("{}", "event"),
        ("[" * 100_000, "too deep"),
        ('{"event": "bell", "event": "bell"}', "twice"),
        ('{"event": "bel"}', "did you mean `bell`?"),
        ('{"event": "taunt", "boxer": "nobody"}', "nobody"),
        ('{"event": "punch", "boxer": "bo", "target": "bo", "power": NaN}', "number"),
        ('{"event": "punch", "boxer": "bo", "target": "zoë"}', "bo cannot fight."),
        ('{"event": "bell", "expect": "bo.wnid is 1"}', "wnid"),
        ('{"event": "bell", "offered": 3}', "offered"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_line_is_reported_changes_nothing_and_the_rest_goes_on(stream, line, cause):
    text = "\n".join([*EVENTS[:5], line, EVENTS[5]])
    result = stream(text, "--format", "state")
    assert result.status == 1
    assert "bout.jsonl:6:" in result.err
    assert cause in result.err
    assert result.out == stream("\n".join(EVENTS), "--format", "state").out
    outputs = map(json.loads, stream(text, "--format", "jsonl").out.splitlines())
    assert [each["line"] for each in outputs if each["kind"] == "refused"] == [6]


def test_a_line_of_a_stream_may_carry_checks(stream):
    checked = '{"event": "bell", "expect": ["bo.wind is %d"]}'
    assert stream("\n".join([EVENTS[1], checked % 10])).status == 0
    assert stream("\n".join([EVENTS[1], checked % 11])).status == 1


@pytest.mark.parametrize("command", ["run", "test"])
def test_a_line_of_a_stream_warns_of_an_unknown_prompt(cli, command):
    Path("bout.jsonl").write_text('{"event": "bell", "offered": {"go_onn": []}}\n')
    result = cli(command, "bout.jsonl")
    assert result.status == 0
    assert result.err.count("these rules have no prompt `go_onn`") == 1


def test_an_event_is_answered_before_the_next_has_arrived():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen([*RUN, "spar.house", "-", "--seed", "1"], **pipes) as process:
        print(EVENTS[0], file=process.stdin, flush=True)
        assert process.stdout.readline() == "Enter zoë.\n"
    assert process.returncode == 0


def test_the_seed_that_was_drawn_plays_the_same_again(cli):
    punch = "{event: punch, boxer: a, target: a}"
    Path("a.yaml").write_text(
        f"cast: {{a: {{wind: 999}}}}\nevents: [{{times: 30, repeat: [{punch}]}}]"
    )
    first = cli("run", "a.yaml")
    again = cli("run", "a.yaml", "--seed", re.match(r"seed (\d+)", first.err)[1])
    assert (again.out, again.err) == (first.out, "")
    assert cli("run", "a.yaml").out != first.out


def test_why_leaves_json_alone_on_standard_output(stream):
    plain = stream("\n".join(EVENTS), "--format", "jsonl")
    explained = stream("\n".join(EVENTS), "--format", "jsonl", "--why")
    assert explained.out == plain.out
    assert "wild_swing" in explained.err


def test_a_second_run_imports_no_heavy_library():
    Path("a.yaml").write_text("cast: {a: {}}\nevents: [{event: bell, expect: bouts is 1}]")
    environment = {**os.environ, "PYTHONPROFILEIMPORTTIME": "1"}

    def heavy():
        done = subprocess.run([*RUN, "a.yaml"], env=environment, capture_output=True, check=True)
        return set(re.findall(rb"\| +(lark|jsonschema|rich)$", done.stderr, re.M))

    assert heavy() >= {b"lark", b"jsonschema"}
    assert heavy() == set()


def test_a_bundled_scenario_is_found_by_its_bare_name(cli):
    path = bundled.rulesets()["giving-quarter"] / "tests" / "alley-fight.yaml"
    result = cli("run", "giving-quarter", "Alley Fight", "--seed", 0)
    assert (result.status, result.out) == (0, cli("run", path, "--seed", 0).out)
    assert "did you mean `alley-fight`?" in cli("run", "giving-quarter", "ally-fight").err


def test_a_bundled_ruleset_reads_standard_input_and_flags_may_come_anywhere(cli, monkeypatch):
    line = b'{"event": "enter", "id": "rat", "from": "stirge", "name": "Rat"}'
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(line)))
    result = cli("run", "srd-5e", "--seed", 1, "-")
    assert (result.status, result.out, result.err) == (0, "Enter Rat.\n", "")


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["spar.house"], "needs a scenario"),
        (["-"], "does not name its rules"),
        (["spar.house", "gone.yaml"], "gone.yaml"),
        (["spar.house", "gone.jsonl"], "gone.jsonl"),
        (["a.yaml", "spar.house"], "rules first"),
        (["spar.house", "-", "--players", "--format", "state"], "no players' view"),
    ],
)
def test_a_command_that_cannot_be_used_says_why(cli, words, cause):
    result = cli("run", *words)
    assert (result.status, result.out) == (2, "")
    assert cause in result.err


def test_the_designs_brawl_plays_as_it_expects(cli, shared):
    result = cli("run", shared / "examples" / "brawl.yaml", "--seed", 0)
    assert (result.status, result.err) == (0, "")
    assert "osk goes down: Cracked ribs." in result.out


def test_an_expectation_can_read_one_who_has_left(cli, write):
    rules = write({"rats.house": "entity rat:\n    hp: number = 2\n"})
    story = "cast: {a: {}}\nevents:\n  - event: leave\n    id: a\n    expect: a.hp is {}\n"
    for hp, status in (2, 0), (3, 1):
        result = cli("run", rules, write({"s.yaml": story.replace("is {}", f"is {hp}")}))
        assert (result.status, "not in the game" in result.err) == (status, False)


def test_set_changes_one_of_the_cast_as_in_odds(cli):
    played = cli("run", "giving-quarter", "alley-fight", "--set", "mara.name=Ysolde")
    assert "Ysolde strikes mercifully" in played.out
