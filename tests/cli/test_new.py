import re
import sys
from pathlib import Path

import pytest

from houserule.errors import Unreadable

GAME = "entity boxer:\n    wind: number\n\nevent punch:\n    target: boxer\n"


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def works(cli):
    def check(folder):
        checked = cli("check", folder)
        assert (checked.out, checked.err) == (f"{folder}: no mistakes\n", "")
        tested = cli("test", folder, "--fail-under", "100")
        assert (tested.status, tested.err) == (0, "")
        assert "\n1 passed\n" in tested.out
        assert "no snapshot" not in tested.out
        assert cli("fmt", "--check", folder).status == 0

    return check


def tree():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


@pytest.mark.parametrize("base", ["quarter-and-injury", "dying-value", "harm-slots"])
def test_a_variant_of_a_bundled_ruleset_works_and_so_do_its_ideas(cli, works, base):
    assert cli("new", "mine", "--extends", base).status == 0
    works("mine")
    file = Path("mine/mine.house")
    rules, ideas = re.split(r"# To try.*\n", file.read_text("utf-8"))
    assert f"extends {base}\n" in rules
    file.write_text(rules + re.sub(r"(?m)^# ", "", ideas), "utf-8")
    checked = cli("check", "mine")
    assert (checked.status, checked.err) == (0, "")


def test_it_says_what_it_wrote_and_what_to_do_next(cli):
    out = cli("new", "my rules").out
    written = {Path(name) for name in re.findall(r"wrote (.*)", out)}
    assert written == {path for path, text in tree().items() if text}
    quote = '"' if sys.platform == "win32" else "'"
    assert f"houserule test {quote}my rules{quote}" in out


def test_the_snapshot_notices_a_reworded_line(cli):
    cli("new", "mine")
    file = Path("mine/mine.house")
    file.write_text(file.read_text("utf-8").replace("Fortune smiles.", "Lucky!"), "utf-8")
    tested = cli("test", "mine")
    assert tested.status == 1
    assert "-   Fortune smiles.\n+   Lucky!" in tested.out


def test_without_a_base_it_is_a_game_of_its_own(cli, works):
    cli("new", "mine")
    works("mine")
    assert "extends" not in Path("mine/mine.house").read_text("utf-8")


@pytest.mark.parametrize("base", ["ring.house", "old games/ring.house", "{odd} #1/ring.house"])
@pytest.mark.parametrize("text", [GAME, ""])
def test_a_base_given_by_path_is_found_after_both_have_moved(cli, works, base, text):
    (file := Path("here", base)).parent.mkdir(parents=True)
    file.write_text(text, "utf-8")
    assert cli("new", "here/deep/mine", "--extends", file).status == 0
    Path("here").rename("there")
    works("there/deep/mine")


def test_a_variant_of_a_new_variant_takes_other_names(cli, works):
    cli("new", "first")
    cli("new", "second", "--extends", "first")
    cli("new", "third", "--extends", "second")
    works("third")


@pytest.mark.parametrize("name", ["2024", "no", "Mêlée à trois", "it's: #1 {new}", "./srd-5e"])
def test_any_printable_name_will_do(cli, works, name):
    assert cli("new", name, "--extends", "group-morale").status == 0
    works(name)


def test_an_empty_folder_is_filled(cli, works, tmp_path):
    assert cli("new", ".").status == 0
    works(".")
    assert Path(f"{tmp_path.name}.house").is_file()


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        (["taken"], 2, "`taken` is there already"),
        (["taken/notes.txt"], 2, "is there already"),
        (["taken/notes.txt/mine"], 2, "notes.txt"),
        ([""], 2, "cannot name a ruleset"),
        (["two\nlines"], 2, "cannot name a ruleset"),
        (["mine.house"], 2, "write `mine`"),
        (["srd-5e"], 2, "houserule new my-srd-5e --extends srd-5e"),
        (["mine", "--extends", "giving-quater"], 2, "did you mean `giving-quarter`?"),
        (["mine", "--extends", 'a"b.house'], 2, "quotation mark"),
        (["mine", "--extends", "wrong.house"], 1, "wrong.house:1"),
    ],
)
def test_a_refusal_leaves_everything_as_it_was(cli, words, status, message):
    Path("taken").mkdir()
    Path("taken/notes.txt").write_text("Mine.", "utf-8")
    Path("wrong.house").write_text("rule r on nothing: stop\n", "utf-8")
    if 'a"b.house' in words:
        if sys.platform == "win32":
            pytest.skip("Windows allows no quotation mark in a file's name")
        Path('a"b.house').write_text(GAME, "utf-8")
    before = tree()
    result = cli("new", *words)
    assert (result.status, result.out) == (status, "")
    assert message in result.err
    assert tree() == before


def test_a_failure_half_way_leaves_nothing_behind(cli, monkeypatch):
    def fail(scenario):
        raise Unreadable("the disk is full")

    monkeypatch.setattr("houserule.cli.new_command.trial", fail)
    assert cli("new", "deep/mine").status == 2
    assert tree() == {}
