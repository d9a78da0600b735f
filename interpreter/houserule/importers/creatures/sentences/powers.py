"""Actions that are no attack: whom they catch, and what they do to each."""

import re
from dataclasses import replace

from houserule.importers.creatures.sentences.damage import AMOUNT, dice_in
from houserule.importers.creatures.sentences.effects import (
    SAVE,
    SAVE_AFTER,
    others_in,
    read_effects,
    types_in,
)
from houserule.importers.creatures.sentences.meanings import Effect, Power
from houserule.importers.creatures.sentences.wording import COUNT, SELF, count_of
from houserule.importers.creatures.statblock import CONDITIONS, SIZES

_SAVE = re.compile(SAVE)
_HARM = re.compile(rf"(?<!\d){AMOUNT} \w+ damage")
_HARM_FIRST = re.compile(
    rf"(?:{_HARM.pattern}|(?:is|are) (?:knocked )?(?:{'|'.join(CONDITIONS)})\b)"
    rf"(?=.*(?:{SAVE_AFTER}|unless \w+ (?:make|succeed|pass)))"
)
_SHAPE = re.compile(r"(?:\S+ ){0,2}\b(?:cone|line(?! of sight)|cube|sphere|radius|emanation)\b")
_FEET = r"(\d{1,4})[- ]?(?:foot|feet)"
_AREAS = [
    (area, re.compile(pattern))
    for area, pattern in [
        ("cone", rf"{_FEET}[- ](?:long )?cone"),
        ("line", rf"{_FEET}(?:[- ]long)?(?:,? (?:by )?\d+-foot[- ]?wide)?[- ]line"),
        ("line", rf"line\b[\w ]*? {_FEET} long"),
        ("cube", rf"{_FEET}[- ](?:cube|square)"),
        ("sphere", rf"within {_FEET} of (?:that|the|a) (?:point|flash|spot)"),
        ("sphere", rf"{_FEET}[- ]radius\b.*\b(?:point|sphere|cylinder)"),
        ("sphere", rf"{_FEET}[- ]sphere"),
        ("around", rf"{_FEET}[- ](?:radius|emanation)"),
        ("around", rf"\b(?:each|every(?:one)?|any|all|one or more)\b[^.]*? within {_FEET}"),
        ("around", rf"\b(?<!two )(?<!three )(?:creatures|enemies|foes) within {_FEET}"),
    ]
]
_SEVERAL = re.compile(rf"(?:targets|up to|creates) ({COUNT}) (?:\w+ )?(?:creatures|targets|bolts)")
_OPENINGS = {
    "held_foe": r"grappled by|it is grappling|\bgrappled (?:creature|target)|has the grappled,",
    "prone_foe": r"that has the prone condition",
    "charmed_foe": r"creature charmed by",
    "frightened_foe": r"one frightened creature",
}
_SWALLOWS = re.compile(rf"can have (?:only|up to) ({COUNT}) creatures? swallowed")
_IN_ITS_SPACE = re.compile(r"each creature in the [\w ']*space")
# No creature holds more than this.
_ALL_HELD = 10
_STATE = re.compile(rf"\b(?:{'|'.join(CONDITIONS)}|willing|sleeping|dead|0 hit points|swallowed)\b")
_PROVISO = re.compile(
    r"\b(?:if|while|when|whenever|provided|enters?|(?:starts|ends) its turn|recharges?|once|twice"
    rf"|per (?:day|rest))\b[^,.]*|\d ?/ ?day|{_HARM.pattern}"
)
_HARMLESS_PROVISO = re.compile(
    r"if the target can see [^,]+,|provided that it has no creature grappled"
    r"|if the [\w -]+ jumps at least [^,]+,|when the song starts"
    r"|if the [\w -]+ sees its reflection in the cone, [\w -]+ must make this save"
)
_ATTACKS_FIRST = re.compile(
    rf"[\w -]+ makes one (\w+) attack against an? ({'|'.join(SIZES)}) or smaller \w+ it is "
    r"grappling\. if the attack hits, (.*)"
)
_RALLIES = re.compile(
    r"for 1 minute, [\w ]+ whenever a nonhostile creature [\w ]+? within (\d{1,3}) feet of it "
    r"makes an attack roll or a save\. the creature can add a d4 to its roll"
)
_CHEERS = re.compile(
    rf"{SELF} or one creature of its choice that can see or hear it gains ({AMOUNT}) temporary hit "
    rf"points and has advantage on attack rolls until the start of {SELF}'s next turn\.?"
)
_TELEPORTS = re.compile(
    rf"{SELF} teleports (?:itself or a willing [\w ]+ )?up to \d+ feet to an unoccupied space "
    rf"{SELF} can see\.?"
)
_BURSTS = re.compile(
    rf"{SELF} teleports up to \d+ feet to an unoccupied space it can see, and each creature within "
    rf"(\d\d?) feet of the space it left (takes {AMOUNT} \w+ damage)\.?"
)
_MOVES = re.compile(r"pushed|pulled|flung|thrown")
_HEALS = re.compile(rf"(?:the target|the [\w -]+?|it) (?:magically )?regains ({AMOUNT}) hit points")


