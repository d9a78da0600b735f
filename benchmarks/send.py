"""`send`, with validation, the undo log and the trace, beside other ways to run the same rules."""

import random
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any

import send_peers
from send_peers import TALLIES, Attack
from timing import Figure, same, side_by_side

import houserule

RULES = Path(__file__).with_name("skirmish.house")
_EVENTS = 50_000
_SLOW_EVENTS = 2_000


def attacks(count: int) -> list[Attack]:
    rng = random.Random(0)
    pairs = (rng.sample(range(4), 2) for _ in range(count))
    return [(one, other, rng.choice((-1, 0, 0, 1))) for one, other in pairs]


def cast() -> list[dict[str, Any]]:
    return [
        {"event": "enter", "id": f"f{id}", "damage": f"1d{each.sides}+{each.flat}"}
        | {name: getattr(each, name) for name in ("max_hp", "ac", "bonus", "resists")}
        for id, each in enumerate(send_peers.new_cast())
    ]


def events(stream: Sequence[Attack]) -> list[dict[str, Any]]:
    return [
        {"event": "attack", "attacker": f"f{one}", "target": f"f{other}", "edge": edge}
        for one, other, edge in stream
    ]


def new_game(rules: houserule.Ruleset) -> houserule.Game:
    game = rules.start(seed=1)
    for entering in cast():
        game.send(entering)
    return game


def sending(game: houserule.Game, stream: Sequence[dict[str, Any]]) -> Callable[[], None]:
    def play() -> None:
        for event in stream:
            game.send(event)

    return play


def figures() -> Iterator[Figure]:
    rules = houserule.load(RULES)
    peers = [
        ("hand-written Python", send_peers.by_hand, _EVENTS, 5.0),
        ("zen-engine", send_peers.by_zen, _SLOW_EVENTS, 1.0),
        ("clipspy", send_peers.by_clips, _SLOW_EVENTS, 1.0),
    ]
    for name, peer, count, target in peers:
        stream = attacks(count)
        dice, outcome = _recorded(rules, stream)
        same([outcome, peer(stream, iter(dice).__next__)()], name)
        jobs = sending(new_game(rules), events(stream)), peer(stream, random.Random(1).random)
        ours, theirs = side_by_side(*jobs, rounds=9)
        yield f"`send`, {count:,} events", name, ours, theirs, target
    stream = attacks(_EVENTS)
    game, given = new_game(rules), events(stream)
    ours, theirs = side_by_side(
        lambda: sum(len(game.send(event).outputs) for event in given),
        send_peers.by_hand(stream, random.Random(1).random),
        rounds=3,
    )
    yield "`send`, then reading every `step.outputs`", "hand-written Python", ours, theirs, 20.0


def _recorded(rules: houserule.Ruleset, stream: Sequence[Attack]) -> tuple[list[float], object]:
    """The dice of one run, in the form that a peer takes them, and how that run ended."""
    game, dice = new_game(rules), []
    for event, (attacker, _, _) in zip(events(stream), stream, strict=True):
        for output in game.send(event).outputs:
            if isinstance(output, houserule.RollOutput):
                sides = send_peers.new_cast()[attacker].sides if output.name == "amount" else 20
                dice += [(face - 0.5) / sides for face in output.faces or ()]
    return dice, [[each[name] for name in TALLIES] for each in game.state["entities"].values()]
