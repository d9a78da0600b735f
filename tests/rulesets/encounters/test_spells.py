"""The spells of `srd-encounters`, beside the SRD's text and a second copy of its figures."""

import json
import re
from functools import cache

import pytest

from houserule.bundled import folder
from houserule.importers.creatures.vocabulary import spellbook

# A spell's dice or save, where the JSON slips or holds them in another form, as the text has them.
BY_THE_TEXT = {
    "aid": {"dice": None, "more": None},  # These four are worked out in the block's own rules.
    "false life": {"dice": None, "more": None},
    "sleep": {"dice": None},
    "spiritual weapon": {"type": None},
    "magic missile": {"dice": "1d4+1", "more": None},  # For each dart.
    "flame blade": {"more": None},  # For every two levels.
    "flame strike": {"type": "radiant"},
    "heat metal": {"save": None},  # Nobody can drop armour.
    "mass heal": {"school": "evocation"},
    "revivify": {"school": "necromancy"},
    "mass cure wounds": {"school": "evocation"},
    "dimension door": {"dice": None, "type": None},  # Only for landing inside something.
}
HURTS_OR_HEALS = re.compile(
    r"\dd\d+(?: \+ \d+)?(?: \w+)? (?:\w+ )?damage"
    r"|(?:regains?|restores?)(?: up to)? \d[^.]*hit point"
)


@cache
def blocks():
    """The entries that are written in each block, by the spell's name."""
    rules = folder("rulesets")
    rows = re.findall(r"^ +\|(.*)\|$", (rules / "srd-5e/spells.house").read_text("utf-8"), re.M)
    heads, _, *cells = ([cell.strip() for cell in row.split("|")] for row in rows)
    found = {row[0]: dict(zip(heads, row, strict=True)) for row in cells}
    for path in (rules / "srd-encounters/spells").glob("*.house"):
        text = path.read_text("utf-8")
        for name, body in re.findall(r"^(?:amend )?spell (.*):\n((?:(?: .*)?\n)*)", text, re.M):
            entries = re.findall(r"^    (\w+): (.*)", body, re.M)
            found.setdefault(name.strip('"').replace("_", " "), {}).update(entries)
    return found


@pytest.fixture
def figures(shared):
    spells = json.loads((shared / "data/srd/5e-SRD-Spells.json").read_text("utf-8"))
    return {spell["name"].lower(): spell for spell in spells}


@pytest.fixture
def texts(shared):
    book = (shared / "data/srd/5.1/spells.md").read_text("utf-8")
    return {name.lower(): text for name, text in re.findall(r"^### (.*)\n([^#]*)", book, re.M)}


def dice_by_level(spell):
    damage = spell.get("damage", {})
    found = damage.get("damage_at_slot_level") or damage.get("damage_at_character_level")
    return [
        each.replace(" ", "").replace("+MOD", "")
        for each in (found or spell.get("heal_at_slot_level", {})).values()
    ]


def mean(dice):
    parts = (part.partition("d") for part in dice.split("+"))
    return sum(int(n) * ((int(sides) + 1) / 2 if sides else 1) for n, _, sides in parts)


def as_the_srd_has_it(spell):
    dice = dice_by_level(spell)
    wanted = {
        "level": spell["level"],
        "school": spell["school"]["index"],
        "concentration": spell["concentration"],
        "takes": spell["casting_time"].removeprefix("1 ").removesuffix("s").replace(" ", "_"),
        "dice": dice[0] if dice else None,
        "more": mean(dice[1]) - mean(dice[0]) if dice[1:] and spell["level"] else None,
        "type": spell.get("damage", {}).get("damage_type", {}).get("index"),
        "save": spell.get("dc", {}).get("dc_type", {}).get("index"),
    }
    wanted |= BY_THE_TEXT.get(spell["name"].lower(), {})
    return {key: value for key, value in wanted.items() if value is not None}


def as_the_block_has_it(block):
    dice = [block.get(key) for key in ("damage", "second_damage", "healing")]
    minutes = {"1": "minute", "10": "10_minute", "60": "hour"}
    return {
        "level": int(block["level"]),
        "school": block["school"],
        "concentration": block.get("concentration") == "yes",
        "takes": minutes.get(block.get("minutes")) or block.get("takes", "action"),
        "dice": "+".join(filter(None, dice)).replace(" ", ""),
        "more": mean(block.get("per_level", "0")),
        "type": block.get("type"),
        "save": block.get("save", "")[:3],
    }


def test_every_block_has_the_figures_of_the_srd(figures):
    assert set(blocks()) == set(spellbook("srd-encounters").values())
    wrong = {}
    for name, block in blocks().items():
        have = as_the_block_has_it(block)
        for key, value in as_the_srd_has_it(figures[name]).items():
            if have[key] != value:
                wrong[name, key] = (have[key], value)
    assert wrong == {}


def test_every_save_and_die_is_in_the_text(texts):
    wrong = [
        (name, key)
        for name, block in blocks().items()
        for key in ("school", "save", "damage", "second_damage", "healing", "type", "second_type")
        if block.get(key, "") not in texts[name].lower()
    ]
    assert wrong == []


def test_nine_in_ten_that_hurt_or_heal_have_a_block(figures, texts):
    wanted = {
        name
        for name, spell in figures.items()
        if dice_by_level(spell) or HURTS_OR_HEALS.search(texts[name])
    }
    assert len(wanted) > 90
    assert len(wanted & set(blocks())) >= 0.9 * len(wanted), wanted - set(blocks())


def test_the_peaceful_spells_have_their_levels_and_no_blocks(figures):
    table = (folder("rulesets") / "srd-encounters/spells/peaceful.house").read_text("utf-8")
    levels = {name: int(level) for name, level in re.findall(r"\| (\w.*?) +\| (\d)", table)}
    assert len(levels) > 100
    assert levels == {name: figures[name]["level"] for name in levels if name not in blocks()}
