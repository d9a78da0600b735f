"""Turns away every request, plain or websocket, that does not come from the workbench's own page.

The token is never a cookie, because a browser sends those to every port of a host. The printed
address has it as `?token=`, and all that the page then asks for lies under `/TOKEN/`.

The game master's token counts only on this machine. A seat's leads to another app, which has none
of the workbench's routes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from hmac import compare_digest

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from houserule.web.assets import POLICY
from houserule.web.dispatcher import Pass

LOOPBACK = "127.0.0.1"

_NO_TOKEN = "Open the whole address that `houserule web` printed, or scan your seat's code again."
_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_POLICY_VIOLATION = 1008


@dataclass(frozen=True)
class Seating:
    """`holder` says whose a token is. `address` is where phones connect, if they can."""

    app: ASGIApp
    holder: Callable[[str], Pass | None]
    address: str | None = None


class Guard:
    def __init__(self, app: ASGIApp, port: int, token: str, seating: Seating | None = None) -> None:
        self._app, self._seating = app, seating
        self._token = token.encode()
        # A browser leaves the port out when it is the usual one.
        ends = [f":{port}", *([""] if port == 80 else [])]
        names = LOOPBACK, "localhost", seating and seating.address
        self._hosts = {name + end for name in names if name for end in ends}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        if scope["path"] == "/":
            token, path = QueryParams(scope["query_string"]).get("token", ""), "/"
        else:
            token, _, rest = scope["path"].removeprefix("/").partition("/")
            path = f"/{rest}"
        objection = self._objection(scope)
        is_here = (scope.get("server") or [LOOPBACK])[0] == LOOPBACK
        if (
            not objection
            and is_here
            and compare_digest(token.encode(errors="replace"), self._token)
        ):
            await self._app(scope, receive, with_headers)
        elif not objection and self._seating and (held := self._seating.holder(token)):
            seated = {**scope, "path": path, "state": {"token": token, "by": held}}
            await self._seating.app(seated, receive, with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
        else:
            await PlainTextResponse(objection or _NO_TOKEN, 403)(scope, receive, with_headers)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        hosts = headers.getlist("host")
        if len(hosts) != 1 or hosts[0] not in self._hosts:
            return "The workbench answers only at the address that it printed."
        if any(origin != f"http://{hosts[0]}" for origin in headers.getlist("origin")):
            return "The workbench does not answer other pages."
        return None
