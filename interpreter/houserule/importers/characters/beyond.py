"""Characters as D&D Beyond's service gives them: base figures, and modifiers to add up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from houserule.importers.characters.character import Bonus, Character, Gear, Levels, Origin, begun
from houserule.importers.creatures.formats.records import Record
from houserule.importers.creatures.statblock import ABILITIES, proficiency_at

_ABILITIES = {str(number): each for number, each in enumerate(ABILITIES, 1)}
_SIZES = {"2": "tiny", "3": "small", "4": "medium", "5": "large"}
_MOST_DEXTERITY = {"1": 10, "2": 2, "3": 0}
_SHIELD = "4"
_DEFENCES = {
    "resistances": "resistance",
    "vulnerabilities": "vulnerability",
    "immunities": "immunity",
}
_BONUSES = {
    "initiative": "initiative",
    "saving-throws": "saves",
    **{f"{each}-saving-throws": f"{each} saves" for each in ABILITIES},
    "spell-attacks": "spell attacks",
    "spell-save-dc": "spell DC",
    "melee-weapon-attacks": "melee attacks",
    "ranged-weapon-attacks": "ranged attacks",
    "weapon-attacks": "weapon attacks",
}
# The `typeId` of each thing that a player can customise.
_AC, _AC_BONUSES, _BASE_AC, _HEX_WEAPON = "1", ("2", "3"), "4", "29"
_WEAPON_FIGURES = ("10", "12", "13")
_SAVE, _SAVE_BONUSES, _SAVE_PROFICIENCY = "38", ("39", "40"), "41"
_FIRST_CLASS_ONLY = re.compile(r"Proficiencies|Core \w+ Traits")
# Restrictions that only tell of a limit on a score, or of how it is chosen.
_ABOUT_SCORES = re.compile(r"maximum|already|do not have", re.I)


@dataclass(frozen=True)
class _Modifier:
    record: Record
    source: str
    # The levels that it counts, if it goes by level.
    levels: int

    @property
    def value(self) -> int:
        return self.record.first("value", "fixedValue").optional() or 0


@dataclass(frozen=True)
class _Sheet:
    record: Record
    modifiers: list[_Modifier]

    def find(self, kind: str, what: str, despite: str = "") -> list[_Modifier]:
        """Those that always hold, or whose restriction has the words of `despite`."""
        return [
            each
            for each in self.modifiers
            if each.record["type"].text == kind and re.fullmatch(what, each.record["subType"].text)
            if not (limit := each.record["restriction"].text)
            or (despite and re.search(despite, limit, re.I))
        ]

    def values(self, kind: str, what: str, despite: str = "") -> list[int]:
        return [each.value for each in self.find(kind, what, despite)]

    def custom(self, *kinds: str, of: str | None = None) -> list[Record]:
        return [
            each["value"]
            for each in self.record["characterValues"].each()
            if each["typeId"].text in kinds and of in (None, each["valueId"].text)
            if each["value"].is_set
        ]


def read_beyond(record: Record) -> Character:
    classes = sorted(record["classes"].each(), key=lambda each: not each["isStartingClass"].is_set)
    character = begun(record, [_levels(each) for each in classes])
    character.is_2024 = any(
        name.startswith("Core ") for each in classes for name in _features(each, record).values()
    )
    race = record["race"]
    character.species = race["fullName"].text
    sheet = _Sheet(record, list(_modifiers(record, classes, character.level)))
    # Such as `Graze (Greatsword)`.
    character.masteries = [
        each.record["friendlySubtypeName"].text.partition("(")[2].rstrip(")")
        for each in sheet.modifiers
        if each.record["type"].text == "weapon-mastery"
    ]
    character.scores = {name: _score(sheet, id, name) for id, name in _ABILITIES.items()}
    character.hit_points = record["overrideHitPoints"].optional() or (
        record["baseHitPoints"].number("hit points", 1)
        + (record["bonusHitPoints"].optional() or 0)
        + character.modifier("constitution") * character.level
        + sum(each.value * each.levels for each in sheet.find("bonus", "hit-points-per-level"))
    )
    _add_gear(sheet, character)
    character.armour_class = _armour_class(sheet, character)
    character.speed = _speed(sheet, character)
    sizes = [each.record["subType"].text for each in sheet.find("size", "tiny|small|medium|large")]
    character.size = sizes[0] if sizes else _SIZES.get(race["sizeId"].text, "")
    character.attacks_per_action = 1 + max([0, *sheet.values("set", "extra-attacks")])
    for name, kind in _DEFENCES.items():
        types = (each.record["subType"].text for each in sheet.find(kind, "[a-z]+"))
        character.defences[name] = "; ".join(each for each in types if each != "disease")
    _add_saves_and_bonuses(sheet, character)
    character.features = list(_named_features(record, classes))
    _add_spells(record, classes, character)
    others = {
        "customDefenseAdjustments": "its custom defences",
        "customActions": "its custom actions",
        "optionalClassFeatures": "its optional class features",
        "creatures": "its companions",
    }
    character.left_out += [words for key, words in others.items() if record[key]]
    return character


def _levels(own: Record) -> Levels:
    definition, subclass = own["definition"], own["subclassDefinition"]
    casts = definition["canCastSpells"].is_set or subclass["canCastSpells"].is_set
    ability = subclass["spellCastingAbilityId"] or definition["spellCastingAbilityId"]
    rules, is_pact = definition["spellRules"], definition.name in ("Warlock", "Blood Hunter")
    return Levels(
        name=definition.name,
        level=own["level"].number(f"level as a {definition.name}", 1),
        hit_die=definition["hitDice"].number("hit die", 1),
        subclass=subclass.name,
        casts_with=_ABILITIES.get(ability.text, "") if casts else "",
        divisor=(rules["multiClassSpellSlotDivisor"].optional() or 0) * (casts and not is_pact),
        rounds_up=rules["multiClassSpellSlotRounding"].text == "2",
        pact=definition.name == "Warlock",
    )


def _features(own: Record, record: Record) -> dict[str, str]:
    """By id, the names of those that the class has reached, and of the options picked for them."""
    level, optional = own["level"].number("level"), record["optionalClassFeatures"].each()
    replaced = [each["affectedClassFeatureId"].text for each in optional]
    listed = [each["definition"] for each in own["classFeatures"].each()]
    listed += own["definition"]["classFeatures"].each()
    listed += own["subclassDefinition"]["classFeatures"].each()
    found = {
        each["id"].text: each.name
        for each in listed
        if (each["requiredLevel"].optional() or 1) <= level and each["id"].text not in replaced
    }
    options = (e for e in record["options"]["class"].each() if e["componentId"].text in found)
    return found | {each["definition"]["id"].text: each["definition"].name for each in options}


def _is_in_use(item: Record) -> bool:
    definition = item["definition"]
    is_on = item["equipped"].is_set or not definition["canEquip"].is_set
    return is_on and _is_attuned(item) and not definition["isConsumable"].is_set


def _is_at_hand(item: Record) -> bool:
    """A potion or a wand need not be equipped."""
    is_used_up = item["definition"]["isConsumable"].is_set or bool(item["limitedUse"])
    return item["quantity"].text != "0" and (is_used_up or _is_in_use(item))


def _is_attuned(item: Record) -> bool:
    return item["isAttuned"].is_set or not item["definition"]["canAttune"].is_set


def _modifiers(record: Record, classes: list[Record], level: int) -> Iterator[_Modifier]:
    """The file also has those of levels not yet reached, and of items that are not in use."""
    listed = record["modifiers"]
    for own in classes:
        features = _features(own, record)
        for each in listed["class"].each():
            name = features.get(each["componentId"].text)
            if name and (own is classes[0] or not _FIRST_CLASS_ONLY.fullmatch(name)):
                yield _Modifier(each, name, own["level"].number("level"))
    optional = [each["classFeatureId"].text for each in record["optionalClassFeatures"].each()]
    others = [each for each in listed["class"].each() if each["componentId"].text in optional]
    # A background of 2024 raises scores in place of the species.
    granted = record["background"]["definition"]["grantedFeats"].names
    is_raised = any("Ability Score" in each for each in granted)
    others += (
        e for e in listed["race"].each() if not (is_raised and e["subType"].text.endswith("-score"))
    )
    givers = record["feats"].each() + record["race"]["racialTraits"].each()
    names = {each["definition"]["id"].text: each["definition"].name for each in givers}
    for each in others + listed["background"].each() + listed["feat"].each():
        yield _Modifier(each, names.get(each["componentId"].text, ""), level)
    for item in (e["definition"] for e in record["inventory"].each() if _is_in_use(e)):
        for each in item["grantedModifiers"].each():
            # Armour's own bonus counts only if that armour is the one worn.
            if not (item["armorTypeId"] and each["subType"].text == "armor-class"):
                yield _Modifier(each, item.name, level)


def _score(sheet: _Sheet, id: str, ability: str) -> int:
    def stat(key: str) -> int:
        own = (each for each in sheet.record[key].each() if each["id"].text == id)
        return next((each["value"].optional(f"{ability} score") or 0 for each in own), 0)

    raises = sheet.find("bonus", f"{ability}-score", _ABOUT_SCORES.pattern)
    limits = sheet.find("bonus", "ability-score-maximum")
    most = 20 + sum(each.value for each in limits if each.record["statId"].text == id)
    for each in raises:
        if said := re.search(
            r"maximum (?:of|is now) (\d\d)", each.record["restriction"].text, re.I
        ):
            most = max(most, int(said[1]))
    base = stat("stats") or 10
    score = min(max(most, base), base + sum(each.value for each in raises)) + stat("bonusStats")
    return stat("overrideStats") or max([score, *sheet.values("set", f"{ability}-score", "higher")])


def _add_gear(sheet: _Sheet, character: Character) -> None:
    for item in sheet.record["inventory"].each():
        definition = item["definition"]
        magical = definition["magic"].is_set and _is_attuned(item)
        own = _Sheet(
            sheet.record,
            [
                _Modifier(e, "", 0)
                for e in definition["grantedModifiers"].each()
                if _is_attuned(item)
            ],
        )
        if kind := definition["armorTypeId"].text:
            record: dict[str, Any] = {"ac": definition["armorClass"].optional() or 0}
            record |= (
                {"shield": True}
                if kind == _SHIELD
                else {"most_dexterity": _MOST_DEXTERITY.get(kind, 10)}
            )
            plus = sum(own.values("bonus", "armor-class"))
            gear = Gear(definition.name, definition["baseArmorName"].text, record, plus, magical)
            character.armour += [gear] * item["equipped"].is_set
        elif (
            behaviours := [definition] * (definition["filterType"].text == "Weapon")
            or definition["weaponBehaviors"].each()
        ):
            record = _weapon(behaviours[0], own)
            if sheet.custom(_HEX_WEAPON, of=item["id"].text):
                record["ability"] = "charisma"
            if sheet.custom(*_WEAPON_FIGURES, of=item["id"].text):
                character.left_out.append(f"{definition.name}: its custom bonuses")
            plus, base = sum(own.values("bonus", "magic")), behaviours[0]["type"].text
            gear = Gear(definition.name, base, record, plus, magical, item["equipped"].is_set)
            character.weapons.append(gear)
        elif (magical or definition["filterType"].text == "Potion") and _is_at_hand(item):
            character.items.append((definition.name, item["quantity"].optional() or 1))


def _weapon(definition: Record, own: _Sheet) -> dict[str, Any]:
    properties = {each.name: each["notes"].text for each in definition["properties"].each()}
    is_ranged = definition["attackType"].text == "2"
    record: dict[str, Any] = {
        "damage": definition["damage"]["diceString"].text or definition["fixedDamage"].text or "0",
        "type": definition["damageType"].text.lower(),
        "versatile": properties.get("Versatile"),
        "finesse": "Finesse" in properties,
        "ranged": is_ranged,
        "silvered": "Silvered" in properties,
        "hands": 2 if "Two-Handed" in properties and not is_ranged else None,
        "reach": 10 if "Reach" in properties else None,
        "extra": [
            {"damage": dice, "type": each.record["subType"].text}
            for each in own.find("damage", "[a-z]+")
            if (dice := each.record.first("dice", "die")["diceString"].text or each.value)
        ],
    }
    if is_ranged or "Thrown" in properties:
        record["range"] = definition["range"].optional()
        record["long_range"] = definition["longRange"].optional()
    return record


def _armour_class(sheet: _Sheet, character: Character) -> int:
    """The best that what is equipped allows. The rest is taken off the character."""
    dexterity = character.modifier("dexterity")
    medium = max([2, *sheet.values("set", "ac-max-dex-armored-modifier")])

    def worth(gear: Gear) -> int:
        most = gear.record.get("most_dexterity", 0)
        added = min(dexterity, medium if most == 2 else most) if most else 0
        return int(gear.record["ac"] + gear.plus + added)

    best = sorted(character.armour, key=worth, reverse=True)
    suit = [each for each in best if "shield" not in each.record][:1]
    shield = [each for each in best if "shield" in each.record][:1]
    character.armour = suit + shield
    if typed := sheet.custom(_AC):
        return typed[0].number("armour class")
    bare = min([dexterity, *sheet.values("set", "ac-max-dex-modifier")])
    bare *= not sheet.find("ignore", "unarmored-dex-ac-bonus")
    ways = [worth(suit[0]) if suit else 10 + dexterity, *sheet.values("set", "minimum-base-armor")]
    for each in sheet.find("set", "unarmored-armor-class", "."):
        ability = _ABILITIES.get(each.record["statId"].text)
        # Natural armour holds under worse armour. A monk's Wisdom adds nothing behind a shield.
        if (not suit or each.source == "Natural Armor") and not (shield and ability == "wisdom"):
            ways.append(10 + bare + each.value + (character.modifier(ability) if ability else 0))
    ways = [each.number("base armour class") for each in sheet.custom(_BASE_AC)] or ways
    more = [_amount(each, character) for each in sheet.find("bonus", "armor-class")]
    more += [each.number("bonus to armour class") for each in sheet.custom(*_AC_BONUSES)]
    if suit:
        more += sheet.values("bonus", "armored-armor-class", "armor")
    else:
        unarmoured = sheet.find("bonus", "unarmored-armor-class", "armor|shield")
        more += [e.value for e in unarmoured if not (shield and "Bracers" in e.source)]
    if sheet.custom("18"):
        more += sheet.values("bonus", "dual-wield-armor-class", ".")
    return max(ways) + sum(map(worth, shield)) + sum(more)


def _amount(modifier: _Modifier, character: Character) -> int:
    """It may add an ability's modifier, or the proficiency bonus."""
    ability = _ABILITIES.get(modifier.record["statId"].text)
    trained = proficiency_at(character.level) * ("1" in modifier.record["bonusTypes"].names)
    return modifier.value + trained + (character.modifier(ability) if ability else 0)


