"""Remakes the monsters and beast shapes of `srd-encounters` from the 5e-bits database's SRD 5.1.

python tools/bestiary.py 5e-SRD-Monsters.json
"""

import json
import sys
from pathlib import Path
from typing import Any

import yaml

from houserule.importers.creatures import import_creatures

CATALOGUE = Path(__file__).parents[1] / "rulesets/srd-encounters/catalogue/monsters.yaml"
SHAPES = CATALOGUE.with_name("beasts.house")
_OPENING = """\
# The monsters of SRD 5.1. Do not edit: tools/bestiary.py makes this from the 5e-bits database, with
# `houserule import creatures --for srd-encounters` and a list of corrections.
"""

# The database's slips. A second copy of SRD 5.1 has each value here, and so has the witness named.
# A set is added to a list. In a path, a name picks an attack or a power, and a number an effect.
CORRECTIONS: dict[str, Any] = {
    # The sum of proficiency and a modifier, or the mean of the hit dice.
    "adult-silver-dragon/legendary_actions/wing attack/effects/0/dc": 21,
    "black-bear/attacks/bite/to_hit": 4,
    "black-bear/attacks/claws/to_hit": 4,
    "brown-bear/attacks/bite/to_hit": 6,
    "brown-bear/attacks/claws/to_hit": 6,
    "cult-fanatic/max_hp": 33,
    "gynosphinx/attacks/claw/to_hit": 8,
    "kraken/attacks/bite/to_hit": 17,
    "kraken/attacks/tentacle/to_hit": 17,
    "purple-worm/attacks/bite/to_hit": 14,
    "purple-worm/attacks/tail stinger/to_hit": 14,
    # Improved Initiative's copy of SRD 5.1.
    "black-pudding/condition_immunities": {"deafened"},
    "flying-sword/condition_immunities": {"deafened"},
    "lich/legendary_actions/disrupt life/effects/0/spares_types": ["undead"],
    "ochre-jelly/condition_immunities": {"deafened"},
    "rug-of-smothering/condition_immunities": {"deafened"},
    "shambling-mound/condition_immunities": {"deafened"},
    "shrieker/condition_immunities": {"deafened"},
    "violet-fungus/condition_immunities": {"deafened"},
    # SRD 5.2, which kept the figure.
    "adult-brass-dragon/not_modelled": ["burrow speed 30"],
    "basilisk/ac": 15,
    "hunter-shark/traits": {"blindsight"},
    "ice-devil/immunities": {"cold"},
    "iron-golem/powers/poison breath/recharge": 6,
    "priest/speed": 30,
    # The database's own text: what Shapechanger says, and the swarm that this is a variant of.
    "swarm-of-spiders/condition_immunities": {"grappled"},
    "vampire-bat/size": "tiny",
    "werebear-bear/size": "large",
    "werebear-hybrid/size": "large",
    "wererat-rat/size": "small",
    "weretiger-tiger/size": "large",
}


def catalogue(database: bytes) -> str:
    found = import_creatures(database, target="srd-encounters")
    presets = {each.key: each.fields for each in found.creatures}
    for path, value in CORRECTIONS.items():
        _correct(presets, path, value)
    return "\n".join([_OPENING, *map(found.text_of, found.creatures)])


def _correct(place: Any, path: str, value: Any) -> None:
    *steps, field = path.split("/")
    for step in steps:
        if isinstance(place, list) and not step.isdecimal():
            place = next(each for each in place if each["name"] == step)
        else:
            place = place[int(step) if step.isdecimal() else step]
    place[field] = sorted({*place[field], *value}) if isinstance(value, set) else value


_SHAPES_OPENING = """\
# The beasts of monsters.yaml, as shapes that a creature can take. Do not edit: tools/bestiary.py
# makes this.
"""
_ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
_KEPT = ("challenge", "ac", "speed", *_ABILITIES, "traits", "attacks", "multiattack", "powers")
# The record that each list holds, and the fields that hold text.
_RECORDS = {"attacks": "weapon", "powers": "power", "extra": "extra_damage"}
_RECORDS |= dict.fromkeys(("on_hit", "charge", "effects"), "outcome")
_TEXTS = {"name", "challenge", "multiattack", "follow_up", "on_hit_attack", "attack"}


def shapes(monsters: str, database: bytes) -> str:
    """A `shape` for each beast of the catalogue that is not a swarm."""
    speeds = {each["index"]: each["speed"] for each in json.loads(database)}
    blocks = [_SHAPES_OPENING]
    for key, beast in yaml.safe_load(monsters).items():
        if beast.get("type") == "beast" and "swarm" not in beast.get("traits", ()):
            entries = {"hp": beast["max_hp"], "size": beast.get("size", "medium")}
            entries |= {field: beast[field] for field in _KEPT if field in beast}
            ways = {"flies": "fly", "swims": "swim"}
            entries |= {flag: True for flag, way in ways.items() if way in speeds[key]}
            lines = [f"    {field}: {_written(field, value)}\n" for field, value in entries.items()]
            blocks.append(f"shape {key.replace('-', '_')}:\n{''.join(lines)}")
    return "\n".join(blocks)


def _written(field: str, value: Any) -> str:
    """A preset's value, as a rule file has it."""
    if isinstance(value, list):
        items = [_written(field, each) for each in value]
        if field in ("attacks", "powers"):
            return "[\n        " + ",\n        ".join(items) + "\n    ]"
        return f"[{', '.join(items)}]"
    if isinstance(value, dict):
        fields = (f"{name}: {_written(name, each)}" for name, each in value.items())
        return f"{_RECORDS[field]}({', '.join(fields)})"
    if isinstance(value, bool):
        return "yes" if value else "no"
    if field in _TEXTS:
        return f'"{value}"'
    return str(value).replace("+", " + ").replace("-", " - ")


if __name__ == "__main__":
    source = Path(sys.argv[1]).read_bytes()
    CATALOGUE.write_text(made := catalogue(source), encoding="utf-8")
    SHAPES.write_text(shapes(made, source), encoding="utf-8")
