"""The Odds view: what its routes give, and then what the page makes of that."""

import json
import re
from concurrent.futures import ThreadPoolExecutor, wait

import pytest
from builder_model import retype

from houserule import bundled

local = pytest.mark.parametrize("address", ["local"], indirect=True)

GAME = """entity archer:
    aim: number = 2
    hits: number = 0
event shoot:
    who: archer
rule loose on shoot:
    roll die = d4
    if die <= who.aim:
        add 1 to who.hits
## Somebody hits
question any_hit = any([a.hits > 0 for a in every archer])
"""
SHOT = "cast: {ann: {name: Ann}}\nevents: [{event: shoot, who: ann}]\n"
SLIP = "rule slip after shoot:\n    set who.aim to 1 / who.hits\n"
GOING_ON = "sharpening", "reaching"
VARIANT = 'extends "game.house"\n'


def question(text, scenario=SHOT, **asking):
    draft = {"rules": "./mine.house", "unsaved": {"./mine.house": text}}
    return {"draft": draft, "script": {"text": scenario}, "asking": asking}


def finished(bench, asked):
    while (reply := bench.call("odds/work", question=asked)).get("stage") in GOING_ON:
        pass
    return reply


def chances(reply):
    return re.findall(r"<b>([\d.]+)%", reply["html"])


def remarks(reply):
    return " ".join(each["problem"]["message"] for each in reply["remarks"])


@pytest.fixture
def game(bench, tmp_path):
    (tmp_path / "game.house").write_text(GAME)
    return bench


def test_a_variant_is_charted_beside_its_base_which_goes_without_what_it_lacks(game):
    lucky = "amend entity archer:\n    luck: number = 0\nrule r before shoot:\n"
    lucky += "    add who.luck to who.aim\n"
    reply = finished(game, question(VARIANT + lucky, SHOT.replace("Ann", "Ann, luck: 1")))
    assert (chances(reply), reply["against"]) == (["50.00", "75.00"], ["./game.house"])
    assert "<code>game</code> has no <code>luck</code>" in reply["html"] and not remarks(reply)
    assert chances(finished(game, question(VARIANT, against=[]))) == ["50.00"]


def test_a_base_that_an_addon_of_the_encounter_brings_has_no_column(game, tmp_path):
    (tmp_path / "old.house").write_text(VARIANT)
    (tmp_path / "new.house").write_text('extends "old.house"\n')
    (tmp_path / "luck.house").write_text(VARIANT)
    asked = question('extends "luck.house"\nextends "old.house"\n', "with: [new.house]\n" + SHOT)
    assert finished(game, asked)["against"] == ["./luck.house"]


def test_rules_with_no_base_stand_beside_their_saved_selves(bench, tmp_path):
    (tmp_path / "mine.house").write_text(GAME)
    reply = finished(bench, question(GAME.replace("= 2", "= 1")))
    assert chances(reply) == ["50.00", "25.00"] and "as saved" in reply["html"]


def test_a_failure_leaves_no_figures_however_often_it_is_asked(game):
    asked = question(VARIANT + SLIP)
    for _ in range(3):
        reply = finished(game, asked)
        assert (reply["stage"], reply["html"]) == ("failed", "")
    [remark] = reply["remarks"]
    assert remark["problem"]["place"] == "mine.house:3"
    assert "`slip`" in remarks(reply) and "50.00% of fights" in remarks(reply)
    lines = game.call("odds/fight", question=asked, which=remark["which"])["lines"]
    assert lines[-1]["style"] == "refused"
    assert game.call("odds/report", question=asked)["failed"]


@pytest.mark.slow
def test_fights_that_never_end_are_shown_as_stalemates(bench):
    wall = "{from: commoner, max_hp: 9000, attacks: [], hero: %s}"
    scenario = f"cast: {{a: {wall % 'yes'}, b: {wall % 'no'}}}\nevents: [{{event: fight}}]"
    asked = question("extends srd-encounters\n", scenario, against=[])
    reply = bench.call("odds/work", question=asked)
    assert "stalemate" in reply["headline"].lower() and chances(reply)[0] == "100"


def test_a_refusal_is_told_with_a_fight_to_read_and_an_idle_rule_is_named(game):
    rules = 'rule fussy after shoot:\n    require who.hits > 0 else "Try harder."\n'
    asked = question(f'{VARIANT}{rules}rule idle on shoot when who.aim > 9:\n    say "Oh."\n')
    reply = finished(game, asked)
    [remark] = reply["remarks"]
    assert "`fussy`" in remarks(reply) and "idle" in reply["html"].partition("Never reached")[2]
    told = game.call("odds/fight", question=asked, which=remark["which"])
    assert "Try harder." in told["lines"][told["moment"]]["text"]


