import hashlib
from collections import Counter
from itertools import pairwise

import pytest

import houserule

RULES = """
    entity brawler:
        grit: number = 0
    table knocks on d66:
        | roll  | text |
        | 11-36 | low  |
        | 41-66 | high |
    event go:
        who: brawler or none
    event pool
    event knock:
        bonus: number = 0
    rule swing on go:
        repeat 2 times:
            roll aim = 2d20kh1 + 1 by who
        roll force = 1d6
    rule count on pool:
        roll faces = each 3d6kh2
        roll pick among ["a", "b", "c"]
        say "{faces} {pick}"
    rule look on knock:
        roll row on knocks plus bonus
        say row.text
"""
GO = {"event": "go"}


def rolls(step):
    return [(each.name, each.faces, each.total) for each in step.outputs if each.kind == "roll"]


def test_dice_follow_the_documented_hash(start):
    def key(text):
        return int.from_bytes(hashlib.blake2b(text.encode(), digest_size=8).digest(), "big")

    def face(name, occurrence, die, sides):
        x = key("7") + 0xA0761D6478BD642F + key(f"swing {name}")
        x += occurrence * 0x8EBC6AF09C88C6E3 + die * 0x589965CC75374CC3
        m = x * (x ^ 0xE7037ED1A0B428DB)
        return (m ^ m >> 64) % sides + 1

    assert [faces for _, faces, _ in rolls(start(RULES, seed=7, bram={}).send(GO))] == [
        [face("aim", 0, 0, 20), face("aim", 0, 1, 20)],
        [face("aim", 1, 0, 20), face("aim", 1, 1, 20)],
        [face("force", 0, 0, 6)],
    ]


def test_dice_are_fair_and_unrelated_to_each_other(start):
    game = start("event go\nrule r on go:\n    roll a = 1d4\n    roll b = 2d4\n")
    throws = [rolls(game.send(GO)) for _ in range(12_801)]
    seen = Counter((last[0][2], now[0][2], *now[1][1]) for last, now in pairwise(throws))
    chi_squared = sum((count - 50) ** 2 / 50 for count in seen.values())
    # With 255 degrees of freedom, fair dice fall outside these bounds one time in 10,000.
    assert len(seen) == 256
    assert 176 < chi_squared < 353


def test_a_new_rule_or_a_scripted_roll_shifts_no_other_roll(start):
    plain = rolls(start(RULES).send(GO))
    extra = RULES + "    rule first before go:\n        roll aim = 1d20\n"
    assert rolls(start(extra).send(GO))[1:] == plain
    assert rolls(start(RULES).send({**GO, "rolls": {"aim": 2}}))[1:] == plain[1:]


def test_undo_and_refusals_do_not_reroll(start):
    game = start(RULES)
    first = rolls(game.send(GO))
    game.undo()
    with pytest.raises(houserule.Refused):
        game.send({**GO, "rolls": {"force": 7}})
    assert rolls(game.send(GO)) == first != rolls(game.send(GO))


def test_real_dice_are_given_by_total_or_by_faces(start):
    step = start(RULES).send({**GO, "rolls": {"aim": ["21", {"faces": [17, 4]}], "forse": 1}})
    assert rolls(step)[:2] == [("aim", None, 21), ("aim", [17, 4], 18)]
    assert step.unused == (("rolls", "forse"),)


@pytest.mark.parametrize(
    ("event", "given", "words"),
    [
        ("go", {"aim": 1}, "`aim` cannot be 1: 2d20kh1\\+1 gives 2 to 21"),
        ("go", {"aim": {"faces": [21, 1]}}, "`aim`.*cannot show 21"),
        ("go", {"aim": {"faces": [1]}}, "`aim`.*too few"),
        ("knock", {"row": 17}, "`row` cannot be 17"),
        ("pool", {"faces": 7}, "`faces` needs the faces"),
    ],
)
def test_impossible_dice_are_refused(start, event, given, words):
    with pytest.raises(houserule.Refused, match=words):
        start(RULES).send({"event": event, "rolls": given})


def test_each_gives_the_kept_faces_and_among_an_item(start, said):
    step = start(RULES).send({"event": "pool", "rolls": {"faces": {"faces": [5, 1, 6]}, "pick": 2}})
    assert said(step) == ["5, 6 b"]


@pytest.mark.parametrize(
    ("total", "bonus", "text"),
    [(36, 0, "low"), (36, 2, "low"), (36, 3, "high"), (11, -50, "low"), (66, 50, "high")],
)
def test_a_total_with_no_row_takes_the_nearest(start, said, total, bonus, text):
    assert said(start(RULES).send({"event": "knock", "bonus": bonus, "rolls": {"row": total}})) == [
        text
    ]


def test_asked_dice_go_to_their_roller_and_can_be_left_to_the_seed(start):
    game = start(RULES, dice="ask", bram={})
    prompt = game.send({**GO, "who": "bram"}).prompt
    assert (prompt.kind, prompt.name, prompt.to, prompt.dice) == (
        "roll",
        "aim",
        "bram",
        "2d20kh1+1",
    )
    assert prompt.text == "Roll 2d20kh1+1 (aim)."
    with pytest.raises(houserule.Invalid, match="2 to 21"):
        game.answer(22)
    assert rolls(game.answer(5)) == [("aim", None, 5)]
    assert game.answer({"faces": [1, 2]}).prompt.to is None
    assert rolls(game.answer()) == rolls(start(RULES, bram={}).send(GO))[2:]


@pytest.mark.parametrize("dice", ["1d8+2", "2d8+2", "3d8", "2d20kh1", "2d20kl1"])
def test_dice_rolled_in_place_fall_as_they_do_with_a_script(start, dice):
    text = f"event go:\n    force: dice = {dice}\n"
    text += f"rule r on go:\n    roll a = force\n    roll b = {dice}\n"
    plain, scripted = start(text), start(text)
    for _ in range(20):
        assert rolls(plain.send(GO)) == rolls(scripted.send({**GO, "rolls": {}}))
