"""What the add-on's presets make of a stat block's sentences."""

import pytest

from houserule.importers.creatures import import_creatures

SWING = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) cold damage"
SHOT = "Ranged Weapon Attack: +4 to hit, range 30 ft., one target. Hit: 3 (1d6) fire damage."
ARMS = f"Bite. {SWING}.\nClaw. {SWING}.\nSling. {SHOT}"


BLAST = "Each creature in a 30-foot cone must make a DC 12 Constitution saving throw, taking 21 "
BLAST += "(6d6) fire damage on a failed save, or half as much damage on a successful one."
ASH = {"name": "ash", "area": "cone", "feet": 30}
ASH["effects"] = [{"save": "constitution", "dc": 12, "damage": "6d6", "type": "fire", "half": True}]


def preset(actions, traits="", figures=""):
    text = f"Reed Cat\nAC 12\nHP 11\n{figures}\n{traits}\nActions\n{actions}"
    return import_creatures(text, target="srd-encounters").creatures[0]


def cat(actions, traits="", figures=""):
    return preset(actions, traits, figures).fields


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
        ("makes two claw attacks, one of which may be a bite", ["claw claw", "claw bite"]),
        ("makes two claw attacks, but it can swap one for a bite", ["claw claw", "bite claw"]),
        ("makes two claw attacks (it can substitute a bite for one)", ["claw claw", "bite claw"]),
        ("makes two claw attacks, including one bite", ["claw bite"]),
        (
            "makes two claw attacks. Any of them may be swapped for a sling attack",
            ["claw claw", "sling claw", "sling sling"],
        ),
        (
            "makes three claw attacks. It can replace up to two of them with bites",
            ["claw claw claw", "bite claw claw", "bite bite claw"],
        ),
        ("can attack twice with its claws, then bite", ["claw claw bite"]),
    ],
)
def test_multiattack_gives_a_routine_for_each_choice(words, routines):
    fields = cat(f"Multiattack. The cat {words}.\n{ARMS}")
    assert [" ".join(each) for each in fields["multiattack"]] == routines
    assert "not_modelled" not in fields


@pytest.mark.parametrize("words", ["2x claw, 1x bite", "Claw x2, Bite", "Claw/Claw/Bite"])
def test_multiattack_in_shorthand(words):
    assert cat(f"Multiattack. {words}\n{ARMS}")["multiattack"] == [["claw", "claw", "bite"]]


@pytest.mark.parametrize(
    ("more", "reported"),
    [
        (", or three if it is bloodied", "or three if it is bloodied"),
        (" and one bite attack if both hit", "and one bite attack if both hit"),
        (" and one tail attack", "tail"),
        (" and howls at the moon", "howls at the moon"),
        (" with advantage", "advantage"),
        (" and casts Ash Storm", "casts ash storm"),
        (". It can replace one attack with Ash Ray", "ray"),
        (". It then bites a prone creature", "prone creature"),
    ],
)
def test_other_words_of_a_multiattack_are_quoted_and_add_no_attack(more, reported):
    found = preset(f"Multiattack. The cat makes two claw attacks{more}.\n{ARMS}\nAsh Gust. {BLAST}")
    assert found.fields["multiattack"] == [["claw", "claw"]]
    assert found.left_out == [f"Multiattack: “{reported}”"]


@pytest.mark.parametrize(
    ("heading", "limit"),
    [
        *(
            (each, {"recharge": 5})
            for each in (
                *("Ash [Recharge 5-6].", "Ash (Recharge 5/6).", "Ash (5–6):", "Ash (R5-6)."),
                *("Ash (Recharges on a 5 or 6).", "Ash (Recharge 5 - 6)", "Ash, recharge: 5-6."),
                *("Ash. (Recharge 5-6)", "Ash: Recharge 5-6.", "[B][I]Ash[/I][/B] (Recharge 5-6):"),
            )
        ),
        ("Ash (once per day).", {"per_day": 1}),
        ("Ash (2x/day).", {"per_day": 2}),
        ("Ash (Bonus Action, Recharge 6).", {"recharge": 6, "bonus_action": True}),
    ],
)
def test_a_limit_is_read_however_it_is_written(heading, limit):
    fields = cat(f"{ARMS}\n{heading} {BLAST}")
    assert (fields["powers"], fields.get("not_modelled")) == ([ASH | limit], None)


@pytest.mark.parametrize("limit", ["Recharge 4-5", "3 uses", "Bloodied only", "every other round"])
def test_a_limit_that_is_not_understood_is_not_taken_for_none(limit):
    found = preset(f"{ARMS}\nAsh ({limit}). {BLAST}")
    assert "powers" not in found.fields
    assert found.not_understood == [
        f"Ash: “{limit}” (write a limit as in “(Recharge 5-6)” or “(3/Day)”)"
    ]


@pytest.mark.parametrize(
    ("actions", "notice"),
    [
        (f"Ash (hot). {BLAST}", "Ash (hot): “hot”"),
        (f"Actions (by night)\nAsh. {BLAST}", "Actions (by night)"),
        ("Fade (1/Day). The cat turns invisible until it attacks.", "Fade: “1/Day”"),
        (f"Jab. {SWING.replace('one target', 'two targets')}.", "Jab: “two targets”"),
        (f"Jab. {SWING}, and the target is prone and sad.", "Jab: “sad”"),
        ("Mimicry. The target must succeed on a DC 9 Wisdom save or flee.", "Mimicry: “flee”"),
    ],
)
def test_a_notice_quotes_the_words_that_were_not_understood(actions, notice):
    assert preset(f"{ARMS}\n{actions}").left_out == [notice]


