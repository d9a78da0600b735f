"""Which rules fired, and why others did not. It is found by playing events again in a copy.

So a game pays for no reasons until they are asked for, and a journal keeps none.
"""

from collections.abc import Sequence
from contextlib import suppress

from houserule.errors import Invalid, Refused
from houserule.game.game import Game
from houserule.runtime.outputs import Output, Reason
from houserule.session.session import Move, Session
from houserule.transcript.transcript import Line, Transcript


def of_events(session: Session, most: int, whole: bool = False) -> list[list[Line]]:
    """For each of the last events, the latest last."""
    game, undone = session.rules.resume(session.game.save(), explain=True), 0
    with suppress(Invalid):
        for _ in session.story.episodes[-most:]:
            game.undo()
            undone += 1
    found: list[list[Line]] = []
    for episode in session.story.episodes[-undone:] if undone else ():
        lines = _explained(game, episode.moves, whole)
        if bool(game.prompt) != episode.waiting:
            # It had a scenario's standing answers, or other rules.
            return found + [[] for _ in range(undone - len(found))]
        found.append(lines)
    return found


def of_refusal(session: Session, whole: bool = False) -> list[Line] | None:
    """For the last move, if the rules turned it down."""
    if session.refused is None:
        return None
    moves, tries = session.refused
    before = [{"accepted": at, "refused": count} for at, count in tries.items()]
    game = session.rules.resume(session.game.save() | {"tries": before}, explain=True)
    return _explained(game, moves, whole)


def of_last(session: Session, whole: bool = False) -> list[Line]:
    if (refusal := of_refusal(session, whole)) is not None:
        return refusal
    return [line for each in of_events(session, 1, whole) for line in each]


def _explained(game: Game, moves: Sequence[Move], whole: bool) -> list[Line]:
    """Unless it is `whole`, familiar rules that did not fire are only counted."""
    trace: list[Output | Reason] = []
    try:
        for move in moves:
            if move["kind"] == "send":
                game.dice = move.get("dice", game.dice)
                trace += game.send(move["event"]).trace
            else:
                trace += game.answer(move["choice"], move["note"]).trace
            for _ in range(move.get("settled", 0)):
                trace += game.answer().trace
    except (Invalid, Refused) as error:
        trace += getattr(error, "trace", ())
    books = tuple(f"{e.name}/" for e in game.rules.compiled.abouts if e.familiar and not whole)

    def is_routine(reason: Reason) -> bool:
        # A block's hook has no name of its own, and is tried only where someone has the block.
        is_named_rule = reason.what == "rule" and reason.name.isidentifier()
        return is_named_rule and not reason.reached and reason.span.source.name.startswith(books)

    found = [each for each in trace if isinstance(each, Reason)]
    lines = Transcript(game.rules, why=True).reasons([e for e in found if not is_routine(e)])
    if routine := {each.name for each in found if is_routine(each)}:
        lines.append(Line(f"  ✗ {len(routine)} of the standard rules did not apply", "why"))
    return lines
