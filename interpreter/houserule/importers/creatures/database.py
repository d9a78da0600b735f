"""Monsters as the 5e-bits database has them: one, a list, or an answer of its API."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from houserule.diagnostics import Span
from houserule.documents.reading import Document
from houserule.errors import Invalid, Unreadable
from houserule.importers.creatures.attacks import add_attack
from houserule.importers.creatures.blocks import (
    Creature,
    ability_called,
    number_in,
    read_defences,
    read_save,
    read_speed,
    read_type,
)
from houserule.importers.creatures.vocabulary import vocabulary
from houserule.tablefiles.sheets import tidy

_DEFENCES = ("resistances", "vulnerabilities", "immunities")
_LISTED = {
    "condition_immunities": "immunity to being",
    "bonus_actions": "bonus action",
    "reactions": "reaction",
    "legendary_actions": "legendary action",
}
_READ = {
    *("index", "name", "type", "armor_class", "hit_points", "speed", "proficiency_bonus"),
    *("proficiencies", "special_abilities", "actions", *_LISTED),
    *(f"damage_{kind}" for kind in _DEFENCES),
}


def read_database(document: Document) -> tuple[list[Callable[[], Creature]], list[str]]:
    """A reader for each monster, and the keys that no preset has a place for."""
    data = document.data
    path: tuple[str, ...] = ()
    if isinstance(data, dict) and "hit_points" not in data:
        path = tuple(key for key in ("results", "monsters") if key in data)[:1]
        data = data[path[0]] if path else data
    entries = list(enumerate(data)) if isinstance(data, list) else [(None, data)]
    monsters = [each for _, each in entries if isinstance(each, dict)]
    if not any("hit_points" in each or "armor_class" in each for each in monsters):
        raise Unreadable(
            "there are no monsters here: nothing has `hit_points` or `armor_class`",
            document.span(),
            "give a list of monsters, or one, as the 5e-bits database has them",
        )
    readers: list[Callable[[], Creature]] = [
        partial(_monster, each, partial(document.span, *path, *([] if index is None else [index])))
        for index, each in entries
    ]
    keys = dict.fromkeys(str(key) for each in monsters for key in each)
    return readers, [key for key in keys if key not in _READ and not ability_called(key)]


def _monster(data: Any, span: Callable[..., Span]) -> Creature:
    name = _text(_at(data, "name") or _at(data, "index"))
    if not name:
        raise Invalid("this monster has no `name` or `index`", span())
    creature = Creature(_text(data.get("index")) or name, name, span("name"))
    fields = creature.fields
    if data.get("type"):
        read_type(creature, _text(data["type"]))
    fields["max_hp"], _ = number_in(data.get("hit_points"), "hit points", span("hit_points"), 1)
    _armour(creature, data.get("armor_class"), span("armor_class"))
    speed = data.get("speed")
    if isinstance(speed, dict):
        speed = ", ".join(f"{way} {feet}" for way, feet in speed.items() if way != "hover")
    read_speed(creature, _text(speed))
    for key in (*vocabulary().abilities, "proficiency_bonus"):
        if data.get(key) is not None:
            fields[key.removesuffix("_bonus")], _ = number_in(data[key], f"`{key}`", span(key))
    _proficiencies(creature, data, span("proficiencies"))
    for kind in _DEFENCES:
        for entry in _each(data, f"damage_{kind}"):
            read_defences(creature, kind, _name(entry))
    for action in _each(data, "actions"):
        _action(creature, action, span("actions"))
    for trait in _each(data, "special_abilities"):
        _trait(creature, trait, span("special_abilities"))
    for key, label in _LISTED.items():
        if names := [_name(each) for each in _each(data, key)]:
            creature.left_out.append(f"{label} {', '.join(names)}")
    return creature


def _armour(creature: Creature, given: Any, span: Span) -> None:
    """The first is the creature's own. The others need a spell, a shield or a condition."""
    first, *others = given if isinstance(given, list) and given else [given or None]
    value = first.get("value") if isinstance(first, dict) else first
    creature.fields["ac"], _ = number_in(value, "armour class", span)
    for other in others:
        causes = [_at(other, "spell"), _at(other, "condition"), *_each(other, "armor")]
        cause = ", ".join(filter(None, map(_name, causes))) or _text(_at(other, "desc"))
        value = _text(_at(other, "value") or other)
        creature.left_out.append(f"armour class {value}" + (f" ({cause})" if cause else ""))