@pytest.mark.parametrize(
    "words",
    [
        "30' cone, DC 12 Con save, 6d6 fire damage or half on a success.",
        "30’ cone. DC 12 CON save or take 21 (6d6) fire damage, half on a success.",
        "30 ft cone, 6d6 fire, DC 12 Con save for half.",
        "30ft. cone, DC 12 Con for half, 6d6 fire dmg.",
        "Creatures in a 30 ft. Cone take 6d6 fire damage (DC 12 Con save halves).",
        "Everyone in a 30 foot cone makes a Con save (DC 12). On a fail they take 6d6 fire damage, "
        "on a success they take half.",
        "It breathes a 30' cone, dealing 6d6 fire damage. A successful DC 12 Con save halves it.",
        "All in a cone of 30 feet take 6d6 fire damage, or half on a successful DC 12 Con save.",
    ],
)
def test_a_breath_as_forums_write_it(words):
    fields = cat(f"Ash. {words}")
    assert (fields["powers"], fields.get("not_modelled")) == ([ASH], None)


@pytest.mark.parametrize(
    "line",
    [
        "Bite: +5 to hit, 10' reach, 2d6+3 slashing plus 2d6 poison (DC 11 Con save negates).",
        "Bite +5 to hit, reach 10', Damage: 2d6+3 slashing. DC 11 Con save or take 2d6 poison.",
        "Bite - Melee Weapon Attack: +5 to hit, 10 ft., one target Hit 10 (2d6 + 3) slashing "
        "damage. The target takes 2d6 poison damage unless it succeeds on a DC 11 Con save.",
    ],
)
def test_an_attack_as_forums_write_it(line):
    bite = {"name": "bite", "to_hit": 5, "damage": "2d6+3", "type": "slashing", "reach": 10}
    poison = {"save": "constitution", "dc": 11, "damage": "2d6", "type": "poison"}
    fields = cat(line)
    assert (fields["attacks"], fields.get("not_modelled")) == ([bite | {"on_hit": [poison]}], None)


def test_lines_of_spells_are_read_or_quoted():
    found = preset(
        "Spellcasting. The cat casts these spells, using Wisdom as the spellcasting ability:\n"
        "At will - fire bolt\nConstant: shield\n2e/Day: fireball (level 5 version); sleep"
    )
    assert [each.get("per_day") for each in found.fields["innate_spells"]] == [None, 2, 2]
    assert found.left_out == [
        "Spellcasting: “constant: shield”",
        "part of Spellcasting (which srd-2024 has rules for)",
    ]


def test_senses_are_traits_and_flight_is_listed():
    fields = cat(ARMS, figures="Speed 30', swim 20', fly 60'\nSenses blindsight 10 ft.")
    assert (fields["traits"], fields["flies"]) == (["blindsight"], True)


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


@pytest.mark.parametrize(
    "words",
    [
        "On a critical hit, the target takes an extra 7 (2d6) fire damage.",
        "The target is stunned on a crit.",
        "At night, the target is frightened.",
        "Once per turn, it deals an extra 10 (3d6) poison damage.",
        "Once per day, the cat deals an extra 10 (3d6) poison damage.",
        "The cat takes 3 (1d6) fire damage.",
        "The reed cat then becomes invisible until the end of its next turn.",
    ],
)
def test_what_not_every_hit_does_to_its_target_is_reported_and_left_out(words):
    plain, fields = cat(f"Bite. {SWING}."), cat(f"Bite. {SWING}. {words}")
    assert (fields["attacks"], fields["not_modelled"]) == (plain["attacks"], ["part of Bite"])


def test_the_tersest_of_stat_blocks_is_read():
    text = """Reed Cat
    AC 12 | HP 4d8+8
    Resist: cold; nonmagical b/p/s
    Immune: poison, poisoned
    Vulnerable: fire
    CR 5

    Pack Tactics.
    Magic Resistance.
    Claw: +7, 1d6+4 slashing
    Howl (recharge 6): 30 ft cone, DC 14 Wis save or frightened for 1 minute (save ends)
    Ash (1/day): 30 ft cone, 6d6 fire, Con DC 12 half
    """
    fields = import_creatures(text, target="srd-encounters").creatures[0].fields
    assert "not_modelled" not in fields
    assert (fields["max_hp"], fields["challenge"]) == (26, "5")
    assert fields["resistances"][:2] == ["cold", "bludgeoning unless magical"]
    assert (fields["immunities"], fields["vulnerabilities"]) == (["poison"], ["fire"])
    assert fields["traits"] == ["magic_resistance", "pack_tactics"]
    assert fields["attacks"] == [
        {"name": "claw", "to_hit": 7, "damage": "1d6+4", "type": "slashing"}
    ]
    howl, ash = fields["powers"]
    assert howl["effects"][0]["save_ends"] is True
    assert ash == ASH | {"per_day": 1}
