"""Spellcasting: the ability, the DC, the slots and the names of the spells."""

import re

from houserule.importers.creatures.sentences.meanings import Casting, Spells, Usage
from houserule.importers.creatures.sentences.wording import SELF, normal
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
_VERSION = re.compile(r"([a-z'/ ]+) \(level (\d) version\)")
# Such a form has weaker figures than its own, so the spell is only a disguise.
_DISGUISE = re.compile(r"shapechange \(beast or humanoid form only[^()]*\),? ?")
SPELL = r"[a-z'/ ]+?(?: \(level \d version\))?"
_AS_A_POWER = re.compile(
    rf"{SELF} (?:uses spellcasting to cast|casts) (?!an? )(?:the )?"
    rf"(?P<spells>{SPELL}(?:,? or {SPELL}|, (?!requiring|using|and|or){SPELL})*?)"
    r"(?: spell)?(?: on itself)?(?P<twice> twice)?"
    r"(?:, (?:requiring|using) [^.]*?(?:\(spell save dc \d+\)|as spellcasting)"
    r"|, and it can fly up to half its fly speed)?"
    rf"(?:\. it can replace one [a-z ]+ with (?P<others>{SPELL}(?: or {SPELL})*))?\.?"
)
_ABILITY = re.compile(r"spellcasting ability (?:score )?is (\w+)|(?:using|uses) (\w+) as \w+ spell")
_CASTS = re.compile(
    r"\bcasts? (?:the )?([a-z'/, ]+?)(?: spell)?(?:,? (?:requiring|using|on|at|in) | \(|\.)"
)


def is_spellcasting(name: str, text: str) -> bool:
    return "spellcasting" in name.lower() or bool(re.search("spell-?casting ability", text))


def read_spells(text: str, usage: Usage) -> tuple[Spells, tuple[str, ...]]:
    """Also gives the words that were not understood."""
    # A list of spells ends with its line, where no full stop says so.
    text = normal(re.sub(r"(?<![,:])\n(?=\W*[A-Z\d])", " . ", text))
    text = _DISGUISE.sub("", text)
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
    versions = {name.strip(): int(level) for name, level in _VERSION.findall(text)}
    versions = {name: level for name, level in versions.items() if name in innate}
    unread += [
        each[0]
        for each in _UPCAST.finditer(text)
        if fold(each[1]) in spellbook("srd-encounters") and each[1].strip() not in versions
    ]
    ability = _ABILITY.search(text)
    spells = Spells(
        ability=ability_called(ability[1] or ability[2]) if ability else None,
        level=_figure(r"(\d\d?)(?:st|nd|rd|th)[- ]level spellcaster", text),
        dc=_figure(r"save dc (\d\d?)", text),
        to_hit=_figure(r"([-+]\d\d?) to hit", text),
        slots=tuple(slots.get(level, 0) for level in range(1, max(slots, default=0) + 1)),
        prepared=tuple(prepared),
        innate=innate,
        slots_of=versions,
    )
    return spells, tuple(filter(None, (each.strip(" .,;-•") for each in unread)))


def casting_of(words: str) -> Casting:
    """From `fireball (level 5 version)`."""
    version = _VERSION.fullmatch(words)
    return Casting(version[1].strip(), int(version[2])) if version else Casting(words.strip())


def castings_in(text: str) -> list[tuple[Casting, ...]]:
    """Each choice that an action offers, if all that it does is cast. `text` is in normal form."""
    if not (found := _AS_A_POWER.fullmatch(text)):
        return []
    choices, others = (
        [casting_of(each) for each in re.split(r",? or |, ", found[group] or "") if each]
        for group in ("spells", "others")
    )
    times = 2 if found["twice"] else 1
    return [(each,) * times for each in choices] + [
        (choices[0],) * (times - 1) + (each,) for each in others
    ]


def _names(text: str) -> list[str]:
    names = re.split("[,;]", re.sub(r"\([^()]*\)", "", text))
    return [name for each in names if (name := each.strip(" -•"))]


def _figure(pattern: str, text: str) -> int | None:
    found = re.search(pattern, text)
    return int(found[1]) if found else None
