"""A spell, a feature or a trait is one block: anyone can add one, and the core needs none."""

import re
import shutil
from functools import cache
from pathlib import Path

import pytest
import yaml

import houserule
from houserule import bundled

FOLDER = bundled.rulesets()["srd-encounters"]
STARTS = [
    text.split("\n\n", 1)[1]
    for file in sorted((bundled.folder("rulesets") / "example" / "starts").glob("*.house"))
    if "extends srd-encounters" in (text := file.read_text("utf-8"))
]
REST = """
define holds(who: creature, n: number) = who.hp > n

event sting:
    target: creature

rule sting_them on sting when holds(target, 0):
    add poisoned to target.conditions until next turn_ends(who: target)

condition quickened

spell quicken:
    kind: boon
    conditions: [quickened]
    worth: 30

feature herb_lore:
    takes: action
    at: friend
    uses: 1
    healing: 9

remove feature sneak_attack
remove spell "hunter's mark"
remove spell lightning_bolt

amend spell fireball:
    damage: 2d4
    per_level: 1d4
    save: constitution
    type: cold

amend spell magic_missile:
    damage: 7
    targets: 2
"""
DUMMY = {"max_hp": 99, "ac": 10, "attacks": ["mace"]}


@cache
def homebrew():
    return houserule.load_text("\n".join(["extends srd-encounters\n", *STARTS, REST]))


@pytest.fixture
def start():
    def start(**cast):
        game = homebrew().start(seed=0)
        for id, fields in cast.items():
            game.send({"event": "enter", "id": id, **fields})
        return game

    return start


def sheet(game, id):
    return game.state["entities"][id]


def test_the_starting_points_go_together_and_a_private_name_can_be_taken():
    assert (len(STARTS), homebrew().warnings) == (6, ())


def test_the_manual_shows_each_starting_point_as_it_is():
    page = (Path(__file__).parents[3] / "docs" / "homebrew.md").read_text("utf-8")
    shown = re.findall(r'```house title="mine.house".*\n(?:extends .*\n)?\n((?s:.*?))```', page)
    assert sorted(map(str.strip, shown)) == sorted(map(str.strip, STARTS))


def test_a_wand_casts_its_spell_as_that_has_been_amended(start, play):
    wands = ["wand of fireballs", "wand of magic missiles"]
    game = start(ann={**DUMMY, "hero": True, "items": wands}, orc=DUMMY | {"resistances": ["cold"]})
    outputs = play(game, "use", who="ann", item=wands[0], amount=2, rolls={"damage": 12, "save": 1})
    assert [each["dice"] for each in outputs if "dice" in each] == ["3d4", "1d20"]
    assert "orc fails the constitution save: 1 against DC 15." in [e.get("text") for e in outputs]
    assert sheet(game, "orc")["hp"] == 99 - 6
    play(game, "use", who="ann", item=wands[1])
    assert sheet(game, "orc")["hp"] == 99 - 6 - 2 * 7


def test_a_magic_weapon_among_the_attacks_is_sent_to_the_items(start):
    with pytest.raises(houserule.Invalid, match="it is an item, which goes in `items`"):
        start(ann={"from": "fighter-5", "attacks": ["sun blade"]})


def test_a_spell_of_figures_alone_is_cast_by_tactics(start, play):
    caster = {"from": "wizard-3", "spells": ["hailstones"], "attacks": []}
    game = start(ilsa=caster, orc=DUMMY)
    play(game, "auto_turn", who="ilsa", rolls={"damage": 20, "save": 1})
    assert (sheet(game, "orc")["hp"], sheet(game, "orc")["conditions"]) == (79, ["prone"])
    assert sheet(game, "ilsa")["spell_slots"] == [4, 1]


def test_a_boon_with_a_worth_goes_to_the_friend_who_hits_hardest(start, play):
    caster = {"from": "wizard-5", "spells": ["fire bolt", "quicken"]}
    game = start(ilsa=caster, ann={"from": "fighter-5"}, giant={"from": "hill-giant"})
    play(game, "auto_turn", who="ilsa")
    assert [sheet(game, id)["conditions"] for id in ("ilsa", "ann")] == [[], ["quickened"]]


def test_tactics_follow_a_spell_s_changed_dice(start, play):
    game = start(ilsa={"from": "wizard-5", "spells": ["fireball", "shatter"]}, orc=DUMMY)
    game.send({"event": "override", "id": "ilsa", "attacks": []})
    assert "casts shatter" in str(play(game, "auto_turn", who="ilsa"))


def test_a_feat_that_says_what_it_heals_is_used_before_a_drop(start, play):
    hero = DUMMY | {"hero": True}
    game = start(ann=hero | {"feats": ["herb lore"]}, bo=hero | {"hp": 3}, ogre={"from": "ogre"})
    play(game, "auto_turn", who="ann")
    assert (sheet(game, "bo")["hp"], sheet(game, "ann")["not_modelled"]) == (12, [])


def test_a_feat_with_a_benefit_is_used_and_is_not_listed(start, play):
    game = start(ann={"from": "fighter-1", "feats": ["war cry"]}, orc=DUMMY)
    play(game, "auto_turn", who="ann")
    assert (sheet(game, "ann")["temp_hp"], sheet(game, "ann")["not_modelled"]) == (6, [])


def test_a_subclass_takes_the_place_of_the_usual_one_and_grows(start, play):
    game = start(ann={"classes": ["fighter-6"], "subclass": "bulwark"}, orc=DUMMY)
    assert "improved critical" not in sheet(game, "ann")["features"]
    play(game, "level_up", who="ann")
    play(game, "attack", attacker="orc", target="ann", hit=True, rolls={"damage": 5})
    assert (sheet(game, "ann")["ac"], sheet(game, "ann")["hp"]) == (11, 46 - 3)


