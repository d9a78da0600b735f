"""`houserule check`: every mistake and warning in a ruleset."""

import argparse
from typing import TYPE_CHECKING

from houserule.cli import options
from houserule.cli.terminal import print_json, report
from houserule.diagnostics import Diagnostic
from houserule.errors import CheckFailed, Unreadable
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.linker.layers import Layers
from houserule.loader.checking import examine

if TYPE_CHECKING:
    from houserule.game.ruleset import Ruleset


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("rules", metavar="RULES", nargs="+", help=options.RULES_HELP)
    options.add_addons(parser)
    options.add_settings(parser)
    parser.add_argument("--format", choices=("text", "json"), default="text")
    parser.add_argument(
        "--handout", action="store_true", help="also list what a handout would leave unexplained"
    )


def run(arguments: argparse.Namespace) -> int:
    worst, found = 0, []
    for rules in options.expanded(arguments.rules):
        status = 0
        try:
            diagnostics = _check(rules, arguments)
        except (CheckFailed, Unreadable) as error:
            diagnostics, status = error.diagnostics, 1 if isinstance(error, CheckFailed) else 2
        worst = max(worst, status)
        found += [each.to_json() for each in diagnostics]
        if arguments.format == "text":
            report(diagnostics)
        if arguments.format == "text" and status != 2:
            errors = sum(each.severity == "error" for each in diagnostics)
            counts = [_counted(errors, "error"), _counted(len(diagnostics) - errors, "warning")]
            print(f"{rules}: {', '.join(filter(None, counts)) or 'no mistakes'}")
    if arguments.format == "json":
        print_json(found)
    return worst


def _check(rules: str, arguments: argparse.Namespace) -> tuple[Diagnostic, ...]:
    one = argparse.Namespace(**vars(arguments) | {"rules": rules})
    files = Files(DEFAULT_LIMITS)
    read = Layers(files, files.find(rules), files.find_all(arguments.addons))
    if arguments.settings:
        options.load_rules(one)
    found = examine(read, _check_table)
    if any(layer.odds and not layer.bundled for layer in read.layers):
        from houserule.odds.guide import guide_of

        found += guide_of(options.load_rules(one)).warnings
    if arguments.handout:
        from houserule.handouts.gaps import gaps

        found += gaps(*options.link_rules(one))
    return tuple(found)


def _check_table(rules: "Ruleset") -> None:
    from houserule.session.plan import plan_of

    plan_of(rules)


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}" if number else ""
