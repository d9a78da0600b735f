"""Monsters as the 5e-bits database has them, in its 2014 and 2024 editions."""

from collections.abc import Iterator

from houserule.importers.creatures.formats.figures import challenge_in, saves_in, skills_in
from houserule.importers.creatures.formats.records import (
    Record,
    by_ability,
    name_of,
    senses_in,
    speeds_in,
)
from houserule.importers.creatures.statblock import DEFENCES, Feature, Section, StatBlock

SECTIONS: dict[str, Section] = {
    "actions": "action",
    "special_abilities": "trait",
    "bonus_actions": "bonus action",
    "reactions": "reaction",
    "legendary_actions": "legendary action",
}


def read_fivebits(monster: Record) -> StatBlock:
    unread: list[str] = []
    name = name_of(monster, "name", "index")
    hit_points = monster["hit_points"].number("hit points", 1)
    # The first armour class is its own. The others need a spell, a shield or a condition.
    armour, *others = monster["armor_class"].each() or [monster["armor_class"]]
    trained = [
        (*(each["proficiency"] or each).name.rpartition(": ")[::2], each["value"].text)
        for each in monster["proficiencies"].each()
    ]
    saves = [f"{what} {bonus}" for kind, what, bonus in trained if kind.lower() == "saving throw"]
    skills = [f"{what} {bonus}" for kind, what, bonus in trained if kind.lower() != "saving throw"]
    return StatBlock(
        name=name,
        key=monster["index"].text,
        kind=monster["type"].name,
        size=monster["size"].name,
        hit_points=hit_points,
        hit_dice=monster["hit_dice"].text,
        armour_class=(armour["value"] or armour).number("armour class"),
        other_armour=tuple(map(_other_armour, others)),
        speed=speeds_in(monster["speed"]),
        senses=senses_in(monster["senses"]),
        scores=by_ability(monster),
        challenge=challenge_in(monster["challenge_rating"].text, unread),
        proficiency=monster["proficiency_bonus"].optional(),
        saves=saves_in(", ".join(saves), unread),
        skills=skills_in(", ".join(skills)),
        defences={kind: "; ".join(monster[f"damage_{kind}"].names) for kind in DEFENCES},
        condition_immunities=", ".join(monster["condition_immunities"].names),
        features=tuple(
            read_feature(each, section)
            for key, section in SECTIONS.items()
            for each in monster[key].each()
        ),
        unread=tuple(unread),
    )


def _other_armour(armour: Record) -> str:
    causes = [*armour["spell"].names, *armour["condition"].names, *armour["armor"].names]
    cause = ", ".join(causes) or armour["desc"].text
    return (armour["value"] or armour).text + (f" ({cause})" if cause else "")


def read_feature(entry: Record, section: Section) -> Feature:
    text = entry["desc"].prose
    if entry["spellcasting"] and not text.partition(":")[2].strip():
        text = "\n".join([text, *_spell_lines(entry["spellcasting"], entry["usage"]["times"].text)])
    to_hit = entry["attack_bonus"].optional()
    # The text outranks the `damage` list, which mixes in what only a failed save deals.
    damage, others = _damages(entry["damage"])
    aside = f". Other damage: {', '.join(others)}" if others else ""
    name = entry.name.rstrip(".") + _limit(entry["usage"])
    return Feature(section, name, text, to_hit, " plus ".join(damage) + aside)


def _limit(usage: Record) -> str:
    match usage["type"].text:
        case "recharge on roll":
            return f" (Recharge {usage['min_value'].text})"
        case "per day":
            return f" ({usage['times'].text}/Day)"
        case "recharge after rest":
            return f" (Recharges after a {' or '.join(usage['rest_types'].names)} rest)"
    return ""


def _damages(entries: Record) -> tuple[list[str], list[str]]:
    """What every hit deals, and what is a choice or needs a save."""
    always: list[str] = []
    others: list[str] = []
    for entry in entries.each():
        options = entry["from"]["options"].each() or entry["from"].each() or [entry]
        written = [
            f"{each['damage_dice'].text} {each['damage_type'].name.lower()}".strip()
            for each in options
        ]
        kept = 0 if entry["dc"] else 1
        always += filter(None, written[:kept])
        others += written[kept:]
    return always, others


def _spell_lines(casting: Record, times_a_day: str) -> Iterator[str]:
    """The 2024 edition leaves the list of spells out of the text."""
    if casting["ability"]:
        yield f"Its spellcasting ability is {casting['ability'].name}."
    if casting["dc"]:
        yield f"It has spell save DC {casting['dc'].text}."
    for level, slots in casting["slots"].items():
        yield f"Level {level} ({slots.text} slots):"
    for spell in casting["spells"].each():
        usage = spell["usage"]
        times = usage["times"].text or times_a_day
        limit = f"{times}/day" if times else "At will"
        if not usage and spell["level"].is_set and casting["slots"]:
            limit = f"Level {spell['level'].text}"
        yield f"{limit}: {spell.name}"
