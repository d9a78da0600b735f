"""Listens on this machine alone, behind the guard, until it is interrupted."""

import errno
import logging
import secrets
import socket
from collections.abc import Callable
from contextlib import closing, suppress

import uvicorn

from houserule.errors import Unreadable
from houserule.web.dispatcher import Workbench
from houserule.web.server.app import app
from houserule.web.server.guard import Guard

_HOST = "127.0.0.1"
_USUAL_PORT = 8720


def serve(workbench: Workbench, port: int | None, announce: Callable[[str], None]) -> None:
    """`announce` is given the address as soon as a browser could connect to it."""
    token = secrets.token_urlsafe(24)
    with closing(workbench), listener(port) as listening:
        port = listening.getsockname()[1]
        config = uvicorn.Config(
            Guard(app(workbench, token), port, token),
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        with suppress(KeyboardInterrupt):
            announce(f"http://{_HOST}:{port}/?token={token}")
            _Server(config, workbench).run([listening])


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, workbench: Workbench) -> None:
        super().__init__(config)
        self._workbench = workbench

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # First, so that a request for odds is answered and need not be waited for.
        self._workbench.close()
        # Any other request that is cut short was meant to be, and is no error.
        logging.getLogger("uvicorn.error").disabled = True
        await super().shutdown(sockets)


def listener(port: int | None) -> socket.socket:
    try:
        return socket.create_server((_HOST, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listener(0)
        cause = "it is in use" if error.errno == errno.EADDRINUSE else "it is not allowed"
        raise Unreadable(
            f"the workbench cannot listen on port {port}: {cause}",
            cure="choose another, or leave out `--port`",
        ) from None
