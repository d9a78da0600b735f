"""The fields that `srd-5e` declares, which its add-on has too."""

from collections.abc import Iterator
from typing import Any, TypeVar

from houserule.importers.creatures.markup import quoted
from houserule.importers.creatures.presets.preset import Preset
from houserule.importers.creatures.sentences.attacks import bonus_in
from houserule.importers.creatures.sentences.lines import defences_in, speeds_of, type_in
from houserule.importers.creatures.sentences.meanings import Attack, Reading, Spells, Trait
from houserule.importers.creatures.statblock import ABILITIES, DEFENCES, StatBlock, proficiency_at
from houserule.importers.creatures.vocabulary import vocabulary
from houserule.names import fold

T = TypeVar("T")
Weapon = dict[str, Any]


def meanings_of(readings: list[Reading], kind: type[T]) -> Iterator[tuple[Reading, T]]:
    for reading in readings:
        yield from ((reading, each) for each in reading.meanings if isinstance(each, kind))


def add_figures(preset: Preset, block: StatBlock) -> tuple[dict[str, int], list[str]]:
    """Also gives its speeds other than walking, and any words about speed that were not read."""
    fields = preset.fields
    if kind := type_in(block.kind):
        fields["type"] = kind
    fields |= {"max_hp": block.hit_points, "ac": block.armour_class}
    speeds, unread = speeds_of(block.speed)
    if speeds:
        fields["speed"] = speeds.get("walk") or max(speeds.values())
    fields |= {each: block.scores[each] for each in ABILITIES if each in block.scores}
    if (proficiency := _proficiency(block)) is not None:
        fields["proficiency"] = proficiency
    # Many files give a bonus for all six saves, trained or not.
    saves = [
        ability
        for ability, bonus in block.saves.items()
        if bonus is None or bonus > block.modifier(ability)
    ]
    given = {"ammo": block.ammo, "saves": saves or None, "hero": block.hero}
    fields |= {name: value for name, value in given.items() if value is not None}
    if block.side:
        fields["side"] = block.side
    preset.not_understood += block.unread
    others = {way: feet for way, feet in speeds.items() if feet and way != "walk"}
    return others, [f"the speed {quoted(each)}" for each in unread]


def _proficiency(block: StatBlock) -> int | None:
    if block.proficiency:
        return block.proficiency
    if block.challenge is not None:
        return proficiency_at(block.challenge)
    gains = {bonus - block.modifier(each) for each, bonus in block.saves.items() if bonus} - {0}
    return gains.pop() if len(gains) == 1 and min(gains) > 2 else None


def odd_saves(preset: Preset, block: StatBlock) -> Iterator[tuple[str, int, int]]:
    """Each save that scores and proficiency do not come to: its bonus, and what they give."""
    for ability, bonus in block.saves.items():
        trained = ability in preset.fields.get("saves", ())
        usual = block.modifier(ability) + trained * preset.fields.get("proficiency", 2)
        if bonus is not None and bonus != usual:
            yield ability, bonus, usual


def add_defences(preset: Preset, block: StatBlock) -> tuple[list[str], list[str]]:
    """Gives the conditions that it is immune to, and the defences that no ruleset has."""
    listed = defences_in(block.condition_immunities)
    conditions = list(listed.conditions)
    others = [f"immunity to being {each}" for each in (*listed.damage, *listed.unread)]
    for kind in DEFENCES:
        read = defences_in(block.defences.get(kind, ""))
        if read.damage:
            preset.fields[kind] = list(read.damage)
        others += [f"{kind}: {each}" for each in read.unread]
        if kind == "immunities":
            conditions += read.conditions
        else:
            others += [f"{kind}: {each}" for each in read.conditions]
    return list(dict.fromkeys(conditions)), others


def add_trait(preset: Preset, fields: dict[str, Any]) -> None:
    for name, value in fields.items():
        if isinstance(value, list):
            value = list(dict.fromkeys([*preset.fields.get(name, ()), *value]))
        if value:
            preset.fields[name] = value


def add_slots(preset: Preset, spells: Spells) -> None:
    if any(spells.slots):
        preset.fields["spell_slots"] = list(spells.slots)
    if spells.ability:
        preset.fields.setdefault("spellcasting", spells.ability)


def has_magic_weapons(readings: list[Reading]) -> bool:
    return any(trait.magic_weapons for _, trait in meanings_of(readings, Trait))


def weapon_of(preset: Preset, reading: Reading, attack: Attack, magical: bool) -> Weapon:
    first = attack.damage[0] if attack.damage else None
    given = {
        "name": attack.name,
        "to_hit": attack.to_hit,
        "damage": first.damage if first else 0,
        "type": first and first.type,
        "versatile": attack.versatile,
        "extra": [_filled(vars(each)) for each in attack.damage[1:]] or None,
        "spell": attack.spell or None,
        "ranged": attack.ranged or None,
        "reach": attack.reach if attack.reach != 5 else None,
        "range": attack.range,
        "long_range": attack.long_range,
        "magical": magical or None,
    }
    weapon = _filled(given)
    if reading.feature.from_cells and not reading.feature.text:
        _complete(preset, reading.name, weapon)
    return weapon


def _filled(record: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in record.items() if value is not None}


def _complete(preset: Preset, name: str, weapon: Weapon) -> None:
    """A sheet's columns may lack the bonus, and lack the range that a weapon's name implies."""
    if "to_hit" not in weapon and (bonus := bonus_in(weapon["damage"])):
        # Without `to_hit`, the ability's modifier would be added to the damage a second time.
        weapon["to_hit"] = preset.fields.get("proficiency", 2) + bonus
        preset.left_out.append(f"{name} has no bonus to hit; {weapon['to_hit']:+} fits its damage")
    for column, cell in vocabulary().weapons.get(fold(name), {}).items():
        if column not in ("damage", "versatile"):
            weapon.setdefault(column, int(cell) if cell.isdigit() else cell == "yes" or cell)


def add_attacks(preset: Preset, attacks: list[Weapon | str]) -> None:
    """The first is the usual attack, so one that only grapples must not come first."""
    if attacks:
        preset.fields["attacks"] = sorted(
            attacks, key=lambda each: isinstance(each, dict) and each["damage"] == 0
        )


def misread(reading: Reading) -> str:
    return f"{reading.name}: {', '.join(map(quoted, reading.unread))} ({reading.cure})"
