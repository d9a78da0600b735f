"""What the page asks about files, without a browser."""

import base64
import itertools
import json
import time

import pytest

from houserule import bundled
from houserule.web.folder import Folder

SECRET = "the-kings-secret"


def draft(text, name="./mine.house"):
    return {"rules": name, "unsaved": {name: text}}


def keep(bench, name, text, stamp=None, **more):
    edit = {"name": name, "text": text, "stamp": stamp, "time": time.time(), "tab": "a"}
    return bench.call("files/keep", edit=edit | more)


def save(bench, name, text, stamp=None):
    return keep(bench, name, text, stamp) or bench.call("files/save", name=name)


def look(bench, *names):
    return bench.call("files/look", stamps=dict.fromkeys(names, ""))


def unsaved(bench):
    return {each["name"]: each["text"] for each in look(bench)["edits"] if each["text"]}


def earlier(bench):
    return {each["text"] for each in bench.call("files/earlier")}


def put(bench, files):
    for name, text in files.items():
        (path := bench.folder.root / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def saved(bench):
    return {name[2:]: bench.folder.open(name).text for name in look(bench)["folder"]["files"]}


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
    (server.folder / "mine.house").write_text("lost")
    replies = [
        save(server, name, "lost"),
        server.call("writing/check", draft={"rules": name, "unsaved": {}}),
        server.call("files/move", name=name, to="./taken.house"),
        server.call("files/move", name="./mine.house", to=name),
        server.call("files/delete", name=name),
    ]
    assert [reply.get("failed") for reply in replies] == [True] * 5
    assert list(look(server, name)["unreadable"]) == [name]
    assert SECRET not in json.dumps([replies, look(server, name), server.call("files/earlier")])
    assert (outside / "secret.house").read_text() == SECRET


@pytest.mark.parametrize(
    "text",
    ['extends "../secret.house"', 'extends "link.house"', 'extends "up/secret"',
     'table t on d4 from "link.csv"', 'table t on d4 from "../secret.csv"'],
)  # fmt: skip
def test_edited_rules_cannot_reach_outside(server, outside, text):
    reply = json.dumps(server.call("writing/check", draft=draft(text)))
    assert ("outside the folder" in reply, SECRET in reply) == (True, False)
    server.call("files/supply", name="secret.csv", data="eA==", texts={"./mine.house": text})
    assert (outside / "secret.csv").read_text() == SECRET


def test_an_edited_scenario_cannot_reach_outside(server, outside):
    asked = {"draft": draft("event go\n"), "script": {"text": "presets: [link.yaml]"}}
    assert "outside the folder" in json.dumps(server.call("archives/share", **asked, asking=None))


def test_a_journal_cannot_be_kept_outside(server, outside):
    asked = {"draft": draft("event go\n"), "journal": "up/game.journal", "dice": "roll"}
    assert "outside the folder" in json.dumps(server.call("table/begin", **asked))
    assert not (outside / "game.journal").exists()


def test_links_that_lead_out_are_not_listed(server, outside):
    (server.folder / "mine.house").write_text("event go\n")
    assert look(server)["folder"]["files"] == ["./mine.house"]


@pytest.mark.parametrize("name", ["./notes.txt", "./.profile", "srd-5e/dying.house"])
def test_only_rule_files_and_their_data_in_the_folder_are_saved(bench, name):
    assert save(bench, name, "x")["failed"]
    assert {each.name for each in bench.folder.root.iterdir()} <= {".houserule"}


@pytest.mark.parametrize("name", ["./" + "long" * 99 + ".house", "./a\0.house"])
def test_a_name_that_cannot_be_a_file_is_a_problem_and_not_a_crash(bench, name):
    assert save(bench, name, "")["failed"]
    assert bench.call("writing/check", draft={"rules": name, "unsaved": {}})["problems"]
    assert look(bench)["folder"]["files"] == []


def test_a_save_needs_the_stamp_of_what_is_on_disk_and_keeps_what_it_replaces(bench):
    put(bench, {"mine.house": "one"})
    assert save(bench, "./mine.house", "new")["kind"] == "Conflict"
    stamps = save(bench, "./mine.house", "two", bench.folder.open("./mine.house").stamp)
    put(bench, {"mine.house": "theirs"})
    assert save(bench, "./mine.house", "three", stamps["./mine.house"])["kind"] == "Conflict"
    assert (saved(bench), earlier(bench)) == ({"mine.house": "theirs"}, {"one"})


def test_what_was_typed_during_a_save_is_no_conflict(bench):
    save(bench, "./mine.house", "on")
    assert "failed" not in save(bench, "./mine.house", "one", stamp=None)
    assert saved(bench) == {"mine.house": "one"}


def test_a_save_that_another_tab_has_overtaken_changes_nothing(bench):
    first = {"name": "./mine.house", "text": "on", "stamp": None, "time": 1, "tab": "b"}
    keep(bench, "./mine.house", "one", seen={"b": 1})
    bench.call("files/save", name="./mine.house")
    assert bench.call("files/save", name="./mine.house", edit=first) == {}
    assert saved(bench) == {"mine.house": "one"}


def test_a_windows_file_is_edited_clean_and_keeps_its_line_ends(bench):
    file, name = bench.folder.root / "Zoë's rules.house", "./Zoë's rules.house"
    file.write_bytes("# Zoë\r\nevent go\r\n".encode("utf-16"))
    opened = look(bench, name)["changed"][name]
    assert opened["text"] == "# Zoë\nevent go\n"
    assert save(bench, name, **opened) == {name: look(bench, name)["changed"][name]["stamp"]}
    assert file.read_bytes() == "# Zoë\r\nevent go\r\n".encode()


@pytest.mark.parametrize("order", list(itertools.permutations(range(3))))
def test_in_any_order_the_last_edit_stands_and_one_that_it_never_saw_is_kept(bench, order):
    edits = [
        {"text": "a", "tab": "a", "time": 1},
        {"text": "a, unseen", "tab": "a", "time": 2},
        {"text": "a, b", "tab": "b", "time": 3, "seen": {"a": 1}},
    ]
    for at in order:
        keep(bench, "./mine.house", **edits[at])
    assert (unsaved(bench), earlier(bench)) == ({"./mine.house": "a, b"}, {"a, unseen"})


def test_a_save_takes_with_it_what_it_needs_and_was_never_saved(bench):
    put(bench, {"old.house": "event old\n"})
    keep(bench, "./old.house", "event edited\n")
    keep(bench, "./other.house", "event other\n")
    keep(bench, "./base.house", 'extends "old"\n')
    assert list(save(bench, "./top.house", 'extends "base"\n')) == ["./top.house", "./base.house"]
    assert set(unsaved(bench)) == {"./old.house", "./other.house"}


FILES = {
    "base.house": 'extends srd-5e\ntable t on d2 from "t.csv"\n',
    "t.csv": "d2,text\n1,a\n2,b\n",
    "top.house": '# On "base".\nextends "base"\n',
    "party.yaml": "rules: top.house # ours\nwith: [srd-encounters, base.house]\n"
    "presets: 'p.yaml'\n",
    "p.yaml": "ogre: {ac: 1}\n",
    "whole/ruleset.yaml": "name: whole\nrules: [../base.house]\n",
}


@pytest.mark.parametrize(
    ("name", "to", "changes"),
    [
        ("base.house", "a/b.house", {
            "a/b.house": ('"t.csv"', '"../t.csv"'), "top.house": ('s "base"', 's "a/b.house"'),
            "party.yaml": ("base.house", "a/b.house"), "whole/ruleset.yaml": ("base", "a/b"),
        }),
        ("t.csv", "the dice.csv", {"base.house": ("t.csv", "the dice.csv")}),
        ("p.yaml", "p, 2.yml", {"party.yaml": ("'p.yaml'", '"p, 2.yml"')}),
        ("party.yaml", "a/party.yaml", {
            "a/party.yaml": (FILES["party.yaml"], "rules: ../top.house # ours\n"
                             'with: [srd-encounters, ../base.house]\npresets: "../p.yaml"\n'),
        }),
    ],
)  # fmt: skip
@pytest.mark.parametrize("are_saved", [True, False])
def test_every_path_follows_a_file_that_moves(bench, name, to, changes, are_saved):
    for each, text in FILES.items():
        put(bench, {each: text}) if are_saved else keep(bench, f"./{each}", text)
    assert bench.call("files/move", name=f"./{name}", to=f"./{to}") == f"./{to}"
    wanted = {to if each == name else each: text for each, text in FILES.items()}
    wanted |= {each: wanted[each].replace(*change) for each, change in changes.items()}
    edits = {each[2:]: text for each, text in unsaved(bench).items()}
    assert (saved(bench), edits) == ((wanted, {}) if are_saved else ({}, wanted))


@pytest.mark.parametrize(
    "to", ["./b.house", "./edited.house", "./rules.yaml", "./.a.house", "./.git/a.house"]
)
def test_a_name_is_refused_if_it_is_taken_or_the_file_would_be_lost_from_sight(bench, to):
    put(bench, files := {"a.house": "a", "b.house": "b"})
    keep(bench, "./edited.house", "c")
    assert bench.call("files/move", name="./a.house", to=to)["failed"]
    assert saved(bench) == files


def test_a_deleted_file_and_its_edit_become_earlier_versions(bench):
    put(bench, {"a.house": "saved"})
    keep(bench, "./a.house", "edited")
    bench.call("files/delete", name="./a.house")
    assert (saved(bench), unsaved(bench), earlier(bench)) == ({}, {}, {"saved", "edited"})


def test_a_saved_file_is_listed_even_in_a_folder_too_large_to_search(bench, monkeypatch):
    monkeypatch.setattr("houserule.web.folder._MOST_FOLDERS", 1)
    save(bench, "./a/b/c/d/deep.house", "event go\n")
    restarted = type(bench)(type(bench.opening)(Folder(bench.folder.root)))
    assert "deep.house" in str(
        json.loads(restarted.answer("files/look", '{"stamps": {}}'))["folder"]
    )


def share(bench, rules, encounter):
    script = {"name": encounter, "text": bench.folder.open(encounter).text}
    asked = {"draft": {"rules": rules, "unsaved": {}}, "script": script, "asking": None}
    return bench.call("archives/share", **asked)["link"]


@pytest.mark.parametrize("own", ["mine.house", "base.house"])
def test_a_link_that_is_passed_on_is_buried_no_deeper(bench, own):
    put(bench, {"shared/base.house": "event go\n", "shared/fight.yaml": "events: []\n"})
    put(bench, {own: 'extends "shared/base.house"\n'})
    shown = {"rules": f"./{own}", "encounter": "./shared/fight.yaml"}
    for _ in range(3):
        link = share(bench, shown["rules"], shown["encounter"])
        shown = (reply := bench.call("archives/follow", link=link, shown=None))["shown"]
        assert [name.count("shared") for name in reply["names"]] == [1, 1, 1]
        rules = {"rules": shown["rules"], "unsaved": {}}
        assert bench.call("writing/check", draft=rules)["problems"] == []


def test_a_link_to_fifty_lines_and_a_party_fits_a_message(bench):
    example = bundled.folder("rulesets") / "example"
    text = (bundled.rulesets()["oh-injury"] / "hurts.house").read_text("utf-8")
    put(bench, {"mine.house": "\n".join(text.splitlines()[:50])})
    put(bench, {"party.yaml": (example / "party.yaml").read_text("utf-8")})
    assert len(share(bench, "./mine.house", "./party.yaml")) < 1900


def test_a_link_that_is_cut_anywhere_gives_a_message(bench):
    put(bench, files := {"mine.house": "event go\n", "fight.yaml": "events: []\n"})
    link = share(bench, "./mine.house", "./fight.yaml")
    for at in range(len(link)):
        for shown in None, {}:
            assert "cut short" in str(bench.call("archives/follow", link=link[:at], shown=shown))
    assert saved(bench) == files


def test_offsets_count_an_emoji_as_javascript_does(bench):
    text = 'event go\nrule r on go:\n    say "🎲🎲" + nope\n'
    [problem] = bench.call("writing/check", draft=draft(text))["problems"]
    start = text.index("nope") + 2
    assert (problem["in"], problem["from"], problem["to"]) == ("./mine.house", start, start + 4)
    assert [start, start + 4, "name"] in bench.call("writing/colours", text=text)


def test_a_manifest_above_the_folder_claims_none_of_its_files(bench, tmp_path):
    put(bench, {"ruleset.yaml": "name: outer\nrules: [inner/a.house]\n", "inner/a.house": ""})
    assert Folder(tmp_path).rulesets() == ["./"]
    assert Folder(tmp_path / "inner").rulesets() == ["./a.house"]


def test_an_unsaved_file_of_a_folder_is_checked_with_the_others(bench):
    put(bench, {"ruleset.yaml": "name: both\nrules: [a.house, b.house]\n", "a.house": "event go\n"})
    put(bench, {"b.house": 'rule r on go:\n    say "Hi."\n'})
    reply = bench.call(
        "writing/check", draft={"rules": "./", "unsaved": {"./a.house": "event e\n"}}
    )
    assert [each["in"] for each in reply["problems"]] == ["./b.house"]
    assert reply["layers"][0]["files"] == ["./a.house", "./b.house", "./ruleset.yaml"]


def test_a_dropped_file_is_imported_in_its_own_encoding(bench):
    data = base64.b64encode("d2;Wound\n1;Épaule\n2;Knee\n".encode("cp1252")).decode()
    text = bench.call("writing/table", text="", data=data, name="wounds.csv")["text"]
    assert ("table wounds on 1d2:" in text, "Épaule" in text) == (True, True)
