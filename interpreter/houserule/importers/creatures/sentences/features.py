"""Reads every feature of a stat block, sending each to the reader of its kind."""

import re
from collections.abc import Iterator
from dataclasses import replace

from houserule.importers.creatures.sentences.attacks import is_attack, read_attack
from houserule.importers.creatures.sentences.headings import (
    asides_in,
    is_a_limit,
    limits_in,
    with_whole_heading,
)
from houserule.importers.creatures.sentences.inert import is_inert_feature
from houserule.importers.creatures.sentences.meanings import (
    Attack,
    KnownWeapon,
    Multiattack,
    Power,
    Reading,
    Spells,
    Trait,
    Usage,
)
from houserule.importers.creatures.sentences.multiattack import read_routines
from houserule.importers.creatures.sentences.paragraph_traits import read_paragraph_trait
from houserule.importers.creatures.sentences.powers import read_power
from houserule.importers.creatures.sentences.repertoire import Repertoire
from houserule.importers.creatures.sentences.spells import (
    SPELL,
    casting_of,
    castings_in,
    is_spellcasting,
    read_spells,
)
from houserule.importers.creatures.sentences.traits import HIDES, Understood, read_trait
from houserule.importers.creatures.sentences.wording import COUNT, count_of, normal
from houserule.importers.creatures.statblock import Feature, StatBlock
from houserule.importers.creatures.vocabulary import vocabulary
from houserule.names import fold

# No stat block comes near these. They bound the time that one odd file can take.
_LONGEST_TEXT = 6_000
_MOST_NAMES = 60
_OPTION = re.compile(r"(?:^|(?<=[.:] )|(?<=\n))((?:[A-Z][\w'’-]* ){1,3}Breath)[.:] ")
_LEGENDARY_USES = re.compile(
    rf"({COUNT}) legendary actions?|^(?:(?:legendary action )?uses:? )?({COUNT})\b"
)
_COUNTED = {"legendary_resistances", "relentless"}
_VANISHES = re.compile(r"(?:turns?|becomes?) invisible until \w+ (?:[\w -]+ )?attacks")
_IF_IT_HITS = re.compile(r"if that attack hits, [\w -]+ can make (one [\w ]+) against the same \w+")
_MOVES_FIRST = re.compile(
    r"(?:moves|flies|swims|teleports|can teleport) up to [^,.]*?,? and (?:it )?(?:then )?"
    r"(?=makes|uses)"
)
_CASTS_TOO = re.compile(rf"spellcasting to cast ({SPELL})(?=\.|$| or \()")


def read_features(block: StatBlock) -> list[Reading]:
    """In the order of the stat block."""
    words = f"{block.name} {block.kind}".lower()
    if any(each.name.startswith("Shapechanger") for each in block.features):
        words += " shapechanger"
    own_words = frozenset(re.findall(r"[\w'-]+", words))
    features = _with_options(list(map(with_whole_heading, block.features)))
    routines = " ".join(each.text for each in features if _is_routine(each.name))
    readings = [_alone(each, own_words, routines) for each in features]
    known = _repertoire(readings, own_words)
    everything = normal(" ".join(each.text[:200] for each in block.features))
    for index, reading in enumerate(readings):
        if reading.meanings or not reading.unread or reading.cure:
            continue
        meanings, unread = _among_others(reading, known, own_words, everything)
        readings[index] = replace(reading, meanings=meanings, unread=unread)
        if _is_routine(reading.name) and not meanings:
            cure = "name its attacks as in “makes one Bite attack and two Claw attacks”"
            readings[index] = replace(readings[index], cure=cure)
    return list(map(_with_limit_told, readings))


def _with_options(features: list[Feature]) -> list[Feature]:
    """Breaths that share a recharge may be features of their own, as well or instead."""
    for group in features:
        if re.search(r"one of the following breath", group.text):
            options = [
                each
                for each in features
                if each is not group and limits_in(each.name)[0].endswith(" Breath")
            ]
            named = {limits_in(each.name)[0]: each.text for each in options}
            more = (f"{name}. {text}" for name, text in named.items() if name not in group.text)
            limit = "".join(each.name[len(limits_in(each.name)[0]) :] for each in options[:1])
            name = group.name + limit * (limits_in(group.name)[1] == Usage())
            whole = replace(group, name=name, text="\n".join([group.text, *more]))
            return [whole if each is group else each for each in features if each not in options]
    return features


