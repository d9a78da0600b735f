"""Folder 3: fights that 1.0.0 stored under `srd-encounters`. Each must go on as it would have.

How the add-on keeps its state may change, so these look only at what a table would notice.
"""

import io
import json
import shutil
from functools import cache
from pathlib import Path

import pytest

import houserule

HERE = Path(__file__).parent / "3"
HOUSE_RULES = ("giving-quarter", "oh-injury", "quarter-and-injury")
SAVES = sorted(each.name.removesuffix(".save.json") for each in HERE.glob("*.save.json"))
FREE = {"using": "free"}


@cache
def rules_for(name):
    return houserule.load(name, addons=["srd-encounters"], presets=[HERE / "marsh.yaml"])


def stored(name):
    return json.loads((HERE / f"{name}.save.json").read_text("utf-8"))


class Fight:
    def __init__(self, game):
        self.game = game

    def __getitem__(self, id):
        return self.game.state["entities"][id]

    def __call__(self, event, **fields):
        return self.finish(self.game.send({"event": event, **fields}))

    def finish(self, step):
        """The outputs, with every prompt left to its default."""
        outputs = step.outputs
        while step.prompt:
            outputs += (step := self.game.answer()).outputs
        assert not step.unused
        return outputs

    def copy(self):
        return Fight(self.game.rules.resume(json.loads(json.dumps(self.game.save()))))

    def has(self, id, condition):
        return condition in self[id]["conditions"]

    def hurt(self, id, amount, type="slashing", **more):
        """The hit points that it loses."""
        before = self[id]["hp"]
        self("damage", target=id, amount=amount, type=type, **more)
        return before - self[id]["hp"]

    def dice(self, event, **fields):
        """The dice that an event would roll."""
        return [each.dice for each in self.copy()(event, **fields) if each.kind == "roll"]

    def turn(self, **fields):
        """Whose turn comes next."""
        events = (each for each in self("next_turn", **fields) if each.kind == "event")
        return next(each.fields["who"] for each in events if each.name == "turn_starts")

    def uses(self, event, then=None, **fields):
        """How often an event would be accepted, out of a fight."""
        trial = self.copy()
        trial("fight_ends")
        for count in range(30):
            try:
                trial(event, **fields)
            except houserule.Refused:
                return count
            if then:
                trial(**then)
        raise AssertionError(f"`{event}` is never refused")

    def asked(self, event, **fields):
        return [each.name for each in self(event, **fields) if each.kind == "prompt"]


def resumed(name):
    return Fight(rules_for(name if name in HOUSE_RULES else "srd-5e").resume(stored(name)))


@pytest.mark.slow
@pytest.mark.parametrize("name", SAVES)
def test_each_opens_with_nothing_lost_and_can_be_fought_to_its_end(name):
    fight = resumed(name)
    assert [each for each in fight.game.notes if "dropped" in each] == []
    again = fight.copy()
    assert (again.game.state, again.game.notes) == (fight.game.state, ())
    while fight.game.prompt:
        fight.game.answer()
    fight("fight")
    assert fight.game.state["tracks"]["winner"] in ("heroes", "monsters")


@pytest.mark.parametrize("name", SAVES)
def test_each_can_be_undone_to_its_beginning(name):
    game, saved = resumed(name).game, stored(name)
    for _ in range(saved["accepted"] + bool(saved["waiting"])):
        game.undo()
    assert game.state["entities"] == {}


# Round 2, Gor's turn. He has raged since round 1. Fern is a bear, with 14 of its 19 hit points.


def test_a_rage_halves_blows_and_adds_to_its_own():
    fight = resumed("rage-and-shape")
    assert (fight.hurt("gor", 10), fight.hurt("gor", 10, "fire")) == (5, 10)
    attack = {"attacker": "gor", "target": "ogre", "rolls": {"to_hit": 15}}
    assert fight.dice("attack", **attack, **FREE)[1] == "1d12+6"


def test_a_rage_ends_ten_rounds_after_it_began():
    fight = resumed("rage-and-shape")
    for _ in range(3, 11):
        assert [fight.turn() for _ in range(3)] == ["fern", "ogre", "gor"]
        fight("attack", attacker="gor", target="ogre", rolls={"to_hit": 1})
        assert fight.hurt("gor", 2) == 1
    assert fight.game.state["tracks"]["round"] == 10
    assert [fight.turn() for _ in range(3)] == ["fern", "ogre", "gor"]
    assert fight.hurt("gor", 2) == 2


