"""`amend`, `replace` and `remove` of members, from one layer and from unrelated ones."""

import pytest

import houserule

RAGING = {"features": ["rage"]}


def test_an_amendment_changes_what_it_names_and_keeps_the_rest(table):
    rules = """
        amend feature rage:
            uses: 5
            replace define rage_bonus = 4
            after use:
                say "Roar."
        amend effect raging:
            ac_bonus: -3
    """
    game = table(rules, ann=RAGING, bob={})
    assert game.rage(who="ann") == ["Roar."]
    game.attack(attacker="ann", target="bob")
    assert (game["ann.rages"], game["ann.ac"], game["bob.hp"]) == (5, 7, 5)


@pytest.mark.parametrize(
    ("change", "said"), [("remove on use", []), ('replace on use: say "New."', ["New."])]
)
def test_an_amendment_can_remove_or_replace_a_hook(table, change, said):
    game = table(f"amend feature rage:\n    {change}\n", ann=RAGING)
    assert (game.rage(who="ann"), game["ann.effects"]) == (said, [])


def test_an_amendment_can_give_the_members_field_another_default(table):
    game = table("amend feature rage:\n    field rages: number = 4\n", ann={})
    assert (game["ann.rages"], game.rules.warnings) == (4, ())


def test_a_replacement_starts_afresh_but_keeps_the_members_field_and_event(table):
    game = table('replace feature rage:\n    on use:\n        say "Calm."\n', ann=RAGING)
    assert (game.rage(who="ann"), game["ann.rages"], game["ann.effects"]) == (["Calm."], 0, [])
    with pytest.raises(houserule.Invalid, match="`raging` is not an effect"):
        game.enter(id="bob", effects=["raging"])


def test_a_block_can_be_replaced_by_its_own_text_again_and_again(table):
    block = """
        {}feature bold:
            field boldness: number = 1
            private field dared: flag = no
            amend event attack:
                boldly: flag = no
            before attack(attacker: who) when boldly and not who.dared:
                set who.dared to yes
                add who.boldness to amount
    """
    game = table(block.format("replace "), block.format(""), ann={"features": ["bold"]})
    game.attack(attacker="ann", target="ann", boldly=True)
    assert (game["ann.hp"], game.rules.warnings) == (8, ())


def test_a_removed_member_takes_all_that_its_block_declares_but_its_field(table, mistakes):
    game = table("remove feature rage\n", ann={"rages": 1})
    assert "rage" not in game.rules.program.events
    assert not game.rules.program.kinds["effect"].members
    found = mistakes('remove feature rage\nrule r on tick:\n    say "{rage_bonus} {raging}"\n')
    assert [each.message for each in found] == [
        f"`{name}` has been removed, but this still uses it" for name in ("rage_bonus", "raging")
    ]


def test_a_plain_row_or_value_can_be_removed_or_replaced(table):
    rules = """
        remove spell shield
        remove mark prone
        replace spell fire_bolt:
            takes: reaction
        rule tell on tick:
            say "{spells}: {fire_bolt.level}; {every mark}"
    """
    assert table(rules).tick() == ["Fire Bolt: 1; dazed"]


def test_a_bases_presets_lose_a_member_that_a_variant_removed(write, variant, seat):
    variant("feature keen\n")
    top = write(
        {
            "camp/camp.house": 'extends "../top.house"\n',
            "camp/presets/all.yaml": "wild: {features: [rage, keen], spells: [shield]}\n",
            "camp/ruleset.yaml": "name: camp\nrules: [camp.house]\n",
            "calm.house": 'extends "camp"\nremove feature rage\nremove spell shield\n',
        }
    )
    game = seat(houserule.load(top), ann={"from": "wild"})
    assert (game["ann.features"], game["ann.spells"]) == (["keen"], [])


def test_a_save_made_in_mid_effect_resumes_under_an_amended_member(table, variant):
    game = table("", ann=RAGING)
    game.rage(who="ann")
    game.resumed(houserule.load(variant("amend effect raging:\n    ac_bonus: -4\n")))
    assert game["ann.ac"] == 6
    game.tick(), game.tick()
    assert (game["ann.ac"], game["ann.effects"]) == (10, [])


USES, COST = "amend feature rage:\n    uses: {}\n", "amend feature rage:\n    cost: {}\n"
HOOK = 'amend feature rage:\n    {}on use:\n        say "{}"\n'
REPLACED = "replace feature rage:\n    cost: {}\n"
CONFLICTS = {
    "one entry": (USES.format(3), USES.format(4), USES.format(5)),
    "one cell": (COST.format(3), COST.format(4), COST.format(5)),
    "replacements": (REPLACED.format(3), REPLACED.format(4), REPLACED.format(5)),
    "replaced and amended": (REPLACED.format(3), USES.format(4), REPLACED.format(5)),
    "removed and amended": ("remove feature rage\n", USES.format(4), "remove feature rage\n"),
    "new": ("feature a:\n    cost: 1\n", "feature a:\n    cost: 2\n", "replace feature a\n"),
}


@pytest.mark.parametrize(("one", "other", "settled"), CONFLICTS.values(), ids=CONFLICTS)
def test_unrelated_layers_that_disagree_conflict_once_until_settled(
    table, mistakes, one, other, settled
):
    for order in (one, other), (other, one):
        [found] = mistakes("", *order)
        assert found.message.startswith("conflict") and "settle it with" in found.cure
        table(settled, *order)


def test_unrelated_amendments_of_different_parts_merge(table):
    rules = 'rule tell after use:\n    say "{feature.cost otherwise 0}"\n'
    one, other = HOOK.format("", "A") + "    uses: 3\n", HOOK.format("", "B") + "    cost: 4\n"
    game = table(rules, one, other, ann=RAGING)
    assert (game.use(who="ann", feature="rage"), game["ann.rages"]) == (["A", "B", "4"], 3)


@pytest.mark.parametrize(
    "change",
    [
        USES.format(3),
        HOOK.format("", "Once."),
        HOOK.format("replace ", "Once."),
        'replace feature rage:\n    on use:\n        say "Once."\n',
        'feature cry:\n    on use(who):\n        say "Once."\n',
    ],
)
def test_the_same_change_from_two_layers_counts_once(table, change):
    features = ["cry" if "cry" in change else "rage"]
    games = (table("", *[change] * count, ann={"features": features}) for count in (1, 2))
    once, twice = ((each.rage(who="ann"), each.game.state) for each in games)
    assert once == twice


def test_a_replaced_hook_keeps_its_place_in_the_order(table):
    later = 'rule later on use:\n    say "Later."\n'
    assert table(HOOK.format("replace ", "New."), later, ann={}).rage(who="ann") == [
        "New.",
        "Later.",
    ]


def test_unrelated_replacements_of_one_hook_conflict(mistakes, table):
    sides = HOOK.format("replace ", "A"), HOOK.format("replace ", "B")
    [found] = mistakes("", *sides)
    assert found.cure == "settle it with `replace on use` in your own `amend feature rage`"
    assert table(HOOK.format("replace ", "C"), *sides, ann=RAGING).rage(who="ann") == ["C"]


def test_to_remove_a_name_and_declare_it_anew_is_told_to_replace_it(mistakes):
    [found] = mistakes("remove feature rage\nfeature rage\n")
    assert found.cure == "take this line out, and write `replace feature` there"
