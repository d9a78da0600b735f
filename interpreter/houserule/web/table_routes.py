"""What the Table view can ask for. A move's `seen` is the stamp of the view that it was made on."""

from collections.abc import Callable
from contextlib import suppress

from houserule import bundled
from houserule.diagnostics import Diagnostic
from houserule.errors import Error, Invalid, Refused, Unreadable
from houserule.literals import read_number
from houserule.session import corrections, turns
from houserule.session.history import Dice
from houserule.session.plan import plan_of
from houserule.session.replies import read_dice
from houserule.session.rolls import Roll
from houserule.session.session import Session
from houserule.web import forms, journals, table_views
from houserule.web.dispatcher import Reply, Routes
from houserule.web.drafts import Draft, built
from houserule.web.scenarios import ScenarioText
from houserule.web.table import Table


class TableRoutes:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.routes: Routes = {
            "table": self._look,
            "table/stamp": lambda: {"stamp": table.stamp},
            "table/players": self._players,
            "table/begin": self._begin,
            "table/resume": self._resume,
            "table/take-up": self._take_up,
            "table/end": self._end,
            "table/dice": self._dice,
            "table/form": self._form,
            "table/card": self._card,
            "table/newcomer": self._newcomer,
            "table/sum": self._sum,
            "table/send": self._send,
            "table/add": self._add,
            "table/correct": self._correct,
            "table/auto": self._auto,
            "table/monsters": self._monsters,
            "table/answer": self._answer,
            "table/undo": self._undo,
            "table/back": self._back,
            "table/redo": self._redo,
        }

    def _look(self, draft: Draft) -> Reply:
        self._table.notice(draft)
        view = self._view()
        # Rules with mistakes suggest nothing, and starting a game will say what is wrong.
        with suppress(Error):
            if not view["playing"]:
                rules = built(draft.linked(self._table.folder))
                plan = plan_of(rules)
                is_offered = plan.suggests in bundled.rulesets().keys() - rules.compiled.names
                view |= {"suggests": plan.suggests if is_offered else None}
                view |= {"players": bool(plan.player)}
        return view

    def _players(self) -> Reply:
        with self._table.lock:
            session = self._table.session
            view = table_views.players(session) if session else {}
            return view | {"playing": bool(session), "stamp": self._table.stamp}

    def _begin(
        self,
        draft: Draft,
        journal: str,
        dice: Dice,
        cast: ScenarioText | None = None,
        force: bool = False,
        addons: list[str] | None = None,
        party: str = "",
    ) -> Reply:
        if journals.holds_game(self._table.folder, journal):
            return self._resume(draft, journal, force)
        self._table.begin(draft, cast, journal, dice, addons or (), party)
        return self._view()

    def _resume(self, draft: Draft, journal: str, force: bool = False) -> Reply:
        try:
            self._table.resume(draft, journal, None, force)
        except Unreadable as error:
            cure = table_views.cure(error)
            problem = Diagnostic(error.text, error.diagnostics[0].span, cure).to_json()
            return {"failed": True, "problems": [problem], "can_force": "go on anyway" in cure}
        return self._view()

    def _take_up(self, draft: Draft) -> Reply:
        try:
            self._table.take_up(draft)
        except Unreadable as error:
            cure = "finish or undo what is waiting, or leave the game and go on with it anyway"
            return self._view(Error(error.text, cure=cure if "force" in error.cure else error.cure))
        return self._view()

    def _end(self, seen: str | None = None) -> Reply:
        if seen is not None:
            return self._move(seen, lambda _: self._table.end())
        self._table.end()
        return self._view()

    def _dice(self, dice: Dice, seen: str | None = None) -> Reply:
        return self._move(seen, lambda session: session.set_dice(dice))

    def _form(self, name: str, filled: forms.Filled) -> Reply:
        with self._table.playing() as session:
            return forms.controls(session.game, name, filled)

    def _card(self, id: str) -> Reply:
        with self._table.playing() as session:
            if id not in session.scene.entities:
                raise Invalid(f"`{id}` has left the game")
            return table_views.sheet(session, id)

    def _newcomer(self) -> Reply:
        with self._table.playing() as session:
            return table_views.newcomer(session)

    def _sum(self, faces: str) -> Reply:
        """What faces would come to, as they are typed."""
        with self._table.playing() as session:
            roll = _waiting_roll(session)
            try:
                return {"sum": roll.sum_of(roll.faces(faces))}
            except Invalid as error:
                return {"wrong": str(error)}

    def _send(self, name: str, filled: forms.Filled, seen: str | None = None) -> Reply:
        def send(session: Session) -> None:
            event = forms.event(session.game, name, filled)
            is_override = event["event"] == "override"
            session.send(corrections.with_followers(session.scene, event) if is_override else event)

        return self._play(seen, send)

    def _add(
        self,
        name: str,
        count: str,
        player: bool | None,
        filled: forms.Filled,
        seen: str | None = None,
    ) -> Reply:
        def add(session: Session) -> None:
            number, plan = read_number(count or "1"), session.plan
            if number is None or not name.strip():
                raise Invalid("a newcomer needs a name" if number else "how many is a whole number")
            event = forms.event(session.game, "enter", filled)
            event |= {plan.player: player} if plan.player and player is not None else {}
            event |= {"entity": plan.entity.name} if plan.entity and "from" not in event else {}
            session.send(event | corrections.newcomer(session.scene, name.strip(), number))

        return self._move(seen, add)

    def _correct(self, id: str, filled: forms.Filled, seen: str | None = None) -> Reply:
        def correct(session: Session) -> None:
            if event := forms.corrected(session.game, id, filled):
                session.send(corrections.with_followers(session.scene, event))

        return self._move(seen, correct)

    def _auto(self, seen: str | None = None) -> Reply:
        def play(session: Session) -> None:
            acting = session.scene.acting
            if acting is None or session.plan.auto is None:
                raise Invalid("there is no turn to play")
            session.send(turns.auto_event(session, acting))

        return self._play(seen, play)

    def _monsters(self, played: bool, seen: str | None = None) -> Reply:
        def switch(session: Session) -> None:
            self._table.plays_monsters = played
            acting = session.scene.acting
            is_free = session.plan.auto and not session.prompt and not session.scene.is_over
            if played and is_free and acting and session.scene.is_game_masters(acting):
                session.send(turns.auto_event(session, acting))
                self._table.carry_on()

        return self._move(seen, switch)

    def _answer(
        self,
        note: str,
        roll_rest: bool,
        choice: str | None = None,
        faces: str | None = None,
        seen: str | None = None,
    ) -> Reply:
        def answer(session: Session) -> None:
            given: object = choice
            if faces is not None:
                given = {"faces": _waiting_roll(session).faces(faces)}
            elif choice and session.prompt and session.prompt.kind == "roll":
                given = read_dice(choice)
            session.answer(given, note.strip() or None, roll_rest=roll_rest)

        return self._play(seen, answer)

    def _undo(self, seen: str | None = None) -> Reply:
        undone: Reply = {}

        def undo(session: Session) -> None:
            event = session.undo().event
            undone["undone"] = {"name": event["event"], "filled": forms.as_filled(event)}

        return self._move(seen, undo) | undone

    def _back(self, seen: str | None = None) -> Reply:
        return self._move(seen, Session.take_back)

    def _redo(self, seen: str | None = None) -> Reply:
        return self._move(seen, Session.redo)

    def _play(self, seen: str | None, move: Callable[[Session], object]) -> Reply:
        def play(session: Session) -> None:
            move(session)
            self._table.carry_on()

        return self._move(seen, play)

    def _move(self, seen: str | None, move: Callable[[Session], object]) -> Reply:
        """A refusal can undo a waiting event, so the game is shown afresh with it."""
        with self._table.lock:
            try:
                with self._table.moving(seen) as session:
                    move(session)
            except (Invalid, Refused) as refusal:
                return self._view(refusal)
            return self._view()

    def _view(self, refusal: Error | None = None) -> Reply:
        table = self._table
        with table.lock:
            view: Reply = {"playing": bool(table.session), "stamp": table.stamp}
            if table.session is None:
                return view | {"journals": journals.listed(table.folder)}
            view |= {"journal": table.journal, "behind": table.is_behind}
            view |= {"monsters": table.plays_monsters, "refusal": None, "why_refused": []}
            view |= table_views.refusal(table.session, refusal) if refusal else {}
            return view | table_views.game_masters(table.session)


def _waiting_roll(session: Session) -> Roll:
    if session.prompt is None or session.prompt.kind != "roll":
        raise Invalid("no roll is waiting")
    return Roll.of(session, session.prompt)
