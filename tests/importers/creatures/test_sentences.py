"""What the add-on's presets make of a stat block's sentences."""

import pytest

from houserule.importers.creatures import import_creatures

SWING = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) cold damage"
SHOT = "Ranged Weapon Attack: +4 to hit, range 30 ft., one target. Hit: 3 (1d6) fire damage."
ARMS = f"Bite. {SWING}.\nClaw. {SWING}.\nSling. {SHOT}"


def cat(actions, traits="", figures=""):
    text = f"Reed Cat\nAC 12\nHP 11\n{figures}\n{traits}\nActions\n{actions}"
    return import_creatures(text, target="srd-encounters").creatures[0].fields


@pytest.mark.parametrize(
    ("words", "routines"),
    [
        ("makes three attacks: one with its bite and two with its claws", ["bite claw claw"]),
        ("attacks once with its bite and twice with its claws", ["bite claw claw"]),
        ("makes two melee attacks", ["bite bite", "claw claw"]),
        ("makes two attacks, using Claw or Sling in any combination", ["claw claw", "sling sling"]),
        (
            "makes two Claw attacks. It can replace one attack with a Bite",
            ["claw claw", "bite claw"],
        ),
        (
            "makes either three melee attacks--one with its bite and two with its claws--or two "
            "ranged attacks with its sling",
            ["bite claw claw", "sling sling"],
        ),
    ],
)
def test_multiattack_gives_a_routine_for_each_choice(words, routines):
    fields = cat(f"Multiattack. The cat {words}.\n{ARMS}")
    assert [" ".join(each) for each in fields["multiattack"]] == routines
    assert "not_modelled" not in fields


def test_a_routine_names_nothing_that_was_left_out():
    fields = cat(f"Multiattack. It uses Hum and makes two claw attacks.\n{ARMS}\nHum. It hums.")
    assert (fields["multiattack"], fields["not_modelled"]) == ([["claw", "claw"]], ["Hum"])


SAVE = ", and the target must succeed on a DC 11 Constitution saving throw"
HARDY = {"save": "constitution", "dc": 11}


@pytest.mark.parametrize(
    ("words", "effect"),
    [
        (f"{SAVE} or be knocked prone", HARDY | {"conditions": ["prone"]}),
        (
            f"{SAVE} or be poisoned for 1 minute",
            HARDY | {"conditions": ["poisoned"], "rounds": 10},
        ),
        (
            ". If the target is a Small or smaller creature, it has the Grappled condition "
            "(escape DC 12)",
            {"conditions": ["grappled"], "escape_dc": 12, "up_to_size": "small"},
        ),
        (
            f"{SAVE}. On a failed save, it begins to turn to stone and is restrained. It must "
            "repeat the saving throw at the end of its next turn. On a failure, the target is "
            "petrified for 2 hours",
            HARDY | {"conditions": ["restrained"], "save_ends": True, "worsens_to": "petrified"},
        ),
    ],
)
def test_a_hit_has_its_effect(words, effect):
    fields = cat(f"Bite. {SWING}{words}.")
    assert (fields["attacks"][0]["on_hit"], fields.get("not_modelled")) == ([effect], None)


@pytest.mark.parametrize(
    "words",
    [
        "If the moon is full, the target takes 7 (2d6) fire damage",
        "then each creature in a 15-foot cone takes 7 (2d6) fire damage",
    ],
)
def test_harm_that_depends_on_unread_words_is_listed_and_not_dealt(words):
    fields = cat(f"Bite. {SWING}. {words}.")
    assert ("on_hit" in fields["attacks"][0], fields["not_modelled"]) == (False, ["part of Bite"])


def test_hiding_uses_the_stealth_bonus_and_initiative_what_dexterity_does_not_give():
    figures = "Initiative +5 (15)\nDex 14 +2 +2\nSkills Stealth +6"
    trait = "Slink. The cat can take the Hide action as a bonus action on each of its turns."
    fields = cat(ARMS, trait, figures)
    assert (fields["hides"], fields["initiative_bonus"]) == (6, 3)


def test_damage_and_being_given_a_condition_are_both_read():
    fields = cat(
        "Gas. Each creature in a 20-foot cone must make a DC 14 Constitution saving throw, taking "
        "18 (4d8) poison damage and being poisoned until the end of its next turn on a failed "
        "save, or half as much damage on a successful one."
    )
    [effect] = fields["powers"][0]["effects"]
    assert (effect["damage"], effect["conditions"], effect["rounds"]) == ("4d8", ["poisoned"], 1)
    assert "not_modelled" not in fields
