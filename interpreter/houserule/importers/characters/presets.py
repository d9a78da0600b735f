"""A character as a preset: what its player knows, and then the figures that still differ.

The preset is entered in a game to see what the rules make of it, so nothing is counted twice.
"""

import re
from collections import Counter
from typing import Any

from houserule.game.ruleset import Ruleset
from houserule.importers.characters.character import Character, whole
from houserule.importers.characters.equipment import Equipment
from houserule.importers.characters.names import Names, is_inert_feature, plain, spellings
from houserule.importers.creatures.presets.preset import Preset
from houserule.importers.creatures.sentences.inert import is_inert_spell
from houserule.importers.creatures.sentences.lines import defences_in
from houserule.importers.creatures.statblock import ABILITIES

Fields = dict[str, Any]

_COLOURS = re.compile(r"\b(black|blue|brass|bronze|copper|gold|green|red|silver|white)\b")
_DRAGONS = {"acid": "black", "cold": "white", "fire": "red", "lightning": "blue", "poison": "green"}
_GUESS = re.compile(r" \(did you mean .*")
# Where a sheet does not add these by itself, players type the bonus in.
_HELPS_SAVES = re.compile(r"(?:aura|cloak|ring) of protection|stone of good luck")
_FIELDS = {"feat": "feats", "style": "fighting_style"}


def preset_of(key: str, character: Character, rules: Ruleset, *others: Ruleset) -> Preset:
    """The sheet's figures stand under the `others` too."""
    fields: Fields = {"name": character.name}
    fields["classes"] = [f"{plain(e.name)}-{e.level}" for e in character.classes]
    subclasses = [each.subclass for each in character.classes if each.subclass]
    _put(fields, "subclass", [_spelt(rules, "subclass", each) for each in subclasses])
    _put(fields, "species", _species(character, rules))
    fields |= character.scores
    _add_features(fields, character, rules)
    equipment = Equipment(rules)
    equipment.add(character)
    _put(fields, "armour", equipment.armour)
    fields["attacks"] = equipment.attacks or ["unarmed strike"]
    weapons = Names.of(rules, "weapons")
    _put(fields, "masteries", [weapons.find(each) or plain(each) for each in character.masteries])
    _put(fields, "items", equipment.items)
    _add_spells(fields, character, rules)
    notes = character.left_out + equipment.left_out
    for each in (*others, rules):
        _add_figures(fields, character, each)
    notes += _add_defences(fields, character) + _add_bonuses(fields, character, rules)
    fields["edition"] = 2024 if character.is_2024 else 2014
    _put(fields, "not_modelled", notes)
    lacked = [_GUESS.sub("", each) for each in _entered(rules, fields)["not_modelled"]]
    _put(fields, "not_modelled", notes + [each.partition(" (")[0] for each in character.unread])
    return Preset(key, character.name, fields, list(dict.fromkeys(lacked)), character.unread)


def _put(fields: Fields, name: str, value: Any) -> None:
    if value:
        fields[name] = value


def _entered(rules: Ruleset, fields: Fields) -> Fields:
    game = rules.start(seed=0)
    game.send({"event": "enter", "id": "hero", **fields})
    while game.prompt:
        game.answer()
    return dict(game.state["entities"]["hero"])


def _lacks(rules: Ruleset, field: str, name: str) -> bool:
    lacked = _entered(rules, {"max_hp": 1, "ac": 1, field: name})["not_modelled"]
    return name in (_GUESS.sub("", each) for each in lacked)


def _spelt(rules: Ruleset, field: str, name: str) -> str:
    """These have spellings of their own in the rules, such as `oath of devotion`."""
    tried = dict.fromkeys(spellings(plain(name)))
    return next((each for each in tried if not _lacks(rules, field, each)), plain(name))


def _species(character: Character, rules: Ruleset) -> str:
    species = character.species and _spelt(rules, "species", character.species)
    if species != "dragonborn":
        return species
    traits = " ".join(plain(name) for origin, name in character.features if origin == "species")
    resisted = defences_in(character.defences.get("resistances", "")).damage
    colours = _COLOURS.findall(traits) + [_DRAGONS[each] for each in resisted if each in _DRAGONS]
    return f"{colours[0]} {species}" if colours else species


def _add_features(fields: Fields, character: Character, rules: Ruleset) -> None:
    """A class or species of 2014 answers for its own features: it has them, or it is listed."""
    known, had = Names.of(rules, "every feature"), _entered(rules, fields)["features"]
    is_strange = "species" in fields and _lacks(rules, "species", fields["species"])
    for origin, written in character.features:
        found = known.find(written)
        name = found or plain(written).removeprefix("fighting style: ")
        # `Blessed Strikes: Divine Strike` is the player's choice.
        if origin in ("class", "species") and not (found and character.is_2024 and ":" in written):
            is_wanted = origin == "species" and is_strange if found else character.is_2024
        else:
            is_wanted = True
        is_idle = is_inert_feature(name) and not (found and origin != "class")
        if is_wanted and name not in had and not is_idle:
            had.append(name)
            fields.setdefault(_FIELDS.get(origin, "features"), []).append(name)


