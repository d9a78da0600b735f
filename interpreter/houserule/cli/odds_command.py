"""`houserule odds`: the chances of a scenario's outcomes, under one ruleset or side by side."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from houserule.cli import options
from houserule.cli.extras import require_extra
from houserule.cli.odds_tables import print_odds
from houserule.cli.sampling import processes, progress_bar
from houserule.cli.terminal import print_json, report, report_seed
from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid, Unreadable
from houserule.ir.effects import changed_fields
from houserule.ir.types import FLAG, NUMBER, Enum
from houserule.names import fold
from houserule.odds.comparing import Comparing, Request
from houserule.odds.inquiry import Method
from houserule.odds.report.comparison import Comparison
from houserule.odds.sweeps import read_sweep
from houserule.scenarios import finding
from houserule.scenarios.opening import open_scenario, own_rules
from houserule.scenarios.scenario import Scenario
from houserule.syntax.words import INFIX

_OPERATORS = INFIX | {*"+-*/<>=", "<=", ">=", "==", "!="}
_INTERRUPTED = Diagnostic("this was interrupted, so these are the odds so far", severity="warning")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [RULES] SCENARIO [--of EXPR…] [--count NAME…] [options]"
    add = parser.add_argument
    add("first", metavar="RULES", help=f"{options.RULES_HELP}; a scenario may name its own")
    add("second", metavar="SCENARIO", nargs="?", help="a YAML or JSON file")
    several: dict[str, Any] = {"nargs": "+", "action": "extend"}
    add(
        "--of",
        metavar="EXPR",
        default=[],
        **several,
        help="what to ask when the scenario ends (default: the rules' own questions)",
    )
    add("--count", metavar="NAME", default=[], **several, help="an event, threshold or prompt")
    add(
        "--given",
        metavar="CONDITION",
        default=[],
        action="append",
        help="look only at fights that end with this true",
    )
    add("--against", metavar="RULES", default=[], action="append", help="other rules to compare")
    add(
        "--sweep",
        metavar="NAME=VALUES",
        default=[],
        action="append",
        help="compare values of a setting, a field or a prompt, as in bandit.ac=10..20:2",
    )
    add("--fractions", action="store_true", help="give exact fractions")
    add("--sample", metavar="N", type=_positive, help="play N fights, and do not solve")
    add("--jobs", metavar="N", type=_positive, help="sample in N processes; the result is the same")
    add("--engine", choices=["wasm", "python"], help="what samples; the result is the same")
    add(
        "--format",
        choices=["text", "json", "csv", "html"],
        default="text",
        help="text is the default",
    )
    add("--plot", metavar="FILE", type=Path, help="also draw the odds, as .png or .svg")
    options.add_seed(parser)
    options.add_addons(parser)
    options.add_settings(parser, "a setting, or ID.FIELD of one of the cast")


def run(arguments: argparse.Namespace) -> int:
    _check_each_is_whole(arguments.of)
    if arguments.plot:
        from houserule.odds.report import plots

        plots.check_plot(arguments.plot)
        require_extra("plot", "drawing", "matplotlib")
    request = _request(arguments)
    method = Method(arguments.fractions, arguments.sample, arguments.seed, arguments.engine)
    path, named = _files(arguments)
    scenarios = _scenarios(path, named, arguments)
    first = scenarios[0][1]
    if not (request.of or request.count or any(s.rules.program.questions for _, s in scenarios)):
        example = next((f", as in `--of {each}`" for each in _examples(first)), "")
        cure = f"add `--of EXPR`{example}, or `--count NAME`"
        raise Invalid(
            "this does not say what to work out, and the rules have no `question`", cure=cure
        )
    comparing = Comparing(scenarios, request, method)
    is_whole = _work_out(comparing, arguments.jobs)
    comparison, title = comparing.comparison(), first.title or path.stem
    if arguments.format == "html":
        sys.stdout.write(_page(comparison, title, path, named, first, request))
    else:
        _show(comparison, arguments.format)
    # Each only once, however many columns it is true of.
    warnings = {str(each): each for column in comparison.columns for each in column.odds.warnings}
    report([*warnings.values(), *([] if is_whole else [_INTERRUPTED])])
    drawn = [each.odds.seed for each in comparison.columns if each.odds.seed is not None]
    if drawn and arguments.seed is None and first.seed is None:
        report_seed(drawn[0])
    if arguments.plot:
        plots.plot(comparison, title, arguments.plot)
    return 0 if is_whole else 130


def _request(arguments: argparse.Namespace) -> Request:
    sweeps: dict[str, list[str]] = {}
    for name, values in map(read_sweep, arguments.sweep):
        if fold(name) in map(fold, sweeps):
            raise Invalid(f"`{name}` is swept twice", cure="list all its values in one `--sweep`")
        sweeps[name] = values
    if len(arguments.given) > 1:
        raise Invalid("there can be only one `--given`", cure="join the conditions with `and`")
    changes = {name: value for name, value in arguments.settings if "." in name}
    return Request(
        arguments.of, arguments.count, next(iter(arguments.given), None), changes, sweeps
    )


def _work_out(comparing: Comparing, jobs: int | None) -> bool:
    """False if Ctrl-C came first."""
    try:
        with (
            processes(jobs) as executor,
            progress_bar() as show,
            closing(comparing.steps(executor, show)) as steps,
        ):
            for step in steps:
                show(step)
    except KeyboardInterrupt:
        return False
    return True


def _check_each_is_whole(words: list[str]) -> None:
    """A shell cuts an expression with no quotes into words, and leaves its operators alone."""
    loose = [at for at, word in enumerate(words) if word in _OPERATORS]
    if loose and len(words) > 1:
        start = loose[0] - (loose[0] > 0 and words[loose[0]] != "not")
        whole = " ".join(words[start : loose[-1] + 2])
        quote = "'" if '"' in whole else '"'
        raise Invalid(
            f"`--of` takes each word as an expression, and `{words[loose[0]]}` is not one",
            cure=f"put the expression in quotes: `--of {quote}{whole}{quote}`",
        )


def _examples(scenario: Scenario) -> Iterator[str]:
    """What could be asked of this scenario, the likeliest to tell how it ended first."""
    changing = changed_fields(scenario.rules.program)
    cast = [(id, entity) for id, entity in scenario.types.items() if id.isidentifier()]
    fields = [
        (f"{id}.{field.name}", field.type)
        for id, entity in reversed(cast)
        for field in entity.fields.values()
        if field in changing and not field.internal
    ]
    yield from (words for words, type in fields if isinstance(type, Enum))
    yield from (words for words, type in fields if type in (NUMBER, FLAG))
    yield from (name for name, track in scenario.rules.program.tracks.items() if not track.internal)


def _files(arguments: argparse.Namespace) -> tuple[Path, list[str | None]]:
    """The scenario, and each ruleset as it was named. None is the scenario's own."""
    rules, name = arguments.first, arguments.second
    if name is None:
        if finding.is_ruleset(finding.rules_path(rules)):
            cure = "give it after the rules, and before `--of`"
            raise Unreadable(f"`{rules}` is a ruleset, and the odds need a scenario too", cure=cure)
        rules, name = None, rules
    return finding.scenario_file(name, rules), [rules, *arguments.against]


