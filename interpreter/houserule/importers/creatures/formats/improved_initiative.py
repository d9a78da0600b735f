"""Improved Initiative's stat blocks."""

from dataclasses import replace

from houserule.importers.creatures.formats.figures import challenge_in, other_armour, saves_in
from houserule.importers.creatures.formats.records import Record, by_ability, name_of, speeds_in
from houserule.importers.creatures.statblock import DEFENCES, Feature, Section, StatBlock

_SECTIONS: dict[str, Section] = {
    "Actions": "action",
    "Traits": "trait",
    "BonusActions": "bonus action",
    "Reactions": "reaction",
    "LegendaryActions": "legendary action",
    "MythicActions": "lair action",
}


def read_improved_initiative(creature: Record) -> StatBlock:
    unread: list[str] = []
    saves = (f"{each['Name'].text} {each['Modifier'].text}" for each in creature["Saves"].each())
    block = StatBlock(
        name=name_of(creature, "Name"),
        kind=creature["Type"].text,
        hit_points=creature["HP"]["Value"].number("hit points", 1),
        hit_dice=creature["HP"]["Notes"].text,
        armour_class=creature["AC"]["Value"].number("armour class"),
        other_armour=other_armour(creature["AC"]["Notes"].text.strip("()")),
        speed=speeds_in(creature["Speed"]),
        senses=", ".join(creature["Senses"].names),
        scores=by_ability(creature["Abilities"], lambda ability: ability[:3].title()),
        challenge=challenge_in(creature["Challenge"].text, unread),
        saves=saves_in(", ".join(saves), unread),
        skills={
            each["Name"].text: each["Modifier"].optional() for each in creature["Skills"].each()
        },
        # A line of a stat block is split at its commas, so the items are not groups.
        defences={kind: ", ".join(creature[f"Damage{kind.title()}"].names) for kind in DEFENCES},
        condition_immunities=", ".join(creature["ConditionImmunities"].names),
        features=tuple(
            _feature(each, section)
            for key, section in _SECTIONS.items()
            for each in creature[key].each()
        ),
        hero=creature["Player"].text == "player" or None,
        unread=tuple(unread),
    )
    # The modifier comes on top of Dexterity's.
    extra = creature["InitiativeModifier"].optional() or 0
    return replace(block, initiative=block.modifier("dexterity") + extra)


def _feature(entry: Record, section: Section) -> Feature:
    usage = entry["Usage"].text.strip("()")
    name = entry["Name"].name + (f" ({usage})" if usage else "")
    return Feature(section, name, entry["Content"].prose)