def _add_spells(fields: Fields, character: Character, rules: Ruleset) -> None:
    known, state = Names.of(rules, "spells"), _entered(rules, fields)

    def spelt(name: str) -> str:
        # Divine Smite is a spell in 2024, and a feature here.
        is_idle = is_inert_spell(plain(name)) or plain(name) in state["features"]
        return known.find(name) or plain(name) * (not is_idle)

    _put(fields, "spells", list(dict.fromkeys(filter(None, map(spelt, character.spells)))))
    granted = [each["spell"] for each in state["innate_spells"]]
    innate = [
        {"spell": spelt(name)} | ({"per_day": uses} if uses else {})
        for name, uses in character.innate_spells.items()
        if spelt(name) not in ("", *granted)
    ]
    _put(fields, "innate_spells", innate)


def _add_figures(fields: Fields, character: Character, rules: Ruleset) -> None:
    state = _entered(rules, fields)
    added = {"max_hp": character.hit_points, "ac": character.armour_class, "speed": character.speed}
    for name, wanted in added.items():
        if wanted is not None and state[name] != wanted:
            # A figure is given bare, and the rules add what they know of, such as a ring.
            more = _entered(rules, fields | {name: wanted})[name] - wanted
            fields[name] = wanted - more
    casters = [each for each in character.classes if each.casts_with]
    figures = {
        "size": character.size or state["size"],
        "hit_die": character.classes[0].hit_die,
        "saves": character.saves,
        "attacks_per_action": max(character.attacks_per_action, state["attacks_per_action"]),
        "spell_slots": _slots(character, rules),
    }
    if casters:
        figures["spellcasting"] = max(casters, key=lambda each: each.level).casts_with
    fields |= {name: value for name, value in figures.items() if value != state[name]}
    if "spell_slots" in fields:
        fields["max_spell_slots"] = fields["spell_slots"]


def _slots(character: Character, rules: Ruleset) -> list[int]:
    """A class that casts alone rounds its share of levels up. Of several, most round down."""

    def table(name: str, level: int) -> dict[int, int]:
        slots = _entered(rules, {"classes": [f"{name}-{level}"]})["spell_slots"] if level else []
        return dict(enumerate(slots, 1))

    casters = [e for e in character.classes if e.divisor and (e.rounds_up or e.level >= e.divisor)]
    shares = (
        -(-e.level // e.divisor) if e.rounds_up or len(casters) == 1 else e.level // e.divisor
        for e in casters
    )
    pact = table("warlock", sum(each.level for each in character.classes if each.pact))
    if pact and character.pact_slots is not None:
        pact[max(pact)] = character.pact_slots
    slots = Counter(table("wizard", sum(shares)) | character.slots) + Counter(pact)
    return [slots[level] for level in range(1, max(slots, default=0) + 1)]


def _add_defences(fields: Fields, character: Character) -> list[str]:
    """Gives those that the rules have no word for."""
    notes: list[str] = []
    conditions: list[str] = []
    for name, text in character.defences.items():
        read = defences_in(text)
        is_of_conditions = name == "condition_immunities"
        _put(fields, name, [] if is_of_conditions else list(read.damage))
        conditions += read.conditions if name.endswith("immunities") else ()
        others = (*read.unread, *(read.damage if is_of_conditions else ()))
        notes += [f"{name.replace('_', ' ')}: {each}" for each in others]
    _put(fields, "condition_immunities", list(dict.fromkeys(conditions)))
    return notes


def _add_bonuses(fields: Fields, character: Character, rules: Ruleset) -> list[str]:
    """Those whose source the rules do not have. Gives the ones that no field can hold."""
    state = _entered(rules, fields)
    held = [*state["features"], *state["items"]]
    tables = [Names.of(rules, each) for each in ("every feature", "every item")]
    held += [found for each in state["items"] if (found := tables[1].find(each))]
    totals: Counter[str] = Counter()
    notes = []
    counted = [each.find(bonus.source) for bonus in character.bonuses for each in tables]
    uncounted = [each for each in held if _HELPS_SAVES.fullmatch(each) and each not in counted]
    for bonus in character.bonuses:
        if any(each.find(bonus.source) in held for each in tables):
            continue
        if uncounted and (bonus.source, bonus.to) == ("", "saves"):
            notes.append(f"its typed bonus to saves, taken to be for {' and '.join(uncounted)}")
            continue
        if not bonus.amount and is_inert_feature(plain(bonus.source)):
            continue
        amount = whole(bonus.amount)
        if amount is not None and re.fullmatch(
            r".*saves|initiative|spell (?:DC|attacks)", bonus.to
        ):
            totals[bonus.to] += amount
        elif bonus.amount != "0" and plain(bonus.source) not in held:
            source = f" from {bonus.source}" if bonus.source else ""
            what = f"{bonus.amount.strip('“”')} added to" if bonus.amount else "the change to"
            notes.append(f"{what} {bonus.to}{source}")
    _put(fields, "initiative_bonus", totals["initiative"])
    saves = []
    for ability in ABILITIES:
        if more := totals["saves"] + totals[f"{ability} saves"]:
            trained = state["proficiency"] * (ability in state["saves"])
            saves.append(
                {"ability": ability, "bonus": character.modifier(ability) + trained + more}
            )
    _put(fields, "save_bonuses", saves)
    if state["spellcasting"]:
        usual = state["proficiency"] + character.modifier(state["spellcasting"])
        _put(fields, "spell_attack", totals["spell attacks"] and usual + totals["spell attacks"])
        _put(fields, "spell_dc", totals["spell DC"] and 8 + usual + totals["spell DC"])
    return notes
