"""`houserule odds`: the chances of a scenario's outcomes, under one ruleset or side by side."""

import argparse
import shlex
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, get_args

from houserule.cli import options
from houserule.cli.extras import require_extra
from houserule.cli.odds_tables import MOST_LINES, print_odds
from houserule.cli.run_command import print_lines
from houserule.cli.sampling import processes, progress_bar
from houserule.cli.terminal import print_json, report, report_seed
from houserule.diagnostics import Diagnostic, printable
from houserule.errors import Invalid, Unreadable
from houserule.names import fold
from houserule.odds.comparing import Comparing, Request
from houserule.odds.incidents import Failed, Finding
from houserule.odds.inquiry import Method
from houserule.odds.report.comparison import Comparison, failures_as_csv
from houserule.odds.results import VARIANTS_OWN
from houserule.odds.search.aim import Level, Tactics
from houserule.odds.sides import sides_of_file
from houserule.odds.sweeps import read_sweep
from houserule.scenarios import finding
from houserule.scenarios.opening import own_rules
from houserule.scenarios.scenario import Scenario
from houserule.syntax.words import INFIX

_OPERATORS = INFIX | {*"+-*/<>=", "<=", ">=", "==", "!="}
_LINES_BEFORE, _LINES_AFTER = 18, 8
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
    add("--full", action="store_true", help="give every figure, and the reasons for them")
    add(
        "--tactics",
        choices=get_args(Level),
        help="`best` searches for the players' best plans, and `both` for their foes' too; "
        "`usual`, the default, only for how to use homebrew, and `plain` for nothing",
    )
    add("--goal", metavar="EXPR", help="what the best plans make as large as they can")
    add("--side", metavar="ID", default=[], **several, help="who plays for the goal")
    add("--fractions", action="store_true", help="give exact fractions")
    add("--sample", metavar="N", type=options.positive, help="play N fights, and do not solve")
    add(
        "--jobs",
        metavar="N",
        type=options.positive,
        help="sample in N processes; the result is the same",
    )
    add("--engine", choices=["wasm", "python"], help="what samples; the result is the same")
    add(
        "--format",
        choices=["text", "json", "csv", "html"],
        default="text",
        help="text is the default",
    )
    add("--plot", metavar="FILE", type=Path, help="also draw the odds, as .png or .svg")
    add(
        "--fight",
        metavar="N",
        type=options.positive,
        help="tell the sample's Nth fight, and give no odds",
    )
    add(
        "--column",
        metavar="N",
        type=options.positive,
        help="the column that --fight is of (default: 1)",
    )
    add("--why", action="store_true", help="with --fight: say which rules fired, and why not")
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
    settings = {name: value for name, value in arguments.settings if "." not in name}
    sides = sides_of_file(path, named, settings, arguments.addons)
    first = sides[0].scenario
    request = replace(request, of=request.of or request.tactics.asked_instead(sides, request.count))
    if arguments.fight:
        return _tell(Comparing(sides, request, method), first, arguments)
    if arguments.why or arguments.column:
        option = "--why" if arguments.why else "--column"
        raise Invalid(f"`{option}` is about one fight", cure="add `--fight N`")
    if not (request.of or request.count or any(s.rules.program.questions for _, s in sides)):
        raise _unasked(first)
    comparing, title = Comparing(sides, request, method), first.title or path.stem
    try:
        is_whole = _work_out(comparing, arguments.jobs)
        comparison = comparing.comparison()
    except Failed as failed:
        _report_failure(failed, title, arguments)
        return 1
    if arguments.format == "html":
        sys.stdout.write(_page(comparison, title, path, named, first, request))
    else:
        _show(comparison, arguments.format, arguments.full)
    # Each only once, however many columns it is true of.
    warnings = {str(each): each for column in comparison.columns for each in column.odds.warnings}
    is_told = arguments.format in ("text", "html")
    untold = (each for each in warnings.values() if not (is_told and each.code == VARIANTS_OWN))
    report([*untold, *([] if is_whole else [_INTERRUPTED])])
    columns = enumerate(comparison.columns)
    refusals = [(each, at) for at, column in columns for each in column.odds.refusals if each.fight]
    if refusals:
        _offer(*refusals[0], arguments)
    drawn = [each.odds.seed for each in comparison.columns if each.odds.seed is not None]
    if drawn and arguments.seed is None and first.seed is None:
        report_seed(drawn[0])
    if arguments.plot:
        plots.plot(comparison, title, arguments.plot)
    return 0 if is_whole else 130


