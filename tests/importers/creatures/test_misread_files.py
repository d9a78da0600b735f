"""Files as their tools and authors wrote them, each with a feature that is easy to misread."""

import json
from pathlib import Path

import pytest

from houserule.importers.creatures import import_creatures

CASES = Path(__file__).parent / "cases"


def read(data, name="<pasted>"):
    found = import_creatures(data, name, target="srd-encounters")
    assert not found.errors
    return found.creatures


def at(value, path):
    for step in path.split("."):
        value = value[int(step)] if step.isdecimal() else value.get(step)
    return value


RIGHT = {
    "replaced-attack.txt": {"multiattack": [["spear", "spear"], ["spear", "tail"]]},
    "multiattack-spell.txt": {
        "multiattack": [["rend"] * 3],
        "not_modelled": ["part of Multiattack"],
    },
    "recharge-with-a-colon.txt": {"powers.0.name": "ash breath", "powers.0.recharge": 5},
    "spell-lines-lost.md": {"innate_spells.1": {"spell": "thunderwave", "per_day": 2}},
    "fivetools.json": {"attacks.0.damage": "1d6+2", "not_modelled.1": "part of Spellcasting"},
    "foundry-formulas.json": {"initiative_bonus": 6},
    "foundry-actor.json": {
        "initiative_bonus": 6,
        "ac": 16,
        "regeneration": 10,
        "powers.0.recharge": 6,
        "attacks.0.versatile": "1d10+4",
        "attacks.0.extra": [{"damage": "2d6", "type": "acid"}],
        "attacks.1.range": 60,
        "attacks.1.on_hit.0.escape_dc": 14,
    },
    "foundry-v3.json": {"attacks.0.reach": 15, "powers.0.recharge": 5},
    "sheet-na-and-saves.csv": {
        "not_modelled": None,
        "saves": ["dexterity"],
        "save_bonuses": None,
        "initiative_bonus": 2,
        "attacks": [{"name": "bite", "to_hit": 4, "damage": "1d6+2", "type": "piercing"}],
    },
    "wikilinks.md": {"type": "aberration", "condition_immunities": ["charmed", "prone"]},
    "action-as-a-pair.md": {"attacks.0.damage": "2d4+2", "initiative_bonus": 4},
    "hit-without-colon.txt": {"attacks.0.damage": "2d6+3"},
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_file_gives_its_figures(name):
    (creature,) = read((CASES / name).read_bytes(), name)
    assert {path: at(creature.fields, path) for path in RIGHT[name]} == RIGHT[name]
    assert len(creature.fields.get("powers", [])) <= 1


def test_spells_that_a_preset_cannot_hold_are_named():
    (witch,) = read((CASES / "fivetools.json").read_bytes())
    assert witch.left_out == ["Spellcasting: “recharge 5: fireball. constant: mage armor”"]


@pytest.mark.parametrize(
    ("cell", "rating"),
    [
        *((each, "1/2") for each in ("5E-01", "０．５", "½", ".5", '"0,5"', "1/2 (100 XP)")),
        *(("0.13", "1/8"), ("5.0", "5"), ("1E+01", "10")),
        *((each, None) for each in ("5-6", "2 or 3", "1 1/2", "0.7", "2-Jan", "1/3")),
    ],
)
def test_a_challenge_rating_is_right_or_reported(cell, rating):
    (creature,) = read(f"Name,HP,AC,CR\nCat,9,12,{cell}\n", "a.csv")
    assert (creature.fields.get("challenge"), len(creature.not_understood)) == (rating, not rating)


def test_a_cell_may_hold_the_whole_stat_block():
    text = (
        "Cat\nSmall Beast\nAC 12\nHP 9 (2d6 + 2)\nCR 1 (XP 200; PB +2)\nTraits\nPack Tactics. It "
        "has Advantage.\nActions\nMultiattack. The cat makes two Bite attacks.\nBite. Melee Attack "
        "Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage.\nBonus Actions\nPurr. It purrs."
    )
    fields = read(f'name,hp,ac,full_text\nCat,9,12,"{text}"\n', "a.csv")[0].fields
    assert [fields[each] for each in ("traits", "multiattack", "not_modelled")] == [
        ["pack_tactics"],
        [["bite", "bite"]],
        ["Purr"],
    ]


def test_a_cell_of_actions_in_shorthand():
    cell = (
        "Ram. Melee Attack Roll: +4. Hit 5 (1d6 + 2) cold damage. Hiss. 15' cone, DC 11 Wis save "
    )
    fields = read(f'name,hp,ac,actions\nCat,9,12,"{cell}or be prone."\n', "a.csv")[0].fields
    assert (at(fields, "attacks.0.damage"), at(fields, "powers.0.feet")) == ("1d6+2", 15)


def test_a_forum_post_reads_like_plain_text():
    post = """[quote][size=5][b]Reed Cat[/b][/size]
[i]Small beast, unaligned[/i]
[hr]
[b]Armor Class[/b] 12
[b]Hit Points:[/b] 11
[table][tr][td][b]STR[/b][/td][td]DEX[/td][/tr]
[tr][td]8 (-1)[/td][td]14 (+2)[/td][/tr][/table]
[b][u]Actions[/u][/b]
[list]
[*][b]Bite.[/b] [i]Melee Weapon Attack:[/i] +5 to hit, reach 5 ft. [i]Hit:[/i] 1d6 cold damage.
[/list]
[b]Legendary Actions (2/round)[/b]
[b]Snap.[/b] The cat makes a bite attack.[/quote]"""
    assert read(post)[0].fields == {
        "edition": 2014,
        "type": "beast",
        "max_hp": 11,
        "ac": 12,
        "strength": 8,
        "dexterity": 14,
        "size": "small",
        "legendary_uses": 2,
        "attacks": [{"name": "bite", "to_hit": 5, "damage": "1d6", "type": "cold"}],
        "legendary_actions": [{"name": "snap", "attack": "bite"}],
    }


@pytest.mark.parametrize(
    ("key", "mode", "value", "ring", "field", "expected"),
    [
        ("abilities.str.value", 4, "21", {}, "strength", 21),
        ("traits.dr.value", 2, "fire", {}, "resistances", ["fire"]),
        ("attributes.init.bonus", 2, "floor(@prof / 2)", {}, "initiative_bonus", 7),
        ("attributes.ac.bonus", 2, "+1", {"equipped": False}, "ac", 15),
        ("attributes.ac.bonus", 2, "+1", {"attunement": "required"}, "ac", 15),
        ("attributes.ac.cover", 2, "2", {}, "not_modelled.0", "the active effect (not understood)"),
    ],
)
def test_an_item_s_effect_is_applied_or_reported(key, mode, value, ring, field, expected):
    actor = json.loads((CASES / "foundry-actor.json").read_bytes())
    actor["items"][-1]["system"] |= ring
    change = {"key": f"system.{key}", "mode": mode, "value": value}
    actor["items"][-1]["effects"][0]["changes"] = [change]
    assert at(read(json.dumps(actor))[0].fields, field) == expected


def test_gear_that_can_be_used_is_listed():
    actor = json.loads((CASES / "foundry-formulas.json").read_bytes())
    drink = {"activities": {"a": {"type": "utility", "activation": {"type": "bonus"}}}}
    actor["items"] = [{"name": "Elixir", "type": "consumable", "system": drink}]
    assert read(json.dumps(actor))[0].fields["not_modelled"] == ["Elixir"]


def test_a_sheet_copied_from_a_chat_with_its_decimals():
    (creature,) = read("```csv\nname,hp,ac,dex,dex save\nCat,9.0,12.0,14.0,4.0\n```\n", "a.csv")
    assert (creature.fields["saves"], creature.not_understood) == (["dexterity"], [])


def test_foundry_s_own_monsters_of_2024(shared):
    aboleth, troll = (
        read((shared / f"data/creatures/foundry-2024-{each}.yml").read_bytes(), "a.yml")[0].fields
        for each in ("aboleth", "troll")
    )
    assert (aboleth["initiative_bonus"], at(aboleth, "attacks.0.on_hit.0.escape_dc")) == (8, 15)
    assert (troll["regeneration"], troll["multiattack"]) == (10, [["rend"] * 3])
