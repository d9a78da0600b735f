"""Each preset is entered in a game, and the game's figures are held against ones worked by hand."""

import json

import pytest
import yaml

import houserule
from houserule.errors import Unreadable
from houserule.importers.characters import import_characters

ABILITIES = ("str", "dex", "con", "int", "wis", "cha")


@pytest.fixture(scope="module")
def rules():
    return houserule.load("srd-5e", addons=["srd-encounters"])


@pytest.fixture
def enter(rules):
    """The preset as it is printed, the state of one who enters with it, and the report."""

    def run(sheet):
        found = import_characters(json.dumps(sheet), "sheet.json", rules)
        assert found.errors == ()
        (preset,) = yaml.safe_load(found.to_yaml()).values()
        game = rules.start(seed=0)
        game.send({"event": "enter", "id": "hero", **preset})
        report = "\n".join(each.message for each in found.diagnostics)
        return preset, game.state["entities"]["hero"], report

    return run


def item(kind, name, *effects, **system):
    return {"_id": name, "name": name, "type": kind, "system": system, "effects": list(effects)}


def effect(*changes, **more):
    changes = [{"key": key, "mode": mode, "value": value} for key, mode, value in changes]
    return {"name": "Effect", "transfer": True, "changes": changes} | more


def levels(name, count, die, casting="none", ability="", rolls=None, **system):
    rolls = rolls or ["max"] + ["avg"] * (count - 1)
    advancement = [{"type": "HitPoints", "value": dict(enumerate(rolls, 1))}]
    return item(
        "class",
        name,
        levels=count,
        hd={"denomination": f"d{die}"},
        advancement=advancement + system.pop("advancement", []),
        spellcasting={"progression": casting, "ability": ability},
        **system,
    )


def actor(*items, scores=(16, 14, 14, 10, 10, 10), saves=("str", "con"), **system):
    abilities = {
        name: {"value": score, "proficient": int(name in saves)}
        for name, score in zip(ABILITIES, scores, strict=True)
    }
    system = {"abilities": abilities, "attributes": {"ac": {"calc": "default"}}} | system
    return {"name": "Tamsin", "type": "character", "system": system, "items": list(items)}


def weapon(name, base, sides, *effects, **system):
    damage = {"base": {"number": 1, "denomination": sides, "types": ["slashing"]}}
    kind = {"value": "martialM", "baseItem": base}
    attack = {"a": {"type": "attack"}}
    return item("weapon", name, *effects, type=kind, damage=damage, activities=attack, **system)


def plate(*effects):
    kind = {"value": "heavy", "baseItem": "plate"}
    return item("equipment", "Plate Armor", *effects, type=kind, armor={"value": 18}, equipped=True)


def worn(name, *changes, attuned=True):
    more = {"equipped": True, "rarity": "rare", "attunement": "required", "attuned": attuned}
    return item("equipment", name, effect(*changes), **more)


FIGHTER = levels("Fighter", 5, 10)
PROTECTS = (("system.attributes.ac.bonus", 2, "+1"), ("system.bonuses.abilities.save", 2, "1"))


def test_nothing_is_given_outright_that_the_rules_work_out(enter):
    preset, state, report = enter(actor(FIGHTER, plate(), weapon("Longsword", "longsword", 8)))
    assert (state["max_hp"], state["ac"], state["attacks_per_action"]) == (44, 18, 2)
    assert preset.keys().isdisjoint({"max_hp", "ac", "saves", "speed", "spell_slots"})
    assert (preset["armour"], preset["attacks"], report) == (["plate"], ["longsword"], "")


def test_rolled_hit_points_keep_their_difference_after_a_level(enter, rules):
    preset = enter(actor(levels("Fighter", 3, 10, rolls=["max", 1, 2])))[0]
    game = rules.start(seed=0)
    game.send({"event": "enter", "id": "hero", **preset})
    game.send({"event": "level_up", "who": "hero"})
    assert (preset["max_hp"], game.state["entities"]["hero"]["max_hp"]) == (19, 27)


def test_items_that_the_rules_know_are_not_counted_twice(enter):
    amulet = worn("Amulet of Health", ("system.abilities.con.value", 4, "19"))
    items = worn("Cloak of Protection", *PROTECTS), worn("Pin of Geese", *PROTECTS), amulet
    preset, state, report = enter(actor(FIGHTER, plate(), *items))
    assert (preset["ac"], state["ac"], state["max_hp"], state["constitution"]) == (19, 20, 54, 19)
    assert {"ability": "wisdom", "bonus": 1} in preset["save_bonuses"]
    assert "not modelled: pin of geese" in report


