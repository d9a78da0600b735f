"""The page and the workbench over HTTP, with a websocket for its events."""

import asyncio
from contextlib import suppress
from typing import Any

from fastapi import FastAPI, Request, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import FileResponse, HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.requests import ClientDisconnect

from houserule.web import assets
from houserule.web.dispatcher import Forbidden, Malformed, Pass, Workbench

# Windows may have `.js` registered as plain text, which a browser will not run.
_SCRIPT = "text/javascript; charset=utf-8"
_SECONDS_BETWEEN_LOOKS = 1
_LARGEST_FROM_A_SEAT = 2**16


class _Files(StaticFiles):
    def file_response(self, *arguments: Any, **keywords: Any) -> Response:
        response = super().file_response(*arguments, **keywords)
        if str(arguments[0]).endswith(".js"):
            response.headers["Content-Type"] = _SCRIPT
        return response


def app(bench: Workbench, token: str) -> FastAPI:
    made = FastAPI(openapi_url=None, redirect_slashes=False)
    page = assets.index(f"/{token}/page/")
    made.get("/")(lambda: HTMLResponse(page))
    made.get(f"/{token}/vue/index.js")(lambda: FileResponse(assets.vue(), media_type=_SCRIPT))
    made.mount(f"/{token}/page", _Files(directory=assets.PAGE))
    made.mount(f"/{token}/codemirror", _Files(directory=assets.codemirror()))

    @made.post(f"/{token}/api/{{route:path}}")
    async def call(route: str, request: Request) -> Response:
        return await _answer(bench, route, request)

    # A browser allows only six plain connections to a host, for all of its tabs together.
    @made.websocket(f"/{token}/events")
    async def events(socket: WebSocket) -> None:
        await _keep_telling(bench, socket, is_seat=False)

    return made


def seat_app(bench: Workbench) -> FastAPI:
    """The guard has taken the token off each path, and put the pass in its `state`."""
    made = FastAPI(openapi_url=None, redirect_slashes=False)
    made.get("/vue/index.js")(lambda: FileResponse(assets.vue(), media_type=_SCRIPT))
    made.mount("/page", _Files(directory=assets.PAGE))

    @made.get("/")
    def page(request: Request) -> Response:
        return HTMLResponse(assets.index(f"/{request.state.token}/page/", page="seat.html"))

    @made.post("/api/{route:path}")
    async def call(route: str, request: Request) -> Response:
        size = request.headers.get("content-length", "")
        if not (size.isdecimal() and len(size) < 9 and int(size) <= _LARGEST_FROM_A_SEAT):
            return Response("That is too much for one move.", 413)
        return await _answer(bench, route, request, request.state.by)

    @made.websocket("/events")
    async def events(socket: WebSocket) -> None:
        await _keep_telling(bench, socket, is_seat=True)

    return made


async def _answer(
    bench: Workbench, route: str, request: Request, by: Pass | None = None
) -> Response:
    try:
        reply = await run_in_threadpool(bench.answer, route, await request.body(), by)
    except Forbidden:
        return Response("That is for the game master.", 403)
    except (Malformed, ClientDisconnect):
        return Response("That is not a request that the workbench's page makes.", 400)
    except asyncio.CancelledError:
        return Response("The workbench is stopping.", 503)
    return Response(reply, media_type="application/json")


async def _keep_telling(bench: Workbench, socket: WebSocket, *, is_seat: bool) -> None:
    await socket.accept()
    telling = asyncio.create_task(_tell(bench, socket, is_seat))
    await socket.receive()
    telling.cancel()


async def _tell(bench: Workbench, socket: WebSocket, is_seat: bool) -> None:
    """Passes on what is announced, and notices what other programs do to the folder."""
    loop, topics, revision = asyncio.get_running_loop(), asyncio.Queue[str](), None

    def listener(topic: str) -> None:
        if topic == "table" or not is_seat:
            loop.call_soon_threadsafe(topics.put_nowait, topic)

    bench.listeners.append(listener)
    if is_seat:
        # The game may have moved since the seat last looked.
        listener("table")
    try:
        with suppress(WebSocketDisconnect):
            while True:
                try:
                    topic = await asyncio.wait_for(
                        topics.get(), None if is_seat else _SECONDS_BETWEEN_LOOKS
                    )
                    await socket.send_text(topic)
                except TimeoutError:
                    if revision != (revision := await run_in_threadpool(bench.folder.revision)):
                        await socket.send_text("files")
    finally:
        bench.listeners.remove(listener)
