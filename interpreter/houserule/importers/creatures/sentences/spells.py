"""Spellcasting: the ability, the DC, the slots and the names of the spells."""

import re

from houserule.importers.creatures.sentences.meanings import Spells, Usage
from houserule.importers.creatures.sentences.wording import normal
from houserule.importers.creatures.statblock import ability_called
from houserule.importers.creatures.vocabulary import spellbook
from houserule.names import fold

_HEADING = re.compile(
    r"(?:(?P<will>at[- ]will)|(?P<cantrips>cantrips?)(?: \([^()]*\))?"
    r"|(?P<day>\d\d?)(?:e|x| times?)?(?: ?/ ?| per )(?:day|(?:\w+ )?rest)"
    r"(?: each| ea\.?| \(each\))?"
    r"|(?!(?<=[a-z] )\d ?:)(?<!-)\b(?:level |\d\w\w ?- ?)?(?P<level>\d)(?:st|nd|rd|th)?"
    r"(?:[- ](?:level|circle))?(?: \((?P<slots>\d\d?)\b[^()]*\))?)(?: ?:| --? (?=[a-z]))"
)
# A line of spells under some other heading.
_OTHER_LIST = re.compile(r"[^.:]*:[^.]*[a-z][^.]*")
_UPCAST = re.compile(r"([a-z' ]+) \([^()]*(?:level \d|\d\w\w[- ]level)[^()]*\)")
_ABILITY = re.compile(r"spellcasting ability (?:score )?is (\w+)|(?:using|uses) (\w+) as \w+ spell")
_CASTS = re.compile(
    r"\bcasts? (?:the )?([a-z'/, ]+?)(?: spell)?(?:,? (?:requiring|using|on|at|in) | \(|\.)"
)


def is_spellcasting(name: str, text: str) -> bool:
    return "spellcasting" in name.lower() or "spellcasting ability" in text


def read_spells(text: str, usage: Usage) -> tuple[Spells, tuple[str, ...]]:
    """Also gives the words that were not understood."""
    # A list of spells ends with its line, where no full stop says so.
    text = normal(re.sub(r"(?<![,:])\n(?=\W*[A-Z\d])", " . ", text))
    slots: dict[int, int] = {}
    prepared: list[str] = []
    innate: dict[str, int | None] = {}
    unread: list[str] = []
    headings = list(_HEADING.finditer(text))
    for heading, following in zip(headings, [*headings[1:], None], strict=False):
        line = text[heading.end() : following.start() if following else None]
        line, _, rest = line.partition(".")
        if ":" in line:
            # Another heading follows with no full stop, so the last name runs into it.
            line, _, other = line.partition(":")[0].rpartition(",")
            rest = f"{other}:{text[heading.end() :].split(':')[1]}"
        unread.append(rest)
        names = _names(line)
        if heading["slots"]:
            slots[int(heading["level"])] = int(heading["slots"])
        if heading["will"] or heading["day"]:
            innate |= dict.fromkeys(names, int(heading["day"]) if heading["day"] else None)
        else:
            prepared += names
    opening = text[: headings[0].start()] if headings else text
    if (single := _CASTS.search(opening)) and not re.search(r"following|spells", single[1]):
        named = _names(re.sub(r"\b(?:and|or) (?!good|evil|water)", ",", single[1]))
        innate = dict.fromkeys(named, usage.per_day) | innate
    listing = opening.replace(":", ".", 1) if re.match(r"[^:]*\bspell", opening) else opening
    unread += _OTHER_LIST.findall(listing) or opening.partition(":")[2:]
    unread += [each[0] for each in _UPCAST.finditer(text) if fold(each[1]) in spellbook()]
    ability = _ABILITY.search(text)
    spells = Spells(
        ability=ability_called(ability[1] or ability[2]) if ability else None,
        level=_figure(r"(\d\d?)(?:st|nd|rd|th)[- ]level spellcaster", text),
        dc=_figure(r"save dc (\d\d?)", text),
        to_hit=_figure(r"([-+]\d\d?) to hit", text),
        slots=tuple(slots.get(level, 0) for level in range(1, max(slots, default=0) + 1)),
        prepared=tuple(prepared),
        innate=innate,
    )
    return spells, tuple(filter(None, (each.strip(" .,;-•") for each in unread)))


def _names(text: str) -> list[str]:
    names = re.split("[,;]", re.sub(r"\([^()]*\)", "", text))
    return [name for each in names if (name := each.strip(" -•"))]


def _figure(pattern: str, text: str) -> int | None:
    found = re.search(pattern, text)
    return int(found[1]) if found else None
