"""The standards of `srd-encounters`, on homebrew as users write it."""

import json

import pytest

from houserule.balance.arena import Arena
from houserule.balance.candidates import candidates
from houserule.balance.pairing import pair_up
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files

# A ray shares its damage roll with every attack, which is the hardest case for shared dice.
RAYS = "".join(
    f"spell ray_{dice}:\n    level: 8\n    kind: ray\n    damage: {dice}d10\n"
    for dice in (1, 12, 13, 14, 90)
)
UNHINTED = """
spell frost_lance:
    level: 8
    at: foe
    on use:
        roll frost = 200d6 by who
        do damage(target, amount: frost, type: force, source: who)
"""
SUBCLASS = """
subclass storm_fist:
    class: monk
feature thunderclap:
    subclass: storm_fist
    level: 3
    takes: bonus_action
    at: foe
    on use:
        do damage(target, amount: 60, type: force, source: who)
"""


@pytest.fixture
def weigh(cli, write):
    def weigh(text, *words):
        result = cli("balance", write({"mine.house": text}), "--format", "json", *words)
        assert (result.status, result.err) == (0, "")
        return json.loads(result.out)

    return weigh


def test_a_house_rule_is_played_with_the_addon_that_its_base_suggests():
    files = Files(DEFAULT_LIMITS)
    pair = pair_up(files, files.find("giving-quarter"))
    assert (pair.base_name, pair.standards.levels) == ("srd-5e", range(1, 21))
    assert pair.base.compiled.names == {"srd-5e", "srd-encounters"}
    groups = {e.name: e.among for e in candidates(Arena(pair.rules, "", pair.standards, {}), pair)}
    names = "fireball", "fire_bolt", "frenzy", "archery", "swarm", "thief"
    assert [groups[each] for each in names] == [
        "spells of level 3", "cantrips", "class features of levels 1 to 4",
        "feats and class options", "monster traits", "subclasses",
    ]  # fmt: skip


@pytest.mark.slow
def test_a_spell_with_more_dice_is_worth_more_and_one_with_no_hint_is_cast(weigh):
    found = weigh(f"extends srd-encounters\n{RAYS}{UNHINTED}")
    worths, ranks = ([e[key] for e in found["members"].values()] for key in ("worth", "rank"))
    assert worths[:5] == sorted(set(worths[:5])) and ranks == sorted(ranks)
    assert (ranks[0], ranks[-1], found["members"]["frost_lance"]["used"]) == (0, 1, "always")
    assert {each["gain"] for each in found["levels"].values()} == {0}


@pytest.mark.slow
def test_a_subclass_is_worth_what_its_unhinted_feature_is_and_no_peer_is_absurd(weigh):
    found = weigh(f"extends srd-encounters\n{SUBCLASS}", "--only", "storm fist", "--sample", 8)
    [own] = found["members"].values()
    assert own["used"] == "always" and own["worth"] > 20
    assert [each["name"] for each in own["damage"]] == ["storm fist", "open hand", None]
    # Quivering Palm takes all that a foe has, and the bout's foes have no end of it.
    assert max(own["damage"][1]["by_level"].values()) < 300


@pytest.mark.slow
def test_a_rule_that_changes_nothing_gains_nothing_at_any_of_twenty_levels(weigh):
    found = weigh(
        'extends srd-5e\nrule colour after attack:\n    roll mood = d6\n    say "{mood}"\n'
    )
    levels = found["levels"]
    assert list(levels) == [str(each) for each in range(1, 21)]
    assert {(each["gain"], each["days"]) for each in levels.values()} == {(0, 12)}
