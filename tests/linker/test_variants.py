import pytest

import houserule

BASE = """
    setting winds: number = 1
    track bonus: number = 1
    enum stance: standing
    entity brawler:
        grit: number = 5
    event go
    table knocks on d6:
        | roll | text | days: number |
        | 1-3  | low  | 1            |
        | 4-6  | high | 2            |
    table gear by name:
        | name | price: number |
        | rope | 1             |
    threshold low on go: bonus falls to 0
    threshold lower on go: bonus falls to -1 unless low
    rule first on go:
        say "first {bonus} {winds}"
    rule second on go behind first:
        say "{[knocks[n].text + "{knocks[n].days}" for n in [1, 2, 3, 4, 5, 6]]}"
    rule third after go:
        ask stay
    prompt stay:
        "Stay?"
        default option here "Here"
        option there "There"
"""
FIRST = 'replace rule first on go:\n    say "{}"\n'
ROW = "amend table knocks:\n    | roll | text |\n    | {} | {} |\n"
OPTION = 'amend prompt stay:\n    replace option here "{}"\n'


@pytest.fixture
def load(write):
    """Load `top`, which extends each of the other texts, which each extend the base."""

    def load(top, *middles):
        files = {"base.house": BASE}
        files |= {f"m{n}.house": f'extends "base"\n{text}' for n, text in enumerate(middles)}
        bases = [name for name in files if name != "base.house"] or ["base.house"]
        extends = "".join(f'extends "{name}"\n' for name in bases)
        return houserule.load(write(files | {"top.house": extends + top}))

    return load


def play(rules):
    step = rules.start(0).send({"event": "go"})
    options = [option.text for option in step.prompt.options] if step.prompt else None
    return [each.text for each in step.outputs if each.kind == "say"], options


def mistakes(load, *texts):
    with pytest.raises(houserule.CheckFailed) as caught:
        load(*texts)
    return caught.value.diagnostics


def test_a_replacement_keeps_its_place_in_the_order(load):
    lines, _ = play(load('rule added on go:\n    say "added"\n' + FIRST.format("new")))
    assert (lines[0], lines[2]) == ("new", "added")


def test_an_amendment_overlays_only_the_totals_and_columns_that_it_names(load):
    assert play(load(ROW.format("3-4", "mid")))[0][1] == "low1, low1, mid1, mid2, high2, high2"


def test_a_replaced_table_keeps_the_types_of_its_columns(load):
    table = "replace table knocks on d6:\n    | roll | text | days |\n    | 1-6 | all | 7 |\n"
    assert load(table + "define sum_of = knocks[1].days + 1\n").program.tables["knocks"].rows


def test_options_can_be_added_replaced_and_removed(load):
    top = OPTION.format("Hither") + '    remove option there\n    option away "Away"\n'
    assert play(load(top))[1] == ["Hither", "Away"]


def test_a_variants_default_option_takes_over(load):
    rules = load('amend prompt stay:\n    default option away "Away"\n')
    assert rules.start(0).send({"event": "go"}).prompt.default == "away"


def test_hints_and_unless_lapse_with_what_they_name(load):
    lines, _ = play(load("remove rule first\nremove threshold low\nset winds to 2\n"))
    assert len(lines) == 1


def test_what_still_uses_a_removed_prompt_is_an_error(load):
    [found] = mistakes(load, "remove prompt stay\n")
    assert (found.span.source.name[-10:], found.related[0][0].line) == ("base.house", 2)


def test_a_variants_new_field_never_changes_a_base_rules_meaning(load):
    top = 'amend event go:\n    bonus: number = 9\nrule own on go:\n    say "own {bonus}"\n'
    lines, _ = play(load(top))
    assert (lines[0], lines[2]) == ("first 1 1", "own 9")


def test_a_base_cannot_see_its_sibling(load):
    [found] = mistakes(load, "", "track luck: number = 1\n", "define lucky = luck > 0\n")
    assert found.message == "nothing here is called `luck`"


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("replace rule frist on go:\n    stop\n", "did you mean `first`?"),
        ("amend entity brawler:\n    luck: number\n", "add one"),
        ("amend prompt stay:\n    remove option hear\n", "did you mean `here`?"),
        ("set winds to 2\nset winds to 3\n", "keep one"),
    ],
)
def test_a_slip_in_a_variant_is_one_error_with_its_cure(load, text, cure):
    [found] = mistakes(load, text)
    assert cure in found.cure


@pytest.mark.parametrize(
    ("text", "cure"),
    [
        ("rule first on go:\n    stop\n", "write `replace rule`"),
        ('setting winds: number = 2\nrule x on go:\n    say "{winds}"\n', "write `set winds to"),
        ("entity brawler:\n    luck: number\n", "write `amend entity brawler`"),
        ("amend entity brawler:\n    grit: number = 1\n", "write `replace` before it"),
        ('amend prompt stay:\n    option here "Again"\n', "write `replace option`"),
    ],
)
def test_a_name_that_a_base_has_too_is_one_warning_with_its_cure(load, text, cure):
    [found] = load(text).warnings
    assert cure in found.cure


