"""Other people's files, against figures taken from them here, with none of the importer's code."""

import json
import re
import textwrap

import pytest

from houserule.importers.creatures import import_creatures
from houserule.loader import load

SRD = "srd/5e-SRD-Monsters.json"
FILES = [
    SRD,
    "creatures/5e-bits-2024.json",
    "creatures/improved-initiative.json",
    "creatures/open5e-v1-fixture-black-flag.json",
    "creatures/open5e-v1-page.json",
    "creatures/open5e-v2-dragon.json",
]
COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight"]
ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"]


def presets(data, name="<pasted>"):
    found = import_creatures(data, name, target="srd-encounters")
    assert not found.errors
    return [each.fields for each in found.creatures]


def actions_in(path):
    """For each creature, the name and the bare words of each action."""
    data = json.loads(path.read_bytes())
    for each in data.get("results", [data]) if isinstance(data, dict) else data:
        each = each.get("fields", each)
        actions = each.get("actions") or each.get("Actions")
        actions = actions or json.loads(each.get("actions_json") or "null") or []
        yield [
            (
                (one.get("name") or one["Name"]).lower(),
                re.sub(r"[_*]", "", one.get("desc") or one.get("Content") or ""),
            )
            for one in actions
            if one.get("action_type", "ACTION") == "ACTION"
        ]


def attack_in(text):
    bonus = re.search(r"([-+] ?\d+),? to hit|Attack Roll: ([-+]\d+)", text)
    hit = re.search(r"Hit: ?(\d+) ?(?:\(([^)]*)\))? ?(\w+)", text)
    if bonus and hit:
        damage = re.sub("[−–]", "-", hit[2] or hit[1]).replace(" ", "")
        kind = None if hit[3] == "damage" else hit[3].lower()
        return int((bonus[1] or bonus[2]).replace(" ", "")), damage, kind
    return None


def attacks_a_turn(text):
    """The total that the first sentence with a count gives, or the sum of its counts."""
    number = "|".join(COUNTS)
    text = re.sub(r"\b(one \w+) and", r"\1 attack and", text.lower())
    text = re.sub(r"\bonce with|attacks with its (?=\w+ and twice)", "one attack with ", text)
    text = re.sub(r"(\w+) times with", r"\1 attacks with", text.replace("twice", "two times"))
    for sentence in text.split("."):
        first = re.split(r":|[—–]|--|,? only | or (?:it |makes |uses |" + number + ")", sentence)[0]
        if counts := re.findall(rf"\b({number})\b(?: [\w,'’-]+){{0,8}}? attacks?\b", first):
            return sum(COUNTS.index(each) + 1 for each in counts)
    return None


@pytest.mark.parametrize("name", FILES)
def test_attacks_and_multiattacks_equal_the_source(shared, name):
    path = shared / "data" / name
    attacks, routines = [], []
    for fields, actions in zip(presets(path.read_bytes()), actions_in(path), strict=True):
        ours = {each["name"]: each for each in fields.get("attacks", [])}
        for title, text in actions:
            if title.startswith("multiattack"):
                counts = {sum(map(ours.__contains__, way)) for way in fields.get("multiattack", [])}
                routines.append((attacks_a_turn(text) in counts, text, counts))
            elif re.search(r"Hit: ?\d", text):
                got = [
                    (each["to_hit"], str(each["damage"]), each.get("type"))
                    for key, each in ours.items()
                    if title.startswith(key.partition(" (")[0])
                ]
                attacks.append((attack_in(text) in got, text, got))
    for kind, results, share in [("attacks", attacks, 0.98), ("Multiattacks", routines, 0.9)]:
        wrong = [each[1:] for each in results if not each[0]]
        print(f"{name}: {len(results) - len(wrong)} of {len(results)} {kind}")
        assert len(results) - len(wrong) >= share * len(results) > 0, wrong


