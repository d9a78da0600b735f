"""Brings the many ways of writing a thing to one, and reads the limits in a feature's name."""

import re

from houserule.importers.creatures.sentences.meanings import Usage
from houserule.importers.creatures.statblock import ABILITIES

NUMBERS = {
    word: number
    for number, word in enumerate(
        ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"), 1
    )
}
COUNT = rf"(?:{'|'.join(NUMBERS)}|\d\d?)"
# The creature itself, which stat blocks call by any part of its name or kind.
SELF = r"(?:it|she|he|they|(?:the|this) (?!target|creature)[\w'-]+(?: [\w'-]+){0,2}?)"

_MARKS = str.maketrans({"’": "'", "‘": "'", "−": "-", "–": "-", "‑": "-", "—": " -- "})
_FULL = {each[:3]: each for each in ABILITIES}
_SPELLINGS = [
    (re.compile(pattern), spelling)
    for pattern, spelling in {
        r"(?<=\d)[ -]?ft\b\.?(?=-| (?:cone|line|radius|cube|sphere))|(?<=\d) foot\b": "-foot",
        r"(?<=\d) ?ft\b\.?": " feet",
        r"saving throw": "save",
        r"\bdc(?=\d)": "dc ",
        r"spell casting": "spellcasting",
        r"\bhit\. point": "hit point",
        r"paralys": "paralyz",
        r"\bcannot\b": "can't",
        r"\bhp\b": "hit points",
        r" +(?=[ .,])": "",
    }.items()
]
_ABILITY = re.compile(rf"\b({'|'.join(_FULL)})\b(?= save| check| \(| as the|\.$| or \w+ save)")
_LIMIT = re.compile(
    r"(?:(?P<rest>recharges? (?:after|on|with|following) (?:a )?(?:short|long)[\w /]*?rest)"
    r"|recharges? (?:on (?:a )?)?(?P<recharge>[1-6])(?: ?(?:[-–—−]|to|or) ?6|\+)?"
    r"|(?P<day>\d\d?) ?(?:/ ?|per )(?:day|(?:short or |short |long )*rest)(?: each)?"
    r"(?:,? or \d\d?/day in lair)?"
    r"|(?:costs? )?(?P<cost>\d) (?:legendary )?actions?|1/turn)(?=[,;)])[,; ]*",
    re.I,
)


def normal(text: str) -> str:
    """Lower case on one line, with `feet`, `save` and the abilities spelt one way."""
    text = text.translate(_MARKS).replace("\n", " ")
    # A full stop after `ft` may end the sentence too.
    text = re.sub(r"(?<=\d) ?ft\.(?= [A-Z][a-z]+ |$)", " feet.", text).lower()
    for pattern, spelling in _SPELLINGS:
        text = pattern.sub(spelling, text)
    return _ABILITY.sub(lambda found: _FULL[found[1]], text).strip()


def sentences_in(text: str) -> list[str]:
    return [each for each in re.split(r"\.+(?: |$)", text) if each.strip(" ,;")]


def count_of(word: str) -> int:
    return NUMBERS.get(word) or int(word)


def limits_in(name: str) -> tuple[str, Usage]:
    """`Breath (Recharge 5-6)` is `Breath`, with a recharge of 5."""
    title, bracket, inside = name.strip(" .:").partition("(")
    found = {
        kind: figure
        for limit in _LIMIT.finditer(inside)
        for kind, figure in limit.groupdict().items()
        if figure
    }
    usage = Usage(
        recharge=int(found["recharge"]) if "recharge" in found else None,
        per_day=int(found["day"]) if "day" in found else 1 if "rest" in found else None,
        cost=int(found.get("cost", 1)),
    )
    left = re.sub(r" ?\(\)|[,; ]+(?=\))", "", bracket + _LIMIT.sub("", inside))
    return (title + left).strip(" ."), usage
