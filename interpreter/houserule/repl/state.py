"""What `state` and the toolbar show: the game's cards, as lines of text."""

from houserule.columns import columns
from houserule.names import fold
from houserule.session.cards import Card, Cards
from houserule.session.forms import declared_type
from houserule.session.seats import Seat
from houserule.session.session import Session
from houserule.session.turns import standing
from houserule.session.view import tracks
from houserule.transcript.wording import Wording


def glance(session: Session, seat: Seat | None = None) -> list[str]:
    """Each card and each track in a line."""
    cards, rows = Cards(seat or Seat(session, None)), []
    for card in cards:
        name = card.name if cards.scene.players else cards.scene.entities[card.id]["name"]
        who = name if fold(name) == fold(card.id) else f"{name} ({card.id})"
        mark = "▶ " if card.acting else "  "
        rows.append((mark + who if cards.scene.order else who, _line(card)))
    if not cards.scene.players:
        rows += [(each.label, each.brief) for each in tracks(session) if each.brief]
    heading = standing(session, cards.scene) if session.plan.order else ""
    return [*filter(None, [heading]), *columns(rows)]


def all_about(session: Session, id: str) -> list[str]:
    """Every field of one entity, by the names that `override` takes."""
    values, wording = session.game.state["entities"][id], Wording(session.name)
    fields = declared_type(session.rules.program, values).fields
    rows = [(name, wording.value(values[name], fields[name].type)) for name in fields]
    return columns(rows + [("for now", each) for each in session.scene.lasting(id)])


def _line(card: Card) -> str:
    bars = (f"{each.label} {each.value}/{each.full}" for each in card.gauges if each.look == "bar")
    return " · ".join([*bars, *(each.brief for each in card.details if each.brief)])
