"""Reads every feature of a stat block, sending each to the reader of its kind."""

import re
from collections.abc import Iterator
from dataclasses import replace

from houserule.importers.creatures.sentences.attacks import is_attack, read_attack
from houserule.importers.creatures.sentences.inert import is_inert_feature
from houserule.importers.creatures.sentences.meanings import (
    Attack,
    KnownWeapon,
    Multiattack,
    Power,
    Reading,
    Trait,
)
from houserule.importers.creatures.sentences.multiattack import Repertoire, read_routines
from houserule.importers.creatures.sentences.powers import read_power
from houserule.importers.creatures.sentences.spells import is_spellcasting, read_spells
from houserule.importers.creatures.sentences.traits import HIDES, Understood, read_trait
from houserule.importers.creatures.sentences.wording import COUNT, count_of, limits_in, normal
from houserule.importers.creatures.statblock import Feature, StatBlock
from houserule.importers.creatures.vocabulary import vocabulary
from houserule.names import fold

# No stat block comes near these. They bound the time that one odd file can take.
_LONGEST_TEXT = 6_000
_MOST_NAMES = 60
_OPTION = re.compile(r"(?:^|(?<=[.:] )|(?<=\n))((?:[A-Z][\w'’-]* ){1,3}Breath)[.:] ")
_LEGENDARY_USES = re.compile(rf"({COUNT}) legendary actions|^(?:legendary action uses: )?(\d)\b")
_VANISHES = re.compile(r"(?:turns?|becomes?) invisible until \w+ (?:[\w -]+ )?attacks")
_IF_IT_HITS = re.compile(r"if that attack hits, [\w -]+ can make (one [\w ]+) against the same \w+")
_MOVES_FIRST = re.compile(
    r"(?:moves|flies|swims|teleports) up to [^,.]*?,? and (?:it )?(?:then )?(?=makes|uses)"
)


def read_features(block: StatBlock) -> list[Reading]:
    """In the order of the stat block."""
    words = f"{block.name} {block.kind}".lower()
    if any(each.name.startswith("Shapechanger") for each in block.features):
        words += " shapechanger"
    own_words = frozenset(re.findall(r"[\w'-]+", words))
    readings = [_alone(each, own_words) for each in block.features]
    known = _repertoire(readings)
    everything = normal(" ".join(each.text[:200] for each in block.features))
    for index, reading in enumerate(readings):
        if reading.meanings or not reading.unread or is_attack(reading.feature):
            continue
        meanings, unread = _among_others(reading, known, own_words, everything)
        readings[index] = replace(reading, meanings=meanings, unread=unread)
    return readings


def _alone(feature: Feature, own_words: frozenset[str]) -> Reading:
    """Attacks, powers and spells. Any other feature comes back unread."""
    name, usage = limits_in(feature.name)
    if len(feature.text) > _LONGEST_TEXT:
        feature = replace(feature, text="")
    reading = Reading(feature, name, usage, unread=(feature.text or name,))
    if is_attack(feature):
        attack, unread = read_attack(feature, name, own_words)
        return replace(reading, meanings=(attack,) if attack else (), unread=unread)
    if feature.from_cells and fold(name) in vocabulary().weapons:
        weapon = KnownWeapon(vocabulary().weapons[fold(name)]["name"])
        return replace(reading, meanings=(weapon,), unread=())
    if is_spellcasting(name, feature.text):
        spells = read_spells(feature.text, usage)
        unread = () if spells.prepared or spells.innate else reading.unread
        return replace(reading, meanings=(spells,), unread=unread)
    if is_inert_feature(name) and not _harms(feature):
        return replace(reading, unread=())
    if feature.section == "action" and _VANISHES.search(feature.text):
        return replace(reading, meanings=(Trait({"traits": ["turns_invisible"]}),), unread=())
    if feature.section in ("action", "bonus action", "legendary action") and not _is_routine(name):
        powers = list(_powers(reading, own_words))
        unread = tuple(words for _, left in powers for words in left)
        return replace(reading, meanings=tuple(each for each, _ in powers if each), unread=unread)
    return reading


