"""An attack, from its sentence: the bonus, the reach, the damage and what else a hit does."""

import re
from dataclasses import replace
from typing import Any

from houserule import dice
from houserule.importers.creatures.sentences.damage import (
    AMOUNT,
    Amounts,
    damage_at,
    dice_in,
    more_damage,
)
from houserule.importers.creatures.sentences.effects import SAVE_AFTER, read_effects
from houserule.importers.creatures.sentences.meanings import Attack, Reading
from houserule.importers.creatures.sentences.wording import SELF, normal, sentences_in, stretch
from houserule.importers.creatures.statblock import SIZES, Feature

_HIT = re.compile(
    r"(?<!to )(?<!to-)\b(?:on (?:a )?hit[:,]|hit ?:|hit ?[-–—.,;=]?(?= \(?\d)(?! \d+ ?(?:ft|feet)))"
    r"|(?<=[.,;] )(?:damage|dmg):",
    re.I,
)
_TO_HIT = re.compile(
    r"([-+−–] ?\d{1,3})(?:,? to[ -]hit| ?(?=[,(]|$))"
    r"|Attack(?: Roll)?[:.]? ?([-+−–]? ?\d{1,3})\b",
    re.I,
)
_OPENING = re.compile(
    r"\b(?:melee|ranged|weapon|spell) attack(?: roll)? ?:|\d to[ -]hit\b|^\+\d\d?, \d*d\d", re.I
)
_SHORTHAND = re.compile(r"\+\d\d?(?: to[ -]hit)?, .*\dd\d")
_UNLABELLED = re.compile(
    rf"(?<=[.,:;] )(?={AMOUNT}(?![ -]?(?:ft|feet|foot|[/'’]|target|creature)))", re.I
)
_LEAD = re.compile(r"(?:(?:the target|the creature|it) takes |deals )?", re.I)
_OR = re.compile(r",? (?:or )?", re.I)
_TWO_HANDS = re.compile(
    r" (?:(?:if|when) \w+ (?:with|in) (?:two|both) hands(?: to make a melee attack)?"
    r"|(?:if|when) \w+ two-handed|\(?two-handed\)?)"
)
_BLOODIED = re.compile(rf" if {SELF} (?:has half (?:of )?its hit points or fewer|is bloodied)")
_THROWN = re.compile(rf"in melee,? or ({AMOUNT}) \w+ damage at range")
_TRIPLED = re.compile(rf"if {SELF} scores a critical hit, it rolls damage dice three times[\w, ]*")
_SURE_HIT = re.compile(rf"{SELF} can automatically hit the target with its \w+")
_RUN_UP = re.compile(
    rf"(?:(?<=if )|\band ){SELF} moved (?:at least )?\d+\+? feet straight toward "
    r"(?:it|the target) immediately before the hit"
)
_MOMENTS = {
    "holding": rf"if the target is grappled by {SELF}",
    "foe_hurt": r"if the target doesn't have all its hit points",
    "foe_bloodied": r"if the target is bloodied",
    "first_round": r"during the first round of each combat",
    "advantaged": rf"if (?:{SELF} had advantage on the attack roll|the attack roll had advantage)",
    "run_up": rf"if {SELF} moved \d+\+ feet straight toward the target immediately before the hit",
}
_MOMENT = "|".join(f"(?P<{name}>{words})" for name, words in _MOMENTS.items())
_ADVANTAGE = re.compile(rf" ?\(with advantage (?:{_MOMENT})\)")
_BETTER = re.compile(rf"(or|plus) ({AMOUNT} \w+ damage) (?:{_MOMENT})(?=\.|$)")
_BETWEEN_DASHES = re.compile(r"—(or [^—]+)—(plus [^.]+)")
# What each of these sentences says of the attack. A name that it gives is the first group.
_AFTERMATHS = {
    "slays": r"(?:a creature|the target) dies (?:and turns to dust )?if (?:it is )?reduced to 0 "
    r"hit points by this attack",
    "at_zero": r"if (?:this damage reduces the target to 0 hit points|the target is reduced to 0 "
    r"hit points by this attack), the target becomes stable(?:, and it| but) has the poisoned "
    r"condition for 1 hour\. while [\w ]+, the target (?:also )?has the paralyzed condition",
    "presses": rf"and {SELF} has advantage on the next attack roll it makes before the end of this "
    r"turn",
    "corrodes": r"nonmagical armor worn by the target takes a -1 penalty to the ac it offers\. the "
    r"armor is destroyed if the penalty reduces its ac to 10\. the penalty can be removed [^.]*",
    "follow_up": rf"(?<=prone condition), and {SELF} can make one (\w+) attack against it",
    "bars": rf" and can't be targeted by {SELF}'s (\w+)",
}
_OPENINGS = {
    "unheld_foe": r"\b(?:not|isn't) (?:being )?grappled",
    "prone_foe": r"(?<!not )\bprone\b",
    "held_foe": r"\b(?:grappled|restrained|incapacitated)\b",
}
_SIZE = re.compile(rf"({'|'.join(SIZES)}) or smaller")
_OPENING_WORD = re.compile(
    r"\d+|melee|ranged?|weapon|spell|attack|roll|to|hit|reach|feet|foot|one|single|target|creature"
    r"|object|or|an?|the|that|is|it|its|in|by|isn't|not|can|see|willing|prone|space|smaller|thrown"
    rf"|{'|'.join(SIZES)}|grappled|restrained|incapacitated"
)
_SPEAKS_OF_DAMAGE = re.compile(r"\bdamage\b|\dd\d|^\W*\d|^\W*$")


