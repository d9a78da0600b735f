"""No route gives a seat what it may not see or do.

Two games differ only in a secret and in a monster's private figures. A seat tries every route of
the workbench in both, with whatever comes to hand, while the game master plays on.
"""

import json
from contextlib import closing
from random import Random

import pytest
from effort import SEEDS, tries
from hypothesis import event, given

pytest.importorskip("dacite")

from houserule.web.dispatcher import Forbidden, Malformed, Pass, Workbench, all_routes
from houserule.web.folder import Folder
from houserule.web.opening import Opening
from houserule.web.table import OpenTable

RULES = """\
extends oh-injury

amend entity creature:
    curse: number = 0
    charms: list of number = []

event hex:
    target: creature
    depth: number
rule lay_curse on hex:
    set target.curse to depth secretly
    add depth to target.charms secretly
    say "The curse is {depth} deep." secretly

event pray:
    who: creature
    friend: creature or none = none
    charm: number in who.charms + [1] = 1
rule hear on pray:
    roll faith = d20 by who
    roll doubt = d1000 secretly
    ask whisper(who: friend otherwise who) secretly
    say "{who} prays." if friend is none else "{who} prays for {friend}, who has {friend.hp} hp."
prompt whisper(who: creature) to who:
    "Only {who} hears this."
    option nod "Nod"
    option frown "Frown"
"""
DRAFT = {"rules": "./mine.house", "unsaved": {"./mine.house": RULES}}
# The ogre's hit points and armour class, and the depth of Ann's curse. No fight tells them apart.
WORLDS = (71_717, 3_131, 4_242), (82_828, 5_353, 6_464)
CAST = "seed: 1\ncast: {{ann: {{from: cleric, max_hp: 500}}, bo: {{from: wizard, max_hp: 500}}, "
CAST += "ogre: {{from: bandit, max_hp: {}, ac: {}}}}}"
IDS = ["ann", "bo", "ogre"]
OPEN = {"table/view", "table/send", "table/answer", "table/roll", "table/sum_of"}
OWN = {"attack": "attacker", "cast": "caster", "stabilise": "healer", "pray": "who"}
FIELDS = {
    **dict.fromkeys(["attacker", "target", "caster", "who", "friend", "healer", "source"], IDS),
    "id": IDS,
    "targets": [["ogre"], ["bo", "ogre"]],
    "weapon": ["mace", "scimitar", "bite"],
    "spell": [
        "burning hands",
        {"name": "x", "level": "0", "save": "wisdom", "damage": "9", "type": "fire"},
    ],
    "charm": ["1", "2", "4242"],
    **dict.fromkeys(["amount", "hp", "depth", "bonus_damage", "distance"], ("1", "3")),
    **dict.fromkeys(["hit", "critical", "advantage"], ("yes",)),
}  # fmt: skip


def call(bench, route, body, by=None):
    return json.loads(bench.answer(route, json.dumps(body), by))


def session_of(bench):
    return bench.part(OpenTable).session


def request(random, seat):
    if random.random() < 0.1:
        return random.choice(list(all_routes())), random.choice([{}, {"id": "ogre"}, {"by": None}])
    route = random.choice([*sorted(OPEN), "table/send", "table/send", "table/answer"])
    name = random.choice([*OWN, *OWN, "damage", "heal", "hex", "override", "leave", "turn", "x"])
    filled = {key: random.choice(FIELDS[key]) for key in random.sample(list(FIELDS), 2)}
    filled = {"target": "ogre", "spell": "burning hands", "targets": ["ogre"]} | filled
    if name in OWN:
        filled[OWN[name]] = random.choice([seat, seat, *IDS])
    return route, {
        "name": name,
        "filled": filled,
        "choice": random.choice([None, None, "nod", "frown", "7", "kill"]),
        "roll_rest": random.random() < 0.3,
        "text": random.choice(["3", "2 2 2", "99"]),
        "faces": "3",
        "by": {"seat": "bo"},
    }


