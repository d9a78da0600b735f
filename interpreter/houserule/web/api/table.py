"""What the Table view can ask for. A move's `seen` is that of the view that it was made on."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from houserule import bundled
from houserule.errors import Error, Invalid, Unreadable
from houserule.scenarios.scenario import Scenario
from houserule.session import moves, reasons, turns
from houserule.session.controls import Control, Filled
from houserule.session.forms import Form
from houserule.session.history import Dice
from houserule.session.plan import Plan, plan_of
from houserule.session.seats import ONLOOKERS, Seat
from houserule.session.session import Session, resumed
from houserule.session.view import Sheet, sheet
from houserule.transcript.transcript import Line
from houserule.web import journals
from houserule.web.dispatcher import Pass, Workbench, route
from houserule.web.drafts import Draft, loaded
from houserule.web.passes import Passes
from houserule.web.scenarios import ScenarioText
from houserule.web.table import OpenTable, TableState

# Reasons are found by playing events again, so only the last few have them.
_MOST_EXPLAINED = 10


class JournalInUse(Unreadable):
    """A new game was to be kept under the name of an earlier one."""


@dataclass(frozen=True)
class TableSetup:
    journals: list[journals.KeptGame]
    # A name for the next journal.
    free: str
    # An add-on to offer.
    suggests: str | None
    has_players: bool
    # Label → an add-on that can be taken in place of the one suggested.
    editions: dict[str, str]


@dataclass(frozen=True)
class EventForm:
    name: str
    controls: list[Control]


@dataclass(frozen=True)
class Reasons:
    """Those of the last events, the latest last, and those of a move that has just been refused."""

    episodes: list[list[Line]]
    refusal: list[Line]


@route
def view(bench: Workbench, *, by: Pass | None = None) -> TableState:
    return bench.part(OpenTable).state(by)


@route
def players(bench: Workbench) -> TableState:
    """For the static site's second window, which has no pass of its own."""
    return view(bench, by=Pass(ONLOOKERS))


@route
def why(bench: Workbench) -> Reasons:
    with bench.part(OpenTable).playing() as seat:
        session = seat.session
        return Reasons(
            reasons.of_events(session, _MOST_EXPLAINED), reasons.of_refusal(session) or []
        )


@route
def setup(bench: Workbench, draft: Draft) -> TableSetup:
    plan, suggests = Plan(), None
    # Rules with mistakes suggest nothing, and starting a game will say what is wrong.
    with suppress(Error):
        plan = plan_of(rules := loaded(draft.read(bench.folder)))
        if plan.suggests in bundled.rulesets().keys() - rules.compiled.names:
            suggests = plan.suggests
    kept, free = journals.listed(bench.folder), journals.free_name(bench.folder)
    return TableSetup(kept, free, suggests, bool(plan.player), plan.editions)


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
    """Start a game with a scenario's cast, or with the players of the journal `party`."""
    folder, table = bench.folder, bench.part(OpenTable)
    if journals.holds_game(folder, journal):
        raise JournalInUse(f"`{journal}` holds a game", cure="go on with it, or rename this one")
    rules = loaded(draft.read(folder))
    rules = rules.with_addons(each for each in addons or () if each not in rules.compiled.names)
    opening = cast.read(folder, rules, draft) if cast else Scenario(rules)
    earlier = journals.read(folder, party)[1] if party else None
    table.sit(replace(opening, events=(), seed=None), draft.rules, journal, dice)
    if earlier:
        return table.move(None, lambda at: moves.bring_party(at.session, earlier))
    return view(bench)


@route
def resume(bench: Workbench, draft: Draft, journal: str, force: bool = False) -> TableState:
    """Go on under the journal's own rules, with any edits to them that are not saved yet."""
    draft = replace(draft, rules=journals.rules_of(bench.folder, journal, draft, force))
    rules = loaded(draft.read(bench.folder))
    bench.part(OpenTable).sit(Scenario(rules), draft.rules, journal, None, force)
    return view(bench)


@route
def behind(bench: Workbench, draft: Draft) -> bool:
    """Whether the rules being played have since been edited into others that check."""
    table = bench.part(OpenTable)
    # Compiling takes a while, so the table is not held meanwhile.
    with suppress(Error):
        if (session := table.session) and table.rules == draft.rules:
            return table.edited(draft).compiled.digest != session.rules.compiled.digest
    return False