def test_a_typed_bonus_to_saves_is_not_added_to_the_aura_that_it_stands_for(enter):
    typed = {"abilities": {"save": "@abilities.str.mod"}}
    preset, _, report = enter(actor(levels("Paladin", 6, 10), bonuses=typed))
    assert ("save_bonuses" in preset, "aura of protection" in report) == (False, True)
    assert enter(actor(FIGHTER, bonuses=typed))[0]["save_bonuses"][-1]["bonus"] == 3


def test_what_is_unattuned_or_passing_does_not_count(enter):
    sheet = actor(FIGHTER, worn("Cloak of Protection", *PROTECTS, attuned=False))
    sheet["effects"] = [effect(*PROTECTS, name="Warded", duration={"seconds": 60})]
    preset, state, report = enter(sheet)
    assert (state["ac"], "items" in preset, "Warded" in report) == (12, False, True)


def test_an_enchantment_changes_its_item(enter):
    def plus(key):
        return effect(("name", 5, "{} +2"), (key, 4, "2"), type="enchantment")

    sword = weapon("Longsword", "longsword", 8, plus("system.magicalBonus"))
    preset, state, _ = enter(actor(FIGHTER, plate(plus("system.armor.magicalBonus")), sword))
    assert (preset["armour"], preset["attacks"]) == (["+2 plate"], ["+2 longsword"])
    assert state["ac"] == 20


def test_an_unknown_weapon_is_written_out_and_a_named_one_is_an_item(enter):
    flame = weapon("Flame Tongue Longsword", "longsword", 8, rarity="rare", equipped=True)
    preset = enter(actor(FIGHTER, weapon("Goose Hook", "", 12, properties=["rch"]), flame))[0]
    hook = {"name": "goose hook", "damage": "1d12", "type": "slashing", "reach": 10}
    assert (preset["attacks"], preset["items"]) == (["longsword", hook], ["flame tongue"])


def test_a_weapon_from_before_activities_has_its_bonus_once(enter):
    damage = {"parts": [["1d8 + @mod + 1", "slashing"]], "versatile": "1d10 + @mod + 1"}
    old = {"weaponType": "martialM", "actionType": "mwak", "attackBonus": 1, "damage": damage}
    sword = item("weapon", "Longsword +1", properties={"ver": True}, **old)
    assert enter(actor(FIGHTER, sword))[0]["attacks"] == ["+1 longsword"]


def test_effects_can_go_by_level(enter):
    scale = {"identifier": "fleet-foot", "scale": {"2": {"value": 10}, "6": {"value": 20}}}
    monk = levels("Monk", 7, 8, advancement=[{"type": "ScaleValue", "configuration": scale}])
    changes = effect(
        ("system.attributes.movement.walk", 2, "@scale.monk.fleet-foot"),
        ("system.attributes.hp.bonuses.overall", 2, "@classes.monk.levels"),
        ("system.attributes.ac.calc", 5, "unarmoredMonk"),
    )
    human = item("race", "Human", movement={"walk": 30})
    sheet = actor(monk, human, item("feat", "Gift", changes), scores=(10, 16, 12, 10, 14, 10))
    state = enter(sheet)[1]
    assert (state["speed"], state["max_hp"], state["ac"]) == (50, 8 + 30 + 7 + 7, 15)


def test_a_change_that_cannot_be_made_is_reported(enter):
    odd = worn("Cloak of Protection", ("system.attributes.ac.min", 4, "17"))
    assert "makes to attributes.ac.min" in enter(actor(FIGHTER, odd))[2]


@pytest.mark.parametrize(
    ("classes", "slots"),
    [
        ([("Paladin", 1, "half", "2014")], []),
        ([("Paladin", 1, "half", "2024")], [2]),
        ([("Paladin", 5, "half", "2014"), ("Wizard", 1, "full", "2014")], [4, 2]),
        ([("Paladin", 5, "half", "2024"), ("Wizard", 1, "full", "2024")], [4, 3]),
        ([("Paladin", 6, "half", "2014"), ("Warlock", 3, "pact", "2014")], [4, 4]),
        ([("Goose Knight", 7, "third", "2014")], [4, 2]),
        ([("Artificer", 5, "artificer", "2014")], [4, 2]),
    ],
)
def test_slots_are_those_of_the_sheet(enter, classes, slots):
    items = [levels(n, at, 8, way, "cha", source={"rules": year}) for n, at, way, year in classes]
    state = enter(actor(*items))[1]
    assert (state["spell_slots"], state["max_spell_slots"]) == (slots, slots)


