"""What the Table view can ask for. A move's `seen` is the stamp of the view that it was made on."""

from contextlib import suppress
from dataclasses import dataclass

from houserule import bundled
from houserule.errors import Error, Invalid
from houserule.session import moves, turns
from houserule.session.controls import Control, Filled
from houserule.session.forms import Form
from houserule.session.history import Dice
from houserule.session.plan import Plan, plan_of
from houserule.session.session import Session
from houserule.session.view import GameView, Sheet, players_view, sheet
from houserule.web import journals
from houserule.web.dispatcher import Workbench, route
from houserule.web.drafts import Draft, loaded
from houserule.web.scenarios import ScenarioText
from houserule.web.table import Table, TableState


@dataclass(frozen=True)
class TableSetup:
    journals: list[journals.KeptGame]
    # A name for the next journal.
    free: str
    # An add-on to offer.
    suggests: str | None
    has_players: bool


@dataclass(frozen=True)
class EventForm:
    name: str
    controls: list[Control]


@route
def view(bench: Workbench) -> TableState:
    return bench.part(Table).state()


@route
def players(bench: Workbench) -> GameView | None:
    table = bench.part(Table)
    with table.lock:
        return table.session and players_view(table.session)


@route
def setup(bench: Workbench, draft: Draft) -> TableSetup:
    plan, suggests = Plan(), None
    # Rules with mistakes suggest nothing, and starting a game will say what is wrong.
    with suppress(Error):
        plan = plan_of(rules := loaded(draft.read(bench.folder)))
        if plan.suggests in bundled.rulesets().keys() - rules.compiled.names:
            suggests = plan.suggests
    kept, free = journals.listed(bench.folder), journals.free_name(bench.folder)
    return TableSetup(kept, free, suggests, bool(plan.player))


@route
def begin(
    bench: Workbench,
    draft: Draft,
    journal: str,
    dice: Dice,
    cast: ScenarioText | None = None,
    addons: list[str] | None = None,
    party: str = "",
) -> TableState:
    bench.part(Table).begin(draft, cast, journal, dice, addons or (), party)
    return view(bench)


@route
def resume(bench: Workbench, draft: Draft, journal: str, force: bool = False) -> TableState:
    bench.part(Table).resume(draft, journal, force)
    return view(bench)


@route
def behind(bench: Workbench, draft: Draft) -> bool:
    return bench.part(Table).is_behind(draft)


@route
def take_up(bench: Workbench, draft: Draft) -> TableState:
    bench.part(Table).take_up(draft)
    return view(bench)


@route
def end(bench: Workbench, seen: str | None = None) -> TableState:
    table = bench.part(Table)
    return table.move(seen, lambda _: table.close()) if table.session else table.state()


@route
def form(bench: Workbench, name: str, filled: Filled) -> EventForm:
    with bench.part(Table).playing() as session:
        return EventForm(name, Form(session.game, name).fill(filled))


@route
def card(bench: Workbench, id: str) -> Sheet:
    with bench.part(Table).playing() as session:
        if id not in session.scene.entities:
            raise Invalid(f"`{id}` has left the game")
        return sheet(session, id)


@route
def newcomer(bench: Workbench) -> list[Control]:
    with bench.part(Table).playing() as session:
        return moves.newcomer_form(session)


@route
def sum_of(bench: Workbench, faces: str) -> str:
    """What faces would come to, as they are typed."""
    with bench.part(Table).playing() as session:
        roll = moves.waiting_roll(session)
        return roll.sum_of(roll.faces(faces))


@route
def send(bench: Workbench, name: str, filled: Filled, seen: str | None = None) -> TableState:
    return bench.part(Table).play(seen, lambda session: moves.send(session, name, filled))


@route
def add(bench: Workbench, filled: Filled, seen: str | None = None) -> TableState:
    return bench.part(Table).move(seen, lambda session: moves.add(session, filled))


@route
def auto(bench: Workbench, seen: str | None = None) -> TableState:
    return bench.part(Table).play(seen, turns.play_turn)


@route
def play_others(bench: Workbench, played: bool, seen: str | None = None) -> TableState:
    table = bench.part(Table)

    def switch(session: Session) -> None:
        table.plays_others, scene = played, session.scene
        is_free = played and not (session.prompt or scene.is_over)
        if is_free and scene.acting and scene.is_game_masters(scene.acting):
            table.play(None, turns.play_turn)

    return table.move(seen, switch)


@route
def answer(
    bench: Workbench,
    choice: str | None = None,
    note: str = "",
    roll_rest: bool = False,
    seen: str | None = None,
) -> TableState:
    said = note.strip() or None
    return bench.part(Table).play(seen, lambda at: at.answer(choice, said, roll_rest=roll_rest))


@route
def roll(bench: Workbench, text: str, total: bool = False, seen: str | None = None) -> TableState:
    return bench.part(Table).play(seen, lambda session: moves.give_dice(session, text, total=total))


@route
def dice(bench: Workbench, dice: Dice, seen: str | None = None) -> TableState:
    return bench.part(Table).move(seen, lambda session: session.set_dice(dice))


@route
def undo(bench: Workbench, seen: str | None = None) -> TableState:
    return bench.part(Table).move(seen, Session.undo)


@route
def back(bench: Workbench, seen: str | None = None) -> TableState:
    return bench.part(Table).move(seen, Session.take_back)


@route
def redo(bench: Workbench, seen: str | None = None) -> TableState:
    return bench.part(Table).move(seen, Session.redo)