def _speed(sheet: _Sheet, character: Character) -> int | None:
    for each in sheet.record["customSpeeds"].each():
        if each["movementId"].text == "1" and each["distance"]:
            return each["distance"].number("speed")
    if (walk := sheet.record["race"]["weightSpeeds"]["normal"]["walk"].optional()) is None:
        return None
    is_heavy = any(each.record.get("most_dexterity") == 0 for each in character.armour)
    more = sheet.values("bonus", "speed(?:-walking)?", "" if is_heavy else "heavy armor")
    more += [] if character.armour else sheet.values("bonus", "unarmored-movement")
    return max([walk, *sheet.values("set", "innate-speed-walking", "higher")]) + sum(more)


def _add_saves_and_bonuses(sheet: _Sheet, character: Character) -> None:
    for id, ability in _ABILITIES.items():
        typed = [each.text != "1" for each in sheet.custom(_SAVE_PROFICIENCY, of=id)]
        if typed[0] if typed else sheet.find("proficiency", f"(?:{ability}-)?saving-throws"):
            character.saves.append(ability)
        for each in sheet.custom(*_SAVE_BONUSES, of=id):
            character.bonuses.append(Bonus("", f"{ability} saves", each.text))
        if sheet.custom(_SAVE, of=id):
            character.left_out.append(f"its custom {ability} save")
    for what, to in _BONUSES.items():
        # An item may help the spells of one class.
        pattern = rf"(?:\w+-)?{what}" if what.startswith("spell") else what
        for found in sheet.find("bonus", pattern):
            character.bonuses.append(Bonus(found.source, to, str(_amount(found, character))))


