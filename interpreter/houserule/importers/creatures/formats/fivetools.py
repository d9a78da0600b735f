"""Homebrew in the style of 5etools: `{"monster": […]}`."""

from collections.abc import Iterator
from dataclasses import replace

from houserule.errors import Invalid
from houserule.importers.creatures.formats.figures import challenge_in, saves_in, skills_in
from houserule.importers.creatures.formats.records import Record, by_ability, name_of
from houserule.importers.creatures.markup import plain
from houserule.importers.creatures.statblock import (
    SIZES,
    Feature,
    Section,
    StatBlock,
    proficiency_at,
)

_SECTIONS: dict[str, Section] = {
    "action": "action",
    "trait": "trait",
    "bonus": "bonus action",
    "reaction": "reaction",
    "legendary": "legendary action",
    "mythic": "lair action",
}
_DEFENCES = {"resistances": "resist", "vulnerabilities": "vulnerable", "immunities": "immune"}
_PERIODS = {"daily": "day", "rest": "rest", "restLong": "day"}
_PERIODS |= dict.fromkeys(("weekly", "monthly", "yearly"), "day")
_ABOUT_CASTING = ("name", "type", "ability", "hidden", "chargesItem")


def read_fivetools(monster: Record) -> StatBlock:
    name = name_of(monster, "name")
    if monster["_copy"]:
        raise Invalid(
            f"`{name}` is only a list of changes to `{monster['_copy'].name}`",
            monster["_copy"].span(),
            "in 5etools, download its whole stat block as JSON or Markdown",
        )
    unread: list[str] = []
    if mode := monster["initiative"]["advantageMode"].text:
        unread.append(f"{'dis' * (mode != 'adv')}advantage on initiative")
    armour, *others = monster["ac"].each() or [monster["ac"]]
    kind = _inner(monster["type"], "type")
    kind = next(iter(kind["choose"].each()), kind)
    saves = (f"{ability} {bonus.text}" for ability, bonus in monster["save"].items())
    skills = (f"{key} {bonus.text}" for key, bonus in monster["skill"].items() if key != "other")
    letter = "".join(monster["size"].names[:1]).lower()
    block = StatBlock(
        name=name,
        slug=f"{name} {monster['source'].text}",
        kind=f"swarm of {kind.text}s" if monster["type"]["swarmSize"] else kind.text,
        size=next((each for each in SIZES if each[0] == letter), ""),
        hit_points=_inner(monster["hp"], "average", "special").number("hit points", 1),
        hit_dice=monster["hp"]["formula"].text,
        armour_class=_inner(armour, "ac", "special").number("armour class"),
        other_armour=tuple(
            f"{_inner(each, 'ac', 'special').text} {each['condition'].prose}".strip()
            for each in others
        ),
        speed=_speed(monster["speed"]),
        senses=", ".join(monster["senses"].names),
        scores=by_ability(monster, lambda ability: ability[:3]),
        challenge=challenge_in(_inner(monster["cr"], "cr").text, unread),
        saves=saves_in(", ".join(saves), unread),
        skills=skills_in(", ".join(skills)),
        defences={kind: "; ".join(_groups(monster[key], key)) for kind, key in _DEFENCES.items()},
        condition_immunities="; ".join(_groups(monster["conditionImmune"], "conditionImmune")),
        features=(
            *(
                Feature(section, each.name, "\n".join(_lines(each["entries"])))
                for key, section in _SECTIONS.items()
                for each in monster[key].each()
            ),
            *map(_spellcasting, monster["spellcasting"].each()),
        ),
        legendary_actions=monster["legendaryActions"].optional(),
        unread=tuple(unread),
    )
    return replace(block, initiative=_initiative(monster["initiative"], block))


def _inner(value: Record, *keys: str) -> Record:
    """Most values may be plain, or wrapped in an object that qualifies them."""
    return value.first(*keys) if isinstance(value.data, dict) else value


def _initiative(given: Record, block: StatBlock) -> int | None:
    if given["proficiency"] and block.challenge is not None:
        times = given["proficiency"].number("initiative")
        return block.modifier("dexterity") + times * proficiency_at(block.challenge)
    return _inner(given, "initiative").optional()


def _speed(speed: Record) -> str:
    ways = [
        f"{way} {_inner(feet, 'number').text}"
        for way, feet in speed.items()
        if way not in ("canHover", "alternate", "choose", "hidden")
    ]
    return ", ".join(ways) if isinstance(speed.data, dict) else speed.text


def _groups(entries: Record, key: str) -> Iterator[str]:
    for entry in entries.each():
        if key in entry:
            types = ", ".join(_groups(entry[key], key))
            yield f"{entry['preNote'].prose} {types} {entry['note'].prose}".strip()
        else:
            yield _inner(entry, "special").prose


def _lines(entries: Record) -> Iterator[str]:
    for entry in entries.each():
        if not isinstance(entry.data, dict):
            yield entry.prose
        elif "attackEntries" in entry:
            opening = plain(f"{{@atk {entry['attackType'].text.lower()}}}")
            aim, hit = (" ".join(_lines(entry[key])) for key in ("attackEntries", "hitEntries"))
            yield f"{opening} {aim} Hit: {hit}"
        else:
            # Whatever kind of entry it is, its words are kept.
            parts = (inner for key, inner in entry.items() if key not in ("type", "name", "style"))
            inside = "\n".join(line for part in parts for line in _lines(part))
            yield f"{entry.name.rstrip('.:')}. {inside}" if entry["name"] else inside


def _spellcasting(casting: Record) -> Feature:
    def listed(spells: Record) -> str:
        return ", ".join(_inner(each, "entry").prose for each in spells.each())

    lines = list(_lines(casting["headerEntries"]))
    if casting["will"]:
        lines.append(f"At will: {listed(casting['will'])}")
    for key, period in _PERIODS.items():
        for times, spells in casting[key].items():
            lines.append(f"{times.rstrip('e')}/{period}: {listed(spells)}")
    for level, group in casting["spells"].items():
        label = "Cantrips" if level == "0" else f"Level {level} ({group['slots'].text or 0} slots)"
        lines.append(f"{label}: {listed(group['spells'])}")
    section = _SECTIONS.get(casting["displayAs"].text, "trait")
    lines += _lines(casting["footerEntries"])
    for key in casting.unasked():
        if key not in _ABOUT_CASTING:
            groups = casting[key].items() or [("", casting[key])]
            lines += [f"{key.title()} {how}".strip() + f": {listed(some)}" for how, some in groups]
    return Feature(section, casting.name, "\n".join(lines))
