"""Each path by which a secret once reached players, and the lines that hosts get."""

import io
import json

import pytest

import houserule
from houserule import bundled
from houserule.rpc import Server

RULES = """
entity spy:
    hp: number = 5
    code: number = 0
    keys: list of text = []
event strike:
    who: spy
    poison: number = 0
internal event sting:
    who: spy
    dose: number
rule hit on strike:
    roll dose = d1000 secretly
    set poison to dose secretly
    set who.code to dose secretly
    add "key {dose}" to who.keys secretly
    do sting(who, dose)
    subtract 5 from who.hp
threshold down on strike: who.hp falls to 0

event read:
    who: spy
    known: number = who.code
rule notice on read when who.code > 500:
    say "Aha." secretly
event peek:
    who: spy
rule look on peek:
    let found = [1, 2][who.code]
event boast:
    who: spy
rule stop_them on boast:
    require who.hp > 0 else "Not with {who.code}."
event unlock:
    who: spy
    key: text in who.keys
event wipe:
    who: spy
rule wiped on wipe:
    set who.code to 0
event whisper:
    who: spy
rule whispered on whisper:
    ask nod(who) secretly
prompt nod(who: spy):
    "Is it {who.code}?"
    option right "Right"
"""


def events(dose):
    yield {"event": "enter", "id": "ann"}
    yield {"event": "strike", "who": "ann", "rolls": {"dose": dose}}
    yield {"event": "unlock", "who": "ann", "key": "none such"}
    yield from ({"event": name, "who": "ann"} for name in ("read", "peek", "boast", "wipe"))


@pytest.mark.parametrize("flags", [[], ["--why"], ["--format", "jsonl", "--why"]])
def test_run_shows_players_the_same_whatever_the_secret(cli, write, flags):
    def run(dose, *more):
        stream = "".join(f"{json.dumps(each)}\n" for each in events(dose))
        rules = write({"spies.jsonl": stream, "spies.house": RULES})
        return cli("run", rules, rules.with_suffix(".jsonl"), "--seed", 1, *flags, *more)

    assert "777" in run(777).out
    assert run(777, "--players") == run(33, "--players")
    assert "hp" in run(777, "--players").out


def test_serve_shows_players_the_same_whatever_the_secret():
    def talk(dose, players=True):
        calls = [("send", [each]) for each in events(dose)]
        calls[2:2] = [
            ("state", []),
            ("choices", [{"event": "unlock", "who": "ann"}, "key"]),
            ("send", [{"event": "whisper", "who": "ann"}]),
            ("answer", []),
        ]
        requests = ({"jsonrpc": "2.0", "id": 1, "method": m, "params": p} for m, p in calls)
        server = Server(houserule.load_text(RULES).start(1), players=players, lines=True)
        return list(server.replies(io.BytesIO("\n".join(map(json.dumps, requests)).encode())))

    assert talk(777) == talk(33)
    assert sum("777" in reply for reply in talk(777, players=False)) == 9
    assert json.loads(talk(777)[2])["result"]["entities"] == {"ann": {"name": "ann", "hp": 0}}


CURSE = """
track omen: number = 0
entity u:
    ac: number = 10
    curse: number = 0
    bag: list of number = []
    dread: number = omen
event hex:
    who: u
rule h on hex:
    roll k = d6 secretly
    set who.curse to k secretly
    set omen to k secretly
    add k to who.ac secretly
    add k to who.bag secretly
event strike:
    who: u
    far: flag = no
default blow plain on strike
blow fell on strike:
    require not far else "Too far."
    require who.curse > 3 else "The curse is too weak."
event gate:
    who: u
    far: flag = no
    late: flag = no
rule g on gate:
    require not far else "Too far."
    require who.curse > 3 else "The curse is too weak."
    require not late else "Too late."
event attempt:
    who: u
rule a on attempt:
    do gate(who) if able
event ward:
    who: u
rule w on ward:
    add 2 to who.ac until attempt(who: who)
    add 7 to who.bag until attempt(who: who)
    subtract 1 from who.ac
event risk:
    who: u
rule r on risk:
    do gamble(who) if able
internal event gamble:
    who: u
rule bet on gamble:
    set who.curse to 0
    add 1 to who.ac
    ask sure
    require no else "Lost."
prompt sure:
    "Sure?"
    option quite "Quite"
event unlock:
    who: u
    first: number in who.bag
    second: number in [first + 1]
"""


