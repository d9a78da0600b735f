"""`houserule web`: the workbench, in a browser on this machine."""

import argparse
import sys
import threading
from pathlib import Path

from houserule.cli.extras import require_extra
from houserule.cli.options import RULES_HELP, add_addons
from houserule.diagnostics import printable
from houserule.errors import Invalid


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rules", metavar="RULES", nargs="?", help=f"{RULES_HELP}; by default, an example"
    )
    add_addons(parser)
    parser.add_argument("--port", type=_port, metavar="N", help="0 takes any that is free")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument(
        "--build", type=Path, metavar="DIR", help="write it as a static site, and serve nothing"
    )


def run(arguments: argparse.Namespace) -> int:
    require_extra("web", "the workbench", "dacite", "fastapi", "nicegui", "uvicorn", "websockets")
    return _build(arguments) if arguments.build else _serve(arguments)


def _build(arguments: argparse.Namespace) -> int:
    from houserule.web.site.building import build

    if arguments.rules or arguments.addons or arguments.port is not None:
        cure = "build it without them, and open your files in the page"
        raise Invalid("a static site takes no RULES, `--with` or `--port`", cure=cure)
    build(arguments.build)
    print(f"wrote {printable(str(arguments.build))}, which any web host can serve as it is")
    return 0


def _serve(arguments: argparse.Namespace) -> int:
    import webbrowser

    from houserule.web.dispatcher import Workbench
    from houserule.web.opening import opening
    from houserule.web.server.listening import serve

    start = opening(arguments.rules, arguments.addons)

    def announce(address: str) -> None:
        root = printable(str(start.folder.root))
        print(f"The workbench for {root} is at this address. Ctrl-C stops it.", file=sys.stderr)
        print(address, flush=True)
        if not arguments.no_browser:
            # Some browsers do not return until they are closed, and would wait on the server.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(Workbench(start), arguments.port, announce)
    return 0


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) <= 5 and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"`{text}` is not a port: give a number up to 65535")
    return int(text)
