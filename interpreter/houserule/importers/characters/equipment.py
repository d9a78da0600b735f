"""A character's armour, attacks and items, by name where the rules know them."""

import re
from dataclasses import dataclass, field, replace
from typing import Any

from houserule.game.ruleset import Ruleset
from houserule.importers.characters.character import Character, Gear
from houserule.importers.characters.names import Names, is_inert_item, plain, without_plus
from houserule.importers.creatures.sentences.inert import is_inert_spell
from houserule.importers.creatures.vocabulary import vocabulary
from houserule.names import fold

_MOST_OF_ONE_ITEM = 20
_SCROLL = re.compile(r"(?:spell )?scroll(?::| of| -)? \(?(.*)")


@dataclass
class Equipment:
    rules: Ruleset
    armour: list[Any] = field(default_factory=list)
    attacks: list[Any] = field(default_factory=list)
    items: list[str] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    def add(self, character: Character) -> None:
        for gear in character.armour:
            self._add_armour(gear)
        weapons = sorted(character.weapons, key=_preference)
        main = next((each for each in weapons if not each.record["ranged"]), None)
        for gear in weapons:
            self._add_weapon(gear, gear is main)
        known = Names.of(self.rules, "every item")
        for name, count in character.items:
            name = plain(name)
            if found := known.find(name):
                plus = name.removesuffix(without_plus(name))
                self.items += [plus + found] * min(count, _MOST_OF_ONE_ITEM)
            elif scroll := _SCROLL.fullmatch(name):
                self._list("spell scrolls" * (not is_inert_spell(scroll[1])))
            else:
                self._list(name)

    def _list(self, name: str) -> None:
        if name and name not in self.items and not is_inert_item(name):
            self.items.append(name)

    def _named(self, gear: Gear, table: str, kind: str) -> tuple[str | None, str, str | None]:
        """Its ordinary kind, what else its name says, and the magic item that the rules know."""
        name = without_plus(plain(gear.name))
        bases = Names.of(self.rules, table)
        base = bases.find(gear.base) or bases.find(name.removesuffix(" armor"))
        words = (*(base or "").split(), "armor", "mail", "of")
        rest = " ".join(each for each in re.findall(r"[\w']+", name) if each not in words)
        if not (gear.magical and rest):
            return base, "", None
        items = Names.of(self.rules, "every item")
        return base, name, items.find(name) or items.find(rest) or items.find(f"{rest} {kind}")

    def _add_armour(self, gear: Gear) -> None:
        base, title, item = self._named(gear, "armours", "armor")
        self._list(item or title)
        written = _written(gear)
        self.armour.append(_with_plus(base, gear) if base else written)

    def _add_weapon(self, gear: Gear, is_main: bool) -> None:
        """The rules add what a named magic weapon does, but only to the first melee weapon."""
        base, title, item = self._named(gear, "weapons", "weapon")
        usual, record = vocabulary().weapons.get(fold(base or ""), {}), gear.record
        own, _, more = record["damage"].partition("+")
        if own == usual.get("damage") and "d" in more:
            extra = [{"damage": more, "type": record["type"]}, *record.get("extra", ())]
            gear = replace(gear, record=(record := record | {"damage": own, "extra": extra}))
        has_dice = all(str(record[key]) == usual.get(key, "") for key in ("damage", "type"))
        if item and is_main and has_dice:
            self._list(item)
            self.attacks.append(_with_plus(base or "", gear))
            return
        if item:
            self.left_out.append(f"whatever {title} does besides its damage")
        else:
            self._list(title)
        is_odd = any(record.get(key) for key in ("extra", "ability", "silvered", "adamantine"))
        if base and has_dice and not is_odd:
            is_magic = gear.magical and not gear.plus
            attack: Any = f"magic {base}" if is_magic else _with_plus(base, gear)
        else:
            attack = _written(gear) | ({"magical": True} if gear.magical or gear.plus else {})
            if base and base != attack["name"]:
                attack["like"] = base
            for part in (attack, *attack.get("extra", ())):
                if part.get("type") not in vocabulary().damage_types:
                    part.pop("type", None)
        if attack not in self.attacks:
            self.attacks.append(attack)


def _preference(gear: Gear) -> tuple[bool, bool, float]:
    """The first is the usual attack: what is in hand, melee before ranged, and then the hardest."""
    dice = re.findall(r"(\d+)d(\d+)", gear.record["damage"])
    mean = gear.plus + sum(int(count) * (int(sides) + 1) / 2 for count, sides in dice)
    return not gear.equipped, gear.record["ranged"], -mean


def _with_plus(base: str, gear: Gear) -> str:
    return f"+{gear.plus} {base}" if gear.plus > 0 else base


def _written(gear: Gear) -> dict[str, Any]:
    record = {"name": without_plus(plain(gear.name)), **gear.record, "plus": gear.plus}
    return {key: value for key, value in record.items() if value or key in ("ac", "most_dexterity")}
