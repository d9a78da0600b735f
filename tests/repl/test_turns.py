"""`play` keeps the turn order that a manifest gives, and warns of dice that may be misread."""

import pytest

import houserule
from houserule import CheckFailed, Invalid
from houserule.repl.dialogue import Dialogue
from houserule.session.plan import plan_of
from houserule.session.session import Session

CAST = "enter mara fighter-3 max_hp=99", "enter orc count=2"


def say(dialogue, *lines):
    return "\n".join(str(getattr(e, "text", e)) for line in lines for e in dialogue.take(line))


def seated(*addons):
    return Dialogue(Session(houserule.load("srd-5e", addons=addons), None, seed=1), scripted=False)


@pytest.fixture
def table():
    """Mara is to act, and then two orcs."""
    dialogue = seated("srd-encounters")
    say(dialogue, *CAST, "next", "20", "10", "5", "dice players")
    return dialogue


def hp(table, id):
    return table.session.game.state["entities"][id]["hp"]


def test_whoever_is_acting_may_be_left_out_and_the_monsters_are_played(table):
    assert table.question() == "mara> "
    assert "mara attacks orc1" in say(table, "attack orc1", "15", "[4]")
    assert hp(table, "orc1") == 15 - 4 - 5
    told = say(table, "auto all")
    assert ("orc1 attacks mara" in told, "orc2 attacks mara" in told) == (True, True)
    assert "Round 2 · mara’s turn" in say(table, "state")


def test_it_says_when_the_fight_is_won(table):
    assert "won" not in say(table, "damage orc1 99")
    assert "The fight is won: heroes." in say(table, "damage orc2 99")


def test_a_total_that_could_be_a_face_keeps_its_meaning_and_can_be_taken_back(table):
    assert "if the die shows 7, type `back`" in say(table, "attack orc1", "15", "7")
    assert hp(table, "orc1") == 15 - 7
    say(table, "back")
    assert hp(table, "orc1") == 15
    say(table, "redo")
    assert hp(table, "orc1") == 15 - 7
    assert "was taken as" not in say(table, "back", "[7]")
    assert hp(table, "orc1") == 15 - 7 - 5


def test_a_bonus_added_to_a_bare_die_is_warned_of(table):
    assert "the rules add any bonus" in say(table, "attack orc1", "12+4")


def test_rules_with_no_turn_order_say_where_to_get_one():
    with pytest.raises(Invalid, match="no turn order") as caught:
        say(seated(), "next")
    assert caught.value.cure == "add `--with srd-encounters`"


@pytest.mark.parametrize(
    ("key", "complaint"),
    [
        ("out: who.grti <= 0", "did you mean `grit`"),
        ("out: who.grit", "a number"),
        ("next: sewing", "did you mean `swing`"),
        ("hides: [luck]", "`luck` is no field of `brawler`"),
        ("tells: [dmage]", "`dmage` is no roll"),
        ("clock: {ticks: [sewing], units: {hour: 6}}", "did you mean `swing`"),
        ("actions: [{event: swing, by: force}]", "`force` is no brawler field of `swing`"),
    ],
)
def test_a_mistake_in_the_manifest_has_its_line(tmp_path, key, complaint):
    rules = "entity brawler:\n    grit: number\nevent swing:\n    who: brawler\n    force: number\n"
    (tmp_path / "a.house").write_text(rules)
    (tmp_path / "ruleset.yaml").write_text(f"name: a\nrules: [a.house]\ntable:\n  {key}\n")
    with pytest.raises(CheckFailed, match=complaint) as caught:
        plan_of(houserule.load(tmp_path))
    assert "ruleset.yaml:4:" in str(caught.value)