CONFLICTS = {
    "rule": (FIRST.format("a"), FIRST.format("b"), FIRST.format("c")),
    "removal": (FIRST.format("a"), "remove rule first\n", "remove rule first\n"),
    "setting": ("set winds to 2\n", "set winds to 3\n", "set winds to 4\n"),
    "option": (OPTION.format("a"), OPTION.format("b"), OPTION.format("c")),
    "row": (ROW.format("1-2", "a"), ROW.format("2-3", "b"), ROW.format("2", "c")),
    "addition": ("define x = 1\n", "define x = 2\n", "replace define x = 3\n"),
    "replaced and amended": (
        'replace prompt stay:\n    "Go?"\n    option here "a"\n',
        OPTION.format("b"),
        'replace prompt stay:\n    "Well?"\n    option here "c"\n',
    ),
}


@pytest.mark.parametrize(("one", "other", "settled"), CONFLICTS.values(), ids=CONFLICTS)
def test_bases_that_disagree_conflict_in_either_order_until_settled(load, one, other, settled):
    for order in (one, other), (other, one):
        [found] = mistakes(load, "", *order)
        places = {span.source.name[-8:] for span in (found.span, found.related[0][0])}
        assert places == {"m0.house", "m1.house"}
        assert "settle it with your own" in found.cure
    assert play(load(settled, one, other)) == play(load(settled, other, one))


@pytest.mark.parametrize("change", [one for one, _, _ in CONFLICTS.values()], ids=CONFLICTS)
def test_the_same_change_twice_merges(load, change):
    assert play(load("", change, "# Spelt another way.\n" + change)) == play(load(change))


def test_different_additions_merge(load):
    one = ROW.format("1", "a") + 'amend prompt stay:\n    option up "Up"\namend enum stance: down\n'
    other = (
        ROW.format("6", "b") + 'amend prompt stay:\n    option on "On"\namend enum stance: out\n'
    )
    lines, options = play(rules := load("", one, other))
    assert (lines[1], options) == (
        "a1, low1, low1, high2, high2, b2",
        ["Here", "There", "Up", "On"],
    )
    assert list(rules.program.enums["stance"].values) == ["standing", "down", "out"]


def test_the_two_house_rules_conflict_unless_settled():
    with pytest.raises(houserule.CheckFailed, match=r"conflict.*the rule `fall`"):
        houserule.load_text("extends giving-quarter\nextends oh-injury\n")


@pytest.mark.parametrize("name", ["brawl", "brawl-rough", "duel", "gentler-quarter"])
def test_the_designs_examples_check(shared, name):
    assert houserule.load(shared / "examples" / f"{name}.house").warnings == ()


SWING = """
    event swing:
        force: number = 1
        twice: number in [2, 2 * force] = 2 * force
    default blow jab on swing
    blow haymaker on swing
    rule tell on swing:
        say "{force} {twice}"
    event flurry
    rule again on flurry:
        do swing(blow: haymaker)
"""
HARDER = "amend event swing:\n    replace force: number = {} if blow is haymaker else 1\n"


@pytest.mark.parametrize(
    ("event", "said"),
    [
        ({"event": "swing"}, "1 2"),
        ({"event": "swing", "blow": "haymaker"}, "5 10"),
        ({"event": "swing", "blow": "haymaker", "twice": 10}, "5 10"),
        ({"event": "swing", "blow": "haymaker", "force": 3}, "3 6"),
        ({"event": "flurry"}, "5 10"),
    ],
)
def test_a_replaced_field_keeps_its_place_and_its_default_reads_the_blow(write, event, said):
    files = {"base.house": SWING, "top.house": 'extends "base"\n' + HARDER.format(5)}
    step = houserule.load(write(files)).start().send(event)
    assert [each.text for each in step.outputs if each.kind == "say"] == [said]


def test_only_a_field_that_is_there_can_be_replaced(load):
    with pytest.raises(houserule.CheckFailed, match="there is no field `girt` to replace"):
        load("amend entity brawler:\n    replace girt: number = 6\n")


def test_two_bases_cannot_replace_a_field_in_different_ways(load):
    grit = "amend entity brawler:\n    replace grit: number = {}\n"
    with pytest.raises(houserule.CheckFailed, match="the field `grit`"):
        load("", grit.format(6), grit.format(7))
    game = load(grit.format(8), grit.format(6), grit.format(7)).start()
    game.send({"event": "enter", "id": "a"})
    assert game.state["entities"]["a"]["grit"] == 8


@pytest.mark.parametrize(
    "use",
    [
        "rule r on short_rest:\n    stop",
        'rule r after dies:\n    say "{who.rank}"',
        'rule r after dies:\n    say "{round}"',
        "rule r after dies:\n    do condition(target: who, condition: exhaustion)",
    ],
)
def test_a_name_from_an_add_on_says_what_to_extend(use):
    with pytest.raises(houserule.CheckFailed, match="add `extends srd-encounters`"):
        houserule.load_text(f"extends srd-5e\n{use}\n", addons=["srd-encounters"])