def _proficiencies(creature: Creature, data: Any, span: Span) -> None:
    skills = []
    for entry in _each(data, "proficiencies"):
        kind, _, name = _name(_at(entry, "proficiency") or entry).rpartition(": ")
        if kind.lower() == "saving throw":
            read_save(creature, name, number_in(_at(entry, "value"), "saving throw", span)[0])
        else:
            skills.append(name)
    if skills:
        creature.left_out.append(f"skill in {', '.join(skills)}")


def _action(creature: Creature, action: Any, span: Span) -> None:
    name, text = _name(action), _text(_at(action, "desc"))
    # The prose is read first, as the `damage` list mixes in what only a failed save deals.
    damage = " plus ".join(_damages(action, creature))
    bonus = _at(action, "attack_bonus")
    is_attack = "Hit:" in text or (bonus is not None and (damage or "to hit" in text))
    to_hit = None if bonus is None else number_in(bonus, "`attack_bonus`", span)[0]
    if not (is_attack and add_attack(creature, name, text, to_hit, damage)):
        creature.left_out.append(name)
    elif usage := _at(action, "usage", "type"):
        creature.left_out.append(f"{name}: “{_text(usage)}”")


def _damages(action: Any, creature: Creature) -> Iterator[str]:
    for entry in _each(action, "damage"):
        options = _each(_at(entry, "from"), "options") or _each(entry, "from") or [entry]
        written = [
            f"{_text(_at(each, 'damage_dice'))} {_name(_at(each, 'damage_type')).lower()}".strip()
            for each in options
        ]
        others = written if _at(entry, "dc") else written[1:]
        if (
            others
            and "Hit:" not in _text(_at(action, "desc"))
            and _at(action, "attack_bonus") is not None
        ):
            creature.left_out.append(f"{_name(action)}: other damage, {', '.join(others)}")
        if written[0] and not _at(entry, "dc"):
            yield written[0]


def _trait(creature: Creature, trait: Any, span: Span) -> None:
    name, text, fields = _name(trait), _text(_at(trait, "desc")), creature.fields
    if name.lower() == "undead fortitude":
        fields["undead_fortitude"] = True
        return
    if re.search(r"weapon attacks are magical", text):
        for weapon in fields.get("attacks", []):
            weapon["magical"] = True
        if name.lower() == "magic weapons" or "included in the attack" in text:
            return
    slots = _at(trait, "spellcasting", "slots")
    if isinstance(slots, dict) and (levels := [n for n in range(1, 10) if str(n) in slots]):
        fields["spell_slots"] = [
            number_in(slots.get(str(level), 0), "number of spell slots", span, 0)[0]
            for level in range(1, levels[-1] + 1)
        ]
        name = f"the spells of its {name}"
    if ability := ability_called(_name(_at(trait, "spellcasting", "ability"))):
        fields.setdefault("spellcasting", ability)
    creature.left_out.append(name)


def _at(data: Any, *keys: str) -> Any:
    for key in keys:
        data = data.get(key) if isinstance(data, dict) else None
    return data


def _each(data: Any, key: str) -> list[Any]:
    value = _at(data, key)
    return value if isinstance(value, list) else [value] if value else []


def _text(value: Any) -> str:
    return "" if value is None else tidy(str(value))


def _name(value: Any) -> str:
    return _text(value.get("name") or value.get("index") if isinstance(value, dict) else value)
