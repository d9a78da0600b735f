"""Multiattack as a list of routines, each of which names the actions that it is made of.

`two Claw or Bite attacks` gives a routine for each weapon and none that mixes them, as one of
the two is always at least as good as a mixture. Every word is accounted for, or handed back.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice, product

from houserule import dice
from houserule.importers.creatures.sentences.repertoire import SWAP, VERB, Repertoire
from houserule.importers.creatures.sentences.wording import (
    COUNT,
    TIMES,
    count_of,
    sentences_in,
)

Routine = tuple[str, ...]

_MOST_ROUTINES = 16
_SPELL = "<spell>"
_COUNT = re.compile(
    rf"\b(?:\d?d\d\d?|{COUNT}|once|twice|thrice|both)\b(?! feet|-| hands?\b(?! crossbow| axe))"
)
_JOINT = re.compile(r"(,? (?:and(?: then)?|or|then|plus|followed by) |[:;,] | ?-- ?| \()")
_INSTEAD = re.compile(r"\b(?:in place of|instead of|rather than)\b")
_REPLACE = re.compile(rf"\b{SWAP}\b(?: out)?(.*?)\b(with|for|to)\b(.*)")
# `…, one of which can be replaced with its tail` is `replace one with its tail`.
_PASSIVE = re.compile(
    rf"(?:^|\b(?=(?:{COUNT}|any|each|both)\b[\w ]{{0,12}} of (?:which|them|these|those)))"
    rf"([^,;:]*?) (can|may|must) be (?:{SWAP} (?:out )?(?:with|by|for)|(?<=which can be )"
    r"|(?<=which may be )|(?<=which must be ))"
)
_SPELLINGS = {
    r"\beither of\b": "one of",
    r"\bup to\b": "upto",
    rf"\bincluding ({COUNT})\b": r"\1 of which must be",
    r"\bof which (?:is|are)\b": "of which must be",
    r"\b(\d) ?[x×] ?": r"\1 ",
    r"\b([a-z]+) ?\(?[x×] ?(\d)\b\)?": r"\2 \1",
    r" ?[+&] ?(?=\d? ?[a-z])": " and ",
    # Only `claw/claw/bite` is a sum. With a verb or a count, a slash gives a choice.
    r"^(\w+)/(\w+)(?:/(\w+))?$": r"\1 and \2 and \3",
    r"(?<=attacks) ?--? ?(?!-|or )": ": ",
    r" ?--? ?or ": " or ",
}
# Where a sentence goes on from its attacks to what may take their place.
_THEN_SWAPS = re.compile(
    rf"(?:[,;]| \(|,? (?:and|but|though|although|or)) ?(?=(?:\w+ )?(?:(?:can|may|must) )?{SWAP}\b"
    rf"|(?:\w+ )?(?:can|may) [^,;]*{_INSTEAD.pattern}|(?:each|any|one) of which )"
)
_A_SPELL = re.compile(
    r"(?:spellcasting(?= to cast)|\bcasts?\b).*?"
    r"(?=$|,? (?:and|or|then) (?:\(\w\)|it\b|makes?|uses?)"
    rf"|,? (?:and|or) {COUNT}\b| {_INSTEAD.pattern})"
)
_CONDITION = re.compile(r"\b(?:if|when|whenever|while|unless|provided|as long as|after|once per)\b")
_ONLY_ONE = re.compile(
    r",? (?:but )?(?:only|no more than) one of (?:which|them) (?:can|may) be(.*)"
)
_ANOTHER_WAY = re.compile(r"(?:alternatively|or|otherwise|in [\w ]+ form)\b")
_ASIDE = re.compile(
    r",? (?:if|when|provided) (?:it can|able|available|possible|(?:it's|it is) available"
    r"|it is in the appropriate form)\b,?| \([\w ]*form(?: only)?\)|,? in any combination|\beither "
    r"|^if it has an? \w+ drawn, |^when its [\w ]+ is available, |^while flying, "
)


@dataclass(frozen=True)
class _Item:
    """So many uses of any one of `names`. With no names, `text` says what kind of attack."""

    count: int
    names: tuple[str, ...]
    text: str


def read_routines(text: str, known: Repertoire) -> tuple[tuple[Routine, ...], tuple[str, ...]]:
    """`text` is in its normal form. Also gives the words that were not understood."""
    routines: list[Routine] = []
    unread: list[str] = []
    spells = [each.strip(" .,") for each in _A_SPELL.findall(text.replace(". ", ".\n"))]
    for clause in _clauses(text):
        is_more = any(each.name in routine for each in known.attacks for routine in routines)
        words, proviso = _unconditional(clause, is_more)
        form = re.match(r"in [\w ]+? form,? ", words)
        strange = known.strange_words(words[form.end() if form else 0 :])
        if not words or (strange and is_more and not form) or "can't" in words:
            unread.append(proviso if not words else strange or words)
            continue
        swaps = _INSTEAD.search(words) or _REPLACE.search(words)
        found, sure = _swapped(routines, words, known) if swaps else _sentence(words, known)
        adds = re.search(r"\b(?:then|also|in addition|additional)\b", words) or not is_more
        if routines and found and adds and not swaps and not _ANOTHER_WAY.match(words):
            routines = [first + then for first, then in product(routines, found)]
        else:
            routines = found if found and swaps and "must" in words else routines + found
        routines = list({tuple(sorted(each)): each for each in routines}.values())[:_MOST_ROUTINES]
        # Another form's weapons may be in another stat block.
        if "form" not in known.own_words or not (found or form):
            unread.append(strange or words * (not sure))
        unread.append(proviso)
    if any(_SPELL in each for each in routines):
        unread += spells or ["spellcasting"]
        routines = [each for each in routines if _SPELL not in each] or [
            tuple(name for name in each if name != _SPELL) for each in routines
        ]
    unread = list(filter(None, unread)) or ([] if routines else [text])
    return tuple(filter(None, routines)), tuple(unread)


def _clauses(text: str) -> Iterator[str]:
    """Sentences in plain words. What may replace an attack is a clause of its own."""
    for sentence in sentences_in(text):
        if re.search(r"can attack like an? \w+(?: or an? \w+)?$", sentence):
            continue
        # An action that needs a held creature says so itself.
        words = re.sub(r"^if [\w -]+ is grappling a creature, ", "", sentence)
        words = _A_SPELL.sub(lambda spell: "use " * (spell[0][0] == "c") + "spellcasting", words)
        for pattern, spelling in _SPELLINGS.items():
            words = re.sub(pattern, spelling, words)
        words = " ".join(re.sub(r"can attack like an? \w+ or ", "", _ASIDE.sub(" ", words)).split())
        if not _ONLY_ONE.search(words):
            words = _PASSIVE.sub(r"\2 replace \1 with ", words, count=1)
        first, *swap = _THEN_SWAPS.split(words, maxsplit=1)
        if swap and _COUNT.search(first) and not _INSTEAD.search(first):
            yield first
            words = re.sub(r"^((?:each|any|one) of which) (.*?replaces?)", r"\2 \1", swap[0])
        yield words


def _unconditional(text: str, is_more: bool) -> tuple[str, str]:
    """What it always does, and the rest. With no other routine, a condition is taken to hold."""
    condition = _CONDITION.search(text)
    if not condition:
        return text, ""
    proviso = re.split(r",", text[condition.start() :])[0]
    before = text[: condition.start()].rstrip(" ,(")
    joints = list(re.finditer(r",? (?:and|or|plus|but)\b| \(|;", before))
    if is_more or (not joints and "hit" in proviso and not before):
        return "", text[condition.start() :] if not before else text
    if joints:
        return text[: joints[-1].start()], text[joints[-1].start() :].strip(" ,;")
    return before or text[condition.start() + len(proviso) :].strip(" ,"), proviso


def _sentence(text: str, known: Repertoire) -> tuple[list[Routine], bool]:
    verb = VERB.search(text)
    if verb and not _COUNT.search(text[: verb.start()]) and not known.leads(text):
        text = text[verb.start() :]
    rare: tuple[str, ...] = ()
    if only := _ONLY_ONE.search(text):
        rare, text = known.named_in(only[1]), text[: only.start()]
    text, different = re.subn(r",? each (?:one )?with a different weapon", "", text)
    ways, sure = _ways(text, known)
    routines: list[Routine] = []
    for items in ways:
        choices = []
        for item in items:
            names = item.names or known.of_kind(item.text)
            usual = [name for name in names if name not in rare]
            repeated = [(name,) * item.count for name in usual]
            mixed = [(one, *each[1:]) for each in repeated for one in rare]
            apart = list(islice(combinations(usual, item.count), _MOST_ROUTINES))
            choices.append(apart if different else repeated + mixed)
        routines += (sum(each, ()) for each in islice(product(*choices), _MOST_ROUTINES))
    return routines, sure and bool(routines) and not re.search(r"\b\d?d\d", text)


def _ways(text: str, known: Repertoire) -> tuple[list[list[_Item]], bool]:
    """The alternatives in a sentence, and whether every part of it was recognised."""
    ways: list[list[_Item]] = [[]]
    lacking: set[int] = set()
    total, sure = 0, True
    pieces = ["", *_JOINT.split(text)]
    for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
        count, names, items = _count(piece), known.named_in(piece), ways[-1]
        names = (_SPELL,) if "spellcasting" in piece else names
        strange = not names and _names_something(piece, known)
        if count is None and not names:
            sure = sure and not strange
            continue
        last = items[-1] if items else None
        fresh = count is not None or re.match(r"(?:it )?(?:makes?|uses?|can|casts?) ", piece)
        adds = "and" in joint or "then" in joint or (" or " not in text and "using" not in text)
        if last and not fresh and (not adds or "using" in last.text or _is_bare(last, joint)):
            items[-1] = replace(last, names=last.names + names, text=f"{last.text} {piece}")
            continue
        item = _Item(count or 1, names, piece)
        if last and " or " in joint:
            # In `three attacks: one bite and two claws or two tails`, only the claws give way.
            rest = items[:-1]
            fits = item.count == last.count and sum(each.count for each in items) == total
            stands_alone = re.search(r"make|(?:melee|ranged) attacks", piece)
            ways.append([*rest, item] if fits and not stands_alone else [item])
        elif last and not last.names and "and" not in joint and "then" not in joint:
            total, items[-1] = last.count, item
        else:
            items.append(item)
        if strange:
            lacking.add(len(ways) - 1)
    whole = [way for index, way in enumerate(ways) if way and index not in lacking]
    if not whole:
        named = ([each for each in way if each.names] for way in ways)
        return [way for way in named if way], False
    # In `three attacks: one bite and one claw`, a figure is wrong or an attack is missing.
    sums = {
        sum(each.count for each in way if powers or not set(each.names) & set(known.others))
        for way in ways
        for powers in (True, False)
    }
    return whole, sure and (not total or total in sums)


def _is_bare(item: _Item, joint: str) -> bool:
    """Whether it is a count that waits for its names, as in `two attacks, with its claws`."""
    return not item.names and "and" not in joint


def _names_something(piece: str, known: Repertoire) -> bool:
    """Whether strange words stand for a weapon, unlike those after `two attacks`."""
    return bool(known.strange_words(re.sub(r"\battacks? (?!with|using).*", "", f"it {piece}")))


def _count(piece: str) -> int | None:
    if found := _COUNT.search(piece):
        if re.fullmatch(r"\d?d\d+", found[0]):
            plain = dice.parse(found[0].replace("d0", "d1")).plain
            return plain[0] * (plain[1] + 1) // 2 if plain else None
        return TIMES.get(found[0]) or count_of(found[0])
    return 1 if re.search(r"\ban? (?:[\w-]+ ){0,3}attack\b", piece) else None


def _swapped(routines: list[Routine], text: str, known: Repertoire) -> tuple[list[Routine], bool]:
    """The further routines that come of `It can replace one attack with…`."""
    if found := _REPLACE.search(text):
        old, new = found[1], found[3]
        # One swaps the old for the new, but substitutes the new for the old.
        old, new = (new, old) if found[2] == "for" and "substitut" in text else (old, new)
    else:
        new, old = _INSTEAD.split(text, maxsplit=1)
        if not new.strip():
            old, new = [*re.split(r"\b(?:it|she|he|the [\w -]+?) can\b", old, maxsplit=1), ""][:2]
    gone = known.named_in(old)
    come = [name for part in re.split(r",| or ", new) for name in known.named_in(part)]
    if "spellcasting" in new:
        come = [*(name for name in come if "spellcasting" not in name), _SPELL]
    every = re.search(r"\b(?:any|each|all)\b(?! one)", old)
    attacks = gone or tuple(each.name for each in known.attacks)
    counts = [(_count(old) or 1, _count(new) or 1)]
    if "upto" in old or (re.search(r"\bof (?:which|them)", old) and not _COUNT.search(new)):
        most = counts[0][0]
        counts = [(count, count) for count in range(most if "must" in text else 1, most + 1)]
    swaps = [
        swap
        for routine, name in product(routines, come)
        for old_count, new_count in counts
        for swap in _swaps(routine, attacks, old_count, (name,) * new_count)
    ]
    if "of which" in old:
        # The attack that the sentence began with stays first.
        swaps = [tuple(sorted(each, key=come.__contains__)) for each in swaps]
    if every:
        swaps += [
            tuple(name if each in attacks else each for each in routine)
            for routine, name in product(routines, come)
        ]
    return swaps, bool(swaps)


def _swaps(routine: Routine, old: Routine, count: int, new: Routine) -> Iterator[Routine]:
    for name in dict.fromkeys(routine):
        if name in old and routine.count(name) >= count:
            at = routine.index(name)
            rest = list(routine)
            for _ in range(count):
                rest.remove(name)
            yield (*rest[:at], *new, *rest[at:])
