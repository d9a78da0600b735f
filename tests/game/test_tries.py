"""An event that is refused after rolling meets fresh dice when it is sent again."""

import json
from contextlib import suppress

import pytest

import houserule
from houserule.scenarios.opening import scenario_under
from houserule.scenarios.playing import Performance

LOCK = """
track open: number = 0
event pick
event knock
event force
internal event heave
rule try on pick:
    roll r = d100
    require r > 50 else "The pick slips on {r}."
    set open to r
rule nobody on knock:
    require open > 100 else "Nobody is in."
rule shove on force:
    do heave if able as heaved
    require heaved is not none else "It holds."
    set open to 1
rule strain on heave:
    roll r = d2
    require r is 2 else "Too weak."
"""


@pytest.fixture(scope="module")
def lock():
    return houserule.load_text(LOCK)


def tried(game, event="pick"):
    try:
        game.send({"event": event})
    except houserule.Refused as refusal:
        return refusal.text
    return game.state["tracks"]["open"]


@pytest.mark.parametrize("event", ["pick", "force"])
def test_a_second_try_has_the_chance_of_the_first(lock, event):
    games = [lock.start(seed) for seed in range(600)]
    slipped = [game for game in games if isinstance(tried(game, event), str)]
    opened = sum(isinstance(tried(game, event), int) for game in slipped)
    assert 0.4 < opened / len(slipped) < 0.6


def test_a_refusal_that_rolled_nothing_leaves_nothing_behind(lock):
    game, twin = lock.start(1), lock.start(1)
    assert tried(game, "knock") == "Nobody is in."
    assert game.save() == twin.save()
    assert tried(game) == tried(twin)


def test_a_save_keeps_the_tries(lock):
    game, resumed = lock.start(3), lock.start(3)
    for _ in range(20):
        resumed = lock.resume(json.loads(json.dumps(resumed.save())))
        assert tried(resumed) == tried(game)
    assert game.save()["tries"]


def test_undo_does_not_reroll_what_took_several_tries(lock):
    game = lock.start(3)
    opened = [each for each in [tried(game) for _ in range(20)] if isinstance(each, int)]
    with suppress(houserule.Invalid):
        while True:
            game.undo()
    assert [tried(game) for _ in opened] == opened


def test_a_loop_goes_on_trying_until_the_lock_opens(lock):
    events = [{"until": "open > 0", "repeat": [{"event": "pick"}]}]
    scenario = scenario_under(lock, {"events": events})
    for seed in range(20):
        list(performance := Performance(scenario, seed))
        assert performance.game.state["tracks"]["open"] > 50