def is_attack(feature: Feature) -> bool:
    opening = _HIT.split(feature.text)[0][:200]
    is_plain = _HIT.search(feature.text) or _SHORTHAND.match(feature.text)
    if _OPENING.search(opening) and (feature.section != "trait" or is_plain):
        return not re.match(r"(?:innate )?spellcasting", feature.name, re.I) and not re.search(
            r"to hit with spell", opening
        )
    if _HIT.search(feature.text):
        return feature.to_hit is not None or _TO_HIT.search(opening) is not None
    if feature.from_cells:
        return bool(feature.damage)
    # Some files give every action a bonus of 0, and the dice of a breath as its damage.
    return feature.to_hit is not None and bool(feature.damage) and not feature.text


def read_attack(reading: Reading, own_words: frozenset[str]) -> Reading:
    """It has no meaning if its bonus or its damage cannot be read."""
    feature = reading.feature
    text = _BETWEEN_DASHES.sub(r" \2, \1", feature.text.replace("\n", " "))
    opening, hit = _halves(text)
    to_hit = feature.to_hit
    if said := _TO_HIT.search(opening):
        to_hit = int(re.sub("[−–]", "-", said[1] or said[2]).replace(" ", ""))
    if to_hit is None and not feature.from_cells:
        return replace(reading, unread=(opening,), cure="give its bonus as in “+4 to hit”")
    opening = normal(opening)
    edge = _ADVANTAGE.search(opening)
    opening = _ADVANTAGE.sub("", opening)
    aim = opening if re.search(r"\d feet|(?:reach|range):? \d", opening) else normal(feature.aim)
    attack = _with_damage(_aimed(reading.name, to_hit, f"{opening} {aim}"), hit)
    if not attack.damage and not hit:
        attack = _with_damage(attack, feature.damage)
    attack, unread = _with_effects(attack, own_words)
    attack = replace(attack, advantage_when=edge.lastgroup if edge else None)
    if not attack.damage and speaks_of_damage(attack) and not _harms(attack):
        cure = "give its damage as in “Hit: 5 (1d6 + 2) slashing damage”"
        return replace(reading, unread=(hit or text or feature.damage,), cure=cure)
    if size := _SIZE.search(opening):
        limited = (replace(each, up_to_size=each.up_to_size or size[1]) for each in attack.on_hit)
        attack = replace(attack, on_hit=tuple(limited))
    known = own_words | set(attack.name.split())
    strange = [
        word
        for word in re.finditer(r"[a-z][a-z']*|\d+(?= targets| creatures)", opening)
        if word[0].removesuffix("'s") not in known and not _OPENING_WORD.fullmatch(word[0])
    ]
    unread = (stretch(opening, strange), *unread) if strange else unread
    return replace(reading, meanings=(attack,), unread=unread)


def speaks_of_damage(attack: Attack) -> bool:
    """For an attack with no `damage`: whether it would be wrong to say that a hit deals none."""
    first = "".join(sentences_in(normal(attack.rest))[:1])
    return _SPEAKS_OF_DAMAGE.search(first) is not None


def _harms(attack: Attack) -> bool:
    return any(each.damage or each.ongoing for each in attack.on_hit)


def _halves(text: str) -> tuple[str, str]:
    """Before and after `Hit:`, or where that word belongs."""
    bonus = _TO_HIT.search(text)
    found = _HIT.search(text) or _UNLABELLED.search(text, bonus.end() if bonus else 0)
    return (text[: found.start()], text[found.end() :].strip()) if found else (text, "")


def _aimed(name: str, to_hit: int | None, opening: str) -> Attack:
    reach = re.search(r"reach:? (\d{1,6})", opening) or re.search(
        r"(\d{1,6})[ -]f\w+ reach", opening
    )
    ranges = re.search(r"ranged?:? \(?(\d{1,6})(?: feet)?(?: ?/ ?(\d{1,6}))?", opening)
    # A distance may lack its label.
    bare = re.search(r"\b([1-9]\d{0,5})(?:(?: feet)? ?/ ?(\d{1,6})|[ -]f(?:ee|oo)t)", opening)
    if bare and not (reach or ranges):
        far = bare[2] or ("range" in opening and "melee" not in opening)
        reach, ranges = (None, bare) if far else (bare, None)
    whom = re.sub(r"\([^()]*\)", "", opening)
    needs = next((name for name, words in _OPENINGS.items() if re.search(words, whom)), None)
    return Attack(
        name=name.lower(),
        to_hit=to_hit,
        damage=(),
        spell="spell attack" in opening,
        ranged=bool(ranges or "ranged" in opening) and not reach and "melee" not in opening,
        reach=int(reach[1]) if reach else 5,
        range=int(ranges[1]) if ranges else None,
        long_range=int(ranges[2]) if ranges and ranges[2] else None,
        only_against=needs,
    )


