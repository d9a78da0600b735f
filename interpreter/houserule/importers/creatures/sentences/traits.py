"""Traits and reactions. Each is known by what its sentence says, whatever it is called."""

import re
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from houserule.importers.creatures.sentences.damage import AMOUNT, damage_at, dice_in
from houserule.importers.creatures.sentences.effects import read_effects
from houserule.importers.creatures.sentences.inert import is_inert_sentence
from houserule.importers.creatures.sentences.lines import defences_in
from houserule.importers.creatures.sentences.meanings import (
    Charge,
    Effect,
    Meaning,
    Power,
    Trait,
    Triggered,
    Usage,
)
from houserule.importers.creatures.sentences.powers import read_power
from houserule.importers.creatures.sentences.repertoire import Repertoire
from houserule.importers.creatures.sentences.wording import SELF, sentences_in
from houserule.importers.creatures.statblock import CONDITIONS
from houserule.importers.creatures.vocabulary import vocabulary

Understood = tuple[tuple[Meaning, ...], tuple[str, ...]]

# These mean the same in every stat block that has them.
_BY_NAME: dict[str, dict[str, Any]] = {
    "undead fortitude": {"undead_fortitude": True},
    "pack tactics": {"traits": ["pack_tactics"]},
    "magic resistance": {"traits": ["magic_resistance"]},
    "blood frenzy": {"traits": ["blood_frenzy"]},
    "reckless": {"traits": ["reckless"]},
    "evasion": {"traits": ["evasion"]},
    "swarm": {"traits": ["swarm"]},
    "ambusher": {"traits": ["ambusher"]},
    "assassinate": {"traits": ["assassinate"]},
    "rampage": {"traits": ["rampage"]},
    "grappler": {"traits": ["grappler"]},
    "reactive": {"traits": ["reactive"]},
    "turn resistance": {"traits": ["turn_resistance"]},
    "turn defiance": {"traits": ["turn_resistance"]},
    "turning defiance": {"traits": ["turn_resistance"]},
    "sunlight sensitivity": {"traits": ["sunlight_sensitivity"]},
    "sunlight weakness": {"traits": ["sunlight_sensitivity"]},
}
# What those traits do not cover.
_BEYOND = re.compile(r"and any \w+ within \d+ feet of it|ability checks,? and saves|d20 tests")
_EXTRA_DAMAGE = {
    "sneak attack": "sneak_attack",
    "martial advantage": "martial_advantage",
    "surprise attack": "surprise_attack",
}
_CHARGE = re.compile(
    rf"if {SELF} moves at least \d+ feet straight toward an? \w+ and (?:then )?hits it with "
    r"(.+?) (?:on|during) the same turn, (.*)"
)
_FOLLOW_UP = re.compile(
    rf"if the target is (?:knocked )?prone, {SELF} can (?:then )?make (.+?) as a bonus action"
)
_STRUCK = re.compile(
    rf"an?y? creature that (?:touches {SELF} or (?:that )?)?hits {SELF} with a melee attack "
    rf"(?:while )?within \d+ feet(?: of {SELF})? takes ({AMOUNT} \w+ damage)"
)
_BURNS = re.compile(
    rf"at the (?:start|end) of each of [\w' -]+ turns, each creature "
    rf"(?:of {SELF}'s choice )?(?:within|in a) (\d{{1,3}})(?: feet of|-foot emanation originating "
    rf"from) {SELF} takes ({AMOUNT} \w+ damage)"
    rf"(?:, and flammable objects .*| unless {SELF} has the incapacitated condition)?"
)
_EMANATES = re.compile(
    rf"{SELF} emanates an aura in (a \d+-foot emanation) while it doesn't have the incapacitated "
    r"condition\. (.*? starts its turn in) the aura"
)
_STARTS_TURN = re.compile(
    r"(?:any|each|a|if a) ([\w ]+?)(?: \([^()]*\))? (?:that )?starts its turn (?=within|in a)"
)
HIDES = re.compile(
    rf"(?:on each of its turns, )?{SELF} (?:can (?:use a bonus action to )?take|takes) the "
    r"(?:dash, )?(?:disengage,? or )?hide action(?: as a bonus action on each of its turns)?\.?"
    rf"|{SELF} moves up to its speed without provoking opportunity attacks\. at the end of this "
    rf"movement, {SELF} can take the hide action\.?"
)
_DIES = re.compile(rf"when {SELF} dies,|{SELF} explodes when it dies")


