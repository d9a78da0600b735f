"""All twelve classes at all twenty levels, against the SRD's tables and in a fight."""

import json
import re
from functools import cache

import pytest

import houserule

LEVELS = range(1, 21)
HIT_DICE = {
    "barbarian": 12, "bard": 8, "cleric": 8, "druid": 8, "fighter": 10, "monk": 8,
    "paladin": 10, "ranger": 10, "rogue": 8, "sorcerer": 6, "warlock": 8, "wizard": 6,
}  # fmt: skip

# A word for each level, and in it a digit for each level of slot.
FULL = """2 3 42 43 432 433 4331 4332 43331 43332 433321 433321 4333211 4333211 43332111 43332111
    433321111 433331111 433332111 433332211"""
HALF = "0 2 3 3 42 42 43 43 432 432 433 433 4331 4331 4332 4332 43331 43331 43332 43332"
PACT = """1 2 02 02 002 002 0002 0002 00002 00002 00003 00003 00003 00003 00003 00003
    00004 00004 00004 00004"""
SLOTS = dict.fromkeys(["bard", "cleric", "druid", "sorcerer", "wizard"], FULL)
SLOTS |= {"paladin": HALF, "ranger": HALF, "warlock": PACT}

# Each figure, from the levels at which it changes.
PROFICIENCY = {1: 2, 5: 3, 9: 4, 13: 5, 17: 6}
TWO_ATTACKS = {"attacks_per_action": {1: 1, 5: 2}}
POINTS = {1: 0} | {level: level for level in LEVELS[1:]}
FIGURES = {
    "barbarian": TWO_ATTACKS | {"rages": {1: 2, 3: 3, 6: 4, 12: 5, 17: 6}, "speed": {1: 30, 5: 40}},
    "cleric": {"channel_divinity": {1: 0, 2: 1, 6: 2, 18: 3}},
    "druid": {"wild_shapes": {1: 0, 2: 2}},
    "fighter": {
        "attacks_per_action": {1: 1, 5: 2, 11: 3, 20: 4},
        "second_winds": {1: 1},
        "action_surges": {1: 0, 2: 1, 17: 2},
        "indomitable": {1: 0, 9: 1, 13: 2, 17: 3},
    },
    "monk": TWO_ATTACKS | {"ki": POINTS, "speed": {1: 30, 2: 40, 6: 45, 10: 50, 14: 55, 18: 60}},
    "paladin": TWO_ATTACKS | {"lay_on_hands": {level: 5 * level for level in LEVELS}},
    "ranger": TWO_ATTACKS,
    "sorcerer": {"sorcery_points": POINTS},
}
MARTIAL_ARTS = {1: 4, 5: 6, 11: 8, 17: 10}
RAGE_DAMAGE = {1: 2, 9: 3, 16: 4}
SNEAK_DICE = {level: dice for dice, level in enumerate(range(1, 21, 2), 1)}


def at(level, changes):
    return changes[max(each for each in changes if each <= level)]


def trimmed(slots):
    return "".join(map(str, slots)).rstrip("0")


def slots(name, level):
    return trimmed(SLOTS[name].split()[level - 1]) if name in SLOTS else ""


