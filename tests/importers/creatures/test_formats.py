"""One creature, written as each tool writes it, is one preset."""

import json
import re

import pytest
import yaml

from houserule.errors import Unreadable
from houserule.importers.creatures import import_creatures

CAT = {
    "type": "beast",
    "max_hp": 11,
    "ac": 12,
    "speed": 40,
    "strength": 8,
    "dexterity": 14,
    "constitution": 14,
    "intelligence": 3,
    "wisdom": 12,
    "charisma": 6,
    "proficiency": 2,
    "saves": ["dexterity"],
    "immunities": ["poison"],
    "size": "small",
    "challenge": "1/4",
    "xp": 50,
    "hit_dice": 2,
    "hit_die": 6,
    "condition_immunities": ["charmed"],
    "traits": ["pack_tactics"],
    "attacks": [{"name": "claw", "to_hit": 4, "damage": "1d6+2", "type": "slashing"}],
    "multiattack": [["claw", "claw"]],
    "powers": [
        {"name": "yowl", "recharge": 5, "area": "cone", "feet": 15}
        | {
            "effects": [
                {"save": "wisdom", "dc": 12, "damage": "2d6", "type": "thunder", "half": True}
            ]
        }
    ],
}
CLAW = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage."
TWICE = "The cat makes two claw attacks."
YOWL = (
    "Each creature in a 15-foot cone must make a DC 12 Wisdom saving throw, taking 7 (2d6) "
    "thunder damage on a failed save, or half as much damage on a successful one."
)
ACTIONS = [("Multiattack", TWICE), ("Claw", CLAW), ("Yowl (Recharge 5-6)", YOWL)]
DESCRIBED = [{"name": name, "desc": text} for name, text in ACTIONS]
SCORES = dict(list(CAT.items())[4:10])
PACK = [{"name": "Pack Tactics", "desc": "It hunts with others."}]

