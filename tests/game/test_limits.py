import pytest

import houserule
from houserule import Limits

GO = {"event": "go"}


def rule(*lines, above=""):
    return f"{above}\nevent go\nrule runaway on go:\n" + "".join(f"    {line}\n" for line in lines)


DOUBLING = "define f0(n: number) = n\n" + "".join(
    f"define f{n + 1}(n: number) = f{n}(n) - f{n}(n)\n" for n in range(60)
)
THOUSAND = ["let xs = [0]", "repeat 10 times:", "    set xs to xs + xs"]
ASK = 'prompt again:\n    "Again?"\n    option more "More"'
LONG = ['let t = "x"', "repeat 16 times:", "    add t to t"]
TRACK, EVENT = "track t: list of number = []", "internal event e:\n    xs: list of number"
PAGE, READ = "record page:\n    t: text", 'prompt again(t: text):\n    t\n    option more "More"'

AT_PLAY = {
    "square": (rule("let n = 2", "repeat 100 times:", "    set n to n * n"), "number"),
    "add": (rule("let n = 2", "repeat 100 times:", "    add n to n"), "number"),
    "text": (rule('let t = "ab"', "repeat 100 times:", '    set t to "{t}{t}"'), "text"),
    "list": (rule("let xs = [1]", "repeat 100 times:", "    set xs to xs + xs"), "list"),
    "deep list": (rule(*THOUSAND, "let grid = [xs for x in xs]"), "list"),
    "shown list": (rule(*THOUSAND, f'say "{{["{"x" * 200}" for x in xs]}}"'), "text"),
    "event": (rule("do go"), "nested events"),
    "prompt": (rule("ask again", above=ASK + ":\n        ask again"), "nested events"),
    "prompts": (rule("repeat 2000 times:", "    ask again", above=ASK), "prompts"),
    "loops": (rule("repeat 99999 times:", "    repeat 99999 times:", "        let x = 1"), "steps"),
    "comprehensions": (rule(*THOUSAND, "let n = [count([y for y in xs]) for x in xs]"), "steps"),
    "appending": (rule("let xs = [1]", "repeat 99999 times:", "    add 1 to xs"), "steps"),
    "defines": (rule("let n = f60(1)", above=DOUBLING), "steps"),
    "dice": (rule("roll n = (10001)d6"), "dice"),
    "more dice": (rule("roll n = more_dice(100d6, 101)"), "dice"),
    "new dice": (rule("repeat 99999 times:", "    let d = 1d6 + 1 * 1 + 1"), "steps"),
    "kept dice": (rule("repeat 200000 times:", "    roll n = 1d6min2"), "steps"),
    "long changes": (
        rule(*THOUSAND, "repeat 9999 times:", "    set t to xs", "    set t to []", above=TRACK),
        "steps",
    ),
    "long fields": (rule(*THOUSAND, "repeat 9999 times:", "    do e(xs)", above=EVENT), "steps"),
    "long texts compared": (rule(*LONG, "repeat 9999 times:", "    let z = t is t"), "steps"),
    "long records compared": (
        rule(*LONG, "let r = page(t)", "repeat 9999 times:", "    let z = r is r", above=PAGE),
        "steps",
    ),
    "long questions": (rule(*LONG, "repeat 999 times:", "    ask again(t)", above=READ), "steps"),
    "many rolls": (rule("repeat 200 times:", "    roll n = 10000d1"), "steps"),
}


@pytest.mark.parametrize(("text", "limit"), AT_PLAY.values(), ids=AT_PLAY)
def test_a_runaway_rule_is_refused_naming_the_limit(start, text, limit):
    with pytest.raises(houserule.Refused, match=f"the limit on {limit} is") as caught:
        start(text).send({**GO, "answers": {"again": ["more"] * 2000}})
    assert "at rules.house:" in caught.value.text


