"""How a typed name is matched to a declared one, and what to suggest when none matches."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import islice, pairwise

_SEPARATORS = re.compile(r"[\s_\-‐‑‒–—]+")
_APOSTROPHES, _PUNCTUATION = re.compile(r"['’]"), re.compile(r"[/,.:()!?]")

# Comparing is quadratic in a name's length, and a stranger's file may hold any number of names.
_LONGEST_COMPARED = 60
_MOST_COMPARED = 2_000
# So few choices are taken in at a glance, and so many can still be read through.
_GLANCE = 12
_MOST_LISTED = 100

# Any two letters but those that make a word.
_INITIALS = re.compile(
    r"(?<!\S)(?!a[hmnstx]|b[ey]|[dgnst]o|[hmw]e|i[fnst]|[kpq]i|my|o[fhnrx]|u[ps]|vs)[a-z]{2}(?!\S)"
)


def fold(name: str) -> str:
    """One spelling for every letter case, with spaces, hyphens and underscores alike."""
    return _fold_again(name) if len(name) <= _LONGEST_COMPARED else _fold(name)


def _fold(name: str) -> str:
    return _SEPARATORS.sub("_", unicodedata.normalize("NFC", name).strip().casefold())


_fold_again = lru_cache(4096)(_fold)


def slug(name: str) -> str:
    """A name as one word: "Hunter's Mark" is `hunters_mark`."""
    return fold(_PUNCTUATION.sub(" ", _APOSTROPHES.sub("", name)))


def labelled(name: str) -> str:
    """A declared name as a label. Two letters that make no word are initials: `Max HP`."""
    words = _INITIALS.sub(lambda found: found[0].upper(), spoken(name))
    return words[:1].upper() + words[1:]


def spoken(name: str) -> str:
    """A declared name as it is read aloud: `out_cold` is "out cold"."""
    return name.replace("_", " ")


def closest(name: str, known: Iterable[str]) -> str | None:
    """The known name that `name` is most likely a slip for."""
    import difflib

    folded = {fold(other)[:_LONGEST_COMPARED]: other for other in islice(known, _MOST_COMPARED)}
    found = difflib.get_close_matches(fold(name)[:_LONGEST_COMPARED], folded, n=1, cutoff=0.65)
    return folded[found[0]] if found else None


def misspelt(name: str, known: Iterable[str]) -> str | None:
    """As `closest`, for a name that may well be right and only unknown. The words that two names
    share then count for nothing: "wall of force" is no slip for "wall of fire"."""
    from difflib import SequenceMatcher

    if (near := closest(name, known)) is None:
        return None
    typed, meant = (slug(each[:_LONGEST_COMPARED]).split("_") for each in (name, near))
    extra = "".join(word for word in typed if word not in meant)
    missing = "".join(word for word in meant if word not in typed)
    return near if not extra or SequenceMatcher(None, extra, missing).ratio() >= 0.75 else None


def listed(items: Iterable[str], last: str = "or", most: int = _MOST_LISTED) -> str:
    """`a, b or c`, cut short after `most` items."""
    words = list(items)
    if len(words) > most:
        return f"{', '.join(words[:most])} {last} {len(words) - most} more"
    return f"{', '.join(words[:-1])} {last} {words[-1]}" if len(words) > 1 else "".join(words)


def suggestion(name: str, known: Iterable[str]) -> str:
    """A cure for an unknown name: the likely one, or else the choices."""
    names = list(known)
    near = closest(name, names)
    return f"did you mean `{near}`?" if near else choices(name, names)


def choices(name: str, known: list[str]) -> str:
    """All of them, the nearest to `name` first. Of very many, it says where to see the rest."""
    if name and len(known) > _GLANCE:
        known = sorted(known[:_MOST_COMPARED], key=_unlikeness_to(name)) + known[_MOST_COMPARED:]
    quoted = [f"`{each}`" for each in known]
    if len(known) > _MOST_LISTED:
        return f"choose from {listed(quoted, most=_GLANCE)}; `houserule show` lists the rules' own"
    return f"choose from {listed(quoted)}" if known else ""


def _unlikeness_to(name: str) -> Callable[[str], float]:
    """By the pairs of letters that two names share, which is far quicker than `difflib`."""

    def pairs(word: str) -> set[tuple[str, str]]:
        return set(pairwise(f"_{fold(word)[:_LONGEST_COMPARED]}_"))

    own = pairs(name)
    return lambda other: len(own ^ pairs(other)) / len(own | pairs(other))


def with_article(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def ordinal(number: int) -> str:
    is_teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if is_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