BOOK_2014 = """Reed Cat
Small beast, unaligned
Armor Class 12
Hit Points 11 (2d6 + 4)
Speed 40 ft.
STR DEX CON INT WIS CHA
8 (−1) 14 (+2) 14 (+2) 3 (−4) 12 (+1) 6 (−2)
Saving Throws Dex +4
Damage Immunities poison
Condition Immunities charmed
Senses darkvision 60 ft.,
passive Perception 11
Challenge 1/4 (50 XP) Proficiency Bonus +2
Pack Tactics. It hunts with others.
ACTIONS
Multiattack. The cat makes two claw attacks
Claw. Melee Weapon Attack: +4 to hit, reach 5 ft., one target.
Hit: 5 (1d6 + 2) slash-
ing damage.
Yowl (Recharge 5–6). Each creature in a 15-foot cone must make a DC 12
Wisdom saving throw, taking 7 (2d6) thunder damage on a failed save, or
half as much damage on a successful one.
"""
BOOK_2024 = """Reed Cat
Small Beast, Unaligned
AC 12 Initiative +2 (12)
HP 11 (2d6 + 4)
Speed 40 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 8 −1 −1 Dex 14 +2 +4 Con 14 +2 +2
Int 3 −4 −4 Wis 12 +1 +1 Cha 6 −2 −2
Immunities Poison; Charmed
CR 1/4 (XP 50; PB +2)
Traits
Pack Tactics. It hunts with others.
Actions
Multiattack. The cat makes two Claw attacks.
Claw. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2)
Slashing damage.
Yowl (Recharge 5–6). Wisdom Saving Throw: DC 12, each creature in a 15-foot
Cone. Failure: 7 (2d6) Thunder damage.
Success: Half damage.
"""
HEAD_2014, _, BODY_2014 = BOOK_2014.partition("STR DEX CON INT WIS CHA\n")
WEB_PAGE = (
    HEAD_2014.replace("Class ", "Class\n")
    + "STR\n8 (-1)\nDEX\n14 (+2)\nCON\n14 (+2)\nINT\n3 (-4)\nWIS\n12 (+1)\nCHA\n6 (-2)\n"
    + BODY_2014.partition("\n")[2]
)
MARKDOWN = f"""## Reed Cat
*Small beast, unaligned*
___
- **Armor Class** 12
- **Hit Points:** 11 (2d6 + 4)
- **Speed** 40 ft.

|STR|DEX|CON|INT|WIS|CHA|
|:-:|:-:|:-:|:-:|:-:|:-:|
|8 (-1)|14 (+2)|14 (+2)|3 (-4)|12 (+1)|6 (-2)|

- **Saving Throws** Dex +4
- **Damage Immunities** poison
- **Condition Immunities** [charmed](conditions.md#charmed)
- **Challenge** 1/4 (50 XP)

***Pack Tactics.*** It hunts with others.
### Actions
_**Multiattack**_. {TWICE}

**Claw:** {CLAW.replace("Hit:", "_Hit:_")}

***Yowl*** (Recharge 5-6). {YOWL}
"""
SCORE_ROWS = """| | Str. | Dex. | Con. | Int. | Wis. | Cha. |
|--|--|--|--|--|--|--|
| **Score** | 8 | 14 | 14 | 3 | 12 | 6 |
| **Modifier** | -1 | +2 | +2 | -4 | +1 | -2 |
| **Saving Throw** | -1 | +4 | +2 | -4 | +1 | -2 |
"""
LORE = "\nWet Fur. Nobody likes it. Hit: 9 (2d8) cold damage.\n"
GM_BINDER = "# Marsh\n___\n" + "".join(f"> {each}\n" for each in MARKDOWN.splitlines()) + LORE
HOMEBREWERY = "{{monster,frame\n" + MARKDOWN.replace("** ", "** :: ", 2) + "\\column\n}}\n" + LORE
WIKI = f"---\ntags: [cat]\n---\n{MARKDOWN}\n## Habits\n{LORE}"
FANTASY = {
    "name": "Reed Cat",
    "size": "Small",
    "type": "beast",
    "ac": 12,
    "hp": 11,
    "hit_dice": "2d6 + 4",
    "speed": "40 ft.",
    "stats": list(SCORES.values()),
    "saves": [{"dexterity": 4}],
    "damage_immunities": "poison",
    "condition_immunities": "charmed",
    "cr": "1/4",
    "traits": PACK,
    "actions": DESCRIBED,
}
COMMON = {"name": "Reed Cat", "size": "Small", "type": "beast", "armor_class": 12, "hit_points": 11}
COMMON |= {"hit_dice": "2d6+4", "speed": {"walk": 40}, "challenge_rating": 0.25}
DEFENDED = {"damage_immunities": ["poison"], "condition_immunities": [{"name": "Charmed"}]}
OPEN5E_1 = COMMON | SCORES | DEFENDED | {"dexterity_save": 4, "special_abilities": PACK}
OPEN5E_2 = COMMON | {"ability_scores": SCORES, "saving_throws": {"dexterity": 4}}
OPEN5E_2 |= {"resistances_and_immunities": DEFENDED}
FIVEBITS = COMMON | SCORES | DEFENDED | {"index": "reed-cat", "special_abilities": PACK}
FIVEBITS |= {"proficiencies": [{"value": 4, "proficiency": {"name": "Saving Throw: DEX"}}]}
FIVETOOLS = {
    "name": "Reed Cat",
    "size": ["S"],
    "type": {"type": "beast"},
    "ac": [{"ac": 12}],
    "hp": {"average": 11, "formula": "2d6 + 4"},
    "speed": {"walk": 40},
    "cr": "1/4",
    **{name[:3]: score for name, score in SCORES.items()},
    "save": {"dex": "+4"},
    "immune": ["poison"],
    "conditionImmune": ["charmed"],
    "trait": [{"name": "Pack Tactics", "entries": ["It hunts with others."]}],
    "action": [
        {"name": "Multiattack", "entries": [TWICE]},
        {
            "name": "Claw",
            "entries": ["{@atk mw} {@hit 4} to hit. {@h}5 ({@damage 1d6 + 2}) slashing."],
        },
        {"name": "Yowl {@recharge 5}", "entries": [YOWL.replace("DC 12", "{@dc 12}")]},
    ],
}
INITIATIVE = {
    "Name": "Reed Cat",
    "Type": "Small beast, unaligned",
    "Speed": ["40 ft."],
    "HP": {"Value": 11, "Notes": "(2d6+4)"},
    "AC": {"Value": 12},
    "Challenge": "1/4",
    "Abilities": {name[:3].title(): score for name, score in SCORES.items()},
    "Saves": [{"Name": "Dex", "Modifier": 4}],
    "Traits": [{"Name": "Pack Tactics"}],
    "DamageImmunities": ["poison"],
    "ConditionImmunities": ["charmed"],
    "Actions": [{"Name": name, "Content": text} for name, text in ACTIONS],
}


def actor(*items, **attributes):
    abilities = {name[:3]: {"value": score} for name, score in SCORES.items()}
    abilities["dex"]["proficient"] = 1
    usual = {"hp": {"max": 11, "formula": "2d6 + 4"}, "ac": {"calc": "default"}}
    system = {
        "abilities": abilities,
        "attributes": usual | {"movement": {"walk": 40, "fly": 0}} | attributes,
        "details": {"type": {"value": "beast"}, "cr": 0.25},
        "traits": {"size": "sm", "di": {"value": ["poison"]}, "ci": {"value": ["charmed"]}},
    }
    return {"name": "Reed Cat", "type": "npc", "system": system, "items": list(items)}


