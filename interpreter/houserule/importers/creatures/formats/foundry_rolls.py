"""The figures that Foundry's dnd5e system works out for an actor when it rolls."""

import re
from dataclasses import dataclass

from houserule.importers.creatures.formats.records import Record
from houserule.importers.creatures.statblock import ability_called

_TERM = re.compile(r"([-+]*)(\d{0,4}d\d{1,4}|\d{1,6})(?=[-+]|$)")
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

    def total(self, *formulas: str, ability: str = "") -> str:
        """The sum as dice and one number. What cannot be worked out is left in quotation marks."""
        written = "+".join(filter(None, formulas))
        text = _REFERENCE.sub(lambda found: self._value(found[1], ability), written)
        text = re.sub(r"\[[^\[\]]*\]|\s", "", text)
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
            case ["attributes", "spelldc"] | ["attributes", "spell", "dc"]:
                return str(self.dc(self.casts_with))
            case ["attributes", "spell", "attack"]:
                return str(self.dc(self.casts_with) - 8)
        return at_path(self.system, path).text or f"@{path}"


def at_path(record: Record, path: str) -> Record:
    for key in path.split("."):
        record = record[key]
    return record


def system_of(document: Record) -> Record:
    """It was called `data` up to Foundry 9."""
    return document.first("system", "data")


def properties_of(system: Record) -> list[str]:
    """A list from dnd5e 3, and flags before that."""
    flags = system["properties"].items()
    return [name for name, flag in flags if flag.is_set] if flags else system["properties"].names