def test_an_item_a_trait_and_a_condition_work_for_whoever_has_them(start, play):
    hero = DUMMY | {"hero": True, "items": ["ember gauntlet"]}
    game = start(ann=hero, orc=DUMMY | {"features": ["thorny hide"]})
    rolls = {"damage": 4, "extra_damage": 2, "thorns": 3}
    play(game, "attack", attacker="ann", target="orc", critical=True, rolls=rolls)
    play(game, "turn", who="orc", rolls={"blood": 1})
    assert (sheet(game, "ann")["hp"], sheet(game, "orc")["hp"]) == (96, 92)
    play(game, "heal", target="orc", amount=1)
    assert sheet(game, "orc")["conditions"] == []


def test_a_timed_condition_respects_immunity(start, play):
    game = start(bones={"from": "skeleton"}, orc=DUMMY)
    for id in "bones", "orc":
        play(game, "sting", target=id)
    assert [sheet(game, id)["conditions"] for id in ("bones", "orc")] == [[], ["poisoned"]]


def test_heroes_fight_on_without_a_block_that_was_removed(start, play):
    game = start(zoe={"from": "rogue-3"}, kit={"from": "ranger-3"}, ogre={"from": "ogre"})
    told = str(play(game, "fight"))
    assert "The fight is over" in told
    assert "sneak attack" not in told.lower()
    assert "hunter's mark" not in told


def test_what_no_block_has_is_listed_with_the_nearest_name(start):
    game = start(ann={"from": "wizard-1", "spells": ["firebal"], "feats": ["sentinel"]})
    assert sheet(game, "ann")["not_modelled"] == ["sentinel", "firebal (did you mean fireball?)"]


def test_a_level_can_bring_what_no_block_has(start):
    game = start(ann={"from": "wizard-3", "spells": []})
    game.send(
        {"event": "level_up", "who": "ann", "feats": ["sentinel"], "spells": ["wall of force"]}
    )
    assert sheet(game, "ann")["not_modelled"] == ["sentinel", "wall of force"]


def test_spells_and_potions_go_by_the_names_in_the_books(start):
    spells = ["Tasha’s Hideous Laughter", "melfs acid arrow", "Bigby's Hand"]
    game = start(
        ann={"from": "wizard-9", "spells": spells, "items": ["Potion of Healing (Greater)"]}
    )
    ann = sheet(game, "ann")
    assert ann["spells"] == ["hideous laughter", "acid arrow", "arcane hand"]
    assert ann["items"] == ["potion of greater healing"]


@pytest.mark.parametrize(("save", "conditions"), [(20, []), (1, ["prone"])])
def test_a_ray_that_names_a_save_allows_it(save, conditions):
    trip = "spell trip:\n    kind: ray\n    save: strength\n    conditions: [prone]\n"
    game = houserule.load_text(f"extends srd-encounters\n{trip}").start(seed=0)
    game.send({"event": "enter", "id": "ann", "from": "wizard-1", "spells": ["trip"]})
    game.send({"event": "enter", "id": "orc", "from": "orc"})
    rolls = {"to_hit": 19, "save": save}
    game.send(
        {"event": "cast", "caster": "ann", "spell": "trip", "targets": ["orc"], "rolls": rolls}
    )
    assert sheet(game, "orc")["conditions"] == conditions


def test_a_named_weapon_among_the_attacks_is_told_where_it_goes(start):
    with pytest.raises(houserule.Invalid) as caught:
        start(ann={"from": "fighter-5", "attacks": ["Flame Tongue longsword"]})
    assert caught.value.cure == "`Flame Tongue` is an item, which goes in `items`"


def copy_of(tmp_path, keep):
    manifest = yaml.safe_load((FOLDER / "ruleset.yaml").read_text("utf-8"))
    files = [each for each in manifest["rules"] if keep(each) and each != "migration.house"]
    for each in files:
        (tmp_path / each).parent.mkdir(exist_ok=True)
        shutil.copy(FOLDER / each, tmp_path / each)
    about = {"name": "cut", "version": "1.0.0", "language": 1, "rules": files}
    (tmp_path / "ruleset.yaml").write_text(yaml.safe_dump(about), "utf-8")
    return tmp_path


@pytest.mark.slow
def test_the_core_names_no_block(tmp_path):
    houserule.load(copy_of(tmp_path, lambda file: file.startswith("core/")))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("head", "names"),
    [
        ("feature rage", "rage|raging"),
        ("spell shield", "shield"),
        ('spell "hunter\'s mark"', "hunt"),
        ("feature sneak_attack", "sneak"),
        ("effect swallowed", "swallow"),
    ],
)
def test_deleting_a_block_breaks_only_what_names_it(tmp_path, head, names):
    block = re.compile(rf"^(##.*\n)*{re.escape(head)}:\n((    .*)?\n)*", re.MULTILINE)
    deleted = 0
    for file in copy_of(tmp_path, bool).rglob("*.house"):
        text, count = block.subn("", file.read_text("utf-8"))
        file.write_text(text, "utf-8")
        deleted += count
    assert deleted == 1
    try:
        houserule.load(tmp_path)
    except houserule.CheckFailed as failed:
        errors = [each for each in failed.diagnostics if each.severity == "error"]
        assert [each for each in errors if not re.search(names, each.span.text)] == []
