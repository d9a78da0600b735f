"""What the page asks of the server, without a browser."""

import base64
import io
import json
from concurrent.futures import ThreadPoolExecutor, wait

import pytest

from houserule import bundled
from houserule.web.folder import Folder

SECRET = "the-kings-secret"
COIN = """
track heads: number = 0
event toss
table coin on d4:
    | roll | heads: number |
    | 1    | 1             |
    | 2-4  | 0             |
rule tossing on toss:
    roll side on coin
    add side.heads to heads
"""
DUEL = "cast: {a: {from: fighter}, b: {from: bandit}}\n"


def draft(text, name="./mine.house"):
    return {"rules": name, "unsaved": {name: text}}


def odds(server, rules, scenario, expression):
    return server.call(
        "odds", draft=rules, script={"text": scenario}, expression=expression, unscripted=True
    )


def messages(reply):
    return " ".join(each["message"] for each in reply["problems"])


@pytest.fixture
def outside(server, symlink):
    """Files beside the folder, and links to them from inside it."""
    above = server.folder.parent
    for name in "secret.house", "secret.csv", "secret.yaml":
        (above / name).write_text(SECRET)
        symlink(server.folder / f"link{name.removeprefix('secret')}", above / name)
    symlink(server.folder / "up", above)
    return above


@pytest.mark.parametrize(
    "name",
    ["./../secret.house", "./link.house", "./up/secret.house", "./{above}/secret.house",
     "{above}/secret.house", "srd-5e/{climb}{above}/secret.house", "./..\\secret.house"],
)  # fmt: skip
def test_no_file_outside_the_folder_is_read_or_written(server, outside, name):
    name = name.replace("./{above}", "./" + "../" * 40 + "{above}")
    name = name.format(above=outside, climb="../" * 40)
    replies = [
        server.call("open", name=name),
        server.call("save", name=name, text="lost"),
        server.call("check", draft={"rules": name, "unsaved": {}}),
    ]
    assert [reply.get("failed") for reply in replies] == [True] * 3
    assert SECRET not in json.dumps(replies)
    assert (outside / "secret.house").read_text() == SECRET


@pytest.mark.parametrize(
    "text",
    ['extends "../secret.house"', 'extends "link.house"', 'extends "up/secret"',
     'table t on d4 from "link.csv"', 'table t on d4 from "../secret.csv"'],
)  # fmt: skip
def test_edited_rules_cannot_reach_outside(server, outside, text):
    reply = server.call("check", draft=draft(text))
    assert "outside the folder" in messages(reply)
    assert SECRET not in json.dumps(reply)


def test_an_edited_scenario_and_a_journal_cannot_reach_outside(server, outside):
    rules = {"rules": "srd-5e", "unsaved": {}}
    assert "outside the folder" in messages(odds(server, rules, "presets: [link.yaml]", "1"))
    begun = server.call("table/begin", draft=rules, journal="up/game.journal", dice="roll")
    assert "outside the folder" in messages(begun)
    assert not (outside / "game.journal").exists()


def test_links_that_lead_out_are_not_listed(server, outside):
    (server.folder / "mine.house").write_text(COIN)
    assert server.call("opening")["own"] == ["./mine.house"]


@pytest.mark.parametrize("name", ["./notes.txt", "./.profile", "srd-5e/dying.house"])
def test_only_rule_files_and_their_data_in_the_folder_are_saved(server, name):
    opened = {"text": "x"} | server.call("open", name=name)
    assert server.call("save", name=name, **opened)["failed"]
    assert list(server.folder.iterdir()) == []


@pytest.mark.parametrize("name", ["./" + "long" * 99 + ".house", "./a\0.house", "./no/where.house"])
def test_a_name_that_cannot_be_a_file_is_a_problem_and_not_a_crash(server, name):
    assert server.call("save", name=name, text="")["failed"]
    assert server.call("check", draft={"rules": name, "unsaved": {}})["problems"]


def test_a_save_needs_the_stamp_of_what_is_on_disk(server):
    file = server.folder / "mine.house"
    first = server.call("save", name="./mine.house", text="one")["stamp"]
    assert server.call("save", name="./mine.house", text="new")["conflict"]
    second = server.call("save", name="./mine.house", text="two", stamp=first)["stamp"]
    file.write_text("theirs")
    assert server.call("save", name="./mine.house", text="three", stamp=second)["conflict"]
    assert (file.read_text(), list(server.folder.iterdir())) == ("theirs", [file])


