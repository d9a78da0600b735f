"""What the first column of someone else's table says: totals, the dice, or a spreadsheet's date."""

import re
from functools import lru_cache

from houserule import dice
from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid
from houserule.syntax.nodes import Cell
from houserule.syntax.ranges import Range, parse_ranges

_LONGEST_KEY = 200
_RESPELT = [
    (re.compile(pattern, re.IGNORECASE), spelling)
    for pattern, spelling in [
        # How people stop a spreadsheet from seeing a date.
        (r"""^'|^="(.*)"$""", r"\1"),
        (r"(?<=\d)(?:\.0+|[.):])$", ""),
        (r"(?<=\d) ?(?:--+|…|~|through) ?(?=[-−]?\d)", "-"),
    ]
]
_MONTH = (
    r"(?:jan|f[eé][bv]|m[aä]r|mrz|a[pvb]r|ma[yi]|ju[nl]|jui|a[ou][gû]|ago|se[pt]|o[ck]t|nov|d[eéi][cz]"
    r"|ene)[a-zé]{0,6}\.?"
)
_DATE = re.compile(
    rf"\d\d?[-./ ] ?{_MONTH}(?:[-./ ]\d{{2,4}})?|{_MONTH}[-./ ]\d{{1,4}}(?:, \d{{4}})?"
    r"|(?:\d{4}([-./])\d\d?\1\d\d?|\d\d?([-./])\d\d?\2(?:\d\d){1,2})(?:[ T]\d\d?:\d\d.*)?"
    r"|\d\d?/\d\d?|\d\d?月\d\d?日",
    re.IGNORECASE,
)
_DICE = re.compile(
    r"(?<![^\W_])\d{0,4}[dw](?:\d{1,7}|%|f\b)(?:[kd][hl]\d*|!)?"
    r"(?: ?[-+−*×] ?(?:\d*d)?\d+)*(?![^\W_])",
    re.IGNORECASE,
)


@lru_cache(maxsize=4096)
def ranges_in(text: str) -> tuple[Range, ...]:
    """The totals that a key stands for; empty if it is not that kind of key."""
    if len(text) > _LONGEST_KEY or not re.search(r"\d", text) or is_date(text):
        return ()
    for pattern, spelling in _RESPELT:
        text = pattern.sub(spelling, text)
    try:
        return parse_ranges(text)
    except Invalid:
        return ()


def is_date(text: str) -> bool:
    return _DATE.fullmatch(text) is not None


def is_key(text: str) -> bool:
    """Whether it gives totals, or was meant to: a date and `9-0` were."""
    return bool(ranges_in(text) or is_date(text) or re.fullmatch(r"\d+ ?[-–—] ?\d+", text))


def turned_into_date(key: Cell) -> Diagnostic:
    return Diagnostic(
        f"a spreadsheet has turned this range into the date `{key.text}`",
        key.span,
        "format the column as plain text and type the range again, or type it as `1 to 2`",
    )


def dice_in(text: str) -> list[dice.Dice]:
    """The dice that a heading or a sentence mentions. German books write `2W6`."""
    found = []
    for mention in _DICE.finditer(text):
        try:
            found.append(dice.parse(mention[0].lower().replace("w", "d")))
        except Invalid:
            continue
    return found


def is_roll_heading(text: str) -> bool:
    """Whether a column with this heading holds what the dice showed."""
    words = r"roll(?:s|ed)?|die|dice|d|wurf|würfel|jet|dés?|tirada|dados?|tiro"
    return bool(dice_in(text) or re.search(rf"(?<![\w'’])(?:{words})(?![\w'’])", text, re.I))


def bounds(ranges: list[Range]) -> tuple[int, int]:
    """The lowest and the highest number that is written."""
    numbers = [end for each in ranges for end in each if end is not None]
    return min(numbers), max(numbers)