def test_a_turn_that_was_half_played_has_one_attack_left():
    fight = resumed("rage-and-shape")
    fight("attack", attacker="gor", target="ogre")
    with pytest.raises(houserule.Refused):
        fight("attack", attacker="gor", target="ogre")


def test_a_beast_s_shape_lasts_as_long_as_its_hit_points():
    fight = resumed("rage-and-shape")
    fight("attack", attacker="fern", target="ogre", weapon="claws", **FREE)
    fight.hurt("fern", 13)
    assert fight["fern"]["ac"] == 11
    fight.hurt("fern", 4)
    assert [fight["fern"][each] for each in ("ac", "hp", "max_hp", "strength")] == [16, 31, 38, 10]
    assert "claws" not in fight.game.choices({"event": "attack", "attacker": "fern"}, "weapon")


def test_undo_goes_back_through_a_shape_and_a_rage():
    fight = resumed("rage-and-shape")
    for _ in range(5):
        fight.game.undo()
    whole = fight.copy()
    whole.hurt("fern", 18)
    assert (whole["fern"]["ac"], whole["gor"]["hp"]) == (11, 50)
    fight.game.undo()
    assert (fight["fern"]["ac"], fight["fern"]["hp"]) == (16, 34)
    for _ in range(3):
        fight.game.undo()
    assert fight.copy().hurt("gor", 10) == 5
    fight.game.undo()
    assert fight.copy().hurt("gor", 10) == 10
    assert fight.uses("rage", then={"event": "time_passes", "minutes": 2}, who="gor") == 3


# Round 1, Ilsa's turn: her Ray of Frost has hit the ogre. Before her, Maeve blessed herself and
# Lyle, Wren marked the ogre, Odo called Spirit Guardians, and Lyle held the thug.


def is_blessed(fight, id):
    return "1d4" in fight.dice("saving_throw", who=id, ability="wisdom", dc=10)


def lose_focus(fight, id):
    fight.hurt(id, 2, rolls={"save": 1})


def test_bless_lasts_while_its_caster_concentrates():
    fight = resumed("concentration")
    fight.hurt("maeve", 2, rolls={"save": 20})
    assert [is_blessed(fight, id) for id in ("maeve", "lyle", "wren")] == [True, True, False]
    lose_focus(fight, "maeve")
    assert [is_blessed(fight, id) for id in ("maeve", "lyle")] == [False, False]
    assert fight.has("thug", "paralyzed")


def test_a_new_spell_takes_the_place_of_the_one_that_was_held():
    fight = resumed("concentration")
    fight("cast", caster="maeve", spell="shield of faith", targets=["maeve"], **FREE)
    assert (is_blessed(fight, "lyle"), fight["maeve"]["ac"]) == (False, 20)


def test_a_minute_s_spell_ends_long_before_an_hour_s():
    fight = resumed("concentration")
    fight("time_passes", rounds=8)
    assert is_blessed(fight, "lyle")
    fight("time_passes", rounds=3)
    assert not is_blessed(fight, "lyle")
    assert is_marked(fight, "ogre")
    fight("time_passes", hours=1)
    assert not is_marked(fight, "ogre")


def is_marked(fight, id):
    attack = {"attacker": "wren", "target": id, "weapon": "longbow", "rolls": {"to_hit": 15}}
    return "d6" in "".join(fight.dice("attack", **attack, **FREE))


def test_hunter_s_mark_stays_on_its_quarry():
    fight = resumed("concentration")
    assert (is_marked(fight, "ogre"), is_marked(fight, "thug")) == (True, False)
    lose_focus(fight, "wren")
    assert not is_marked(fight, "ogre")


@pytest.mark.parametrize(("save", "is_held"), [(14, True), (15, False)])
def test_hold_person_gives_a_save_against_its_caster_s_dc(save, is_held):
    fight = resumed("concentration")
    assert fight.turn() == "thug"
    with pytest.raises(houserule.Refused):
        fight("attack", attacker="thug", target="lyle")
    assert fight.turn(rolls={"save": save}) == "ogre"
    assert (fight.has("thug", "paralyzed"), fight["thug"]["speed"]) == (is_held, 30 * (not is_held))


