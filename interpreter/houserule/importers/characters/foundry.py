"""Player characters of Foundry's dnd5e system, under the rules of 2014 or 2024."""

import re
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any

from houserule.errors import Invalid
from houserule.importers.characters.character import Bonus, Character, Levels, Origin, begun, whole
from houserule.importers.characters.foundry_gear import add_gear, enchanted, worn
from houserule.importers.creatures.formats.foundry import SIZES, armour_class_of, defence_in
from houserule.importers.creatures.formats.foundry_effects import (
    Changeable,
    active_effects,
    apply,
    changes_of,
    is_passing,
    mode_of,
    priority_of,
)
from houserule.importers.creatures.formats.foundry_rolls import Actor, at_path, system_of
from houserule.importers.creatures.formats.records import Record
from houserule.importers.creatures.statblock import ABILITIES, ability_called, proficiency_at
from houserule.names import slug

_FIGURES = Changeable(
    formulas=r"attributes\.(?:ac\.(?:bonus|calc|formula)|hp\.bonuses\.\w+|movement\.bonus)",
    numbers=r"abilities\.\w+\.(?:value|proficient)|attributes\.(?:ac\.flat|movement\.walk)",
)
# A change to one of these is reported if it cannot be made, whatever the rules know of its source.
_VITAL = re.compile(r"abilities\.\w+\.value|attributes\.(?:ac|hp)\..*")
_INERT = re.compile(
    r"(?:skills|tools|traits\.(?:languages|\w+Prof))\..*|abilities\.\w+\.(?:max|check\..*)"
    r"|attributes\.(?:senses|attunement|encumbrance|movement(?!\.walk|\.bonus))\..*"
)
_BONUSES = {
    "attributes.init.bonus": "initiative",
    "bonuses.abilities.save": "saves",
    **{f"abilities.{each[:3]}.bonuses.save": f"{each} saves" for each in ABILITIES},
    "bonuses.spell.dc": "spell DC",
    "bonuses.rsak.attack": "spell attacks",
    "bonuses.rsak.damage": "spell damage",
    "bonuses.mwak.attack": "melee attacks",
    "bonuses.mwak.damage": "melee damage",
    "bonuses.rwak.attack": "ranged attacks",
    "bonuses.rwak.damage": "ranged damage",
}
_DEFENCES = {
    "resistances": "dr",
    "vulnerabilities": "dv",
    "immunities": "di",
    "condition_immunities": "ci",
}
_DIVISORS = {"full": 1, "half": 2, "artificer": 2, "third": 3}
_SCALE = re.compile(r"@scale\.([\w-]+)\.([\w-]*\w)(?:\.value)?")


def read_foundry(document: Record) -> Character:
    items = [enchanted(each) for each in document["items"].each()]
    first = system_of(document)["details"]["originalClass"].text
    classes = sorted(_of_type(items, "class"), key=lambda each: each["_id"].text != first)
    character = begun(document, [_levels(each, items) for each in classes])
    character.is_2024 = any(map(_is_2024, classes))
    character.masteries = system_of(document)["traits"]["weaponProf"]["mastery"]["value"].names
    species = next(_of_type(items, "race"), None)
    character.species = species.name if species else system_of(document)["details"]["race"].name
    actor = _actor(document, items, character)
    _add_effects(
        replace(document, data=document.data | {"items": [e.data for e in items]}), actor, character
    )
    system = actor.system
    for ability in ABILITIES:
        own = system["abilities"][ability[:3]]
        character.scores[ability] = own["value"].number(f"{ability} score", 1)
        character.saves += [ability] * own["proficient"].is_set
    character.hit_points = _hit_points(actor, classes, character)
    character.armour_class = armour_class_of(replace(actor, items=worn(items)))
    movement = system["attributes"]["movement"]
    if movement["walk"]:
        more = _number(actor, movement["bonus"], "bonus to speed", character)
        character.speed = _number(actor, movement["walk"], "speed", character) + more
    character.size = SIZES.get(system["traits"]["size"].text, system["traits"]["size"].text)
    character.defences = {name: defence_in(system["traits"][k]) for name, k in _DEFENCES.items()}
    for level in range(1, 10):
        if (count := system["spells"][f"spell{level}"]["override"].optional()) is not None:
            character.slots[level] = count
    character.pact_slots = system["spells"]["pact"]["override"].optional()
    character.features = [(_origin(e, character), e.name) for e in _of_type(items, "feat")]
    if any(name.startswith("Extra Attack") for _, name in character.features):
        character.attacks_per_action = 2
    add_gear(actor, character)
    _add_spells(actor, character)
    return character