def read_trait(
    name: str, text: str, usage: Usage, known: Repertoire, own_words: frozenset[str]
) -> Understood:
    """`name` is in lower case, and `text` in its normal form."""
    title = name.partition(" (")[0]
    text = _EMANATES.sub(r"\2 \1", text)
    if HIDES.fullmatch(text):
        return (Trait(hides=True),), ()
    if title in _BY_NAME:
        return (Trait(_BY_NAME[title]),), tuple(_BEYOND.findall(text))
    if title == "legendary resistance" and usage.per_day:
        return (Trait({"legendary_resistances": usage.per_day}),), ()
    if title in _EXTRA_DAMAGE and (extra := re.search(rf"extra ({AMOUNT}) damage", text)):
        amount = dice_in(extra[1])
        return ((Trait({_EXTRA_DAMAGE[title]: amount}),), ()) if amount else ((), (text,))
    if charge := _CHARGE.match(text):
        return _charge(charge, known, own_words)
    if (dies := _DIES.match(text)) or _STARTS_TURN.search(text):
        aim = text[dies.end() :] if dies else _STARTS_TURN.sub(r"each \1 ", text)
        aim = re.sub(r"(?:if|unless) [\w -]+ (?:isn't|is) incapacitated", "", aim)
        power, unread = read_power(Power(name), aim, own_words)
        if power and power.area:
            return (Triggered("on_death" if dies else "auras", power),), unread
        return (), (text,)
    return _by_sentence(name, text)


def _charge(found: re.Match[str], known: Repertoire, own_words: frozenset[str]) -> Understood:
    weapons = [name for part in found[1].split(" or ") for name in known.named_in(part)]
    if not weapons and "melee" in found[1]:
        weapons = list(known.of_kind("melee"))
    follows = _FOLLOW_UP.search(found[2])
    outcome = read_effects(_FOLLOW_UP.sub("", found[2]), own_words)
    follow_up = known.named_in(follows[1]) if follows else ()
    if not weapons:
        # A shapechanger's charge may need a weapon that this form lacks.
        return (), () if "shapechanger" in own_words else (found[0],)
    charge = Charge(tuple(weapons), outcome.effects, next(iter(follow_up), None))
    return (charge,), (*outcome.unread, *([follows[0]] if follows and not follow_up else []))


def _by_sentence(name: str, text: str) -> Understood:
    meanings: list[Meaning] = []
    unread = []
    for sentence in sentences_in(text):
        if meaning := _hurts_others(name, sentence) or _gives_fields(sentence):
            meanings.append(meaning)
        elif not is_inert_sentence(sentence):
            unread.append(sentence)
    return tuple(meanings), tuple(unread) if text else (name,)


def _hurts_others(name: str, sentence: str) -> Triggered | None:
    struck, burns = _STRUCK.fullmatch(sentence), _BURNS.fullmatch(sentence)
    amounts = damage_at(struck[1] if struck else burns[2] if burns else "", 0)
    if not amounts:
        return None
    power = Power(
        name, effects=(Effect(damage=amounts.parts[0].damage, type=amounts.parts[0].type),)
    )
    if burns:
        return Triggered("auras", replace(power, area="around", feet=int(burns[1])))
    return Triggered("when_struck", power)


def _gives_fields(sentence: str) -> Trait | None:
    if re.search(r"weapon attacks are magical(?:$|.*included in the attack)", sentence):
        return Trait(magic_weapons=True)
    if HIDES.fullmatch(sentence):
        return Trait(hides=True)
    for pattern, fields_of in _SENTENCES:
        if (found := pattern.fullmatch(sentence)) and (fields := fields_of(found)) is not None:
            return Trait(fields)
    return None


def _damage_types(text: str) -> list[str]:
    return [word for word in re.findall(r"[a-z]+", text) if word in vocabulary().damage_types]


def _steeled(found: re.Match[str]) -> dict[str, Any] | None:
    words = re.findall(r"[a-z]+", found[1].replace("poison,", "poisoned,"))
    plain = {"being", "or", "and", "knocked", "the", "condition", "conditions"}
    if not set(words) <= {*CONDITIONS, *plain}:
        return None
    steeled = [word for word in words if word in CONDITIONS]
    return {"steeled_against": steeled} | ({"traits": ["fey_ancestry"]} if found[2] else {})


def _guarded(found: re.Match[str]) -> dict[str, Any] | None:
    """Such as `is immune to poison damage and to the poisoned condition`."""
    fields: dict[str, Any] = {}
    for verb, text in re.findall(r"(immune|resistant) to (.+?)(?=,? and (?:it )?is |$)", found[1]):
        text = re.sub(r"\b(?:to|the|conditions?|being) ?", "", text)
        read = defences_in(text)
        if read.unread:
            return None
        kinds = ("immunities", "condition_immunities")
        kinds = kinds if verb == "immune" else ("resistances", "steeled_against")
        fields |= dict(zip(kinds, (list(read.damage), list(read.conditions)), strict=True))
    return {kind: entries for kind, entries in fields.items() if entries}


