import pytest

import houserule

RULES = """
    enum limb: arm, leg
    entity brawler:
        coins: number = 3
    table drinks by name:
        | name      | price: number |
        | Small ale | 1             |
        | Wine      | 4             |
    event go:
        who: brawler
    event order:
        who: brawler
    rule waver on go:
        add 1 to who.coins
        roll nerve = 1d20
        ask stay_or_run(who) as choice
        say "{choice}"
    prompt stay_or_run(who: brawler) to who:
        "Stay, {who}?"
        option stay "Stay"
        default option bribe "Bribe" when who.coins > 5
        option run "Run for it":
            ask tip(who)
            say "note: {note}"
        option fly "Fly":
            require no else "No wings."
    prompt tip(who: brawler) to who:
        "How much?"
        answer coins: number from 1 to who.coins = 99:
            subtract coins from who.coins
    rule serve on order:
        ask which_drink(who) as drink
        ask which_limb as limb
        ask whom as other
        ask toast as words
        say "{drink.name otherwise "nothing"}, {limb}, {other otherwise who}, {words}"
    prompt which_drink(who: brawler):
        "Drink?"
        answer drink: drinks in [d for d in drinks where d.price <= who.coins]
    prompt which_limb:
        "Limb?"
        answer limb: limb = leg
    prompt whom:
        "Whom?"
        answer other: brawler
    prompt toast:
        "Toast?"
        answer words: text = "Cheers"
"""
GO = {"event": "go", "who": "bram"}
ORDER = {"event": "order", "who": "bram"}


@pytest.fixture
def game(start):
    return start(RULES, bram={}, osk={"name": "Osk"})


def coins(game):
    return game.state["entities"]["bram"]["coins"]


def test_a_prompt_waits_with_the_options_on_offer(game):
    prompt = game.send(GO).prompt
    assert (prompt.kind, prompt.name, prompt.to) == ("choice", "stay_or_run", "bram")
    assert (prompt.text, prompt.default) == ("Stay, bram?", "stay")
    assert [option.name for option in prompt.options] == ["stay", "run", "fly"]
    assert coins(game) == 4


def test_the_default_option_is_the_default_when_it_is_on_offer(game, said):
    game.send({"event": "override", "id": "bram", "coins": 9})
    game.send(GO)
    step = game.answer()
    assert (said(step), step.outputs[0].default) == (["bribe"], True)


def test_no_output_is_given_twice_and_no_write_is_made_twice(game, said):
    steps = [game.send(GO), game.answer("RUN", note="Bye."), game.answer("2")]
    assert [[each.kind for each in step.outputs] for step in steps] == [
        ["event", "change", "roll", "prompt"],
        ["answer", "prompt"],
        ["answer", "change", "say", "say"],
    ]
    assert (said(steps[2]), coins(game), game.prompt) == (["note: Bye.", "run"], 2, None)


def test_a_default_out_of_range_gives_way_to_the_nearest_number(game):
    game.send(GO)
    prompt = game.answer("run").prompt
    assert (prompt.kind, prompt.low, prompt.high, prompt.default) == ("value", 1, 4, 4)


@pytest.mark.parametrize("bad", ["bribe", "walk", 3, 1.5, ["stay"], {"x": 1}, True])
def test_a_bad_answer_leaves_the_prompt_open(game, bad):
    prompt = game.send(GO).prompt
    with pytest.raises(houserule.Invalid, match="not on offer"):
        game.answer(bad)
    assert (game.prompt, coins(game)) == (prompt, 4)


def test_while_a_prompt_waits_send_raises_and_undo_abandons(game):
    game.send(GO)
    with pytest.raises(houserule.Invalid, match="is waiting"):
        game.send(GO)
    game.undo()
    assert (game.prompt, coins(game), list(game.state["entities"])) == (None, 3, ["bram", "osk"])


def test_a_refusal_after_an_answer_undoes_the_whole_event(game):
    game.send(GO)
    with pytest.raises(houserule.Refused, match="No wings"):
        game.answer("fly")
    assert (game.prompt, coins(game)) == (None, 3)


def test_changing_the_sent_event_does_not_change_the_waiting_one(game):
    event = dict(GO)
    game.send(event)
    event["who"] = "osk"
    game.answer("stay")
    assert coins(game) == 4


def test_an_events_own_answers_are_used_and_the_unused_are_named(game, said):
    answers = {"Stay or run": [{"choice": "run", "note": "Bye."}, "stay"], "tip": 1}
    step = game.send({**GO, "answers": answers})
    assert (step.prompt, said(step)) == (None, ["note: Bye.", "run"])
    assert step.unused == (("answers", "Stay or run", 1),)


@pytest.mark.parametrize("answers", [{"stay_or_run": "bribe"}, {"stay_or_run": "run", "tip": 5}])
def test_an_events_answer_that_is_not_on_offer_is_refused(game, answers):
    with pytest.raises(houserule.Refused, match="not on offer"):
        game.send({**GO, "answers": answers})
    assert coins(game) == 3


def test_a_value_can_be_a_row_an_enum_value_an_entity_or_text(game, said):
    offers = [game.send(ORDER).prompt, game.answer("small_ale").prompt, game.answer().prompt]
    assert [[(o.name, o.text) for o in prompt.options] for prompt in offers] == [
        [("Small ale", "Small ale")],
        [("arm", "arm"), ("leg", "leg")],
        [("bram", "bram"), ("osk", "Osk")],
    ]
    game.answer("osk")
    assert said(game.answer("no")) == ["Small ale, leg, Osk, no"]


def test_a_prompt_with_nothing_on_offer_is_skipped(game):
    game.send({"event": "override", "id": "bram", "coins": 0})
    assert game.send(ORDER).prompt.name == "which_limb"


def test_choices_with_the_same_name_each_keep_an_option(start):
    game = start("""
        record pot:
            name: text
            size: number = 0
        event go
        prompt which:
            "Which?"
            answer it: pot in [pot(name: "a 3"), pot(name: "a"), pot(name: "a", size: 1)]
        rule offer on go: ask which
    """)
    prompt = game.send({"event": "go"}).prompt
    assert (len({option.name for option in prompt.options}), prompt.default) == (3, "a 3")
