"""The figures that Foundry's dnd5e system works out for an actor when it rolls."""

import re
from dataclasses import dataclass

from houserule.importers.creatures.formats.records import Record
from houserule.importers.creatures.statblock import ability_called

_TERM = re.compile(r"([-+]*)(\d{0,4}d\d{1,4}|\d{1,6})(?=[-+]|$)")
_SKILLS = {"ath": "str", "acr": "dex", "slt": "dex", "ste": "dex", "prc": "wis", "ins": "wis"}
_PRODUCT = re.compile(r"(?<![\dd/])(\d{1,4})\*(-?\d{1,4})(?![\dd])")
_BRACKETS = re.compile(r"(?<![a-z])\((-?\d{1,6})\)")
_ROUNDED = re.compile(r"(floor|ceil)\((\d{1,6})/([1-9]\d{0,2})\)")
_DEEPEST = 3
_REFERENCE = re.compile(r"@([\w.]*\w)")


@dataclass(frozen=True)
class Actor:
    name: str
    system: Record
    items: list[Record]
    proficiency: int

    def modifier(self, ability: str) -> int:
        score = self.system["abilities"][ability[:3]]["value"].optional()
        return 0 if score is None else (score - 10) // 2

    @property
    def casts_with(self) -> str:
        return self.system["attributes"]["spellcasting"].text or "int"

    def dc(self, ability: str) -> int:
        return 8 + self.proficiency + self.modifier(ability)

    def skill(self, key: str) -> str:
        skill = self.system["skills"][key]
        bonus = skill["bonuses"]["check"].text.replace("@skills", "skills")
        # Its value is how many times proficiency counts.
        times = {"0.5": self.proficiency // 2, "2": 2 * self.proficiency}
        trained = times.get(skill["value"].text, self.proficiency * skill["value"].is_set)
        ability = skill["ability"].text or _SKILLS.get(key, "")
        return self.total("@mod", str(trained), bonus, ability=ability)

    def total(self, *formulas: str, ability: str = "") -> str:
        """The sum as dice and one number. What cannot be worked out is left in quotation marks."""
        written = "+".join(filter(None, formulas))
        text = _REFERENCE.sub(lambda found: self._value(found[1], ability), written)
        text = re.sub(r"\[[^\[\]]*\]|\s", "", text)
        for _ in range(_DEEPEST):
            text = _PRODUCT.sub(lambda found: str(int(found[1]) * int(found[2])), text)
            text = _BRACKETS.sub(r"\1", _ROUNDED.sub(_rounded, text))
        if _TERM.sub("", text):
            return f"“{written}”"
        terms = [
            ("-" if signs.count("-") % 2 else "+", each) for signs, each in _TERM.findall(text)
        ]
        dice = "".join(sign + each for sign, each in terms if "d" in each).removeprefix("+")
        number = sum(int(sign + each) for sign, each in terms if "d" not in each)
        return f"{dice}{number:+}" if dice and number else dice or str(number)

    def _value(self, path: str, ability: str) -> str:
        match path.split("."):
            case ["mod"]:
                return str(self.modifier(ability))
            case ["prof"] | ["attributes", "prof"]:
                return str(self.proficiency)
            case ["abilities", name, "mod"] if ability_called(name):
                return str(self.modifier(name))
            case ["abilities", name, "dc"] if ability_called(name):
                return str(self.dc(name))
            case ["skills", key, "total" | "mod" | "passive" as what]:
                total = self.skill(key)
                if re.fullmatch(r"-?\d+", total):
                    return str(int(total) + 10 * (what == "passive"))
            case ["attributes", "spelldc"] | ["attributes", "spell", "dc"]:
                return str(self.dc(self.casts_with))
            case ["attributes", "spell", "attack"]:
                return str(self.dc(self.casts_with) - 8)
        return at_path(self.system, path).text or f"@{path}"


def _rounded(found: re.Match[str]) -> str:
    whole, rest = divmod(int(found[2]), int(found[3]))
    return str(whole + (found[1] == "ceil" and rest > 0))


def at_path(record: Record, path: str) -> Record:
    for key in path.split("."):
        listed = record.each()[int(key) :] if key.isdecimal() else []
        record = listed[0] if listed else record[key]
    return record


def system_of(document: Record) -> Record:
    """It was called `data` up to Foundry 9."""
    return document.first("system", "data")


def properties_of(system: Record) -> list[str]:
    """A list from dnd5e 3, and flags before that."""
    flags = system["properties"].items()
    return [name for name, flag in flags if flag.is_set] if flags else system["properties"].names