@pytest.mark.parametrize("values", ["1..3", "1-3", "1 to 3", "1, 2, 3"])
def test_a_range_is_read_as_it_is_typed(game, values):
    reply = finished(game, question(GAME, sweeps=[f"ann.aim={values}"]))
    assert chances(reply) == ["25.00", "50.00", "75.00"] and "Ann’s aim" in reply["html"]


def test_a_sweep_of_a_level_plays_the_presets_of_those_levels(bench, tmp_path):
    (tmp_path / "bows.yaml").write_text("".join(f"bow-{n}: {{aim: {4 - n}}}\n" for n in (1, 2, 3)))
    scenario = "presets: bows.yaml\n" + SHOT.replace("name: Ann", "from: bow-1")
    reply = finished(bench, question(GAME, scenario, sweeps=["ann.level=1-3"]))
    assert chances(reply) == ["75.00", "50.00", "25.00"] and "ann’s level" in reply["html"]


@pytest.mark.parametrize("key", ["presets: [../secret.yaml]", "with: [../secret.house]"])
def test_a_scenario_cannot_reach_outside_the_folder(bench, tmp_path, key):
    for name in "secret.yaml", "secret.house":
        (tmp_path.parent / name).write_text("the-kings-secret")
    asked = question(GAME, key)
    assert "outside the folder" in finished(bench, asked)["problems"][0]["message"]
    for route in "encounter/palette", "encounter/members":
        assert "kings" not in str(bench.call(route, draft=asked["draft"], script=asked["script"]))


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled.rulesets())
def test_every_bundled_ruleset_opens_on_an_encounter_that_has_odds(bench, name):
    draft = {"rules": name, "unsaved": {}}
    text = bench.call("encounter/fitting", draft=draft, last=None, tried=[])["examples"][0]["text"]
    script = {"text": text}
    assert bench.call("encounter/palette", draft=draft, script=script)["entities"]
    members = bench.call("encounter/members", draft=draft, script=script)
    assert members and not any(each["mistakes"] for each in members)
    reply = bench.call("odds/work", question={"draft": draft, "script": script})
    assert any(0 < float(each) < 100 for each in chances(reply))


@pytest.mark.slow
def test_ready_made_heroes_are_known_as_such_and_a_newcomer_can_enter(bench):
    asked = {"draft": {"rules": "srd-encounters", "unsaved": {}}, "script": {"text": ""}}
    palette = bench.call("encounter/palette", **asked)
    players = {each["key"] for each in palette["presets"] if each["is_player"]}
    levels = {f"{kind}_{n}" for kind, some in palette["families"].items() for n in some}
    assert "wizard_5" in levels and levels <= players and "goblin" not in players
    asked["script"] = {"text": f"cast: {{a: {palette['newcomer']['facts']}}}"}
    assert bench.call("encounter/members", **asked)[0]["mistakes"] == []


@pytest.mark.slow
def test_long_odds_leave_the_server_free_and_can_be_stopped(server):
    text = GAME + "rule dawdle on shoot:\n    repeat 100000 times:\n        roll x = d1000\n"
    text += "        set who.hits to x if who.hits > x else who.hits + x\n"
    long = "cast: {ann: {}}\nevents: [{times: 1000, repeat: [{event: shoot, who: ann}]}]"
    with ThreadPoolExecutor(1) as thread:
        slow = thread.submit(server.call, "odds/report", question=question(text, long))
        assert server.call("encounter/listing", revision="") == []
        while wait([slow], timeout=0.2).not_done:
            server.call("odds/stop")
        assert slow.result()["kind"] == "Stopped"
    assert chances(finished(server, question(GAME))) == ["50.00"]


def percentages(cells):
    return [float(re.match(r"[\d.]+", each)[0]) for each in cells.all_inner_texts()]


def member(tab, name):
    return tab("#builder").get_by_role("listitem", name=name, exact=True)


def test_it_opens_on_a_partys_question_and_speaks_of_them_by_their_names(visit, expect):
    tab = visit()
    expect(tab("#odds")).to_have_attribute("data-state", "done")
    expect(tab("#chart")).to_contain_text("The heroes win")
    retype(member(tab, "Ilsa").get_by_label("Name", exact=True), "Old Nan")
    assert tab("#chart").get_attribute("aria-busy") == "true"
    tab.press("Remove Dragon")
    expect(tab("#builder")).to_contain_text("There are no foes")
    tab.press("Add foes…")
    tab.page.keyboard.type("goblin\n")
    retype(member(tab, "Goblin").get_by_label("How many"), "4")
    assert percentages(tab.figures("The heroes win")) == [100, 100]
    tab.figures("The heroes win").last.get_by_role("button").click()
    expect(tab("#fight")).to_contain_text("Goblin 4")
    expect(tab("#fight")).to_contain_text("Old Nan")
    expect(tab("#fight-summary")).to_contain_text("The heroes win: yes.")
    expect(tab("#moment")).to_be_in_viewport()
    tab.press("Close")
    with tab.page.expect_download() as download:
        tab.press("Download report")
    report = download.value.path().read_text("utf-8").lower()
    assert "each creature" in report
    assert "old nan" in report and "count: 4" in report and "ilsa" not in report
    tab.press("Add foes…")
    tab.page.keyboard.type("orc\n")
    expect(tab("#chart")).to_contain_text("Orc: Aggressive")


