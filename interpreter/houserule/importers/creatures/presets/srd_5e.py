"""A preset for `srd-5e` alone, which has one attack a turn and few traits."""

from houserule.importers.creatures.markup import quoted
from houserule.importers.creatures.presets import common
from houserule.importers.creatures.presets.preset import Preset, bullets, entry
from houserule.importers.creatures.sentences.attacks import speaks_of_damage
from houserule.importers.creatures.sentences.lines import sights_in, speeds_of
from houserule.importers.creatures.sentences.meanings import (
    Attack,
    KnownWeapon,
    Reading,
    Spells,
    Trait,
)
from houserule.importers.creatures.statblock import DEFENCES, StatBlock

_FIELDS = {"undead_fortitude", *DEFENCES}
_OTHER_SECTIONS = ("bonus action", "reaction", "legendary action", "lair action")


def fill(preset: Preset, block: StatBlock, readings: list[Reading]) -> None:
    others, speeds = common.add_figures(preset, block)
    if others and not speeds_of(block.speed)[0].get("walk"):
        del others[max(others, key=others.__getitem__)]
    speeds += [f"{way} speed {feet}" for way, feet in others.items()]
    conditions, defences = common.add_defences(preset, block)
    left_out = preset.left_out
    if block.kind and ("swarm" in block.kind.lower() or "type" not in preset.fields):
        left_out.append(f"the type {quoted(block.kind)}")
    left_out += [*(f"armour class {each}" for each in block.other_armour), *speeds]
    left_out += sights_in(block.senses)
    left_out += [
        f"a {ability} save of {bonus:+} (it has {usual:+})"
        for ability, bonus, usual in common.odd_saves(preset, block)
    ]
    if block.skills:
        left_out.append(f"skill in {', '.join(block.skills)}")
    left_out += defences
    magical = common.has_magic_weapons(readings)
    own = [each for each in readings if each.name and each.feature.section in ("action", "trait")]
    attacks = [weapon for each in own if (weapon := _feature(preset, each, magical))]
    common.add_attacks(preset, attacks)
    if conditions:
        left_out.append(f"immunity to being {', '.join(conditions).title()}")
    for section in _OTHER_SECTIONS:
        if names := [each.name for each in readings if each.feature.section == section]:
            left_out.append(f"{section} {', '.join(filter(None, names))}")


def _feature(preset: Preset, reading: Reading, magical: bool) -> common.Weapon | str | None:
    """Adds an action or a trait to the preset or to its losses. An attack is given back."""
    match reading.meanings:
        case (KnownWeapon(name),):
            return name
        case (Attack() as attack,) if attack.damage or not speaks_of_damage(attack):
            _note_losses(preset, reading, attack)
            return common.weapon_of(preset, reading, attack, magical)
        case (Spells() as spells,):
            common.add_slots(preset, spells)
            preset.left_out.append("the spells of its " * any(spells.slots) + reading.name)
        case () if reading.cure and not reading.name.lower().startswith("multi"):
            preset.not_understood.append(common.misread(reading))
        case () if reading.feature.from_cells and not reading.feature.text:
            preset.left_out.append(f"the attack {quoted(reading.name)}, which has no numbers")
        case _:
            _trait(preset, reading)
    return None


def _note_losses(preset: Preset, reading: Reading, attack: Attack) -> None:
    preset.left_out += [f"{reading.name}: {quoted(each)}" for each in reading.asides]
    if attack.rest.strip(" ,."):
        preset.left_out.append(f"{reading.name}: {quoted(attack.rest.strip(' ,.'))}")
    if reading.usage.recharge or reading.usage.per_day:
        limit = "recharge on roll" if reading.usage.recharge else "per day"
        preset.left_out.append(f"{reading.name}: {quoted(limit)}")


def _trait(preset: Preset, reading: Reading) -> None:
    kept = [
        each
        for each in reading.meanings
        if isinstance(each, Trait) and (each.fields or each.magic_weapons)
        if each.fields.keys() <= _FIELDS
    ]
    for each in kept:
        common.add_trait(preset, each.fields)
    if (
        not kept
        or reading.unread
        or reading.asides
        or any(_is_lost(each, kept) for each in reading.meanings)
    ):
        preset.left_out.append(reading.name)


def _is_lost(meaning: object, kept: list[Trait]) -> bool:
    return meaning not in kept and meaning != Trait()


def text_of(preset: Preset) -> str:
    """`srd-5e` has no field for what is missing, so that goes in comments."""
    missing = bullets("Not modelled", preset.left_out)
    return entry(preset) + missing + bullets("Not understood", preset.not_understood)