def test_hold_person_ends_with_its_caster_s_concentration():
    fight = resumed("concentration")
    fight.hurt("lyle", 38)
    assert not fight.has("thug", "paralyzed")


@pytest.mark.parametrize("is_kept", [True, False])
def test_spirit_guardians_strike_each_round_while_they_last(is_kept):
    fight = resumed("concentration")
    if not is_kept:
        lose_focus(fight, "odo")
    before = fight["ogre"]["hp"]
    outputs = [each for _ in range(7) for each in fight("next_turn")]
    assert ("3d8" in [each.dice for each in outputs if each.kind == "roll"]) is is_kept
    assert (fight["ogre"]["hp"] < before) is is_kept


def test_ray_of_frost_slows_until_its_caster_s_next_turn():
    fight = resumed("concentration")
    speeds = {fight.turn(): fight["ogre"]["speed"] for _ in range(7)}
    assert list(speeds) == ["thug", "ogre", "maeve", "wren", "odo", "lyle", "ilsa"]
    assert list(speeds.values()) == [30] * 6 + [40]


def test_undo_takes_back_a_spell_and_its_slot():
    fight = resumed("concentration")
    fight.game.undo()
    assert (fight["ogre"]["speed"], fight.has("thug", "paralyzed")) == (40, True)
    fight.game.undo()
    fight.game.undo()
    assert (fight.has("thug", "paralyzed"), fight["lyle"]["spell_slots"]) == (False, [4, 3, 2])
    assert is_blessed(fight, "lyle")


# The ogre's 14 is about to hit Ilsa, for 10. Zed's Shield is already up. Both have yet to act.


def test_a_waiting_shield_can_be_cast_and_each_falls_at_its_caster_s_turn():
    fight = resumed("shield")
    assert (fight.game.prompt.name, fight.game.prompt.to) == ("shield", "ilsa")
    fight.game.answer("cast")
    assert [fight["ilsa"][each] for each in ("hp", "ac", "spell_slots")] == [32, 17, [3, 3, 2]]
    assert (fight.turn(), fight["ilsa"]["ac"], fight["zed"]["ac"]) == ("ilsa", 12, 20)
    assert (fight.turn(), fight["zed"]["ac"]) == ("zed", 15)


def test_a_waiting_shield_can_be_declined():
    fight = resumed("shield")
    assert fight.game.answer("take").prompt is None
    assert [fight["ilsa"][each] for each in ("hp", "ac", "spell_slots")] == [22, 12, [4, 3, 2]]


def test_undo_abandons_the_attack_and_then_takes_a_shield_back():
    fight = resumed("shield")
    fight.game.undo()
    assert (fight.game.prompt, fight["zed"]["ac"]) == (None, 20)
    fight.game.undo()
    fight.game.undo()
    assert (fight["zed"]["ac"], fight["zed"]["spell_slots"]) == (15, [4, 3, 2])


# One of each class, by that id, has spent something. The wizard has recovered slots once today.

MISSES = {"rolls": {"to_hit": [1, 1]}}
RESTS = (None, "short_rest", "long_rest")


@cache
def rested(rest):
    fight = resumed("spent")
    fight("fight_ends")
    if rest:
        fight(rest, **({"hit_dice": 0} if rest == "short_rest" else {}))
    return fight


@pytest.mark.slow
@pytest.mark.parametrize(
    ("event", "fields", "left"),
    [
        ("rage", {"who": "barbarian", "then": {"event": "time_passes", "minutes": 2}}, [2, 2, 3]),
        ("bardic_inspiration", {"who": "bard", "target": "monk"}, [3, 4, 4]),
        ("preserve_life", {"who": "cleric"}, [0, 1, 1]),
        ("wild_shape", {"who": "druid", "then": {"event": "fight_ends"}}, [1, 2, 2]),
        ("second_wind", {"who": "fighter"}, [0, 1, 1]),
        ("action_surge", {"who": "fighter"}, [0, 1, 1]),
        ("flurry_of_blows", {"who": "monk", "target": "ogre"} | MISSES, [4, 5, 5]),
        ("lay_on_hands", {"who": "paladin", "target": "rogue", "amount": 5}, [4, 4, 5]),
    ],
)
def test_a_feature_stays_spent_until_the_rest_that_restores_it(event, fields, left):
    assert [rested(rest).uses(event, **fields) for rest in RESTS] == left