def test_only_prepared_spells_are_taken(enter):
    def spell(name, level, prepared):
        return item("spell", name, level=level, method="spell", prepared=prepared)

    spells = spell("Fire Bolt", 0, 0), spell("Sleep", 1, 0), spell("Melf’s Acid Arrow", 2, 1)
    sheet = actor(levels("Wizard", 3, 6, "full", "int"), *spells, spell("Goose Storm", 2, 2))
    assert enter(sheet)[0]["spells"] == ["fire bolt", "acid arrow", "goose storm"]


def modifier(kind, what, value=None, of=1, **more):
    return {"type": kind, "subType": what, "value": value, "componentId": of} | more


def carried(name, *modifiers, equipped=True, attuned=False, **definition):
    definition = {"name": name, "canEquip": True, "grantedModifiers": list(modifiers)} | definition
    return {"id": name, "equipped": equipped, "isAttuned": attuned, "definition": definition}


def taken(name, level, die, *features, first=False, **definition):
    listed = [{"definition": {"id": i, "name": n, "requiredLevel": at}} for i, n, at in features]
    definition = {"name": name, "hitDice": die} | definition
    return {"level": level, "isStartingClass": first, "definition": definition} | {
        "classFeatures": listed
    }


def beyond(*classes, **more):
    stats = [{"id": id, "value": score} for id, score in enumerate((15, 16, 14, 10, 14, 12), 1)]
    sheet = {"name": "Tamsin", "baseHitPoints": 30, "stats": stats, "classes": list(classes)}
    return {"success": True, "data": sheet | more}


MONK = taken("Monk", 4, 8, (1, "Unarmored Defense", 1), (2, "Ability Score Improvement", 8))
UNARMOURED = {"class": [modifier("set", "unarmored-armor-class", statId=5)]}
SHIELD = carried("Shield", armorTypeId=4, armorClass=2, baseArmorName="Shield")
MAIL = {"armorTypeId": 2, "armorClass": 14, "baseArmorName": "Scale Mail"}
GUARDS = modifier("bonus", "armor-class", 1)
RING = {"magic": True, "canAttune": True}


@pytest.mark.parametrize(
    ("more", "ac"),
    [
        ({}, 15),
        ({"inventory": [SHIELD]}, 15),
        ({"inventory": [carried("Scale Mail", **MAIL), SHIELD]}, 18),
        ({"inventory": [carried("Scale Mail", equipped=False, **MAIL)]}, 15),
        ({"inventory": [carried("Scale Mail, +1", GUARDS, magic=True, **MAIL)]}, 17),
        ({"inventory": [carried("Ring of Protection", GUARDS, **RING)]}, 15),
        ({"inventory": [carried("Ring of Protection", GUARDS, attuned=True, **RING)]}, 16),
        ({"characterValues": [{"typeId": 2, "value": 2}]}, 17),
        ({"characterValues": [{"typeId": 1, "value": 21}]}, 21),
    ],
)
def test_armour_class_is_added_up_as_on_dnd_beyond(enter, more, ac):
    assert enter(beyond(MONK, modifiers=UNARMOURED, **more))[1]["ac"] == ac


def test_scores_are_added_up_as_on_dnd_beyond(enter):
    modifiers = {
        "race": [modifier("bonus", "dexterity-score", 6)],
        "class": [modifier("bonus", "wisdom-score", 2, of=2)],
    }
    giant = modifier("set", "strength-score", 25)
    inventory = [
        carried(
            "Amulet of Health", modifier("set", "constitution-score", 19), attuned=True, **RING
        ),
        carried("Potion of Giant Strength", giant, magic=True, isConsumable=True),
    ]
    typed = [{"id": 4, "value": 7}]
    state = enter(beyond(MONK, modifiers=modifiers, inventory=inventory, overrideStats=typed))[1]
    names = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "max_hp")
    assert [state[each] for each in names] == [15, 20, 19, 7, 14, 30 + 4 * 4]


