"""Starts and ends, durations, steps and modifiers."""

import pytest

import houserule

HEARD = """
    effect glow
    event give:
        who: hero
        ticks: number = 2
    event spend:
        who: hero
    rule put on give:
        add glow to who.effects until the (ticks)th tick
    rule take on spend:
        remove glow from who.effects
    rule begun after effect_starts:
        say "+{effect}"
    rule over after effect_ends:
        say "-{effect}"
"""


def test_rules_hear_each_start_and_end_however_it_comes(table):
    rules = HEARD + "    rule swap on use:\n        set who.effects to [glow, raging]\n"
    game = table(rules, ann={})
    assert game.give(who="ann", ticks=1) + game.tick() == ["+glow", "-glow"]
    assert game.give(who="ann") + game.spend(who="ann") == ["+glow", "-glow"]
    assert game.spend(who="ann") + game.tick() + game.tick() == []
    assert game.enter(id="bob", effects=["glow", "glow"]) == []
    assert game.use(who="bob") == ["-glow", "+raging"]
    assert game.override(id="bob", effects=[]) == []


def test_a_rule_can_prevent_a_start_and_then_no_duration_runs(table):
    rules = HEARD + "    rule ward before effect_starts when who.hp < 5:\n        cancel\n"
    game = table(rules, ann={"hp": 1, "effects": ["glow"]})
    assert game.give(who="ann", ticks=1) + game.tick() == []
    assert game["ann.effects"] == ["glow"]


def test_a_rule_can_prevent_an_end(table):
    rules = HEARD + "    amend effect glow:\n        before effect_ends:\n            cancel\n"
    game = table(rules, ann={})
    game.give(who="ann", ticks=1), game.tick(), game.spend(who="ann")
    assert game["ann.effects"] == ["glow"]


def test_a_duration_ends_the_very_copy_that_took_hold(table):
    rules = """
        rule sign before effect_starts:
            set effect to effect with (source: who)
    """
    game = table(rules, ann={"effects": ["raging"]})
    game.rage(who="ann")
    assert game["ann.effects"] == ["raging", {"name": "raging", "source": "ann"}]
    game.resumed().tick(), game.tick()
    assert game["ann.effects"] == ["raging"]


PLAIN = """
    amend entity hero:
        glows: list of text = []
    event give:
        who: hero
    event spend:
        who: hero
    rule put on give:
        add "glow" to who.glows until the 2nd tick
    rule take on spend:
        remove "glow" from who.glows
"""


@pytest.mark.parametrize(("rules", "field"), [(HEARD, "effects"), (PLAIN, "glows")])
@pytest.mark.parametrize("how", ["spend", "override"])
def test_what_is_taken_out_early_never_takes_anothers_time(table, rules, field, how):
    game = table(rules, ann={})
    game.give(who="ann"), game.tick()
    game.spend(who="ann") if how == "spend" else game.override(id="ann", **{field: []})
    game.give(who="ann"), game.resumed().tick()
    assert game[f"ann.{field}"] == ["glow"]
    game.tick()
    assert game[f"ann.{field}"] == []


@pytest.mark.parametrize("ticks", [0, -1])
def test_a_duration_that_counts_to_less_than_one_is_refused(table, ticks):
    game = table(HEARD, ann={})
    with pytest.raises(
        houserule.Refused, match=f"from the 1st `tick`, and not from number {ticks}"
    ):
        game.give(who="ann", ticks=ticks)
    assert game["ann.effects"] == []


SKIPPING = """
    event sleep:
        ticks: number
    rule doze on sleep:
        skip to the (ticks)th tick{}
    rule boost on use:
        add 5 to who.hp until the 3rd tick
        do wake at the 3rd tick
    event wake
    rule woken on wake:
        say "Awake."
    rule ticked on tick:
        say "Tick."
"""