@pytest.mark.parametrize(
    ("id", "left", "full"),
    [
        *((id, [3, 3, 2], [4, 3, 2]) for id in ("bard", "cleric", "druid")),
        *((id, [3, 2], [4, 2]) for id in ("paladin", "ranger")),
        ("sorcerer", [4, 2, 2], [4, 3, 2]),
        ("warlock", [0, 0, 1], [0, 0, 2]),
        ("wizard", [4, 3, 1], [4, 3, 2]),
    ],
)
def test_slots_stay_spent_until_the_rest_that_restores_them(id, left, full):
    after_an_hour = full if id in ("warlock", "druid") else left
    assert [rested(rest)[id]["spell_slots"] for rest in RESTS] == [left, after_an_hour, full]


def test_indomitable_comes_back_after_a_long_rest():
    save = {"who": "fighter", "ability": "wisdom", "dc": 30}
    assert [len(rested(rest).dice("saving_throw", **save)) for rest in RESTS] == [1, 1, 2]


def test_only_the_hit_dice_that_were_left_can_be_spent():
    fight = rested(None).copy()
    fight.hurt("rogue", 34)
    fight("short_rest", who="rogue", rolls={"hit_die": [1, 1, 1]})
    assert fight["rogue"]["hp"] == 10


def test_a_bard_s_die_is_still_there_to_be_spent_once():
    fight = resumed("spent")
    save = {"who": "rogue", "ability": "strength", "dc": 12, "rolls": {"save": 9}}
    assert fight.dice("saving_throw", **save) == ["1d20", "1d8"]
    fight("saving_throw", **save)
    assert fight.dice("saving_throw", **save) == ["1d20"]


# Round 2, the toad's turn: it has swallowed Bo. The crocodile holds Ann. Cy has two more turns of
# poison, and is blinded until a DC 15 Constitution save. Dee has four levels of exhaustion.


def test_a_timed_condition_runs_out_and_a_save_ends_another():
    fight = resumed("conditions")
    assert [fight.turn() for _ in range(4)] == ["croc", "ann", "bo", "cy"]
    fight.turn(rolls={"save": 9})
    assert (fight.has("cy", "poisoned"), fight.has("cy", "blinded")) == (True, True)
    assert [fight.turn() for _ in range(5)][-1] == "cy"
    assert fight.has("cy", "poisoned")
    fight.turn(rolls={"save": 10})
    assert (fight.has("cy", "poisoned"), fight.has("cy", "blinded")) == (False, False)


@pytest.mark.parametrize(("roll", "speed"), [(4, 0), (5, 30)])
def test_a_grapple_keeps_its_escape_dc(roll, speed):
    fight = resumed("conditions")
    fight("escape", who="ann", rolls={"escape": roll}, **FREE)
    assert (fight["ann"]["speed"], fight.has("ann", "restrained")) == (speed, not speed)


def test_a_grapple_ends_with_whoever_holds_it():
    fight = resumed("conditions")
    fight.hurt("croc", 19)
    assert (fight.has("ann", "grappled"), fight.has("bo", "restrained")) == (False, True)


def test_the_swallowed_are_digested_until_the_toad_dies():
    fight = resumed("conditions")
    assert "3d6" in [each for _ in range(6) for each in (fight.dice("next_turn"), fight.turn())[0]]
    left = fight["bo"]["hp"]
    assert 73 - 18 <= left <= 73 - 3
    fight.hurt("toad", 39)
    assert (fight.has("bo", "blinded"), fight["bo"]["speed"]) == (False, 30)
    for _ in range(5):
        fight.turn()
    assert fight["bo"]["hp"] == left


def test_undo_brings_the_swallowed_back_into_the_toad_s_jaws():
    fight = resumed("conditions")
    fight.game.undo()
    assert (fight.has("bo", "blinded"), fight.has("bo", "grappled")) == (False, True)
    fight("escape", who="bo", rolls={"escape": 20}, **FREE)
    assert (fight["bo"]["speed"], fight["bo"]["hp"]) == (30, 82)


