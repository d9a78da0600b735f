"""Passes the turn on, and plays the turns of those whom the game master runs."""

from collections.abc import Iterator

from houserule.errors import Invalid
from houserule.ir.types import Entity
from houserule.session.scene import Scene
from houserule.session.session import Session
from houserule.transcript.transcript import Line


def play_turn(session: Session) -> list[Line]:
    """Have the rules choose for whoever is acting."""
    id = session.scene.acting
    if id is None or session.plan.auto is None:
        raise Invalid("there is no turn to play")
    fields = session.rules.program.events[session.plan.auto].fields
    who = next((name for name, each in fields.items() if isinstance(each.type, Entity)), None)
    return session.send({"event": session.plan.auto} | ({who: id} if who else {}))


def carry_on(session: Session, *, all_monsters: bool) -> Iterator[Line]:
    """After a move: pass on a turn that has been played, and perhaps play the next ones.

    It stops at a question, at a player's turn, and after a round. Once the fight is decided, it
    goes on only through the turns of the fallen.
    """
    plan = session.plan
    is_kept = plan.next and plan.auto and session.story.episodes
    for _ in range(2 * len(session.scene.order) + 2 if is_kept else 0):
        scene, last = session.scene, session.story.episodes[-1].event["event"]
        is_decided = scene.is_over and not (scene.acting and scene.is_down(scene.acting))
        if session.prompt or is_decided or not scene.order:
            return
        if last == plan.auto:
            yield from session.send({"event": plan.next})
        elif all_monsters and last == plan.next and scene.acting:
            if not scene.is_game_masters(scene.acting):
                return
            yield from play_turn(session)
        else:
            return


def standing(session: Session, scene: Scene) -> str:
    """`Round 2: Ann's turn.`, or how the fight came out. Empty where there is nothing to say."""
    winner = scene.value(scene.plan.winner)
    if scene.is_over:
        return f"The fight is won: {winner}." if winner else "The fight is over."
    if winner and not scene.order:
        return f"The last fight was won: {winner}."
    number = scene.value(scene.plan.round) if scene.order else None
    name = session.open_name if scene.players else session.name
    parts = [number and f"Round {number}", scene.acting and f"{name(scene.acting)}’s turn"]
    return " · ".join(filter(None, parts))