def _scenarios(
    path: Path, named: list[str | None], arguments: argparse.Namespace
) -> list[tuple[str, Scenario]]:
    """The scenario under each ruleset, with the name that its column has."""
    settings = {name: value for name, value in arguments.settings if "." not in name}
    opened = [open_scenario(path, each, settings, addons=arguments.addons) for each in named]
    names = [scenario.rules.name for scenario in opened]
    return [
        (given or own if names.count(own) > 1 else own, scenario)
        for given, own, scenario in zip(named, names, opened, strict=True)
    ]


def _page(
    comparison: Comparison,
    title: str,
    path: Path,
    named: list[str | None],
    scenario: Scenario,
    request: Request,
) -> str:
    from houserule.handouts.odds_page import page
    from houserule.linker.files import Files
    from houserule.loader.building import read_rules

    sources = (
        [each or own_rules(path) or path.parent for each in named],
        [each.source for each in scenario.rules.compiled.addons],
    )
    files = Files(scenario.rules.limits)
    compared, addons = ([read_rules(files.afresh(), files.find(e)) for e in s] for s in sources)
    return page(comparison, title, scenario, compared, addons, request.changes)


def _show(comparison: Comparison, format: str) -> None:
    if format == "json":
        print_json(comparison.to_json())
    elif format == "csv":
        sys.stdout.write(comparison.to_csv())
    else:
        print_odds(comparison)


def _positive(text: str) -> int:
    digits = text.replace(",", "").replace("_", "")
    if not digits.isdecimal() or len(digits) > 15 or not int(digits):
        raise argparse.ArgumentTypeError(f"`{text}` is not a whole number from 1")
    return int(digits)