def test_exhaustion_lifts_a_level_with_each_long_rest():
    fight = resumed("conditions")
    fight("fight_ends")

    def toll():
        [save] = fight.dice("saving_throw", who="dee", ability="wisdom", dc=10)
        return fight["dee"]["exhaustion"], fight["dee"]["max_hp"], fight["dee"]["speed"], save

    tolls = [toll()]
    for _ in range(3):
        fight("long_rest", who="dee")
        tolls.append(toll())
    assert tolls == [
        (4, 22, 15, "2d20kl1"), (3, 44, 15, "2d20kl1"), (2, 44, 15, "1d20"), (1, 44, 30, "1d20"),
    ]  # fmt: skip


# Gor rages. Under `giving-quarter` he has spared Cobb. Under the others he has slowed the thug, Ann
# is wounded, and Cobb waits on his word.


@pytest.mark.parametrize("name", ["giving-quarter", "quarter-and-injury"])
def test_heroes_still_roll_on_the_tables_in_a_game_that_began_so(name):
    fight = resumed(name)
    assert fight.game.notes[0] == "the rules have changed since this game was saved"
    if fight.game.prompt:
        fight.game.undo()
    fight.hurt("ann", fight["ann"]["hp"], rolls={"injury": 1})
    assert fight["ann"]["status"] == "dead"


def test_a_spared_foe_s_injury_is_still_on_record():
    fight = resumed("giving-quarter")
    assert (fight.hurt("gor", 10), fight["cobb"]["status"]) == (5, "stable")
    report = [each.text for each in fight("aftermath") if each.kind == "say"]
    assert "- cobb has an injury: 3 days to mend, or 5 hp of magical healing." in report


@pytest.mark.parametrize("name", ["oh-injury", "quarter-and-injury"])
def test_a_window_still_waits_and_hurts_and_wounds_hold(name):
    fight = resumed(name)
    assert (fight.game.prompt.name, fight.game.prompt.to) == ("you_can_kill", "gor")
    fight.finish(fight.game.answer("kill"))
    assert (fight["cobb"]["status"], fight.hurt("gor", 10)) == ("dead", 5)
    assert (fight["ann"]["inspiration"], fight["ann"]["speed"]) == (True, 20)
    speeds = [(fight.turn(), fight["thug"]["speed"]) for _ in range(3)]
    assert speeds == [("ann", 15), ("thug", 15), ("gor", 30)]
    assert "lingering_injury" in fight.asked("fight_ends")


# `marsh.yaml` was imported from `marsh.txt`. In `imported`, it is the witch's turn, and she is
# blessed. The lurker has breathed, wailed, resisted once and been burnt. Ann is stung; Bo is held.


@pytest.fixture
def marsh():
    fight = Fight(rules_for("srd-5e").start(seed=7))
    for id, preset in ("lurker", "fen-lurker"), ("witch", "reed-witch"):
        fight("enter", id=id, **{"from": preset})
    fight("enter", id="ann", max_hp=200, **{"from": "fighter-5"})
    return fight


def test_imported_attacks_keep_their_riders(marsh):
    attack = {"attacker": "lurker", "target": "ann"}
    marsh("attack", weapon="sting", rolls={"to_hit": 12, "save": 9}, **attack)
    assert not marsh.has("ann", "poisoned")
    marsh("attack", weapon="sting", rolls={"to_hit": 12, "save": 8}, **attack)
    marsh("attack", weapon="tendril", rolls={"to_hit": 12}, **attack)
    marsh("escape", who="ann", rolls={"escape": 7})
    assert (marsh.has("ann", "poisoned"), marsh.has("ann", "grappled")) == (True, True)
    sickle = marsh.dice("attack", attacker="witch", target="ann", rolls={"to_hit": 19})
    assert sickle == ["2d20kh1", "1d4+2", "1d6"]


def test_imported_powers_and_multiattacks_are_used(marsh):
    rolls = {"damage": 15, "save": 9}
    marsh("use_power", who="lurker", power="marsh breath", targets=["ann"], rolls=rolls)
    marsh("use_power", who="lurker", power="reed wail", targets=["ann"], rolls={"save": 1})
    assert (marsh["ann"]["hp"], marsh.has("ann", "frightened")) == (193, True)
    outputs = marsh("auto_turn", who="lurker", rolls={"recharge": 4})
    attacks = [each for each in outputs if each.kind == "event" and each.name == "attack"]
    assert len(attacks) == 2


