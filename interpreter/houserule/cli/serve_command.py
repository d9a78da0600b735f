"""`houserule serve`: one game, driven by JSON-RPC on standard input and output."""

import argparse
import sys
from pathlib import Path

from houserule.cli import options
from houserule.cli.terminal import report, report_seed
from houserule.rpc import Server
from houserule.session.session import Session
from houserule.session.sources import source_of
from houserule.table import table_for


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_rules(parser)
    options.add_seed(parser)
    parser.add_argument(
        "--dice", choices=("roll", "ask"), default="roll", help="`ask` makes every roll a prompt"
    )
    parser.add_argument(
        "--journal", metavar="FILE", type=Path, help="keep the game here, or resume the one that is"
    )
    parser.add_argument("--players", action="store_true", help="leave out all that is secret")
    parser.add_argument("--lines", action="store_true", help="also give each step's transcript")


def run(arguments: argparse.Namespace) -> int:
    rules = options.load_rules(arguments)
    report(rules.warnings)
    source = source_of(arguments.rules)
    session = Session(
        rules, arguments.journal, seed=arguments.seed, dice=arguments.dice, source=source
    )
    if arguments.seed is None and not session.resumed:
        report_seed(session.game.seed)
    with table_for(session) as table:
        server = Server(table, players=arguments.players, lines=arguments.lines)
        for reply in server.replies(sys.stdin.buffer):
            print(reply, flush=True)
    return 0
