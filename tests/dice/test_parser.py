import csv
import itertools
import re
from collections import defaultdict
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from houserule import dice
from houserule.dice.means import mean
from houserule.errors import Invalid
from houserule.limits import Limits


def refusal(text, read=dice.parse):
    with pytest.raises(Invalid) as caught:
        read(text)
    return str(caught.value)


@pytest.mark.parametrize(
    ("text", "lowest", "highest", "mean"),
    [
        ("1d6 + -1", 0, 5, "5/2"),
        ("2d6ro<2", 2, 12, "47/6"),
        ("2d6ro<=2", 2, 12, "25/3"),
        ("1D20", 1, 20, "21/2"),
        ("4d6dl1", 3, 18, "15869/1296"),
        ("1d4 × 10", 10, 40, "25"),
        ("1d8 − 4", -3, 4, "1/2"),
        ("d%", 1, 100, "101/2"),
        ("d66", 11, 66, "77/2"),
        ("d666", 111, 666, "777/2"),
        ("1d6/2", 0, 3, "3/2"),
        ("-1d6/2", -3, -1, "-2"),
        ("ceil(1d6/2)", 1, 3, "2"),
        ("1d6!", 1, None, "21/5"),
        ("1d6!/2", 0, None, "9/5"),
        ("10-1d6!", None, 9, "29/5"),
        ("0d6+1", 1, 1, "1"),
        ("10000d1000000", 10**4, 10**10, "5000005000"),
    ],
)
def test_dice_have_the_right_ends_and_mean(text, lowest, highest, mean):
    read = dice.parse(text)
    assert (read.lowest, read.highest, dice.mean(read)) == (lowest, highest, Fraction(mean))


@pytest.mark.parametrize(
    ("typed", "spelling"),
    [
        (" 2 D 6\u00a0+ 3 ", "2d6+3"),
        ("1 + d6 + 1d6 + 2", "2d6+3"),
        ("+3", "3"),
        ("2d20 KH", "2d20kh1"),
        ("4d6pl1", "4d6dl1"),
        ("4d6d1", "4d6dl1"),
        ("8d6mi2ma5", "8d6min2max5"),
        ("1d6e6", "1d6!"),
        ("1d6x", "1d6!"),
        ("1d6e>4", "1d6!>=5"),
        ("4d6!pl1", "4d6!dl1"),
        ("10d10≥8", "10d10cs>=8"),
        ("4dFro<0", "4dFro<=-1"),
        ("1d6ro<1", "1d6"),
        ("(1d4)x10", "1d4*10"),
        ("floor(8d6/2)", "8d6/2"),
        ("max(1d4-1, 1)", "{1d4-1,1}kh1"),
        ("[[1d4]]d6", "(1d4)d6"),
        ("(1+2)d6", "3d6"),
        ("1d8[slashing] + 2d6 [fire] [hot] + 3", "1d8+2d6+3"),
        ("5 - (1d4 - 1d6)", "5-1d4+1d6"),
    ],
)
def test_every_spelling_comes_to_one(typed, spelling):
    assert str(dice.parse(typed)) == spelling