def read_power(
    power: Power, text: str, own_words: frozenset[str]
) -> tuple[Power | None, tuple[str, ...]]:
    """Fills in `power` from `text`, which is in its normal form. Also gives the unread words."""
    if rally := _RALLIES.match(text):
        blessed = (Effect(conditions=("blessed",), rounds=10),)
        return replace(
            power, for_friends=True, area="around", feet=int(rally[1]), effects=blessed
        ), ()
    if (cheer := _CHEERS.fullmatch(text)) and (amount := dice_in(cheer[1])):
        bold = Effect(conditions=("emboldened",), rounds=1, ends_at="source_turn_starts")
        return replace(power, for_friends=True, effects=(replace(bold, temp_hp=amount),)), ()
    if _TELEPORTS.fullmatch(text):
        return replace(power, teleports=True), ()
    if burst := _BURSTS.fullmatch(text):
        harms = read_effects(burst[2], own_words).effects
        return replace(power, teleports=True, area="around", feet=int(burst[1]), effects=harms), ()
    if bites := _ATTACKS_FIRST.match(text):
        return _after_attack(power, bites, own_words)
    save = _SAVE.search(text)
    if not save:
        return _healing(power, text)
    harm = _HARM_FIRST.search(text)
    start = min(save.start(), harm.start()) if harm else save.start()
    aim, does = text[:start], text[start:]
    if save[3] and "failure" in does:
        # The 2024 wording names its targets after the DC.
        targets, _, results = text[save.end() :].partition("failure")
        aim, does = aim + targets.removesuffix("first "), f"{save[0]}. failure{results}"
    aim = _HARMLESS_PROVISO.sub("", aim)
    needs = next((name for name, words in _OPENINGS.items() if re.search(words, aim)), None)
    if proviso := _PROVISO.search(aim) or (None if needs else _STATE.search(aim)):
        return None, (proviso[0],)
    if not _aimed(power, aim).area and (shape := _SHAPE.search(aim)):
        return None, (shape[0],)
    outcome = read_effects(does, own_words)
    if not outcome.effects:
        return None, outcome.unread or (does,) * (not _MOVES.search(does))
    size = re.search(rf"({'|'.join(SIZES)}) or smaller", aim)
    but = " ".join(re.findall(r"(?:non-(?!hostile)|isn't an? |other than an? )(\w+)", aim))
    spared = types_in(but)
    spared += ("undead", "construct") if "living creature" in aim else ()
    only = re.findall(r"\b(?:one|each|every|any) (\w+(?: (?:or|and) \w+)?)", aim)
    room = _SWALLOWS.search(aim)
    effects = tuple(
        replace(
            each,
            max_held=count_of(room[1]) if room else each.max_held,
            up_to_size=each.up_to_size or (size[1] if size else None),
            spares_types=each.spares_types or spared,
            only_types=each.only_types or types_in(" ".join(only)),
        )
        for each in outcome.effects
    )
    power = replace(
        _aimed(power, aim),
        only_against=needs,
        magical=outcome.magical or "magic" in aim,
        once=outcome.once,
        effects=effects,
    )
    several = r"\b(?:each (?:creature|target|of those)|all (?:creatures|targets)|everyone)\b.*"
    vague = not power.area and power.targets == 1 and re.search(several, aim)
    return power, (*others_in(but), *([vague[0].strip(" ,.")] if vague else ()), *outcome.unread)


def _after_attack(
    power: Power, found: re.Match[str], own_words: frozenset[str]
) -> tuple[Power | None, tuple[str, ...]]:
    """Such as swallowing whole, which takes a bite at a creature that is already held."""
    outcome = read_effects(found[3], own_words)
    effects = tuple(replace(each, up_to_size=found[2]) for each in outcome.effects)
    power = replace(power, only_against="held_foe", attack=found[1], effects=effects)
    return power if effects else None, outcome.unread


def _aimed(power: Power, aim: str) -> Power:
    if several := _SEVERAL.search(aim):
        return replace(power, targets=count_of(several[1]))
    if "each creature grappled by" in aim:
        return replace(power, targets=_ALL_HELD)
    if _IN_ITS_SPACE.search(aim):
        return replace(power, area="around", feet=5)
    for area, pattern in _AREAS:
        if found := pattern.search(aim):
            return replace(power, area=area, feet=int(found[1]))
    return power


def _healing(power: Power, text: str) -> tuple[Power | None, tuple[str, ...]]:
    found = _HEALS.search(text)
    if not found or _PROVISO.search(text) or not (amount := dice_in(found[1])):
        return None, (text,)
    rest = text[found.end() :].strip(" .,")
    return replace(power, healing=amount), (rest,) if rest else ()
