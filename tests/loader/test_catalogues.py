import pickle

import pytest

import houserule

BEASTS = """
# The margin tells where each begins.
---
goblin: {from: goblin, max_hp: 99}
"Big Rat":
  from: stirge
# A comment at the margin.
  max_hp: 4
king-rat: {
  from: big rat, ac: 19
}
broken: {max_hp: [}
early: {from: late}
late: {from: goblin, max_hp: lots}
"""


@pytest.fixture
def zoo(write):
    write({"zoo/zoo.house": "extends srd-5e", "zoo/beasts.yaml": BEASTS})
    manifest = "name: zoo\nrules: zoo.house\ncatalogue: [beasts.yaml]"
    return write({"zoo/ruleset.yaml": manifest}).parent


def entered(rules, preset):
    game = rules.start(1)
    game.send({"event": "enter", "id": "it", "from": preset})
    return game.state["entities"]["it"]


def test_a_preset_is_read_only_when_it_is_used(zoo):
    rules = houserule.load("giving-quarter", addons=[zoo])
    king = entered(pickle.loads(pickle.dumps(rules)), "King Rat")
    assert (king["max_hp"], king["ac"]) == (4, 19)
    with pytest.raises(houserule.Unreadable, match=r"beasts\.yaml:13"):
        entered(rules, "late")


def test_an_addons_preset_wins_over_its_bases(zoo):
    goblin = entered(houserule.load("srd-5e", addons=[zoo]), "goblin")
    assert (goblin["max_hp"], goblin["ac"]) == (99, 15)


def test_unread_presets_are_suggested(zoo):
    with pytest.raises(houserule.Invalid, match="did you mean `broken`"):
        entered(houserule.load(zoo), "brokn")


def test_check_reads_them_all(zoo, cli):
    ran = cli("check", zoo)
    assert "3 errors" in ran.out
    assert all(f"beasts.yaml:{line}:" in ran.err for line in (11, 12, 13))


@pytest.mark.parametrize("text", ["- rat: {}", "{rat: {}}", "  rat: {}\n#", "rat: {}\nRat: {}"])
def test_a_catalogue_that_cannot_be_cut_up_is_an_error(zoo, text):
    (zoo / "beasts.yaml").write_text(text)
    with pytest.raises(houserule.CheckFailed, match=r"beasts\.yaml:"):
        houserule.load(zoo)
