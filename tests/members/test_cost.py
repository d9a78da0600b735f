"""Members that nobody holds cost little, and leaving them out changes no result."""

from fractions import Fraction

import pytest

import houserule
from houserule.ir.members import InPlay
from houserule.loader import compiling

MANY = "".join(
    f"feature f{n}:\n    uses: who.level + {n}\n    before attack(attacker: who):\n"
    f"        add {n} to amount\n"
    for n in range(450)
)
HIT = {"event": "attack", "attacker": "ann", "target": "ann"}


def in_play(rules, *given):
    return InPlay(rules.program, rules.program.inputs.values(), given).keys


def test_a_member_is_in_play_if_it_is_given_or_named_but_not_if_only_compared_with(variant):
    text = """
        feature "Cat's Paw":
            on use:
                add purring to who.effects
        effect purring
        feature idle:
            field idles: number = 0
            kept_in: who.idles
        rule look on use when feature is idle or idle in who.features:
            set rage.kept_in(who) to 1
    """
    rules = houserule.load(variant(text))
    assert in_play(rules) == {"rage", "raging"}
    assert in_play(rules, "cat’s paw") == {"rage", "raging", "Cat's Paw", "purring"}


def test_the_odds_work_out_an_entry_that_only_a_guard_reads(variant):
    text = """
        feature ki:
            uses: who.level + 4
        feature focus:
            held when (ki.uses(who) otherwise 0) > 4
            on attack(attacker: who):
                set who.level to 9
    """
    scenario = {"cast": {"ann": {}}, "events": [HIT]}
    odds = houserule.chances(
        houserule.load(variant(text)), scenario, of="ann.level", fractions=True
    )
    assert odds.of["ann.level"] == {"9": Fraction(1)}


def test_a_large_library_gives_the_same_odds_and_play_whatever_the_cache_holds(variant, seat):
    path, cast = variant("", MANY), {"ann": {"features": ["f7"], "hp": 50}}
    for _ in "compiled", "read from the cache":
        compiling._latest.clear()
        rules = houserule.load(path)
        odds = houserule.chances(rules, {"cast": cast, "events": [HIT]}, of="ann.hp")
        assert odds.of["ann.hp"] == {"42": 1}
        game = seat(rules, ann={"features": ["f9"]})
        game.attack(attacker="ann", target="ann")
        assert game["ann.hp"] == 0


def test_an_edit_that_breaks_an_unheld_member_of_a_base_is_reported(variant):
    base = MANY + 'feature last:\n    on use:\n        say "{rage_bonus + 1}"\n'
    houserule.load(variant("", base))
    with pytest.raises(houserule.CheckFailed, match=r"m0\.house"):
        houserule.load(variant("replace define rage_bonus = yes\n", base))


def test_reading_an_entry_costs_far_less_than_a_step_for_each_member_that_gives_it(variant, seat):
    text = MANY + "rule r on tick:\n    let n = [f449.uses(h) for h in every hero]\n"
    rules = houserule.load(variant(text))
    game = seat(rules, ann={})
    game.tick()
    assert rules.limits.steps - game.game._world.steps < 450 / 2