def cursed(k):
    game = houserule.load_text(CURSE).start(1, explain=True)
    game.send({"event": "enter", "id": "a"})
    game.send({"event": "hex", "who": "a", "rolls": {"k": k}})
    return game


def refusal(game, **event):
    with pytest.raises(houserule.Error) as raised:
        game.send(event | {"who": "a"})
    return raised.value


def test_players_are_offered_a_blow_that_only_a_secret_rules_out():
    game, strike = cursed(2), {"event": "strike", "who": "a"}
    assert game.blows(strike) == ["plain"]
    assert game.blows(strike, players=True) == ["plain", "fell"]
    assert game.blows(strike | {"far": True}, players=True) == ["plain"]


def test_a_refusal_keeps_its_words_only_until_a_secret_has_had_its_say():
    weak, late = (refusal(cursed(k), event="gate", late=True) for k in (2, 5))
    assert (weak.text, late.text) == ("The curse is too weak.", "Too late.")
    assert weak.players_text == late.players_text
    assert not weak.players_trace
    assert refusal(cursed(2), event="gate", far=True).players_text == "Too far."


def test_an_attempt_that_a_secret_decides_does_not_show():
    failed, passed = (cursed(k).send({"event": "attempt", "who": "a"}) for k in (2, 5))
    assert failed.outputs != passed.outputs
    assert failed.players_outputs == passed.players_outputs


@pytest.mark.parametrize("k", [2, 5])
def test_an_open_change_to_a_secret_field_shows_only_its_own_part(k):
    game = cursed(k)
    step = game.send({"event": "ward", "who": "a"})
    assert step.players_lines[1:] == [
        "  a: +2 ac until the next attempt for a",
        "  a: 7 until the next attempt for a",
        "  a loses 1 ac.",
    ]
    assert [each.to_json() for each in step.players_outputs][-1] == {
        "kind": "change", "entity": "a", "field": "ac", "old": None, "new": None, "taken": 1,
        "rule": "w",
    }  # fmt: skip
    lines = game.send({"event": "attempt", "who": "a"}).players_lines
    assert lines[1:] == ["  a: +2 ac wears off", "  a: 7 wears off"]


@pytest.mark.parametrize("how", ["", " secretly"])
def test_a_change_does_not_wear_off_in_sight_if_a_secret_decides_when(how):
    rules = houserule.load_text(f"""
entity u:
    ac: number = 10
event ping
event ward:
    who: u
rule w on ward:
    add 2 to who.ac until ping
    roll k = d6 secretly
    if k > 3: do ping{how}
""")

    def shown(k):
        game = rules.start(1)
        game.send({"event": "enter", "id": "a"})
        sent = {"event": "ward", "who": "a", "rolls": {"k": k}}, {"event": "ping"}
        return [game.send(each).players_lines for each in sent]

    assert shown(2) == shown(5) == [["Ward: a", "  a gains 2 ac."], ["Ping"]]


@pytest.mark.parametrize("k", [2, 5])
def test_taking_back_an_attempt_does_not_show_the_secret_that_comes_back(k):
    game = cursed(k)
    assert "  a gains 1 ac." in game.send({"event": "risk", "who": "a"}).players_lines
    assert game.answer().players_lines[1:] == ["  a loses 1 ac."]


HEXES = """
entity u:
    ac: number = 10
    curse: number = 0
    bag: list of number = []
    hexes: list of hex = []
    scars: number = 0
kind hex(who: u) in who.hexes:
    cost: number = 1
hex itch:
    cost: 2
modifier cursed on u.ac = u.curse
rule scar after hex_ends:
    add 1 to who.scars
event ping
event ward:
    who: u
rule w on ward:
    add 7 to who.bag until ping
    roll k = d6 secretly
    set who.curse to k secretly
    set who.ac to 15
    if k > 3:
        remove 7 from who.bag secretly
        add itch to who.hexes secretly until ping
"""


