"""The `houserule` command: finds the subcommand, runs it, and turns errors into exit statuses.

Each subcommand is a module of this package with `add_arguments(parser)` and `run(arguments)`.
Only the one that is asked for is imported, which keeps start-up short.
"""

import argparse
import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from houserule.cli.terminal import report
from houserule.errors import CheckFailed, Error, Refused, Unreadable
from houserule.names import suggestion

COMMANDS = {
    "run": "play a scenario or a stream of events",
    "check": "report every mistake in a ruleset",
    "test": "check scenarios against their expectations and snapshots",
    "new": "start a variant",
    "fmt": "lay rule files out neatly",
    "list": "name the bundled rulesets",
    "show": "print the rules in force, and where each came from",
    "odds": "work out the chances of a scenario's outcomes",
    "balance": "say whether a variant is too strong, with no scenario",
    "dice": "roll dice, or show their odds",
    "play": "run a fight at the table",
    "journal": "write a journal out as a scenario, or replay it under other rules",
    "serve": "answer JSON-RPC on standard input and output",
    "import": "turn other tools' tables and creatures into ours",
    "export": "write a ruleset as a handout or as JSON",
    "schema": "print the JSON Schema of a ruleset's events",
    "lsp": "run the language server for an editor",
    "web": "open the workbench in a browser",
}


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    if argv is None:
        # Rules are large graphs that last, which the collector would by default walk again and
        # again, and once more at exit.
        stays = sys.argv[1:2] in (["play"], ["serve"], ["lsp"], ["web"])
        gc.set_threshold(200_000 if stays else 1_000_000, 20, 20)
        atexit.register(_abandon)
    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()
    try:
        status = _dispatch(list(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except Error as error:
        report(error.diagnostics)
        return 1 if isinstance(error, CheckFailed | Refused) else 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    except OSError as error:
        where = f"`{error.filename}`: " if error.filename else ""
        report(Unreadable(f"{where}{error.strerror or error}").diagnostics)
        return 2


def _abandon() -> None:
    """The process is ending, so nothing of ours need be looked through, or freed piece by piece."""
    ours = (each for name, each in list(sys.modules.items()) if name.startswith("houserule."))
    held: list[object] = [dict(vars(each)) for each in ours]
    held.append(held)
    gc.freeze()


def _dispatch(words: list[str]) -> int:
    if not words:
        print(_usage(), file=sys.stderr)
        return 2
    command, *rest = words
    if command in ("-h", "--help", "help"):
        if rest:
            return _dispatch([rest[0], "--help"])
        print(_usage())
        return 0
    if command == "--version":
        from importlib.metadata import version

        print("houserule", version("houserule"))
        return 0
    if command not in COMMANDS:
        raise Unreadable(f"there is no command `{command}`", cure=suggestion(command, COMMANDS))
    module = import_module(f"houserule.cli.{command}_command")
    # A shortened flag that works today would break as soon as a later flag began the same way.
    parser = argparse.ArgumentParser(
        f"houserule {command}", description=COMMANDS[command], allow_abbrev=False
    )
    module.add_arguments(parser)
    status: int = module.run(parser.parse_args(rest))
    return status


def _usage() -> str:
    commands = "\n".join(f"  {name:8}{job}" for name, job in COMMANDS.items())
    return (
        f"usage: houserule COMMAND …\n\n{commands}\n\n"
        "`houserule COMMAND --help` says more about each."
    )
