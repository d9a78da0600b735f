"""Multiattack as a list of routines, each of which names the actions that it is made of.

`two Claw or Bite attacks` gives a routine for each weapon and none that mixes them, as one of
the two is always at least as good as a mixture.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import combinations, islice, product

from houserule import dice
from houserule.importers.creatures.sentences.meanings import Attack
from houserule.importers.creatures.sentences.wording import COUNT, NUMBERS, count_of, sentences_in

Routine = tuple[str, ...]

_MOST_ROUTINES = 16
_SPELL = "<spell>"
_TIMES = {"once": 1, "twice": 2, "thrice": 3, "both": 2}
_COUNT = re.compile(rf"\b(?:\d?d\d\d?|{COUNT}|once|twice|thrice|both)\b(?! feet|-| hands?)")
_VERB = re.compile(r"\b(?:makes?|can|uses?|attacks?|casts?|takes?)\b")
_JOINT = re.compile(r"(,? (?:and(?: then)?|or|then|plus|followed by) |[:;,] | ?-- ?| \()")
_INSTEAD = re.compile(r"\b(?:in place of|instead of|rather than)\b")
_REPLACE = re.compile(r"\b(?:replaces?|substitutes?|forgo)\b(.*?)\b(with|for|to)\b(.*)")
_ONLY_ONE = re.compile(
    r",? (?:but )?(?:only|no more than) one of (?:which|them) (?:can|may) be(.*)"
)
_ANOTHER_WAY = re.compile(r"(?:alternatively|or|otherwise|in [\w ]+ form)\b")
_ASIDE = re.compile(
    r",? (?:if|when|provided) (?:it can|able|available|possible|(?:it's|it is) available"
    r"|it is in the appropriate form)\b,?| \([\w ]*form(?: only)?\)|,? in any combination|\beither "
    r"|^if it has an? \w+ drawn, |^when its [\w ]+ is available, |^while flying, "
)
_HIT_RIDER = re.compile(r"(?:if|when|while)\b")
_IRREGULAR = {"hooves": "hoof", "teeth": "tooth", "knives": "knife", "feet": "foot"}
_PLAIN_WORDS = {
    *("it", "its", "he", "she", "her", "his", "they", "their", "the", "a", "an", "of", "with"),
    *("using", "make", "can", "use", "then", "also", "attack", "melee", "ranged", "weapon", "time"),
    *("to", "one", "either", "any", "each", "in", "and", "against", "additional", "more", "other"),
    *("those", "which", "these", "cast", "spell", "available", "strike"),
}


@dataclass(frozen=True)
class Repertoire:
    """What a routine can be made of. The names are in lower case."""

    attacks: tuple[Attack, ...]
    # The attacks that it can make every turn, against anyone.
    unlimited: tuple[Attack, ...]
    others: tuple[str, ...]

    def named_in(self, text: str) -> tuple[str, ...]:
        """Whole names first, and otherwise any name that shares a word with the text."""
        names = [*(each.name for each in self.attacks), *self.others]
        said = f" {' '.join(_stems(text))} "
        stems = {name: _stems(name.partition(" (")[0]) for name in names}
        whole = []
        for name in sorted(names, key=lambda name: -len(stems[name])):
            if f" {' '.join(stems[name])} " in said:
                whole.append(name)
        longer = [" ".join(stems[name]) for name in whole]
        whole = [
            name
            for name in names
            if name in whole
            and not any(_within(" ".join(stems[name]), other) for other in longer)
            and not set(stems[name]) <= _PLAIN_WORDS
        ]
        words = set(said.split()) - _PLAIN_WORDS
        near = [name for name in names if any(_alike(a, b) for a in words for b in stems[name])]
        return tuple(whole or near[:1])

    def of_kind(self, text: str) -> tuple[str, ...]:
        melee, ranged = "melee" in text, "ranged" in text
        return tuple(
            each.name
            for each in self.unlimited
            if melee == ranged or (not each.ranged if melee else each.ranged or each.range)
        )


def _within(short: str, long: str) -> bool:
    return short != long and f" {short} " in f" {long} "


def _alike(one: str, other: str) -> bool:
    short, long = sorted((one, other), key=len)
    return short == long or (len(short) > 2 and (long.startswith(short) or long.endswith(short)))


def _stems(text: str) -> list[str]:
    words = (_IRREGULAR.get(word, word) for word in re.findall(r"[^\W\d_]+", text))
    return [re.sub(r"(?<=ch|sh|ss)es$|(?<=\w\w[^s])s$", "", word) for word in words]


@dataclass(frozen=True)
class _Item:
    """So many uses of any one of `names`. With no names, `text` says what kind of attack."""

    count: int
    names: tuple[str, ...]
    text: str


def read_routines(text: str, known: Repertoire) -> tuple[tuple[Routine, ...], tuple[str, ...]]:
    """`text` is in its normal form. Also gives the sentences that were not wholly understood."""
    routines: list[Routine] = []
    unread: list[str] = []
    for sentence in sentences_in(text):
        if re.search(r"can attack like an? \w+(?: or an? \w+)?$", sentence):
            continue
        # An action that needs a held creature says so itself.
        sentence = re.sub(r"^if [\w -]+ is grappling a creature, ", "", sentence)
        words = re.sub(r"can attack like an? \w+ or ", "", _ASIDE.sub(" ", sentence))
        words = re.sub(" ?-- ?or ", " or ", " ".join(words.split()))
        swaps = _INSTEAD.search(words) or _REPLACE.search(words)
        if swaps and (both := re.match(r"(.*?),? ((?:each|any|one) of which .*)", words)):
            routines += _sentence(both[1], known)[0]
            words = both[2]
        if swaps and routines:
            found, sure = _swapped(routines, words, known)
            routines += found
        elif "can't" in words or (_HIT_RIDER.match(words) and (routines or "hit" in words)):
            sure = False
        else:
            found, sure = _sentence(words, known)
            adds = re.search(r"\b(?:then|also|in addition|additional)\b", words) or not any(
                each.name in routine for each in known.attacks for routine in routines
            )
            if routines and found and adds and not _ANOTHER_WAY.match(words):
                routines = [first + then for first, then in product(routines, found)]
            else:
                routines += found
            # Another form's weapons may be in another stat block.
            sure = sure or (" form" in sentence and not found)
        routines = list({tuple(sorted(each)): each for each in routines}.values())[:_MOST_ROUTINES]
        if not sure:
            unread.append(sentence)
    if any(_SPELL in each for each in routines):
        unread.append("casting a spell")
        routines = [each for each in routines if _SPELL not in each] or [
            tuple(name for name in each if name != _SPELL) for each in routines
        ]
    return tuple(filter(None, routines)), tuple(unread) or (() if routines else (text,))


def _sentence(text: str, known: Repertoire) -> tuple[list[Routine], bool]:
    verb = _VERB.search(text)
    if verb and not _COUNT.match(text):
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
    return routines, sure and bool(routines) and not re.search(r"\b\d?d\d|\bif\b", text)


def _ways(text: str, known: Repertoire) -> tuple[list[list[_Item]], bool]:
    """The alternatives in a sentence, and whether every part of it was recognised."""
    ways: list[list[_Item]] = [[]]
    lacking: set[int] = set()
    total, sure = 0, True
    pieces = ["", *_JOINT.split(text)]
    for joint, piece in zip(pieces[::2], pieces[1::2], strict=True):
        count, names, items = _count(piece), known.named_in(piece), ways[-1]
        names = (_SPELL,) if re.search(r"\bcasts?\b|spellcasting", piece) else names
        strange = not names and not set(_stems(piece)) <= _PLAIN_WORDS | {*NUMBERS, *_TIMES, "d"}
        if count is None and not names:
            sure = sure and not strange
            continue
        last = items[-1] if items else None
        fresh = count is not None or re.match(r"(?:it )?(?:makes?|uses?|can|casts?) ", piece)
        if last and not fresh and ("and" not in joint or "using" in last.text):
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
    return whole, sure and bool(whole)


def _count(piece: str) -> int | None:
    if found := _COUNT.search(piece):
        if re.fullmatch(r"\d?d\d+", found[0]):
            plain = dice.parse(found[0].replace("d0", "d1")).plain
            return plain[0] * (plain[1] + 1) // 2 if plain else None
        return _TIMES.get(found[0]) or count_of(found[0])
    return 1 if re.search(r"\ban? (?:[\w-]+ ){0,3}attack\b", piece) else None


def _swapped(routines: list[Routine], text: str, known: Repertoire) -> tuple[list[Routine], bool]:
    """The further routines that come of `It can replace one attack with…`."""
    if found := _REPLACE.search(text):
        old, new = text[: found.start()] * ("of which" in text) + found[1], found[3]
        old, new = (new, old) if found[2] == "for" else (old, new)
    else:
        new, old = _INSTEAD.split(text, maxsplit=1)
        if not new.strip():
            old, new = [*re.split(r"\b(?:it|she|he|the [\w -]+?) can\b", old, maxsplit=1), ""][:2]
    gone = known.named_in(old)
    come = [name for part in re.split(r",| or ", new) for name in known.named_in(part)]
    if re.search(r"\bcasts?\b|spellcasting", new):
        come = [*(name for name in come if "spellcasting" not in name), _SPELL]
    every = re.search(r"\b(?:any|each)\b(?! one)", old)
    attacks = gone or tuple(each.name for each in known.attacks)
    swaps = [
        swap
        for routine, name in product(routines, come)
        for swap in _swaps(routine, attacks, _count(old) or 1, (name,) * (_count(new) or 1))
    ]
    if every:
        swaps += [
            tuple(name if each in attacks else each for each in routine)
            for routine, name in product(routines, come)
        ]
    return swaps, bool(swaps) and not re.search(r"\b(?:if|when|while)\b", text)


def _swaps(routine: Routine, old: Routine, count: int, new: Routine) -> Iterator[Routine]:
    for name in dict.fromkeys(routine):
        if name in old and routine.count(name) >= count:
            at = routine.index(name)
            rest = list(routine)
            for _ in range(count):
                rest.remove(name)
            yield (*rest[:at], *new, *rest[at:])
