import pytest

import houserule

DECLARATIONS = """
enum stance: standing, out_cold
enum cover: none, half

record bruise:
    place: text
    days: number = 2
    weeks: number = divide_up(days, 7)

entity brawler:
    pal: brawler or none
    stance: stance = standing
    cover: cover = none
    weapon: weapons = fists

table weapons by name:
    | name      | damage: dice | tags: list of stance | note  |
    | fists     | 1d4          | -                    | -     |
    | Bar stool | 1D8 + 1      | standing, Out Cold   | a \\| b |

table scars by number:
    | damage    | text |
    | -8        | odd  |
    | -7 to 2   | low  |
    | 3-5       | high |

define half(amount: number) = amount / 2
define bram = (every brawler)[1]
event go
"""


@pytest.fixture
def value(start, said):
    def value(expression):
        rule = f'rule show on go:\n    let x = {expression}\n    say "{{x}}"\n'
        text = DECLARATIONS + rule
        return said(start(text, b={"name": "Bram"}, osk={"pal": "b"}).send({"event": "go"}))[0]

    return value


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("1 + 2 * 3 - 4", "3"),
        ("[7 / 2, -7 / 2, divide_up(7, 2), divide_up(-7, 2), half(9)]", "3, -4, 4, -3, 4"),
        ("[min(3, 1), max(3, 1), min(3, 1, 0), max([4, 9]), abs(-2)]", "1, 3, 0, 9, 2"),
        ("[sum([1, 2]), count([5, 5]), sum([]), first([8, 9]) otherwise 0]", "3, 2, 0, 8"),
        ("first([x for x in [1] where x > 1]) otherwise 0", "0"),
        ("[any([no, yes]), all([no, yes]), all([]), not no and no or yes]", "yes, no, yes, yes"),
        ("[1 < 2, 2 <= 2, 1 > 2, 1 >= 2, 1 is 1, 1 is not 1]", "yes, yes, no, no, yes, no"),
        ("[2 in [1, 2], 3 not in [1, 2], [1, 2] is [1, 2]]", "yes, yes, yes"),
        ("[x * 2 for x in [1, 2]]", "2, 4"),
        ("[sum([y for y in [z + x for z in [1, 2]]]) for x in [10, 20]]", "23, 43"),
        ("[4, 5][2] + ([1] + [2])[2]", "7"),
        ('"a" + "b {1 + 1}"', "ab 2"),
        ("[1] if yes else []", "1"),
        ("count([sum(x) for x in []])", "0"),
        ("weapons in [[row for row in weapons]]", "yes"),
        ("([1, 2] if yes else none) otherwise [1d6]", "1, 2"),
        ("([1, 2] if no else none) otherwise [1d6]", "1d6"),
        ("1d8 + 3 - 1", "1d8+2"),
        ("more_dice(2d6 + 1, 2)", "4d6+1"),
        ("(1 + 2)d6", "3d6"),
        ("3 if no else 1d4", "1d4"),
        ("[highest(2d6 + 1), highest(3)]", "13, 3"),
        ("every brawler", "Bram, osk"),
        ("bram.stance is standing and bram.stance in [out_cold, standing]", "yes"),
        ("out_cold", "out cold"),
        ("bram.cover is none and bram.cover is not half", "yes"),
        ('bram.pal.pal.name otherwise "nobody"', "nobody"),
        ("[b.pal is bram for b in every brawler]", "no, yes"),
        ('bruise(place: "arm", days: 8)', "place arm, days 8, weeks 2"),
        ('(bruise(place: "arm") with (days: 9)).days', "9"),
        ('weapons["BAR-STOOL"]', "Bar stool"),
        ('weapons["bar stool"].damage', "1d8+1"),
        ('weapons["bar stool"].tags', "standing, out cold"),
        ('[w.note otherwise "none" for w in weapons]', "none, a | b"),
        (
            '[bram.weapon is fists, bram.weapon is bar_stool, bram.weapon is "Fists"]',
            "yes, no, yes",
        ),
        ('["fists" in weapons, "axe" in weapons, "OSK" in every brawler]', "yes, no, yes"),
        ("[scars[n].text for n in [-99, -8, 0, 3, 99]]", "odd, odd, low, high, high"),
    ],
)
def test_an_expression_has_its_value(value, expression, shown):
    assert value(expression) == shown


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("1 / (1 - 1)", "division by zero"),
        ("divide_up(1, 0)", "division by zero"),
        ("[1][0]", "no item 0"),
        ("[1][-1]", "no item -1"),
        ("[1][2]", "no item 2"),
        ('weapons["a" + "xe"]', "no row `axe`"),
        ('(every brawler)["zed"]', "nothing in the list is called `zed`"),
        ("max([x for x in [1] where x > 1])", "empty list"),
        ("(0 - 1)d6", "dice"),
        ("highest(1d6!)", "no highest total"),
    ],
)
def test_a_failure_names_its_cause_rule_and_line(value, expression, cause):
    with pytest.raises(houserule.Refused, match=cause) as caught:
        value(expression)
    line = DECLARATIONS.count("\n") + 2
    assert f"in `show` at rules.house:{line}" in caught.value.text


def test_a_local_that_starts_empty_takes_the_type_of_what_goes_in(start, said):
    game = start(
        """
        entity brawler:
            grit: number
        event go
        rule weakest on go:
            let found = none
            let seen = []
            for b in every brawler:
                add b.grit to seen
                if found is none or b.grit < found.grit:
                    set found to b
            say "{found.name otherwise "nobody"} of {seen}"
        """,
        a={"grit": 5},
        b={"grit": 2},
    )
    assert said(game.send({"event": "go"})) == ["b of 5, 2"]


def test_an_authors_names_never_reach_the_generated_code(start, said):
    game = start(
        """
        entity __class__:
            __dict__: number = 1
        event g:
            depth: number = 2
            site: text = "__import__('os')"
        rule exec on g:
            let left = (every __class__)[1].__dict__ + depth
            say "{site} {left}"
        """,
        a={},
    )
    assert said(game.send({"event": "g"})) == ["__import__('os') 3"]
    code = game.rules.function(game.rules.program.events["g"], "send")
    assert code.__globals__["__builtins__"] == {}
    assert not {"__dict__", "__class__", "exec"} & set(code.__code__.co_names)


@pytest.mark.filterwarnings("error")
def test_comparing_a_constant_with_none_draws_no_warning_from_python(value):
    assert value('[1 is none, [1, 2] is none, bruise(place: "arm").days is none]') == "no, no, no"
