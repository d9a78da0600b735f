"""The workbench for one folder: its parts, and the routes that lead to them."""

from dataclasses import asdict

from houserule.handouts import handout
from houserule.importers.tables.importing import import_tables
from houserule.web import drafts, questions
from houserule.web.comparing import Asked
from houserule.web.dispatcher import Dispatcher, Reply, decoded
from houserule.web.drafts import Draft
from houserule.web.opening import Opening
from houserule.web.scenarios import ScenarioText
from houserule.web.table import Table
from houserule.web.table_routes import TableRoutes
from houserule.web.worker import Worker


class Workbench:
    def __init__(self, opening: Opening) -> None:
        self._folder = opening.folder
        self._table = Table(opening.folder)
        self._worker = Worker(opening.folder)
        routes = {
            "opening": opening.to_json,
            "open": self._open,
            "save": self._save,
            "check": self._check,
            "colours": self._colours,
            "import": self._import,
            "handout": self._handout,
            "scenarios": self._scenarios,
            "odds": self._odds,
            "odds/stop": self._stop,
            **TableRoutes(self._table).routes,
        }
        self.dispatcher = Dispatcher(opening.folder, routes)

    def close(self) -> None:
        self._worker.close()
        self._table.end()

    def _open(self, name: str) -> Reply:
        return asdict(self._folder.open(name))

    def _save(self, name: str, text: str, stamp: str | None = None) -> Reply:
        return {"stamp": self._folder.save(name, text, stamp).stamp}

    def _check(self, draft: Draft) -> Reply:
        return drafts.checked(self._folder, draft)

    def _colours(self, text: str) -> Reply:
        return {"colours": drafts.colours(text)}

    def _import(self, text: str = "", data: str = "", name: str = "<pasted>") -> Reply:
        tables = import_tables(decoded(data) or text, name)
        found = drafts.problems(tables.diagnostics, self._folder)
        return {"text": tables.to_house(), "problems": found}

    def _handout(self, draft: Draft, changes: bool) -> Reply:
        linked = draft.linked(self._folder)
        rules, is_variant = drafts.built(linked), len(linked.layers) > 1
        html = handout(linked, rules, "html", changes=changes and is_variant)
        return {"name": rules.name, "html": html, "is_variant": is_variant}

    def _scenarios(self, draft: Draft) -> Reply:
        linked = draft.linked(self._folder)
        return questions.offered(self._folder, linked, drafts.built(linked))

    def _odds(self, draft: Draft, script: ScenarioText, expression: str, unscripted: bool) -> Reply:
        return self._worker.odds(Asked(draft, script, expression, unscripted))

    def _stop(self) -> Reply:
        self._worker.stop()
        return {}
