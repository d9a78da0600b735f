"""The weapons, armour and magic items of a Foundry character."""

import re
from copy import deepcopy
from dataclasses import replace
from typing import Any

from houserule.importers.characters.character import Character, Gear
from houserule.importers.creatures.formats.foundry_effects import (
    Changeable,
    apply,
    changes_of,
    is_passing,
    is_unattuned,
    mode_of,
)
from houserule.importers.creatures.formats.foundry_items import Item, formula_of
from houserule.importers.creatures.formats.foundry_rolls import Actor, properties_of, system_of
from houserule.importers.creatures.formats.records import Record
from houserule.importers.creatures.statblock import ability_called

_ENCHANTABLE = Changeable(
    formulas=r"damage\.base\.bonus|rarity|attunement",
    numbers=r"(?:armor\.)?magicalBonus|armor\.(?:value|dex)",
    lists=r"properties|damage\.base\.types",
)
_MOST_DEXTERITY = {"light": 10, "medium": 2, "heavy": 0}
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_DICE = re.compile(r"(?:[-+]?(?:\d*d)?\d+)+")
# Older weapons write the modifier into their damage. The rules add it.
_MODIFIER = re.compile(r"\+?\s*@mod\b")
# Sheets write Great Weapon Fighting into the dice. The rules add that too.
_GREAT_WEAPON = re.compile(r"(?<=\d)(?:min3|r<=2|r<3)")


def enchanted(item: Record) -> Record:
    """As its lasting enchantments leave it, and with no bonus if it is not attuned as it needs."""
    if item["type"].text not in ("weapon", "equipment", "consumable"):
        return item
    item = replace(item, data=deepcopy(item.data))
    system = system_of(item)
    # Those that its activities name are there to be put on other things.
    offered = [e["_id"].text for _, a in system["activities"].items() for e in a["effects"].each()]
    for effect in item["effects"].each():
        is_off = effect["disabled"].is_set or is_passing(effect) or effect["_id"].text in offered
        if effect["type"].text == "enchantment" and not is_off:
            for change in changes_of(effect):
                value = change["value"].text
                if change["key"].text != "name":
                    apply(change, value, system.data, _ENCHANTABLE)
                elif mode_of(change) == "override":
                    item.data["name"] = value.replace("{}", item.name)
    if is_unattuned(system):
        for holder in (system, system["armor"]):
            if "magicalBonus" in holder:
                del holder.data["magicalBonus"]
    return item


def worn(items: list[Record]) -> list[Record]:
    """Foundry counts the first armour and the first shield that are equipped."""
    equipped = [
        e for e in items if e["type"].text == "equipment" and system_of(e)["equipped"].is_set
    ]
    suits = [each for each in equipped if _kind(each) in _MOST_DEXTERITY]
    return suits[:1] + [each for each in equipped if _kind(each) == "shield"][:1]


def _kind(item: Record) -> str:
    system = system_of(item)
    return system["type"]["value"].text or system["armor"]["type"].text or system["weaponType"].text


def _is_magical(system: Record) -> bool:
    is_rare = system["rarity"].text.lower() not in ("", "common")
    return ("mgc" in properties_of(system) or is_rare) and not is_unattuned(system)


def _gear(item: Record, record: dict[str, Any], plus: Record) -> Gear:
    system = system_of(item)
    base = system["type"]["baseItem"].text or system["baseItem"].text
    bonus = plus.optional("magical bonus") or 0
    return Gear(item.name, base, record, bonus, _is_magical(system), system["equipped"].is_set)


def add_gear(actor: Actor, character: Character) -> None:
    for item in worn(actor.items):
        armour = system_of(item)["armor"]
        record: dict[str, Any] = {"ac": armour["value"].number(f"armour class of {item.name}")}
        if _kind(item) == "shield":
            record["shield"] = True
        else:
            record["most_dexterity"] = _MOST_DEXTERITY[_kind(item)]
        character.armour.append(_gear(item, record, armour["magicalBonus"]))
    for item in actor.items:
        system, kind = system_of(item), item["type"].text
        count = system["quantity"].optional()
        if count == 0 or _kind(item) in (*_MOST_DEXTERITY, "shield"):
            continue
        if kind == "weapon":
            _add_weapon(Item(actor, item), character)
        elif kind in ("equipment", "consumable") and not is_unattuned(system):
            is_at_hand = (
                kind == "consumable" or system["equipped"].is_set or system["uses"]["max"].is_set
            )
            if is_at_hand and (_is_magical(system) or item.name.startswith("Potion")):
                character.items.append((item.name, count or 1))


