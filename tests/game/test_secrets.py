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
    assert [line for step in steps for line in step.players_lines] == printed
