"""The page and the dispatcher over HTTP."""

import json
from typing import Any

from fastapi import FastAPI, Request
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from houserule.web import assets
from houserule.web.dispatcher import Dispatcher, Malformed


class _Files(StaticFiles):
    def file_response(self, *arguments: Any, **keywords: Any) -> Response:
        response = super().file_response(*arguments, **keywords)
        # Windows may have `.js` registered as plain text, which a browser will not run.
        if str(arguments[0]).endswith(".js"):
            response.headers["Content-Type"] = "text/javascript; charset=utf-8"
        return response


def app(dispatcher: Dispatcher, token: str) -> FastAPI:
    made = FastAPI(openapi_url=None, redirect_slashes=False)
    page = assets.index(f"/{token}/page/")
    made.get("/")(lambda: HTMLResponse(page))
    made.mount(f"/{token}/page", _Files(directory=assets.PAGE))
    made.mount(f"/{token}/codemirror", _Files(directory=assets.codemirror()))

    @made.post(f"/{token}/api/{{route:path}}")
    async def call(route: str, request: Request) -> Response:
        if route not in dispatcher.routes:
            return Response("The workbench has no such route.", 404)
        try:
            reply = await run_in_threadpool(dispatcher.call, route, _body(await request.body()))
        except (Malformed, ClientDisconnect):
            return Response("That is not a request that the workbench's page makes.", 400)
        # In ASCII, which can also spell the half of a character that a paste may bring.
        return Response(json.dumps(reply), media_type="application/json")

    return made


def _body(data: bytes) -> object:
    try:
        return json.loads(data or b"{}")
    except (ValueError, RecursionError):
        raise Malformed from None
