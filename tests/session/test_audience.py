"""Players get the rules' sentences whole, less the numbers that are private."""

import pytest

import houserule
from houserule.session.session import Session
from houserule.session.view import players_view

RULES = """\
track fuse: number = 3
entity brawler:
    pc: flag = no
    grit: number = 47
    reach: number = 5
internal event told:
    amount: number
rule pass_on on told:
    say "It comes to {{amount}}."
define state_of(who: brawler) = "{{who}} has {{who.grit}} left"
prompt press(who: brawler, foe: brawler) to who:
    "{{foe}} has {{foe.grit}} grit. Press on?"
    option on "Take {{foe.grit - 1}}"
    option off "Wait 2 rounds"
event poke:
    who: brawler
    foe: brawler
rule poking on poke:
    {statement}
"""


def poked(tmp_path, statement, private="  private: [grit]\n"):
    (tmp_path / "a.house").write_text(RULES.format(statement=statement))
    (tmp_path / "ruleset.yaml").write_text(
        f"name: a\nrules: [a.house]\ntable:\n  player: pc\n{private}"
    )
    session = Session(houserule.load(tmp_path))
    session.send({"event": "enter", "id": "ann", "pc": True})
    session.send({"event": "enter", "id": "rat", "name": "Rat 2"})
    session.send({"event": "poke", "who": "ann", "foe": "rat"})
    return session


def seen(*given, **more):
    view = players_view(poked(*given, **more))
    assert "47" not in repr([view.episodes, view.prompt, view.cards[1]])
    return view


@pytest.mark.parametrize(
    ("statement", "told"),
    [
        ('say "The roof falls in 3 rounds, so run."', "The roof falls in 3 rounds, so run."),
        ('say "The roof falls in {fuse} rounds."', "The roof falls in 3 rounds."),
        ('say "{foe.reach} feet, {foe.grit} grit, 9 lives."', "5 feet, ? grit, 9 lives."),
        ('say "{foe} {foe.grit} {who}"', "Rat 2 ? ann"),
        ('say "{foe.grit}{foe.reach}"', "?"),
        ("say state_of(foe)", "Rat 2 has ? left"),
        ('let twice = 2 * foe.grit\n    say "Twice is {twice}."', "Twice is ?."),
        ("do told(amount: foe.grit)", "It comes to ?."),
        ("do told(amount: fuse)", "It comes to 3."),
    ],
)
def test_only_what_comes_of_a_private_field_is_hidden(tmp_path, statement, told):
    assert [line.text for line in seen(tmp_path, statement).episodes[-1]] == [told]


def test_unless_the_manifest_says_every_number_of_an_entity_is_private(tmp_path):
    view = seen(tmp_path, 'say "In {fuse} rounds: {foe.reach} feet."', private="")
    assert view.episodes[-1][0].text == "In 3 rounds: ? feet."


def test_a_question_and_its_options_are_veiled_too(tmp_path):
    prompt = seen(tmp_path, "ask press(who, foe)").prompt
    texts = [prompt.text, *(each.text for each in prompt.options)]
    assert texts == ["Rat 2 has ? grit. Press on?", "Take ?", "Wait 2 rounds"]


def test_a_name_that_is_set_in_secret_is_nowhere_even_after_an_undo(tmp_path):
    session = poked(tmp_path, 'set who.name to "The Spy" secretly')
    session.send({"event": "leave", "id": "rat"})
    session.undo()
    session.send({"event": "leave", "id": "ann"})
    session.undo()
    session.send({"event": "poke", "who": "ann", "foe": "rat"})
    assert session.name("ann") == "The Spy"
    assert "Spy" not in repr(players_view(session))
