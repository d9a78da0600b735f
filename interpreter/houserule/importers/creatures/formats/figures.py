"""Figures as stat blocks write them: `15 (leather armor)`, `1/4 (50 XP)`, `Dex +4, Wis +2`."""

import re
import unicodedata
from collections.abc import Callable
from fractions import Fraction

from houserule.diagnostics import Span
from houserule.errors import Invalid
from houserule.importers.creatures.statblock import ability_called
from houserule.tablefiles.keys import is_date
from houserule.tablefiles.sheets import tidy

_NUMBER = re.compile(
    r"([-+]?\d{1,3}(?:,\d{3})+|[-+]?\d{1,9})(?:\.0+)?(?: ?\((.*)\)\.?| ?(\(.*)|[ ,;]+(\D.*)|[.,;])?"
)
_RATING = re.compile(
    r"(1/[248]|\d{0,2}[.,]\d{1,16}(?:e[-+]?\d\d?)?|\d\d?(?:e[-+]?\d\d?)?)"
    r"(?:[.,;]?$|[,;]? ?[(\[]|[,;]? (?!or\b|to\b)[a-z]|[ ,;]+[-–—/]? ?[\d,]+ ?xp)",
    re.I,
)
_FRACTIONS = (Fraction(1, 8), Fraction(1, 4), Fraction(1, 2))
_SAVE = re.compile(r"([A-Za-z]+)[.:]? ?(?:([-+]?) ?(\d{1,3})(?:\.0+)?)?")
_NOTHING = ("", "-", "–", "—", "⏤", "--", "none", "n/a", "na", "#n/a", "nan", "null", "nil")


def is_blank(text: str) -> bool:
    return text.lower() in _NOTHING


def number_in(
    value: object, what: str, place: Callable[[], Span], least: int | None = None
) -> tuple[int, str]:
    """A whole number, and the aside that may follow it, as in `15 (leather armor)`."""
    text = tidy("" if value is None else str(value)).replace("−", "-")
    text = unicodedata.normalize("NFKC", text)
    if re.fullmatch(r"-?\d(?:\.\d+)?e\+?0?\d", text, re.I):
        text = str(float(text))
    found = _NUMBER.fullmatch(text)
    if not found:
        cause = (
            f"`{text}` is not a whole number, for the {what}" if text else f"the {what} is missing"
        )
        raise Invalid(cause, place(), "write a number such as 13")
    number = int(found[1].replace(",", ""))
    if least is not None and number < least:
        raise Invalid(f"the {what} is {number}", place(), f"it must be at least {least}")
    return number, found[2] or found[3] or found[4] or ""


def other_armour(aside: str) -> tuple[str, ...]:
    """What follows an armour class, if it gives another."""
    return (f"“{aside}”",) if re.search(r"(?<![+\d])\d", aside) else ()


def challenge_in(text: str, unread: list[str]) -> Fraction | None:
    found = _RATING.match(unicodedata.normalize("NFKC", text).replace("⁄", "/"))
    # A spreadsheet turns 1/2, 1/4 and 1/8 into dates, such as 4-Jan, and may round 0.125.
    if found and ("/" in found[1] or not is_date(text)):
        rating = Fraction(found[1].replace(",", "."))
        rating = next((each for each in _FRACTIONS if abs(each - rating) < 0.01), rating)
        if rating in _FRACTIONS or (rating.denominator == 1 and rating < 100):
            return rating
    if not is_blank(text.partition(" ")[0]):
        unread.append(f"the challenge rating “{text}” (write it as in 5, 1/2 or 0.5)")
    return None


def saves_in(text: str, unread: list[str]) -> dict[str, int | None]:
    saves: dict[str, int | None] = {}
    for save in re.split(r" ?[,;] ?|(?<=\d) (?=[A-Za-z]{3,} ?[-+])", re.sub("[−–]", "-", text)):
        found = _SAVE.fullmatch(save.rstrip("."))
        if found and (ability := ability_called(found[1])):
            saves[ability] = int(found[2] + found[3]) if found[3] else None
        elif not is_blank(save):
            unread.append(f"the saving throw “{save}” (write it as in Dex +4)")
    return saves


def skills_in(text: str) -> dict[str, int | None]:
    found = re.findall(r"([A-Za-z][A-Za-z ]*[a-z])(?: ([-+]?\d{1,3}))?", text.replace("_", " "))
    return {
        name.title().replace(" Of ", " of "): int(bonus) if bonus else None
        for name, bonus in found
        if not is_blank(text)
    }