def test_a_second_class_gives_its_slots_and_hit_points_but_not_its_saves(enter):
    def casts(divisor):
        rules = {"multiClassSpellSlotDivisor": divisor}
        return {"canCastSpells": True, "spellCastingAbilityId": 6, "spellRules": rules}

    sorcerer = taken("Sorcerer", 2, 6, (1, "Proficiencies", 1), (2, "Scales", 1), **casts(1))
    paladin = taken("Paladin", 3, 10, (3, "Proficiencies", 1), first=True, **casts(2))
    modifiers = [
        modifier("proficiency", "constitution-saving-throws"),
        modifier("bonus", "hit-points-per-level", 1, of=2),
        modifier("proficiency", "wisdom-saving-throws", of=3),
    ]
    state = enter(beyond(sorcerer, paladin, modifiers={"class": modifiers}))[1]
    assert state["classes"] == ["paladin-3", "sorcerer-2"]
    assert (state["max_hp"], state["saves"], state["spell_slots"]) == (42, ["wisdom"], [4, 2])


def test_account_details_are_not_copied(cli, tmp_path):
    private = {"username": "SECRET", "userId": 987654, "notes": {"backstory": "SECRET"}}
    sheets = [beyond(MONK, campaign={"name": "SECRET"}, **private), actor(FIGHTER) | private]
    (tmp_path / "party.json").write_text(json.dumps(sheets))
    ran = cli("import", "characters", tmp_path / "party.json")
    assert (ran.status, list(yaml.safe_load(ran.out))) == (0, ["tamsin", "tamsin-2"])
    assert not any(each in (ran.out + ran.err).upper() for each in ("SECRET", "987654"))


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        (actor(), "Tamsin has no class"),
        (actor(levels("Fighter", 3, 10, rolls=["max"])), "no hit points for level 2"),
        (actor(levels("Fighter", 21, 10)), "is of level 21"),
        (actor(FIGHTER, scores=("lots", 1, 1, 1, 1, 1)), "`lots` is not a whole number"),
        ({"name": "Ogre", "type": "npc"}, "Ogre is not a player character"),
    ],
)
def test_a_bad_character_is_named_and_the_others_are_kept(rules, bad, words):
    found = import_characters(json.dumps([bad, actor(FIGHTER)]), "party.json", rules)
    (error,) = found.errors
    assert (len(found.creatures), words in error.message, bool(error.span)) == (1, True, True)


def test_a_key_has_no_punctuation(rules):
    sheet = json.dumps(actor(FIGHTER) | {"name": "Zoë (Fighter)"})
    assert import_characters(sheet, "zoe.json", rules).creatures[0].key == "zoë-fighter"


def test_a_resistance_that_the_species_has_too_halves_damage_once(enter, rules):
    poison = {"dr": {"value": ["poison"]}}
    game = rules.start(seed=0)
    preset = enter(actor(FIGHTER, item("race", "Dwarf"), traits=poison))[0]
    game.send({"event": "enter", "id": "hero", **preset})
    game.send({"event": "damage", "target": "hero", "amount": 20, "type": "poison"})
    assert game.state["entities"]["hero"]["hp"] == 44 - 10


def test_a_file_with_no_characters_says_what_to_give():
    with pytest.raises(Unreadable, match="no player characters"):
        import_characters('{"success": false, "data": null}')


# Armour class, worked out from each sheet's armour, Dexterity, enchantments and effects.
SAMPLES = {
    "foundry-2014/akra-dragonborn-cleric": 14 + 0 + 2,
    "foundry-2014/aoth-human-druid": 11 + 1,
    "foundry-2014/krusk-half-orc-paladin": 16 + 2,
    "foundry-2014/randal-human-fighter": 16 + 2 + 1,
    "foundry-2014/riswynn-dwarf-rogue": 11 + 2,
    "foundry-2014/zanna-gnome-wizard": 10 + 1,
    "foundry-2024/akra-5": 16 + 2,
    "foundry-2024/akra-17": 18 + 5 + 1,
    "foundry-2024/aoth-5": 14 + 2 + 3,
    "foundry-2024/aoth-17": 17 + 2 + 4 + 1,
    "foundry-2024/krusk-5": 17 + 3 + 1,
    "foundry-2024/krusk-17": 19 + 4 + 1,
    "foundry-2024/randal-5": 17 + 1,
    "foundry-2024/randal-17": 18 + 2 + 1,
    "foundry-2024/riswynn-5": 12 + 4,
    "foundry-2024/riswynn-17": 13 + 5,
    "foundry-2024/zanna-5": 10 + 2,
    "foundry-2024/zanna-17": 10 + 4 + 2 + 2,
}


