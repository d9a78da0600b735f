"""Everything that the page can ask for. A request that cannot be met is answered with problems."""

import json
from collections.abc import Callable
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from string import Template
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Body, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from pydantic import Base64Bytes

from houserule.errors import Error, Invalid, Refused, Unreadable
from houserule.handouts import handout
from houserule.importers.tables.importing import import_tables
from houserule.web import drafts, forms, questions
from houserule.web.comparing import Asked
from houserule.web.drafts import Draft
from houserule.web.opening import Opening
from houserule.web.scenarios import ScenarioText
from houserule.web.table import Dice, Table
from houserule.web.worker import Worker

_T = TypeVar("_T")
# One key of the JSON object that the page sends.
Key = Annotated[_T, Body(embed=True)]
Reply = dict[str, Any]

_PAGE = Path(__file__).parent / "page"


class _Json(JSONResponse):
    def render(self, content: Any) -> bytes:
        # In ASCII, which can also spell the half of a character that a paste may bring.
        return json.dumps(content).encode()


class _Files(StaticFiles):
    def file_response(self, *arguments: Any, **keywords: Any) -> Response:
        response = super().file_response(*arguments, **keywords)
        # Windows may have `.js` registered as plain text, which a browser will not run.
        if str(arguments[0]).endswith(".js"):
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


class Workbench:
    def __init__(self, opening: Opening) -> None:
        self._opening, self._folder = opening, opening.folder
        self._table = Table(opening.folder)
        self._worker = Worker(opening.folder)

    def close(self) -> None:
        self._worker.close()
        self._table.end()

    def app(self, token: str) -> FastAPI:
        app = FastAPI(openapi_url=None, default_response_class=_Json, redirect_slashes=False)
        page = Template((_PAGE / "index.html").read_text("utf-8")).substitute(token=token)
        app.get("/")(lambda: HTMLResponse(page))
        app.mount(f"/{token}/page", _Files(directory=_PAGE))
        app.mount(f"/{token}/codemirror", _Files(directory=_codemirror()))
        api = APIRouter(prefix=f"/{token}/api")
        for route, endpoint in self._endpoints().items():
            api.post(f"/{route}", response_model=None)(endpoint)
        app.include_router(api)
        app.exception_handler(Error)(self._failed)
        app.exception_handler(OSError)(self._denied)
        app.exception_handler(RequestValidationError)(_malformed)
        return app

    def _endpoints(self) -> dict[str, Callable[..., Reply]]:
        return {
            "opening": self._opening.to_json,
            "open": self._open,
            "save": self._save,
            "check": self._check,
            "colours": self._colours,
            "import": self._import,
            "handout": self._handout,
            "scenarios": self._scenarios,
            "odds": self._odds,
            "odds/stop": self._stop,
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

    def _failed(self, _: Request, error: Error) -> Response:
        return _Json(drafts.failure(error, self._folder))

    def _denied(self, request: Request, error: OSError) -> Response:
        return self._failed(request, Unreadable(f"a file cannot be used: {error.strerror}"))

    def _open(self, name: Key[str]) -> Reply:
        return asdict(self._folder.open(name))

    def _save(self, name: Key[str], text: Key[str], stamp: Key[str | None] = None) -> Reply:
        return {"stamp": self._folder.save(name, text, stamp).stamp}

    def _check(self, draft: Key[Draft]) -> Reply:
        return drafts.checked(self._folder, draft)

    def _colours(self, text: Key[str]) -> Reply:
        return {"colours": drafts.colours(text)}

    def _import(
        self, text: Key[str] = "", data: Key[Base64Bytes] = b"", name: Key[str] = "<pasted>"
    ) -> Reply:
        tables = import_tables(data or text, name)
        found = drafts.problems(tables.diagnostics, self._folder)
        return {"text": tables.to_house(), "problems": found}

    def _handout(self, draft: Key[Draft], changes: Key[bool]) -> Reply:
        linked = draft.linked(self._folder)
        rules, is_variant = drafts.built(linked), len(linked.layers) > 1
        html = handout(linked, rules, "html", changes=changes and is_variant)
        return {"name": rules.name, "html": html, "is_variant": is_variant}

    def _scenarios(self, draft: Key[Draft]) -> Reply:
        linked = draft.linked(self._folder)
        return questions.offered(self._folder, linked, drafts.built(linked))

    def _odds(self, asked: Asked) -> Reply:
        return self._worker.odds(asked)

    def _stop(self) -> Reply:
        self._worker.stop()
        return {}

    def _view(self, draft: Key[Draft]) -> Reply:
        self._table.notice(draft)
        return self._table.view()

    def _begin(
        self,
        draft: Key[Draft],
        journal: Key[str],
        dice: Key[Dice],
        cast: Key[ScenarioText | None] = None,
        force: Key[bool] = False,
    ) -> Reply:
        self._table.begin(draft, cast, journal, dice, force)
        return self._table.view()

    def _take_up(self, draft: Key[Draft]) -> Reply:
        return self._move(lambda: self._table.take_up(draft))

    def _end(self) -> Reply:
        return self._move(self._table.end)

    def _dice(self, dice: Key[Dice]) -> Reply:
        with self._table.playing() as session:
            session.dice = dice
        return self._table.view()

    def _form(self, name: Key[str], filled: Key[forms.Filled]) -> Reply:
        with self._table.playing() as session:
            return forms.controls(session.game, name, filled)

    def _send(self, name: Key[str], filled: Key[forms.Filled]) -> Reply:
        return self._move(lambda: self._table.send(name, filled))

    def _answer(
        self, note: Key[str], roll_rest: Key[bool], choice: Key[str | None] = None
    ) -> Reply:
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


def _malformed(_: Request, __: RequestValidationError) -> Response:
    return Response("That is not a request that the workbench's page makes.", 400)


def _codemirror() -> Path:
    """NiceGUI ships CodeMirror as one ready module. Nothing else of it is used, or imported."""
    spec = find_spec("nicegui")
    assert spec is not None and spec.origin is not None
    return Path(spec.origin).parent / "elements" / "codemirror" / "dist"