def item(name, kind="feat", text="", **system):
    system["description"] = {"value": f"<p>{text}</p>"}
    return {"_id": name.lower(), "name": name, "type": kind, "system": system}


def dice(number, sides, kind):
    return {"number": number, "denomination": sides, "types": [kind]}


ACTION = {"activation": {"type": "action"}}
FOUNDRY_4 = actor(
    item("Pack Tactics", activities={}),
    item(
        "Multiattack",
        text="The [[lookup @name lowercase]] makes two [[/item .claw]] attacks.",
        activities={"a": ACTION | {"type": "utility"}},
    ),
    item(
        "Claw",
        "weapon",
        "[[/attack extended]]. [[/damage average extended]].",
        type={"value": "natural"},
        damage={"base": dice(1, 6, "slashing")},
        activities={"a": ACTION | {"type": "attack"}},
    ),
    item(
        "Yowl",
        text="Each creature in a [[lookup @target.template.size activity=a]]-foot cone must make a "
        "[[/save]] saving throw, taking [[/damage average]] damage on a failed save, or half as "
        "much damage on a successful one.",
        uses={"max": "1", "recovery": [{"period": "recharge", "formula": "5"}]},
        activities={
            "a": ACTION
            | {"type": "save", "save": {"ability": ["wis"], "dc": {"calculation": "con"}}}
            | {"damage": {"parts": [dice(2, 6, "thunder")]}, "target": {"template": {"size": 15}}}
        },
    ),
)
FOUNDRY_2 = actor(
    item("Pack Tactics"),
    item("Multiattack", text=TWICE, **ACTION),
    item(
        "Claw",
        "weapon",
        **ACTION,
        actionType="mwak",
        properties={"fin": True, "rch": False},
        damage={"parts": [["1d6 + @mod", "slashing"]]},
    ),
    item(
        "Yowl",
        text=f'<section class="secret">{YOWL}</section>It yowls.',
        recharge={"value": 5},
        **ACTION,
    ),
)
FILES = {
    "2014 book": BOOK_2014,
    "2024 book": BOOK_2024,
    "web page": WEB_PAGE,
    "one line": BOOK_2014.replace("slash-\n", "slash")
    .replace("attacks\n", "attacks.\n")
    .replace("\n", " ")
    .replace(" Small beast, unaligned ", "\nSmall beast, unaligned\n"),
    "Markdown": MARKDOWN,
    "Markdown, scores in rows": re.sub(r"\|STR.*\n.*\n.*\n\n.*", SCORE_ROWS, MARKDOWN),
    "GM Binder": GM_BINDER,
    "Homebrewery": HOMEBREWERY,
    "wiki": WIKI,
    "Fantasy Statblocks": f"# Cat\n```statblock\n{yaml.dump(FANTASY)}```\n",
    "Obsidian properties": f"---\nstatblock: true\n{yaml.dump(FANTASY)}---\n",
    "Open5e 1 page": {"results": [OPEN5E_1 | {"actions": DESCRIBED}]},
    "Open5e 1 fixture": [{"pk": "a", "fields": OPEN5E_1 | {"actions_json": json.dumps(DESCRIBED)}}],
    "Open5e 2": OPEN5E_2 | {"traits": PACK, "actions": DESCRIBED},
    "Open5e 2 fixture": [
        {"pk": "a", "fields": OPEN5E_2},
        {"fields": PACK[0] | {"parent": "a"}},
        *({"fields": each | {"parent": "a", "action_type": "ACTION"}} for each in DESCRIBED),
    ],
    "5e-bits": [FIVEBITS | {"actions": DESCRIBED}],
    "5etools": {"monster": [FIVETOOLS]},
    "Improved Initiative": [INITIATIVE],
    "Foundry, dnd5e 4": FOUNDRY_4,
    "Foundry, as YAML": yaml.dump(FOUNDRY_4),
    "Foundry, dnd5e 2": FOUNDRY_2,
}


def read(data):
    text = data if isinstance(data, str) else json.dumps(data)
    return import_creatures(text, target="srd-encounters")


def cat(file):
    return CAT | {"edition": 2024 if re.search("Attack Roll|@atkr", str(file)) else 2014}


@pytest.mark.parametrize("kind", FILES)
def test_every_format_gives_the_same_preset(kind):
    found = read(FILES[kind])
    assert (yaml.safe_load(found.to_yaml()), found.errors) == ({"reed-cat": cat(FILES[kind])}, ())


@pytest.mark.parametrize("kind", [each for each in FILES if isinstance(FILES[each], str)])
def test_a_file_saved_on_windows_reads_the_same(kind):
    data = FILES[kind].replace("\n", "\r\n").encode("utf-16")
    found = import_creatures(data, "a.txt", target="srd-encounters")
    assert found.creatures[0].fields == cat(FILES[kind])


