import textwrap
from collections import Counter
from fractions import Fraction
from itertools import product
from math import sqrt
from types import SimpleNamespace

import pytest

import houserule
from houserule import dice
from houserule.documents.text import clean
from houserule.odds.asking import ask
from houserule.odds.results import keyed
from houserule.scenarios.opening import scenario_under
from houserule.scenarios.playing import Performance


@pytest.fixture
def fight(tmp_path):
    """Rules and the path of a scenario, from their indented texts."""

    def fight(rules, scenario, **limits):
        path = tmp_path / "fight.yaml"
        path.write_text(textwrap.dedent(scenario), encoding="utf-8")
        source = clean(textwrap.dedent(rules))
        return houserule.load_text(source, limits=houserule.Limits(**limits)), path

    return fight


class _Replay(Performance):
    """Plays with every roll asked for, and answers by a list of choices among the ways to fall."""

    def __init__(self, scenario, choices):
        super().__init__(scenario, seed=0)
        self.game.dice = "ask"
        self.choices, self.sizes, self.chance = choices, [], Fraction(1)

    def _send(self, cue):
        step = super()._send(cue)
        trace = list(step.trace)
        while step.prompt:
            step = self._roll()
            trace += step.trace
        return SimpleNamespace(trace=trace, unused=step.unused)

    def _roll(self):
        rolled = dice.parse(self.game.prompt.dice)
        count, sides, _ = rolled.plain or (rolled.count, rolled.highest, 0)
        ways = list(product(range(1, sides + 1), repeat=count))
        turn = len(self.sizes)
        self.sizes.append(len(ways))
        self.chance /= len(ways)
        faces = ways[self.choices[turn] if turn < len(self.choices) else 0]
        return self.game.answer({"faces": list(faces)})


@pytest.fixture
def enumerated():
    """The odds by brute force: plays every way that the dice can fall, as `houserule run` would."""

    def enumerated(rules, path, of, count):
        scenario = scenario_under(rules, path)
        queries = ask(scenario, of, ()).of
        values, counts = {text: [] for text in of}, dict.fromkeys(count, 0)
        waiting = [()]
        while waiting:
            replay = _Replay(scenario, choices := waiting.pop())
            outputs = [each for played in replay for each in played.trace]
            kinds = "event", "threshold", "prompt"
            names = Counter(each.name for each in outputs if each.kind in kinds)
            for name in count:
                counts[name] += replay.chance * names[name]
            for text, query in queries.items():
                values[text].append((replay.game.evaluate(query), replay.chance))
            for turn in range(len(choices), len(replay.sizes)):
                start = *choices, *[0] * (turn - len(choices))
                waiting += [(*start, other) for other in range(1, replay.sizes[turn])]
        return {text: keyed(pairs, (), {}) for text, pairs in values.items()}, counts

    return enumerated


@pytest.fixture
def assert_agree():
    """Holds sampled odds to exact ones, within five standard errors and one stray fight."""

    def assert_agree(exact, sampled):
        assert (exact.method, sampled.method) == ("exact", "sampled")
        runs = sampled.samples
        for text, chances in exact.of.items():
            assert set(sampled.of[text]) <= set(chances), text
            for value, chance in chances.items():
                margin = 5 * sqrt(abs(chance * (1 - chance)) / runs) + 1 / runs
                assert abs(sampled.of[text].get(value, 0) - chance) <= margin, (text, value)
        for name, mean in exact.counts.items():
            low, high = sampled.count_intervals[name]
            assert abs(sampled.counts[name] - mean) <= 1.3 * (high - low) + 5 / runs, name

    return assert_agree
