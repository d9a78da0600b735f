"""What a member's block gives: its name, entries, fields and rules."""

import pytest

import houserule

RAGING = {"features": ["rage"]}


@pytest.mark.parametrize(
    ("head", "shown", "word", "typed"),
    [
        ("war_cry", "war cry", "war_cry", "War-Cry"),
        ("War_Cry", "War Cry", "War_Cry", "war cry"),
        ("War_Cry", "War Cry", "war_cry", "war_cry"),
        ('"Hunter\'s Mark"', "Hunter's Mark", "hunters_mark", "hunter’s mark"),
        ('"Sword & Board +1"', "Sword & Board +1", '"sword & board +1"', "sword & board +1"),
        ("火球", "火球", "火球", "火球"),
    ],
)
def test_a_member_is_found_by_its_name_however_that_is_typed(table, head, shown, word, typed):
    rules = f"""
        feature {head}:
            on use:
                say "{{feature}}"
        rule seen after use when feature is {word} and feature is "{typed}":
            say "{{{word} in who.features}} {{"{typed}" in who.features}}"
    """
    game = table(rules, ann={"features": [typed]})
    assert game.use(who="ann", feature=typed) == [shown, "yes yes"]
    assert game["ann.features"] == [shown]
    assert game.rules.warnings == ()


def test_an_entry_is_the_members_own_or_else_the_kinds_default(table):
    rules = """
        setting price: number = 4
        track mood: number = 7
        feature plain
        trait dear:
            cost: price + 1
            uses: who.level * 2 + feature.cost
            ac_bonus: mood
        rule tell on tick:
            for who in every hero:
                for f in [plain, dear]:
                    say "{f.cost} {f.uses(who) otherwise -1} {f.ac_bonus(who)}"
    """
    assert table(rules, ann={"level": 3}).tick() == ["1 -1 0", "5 11 7"]


def test_hundreds_of_members_can_each_work_out_an_entry_or_add_a_modifier(table):
    block = "feature f{0}:\n    ac_bonus: who.level + {0}\n    modifier m{0} on hero.hp = 1\n"
    game = table("".join(map(block.format, range(300))), ann={"features": ["f0", "f150", "f299"]})
    assert (game["ann.ac"], game["ann.hp"]) == (10 + 3 + 449, 310)


@pytest.mark.parametrize("name", ["modifier", "kind", "field", "on", "table", "held", "skip"])
def test_an_entry_can_be_called_by_a_keyword(table, name):
    rules = f"""
        amend kind feature:
            {name}: number = 0
        feature odd:
            on use:
                say "{{feature.{name}}}"
            {name}: 3
    """
    assert table(rules, ann={}).use(who="ann", feature="odd") == ["3"]


HOOKS = """
    feature keen:
        on use:
            say "used by {who}"
        on attack(attacker: who) when amount > 1:
            say "{who} strikes"
        on attack(target):
            say "{who} is struck"
        after attack for ally:
            if ally is attacker:
                stop
            say "{ally} watches"
        on tick:
            say "{who} waits"
        on enter:
            say "{who} comes"
"""


def test_a_hook_runs_for_the_member_used_or_for_the_holder_that_it_names(table):
    game = table(HOOKS, ann={"features": ["keen", "keen"]}, bob={})
    assert game.enter(id="cy", features=["keen"]) == ["cy comes"]
    assert game.enter(id="di") == []
    assert game.use(who="bob", feature="keen") == ["used by bob"]
    assert game.use(who="ann", spell="shield") == []
    assert game.attack(attacker="ann", target="bob", amount=2) == ["ann strikes", "cy watches"]
    assert game.attack(attacker="bob", target="cy") == ["cy is struck", "ann watches", "cy watches"]
    assert game.tick() == ["ann waits", "cy waits"]


def test_hooks_and_rules_run_in_the_order_that_they_are_written(table):
    rules = """
        rule one on tick:
            say "1"
        feature two:
            on tick:
                say "2"
        rule three on tick:
            say "3"
        feature zero:
            on tick ahead of one:
                say "0"
    """
    assert table(rules, ann={"features": ["two", "zero"]}).tick() == [*"0123"]


def test_a_hook_reads_its_holders_own_copy(table):
    rules = """
        effect marked:
            on attack(target: who):
                remove marked from who.effects
                say "{effect.source otherwise who}"
        amend mark dazed:
            on attack(target: who):
                say "{mark} {mark.heavy}"
    """
    marked = {"effects": [{"name": "marked", "source": "ann"}], "marks": ["dazed"]}
    game = table(rules, ann={}, bob=marked).resumed()
    assert game["bob.effects"] == marked["effects"]
    assert game.attack(attacker="ann", target="bob") == ["ann", "dazed no"]
    assert game["bob.effects"] == []


