"""Our own files as people really save and type them give the clean result, or name the cause."""

import io
import json
import os
import subprocess
import sys
import unicodedata
from pathlib import Path

import pytest

RULES = """\
## A brawl in the café.
setting toughness: number = 10
enum état: fit, épuisé

entity boxer:
    wind: number = toughness
    state: état = fit
    proud: flag = no
    rival: boxer or none

table falls on d6 from "falls.csv"

table jeers on d2:
    | roll | line      |
    | 1-2  | Très lent |

event punch:
    boxer: boxer
    target: boxer

rule land on punch:
    roll force = d6 by boxer  # The blow.
    subtract force from target.wind
    roll fall on falls
    roll jeer on jeers
    if target.wind < 5:
        set target.state to épuisé
    say "{boxer} ({boxer.wind}, {boxer.proud}) hits {target} ({target.wind}, {target.state})."
    say "{fall.place}. {jeer.line}!"
"""
MANIFEST = """\
name: brawl
title: Café brawl
version: 1.0.0
language: 1
rules:
    - rules.house
presets:
    - presets.yaml
"""
SCENARIO = """\
seed: 7
settings:
    toughness: 8
cast:
    zoé:
        from: bruiser
    bob:
        proud: false
events:
    - event: punch
      boxer: zoé
      target: bob
      rolls: {force: 5, fall: 6}
      expect:
          - bob.wind is 3
          - zoé.state is not épuisé
"""
CAST = {"zoé": {"from": "bruiser"}, "bob": {"wind": 8}}
PUNCH = {"event": "punch", "boxer": "zoé", "target": "bob", "rolls": {"force": 5, "fall": 6}}
EVENTS = [*({"event": "enter", "id": id, **fields} for id, fields in CAST.items()), PUNCH]
FILES = {
    "rules.house": RULES,
    "ruleset.yaml": MANIFEST,
    "presets.yaml": "bruiser:\n    name: Zoë\n    wind: 12\n    proud: true\n",
    "falls.csv": 'd6,Place\n1-5,"Nose, badly"\n6,Café floor\n',
    "tests/bout.yaml": SCENARIO,
    "bout.json": json.dumps({"cast": CAST, "events": [PUNCH]}, indent=4, ensure_ascii=False),
    "bout.jsonl": "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in EVENTS),
    "typed.txt": "enter zoé bruiser\nenter bob wind=8\npunch zoé bob force=5 fall=6\n",
}
TOLD = "  Zoë (12, yes) hits bob (3, épuisé).\n  Café floor. Très lent!\n"
SAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE, no BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n\n")).encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
}


def composed(text):
    return unicodedata.normalize("NFC", text)


def assert_clean(result):
    assert (result.status, result.err) == (0, "")
    assert TOLD in composed(result.out)


@pytest.fixture
def home(tmp_path, monkeypatch):
    """The clean files, in a folder with an awkward name, which is the current one."""
    folder = tmp_path / "Zoë's house rules (2) #1"
    (folder / "tests").mkdir(parents=True)
    for name, text in FILES.items():
        (folder / name).write_bytes(text.encode())
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def piped(cli, monkeypatch):
    def run(data, *words):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        return cli(*words)

    return run


@pytest.fixture
def played(cli, piped, home):
    """The result of the command that reads the file with this name."""

    def run(name):
        if name == "typed.txt":
            return piped((home / name).read_bytes(), "play", home, "--seed", 7)
        scenario = name if name.startswith("bout") else "tests/bout.yaml"
        return cli("run", home, home / scenario, "--seed", 7)

    return run


def edit(path, old, new):
    text = path.read_text("utf-8")
    assert old in text
    path.write_bytes(text.replace(old, new).encode())


@pytest.mark.parametrize("how", SAVED)
@pytest.mark.parametrize("name", FILES)
def test_a_file_plays_the_same_however_it_was_saved(played, home, name, how):
    (home / name).write_bytes(SAVED[how](FILES[name]))
    assert_clean(played(name))


@pytest.mark.parametrize("how", SAVED)
def test_a_stream_plays_the_same_from_standard_input(piped, home, how):
    assert_clean(piped(SAVED[how](FILES["bout.jsonl"]), "run", home, "-", "--seed", 7))


