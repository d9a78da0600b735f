"""Holds the WebAssembly sampler to the Python one, and both to real play, fight by fight."""

import json

from houserule.odds.sample.replay import Replay
from houserule.odds.sample.sampler import ENDED, Sampler

REPLAYED = 5


def assert_engines_agree(question, fights, replayed=REPLAYED):
    """Gives the share of the fights that the module played itself."""
    wasm, python = Sampler(question, 1, "wasm"), Sampler(question, 1, "python")
    assert wasm.fallback is None
    words = {wasm: {}, python: {}}
    for fight in range(fights):
        ours, theirs = (each.run(range(fight, fight + 1)) for each in words)
        assert (ours.fates, ours.columns) == (theirs.fates, theirs.columns), fight
        assert _counts(ours) == _counts(theirs), fight
        assert ours.failures == theirs.failures, fight
        for sampler, batch in (wasm, ours), (python, theirs):
            words[sampler] = {at: e.example for at, e in batch.refusals.items()} | words[sampler]
        if fight < replayed:
            played = Replay(question.scenario, 1, fight)
            undone = (each for each in played if each.cue and each.refusal)
            is_spoilt = any(question.spoils(each.cue, each.refusal) for each in undone)
            assert is_spoilt == bool(ours.failures), fight
        if fight < replayed and ours.fates == [ENDED]:
            list(replay := Replay(question.scenario, 1, fight))
            played = [json.dumps(replay.game.evaluate(each)) for each in question.queries]
            assert played == [column[0] for column in ours.columns[: len(played)]], fight
    assert words[wasm] == words[python]
    return 1 - wasm.in_python / fights


def _counts(batch):
    return {place: (each.fights, each.times) for place, each in batch.refusals.items()}