def _trait(name: str) -> Callable[[re.Match[str]], dict[str, Any]]:
    return lambda _: {"traits": [name]}


_OWN = r"(?:its|her|his|the [\w -]+'s)"
_PATTERNS: dict[str, Callable[[re.Match[str]], dict[str, Any] | None]] = {
    r".*\(included in (?:the|its) attacks?\)": lambda _: {},
    rf"{SELF} regains (\d{{1,3}}) hit points at the start of (?:each of )?{_OWN} turns?"
    r"(?: if \w+ has at least 1 hit points?(?: and isn't in sunlight or running water)?)?": (
        lambda found: {"regeneration": int(found[1])}
    ),
    rf"if {SELF} takes ([\w ,]+), (?:this trait|[\w' ]*regeneration) doesn't function .*": (
        lambda found: {"regeneration_stopped_by": _damage_types(found[1])}
    ),
    rf"{SELF} dies only if it starts its turn with 0 hit points and doesn't regenerate": lambda _: {
        "traits": ["rises_again"]
    },
    rf"whenever {SELF} is subjected to (\w+) damage, it (?:takes no damage and )?(?:instead )?"
    r"regains .* equal to the \w+ damage dealt": lambda found: {"absorbs": _damage_types(found[1])},
    rf"if {SELF} takes (\d{{1,3}}) damage or less that would reduce it to 0 hit points, it is "
    r"reduced to 1 hit points? instead": lambda found: {"relentless": int(found[1])},
    rf"(?:response: )?{SELF} adds (\d\d?) to {_OWN} ac against (?:one melee|that) attack\b.*": (
        lambda found: {"parry": int(found[1])}
    ),
    rf"to do so, {SELF} must see the attacker\b.*|trigger: {SELF} is hit by a melee attack\b.*": (
        lambda _: {}
    ),
    rf"{SELF} has advantage on (?:wisdom \(perception\) checks and on |strength and dexterity )?"
    r"saves (?:made )?against (?:effects that would knock it )?(.+?)"
    r"(,? and magic can't put .* to sleep)?": _steeled,
    rf"{SELF} has advantage on saves against spells and other magical effects": lambda _: {
        "traits": ["magic_resistance"]
    },
    rf"{SELF} (?:is invisible|has the invisible condition)": lambda _: {
        "conditions": ["invisible"]
    },
    rf"(?:in addition, )?{SELF} is ((?:immune|resistant) to .*)": _guarded,
    rf"on a miss, {SELF} makes one (\w+) attack against the triggering creature if within range": (
        lambda found: {"ripostes_with": found[1]}
    ),
    rf"at the start of each of its turns, {SELF} deals ({AMOUNT}) piercing damage to any creature "
    r"it is grappling or any creature grappling it": lambda found: {"barbs": dice_in(found[1])},
    rf"while bloodied, {SELF} has advantage on attack rolls and saves": _trait("bloodied_frenzy"),
    rf"while bloodied, {SELF} has advantage on attack rolls"
    rf"|{SELF} has advantage on melee attack rolls while it is bloodied": _trait("bloodied_fury"),
    rf"while in a 10-foot emanation originating from {SELF}, {SELF} and its allies have advantage "
    r"on attack rolls and saves, provided .*": _trait("aura_of_authority"),
    rf"attack rolls against {SELF} are made with disadvantage unless {SELF} has the incapacitated "
    r"condition": _trait("blurred_form"),
    rf"{SELF} doesn't provoke an opportunity attack when it (?:flies|moves) out of an enemy's "
    r"reach": _trait("flyby"),
    rf"{SELF} (?:can't shape-shift|is immune to any spell or effect that would alter its "
    r"form)": _trait("immutable_form"),
    rf"if {SELF} takes cold damage, its speed decreases by 20 feet until the end of its next "
    r"turn": _trait("freezes"),
    rf"{SELF} can move through a space as narrow as 1 inch\b.*"
    rf"|{SELF} has advantage on (?:wisdom \(perception\)|dexterity \(stealth\)) checks"
    r"(?! and| or)[\w ,]*"
    rf"|{SELF} doesn't (?:require|need) (?:air|food|drink|sleep|or|,| )+": lambda _: {},
}
_SENTENCES = [(re.compile(pattern), fields) for pattern, fields in _PATTERNS.items()]
