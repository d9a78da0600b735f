"""`houserule serve`: one game, driven by JSON-RPC on standard input and output."""

import argparse
import sys

from houserule.cli import options
from houserule.cli.terminal import report, report_seed
from houserule.rpc import Server


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_rules(parser)
    options.add_seed(parser)
    parser.add_argument(
        "--dice", choices=("roll", "ask"), default="roll", help="`ask` makes every roll a prompt"
    )
    parser.add_argument("--players", action="store_true", help="leave out all that is secret")
    parser.add_argument("--lines", action="store_true", help="also give each step's transcript")


def run(arguments: argparse.Namespace) -> int:
    rules = options.load_rules(arguments)
    report(rules.warnings)
    game = rules.start(seed=arguments.seed, dice=arguments.dice)
    if arguments.seed is None:
        report_seed(game.seed)
    server = Server(game, players=arguments.players, lines=arguments.lines)
    for reply in server.replies(sys.stdin.buffer):
        print(reply, flush=True)
    return 0