def test_another_game_is_built_swept_and_asked_about_until_another_encounter(visit, expect):
    tab = visit(GAME)
    tab.show("Odds")
    assert percentages(tab.figures("Somebody hits")) == [50]
    tab.page.get_by_label("Add another event").select_option("shoot")
    assert percentages(tab.figures("Somebody hits")) == [75]
    member(tab, "first").get_by_text("Numbers").click()
    member(tab, "first").get_by_label("Change something else").select_option("aim")
    member(tab, "first").get_by_text("↔").last.click()
    retype(tab.page.get_by_label("Try first’s aim at"), "1 to 3")
    expect(tab("#chart .figure")).to_have_text(["43.75%", "75.00%", "93.75%"])
    tab.page.get_by_text("Ask something else").click()
    retype(tab.page.get_by_label("Odds of"), "first.hitz")
    expect(tab("#odds-problems")).to_contain_text("did you mean hits?")
    tab.write("other.yaml", SHOT)
    tab.page.get_by_label("Encounter file").select_option("./other.yaml")
    assert percentages(tab.figures("Somebody hits")) == [50]
    expect(tab("#sweeps")).to_be_empty()
    tab.page.get_by_label("Encounter file").select_option("./scenario.yaml")
    expect(tab.page.get_by_label("Try first’s aim at")).to_have_value("1 to 3")


@local
def test_a_slip_takes_the_figures_away_and_offers_a_fight(visit, expect):
    tab = visit(GAME)
    assert percentages(tab.figures("Somebody hits")) == [50]
    tab.type_at_end(SLIP)
    expect(tab("#odds-problems")).to_contain_text("mine.house:13")
    expect(tab("#chart")).to_be_empty()
    tab.press("Read one of these fights")
    expect(tab("#fight")).to_contain_text("slip")
    tab.press("Close")
    tab.type_at_end("rule lost on nothing:\n    stop\n")
    tab.show("Odds")
    expect(tab("#odds-problems")).to_contain_text("nothing")
    tab.press("Mend the rules")
    expect(tab("#problems")).to_be_visible()


def test_columns_that_a_helper_works_out_are_taken_as_they_are(game, tmp_path, monkeypatch):
    from houserule.odds.inquiry import Inquiry
    from houserule.web.dispatcher import Workbench

    asked = question(GAME, sweeps=["ann.aim=1..4"])
    helper, done, taken = Workbench(game.opening, is_static=True), "", []
    while (column := game.call("odds/share", question=asked, done=done)) is not None:
        body = json.dumps({"question": asked, "column": column})
        while not (done := json.loads(helper.answer("odds/column", body))):
            pass
        taken.append(column)
    begun, steps = [], Inquiry.steps
    monkeypatch.setattr(Inquiry, "steps", lambda *given: begun.append(1) or steps(*given))
    assert chances(finished(game, asked))[:4] == ["25.00", "50.00", "75.00", "100.00"]
    assert (taken, len(begun)) == ([3, 2, 1], 1)


def test_a_server_takes_no_column_from_its_page(server):
    body = json.dumps({"question": question(GAME), "done": ""})
    assert server.request(f"/{server.token}/api/odds/share", body=body).status == 400


@local
def test_the_tutorials_question_is_answered_in_words_and_then_with_reasons(visit, expect):
    tab = visit()
    tab("#rules").select_option("giving-quarter")
    tab("#scenario").select_option(label="Mercy at the toll bridge")
    expect(tab("#chart .roster")).to_contain_text("Captain Holt")
    expect(tab("#odds")).to_have_attribute("data-state", "done")
    expect(tab("#chart .verdict")).to_contain_text("lowers the number of foes killed")
    expect(tab("#chart .verdict")).to_contain_text("other assumptions about play")
    tab.figures("Captain Holt").last.get_by_role("button").click()
    expect(tab("#fight-summary")).to_contain_text(re.compile("Captain Holt drops[^.]* dies"))
    expect(tab("#moment")).to_have_text("Captain Holt is dead.")
    expect(tab("#moment")).to_be_in_viewport()
    first = tab("#fight").text_content()
    tab.press("Another")
    expect(tab("#fight")).not_to_have_text(first)
    expect(tab("#moment")).to_have_text("Captain Holt is dead.")
    tab.press("Close")
    tab.page.get_by_label("Show why").check()
    expect(tab("#chart .why").last).to_contain_text("Why, under giving-quarter")
    expect(tab("#chart .why").last.get_by_role("img")).to_have_count(1)