def test_modifiers_members_and_items_that_left_early_give_nothing_away():
    rules = houserule.load_text(HEXES)

    def talk(k, players=True):
        sent = {"event": "enter", "id": "a"}, {"event": "ward", "who": "a", "rolls": {"k": k}}
        calls = [*(("send", [each]) for each in (*sent, {"event": "ping"})), ("state", [])]
        requests = ({"jsonrpc": "2.0", "id": 1, "method": m, "params": p} for m, p in calls)
        server = Server(rules.start(1), players=players, lines=True)
        return list(server.replies(io.BytesIO("\n".join(map(json.dumps, requests)).encode())))

    assert '"scars": 1' in talk(5, players=False)[-1]
    assert talk(2) == talk(5)
    assert json.loads(talk(5)[-1])["result"]["entities"] == {"a": {"name": "a"}}


def test_entering_and_overriding_show_no_secret_field():
    game = cursed(5)
    [entered] = game.send({"event": "enter", "id": "b", "curse": 4}).players_outputs
    assert entered.fields == {"id": "b", "entity": "u", "name": "b"}
    assert game.send({"event": "override", "id": "b", "curse": 3}).players_lines == []


def test_choices_cannot_be_used_to_guess_a_secret():
    game, unlock = cursed(5), {"event": "unlock", "who": "a"}
    assert game.choices(unlock | {"first": 5}, "second") == ["6"]
    for guess in 4, 5:
        assert game.choices(unlock | {"first": guess}, "second", players=True) == []
    with pytest.raises(houserule.Invalid) as raised:
        game.choices(unlock | {"first": 4}, "second")
    assert "5" not in raised.value.players_text


def test_secret_death_saves_look_alike_for_the_living_and_the_dead(cli, write):
    def run(roll, *flags):
        saves = f"{{event: auto_turn, who: a, rolls: {{death_save: {roll}}}}}"
        scenario = write({
            "down.yaml": "seed: 3\ncast: {a: {from: fighter}, b: {from: cleric}}\nevents:\n"
            f"  - {{event: damage, target: a, amount: 13}}\n  - {{times: 4, repeat: [{saves}]}}\n"
        })  # fmt: skip
        return cli(
            "run", bundled.folder("rulesets") / "gallery/secret-death-saves", scenario, *flags
        )

    assert "is dead" in run(5).out
    assert "is dead" not in run(15).out
    for flags in ["--why"], ["--format", "jsonl"]:
        assert run(5, "--players", *flags) == run(15, "--players", *flags)


def test_steps_have_the_lines_that_run_prints_however_late_they_are_read(cli, write):
    sent = [
        {"event": "enter", "id": "jenny", "from": "cleric", "name": "Jenny"},
        {"event": "enter", "id": "rat", "from": "stirge", "name": "Rat", "ac": 0},
        {"event": "attack", "attacker": "jenny", "target": "rat", "weapon": "mace"},
        {"event": "enter", "id": "rat2", "from": "stirge", "name": "Rat"},
        {"event": "override", "id": "jenny", "name": "Jen"},
        {"event": "leave", "id": "rat"},
    ]
    game, steps = houserule.load("oh-injury").start(seed=7), []
    for event in sent:
        steps.append(game.send(event))
        while game.prompt:
            steps.append(game.answer())
    stream = write({"night.jsonl": "".join(f"{json.dumps(each)}\n" for each in sent)})
    printed = cli("run", "oh-injury", stream, "--seed", 7).out.splitlines()
    assert len(steps) > len(sent)
    assert [line for step in steps for line in step.lines] == printed
    seen = cli("run", "oh-injury", stream, "--seed", 7, "--players").out.splitlines()
    assert [line for step in steps for line in step.players_lines] == seen