CHAIN = "".join(f"define v{n} = v{n + 1}\n" for n in range(500)) + "define v500 = 1\n"
RECORDS = "record r0:\n    a: number\n" + "".join(
    f"record r{n + 1}:\n    a: r{n}\n    b: r{n}\n" for n in range(99)
)
WIDE = "".join(f"    f{n}: number = 0\n" for n in range(400))
LARGE = "setting l0: list of number = [0]\n" + "".join(
    f"setting l{n + 1}: list of number = l{n} + l{n}\n" for n in range(16)
)
AT_CHECK = {
    "wide copies": (
        rule("let a = w()", *["let b = a with (f1: 1)"] * 400, above=f"record w:\n{WIDE}"),
        "steps",
    ),
    "wide events": (rule(*["do w"] * 400, above=f"event w:\n{WIDE}"), "steps"),
    "wide cancels": (f"event w:\n{WIDE}rule r on w:\n" + "    cancel\n" * 400, "steps"),
    "wide blows": (f"event w:\n{WIDE}" + "".join(f"blow b{n} on w\n" for n in range(700)), "steps"),
    "lists in lists": (
        rule("let a0 = 1", *(f"let a{n + 1} = [a{n}]" for n in range(280))),
        "steps",
    ),
    "long tracks": (
        LARGE + "".join(f"track t{n}: list of number = l16\n" for n in range(99)),
        "steps",
    ),
    "brackets": (rule("let n = " + "(" * 5000 + "1" + ")" * 5000), "expression depth"),
    "sum": (rule("let n = " + "1 + " * 5000 + "1"), "expression depth"),
    "chain of defines": (CHAIN, "expression depth"),
    "reversed chain": ("\n".join(reversed(CHAIN.split("\n"))), "expression depth"),
    "blocks": (
        rule(*(f"{'    ' * n}if yes:" for n in range(20)), "    " * 20 + "stop"),
        "nested blocks",
    ),
    "records": (RECORDS, "nested blocks"),
    "sides": (rule("roll n = 1d1000001"), "sides"),
    "file": ("#" * 2_000_001, "file size"),
}


@pytest.mark.parametrize(("text", "limit"), AT_CHECK.values(), ids=AT_CHECK)
def test_an_oversized_file_is_refused_naming_the_limit(text, limit):
    with pytest.raises(houserule.Error, match=f"the limit on {limit} is"):
        houserule.load_text(text)


def test_the_deepest_expression_and_blocks_that_are_allowed_run(start, said):
    deep = "max(1, " * 95 + "2" + ")" * 95
    loops = [f"{'    ' * n}repeat 1 times:" for n in range(15)]
    game = start(rule(*loops, "    " * 15 + f'say "{{{deep}}}"', "    " * 15 + "stop"))
    assert said(game.send(GO)) == ["2"]


@pytest.mark.parametrize(
    ("limits", "text"),
    [
        (Limits(steps=50), rule("repeat 100 times:", "    let x = 1")),
        (Limits(number=100), rule("let n = 60", "add n to n")),
        (Limits(text=5), rule('say "{123}{456}"')),
        (Limits(list=2), rule("let xs = [1, 2, 3]")),
        (Limits(nested_events=0), rule("do inner", above="internal event inner")),
        (Limits(dice=2), rule("roll n = (3)d6")),
    ],
)
def test_a_host_can_lower_a_limit(start, limits, text):
    assert start(text).send(GO).prompt is None
    with pytest.raises(houserule.Refused, match="the limit on"):
        start(text, limits=limits).send(GO)


def test_the_number_of_entities_and_of_undos_is_limited(start):
    game = start("entity rat:\n    hp: number = 1", limits=Limits(entities=2, undo=1), a={}, b={})
    with pytest.raises(houserule.Refused, match="limit on entities is 2"):
        game.send({"event": "enter", "id": "c"})
    game.undo()
    with pytest.raises(houserule.Invalid, match="limit on undo is 1"):
        game.undo()


def test_an_entity_pays_for_the_size_of_its_defaults(start):
    fields = "".join(f"    f{n}: list of number = l16\n" for n in range(99))
    with pytest.raises(houserule.Refused, match="limit on steps"):
        start(f"{LARGE}entity hoard:\n{fields}", a={})


def test_running_an_event_again_for_each_answer_adds_up(start):
    text = rule("repeat 3000 times:", "    let x = 1", "repeat 99 times: ask again", above=ASK)
    game = start(text, limits=Limits(steps=10_000))
    assert game.send({**GO, "answers": {"again": ["more"] * 99}}).prompt is None
    with pytest.raises(houserule.Refused, match="limit on steps"):
        game.send(GO)
        for _ in range(20):
            game.answer()


def test_of_a_long_event_the_history_keeps_only_enough_to_undo_it(start):
    game = start(rule("repeat 9000 times:", "    add 1 to t", above="track t: number = 5"))
    assert len(game.send(GO).outputs) == 9001
    assert [len(log) for log in game._history] == [1]
    for each in game.rules.resume(game.save()), game:
        each.undo()
        assert each.state["tracks"] == {"t": 5}


def test_nested_conversions_do_not_double_the_code_each_time(start, said):
    numbers = "[1]"
    for _ in range(12):
        numbers = f"[highest(d) for d in ({numbers} if yes else none) otherwise [1d6]]"
    game = start(rule(f'say "{{{numbers}}}"'), limits=Limits(steps=2_000))
    assert said(game.send(GO)) == ["1"]


def test_only_the_first_of_a_great_many_unknown_names_get_suggestions():
    text = "".join(f"define name_{n} = nome_{n}\n" for n in range(500))
    with pytest.raises(houserule.CheckFailed) as caught:
        houserule.load_text(text)
    fixes = [each.fix for each in caught.value.diagnostics]
    assert (len(fixes), fixes[0], fixes[-1]) == (500, "name_0", None)