@pytest.mark.parametrize("page", [BOOK_2014, BOOK_2024, MARKDOWN, GM_BINDER, HOMEBREWERY])
def test_a_page_holds_many_and_equal_names_get_different_keys(page):
    found = read(page * 3)
    assert [(each.key, each.fields) for each in found.creatures] == [
        (key, cat(page)) for key in ("reed-cat", "reed-cat-2", "reed-cat-3")
    ]


def test_a_block_without_a_figure_is_an_error_at_its_line_and_the_next_is_read():
    found = read(BOOK_2024.replace("HP 11 (2d6 + 4)\n", "") + BOOK_2024)
    assert [each.fields for each in found.creatures] == [cat(BOOK_2024)]
    assert [(each.span.line, each.message) for each in found.errors] == [
        (1, "the hit points is missing, so this creature was left out")
    ]


@pytest.mark.parametrize("hit", ["(PB)d6 slashing damage", "much damage", "1d6 + PB cold damage"])
@pytest.mark.parametrize("target", ["srd-5e", "srd-encounters"])
def test_damage_that_cannot_be_read_is_reported_and_is_no_attack(hit, target):
    text = f"Cat\nAC 12\nHP 9\nClaw. Melee Attack Roll: +4, reach 5 ft. Hit: {hit}."
    found = import_creatures(text, target=target)
    assert "attacks" not in found.creatures[0].fields
    assert "`cat`: not understood, and left out: Claw" in found.diagnostics[-1].message


@pytest.mark.parametrize(
    "coloured",
    [
        "##red|**Bite.**## ATTACK",
        "##ff0000|**Bite.** ATTACK##",
        "[color=red]**Bite.**[/color] ATTACK",
        "==**Bite.**== ATTACK",
        "~={red}**Bite.**=~ ATTACK",
        '{{color:"rgb(1, 2, 3)" **Bite.**}} ATTACK',
        "**Bite.** ATTACK\n{color:red}",
        '<span style="color:red">**Bite.**</span> ATTACK',
    ],
)
def test_a_coloured_line_reads_like_a_plain_one(coloured):
    found = read(f"## Cat\nAC 12\nHP 9\n\nClaw. {CLAW}\n\n{coloured.replace('ATTACK', CLAW)}")
    assert [each["name"] for each in found.creatures[0].fields["attacks"]] == ["claw", "bite"]
    assert found.diagnostics == ()


@pytest.mark.parametrize("target", ["srd-5e", "srd-encounters"])
@pytest.mark.parametrize("gap", [" ", "\n"])
def test_an_attack_that_a_large_heading_cuts_off_is_reported(gap, target):
    found = import_creatures(f"## Cat\nAC 12\nHP 9\n\n## Claw.{gap}{CLAW}", target=target)
    assert "an attack under a heading as large as the name" in found.diagnostics[-1].message


def test_plain_presets_say_what_the_add_on_would_keep():
    assert "`--for srd-encounters` would keep" in import_creatures(MARKDOWN).diagnostics[-1].message
    assert import_creatures("Cat\nAC 12\nHP 9").diagnostics == ()


def test_prose_is_refused_with_a_cure():
    with pytest.raises(Unreadable, match="no creatures"):
        read("The cat sat.\nIt was wet.")


@pytest.mark.parametrize(
    ("ac", "worn", "expected"),
    [
        ({"calc": "default"}, [("medium", 14, 1), ("shield", 2, None)], 17),
        ({"calc": "default"}, [("heavy", 16, 0)], 16),
        ({"calc": "natural", "flat": 13}, [("shield", 2, None)], 15),
        ({"calc": "flat", "flat": 13}, [("shield", 2, None)], 13),
        ({"calc": "mage"}, [], 15),
        ({"calc": "custom", "formula": "11 + @abilities.wis.mod"}, [], 12),
    ],
)
def test_foundry_s_armour_class_is_worked_out(ac, worn, expected):
    items = [
        item(
            kind, "equipment", equipped=True, type={"value": kind}, armor={"value": n, "dex": most}
        )
        for kind, n, most in worn
    ]
    assert read(actor(*items, ac=ac)).creatures[0].fields["ac"] == expected


def test_a_foundry_weapon_has_its_magic_its_second_hand_and_its_range():
    spear = item(
        "Spear",
        "weapon",
        damage={"base": dice(1, 6, "piercing")},
        properties=["ver", "thr"],
        magicalBonus=2,
        range={"value": 20, "long": 60},
        activities={"a": ACTION | {"type": "attack", "damage": {"parts": [dice(1, 4, "fire")]}}},
    )
    assert read(actor(spear)).creatures[0].fields["attacks"] == [
        {"name": "spear", "to_hit": 3, "damage": "1d6+1", "type": "piercing", "versatile": "1d8+1"}
        | {"extra": [{"damage": "1d4", "type": "fire"}], "range": 20, "long_range": 60}
    ]
