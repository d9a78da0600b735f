"""The YAML of Obsidian's Fantasy Statblocks: in `statblock` fences, or as a note's properties."""

import re
from collections.abc import Iterator
from dataclasses import replace

from houserule.diagnostics import Source, Span
from houserule.documents.reading import read_document
from houserule.errors import Invalid, Unreadable
from houserule.importers.creatures.formats.figures import (
    challenge_in,
    number_in,
    other_armour,
    saves_in,
    skills_in,
)
from houserule.importers.creatures.formats.records import (
    Record,
    features_in,
    name_of,
    pairs_in,
    senses_in,
    speeds_in,
)
from houserule.importers.creatures.markup import unlinked
from houserule.importers.creatures.statblock import ABILITIES, DEFENCES, Feature, Section, StatBlock

_FENCE = re.compile(
    r"^([> \t]*)(?:```+|~~~+) ?statblock[ \t]*\n(.*?)(?:^[> \t]*(?:```|~~~)|\Z)", re.M | re.S
)
_PROPERTIES = re.compile(r"()---[ \t]*\n(.*?)^---", re.M | re.S)
_LINK = re.compile(r"""\[\[[^\[\]"\n,]*\]\]|\[[^\[\]"\n]*\]\([^()\n]*\)""")
_SECTIONS: dict[str, Section] = {
    "actions": "action",
    "traits": "trait",
    "bonus_actions": "bonus action",
    "reactions": "reaction",
    "legendary_actions": "legendary action",
    "mythic_actions": "lair action",
    "lair_actions": "lair action",
}


def find_fences(source: Source) -> list[re.Match[str]]:
    fences = list(_FENCE.finditer(source.text))
    top = _PROPERTIES.match(source.text)
    if top and all(re.search(f"^{key}:", top[2], re.M) for key in ("statblock", "hp")):
        # A fence in such a note only shows the creature that the properties define.
        return [top, *(each for each in fences if re.search(r"\bhp\"?:", each[2]))]
    return fences


def read_fence(source: Source, fence: re.Match[str]) -> StatBlock:
    # Blanking the marks of a quotation keeps every character in its place.
    text = re.sub(r"^[> ]*>", lambda marks: " " * len(marks[0]), fence[2], flags=re.M)
    text = text if ">" in fence[1] else fence[2]
    # YAML would take a link for a list. Each line keeps its length, so errors keep their lines.
    lines = text.replace("\N{NO-BREAK SPACE}", " ").split("\n")
    text = "\n".join(_LINK.sub(lambda link: unlinked(link[0]), e).ljust(len(e)) for e in lines)

    def moved(span: Span | None) -> Span:
        start, end = (span.start, span.end) if span else (0, 0)
        return Span(source, fence.start(2) + start, fence.start(2) + end)

    try:
        document = read_document(Source("statblock", text))
    except Unreadable as error:
        raise Invalid(error.text, moved(error.diagnostics[0].span), error.cure) from None
    return read_fantasy_statblock(Record(document.data, lambda *at: moved(document.span(*at))))


def read_fantasy_statblock(creature: Record) -> StatBlock:
    base = creature.first("monster", "creature", "extends")
    if base and not (creature["hp"] and creature["ac"]):
        raise Invalid(
            f"this only points at `{base.name}` in Obsidian's bestiary",
            base.span(),
            "import the note that has its figures",
        )
    unread = [f"whatever it takes from {base.name}"] if base else []
    armour, aside = number_in(creature["ac"].prose, "armour class", creature["ac"].span)
    features = [
        feature
        for key, section in _SECTIONS.items()
        for feature in features_in(creature[key], section)
    ]
    if spells := "\n".join(_pairs(creature["spells"], ": ")):
        features.append(Feature("trait", "Spellcasting", spells))
    if preamble := creature["legendary_description"].prose:
        features.append(Feature("legendary action", "", preamble))
    block = StatBlock(
        name=name_of(creature, "name", "monster"),
        kind=creature["type"].name,
        size=creature["size"].name,
        hit_points=creature["hp"].number("hit points", 1),
        hit_dice=creature["hit_dice"].text or creature["hp"].text,
        armour_class=armour,
        other_armour=other_armour(aside),
        speed=speeds_in(creature["speed"]),
        senses=senses_in(creature["senses"]),
        initiative=creature.first("modifier", "initiative").optional("initiative"),
        scores={
            ability: score.number(ability)
            for ability, score in zip(ABILITIES, creature["stats"].each(), strict=False)
        },
        challenge=challenge_in(creature["cr"].text, unread),
        saves=saves_in(", ".join(_pairs(creature["saves"], " ")), unread),
        skills=skills_in(", ".join(_pairs(creature["skillsaves"], " "))),
        defences={kind: ", ".join(creature[f"damage_{kind}"].names) for kind in DEFENCES},
        condition_immunities=", ".join(creature["condition_immunities"].names),
        features=tuple(features),
    )
    unread += [
        f"the list “{key}” (the lists that are read: {', '.join(_SECTIONS)})"
        for key in creature.unasked()
        if any("desc" in each for each in creature[key].each())
    ]
    return replace(block, unread=tuple(unread))


def _pairs(entries: Record, between: str) -> Iterator[str]:
    for entry in entries.each():
        yield from (between.join(filter(None, pair)) for pair in pairs_in(entry))
