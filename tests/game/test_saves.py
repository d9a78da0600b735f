import copy
import dataclasses
import json
import random

import pytest
from jsonschema import Draft202012Validator

import houserule
from houserule import Invalid, Limits, Unreadable, bundled
from houserule.game.game import position_of
from houserule.game.saves import validation
from houserule.scenarios.opening import open_scenario
from houserule.scenarios.playing import Performance

RULES = """\
setting bonus: number = 0
enum mood: calm, cross
record scar:
    place: text
    from_whom: fighter or none
    internal deep: flag = yes
table arms by name:
    | name  | damage: dice |
    | club  | 1d4          |
    | sword | 1d8          |
entity fighter:
    hp: number = 20
    mood: mood = calm
    arm: arms = club
    foe: fighter or none
    scars: list of scar = []
entity door:
    open: flag = no
track blows: number = 0
event hit:
    attacker: fighter
    target: fighter
event spite:
    attacker: fighter
rule wound on hit:
    roll damage = attacker.arm.damage + bonus by attacker
    subtract damage from target.hp
    set target.foe to attacker
    add 1 to blows
    ask react(who: target)
    ask where_hit(who: target)
rule curse on spite:
    let foe = attacker.foe
    if foe is not none:
        subtract 1 from foe.hp
        say "{foe} has {foe.hp}, among {every fighter}."
prompt react(who: fighter) to who:
    "Well?"
    option shrug "Shrug"
    option rage "Rage":
        set who.mood to cross
prompt where_hit(who: fighter) to who:
    "Where?"
    answer place: text = "arm":
        add scar(place, from_whom: who.foe) to who.scars
"""
HIT = {"event": "hit", "attacker": "ann", "target": "bob"}
SCHEMA = Draft202012Validator(
    json.loads((bundled.folder("schemas") / "save.schema.json").read_text())
)
SCENARIOS = [
    path for folder in bundled.rulesets().values() for path in sorted(folder.glob("tests/*.yaml"))
]
# Written by the first release. Every later one must take it up as it is.
FIRST_RELEASE = {
    "version": 1,
    "rules": {"name": "rules", "digest": "", "layout": ""},
    "settings": {"bonus": 1},
    "seed": 7,
    "dice": "roll",
    "accepted": 3,
    "state": {
        "entities": [
            {"id": "ann", "ref": "ann#1", "left": True, "entity": "fighter", "fields": {"hp": 3}},
            {"id": "ann", "entity": "fighter", "fields": {"foe": "ann#1", "arm": "sword"}},
        ],
        "tracks": {"blows": 4},
    },
    "waiting": {
        "event": {"event": "hit", "attacker": "ann", "target": "ann", "rolls": {"damage": 9}},
        "replies": [{"prompt": "react", "choice": "rage", "note": "Ow."}],
        "prompt": {
            "kind": "value", "name": "where_hit", "to": "ann", "options": [], "low": None,
            "high": None, "dice": None,
        },
        "changes": {
            "entities": {"ann": {"hp": 11, "foe": "ann", "mood": "cross"}}, "tracks": {"blows": 5},
        },
    },
    "history": [{"left": "ann#1"}, {"entered": "ann"}],
}  # fmt: skip


@pytest.fixture(scope="module")
def rules():
    return houserule.load_text(RULES)


def edited(*pairs):
    text = RULES
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return houserule.load_text(text)


def stored(game):
    """A save after a trip through a store that keeps no order of keys."""
    return json.loads(json.dumps(game.save(), sort_keys=True, allow_nan=False))


def fight(rules, waiting=False, **options):
    game = rules.start(**{"seed": 3} | options)
    game.send({"event": "enter", "id": "bob"})
    game.send({"event": "enter", "id": "ann", "arm": "sword"})
    game.send({"event": "enter", "id": "gate", "entity": "door"})
    game.send(HIT | {"rolls": {"damage": 5}, "answers": {"react": "rage", "where_hit": "leg"}})
    if waiting:
        game.send(HIT)
        game.answer("shrug", note="Hm.")
    return game


def finish(game, event):
    outputs = game.send(event).outputs
    while game.prompt:
        outputs += game.answer().outputs
    return outputs