def _alone(feature: Feature, own_words: frozenset[str], routines: str) -> Reading:
    """Attacks, powers and spells. Any other feature comes back unread."""
    name, usage = limits_in(feature.name)
    if len(feature.text) > _LONGEST_TEXT:
        feature = replace(feature, text="")
    reading = Reading(feature, name, usage, unread=(feature.text or name,))
    attacks = is_attack(feature)
    if not attacks and is_inert_feature(name, normal(feature.text)):
        return replace(reading, unread=())
    if feature.from_cells and not attacks and fold(name) in vocabulary().weapons:
        weapon = KnownWeapon(vocabulary().weapons[fold(name)]["name"])
        return replace(reading, meanings=(weapon,), unread=())
    asides = asides_in(name, own_words)
    if limits := tuple(each for each in asides if is_a_limit(each, attacks)):
        # Without its limit it would be used every turn.
        cure = "write a limit as in “(Recharge 5-6)” or “(3/Day)”"
        return replace(reading, name=name.partition(" (")[0], unread=limits, cure=cure)
    reading = replace(reading, asides=tuple(asides))
    if attacks:
        return read_attack(reading, own_words)
    if trait := read_paragraph_trait(normal(feature.text), usage):
        return replace(reading, meanings=(trait,), unread=())
    # A creature's own spells cost an action, and come back only with a rest.
    is_apart = bool(usage.recharge) or feature.section == "legendary action"
    is_in_routine = name in routines and feature.section == "action"
    if (is_apart or is_in_routine) and castings_in(normal(feature.text)):
        return _casting_power(reading)
    if is_spellcasting(name, feature.text) and not _is_routine(name):
        return reading if is_apart else _casting(reading)
    if feature.section == "action" and _VANISHES.search(feature.text):
        return replace(reading, meanings=(Trait({"traits": ["turns_invisible"]}),), unread=())
    if feature.section in ("action", "bonus action", "legendary action") and not _is_routine(name):
        powers = list(_powers(reading, own_words))
        unread = tuple(words for _, left in powers for words in left)
        return replace(reading, meanings=tuple(each for each, _ in powers if each), unread=unread)
    return reading


def _casting(reading: Reading) -> Reading:
    spells, unread = read_spells(reading.feature.text, reading.usage)
    unread = unread if spells.prepared or spells.innate else reading.unread
    if reading.usage.per_day and len(spells.innate) > 1:
        spells = replace(spells, shared=reading.name.lower())
        if reading.feature.section == "bonus action":
            spells = replace(spells, takes="bonus_action")
    return replace(reading, meanings=(spells,), unread=unread)


def _casting_power(reading: Reading) -> Reading:
    blank, choices = _blank_power(reading), castings_in(normal(reading.feature.text))
    powers = [replace(blank, casts=each) for each in choices]
    if len(powers) > 1:
        names = (" and ".join(each.spell for each in power.casts) for power in powers)
        powers = [
            replace(power, name=name, shares=blank.name)
            for power, name in zip(powers, names, strict=True)
        ]
    spells, _ = read_spells(reading.feature.text, Usage())
    figures = Trait({"spellcasting": spells.ability, "spell_dc": spells.dc})
    return replace(reading, meanings=(*powers, figures), unread=())


def _with_limit_told(reading: Reading) -> Reading:
    """Only attacks, powers and spells have a place for the limit in their heading."""
    counted = any(
        isinstance(each, Attack | Power | Spells)
        or (isinstance(each, Trait) and (each.counts_uses or each.fields.keys() & _COUNTED))
        for each in reading.meanings
    )
    if counted or not reading.meanings or not (reading.usage.recharge or reading.usage.per_day):
        return reading
    limit = reading.feature.name.removeprefix(reading.name).strip(" ()[].:,-")
    if _is_routine(reading.name):
        return replace(reading, meanings=(), unread=(limit,))
    return replace(reading, asides=(*reading.asides, limit))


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


def _repertoire(readings: list[Reading], own_words: frozenset[str]) -> Repertoire:
    attacks: list[Attack] = []
    unlimited: list[Attack] = []
    others: list[str] = []
    for reading in readings[:_MOST_NAMES]:
        if reading.feature.section not in ("action", "bonus action") or _is_routine(reading.name):
            continue
        match reading.meanings:
            case (Attack() as attack,):
                attacks.append(attack)
                needs = attack.only_against in ("held_foe", "prone_foe")
                limited = reading.usage.recharge or reading.usage.per_day or needs
                if attack.damage and not limited and reading.feature.section == "action":
                    unlimited.append(attack)
            case (KnownWeapon(name),):
                ranged = "ranged" in vocabulary().weapons[fold(name)]
                attacks.append(Attack(name, None, (), ranged=ranged))
                unlimited.append(attacks[-1])
            case meanings:
                powers = [each.name for each in meanings if isinstance(each, Power)]
                others += powers or [reading.name.lower()]
    return Repertoire(tuple(attacks), tuple(unlimited), tuple(others), own_words)


def _among_others(
    reading: Reading, known: Repertoire, own_words: frozenset[str], everything: str
) -> Understood:
    """The features that speak of other features, and the traits."""
    text, section = normal(reading.feature.text), reading.feature.section
    if _is_routine(reading.name):
        if heads := re.search(rf"has ({COUNT}) heads", everything):
            text = re.sub(r"as many (\w+ attacks) as it has heads", rf"{heads[1]} \1", text)
        castings = [casting_of(each) for each in _CASTS_TOO.findall(text)]
        text = _CASTS_TOO.sub(lambda found: casting_of(found[1]).spell, text)
        known = replace(known, others=(*known.others, *(each.spell for each in castings)))
        spells = [Power(each.spell, casts=(each,)) for each in castings]
        then = _IF_IT_HITS.search(text)
        routines, unread = read_routines(_IF_IT_HITS.sub("", text), known)
        second = known.named_in(then[1]) if then else ()
        if second and len(routines) == len(routines[0] if routines else ()) == 1:
            return (Multiattack((), (routines[0][0], second[0])),), unread
        unread += (then[0],) if then else ()
        return (Multiattack(routines), *spells) if routines else (), unread
    if section == "legendary action" and reading.name.lower() in ("", "legendary actions"):
        uses = _LEGENDARY_USES.search(text)
        if not uses:
            return (), reading.unread * bool(re.search(r"\d", text))
        return (Trait({"legendary_uses": count_of(uses[1] or uses[2])}),), ()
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
