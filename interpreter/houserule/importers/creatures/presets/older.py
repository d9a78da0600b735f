"""What only `srd-2024` has rules for, and a feature's meanings without it."""

from dataclasses import replace

from houserule.importers.creatures.sentences.meanings import (
    Attack,
    Effect,
    Meaning,
    Power,
    Reading,
    Spells,
    Trait,
    Triggered,
)

_CONDITIONS = {
    *("dazed", "distracted", "emboldened", "exposed", "hampered", "hobbled", "numbed", "rattled"),
    *("rooted", "sapped", "sickened", "stifled"),
}
_OPENINGS = ("charmed_foe", "frightened_foe")
_TRAIT_FIELDS = {"barbs", "deflects", "heads", "rampages_with", "ripostes_with", "unnerving_dc"}
_TRAITS = {
    *("aura_of_authority", "bloodied_frenzy", "bloodied_fury", "blurred_form", "flyby", "freezes"),
    *("greater_magic_resistance", "redirect_attack", "aversion_to_fire", "berserk"),
    *("burst_of_ingenuity", "corrosive_form"),
}


def for_older_rules(reading: Reading) -> Reading:
    kept = tuple(older for each in reading.meanings if (older := _meaning(each)))
    if any(isinstance(each, Power) and each.casts for each in reading.meanings):
        # The figures were for those spells.
        kept = tuple(each for each in kept if not isinstance(each, Trait))
    if kept == reading.meanings:
        return reading
    return replace(reading, meanings=kept, needs_2024=True)


def _meaning(meaning: Meaning) -> Meaning | None:
    match meaning:
        case Attack():
            return replace(
                meaning,
                on_hit=_effects(meaning.on_hit),
                charge=_effects(meaning.charge),
                advantage_when=None,
                better_when=None,
                better_damage=None,
                at_zero=(),
                slays=False,
                presses=False,
                corrodes=False,
            )
        case Power():
            return _power(meaning)
        case Triggered(when, power):
            return (older := _power(power)) and Triggered(when, older)
        case Spells():
            return replace(meaning, slots_of={}, shared=None, takes=None)
        case Trait(fields):
            is_new = fields.keys() & _TRAIT_FIELDS or _TRAITS & set(fields.get("traits", ()))
            return None if is_new else meaning
        case _:
            return meaning


def _power(power: Power) -> Power | None:
    effects = _effects(power.effects)
    is_new = power.casts or power.teleports or power.only_against in _OPENINGS
    return None if is_new or (power.effects and not effects) else replace(power, effects=effects)


def _effects(effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    return tuple(older for each in effects if (older := _effect(each)).does_something)


def _effect(effect: Effect) -> Effect:
    # Its own rules would have ended it.
    is_endless = effect.effect and not (effect.rounds or effect.save_ends or effect.ongoing)
    return replace(
        effect,
        conditions=tuple(each for each in effect.conditions if each not in _CONDITIONS),
        rounds=1 if is_endless else effect.rounds,
        effect=None,
        spares_species=(),
        always_drains=False,
        marks_up_to=None,
        frail_at=None,
        frail_fate=None,
        temp_hp=None,
    )
