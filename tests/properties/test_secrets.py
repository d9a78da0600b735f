"""Games that differ only in secret dice look alike to players, until a rule tells them apart."""

import io
import json
from random import Random

import pytest
from discreet_rules import DiscreetRules
from effort import SEEDS, tries
from hypothesis import event, given, note
from random_rules import CAST, Rules

import houserule
from houserule.game.step import players_trace
from houserule.rpc import Server
from houserule.transcript import reasons

LIMITS = houserule.Limits(steps=20_000, prompts=60, nested_events=12)
MADE_PUBLIC_BY_RULES = ("say", "roll", "change", "prompt", "answer")


def seen(game, sent, end):
    """What the rules made public, and all that players saw. Secret dice fall at one `end`."""
    steps, refusal, offered = [], None, None
    try:
        offered = game.blows(sent, players=True)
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
        return ("refused", refusal.secret), (offered, refusal.players_text)
    return [each for each in outputs if each.kind in MADE_PUBLIC_BY_RULES], (offered, outputs, why)


@pytest.mark.slow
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


class Table:
    """A game as `serve --players` gives it, with the reasons that `--why` would add."""

    def __init__(self, rules):
        self.game = rules.start(7, explain=True)
        self.server = Server(self.game, players=True, lines=True)

    def call(self, method, *params):
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        [reply] = self.server.replies(io.BytesIO(json.dumps(request).encode()))
        return json.loads(reply)

    def play(self, sent):
        """Whether it was accepted, and what was shown. Prompts are left to their defaults."""
        sent = sent | {"answers": {"pause": ["sure"] * 40}}
        try:
            trace = players_trace(self.game.send(sent))
            self.game.undo()
        except houserule.Refused as refusal:
            trace = refusal.players_trace
        why = [each for each in trace if isinstance(each, houserule.Reason)]
        reply = self.call("send", sent)
        return "result" in reply, (reply, list(reasons.told(why, players=True)))


@tries(12, 2000)
@given(SEEDS)
def test_rules_that_give_nothing_away_look_the_same_whatever_the_secret(seed):
    made = DiscreetRules(Random(seed))
    note(made.text)
    rules = houserule.load_text(made.text)
    tables = Table(rules), Table(rules)

    def opening(k):
        for id in "ann", "bob":
            yield {"event": "enter", "id": id}
            yield {"event": "hex", "who": id, "rolls": {"k": k}}

    for pair in [
        *zip(opening(1), opening(4), strict=True),
        *([made.event()] * 2 for _ in range(12)),
    ]:
        note(pair)
        assert tables[0].call("blows", pair[0]) == tables[1].call("blows", pair[1])
        (taken, shown), (other_taken, other_shown) = map(Table.play, tables, pair)
        if taken == other_taken:
            assert shown == other_shown
        else:
            # That an event was refused cannot be hidden. Why it was can.
            assert "Refusal" not in str(other_shown if taken else shown)
            tables[other_taken].call("undo")
        assert tables[0].call("state") == tables[1].call("state")


@pytest.fixture(scope="module")
def unseen_saves():
    return houserule.load("secret-death-saves", addons=["srd-encounters"])


@tries(8, 200)
@given(SEEDS)
def test_the_turns_go_round_alike_however_secret_death_saves_fall(unseen_saves, seed):
    random = Random(seed)
    fallen = random.choice(["fighter-1", "wizard-3", "barbarian-5", "cleric-5", "monk-5"])
    cast = {"mara": fallen, "bo": "fighter-5", "orc": "orc"}
    sent = [{"event": "enter", "id": id, "from": preset} for id, preset in cast.items()]
    sent += [{"event": "next_turn"}] * random.randint(1, 3)
    sent.append({"event": "override", "id": "mara", "hp": 1})
    sent.append({"event": "damage", "target": "mara", "amount": 1})
    later = {"event": "next_turn"}, {"event": "auto_turn", "who": "mara"}
    sent += random.choices([*later, {"event": "time_passes", "rounds": 1}], [8, 1, 1], k=24)

    def shown(*saves):
        game, left = unseen_saves.start(seed % 100, explain=True), list(saves)
        for each in sent:
            step = game.send(each | {"rolls": {"death_save": left[:1]}})
            left = left[not step.unused :]
            yield step.players_outputs, step.players_lines

    dead, stable, slowly = shown(1, 1), shown(12, 12, 12), shown(12, 2, 12, 2, 2)
    assert list(dead) == list(stable) == list(slowly)
