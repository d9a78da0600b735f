"""Listens behind the guard until it is interrupted: on this machine, and for any seats beyond."""

import errno
import logging
import secrets
import socket
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress

import uvicorn

from houserule.errors import Error, Unreadable
from houserule.web.dispatcher import Workbench
from houserule.web.drafts import Draft
from houserule.web.edits import Edits
from houserule.web.opening import Opening
from houserule.web.passes import Passes
from houserule.web.server.app import app, seat_app
from houserule.web.server.guard import LOOPBACK, Guard, Seating

_USUAL_PORT = 8720


def serve(
    workbench: Workbench,
    port: int | None,
    announce: Callable[[str], None],
    seats: str | None = None,
) -> None:
    """`announce` is given the address as soon as a browser could connect to it.

    `seats` is an address of this machine at which phones may connect too.
    """
    token, passes = secrets.token_urlsafe(24), workbench.part(Passes)
    with closing(workbench), ExitStack() as stack:
        sockets = [stack.enter_context(listener(port))]
        port = sockets[0].getsockname()[1]
        passes.here = f"http://{LOOPBACK}:{port}"
        if seats:
            if seats != LOOPBACK:
                sockets.append(stack.enter_context(listener(port, seats)))
            passes.invite(f"http://{seats}:{port}")
            _go_on(workbench, passes)
        seating = Seating(seat_app(workbench), passes.holder, seats)
        config = uvicorn.Config(
            Guard(app(workbench, token), port, token, seating),
            lifespan="off",
            log_level="error",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=1,
        )
        with suppress(KeyboardInterrupt):
            announce(f"{passes.here}/?token={token}")
            _Server(config, workbench).run(sockets)


def _go_on(workbench: Workbench, passes: Passes) -> None:
    """Open the game that phones were last seated at. If that fails, the Table will say why."""
    from houserule.web.api import table

    journal, plays_others = passes.kept.open, passes.kept.plays_others
    with suppress(Error):
        if journal:
            table.resume(workbench, Draft("", workbench.part(Edits).texts()), journal)
            rules = table.play_others(workbench, plays_others).rules
            workbench.opening = Opening(workbench.folder, rules, is_playing=True)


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


def listener(port: int | None, host: str = LOOPBACK) -> socket.socket:
    try:
        return socket.create_server((host, _USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listener(0)
        if error.errno == errno.EADDRNOTAVAIL:
            cure = "give the one that it has on the players' network"
            raise Unreadable(f"{host} is not an address of this machine", cure=cure) from None
        cause = "it is in use" if error.errno == errno.EADDRINUSE else "it is not allowed"
        raise Unreadable(
            f"the workbench cannot listen on port {port}: {cause}",
            cure="choose another, or leave out `--port`",
        ) from None
