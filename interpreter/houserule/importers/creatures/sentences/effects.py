"""Saves, conditions and damage, from the sentences after a hit or in a power.

A sentence is read clause by clause from the left. Words that no clause accounts for make it
unread. What was understood of it is still used, unless those words might be a condition on it.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from houserule.importers.creatures.sentences.damage import AMOUNT, damage_at, more_damage
from houserule.importers.creatures.sentences.inert import is_inert_sentence
from houserule.importers.creatures.sentences.meanings import Effect
from houserule.importers.creatures.sentences.riders import RIDERS, Rider, with_passages_joined
from houserule.importers.creatures.sentences.wording import (
    COUNT,
    SELF,
    count_of,
    sentences_in,
    stretch,
)
from houserule.importers.creatures.statblock import ABILITIES, CONDITIONS, SIZES
from houserule.importers.creatures.vocabulary import vocabulary

_ABILITY = f"(?:{'|'.join(ABILITIES)})"
_CONDITION = f"(?:{'|'.join(each for each in CONDITIONS if each != 'exhaustion')})"
_SIZE = f"(?:{'|'.join(SIZES)})"
_TARGET = rf"(?:it|(?:the|that|an?) (?:{_CONDITION} |cursed )?(?:target|creature))"
_DAMAGE = rf"{AMOUNT} \w+ damage"
_TURNS = r"(?:each of )?(?:its|their|the (?:target|creature)'s) turns"
SAVE = (
    r"(?:(?:must |to |has to |have to |needs? to )?(?:then )?(?:makes?|succeeds?|pass(?:es)?"
    r"|rolls?)(?: on)? )?(?:\ban? )?\bdc (\d\d?) "
    rf"({_ABILITY})(?: or {_ABILITY})? save(?: \(target's choice\))?"
    rf"|({_ABILITY}) save ?: dc (\d\d?)"
)
_SAVED = r"(?:on|with) (?:an? )?(?:success(?:ful (?:one|save))?|save|pass)\b"
_HALVES = (
    r"(?:for|to take|takes?) half(?: (?:as much )?damage)?|(?:halves|to halve)(?: it| the damage)?"
    r"|half(?: damage)?(?=\))"
)
# A save may follow what it guards against: `3d6 fire damage (dc 12 dexterity save for half)`.
SAVE_AFTER = (
    rf"\(?(?:with )?(?:a successful )?(?:{SAVE}),? (?:(?P<half>{_HALVES})|negates"
    r"|to (?:avoid|resist|negate)(?: it)?)\)?"
)
_ROUNDS = {"round": 1, "minute": 10, "hour": 600, "day": 14_400}
_FILLER = re.compile(
    r"(?:the|that|an?|and|or|it|its|is|be|being|becomes?|has|have|falls?|knocked|also|then|target"
    r"|creature|conditions?|magically|in addition|additionally|instead of being|each|of|those"
    r"|they|are|gets?)\b"
)
_QUALIFIER = re.compile(
    r"\b(?:if|when|whenever|while|unless|instead|every|after|until|once|provided|fails?|failure"
    r"|success\w*|succeeds?|must|can|can't|isn't|not|no|immune|start|end|ends|miss|against|per"
    r"|cone|line|radius|recharge|dc|half|halves|negates|avoid|resist|chance|only"
    r"|crit\w*|nat|natural|should|twice|during|as long as)\b"
)
# What follows the creature's own name and one of these befalls it, and not its target.
_BEFALLS = r"(?: also| then)? (?:takes|suffers|becomes|is|falls|has the)\b"


@dataclass(frozen=True)
class Outcome:
    effects: tuple[Effect, ...] = (Effect(),)
    # Whoever saves is immune for the day.
    once: bool = False
    magical: bool = False
    # The conditions that come next are for a save that failed by 5 or more.
    badly: bool = False
    # While the source holds the target, it can use this attack on no other.
    busy: bool = False
    # What follows comes under `Failure:`, and so under the same save.
    failing: bool = False
    unread: tuple[str, ...] = ()

    @property
    def last(self) -> Effect:
        return self.effects[-1]

    def having(self, **fields: Any) -> "Outcome":
        return replace(self, effects=(*self.effects[:-1], replace(self.last, **fields)))

    def afresh(self) -> "Outcome":
        """What follows is another effect, with its own save and limits."""
        return (
            replace(self, effects=(*self.effects, Effect())) if self.last.does_something else self
        )


def read_effects(text: str, own_words: frozenset[str]) -> Outcome:
    """`text` is in its normal form. `own_words` are those that the creature goes by."""
    outcome = Outcome()
    lost = False
    for sentence in sentences_in(with_passages_joined(text)):
        sentence = sentence.strip(" ,;")
        if is_inert_sentence(sentence):
            continue
        read, left = _read_sentence(replace(outcome, badly=False), sentence, own_words)
        words = stretch(sentence, left)
        if left and _governs(sentence, left):
            read, lost = outcome, True
        elif _befalls_itself(sentence, own_words) and _adds_harm(outcome, read):
            read, words = outcome, sentence
        elif lost and _adds_harm(outcome, read):
            # It may depend on the sentence that could not be read.
            read, words = outcome, sentence
        outcome = replace(read, unread=(*outcome.unread, words)) if words else read
    if not outcome.unread and any(each.half and not each.damage for each in outcome.effects):
        outcome = replace(outcome, unread=(text.strip(" ,."),))
    return replace(outcome, effects=tuple(each for each in outcome.effects if each.does_something))


def _governs(sentence: str, left: list[re.Match[str]]) -> bool:
    """Whether unread words could be a condition on the rest. An added `and can't speak` is not."""
    words = " ".join(word[0] for word in left)
    if re.search(r"(?:,| and) can't", sentence):
        words = words.replace("can't", "")
    opening = re.match(r"(?:on|at|in|with|under|for|as|before) [^,]*,", sentence)
    return bool(_QUALIFIER.search(words) or (opening and left[0].start() < opening.end()))


def _befalls_itself(sentence: str, own_words: frozenset[str]) -> bool:
    subjects = re.findall(rf"(?:^|, |and )the (?:[\w'-]+ )??([\w'-]+){_BEFALLS}", sentence)
    return any(each in own_words - {"target", "creature"} for each in subjects)


def _adds_harm(before: Outcome, after: Outcome) -> bool:
    def harm(outcome: Outcome) -> list[object]:
        done = (each for each in outcome.effects if each.does_something)
        return [(each.damage, each.extra, each.conditions, each.ongoing) for each in done]

    return harm(before) != harm(after)


def _read_sentence(
    outcome: Outcome, text: str, own: frozenset[str]
) -> tuple[Outcome, list[re.Match[str]]]:
    left, at = [], 0
    while word := _WORD.search(text, at):
        at = word.start()
        for pattern, apply in _CLAUSES:
            if (found := pattern.match(text, at)) and (changed := apply(outcome, found)):
                outcome, at = changed, found.end()
                break
        else:
            filler = _FILLER.match(text, at)
            if not filler and word[0].removesuffix("'s") not in own and word[0].strip("()-"):
                left.append(word)
            at = max(word.end(), filler.end() if filler else 0)
    return outcome, left


_Clause = Callable[[Outcome, re.Match[str]], Outcome | None]


def _sets(**fields: Any) -> _Clause:
    return lambda outcome, _: outcome.having(**fields)


def _nothing(outcome: Outcome, _: re.Match[str]) -> Outcome:
    return outcome


def _ridden(rider: Rider) -> _Clause:
    def apply(outcome: Outcome, found: re.Match[str]) -> Outcome | None:
        if (fields := rider(found)) is None:
            return None
        for condition in fields.pop("conditions", ()):
            outcome = _inflicts(outcome, condition)
        unread = (*outcome.unread, *fields.pop("unread", ()))
        return replace(outcome, unread=unread).having(**fields)

    return apply


def _save(outcome: Outcome, found: re.Match[str]) -> Outcome:
    return outcome.afresh().having(save=found[2] or found[3], dc=int(found[1] or found[4]))


def _save_after(outcome: Outcome, found: re.Match[str]) -> Outcome:
    if outcome.last.save:
        outcome = outcome.afresh()
    halves = bool(found.groupdict().get("half"))
    return outcome.having(save=found[2] or found[3], dc=int(found[1] or found[4]), half=halves)


def _holds_one(outcome: Outcome, _: re.Match[str]) -> Outcome | None:
    if "grappled" not in outcome.last.conditions:
        return None
    return replace(outcome.having(max_held=1), busy=True)


def _holds(outcome: Outcome, found: re.Match[str]) -> Outcome:
    return outcome.having(max_held=count_of(next(filter(None, found.groups()), "one")))


def _damage(outcome: Outcome, found: re.Match[str]) -> Outcome | None:
    first = damage_at(found[1], 0)
    if not first or first.end < len(found[1].partition(" damage")[0]):
        return None
    main, *extra = more_damage(found[1], first).parts
    if outcome.last.damage is not None:
        return outcome.having(extra=(*outcome.last.extra, main, *extra))
    return outcome.having(damage=main.damage, type=main.type, extra=tuple(extra))


def _ongoing(outcome: Outcome, found: re.Match[str]) -> Outcome | None:
    amounts = damage_at(found[1], 0)
    last = outcome.last
    if not amounts or not (last.conditions or last.escape_dc is not None or last.save):
        return None
    return outcome.having(ongoing=amounts.parts[0].damage, ongoing_type=amounts.parts[0].type)


def _inflicts(outcome: Outcome, condition: str) -> Outcome:
    last = outcome.last
    if condition in last.conditions:
        return outcome
    if outcome.badly:
        return outcome.having(badly_failed=(*last.badly_failed, condition))
    return outcome.having(conditions=(*last.conditions, condition))


def _lasts(outcome: Outcome, found: re.Match[str]) -> Outcome:
    return outcome.having(rounds=count_of(found[1]) * _ROUNDS[found[2]])


def _until_turn(outcome: Outcome, found: re.Match[str]) -> Outcome:
    whose = "target" if re.fullmatch(r"its|their|.*(?:target|creature)'s", found[2]) else "source"
    return outcome.having(rounds=1, ends_at=f"{whose}_turn_{found[1]}s")


def types_in(text: str) -> tuple[str, ...]:
    words = [word.removesuffix("s") for word in re.findall(r"[a-z]+", text)]
    return tuple(dict.fromkeys(word for word in words if word in vocabulary().creature_types))


def others_in(spared: str) -> list[str]:
    """Those whom an effect spares that are no type of creature, such as elves."""
    kinds = re.findall(r"\b(?!(?:an?|or)\b)\w+", spared)
    return [kind for kind in kinds if not types_in(kind)]


def _if_target(outcome: Outcome, found: re.Match[str]) -> Outcome | None:
    size, kind, spared = found[1], found[2], found[3]
    only = types_in(kind or "")
    if not (size or kind) or (kind and not only and kind not in ("creature", "target")):
        return None
    if outcome.failing and outcome.last.does_something:
        return None if only or spared else outcome.having(marks_up_to=size)
    unknown = others_in(spared or "")
    return replace(outcome.afresh(), unread=(*outcome.unread, *unknown)).having(
        up_to_size=size, only_types=only, spares_types=types_in(spared or "")
    )


def _while(outcome: Outcome, found: re.Match[str]) -> Outcome | None:
    return outcome if found[1] in outcome.last.conditions else None


def _petrifies(outcome: Outcome, _: re.Match[str]) -> Outcome:
    return _inflicts(outcome, "restrained").having(save_ends=True, worsens_to="petrified")


def _swallows(outcome: Outcome, _: re.Match[str]) -> Outcome:
    return _inflicts(_inflicts(outcome, "blinded"), "restrained")


def _after_petrifying(outcome: Outcome, _: re.Match[str]) -> Outcome | None:
    return outcome if outcome.last.worsens_to else None


_WORD = re.compile(r"\((?!escape|\d|dc|with)|[\w'(+-][\w')+-]*")
_TYPES = r"(?:an? )?\w+(?:,? (?:or )?(?:an? )?(?:undead|construct|elf|fiend|ooze|plant))*"
_PATTERNS: dict[str, _Clause] = {
    **{words: _ridden(rider) for words, rider in RIDERS.items()},
    SAVE_AFTER: _save_after,
    rf"unless (?:{_TARGET}|they) (?:{SAVE})": _save_after,
    rf"\(?(?:{SAVE})": _save,
    rf"{_TARGET} (?:must repeat|repeats) the save at the end of its next turn"
    r"|on a success, the effect ends(?: on the target)?|on a failure, \w+ \w+ is petrified.*": (
        _after_petrifying
    ),
    r"if the poison damage reduces the target to 0 hit points, the target is stable but poisoned "
    r"for 1 hour, .* paralyzed while poisoned in this way": _sets(
        at_zero=("poisoned", "paralyzed")
    ),
    rf"swallowed(?: by {SELF})?(?:, and the grapple ends)?$": _swallows,
    rf"if {SELF} takes (\d{{1,3}}) damage or more on a single turn from [\w ]+, {SELF} must "
    r"succeed on a dc (\d\d?) constitution save at the end of that turn or regurgitate .*": (
        lambda outcome, found: outcome.having(
            regurgitates_at=int(found[1]), regurgitate_dc=int(found[2])
        )
    ),
    r"takes the bite's damage": _nothing,
    # Cover is a matter of where one stands, and there is no map.
    r"(?:while swallowed, the \w+|(?:the|a) swallowed \w+) is blinded and restrained, it has "
    rf"total cover [^,]+, and it takes ({_DAMAGE}) at the start of each of [\w' ]+ turns": _ongoing,
    r"instead poisoned for [\d ()d]+ minutes and unconscious while poisoned in this way": (
        lambda outcome, _: _inflicts(outcome, "unconscious")
    ),
    r"against (?:this magic|being magically petrified)": lambda outcome, _: replace(
        outcome, magical=True
    ),
    r"(?:first )?failure:": lambda outcome, _: replace(outcome, failing=True),
    rf"if {_TARGET} is a non-(\w+) creature": lambda outcome, found: (
        outcome.afresh().having(spares_types=types_in(found[1])) if types_in(found[1]) else None
    ),
    r"against (?:disease|poison|this \w+)|(?:first )?fail(?:ed save)?:"
    r"|on (?:a )?fail(?:ure|ed save)?\b"
    r"|if (?:it|the target) fails(?: the save)?(?=,)"
    r"|is subjected to the following effect": _nothing,
    rf"if (?:{_TARGET}|target) is (?:an? )?(?:({_SIZE}) or smaller\b ?)?((?!other)[a-z]+\b)?"
    rf"(?: (?:other than|that isn't|and isn't) ({_TYPES}))?"
    r"(?: or a flammable object(?: that isn't being worn or carried)?"
    r"| and doesn't already have an infernal wound)?(?=,)": _if_target,
    rf"if it is an? ({_SIZE}) or smaller creature": lambda outcome, found: outcome.having(
        up_to_size=found[1]
    ),
    r"if (?:the save fails|(?:it|the target) fails the save) by 5 or more|failure by 5 or more:": (
        lambda outcome, _: replace(outcome, badly=True)
    ),
    rf"(?:takes?|taking) ({_DAMAGE}) at the (?:start|end) of {_TURNS}": _ongoing,
    rf"takes ({_DAMAGE}) at the start of each of {SELF}'s turns": _ongoing,
    rf"at the (?:start|end) of {_TURNS}, {_TARGET} takes ({_DAMAGE})": _ongoing,
    rf"(?:(?:takes?|taking|deal(?:s|ing)|suffers?) (?:an? (?:extra|additional) )?|plus )?"
    rf"({AMOUNT}(?: \w+)? damage(?:,? (?:plus|and) {_DAMAGE})*)": _damage,
    rf"(?:(?:{_SAVED}|if the save is successful)[,:]? (?:(?:{_TARGET}|they) takes? )?"
    r"|(?:success|save): |(?:it )?takes? |taking |(?:save )?for )?(?:only )?"
    r"(?:half(?: as much| that(?: much| amount)?| the(?: \w+)?(?= damage))?|halved)\b"
    rf"(?:(?: damage)?(?: only)? (?:{_SAVED}|if (?:it|they) (?:saves?|succeeds?)|if successful)"
    r"| damage(?: only)?|(?=[,)]|$| and))"
    rf"(?:,? (?:and |but )?(?:isn't|is not) (?:flung away or )?(?:knocked )?"
    rf"(?:{_CONDITION}|pushed))*": _sets(half=True),
    r"\(escape dc (\d\d?)\)": lambda outcome, found: outcome.having(escape_dc=int(found[1])),
    rf"as an action, {_TARGET} can make a dc (\d\d?) strength check, .*": (
        lambda outcome, found: outcome.having(escape_dc=int(found[1]))
    ),
    rf"while ({_CONDITION})(?: in this way)?": _while,
    r"(?:a target )?(?:begins|starts) to turn to stone and is restrained": _petrifies,
    rf"(?:{_TARGET} )?(?:can repeat|repeats) (?:the|this) save (?:at the end of|on) {_TURNS},? "
    rf"ending the (?:effect|(?:{_CONDITION} )?condition)(?: on itself)?(?: early)? "
    r"(?:on a success|with a successful save)": _sets(save_ends=True),
    r"\(?save ends\)?": lambda outcome, _: (
        outcome.having(save_ends=True) if outcome.last.save else None
    ),
    r"after 1 minute, it succeeds automatically": _sets(rounds=10),
    rf"(?:for|(?:these effects last|the effect lasts) for) ({COUNT}) (round|minute|hour|day)s?": (
        _lasts
    ),
    r"until (?:the )?(start|end) of (its|their|[\w' -]{1,40}?'s?) next turn": _until_turn,
    rf"(?:if [\w' ]+ save is successful[\w ]*, |on a success(?:ful save)?, |success: )?{_TARGET}"
    r"(?: that succeeds on the save)? is (?:then )?immune to .* for (?:the next )?\d+ hours?": (
        lambda outcome, _: replace(outcome, once=True)
    ),
    r"(?:this effect ends for a creature if the creature|the target wakes up if it|or until it)"
    r" takes damage or .* (?:wake it|awake)": _sets(damage_ends=True),
    rf"{_TARGET} can't regain hit points": _sets(stops_healing=True),
    r"cursed with mummy rot|its hit point maximum decreases by [\d ()d]+ for every 24 .*": _nothing,
    r"(?:have )?(?:its|the target's) hit points? maximum (?:is reduced|reduced|decreases) by an "
    r"amount equal to the (?:\w+ )?damage (?:taken|dealt|it takes)": _sets(drains=True),
    rf"{SELF} regains hit points equal to that amount": _sets(feeds=True),
    r"(?:it )?(?:ignites|catches fire)": _sets(escape_dc=0),
    r"until (?:a \w+|someone) takes an action to douse the \w+": _nothing,
    rf"{_TARGET} can't (?:use|take) reactions, its speed is halved, and it can't make more than "
    r"one attack on its turn": lambda outcome, _: _inflicts(outcome, "slowed"),
    r"have disadvantage on strength-based attack rolls, strength checks, and strength saves": (
        lambda outcome, _: _inflicts(outcome, "weakened")
    ),
    rf"({_CONDITION})(?: by webbing)?\b": lambda outcome, found: _inflicts(outcome, found[1]),
    # Being moved means nothing without a map.
    r"(?:pushed|pulled|flung|thrown) (?:up to |up |back )?\d+ feet(?: straight| out of .*)?"
    r"(?: away| back| closer)?(?: (?:from|toward|towards|to) (?:the [\w'-]+|it|her|him))?"
    r"(?: in a random direction)?": _nothing,
    r"until (?:this|the) (?:grapple|poison) ends|for the same duration"
    r"|until the disease is cured"
    r"|(?:at risk of suffocating|unable to breathe)(?! unless)": _nothing,
    rf"if {SELF} isn't already \w+ a creature"
    rf"|{SELF} doesn't have ({COUNT}) other creatures grappled"
    rf"|{SELF} has ({COUNT}) [\w ]+, each of which can grapple (?:only )?one \w+(?: at a time)?"
    rf"|from one of ({COUNT}) \w+"
    rf"|(?:{SELF}|an? \w+) can have only (one) \w+ swallowed at a time": _holds,
    rf"{SELF} can't [\w ]+? (?:another target|(?:a different|another) creature|other targets)": (
        _holds_one
    ),
}
_CLAUSES = [(re.compile(pattern), apply) for pattern, apply in _PATTERNS.items()]
