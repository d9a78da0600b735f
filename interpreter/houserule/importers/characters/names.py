"""The names that sheets use, as the rules spell them, and those that a fight has no use for."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from houserule.game.ruleset import Ruleset
from houserule.names import slug, spoken

_OTHER_NAMES = {
    "evoker": "evocation",
    "draconic sorcery": "draconic",
    "warrior of the open hand": "open hand",
    "bigby's hand": "arcane hand",
    "mordenkainen's sword": "arcane sword",
    "reckless attack": "reckless",
    "paladin's smite": "divine smite",
    "gnomish cunning": "gnome cunning",
    "monk's focus": "ki",
    "studded": "studded leather",
}
_GEMS = {"pearl": "acid", "tourmaline": "cold", "garnet": "fire", "sapphire": "force"}
_GEMS |= {"citrine": "lightning", "jet": "necrotic", "amethyst": "poison", "jade": "psychic"}
_GEMS |= {"topaz": "radiant", "spinel": "thunder"}
_OTHER_NAMES |= {f"ring of resistance ({k})": f"ring of {v} resistance" for k, v in _GEMS.items()}
_PLUS = re.compile(r",? ?\(?\+(\d)\)? ?")
# They only head a choice, are counted in the sheet's figures, or are for outside a fight.
_INERT_FEATURES = re.compile(
    r".*(?:ability score|proficienc|expertise|language|spellcasting|fighting style|extra attack).*"
    r"|.* (?:spells|subclass|savant|traits|lineage|ancestry|training|lore)|.* lineage, .*"
    r"|(?:divine|primal) order.*|unarmored (?:defense|movement)|(?:superior )?darkvision"
    r"|tough|resilient.*|skilled|skillful|versatile|linguist|actor|keen mind|observant|crafter"
    r"|magic initiate.*|ritual (?:adept|caster)|scholar|memorize spell|druidic|thieves' cant"
    r"|stonecunning|tinker|trance|keen senses|second-story work|reliable talent"
    r"|(?:heavily|lightly|moderately) armored|hit points|size|speed|age|creature type|epic boon"
    r"|eldritch invocations|(?:improved )?(?:blessed strikes|elemental fury)"
    # In 2024 these are part of another feature's block, or only cover ground.
    r"|weapon mastery|sear undead|improved (?:brutal|cunning) strike.*|devious strikes"
    r"|heightened focus|deflect energy|sorcery incarnate|aura expansion|eldritch master"
    r"|tactical shift|instinctive pounce|acrobatic movement|fleet step|slow fall|wild companion"
    r"|primal knowledge|deft explorer|contact patron|magical (?:secrets|discoveries)"
)
_INERT_ITEMS = re.compile(
    r"bag of holding|.*haversack|efficient quiver|portable hole|goggles of night|eyes of the eagle"
    r"|decanter of .*|immovable rod|rope of climbing|sending stones?|driftglobe|alchemy jug"
    r"|ring of (?:mind shielding|swimming|water walking|warmth|feather falling)|hat of disguise"
    r"|potion of (?:water breathing|climbing|animal friendship)|mithral .*"
)


def plain(name: str) -> str:
    """In lower case, with any bonus in front: `+1 longsword`."""
    name = name.lower().replace("’", "'").removesuffix(" (legacy)")
    plus = _PLUS.search(name)
    return f"+{plus[1]} {without_plus(name)}" if plus else name


def without_plus(name: str) -> str:
    return _PLUS.sub(" ", name).strip()


def is_inert_feature(name: str) -> bool:
    return _INERT_FEATURES.fullmatch(name) is not None


def is_inert_item(name: str) -> bool:
    return _INERT_ITEMS.fullmatch(name) is not None


def spellings(name: str) -> Iterator[str]:
    """The ways in which the rules might have it, the likeliest first."""
    yield _OTHER_NAMES.get(name, name)
    yield re.sub(r"(.+), (.+)", r"\2 \1", name)  # Gnome, Rock
    yield re.sub(r"(.+? of) (.+) \((.+)\)", r"\1 \3 \2", name)  # Potion of Healing (Greater)
    yield re.sub(r" \(.*| - .*", "", name)  # Breath Weapon - White
    yield re.sub(r".*: |^\w+'s (?=\w+ \w)", "", name)  # Metamagic: Subtle Spell, Melf's Acid Arrow


@dataclass(frozen=True)
class Names:
    """The rows of one of the rules' tables, by their letters alone, as Foundry has `chainmail`."""

    known: dict[str, str]

    @classmethod
    def of(cls, rules: Ruleset, table: str) -> "Names":
        keys = rules.program.tables[table].keys.values()
        return cls({_letters(each): spoken(each) for each in keys})

    def find(self, name: str) -> str | None:
        found = (self.known.get(_letters(each)) for each in spellings(without_plus(plain(name))))
        return next(filter(None, found), None)


def _letters(name: str) -> str:
    return slug(name).replace("_", "")