def test_a_windows_file_is_edited_clean_and_keeps_its_line_ends(server):
    file = server.folder / "Zoë's rules.house"
    file.write_bytes("# Zoë\r\nevent go\r\n".encode("utf-16"))
    opened = server.call("open", name=f"./{file.name}")
    assert opened["text"] == "# Zoë\nevent go\n"
    saved = server.call("save", name=f"./{file.name}", **opened)
    assert file.read_bytes() == "# Zoë\r\nevent go\r\n".encode()
    assert saved["stamp"] == server.call("open", name=f"./{file.name}")["stamp"]


def test_offsets_count_an_emoji_as_javascript_does(server):
    text = 'event go\nrule r on go:\n    say "🎲🎲" + nope\n'
    [problem] = server.call("check", draft=draft(text))["problems"]
    start = text.index("nope") + 2
    assert (problem["in"], problem["from"], problem["to"]) == ("./mine.house", start, start + 4)
    assert [start, start + 4, "name"] in server.call("colours", text=text)["colours"]


def test_a_manifest_above_the_folder_claims_none_of_its_files(tmp_path):
    (tmp_path / "ruleset.yaml").write_text("name: outer\nrules: [inner/a.house]\n")
    (tmp_path / "inner").mkdir()
    (tmp_path / "inner" / "a.house").write_text("event go\n")
    assert Folder(tmp_path).rulesets() == ["./"]
    assert Folder(tmp_path / "inner").rulesets() == ["./a.house"]


def test_an_unsaved_file_of_a_folder_is_checked_with_the_others(server):
    (server.folder / "ruleset.yaml").write_text("name: both\nrules: [a.house, b.house]\n")
    (server.folder / "a.house").write_text("event go\n")
    (server.folder / "b.house").write_text('rule r on go:\n    say "Hi."\n')
    assert server.call("opening")["own"] == ["./"]
    reply = server.call("check", draft={"rules": "./", "unsaved": {"./a.house": "event went\n"}})
    assert [each["in"] for each in reply["problems"]] == ["./b.house"]
    assert reply["layers"][0]["files"] == ["./a.house", "./b.house", "./ruleset.yaml"]


def test_a_dropped_file_is_imported_in_its_own_encoding(server):
    data = base64.b64encode("d2;Wound\n1;Épaule\n2;Knee\n".encode("cp1252")).decode()
    text = server.call("import", data=data, name="wounds.csv")["text"]
    assert "table wounds on 1d2:" in text
    assert "Épaule" in text


def test_a_variant_is_charted_beside_its_base(server):
    (server.folder / "coin.house").write_text(COIN)
    text = 'extends "coin.house"\namend table coin:\n    | roll | heads |\n    | 2 | 1 |\n'
    reply = odds(server, draft(text), "events: [{event: toss, rolls: {side: 1}}]", "heads")
    assert reply["values"] == ["0", "1"]
    assert reply["columns"] == [
        {"name": "mine", "chances": [0.5, 0.5], "mean": 0.5},
        {"name": "coin", "chances": [0.75, 0.25], "mean": 0.25},
    ]


def test_rules_with_no_base_get_a_question_and_are_charted_beside_their_saved_selves(server):
    (server.folder / "mine.house").write_text(COIN)
    edited = draft(COIN.replace("| 2-4  | 0", "| 2-4  | 2"))
    offered = server.call("scenarios", draft=edited)
    reply = odds(server, edited, offered["scenarios"][0]["text"], offered["expressions"][0])
    assert {each["name"]: each["mean"] for each in reply["columns"]} == {
        "mine": 1.75,
        "as saved": 0.25,
    }


def test_a_base_that_cannot_be_asked_is_named_and_left_out(server):
    rules = draft("extends srd-5e\namend entity creature:\n    luck: number = 3\n")
    reply = odds(server, rules, DUEL, "a.luck")
    assert [each["name"] for each in reply["columns"]] == ["mine"]
    assert "`srd-5e` cannot be asked this" in messages(reply)


@pytest.mark.parametrize("name", bundled.rulesets())
def test_every_bundled_ruleset_opens_on_a_question_with_several_answers(server, name):
    rules = {"rules": name, "unsaved": {}}
    offered = server.call("scenarios", draft=rules)
    reply = odds(server, rules, offered["scenarios"][0]["text"], offered["expressions"][0])
    assert len(reply["values"]) > 1
    assert sum(reply["columns"][0]["chances"]) == pytest.approx(1)


