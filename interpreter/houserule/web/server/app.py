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
from houserule.web.dispatcher import Malformed, Workbench

# Windows may have `.js` registered as plain text, which a browser will not run.
_SCRIPT = "text/javascript; charset=utf-8"
_SECONDS_BETWEEN_LOOKS = 1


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
        try:
            reply = await run_in_threadpool(bench.answer, route, await request.body())
        except (Malformed, ClientDisconnect):
            return Response("That is not a request that the workbench's page makes.", 400)
        except asyncio.CancelledError:
            return Response("The workbench is stopping.", 503)
        return Response(reply, media_type="application/json")

    # A browser allows only six plain connections to a host, for all of its tabs together.
    @made.websocket(f"/{token}/events")
    async def events(socket: WebSocket) -> None:
        await socket.accept()
        telling = asyncio.create_task(_tell(bench, socket))
        await socket.receive()
        telling.cancel()

    return made


async def _tell(bench: Workbench, socket: WebSocket) -> None:
    """Passes on what is announced, and notices what other programs do to the folder."""
    loop, topics, revision = asyncio.get_running_loop(), asyncio.Queue[str](), None

    def listener(topic: str) -> None:
        loop.call_soon_threadsafe(topics.put_nowait, topic)

    bench.listeners.append(listener)
    try:
        with suppress(WebSocketDisconnect):
            while True:
                try:
                    topic = await asyncio.wait_for(topics.get(), _SECONDS_BETWEEN_LOOKS)
                    await socket.send_text(topic)
                except TimeoutError:
                    if revision != (revision := await run_in_threadpool(bench.folder.revision)):
                        await socket.send_text("files")
    finally:
        bench.listeners.remove(listener)
