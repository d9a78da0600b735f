"""Amounts of damage: `5 (1d6 + 2) piercing damage`, `1 piercing damage` or `1d6+2 piercing`."""

import re
from dataclasses import dataclass

from houserule import dice
from houserule.errors import Invalid
from houserule.importers.creatures.sentences.meanings import Damage
from houserule.importers.creatures.statblock import ability_called
from houserule.importers.creatures.vocabulary import vocabulary

_DICE = r"\d*d\d+(?: ?[-+−–] ?(?:\d*d)?\d+)*"
AMOUNT = rf"(?:(?:\d+ ?)?\( ?\d*d\d[^()]*\)|\d+ ?\(\d+\)|(?>{_DICE}|\d{{1,9}}))"
_DAMAGE = re.compile(
    rf"(?:(?:\d+ ?)?\(([^()]+)\)|((?>{_DICE}|\d{{1,9}}))(?: \(\d+\))?"
    r"(?=$|[;)]| (?![-+x×] )|[.,](?!\d)))"
    r"(?: ?(?:points? of )?(?:(?:non)?magical )?([a-z]+)"
    r"((?:(?:, [a-z]+)*,? or [a-z]+(?= damage))?)( damage| dmg)?)?",
    re.IGNORECASE,
)
_PLUS = re.compile(r",? (?:plus|and|\+) (?:an? (?:extra|additional) )?|, ", re.IGNORECASE)
_CONDITIONAL = re.compile(
    r" (?:if|when|while|against|to|on|unless|at the|each|every|per|for|with|in|instead)\b"
    r"|[.,]? \(?(?:a successful )?(?:DC ?\d+ \w+|\w+ sav[\w ]+ \(?DC ?\d+\)?)[\w ]*?,? "
    r"(?:for half|to take half|halves|half\b|to halve|negates|to avoid|to resist)",
    re.I,
)


@dataclass(frozen=True)
class Amounts:
    parts: tuple[Damage, ...]
    end: int
    # The other types that it might have had.
    choices: str = ""


def dice_in(written: str) -> str | int | None:
    """From `5 (1d6 + 2)` or `1d6 + 2`."""
    written = written.partition("(")[2].rstrip(")") or written
    written = re.sub("[−–]", "-", written.lower().replace(" plus ", "+")).replace(" ", "")
    try:
        dice.parse(written)
    except Invalid:
        return None
    return int(written) if written.isdecimal() else written


def damage_at(text: str, at: int) -> Amounts | None:
    found = _DAMAGE.match(text, at)
    if not found:
        return None
    written, kind = found[1] or found[2], (found[3] or "").lower()
    types = vocabulary().damage_types
    figure, _, inner = written.strip().rpartition(" ")
    if inner.lower() in types:
        written, kind = figure, inner.lower()
    amount = dice_in(written)
    if amount is None or ability_called(kind):
        return None
    if kind in types:
        return Amounts(
            (Damage(amount, kind),), found.end(), (found[4] and f"{found[4]} damage") or ""
        )
    if kind in ("", "damage"):
        return Amounts((Damage(amount),), found.end())
    if isinstance(amount, int) or not (found[5] or kind in ("plus", "and", "or")):
        return None
    return Amounts((Damage(amount),), found.start(3) - 1)


def more_damage(text: str, so_far: Amounts) -> Amounts:
    """Adds each `plus 3 (1d6) fire damage` that has no condition on it."""
    while (plus := _PLUS.match(text, so_far.end)) and (more := damage_at(text, plus.end())):
        if _CONDITIONAL.match(text, more.end):
            break
        so_far = Amounts(so_far.parts + more.parts, more.end, so_far.choices + more.choices)
    return so_far