@pytest.mark.slow
def test_the_owlbear_is_the_same_from_every_format(shared):
    def owlbear(name):
        found = import_creatures((shared / "data" / name).read_bytes(), target="srd-encounters")
        return next(each.fields for each in found.creatures if each.key == "owlbear")

    others = ["improved-initiative.json", "foundry-owlbear.yml", "markdown-owlbear.md"]
    assert [owlbear(f"creatures/{each}") for each in others] == [owlbear(SRD)] * 3


def printed(creature, style):
    """One of Improved Initiative's creatures, as a book or Homebrewery would print it."""
    scores = [creature["Abilities"][each[:3].title()] for each in ABILITIES]
    figures = {
        "Armor Class": f"{creature['AC']['Value']} {creature['AC']['Notes']}",
        "Hit Points": f"{creature['HP']['Value']} {creature['HP']['Notes']}",
        "Speed": ", ".join(creature["Speed"]),
        "Saving Throws": ", ".join(f"{s['Name']} {s['Modifier']:+}" for s in creature["Saves"]),
        "Skills": ", ".join(f"{s['Name']} {s['Modifier']:+}" for s in creature["Skills"]),
        "Damage Vulnerabilities": ", ".join(creature["DamageVulnerabilities"]),
        "Damage Resistances": ", ".join(creature["DamageResistances"]),
        "Damage Immunities": ", ".join(creature["DamageImmunities"]),
        "Condition Immunities": ", ".join(creature["ConditionImmunities"]),
        "Senses": ", ".join(creature["Senses"]),
        "Challenge": f"{creature['Challenge']} (100 XP)",
    }
    title, label, feature, heading, bar = {
        "book": ("{}", "{} {}", "{}. {}", "{}", " "),
        "brew": ("## {}", "**{}** :: {}", "***{}.*** {}\n", "### {}", "|"),
    }[style]
    lines = [label.format(name, value) for name, value in figures.items() if value]
    lines[3:3] = [
        bar.join(each[:3].upper() for each in ABILITIES),
        bar.join(f"{each} ({(each - 10) // 2:+})" for each in scores),
    ]
    for section in ["Traits", "Actions", "Reactions", "Legendary Actions"]:
        entries = creature.get(section.replace(" ", ""), [])
        lines += [heading.format(section)] * (section != "Traits" and bool(entries))
        for each in entries:
            lines += feature.format(each["Name"], each["Content"]).split("\n")
    lines = [title.format(creature["Name"]), creature["Type"], *lines]
    if style == "book":
        return "\n".join(textwrap.fill(each, 58, break_on_hyphens=False) for each in lines)
    return "\n".join(["{{monster,frame", *lines, "}}", "", "Few have seen one. Fewer tell."])


@pytest.mark.slow
@pytest.mark.parametrize("style", ["book", "brew"])
def test_a_printed_bestiary_gives_the_figures_of_its_json(shared, style):
    data = (shared / "data/creatures/improved-initiative.json").read_bytes()
    page = "\n\n".join(printed(each, style) for each in json.loads(data))
    for ours, theirs, each in zip(presets(page), presets(data), json.loads(data), strict=True):
        # A paragraph inside a feature may be listed under a name of its own.
        assert bool(ours.pop("not_modelled", None)) >= bool(theirs.pop("not_modelled", None))
        assert ours == theirs, each["Name"]


@pytest.mark.slow
@pytest.mark.parametrize("target", ["srd-5e", "srd-encounters"])
@pytest.mark.parametrize("name", FILES[1:])
def test_every_creature_fights(shared, tmp_path, name, target):
    found = import_creatures((shared / "data" / name).read_bytes(), target=target)
    (tmp_path / "presets.yaml").write_text(found.to_yaml(), encoding="utf-8")
    rules = load(target, presets=[tmp_path / "presets.yaml"])
    whole = target == "srd-encounters"
    for seed, each in enumerate(found.creatures):
        game = rules.start(seed=seed)
        game.send({"event": "enter", "id": "it", "from": each.key})
        game.send({"event": "enter", "id": "foe", "from": "fighter-5" if whole else "fighter"})
        step = game.send({"event": "fight"} if whole else {"event": "auto_turn", "who": "it"})
        while step.prompt:
            step = game.answer()
        assert step.outputs, each.key
