"""An item of a Foundry actor as the paragraph that a stat block would print for it.

From dnd5e 4 an item's figures are in its activities, and its description only points at them.
An older item is given the activities that Foundry's own migration would give it.
"""

import html
import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from houserule.importers.creatures.formats.foundry_rolls import (
    Actor,
    at_path,
    properties_of,
    system_of,
)
from houserule.importers.creatures.formats.records import Record
from houserule.importers.creatures.markup import plain
from houserule.importers.creatures.sentences.headings import limits_in
from houserule.importers.creatures.sentences.meanings import Usage
from houserule.importers.creatures.statblock import Feature, Section
from houserule.importers.enrichers import Enricher, full_name, shown, wording

_SECTIONS: dict[str, Section] = {
    "action": "action",
    "attack": "action",
    "bonus": "bonus action",
    "reaction": "reaction",
    "legendary": "legendary action",
    "mythic": "lair action",
    "lair": "lair action",
}
_SECRET = re.compile(r"<section\b[^<>]*\bsecret\b[^<>]*>(.*?)</section>", re.DOTALL)
_LARGER_DIE = {"4": "6", "6": "8", "8": "10", "10": "12"}


@dataclass(frozen=True)
class Item:
    actor: Actor
    record: Record

    @cached_property
    def system(self) -> Record:
        return system_of(self.record)

    @cached_property
    def activities(self) -> dict[str, Record]:
        if "activities" in self.system:
            return dict(self.system["activities"].items())
        return {"": replace(self.system, data=_migrated(self.system))}

    @property
    def is_usable(self) -> bool:
        is_gear = self.record["type"].text not in ("tool", "loot", "container")
        timings = (each["activation"]["type"].text for each in self.activities.values())
        return is_gear and any(each in _SECTIONS for each in timings)

    def feature(self) -> Feature:
        first = next(iter(self.activities.values()), self.system)
        activation = (self._activity("attack") or first)["activation"]
        section = _SECTIONS.get(activation["type"].text, "trait")
        if "trait" in properties_of(self.system):
            section = "trait"
        elif self.record.name.lower() == "legendary actions":
            section = "legendary action"
        name = self.record.name
        if limits_in(name)[1] == Usage():
            name += self._limit(first)
            cost = activation.first("value", "cost").text
            name += f" (Costs {cost} Actions)" * ("legendary" in section and cost in ("2", "3"))
        attack = self._activity("attack")
        return Feature(section, name, self._text(), aim=self._opening(attack) if attack else "")

    def _limit(self, activity: Record) -> str:
        uses = self.system["uses"] if self.system["uses"]["max"].is_set else activity["uses"]
        recoveries = {each["period"].text: each["formula"].text for each in uses["recovery"].each()}
        if "recharge" in recoveries:
            return f" (Recharge {recoveries['recharge'] or 6})"
        if recharge := self.system["recharge"]["value"].text:
            return f" (Recharge {recharge})"
        if self.record.name == "Legendary Resistance":
            uses = self.actor.system["resources"]["legres"]
        return f" ({self.actor.total(uses['max'].text)}/Day)" * uses["max"].is_set

    def _text(self) -> str:
        written = self.system["description"]["value"].text
        written = _SECRET.sub(lambda found: found[0] * ("Foundry Note" not in found[1]), written)
        # Older monsters keep their rules in a secret section, and a line for the players after it.
        written = " ".join(_SECRET.findall(written)) or written
        text = plain(shown(html.unescape(written), self._reword))
        attack, save = self._activity("attack"), self._activity("save")
        if attack and not re.search(r"to hit|Attack Roll:|Hit:", text):
            rider = text if save or re.search(r"\btarget\b|\bhit\b", text) else ""
            return f"{self._opening(attack)}. {self._hit(attack)}. {rider}".strip()
        if save["save"]["ability"] and not text and self._damage(save):
            shape = save["target"]["template"]
            aim = f"each creature in a {shape['size'].text}-foot {shape['type'].text}"
            half = " Success: Half damage." * (save["damage"]["onSave"].text == "half")
            return (
                f"{full_name(save['save']['ability'].each()[0].text)} Saving Throw: "
                f"DC {self._dc(save)}, {aim if shape['type'] else 'one creature'}. "
                f"Failure: {' plus '.join(self._damage(save))}.{half}"
            )
        return text

    def _activity(self, *types: str) -> Record:
        found = (each for each in self.activities.values() if each["type"].text in types)
        return next(found, replace(self.system, data=None))

    def _reword(self, enricher: Enricher) -> str:
        options, words = enricher.options, enricher.words
        named = self.activities.get(options.get("activity", "?"))
        extended = "extended" in (*options, options.get("format"))
        match enricher.command:
            case "lookup" if words:
                return self._lookup(words[0].removeprefix("@"), named)
            case "item" if words and words[0].startswith("."):
                same = (each for each in self.actor.items if each["_id"].text == words[0][1:])
                return next((each.name for each in same), "")
            case "attack" if not words and (attack := named or self._activity("attack")):
                return self._opening(attack) if extended else self._to_hit(attack)
            case "damage" if not any(re.search(r"[\d@]", word) for word in words):
                dealing = (each for each in self.activities.values() if self._damage(each))
                source = named or next(dealing, None)
                if source and extended:
                    return self._hit(source)
                two_hands = "twoHanded" in (*words, options.get("attackMode"))
                amounts = " plus ".join(self._damage(source, two_hands)) if source else ""
                return amounts.removesuffix(" damage") or "unknown"
            case "heal" | "healing" if not words and (heal := named or self._activity("heal")):
                return self.actor.total(formula_of(heal["healing"]), ability=self._ability(heal))
            case "save" if not words and "ability" not in options:
                save = named or self._activity("save")
                abilities = "/".join(save["save"]["ability"].names)
                options = {"ability": abilities, "dc": self._dc(save)}
        text = wording(replace(enricher, options=options))
        return re.sub(r"@[\w.]*\w", lambda found: self.actor.total(found[0]), text)

    def _lookup(self, path: str, activity: Record | None) -> str:
        if path == "name":
            return self.actor.name.lower()
        if activity and path == "save.dc.value":
            return self._dc(activity)
        if activity and (part := re.fullmatch(r"(healing|damage\.parts\.\d+)\.formula", path)):
            formula = formula_of(at_path(activity, part[1]))
            return self.actor.total(formula, ability=self._ability(activity))
        if activity and path == "target.affects.labels.statblock":
            affects = activity["target"]["affects"]
            count = {"": "each", "1": "one"}.get(affects["count"].text)
            return f"{count} creature" if count else f"up to {affects['count'].text} creatures"
        value = at_path(activity, path).text if activity else ""
        value = value or at_path(self.system, path.removeprefix("item.")).text
        if path.endswith(".units"):
            return {"ft": "foot"}.get(value, value)
        return self.actor.total(value or f"@{path}") if "@" in (value or "@") else value

    def _dc(self, activity: Record) -> str:
        dc = activity["save"]["dc"]
        way = dc["calculation"].text
        if way in ("", "flat"):
            return self.actor.total(dc["formula"].text) if dc["formula"] else "unknown"
        return str(self.actor.dc(self.actor.casts_with if way.startswith("spell") else way))

    def _is_ranged(self, attack: Record) -> bool:
        kind = attack["attack"]["type"]["value"].text
        return kind == "ranged" or (not kind and self.system["type"]["value"].text.endswith("R"))

    def _is_either(self, attack: Record) -> bool:
        """A natural weapon is not said to be melee or ranged, and is both if it has a range."""
        natural = self.system["type"]["value"].text == "natural"
        unsaid = not attack["attack"]["type"]["value"]
        return natural and unsaid and self.system["range"]["value"].is_set

    def _is_spell(self, attack: Record) -> bool:
        return attack["attack"]["type"]["classification"].text == "spell"

    def _ability(self, attack: Record) -> str:
        chosen = attack["attack"]["ability"].text
        if chosen == "spellcasting" or (not chosen and self._is_spell(attack)):
            return self.actor.casts_with
        natural = (
            self.system["type"]["value"].text == "natural" or self.record["type"].text == "feat"
        )
        if "fin" in properties_of(self.system) or (natural and "activities" in self.system):
            return chosen or max("str", "dex", key=self.actor.modifier)
        return chosen or ("dex" if self._is_ranged(attack) else "str")

    def _bonus(self, attack: Record, to: str) -> str:
        """The actor's own bonus to this kind of attack."""
        kind = "mr"[self._is_ranged(attack)] + ("sak" if self._is_spell(attack) else "wak")
        return self.actor.system["bonuses"][kind][to].text

    def _to_hit(self, attack: Record) -> str:
        parts = [attack["attack"]["bonus"].text]
        if not attack["attack"]["flat"].is_set:
            untrained = self.system["proficient"] and not self.system["proficient"].is_set
            parts += ["@mod", "" if untrained else "@prof", self.system["magicalBonus"].text]
            parts.append(self._bonus(attack, "attack"))
        total = self.actor.total(*parts, ability=self._ability(attack))
        return total if total.startswith("-") else f"+{total}"

    def _opening(self, attack: Record) -> str:
        own = attack["range"]["override"].is_set or not self.system["range"]
        ranges = attack["range"] if own else self.system["range"]
        near, far = ranges["value"].text or attack["range"]["value"].text, ranges["long"].text
        distance = f"range {near}{f'/{far}' * ranges['long'].is_set} ft."
        if self._is_ranged(attack):
            way = "Ranged"
        elif "thr" in properties_of(self.system) or self._is_either(attack):
            way, distance = (
                "Melee or Ranged",
                f"reach {ranges['reach'].text or 5} ft. or {distance}",
            )
        else:
            usual = 10 if "rch" in properties_of(self.system) else 5
            way, distance = "Melee", f"reach {ranges['reach'].text or near or usual} ft."
        kind = "Spell" if self._is_spell(attack) else "Weapon"
        return f"{way} {kind} Attack: {self._to_hit(attack)} to hit, {distance}, one target"

    def _hit(self, attack: Record) -> str:
        first, *others = self._damage(attack) or [""]
        if first and "ver" in properties_of(self.system):
            first += f", or {self._damage(attack, True)[0]} if used with two hands"
        return "Hit: " + " plus ".join([first, *others])

    def _damage(self, activity: Record, two_hands: bool = False) -> list[str]:
        parts = [([formula_of(each)], each) for each in activity["damage"]["parts"].each()]
        base, attacks = self.system["damage"]["base"], activity["type"].text == "attack"
        included = activity["damage"]["includeBase"]
        if attacks and formula_of(base) and (included.is_set or not included):
            formula = formula_of(base, self.system["damage"]["versatile"] if two_hands else None)
            # A flat amount, such as a rat's 1, gets no modifier.
            modifier = "@mod" * ("@mod" not in formula and "d" in formula)
            parts.insert(0, ([formula, modifier], base))
        elif two_hands and parts:
            parts[0][0][0] = self.system["damage"]["versatile"].text or parts[0][0][0]
        if attacks and parts:
            parts[0][0].extend([self.system["magicalBonus"].text, self._bonus(activity, "damage")])
        ability = self._ability(activity)
        return [
            f"{self.actor.total(*terms, ability=ability)} {' or '.join(part['types'].names)} damage"
            for terms, part in parts
            if terms[0]
        ]


