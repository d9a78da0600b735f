"""Each way in which events reach a game."""

import io
import json
from contextlib import suppress

import houserule
from houserule.diagnostics import Source
from houserule.documents.reading import read_document
from houserule.documents.schemas import validate
from houserule.documents.text import clean, decode
from houserule.repl.dialogue import Dialogue
from houserule.rpc import INTERNAL_ERROR, Server
from houserule.scenarios.playing import Performance
from houserule.scenarios.reading import read_scenario
from houserule.scenarios.scenario import Scenario
from houserule.scenarios.streams import read_stream
from houserule.scenarios.testing import trial
from houserule.session import reasons
from houserule.session.export import as_scenario
from houserule.session.history import read_story
from houserule.session.journal import _check, read_journal
from houserule.session.replay import replay
from houserule.session.session import Session
from houserule.transcript.transcript import Transcript

ANN = {"event": "enter", "id": "ann"}
PUNCH = {"event": "punch", "boxer": "ann", "target": "ann", "rolls": {"force": 6}}
EVENTS = [
    PUNCH | {"answers": {"go_on": {"choice": "deep breath", "note": "Oof."}}},
    PUNCH | {"power": "9", "rolls": {"force": [{"faces": [2]}], "landing": 4}},
    {"event": "enter", "id": 7, "entity": "boxer", "marks": [{"place": "ear", "days": 2}]},
    {"event": "override", "id": "ann", "state": "Out cold"},
    {"event": "taunt", "boxer": "ann", "rolls": {"jibe": 1}},
    {"event": "leave", "id": "ann"},
]
SCENARIOS = [
    "title: A bout\nseed: 3\nsettings: {toughness: 4}\nevents:\n  - event: bell\n",
    "cast:\n  ann: &a {wind: 3}\n  bob:\n    <<: *a\n    marks: [{place: ear, days: 1}]\n",
    "answers: {go_on: [stay, {choice: leave, note: 'Bye'}]}\nrules: x\npresets: []\n",
    "events:\n- repeat: [{event: bell}]\n  until: bouts > 1\n",
    "events:\n- repeat:\n  - {event: bell, when: yes}\n  times: 2\n",
    "cast: {a: }\nevents:\n- event: bell\n  expect:\n  - a.wind is 10\n  offered: {go_on: []}\n",
    "cast: {a: {state: gone}}\nevents:\n- {event: punch, boxer: a, target: a, refused: cannot}\n",
    json.dumps({"seed": 1, "cast": {"ann": {}}, "events": [PUNCH]}),
]
COMMANDS = [
    "punch ann ann power=3\n4\n",
    "punch ann ann force=6\n2 I gasp.\n[3]\nwhy\n",
    'punch ann ann 1 force 5\ndeep breath: "Oof"\nroll\n/undo\n',
    'enter "big bob" wind=4 marks=[{place: ear, days: 1}]\nstate big bob\n',
    "override ann state=out cold marks=\nstate\nleave ann\n",
    "dice roll\ntaunt ann jibe=1\nhelp punch\nquit\n",
    '# Time.\n{"event": "bell"}\nhelp\n',
]


def lines(*values):
    return "".join(json.dumps(each) + "\n" for each in values)


def test_scenarios(fuzz, own, spar):
    def play(data):
        document = read_document(Source("bout.yaml", clean(decode(data, "bout.yaml"))))
        validate(document, "scenario")
        settings = document.data.get("settings")
        rules = spar.with_settings(settings) if settings else spar
        for failure in trial(read_scenario(document, rules)).failures:
            str(failure)

    fuzz(play, SCENARIOS, own("rulesets/gallery/*/tests/*.yaml"))


def test_streams(fuzz, spar):
    def play(data):
        scenario, transcript = Scenario(spar), Transcript(spar)
        performance = Performance(scenario, seed=1)
        stream = io.BytesIO(lines(ANN).encode() + data)
        for cue in read_stream(stream, "<stdin>", spar, scenario.types):
            if isinstance(cue, houserule.Error):
                raise cue
            played = performance.play(cue)
            played.told(transcript)
            for each in *played.failures, *played.unused:
                str(each)

    checked = {"event": "bell", "when": "bouts is 0", "expect": ["bouts > 0"]}
    fuzz(play, [lines(each) for each in [*EVENTS, checked]], SCENARIOS)


def test_json_rpc_lines(fuzz, spar):
    def call(method, **params):
        return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}

    def serve(data):
        game = spar.start(seed=1)
        game.send(ANN)
        replies = list(Server(game).replies(io.BytesIO(data)))
        for reply in replies:
            assert f'"code": {INTERNAL_ERROR}' not in reply, reply
            json.loads(reply, parse_constant=int)
        if any('"error": {' in reply for reply in replies):
            raise houserule.Invalid("the server answered with an error")

    waiting = spar.start(seed=1)
    waiting.send(ANN)
    waiting.send(PUNCH)
    seeds = [
        *(lines(call("send", event=each)) for each in EVENTS),
        lines(call("send", event=PUNCH), call("answer", choice="leave", note="Bye.")),
        lines([call("state"), call("undo"), call("save")]),
        lines(call("blows", event=PUNCH), call("choices", event=PUNCH, field="target")),
        *[lines(call("resume", saved=waiting.save(), force=each)) for each in (False, True)],
    ]
    fuzz(serve, seeds)


def test_play_commands(fuzz, spar):
    def play(data):
        session = Session(spar, seed=1)
        session.send(ANN)
        dialogue = Dialogue(session, scripted=len(data) % 4 > 0)
        refusals = []
        for line in clean(decode(data, "<stdin>")).split("\n"):
            try:
                list(map(str, dialogue.take(line)))
            except (houserule.Invalid, houserule.Refused) as error:
                refusals.append(error)
            dialogue.question()
        list(dialogue.finish())
        if refusals and data.decode(errors="replace") not in COMMANDS:
            raise refusals[0]

    fuzz(play, COMMANDS, [lines(*EVENTS)])


def sealed(data):
    """A journal whose checks are right again, so that its damage is met further in."""
    header, *rest = data.split(b"\n")
    check = 0
    for place, line in enumerate(rest):
        with suppress(ValueError, RecursionError, TypeError, AttributeError, KeyError):
            entry = json.loads(line)
            entry.pop("check")
            check = _check(entry, check)
            rest[place] = json.dumps(entry | {"check": f"{check:08x}"}).encode()
    return b"\n".join([header, *rest])


def test_journals(fuzz, spar, tmp_path, monkeypatch):
    path = tmp_path / "bout.journal"
    with Session(spar, path, seed=1, dice="roll") as session:
        session.send(ANN)
        session.send(PUNCH)
        seeds = [path.read_text("utf-8")]
        session.answer("stay", "Oof.")
        seeds.append(path.read_text("utf-8"))
    monkeypatch.setattr("os.fsync", lambda file: None)

    def reopen(data):
        path.write_bytes(sealed(data) if len(data) % 4 else data)
        if len(data) % 3:
            with Session(spar, path) as session:
                "".join(line.text for line in [*session.story.lines, *reasons.of_last(session)])
                session.answer() if session.prompt else session.undo()
        elif (story := read_story(read_journal(path).entries)[0]).terms:
            as_scenario(story, spar, "spar.house")
            [pair.is_told_alike for pair in replay(story, spar)]

    fuzz(reopen, seeds)
