"""A game that is resumed after a default, or a bundled ruleset, has changed."""

import json

import pytest

import houserule
from houserule import bundled
from houserule.session.session import Session

RULES = """\
enum mood: calm, cross
setting base: number = 2
setting twice: number = base * 2
setting mood: mood = cross
event wait
rule waiting on wait:
    ask go_on
prompt go_on:
    "Go on, at {twice}?"
    option sure "Sure"
"""
CHANGED = "the rules have changed since this game was saved"


def edited(old, new, **settings):
    return houserule.load_text(RULES.replace(old, new), settings)


@pytest.fixture(scope="module")
def saved():
    return json.loads(json.dumps(houserule.load_text(RULES).start(1).save()))


def unrecorded(game):
    """Its save as 1.0.0 wrote them."""
    saved = game.save()
    del saved["defaults"], saved["rules"]["bundled"]
    return saved


def test_a_game_keeps_a_default_that_has_changed_and_says_so_once(saved):
    rules = edited("= 2", "= 3")
    game = rules.resume(saved)
    assert game.rules.settings == {"base": 2, "twice": 4, "mood": "cross"}
    kept = "the default of the setting `base` is now `3`, but this game keeps `2` until you set it"
    assert game.notes == (CHANGED, kept)
    again = rules.resume(game.save())
    assert (again.rules.settings, again.notes) == (game.rules.settings, ())


def test_setting_it_takes_up_the_new_value_with_all_that_follows_from_it(saved):
    game = edited("= 2", "= 3", base=3).resume(saved)
    assert (game.rules.settings["base"], game.rules.settings["twice"]) == (3, 6)
    assert game.notes == (CHANGED, "the setting `base` was `2` when saved, and is now `3`")


def test_a_default_that_is_gone_or_no_longer_fits_is_no_obstacle(saved):
    assert edited("setting mood: mood = cross\n", "").resume(saved).notes == (CHANGED,)
    game = edited("cross", "angry").resume(saved)
    assert game.rules.settings["mood"] == "angry"
    assert "cannot keep its own" in game.notes[1]


@pytest.mark.parametrize(
    ("variant", "chosen", "value"),
    [
        ("", {}, True),
        ("", {"heroes_use_tables": False}, False),
        ("set heroes_use_tables to no\n", {}, False),
        ("set heroes_use_tables to yes\n", {}, True),
    ],
)
@pytest.mark.parametrize("base", ["giving-quarter", "quarter-and-injury"])
def test_a_save_that_lists_no_defaults_had_those_of_its_release(base, variant, chosen, value):
    text = f"extends {base}\n{variant}"
    saved = unrecorded(houserule.load_text(text, chosen).start(1))
    assert houserule.load_text(text).resume(saved).rules.settings["heroes_use_tables"] is value


def test_a_new_game_keeps_heroes_off_the_tables():
    rules = houserule.load("giving-quarter")
    game = rules.resume(rules.start(1).save())
    assert (game.rules.settings["heroes_use_tables"], game.notes) == (False, ())


def test_a_changed_bundled_ruleset_is_noted_and_a_waiting_event_outlives_it():
    rules = houserule.load_text(f"extends srd-5e\n{RULES}")
    game = rules.start(1)
    game.send({"event": "wait"})
    saved = game.save()
    assert rules.resume(saved).notes == ()
    saved["rules"]["bundled"]["srd-5e"] = "0" * 16
    game = rules.resume(saved)
    assert (game.notes, game.prompt.name) == ((CHANGED,), "go_on")


def test_a_save_that_lists_no_hashes_is_held_to_those_of_its_release(monkeypatch):
    rules = houserule.load("giving-quarter", {"heroes_use_tables": True})
    saved = unrecorded(rules.start(1))
    assert rules.resume(saved).notes == (CHANGED,)
    monkeypatch.setitem(bundled.unrecorded(), "bundled", rules.compiled.bundled)
    assert rules.resume(saved).notes == ()


def test_a_journal_becomes_a_scenario_with_the_values_that_it_was_played_under(cli, write):
    rules = write({"mine.house": RULES})
    journal = rules.with_name("night.jsonl")
    with Session(houserule.load(rules), journal, source=str(rules)) as session:
        session.send({"event": "wait"})
        session.answer()
    rules.write_text(RULES.replace("= 2", "= 3"))
    assert "settings:\n  base: 2\n" in cli("journal", journal).out


def test_a_default_that_is_edited_during_a_game_can_be_taken_up(saved):
    rules = houserule.load_text(RULES, {"mood": "calm"})
    for base in 3, 4:
        rules = rules.edited_to(edited("= 2", f"= {base}").compiled)
        game = rules.resume(saved)
        assert game.rules.settings == {"base": base, "twice": 2 * base, "mood": "calm"}
        saved = game.save()
