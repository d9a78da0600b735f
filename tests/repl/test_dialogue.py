import pytest

import houserule
from houserule import Invalid
from houserule.repl.dialogue import Dialogue

ODD = """
entity monk:
    calm: number = 0
event undo:
    who: monk
rule untie on undo:
    add 1 to who.calm
event help
rule call_out on help:
    ask words
    ask coins
    ask pick
prompt words:
    "What is said?"
    answer said: text = "nothing":
        say "Said: {said}"
prompt coins:
    "How many?"
    answer n: number from 0 to 10 = 2:
        say "Paid {n}."
prompt pick:
    "Which?"
    answer n: number in [5, 1]:
        say "Picked {n}."
"""


@pytest.fixture
def person(duel, seated):
    return Dialogue(seated(duel), scripted=False)


@pytest.fixture
def script(duel, seated):
    return Dialogue(seated(duel), scripted=True)


def say(dialogue, *lines):
    return [each.text.strip() for line in lines for each in dialogue.take(line)]


@pytest.mark.parametrize(
    ("typed", "told"),
    [("5", "5"), ("3 2", "5 (3, 2)"), ("3,2", "5 (3, 2)"), ("[3 2]", "5 (3, 2)"), ("3 + 2", "5")],
)
def test_real_dice_are_a_total_or_faces(person, typed, told):
    assert f"force    2d4 → {told}" in say(person, "lunge ann bob", typed)


@pytest.mark.parametrize(
    ("typed", "told"),
    [
        ("", "Wait (by default)"),
        ("2", "Lunge back"),
        ("lunge", "Lunge back"),
        ("Lunge back", "Lunge back"),
        ("2 at his knee", 'Lunge back. "at his knee"'),
        ("lunge: ann bob", 'Lunge back. "ann bob"'),
        ('lunge "low"', 'Lunge back. "low"'),
        ("wait and see", 'Wait. "and see"'),
        ('"I sigh"', 'Wait (by default). "I sigh"'),
    ],
)
def test_a_choice_is_a_number_or_a_name_and_may_have_a_description(person, typed, told):
    say(person, "lunge ann bob", "5")
    assert say(person, typed)[0] == f"› bob: {told}"


@pytest.mark.parametrize("waits", [[], ["5"]])
@pytest.mark.parametrize(
    "line", ["lunge bob ann", "lunge bob an", "9", "0", "bogus", "undo it", "/x"]
)
def test_a_person_is_held_to_what_waits_and_a_bad_line_changes_nothing(person, waits, line):
    say(person, "lunge ann bob", *waits)
    before = person.session.game.save()
    with pytest.raises(Invalid):
        say(person, line)
    assert person.session.game.save() == before


def test_a_script_may_leave_out_its_rolls_and_answers(script, person):
    say(script, "lunge ann bob", "lunge bob ann", "lunge: low")
    say(person, "lunge ann bob", "", "", "lunge bob ann", "", "lunge: low")
    assert script.session.story.lines == person.session.story.lines
    assert script.session.game.state["entities"]["ann"]["scars"] == ["low"]


@pytest.mark.parametrize("line", ["lunge bob an", "bogus", "9", "override bob wind=x", "state x"])
def test_a_bad_line_in_a_script_settles_nothing(script, line):
    say(script, "lunge ann bob")
    with pytest.raises(Invalid):
        say(script, line)
    assert script.session.prompt.name == "force"


def test_the_end_of_a_script_rolls_its_dice_but_makes_no_choice(script):
    say(script, "lunge ann bob")
    assert [each.text.strip() for each in script.finish()][-2:] == [
        "1 wait   (default)",
        "2 lunge  Lunge back",
    ]
    assert script.session.prompt.name == "riposte"


def test_a_glance_shows_what_rules_or_the_game_master_have_changed(person):
    say(person, "lunge ann bob force=5 riposte=wait", 'override bob name="Red Bob" scars=ear')
    assert say(person, "state") == [
        "ann            wind 10/10",
        "Red Bob (bob)  wind 5/10 · scars: ear",
        "noise          1",
    ]
    assert "max_wind  10" in say(person, "state red bob")


def test_events_called_undo_and_help_stay_playable(seated):
    person = Dialogue(seated(houserule.load_text(ODD)), scripted=False)
    say(person, "undo ann", "undo ann")
    assert say(person, "/undo") == ["Undone: Undo: ann"]
    assert person.session.game.state["entities"]["ann"]["calm"] == 1
    assert any(line.startswith("/undo") for line in say(person, "/help"))
    assert say(person, "help") == ["Help", "What is said?"]


def test_text_and_numbers_are_answered_as_they_are(seated):
    person = Dialogue(seated(houserule.load_text(ODD)), scripted=False)
    told = say(person, "help", '"help me"', "7 grudgingly", "1", "help", "3 cheers", "", "")
    said = [line for line in told if line.startswith(("Said", "Paid", "Picked"))]
    assert said == [
        "Said: help me",
        "Paid 7.",
        "Picked 1.",
        "Said: 3 cheers",
        "Paid 2.",
        "Picked 5.",
    ]