def _add_weapon(item: Item, character: Character) -> None:
    system, name, properties = item.system, item.record.name, properties_of(item.system)
    attack = next((e for e in item.activities.values() if e["type"].text == "attack"), None)
    base = system["damage"]["base"]
    parts = [base] * bool(formula_of(base)) + (attack["damage"]["parts"].each() if attack else [])
    if not parts:
        character.left_out.append(name)
        return
    (damage, kind), *extra = (_damage(item, each, character) for each in parts)
    record: dict[str, Any] = {"damage": damage, "type": kind}
    if extra:
        record["extra"] = [{"damage": dice, "type": own or kind} for dice, own in extra]
    if "ver" in properties:
        two_hands = system["damage"]["versatile"]
        older = two_hands.text if isinstance(two_hands.data, str) else ""
        dice = item.actor.total(_MODIFIER.sub("", older or formula_of(parts[0], two_hands)))
        if _DICE.fullmatch(dice) and dice != "0":
            record["versatile"] = dice
    is_ranged = _kind(item.record).endswith("R")
    record |= {"finesse": "fin" in properties, "ranged": is_ranged}
    record |= {"silvered": "sil" in properties, "adamantine": "ada" in properties}
    record |= {"hands": 2} if "two" in properties and not is_ranged else {}
    record |= {"reach": 10} if "rch" in properties else {}
    if (is_ranged or "thr" in properties) and system["range"]["units"].text in ("ft", ""):
        record["range"] = system["range"]["value"].optional()
        record["long_range"] = system["range"]["long"].optional()
    if attack:
        chosen = attack["attack"]["ability"].text
        ability = ability_called(item.actor.casts_with if chosen == "spellcasting" else chosen)
        if ability != ("dexterity" if is_ranged else "strength"):
            record["ability"] = ability
        bonus = item.actor.total(attack["attack"]["bonus"].text)
        # Before dnd5e 3.1 a +1 weapon had its bonus written into both of its rolls.
        if bonus.isdecimal() and damage.endswith(f"+{bonus}") and not system["magicalBonus"]:
            for key in record.keys() & {"damage", "versatile"}:
                record[key] = record[key].removesuffix(f"+{bonus}")
            system.data["magicalBonus"] = bonus
        elif bonus != "0" or attack["attack"]["flat"].is_set:
            character.left_out.append(f"{name}: its own bonus to hit, {bonus.strip('“”')}")
    if system["proficient"].text.lower() in ("0", "false"):
        character.left_out.append(f"{name}: the lack of proficiency with it")
    character.weapons.append(_gear(item.record, record, system["magicalBonus"]))


def _damage(item: Item, part: Record, character: Character) -> tuple[str, str]:
    """A formula that is more than dice gives way to the dice that the weapon has without it."""
    written = formula_of(part)
    dice = item.actor.total(_MODIFIER.sub("", written))
    if not _DICE.fullmatch(dice):
        plain = replace(part, data=part.data | {"custom": None} if part.items() else None)
        dice = item.actor.total(formula_of(plain))
        dice = dice if _DICE.fullmatch(dice) else "0"
        has_style = any("great weapon fighting" in e.name.lower() for e in item.actor.items)
        if not (has_style and _GREAT_WEAPON.sub("", written) == dice.partition("+")[0]):
            character.unread.append(f"{item.record.name}: the damage “{written}” (it deals {dice})")
    # Where the type is a choice, the ordinary one is the one that needs no charge or command.
    types = sorted(part["types"].names, key=lambda each: each not in _PHYSICAL)
    return dice, types[0] if types else ""