@pytest.mark.parametrize(
    "how", [how for how in SAVED if how not in ("Windows-1252", "blank lines")]
)
def test_a_snapshot_that_was_saved_again_still_matches(cli, home, how):
    cli("test", "tests", "--update")
    snapshot = home / "tests/bout.transcript.txt"
    text = snapshot.read_text("utf-8")
    snapshot.write_bytes(SAVED[how](text))
    assert cli("test", "tests").status == 0
    snapshot.write_bytes(SAVED[how](text.replace("3", "4")))
    assert cli("test", "tests").status == 1


@pytest.mark.parametrize(
    "how", ["CRLF", "BOM", "no last newline", "blank lines", "trailing spaces"]
)
def test_a_journal_that_was_saved_again_resumes_and_grows(piped, home, how):
    journal = home / "last night.jsonl"
    play = "play", home, "--seed", 7, "--journal", journal
    piped(FILES["typed.txt"].encode(), *play)
    journal.write_bytes(SAVED[how](journal.read_text("utf-8")))
    assert piped(b"override bob wind=2\n", *play).status == 0
    result = piped(b"", *play)
    assert "after 4 events" in result.err
    assert TOLD in result.out


@pytest.mark.parametrize(
    ("how", "cause"),
    [
        ("UTF-16", "saved as UTF-16"),
        ("UTF-16 BE, no BOM", "saved as UTF-16"),
        ("CR", "line ends"),
        ("decomposed", "altered"),
    ],
)
def test_a_journal_that_cannot_grow_as_it_was_saved_says_why_and_is_kept(piped, home, how, cause):
    journal = home / "last night.jsonl"
    piped(FILES["typed.txt"].encode(), "play", home, "--journal", journal)
    saved = SAVED[how](journal.read_text("utf-8"))
    journal.write_bytes(saved)
    result = piped(b"leave bob\n", "play", home, "--journal", journal)
    assert (result.status, journal.read_bytes()) == (2, saved)
    assert cause in result.err


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("rules.house", "    ", "\t"),
        ("rules.house", "    ", "  "),
        ("rules.house", '"falls.csv"', '".\\\\falls.csv"'),
        ("ruleset.yaml", "language: 1", 'language: "1"'),
        ("ruleset.yaml", "1.0.0", "1.0"),
        ("ruleset.yaml", "- rules.house", "- .\\rules.house"),
        ("ruleset.yaml", "name:", "---\nname:"),
        ("presets.yaml", "12", '"12"'),
        ("presets.yaml", "12", "012"),
        ("presets.yaml", "true", "Yes"),
        ("presets.yaml", "bruiser", "BRUISER"),
        ("presets.yaml", "wind", "Wind"),
        ("falls.csv", "d6,Place", "D6, PLACE "),
        ("falls.csv", "d6,Place", "Falls,\n,\nd6,Place"),
        ("falls.csv", "1-5", "1 – 5"),
        ("tests/bout.yaml", "seed: 7", "seed: '7'"),
        ("tests/bout.yaml", "toughness: 8", 'Toughness: "8"'),
        ("tests/bout.yaml", "force: 5", 'Force: "5"'),
        ("tests/bout.yaml", "event: punch", "event: Punch"),
        ("tests/bout.yaml", "target: bob", "Target: BOB"),
        ("tests/bout.yaml", "boxer: zoé", "boxer: ZOE\u0301"),
        ("tests/bout.yaml", "    zoé:", "    zoe\u0301:"),
        ("tests/bout.yaml", "from: bruiser", "From: Bruiser"),
        ("bout.json", "    ", "\t"),
        ("bout.json", "5", '"5"'),
        ("bout.json", "8", "8.0"),
        ("bout.jsonl", "8", '"8"'),
        ("bout.jsonl", '"enter"', '"Enter"'),
        ("bout.jsonl", '"event"', '"Event"'),
        ("bout.jsonl", '"boxer": "zoé"', '"boxer": " zoe\\u0301 "'),
        ("typed.txt", " ", "\t"),
        ("typed.txt", "punch zoé bob", "PUNCH  ZOE\u0301 Bob"),
    ],
)
def test_another_way_to_type_it_means_the_same(played, home, name, old, new):
    edit(home / name, old, new)
    assert_clean(played(name))


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("rules.house", "    ", "\xa0" * 4, "space"),
        ("tests/bout.yaml", "target: bob", "target: null", "`null` needs quotes"),
        ("rules.house", "rule land", "Rule land", "`rule`"),
        ("rules.house", "target.wind\n", "target.Wind\n", "`wind`"),
        ("rules.house", "= 10", '= "10"', "number"),
        ("rules.house", '"falls.csv"', "“falls.csv”", "quote"),
        ("ruleset.yaml", "    ", "\t", "tab"),
        ("ruleset.yaml", "rules:", "Rules:", "`rules`"),
        ("presets.yaml", "    ", "\t", "tab"),
        ("presets.yaml", "12", "1,200", "1,200"),
        ("presets.yaml", "12", "12.5", "12.5"),
        ("falls.csv", "1-5", "5-Jan", "date"),
        ("tests/bout.yaml", "    ", "\t", "tab"),
        ("tests/bout.yaml", "events:", "Events:", "`events`"),
        ("tests/bout.yaml", "expect:", "Expect:", "`expect`"),
        ("tests/bout.yaml", "    bob:", "    zoé:", "twice"),
        ("tests/bout.yaml", "    bob:", "    Zoe\u0301: {}\n    bob:", "already"),
        ("bout.json", '"fall": 6', '"fall": 6,', "comma"),
        ("bout.json", '"cast"', '"seed": 7.0, "cast"', "whole number"),
        ("bout.jsonl", '"bob"', "'bob'", "quotes"),
    ],
)
def test_what_cannot_be_read_is_named_with_its_file(played, home, name, old, new, cause):
    edit(home / name, old, new)
    result = played(name)
    assert result.status in (1, 2)
    assert cause in result.err
    assert f"{Path(name)}:" in result.err


