"""Players get the rules' sentences whole, or not at all if they quote what is private."""

import io
import json
from pathlib import Path

import pytest

import houserule
from houserule.rpc import Server

RULES = """\
track fuse: number = 3
internal track memo: number = 0
record note:
    size: number
    mark: number = 8
entity brawler:
    pc: flag = no
    grit: number = 47
    half: number = grit / 2
    reach: number = 5
    dazed: flag = no
internal event told:
    amount: number
rule pass_on on told:
    say "It comes to {{amount}}."
define state_of(who: brawler) = "{{who}} has {{who.grit}} left"
prompt press(who: brawler, foe: brawler) to who:
    "{{foe}} has {{foe.grit}} grit. Press on?"
    option on "Take {{foe.grit - 1}}"
    option off "Wait 2 rounds"
prompt take(who: brawler, foe: brawler) to who:
    "How much?"
    answer much: number from 0 to foe.grit = foe.grit
event poke:
    who: brawler
    foe: brawler
rule poking on poke:
    {statement}
"""
CAST = (
    {"event": "enter", "id": "ann", "pc": True, "grit": 12},
    {"event": "enter", "id": "rat", "name": "Rat 2"},
)
POKE = {"event": "poke", "who": "ann", "foe": "rat"}
# The heading of an event that says nothing.
UNTOLD = "Poke: who ann, foe Rat 2"


@pytest.fixture
def ruled(tmp_path):
    def load(statement, private="  private: [grit]\n"):
        (tmp_path / "a.house").write_text(RULES.format(statement=statement))
        manifest = f"name: a\nrules: [a.house]\ntable:\n  player: pc\n{private}"
        (tmp_path / "ruleset.yaml").write_text(manifest)
        return houserule.load(tmp_path)

    return load


def seated(rules):
    table = houserule.Table(rules, seed=1)
    for each in *CAST, POKE:
        table.command(json.dumps(each))
    return table


def seen(rules):
    game = rules.start(1)
    steps = [game.send(each) for each in (*CAST, POKE)]
    steps += [game.answer()] if game.prompt else []
    assert "47" not in repr([each.players_outputs for each in steps])
    return [line.strip() for step in steps[2:] for line in step.players_lines]


@pytest.mark.parametrize(
    ("statement", "told"),
    [
        ('say "The roof falls in {fuse} rounds, so run."', "The roof falls in 3 rounds, so run."),
        ('say "{foe.reach} feet, {foe.grit} grit, 9 lives."', UNTOLD),
        ('say "{foe} {foe.grit}, {who} {who.grit}"', UNTOLD),
        ('say "{foe.grit}{foe.reach}"', UNTOLD),
        ('say "A hit{" against {foe.grit}"}."', "A hit."),
        ('say "A hit{" against {who.grit}"}."', "A hit against 12."),
        ('say "A hit " + "against {foe.grit}" + "."', UNTOLD),
        ("say state_of(foe)", UNTOLD),
        ("say state_of(who)", "ann has 12 left"),
        ('say "Half is {foe.half}."', UNTOLD),
        ('say "In all {sum([b.grit for b in every brawler])}."', UNTOLD),
        ('say "{count([b for b in every brawler where b.grit > 1])} stand."', "2 stand."),
        ('let twice = 2 * foe.grit\n    say "Twice is {twice}."', UNTOLD),
        ('let n = foe.grit\n    set n to 4\n    say "Now {n}."', "Now 4."),
        ('set memo to foe.grit\n    say "Noted {memo}."', UNTOLD),
        ('let it = note(size: foe.grit)\n    say "Size {it.size}. Mark {it.mark}."', "Mark 8."),
        ('say "Ouch! {foe} has {foe.grit} left. {who} has {who.grit}."', "Ouch! ann has 12."),
        ('say "{who} has {who.grit}." + " {foe} has {foe.grit}."', "ann has 12."),
        ('say "{who} waits. " + "{foe} has {foe.grit}." + " Go on?"', "ann waits. Go on?"),
        ('say "Dr. Rat has 9 vs. {foe.grit}. Who knew?"', "Who knew?"),
        ('say "It runs 5 yd. and has {foe.grit}."', UNTOLD),
        ('let it = foe if no else none\n    say "Has {0 if it is none else it.grit}."', "Has 0."),
        ("do told(amount: foe.grit)", UNTOLD),
        ("do told(amount: who.grit)", "It comes to 12."),
        ('say "Oof."\n    roll luck = d6 + foe.grit by who\n    say "{luck}"', "Oof."),
        ('say "Oof."\n    roll luck = d6 by foe\n    add 1 to foe.reach until told', "Oof."),
    ],
)
def test_only_what_comes_of_a_private_field_of_another_is_hidden(ruled, statement, told):
    assert seen(ruled(statement)) == [told]


def test_unless_the_manifest_says_every_number_of_an_entity_is_private(ruled):
    rules = ruled('say "In {fuse} rounds: {foe.reach} feet."', private="")
    assert seen(rules) == [UNTOLD]


def test_what_is_no_number_stays_in_sight(ruled):
    rules = ruled("set foe.dazed to yes\n    subtract 1 from foe.grit\n    add 1 to who.grit")
    assert seen(rules)[1:] == ["Rat 2 is now dazed.", "ann is up to 13 grit, from 12."]


def test_a_question_and_its_options_are_veiled_too(ruled):
    table = seated(ruled("ask press(who, foe)"))
    prompt = table.view("ann")["prompt"]
    texts = [prompt["text"], *(each["text"] for each in prompt["options"])]
    assert texts == ["Press on?", "On", "Wait 2 rounds"]
    assert table.view()["prompt"]["text"] == "Rat 2 has 47 grit. Press on?"


