"""Holds the WebAssembly sampler to the Python one, and both to real play, fight by fight."""

import json

from houserule.odds.sample.replay import Replay
from houserule.odds.sample.sampler import ENDED, Sampler

REPLAYED = 5


def assert_engines_agree(question, fights, replayed=REPLAYED):
    """Gives the share of the fights that the module played itself."""
    wasm, python = Sampler(question, 1, "wasm"), Sampler(question, 1, "python")
    assert wasm.fallback is None
    refusals = {wasm: {}, python: {}}
    for fight in range(fights):
        ours, theirs = (each.run(range(fight, fight + 1)) for each in refusals)
        assert (ours.fates, ours.columns) == (theirs.fates, theirs.columns), fight
        for sampler, tally in (wasm, ours), (python, theirs):
            refusals[sampler] = {at: str(e) for at, e in tally.refusals.items()} | refusals[sampler]
        if fight < replayed and ours.fates == [ENDED]:
            list(replay := Replay(question.scenario, 1, fight))
            played = [json.dumps(replay.game.evaluate(each)) for each in question.queries]
            assert played == [column[0] for column in ours.columns[: len(played)]], fight
    assert refusals[wasm] == refusals[python]
    return 1 - wasm.in_python / fights