def test_imported_traits_and_defences_hold(marsh):
    assert marsh.hurt("lurker", 20, "cold") == 10
    marsh("turn", who="lurker")
    marsh("condition", target="lurker", condition="poisoned")
    assert (marsh["lurker"]["hp"], marsh.has("lurker", "poisoned")) == (80, False)
    flame = {"caster": "witch", "spell": "sacred flame", "targets": ["lurker"]}
    assert "2d20kh1" in marsh.dice("cast", **flame, **FREE)
    marsh("attack", attacker="ann", target="witch", rolls={"to_hit": 6}, **FREE)
    assert marsh["witch"]["hp"] == 44


def test_imported_spells_are_cast_from_slots_and_innately(marsh):
    cast = {"caster": "witch", "targets": ["ann"]}
    marsh("cast", spell="entangle", rolls={"save": 1}, **cast)
    assert (marsh.has("ann", "restrained"), marsh["witch"]["spell_slots"]) == (True, [3, 1])
    marsh("cast", spell="hold person", rolls={"save": 11}, **cast)
    assert (marsh.has("ann", "paralyzed"), marsh["witch"]["spell_slots"]) == (True, [3, 0])


@pytest.mark.parametrize(("recharge", "is_ready"), [(4, False), (5, True)])
def test_a_monster_s_powers_stay_spent(recharge, is_ready):
    fight = resumed("imported")
    assert [fight.turn(), fight.turn(rolls={"save": 20})] == ["ann", "bo"]
    assert fight.turn(rolls={"recharge": recharge}) == "lurker"
    with pytest.raises(houserule.Refused):
        fight("use_power", who="lurker", power="reed wail", targets=["ann"])
    assert fight.uses("use_power", who="lurker", power="marsh breath", targets=["ann"]) == is_ready


def test_a_monster_s_burn_resistances_and_riders_carry_over():
    fight = resumed("imported")
    assert (is_blessed(fight, "witch"), fight.has("bo", "grappled")) == (True, True)
    save = {"who": "lurker", "ability": "wisdom", "dc": 30}
    assert [len(fight.asked("saving_throw", **save)) for _ in range(2)] == [1, 0]
    fight.turn()
    fight.turn(rolls={"save": 9})
    assert not fight.has("ann", "poisoned")
    assert (fight.turn(), fight["lurker"]["hp"]) == ("lurker", 65)
    assert ([fight.turn() for _ in range(4)][-1], fight["lurker"]["hp"]) == ("lurker", 70)


# Each journal holds the game of the save that has its name.


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "typed", "told"),
    [
        (
            "rage-and-shape",
            "damage gor 10 slashing\ndamage fern 17",
            ["gor is down to 39 hp, from 44.", "16 ac, from 11"],
        ),
        (
            "rage-and-shape",
            "undo\n" * 10 + "damage gor 10 slashing",
            ["gor is down to 40 hp, from 50."],
        ),
        (
            "shield",
            "cast\nnext_turn\nnext_turn",
            ["14 against AC 17: a miss.", "zed is no longer shielded"],
        ),
        ("shield", "take", ["ilsa is down to 22 hp, from 32."]),
        ("giving-quarter", "damage ann 12", ["the rules have changed", "on mortal injuries"]),
    ],
)
def test_a_journal_is_played_on_and_opens_again(cli, tmp_path, monkeypatch, name, typed, told):
    journal = shutil.copy(HERE / f"{name}.jsonl", tmp_path)

    def play(text):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(f"{text}\n".encode())))
        result = cli("play", name if name in HOUSE_RULES else "srd-5e", "--journal", journal)
        assert result.status == 0, result
        return result.out + result.err

    shown = play(typed)
    assert [each for each in told if each not in shown] == []
    assert "the rules have changed" not in play("undo")


def test_a_journal_becomes_a_scenario_under_the_settings_of_its_day(cli):
    assert "heroes_use_tables: true" in cli("journal", HERE / "giving-quarter.jsonl").out
