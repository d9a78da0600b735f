"""`srd-2024` under each of the four rulesets, and its classes against the SRD's tables."""

import json
import os
from functools import cache

import pytest
import yaml

import houserule
from houserule.balance.standards import manifests_of, standards_of
from houserule.bundled import folder
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.linker.layers import Layers

LONG = bool(os.environ.get("HOUSERULE_LONG_TESTS"))
CLASSES = [each.stem for each in (folder("rulesets") / "srd-encounters/catalogue/heroes").iterdir()]
# The field that counts each column of the class tables.
POOLS = {
    "barbarian/rage_count": "rages",
    "cleric/channel_divinity_charges": "channel_divinity",
    "druid/wild_shape_uses": "wild_shapes",
    "fighter/second_wind_uses": "second_winds",
    "monk/focus_points": "ki",
    "sorcerer/sorcery_points": "sorcery_points",
}


@cache
def revised(name="srd-5e"):
    return houserule.load(name, addons=["srd-2024"], settings={"longest_fight": 100 if LONG else 2})


def entered(rules, seed=0, **cast):
    game = rules.start(seed=seed)
    for id, fields in cast.items():
        game.send({"event": "enter", "id": id, **fields})
    return game


def winner(game):
    """A refusal or a failure would raise."""
    game.send({"event": "fight"})
    while game.prompt:
        game.answer()
    return game.state["tracks"]["winner"]


