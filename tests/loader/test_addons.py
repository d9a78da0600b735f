import json
import shutil

import pytest

import houserule
from houserule.session.session import Session

FILES = {
    "base.house": """
        track score: number = 0
        entity player:
            luck: number = 1
        event go
        rule step on go:
            add 1 to score
    """,
    "double.house": """
        extends "base"
        setting stride: number = 2
        replace rule step on go:
            add stride to score
    """,
    "bonus.house": 'extends "base"\nrule bonus after go:\n    add 100 to score\n',
    "ten/ruleset.yaml": """
        name: ten
        rules: ten.house
        glue:
          - with: [double, bonus]
            rules: all.house
          - with: double
            rules: double.house
    """,
    "ten/ten.house": """
        extends "../base"
        setting leap: number = 10
        replace rule step on go:
            add 10 to score
    """,
    "ten/double.house": "replace rule step on go:\n    add leap * stride to score\n",
    "ten/all.house": "replace rule step on go:\n    add 7 to score\n",
    "once.yaml": "events: [{event: go}]\n",
}


@pytest.fixture(autouse=True)
def folder(write, tmp_path, monkeypatch):
    write(FILES)
    monkeypatch.chdir(tmp_path)


def score(game):
    game.send({"event": "go"})
    return game.state["tracks"]["score"]


@pytest.mark.parametrize(
    ("rules", "addons", "total"),
    [
        ("base", ["double", "bonus"], 102),
        ("base", ["ten"], 10),
        ("ten", ["double"], 20),
        ("double", ["ten"], 20),
        ("base", ["ten", "double", "ten", "base"], 20),
        ("bonus", ["double", "ten"], 107),
        ("ten", ["double", "bonus"], 107),
    ],
)
def test_addons_stack_and_bring_their_glue_in_any_order(rules, addons, total):
    loaded = houserule.load(rules, addons=addons)
    assert (loaded.name, score(loaded.start())) == (rules, total)


def test_a_partner_counts_when_it_is_only_a_base(write):
    write({"mine.house": 'extends "double"\nset stride to 3\n'})
    assert score(houserule.load("mine", addons=["ten"]).start()) == 30


def test_a_variant_of_both_overrules_their_glue(write):
    text = 'extends "ten"\nextends "double"\nreplace rule step on go:\n    add 5 to score\n'
    assert score(houserule.load(write({"mine.house": text})).start()) == 5


def test_glue_may_name_its_bases_too(write):
    write({"ten/double.house": 'extends "../double"\nextends "."\nremove rule step\n'})
    assert score(houserule.load("ten", addons=["double"]).start()) == 0


def test_a_conflict_names_both_places(cli, write):
    write({"three.house": 'extends "base"\n\nreplace rule step on go:\n    add 3 to score\n'})
    ran = cli("check", "double", "--with", "three")
    assert ran.status == 1
    assert all(words in ran.err for words in ("conflict", "double.house:3", "three.house:3"))


def test_an_addon_already_in_force_changes_no_save():
    plain, again = houserule.load("double"), houserule.load("double", addons=["base"])
    assert plain.start(1).save() == again.start(1).save()


def test_addons_are_a_list():
    with pytest.raises(houserule.Invalid, match="as a list"):
        houserule.load("base", addons="double")


def test_a_scenario_and_the_command_both_add_on(cli, write):
    write({"sub/s.yaml": "with: [../double]\nsettings: {stride: 4}\nevents: [{event: go}]\n"})
    ran = cli("run", "base", "sub/s.yaml", "--with", "bonus", "--format", "state")
    assert json.loads(ran.out)["tracks"] == {"score": 104}
    odds = houserule.chances(houserule.load("base"), "sub/s.yaml", of=["score"])
    assert "4" in str(odds)


def test_an_unknown_addon_is_an_error_at_its_line(cli, write):
    write({"s.yaml": "events: []\nwith: [giving-quater]\n"})
    ran = cli("run", "base", "s.yaml")
    assert "s.yaml:2" in ran.err
    assert "did you mean `giving-quarter`" in ran.err


def test_addons_apply_to_each_side(cli):
    asked = "--against", "double", "--with", "bonus", "--of", "score", "--format", "csv"
    out = cli("odds", "base", "once.yaml", *asked).out
    assert "101" in out
    assert "102" in out


@pytest.mark.parametrize("command", [["show"], ["schema"], ["export"], ["export", "--changes"]])
def test_commands_that_print_rules_print_the_addons(cli, write, command):
    write({"shout.house": 'extends "base"\n## Raise your voice.\nevent shout\n'})
    assert "shout" in cli(*command, "base", "--with", "shout").out.lower()


def test_a_new_variant_extends_its_addons(cli):
    assert cli("new", "mine", "--extends", "double", "--with", "bonus").status == 0
    assert score(houserule.load("mine").start()) == 102


def test_a_save_brings_its_addons_back():
    saved = houserule.load("base", {"stride": 3}, addons=["double"]).start().save()
    game = houserule.load("base").resume(json.loads(json.dumps(saved)))
    assert (game.notes, score(game)) == ((), 3)


def test_a_save_whose_addon_has_gone_needs_force(tmp_path):
    saved = houserule.load("base", addons=["bonus"]).start().save()
    (tmp_path / "bonus.house").unlink()
    with pytest.raises(houserule.Unreadable, match="saved with `bonus`"):
        houserule.load("base").resume(saved)
    assert score(houserule.load("base").resume(saved, force=True)) == 1


def test_a_save_reaches_no_further_than_the_rules_do(write, tmp_path):
    saved = houserule.load("base", addons=["bonus"]).start().save()
    inner = write({"inner/base.house": FILES["base.house"]})
    for rules in houserule.load(inner, root=inner.parent), houserule.load_text(inner.read_text()):
        with pytest.raises(houserule.Unreadable, match=r"outside the folder|cannot reach"):
            rules.resume(saved)


def test_a_journal_finds_its_addons_after_a_move(cli, write, tmp_path):
    write({f"old/{name}.house": FILES[f"{name}.house"] for name in ("base", "bonus")})
    rules = houserule.load("old/base", addons=["old/bonus"])
    with Session(rules, tmp_path / "old/night.jsonl") as session:
        session.send({"event": "go"})
    shutil.move("old", "new")
    with Session(houserule.load("new/base"), tmp_path / "new/night.jsonl") as session:
        session.send({"event": "go"})
        assert session.game.state["tracks"] == {"score": 202}
    cli("journal", "new/night.jsonl", "--rules", "new/base.house", "--output", "new/night.yaml")
    assert "- bonus.house" in (tmp_path / "new/night.yaml").read_text()
    assert cli("run", "new/night.yaml").status == 0


def test_check_reads_idle_glue_and_counts_what_it_uses(cli, write):
    assert cli("check", "ten").out == "ten: no mistakes\n"
    write({"ten/all.house": "replace rule step on go:\n    add leep to score\n"})
    assert "ten/all.house:2" in cli("check", "ten").err


def test_check_warns_of_glue_for_an_unknown_ruleset(cli, write):
    write({"ten/ruleset.yaml": FILES["ten/ruleset.yaml"].replace("bonus", "oh-injry")})
    assert "did you mean `oh-injury`" in cli("check", "ten").err


def test_coverage_counts_glue(cli, write):
    write({"ten/tests/a.yaml": "events: [{event: go}]\n"})
    write({"ten/tests/b.yaml": "with: ../../double\nevents: [{event: go, expect: score is 20}]\n"})
    out = cli("test", "ten", "--coverage").out
    assert "2 passed" in out
    assert "(2 of 3 reached)" in out
    assert "all.house:1" in out
