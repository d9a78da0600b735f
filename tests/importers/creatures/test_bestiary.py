"""The bundled monsters, against their source, a second copy of SRD 5.1, and arithmetic."""

import re
import runpy
from functools import cache
from pathlib import Path

import pytest
import yaml

from houserule.importers.creatures import import_creatures

TOOL = runpy.run_path(str(Path(__file__).parents[3] / "tools/bestiary.py"))
ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]
TITLES = {
    "drow": "elf,-drow",
    "deep-gnome-svirfneblin": "gnome,-deep",
    "succubus-incubus": "succubus/incubus",
    "will-o-wisp": "will-o'-wisp",
    "giant-rat-diseased": "giant-rat",
    **{f"swarm-of-{each}": "swarm-of-insects" for each in ("beetles", "centipedes", "spiders")},
    "swarm-of-wasps": "swarm-of-insects",
}
# Where the second copy is the wrong one: its damage and hit points do not fit the creature's
# modifiers, and Improved Initiative's copy agrees with ours on all of these.
ITS_SLIPS = {
    "bandit-captain/attacks/dagger/damage",
    "horned-devil/max_hp",
    "mage/attacks/dagger/damage",
    "merrow/attacks/harpoon/damage",
    "spirit-naga/saves",
}
# The second copy has one stat block for all forms and variants, and gives these in prose.
IN_PROSE = {
    "dust-mephit/spell_dc",
    "steam-mephit/spell_dc",
    "swarm-of-beetles/speeds",
    "swarm-of-wasps/flies",
    "swarm-of-wasps/speed",
    "vampire-bat/size",
    "vampire-bat/speed",
    "vampire-bat/flies",
    "vampire-mist/speed",
    "vampire-mist/flies",
    *(f"were{each}/ac" for each in ("bear-bear", "bear-hybrid", "boar-boar", "boar-hybrid")),
    *(f"were{each}/ac" for each in ("wolf-wolf", "wolf-hybrid")),
    *(f"were{each}/speed" for each in ("bear-bear", "bear-hybrid", "boar-boar", "wolf-wolf")),
    "weretiger-tiger/speed",
    *(f"were{each}/size" for each in ("bear-bear", "bear-hybrid", "rat-rat", "tiger-tiger")),
}


@cache
def monsters():
    return yaml.safe_load(TOOL["CATALOGUE"].read_text("utf-8"))


def bare(name):
    return name.partition(" (")[0].removesuffix("s")


def figures(fields):
    """Each figure by its path. Names lose their plurals and the forms that they are for."""
    found = {}
    for field, value in fields.items():
        if field == "not_modelled":
            found["speeds"] = [each for each in value if re.fullmatch(r"\w+ speed \d+", each)]
        elif field == "multiattack":
            found[field] = sorted(sorted(map(bare, each)) for each in value)
        elif isinstance(value, list) and isinstance(value[0], dict) and "name" in value[0]:
            for each in value:
                name = bare(each["name"]) + bare(each.get("attack", ""))
                for key, figure in each.items():
                    named = key in ("name", "attack", "follow_up")
                    found[f"{field}/{name}/{key}"] = bare(figure) if named else figure
        else:
            found[field] = sorted(value, key=str) if isinstance(value, list) else value
    return {path: figure for path, figure in found.items() if figure != []}


@pytest.mark.slow
def test_they_are_what_the_importer_and_the_corrections_give(shared):
    database = (shared / "data/srd/5e-SRD-Monsters.json").read_bytes()
    ours = TOOL["CATALOGUE"].read_text("utf-8")
    assert ours.splitlines() == TOOL["catalogue"](database).splitlines()


@pytest.mark.slow
def test_every_figure_agrees_with_a_second_copy(shared):
    text = (shared / "data/srd/5.1/monsters.md").read_bytes()
    found = import_creatures(text, "monsters.md", target="srd-encounters").creatures
    second = {each.key.partition("-(")[0]: figures(each.fields) for each in found}
    differing, count = set(), 0
    for key, fields in monsters().items():
        is_form = re.match(r"were|vampire-(?!spawn)", key)
        ours, theirs = (
            figures(fields),
            second[key.split("-")[0] if is_form else TITLES.get(key, key)],
        )
        # One form has only some of the attacks.
        paths = set(ours) - {"multiattack"} if is_form else {*ours, *theirs}
        differing |= {f"{key}/{each}" for each in paths if ours.get(each) != theirs.get(each)}
        count += len(paths)
    print(f"{count} figures of {len(monsters())} monsters")
    assert differing == ITS_SLIPS | IN_PROSE


def test_hit_points_and_bonuses_add_up():
    odd = set()
    for key, fields in monsters().items():
        modifiers = {each: (fields[each] - 10) // 2 for each in ABILITIES}
        per_die = (fields.get("hit_die", 8) + 1) / 2 + modifiers["constitution"]
        assert fields["max_hp"] == int(fields["hit_dice"] * per_die), key
        for attack in fields.get("attacks", []):
            if attack["to_hit"] - fields["proficiency"] not in modifiers.values():
                odd.add(key)
    # Every copy prints these so.
    assert odd == {
        *("bat", "chain-devil", "couatl", "crab", "ghast", "iron-golem", "lemure", "lizard"),
        *("quasit", "rat"),
    }


@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("kraken/attacks/bite/to_hit", 17),
        ("basilisk/ac", 15),
        ("giant-crocodile/attacks/tail/only_against", "unheld_foe"),
        ("giant-constrictor-snake/attacks/constrict/busy_while_holding", True),
        ("dust-mephit/innate_spells", [{"spell": "sleep", "per_day": 1}]),
        ("young-red-dragon/traits", ["blindsight"]),
        ("young-red-dragon/flies", True),
        ("drow/traits", ["fey_ancestry", "sunlight_sensitivity"]),
    ],
)
def test_what_a_game_master_would_miss_is_there(path, value):
    key, _, figure = path.partition("/")
    assert figures(monsters()[key])[figure] == value
