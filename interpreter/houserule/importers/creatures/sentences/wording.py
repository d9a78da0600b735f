"""Brings the many ways of writing a thing to one."""

import re

from houserule.importers.creatures.statblock import ABILITIES
from houserule.importers.creatures.vocabulary import vocabulary

NUMBERS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
    )
}
TIMES = {"once": 1, "twice": 2, "thrice": 3, "both": 2}
COUNT = rf"(?:{'|'.join(NUMBERS)}|\d\d?)"
# The creature itself, which stat blocks call by any part of its name or kind.
SELF = r"(?:it|she|he|they|(?:the|this) (?!target|creature)[\w'-]+(?: [\w'-]+){0,2}?)"

_MARKS = str.maketrans({"’": "'", "‘": "'", "′": "'", "−": "-", "–": "-", "‑": "-", "—": " -- "})
_FULL = {each[:3]: each for each in ABILITIES}
_ANY = "|".join(ABILITIES)
_SHAPE = "(?:cone|line|radius|cube|sphere|emanation|square|cylinder)"
_FT = r"(?<=\d)(?:[ -]?ft\b\.?|')"
_SPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in {
        rf"{_FT}(?=-| {_SHAPE})|(?<=\d)(?:- | )?foot\b|(?<=\d) feet(?= {_SHAPE})": "-foot",
        rf"{_FT}(?!s\b)": " feet",
        rf"({_SHAPE})(?: of| ?[:,])? \(?(\d+) feet\b(?! (?:of|long|wide))\)?": r"\2-foot \1",
        r"saving throw": "save",
        r"\bdc[:.]? ?(?=\d)": "dc ",
        rf"\b({_ANY}) save(?:,| vs\.?| against| at)? (?:\((dc \d+)\)|(dc \d+))": r"\2\3 \1 save",
        rf"\b({_ANY}) (dc \d+)\b(?! \w+ (?:save|check))": r"\2 \1 save",
        r"(?<=\d )(\w+ save),? half(?=\.?$|\.)": r"\1 for half",
        rf"\b(dc \d+),? ({_ANY})\b(?! save| check| \(| or \w+ (?:save|check))": r"\1 \2 save",
        r"\bdmg\b": "damage",
        r"\b(\d{2,4})(?: feet|-foot)? ?(?:x|×|by) ?(?:5|10)-foot line": r"\1-foot line",
        r",? (?:or )?half(?: as much)?(?: damage)? (?:on|with) a successful (dc \d+ \w+ save)": (
            r" (\1 for half)"
        ),
        r"(?:1/2|½)(?= damage| on)": "half",
        # Open5e's copy of the 2024 rules drops this colon and this plural.
        r"\b(first|second) failure (?=the)": r"\1 failure: ",
        r"(?<=strength-based d20 test)\b": "s",
        r"spell[ -]casting": "spellcasting",
        r"\bhit\. point": "hit point",
        r"paralys": "paralyz",
        r"\bcannot\b": "can't",
        r"\bhp\b": "hit points",
        r" +(?=[ .,])": "",
    }.items()
]
_SHORT = "|".join(_FULL)
_ABILITY = re.compile(
    rf"\b({_SHORT})\b(?:\.?(?= sav| check| dc ?\d)|(?= \(| as the|\.$| or \w+ sav))"
    rf"|(?:(?<=dc \d\d )|(?<=dc \d )|(?<=dc\d\d ))({_SHORT})\b"
)


def normal(text: str) -> str:
    """Lower case on one line, with `feet`, `damage` and `dc 12 wisdom save` spelt one way."""
    text = text.translate(_MARKS).replace("\n", " ")
    # A full stop after `ft` may end the sentence too.
    text = re.sub(r"(?<=\d) ?ft\.(?= (?!Cone|Line|Cube|Sphere)[A-Z][a-z]+ |$)", " feet.", text)
    text = _ABILITY.sub(lambda found: _FULL[found[1] or found[2]], text.lower())
    for pattern, spelling in _SPELLINGS:
        text = pattern.sub(spelling, text)
    types = "|".join(vocabulary().damage_types)
    bare = rf"(\dd\d+(?: ?[-+] ?\d+)?\)? (?:{types}))\b(?!(?:,? (?:or )?(?:{types}))* damage)"
    return re.sub(bare, r"\1 damage", text).strip()


def sentences_in(text: str) -> list[str]:
    return [each for each in re.split(r"\.+(?: |$)", text) if each.strip(" ,;")]


def count_of(word: str) -> int:
    return NUMBERS.get(word) or int(word)


def stretch(text: str, words: list[re.Match[str]]) -> str:
    """From the first of some words of a text to the last, for a notice to quote."""
    return text[words[0].start() : words[-1].end()] if words else ""