def _named_features(record: Record, classes: list[Record]) -> Iterator[tuple[Origin, str]]:
    options = {
        e["definition"]["id"].text: e["componentId"].text for e in record["options"]["class"].each()
    }
    for own in classes:
        features = _features(own, record)
        for id, name in features.items():
            if id not in options:
                yield "class", name
            else:
                yield (
                    "style" if "Fighting Style" in features.get(options[id], "") else "option",
                    name,
                )
    for each in record["race"]["racialTraits"].each() + record["options"]["race"].each():
        if not each["definition"]["hideInSheet"].is_set:
            yield "species", each["definition"].name
    yield from (("feat", each["definition"].name) for each in record["feats"].each())


def _add_spells(record: Record, classes: list[Record], character: Character) -> None:
    by_id = {each["id"].text: each for each in classes}
    for listed in record["classSpells"].each():
        own = by_id.get(listed["characterClassId"].text)
        prepares = own is not None and own["definition"]["spellPrepareType"].is_set
        # The service gives those of a domain or an oath only in answer to another request.
        has_more = own and own["subclassDefinition"] and own["definition"]["knowsAllSpells"].is_set
        if has_more and "alwaysPreparedSpells" not in listed:
            character.left_out.append("any spells that its subclass keeps prepared")
        for spell in listed["spells"].each() + listed["alwaysPreparedSpells"].each():
            is_ready = spell["prepared"].is_set or spell["alwaysPrepared"].is_set
            if is_ready or not prepares or not spell["definition"]["level"].is_set:
                character.spells.append(spell["definition"].name)
    for spell in (e for key in ("race", "class", "feat") for e in record["spells"][key].each()):
        name, limit = spell["definition"].name, spell["limitedUse"]
        if spell["usesSpellSlot"].is_set or not spell["definition"]["level"].is_set:
            character.spells.append(name)
        elif limit:
            trained = proficiency_at(character.level) * limit["useProficiencyBonus"].is_set
            character.innate_spells[name] = (limit["maxUses"].optional() or 0) + trained or 1
        elif not spell["castOnlyAsRitual"].is_set:
            character.innate_spells[name] = None
    casters = [
        (own, levels)
        for own, levels in zip(classes, character.classes, strict=True)
        if levels.casts_with and not levels.pact
    ]
    if len(casters) == 1:
        own, levels = casters[0]
        for row in own["definition"]["spellRules"]["levelSpellSlots"].each()[levels.level :][:1]:
            character.slots = {at: e.number("slots") for at, e in enumerate(row.each()[:9], 1)}