@pytest.mark.parametrize(
    ("text", "choices"),
    [
        ("4d6k3", ["4d6kh3", "4d6kl3"]),
        ("1d20r1+5", ["1d20ro1+5", "1d20rr1+5"]),
        ("1d4 x 10", ["1d4*10", "1d4!10"]),
        ("3d6>3", ["3d6cs>=3", "3d6cs>=4"]),
        ("3d6<3", ["3d6cs<=3", "3d6cs<=2"]),
        ("3d6!>5", ["3d6!>=5", "3d6!>=6"]),
    ],
)
def test_what_rollers_read_differently_is_refused_with_choices_that_read(text, choices):
    offered = re.findall("`(.*?)`", refusal(text))[1:]
    assert offered == choices
    assert len({dice.parse(choice) for choice in offered}) == len(choices)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "no dice"),
        ("1d6 fire", "`1d6 [fire]`"),
        ("1d6 physical", "`physical` cannot be read"),
        ("1d20 adv", "2d20kh1"),
        ("1d2 0", "between them"),
        ("1d6 d8", "between them"),
        ("1d6d8", "`1d6+1d8`"),
        ("1d6 # a comment", "cannot be read"),
        ("1d6+", "stops short"),
        ("(1d6", "add `)`"),
        ("1d6)", "`)` cannot be read"),
        ("1d6 [fire", "cannot be read"),
        ("2d", "how many sides"),
        ("1d0", "no sides"),
        ("1d6*1.5", "whole numbers"),
        ("1d6²", "cannot be read"),
        ("2d6>=7", "compares a total"),
        ("5+1d20>=15", "compares a total"),
        ("1d6ro", "needs a number"),
        ("1d6ro1ro2", "repeats"),
        ("4d6!kh3kl1", "twice"),
        ("(1d4)d6kh2dl1", "twice"),
        ("{4d6+3d8}kh3", "several totals"),
        ("floor(1d6/2+1d6/2)", "rounds down"),
        ("1d6min5max2", "above"),
        ("1d2min4cs4f<5", "both a success and a failure"),
        ("1d1!", "never end"),
        ("1d6rr<7", "never end"),
        ("1d6rr<6!", "never end"),
        ("1d6!>=1", "never end"),
        ("1d6/0", "divide by zero"),
        ("1d6/(1d4-1)", "divide by zero"),
        ("1d6/4dF", "divide by zero"),
        ("(1d4-2)d6", "how many dice"),
        ("(1d4!)d6", "how many dice"),
    ],
)
def test_a_mistake_is_refused_with_its_cause(text, words):
    assert words in refusal(text)


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        ("10001d6", "dice"),
        ("6000d6+6000d8", "dice"),
        ("(1000d100)d6", "dice"),
        ("1d1000001", "sides"),
        ("9" * 5000, "number"),
        ("1d" + "9" * 5000, "number"),
        ("1d1000000*1d1000000*1d1000000", "number"),
        ("(" * 5000 + "1d6" + ")" * 5000, "expression depth"),
        ("+".join(["1d6", "1d8"] * 500), "expression depth"),
        ("1d6" + " " * 200_000, "text"),
    ],
    ids=lambda value: value[:20],
)
def test_a_limit_is_named_in_a_short_refusal(text, limit):
    assert f"the limit on {limit} is" in refusal(text)
    assert len(refusal(text)) < 200


def test_a_host_can_move_a_limit():
    assert dice.parse("20000d6", Limits(dice=20_000)).count == 20_000
    assert "sides is 20" in refusal("d100", lambda text: dice.parse(text, Limits(sides=20)))


def test_rule_code_takes_one_word_in_the_language_s_own_spelling():
    assert dice.parse_word("2d20kl1") == dice.parse("2d20 kl")
    assert "write `4d6dl1`" in refusal("4d6pl1", dice.parse_word)
    assert "write `2d6`" in refusal("2 d6", dice.parse_word)
    assert "`+3` cannot be read" in refusal("2d6+3", dice.parse_word)


PIECES = "1 2 6 66 d d6 2d4 dF kh dl ro rr min max ! !! !p xo x cs f < >= = - + * / ( ) { } , [ ]"


@settings(max_examples=400, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from([*PIECES.split(), " "]), max_size=8).map("".join))
def test_any_text_is_refused_or_reads_back_from_its_own_spelling(tail):
    try:
        read = dice.parse(f"3d6{tail}")
    except Invalid as error:
        assert error.text
    else:
        assert dice.parse(str(read)).term == read.term


def test_other_rollers_notation_reads_as_one_of_them_reads_it_or_shows_what_to_write(shared):
    readings = defaultdict(list)
    with (shared / "data" / "dice-notation.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            readings[row["expression"]].append((row["min"], row["max"], row["mean_exact"]))
    refused = set()
    for text, known in readings.items():
        try:
            read = dice.parse(text)
        except Invalid as error:
            refused.add(text)
            assert len({dice.parse(each) for each in re.findall("`(.*?)`", error.cure)}) == 2
        else:
            assert (str(read.lowest), str(read.highest or "inf"), str(dice.mean(read))) in known
    assert refused == {
        *("4d6k3", "1d20r1", "1d20r=1", "2d6r<=2"),
        *("3d6!>5", "1d4x10", "3d6>3", "3d6>3f1"),
    }


@pytest.mark.parametrize("text", ["8d4kh4!", "4d6kh3ro1", "2d2!!p", "4d6u", "4d6 sd", "1d6 twice"])
def test_no_cure_offers_dice_that_mean_something_else(text):
    assert re.findall(r"`\d*d\d.*?`", refusal(text))[1:] == []


@pytest.mark.parametrize("first", ["kh3", "kl3", "dl1", "dh2", "kh9"])
@pytest.mark.parametrize("second", ["kh2", "kl1", "dl1", "dh1"])
def test_a_second_choice_is_among_the_dice_that_the_first_left(first, second):
    def chosen(faces, word):
        count = int(word[2])
        ordered = sorted(faces, reverse=word[1] == "h")
        return ordered[:count] if word[0] == "k" else ordered[count:]

    rolls = list(itertools.product(range(1, 4), repeat=4))
    total = sum(sum(chosen(chosen(faces, first), second)) for faces in rolls)
    assert mean(dice.parse(f"4d3{first}{second}")) * len(rolls) == total
