"""What a scenario cannot expect: who rolls, who is asked, and how the rulesets combine."""

import json

import pytest

import houserule

FIGHTER, BANDIT = {"from": "fighter"}, {"from": "bandit"}


def rollers(outputs):
    return [(o["name"], o["by"]) for o in outputs if o["kind"] == "roll"]


def asked(outputs):
    return [(o["name"], o["to"]) for o in outputs if o["kind"] == "prompt"]


def test_a_ruleset_has_no_warnings(ruleset):
    assert not houserule.load(ruleset).warnings


@pytest.mark.parametrize("hero", ["fighter", "cleric", "ranger", "wizard"])
def test_default_answers_bring_a_fight_to_its_end(ruleset, start, play, hero):
    game = start(ruleset, hero={"from": hero}, foe={"from": "zombie"})

    def statuses():
        return {fields["status"] for fields in game.state["entities"].values()}

    for who in ["hero", "foe"] * 100:
        if statuses() == {"fighting"}:
            play(game, "auto_turn", who=who)
    assert statuses() != {"fighting"}
    play(game, "fight_ends")
    assert "dying" not in statuses()


@pytest.mark.parametrize(
    ("target", "source", "rolls_injury", "rolls_saves"),
    [
        ("bandit", "fighter", "fighter", "fighter"),
        ("bandit", None, None, None),
        ("fighter", "bandit", "fighter", "fighter"),
        ("fighter", None, None, "fighter"),
    ],
)
def test_the_dice_of_a_fall_go_to_the_right_hands(play, target, source, rolls_injury, rolls_saves):
    game = houserule.load("giving-quarter", {"heroes_use_tables": True}).start(seed=0)
    play(game, "enter", id="fighter", **FIGHTER)
    play(game, "enter", id="bandit", **BANDIT)
    fall = play(game, "damage", target=target, source=source, amount=12, rolls={"injury": 14})
    assert rollers(fall) == [("injury", rolls_injury), ("injury_days", rolls_injury)]
    assert rollers(play(game, "turn", who=target)) == [("death_save", rolls_saves)]


def test_only_a_melee_weapon_offers_mercy(start):
    game = start("giving-quarter", a=FIGHTER, b=BANDIT)
    attack = {"event": "attack", "attacker": "a", "target": "b"}
    assert list(game.blows(attack | {"weapon": "dagger"})) == ["mortal", "merciful"]
    assert list(game.blows(attack | {"weapon": "longbow"})) == ["mortal"]


def test_the_aftermath_carries_to_the_next_evening(start, play):
    game = start("giving-quarter", mara=FIGHTER, finch=BANDIT | {"faction": "Rats"})
    play(game, "damage", target="finch", source="mara", amount=11, rolls={"injury": 1})
    game = houserule.load("giving-quarter").resume(json.loads(json.dumps(game.save())))
    assert [o["text"] for o in play(game, "aftermath") if o["kind"] == "say"] == [
        "The aftermath:",
        "Rats: 1 dead, 0 hurt, 0 hp of healing owed.",
        "- finch died by mara's hand.",
    ]


@pytest.mark.parametrize("source", ["fighter", None])
def test_windows_go_to_the_source_or_the_game_master(start, play, source):
    game = start("oh-injury", fighter=FIGHTER, bandit=BANDIT)
    blow = {"target": "bandit", "source": source, "amount": 6}
    assert asked(play(game, "damage", **blow)) == [("you_can_hurt", source), ("hurt_where", source)]
    assert asked(play(game, "damage", **blow)) == [("you_can_kill", source)]


def test_the_one_who_hurt_a_monster_picks_what_lingers(start, play):
    game = start("oh-injury", first=FIGHTER, second=FIGHTER, bandit=BANDIT)
    blow = {"target": "bandit", "amount": 6}
    play(game, "damage", source="first", **blow)
    play(game, "damage", source="second", answers={"you_can_kill": "capture"}, **blow)
    assert asked(play(game, "fight_ends")) == [("lingering_injury", "first")]


def test_a_wounded_hero_is_the_only_one_asked(start):
    game = start("oh-injury", dice="ask", ann=FIGHTER, bob=FIGHTER)
    prompt = game.send({"event": "damage", "target": "bob", "amount": 6}).prompt
    assert (prompt.name, prompt.to) == ("lingering", "bob")
    assert game.answer(20).prompt is None


def test_undo_gives_back_what_a_blow_took(ruleset, start, play):
    game = start(ruleset, ogre={"max_hp": 80, "hp": 30, "ac": 10})
    before = game.state
    play(game, "damage", target="ogre", amount=50)
    assert game.state["entities"]["ogre"]["hp"] == 0
    game.undo()
    assert game.state == before


def test_the_two_house_rules_conflict_over_fall_alone():
    with pytest.raises(houserule.Error) as raised:
        houserule.load_text("extends giving-quarter, oh-injury\n")
    [conflict] = raised.value.diagnostics
    assert "`fall`" in conflict.message


def test_a_total_below_0_finds_its_own_row(play):
    rules = houserule.load_text(
        "extends giving-quarter\n"
        "replace table mortal_injuries on d4 - 10:\n"
        "    | roll  | fate   |\n"
        "    | -9    | dead   |\n"
        "    | -8    | stable |\n"
        "    | -7,-6 | dead   |\n"
    )
    game = rules.start(seed=0)
    play(game, "enter", id="a", **BANDIT)
    play(game, "damage", target="a", amount=11, rolls={"injury": -8})
    assert game.state["entities"]["a"]["status"] == "stable"


def test_a_logged_fight_opens_each_window_once(shared, ruleset, start, play):
    game = start(ruleset)
    windows = []
    for line in (shared / "cases/logged-fight.jsonl").read_text().splitlines():
        for name, _ in asked(play(game, **json.loads(line))):
            if name.startswith("you_can"):
                windows.append((name, game.state["entities"]["hag"]["hp"]))
    assert game.state["entities"]["hag"]["hp"] == 0
    assert windows == ([("you_can_hurt", 21), ("you_can_kill", 0)] if "injury" in ruleset else [])


def test_a_homebrewers_variant_plays_unchanged(shared, start, play):
    game = start(shared / "examples/gentler-quarter.house", a=FIGHTER, b=BANDIT | {"hp": 1})
    attack = {"attacker": "a", "target": "b", "blow": "merciful", "hit": True}
    play(game, "attack", rolls={"injury": 1}, **attack)
    assert game.state["entities"]["b"]["status"] == "dying"
    play(game, "fight_ends", rolls={"death_save": 1})
    assert game.state["entities"]["a"]["kills"] == 1