def figures(name, level, constitution):
    die = HIT_DICE[name]
    # Draconic Resilience adds 1 at each level.
    each_level = (constitution - 10) // 2 + (name == "sorcerer")
    return {
        "level": level,
        "proficiency": at(level, PROFICIENCY),
        "max_hp": die + (level - 1) * (die // 2 + 1) + level * each_level,
        "hit_dice": level,
        "hit_die": die,
        "attacks_per_action": 1,
        "speed": 30,
    } | {field: at(level, changes) for field, changes in FIGURES.get(name, {}).items()}


@cache
def rules(name="srd-5e"):
    return houserule.load(name, addons=["srd-encounters"])


def entered(fields, name="srd-5e", seed=0, **others):
    game = rules(name).start(seed=seed)
    for id, each in {"it": fields, **others}.items():
        game.send({"event": "enter", "id": id, **each})
    return game


def by_preset(name):
    return (entered({"from": f"{name}-{level}"}) for level in LEVELS)


def by_classes(name):
    return (entered({"classes": [f"{name}-{level}"], "constitution": 14}) for level in LEVELS)


def by_levelling_up(name):
    game = entered({"from": f"{name}-1"})
    yield game
    for _ in LEVELS[1:]:
        game.send({"event": "level_up", "who": "it"})
        yield game


each_way = pytest.mark.parametrize("way", [by_preset, by_classes, by_levelling_up])


def at_each_level(way, name):
    for level, game in zip(LEVELS, way(name), strict=True):
        yield level, game, game.state["entities"]["it"]


@each_way
@pytest.mark.parametrize("name", HIT_DICE)
def test_the_figures(name, way):
    for level, _, hero in at_each_level(way, name):
        expected = figures(name, level, hero["constitution"])
        assert {field: hero[field] for field in expected} == expected
        assert trimmed(hero["spell_slots"]) == slots(name, level)
        assert hero["max_spell_slots"] == hero["spell_slots"]


@pytest.fixture
def damage_dice(play):
    """What a hit rolls, without the modifier of that ability."""

    def damage_dice(game, hero, ability, **fields):
        game.send({"event": "enter", "id": "post", "max_hp": 99, "ac": 1})
        outputs = play(game, "attack", attacker="it", target="post", hit=True, **fields)
        game.send({"event": "leave", "id": "post"})
        text = next(e["dice"] for e in outputs if "dice" in e and e["name"] == "damage")
        flat = sum(map(int, re.findall(r"[-+]\d+\b", text)))
        return re.findall(r"\d+d\d+", text), flat - (hero[ability] - 10) // 2

    return damage_dice


@each_way
def test_martial_arts(way, damage_dice):
    for level, game, hero in at_each_level(way, "monk"):
        dealt = damage_dice(game, hero, "dexterity", weapon="unarmed strike")
        assert dealt == ([f"1d{at(level, MARTIAL_ARTS)}"], 0)


@each_way
def test_sneak_attack(way, damage_dice):
    for level, game, hero in at_each_level(way, "rogue"):
        dealt = damage_dice(game, hero, "dexterity", weapon="rapier", advantage=True)
        assert dealt == (["1d8", f"{at(level, SNEAK_DICE)}d6"], 0)


@each_way
def test_rage_damage(way, damage_dice):
    for level, game, hero in at_each_level(way, "barbarian"):
        game.send({"event": "condition", "target": "it", "condition": "raging"})
        dealt = damage_dice(game, hero, "strength", weapon="greataxe")
        assert dealt == (["1d12"], at(level, RAGE_DAMAGE))


def test_these_tables_are_the_srds(shared):
    rows = json.loads((shared / "data/srd/5e-SRD-Levels.json").read_text("utf-8"))
    rows = [row for row in rows if "subclass" not in row]
    assert len(rows) == 12 * 20
    columns = {
        "rage_count": "rages", "action_surges": "action_surges", "indomitable_uses": "indomitable",
        "ki_points": "ki", "channel_divinity_charges": "channel_divinity",
        "sorcery_points": "sorcery_points",
    }  # fmt: skip
    for row in rows:
        name, level, own = row["class"]["index"], row["level"], row["class_specific"]
        ours, casting = figures(name, level, 10), row.get("spellcasting", {})
        theirs = [casting.get(f"spell_slots_level_{n}", 0) for n in range(1, 10)]
        assert (row["prof_bonus"], trimmed(theirs)) == (ours["proficiency"], slots(name, level))
        # At level 20 a rage spends no use.
        for column in columns.keys() & own.keys() if row["index"] != "barbarian-20" else ():
            assert own[column] == ours[columns[column]], row["index"]
        match name:
            case "barbarian":
                assert own["rage_damage_bonus"] == at(level, RAGE_DAMAGE)
            case "fighter":
                assert own["extra_attacks"] + 1 == ours["attacks_per_action"]
            case "monk":
                assert own["martial_arts"]["dice_value"] == at(level, MARTIAL_ARTS)
                assert own["unarmored_movement"] + 30 == ours["speed"]
            case "rogue":
                assert own["sneak_attack"]["dice_count"] == at(level, SNEAK_DICE)


@pytest.mark.slow
def test_every_class_fights_at_every_level(ruleset, play):
    """A refusal or a failure would raise."""
    winners = set()
    for name in HIT_DICE:
        for level in LEVELS:
            foe = ["orc", "ogre", "wight", "troll", "vrock", "young-red-dragon"][level // 4]
            game = entered(
                {"from": f"{name}-{level}"},
                ruleset,
                seed=level,
                pal={"from": "fighter-1"},
                foe={"from": foe, "count": 2},
            )
            play(game, "fight")
            assert not game.state["tracks"]["stalled"], f"{name}-{level}"
            winners.add(game.state["tracks"]["winner"])
    assert {"heroes", "monsters"} <= winners
