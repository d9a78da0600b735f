"""The words that Foundry shows for its links and inline rolls, which it calls enrichers."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

_ENRICHER = re.compile(
    r"(?:\[\[(?P<inside>(?:[^\[\]]|\[[^\[\]]*\])*)\]\]|(?P<kind>[@&]\w+)\[(?P<target>[^\[\]]*)\])"
    r"(?:\{(?P<label>[^{}]*)\})?"
)
_OPTION = re.compile(r'(\w+)=(?:"([^"]*)"|(\S+))')
_COMMAND = re.compile(r"(?:/|(?=lookup ))([a-zA-Z]+)\b(.*)", re.DOTALL)
_ROLLS = ("r", "roll", "gmr", "gmroll", "br", "blindroll", "sr", "selfroll", "pr", "publicroll")
_FLAGS = ("average", "extended", "long", "short")
_ABILITIES = ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
_SKILLS = {
    "acr": "Acrobatics",
    "ani": "Animal Handling",
    "arc": "Arcana",
    "ath": "Athletics",
    "dec": "Deception",
    "his": "History",
    "ins": "Insight",
    "itm": "Intimidation",
    "inv": "Investigation",
    "med": "Medicine",
    "nat": "Nature",
    "prc": "Perception",
    "prf": "Performance",
    "per": "Persuasion",
    "rel": "Religion",
    "slt": "Sleight of Hand",
    "ste": "Stealth",
    "sur": "Survival",
}
_NAMES = {each[:3].lower(): each for each in _ABILITIES} | _SKILLS


@dataclass(frozen=True)
class Enricher:
    """`[[/damage 2d6 type=fire average]]` has the word `2d6` and two options."""

    command: str
    words: tuple[str, ...]
    options: dict[str, str]
    # It is followed by the noun that its long form would end with.
    noun_follows: bool = False


def shown(text: str, reword: Callable[[Enricher], str] | None = None) -> str:
    """`reword` stands in for `wording` where there is an item to take figures from."""

    def replacement(found: re.Match[str]) -> str:
        # A lookup's label stands in only where there is nothing to look in.
        if found["label"] is not None and not (reword and found[0].startswith("[[lookup @name")):
            return found["label"]
        if found["kind"]:
            reference = _parsed("reference", found["target"])
            return " ".join(reference.words) or next(iter(reference.options.values()), "")
        written = found["inside"].partition("#")[0].strip()
        command = _COMMAND.fullmatch(written)
        if not command:
            return written
        if command[1] in _ROLLS:
            return command[2].strip()
        follows = text.startswith((" sav", " check", " ability check", " damage"), found.end())
        return (reword or wording)(_parsed(command[1].lower(), command[2], follows)) or written

    return _ENRICHER.sub(replacement, text)


def _parsed(command: str, text: str, noun_follows: bool = False) -> Enricher:
    options: dict[str, str] = {}
    for name, in_quotes, bare in _OPTION.findall(text):
        # The parts of `1d6 type=cold & 1d4 type=fire` each have their own.
        options.setdefault(name, in_quotes or bare)
    if command in ("damage", "heal", "healing"):
        text = re.sub(r'\b(?:formula|type)=(?:"([^"]*)"|(\S+))', r"\1\2", text)
    words = _OPTION.sub("", text).split()
    options |= {word: "true" for word in words if word in _FLAGS}
    words = [word for word in words if word not in _FLAGS]
    return Enricher(command, tuple(words), options, noun_follows)


def wording(enricher: Enricher) -> str:
    words = " ".join(enricher.words)
    match enricher.command:
        case "save" | "concentration":
            return _test(enricher, "saving throw")
        case "check" | "skill" | "tool":
            return _test(enricher, "check")
        case "damage":
            parts = map(_amount, words.split("&"))
            extended = "extended" in (*enricher.options, enricher.options.get("format"))
            noun = " damage" * (extended and not enricher.noun_follows)
            return words and " plus ".join(parts) + noun
        case "heal" | "healing":
            return _amount(words.replace("temphp", "temp").replace("temp", "temporary"))
        case "attack":
            bonus = enricher.options.get("formula") or next(iter(enricher.words), "")
            return bonus and f"{'' if bonus[0] in '+-' else '+'}{bonus}"
    return words


def _amount(text: str) -> str:
    """The formula, and then its types, in whichever order they were given."""
    types = [word for word in text.split() if re.fullmatch(r"[a-zA-Z/|]{3,}", word)]
    formula = " ".join(word for word in text.split() if word not in types)
    return f"{formula} {' or '.join(_split(types))}".strip()


def _test(enricher: Enricher, noun: str) -> str:
    """Such as `DC 12 Strength (Athletics) check`."""
    keyed = (enricher.options.get(name, "") for name in ("ability", "skill", "tool"))
    words = [word.strip("()") for word in _split([*keyed, *enricher.words]) if word.lower() != "dc"]
    dc = enricher.options.get("dc") or next(filter(str.isdecimal, words), "")
    names = [full_name(word) for word in words if not word.isdecimal()]
    abilities = " or ".join(each for each in names if each in _ABILITIES)
    others = " or ".join(each for each in names if each not in (*_ABILITIES, "Passive"))
    what = f"{abilities} ({others})" if abilities and others else abilities or others
    what = what or "Concentration" * (enricher.command == "concentration")
    parts = [dc and f"DC {dc}", "passive" * ("Passive" in names), what]
    return what and " ".join(filter(None, [*parts, noun * (not enricher.noun_follows)]))


def _split(words: Iterable[str]) -> list[str]:
    return [each for word in words for each in re.split(r"[/|]", word) if each]


def full_name(key: str) -> str:
    """Of an ability or a skill."""
    return _NAMES.get(key.lower(), key.title())
