"""The lines at the head of a stat block that are in words: its type, speeds and defences."""

import re
from dataclasses import dataclass

from houserule.importers.creatures.statblock import CONDITIONS
from houserule.importers.creatures.vocabulary import vocabulary

_SPEED = re.compile(
    r"(?:([a-z]+):? )?(\d{1,6})(?:\.0+)? ?(?:ft\.?|feet|['’])?(?: ([a-z]+))?(?: ?\(hover\))?\.?"
)
_WAYS = {"speed": "walk", "walking": "walk", "flying": "fly", "flight": "fly"}
_WAYS |= {"swimming": "swim", "climbing": "climb", "burrowing": "burrow"}
_MUNDANE = re.compile(
    r"(?:from |by |with |dealt by )?(?:(?:weapons|attacks) that (?:aren't|are not) magical"
    r"|non-? ?magic(?:al)?(?:(?:/|,? )(?:and |or )?non-?(silver|adamantine)(?:ed)?)?"
    r"(?: weapons?| attacks?| sources| weapon attacks)?)"
    r"(?: (?:that |which )?(?:aren't|are not|not)(?: made (?:with|of|from|w/))? "
    r"(silver|adamantine)(?:ed)?(?: weapons?)?)?"
)
_METALS = {"silver": " or silvered", "adamantine": " or adamantine", None: ""}
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_QUALIFIED = re.compile(r"\b(?:from|by|with|dealt|unless|non-? ?magical|while|except|that)\b|\(")
_CONDITIONS = {each: each for each in CONDITIONS} | {
    "exhausted": "exhaustion",
    "paralysed": "paralyzed",
    "paralysis": "paralyzed",
}


@dataclass(frozen=True)
class Defences:
    damage: tuple[str, ...]
    # The 2024 wording puts conditions in the same line.
    conditions: tuple[str, ...]
    unread: tuple[str, ...]


def type_in(text: str) -> str | None:
    """From `undead`, `Medium humanoid (goblinoid)` or `swarm of Tiny beasts`."""
    words = [
        re.sub("ies$", "y", word).removesuffix("s") for word in re.findall("[a-z]+", text.lower())
    ]
    return next((word for word in words if word in vocabulary().creature_types), None)


def speeds_of(text: str) -> tuple[dict[str, int], list[str]]:
    """From `10 ft., fly 40 ft.`: feet by way of moving, and the parts that are something else."""
    speeds: dict[str, int] = {}
    unread = []
    for part in filter(None, re.split(r" ?[,;] ?|(?<=ft\.) (?=[a-z]+ \d)", text.lower())):
        found = _SPEED.fullmatch(part.removeprefix("speed: "))
        way = (found[3] or found[1] or "walk") if found else ""
        way = _WAYS.get(way, way)
        if found and way not in speeds:
            speeds[way] = int(found[2])
        else:
            unread.append(part)
            if not speeds and (first := re.match(r"(?:walk |speed )?(\d{1,6}) ?f", part)):
                speeds["walk"] = int(first[1])
    return speeds, unread


def sights_in(senses: str) -> list[str]:
    """The senses that see what eyes cannot."""
    found = re.findall(r"\b(blind|true) ?sight\b(?!:? 0)", senses.lower())
    return [f"{each}sight" for each in dict.fromkeys(found)]


def defences_in(text: str) -> Defences:
    """A stat block ends each group of damage types with a semicolon."""
    groups = re.split(r" ?; ?", text.lower().replace("’", "'").rstrip("."))
    found = dict.fromkeys(
        each
        for group in groups
        for each in _entries(group)
        if each.strip("-–— ") and each != "none"
    )
    damage = vocabulary().defences
    return Defences(
        damage=tuple(each for each in found if each in damage),
        conditions=tuple(_CONDITIONS[each] for each in found if each in _CONDITIONS),
        unread=tuple(each for each in found if each not in damage and each not in _CONDITIONS),
    )


def _entries(group: str) -> list[str]:
    group = re.sub(r" ?\bdamage\b", "", group).strip()
    group = re.sub(r"\bb/?p/?s\b", ", ".join(_PHYSICAL), group)
    qualified = _QUALIFIED.search(group)
    if not qualified or all(each in vocabulary().defences for each in _items(group)):
        return _items(group)
    types, qualifier = _items(group[: qualified.start()]), group[qualified.start() :]
    leading = None if types else re.fullmatch(r"(non-?magical) (.*)", qualifier)
    if leading and set(_items(leading[2])) <= set(vocabulary().damage_types):
        qualifier, types = leading[1], _items(leading[2])
    mundane = _MUNDANE.match(qualifier)
    # Some tools run the next group on after a comma.
    after = qualifier[mundane.end() :] if mundane else ""
    if mundane and re.match(r",|$| and ", after):
        qualifier = "unless magical" + _METALS[mundane[1] or mundane[2]]
        types = list(_PHYSICAL) if types in ([], ["physical"], ["weapon"]) else types
    else:
        after = ""
    # In `cold, bludgeoning and slashing from nonmagical weapons`, no weapon deals the cold.
    physical = [each for each in types if each in _PHYSICAL]
    if not physical:
        return [*types[:-1], " ".join([*types[-1:], group[qualified.start() :]])]
    plain = [each for each in types if each not in physical] + _items(after)
    if qualifier.startswith("unless magical"):
        return plain + [f"{each} {qualifier}" for each in physical]
    return [*plain, f"{', '.join(physical)} {qualifier}"]


def _items(text: str) -> list[str]:
    return [
        each.strip()
        for each in re.split(r",|/|&|\band\b|\bor\b(?! [sa][id])", text)
        if each.strip()
    ]
