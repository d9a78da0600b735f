import textwrap

import pytest

import houserule


@pytest.fixture
def start():
    """Start a game under the given rule text, with a cast of `id=fields`."""

    def start(text, seed=0, dice="roll", limits=None, explain=False, **cast):
        rules = houserule.load_text(textwrap.dedent(text), limits=limits or houserule.Limits())
        game = rules.start(seed, dice, explain=explain)
        for id, fields in cast.items():
            game.send({"event": "enter", "id": id, **fields})
        return game

    return start


@pytest.fixture
def said():
    return lambda step: [each.text for each in step.outputs if each.kind == "say"]