def _of_type(items: list[Record], kind: str) -> Iterator[Record]:
    return (each for each in items if each["type"].text == kind)


def _is_2024(item: Record) -> bool:
    return system_of(item)["source"]["rules"].text == "2024"


def _identifier(item: Record) -> str:
    return system_of(item)["identifier"].text or slug(item.name).replace("_", "-")


def _advancements(item: Record, kind: str) -> list[Record]:
    """They are a list, or are kept by their ids."""
    held = system_of(item)["advancement"]
    found = held.each() if isinstance(held.data, list) else [each for _, each in held.items()]
    return [each for each in found if each["type"].text == kind]


def _subclass(item: Record, items: list[Record]) -> Record | None:
    subclasses = _of_type(items, "subclass")
    own = (e for e in subclasses if system_of(e)["classIdentifier"].text == _identifier(item))
    return next(own, None)


def _levels(item: Record, items: list[Record]) -> Levels:
    system, subclass = system_of(item), _subclass(item, items)
    casting = system["spellcasting"]
    if subclass and system_of(subclass)["spellcasting"]["progression"].text not in ("", "none"):
        casting = system_of(subclass)["spellcasting"]
    progression = casting["progression"].text
    die = system["hd"]["denomination"] or system["hitDice"]
    return Levels(
        name=item.name,
        level=system["levels"].number(f"level as a {item.name}", 1),
        hit_die=replace(die, data=die.text.removeprefix("d")).number("hit die", 1),
        subclass=subclass.name if subclass else system["subclass"].text,
        casts_with=ability_called(casting["ability"].text) or "",
        divisor=_DIVISORS.get(progression, 0),
        rounds_up=progression == "artificer" or (progression == "half" and _is_2024(item)),
        pact=progression == "pact",
    )


def _actor(document: Record, items: list[Record], character: Character) -> Actor:
    """With what Foundry adds to its data before effects apply: levels, and its species' speed."""
    system = system_of(document)
    if not all(isinstance(system[each].data, dict) for each in ("attributes", "abilities")):
        raise Invalid(f"{character.name} has no scores", document.span(), "export it again")
    data: dict[str, Any] = deepcopy(system.data)
    data["details"] = {"level": character.level}
    data["classes"] = {_identifier(e): system_of(e).data for e in _of_type(items, "class")}
    movements = [system["attributes"]["movement"]]
    movements += (system_of(each)["movement"] for each in _of_type(items, "race"))
    walks = (((e["speeds"] or e)["walk"].text, e["units"].text) for e in movements)
    walk, units = next((each for each in walks if each[0] not in ("", "0")), ("", ""))
    if units == "m" and re.fullmatch(r"\d{1,4}(?:\.\d+)?", walk):
        walk = str(round(float(walk) * 10 / 3))
    data["attributes"]["movement"] = {"walk": walk, "bonus": movements[0]["bonus"].text}
    return Actor(character.name, replace(system, data=data), items, proficiency_at(character.level))


def _scaled(formula: str, items: list[Record]) -> str:
    """With each value that goes by a class's level written in."""

    def value(found: re.Match[str]) -> str:
        for item in _of_type(items, "class"):
            level = system_of(item)["levels"].number("level")
            owners = (e for e in (item, _subclass(item, items)) if e and _identifier(e) == found[1])
            for each in (a for owner in owners for a in _advancements(owner, "ScaleValue")):
                name = each["configuration"]["identifier"].text or each["title"].text
                if slug(name) == slug(found[2]):
                    steps = dict(each["configuration"]["scale"].items())
                    reached = (steps.get(str(at)) for at in range(level, 0, -1))
                    step = next(filter(None, reached), None)
                    return (step["value"].text or found[0]) if step else "0"
        return found[0]

    return _SCALE.sub(value, formula)