def formula_of(part: Record, versatile: Record | None = None) -> str:
    if versatile is not None and versatile["custom"]["enabled"].is_set:
        return formula_of(versatile)
    if part["custom"]["enabled"].is_set:
        return part["custom"]["formula"].text
    number, sides, bonus = _dice(part)
    if versatile is not None:
        usual = (number, _LARGER_DIE.get(sides, sides), bonus)
        number, sides, bonus = (a or b for a, b in zip(_dice(versatile), usual, strict=True))
    return "+".join(filter(None, [number and sides and f"{number}d{sides}", bonus]))


def _dice(part: Record) -> list[str]:
    """A figure that is not set may be 0."""
    return [part[key].text * part[key].is_set for key in ("number", "denomination", "bonus")]


def _migrated(system: Record) -> dict[str, Any]:
    """The one activity of an item from before dnd5e 4."""
    kind, save, target = system["actionType"].text, system["save"], system["target"]
    pairs = ([*each.names, "", ""] for each in system["damage"]["parts"].each())
    parts = [
        {"custom": {"enabled": True, "formula": formula}, "types": [types]}
        for formula, types, *_ in pairs
    ]
    area = target["type"].text in ("cone", "line", "cube", "sphere", "radius")
    return {
        "type": "attack" if kind.endswith("ak") else kind if save["ability"] else "utility",
        "activation": system["activation"].data,
        "attack": {
            "ability": system["ability"].text,
            "bonus": system["attack"]["bonus"].text or system["attackBonus"].text,
            "flat": system["attack"]["flat"].data,
            "type": {
                "value": "ranged" if kind.startswith("r") else "melee",
                "classification": "spell" if kind.endswith("sak") else "weapon",
            },
        },
        "damage": {"parts": parts, "onSave": "half"},
        "save": {
            "ability": save["ability"].text,
            "dc": {"calculation": save["scaling"].text, "formula": save["dc"].text},
        },
        "target": {"template": {"type": target["type"].text * area, "size": target["value"].text}},
    }
