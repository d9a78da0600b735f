"""The routes of the Table and the Handout, with no browser."""

import io
import json

import pytest

import houserule
from houserule import bundled
from houserule.scenarios.opening import open_scenario
from houserule.session.moves import bring_party
from houserule.session.session import Session

DUEL = "cast: {a: {from: bandit, hero: yes}, b: {from: bandit}}"
COIN = "track heads: number = 0\nevent toss\nrule count on toss:\n    add 1 to heads\n"


def named(rules):
    return {"rules": rules, "unsaved": {}}


def draft(text):
    return {"rules": "./mine.house", "unsaved": {"./mine.house": text}}


def begin(bench, rules, cast=DUEL, journal="game.journal", **more):
    cast = cast and {"text": cast}
    return bench.call("table/begin", draft=rules, cast=cast, journal=journal, dice="roll", **more)


def send(bench, name, /, **filled):
    return bench.call("table/send", name=name, filled=filled)


def cards(state):
    return {each["id"]: each for each in state["game"]["cards"]}


def details(card):
    return {each["label"]: each["texts"] for each in card["details"]}


def test_a_form_offers_only_the_legal_blows(bench):
    begin(bench, named("giving-quarter"))

    def blows(weapon):
        controls = bench.call("table/form", name="attack", filled={"weapon": weapon})["controls"]
        return [each["value"] for each in controls[-1]["choices"]]

    assert (blows("club"), blows("longbow")) == (["mortal", "merciful"], ["mortal"])


@pytest.mark.slow
@pytest.mark.parametrize("name", bundled.rulesets())
def test_every_event_has_a_form_and_every_card_a_sheet(bench, name):
    begin(bench, named(name), None, "")
    for who in "ab":
        needed = [each for each in bench.call("table/newcomer") if each["needed"]]
        filled = {e["name"]: e["choices"][0]["value"] if e["choices"] else "9" for e in needed}
        state = bench.call("table/add", filled=filled | {"name": who})
        assert state["refusal"] is None
    for event in state["game"]["screen"]["events"]:
        form = bench.call("table/form", name=event["name"], filled={})
        assert bool(form["controls"]) != event["bare"]
    # A sheet that is sent back untouched corrects nothing.
    sheet = bench.call("table/card", id="a")
    assert send(bench, "override", id="a", **sheet["filled"])["game"] == state["game"]


def test_a_list_of_records_is_sent_from_its_form_and_a_slip_has_its_path(bench):
    begin(bench, named("srd-5e"))
    plus = [{"amount": "2", "type": "fire"}, {"amount": "3x"}]
    refusal = send(bench, "damage", target="b", amount="1", plus=plus)["refusal"]
    assert refusal["path"] == ["plus", 1, "amount"]
    plus[1]["amount"] = "3"
    state = send(bench, "damage", target="b", amount="1", plus=plus)
    assert cards(state)["b"]["gauges"][0]["value"] == 5


@pytest.mark.parametrize(
    "fields",
    ["    most: number\n    luck: number = most\n",
     "    most: number\n    luck: number = 9\nthreshold out on tire: who.luck falls to 0\n"],
)  # fmt: skip
def test_any_game_s_hit_points_get_a_bar(bench, fields):
    rest = "event tire:\n    who: soul\nrule r on tire:\n    subtract 2 from who.luck\n"
    begin(bench, draft(f"entity soul:\n{fields}{rest}"), "cast: {ada: {most: 9}}")
    card = cards(send(bench, "tire", who="ada"))["ada"]
    assert card["gauges"] == [{"label": "luck", "value": 7, "full": 9, "look": "bar"}]


def test_a_card_lists_rows_by_name(bench):
    table = "table knacks by name:\n    | name | cost |\n    | feint | 1 |\n    | rally | 3 |\n"
    rules = draft(f"{table}entity soul:\n    known: list of knacks = []\n")
    state = begin(bench, rules, "cast: {ada: {known: [rally, feint]}, bo: {}}")
    assert [details(each) for each in cards(state).values()] == [{"known": ["rally", "feint"]}, {}]


