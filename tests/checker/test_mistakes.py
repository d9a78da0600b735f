"""Each file in mistakes/ marks its errors and warnings on their lines."""

from pathlib import Path

import pytest

import houserule

FILES = sorted((Path(__file__).parent / "mistakes").glob("*.house"))


def diagnostics(source):
    try:
        found = houserule.load_text(source.text, name=source.name).warnings
    except houserule.CheckFailed as error:
        found = error.diagnostics
    assert all(each.cure for each in found)
    return found


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_a_file_has_the_mistakes_that_it_marks_and_no_others(path, marked):
    assert marked(path, diagnostics) == ([], [])


def test_a_mistake_shows_its_line_a_caret_and_the_cure():
    text = "entity weapon:\n    heavy: flag\ndefine light(w: weapon) = not w.hevy\n"
    with pytest.raises(houserule.CheckFailed) as caught:
        houserule.load_text(text, name="brawl.house")
    assert str(caught.value).split("\n") == [
        "error: a weapon has no `hevy`",
        "  brawl.house:3:33",
        "3 | define light(w: weapon) = not w.hevy",
        "  |                                 ^^^^ did you mean `heavy`?",
    ]


@pytest.mark.parametrize(
    "broken",
    [
        "entity brawler\n    grit number\n",
        "extends no-such-ruleset\n",
        "entity brawler:\n    grit: numbr\n",
    ],
)
def test_the_uses_of_a_broken_declaration_are_not_reported(broken):
    uses = "event swing:\n    who: brawler\nrule tire on swing:\n    subtract 1 from who.grit\n"
    with pytest.raises(houserule.CheckFailed) as caught:
        houserule.load_text(broken + uses)
    assert {each.span.line for each in caught.value.diagnostics} <= {1, 2}


def test_a_value_that_cannot_be_worked_out_is_a_mistake_at_its_line():
    with pytest.raises(houserule.CheckFailed, match="division by zero") as caught:
        houserule.load_text("track a: number = 0\ntrack b: number = 1 / a\n")
    assert caught.value.diagnostics[0].span.line == 2