class Forgetful:
    """A game that is saved and resumed after every step, and has each event undone and redone."""

    def __init__(self, game):
        self._game, self._steps, self._before = game, [], None

    def __getattr__(self, name):
        return getattr(self._game, name)

    def send(self, event):
        self._steps, self._before = [], self._game.state
        standing = position_of(self._game).world.standing

        def act(game):
            position_of(game).world.standing = standing
            return game.send(event)

        return self._step(act)

    def answer(self, choice=None, note=None):
        return self._step(lambda game: game.answer(choice, note))

    def _step(self, act):
        step = act(self._game)
        self._steps.append((act, step.outputs))
        game, saved = self._game, stored(self._game)
        self._game = resumed = game.rules.resume(saved)
        assert (resumed.state, resumed.prompt, resumed.notes) == (game.state, game.prompt, ())
        for each in (game, resumed) if not step.prompt else ():
            each.undo()
            assert json.dumps(each.state) == json.dumps(self._before)
            assert [(act, act(each).outputs) for act, _ in self._steps] == self._steps
        return step


@pytest.mark.slow
@pytest.mark.parametrize("path", SCENARIOS, ids=lambda path: f"{path.parts[-3]}/{path.stem}")
def test_a_bundled_scenario_plays_the_same_when_saved_and_undone_at_every_step(path, loaded):
    # A short history keeps this quick, and makes every save drop some.
    scenario = open_scenario(path, limits=Limits(undo=3), loaded=loaded)
    straight, broken = (Performance(scenario, scenario.seed or 0) for _ in range(2))
    broken.game = Forgetful(broken.game)
    assert [each.trace for each in broken] == [each.trace for each in straight]
    assert broken.game.state == straight.game.state
    SCHEMA.validate(broken.game.save())


@pytest.fixture(scope="module")
def loaded():
    return {}


@pytest.mark.parametrize("seed", range(6))
def test_any_run_of_events_answers_and_undos_goes_the_same_through_saves(rules, seed):
    chance, ids = random.Random(seed), ["ann", "ANN", "bob", "ann#2"]
    kept = rules.start(seed, "ask" if seed % 2 else "roll")
    resumed = rules.resume(stored(kept))

    def outcome(game, method, *arguments):
        try:
            step = getattr(game, method)(*arguments)
        except houserule.Error as error:
            return str(error)
        return step and (step.outputs, step.prompt)

    for _ in range(150):
        one, other = chance.choice(ids), chance.choice(ids)
        moves = [
            ("undo",),
            ("send", {"event": "enter", "id": one}),
            ("send", {"event": "enter", "id": other}),
            ("send", {"event": "leave", "id": one}),
            ("send", {"event": "spite", "attacker": one}),
            ("send", {"event": "override", "id": one, "foe": other}),
            ("send", {"event": "hit", "attacker": one, "target": other}),
        ]
        move = chance.choice([("undo",), *[("answer",)] * 9] if kept.prompt else moves)
        assert outcome(resumed, *move) == outcome(kept, *move)
        assert json.dumps(resumed.state) == json.dumps(kept.state)
        resumed = rules.resume(stored(resumed))
    while outcome(kept, "undo") is None:
        resumed.undo()
        assert json.dumps(resumed.state) == json.dumps(kept.state)


def test_a_save_of_the_first_release_is_still_read(rules):
    game = rules.resume(FIRST_RELEASE, force=True)
    assert game.notes[-1].endswith("waits there still")
    assert [output.kind for output in game.answer().outputs] == ["answer", "change"]
    assert game.state["entities"]["ann"]["hp"] == 11
    for _ in range(3):
        game.undo()
    assert (game.state["entities"]["ann"]["hp"], game.state["tracks"]) == (3, {"blows": 4})


def test_one_who_left_stays_apart_from_a_newcomer_with_the_same_id():
    rules = houserule.load_text(RULES, limits=Limits(undo=0))
    game = fight(rules)
    game.send({"event": "leave", "id": "ann"})
    game.send({"event": "enter", "id": "ann", "hp": 1})
    game = rules.resume(stored(game))
    assert finish(game, {"event": "spite", "attacker": "bob"})[-1].text.startswith("ann has 19")
    assert game.state["entities"]["ann"]["hp"] == 1


def test_a_save_holds_only_as_much_as_can_be_undone():
    rules = houserule.load_text(RULES, limits=Limits(undo=2))
    game = rules.start()
    for _ in range(5):
        game.send({"event": "enter", "id": "ann"})
        game.send({"event": "leave", "id": "ann"})
    saved = stored(game)
    assert (len(saved["history"]), len(saved["state"]["entities"])) == (2, 1)
    game = rules.resume(saved)
    game.undo()
    game.undo()
    with pytest.raises(Invalid, match="the limit on undo is 2"):
        game.undo()


def test_a_save_and_its_game_share_nothing(rules):
    game = fight(rules, waiting=True)
    saved = game.save()
    before, resumed = copy.deepcopy(saved), rules.resume(saved)
    resumed.answer()
    assert saved == before
    saved["waiting"]["event"].clear()
    assert game.save() == before


