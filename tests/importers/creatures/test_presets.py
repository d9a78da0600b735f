import json

import pytest
import yaml

from houserule.errors import Unreadable
from houserule.importers.creatures import import_creatures
from houserule.importers.creatures.vocabulary import vocabulary
from houserule.loader import load
from houserule.names import fold

SWING = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: "


def monster(**more):
    plain = {"index": "bog-imp", "name": "Bog Imp", "hit_points": 9, "armor_class": [{"value": 12}]}
    return json.dumps(plain | more)


def ruleset(found, tmp_path, name="srd-5e"):
    (tmp_path / "presets.yaml").write_text(found.to_yaml(), encoding="utf-8")
    return load(name, presets=[tmp_path / "presets.yaml"])


@pytest.fixture
def imported(tmp_path):
    """The preset of a file's one creature, which must enter, and what was left out of it."""

    def read(data, name="<stdin>"):
        found = import_creatures(data, name)
        ((key, fields),) = yaml.safe_load(found.to_yaml()).items()
        ruleset(found, tmp_path).start(seed=1).send({"event": "enter", "id": "it", "from": key})
        return fields, found.creatures[0].left_out

    return read


@pytest.mark.parametrize(
    ("text", "weapon", "left_out"),
    [
        (SWING + "1 piercing damage.", {"damage": 1, "type": "piercing"}, []),
        (
            SWING + "6 (1d8 + 2) slashing damage, or 7 (1d10 + 2) slashing damage if used with "
            "two hands, plus 3 (1d6) fire damage.",
            {"damage": "1d8+2", "type": "slashing", "versatile": "1d10+2"}
            | {"extra": [{"damage": "1d6", "type": "fire"}]},
            [],
        ),
        (
            SWING + "2 (1d4) cold damage plus 3 (1d6) acid or fire damage.",
            {"damage": "1d4", "type": "cold", "extra": [{"damage": "1d6", "type": "acid"}]},
            ["Jab: “or fire damage”"],
        ),
        (
            SWING + "2 (1d4) cold damage plus 3 (1d6) fire damage if the target is wet.",
            {"damage": "1d4", "type": "cold"},
            ["Jab: “plus 3 (1d6) fire damage if the target is wet”"],
        ),
        (
            SWING + "5 (2d4) piercing damage, or 2 (1d4) piercing damage if the swarm is thin.",
            {"damage": "2d4", "type": "piercing"},
            ["Jab: “or 2 (1d4) piercing damage if the swarm is thin”"],
        ),
        (SWING + "The target is stuck.", {"damage": 0}, ["Jab: “The target is stuck”"]),
        (
            "Melee or Ranged Weapon Attack: +4 to hit, reach 10 ft. or range 20/60 ft. "
            "Hit: 3 (1d6) piercing damage.",
            {"damage": "1d6", "type": "piercing", "reach": 10, "range": 20, "long_range": 60},
            [],
        ),
        (
            "Ranged Spell Attack: +4 to hit, range 30 ft., one target. Hit: 3 (1d6) fire damage.",
            {"damage": "1d6", "type": "fire", "spell": True, "ranged": True, "range": 30},
            [],
        ),
    ],
)
def test_an_attack_keeps_what_every_hit_does_and_lists_the_rest(imported, text, weapon, left_out):
    fields, rest = imported(monster(actions=[{"name": "Jab", "desc": text}]))
    assert (fields["attacks"], rest) == ([{"name": "jab", "to_hit": 4} | weapon], left_out)


def test_an_attack_without_prose_is_read_from_its_damage_list(imported):
    fire, cold = (
        {"damage_dice": "1d6", "damage_type": {"name": each}} for each in ("Fire", "Cold")
    )
    action = {"name": "Jab", "attack_bonus": 0, "damage": [{"from": {"options": [fire, cold]}}]}
    fields, rest = imported(monster(actions=[action]))
    assert fields["attacks"] == [{"name": "jab", "to_hit": 0, "damage": "1d6", "type": "fire"}]
    assert rest == ["Jab: “Other damage: 1d6 cold”"]


def test_the_first_armour_class_counts_and_the_second_is_listed(imported):
    classes = [{"value": 12}, {"value": 15, "spell": {"name": "Bark Coat"}}]
    fields, rest = imported(monster(armor_class=classes))
    assert (fields["ac"], rest) == (12, ["armour class 15 (Bark Coat)"])


def test_resistances_in_prose_become_qualified_entries(imported):
    prose = ["cold", "piercing and slashing from nonmagical weapons that aren't silvered"]
    fields, rest = imported(monster(damage_resistances=[*prose, "bludgeoning from saints"]))
    assert fields["resistances"] == [
        "cold",
        "piercing unless magical or silvered",
        "slashing unless magical or silvered",
    ]
    assert rest == ["resistances: bludgeoning from saints"]


def test_what_is_not_modelled_is_both_a_warning_and_a_comment():
    found = import_creatures(
        monster(
            type="swarm of Tiny beasts",
            speed={"walk": "0 ft.", "fly": "30 ft.", "swim": "10 ft."},
            special_abilities=[{"name": "Glow\nmax_hp: 1"}],
            alignment="rude",
        )
    )
    assert [each.message for each in found.diagnostics] == [
        "`bog-imp`: not modelled: the type “swarm of Tiny beasts”; swim speed 10; Glow max_hp: 1",
        "not modelled for any creature: alignment",
        # It would keep the flight.
        "`--for srd-encounters` would keep what that add-on models, such as Multiattack, "
        "breath weapons and saves on a hit",
    ]
    assert "  # - swim speed 10\n" in found.to_yaml()
    assert yaml.safe_load(found.to_yaml()) == {
        "bog-imp": {"type": "beast", "max_hp": 9, "ac": 12, "speed": 30}
    }


