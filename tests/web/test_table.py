"""Game night: the Table in real Chromium, with real dice."""

import random
import re

import pytest

SIZES = {"desktop": (1280, 800), "tablet": (820, 1180), "phone": (390, 844), "sideways": (844, 390)}
FIGHT = """with: [srd-encounters]
cast:
  mara: {from: fighter-3, name: Mara}
  zoe: {from: rogue-3, name: Zoe}
  maeve: {from: cleric-3, name: Maeve}
  ilsa: {from: wizard-3, name: Ilsa}
  orc: {from: orc, name: Orc, count: 3}
events: [{event: fight}]
"""


@pytest.fixture
def sit(server, browse):
    def sit(rules, dice="ask", cast=FIGHT, address=server.address, **options):
        tab = browse(address, **options)
        tab.write("mine.house", f"extends {rules}\n")
        tab("#rules").select_option("./mine.house")
        draft = {"rules": "./mine.house", "unsaved": {}}
        tab.call("table/begin", draft=draft, cast={"text": cast}, journal="game-1.jsonl", dice=dice)
        tab.show("Table")
        tab.expect(tab("#game")).to_be_visible()
        return tab

    return sit


def rest(tab):
    tab.expect(tab("#table")).not_to_have_attribute("aria-busy", "true")


def move(tab, name, within=None):
    tab.press(name, within)
    rest(tab)


def card(tab, name):
    return tab("#cards").get_by_role("listitem", name=name, exact=True)


def tap(tab, name):
    move(tab, name, card(tab, name))


def give(tab, faces):
    tab("#prompt input").first.fill(str(faces))
    move(tab, "OK")


def begin(tab, *initiative):
    """Mara, Zoe, Maeve, Ilsa and then the orcs roll these."""
    move(tab, "Start the fight")
    for face in initiative or (20, 15, 14, 10, 3, 2, 1):
        give(tab, face)
    tab.expect(tab("#standing")).to_contain_text("Round 1")


