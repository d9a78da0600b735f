"""`total(event.field where …)`, in the solver and in both samplers."""

from fractions import Fraction

import pytest

import houserule

RULES = """
entity boxer:
    wind: number = 9
event punch:
    source: boxer
    target: boxer
    force: number = 0
    tip: number or none = none
rule land on punch:
    roll thrown = d4
    set force to thrown - 2
    subtract force from target.wind
question thrown_in_all = total(punch.force)
"""
BOUT = {
    "cast": {"ann": {}, "bo": {}},
    "events": [
        {"event": "punch", "source": "ann", "target": "bo", "tip": 5},
        {"event": "punch", "source": "ann", "target": "bo"},
        {"event": "punch", "source": "bo", "target": "ann"},
    ],
}
BY_ANN = "total(punch.force where source is ann)"


@pytest.fixture(scope="module")
def rules():
    return houserule.load_text(RULES)


def exactly(rules, text):
    return houserule.chances(rules, BOUT, of=text, fractions=True).of[text]


def test_a_total_is_of_the_field_as_its_event_ended(rules):
    ways = {-2: 1, -1: 2, 0: 3, 1: 4, 2: 3, 3: 2, 4: 1}
    assert exactly(rules, BY_ANN) == {str(n): Fraction(each, 16) for n, each in ways.items()}


def test_a_total_can_fall_back_below_what_it_is_compared_with(rules):
    assert exactly(rules, f"{BY_ANN} > 0")["true"] == Fraction(10, 16)


def test_none_adds_nothing(rules):
    assert exactly(rules, "total(punch.tip)") == {"5": 1}


def test_a_field_of_a_field_can_be_added_up(rules):
    assert exactly(rules, "total(punch.source.wind where source is ann)") == {"18": 1}


@pytest.mark.parametrize("engine", ["wasm", "python"])
def test_the_parts_of_a_total_add_up_in_every_fight(rules, engine):
    of = [f"{BY_ANN} is 9 - bo.wind", "thrown_in_all is 18 - ann.wind - bo.wind"]
    odds = houserule.chances(rules, BOUT, of=of, sample=200, engine=engine)
    assert (odds.engine, odds.of) == (engine, {each: {"true": 1} for each in of})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("total(punch)", "`total` adds up a field of an event"),
        ("total(punch where force > 0)", "total(event.field where condition)"),
        ("times(punch.force where force > 0)", "times(event where condition)"),
        ("total(punch.forse)", "did you mean `force`"),
        ("total(pinch.force)", "did you mean `punch`"),
        ("total(punch.source)", "a number"),
    ],
)
def test_a_mistake_in_a_total_is_explained(rules, text, words):
    with pytest.raises(houserule.Invalid) as raised:
        exactly(rules, text)
    assert words in str(raised.value)


def test_a_rule_cannot_use_a_total():
    with pytest.raises(houserule.CheckFailed, match="only a question or the odds"):
        houserule.load_text(RULES + 'rule tell after punch:\n    say "{total(punch.force)}"\n')


def test_a_define_that_is_called_total_keeps_its_name():
    rules = houserule.load_text("define total(n: number) = n + 1\nquestion q = total(2)\n")
    assert houserule.chances(rules, {"events": []}).of == {"q": {"3": 1}}