def test_a_copy_counts_as_the_member_that_is_named_outright(table):
    rules = """
        rule tell on use:
            add raging with (source: who) to who.effects
            let one = who.effects[1]
            say "{raging in who.effects} {one is raging} {one is "raging"} {one in [raging]}"
    """
    assert table(rules, ann={}).use(who="ann") == ["yes yes yes yes"]


def test_a_member_is_held_when_its_condition_holds_or_a_modifier_gives_it(table):
    rules = """
        feature hale:
            held when who.hp > 10
            on tick:
                say "{who} is hale"
        modifier veteran on hero.features = [seasoned] if hero.level > 4 else []
        feature seasoned:
            on tick:
                say "{who} is seasoned"
    """
    game = table(rules, ann={"hp": 11}, bob={"level": 5}, cy={})
    assert game.tick() == ["ann is hale", "bob is seasoned"]


def test_a_members_own_event_and_the_librarys_each_raise_the_other_once(table):
    rules = """
        rule short on rage:
            say "rage"
        rule long on use:
            say "use"
    """
    game = table(rules, ann=RAGING)
    assert sorted(game.rage(who="ann")) == ["rage", "use"]
    assert sorted(game.use(who="ann", feature="rage")) == ["rage", "use"]
    assert game["ann.effects"] == ["raging", "raging"]


def test_a_field_that_keeps_an_entry_starts_at_another_and_changes_through_it(table):
    rules = """
        feature free
        rule pay before use when feature is not none and feature.kept_in(who) is not none:
            subtract 1 from feature.kept_in(who)
        rule refill on tick:
            for who in every hero:
                for f in who.features:
                    set f.kept_in(who) to 9
    """
    game = table(rules, ann={"features": ["rage", "free"]}, bob={}, cy=RAGING | {"rages": 0})
    assert [game[f"{id}.rages"] for id in ("ann", "bob", "cy")] == [2, 0, 0]
    game.use(who="ann", feature="rage"), game.use(who="ann", feature="free")
    assert game["ann.rages"] == 1
    game.tick()
    assert [game[f"{id}.rages"] for id in ("ann", "bob", "cy")] == [9, 0, 9]


def test_an_open_change_through_an_entry_does_not_tell_a_secret_field(table):
    rules = """
        rule drain on tick:
            for who in every hero:
                set who.rages to 71 secretly
        rule pay before use when feature is not none and feature.uses(who) is not none:
            if feature.kept_in(who) is not none:
                subtract 1 from feature.kept_in(who)
    """
    game = table(rules, ann=RAGING)
    game.tick()
    step = game.game.send({"event": "use", "who": "ann", "feature": "rage"})
    assert game["ann.rages"] == 70
    assert "70" not in str([each.to_json() for each in step.players_outputs])


def test_a_cumulative_list_adds_to_the_presets(variant, write, seat):
    variant("feature keen\n")
    manifest = write(
        {
            "camp/camp.house": 'extends "../top.house"\n',
            "camp/presets/all.yaml": "wild: {features: [rage], marks: [prone]}\n",
            "camp/ruleset.yaml": "name: camp\nrules: [camp.house]\n",
        }
    )
    given = {"from": "wild", "features": ["keen"], "marks": ["dazed"]}
    game = seat(houserule.load(manifest.parent, root=manifest.parents[1]), ann=given)
    assert (sorted(game["ann.features"]), game["ann.marks"]) == (["keen", "rage"], ["dazed"])


def test_rows_and_enum_values_are_members_and_members_are_rows_and_values(table):
    rules = """
        amend table spells:
            | name | level |
            | Zap  | 4     |
        amend spell zap:
            takes: reaction
        amend spell "fire bolt":
            on use:
                say "{spell} {spell.level}"
        spell blink:
            level: 3
        mark "Off Balance":
            heavy: yes
        amend enum mark: Winded
        amend enum feature: Bare
        rule tell on tick:
            say "{every spell}; {spells["blink"].level} {zap.level} {zap.takes}"
            say "{[m for m in every mark where m.heavy]}; {count(every mark)}; {every feature}"
    """
    game = table(rules, ann={})
    assert game.use(who="ann", spell="fire bolt") == ["Fire Bolt 0"]
    assert game.tick() == [
        "Fire Bolt, shield, Zap, blink; 3 4 reaction",
        "off balance; 4; rage, Bare",
    ]


@pytest.mark.parametrize("test", ['feature is "rag"', '"rgae" in who.features'])
def test_a_text_that_is_nearly_a_members_name_is_warned_of(table, test):
    [found] = table(f"rule r on use when {test}:\n    stop\n").rules.warnings
    assert found.cure == "did you mean `rage`?"


def test_a_mistake_in_a_block_does_not_echo_where_its_names_are_used(mistakes):
    rules = """
        feature cry:
            field cries: number = 1
            uses: 1 per day
            effect hoarse:
                ac_bonus: 1
        rule r on use when feature is cry and who.cries > 0:
            add hoarse to who.effects
    """
    assert [each.span.text for each in mistakes(rules)] == ["per day"]
