"""A stat block's attack as a `weapon` record, from the sentence that describes it."""

import re
from typing import Any

from houserule import dice
from houserule.errors import Invalid
from houserule.importers.creatures.blocks import Creature
from houserule.importers.creatures.vocabulary import vocabulary

Weapon = dict[str, Any]

_DICE = r"\d*d\d+(?: ?[-+−] ?(?:\d*d)?\d+)*"
# `5 (1d6 + 2) piercing damage`, `1 piercing damage` or `1d6+2 piercing`.
_DAMAGE = re.compile(
    rf"(?:\d+ ?\(([^()]+)\)|((?>{_DICE}|\d{{1,9}}))(?=$|[ ;]|[.,](?!\d)))"
    r"(?: ([a-z]+)((?: or [a-z]+(?= damage))?)(?: damage)?)?",
    re.IGNORECASE,
)
_PLUS = re.compile(r",? (?:plus|and|\+) ", re.IGNORECASE)
_OR = re.compile(r",? (?:or )?", re.IGNORECASE)
_TWO_HANDS = re.compile(r" (?:if|when) \w+ (?:with|in) two hands(?: to make a melee attack)?")
_CONDITIONAL = re.compile(r" (?:if|when|while|against|to|on)\b")
_TO_HIT = re.compile(r"([-+−] ?\d{1,3})(?: to hit| ?(?=[,(]|$))|Attack Roll: ([-+]\d{1,3})", re.I)
_LONGEST_QUOTE = 110


def add_attack(
    creature: Creature, name: str, text: str, to_hit: int | None = None, damage: str = ""
) -> bool:
    """Whether `text` was an attack. `to_hit` and `damage` stand in where it does not say."""
    opening, _, effect = text.partition("Hit:")
    if said := _TO_HIT.search(opening):
        to_hit = int((said[1] or said[2]).replace("−", "-").replace(" ", ""))
    if to_hit is None:
        return False
    weapon: Weapon = {"name": name.lower(), "to_hit": to_hit}
    rest = read_damage(weapon, effect.strip())
    if "damage" not in weapon:
        rest += " " + read_damage(weapon, damage)
    weapon.setdefault("damage", 0)
    weapon |= _reach(opening.lower())
    if rest := rest.strip(" ,."):
        creature.left_out.append(f"{name}: “{quoted(rest)}”")
    creature.fields.setdefault("attacks", []).append(weapon)
    return True


def read_damage(weapon: Weapon, text: str) -> str:
    """Takes the damage that every hit deals from the start of `text`, and returns what is left."""
    first = _damage(text, 0)
    if not first:
        return text
    part, at, choices = first
    weapon |= part
    if (
        (between := _OR.match(text, at))
        and (other := _damage(text, between.end()))
        and (hands := _TWO_HANDS.match(text, other[1]))
    ):
        weapon["versatile"], at = other[0]["damage"], hands.end()
    while (plus := _PLUS.match(text, at)) and (more := _damage(text, plus.end())):
        if _CONDITIONAL.match(text, more[1]):
            break
        weapon.setdefault("extra", []).append(more[0])
        at, choices = more[1], choices + more[2]
    return (choices + text[at:]).strip()


def _damage(text: str, at: int) -> tuple[Weapon, int, str] | None:
    """Its record, where it ends, and the other type that it might have had."""
    found = _DAMAGE.match(text, at)
    if not found:
        return None
    written = found[1] or found[2]
    try:
        dice.parse(written)
    except Invalid:
        return None
    part: Weapon = {"damage": int(written) if written.isdigit() else written.replace(" ", "")}
    kind = (found[3] or "").lower()
    if kind in vocabulary().damage_types:
        return part | {"type": kind}, found.end(), found[4] and f"{found[4]} damage"
    if written.isdigit() and kind not in ("", "damage"):
        return None
    return part, found.end() if kind in ("", "damage") else found.start(3) - 1, ""


def _reach(opening: str) -> Weapon:
    fields: Weapon = {}
    if "spell attack" in opening:
        fields["spell"] = True
    reach = re.search(r"reach (\d{1,6})", opening)
    ranges = re.search(r"ranged? (\d{1,6})(?: ?ft\.?)?(?:/(\d{1,6}))?", opening)
    if (ranges or "ranged" in opening) and not reach and "melee" not in opening:
        fields["ranged"] = True
    if reach and reach[1] != "5":
        fields["reach"] = int(reach[1])
    if ranges:
        fields["range"] = int(ranges[1])
        if ranges[2]:
            fields["long_range"] = int(ranges[2])
    return fields


def quoted(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE].rsplit(" ", 1)[0] + "…"