@pytest.mark.parametrize("statement", ["ask take(who, foe)", "roll luck = d6 + foe.grit by who"])
def test_a_question_whose_terms_are_private_goes_to_the_game_master(ruled, statement):
    table = seated(rules := ruled(statement))
    assert (table.view("ann")["prompt"], table.view("ann")["waiting_for"]) == (
        None,
        "the game master",
    )
    with pytest.raises(houserule.Invalid, match="for the game master to answer"):
        table.command("99", "ann")
    seen(rules)


def test_a_refusal_that_quotes_a_private_figure_is_not_for_players(ruled):
    with pytest.raises(houserule.Refused) as caught:
        seated(ruled('require no else "It has {foe.grit}."'))
    assert (caught.value.text, "47" in caught.value.players_text) == ("It has 47.", False)


def test_a_name_that_is_set_in_secret_is_nowhere_even_after_an_undo(ruled):
    table = seated(ruled('set who.name to "The Spy" secretly'))
    for line in "leave rat", "undo", "leave ann", "undo", "poke ann rat":
        table.command(line)
    assert "Spy" in repr(table.view())
    assert "Spy" not in repr([table.view("ann"), table.view(""), table.command("state", "rat")])


def test_players_are_told_a_monsters_damage_but_not_its_dice_nor_that_it_was_corrected():
    game = houserule.load("srd-5e").start(7)
    game.send({"event": "enter", "id": "jenny", "from": "cleric"})
    game.send({"event": "enter", "id": "grak", "from": "bandit"})
    rolls = {"to_hit": 19, "damage": 5}
    step = game.send({"event": "attack", "attacker": "grak", "target": "jenny", "rolls": rolls})
    assert "  damage   5" in step.players_lines
    assert [each.dice for each in step.players_outputs if each.kind == "roll"] == ["5"]
    assert game.send({"event": "override", "id": "grak", "hp": 3}).players_lines == []


def test_a_heros_own_figure_stays_in_sight_though_effects_modify_it():
    game = houserule.load("srd-5e", addons=["srd-encounters"]).start(7)
    game.send({"event": "enter", "id": "zoe", "from": "rogue-5"})
    game.send({"event": "enter", "id": "orc", "from": "orc"})
    attack = {"event": "attack", "rolls": {"to_hit": 3}}
    pairs = {"attacker": "orc", "target": "zoe"}, {"attacker": "zoe", "target": "orc"}
    told = [game.send(attack | each).players_lines[-1] for each in pairs]
    assert told == ["  8 against AC 16: a miss.", "  10: a miss."]


def test_every_surface_shows_players_the_same(cli, write):
    sent = [
        {"event": "enter", "id": "jenny", "from": "cleric", "ac": 18},
        {"event": "enter", "id": "ogre", "from": "bandit", "max_hp": 7717, "ac": 313},
        {"event": "attack", "attacker": "jenny", "target": "ogre", "rolls": {"to_hit": 15}},
        {"event": "attack", "attacker": "ogre", "target": "jenny", "rolls": {"to_hit": 2}},
        {"event": "damage", "target": "ogre", "amount": 6},
        {"event": "override", "id": "ogre", "hp": 7700},
    ]
    rules = houserule.load("oh-injury")
    game, table = rules.start(7), houserule.Table(rules, seed=7)
    lines = [line for each in sent for line in game.send(each).players_lines]
    assert {"  19: a miss.", "  5 against AC 18: a miss.", "ogre takes 6 damage."} <= set(lines)

    stream = write({"night.jsonl": "".join(f"{json.dumps(each)}\n" for each in sent)})
    assert cli("run", "oh-injury", stream, "--seed", 7, "--players").out.splitlines() == lines
    as_json = cli("run", "oh-injury", stream, "--seed", 7, "--players", "--format", "jsonl").out

    table.command("dice roll")
    assert [line for e in sent for line in table.command(json.dumps(e)).players_lines] == lines
    assert table.view("jenny")["transcript"] == lines

    calls = [
        *(("send", [each]) for each in sent),
        ("state", []),
        ("view", []),
        ("command", ["state"]),
    ]
    requests = "\n".join(
        json.dumps({"jsonrpc": "2.0", "id": 1, "method": m, "params": p}) for m, p in calls
    )
    server = Server(rules.start(7), players=True, lines=True)
    replies = [json.loads(each)["result"] for each in server.replies(io.BytesIO(requests.encode()))]
    assert [line for each in replies[:6] for line in each["lines"]] == lines
    assert replies[6]["entities"]["ogre"]["status"] == "fighting"
    assert replies[6]["entities"]["jenny"]["ac"] == 18
    asked = json.dumps({"jsonrpc": "2.0", "id": 1, "method": "view", "params": ["Ogre"]})
    assert "not a player's seat" in next(server.replies(io.BytesIO(asked.encode())))
    for figure in "77", "313", "3858":
        assert figure not in repr([replies, as_json, table.view("jenny")])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scenario", "line"),
    [
        ("spells/blasts", "orc receives magical healing."),
        ("martial/great-monk", "orc takes damage from lin."),
    ],
)
def test_the_bundled_rules_tell_what_happened_without_the_private_amount(cli, scenario, line):
    folder = Path(__file__).parents[2] / "rulesets/srd-encounters/tests"
    assert f"  {line}\n" in cli("run", folder / f"{scenario}.yaml", "--players").out