@pytest.mark.slow
def test_every_class_and_monster_fights(ruleset):
    """Each monster meets two heroes of about its challenge, whose classes go round."""
    text = (folder("rulesets") / "srd-2024/catalogue/monsters.yaml").read_text("utf-8")
    monsters = yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))
    rules, winners = revised(ruleset), set()
    assert rules.warnings == ()
    for seed, (key, fields) in enumerate(monsters.items()):
        challenge = fields["challenge"]
        level = min(20, 1 + int(challenge) + seed % 3) if challenge.isdecimal() else 1
        ann, bo = ({"from": f"{sorted(CLASSES)[n % 12]}-{level}"} for n in (seed, seed // 12))
        ann |= {"stance": "merciful"} if "quarter" in ruleset else {}
        winners.add(winner(entered(rules, seed, ann=ann, bo=bo, it={"from": key})))
    for name in CLASSES:
        hero = {"from": f"{name}-20"}
        winners.add(winner(entered(rules, ann=hero, it={"from": "fire-giant", "count": 2})))
    assert {"heroes", "monsters"} <= winners


@pytest.mark.slow
def test_each_class_has_the_figures_of_its_table(shared):
    rows = json.loads((shared / "data/srd/5.2/5e-SRD-Levels.json").read_bytes())
    rows = [row for row in rows if "subclass" not in row]
    weapons = ["club", "dagger", "mace", "spear", "sickle", "handaxe", "javelin"]
    assert len(rows) == 12 * 20
    for row in rows:
        name, own = row["class"]["index"], row.get("class_specific", {})
        game = entered(revised(), ann={"from": f"{name}-{row['level']}", "attacks": weapons})
        ann = game.state["entities"]["ann"]
        slots = [row.get("spellcasting", {}).get(f"spell_slots_level_{n}", 0) for n in range(1, 10)]
        wanted = {"proficiency": row["prof_bonus"], "slots": slots}
        wanted |= {POOLS[f"{name}/{key}"]: own[key] for key in own if f"{name}/{key}" in POOLS}
        wanted["mastered"] = own.get("weapon_mastery", 2 * (name in ("paladin", "ranger", "rogue")))
        ann["slots"], ann["mastered"] = [*ann["spell_slots"], *[0] * 9][:9], len(ann["masteries"])
        assert {key: ann[key] for key in wanted} == wanted, row["index"]
        assert not [each for each in ann["not_modelled"] if "tactics" in each], row["index"]


@pytest.mark.slow
def test_one_party_compares_the_editions(cli, tmp_path):
    (tmp_path / "party.yaml").write_text(
        "with: [srd-encounters]\n"
        "cast:\n"
        "  ann: {from: fighter-1, attacks: [greatsword], masteries: [greatsword], initiative: 20}\n"
        "  wall: {max_hp: 3, ac: 99, initiative: 1}\n"
        "events: [{event: attack, attacker: ann, target: wall}]\n"
    )
    result = cli(
        "odds", "srd-5e", tmp_path / "party.yaml", "--against", "srd-2024", "--of", "wall.hp is 0"
    )
    # Only a natural 20 hits, but a graze deals 3.
    assert (result.status, "5.0" in result.out, "100" in result.out) == (0, True, True)
    assert "All is played by" not in result.out
    result = cli("odds", "srd-5e", tmp_path / "party.yaml", "--with", "srd-2024", "--of", "wall.hp")
    assert "All is played by\n  The 2024 rules (srd-2024)\n" in result.out


@pytest.mark.slow
def test_a_fight_needs_no_add_on_to_compare_the_editions(cli, tmp_path):
    (tmp_path / "fight.yaml").write_text(
        "cast:\n"
        "  ann: {from: fighter-1, masteries: [longsword]}\n"
        "  ogre: {from: ogre}\n"
        "  old: {from: ogre@srd-encounters}\n"
        "events: [{event: fight}]\n"
    )
    asked = "--of", "ogre.max_hp", "old.max_hp", "--sample", "2"
    result = cli("odds", "srd-5e", tmp_path / "fight.yaml", "--against", "srd-2024", *asked)
    assert (result.status, result.err.count("warning")) == (0, 0)
    assert "Each ruleset has its own\n  ogre\n" in result.out
    assert "ann, under srd-5e: weapon masteries" in result.out
    odds = houserule.chances(
        houserule.load("srd-5e"),
        tmp_path / "fight.yaml",
        of=["ogre.max_hp", "old.max_hp"],
        against=houserule.load("srd-2024"),
        sample=2,
    )
    found = [[*each.odds.of.values()] for each in odds.comparison.columns]
    assert found == [[{"59": 1}, {"59": 1}], [{"68": 1}, {"59": 1}]]


@pytest.mark.slow
def test_a_house_rule_is_put_on_the_edition_that_it_is_set_against(cli, tmp_path):
    (tmp_path / "one.yaml").write_text("cast: {ogre: {from: ogre, stance: merciful}}\nevents: []\n")
    asked = tmp_path / "one.yaml", "--against", "giving-quarter", "--of", "ogre.max_hp"
    result = cli("odds", "srd-2024", *asked)
    assert "`giving-quarter` is played on `srd-2024`" in result.err
    assert (result.status, "68" in result.out, "59" in result.out) == (0, True, False)
    assert result.out == cli("odds", "srd-2024", *asked, "--with", "srd-2024").out
    # Rules that are no edition are not added, and that is warned of.
    (tmp_path / "one.yaml").write_text("cast: {ogre: {max_hp: 1, ac: 1}}\nevents: []\n")
    assert "add `--with srd-encounters`" in cli("odds", "srd-encounters", *asked).err


def test_balance_has_the_budgets_of_the_edition_and_its_foes():
    files = Files(DEFAULT_LIMITS)
    older, newer = (
        standards_of(manifests_of(Layers(files.afresh(), files.bundled(rules), addons)))
        for rules, addons in (
            ("srd-encounters", []),
            ("giving-quarter", [files.bundled("srd-2024")]),
        )
    )
    # Four heroes of level 20 against four foes: 12,700 each over 2, or 22,000 each.
    assert (older.budget(20, 4, 4), newer.budget(20, 4, 4)) == (6_350, 22_000)
    for each in ("srd-encounters", "srd-2024"):
        text = (folder("rulesets") / each / "catalogue/monsters.yaml").read_text("utf-8")
        assert all(f"\n{key}:" in text for key in newer["foes"].value)
