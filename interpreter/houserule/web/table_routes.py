"""What the Table view can ask for."""

from collections.abc import Callable

from houserule.errors import Invalid, Refused
from houserule.web import forms
from houserule.web.dispatcher import Reply, Routes
from houserule.web.drafts import Draft
from houserule.web.scenarios import ScenarioText
from houserule.web.table import Dice, Table


class TableRoutes:
    def __init__(self, table: Table) -> None:
        self._table = table
        self.routes: Routes = {
            "table": self._view,
            "table/begin": self._begin,
            "table/take-up": self._take_up,
            "table/end": self._end,
            "table/dice": self._dice,
            "table/form": self._form,
            "table/send": self._send,
            "table/answer": self._answer,
            "table/undo": self._undo,
        }

    def _view(self, draft: Draft) -> Reply:
        self._table.notice(draft)
        return self._table.view()

    def _begin(
        self,
        draft: Draft,
        journal: str,
        dice: Dice,
        cast: ScenarioText | None = None,
        force: bool = False,
    ) -> Reply:
        self._table.begin(draft, cast, journal, dice, force)
        return self._table.view()

    def _take_up(self, draft: Draft) -> Reply:
        return self._move(lambda: self._table.take_up(draft))

    def _end(self) -> Reply:
        return self._move(self._table.end)

    def _dice(self, dice: Dice) -> Reply:
        with self._table.playing() as session:
            session.dice = dice
        return self._table.view()

    def _form(self, name: str, filled: forms.Filled) -> Reply:
        with self._table.playing() as session:
            return forms.controls(session.game, name, filled)

    def _send(self, name: str, filled: forms.Filled) -> Reply:
        return self._move(lambda: self._table.send(name, filled))

    def _answer(self, note: str, roll_rest: bool, choice: str | None = None) -> Reply:
        return self._move(lambda: self._table.answer(choice, note, roll_rest))

    def _undo(self) -> Reply:
        with self._table.playing() as session:
            return self._move(session.undo)

    def _move(self, move: Callable[[], object]) -> Reply:
        """A refusal can undo a waiting event, so the game is shown afresh with it."""
        try:
            move()
        except (Invalid, Refused) as refusal:
            return self._table.view(refusal)
        return self._table.view()