@route
def take_up(bench: Workbench, draft: Draft) -> TableState:
    """Play on under edited rules. If the game cannot be carried over, it stays as it is."""
    table = bench.part(OpenTable)
    with table.playing() as seat:
        session = seat.session
        if not table.journal:
            raise Unreadable("a game with no journal keeps its rules", cure="start a new one")
        resumed(rules := table.edited(draft), session.game.save(), force=False)
        table.sit(Scenario(rules), draft.rules, table.journal, session.dice)
    return view(bench)


@route
def end(bench: Workbench, seen: str | None = None) -> TableState:
    table = bench.part(OpenTable)

    def leave(_: Seat) -> None:
        table.close()
        bench.part(Passes).open("", is_new=True)

    return table.move(seen, leave) if table.session else table.state()


@route
def form(bench: Workbench, name: str, filled: Filled) -> EventForm:
    with bench.part(OpenTable).playing() as seat:
        return EventForm(name, Form(seat.session.game, name).fill(filled))


@route
def card(bench: Workbench, id: str) -> Sheet:
    with bench.part(OpenTable).playing() as seat:
        if id not in seat.scene.entities:
            raise Invalid(f"`{id}` has left the game")
        return sheet(seat.session, id)


@route
def newcomer(bench: Workbench) -> list[Control]:
    with bench.part(OpenTable).playing() as seat:
        return moves.newcomer_form(seat.session)


@route
def sum_of(bench: Workbench, faces: str, *, by: Pass | None = None) -> str:
    """What faces would come to, as they are typed."""
    with bench.part(OpenTable).playing(by) as seat:
        roll = moves.waiting_roll(seat)
        return roll.sum_of(roll.faces(faces))


@route
def send(
    bench: Workbench, name: str, filled: Filled, seen: str | None = None, *, by: Pass | None = None
) -> TableState:
    return bench.part(OpenTable).play(seen, lambda seat: moves.send(seat, name, filled), by)


@route
def add(bench: Workbench, filled: Filled, seen: str | None = None) -> TableState:
    return bench.part(OpenTable).move(seen, lambda seat: moves.add(seat.session, filled))


@route
def bring(bench: Workbench, fields: Filled, seen: str | None = None) -> TableState:
    """Someone enters as an encounter has them."""
    return bench.part(OpenTable).move(seen, lambda seat: seat.send(fields | {"event": "enter"}))


@route
def auto(bench: Workbench, seen: str | None = None) -> TableState:
    return bench.part(OpenTable).play(seen, lambda seat: turns.play_turn(seat.session))


@route
def play_others(bench: Workbench, played: bool, seen: str | None = None) -> TableState:
    def switch(seat: Seat) -> None:
        session, scene = seat.session, seat.scene
        session.plays_all = played
        bench.part(Passes).note(plays_others=played)
        is_free = played and not (session.prompt or scene.is_over)
        if is_free and scene.acting and scene.is_game_masters(scene.acting):
            turns.play_turn(session)
            list(turns.carry_on(session, all_monsters=True))

    return bench.part(OpenTable).move(seen, switch)


@route
def answer(
    bench: Workbench,
    choice: str | None = None,
    note: str = "",
    roll_rest: bool = False,
    seen: str | None = None,
    *,
    by: Pass | None = None,
) -> TableState:
    said = note.strip() or None
    return bench.part(OpenTable).play(
        seen, lambda at: at.answer(choice, said, roll_rest=roll_rest), by
    )


@route
def roll(
    bench: Workbench,
    text: str,
    total: bool = False,
    seen: str | None = None,
    *,
    by: Pass | None = None,
) -> TableState:
    return bench.part(OpenTable).play(seen, lambda at: moves.give_dice(at, text, total=total), by)


@route
def dice(bench: Workbench, dice: Dice, seen: str | None = None) -> TableState:
    return bench.part(OpenTable).move(seen, lambda seat: seat.session.set_dice(dice))


@route
def step(
    bench: Workbench, to: Literal["undo", "back", "redo"], seen: str | None = None
) -> TableState:
    steps = {"undo": Session.undo, "back": Session.take_back, "redo": Session.redo}
    return bench.part(OpenTable).move(seen, lambda seat: steps[to](seat.session))