def test_a_seed_too_large_for_javascript_is_saved_as_text(rules):
    game = fight(rules, seed=-(2**200))
    assert game.save()["seed"] == str(-(2**200))
    assert finish(rules.resume(stored(game)), HIT) == finish(game, HIT)


def test_a_game_can_be_resumed_with_explanations(rules):
    game = fight(rules, waiting=True)
    assert rules.resume(stored(game), explain=True).answer().outputs == game.answer().outputs


def test_saved_settings_apply_unless_the_resuming_rules_chose_their_own(rules):
    saved = stored(fight(rules.with_settings({"bonus": 2}), seed=1))
    game = rules.resume(saved)
    assert (game.rules.settings, game.notes, game.save()) == ({"bonus": 2}, (), saved)
    game = rules.with_settings({"bonus": 5}).resume(saved)
    assert game.rules.settings == {"bonus": 5}
    assert game.notes == ("the setting `bonus` was `2` when saved, and is now `5`",)


def test_a_waiting_event_is_not_replayed_into_other_settings(rules):
    saved = stored(fight(rules, waiting=True))
    assert rules.with_settings({"bonus": 0}).resume(saved).prompt.name == "where_hit"
    with pytest.raises(Unreadable, match=r"into other settings.*force=True"):
        rules.with_settings({"bonus": 1}).resume(saved)


def test_new_fields_and_tracks_take_their_defaults_and_order_does_not_matter(rules):
    game = fight(rules)
    resumed = edited(
        "    hp:", "    luck: number = 2\n    hp:",
        "    arm:", "    most: number = hp\n    arm:",
        "    place: text\n", "    age: number = 1\n    place: text\n",
        "track blows", "track rain: flag = yes\ntrack blows",
        "calm, cross", "cross, glad, calm",
    ).resume(stored(game))  # fmt: skip
    bob = game.state["entities"]["bob"]
    scars = [bob["scars"][0] | {"age": 1}]
    assert resumed.state["entities"]["bob"] == bob | {"luck": 2, "most": 15, "scars": scars}
    assert resumed.state["tracks"] == {"rain": True, "blows": 1}
    assert resumed.notes[0] == "the rules have changed since this game was saved"
    assert all(f"`{name}`" in " ".join(resumed.notes) for name in ("luck", "most", "age", "rain"))
    resumed.undo()
    assert resumed.state["entities"]["bob"]["hp"] == 20


def test_a_new_default_can_read_a_new_field_of_one_who_entered_later(rules):
    fields = "    luck: number = 2\n    envy: number = foe.luck otherwise 0\n    scars:"
    state = edited("    scars:", fields).resume(stored(fight(rules))).state
    assert state["entities"]["bob"]["envy"] == 2


LOSSES = {
    "field": (("    open: flag = no", "    shut: flag = no"), "`door` has no field `open`"),
    "track": (("blows", "hits"), "the rules have no track `blows`"),
    "entity": (("entity door", "entity wall"), "`gate`: the rules have no entity `door`"),
    "enum value": (("cross", "livid"), "`mood` of `bob`: `cross` is not a mood"),
    "row": (("sword", "spear"), "`arm` of `ann`: `sword` is not a row of `arms`"),
    "type": (("open: flag = no", "open: number = 0"), "`open` of `gate`: `false` is not a whole"),
    "part of a record": (("deep", "wide"), "`scar` has no field `deep`"),
    "no default": (("open: flag = no", "open: flag = no\n    size: dice"), "`size` of `door`"),
    "setting": (("bonus", "edge"), "the setting `bonus`"),
}


@pytest.mark.parametrize(("edit", "loss"), LOSSES.values(), ids=LOSSES)
def test_a_loss_is_refused_by_name_and_noted_when_forced(rules, edit, loss):
    saved, changed = stored(fight(rules.with_settings({"bonus": 1}))), edited(*edit)
    with pytest.raises(Unreadable, match="force=True") as refusal:
        changed.resume(saved)
    assert loss in str(refusal.value)
    game = changed.resume(saved, force=True)
    assert any(note.startswith("dropped") and loss in note for note in game.notes)
    bob = game.state["entities"]["bob"]
    assert (bob["hp"], bob["scars"][0]["place"]) == (15, "leg")
    assert changed.resume(stored(game)).notes == ()
    for _ in range(4):
        game.undo()
    assert game.state["entities"] == {}


REPLAYS = {
    "reworded": (('"Well?"', '"So?"'), "where_hit", "waits there still"),
    "option gone": (("shrug", "nod"), "react", "dropped: the answers to `react`"),
    "other prompt": (("react", "reply"), "reply", "dropped: the answers to `react`"),
    "ends": (
        ("    ask react(who: target)\n    ask where_hit(who: target)\n", ""),
        None,
        "send it again",
    ),
    "event gone": (("event hit", "event jab", "on hit", "on jab"), None, "send it again"),
}


