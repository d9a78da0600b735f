"""Actors of Foundry's dnd5e system, as exports and as the sources of packs.

An actor stores what Foundry works its figures out from, so they are worked out here in its way.
"""

import re
from collections.abc import Iterator

from houserule.errors import Invalid
from houserule.importers.creatures.formats.figures import challenge_in
from houserule.importers.creatures.formats.foundry_effects import with_effects
from houserule.importers.creatures.formats.foundry_items import Item
from houserule.importers.creatures.formats.foundry_rolls import Actor, system_of
from houserule.importers.creatures.formats.records import Record, name_of, senses_in
from houserule.importers.creatures.statblock import ABILITIES, Feature, StatBlock, proficiency_at
from houserule.importers.enrichers import full_name

SIZES = {"sm": "small", "med": "medium", "lg": "large", "grg": "gargantuan"}
_DEFENCES = {"resistances": "dr", "vulnerabilities": "dv", "immunities": "di"}
_WAYS = ("walk", "burrow", "climb", "fly", "swim")
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_METALS = {"sil": "silvered", "ada": "adamantine"}
_BOOKKEEPING = (
    *("_id", "_key", "_stats", "img", "prototypeToken", "token", "folder", "flags", "sort"),
    *("ownership", "permission"),
)
_UNARMOURED = {
    "mage": "13 + @abilities.dex.mod",
    "draconic": "13 + @abilities.dex.mod",
    "unarmoredMonk": "10 + @abilities.dex.mod + @abilities.wis.mod",
    "unarmoredBarb": "10 + @abilities.dex.mod + @abilities.con.mod",
    "unarmoredBard": "10 + @abilities.dex.mod + @abilities.cha.mod",
}


def read_foundry(document: Record) -> StatBlock:
    unread: list[str] = []
    document.asked.update(_BOOKKEEPING)
    name, items = name_of(document, "name"), document["items"].each()
    system = with_effects(document, unread)
    attributes, details, traits = system["attributes"], system["details"], system["traits"]
    challenge = challenge_in(details["cr"].text, unread)
    levels = sum(system_of(each)["levels"].optional() or 0 for each in items)
    actor = Actor(name, system, items, proficiency_at(max(challenge or 0, levels)))
    scores = {each: system["abilities"][each[:3]]["value"].optional() for each in ABILITIES}
    kind = details["type"]["value"].text if "value" in details["type"] else details["type"].text
    feet = attributes["movement"]["speeds"] or attributes["movement"]
    return StatBlock(
        name=name,
        rules={"2014": 2014, "2024": 2024}.get(system["source"]["rules"].text),
        kind=f"swarm of {kind}s" if details["type"]["swarm"] else kind,
        size=SIZES.get(traits["size"].text, traits["size"].text),
        hit_points=_hit_points(attributes["hp"]),
        hit_dice=attributes["hp"]["formula"].text,
        armour_class=armour_class_of(actor),
        speed=", ".join(f"{way} {feet[way].text}" for way in _WAYS if feet[way].is_set),
        senses=senses_in(attributes["senses"]["ranges"] or attributes["senses"]),
        initiative=_initiative(actor, unread),
        scores={ability: score for ability, score in scores.items() if score is not None},
        challenge=challenge,
        proficiency=actor.proficiency if levels else None,
        saves=dict(_saves(actor, unread)),
        skills=dict(_skills(actor)),
        defences={kind: defence_in(traits[key]) for kind, key in _DEFENCES.items()},
        condition_immunities=defence_in(traits["ci"]),
        features=tuple(_features(actor)),
        legendary_actions=system["resources"]["legact"]["max"].optional() or None,
        hero=document["type"].text == "character" or None,
        unread=tuple(unread),
    )


def _hit_points(hp: Record) -> int:
    if not hp["max"]:
        cause = "Foundry works out this actor's maximum hit points, and does not save them"
        raise Invalid(cause, hp.span(), "type the maximum into its sheet, and export it again")
    return hp["max"].number("hit points", 1)


def armour_class_of(actor: Actor) -> int:
    ac = actor.system["attributes"]["ac"]
    way = ac["calc"].text
    if way == "flat" or (not way and ac.first("flat", "value")):
        return ac.first("flat", "value").number("armour class")
    base, dexterity, shield = 10, actor.modifier("dex"), 0
    for item in (system_of(each) for each in actor.items if each["type"].text == "equipment"):
        armour = item["armor"]
        kind = item["type"]["value"].text or armour["type"].text
        value = (armour["value"].optional() or 0) + (armour["magicalBonus"].optional() or 0)
        if item["equipped"].is_set and kind == "shield":
            shield = value
        elif item["equipped"].is_set and kind in ("light", "medium", "heavy"):
            most = armour["dex"].optional()
            base = value
            dexterity = (
                0 if kind == "heavy" else dexterity if most is None else min(dexterity, most)
            )
    formula = ac["formula"].text if way == "custom" else _UNARMOURED.get(way, f"{base}+{dexterity}")
    if way == "natural":
        formula = str(ac["flat"].number("armour class"))
    formula = formula.replace("@attributes.ac.armor", str(base))
    formula = formula.replace("@attributes.ac.dex", str(dexterity))
    total = actor.total(formula, ac["bonus"].text)
    if not total.isdecimal():
        cure = "give it a flat armour class in Foundry"
        raise Invalid(f"the armour class {total} cannot be worked out", ac.span(), cure)
    return int(total) + shield


