"""A feature's heading: its name, the limits on its use, and any other words in its brackets."""

import re
from dataclasses import replace

from houserule.importers.creatures.sentences.meanings import Usage
from houserule.importers.creatures.sentences.wording import COUNT, SELF, TIMES, count_of
from houserule.importers.creatures.statblock import Feature, Section

_RESTS = r"(?:short|long)(?:(?: or | ?/ ?)(?:a )?(?:short|long))? rest"
_UP_TO_SIX = r"(?:(?:, ?| ?/ ?)[2-5])*(?: ?[-–—−/,] ?|,? (?:to|or) )6"
_LIMIT = (
    rf"(?P<rest>recharges?:? (?:(?:after|on|with|following) )?(?:an? )?{_RESTS})"
    r"|(?:recharges?:? ?(?:on )?(?:a )?(?:roll of )?(?:1?d6:? )?|\br ?)"
    rf"(?P<recharge>[1-6])(?:{_UP_TO_SIX}|\+| or (?:higher|more))?(?: on (?:a )?1?d6)?"
    rf"|(?<=\()(?P<bare>[2-5]){_UP_TO_SIX}(?=\))"
    rf"|(?P<day>{COUNT}|once|twice|thrice)(?: ?[x×]| times?| uses?)?(?: ?/ ?| per | an? )"
    rf"(?:day|{_RESTS}|rest|[sl]r|encounter|combat|fight)(?: each)?(?:,? or \d\d?/day in lair)?"
    r"|(?:costs?:? )?(?P<cost>\d) (?:legendary )?actions?|(?:1 ?/ ?|once per )turn|at[- ]will"
)
_IN_NAME = re.compile(rf"(?<![\w/])(?:{_LIMIT})(?= ?[,;()]| ?$)[,; ]*", re.I)
_IN_TEXT = re.compile(
    # After the first sentence, `Once per day, it deals…` limits only what follows.
    r"(?:^|(?:(?<=[.)] )|(?<=\n))(?![^.,]*, (?:it|she|he|they|the|this|when|if)\b))"
    rf"[(\[]?(?P<words>{_LIMIT})(?:[)\]][.:,]?|[.:,;]|$)\s*(?![^.]*,$)",
    re.I,
)
_ONCE_A_ROUND = re.compile(
    rf"\s(?:failure or success: )?{SELF} can['’]t take this action again until the start of its "
    r"next turn\.",
    re.I,
)
_TIMINGS: dict[str, Section] = {
    "action": "action",
    "bonus action": "bonus action",
    "reaction": "reaction",
}
_TIMING = re.compile(rf"(?:(?<=\()|[,;] )(?:1 )?({'|'.join(_TIMINGS)})(?:[,;] |(?=\)))", re.I)
_BRACKETS = str.maketrans("[]{}", "()()")
# These only tell one attack from another.
_LABEL = re.compile(
    r"melee|ranged|thrown|(?:one|two)[- ]hand(?:ed|s)|versatile|(?:\w+ )?\+\d|\w+ in \w+ form"
)
_LIMITING = re.compile(
    r"recharg|cooldown|/|\b(?:per|day|rest|once|twice|uses?|charges?|costs?|rounds?|times|every"
    r"|if|when|while|after|requires?)\b|(?<!form )(?<!forms )\bonly\b"
)


def limits_in(heading: str) -> tuple[str, Usage]:
    """`Breath (Recharge 5-6)` is `Breath`, with a recharge of 5."""
    heading = heading.strip(" .:").translate(_BRACKETS)
    found = {
        kind: figure.lower()
        for limit in _IN_NAME.finditer(heading)
        for kind, figure in limit.groupdict().items()
        if figure
    }
    recharge, day = found.get("recharge") or found.get("bare"), found.get("day")
    usage = Usage(
        recharge=int(recharge) if recharge else None,
        per_day=(TIMES.get(day) or count_of(day)) if day else 1 if "rest" in found else None,
        cost=int(found.get("cost", 1)),
    )
    name = re.sub(r" ?\( ?\)|[,; ]+(?=\))", "", _IN_NAME.sub("", heading))
    return name.strip(" .,:-–—"), usage


def with_whole_heading(feature: Feature) -> Feature:
    """A limit may stand as a sentence of the text, and the brackets may name the section."""
    name, text, section = feature.name, feature.text, feature.section
    if timing := _TIMING.search(name):
        name, section = _TIMING.sub("", name), _TIMINGS[timing[1].lower()]
    if _ONCE_A_ROUND.search(text):
        # Any roll of the die brings it back.
        name, text = f"{name} (Recharge 1)", _ONCE_A_ROUND.sub("", text)
    if name and "spell" not in f"{name} {text}".lower() and (limit := _IN_TEXT.search(text)):
        name, text = f"{name} ({limit['words']})", text[: limit.start()] + text[limit.end() :]
    return replace(feature, name=name, text=text.strip(), section=section)


def asides_in(name: str, own_words: frozenset[str]) -> list[str]:
    """What is still unread in a name that has lost its limits."""
    asides = re.findall(r"\(([^()]+)\)?", name) or re.findall(
        r"(?i)\brecharg.*|\d ?(?:[-–] ?\d|/).*", name
    )
    return [each for each in asides if not _is_understood(each.lower(), own_words)]


def _is_understood(aside: str, own_words: frozenset[str]) -> bool:
    forms = re.fullmatch(r"(.*) forms? only", aside)
    if forms and "form" in own_words:
        # The stat block is of one form alone.
        return bool(own_words & set(re.findall(r"\w+", forms[1].replace("humanoid", "human"))))
    if forms and {"hybrid", *own_words} & set(forms[1].split()):
        # It fights in the form that can do most.
        return True
    return _LABEL.fullmatch(aside) is not None


def is_a_limit(aside: str, is_attack: bool) -> bool:
    """Whether unread words may say how often it is used. In `Javelin (3)` they count javelins."""
    counts = re.search(r"\d", aside) and not (is_attack and aside.isdecimal())
    return bool(counts or _LIMITING.search(aside.lower()))