IDS = [
    "no",
    "on",
    "null",
    "007",
    "1e3",
    "1.10",
    "12:30",
    "2024-01-02",
    "true",
    "Лёва",
    "火鼠",
    "ßİ",
]


@pytest.mark.parametrize("id", IDS)
def test_an_id_stays_as_it_was_typed(cli, home, id):
    value = "'null'" if id == "null" else id
    (home / "presets.yaml").write_bytes(f"{id}: {{wind: 9}}\n".encode())
    (home / "odd.yaml").write_bytes(
        f"cast:\n  {id}:\n    from: {value}\n  bob:\n    rival: {value}\nevents:\n"
        f"- event: punch\n  boxer: bob\n  target: {value}\n  rolls: {{force: 2}}\n".encode()
    )
    result = cli("run", home, "odd.yaml", "--seed", 7, "--format", "state")
    assert result.err == ""
    entities = json.loads(result.out)["entities"]
    assert (entities[id]["name"], entities[id]["wind"], entities["bob"]["rival"]) == (id, 7, id)


@pytest.mark.parametrize("id", [*IDS, "zoe\u0301"])
def test_an_id_survives_the_way_from_the_table_to_a_scenario(cli, piped, home, id):
    typed = f"enter {id}\nenter bob\npunch boxer=bob target={id} force=2\n"
    assert piped(typed.encode(), "play", home, "--journal", "j.jsonl").status == 0
    assert cli("journal", "j.jsonl", "--output", "again.yaml").status == 0
    entities = json.loads(cli("run", "again.yaml", "--format", "state").out)["entities"]
    assert {composed(key): each["wind"] for key, each in entities.items()} == {
        composed(id): 8,
        "bob": 10,
    }


def test_files_may_have_spaces_accents_and_capitals_in_their_names(cli, home):
    for old, new, named_in in [
        ("falls.csv", "Chutes d'été.CSV", "rules.house"),
        ("rules.house", "Mes règles.HOUSE", "ruleset.yaml"),
        ("presets.yaml", "Mes héros.YML", "ruleset.yaml"),
    ]:
        (home / old).rename(home / new)
        edit(home / named_in, old, new)
    for old, new in ("tests/bout.yaml", "tests/Un été.YML"), ("bout.jsonl", "Un été.JSONL"):
        (home / old).rename(home / new)
        assert_clean(cli("run", home, new, "--seed", 7))
    assert "1 recorded" in cli("test", "tests", "--update").out


@pytest.mark.parametrize(
    ("words", "typed"),
    [(["run", "bout"], None), (["run", "-"], "bout.jsonl"), (["play"], "typed.txt")],
)
def test_the_plainest_locale_changes_nothing(home, words, typed):
    plain = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    result = subprocess.run(
        [sys.executable, "-m", "houserule", words[0], home, *words[1:], "--seed", "7"],
        input=FILES.get(typed, "").encode(),
        capture_output=True,
        env=os.environ | plain,
    )
    assert result.stderr.decode() == ""
    assert TOLD in result.stdout.decode().replace(os.linesep, "\n")