def _with_damage(attack: Attack, text: str) -> Attack:
    """Takes the damage that every hit deals from the start of `text`."""
    lead = _LEAD.match(text)
    amounts = damage_at(text, lead.end() if lead else 0)
    if not amounts:
        return replace(attack, rest=text)
    for _ in range(2):
        # The two-handed damage may stand before or after the extra damage.
        if other := _otherwise(text, amounts.end, _TWO_HANDS):
            attack = replace(attack, versatile=other.parts[0].damage)
            amounts = replace(amounts, end=other.end)
        amounts = more_damage(text, amounts)
    rest = (amounts.choices + text[amounts.end :]).strip(" ,.")
    return replace(attack, damage=amounts.parts, rest=rest)


def _otherwise(text: str, at: int, when: re.Pattern[str]) -> Amounts | None:
    """Such as `, or 7 (1d10 + 2) slashing damage if used with two hands`."""
    between = _OR.match(text, at)
    other = between and damage_at(text, between.end())
    condition = other and when.match(text, other.end)
    return replace(other, end=condition.end()) if other and condition else None


def _with_figures(attack: Attack, rest: str) -> tuple[Attack, str]:
    """Takes out the words that change the attack's own rolls."""
    if thrown := _THROWN.match(rest):
        attack, rest = replace(attack, thrown_damage=dice_in(thrown[1])), rest[thrown.end() :]
    attack, rest = _with_aftermath(*_with_better_damage(attack, rest))
    rest, tripled = _TRIPLED.subn("", rest)
    rest, sure = _SURE_HIT.subn("", rest)
    return replace(attack, critical_dice=3 if tripled else None, sure_hit_on_held=sure > 0), rest


def _with_better_damage(attack: Attack, rest: str) -> tuple[Attack, str]:
    """Such as `or 18 (4d6 + 4) piercing damage if the target is bloodied`."""
    found = _BETTER.match(rest)
    amounts = found and damage_at(found[2], 0)
    if not (found and amounts and attack.damage) or amounts.parts[0].type != attack.damage[0].type:
        return attack, rest
    other = amounts.parts[0].damage
    damage = other if found[1] == "or" else f"{attack.damage[0].damage}+{other}"
    return replace(attack, better_when=found.lastgroup, better_damage=damage), rest[found.end() :]


def _with_aftermath(attack: Attack, rest: str) -> tuple[Attack, str]:
    fields: dict[str, Any] = {}
    for name, words in _AFTERMATHS.items():
        if found := re.search(words, rest):
            rest = rest[: found.start()] + rest[found.end() :]
            said = found[1] if found.groups() else True
            fields[name] = ("poisoned", "paralyzed") if name == "at_zero" else said
    return replace(attack, **fields), rest


def _with_effects(attack: Attack, own_words: frozenset[str]) -> tuple[Attack, tuple[str, ...]]:
    attack, rest = _with_figures(attack, normal(attack.rest))
    if thinned := _otherwise(f" {rest}", 0, _BLOODIED):
        attack = replace(attack, bloodied_damage=thinned.parts[0].damage)
        rest = rest[thinned.end - 1 :]
    sentences = sentences_in(rest)
    # Damage that replaces the usual damage must not be read as coming on top of it.
    more = rf"(?:plus|and) {AMOUNT}(?![^.]*(?:\. )?{SAVE_AFTER})"
    replaces = re.match(rf"(?:or|in melee or)? ?{AMOUNT}|{more}|or |other damage", rest)
    other = sentences[:1] if replaces else []
    sentences = sentences[len(other) :]
    charging = [each for each in sentences if _RUN_UP.search(each)]
    on_hit = read_effects(". ".join(each for each in sentences if each not in charging), own_words)
    run_up = re.sub(r"\bif ,| (?=,)", "", _RUN_UP.sub("", ". ".join(charging)))
    charge = read_effects(run_up, own_words)
    attack = replace(attack, on_hit=on_hit.effects, charge=charge.effects)
    attack = replace(attack, busy_while_holding=on_hit.busy)
    return attack, (*other, *on_hit.unread, *charge.unread)


def bonus_in(damage: str | int) -> int:
    """The 3 of `1d6+3`."""
    plain = dice.parse(str(damage)).plain
    return plain[2] if plain and plain[0] else 0