def _initiative(actor: Actor, unread: list[str]) -> int | None:
    own = actor.system["attributes"]["init"]
    if own["roll"]["mode"].is_set:
        unread.append(f"{'dis' * (own['roll']['mode'].text != '1')}advantage on initiative")
    total = actor.total("@mod", own["bonus"].text, ability=own["ability"].text or "dex")
    if re.fullmatch(r"-?\d+", total):
        return int(total)
    unread.append(f"the initiative bonus “{own['bonus'].text}” (give it as a number)")
    return None


def _saves(actor: Actor, unread: list[str]) -> Iterator[tuple[str, int]]:
    for ability in ABILITIES:
        own = actor.system["abilities"][ability[:3]]
        more = (own["bonuses"]["save"].text, actor.system["bonuses"]["abilities"]["save"].text)
        total = actor.total("@mod", "@prof" * own["proficient"].is_set, *more, ability=ability)
        if not re.fullmatch(r"-?\d+", total):
            unread.append(f"the {ability} save “{total}”")
        elif int(total) != actor.modifier(ability):
            yield ability, int(total)


def _skills(actor: Actor) -> Iterator[tuple[str, int]]:
    for key, skill in actor.system["skills"].items():
        if skill["value"].is_set and re.fullmatch(r"-?\d+", total := actor.skill(key)):
            yield full_name(key), int(total)


def defence_in(trait: Record) -> str:
    types, bypasses = trait["value"].names, trait["bypasses"].names
    if "physical" in types:
        types, bypasses = [*(each for each in types if each != "physical"), *_PHYSICAL], ["mgc"]
    physical = [each for each in types if each in _PHYSICAL and bypasses]
    groups = [*(each for each in types if each not in physical), trait["custom"].text]
    if physical:
        metals = " or ".join(_METALS.get(each, each) for each in bypasses if each != "mgc")
        attacks = "nonmagical attacks" if "mgc" in bypasses else "attacks"
        unless = f" that aren't {metals}" if metals else ""
        groups.append(f"{', '.join(physical)} from {attacks}{unless}")
    return "; ".join(filter(None, groups))


def _features(actor: Actor) -> Iterator[Feature]:
    items = sorted(actor.items, key=lambda each: each["sort"].optional() or 0)
    # Gear counts if it can be used, as a wand or a potion can.
    features = [
        item.feature()
        for item in (Item(actor, each) for each in items if each["type"].text != "spell")
        if item.record["type"].text in ("weapon", "feat") or item.is_usable
    ]
    # The spells are items of their own, and the text that lists them is often only links.
    yield from (each for each in features if "spellcasting" not in each.name.lower())
    if spells := [each for each in items if each["type"].text == "spell"]:
        yield Feature("trait", "Spellcasting", "\n".join(_spell_lines(actor, spells, features)))
    else:
        yield from (each for each in features if "spellcasting" in each.name.lower())


def _spell_lines(actor: Actor, spells: list[Record], features: list[Feature]) -> Iterator[str]:
    """Its own list if it has one, and otherwise one made from its spells."""
    dc = actor.dc(actor.casts_with)
    said = [each.text for each in features if "spellcasting" in each.name.lower()]
    if any(
        re.search(r"(?:at will\)?|slots?\)|/day(?: each)?) ?: ?\w", each, re.I) for each in said
    ):
        yield from said
        return
    level = actor.system["details"]["spellLevel"] or actor.system["attributes"]["spell"]["level"]
    yield f"It is a {level.text}th-level spellcaster." * level.is_set
    yield f"Its spellcasting ability is {full_name(actor.casts_with)}"
    yield f"(spell save DC {dc}, {dc - 8:+} to hit with spell attacks)."
    for spell in spells:
        own = system_of(spell)
        slots = actor.system["spells"][f"spell{own['level'].text}"].first(
            "override", "max", "value"
        )
        method = own["method"].text or own["preparation"]["mode"].text
        if own["uses"]["max"].is_set:
            yield f"{actor.total(own['uses']['max'].text)}/day: {spell.name}"
        elif method in ("atwill", "innate") or not own["level"].is_set:
            yield f"{'At will' if own['level'].is_set else 'Cantrips'}: {spell.name}"
        else:
            yield f"Level {own['level'].text} ({slots.text or 0} slots): {spell.name}"
