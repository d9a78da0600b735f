"""A creature's own actions, and finding their names among the words of a sentence."""

import re
from dataclasses import dataclass

from houserule.importers.creatures.sentences.meanings import Attack
from houserule.importers.creatures.sentences.wording import NUMBERS, TIMES, stretch

VERB = re.compile(r"\b(?:makes?|can|may|uses?|attacks?|casts?|takes?|gets?|has)\b")
SWAP = r"(?:replac|substitut|swapp?|exchang|trad|forgo)(?:e[sd]?|ing|s)?"
_IRREGULAR = {"hooves": "hoof", "teeth": "tooth", "knives": "knife", "feet": "foot"}
_PLAIN_WORDS = {
    *("it", "its", "he", "she", "her", "his", "they", "their", "the", "a", "an", "of", "with"),
    *("using", "make", "can", "use", "then", "also", "attack", "melee", "ranged", "weapon", "time"),
    *("to", "one", "either", "any", "each", "in", "and", "against", "additional", "more", "other"),
    *("those", "which", "these", "cast", "spell", "available", "strike"),
}
_GRAMMAR = {
    *_PLAIN_WORDS,
    *NUMBERS,
    *TIMES,
    *("or", "plus", "followed", "by", "may", "be", "only", "no", "than", "but", "this", "them"),
    *("alternatively", "otherwise", "addition", "instead", "place", "rather", "for", "different"),
    *("take", "get", "has", "per", "turn", "round", "action", "on", "spellcasting", "b", "c", "d"),
    *(
        "all",
        "first",
        "second",
        "another",
        "total",
        "extra",
        "choice",
        "upto",
        "must",
        "out",
        "following",
    ),
}


@dataclass(frozen=True)
class Repertoire:
    """What a routine can be made of. The names are in lower case."""

    attacks: tuple[Attack, ...]
    # The attacks that it can make every turn, against anyone.
    unlimited: tuple[Attack, ...]
    others: tuple[str, ...]
    # What the creature goes by.
    own_words: frozenset[str]

    def named_in(self, text: str) -> tuple[str, ...]:
        """Whole names first, and otherwise one that has every telling word of the text."""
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
        words = set(said.split()) - _GRAMMAR - set(_stems(" ".join(self.own_words)))
        near = [
            name
            for name in names
            if any(a[1:] for a in words)
            and all(any(_alike(a, b) for b in stems[name]) for a in words if a[1:])
        ]
        return tuple(whole or near[:1])

    def leads(self, text: str) -> bool:
        """Whether the text begins with a name, and so has no subject."""
        first = _stems(text)[:1]
        return any(_stems(each.name)[:1] == first for each in self.attacks) and not (
            set(first) & self.own_words
        )

    def strange_words(self, text: str) -> str:
        """The stretch of a sentence in which words are neither grammar nor names."""
        names = [*(each.name for each in self.attacks), *self.others]
        named, own = _stems(" ".join(names)), _stems(" ".join(self.own_words))
        verb = VERB.search(text) or re.search(rf"\b{SWAP}\b", text)
        # The subject may be a word that the creature's name lacks.
        start = verb.start() if verb and re.fullmatch(r"(?:the )?\S+ ", text[: verb.start()]) else 0
        strange = [
            word
            for word in re.compile(r"[^\W\d_]+(?:'[a-z]+)?").finditer(text, start)
            for stem in _stems(word[0].removesuffix("'s"))[:1]
            if not ({stem, word[0]} & _GRAMMAR or stem in own or re.fullmatch(SWAP, word[0]))
            if not any(_alike(stem, each) for each in named)
        ]
        return stretch(text, strange)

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