def fights(rules, preset):
    game = rules.start(seed=1)
    game.send({"event": "enter", "id": "hero", **preset})
    game.send({"event": "enter", "id": "ogre", "from": "ogre"})
    game.send({"event": "fight"})
    while game.prompt:
        game.answer()
    return any(each["hp"] < each["max_hp"] for each in game.state["entities"].values())


@pytest.mark.slow
@pytest.mark.parametrize("name", SAMPLES)
def test_a_real_foundry_sheet_has_the_figures_that_foundry_saved(shared, enter, rules, name):
    """They were saved rested, so what is left of hit points and slots is Foundry's own maximum."""
    text = (shared / f"data/characters/{name}.yml").read_text(encoding="utf-8")
    sheet = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    preset, state, _ = enter(sheet)
    saved = sheet["system"]
    slots = [saved["spells"][f"spell{level}"]["value"] for level in range(1, 10)]
    assert state["max_hp"] == saved["attributes"]["hp"]["value"]
    assert (state["spell_slots"], state["ac"]) == (list(filter(None, slots)), SAMPLES[name])
    assert fights(rules, preset)


@pytest.mark.slow
@pytest.mark.parametrize("name", [each for each in SAMPLES if "2024" in each])
def test_a_real_sheet_of_2024_is_for_those_rules_and_has_its_figures_under_both(
    shared, rules, name
):
    text = (shared / f"data/characters/{name}.yml").read_text(encoding="utf-8")
    sheet = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    found = import_characters(json.dumps(sheet))
    preset, saved = found.creatures[0].fields, sheet["system"]
    assert (found.target, preset["edition"], found.errors) == ("srd-2024", 2024, ())
    assert len(preset.get("masteries", ())) == len(
        saved["traits"]["weaponProf"]["mastery"]["value"]
    )
    for each in houserule.load("srd-2024"), rules:
        game = each.start(seed=1)
        game.send({"event": "enter", "id": "hero", **preset})
        state = game.state["entities"]["hero"]
        assert (state["max_hp"], state["ac"]) == (saved["attributes"]["hp"]["value"], SAMPLES[name])
        assert any("rules of 2024" in note for note in state["not_modelled"]) == (each is rules)
    assert fights(houserule.load("srd-2024"), preset)


@pytest.mark.slow
def test_magic_weapons_of_2024_keep_their_dice_and_their_masteries(shared):
    """The sheet has Great Weapon Fighting in each formula, and Vicious as a bonus."""
    text = (shared / "data/characters/foundry-2024/randal-17.yml").read_text(encoding="utf-8")
    found = import_characters(text, "randal.yml").creatures[0]
    usual, halberd, *_ = found.fields["attacks"]
    assert (usual, "min3" in str(found.fields)) == ("greatsword", False)
    assert {"vicious weapon", "ring of acid resistance"} <= {*found.fields["items"]}
    assert (halberd["like"], halberd["damage"]) == ("halberd", "1d10")
    assert halberd["extra"] == [{"damage": "2d6", "type": "slashing"}]


def test_masteries_are_read_from_dnd_beyond(enter):
    mastery = modifier("weapon-mastery", "vex-shortsword", friendlySubtypeName="Vex (Shortsword)")
    preset, _, _ = enter(beyond(MONK, modifiers={"feat": [mastery]}))
    assert preset["masteries"] == ["shortsword"]


def test_a_real_dnd_beyond_sheet_has_the_figures_worked_out_from_it(shared, enter, rules):
    sheet = json.loads((shared / "data/characters/dndbeyond.json").read_bytes())
    preset, state, _ = enter(sheet)
    names = ("strength", "dexterity", "constitution", "wisdom", "max_hp", "ac", "speed")
    assert [state[each] for each in names] == [12, 20, 16, 15, 43 + 8 * 3, 10 + 5 + 2, 45]
    assert preset["attacks"][0] == "+2 quarterstaff"
    assert fights(rules, preset)