def test_skipping_runs_durations_down_and_no_rule_of_the_event(table):
    game = table(SKIPPING.format(""), ann={})
    game.rage(who="ann")
    assert game.sleep(ticks=0) + game.sleep(ticks=2) == []
    assert (game["ann.effects"], game["ann.hp"]) == ([], 15)
    assert (game.sleep(ticks=100), game["ann.hp"]) == (["Awake."], 10)


def test_skipping_for_one_field_leaves_all_else_running(table):
    game = table(SKIPPING.format(" for hero.effects"), ann={})
    game.rage(who="ann")
    assert game.sleep(ticks=100) == []
    assert (game["ann.effects"], game["ann.hp"]) == ([], 15)


def test_rules_that_hook_a_step_run_at_its_place_and_under_its_condition(table):
    rules = """
        rule last after attack.damage:
            say "after {target.hp}"
        rule middle on attack.damage:
            say "on"
        rule first before attack.damage:
            say "before"
        rule earlier on attack ahead of damage:
            say "earlier"
        step late after attack
        rule closing on attack.late:
            say "late {target.hp}"
    """
    game = table(rules, ann={})
    said = game.attack(attacker="ann", target="ann")
    assert said == ["earlier", "before", "on", "after 10", "late 9"]
    assert game.attack(attacker="ann", target="ann", amount=0) == ["earlier", "late 9"]


def test_a_replaced_step_takes_its_hooks_along(table):
    game = table("replace step damage on attack behind land\n", ann={"effects": ["raging"]})
    game.attack(attacker="ann", target="ann")
    assert game["ann.hp"] == 9


CLOAK = """
    feature cloak:
        ac_bonus: 2
    event doff:
        who: hero
    rule take_off on doff:
        remove cloak from who.features
"""


@pytest.mark.parametrize(
    ("change", "worn"),
    [
        ("add 1 to who.ac", 13),
        ("set who.ac to who.ac + 1", 13),
        ("set who.ac to 20", 20),
        ("add 5 to who.ac until tick", 17),
    ],
)
def test_a_change_to_a_modified_number_leaves_its_modifiers_on_top(table, change, worn):
    game = table(f"{CLOAK}    rule r on use:\n        {change}\n", ann={"features": ["cloak"]})
    assert game["ann.ac"] == 12
    game.use(who="ann")
    assert game.resumed()["ann.ac"] == worn
    game.doff(who="ann")
    assert game["ann.ac"] == worn - 2


def test_what_is_given_on_entering_is_bare_and_an_override_reads_as_given(table):
    game = table(CLOAK, ann={"features": ["cloak"], "ac": 15})
    assert game["ann.ac"] == 17
    game.override(id="ann", ac=15)
    assert game["ann.ac"] == 15


@pytest.mark.parametrize("how", ["rule", "override"])
def test_setting_a_modified_list_does_not_keep_what_a_modifier_gave(table, how):
    rules = """
        modifier low on hero.marks = [prone] if hero.hp < 5 else []
        rule stun on use:
            set who.marks to who.marks + [dazed]
    """
    game = table(rules, ann={"hp": 1})
    game.use(who="ann") if how == "rule" else game.override(id="ann", marks=["prone", "dazed"])
    assert game["ann.marks"] == ["dazed", "prone"]
    game.override(id="ann", hp=10)
    assert game["ann.marks"] == ["dazed"]


@pytest.mark.parametrize(
    ("change", "ac"), [("remove modifier worn", 10), ("replace modifier worn on hero.ac = 3", 13)]
)
def test_a_modifier_can_be_removed_or_replaced(table, change, ac):
    assert table(change, ann={"effects": ["raging"]})["ann.ac"] == ac


def test_a_threshold_watches_a_field_with_its_modifiers(table):
    rules = """
        modifier hardy on hero.hp = 5
        threshold hurt on attack: target.hp falls to 12
        rule ouch on hurt:
            say "Ouch."
    """
    assert table(rules, ann={}).attack(attacker="ann", target="ann", amount=3) == ["Ouch."]
