import pytest

import houserule
from houserule import dice

DECLARATIONS = """
enum size: tiny, small, large, huge

entity foe:
    hp: number
    size: size = small
    speed: number or none

define foes = every foe
define ada = foes[1]
event go
"""
CAST = {
    "a": {"hp": 5, "size": "large", "speed": 2},
    "b": {"hp": 3},
    "c": {"hp": 5, "size": "tiny", "speed": 1},
    "e": {"hp": 0, "size": "large", "speed": 3},
}


@pytest.fixture
def lines(start, said):
    return lambda rules, **event: said(
        start(DECLARATIONS + rules, **CAST).send({"event": "go", **event})
    )


@pytest.fixture
def value(lines):
    return lambda expression: lines(f'rule show on go:\n    say "{{{expression}}}"\n')[0]


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("[c for c in foes by lowest c.hp]", "e, b, a, c"),
        ("[c for c in every foe by highest c.hp]", "a, c, b, e"),
        ("[15 / c.hp for c in foes where c.hp > 0 by lowest 15 / c.hp]", "3, 3, 5"),
        ("[c for c in foes by highest c.hp then lowest c.size]", "c, a, b, e"),
        ("[c for c in foes by highest c.hp is 3]", "b, a, c, e"),
        ("[c for c in foes by lowest c.speed]", "c, a, e, b"),
        ("[c for c in foes by highest c.speed]", "e, a, c, b"),
        ("count([c for c in foes where c.hp > 9 by lowest c.hp])", "0"),
        ("first(foes, 2) + first(foes, 0) + first(foes, -1) + first(foes, 9)", "a, b, a, b, c, e"),
        ("unique([c.hp for c in foes])", "5, 3, 0"),
        ("unique([[1], [2], [1]])", "1, 2"),
        ("[remainder(7, 3), remainder(-7, 3), remainder(7, -3), remainder(6, 3)]", "1, 2, -2, 0"),
        (
            "[ada.size < huge, ada.size <= small, tiny < ada.size, ada.size >= large]",
            "yes, no, yes, yes",
        ),
        ("[c for c in foes where c.size < ada.size]", "b, c"),
        ("[dice_of(2d6 + 1d4 - 3), dice_of(4), dice_of((1d6 + 1) * 2)]", "2d6+1d4, 0, 1d6*2"),
        ("[average(2d6 + 1), average(1d8), average(1d4 - 3), average(7)]", "8, 4, -1, 7"),
        ("[average(1d8 * 100), average(1d6! * 10), average(2d20kh1 * 1000)]", "450, 42, 13825"),
        ("[(ada.hp)d(2 + 2), 2d(ada.hp), d(ada.hp), (0)d(4)]", "5d4, 2d5, 1d5, 0"),
        ("[exploding(1d8 + 2d6 + 1), exploding(1d6!), exploding(3)]", "1d8!+2d6!+1, 1d6!, 3"),
    ],
)
def test_an_expression_has_its_value(value, expression, shown):
    assert value(expression) == shown


def test_a_die_of_66_sides_is_not_two_digits():
    odds = dice.distribution(dice.parse(str(dice.sided(66))))
    assert dice.totals(dice.sided(66)) == [(1, 66)]
    assert odds == dice.distribution(dice.parse("1d6 * 11 + 1d11 - 11"))


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("remainder(1, ada.hp - 5)", "zero"),
        ("d(ada.hp - 5)", "no die with 0 sides"),
        ("exploding(d(1))", "every face explodes"),
    ],
)
def test_what_cannot_be_worked_out_refuses_the_event(value, expression, cause):
    with pytest.raises(houserule.Refused, match=cause):
        value(expression)


def test_a_loop_fixes_its_order_at_the_start_and_tests_where_at_each_turn(lines):
    rules = """
rule r on go:
    for who in every foe where who.hp > 0 by highest who.hp:
        say "{who}"
        set foes[4].hp to 9
        set foes[3].hp to 0
"""
    assert lines(rules) == ["a", "b", "e"]


def test_a_files_own_names_win_over_the_functions(lines):
    rules = """
record unique:
    remainder: number
define d(n: number) = n + 1
define natural(n: number) = n * 2
define times(n: number) = n * 3
rule r on go:
    let remainder = 4
    let lowest = unique(remainder).remainder
    say "{[d(1), natural(2), times(2), remainder(lowest, 3)]}"
"""
    assert lines(rules) == ["2, 4, 6, 1"]


def test_a_rule_can_stand_between_others(lines):
    rules = "".join(f'rule {name} on go: say "{name}"\n' for name in "abc")
    rules += 'rule x on go behind a ahead of b: say "x"\n'
    rules += 'rule y on go ahead of c, b behind x, a: say "y"\n'
    assert lines(rules) == ["a", "x", "y", "b", "c"]


def test_reading_a_natural_total_leaves_the_roll_as_it_was(start, said):
    rules = """
        table knocks on 2d6:
            | roll | place |
            | 2-9  | arm   |
            | 10+  | head  |
        event go
        rule r on go:
            roll knock on knocks plus 3
            say "{knock.place} {SHOWN}"
    """
    plain, read = (
        start(rules.replace("SHOWN", shown), seed=3).send({"event": "go"})
        for shown in ("0", "natural(knock)")
    )
    [roll] = [each for each in read.outputs if each.kind == "roll"]
    assert roll in plain.outputs
    assert said(read) == [f"{'head' if roll.total > 6 else 'arm'} {roll.total}"]
