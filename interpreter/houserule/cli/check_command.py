"""`houserule check`: every mistake and warning in a ruleset."""

import argparse

from houserule.cli import options
from houserule.cli.terminal import print_json, report
from houserule.diagnostics import Diagnostic
from houserule.errors import CheckFailed, Unreadable
from houserule.loader.building import as_json
from houserule.syntax.export import problems


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_rules(parser)
    parser.add_argument("--format", choices=("text", "json"), default="text")


def run(arguments: argparse.Namespace) -> int:
    status = 0
    try:
        diagnostics = _check(arguments)
    except (CheckFailed, Unreadable) as error:
        diagnostics, status = error.diagnostics, 1 if isinstance(error, CheckFailed) else 2
    if arguments.format == "json":
        print_json([each.to_json() for each in diagnostics])
        return status
    report(diagnostics)
    if status != 2:
        errors = sum(each.severity == "error" for each in diagnostics)
        counts = [_counted(errors, "error"), _counted(len(diagnostics) - errors, "warning")]
        print(f"{arguments.rules}: {', '.join(filter(None, counts)) or 'no mistakes'}")
    return status


def _check(arguments: argparse.Namespace) -> tuple[Diagnostic, ...]:
    linked, rules = options.link_rules(arguments)
    if unfit := problems(as_json(linked)):
        raise CheckFailed(f"the parsed rules do not fit their schema: {unfit[0]}")
    return rules.warnings


def _counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}" if number else ""
