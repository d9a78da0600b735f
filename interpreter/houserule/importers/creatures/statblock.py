"""A stat block as it is printed, whichever file it came from. Its sentences are not yet read."""

import re
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
SIZES = ("tiny", "small", "medium", "large", "huge", "gargantuan")
DEFENCES = ("resistances", "vulnerabilities", "immunities")
SIGHTS = ("blindsight", "truesight")
CONDITIONS = (
    *("blinded", "charmed", "deafened", "exhaustion", "frightened", "grappled", "incapacitated"),
    *("invisible", "paralyzed", "petrified", "poisoned", "prone", "restrained", "stunned"),
    "unconscious",
)

# By challenge rating, from 1 to 30.
_EXPERIENCE = (
    *(200, 450, 700, 1_100, 1_800, 2_300, 2_900, 3_900, 5_000, 5_900, 7_200, 8_400, 10_000),
    *(11_500, 13_000, 15_000, 18_000, 20_000, 22_000, 25_000, 33_000, 41_000, 50_000, 62_000),
    *(75_000, 90_000, 105_000, 120_000, 135_000, 155_000),
)

_WORDINGS = {
    2024: re.compile(
        r"(?:Melee|Ranged) Attack Roll:|Saving Throw: DC|\bTrigger: .* Response", re.I
    ),
    2014: re.compile(r"(?:Weapon|Spell) Attack:", re.I),
}

Section = Literal["trait", "action", "bonus action", "reaction", "legendary action", "lair action"]


@dataclass(frozen=True)
class Feature:
    """A named paragraph. Limits stay in the name, as in `Fire Breath (Recharge 5-6)`."""

    section: Section
    name: str
    text: str = ""
    # Figures that the file keeps beside the text. They count where the text is silent.
    to_hit: int | None = None
    damage: str = ""
    aim: str = ""
    # It is written in a sheet's cells, where the name of an SRD weapon stands for its figures.
    from_cells: bool = False


@dataclass(frozen=True, kw_only=True)
class StatBlock:
    name: str
    # The key that the file asks for, and one that tells it from others of the same name.
    key: str = ""
    slug: str = ""
    # Such as `Medium humanoid (goblinoid)`.
    kind: str = ""
    size: str = ""
    hit_points: int
    # Such as `7d10 + 21`.
    hit_dice: str = ""
    armour_class: int
    # Other armour classes, each with what brings it about: `15 (Mage Armor)`.
    other_armour: tuple[str, ...] = ()
    speed: str = ""
    senses: str = ""
    initiative: int | None = None
    scores: dict[str, int] = field(default_factory=dict)
    challenge: Fraction | None = None
    proficiency: int | None = None
    # The whole bonus by ability, or None for one that is only said to be proficient.
    saves: dict[str, int | None] = field(default_factory=dict)
    skills: dict[str, int | None] = field(default_factory=dict)
    # By each of `DEFENCES`, with a semicolon after each group of damage types.
    defences: dict[str, str] = field(default_factory=dict)
    condition_immunities: str = ""
    features: tuple[Feature, ...] = ()
    legendary_actions: int | None = None
    hero: bool | None = None
    side: str = ""
    ammo: int | None = None
    # The year of the rules that the file says it is for.
    rules: int | None = None
    # What the file says that its reader could not make out.
    unread: tuple[str, ...] = ()

    @property
    def edition(self) -> int | None:
        """2014 or 2024, if the file or the wording of its features tells."""
        text = " ".join(each.text[:400] for each in self.features)
        return self.rules or next((y for y, words in _WORDINGS.items() if words.search(text)), None)

    def modifier(self, ability: str) -> int:
        return (self.scores.get(ability, 10) - 10) // 2


def ability_called(name: str) -> str | None:
    return next((each for each in ABILITIES if name.strip().lower() in (each, each[:3])), None)


def proficiency_at(challenge: Fraction | int) -> int:
    """Proficiency goes up by one for every four challenge ratings."""
    return 2 + max(0, int(challenge) - 1) // 4


def experience_at(challenge: Fraction) -> int:
    if challenge < 1:
        return int(challenge * 200) or 10
    return _EXPERIENCE[min(int(challenge), len(_EXPERIENCE)) - 1]
