import json
import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import houserule

THREADS = 8


def play(rules, seed):
    """A fight that touches all that a ruleset makes on first use, and all that it shares."""
    explain = seed % 4 == 0
    game, told = rules.start(seed=seed, explain=explain), []
    for id in "ann", "bob":
        game.send({"event": "enter", "id": id, "from": "cleric", "max_hp": 40, "hp": 40})
    for turn in range(12):
        attacker, target = ("ann", "bob") if turn % 2 else ("bob", "ann")
        attack = {"event": "attack", "attacker": attacker, "target": target, "weapon": "mace"}
        told += [game.choices(attack, "weapon"), game.blows(attack)]
        try:
            told += game.send(attack).outputs
        except houserule.Refused as refusal:
            told.append(refusal.text)
        while game.prompt:
            game = rules.resume(json.loads(json.dumps(game.save())), explain=explain)
            told += game.answer().outputs
    return told, game.state


def test_one_ruleset_serves_many_games_on_many_threads():
    alone = houserule.load("quarter-and-injury")
    expected = [play(alone, seed) for seed in range(2 * THREADS)]
    assert len({repr(each) for each in expected}) == len(expected)
    shared, barrier = houserule.load("quarter-and-injury"), Barrier(THREADS)

    def together(seed):
        barrier.wait(timeout=60)
        return play(shared, seed)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(THREADS) as pool:
            assert list(pool.map(together, range(2 * THREADS))) == expected
    finally:
        sys.setswitchinterval(interval)
