"""Games that differ only in secret dice look alike to players, until a rule tells them apart."""

from random import Random

from effort import SEEDS, tries
from hypothesis import event, given, note
from random_rules import CAST, Rules

import houserule
from houserule.game.step import players_trace
from houserule.transcript import reasons

LIMITS = houserule.Limits(steps=20_000, prompts=60, nested_events=12)
MADE_PUBLIC_BY_RULES = ("say", "roll", "change", "prompt", "answer")


def seen(game, sent, end):
    """What the rules made public, and all that players saw. Secret dice fall at one `end`."""
    steps, refusal = [], None
    try:
        steps.append(game.send(sent))
        while prompt := game.prompt:
            is_secret_roll = prompt.kind == "roll" and prompt.secret
            try:
                steps.append(game.answer(getattr(prompt, end) if is_secret_roll else None))
            except houserule.Invalid:
                steps.append(game.answer())
    except houserule.Refused as error:
        refusal = error
    trace = [each for step in steps for each in players_trace(step)]
    outputs = [each for each in trace if isinstance(each, houserule.Output)]
    why = list(reasons.told([each for each in trace if each not in outputs], players=True))
    if refusal:
        return ("refused", refusal.secret), refusal.players_text
    return [each for each in outputs if each.kind in MADE_PUBLIC_BY_RULES], (outputs, why)


@tries(50, 2000)
@given(SEEDS)
def test_players_learn_only_what_a_rule_makes_public(seed):
    made = Rules(Random(seed), secrets=0.6)
    note(made.base)
    try:
        rules = houserule.load_text(made.base, limits=LIMITS)
        games = [rules.start(7, "ask", explain=True) for _ in range(2)]
        for game in games:
            for id, fields in CAST.items():
                game.send({"event": "enter", "id": id, **fields})
    except (houserule.CheckFailed, houserule.Refused):
        return
    for sent in (made.event() for _ in range(5)):
        (public, shown), (other_public, other_shown) = map(seen, games, [sent] * 2, ("low", "high"))
        if public != other_public:
            break
        event(f"the games {'agree' if games[0].state == games[1].state else 'differ in secret'}")
        assert shown == other_shown