def test_a_game_takes_up_edited_rules_and_keeps_its_state(bench):
    begin(bench, draft(COIN), None)
    send(bench, "override", heads="5")
    edited = draft(COIN.replace("add 1", "add 10"))
    assert [bench.call("table/behind", draft=each) for each in (draft(COIN), edited)] == [
        False,
        True,
    ]
    bench.call("table/take_up", draft=edited)
    assert not bench.call("table/behind", draft=edited)
    assert send(bench, "toss")["game"]["screen"]["tracks"][0]["texts"] == ["15"]


def test_rules_that_would_lose_something_are_gone_on_under_only_by_force(bench):
    begin(bench, draft(COIN), None)
    send(bench, "toss")
    edited = {"draft": draft(COIN.replace("heads", "tails")), "journal": "game.journal"}
    assert bench.call("table/resume", **edited)["kind"] == "Mismatch"
    assert bench.call("table/resume", **edited, force=True)["game"]["screen"]["notes"]


def test_a_new_game_does_not_take_the_journal_of_an_old_one(bench, tmp_path):
    begin(bench, named("srd-5e"))
    before = (tmp_path / "game.journal").read_bytes()
    assert begin(bench, named("srd-5e"))["kind"] == "JournalInUse"
    assert (tmp_path / "game.journal").read_bytes() == before


def test_a_party_comes_as_it_was_left(bench):
    begin(bench, named("giving-quarter"))
    send(bench, "override", id="a", hp="4", injuries=[{"healing": "5", "days": "3"}])
    party = cards(begin(bench, named("giving-quarter"), None, "next", party="game.journal"))
    assert (list(party), party["a"]["gauges"][0]["value"]) == (["a"], 4)
    assert details(party["a"])["injuries"] == ["an injury (healing 5, days 3)"]


def test_what_a_party_had_for_a_while_still_wears_off_in_the_next_game(bench, cli, tmp_path):
    rules = named("srd-encounters")
    begin(bench, rules, "cast: {a: {from: cleric-3}, b: {from: fighter-3}, orc: {from: orc}}")
    send(bench, "cast", caster="a", spell="aid", targets=["a"])
    send(bench, "condition", target="a", condition="poisoned", rounds="100")
    send(bench, "override", id="b", hp="0")
    left = cards(send(bench, "mark_saves", who="b", passed="1", failed="2"))
    assert cards(begin(bench, rules, None, "next", party="game.journal")) == {
        id: left[id] for id in "ab"
    }
    bench.call("table/end")
    bench.call("table/resume", draft=rules, journal="next")
    later = cards(send(bench, "time_passes", days="1"))["a"]
    assert later["gauges"][0]["full"] == left["a"]["gauges"][0]["full"] - 5
    assert ("poisoned" in repr(left["a"]), "poisoned" in repr(later)) == (True, False)
    written = cli("journal", tmp_path / "next")
    assert (written.status, "\n  b: {" in written.out) == (0, True), written.err


WARDS = """\
track bell: number = 0
entity mage:
    guard: number = 10
    friend: mage or none = none
event dawn
event ward:
    who: mage
    friend: mage
rule warding on ward:
    add 2 to who.guard until dawn
    set who.friend to friend
    add 1 to bell
rule greeting on dawn:
    for who in every mage:
        if who.friend is not none:
            add 1 to who.friend.guard
    add 1 to bell
"""


def test_a_party_that_goes_to_other_rules_is_told_what_they_have_no_place_for():
    with Session(houserule.load_text("entity mage:\n    scars: number = 0\n")) as earlier:
        earlier.send({"event": "enter", "id": "a", "scars": 2})
    with Session(houserule.load_text("entity mage:\n    luck: number = 0\n")) as later:
        bring_party(later, earlier.game.save())
    [note] = later.notes
    assert "scars" in note


