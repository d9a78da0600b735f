"""Open5e's creatures: versions 1 and 2, as its API answers and as its repository keeps them."""

from collections.abc import Iterable
from dataclasses import replace

from houserule.importers.creatures.formats.figures import challenge_in, other_armour, skills_in
from houserule.importers.creatures.formats.fivebits import SECTIONS, read_feature
from houserule.importers.creatures.formats.records import (
    Record,
    by_ability,
    features_in,
    name_of,
    senses_in,
    speeds_in,
)
from houserule.importers.creatures.statblock import DEFENCES, SIGHTS, Feature, Section, StatBlock

_SECTIONS: dict[str, Section] = {
    "ACTION": "action",
    "BONUS_ACTION": "bonus action",
    "REACTION": "reaction",
    "LEGENDARY_ACTION": "legendary action",
    "LAIR_ACTION": "lair action",
}
_WAYS = ("walk", "burrow", "climb", "fly", "swim")
_MUNDANE = "bludgeoning, piercing and slashing from nonmagical attacks"


def read_version_1(monster: Record, slug: str = "") -> StatBlock:
    def part(key: str) -> Record:
        return monster[key] or monster[f"{key}_json"].decoded()

    unread: list[str] = []
    features = [
        _with_dice(read_feature(each, section), each)
        for key, section in SECTIONS.items()
        for each in part(key).each()
    ]
    if preamble := monster["legendary_desc"].prose:
        features.append(Feature("legendary action", "", preamble))
    return StatBlock(
        name=name_of(monster, "name", "slug"),
        slug=slug or monster["slug"].text,
        kind=monster["type"].name,
        size=monster["size"].name,
        hit_points=monster["hit_points"].number("hit points", 1),
        hit_dice=monster["hit_dice"].text,
        armour_class=monster["armor_class"].number("armour class"),
        other_armour=other_armour(monster["armor_desc"].prose),
        speed=speeds_in(part("speed")),
        senses=senses_in(monster["senses"]),
        scores=by_ability(monster),
        challenge=challenge_in(monster.first("challenge_rating", "cr").text, unread),
        proficiency=monster["proficiency_bonus"].optional(),
        saves=dict(by_ability(monster, "{}_save".format)),
        skills=_skills(part("skills").items()),
        defences={kind: "; ".join(monster[f"damage_{kind}"].names) for kind in DEFENCES},
        condition_immunities=", ".join(monster["condition_immunities"].names),
        features=tuple(features),
        unread=tuple(unread),
    )


def _with_dice(feature: Feature, entry: Record) -> Feature:
    if not entry["damage_dice"]:
        return feature
    bonus = entry["damage_bonus"].optional()
    return replace(feature, damage=entry["damage_dice"].text + (f"{bonus:+}" if bonus else ""))


def read_version_2(creature: Record, slug: str = "", parts: Iterable[Record] = ()) -> StatBlock:
    """The repository keeps a creature flat, with its actions and traits (`parts`) apart."""
    unread: list[str] = []
    guards = creature["resistances_and_immunities"] or creature
    actions = [*creature["actions"].each(), *(each for each in parts if "action_type" in each)]
    traits = [*creature["traits"].each(), *(each for each in parts if "action_type" not in each)]
    actions.sort(key=lambda each: each.first("order_in_statblock", "order").optional() or 0)
    rating = creature.first("challenge_rating", "challenge_rating_text", "challenge_rating_decimal")
    flat_speed = ", ".join(f"{way} {creature[way].text}" for way in _WAYS if creature[way])
    flat_skills = [
        (key.removeprefix("skill_bonus_"), creature[key])
        for key in map(str, creature.data)
        if key.startswith("skill_bonus_") and creature[key]
    ]
    return StatBlock(
        name=name_of(creature, "name", "key"),
        slug=slug or creature["key"].text,
        kind=creature["type"].name,
        size=creature["size"].name,
        hit_points=creature["hit_points"].number("hit points", 1),
        hit_dice=creature["hit_dice"].text,
        armour_class=creature["armor_class"].number("armour class"),
        other_armour=other_armour(creature["armor_detail"].prose),
        speed=speeds_in(creature["speed"]) or flat_speed,
        senses=", ".join(each for each in SIGHTS if creature[f"{each}_range"].is_set),
        initiative=creature["initiative_bonus"].optional(),
        scores=by_ability(creature["ability_scores"])
        or by_ability(creature, "ability_score_{}".format),
        challenge=challenge_in(rating.text, unread),
        proficiency=creature["proficiency_bonus"].optional(),
        saves=dict(
            by_ability(creature["saving_throws"]) or by_ability(creature, "saving_throw_{}".format)
        ),
        skills=_skills(creature["skill_bonuses"].items() or flat_skills),
        defences={kind: _defence(guards, creature, kind) for kind in DEFENCES},
        condition_immunities=", ".join(guards["condition_immunities"].names),
        features=(
            *map(_action, actions),
            *(feature for each in traits for feature in features_in(each, "trait")),
        ),
        unread=tuple(unread),
    )


def _skills(bonuses: list[tuple[str, Record]]) -> dict[str, int | None]:
    return skills_in(", ".join(f"{name} {bonus.text}" for name, bonus in bonuses))


def _defence(guards: Record, creature: Record, kind: str) -> str:
    """The list of types has lost "from nonmagical attacks", which the displayed text keeps."""
    if shown := guards[f"damage_{kind}_display"].text:
        return shown
    types = [each.lower() for each in guards[f"damage_{kind}"].names]
    flag = {"resistances": "resistance", "immunities": "immunity"}.get(kind)
    if flag and creature[f"nonmagical_attack_{flag}"].is_set:
        types = [each for each in types if each not in _MUNDANE] + [_MUNDANE]
    return "; ".join(types)


def _action(action: Record) -> Feature:
    """Its `attacks` are passed over: they lack the modifier, and often have the wrong type."""
    section = _SECTIONS.get(action["action_type"].text.upper(), "action")
    limits, name = action["usage_limits"], action.name
    figure = (limits["param"] or action["uses_param"]).text
    match (limits["type"] or action["uses_type"]).text:
        case "RECHARGE_ON_ROLL" | "RECHARGE":
            name += f" (Recharge {figure})"
        case "PER_DAY":
            name += f" ({figure}/Day)"
        case "RECHARGE_AFTER_REST":
            name += " (Recharges after a short or long rest)"
    cost = action.first("legendary_action_cost", "legendary_cost").optional() or 1
    if section == "legendary action" and cost > 1:
        name += f" (Costs {cost} Actions)"
    return Feature(section, name, action["desc"].prose)
