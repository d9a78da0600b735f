"""Remakes the monsters and beast shapes of a bundled ruleset.

Those of `srd-encounters` come from the 5e-bits database's SRD 5.1, and those of `srd-2024` from
SRD 5.2.1 as Markdown:

python tools/bestiary.py 5e-SRD-Monsters.json
python tools/bestiary.py monsters-A-Z.md animals.md
"""

import json
import re
import sys
from pathlib import Path
from typing import Any

import yaml

from houserule.importers.creatures import import_creatures
from houserule.importers.creatures.formats.finding import find_creatures
from houserule.names import fold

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


REVISED = CATALOGUE.parents[2] / "srd-2024/catalogue/monsters.yaml"
_REVISED_OPENING = """\
# The monsters and animals of SRD 5.2.1. Do not edit: tools/bestiary.py makes this from a Markdown
# copy, with `houserule import creatures --for srd-2024` and a list of corrections.
"""
# The Markdown copy's slips. Open5e's copy has each value here.
MISPRINTS = {
    "Long-strider": "Longstrider",
    # The medusa's has lost its heading.
    "**_Petrifying Gaze (Recharge 5–6)": "#### Bonus Actions\n\n**_Petrifying Gaze (Recharge 5–6)",
}
# These tables are garbled, or have lost a minus sign. Each ability has its score and its save.
SCORES = {
    "Ancient Red Dragon": [(30, 10), (10, 7), (29, 9), (18, 4), (15, 9), (27, 8)],
    "Remorhaz": [(24, 7), (13, 1), (21, 5), (4, -3), (10, 0), (5, -3)],
    "Will-o'-Wisp": [(1, -5), (28, 9), (10, 0), (13, 1), (14, 2), (11, 0)],
    "Young White Dragon": [(18, 4), (10, 3), (18, 4), (6, -2), (11, 3), (12, 1)],
}


def corrected(text: str) -> str:
    for wrong, right in MISPRINTS.items():
        text = text.replace(wrong, right)
    for name, scores in SCORES.items():
        rows = (
            f"{ability[:3].upper()} {score} {(score - 10) // 2:+} {save:+}\n"
            for ability, (score, save) in zip(_ABILITIES, scores, strict=True)
        )
        table = re.compile(rf"(^### {name}\n.*?)<table>.*?</table>", re.M | re.S)
        text = table.sub(rf"\g<1>{''.join(rows)}", text, count=1)
    return text


def revised_catalogue(pages: list[str]) -> str:
    files = [import_creatures(corrected(each), "srd.md", target="srd-2024") for each in pages]
    presets = [each for found in files for each in found.creatures]
    for each in presets:
        each.key = each.key.replace("'", "")
    presets.sort(key=lambda each: each.key)
    return "\n".join([_REVISED_OPENING, *map(files[0].text_of, presets)])


def revised_shapes(monsters: str, pages: list[str]) -> str:
    blocks = (read() for each in pages for read in find_creatures(each, "srd.md").readers)
    speeds = {fold(each.name): each.speed.lower() for each in blocks}
    older = re.findall(r"^shape (\w+):", SHAPES.read_text("utf-8"), re.M)
    return _shapes(monsters, speeds, older)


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
    speeds = {fold(each["index"]): " ".join(each["speed"]) for each in json.loads(database)}
    return _shapes(monsters, speeds, [])


def _shapes(monsters: str, speeds: dict[str, str], older: list[str]) -> str:
    """A `shape` for each beast of the catalogue that is not a swarm. It replaces an older one."""
    blocks = [_SHAPES_OPENING]
    for key, beast in yaml.safe_load(monsters).items():
        name = key.replace("-", "_")
        if beast.get("type") != "beast" and name in older:
            blocks.append(f"remove shape {name}\n")
        elif beast.get("type") == "beast" and "swarm" not in beast.get("traits", ()):
            entries = {"hp": beast["max_hp"], "size": beast.get("size", "medium")}
            entries |= {field: beast[field] for field in _KEPT if field in beast}
            ways = {"flies": "fly", "swims": "swim"}
            entries |= {flag: True for flag, way in ways.items() if way in speeds[fold(key)]}
            lines = [f"    {field}: {_written(field, value)}\n" for field, value in entries.items()]
            blocks.append(f"{'replace ' * (name in older)}shape {name}:\n{''.join(lines)}")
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
    if sys.argv[1].endswith(".md"):
        texts = [Path(each).read_text("utf-8") for each in sys.argv[1:]]
        REVISED.write_text(made := revised_catalogue(texts), encoding="utf-8")
        REVISED.with_name(SHAPES.name).write_text(revised_shapes(made, texts), encoding="utf-8")
    else:
        source = Path(sys.argv[1]).read_bytes()
        CATALOGUE.write_text(made := catalogue(source), encoding="utf-8")
        SHAPES.write_text(shapes(made, source), encoding="utf-8")