def masters_move(random, is_waiting):
    if is_waiting:
        return random.choice([("table/answer", {})] * 3 + [("table/step", {"to": "undo"})])
    name, filled = random.choice([
        ("attack", {"attacker": "ogre", "target": random.choice(IDS[:2])}),
        ("pray", {"who": random.choice(IDS), "friend": random.choice(IDS)}),
        ("inflict", {"amount": "1d4", "targets": IDS, "save": "wisdom", "source": "bo"}),
        ("heal", {"target": "ogre", "amount": "1"}),
    ])  # fmt: skip
    return "table/send", {"name": name, "filled": filled}


def check_move(session, seat, asked, told):
    """It answered only what was asked of it, and began only what a player does as itself."""
    if (before := len(told)) == len(moves := [m for e in session.story.episodes for m in e.moves]):
        return event("a seat moved nothing")
    if len(moves) < before:
        # The rules refused the event that it had answered.
        assert asked and asked.to == seat
        return None
    [move] = moves[before:]
    event(f"a seat made a move of the kind `{move['kind']}`")
    if move["kind"] == "answer":
        assert asked.to == seat
    else:
        sent = move["event"]
        assert (asked, sent[OWN[sent["event"]]]) == (None, seat)
        assert not {"hit", "critical", "bonus_damage", "rolls", "answers"} & sent.keys()
        assert not isinstance(sent.get("spell"), dict)
        assert sent.get("weapon") not in ("scimitar", "bite")
    settled = [each for each in move["outputs"] if each["kind"] in ("roll", "answer")]
    assert {each["by"] for each in settled} <= {seat, "ogre", None}
    return None


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return [Folder(tmp_path_factory.mktemp("world")) for _ in WORLDS]


@tries(8, 1000)
@given(SEEDS)
def test_no_route_gives_a_seat_what_it_may_not_see_or_do(folders, seed):
    random = Random(seed)
    one, other = benches = [Workbench(Opening(each), is_static=True) for each in folders]
    with closing(one), closing(other), pytest.MonkeyPatch.context() as patch:
        patch.setattr("houserule.game.game.os.urandom", lambda size: bytes(size))
        for bench, (hp, ac, depth) in zip(benches, WORLDS, strict=True):
            cast = {"text": CAST.format(hp, ac)}
            call(
                bench,
                "table/begin",
                {"draft": DRAFT, "journal": "", "dice": "players", "cast": cast},
            )
            call(bench, "table/send", {"name": "hex", "filled": {"target": "ann", "depth": depth}})
        for _ in range(60):
            session = session_of(one)
            if random.random() < 0.25:
                move = masters_move(random, bool(session.prompt))
                assert len({json.dumps(call(e, *move)["refusal"]) for e in benches}) == 1
                continue
            seat = random.choice(["ann", "bo", "ann", "bo", "", "ogre"])
            route, body = request(random, seat)
            asked, saved = session.prompt, session.game.save()
            told = [move for each in session.story.episodes for move in each.moves]
            try:
                replies = [call(bench, route, body, Pass(seat)) for bench in benches]
            except (Forbidden, Malformed):
                assert session.game.save() == saved
                continue
            assert route in OPEN
            text = json.dumps(replies[0])
            assert "Only bo hears" not in text or seat == "bo"
            assert "Only ann hears" not in text or seat == "ann"
            if seat in ("", "ogre"):
                assert session.game.save() == saved
            check_move(session, seat, asked, told)
            if session.game.save()["accepted"] != session_of(other).game.save()["accepted"] or (
                session.prompt != session_of(other).prompt
            ):
                # A right guess at a secret lets an event through, and that cannot be hidden.
                assert body["filled"].get("charm") == "4242"
                return
            assert replies[0] == replies[1]


def test_only_the_tables_own_routes_are_open_to_a_seat(folders):
    with closing(Workbench(Opening(folders[0]), is_static=True)) as bench:
        for route in all_routes().keys() - OPEN:
            with pytest.raises(Forbidden):
                bench.answer(route, "{}", Pass("ann"))