def test_long_odds_leave_the_server_free_and_can_be_stopped(server):
    text = COIN + "rule dawdling on toss:\n    repeat 100000 times:\n        roll x = d1000\n"
    text += "        set heads to x if heads > x else heads + x\n"
    with ThreadPoolExecutor(1) as thread:
        scenario = "events: [{times: 1000, repeat: [{event: toss}]}]"
        slow = thread.submit(odds, server, draft(text), scenario, "heads")
        assert server.call("check", draft=draft(COIN))["problems"] == []
        while wait([slow], timeout=0.2).not_done:
            server.call("odds/stop")
        assert slow.result() == {"stopped": True}
    assert odds(server, draft(COIN), "events: [{event: toss}]", "heads")["values"] == ["0", "1"]


def begin(server, rules, cast=DUEL, journal="game.journal"):
    return server.call(
        "table/begin", draft=rules, cast={"text": cast}, journal=journal, dice="roll"
    )


def test_a_form_offers_only_the_legal_blows(server):
    begin(server, {"rules": "giving-quarter", "unsaved": {}})

    def blows(weapon):
        reply = server.call("table/form", name="attack", filled={"weapon": weapon})
        return [each["name"] for each in reply["blows"]]

    assert (blows("club"), blows("longbow")) == (["mortal", "merciful"], ["mortal"])


@pytest.mark.parametrize("name", bundled.rulesets())
def test_every_event_of_every_bundled_ruleset_has_a_form(server, name):
    rules = {"rules": name, "unsaved": {}}
    view = begin(server, rules, server.call("scenarios", draft=rules)["scenarios"][0]["text"], "")
    for event in view["events"]:
        form = server.call("table/form", name=event["name"], filled={})
        assert bool(form["controls"]) != event["bare"]
    assert view["cards"]


def test_lists_and_records_are_typed_as_in_a_scenario(server):
    begin(server, {"rules": "srd-5e", "unsaved": {}})
    filled = {"target": "b", "amount": "1", "plus": "{amount: 2, type: fire}, {amount: 3}"}
    view = server.call("table/send", name="damage", filled=filled)
    assert view["cards"][1]["bars"] == [{"label": "hp", "value": 5, "full": 11}]


def test_a_card_shows_an_injury_with_what_is_left_of_it(server):
    cast = "cast: {b: {from: bandit, injuries: [{name: a sprain, healing: 5, days: 3}]}}"
    [card] = begin(server, {"rules": "giving-quarter", "unsaved": {}}, cast)["cards"]
    assert card["items"] == [{"label": "injuries", "texts": ["a sprain (healing 5, days 3)"]}]


@pytest.mark.parametrize(
    "fields",
    ["    most: number\n    luck: number = most\n",
     "    most: number\n    luck: number = 9\nthreshold out on tire: who.luck falls to 0\n"],
)  # fmt: skip
def test_any_game_s_hit_points_get_a_bar(server, fields):
    rest = "event tire:\n    who: soul\nrule r on tire:\n    subtract 2 from who.luck\n"
    begin(server, draft(f"entity soul:\n{fields}{rest}"), "cast: {ada: {most: 9}}")
    [card] = server.call("table/send", name="tire", filled={"who": "ada"})["cards"]
    assert card["bars"] == [{"label": "luck", "value": 7, "full": 9}]


def test_a_game_takes_up_edited_rules_and_keeps_its_state(server):
    begin(server, draft(COIN), "events: []")
    server.call("table/send", name="override", filled={"heads": "5"})
    edited = draft(COIN.replace("add side.heads", "add 10"))
    assert not server.call("table", draft=draft(COIN))["behind"]
    assert server.call("table", draft=edited)["behind"]
    assert not server.call("table/take-up", draft=edited)["behind"]
    assert server.call("table/send", name="toss", filled={})["tracks"] == ["heads: 15"]


def test_play_and_the_table_go_on_with_each_others_journal(server, cli, monkeypatch):
    rules, journal = {"rules": "srd-5e", "unsaved": {}}, server.folder / "game.journal"
    begin(server, rules)
    server.call("table/send", name="damage", filled={"target": "b", "amount": "2"})
    assert "locked" in cli("play", "srd-5e", "--journal", journal).err
    server.call("table/end")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"damage b 3\n")))
    assert "9 → 6 hp" in cli("play", "srd-5e", "--journal", journal).out
    assert begin(server, rules)["cards"][1]["bars"][0]["value"] == 6
