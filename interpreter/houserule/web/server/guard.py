"""Turns away every request, plain or websocket, that does not come from the workbench's own page.

The token is never a cookie, because a browser sends those to every port of a host. The printed
address has it as `?token=`, and all that the page then asks for lies under `/TOKEN/`.
"""

from hmac import compare_digest

from starlette.datastructures import Headers, MutableHeaders, QueryParams
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from houserule.web.assets import POLICY

_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
_POLICY_VIOLATION = 1008


class Guard:
    def __init__(self, app: ASGIApp, port: int, token: str) -> None:
        self._app = app
        self._token = token.encode()
        # A browser leaves the port out when it is the usual one.
        ends = [f":{port}", *([""] if port == 80 else [])]
        self._hosts = {name + end for name in ("127.0.0.1", "localhost") for end in ends}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        objection = self._objection(scope)
        if objection is None:
            await self._app(scope, receive, with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close", "code": _POLICY_VIOLATION})
        else:
            await PlainTextResponse(objection, 403)(scope, receive, with_headers)

    def _objection(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        hosts = headers.getlist("host")
        if len(hosts) != 1 or hosts[0] not in self._hosts:
            return "The workbench answers only at the address that it printed."
        if any(origin != f"http://{hosts[0]}" for origin in headers.getlist("origin")):
            return "The workbench does not answer other pages."
        if scope["path"] == "/":
            token = QueryParams(scope["query_string"]).get("token", "")
        else:
            token = scope["path"].removeprefix("/").partition("/")[0]
        if not compare_digest(token.encode(errors="replace"), self._token):
            return "Open the whole address that `houserule web` printed, with its token."
        return None
