"""The links by which players join the Table."""

from dataclasses import dataclass

from houserule.errors import Invalid
from houserule.session.seats import ONLOOKERS
from houserule.web.dispatcher import Workbench, route
from houserule.web.passes import Passes
from houserule.web.table import OpenTable


@dataclass(frozen=True)
class Invitation:
    """`code` is the link as a QR code, in a `data:` address."""

    id: str
    name: str
    link: str
    code: str


@dataclass(frozen=True)
class Invitations:
    """`window` is for those who watch, on this machine. Without `--seats` there are no `seats`."""

    window: str
    seats: list[Invitation] | None


@route
def links(bench: Workbench) -> Invitations:
    passes = bench.part(Passes)
    with bench.part(OpenTable).playing() as master:
        window = passes.here and f"{passes.here}/?token={passes.token(ONLOOKERS)}"
        if not passes.there:
            return Invitations(window, None)
        import segno

        def invitation(id: str, name: str) -> Invitation:
            link = f"{passes.there}/?token={passes.token(id)}"
            return Invitation(id, name, link, segno.make_qr(link).svg_data_uri(light="#fff"))

        scene = master.scene
        players = (id for id in scene.entities if not scene.is_game_masters(id))
        seats = [invitation(id, master.session.name(id)) for id in players]
        return Invitations(window, [*seats, invitation(ONLOOKERS, "Only to watch")])


@route
def renew(bench: Workbench, id: str) -> Invitations:
    """Whoever had this seat's link no longer gets in."""
    with bench.part(OpenTable).playing() as master:
        if id != ONLOOKERS and id not in master.scene.entities:
            raise Invalid(f"`{id}` has left the game")
        bench.part(Passes).token(id, anew=True)
    bench.announce("table")
    return links(bench)
