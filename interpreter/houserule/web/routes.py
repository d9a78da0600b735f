"""The workbench for one folder: its parts, and the routes that lead to them.

What only some visits need is imported when it is asked for, since a browser starts slowly.
"""

from dataclasses import asdict

from houserule.web import drafts, questions
from houserule.web.analyst import Runner
from houserule.web.archives import Archives
from houserule.web.dispatcher import Dispatcher, Reply, Routes, decoded
from houserule.web.drafts import Draft
from houserule.web.edits import Edits
from houserule.web.encounters.routes import EncounterRoutes
from houserule.web.odds_routes import OddsRoutes
from houserule.web.opening import Opening
from houserule.web.table import Table
from houserule.web.table_routes import TableRoutes
from houserule.web.writing.routes import WritingRoutes


class Workbench:
    def __init__(self, opening: Opening, runner: Runner) -> None:
        self._folder = folder = opening.folder
        self._table, self._runner = Table(folder), runner
        routes: Routes = {
            "opening": opening.to_json,
            "open": self._open,
            "save": self._save,
            "check": self._check,
            "colours": self._colours,
            "import": self._import,
            "handout": self._handout,
            "scenarios": self._scenarios,
            **Edits(folder).routes,
            **Archives(folder).routes,
            **WritingRoutes(folder).routes,
            **EncounterRoutes(folder).routes,
            **OddsRoutes(folder, runner).routes,
            **TableRoutes(self._table).routes,
        }
        self.dispatcher = Dispatcher(folder, routes)

    def close(self) -> None:
        self._runner.close()
        self._table.end()

    def _open(self, name: str) -> Reply:
        return asdict(self._folder.open(name))

    def _save(
        self, name: str, text: str, stamp: str | None = None, make_folder: bool = False
    ) -> Reply:
        return {"stamp": self._folder.save(name, text, stamp, make_folder).stamp}

    def _check(self, draft: Draft) -> Reply:
        return drafts.checked(self._folder, draft)

    def _colours(self, text: str) -> Reply:
        return {"colours": drafts.colours(text)}

    def _import(self, text: str = "", data: str = "", name: str = "<pasted>") -> Reply:
        from houserule.importers.tables.importing import import_tables

        tables = import_tables(decoded(data) or text, name)
        found = drafts.problems(tables.diagnostics, self._folder)
        return {"text": tables.to_house(), "problems": found}

    def _handout(self, draft: Draft, changes: bool) -> Reply:
        from houserule.handouts import handout

        linked = draft.linked(self._folder)
        rules, is_variant = drafts.built(linked), len(linked.layers) > 1
        html = handout(linked, rules, "html", changes=changes and is_variant)
        return {"name": rules.name, "html": html, "is_variant": is_variant}

    def _scenarios(self, draft: Draft) -> Reply:
        read = draft.read(self._folder)
        return questions.offered(self._folder, read, drafts.loaded(read))