def _harms(feature: Feature) -> bool:
    """A harmless name may hide more. An attack counts only if it comes on top of the turn's own."""
    if feature.section in ("trait", "action"):
        return feature.section == "action" and bool(re.search(r"\d\) \w+ damage", feature.text))
    return bool(re.search(r"\d\) \w+ damage|\bmakes? (?:one|an?) .*attack", feature.text))


def _is_routine(name: str) -> bool:
    return re.match(r"multi-? ?attack|extra attack", name, re.I) is not None


def _blank_power(reading: Reading) -> Power:
    usage = reading.usage
    return Power(
        reading.name.lower(),
        recharge=usage.recharge,
        per_day=usage.per_day,
        cost=usage.cost,
        bonus_action=reading.feature.section == "bonus action",
    )


def _powers(
    reading: Reading, own_words: frozenset[str]
) -> Iterator[tuple[Power | None, tuple[str, ...]]]:
    """One power, or several that share a recharge, as a metallic dragon's breaths do."""
    blank = _blank_power(reading)
    opening, *options = _OPTION.split(reading.feature.text)
    if "following" not in opening or not options:
        yield read_power(blank, normal(reading.feature.text) or blank.name, own_words)
        return
    for name, text in zip(options[::2], options[1::2], strict=True):
        option = replace(blank, name=name.lower(), shares=blank.name)
        yield read_power(option, normal(text), own_words)


def _repertoire(readings: list[Reading]) -> Repertoire:
    attacks: list[Attack] = []
    unlimited: list[Attack] = []
    others: list[str] = []
    for reading in readings[:_MOST_NAMES]:
        if reading.feature.section not in ("action", "bonus action") or _is_routine(reading.name):
            continue
        match reading.meanings:
            case (Attack() as attack,):
                attacks.append(attack)
                limited = reading.usage.recharge or reading.usage.per_day or attack.only_against
                if attack.damage and not limited and reading.feature.section == "action":
                    unlimited.append(attack)
            case (KnownWeapon(name),):
                ranged = "ranged" in vocabulary().weapons[fold(name)]
                attacks.append(Attack(name, None, (), ranged=ranged))
                unlimited.append(attacks[-1])
            case meanings:
                powers = [each.name for each in meanings if isinstance(each, Power)]
                others += powers or [reading.name.lower()]
    return Repertoire(tuple(attacks), tuple(unlimited), tuple(others))


def _among_others(
    reading: Reading, known: Repertoire, own_words: frozenset[str], everything: str
) -> Understood:
    """The features that speak of other features, and the traits."""
    text, section = normal(reading.feature.text), reading.feature.section
    if _is_routine(reading.name):
        if heads := re.search(rf"has ({COUNT}) heads", everything):
            text = re.sub(r"as many (\w+ attacks) as it has heads", rf"{heads[1]} \1", text)
        then = _IF_IT_HITS.search(text)
        routines, unread = read_routines(_IF_IT_HITS.sub("", text), known)
        second = known.named_in(then[1]) if then else ()
        if second and len(routines) == len(routines[0] if routines else ()) == 1:
            return (Multiattack((), (routines[0][0], second[0])),), unread
        unread += (then[0],) if then else ()
        return (Multiattack(routines),) if routines else (), unread
    if section == "legendary action" and reading.name.lower() in ("", "legendary actions"):
        uses = _LEGENDARY_USES.search(text)
        return (Trait({"legendary_uses": count_of(uses[1] or uses[2])}),) if uses else (), ()
    if section == "legendary action":
        return _legendary(reading, _MOVES_FIRST.sub("", text), known)
    if section in ("trait", "reaction") or (section == "bonus action" and HIDES.fullmatch(text)):
        return read_trait(reading.name.lower(), text, reading.usage, known, own_words)
    return (), reading.unread


def _legendary(reading: Reading, text: str, known: Repertoire) -> Understood:
    """A legendary action that is one of its ordinary actions."""
    blank = _blank_power(reading)
    if re.fullmatch(r"[\w' -]+ casts an? cantrip\.?", text):
        return (replace(blank, cantrip=True),), ()
    if not re.match(r"[\w' -]{1,40}? (?:makes|uses|attacks|can make) ", text):
        return (), reading.unread
    routines, unread = read_routines(text, known)
    single = [each[0] for each in routines if len(each) == 1]
    powers = tuple(replace(blank, attack=name) for name in single)
    return powers, unread if len(single) == len(routines) else reading.unread
