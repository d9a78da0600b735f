"""One creature as it is being read, and the lines of a stat block that every source words alike."""

import re
from dataclasses import dataclass, field
from typing import Any

from houserule.diagnostics import Span
from houserule.errors import Invalid
from houserule.importers.creatures.vocabulary import vocabulary
from houserule.names import fold
from houserule.tablefiles.sheets import tidy

_NUMBER = re.compile(r"([-+]?\d{1,3}(?:,\d{3})+|[-+]?\d{1,9})(?:\.0+)?(?: ?\((.*)\)|[ ,;]+(\D.*))?")
_SPEED = re.compile(r"(?:([a-z]+):? )?(\d{1,6})(?:\.0+)? ?(?:ft\.?|feet|['’])?(?: \(hover\))?")
_MUNDANE = re.compile(
    r"(?:from |by )?non-?magical(?: weapons| attacks)?"
    r"(?: (?:that aren['’]t|that are not|not made with) (silvered|adamantine)(?: weapons)?)?"
)
_PHYSICAL = ("bludgeoning", "piercing", "slashing")
_NOTHING = ("", "-", "–", "—", "none", "n/a")


@dataclass
class Creature:
    """`fields` are those of a preset, and `left_out` says what they could not hold."""

    key: str
    name: str
    span: Span
    fields: dict[str, Any] = field(default_factory=dict)
    left_out: list[str] = field(default_factory=list)


def is_blank(text: str) -> bool:
    return text.lower() in _NOTHING


def number_in(value: object, what: str, span: Span, least: int | None = None) -> tuple[int, str]:
    """A whole number, and the aside that may follow it, as in `15 (leather armor)`."""
    text = tidy("" if value is None else str(value)).replace("−", "-")
    found = _NUMBER.fullmatch(text)
    if not found:
        cause = (
            f"`{text}` is not a whole number, for the {what}" if text else f"the {what} is missing"
        )
        raise Invalid(cause, span, "write a number such as 13")
    number = int(found[1].replace(",", ""))
    if least is not None and number < least:
        raise Invalid(f"the {what} is {number}", span, f"it must be at least {least}")
    return number, found[2] or found[3] or ""


def modifier(score: int) -> int:
    return (score - 10) // 2


def read_type(creature: Creature, text: str) -> None:
    """From `undead`, `Medium humanoid (goblinoid)` or `swarm of Tiny beasts`."""
    words = [word.removesuffix("s") for word in re.findall(r"[a-z]+", text.lower())]
    kind = next((word for word in words if word in vocabulary().creature_types), None)
    if kind:
        creature.fields["type"] = kind
    if "swarm" in words or not kind:
        creature.left_out.append(f"the type “{text}”")


def read_speed(creature: Creature, text: str) -> None:
    """From `10 ft., fly 40 ft.`. A creature has one speed: on foot, unless it cannot walk."""
    speeds: dict[str, int] = {}
    for part in filter(None, re.split(r" ?[,;] ?", text.lower())):
        if (found := _SPEED.fullmatch(part)) and (found[1] or "walk") not in speeds:
            speeds[found[1] or "walk"] = int(found[2])
        else:
            creature.left_out.append(f"the speed “{part}”")
    if speeds:
        kept = "walk" if speeds.get("walk") else max(speeds, key=speeds.__getitem__)
        creature.fields["speed"] = speeds.pop(kept)
        creature.left_out += [f"{way} speed {feet}" for way, feet in speeds.items() if feet]


def read_save(creature: Creature, name: str, bonus: int | None) -> None:
    """Scores and proficiency must have been read, to tell whether they come to `bonus`."""
    fields = creature.fields
    ability = ability_called(name)
    if ability is None:
        creature.left_out.append(f"the saving throw “{name}”")
        return
    usual = modifier(fields.get(ability, 10)) + fields.get("proficiency", 2)
    fields.setdefault("saves", []).append(ability)
    if bonus not in (None, usual):
        creature.left_out.append(f"a {ability} save of {bonus:+} (it has {usual:+})")


def ability_called(name: str) -> str | None:
    return next((each for each in vocabulary().abilities if fold(name) in (each, each[:3])), None)


def read_defences(creature: Creature, kind: str, text: str) -> None:
    """`kind` is the field. A stat block ends each group of damage types with a semicolon."""
    for group in re.split(r" ?; ?", text.lower().rstrip(".")):
        found = [] if is_blank(group) else _defences(group)
        entries = creature.fields.get(kind, [])
        entries += [each for each in found if each in vocabulary().defences and each not in entries]
        if entries:
            creature.fields[kind] = entries
        creature.left_out += [f"{kind}: {each}" for each in found if each not in entries]


def _defences(group: str) -> list[str]:
    group = re.sub(r" damage\b", "", group)
    qualified = re.search(r"\b(?:from|by|unless|non-?magical|while|except)\b|\(", group)
    if not qualified or all(each in vocabulary().defences for each in _items(group)):
        return _items(group)
    types, qualifier = _items(group[: qualified.start()]), group[qualified.start() :]
    if not types and (leading := re.fullmatch(r"(non-?magical) (.*)", qualifier)):
        qualifier, types = leading[1], _items(leading[2])
        types = list(_PHYSICAL) if types in (["weapons"], ["attacks"]) else types
    if mundane := _MUNDANE.fullmatch(qualifier):
        qualifier = "unless magical" + (f" or {mundane[1]}" if mundane[1] else "")
    # In `cold, bludgeoning and slashing from nonmagical weapons`, no weapon deals the cold.
    physical = [each for each in types if each in _PHYSICAL]
    if not physical:
        return [group]
    plain = [each for each in types if each not in physical]
    if qualifier.startswith("unless magical"):
        return plain + [f"{each} {qualifier}" for each in physical]
    return [*plain, f"{', '.join(physical)} {qualifier}"]


def _items(text: str) -> list[str]:
    return [each.strip() for each in re.split(r",|/|&|\band\b", text) if each.strip()]
