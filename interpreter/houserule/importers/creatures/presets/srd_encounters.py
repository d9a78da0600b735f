"""A preset for `srd-encounters` or `srd-2024`, which name on the creature whatever it lacks."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any, assert_never

from houserule.importers.creatures.markup import quoted
from houserule.importers.creatures.presets import common
from houserule.importers.creatures.presets.older import for_older_rules
from houserule.importers.creatures.presets.preset import Preset
from houserule.importers.creatures.sentences.inert import is_inert_spell
from houserule.importers.creatures.sentences.lines import sights_in
from houserule.importers.creatures.sentences.meanings import (
    Attack,
    Charge,
    KnownWeapon,
    Meaning,
    Multiattack,
    Power,
    Reading,
    Spells,
    Trait,
    Triggered,
)
from houserule.importers.creatures.statblock import SIZES, StatBlock, experience_at
from houserule.importers.creatures.vocabulary import spellbook
from houserule.names import fold

# A creature is taken to be ready for a fight: it holds its shield and has cast Mage Armor.
_READY = re.compile(r"\W*(\d\d?) \(?(?:with )?(?:mage armou?r|(?:an? )?shield)\W*", re.I)
# With no map, other speeds change nothing. These keep a creature out of reach.
_OUT_OF_REACH = ("fly", "burrow")
# A feature is only named, and not quoted, if more than this share of it was not understood.
_MOST_OF_IT = 0.7
_LAST = ("attacks", "multiattack", "powers", "legendary_actions", "auras", "when_struck")


def fill(preset: Preset, block: StatBlock, readings: list[Reading], target: str) -> None:
    if target != "srd-2024":
        readings = list(map(for_older_rules, readings))
    speeds, odd_speeds = common.add_figures(preset, block)
    conditions, missing = common.add_defences(preset, block)
    missing += _add_figures(preset, block)
    common.add_trait(preset, {"flies": "fly" in speeds})
    missing += [f"burrow speed {speeds['burrow']}"] if "burrow" in speeds else []
    missing += [each for each in odd_speeds if any(way in each for way in _OUT_OF_REACH)]
    common.add_trait(preset, {"condition_immunities": conditions})
    common.add_trait(preset, {"traits": sights_in(block.senses)})
    common.add_attacks(preset, list(_attacks(preset, readings)))
    for reading in readings:
        for meaning in reading.meanings:
            missing += _add_meaning(preset, reading, meaning, spellbook(target))
    if any(each.hides for _, each in common.meanings_of(readings, Trait)):
        stealth = block.skills.get("Stealth")
        preset.fields["hides"] = block.modifier("dexterity") if stealth is None else stealth
    _drop_what_is_lacking(preset)
    missing += preset.left_out
    preset.left_out = list(missing)
    missing += [f"{each.partition(' “')[0].rstrip(':')} (not understood)" for each in block.unread]
    lost = (each for each in readings if each.unread or each.asides or each.needs_2024)
    missing += [_note_loss(preset, each) for each in lost]
    if block.legendary_actions:
        preset.fields["legendary_uses"] = block.legendary_actions
    if preset.fields.get("legendary_uses") == 3 or "legendary_actions" not in preset.fields:
        preset.fields.pop("legendary_uses", None)
    # Formats differ on whether traits or actions come first.
    preset.fields.get("traits", []).sort()
    preset.fields |= {name: preset.fields.pop(name) for name in _LAST if name in preset.fields}
    common.add_trait(preset, {"not_modelled": missing})


def _drop_what_is_lacking(preset: Preset) -> None:
    """A routine may name an action that was left out, and that is listed by itself."""
    fields = preset.fields
    actions = (*fields.get("attacks", ()), *fields.get("powers", ()))
    has = {each if isinstance(each, str) else each["name"] for each in actions}
    said = [tuple(each) for each in fields.pop("multiattack", ())]
    routines = dict.fromkeys(tuple(filter(has.__contains__, each)) for each in said)
    # One that has lost an action may be only a part of another.
    useful = [
        list(each)
        for each in routines
        if each in said or (each and not any(Counter(each) < Counter(o) for o in routines))
    ]
    kept: dict[str, list[Any]] = {"multiattack": useful}
    for name in ("powers", "legendary_actions"):
        powers = fields.pop(name, ())
        kept[name] = [each for each in powers if "attack" not in each or each["attack"] in has]
        preset.left_out += [each["name"].title() for each in powers if each not in kept[name]]
    fields |= {name: value for name, value in kept.items() if value}
    for attack in fields.get("attacks", ()):
        for name in ("follow_up", "on_hit_attack"):
            if isinstance(attack, dict) and attack.get(name) not in has:
                attack.pop(name, None)


def _add_figures(preset: Preset, block: StatBlock) -> list[str]:
    """Gives those that it could not add."""
    missing = []
    for armour in block.other_armour:
        if ready := _READY.fullmatch(armour):
            preset.fields["ac"] = int(ready[1])
        elif int(next(iter(re.findall(r"\d+", armour)), 0)) != block.armour_class:
            missing.append(f"armour class {armour}")
    if block.kind and "type" not in preset.fields:
        missing.append(f"the type {quoted(block.kind)}")
    words = re.findall("[a-z]+", f"{block.size} {block.kind}".lower())
    size = next((word for word in words if word in SIZES), "medium")
    given: dict[str, Any] = {"edition": block.edition, "size": size != "medium" and size}
    if block.challenge is not None:
        given |= {"challenge": str(block.challenge), "xp": experience_at(block.challenge)}
    if dice := re.search(r"(\d{1,3}) ?d(\d{1,3})", block.hit_dice):
        given |= {"hit_dice": int(dice[1]), "hit_die": int(dice[2]) != 8 and int(dice[2])}
    if block.initiative not in (None, block.modifier("dexterity")):
        given["initiative_bonus"] = (block.initiative or 0) - block.modifier("dexterity")
    common.add_trait(preset, given)
    for ability, bonus, _ in common.odd_saves(preset, block):
        _append(preset, "save_bonuses", {"ability": ability, "bonus": bonus})
    return missing


def _attacks(preset: Preset, readings: list[Reading]) -> Iterator[common.Weapon | str]:
    magical = common.has_magic_weapons(readings)
    charges = [each for _, each in common.meanings_of(readings, Charge)]
    routines = common.meanings_of(readings, Multiattack)
    chained = dict(each.chained for _, each in routines if each.chained)
    barred = [each.bars for _, each in common.meanings_of(readings, Attack)]
    yield from (each.name for _, each in common.meanings_of(readings, KnownWeapon))
    for reading, attack in common.meanings_of(readings, Attack):
        if reading.feature.section not in ("action", "trait"):
            continue
        charge = next((each for each in charges if attack.name in each.attacks), None)
        more = {
            "recharge": reading.usage.recharge,
            "per_day": reading.usage.per_day,
            "only_against": attack.only_against or (attack.name in barred and "unheld_foe"),
            "bloodied_damage": attack.bloodied_damage,
            "thrown_damage": attack.thrown_damage,
            "critical_dice": attack.critical_dice,
            "sure_hit_on_held": attack.sure_hit_on_held,
            "busy_while_holding": attack.busy_while_holding,
            "on_hit_attack": chained.get(attack.name),
            "on_hit": _data(attack.on_hit),
            "charge": _data(attack.charge + (charge.effects if charge else ())),
            "follow_up": attack.follow_up or (charge and charge.follow_up),
            "advantage_when": attack.advantage_when,
            "better_when": attack.better_when,
            "better_damage": attack.better_damage,
            "at_zero": list(attack.at_zero),
            "slays": attack.slays,
            "presses": attack.presses,
            "corrodes": attack.corrodes,
        }
        weapon = common.weapon_of(preset, reading, attack, magical)
        yield weapon | {name: value for name, value in more.items() if value}


def _add_meaning(
    preset: Preset, reading: Reading, meaning: Meaning, known: dict[str, str]
) -> list[str]:
    """Gives the names of whatever in it the add-on lacks."""
    section = reading.feature.section
    if section == "lair action":
        return [reading.name]
    match meaning:
        case Attack():
            # An attack of its own outside the Attack action would be made every turn.
            return [] if section in ("action", "trait") else [reading.name]
        case KnownWeapon() | Charge():
            pass
        case Power():
            if any(fold(each.spell) not in known for each in meaning.casts):
                return [f"spell: {each.spell}" for each in meaning.casts]
            _append(preset, "legendary_actions" if "legendary" in section else "powers", meaning)
        case Triggered(when, power):
            _append(preset, when, power)
        case Multiattack(routines):
            for routine in routines:
                _append(preset, "multiattack", routine)
        case Spells():
            return _add_spells(preset, meaning, known)
        case Trait():
            common.add_trait(preset, meaning.fields)
        case _:
            assert_never(meaning)
    return []


def _add_spells(preset: Preset, spells: Spells, known: dict[str, str]) -> list[str]:
    common.add_slots(preset, spells)
    prepared = [known[fold(name)] for name in spells.prepared if fold(name) in known]
    innate = {name: uses for name, uses in spells.innate.items() if fold(name) in known}
    if prepared or innate:
        figures = {"caster_level": spells.level, "spell_dc": spells.dc}
        figures["spell_attack"] = spells.to_hit
        # Of two ways of casting, the first gives the figures.
        new = {name: each for name, each in figures.items() if name not in preset.fields}
        common.add_trait(preset, new | {"spells": prepared})
    for name, uses in innate.items():
        spell = known[fold(name)]
        given = {
            "spell": {"name": spell, "takes": spells.takes} if spells.takes else spell,
            "per_day": uses,
            "slot": spells.slots_of.get(name),
            "shares": spells.shared,
        }
        _append(preset, "innate_spells", {key: value for key, value in given.items() if value})
    return [
        f"spell: {name}"
        for name in (*spells.prepared, *spells.innate)
        if fold(name) not in known and not is_inert_spell(name)
    ]


def _note_loss(preset: Preset, reading: Reading) -> str:
    """Notes the words that were not read, and gives the name to list on the creature."""
    if reading.cure:
        preset.not_understood.append(common.misread(reading))
        return f"{reading.name} (not understood)"
    name = reading.name or reading.feature.section
    words = (*reading.asides, *reading.unread)
    whole = len(" ".join(reading.unread)) > _MOST_OF_IT * len(reading.feature.text)
    lost = f"part of {name}" if reading.meanings else name
    if whole and not reading.meanings:
        preset.left_out.append(name)
    elif words:
        preset.left_out.append(f"{name}: {', '.join(map(quoted, words))}")
    if reading.needs_2024:
        preset.left_out.append(f"{lost} (which srd-2024 has rules for)")
    return lost


def _append(preset: Preset, name: str, value: Any) -> None:
    preset.fields.setdefault(name, []).append(_data(value))


def _data(value: Any) -> Any:
    """A meaning as plain data, without the fields that have their defaults."""
    if isinstance(value, tuple):
        return list(map(_data, value))
    if not is_dataclass(value):
        return value
    given = ((each, getattr(value, each.name)) for each in fields(value))
    return {each.name: _data(inner) for each, inner in given if inner != each.default}
