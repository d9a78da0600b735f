"""Patterns for the ways that a name or a number may be typed, to be written into a JSON Schema.

They keep to the part of regular expressions that Python, JavaScript and RE2 all read alike.
"""

from collections.abc import Iterable

from houserule.names import fold

_DASHES = "_‐-—-"
_SPECIAL = frozenset(r"^$\.*+?()[]{}|/")
_SIGN = "[-+−–]?"
_ZEROS = "0{0,84}"


def any_name(names: Iterable[str]) -> str:
    """Matches what `fold` makes the same as one of the names."""
    spelt = list(dict.fromkeys(map(_name, names)))
    return _whole(spelt[0] if len(spelt) == 1 else f"({'|'.join(spelt)})")


def number_within(limit: int) -> str:
    """Matches a whole number that is no further from 0 than `limit`."""
    digits = str(limit)
    arms = [f"[0-9]{{1,{len(digits) - 1}}}"] if len(digits) > 1 else []
    for place, digit in enumerate(digits):
        if digit != "0":
            arms.append(f"{digits[:place]}[0-{int(digit) - 1}][0-9]{{{len(digits) - place - 1}}}")
    return _whole(f"{_SIGN}{_ZEROS}({'|'.join([*arms, digits])})")


def any_number(numbers: Iterable[int]) -> str:
    signs = {-1: "[-−–]", 0: _SIGN, 1: r"\+?"}
    arms = (f"{signs[(each > 0) - (each < 0)]}{_ZEROS}{abs(each)}" for each in numbers)
    return _whole(f"({'|'.join(arms)})")


def _whole(pattern: str) -> str:
    return rf"^\s*{pattern}\s*$"


def _name(name: str) -> str:
    folded = fold(name)
    pattern = rf"[\s{_DASHES}]+".join("".join(map(_letter, word)) for word in folded.split("_"))
    # Spaces at either end are dropped, so they cannot stand for a separator there.
    some, sign = rf"[\s{_DASHES}]", f"[{_DASHES}]"
    if folded.startswith("_"):
        pattern = f"{sign}{some}*{pattern.removeprefix(f'{some}+')}"
    if folded.endswith("_") and folded != "_":
        pattern = f"{pattern.removesuffix(f'{some}+')}{some}*{sign}"
    return pattern


def _letter(letter: str) -> str:
    capital = letter.upper()
    if capital != letter and capital.casefold() == letter and len(capital) == 1:
        return f"[{letter}{capital}]"
    return f"\\{letter}" if letter in _SPECIAL else letter