def settle(tab, rng):
    """Answers whatever is asked, by tapping the faces of the dice, until nothing is."""
    prompt = tab("#prompt")
    while prompt.is_visible():
        keys = prompt.locator(".keys button:enabled")
        if keys.count():
            keys.nth(rng.randrange(keys.count() // 2, keys.count())).click()
        elif prompt.locator(".options").count():
            prompt.locator(".options button").first.click()
        else:
            tab.press("OK")
        rest(tab)


def play_it_out(tab, expect, rng):
    move(tab, "Start the fight")
    settle(tab, rng)
    tab.page.get_by_label("Play all monsters").check()
    rest(tab)
    for _ in range(60):
        settle(tab, rng)
        if "won" in tab("#standing").inner_text():
            return
        expect(tab(".card.acting")).to_be_in_viewport(ratio=0.9)
        expect(tab("#transcript .line:not(.why):not(details *)").last).to_be_in_viewport()
        attack = tab("#doing").get_by_role(
            "button", name=re.compile("^(Longsword|Rapier|Mace|Dagger)$")
        )
        if attack.count():
            attack.first.click()
            tab(".card.target .tap").first.click()
            rest(tab)
        else:
            move(tab, "Next turn")
    raise AssertionError("the fight did not end")


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("rules", ["giving-quarter", "oh-injury"])
def test_a_whole_fight_is_played_with_real_dice(sit, expect, rules, size):
    tab = sit(rules, "players", size=SIZES[size], has_touch=size != "desktop")
    if size != "sideways":
        for each in tab(".card").all():
            expect(each).to_be_in_viewport(ratio=0.9)
    play_it_out(tab, expect, random.Random(1))
    expect(tab("#standing")).to_have_text(re.compile("The fight is won: (heroes|monsters)"))
    expect(tab.page.get_by_role("button", name="Next turn")).to_be_in_viewport()
    move(tab, "End the fight")
    settle(tab, random.Random(2))
    expect(tab("#transcript")).to_contain_text("The winners:")
    assert tab.page.evaluate("document.documentElement.scrollWidth") == SIZES[size][0]


def test_a_whole_fight_is_played_on_the_static_site_and_goes_on_after_a_reload(sit, host, expect):
    tab = sit("quarter-and-injury", "players", address=host.address)
    play_it_out(tab, expect, random.Random(1))
    tab.go()
    move(tab, "Go on with game-1.jsonl")
    expect(tab("#standing")).to_contain_text("The fight is won")


def test_an_attack_is_two_taps_and_its_dice_which_are_never_misread(sit, expect):
    tab = sit("giving-quarter")
    begin(tab)
    expect(tab(".card h3").first).to_contain_text("Mara")
    move(tab, "Longsword")
    expect(card(tab, "Mara").get_by_role("button")).to_be_disabled()
    tap(tab, "Orc 1")
    give(tab, "12+4")
    expect(tab("#refusal")).to_contain_text("is not what the dice show")
    expect(tab("#refusal")).to_be_in_viewport()
    give(tab, 12)
    expect(tab("#transcript")).to_contain_text("17 against AC 13")
    tab("#prompt input").fill("5")
    expect(tab(".sum")).to_have_text("5 + 5 = 10")
    move(tab, "OK")
    expect(card(tab, "Orc 1")).to_contain_text("5 / 15 hp")

    move(tab, "Back")
    move(tab, "Give a total")
    give(tab, 6)
    expect(card(tab, "Orc 1")).to_contain_text("9 / 15 hp")
    move(tab, "Undo")
    expect(card(tab, "Orc 1")).to_contain_text("15 / 15 hp")
    move(tab, "Redo")
    expect(card(tab, "Orc 1")).to_contain_text("9 / 15 hp")


def test_mercy_is_said_in_words_and_an_undone_event_comes_back_in_its_form(sit, expect):
    tab = sit("giving-quarter")
    begin(tab)
    move(tab, "Longsword, merciful")
    tap(tab, "Orc 1")
    expect(tab("#prompt h2")).to_have_text("To hit: d20 with disadvantage")
    move(tab, "Undo")
    expect(tab("#event [name=blow]")).to_have_value("merciful")
    tab("#event summary").last.click()
    tab("#event input[name=distance]").press("Enter")
    expect(tab("#prompt h2")).to_have_text("To hit: d20 with disadvantage")
    move(tab, "Undo")
    move(tab, "Cancel")
    move(tab, "Longsword")
    tab.page.get_by_label("Advantage", exact=True).check()
    tap(tab, "Orc 2")
    move(tab, "Undo")
    expect(tab("#event [name=advantage]")).to_be_checked()
    expect(tab("#event [name=target]")).to_have_value("orc2")


def hurt(tab, name, amount):
    tap(tab, name)
    move(tab, "Hurt")
    tab("#doing").get_by_label("Amount").fill(str(amount))
    move(tab, "Hurt")


def test_the_dying_and_the_dead_look_different_and_reviving_leaves_no_failed_save(sit, expect):
    tab = sit("srd-5e")
    begin(tab)
    hurt(tab, "Orc 3", 50)
    hurt(tab, "Zoe", 24)
    expect(card(tab, "Orc 3")).to_have_class(re.compile(r"\bout\b"))
    expect(card(tab, "Zoe")).to_have_class(re.compile(r"\bdown\b"))
    move(tab, "Longsword")
    expect(card(tab, "Orc 3").get_by_role("button")).to_be_disabled()
    tab.page.get_by_label("Any target").check()
    expect(card(tab, "Orc 3").get_by_role("button")).to_be_enabled()
    move(tab, "Cancel")
    move(tab, "Next turn")
    expect(tab("#prompt")).to_contain_text(re.compile("Zoe.*Death save"))
    give(tab, 1)
    expect(card(tab, "Zoe").get_by_role("img", name="2 of 3")).to_be_visible()
    tap(tab, "Zoe")
    expect(tab("#doing [name=hp]").first).to_have_value("0")
    tab("#doing [name=hp]").first.fill("5")
    tab("#doing [name=status]").select_option("fighting")
    move(tab, "Correct")
    hurt(tab, "Zoe", 5)
    expect(card(tab, "Zoe").get_by_role("img", name="0 of 3")).to_have_count(2)


def test_hurt_is_the_acting_heros_doing_with_her_dice_several_targets_and_a_save(sit, expect):
    tab = sit("giving-quarter", "players")
    move(tab, "Start the fight")
    move(tab, "Give a total")
    for face in 21, 1, 1, 1:
        give(tab, face)
    while "Mara" not in tab("#standing").inner_text():
        move(tab, "Next turn")
    tap(tab, "Orc 1")
    move(tab, "Hurt")
    tap(tab, "Orc 2")
    expect(tab("#doing [name=source]")).to_have_value("mara")
    tab("#doing [name=amount]").fill("2d6")
    tab("#doing [name=save]").select_option("dexterity")
    tab("#doing [name=dc]").fill("40")
    move(tab, "Hurt")
    expect(tab("#prompt")).to_contain_text(re.compile("Mara.*Damage: 2d6"))
    give(tab, "3 4")
    for name in "Orc 1", "Orc 2":
        expect(card(tab, name)).to_contain_text("8 / 15 hp")


def test_the_spared_are_not_struck_through_and_days_can_pass(sit, expect):
    tab = sit("giving-quarter")
    begin(tab)
    for name in "Orc 1", "Orc 2":
        tap(tab, name)
        move(tab, "Surrender")
    hurt(tab, "Orc 3", 50)
    give(tab, 1)
    move(tab, "End the fight")
    expect(card(tab, "Orc 1").locator("h3")).to_have_css("text-decoration-line", "none")
    expect(card(tab, "Orc 3").locator("h3")).to_have_css("text-decoration-line", "line-through")
    move(tab, "Time passes")
    type_in(tab, "3\n")
    expect(tab("#transcript")).to_contain_text("Time passes: 3 days.")


def test_a_card_shows_a_condition_with_its_duration(sit, expect):
    tab = sit("srd-5e")
    tap(tab, "Orc 1")
    move(tab, "Condition")
    tab("#doing [name=condition]").select_option("poisoned")
    tab("#doing [name=rounds]").fill("3")
    move(tab, "Condition")
    expect(card(tab, "Orc 1")).to_contain_text("Poisoned until the 3rd turn ends")
    expect(card(tab, "Orc 1").get_by_text("poisoned")).to_have_count(2)


def test_options_say_what_they_do_and_a_double_click_acts_once(sit, expect):
    tab = sit("oh-injury")
    begin(tab)
    move(tab, "Longsword")
    tap(tab, "Orc 1")
    give(tab, 15)
    give(tab, 3)
    option = tab("#prompt [value=defend]")
    expect(option).to_contain_text("Its next attack has disadvantage.")
    option.dblclick(delay=150)
    expect(tab("#prompt h2")).to_have_text("Where is Orc 1 hurt?")
    move(tab, "Ribs")
    move(tab, "Next turn")
    tab("#undo").dblclick(delay=150)
    expect(tab("#standing")).to_contain_text("Mara’s turn")
    expect(card(tab, "Orc 1")).to_contain_text("7 / 15 hp")


def test_a_stale_tab_cannot_answer_a_question_that_it_did_not_show(sit, server):
    tab = sit("srd-5e")
    move(tab, "Start the fight")
    seen = server.call("table/view")["stamp"]
    give(tab, 20)
    reply = server.call("table/roll", text="1", seen=seen)
    assert "the game had moved on" in reply["refusal"]["message"]
    assert reply["game"]["prompt"]["who"] == "Zoe"


def test_a_new_hero_is_a_hero_and_two_goblins_can_be_told_apart(sit, expect):
    tab = sit("srd-5e")
    move(tab, "+ Add someone")
    for label, text in ("Name", "Pip"), ("Max HP", "9"), ("AC", "14"):
        tab("#doing").get_by_label(label, exact=True).fill(text)
    move(tab, "Add")
    expect(card(tab, "Pip").locator(".side")).to_have_text("heroes")
    tap(tab, "Pip")
    tab("#doing [name=hero]").select_option("no")
    move(tab, "Correct")
    expect(card(tab, "Pip").locator(".side")).to_have_text("monsters")
    for _ in range(2):
        move(tab, "+ Add someone")
        tab("#doing").get_by_label("Ready-made").fill("goblin")
        move(tab, "Add")
    expect(tab(".card h3", has_text="Goblin")).to_contain_text(["Goblin", "Goblin 2"])


@pytest.mark.parametrize("address", ["local"], indirect=True)
def test_the_foes_of_a_later_fight_are_brought_in_from_the_encounter(visit, expect):
    tab = visit("extends srd-5e\n")
    tab.show("Odds")
    later = "{event: enter, id: rat, from: bandit, name: Rat, count: 2, max_hp: 30}"
    tab.rewrite_scenario(f"cast: {{ann: {{from: fighter}}}}\nevents: [{later}]\n")
    tab.show("Table")
    move(tab, "Start")
    move(tab, "+ Add someone")
    move(tab, "Rat ×2")
    expect(card(tab, "Rat 2")).to_contain_text("30 / 30 hp")
    move(tab, "+ Add someone")
    expect(tab("#doing")).not_to_contain_text("From the encounter")


def test_the_players_see_no_monsters_numbers(sit, server, expect):
    tab = sit("srd-5e")
    begin(tab)
    move(tab, "Longsword")
    tap(tab, "Orc 1")
    give(tab, 12)
    give(tab, 2)
    tab.press("Game menu")
    with tab.page.context.expect_page() as opened:
        tab.press("Open the players’ view")
    players = opened.value
    assert server.token not in str(
        players.evaluate("[location.href, document.referrer, {...localStorage}]")
    )
    expect(players.get_by_role("log")).to_contain_text("17: a hit.")
    expect(players.get_by_role("listitem", name="Mara")).to_contain_text("28 / 28 hp")
    expect(players.get_by_role("listitem", name="Orc 1")).not_to_contain_text("hp")
    assert not re.search(r"AC 13|8 hp", players.get_by_role("log").inner_text())
    move(tab, "Next turn")
    expect(players.locator("#standing")).to_contain_text("Zoe’s turn")


def test_after_a_restart_it_goes_on_under_the_journals_own_rules(serving, browse, tmp_path, expect):
    with serving(tmp_path) as first:
        rules = {"rules": "oh-injury", "unsaved": {}}
        cast = {"text": FIGHT}
        first.call("table/begin", draft=rules, cast=cast, journal="friday", dice="players")
        first.call("table/send", name="next_turn", filled={})
    with serving(tmp_path) as second:
        tab = browse(second.address)
        tab.show("Table")
        move(tab, "Go on with friday")
        expect(tab("#prompt")).to_contain_text("Initiative")
        expect(tab("#terms")).to_contain_text("oh-injury + srd-encounters")
        expect(tab("#dice")).to_have_value("players")
        expect(tab("#rules")).to_have_value("oh-injury")
        tab.show("Handout")
        expect(tab.page.frame_locator("#sheet").locator("h1")).to_contain_text("Injury")


def test_rules_that_say_nothing_of_the_table_get_forms_and_why(visit, expect):
    tab = visit("extends wild-die\n")
    tab.show("Table")
    expect(tab("#cast option").first).to_have_text("The encounter in the Odds view")
    tab("#first-dice").select_option("roll")
    move(tab, "Start")
    move(tab, "Attack")
    expect(tab("#transcript")).to_contain_text("attacks")
    expect(tab("#transcript .why")).to_have_count(0)
    tab.press("Game menu")
    tab.page.get_by_label("Why").check()
    expect(tab("#transcript")).to_contain_text("fired")


def type_in(tab, text, delay=60):
    for at, part in enumerate(text.split("\t")):
        if at:
            tab.page.keyboard.press("Tab", delay=delay)
        tab.page.keyboard.type(part, delay=delay)


def slow_down(tab, milliseconds=400):
    """Every reply from the server comes late. The static site's worker is slow of itself."""
    script = """(wait) => {
      const fetch = window.fetch;
      window.fetch = async (...given) => {
        const response = await fetch(...given);
        await new Promise((wake) => setTimeout(wake, wait));
        return response;
      };
    }"""
    tab.page.evaluate(script, milliseconds)


def test_rolls_can_be_typed_faster_than_they_are_answered(sit, expect):
    tab = sit("srd-5e")
    move(tab, "Start the fight")
    slow_down(tab)
    type_in(tab, "20\n15\n14\n99\n3\n")
    expect(tab("#news")).to_contain_text("No roll took 3.")
    expect(tab("#prompt input")).to_have_value("99")
    expect(tab("#refusal")).to_contain_text("99")
    tab.page.keyboard.press("ControlOrMeta+a")
    type_in(tab, "10\n3\n2\n1\n")
    expect(tab("#standing")).to_contain_text("Round 1")
    rolls = re.findall(r"d20 → (\d+)", tab("#transcript").inner_text())
    assert rolls == ["20", "15", "14", "10", "3", "2", "1"]


def test_an_attack_is_typed_into_a_form_and_a_slip_stays_in_its_box(sit, expect):
    tab = sit("srd-5e")
    move(tab, "+ Add someone")
    slow_down(tab)
    expect(tab("#doing [name=name]")).to_be_focused()
    type_in(tab, "Sir Aldric the Bold\t\t\t\t27\t16")
    tab.press("Add to Attacks")
    type_in(tab, "bite\t\n2d6+\n")
    damage = tab.page.get_by_role("group", name="Attacks 1").get_by_label("Damage", exact=True)
    expect(damage).to_have_attribute("aria-invalid", "true")
    expect(tab("#doing .item .reason")).to_contain_text("2d6+")
    expect(damage).to_be_focused()
    tab.page.keyboard.press("End")
    type_in(tab, "3\n")
    expect(card(tab, "Sir Aldric the Bold")).to_contain_text(re.compile("27 / 27 hp.*ac 16"))
    [bite] = tab.call("table/card", id="Sir Aldric the Bold")["filled"]["attacks"]
    assert (bite["name"], bite["damage"]) == ("bite", "2d6+3")


def test_an_injury_is_corrected_in_a_form_while_another_tab_moves(sit, server, expect):
    cast = "cast: {b: {from: bandit, injuries: [{name: a sprain, healing: 5, days: 3}]}}"
    tab = sit("giving-quarter", cast=cast)
    tap(tab, "b")
    tab.page.get_by_role("group", name="Injuries 1").get_by_label("Days").fill("12")
    server.call("table/send", name="damage", filled={"target": "b", "amount": "2"})
    expect(tab("#doing [name=hp]").first).to_have_value("9")
    move(tab, "Correct")
    expect(card(tab, "b")).to_contain_text(
        re.compile(r"9 / 11 hp.*A sprain \(healing 5, days 12\)")
    )


def test_a_spell_is_not_cast_until_it_has_a_target(sit, expect):
    tab = sit("srd-5e", "roll")
    tap(tab, "Ilsa")
    move(tab, "Burning hands")
    expect(tab("#doing .primary")).to_be_disabled()
    tab("#doing [name=slot]").press("Enter")
    tap(tab, "Orc 1")
    move(tab, "Burning hands")
    expect(tab("#transcript .heading", has_text="casts")).to_have_text(
        ["Ilsa casts burning hands at Orc 1."]
    )


def test_the_examples_game_is_asked_about_and_opens_again_from_other_rules(visit, expect):
    tab = visit()
    tab.show("Table")
    move(tab, "Start")
    tab.press("Game menu")
    move(tab, "Leave game")
    tab("#rules").select_option("wild-die")
    tab.go().show("Table")
    tab("#journal").fill("game-1.jsonl")
    move(tab, "Start")
    expect(tab("#setup")).to_contain_text("holds a game")
    move(tab, "Go on with that game")
    expect(tab("#terms")).to_contain_text("my-rules")
    expect(tab("#rules")).to_have_value("./my-rules.house")


def test_the_handout_prints_whole_and_without_the_menus(visit, expect):
    tab = visit("extends oh-injury\n")
    tab.show("Handout")
    tab.page.get_by_label("Only what this variant changes").uncheck()
    sheet = tab.page.frame_locator("#sheet").locator("html")
    expect(sheet).to_contain_text("broken wrist")
    tab.page.emulate_media(media="print")
    expect(tab("#views")).to_be_hidden()
    expect(tab("#paper").get_by_text("broken wrist").first).to_be_visible()
    assert tab.page.pdf(format="A5").count(b"/Type /Page\n") > 2


@pytest.mark.parametrize("seed", [1, 2])
def test_whatever_is_entered_in_a_hurry_is_what_the_journal_holds(sit, address, second_tab, seed):
    """Random forms, at a typist's speed and with slow replies, and never a wait for one."""
    rng, tab = random.Random(seed), sit("srd-5e", "roll", "cast: {}", address)
    model = {}
    slow_down(tab, 300)
    for step in range(10):
        number, who = rng.randrange(10, 99), rng.choice([*model] or [None])
        match who and rng.choice(["add", "hurt", "correct", "reload", "other tab"]):
            case "hurt":
                tab.press(who, card(tab, who))
                tab.press("Hurt")
                type_in(tab, f"{number % 9}\n", rng.randrange(20, 90))
                model[who]["hp"] -= number % 9
            case "correct":
                tab.press(who, card(tab, who))
                tab("#doing [name=ac]").first.select_text()
                type_in(tab, f"{number}\n", rng.randrange(20, 90))
                model[who]["ac"] = number
            case "other tab":
                rest(tab)
                tab = second_tab(tab)
                tab.show("Table")
                tab.expect(tab(".card")).to_have_count(len(model))
                slow_down(tab, 300)
            case "reload":
                rest(tab)
                tab.go()
                if not tab.call("table/view")["game"]:
                    move(tab, "Go on with game-1.jsonl")
                slow_down(tab, 300)
            case _:
                name = f"{rng.choice(['Sir Aldric', 'Zoë', 'O’Hare'])} the {step}th"
                tab.press("+ Add someone")
                tab("#doing [name=name]").wait_for()
                type_in(tab, f"{name}\t\t\t\t1{number}\t{step}\n", rng.randrange(20, 90))
                model[name] = {"hp": 100 + number, "ac": step}
    rest(tab)
    tab.call("table/end")
    tab.call("table/resume", draft={"rules": "srd-5e", "unsaved": {}}, journal="game-1.jsonl")
    sheets = {name: tab.call("table/card", id=name)["filled"] for name in model}
    assert {who: {key: int(sheets[who][key]) for key in model[who]} for who in model} == model
    assert len(tab.call("table/view")["game"]["cards"]) == len(model)
