"""The solver against brute force: every face of every die, played through the engine."""

import json
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from random import Random
from unittest.mock import patch

import pytest
from effort import SEEDS, tries
from engines import assert_engines_agree
from hypothesis import assume, event, given, note, reject
from random_members import rules_for
from random_rules import CAST

import houserule
from houserule.odds.asking import ask
from houserule.odds.incidents import Failed
from houserule.runtime import chance
from houserule.scenarios.opening import scenario_under
from houserule.scenarios.plan_reading import Vocabulary
from houserule.scenarios.plans import Line

MOST_FIGHTS = 150
LIMITS = houserule.Limits(nested_events=12)


class Throws:
    """Stands in for the keyed hash. It gives the faces in `planned`, then ones."""

    def __init__(self, planned):
        self.planned, self.thrown = planned, []
        # An event that has waited at a prompt throws the same dice again.
        self.known = {}

    def __call__(self, point, sides):
        if point not in self.known:
            at = len(self.thrown)
            self.known[point] = self.planned[at] if at < len(self.planned) else 1
            self.thrown.append((self.known[point], sides))
        return self.known[point]


def fight(rules, events, throws):
    """The last state, or None if a rule failed, and how often each event and prompt came up."""
    game, counts = rules.start(0), Counter()
    for id, fields in CAST.items():
        game.send({"event": "enter", "id": id, **fields})
    for sent in events:
        throws.known.clear()
        try:
            # With a script, even an empty one, no die is rolled in place.
            steps = [game.send(sent | {"rolls": {}})]
            while steps[-1].prompt:
                steps.append(game.answer())
        except houserule.Refused as refusal:
            if refusal.code == "failure":
                return None, counts
            continue
        outputs = (each for step in steps for each in step.outputs)
        counts.update(
            each.name for each in outputs if each.kind in ("event", "threshold", "prompt")
        )
    return game.state, counts


def every_fight(rules, events):
    """Each way that the dice can fall, with its chance; or None if there are too many."""
    fights, waiting = [], [[]]
    while waiting and len(fights) + len(waiting) <= MOST_FIGHTS:
        throws = Throws(waiting.pop())
        with patch.object(chance, "face", throws):
            state, counts = fight(rules, events, throws)
        share, faces = Fraction(1), [face for face, _ in throws.thrown]
        for at, (_, sides) in enumerate(throws.thrown):
            share /= sides
            if at >= len(throws.planned):
                waiting += [[*faces[:at], face] for face in range(2, sides + 1)]
        fights.append((share, state, counts))
    return None if waiting else fights


@pytest.mark.slow
@tries(40, 1500)
@given(SEEDS)
def test_exact_odds_equal_those_of_playing_every_fight(seed):
    made = rules_for(seed, random := Random(seed), small=True)
    events = [made.event() for _ in range(random.randint(1, 3))]
    note(f"{made.base}\n{events}")
    rules = houserule.load_text(made.base, limits=LIMITS)
    try:
        fights = every_fight(rules, events)
    except houserule.Refused:
        fights = None
    assume(fights)
    event("by chance" if len(fights) > 1 else "certain")

    scenario = {"cast": CAST, "events": events}
    if failing := sum(share for share, state, _ in fights if state is None):
        with pytest.raises(Failed) as raised:
            houserule.chances(rules, scenario, of="1", fractions=True)
        assert sum(each.share for each in raised.value.failures) == pytest.approx(failing)
        return

    def values(state):
        fields = {f"{id}.{k}": v for id, each in state["entities"].items() for k, v in each.items()}
        return fields | state["tracks"]

    # The solver leaves out what a question cannot depend on, so the questions vary too.
    ends = [values(state) for _, state, _ in fights]
    plain = [name for name in ends[0] if not any(isinstance(end[name], str) for end in ends)]
    varying = [name for name in plain if any(end[name] != ends[0][name] for end in ends)]
    of = [*random.sample(varying, min(len(varying), 2)), random.choice(plain)]
    count = random.sample(made.events + made.thresholds + made.prompts, random.randint(0, 2))
    odds = houserule.chances(rules, scenario, of=of, count=count, fractions=True)
    for name in of:
        expected = Counter()
        for (share, _, _), end in zip(fights, ends, strict=True):
            expected[json.dumps(end[name], ensure_ascii=False)] += share
        assert odds.of[name] == expected, name
    assert odds.counts == {n: sum(share * seen[n] for share, _, seen in fights) for n in count}


def random_plans(scenario, random):
    """A few lines for each of the cast, and for the game master, at every choice."""
    known = Vocabulary(scenario.rules, CAST, ())
    return tuple(
        Line(
            who,
            random.choice(known.options(choice) or ["0", "1", "2"]),
            choice.name,
            never=random.random() < 0.3,
            when=random.choice([(), ("hale",), ("not hale",)]),
        )
        for who in ("", *CAST) * 2
        for choice in known.choices
    )


@pytest.mark.slow
@tries(40, 1500)
@given(SEEDS)
def test_webassembly_plays_each_fight_as_python_does(seed):
    made = rules_for(seed, random := Random(seed))
    events = [made.event() for _ in range(random.randint(1, 6))]
    note(f"{made.base}\n{events}")
    rules = houserule.load_text(made.base, limits=LIMITS)
    try:
        scenario = scenario_under(rules, {"cast": CAST, "events": events})
        scenario = replace(scenario, plans=random_plans(scenario, random) * (seed % 3 > 0))
        fields = (f"{id}.{name}" for id, kind in scenario.types.items() for name in kind.fields)
        of = [
            each for each in (*fields, *rules.program.tracks) if " " not in each and "$" not in each
        ]
        of = random.sample(of, random.choice((2, len(of))))
        question = ask(scenario, of, random.sample(made.events + made.prompts, 1))
        share = assert_engines_agree(question, fights=20)
    except houserule.Unreadable:
        reject()
    event("mostly in WebAssembly" if share > 0.5 else "mostly in Python")
