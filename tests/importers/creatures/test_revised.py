"""The 2024 wordings, and the bundled monsters of SRD 5.2.1 against a second copy."""

import json
import re
import runpy
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
import yaml

from houserule.importers.creatures import import_creatures

TOOL = runpy.run_path(str(Path(__file__).parents[3] / "tools/bestiary.py"))
figures = runpy.run_path(str(Path(__file__).with_name("test_bestiary.py")))["figures"]
CLAW = "Claw. Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Slashing damage"
BREATH = "Breath. Constitution Saving Throw: DC 12, each creature in a 15-foot Cone. Failure:"

# Where the two copies give different figures.
CONFLICTS = {
    # Open5e's scores are a modifier and a 0, and a Stealth bonus does not fit its Dexterity.
    *(f"octopus/{each}" for each in ("charisma", "constitution", "saves", "save_bonuses")),
    "panther/hides",
    # Open5e's has lost an attack, or a qualifier in brackets.
    "roper/multiattack",
    "archmage/condition_immunities",
    "swarm-of-insects/flies",
    # No third copy settles these.
    "awakened-tree/attacks/slam/damage",
    "axe-beak/attacks/beak/damage",
}


def imported(actions, target="srd-2024"):
    return import_creatures(f"Reed Cat\nAC 12\nHP 11\nActions\n{actions}", target=target)


@cache
def monsters():
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(TOOL["REVISED"].read_text("utf-8"), loader)


def test_a_stat_block_that_meets_the_other_edition_is_named():
    old = "Claw. Melee Weapon Attack: +4 to hit, reach 5 ft. Hit: 5 (1d6 + 2) slashing damage."
    assert imported(f"{CLAW}.").diagnostics == imported(old, "srd-encounters").diagnostics == ()
    assert [each.message for each in imported(f"{CLAW}.", "srd-encounters").diagnostics] == [
        "`reed-cat` is written for the rules of 2024 (srd-2024), "
        "and srd-encounters has those of 2014"
    ]
    assert "rules of 2014 (srd-encounters)" in imported(old).diagnostics[0].message
    assert "edition" not in imported("Claw. +4 to hit, 1d6 slashing.").creatures[0].fields


@pytest.mark.parametrize(
    "action",
    [
        f"{CLAW}, and the target's Speed decreases by 10 feet until the end of its next turn.",
        f"{CLAW}, or 8 (2d6 + 2) Slashing damage if the target is Bloodied.",
        f"{BREATH} 7 (2d6) Cold damage. If the target is a Large or smaller creature, it has the "
        "Prone condition. Success: Half damage only.",
        "Hex (Recharge 6). The cat casts Slow, requiring no spell components and using Wisdom as "
        "the spellcasting ability (spell save DC 12).",
    ],
)
def test_what_only_the_newer_rules_have_is_listed_for_the_older(action):
    newer, older = (imported(action, each).creatures[0] for each in ("srd-2024", "srd-encounters"))
    assert (newer.left_out, len(older.fields["not_modelled"])) == ([], 1)
    assert "(which srd-2024 has rules for)" in older.left_out[0]


def test_a_condition_for_some_sizes_stays_under_its_save():
    action = f"{BREATH} 7 (2d6) Cold damage. If the target is a Large or smaller creature, it has "
    power = imported(f"{action}the Prone condition.").creatures[0].fields["powers"][0]
    assert power["effects"] == [
        {"save": "constitution", "dc": 12, "damage": "2d6", "type": "cold"}
        | {"conditions": ["prone"], "marks_up_to": "large"}
    ]


def is_whole(fields):
    return all(each.startswith("burrow speed") for each in fields.get("not_modelled", ()))


def test_four_in_five_are_whole():
    assert (len(monsters()), sum(map(is_whole, monsters().values()))) == (330, 278)


def test_four_in_five_are_whole_without_the_animals(shared):
    text = (shared / "data/srd/5.2/animals.md").read_text("utf-8")
    animals = {each.lower().replace(" ", "-") for each in re.findall(r"^## (.+)", text, re.M)}
    rest = [fields for key, fields in monsters().items() if key not in animals]
    assert (len(rest), sum(map(is_whole, rest))) == (235, 188)


def test_hit_points_add_up():
    for key, fields in monsters().items():
        per_die = (fields.get("hit_die", 8) + 1) / 2 + (fields["constitution"] - 10) // 2
        assert fields["max_hp"] == max(1, int(fields["hit_dice"] * per_die)), key


@pytest.mark.slow
def test_they_are_what_the_importer_and_the_corrections_give(shared):
    names = ("monsters-A-Z.md", "animals.md")
    pages = [(shared / "data/srd/5.2" / each).read_text("utf-8") for each in names]
    ours = TOOL["REVISED"].read_text("utf-8")
    assert ours.splitlines() == TOOL["revised_catalogue"](pages).splitlines()
    shapes = TOOL["REVISED"].with_name("beasts.house").read_text("utf-8")
    assert shapes == TOOL["revised_shapes"](ours, pages)


def is_a_gap(field, ours, theirs):
    """Open5e's copy has no Tiny, takes the smaller of two sizes, and drops much else."""
    if field == "size":
        return theirs == "small"
    if field == "innate_spells" and theirs:
        return [{k: v for k, v in each.items() if k != "slot"} for each in ours] == theirs
    return theirs is None or (field.endswith(("resistances", "immunities")) and {*theirs} < {*ours})


@pytest.mark.slow
def test_every_figure_agrees_with_a_second_copy(shared):
    names = ("Creature", "CreatureAction", "CreatureTrait")
    files = (shared / f"data/srd/5.2/open5e/{each}.json" for each in names)
    rows = [row for each in files for row in json.loads(each.read_bytes())]
    found = import_creatures(json.dumps(rows), "open5e.json", target="srd-2024").creatures
    second = {each.key.replace("'", ""): figures(each.fields) for each in found}
    differing, counts = set(), Counter()
    for key, fields in monsters().items():
        ours, theirs = figures(fields), second[key]
        for path in {*ours, *theirs}:
            if ours.get(path) == theirs.get(path):
                counts["agree"] += 1
            elif is_a_gap(path, ours.get(path, ()), theirs.get(path)):
                counts["gaps"] += 1
            else:
                differing.add(f"{key}/{path}")
    print(counts)
    assert differing == CONFLICTS
    assert counts["gaps"] < counts["agree"] / 30