@pytest.mark.parametrize(("edit", "prompt", "note"), REPLAYS.values(), ids=REPLAYS)
def test_a_waiting_event_goes_into_other_rules_only_by_force(rules, edit, prompt, note):
    saved, changed = stored(fight(rules, waiting=True)), edited(*edit)
    with pytest.raises(Unreadable, match=r"`hit`, which waits at `where_hit`.*force=True"):
        changed.resume(saved)
    game = changed.resume(saved, force=True)
    assert (game.prompt and game.prompt.name) == prompt
    assert game.notes[-1].endswith(note)
    if prompt:
        game.undo()
    assert game.save()["history"] == saved["history"]
    assert game.state == fight(rules).state


def test_a_new_release_of_a_bundled_ruleset_is_judged_by_what_it_does(rules):
    def released(*edit):
        compiled = dataclasses.replace(edited(*edit).compiled, digest=rules.compiled.digest)
        return houserule.Ruleset(compiled)

    saved = stored(fight(rules, waiting=True))
    assert released("Where?", "Where, then?").resume(saved).prompt.text == "Where, then?"
    with pytest.raises(Unreadable, match="into other rules"):
        released("add 1 to blows", "add 2 to blows").resume(saved)
    saved = stored(fight(rules))
    assert "`rain`" in released("track", "track rain: flag = no\ntrack").resume(saved).notes[-1]


def test_a_save_from_a_newer_version_is_refused_even_by_force(rules):
    with pytest.raises(Unreadable, match=r"newer houserule.*upgrade"):
        rules.resume({"version": 2, "anything": []}, force=True)


def test_a_save_that_is_still_text_is_refused_with_the_cure(rules):
    with pytest.raises(Unreadable, match=r"json\.loads"):
        rules.resume(json.dumps(rules.start().save()))


DAMAGE = {
    "has no `seed`": lambda saved: saved.pop("seed"),
    "`accepted` should be a whole number": lambda saved: saved.update(accepted="x"),
    "undo more events": lambda saved: saved.update(accepted=1),
    "`hp` of `fighter`": lambda saved: saved["state"]["entities"][0]["fields"].pop("hp"),
    "`x` is not a whole": lambda saved: saved["state"]["tracks"].update(blows="x"),
    "`bob` twice": lambda saved: saved["state"]["entities"][1].update(id="bob"),
    "`zed`, who is not in it": lambda saved: saved["history"][0].update(entered="zed"),
    "`ann` enter, but": lambda saved: saved["history"][0].update(entered="ann"),
    "`ann` leave, but": lambda saved: saved["history"][3].update(left="ann"),
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_save_is_refused_with_the_cause_even_by_force(rules, cause):
    saved = stored(fight(rules))
    DAMAGE[cause](saved)
    with pytest.raises(Unreadable, match=f"^the save is damaged: .*{cause}"):
        rules.resume(saved, force=True)


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def spoilt(saved, junk):
    """The save with each of its values in turn replaced by each piece of junk, or taken out."""
    for holder, key in list(places(saved)):
        good = holder[key]
        for holder[key] in junk:
            yield saved
        if isinstance(holder, dict):
            del holder[key]
            yield saved
        holder[key] = good


@pytest.mark.parametrize("edit", [(), ("Well", "So")], ids=["same rules", "other rules"])
def test_junk_anywhere_gives_unreadable_or_a_game_that_works(rules, edit):
    loop, changed = [], edited(*edit)
    loop.append(loop)
    junk = [None, True, -1, 10**5000, float("nan"), "", "gate", "\ud800", b"x", loop, {1: 2}, {}]
    refused = 0
    for saved in spoilt(stored(fight(rules, waiting=True)), junk):
        try:
            game = changed.resume(saved, force=True)
        except Unreadable:
            refused += 1
            continue
        assert changed.resume(stored(game)).state == game.state
        for _ in range(len(game.save()["history"]) + bool(game.prompt)):
            game.undo()
    assert refused > 500


def test_the_quick_check_and_jsonschema_give_the_same_verdicts():
    def fits(saved):
        try:
            validation.check(saved)
        except Unreadable:
            return False
        return True

    Draft202012Validator.check_schema(SCHEMA.schema)
    junk = [None, True, -1, 2**53, " ", "12", [], [1], {}, {"x": 1}]
    for saved in spoilt(copy.deepcopy(FIRST_RELEASE), junk):
        assert fits(saved) == SCHEMA.is_valid(saved), saved
