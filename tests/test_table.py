"""`houserule.Table`: who may do what, what each seat sees, and a game master's evening."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import cache

import pytest

import houserule
from houserule import Error, Invalid, Refused, Table

PLAIN = """\
entity duellist:
    wind: number = 9
event lunge:
    who: duellist
    foe: duellist
event mend:
    target: duellist
rule land on lunge:
    roll force = d4 by who
    roll parry = d4 by foe
    subtract max(0, force - parry) from foe.wind
"""


@cache
def rules(name, *addons):
    return houserule.load(name, addons=addons)


def played(table, *lines, seat=None):
    return "\n".join(told for line in lines for told in table.command(line, seat))


def card(table, id, seat=None):
    found = next(each for each in table.view(seat)["cards"] if each["id"] == id)
    gauges = {each["label"]: each["value"] for each in found["gauges"]}
    return found | gauges | {each["label"]: each["texts"] for each in found["details"]}


def offered(table, seat=None):
    return {each["label"]: each for each in table.view(seat)["actions"]}


@pytest.fixture
def table():
    table = Table(rules("oh-injury"), seed=7)
    played(table, "enter jenny cleric", "enter bo fighter", "enter grak bandit", "dice players")
    return table


@pytest.fixture
def fight():
    """Zoe is to act, and then Mara, Ilsa, an orc and an ogre."""
    table = Table(rules("giving-quarter", "srd-encounters"), seed=1)
    played(table, "enter zoe rogue-3", "enter mara fighter-3", "enter ilsa wizard-5")
    played(table, "enter orc", "enter ogre", "next", "20", "15", "10", "3", "2", "dice players")
    return table


def test_a_player_makes_her_own_attack_rolls_and_choice(table):
    assert (
        played(table, "attack grak", seat="Jenny") == "jenny maneuvers against grak with the mace."
    )
    assert [bool(table.view(each)["prompt"]) for each in ("jenny", "bo", None)] == [
        True,
        False,
        True,
    ]
    assert (table.view("bo")["waiting_for"], table.view("bo")["actions"]) == ("jenny", [])
    told = played(table, "15", "[4]", seat="jenny")
    assert ("19: a hit." in told, "You can hurt grak!" in told, "2 defend" in told) == (True,) * 3
    played(table, "defend I smash his arm.", "sword arm", seat="jenny")
    assert (card(table, "grak")["hp"], "hp" in card(table, "grak", "jenny")) == (5, False)
    assert json.loads(json.dumps(view := table.view("jenny"))) == view


@pytest.mark.parametrize(
    "line",
    [
        "attack bo grak", "attack grak jenny", "attack attacker=bo target=grak", "cast bo fireball",
        '{"event": "attack", "attacker": "bo", "target": "grak"}', "attack grak hit",
        "attack grak bonus_damage=9d6", "heal jenny 5", "damage grak 5 source=jenny", "turn jenny",
        "override jenny hp=1", "enter troll bandit", "leave grak", "time passes 1 day", "undo",
        "back", "redo", "why", "dice roll", "auto", "quit", "state grak", "12", "",
        '{"event": "cast", "spell": {"name": "x", "level": 0, "save": "wisdom", "damage": 99, "type": "fire"}}',  # noqa: E501
    ],
)  # fmt: skip
def test_anything_else_is_an_error_that_changes_nothing(table, line):
    before = table.view()
    with pytest.raises(Error):
        table.command(line, "jenny")
    assert table.view() == before


@pytest.mark.parametrize("seat", ["bo", "grak", "", "nobody", 3])
@pytest.mark.parametrize("line", ["15", "", "roll", "attack grak"])
def test_nobody_else_answers_for_her_but_the_game_master(table, seat, line):
    table.command("attack jenny grak")
    with pytest.raises(Invalid):
        table.command(line, seat)
    assert "19 against AC 12" in played(table, "15")


def test_a_player_who_has_the_rest_rolled_rolls_only_her_own():
    table = Table(houserule.load_text(PLAIN), seed=1)
    played(table, "enter ann", "enter bob")
    played(table, "lunge bob", "roll", seat="ann")
    assert table.view("bob")["prompt"]["name"] == "parry"


def test_rules_with_no_manifest_let_a_seat_send_what_names_it_first():
    table = Table(houserule.load_text(PLAIN), seed=1)
    played(table, "enter ann", "enter bob", "dice roll")
    [lunge] = table.view("ann")["actions"]
    assert (lunge["command"], lunge["aim"], lunge["targets"]) == ("lunge who=ann", "foe", ["bob"])
    assert "force    1d4 → 4" in played(table, "lunge ann bob force=4", seat="ann")
    for line in "lunge bob ann", "mend ann", "lunge bob parry=1":
        with pytest.raises(Invalid):
            table.command(line, "ann")


def test_a_variants_own_event_is_open_to_seats_beside_its_bases_buttons():
    table = Table(houserule.load_text("extends srd-5e\nevent taunt:\n    who: creature\n"))
    table.command("enter ann fighter")
    assert (table.command("taunt", "ann"), "Taunt" in offered(table, "ann")) == (
        ["Taunt: ann"],
        True,
    )


def test_threads_lose_nothing_and_a_journal_goes_on_at_its_prompt(tmp_path):
    journal, plain = tmp_path / "game.jsonl", houserule.load_text(PLAIN)
    with Table(plain, journal=journal) as table, ThreadPoolExecutor(8) as pool:
        played(table, "enter ann", "enter bob", "dice roll")
        list(pool.map(table.command, ["lunge bob", "lunge ann"] * 20, ["ann", "bob"] * 20))
        played(table, "dice ask", "lunge ann bob")
        before = table.view("ann")
    assert sum(each.startswith("Lunge") for each in before["transcript"]) == 41
    with Table(plain, journal=journal) as table:
        assert (table.view("ann"), before["prompt"]["name"]) == (before, "force")


def test_a_seat_acts_only_on_its_turn_and_can_end_it(fight):
    assert (offered(fight, "mara"), fight.view("mara")["order"][:2]) == ({}, ["zoe", "mara"])
    for line in "attack orc", "next":
        with pytest.raises(Invalid, match="not mara's turn"):
            fight.command(line, "mara")
    assert "It is mara's turn." in played(fight, "next", seat="zoe")


def test_every_action_on_offer_is_a_command_that_its_seat_may_give(fight):
    played(fight, "damage mara 28", "dice roll")
    for seat in "zoe", "ilsa":
        for action in (actions := offered(fight, seat)).values():
            aim = f" {action['aim']}={action['targets'][0]}" if action["aim"] else ""
            assert fight.command(action["command"] + aim, seat)
            fight.command("undo")
        assert len(actions) > 5
        played(fight, "next", "next")


@pytest.mark.parametrize(
    "line",
    [
        "cast cure wounds ilsa", "cast guiding bolt orc", "attack orc greataxe",
        '{"event": "cast", "Spell": "Cure Wounds", "targets": ["ilsa"]}',
        '{"event": "attack", "target": "orc", "weapon": ["greataxe"]}',
        '{"event": "attack", "target": "orc", "weapon": "+3 dagger"}',
    ],
)  # fmt: skip
def test_a_seat_has_only_its_own_weapons_and_spells(fight, line):
    played(fight, "next", "next")
    with pytest.raises(Invalid, match="not among what ilsa can do"):
        fight.command(line, "ilsa")
    assert "ilsa casts fireball" in played(fight, "cast Fireball orc", seat="ilsa")


# What went wrong when the Table was tried as a game master would.


def test_a_player_gives_her_initiative_as_a_total_or_has_it_corrected():
    table = Table(rules("giving-quarter", "srd-encounters"), seed=1)
    played(table, "enter zoe rogue-3", "enter orc", "next")
    with pytest.raises(Invalid, match="gives 4 to 23"):
        table.command("total 24", "zoe")
    assert "zoe has initiative 17." in played(table, "total 17", seat="zoe")
    table.command("19")
    assert table.view()["order"] == ["orc", "zoe"]
    table.command("override zoe initiative=21")
    assert table.view("zoe")["order"] == ["zoe", "orc"]


def test_an_attack_can_be_given_as_a_total(table):
    assert "17 against AC 12" in played(table, "attack jenny grak", "total 17")


def test_hurt_on_a_heros_turn_is_her_doing_and_her_dice(fight):
    fight.command("inflict 8d6 orc ogre fire save=dexterity dc=30")
    assert fight.view("zoe")["prompt"]["dice"] == "8d6"
    played(fight, "30", "1", seat="zoe")
    assert card(fight, "ogre")["hp"] == 59 - 30
    assert "orc died by zoe's hand" in played(fight, "aftermath")
    fight.command("damage ogre 2d6")
    assert fight.view("zoe")["prompt"]["dice"] == "2d6"
    fight.command("undo")
    assert played(fight, "damage ogre 2 source=none").startswith("ogre takes 2 damage.")


@pytest.mark.parametrize(("answer", "dice"), [("yes", "1d8+2d6+3"), ("no", "1d8+3")])
def test_sneak_attack_is_the_tables_to_say(fight, answer, dice):
    assert "next to ogre, for Sneak Attack?" in played(fight, "attack ogre", "15", seat="zoe")
    fight.command(answer, "zoe")
    assert fight.view("zoe")["prompt"]["dice"] == dice


@pytest.mark.parametrize(
    ("lines", "id", "hp", "state"),
    [
        (["damage jenny 10", "", "override jenny hp=6"], "jenny", 6, "up"),
        (["override grak hp=0"], "grak", 0, "out"),
        (["override jenny hp=0"], "jenny", 0, "down"),
        (["override jenny max_hp=4"], "jenny", 4, "up"),
        (["override grak status=dead"], "grak", 0, "out"),
        (["override grak hp=0", "override grak status=fighting"], "grak", 1, "up"),
        (["override grak hp=0 status=fighting"], "grak", 0, "up"),
    ],
)
def test_a_correction_leaves_a_card_that_makes_sense(table, lines, id, hp, state):
    played(table, "dice roll", *lines)
    assert (card(table, id)["hp"], card(table, id)["state"]) == (hp, state)


@pytest.mark.parametrize("change", ["hp=-5", "hp=99", "max_hp=0", "temp_hp=-1"])
def test_a_correction_that_makes_none_is_refused(table, change):
    before = table.view()
    with pytest.raises(Invalid):
        table.command(f"override jenny {change}")
    assert table.view() == before


def test_death_saves_can_be_corrected(fight):
    played(fight, "damage mara 28", "mark saves mara passed=2 failed=1")
    assert (card(fight, "mara")["saves passed"], card(fight, "mara")["saves failed"]) == (2, 1)


def test_first_aid_is_an_action_on_the_dying(fight):
    assert "First aid" not in offered(fight, "zoe")
    fight.command("damage mara 28")
    assert offered(fight, "zoe")["First aid"]["targets"] == ["mara"]
    assert "still dying" in played(fight, "stabilise mara", "1", seat="zoe")
    assert not {"First aid", "Rapier"} & offered(fight, "zoe").keys()
    with pytest.raises(Refused, match="no action left"):
        fight.command("stabilise mara")


def test_a_slot_is_not_spent_on_nobody_unasked(fight):
    played(fight, "next", "next")
    for seat in "ilsa", None:
        with pytest.raises(Invalid, match="targets=none"):
            fight.command("cast fireball", seat)
    assert "ilsa casts fireball" in played(fight, "cast fireball targets=none", seat="ilsa")


def test_a_card_has_one_bar_and_tells_a_long_duration_by_the_clock(fight):
    played(fight, "next", "next")
    assert "ilsa: mage armor for 8 hours" in played(fight, "cast ilsa mage armor ilsa")
    assert card(fight, "ilsa", "ilsa")["for now"] == ["mage armor for 8 hours"]
    assert [each["label"] for each in card(fight, "ilsa")["gauges"]] == ["hp"]


def test_the_spared_are_plainly_alive_and_time_is_at_hand(fight):
    played(fight, "surrender orc", "override ogre hp=0", "fight ends")
    assert [card(fight, id)["state"] for id in ("orc", "ogre")] == ["aside", "out"]
    assert card(fight, "orc", "zoe")["status"] == ["captured"]
    assert {"Time passes", "Long rest"} <= offered(fight).keys()


def test_a_fight_that_is_won_goes_on_so_that_the_dying_can_be_reached(fight):
    played(fight, "dice roll", "override orc hp=0 status=dying", "surrender ogre")
    assert fight.view("zoe")["standing"] == "The fight is won: heroes."
    played(fight, "next", seat="zoe")
    played(fight, offered(fight, "mara")["First aid"]["command"] + " orc kit", seat="mara")
    assert "orc is out cold, but stable." in "\n".join(map(str, fight.view()["transcript"]))


def test_a_second_fight_does_not_tell_of_its_counters(fight):
    played(fight, "dice roll", "surrender orc", "surrender ogre", "fight ends", "enter goblin")
    told = played(fight, "next")
    assert "Round 1." in told and "winner" not in told and "Round is" not in told


def test_first_aid_takes_a_total(fight):
    played(fight, "override zoe wisdom=16", "override orc hp=0 status=dying")
    assert "10 against DC 10" in played(fight, "stabilise orc", "total 10", seat="zoe")


def test_why_only_counts_the_standard_rules_that_did_not_apply(fight):
    played(fight, "dice roll", "attack orc to_hit=2")
    brief, whole = played(fight, "why"), played(fight, "why all")
    assert "of the standard rules did not apply" in brief and "(srd-5e/attacks" not in brief
    assert "✗ spend_ammo needs" in whole and "of the standard rules" not in whole
    with pytest.raises(Invalid, match="`why` takes only `all`"):
        fight.command("why not")