def _add_effects(document: Record, actor: Actor, character: Character) -> None:
    """Changes to figures are made in the actor. Those to rolls become bonuses."""
    changes = []
    for source, effect in active_effects(document):
        if not is_passing(effect):
            changes += [(source, each) for each in changes_of(effect)]
        elif changes_of(effect):
            character.left_out.append(f"the passing effect {effect.first('name', 'label').text}")
    rolls = [("", key, at_path(actor.system, key).text) for key in _BONUSES]
    alert = "@prof" if character.is_2024 else "5"
    if document["flags"]["dnd5e"]["initiativeAlert"].is_set:
        rolls.append(("Alert", "attributes.init.bonus", alert))
    for source, change in sorted(changes, key=lambda each: priority_of(each[1])):
        key, value = (
            change["key"].text.partition(".")[2],
            _scaled(change["value"].text, actor.items),
        )
        if re.fullmatch(_FIGURES.numbers, key):
            value = actor.total(value)
        if key == "dnd5e.initiativeAlert":
            rolls = [each for each in rolls if each[0] != "Alert"]
            rolls.append(("Alert", "attributes.init.bonus", alert))
        elif key in _BONUSES and mode_of(change) == "add":
            rolls.append((source, key, value))
        elif apply(change, value, actor.system.data, _FIGURES) or _INERT.fullmatch(key):
            continue
        elif _VITAL.fullmatch(key):
            character.unread.append(f"the change that {source} makes to {key}")
        else:
            character.bonuses.append(Bonus(source, key, ""))
    character.bonuses += (
        Bonus(source, _BONUSES[key], actor.total(value)) for source, key, value in rolls if value
    )
    if "calcs" in actor.system["attributes"]["ac"]:
        character.unread.append("the ways of working out armour class: only armour was counted")


def _number(actor: Actor, formula: Record, what: str, character: Character) -> int:
    number = whole(actor.total(_scaled(formula.text, actor.items)))
    if number is None:
        character.unread.append(f"the {what} “{formula.text}” (give it as a number)")
    return number or 0


def _hit_points(actor: Actor, classes: list[Record], character: Character) -> int:
    """A maximum that is typed in stands alone. Otherwise each level has its roll."""
    hp = actor.system["attributes"]["hp"]
    if hp["max"].is_set:
        return hp["max"].number("hit points", 1)
    total = 0
    for item, own in zip(classes, character.classes, strict=True):
        rolls = {k: v for e in _advancements(item, "HitPoints") for k, v in e["value"].items()}
        usual = {"max": own.hit_die, "avg": own.hit_die // 2 + 1}
        for level in range(1, own.level + 1):
            if not (roll := rolls.get(str(level))):
                cause = f"{character.name} has no hit points for level {level} as a {own.name}"
                raise Invalid(cause, item.span(), "choose them in Foundry, or type in a maximum")
            rolled = usual.get(roll.text) or roll.number("roll for hit points")
            total += max(1, rolled + actor.modifier("con"))
    each = _number(actor, hp["bonuses"]["level"], "hit points for each level", character)
    once = _number(actor, hp["bonuses"]["overall"], "bonus to hit points", character)
    return total + each * character.level + once


def _origin(feat: Record, character: Character) -> Origin:
    """Before dnd5e 2.1 a feature had no type, and only its requirements tell."""
    system = system_of(feat)
    kind, subtype = system["type"]["value"].text, system["type"]["subtype"].text
    needs = system["requirements"].text
    if subtype == "fightingStyle" or feat.name.startswith("Fighting Style:"):
        return "style"
    if kind in ("race", "background") or (not kind and needs and needs in character.species):
        return "species"
    givers = [name for each in character.classes for name in (each.name, each.subclass) if name]
    if kind == "class" or (not kind and any(name in needs for name in givers)):
        is_option = subtype not in ("", "channelDivinity", "ki") or ":" in feat.name
        return "option" if is_option else "class"
    return "feat"


def _add_spells(actor: Actor, character: Character) -> None:
    """Those that are prepared. Whoever has prepared none is taken to know them all."""
    spells: list[tuple[str, bool]] = []
    prepares = False
    for spell in _of_type(actor.items, "spell"):
        if spell["flags"]["dnd5e"]["cachedFor"]:
            continue  # An item casts it.
        system = system_of(spell)
        method = system["method"].text or system["preparation"]["mode"].text
        prepared = system["prepared"] if "prepared" in system else system["preparation"]["prepared"]
        is_cantrip = not system["level"].is_set
        uses = whole(actor.total(_scaled(system["uses"]["max"].text, actor.items)))
        if not is_cantrip and (uses or method in ("innate", "atwill")):
            character.innate_spells[spell.name] = uses or (None if method == "atwill" else 1)
        if is_cantrip or method not in ("innate", "atwill", "ritual"):
            is_fixed = is_cantrip or method in ("always", "pact") or prepared.text == "2"
            prepares = prepares or (prepared.is_set and not is_fixed)
            spells.append((spell.name, is_fixed or prepared.is_set))
    character.spells = [name for name, is_ready in spells if is_ready or not prepares]