def _tell(comparing: Comparing, first: Scenario, arguments: argparse.Namespace) -> int:
    if arguments.format != "text" or arguments.plot:
        raise Invalid("`--fight` tells a fight as text", cure="leave out `--format` and `--plot`")
    about = next(iter(arguments.of), None)
    told = comparing.fight((arguments.column or 1) - 1, arguments.fight, arguments.why, about)
    opening, lines = [printable(each) for each in told.summary], told.lines
    if about and told.moment is not None:
        lines[told.moment] = replace(lines[told.moment], text=f"{lines[told.moment].text}  ◀")
        if not arguments.full and len(opening) + len(lines) > MOST_LINES:
            start = max(0, told.moment - _LINES_BEFORE)
            lines = lines[start : told.moment + _LINES_AFTER]
            part = f"{start + 1} to {start + len(lines)} of {len(told.lines)}"
            opening.append(f"These are lines {part}. `--full` tells the whole fight.")
    print("\n".join([*opening, ""]), end="\n" if opening else "")
    print_lines(lines, sys.stdout)
    if arguments.seed is None and first.seed is None:
        report_seed(comparing.method.seed or 0)
    return 0


def _unasked(scenario: Scenario) -> Invalid:
    from houserule.odds.suggesting import suggest

    example = next((f", as in `--of {each}`" for each in suggest(scenario).expressions), "")
    return Invalid(
        "this does not say what to work out, and the rules have no `question`",
        cure=f"add `--of EXPR`{example}, or `--count NAME`",
    )


def _request(arguments: argparse.Namespace) -> Request:
    sweeps: dict[str, list[str]] = {}
    for name, values in map(read_sweep, arguments.sweep):
        if fold(name) in map(fold, sweeps):
            raise Invalid(f"`{name}` is swept twice", cure="list all its values in one `--sweep`")
        sweeps[name] = values
    if len(arguments.given) > 1:
        raise Invalid("there can be only one `--given`", cure="join the conditions with `and`")
    changes = {name: value for name, value in arguments.settings if "." in name}
    given = next(iter(arguments.given), None)
    # A page has room for the reasons, but they take seconds for each value of a sweep.
    reasons = arguments.full or (arguments.format == "html" and not sweeps)
    tactics = Tactics.given(arguments.tactics, arguments.goal, arguments.side)
    return Request(
        arguments.of, arguments.count, given, changes, sweeps, reasons=reasons, tactics=tactics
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


def _files(arguments: argparse.Namespace) -> tuple[Path, list[str | None]]:
    """The scenario, and each ruleset as it was named. None is the scenario's own."""
    rules, name = arguments.first, arguments.second
    if name is None:
        if finding.is_ruleset(finding.rules_path(rules)):
            cure = "give it after the rules, and before `--of`"
            raise Unreadable(f"`{rules}` is a ruleset, and the odds need a scenario too", cure=cure)
        rules, name = None, rules
    return finding.scenario_file(name, rules), [rules, *arguments.against]


def _report_failure(failed: Failed, title: str, arguments: argparse.Namespace) -> None:
    """Whatever reads the output finds the failure there, in place of figures."""
    if arguments.format == "json":
        print_json({"failures": [each.to_json() for each in failed.failures]})
    elif arguments.format == "csv":
        sys.stdout.write(failures_as_csv(failed.failures))
    elif arguments.format == "html":
        from houserule.handouts.charts import failure_page

        sys.stdout.write(failure_page(title, failed.diagnostics))
    report(failed.diagnostics)
    if found := next((each for each in failed.failures if each.fight), None):
        _offer(found, found.column, arguments)
    else:
        print("\nIt is too rare for such a fight to have been found to read.", file=sys.stderr)


def _offer(found: Finding, column: int, arguments: argparse.Namespace) -> None:
    """The command that tells the fight in which this happened."""
    words = ["houserule", "odds", *filter(None, (arguments.first, arguments.second))]
    for option, values in (
        ("--with", arguments.addons),
        ("--set", map("=".join, arguments.settings)),
        ("--against", arguments.against),
        ("--sweep", arguments.sweep),
        ("--tactics", filter(None, [arguments.tactics])),
        ("--goal", filter(None, [arguments.goal])),
        ("--side", arguments.side),
        ("--column", [str(column + 1)] if column else []),
    ):
        words += [word for value in values for word in (option, value)]
    words += "--seed", str(found.seed), "--fight", str(found.fight)
    print(f"\nTo read one such fight:\n  {printable(shlex.join(words))}", file=sys.stderr)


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


def _show(comparison: Comparison, format: str, full: bool) -> None:
    if format == "json":
        print_json(comparison.to_json())
    elif format == "csv":
        sys.stdout.write(comparison.to_csv())
    else:
        print_odds(comparison, full)
