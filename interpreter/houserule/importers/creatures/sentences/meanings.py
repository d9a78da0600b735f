"""What a feature's sentences can mean. `Effect` and `Power` are spelt as the add-on spells them."""

from dataclasses import dataclass, field
from typing import Any, Literal

from houserule.importers.creatures.statblock import Feature


@dataclass(frozen=True)
class Damage:
    damage: str | int
    type: str | None = None


@dataclass(frozen=True)
class Lingering:
    """An effect that has rules of its own, and the dice that they roll."""

    name: str
    dice: str | int | None = None


@dataclass(frozen=True)
class Effect:
    """What befalls one creature, at once or on a failed save."""

    save: str | None = None
    dc: int | None = None
    damage: str | int | None = None
    type: str | None = None
    extra: tuple[Damage, ...] = ()
    half: bool = False
    effect: Lingering | None = None
    conditions: tuple[str, ...] = ()
    rounds: int | None = None
    ends_at: str = "target_turn_ends"
    save_ends: bool = False
    escape_dc: int | None = None
    max_held: int | None = None
    damage_ends: bool = False
    worsens_to: str | None = None
    badly_failed: tuple[str, ...] = ()
    at_zero: tuple[str, ...] = ()
    ongoing: str | int | None = None
    ongoing_type: str | None = None
    regurgitates_at: int | None = None
    regurgitate_dc: int = 10
    stops_healing: bool = False
    drains: bool = False
    feeds: bool = False
    up_to_size: str | None = None
    only_types: tuple[str, ...] = ()
    spares_types: tuple[str, ...] = ()
    spares_species: tuple[str, ...] = ()
    # It drains even one who saves.
    always_drains: bool = False
    # A larger creature takes only the damage.
    marks_up_to: str | None = None
    # With so few hit points, the target meets that fate in place of the rest.
    frail_at: int | None = None
    frail_fate: str | None = None
    temp_hp: str | int | None = None

    @property
    def does_something(self) -> bool:
        harms = self.damage or self.ongoing or self.drains or self.stops_healing
        return bool(harms or self.conditions or self.effect)


@dataclass(frozen=True)
class Usage:
    recharge: int | None = None
    per_day: int | None = None
    cost: int = 1


@dataclass(frozen=True)
class Attack:
    name: str
    to_hit: int | None
    # What every hit deals. Empty if a hit deals nothing by itself.
    damage: tuple[Damage, ...]
    versatile: str | int | None = None
    spell: bool = False
    ranged: bool = False
    reach: int = 5
    range: int | None = None
    long_range: int | None = None
    # The words after `damage`. The fields below hold as much of them as was understood.
    rest: str = ""
    on_hit: tuple[Effect, ...] = ()
    charge: tuple[Effect, ...] = ()
    bloodied_damage: str | int | None = None
    thrown_damage: str | int | None = None
    critical_dice: int | None = None
    sure_hit_on_held: bool = False
    busy_while_holding: bool = False
    only_against: str | None = None
    advantage_when: str | None = None
    # At such a moment, this damage takes the place of the first.
    better_when: str | None = None
    better_damage: str | int | None = None
    # One whom it drops is stable with these conditions, or dies.
    at_zero: tuple[str, ...] = ()
    slays: bool = False
    # A hit gives advantage on its next attack in that turn.
    presses: bool = False
    # A hit takes 1 off the target's armour.
    corrodes: bool = False
    follow_up: str | None = None
    # Another attack, which cannot be used on one whom this one holds.
    bars: str | None = None


@dataclass(frozen=True)
class Casting:
    spell: str
    slot: int | None = None


@dataclass(frozen=True)
class KnownWeapon:
    """One of the SRD's weapons, given by its name alone."""

    name: str


@dataclass(frozen=True)
class Power:
    name: str
    recharge: int | None = None
    per_day: int | None = None
    shares: str | None = None
    cost: int = 1
    bonus_action: bool = False
    area: str | None = None
    feet: int | None = None
    targets: int = 1
    only_against: str | None = None
    magical: bool = False
    once: bool = False
    attack: str | None = None
    cantrip: bool = False
    for_friends: bool = False
    healing: str | int | None = None
    casts: tuple[Casting, ...] = ()
    teleports: bool = False
    effects: tuple[Effect, ...] = ()


@dataclass(frozen=True)
class Triggered:
    """A power that goes off by itself."""

    when: Literal["auras", "when_struck", "on_death"]
    power: Power


@dataclass(frozen=True)
class Multiattack:
    """Each routine is one choice, and names attacks and powers."""

    routines: tuple[tuple[str, ...], ...]
    # An attack, and another that it allows if it hits.
    chained: tuple[str, str] | None = None


@dataclass(frozen=True)
class Charge:
    attacks: tuple[str, ...]
    effects: tuple[Effect, ...]
    follow_up: str | None


@dataclass(frozen=True)
class Spells:
    ability: str | None
    level: int | None
    dc: int | None
    to_hit: int | None
    slots: tuple[int, ...]
    prepared: tuple[str, ...]
    # Uses a day, or None for at will.
    innate: dict[str, int | None]
    # The level of each that is cast at a higher one than its own.
    slots_of: dict[str, int] = field(default_factory=dict)
    # The name of the uses that they all draw on.
    shared: str | None = None
    # What casting any of them takes, whatever the spell says.
    takes: str | None = None


@dataclass(frozen=True)
class Trait:
    """Fields of the creature. Lists add to those of other traits."""

    fields: dict[str, Any] = field(default_factory=dict)
    magic_weapons: bool = False
    hides: bool = False
    # Its rules keep to the limit in its heading.
    counts_uses: bool = False


Meaning = Attack | KnownWeapon | Power | Triggered | Multiattack | Charge | Spells | Trait


@dataclass(frozen=True)
class Reading:
    """With neither meanings nor unread words, the feature cannot matter in a fight."""

    feature: Feature
    # Without its limits.
    name: str
    usage: Usage
    meanings: tuple[Meaning, ...] = ()
    unread: tuple[str, ...] = ()
    # The words of its heading that were not understood.
    asides: tuple[str, ...] = ()
    # How to write the unread words, where they cost a feature of a kind that presets can hold.
    cure: str = ""
    # It was understood, but some of it has been taken out for the older rules.
    needs_2024: bool = False
