"""`houserule web`: the workbench, in a browser on this machine."""

import argparse
import sys
import threading
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path

from houserule.cli.extras import require_extra
from houserule.cli.options import RULES_HELP, add_addons
from houserule.cli.terminal import report
from houserule.diagnostics import Diagnostic, printable
from houserule.errors import Invalid


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rules", metavar="RULES", nargs="?", help=f"{RULES_HELP}; by default, an example"
    )
    add_addons(parser)
    parser.add_argument("--port", type=_port, metavar="N", help="0 takes any that is free")
    parser.add_argument(
        "--seats", action="store_true", help="let players' phones on this network join the Table"
    )
    parser.add_argument(
        "--address",
        type=_address,
        metavar="IP",
        help="for --seats: this machine's address on that network",
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--build", type=Path, metavar="DIR", help="write it as a static site, and serve nothing"
    )


def run(arguments: argparse.Namespace) -> int:
    require_extra("web", "the workbench", "dacite", "fastapi", "nicegui", "uvicorn", "websockets")
    if arguments.seats:
        require_extra("web", "`--seats`", "ifaddr", "segno")
    elif arguments.address:
        raise Invalid("`--address` is where the seats connect", cure="add `--seats`")
    return _build(arguments) if arguments.build else _serve(arguments)


def _build(arguments: argparse.Namespace) -> int:
    from houserule.web.site.building import build

    if arguments.rules or arguments.addons or arguments.seats or arguments.port is not None:
        cure = "build it without them, and open your files in the page"
        raise Invalid("a static site takes no RULES, `--with`, `--seats` or `--port`", cure=cure)
    build(arguments.build)
    print(f"wrote {printable(str(arguments.build))}, which any web host can serve as it is")
    return 0


def _serve(arguments: argparse.Namespace) -> int:
    import webbrowser

    from houserule.web.dispatcher import Workbench
    from houserule.web.opening import opening
    from houserule.web.server.listening import serve

    start = opening(arguments.rules, arguments.addons)

    seats = (arguments.address or _own_address()) if arguments.seats else None

    def announce(address: str) -> None:
        root = printable(str(start.folder.root))
        phones = (
            f" Phones join at {seats}, by the codes under the Table's ☰ → Seats." if seats else ""
        )
        print(
            f"The workbench for {root} is at this address.{phones} Ctrl-C stops it.",
            file=sys.stderr,
        )
        print(address, flush=True)
        if not arguments.no_browser:
            # Some browsers do not return until they are closed, and would wait on the server.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(Workbench(start), arguments.port, announce, seats)
    return 0


def _own_address() -> str:
    from houserule.web.server.addresses import home_address

    if found := home_address():
        return found
    text = "this machine is on no private network, so the seats open only on this machine"
    report(
        [
            Diagnostic(
                text, cure="join the players' network, or give `--address`", severity="warning"
            )
        ]
    )
    return "127.0.0.1"


def _address(text: str) -> str:
    with suppress(ValueError):
        if not (address := IPv4Address(text)).is_unspecified:
            return str(address)
    raise argparse.ArgumentTypeError(f"`{text}` is not an address such as 192.168.1.20")


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"`{text}` is not a port: give a number up to 65535")
    return int(text)
