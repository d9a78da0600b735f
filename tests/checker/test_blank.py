from houserule.checker.checker import check_ruleset
from houserule.checker.context import Blank
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.loader.building import read_text

RULES = """
enum mood: calm, cross
entity cat:
    mood: mood = calm
event stroke:
    who: cat
rule purr on stroke:
    let early = 1
    {}
    let late = 2
"""


def filled(line):
    blank, files = Blank("BLANK"), Files(DEFAULT_LIMITS)
    check_ruleset(read_text(files, RULES.format(line), "cats"), DEFAULT_LIMITS, blank)
    return blank


def test_a_blank_for_a_value_learns_what_is_in_scope_and_the_expected_words():
    blank = filled("set who.mood to BLANK")
    assert list(blank.values) == ["early", "who"]
    assert list(blank.words) == ["calm", "cross"]
    assert blank.expected.name == "mood"


def test_a_blank_after_a_dot_learns_only_the_fields():
    blank = filled("say who.BLANK")
    assert (list(blank.members), blank.values) == (["name", "mood"], {})
