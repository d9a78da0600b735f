"""What the Table view can ask for. A move's `seen` is the stamp of the view that it was made on."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from houserule import bundled
from houserule.errors import Error, Invalid, Unreadable
from houserule.scenarios.scenario import Scenario
from houserule.session import moves, turns
from houserule.session.controls import Control, Filled
from houserule.session.forms import Form
from houserule.session.history import Dice
from houserule.session.plan import Plan, plan_of
from houserule.session.session import Session, resumed
from houserule.session.view import GameView, Sheet, players_view, sheet
from houserule.web import journals
from houserule.web.dispatcher import Workbench, route
from houserule.web.drafts import Draft, loaded
from houserule.web.scenarios import ScenarioText
from houserule.web.table import Table, TableState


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


@route
def view(bench: Workbench) -> TableState:
    return bench.part(Table).state()


@route
def players(bench: Workbench) -> GameView | None:
    table = bench.part(Table)
    with table.lock:
        return players_view(table.session) if table.session else None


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
    folder, table = bench.folder, bench.part(Table)
    if journals.holds_game(folder, journal):
        raise JournalInUse(f"`{journal}` holds a game", cure="go on with it, or rename this one")
    rules = loaded(draft.read(folder))
    rules = rules.with_addons(each for each in addons or () if each not in rules.compiled.names)
    opening = cast.read(folder, rules, draft) if cast else Scenario(rules)
    earlier = journals.read(folder, party)[1] if party else None
    table.sit(replace(opening, events=(), seed=None), draft.rules, journal, dice)
    if earlier:
        return table.move(None, lambda session: moves.bring_party(session, earlier))
    return view(bench)


@route
def resume(bench: Workbench, draft: Draft, journal: str, force: bool = False) -> TableState:
    """Go on under the journal's own rules, with any edits to them that are not saved yet."""
    draft = replace(draft, rules=journals.rules_of(bench.folder, journal, draft, force))
    rules = loaded(draft.read(bench.folder))
    bench.part(Table).sit(Scenario(rules), draft.rules, journal, None, force)
    return view(bench)


@route
def behind(bench: Workbench, draft: Draft) -> bool:
    """Whether the rules being played have since been edited into others that check."""
    table = bench.part(Table)
    with suppress(Error), table.playing() as session:
        edited = table.edited(draft) if table.rules == draft.rules else session.rules
        return edited.compiled.digest != session.rules.compiled.digest
    return False


@route
def take_up(bench: Workbench, draft: Draft) -> TableState:
    """Play on under edited rules. If the game cannot be carried over, it stays as it is."""
    table = bench.part(Table)
    with table.playing() as session:
        if not table.journal:
            raise Unreadable("a game with no journal keeps its rules", cure="start a new one")
        resumed(rules := table.edited(draft), session.game.save(), force=False)
        table.sit(Scenario(rules), draft.rules, table.journal, session.dice)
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
def step(
    bench: Workbench, to: Literal["undo", "back", "redo"], seen: str | None = None
) -> TableState:
    steps = {"undo": Session.undo, "back": Session.take_back, "redo": Session.redo}
    return bench.part(Table).move(seen, steps[to])
