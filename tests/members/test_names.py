"""A library can gain any name, and a variant that has that name already works as before."""

import textwrap

import pytest

import houserule

WORDS = ["items", "features", "effects", "use", "feature", "item", "effect", "rage", "holds"]
# Each declares `{0}`, and says "7" on the event `probe`.
OWN = {
    "field": """
        amend entity creature:
            {0}: list of text = ["7"]
        rule tell on probe:
            say "{{who.{0}}}"
    """,
    "event": """
        event {0}:
            n: number = 7
        rule relay on probe:
            do {0}
        rule tell on {0}:
            say "{{n}}"
    """,
    "enum": """
        enum {0}: seven, self, action
        amend entity creature:
            {0}s: list of {0} = []
        rule tell on probe:
            add seven to who.{0}s
            say "{{count(who.{0}s) + 6}}"
    """,
    "record": """
        record {0}:
            n: number = 7
        amend entity creature:
            {0}s: list of {0} = []
        rule tell on probe:
            add {0}() to who.{0}s
            say "{{who.{0}s[1].n}}"
    """,
    "table": """
        table {0} by name:
            | name | n: number |
            | rope | 7         |
        rule tell on probe:
            say "{{{0}["rope"].n}}"
    """,
    "define": """
        define {0}(n: number) = n + 1
        rule tell on probe:
            say "{{{0}(6)}}"
    """,
}
CAST = {"ann": {"from": "barbarian-5"}, "ogre": {"from": "ogre"}}


@pytest.fixture(scope="module")
def usual_fight():
    return fight(houserule.load("srd-encounters").start(3))


def fight(game):
    for id, fields in CAST.items():
        game.send({"event": "enter", "id": id, **fields})
    step = game.send({"event": "fight"})
    while step.prompt:
        step = game.answer()
    return {id: game.state["entities"][id]["hp"] for id in CAST}


@pytest.mark.slow
@pytest.mark.parametrize("base", ["srd-5e", "srd-encounters"])
@pytest.mark.parametrize("what", OWN)
def test_a_variants_own_name_wins_there_and_the_base_goes_on(what, base, usual_fight):
    parts = (
        textwrap.dedent(OWN[what].format(word)).replace("tell", f"tell_{word}")
        .replace("relay", f"relay_{word}")
        for word in WORDS
    )  # fmt: skip
    text = f"extends {base}\nevent probe:\n    who: creature\n" + "".join(parts)
    rules = houserule.load_text(text, addons=["srd-encounters"])
    game = rules.start(3)
    assert fight(game) == usual_fight
    game = rules.resume(game.save())
    step = game.send({"event": "probe", "who": "ann"})
    assert [each.text for each in step.outputs if each.kind == "say"] == ["7"] * len(WORDS)
    assert rules.resume(game.save()).state == game.state


def test_a_field_written_as_the_bases_is_still_the_variants_own(table):
    rules = """
        record effect:
            n: number = 1
        amend entity hero:
            effects: list of effect = []
            rages: number = 0
    """
    game = table(rules, ann={"features": ["rage"], "effects": [{"n": 2}]})
    game.rage(who="ann")
    assert (game["ann.effects"], game["ann.rages"], game["ann.ac"]) == ([{"n": 2}], 0, 9)


def test_a_member_that_a_base_has_too_is_one_warning_and_each_keeps_its_own(table):
    game = table('feature rage:\n    on use:\n        say "Mine."\n', ann={})
    [warning] = game.rules.warnings
    assert "write `replace feature`" in warning.cure
    assert (game.use(who="ann", feature="rage"), game["ann.effects"]) == (["Mine."], [])
    assert (game.rage(who="ann"), game["ann.effects"]) == ([], ["raging"])


MARKS = """
    mark reeling:
        on tick:
            say "{0}'s"
    table {0}_marks by name:
        | name | mark: mark |
        | one  | reeling    |
    event {0}_word:
        who: hero
    event {0}_cell:
        who: hero
    rule {0}_word on {0}_word:
        set who.marks to [reeling]
    rule {0}_cell on {0}_cell:
        set who.marks to [{0}_marks["one"].mark]
"""


@pytest.mark.parametrize("way", ["word", "cell"])
def test_a_member_of_an_enum_is_shadowed_like_any_other(table, way):
    game = table(MARKS.format("top"), MARKS.format("base"), ann={})
    [warning] = game.rules.warnings
    assert "goes on using its own" in warning.message
    for whose in "top", "base":
        getattr(game, f"{whose}_{way}")(who="ann")
        assert game.resumed().tick() == [f"{whose}'s"]


@pytest.mark.slow
def test_a_condition_of_ones_own_leaves_an_add_ons_alone():
    text = "extends srd-encounters\ncondition dazed:\n    ac_bonus: -5\n"
    game = houserule.load_text(text, addons=["srd-2024"]).start(1)
    game.send({"event": "enter", "id": "ann", "ac": 15, "max_hp": 9, "conditions": ["dazed"]})
    game.send({"event": "enter", "id": "dretch", "from": "dretch"})
    found = game.state["entities"]
    assert found["ann"]["ac"] == 10
    assert "dazed@srd_2024" in found["dretch"]["powers"][0]["effects"][0]["conditions"]


def test_a_bases_presets_keep_their_meaning_under_a_variants_names(write, variant, seat):
    variant("")
    top = write(
        {
            "camp/camp.house": 'extends "../top.house"\n',
            "camp/presets/all.yaml": "wild: {effects: [raging], level: 3}\n",
            "camp/ruleset.yaml": "name: camp\nrules: [camp.house]\n",
            "mine.house": """
                extends "camp"
                effect raging:
                    ac_bonus: 5
                amend entity hero:
                    level: text = "low"
            """,
        }
    )
    game = seat(houserule.load(top), ann={"from": "wild"}, bob={"effects": ["raging"]}).resumed()
    assert (game["ann.ac"], game["ann.level"], game["bob.ac"]) == (9, "low", 15)


@pytest.mark.parametrize(
    ("declared", "use"),
    [
        ("private define hidden = 1", 'rule r on tick:\n    say "{hidden}"'),
        ("private track hidden: number = 1", "rule r on tick:\n    add 1 to hidden"),
        ("private event hidden", "rule r on hidden:\n    stop"),
        ("private enum hidden: a", "track t: list of hidden = []"),
        ("private record hidden", "track t: list of hidden = []"),
        ("private rule hidden on tick:\n    stop", "remove rule hidden"),
        ("private rule hidden on tick:\n    stop", "rule r on tick behind hidden:\n    stop"),
        ("amend entity hero:\n    private hidden: number = 1", "define d(h: hero) = h.hidden"),
    ],
)
def test_a_private_name_is_out_of_a_variants_reach_and_free_for_it(table, mistakes, declared, use):
    [found] = mistakes(use, declared)
    assert "the one in `m0` is private" in found.cure
    assert table(f"{declared.replace('private ', '')}\n{use}", declared).rules.warnings == ()


@pytest.mark.slow
def test_enter_and_leave_mean_the_first_entity_that_a_file_sees():
    program = houserule.load("group-morale", addons=["srd-encounters"]).program
    assert program.heard["leave", program.entities["creature"]].rules


def test_a_helper_of_a_bundled_ruleset_is_no_obstacle():
    text = """extends srd-encounters
define holds(who: creature, n: number) = who.hp > n
rule gloat after attack when holds(attacker, 10):
    say "{attacker} gloats."
"""
    assert len(houserule.load_text(text).warnings) <= 1
