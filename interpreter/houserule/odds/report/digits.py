"""How many digits a figure deserves, and its words at that many."""

from typing import SupportsFloat


def deserved(margin: float | None, is_chance: bool) -> int:
    """The decimals down to the first digit of the margin. A chance's are those of a percentage."""
    most, size = (2, 100 * (margin or 0)) if is_chance else (3, margin or 0)
    return next((places for places in range(most) if size * 10**places >= 0.5), most)


def memorable(value: SupportsFloat, is_chance: bool) -> int:
    """The decimals that are worth keeping in mind: about two digits."""
    size = round(abs(float(value)), 12)
    if size in (0, 1) or (not is_chance and size.is_integer()):
        return 0
    if not is_chance:
        return 0 if size >= 19.5 else 1 if size >= 0.995 else 2
    if 0.095 <= size <= 0.99:
        return 0
    return 1 if 0.00095 <= size <= 0.999 else 2


def plain(value: SupportsFloat, places: int, is_chance: bool, sign: str = "") -> str:
    """A chance is in points."""
    return f"{float(value) * (100 if is_chance else 1):{sign}z,.{places}f}"


def worded(value: SupportsFloat, places: int, is_chance: bool) -> str:
    """Rounding never makes a chance look impossible or certain."""
    text, unit = plain(value, places, is_chance), 0.01 / 10**places
    if not is_chance:
        return text
    if float(value) > 0 and float(text) == 0:
        return f"<{plain(unit, places, True)}%"
    if float(value) < 1 - 1e-12 and float(text) == 100:
        return f">{plain(1 - unit, places, True)}%"
    return f"{text}%"


def rough(value: SupportsFloat, is_chance: bool, margin: float | None = None, more: int = 0) -> str:
    return worded(value, _places(value, is_chance, margin) + more, is_chance)


def rounded(value: SupportsFloat, is_chance: bool, margin: float | None) -> float:
    """The number that `rough` shows."""
    return round(float(value), _places(value, is_chance, margin) + 2 * is_chance)


def _places(value: SupportsFloat, is_chance: bool, margin: float | None) -> int:
    return min(memorable(value, is_chance), deserved(margin, is_chance))