@pytest.mark.parametrize(
    "attack",
    [
        "Attack;To hit;Damage;Damage type\n{};Bite;+4;1d6 + 2;Piercing",
        "Attack 1;Attack Bonus 1;Damage 1\n{};Bite;4;5 (1d6+2) piercing",
        "Attacks\n{};Bite +4 (1d6+2 piercing)",
        "Actions\n{};Bite. " + SWING + "5 (1d6 + 2) piercing damage.",
    ],
)
def test_a_spreadsheet_row_is_a_creature(imported, attack):
    row = "Bog Imp;Small fiend (devil);9 (2d6+2);12 (hide);20 ft.;14 (+2);5;Dex +5;fire, cold"
    header = "My beasts\n\nMonster;Type;Hit Points;Armor Class;Speed;DEX;CR;Saves;Resistances;"
    assert imported((header + attack.format(row)).encode("utf-16"), "a.csv") == (
        {"type": "fiend", "max_hp": 9, "ac": 12, "speed": 20, "dexterity": 14, "proficiency": 3}
        | {"saves": ["dexterity"], "resistances": ["fire", "cold"]}
        | {"attacks": [{"name": "bite", "to_hit": 4, "damage": "1d6+2", "type": "piercing"}]},
        [],
    )


def test_weapons_are_known_by_name_and_others_are_listed(imported, workbook):
    data = workbook(Sheet=[["name", "hp", "ac", "weapons"], ["No", 5.0, 10, "Club, Sling, spoon"]])
    fields, rest = imported(data, "a.xlsx")
    assert fields["attacks"] == ["club", "sling"]
    assert rest == ["the attack “spoon”, which has no numbers"]


def test_a_modifier_in_the_damage_is_not_added_twice(imported):
    fields, rest = imported("name,hp,ac,str,damage\nOx,9,10,16,1d6+3\n")
    assert (fields["attacks"][0]["to_hit"], len(rest)) == (5, 1)


def test_a_bad_row_is_named_and_the_others_are_imported():
    found = import_creatures("name,hp,ac\nA,lots,10\nB,5,10\nb,6,10\nC,5,\n", "a.csv")
    assert list(yaml.safe_load(found.to_yaml())) == ["b", "b-2"]
    assert [(each.severity, each.span.line) for each in found.diagnostics] == [
        ("error", 2),
        ("error", 5),
    ]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("name,hp\nA,1\n", "no column for `ac`"),
        ('[{"name": "Rope"}]', "no monsters"),
        ("", "no creatures"),
    ],
)
def test_a_file_of_something_else_is_refused(data, cause):
    with pytest.raises(Unreadable, match=cause):
        import_creatures(data)


@pytest.mark.slow
@pytest.mark.parametrize("system", ["giving-quarter", "oh-injury"])
def test_every_srd_monster_enters_and_fights_a_duel(shared, tmp_path, system):
    data = (shared / "data/srd/5e-SRD-Monsters.json").read_bytes()
    monsters = json.loads(data)
    rules = ruleset(import_creatures(data), tmp_path, system)
    assert len(monsters) == 334
    for seed, each in enumerate(monsters):
        game = rules.start(seed=seed)
        game.send({"event": "enter", "id": "it", "from": each["index"]})
        game.send({"event": "enter", "id": "foe", "from": "fighter"})
        it = game.state["entities"]["it"]
        assert (it["hp"], it["ac"]) == (each["hit_points"], each["armor_class"][0]["value"])
        assert bool(it["attacks"]) == any("Hit:" in a["desc"] for a in each.get("actions", []))
        for who in ["it", "foe"] * 10:
            step = game.send({"event": "auto_turn", "who": who})
            while step.prompt:
                step = game.answer()
            if any(one["status"] != "fighting" for one in game.state["entities"].values()):
                break


def test_a_row_of_totals_is_no_creature():
    found = import_creatures("name,hp,ac,speed\nOx,9.0,10.0,40.0\nTotal,9,10,40\n")
    assert yaml.safe_load(found.to_yaml()) == {"ox": {"max_hp": 9, "ac": 10, "speed": 40}}
    assert found.unused == ("the row Total",)


def test_the_weapons_of_srd_5e_agree_with_the_equipment_file(shared):
    equipment = json.loads((shared / "data/srd/5e-SRD-Equipment.json").read_bytes())
    weapons = [each for each in equipment if "weapon_category" in each]
    assert len(weapons) == 37
    for each in weapons:
        ours = vocabulary().weapons[fold(each["index"])]
        damage, ranged = each.get("damage", {}), each["weapon_range"] == "Ranged"
        properties = {one["index"] for one in each["properties"]}
        ranges = each["range"] if ranged else each.get("throw_range", {})
        theirs = {
            "damage": damage.get("damage_dice", "0"),
            "type": damage.get("damage_type", {}).get("index"),
            "versatile": each.get("two_handed_damage", {}).get("damage_dice"),
            "finesse": "finesse" in properties and "yes",
            "ranged": ranged and "yes",
            "reach": "reach" in properties and 10,
            "range": ranges.get("normal"),
            "long_range": ranges.get("long"),
        }
        assert ours == {"name": ours["name"]} | {k: str(v) for k, v in theirs.items() if v}