def test_the_journal_of_a_party_that_was_carried_over_plays_again_as_it_went(cli, tmp_path):
    rules, journal, scenario = (tmp_path / e for e in ("wards.house", "next", "next.yaml"))
    rules.write_text(WARDS)
    with Session(houserule.load(rules)) as earlier:
        for id in "ab":
            earlier.send({"event": "enter", "id": id})
        earlier.send({"event": "ward", "who": "a", "friend": "b"})
    with Session(earlier.rules, journal, source=str(rules)) as later:
        bring_party(later, earlier.game.save())
        later.send({"event": "enter", "id": "c"})
        later.send({"event": "dawn"})
    assert cli("journal", journal, "--output", scenario).status == 0
    text = scenario.read_text()
    assert all(each in text for each in ("a.guard is 10", "b.guard is 11", "bell is 2"))
    assert cli("test", scenario).status == 0
    assert "the story is the same" in cli("journal", journal, "--against", rules).out
    (other := tmp_path / "other.house").write_text(
        WARDS.replace("    friend: mage or", "    luck: number = 1\n    friend: mage or")
    )
    assert "the story is the same" in cli("journal", journal, "--against", other).out
    assert "odds cannot begin from what is `carried`" in cli("odds", scenario, "--of", "bell").err

    with Session(
        earlier.rules, tmp_path / "third", opening=open_scenario(scenario), source=str(rules)
    ):
        pass
    assert cli("journal", tmp_path / "third").status == 0
    for old, new, fault in (
        ('"tracks"', '"trucks"', "is not JSON with"),
        ('"bell"', '"gong"', "does not fit"),
    ):
        scenario.write_text(text.replace(old, new))
        assert f"`carried` {fault}" in cli("run", scenario).err


@pytest.mark.parametrize("names", [("srd-encounters", "srd-5e"), ("oh-injury", "srd-encounters")])
def test_a_party_comes_from_a_game_under_other_rules(bench, names):
    begin(bench, named(names[0]))
    send(bench, "override", id="a", hp="4")
    party = cards(begin(bench, named(names[1]), None, "next", party="game.journal"))
    assert (list(party), party["a"]["gauges"][0]["value"]) == (["a"], 4)


def test_a_card_says_what_an_injury_does(bench):
    begin(bench, named("oh-injury"))
    eye = {"name": "black eye", "place": "vision", "effect": "limp", "days": "2", "healing": "1"}
    card = cards(send(bench, "override", id="a", lingering=[eye]))["a"]
    assert details(card)["injured"] == ["black eye: 10 feet slower"]


def test_a_partys_dead_stay_dead(bench):
    begin(bench, named("giving-quarter"))
    send(bench, "override", id="a", status="dead", ac="19")
    party = cards(begin(bench, named("giving-quarter"), None, "next", party="game.journal"))
    assert (party["a"]["state"], details(party["a"])["ac"]) == ("out", ["19"])


def test_why_tells_of_the_last_events_and_of_a_refusal(bench):
    begin(bench, named("srd-5e"))
    send(bench, "damage", target="b", amount="2")
    assert send(bench, "heal", target="b", amount="-1")["refusal"]
    reasons = bench.call("table/why")
    assert "lose_hp" in json.dumps(reasons["episodes"][-1])
    assert "announce_healing" in json.dumps(reasons["refusal"])


@pytest.mark.slow
def test_every_class_comes_into_the_next_game_with_the_same_sheet(bench):
    rules = named("srd-encounters")
    heroes = [each for each in houserule.load("srd-encounters").presets if each.endswith("_9")]
    ids = list(cards(begin(bench, rules, json.dumps({"cast": {e: {"from": e} for e in heroes}}))))
    before = [bench.call("table/card", id=id) for id in ids]
    begin(bench, rules, None, "next", party="game.journal")
    assert len(ids) > 3
    assert [bench.call("table/card", id=id) for id in ids] == before


def test_play_and_the_table_go_on_with_each_others_journal(bench, cli, tmp_path, monkeypatch):
    journal = tmp_path / "game.journal"
    begin(bench, named("srd-5e"))
    send(bench, "damage", target="b", amount="2")
    assert "locked" in cli("play", "srd-5e", "--journal", journal).err
    bench.call("table/end")
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"damage b 3\n")))
    assert "6 hp, from 9" in cli("play", "srd-5e", "--journal", journal).out
    state = bench.call("table/resume", draft=named("oh-injury"), journal="game.journal")
    assert (state["rules"], cards(state)["b"]["gauges"][0]["value"]) == ("srd-5e", 6)


def test_the_handout_follows_the_encounters_settings_or_the_games(bench):
    rules = draft("## The toll is {toll} coins.\nsetting toll: number = 3\n")

    def toll(**more):
        html = bench.call("handout/page", draft=rules, changes=False, **more)["html"]
        return html.partition("The toll is ")[2][0]

    script = {"text": "settings: {Toll: 5}"}
    assert (toll(), toll(script=script)) == ("3", "5")
    begin(bench, rules, "settings: {toll: 7}")
    assert (toll(script=script), toll(script=script, of_game=False)) == ("7", "5")
