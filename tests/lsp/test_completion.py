import pytest

RULE = "rule mine on stroke:\n    "
FIELDS = ["name", "mood", "toy", "naps"]


@pytest.fixture
def offers(editor, file):
    def offers(text, head='extends "base"\n'):
        at = editor.type(file, head + text)
        return editor.ask("completion", editor.lsp.CompletionParams(editor.document(file), at))

    return offers


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (RULE + "say who.¦", FIELDS),
        (RULE + "if who.mo¦\n    say 1", FIELDS),
        (RULE + "if who.¦:", FIELDS),
        (RULE + "set who.¦", FIELDS),
        (RULE + "add max(1, who.¦\n    stop\n", FIELDS),
        (RULE + 'say "😀 {who.¦', FIELDS),
        (RULE + 'say "{who.¦} sleeps"', FIELDS),
        (RULE + "let all = [c.¦ for c in every cat]", FIELDS),
        (RULE + "let = = (\n    let c = who\n    require c.¦", FIELDS),
        (RULE + "if ) what:\n        say who.¦", FIELDS),
        (RULE + "do stroke(\n        who: who,\n        gently: who.¦\n    )", FIELDS),
        (RULE + "say who.toy.¦", ["name", "fun"]),
        ("rule mine on stroke when who.¦", FIELDS),
        ("define f(c: cat) = c.¦", FIELDS),
        ("threshold low on stroke: who.¦", FIELDS),
        (RULE + "do ¦", ["stroke", "feed"]),
        (RULE + "do stroke(¦", ["who", "gently"]),
        (RULE + "ask ¦", ["flee"]),
        (RULE + "add 1 to who.naps until next ¦", ["stroke", "feed"]),
        (RULE + "add 1 to who.naps until stroke(¦", ["who", "gently"]),
        (RULE + "do stroke(who) at the 2nd ¦", ["stroke", "feed"]),
        (RULE + "do stroke(who) if ¦", ["able"]),
        (RULE + "let all = [c for c in every cat by lowest c.¦", FIELDS),
        ("question q = times(stroke where who.¦", FIELDS),
        (RULE + "let all = every ¦", ["cat"]),
        ("rule mine after ¦", ["stroke", "feed", "enter", "leave"]),
        ("blow kick on ¦", ["stroke", "feed"]),
        ("rule mine ¦", ["after", "before", "on"]),
        ("rule mine on stroke behind ¦", ["purr", "blink"]),
        ("replace rule ¦", ["purr", "blink"]),
        ("replace table l¦", ["toys", "luck"]),
        ("remove prompt ¦", ["flee"]),
        ("amend entity ¦", ["cat"]),
        ("amend ¦", ["entity", "enum", "event", "kind", "prompt", "record", "table"]),
        ("amend prompt flee:\n    remove option ¦", ["run", "stay"]),
        ("set ¦", ["lives"]),
        ("table t on d2:\n    | roll | m: mood |\n    | 1-2 | c¦ |", ["calm", "cross"]),
        (RULE + "stop  # who.¦", []),
        (RULE + 'say "who.¦"', []),
        (RULE + "roll x = 1d¦", []),
        (RULE + "let ¦", []),
    ],
)
def test_only_what_fits_is_offered(offers, text, wanted):
    assert [item.label for item in offers(text)] == wanted


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (RULE + "set who.mood to ¦", ["calm", "cross", "who"]),
        (RULE + "if who.mood is not c¦", ["calm", "cross"]),
        (RULE + "if who.mood in [calm, ¦", ["calm", "cross"]),
        (RULE + "set who.toy to ¦", ["ball", "red_dot"]),
        (RULE + "let a = 1\n    say ¦\n    let b = 2", ["a", "who", "gently", "lives"]),
        (RULE + "set ¦", ["who", "gently"]),
        (RULE + "let n = m¦(1, 2)", ["min", "max"]),
        ("track t: ¦", ["number", "flag", "text", "dice", "mood", "cat"]),
        ("prompt p(c: list of ¦", ["number", "flag", "text", "dice", "mood", "cat"]),
        ("entity dog:\n    friend: ¦", ["number", "flag", "text", "dice", "mood", "cat"]),
    ],
)
def test_the_likeliest_come_first(offers, text, wanted):
    assert [item.label for item in offers(text)][: len(wanted)] == wanted


def test_keywords_are_those_of_the_place(offers):
    top, inside = ({item.label for item in offers(text)} for text in ("ru¦", RULE + "¦"))
    assert {"rule", "replace"} <= top - inside
    assert {"roll", "say"} <= inside - top


def test_a_bundled_name_replaces_all_that_is_typed_of_it(offers):
    [item] = [each for each in offers("extends giving-q¦", "") if each.label == "giving-quarter"]
    assert (item.text_edit.range.start.character, item.text_edit.range.end.character) == (8, 16)


def test_an_offer_has_its_type_and_its_text(offers):
    item = offers(RULE + "say who.¦")[1]
    assert (item.detail, item.documentation[:12]) == ("mood: mood", "Shown by the")
