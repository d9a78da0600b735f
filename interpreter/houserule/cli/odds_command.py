"""`houserule odds`: the chances of a scenario's outcomes, under one ruleset or side by side."""

import argparse
import os
import sys
from collections.abc import Iterator
from dataclasses import replace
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
from houserule.names import listed
from houserule.odds import asking
from houserule.odds.prepare.question import Question
from houserule.odds.report import plots
from houserule.odds.report.comparison import Column, Comparison
from houserule.odds.sweeps import read_sweep, swept
from houserule.scenarios import finding
from houserule.scenarios.opening import open_scenario
from houserule.scenarios.scenario import Scenario
from houserule.syntax.words import INFIX

_OPERATORS = INFIX | {*"+-*/<>=", "<=", ">=", "==", "!="}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [RULES] SCENARIO --of EXPR… [--count NAME…] [options]"
    add = parser.add_argument
    add("first", metavar="RULES", help=f"{options.RULES_HELP}; a scenario may name its own")
    add("second", metavar="SCENARIO", nargs="?", help="a YAML or JSON file")
    several: dict[str, Any] = {"nargs": "+", "action": "extend"}
    add("--of", metavar="EXPR", default=[], **several, help="what to ask when the scenario ends")
    add("--count", metavar="NAME", default=[], **several, help="an event, threshold or prompt")
    add("--against", metavar="RULES", default=[], action="append", help="other rules to compare")
    add(
        "--sweep",
        metavar="NAME=VALUES",
        default=[],
        action="append",
        help="compare values of a setting or a field, as in bandit.ac=10..20 or hurt_again=yes,no",
    )
    add("--fractions", action="store_true", help="give exact fractions")
    add("--sample", metavar="N", type=_positive, help="play N fights, and do not solve")
    add("--jobs", metavar="N", type=_positive, help="sample in N processes; the result is the same")
    add("--engine", choices=["wasm", "python"], help="what samples; the result is the same")
    add("--format", choices=["text", "json", "csv"], default="text", help="text is the default")
    add("--plot", metavar="FILE", type=Path, help="also draw the odds, as .png or .svg")
    options.add_seed(parser)
    options.add_addons(parser)
    options.add_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    _check_each_is_whole(arguments.of)
    if len(arguments.sweep) > 1:
        raise Invalid("only one thing can be swept at a time", cure="keep one `--sweep`")
    if arguments.plot:
        plots.check_plot(arguments.plot)
        require_extra("plot", "drawing", "matplotlib")
    sweep, values = read_sweep(arguments.sweep[0]) if arguments.sweep else (None, [])
    scenarios = _scenarios(arguments)
    if not arguments.of and not arguments.count:
        example = next((f", as in `--of {each}`" for each in _examples(scenarios[0][1])), "")
        cure = f"add `--of EXPR`{example}, or `--count NAME`"
        raise Invalid("this does not say what to work out", cure=cure)
    asked = [
        (rules, value, _question(swept(each, sweep, value) if sweep and value else each, arguments))
        for value in values or (None,)
        for rules, each in scenarios
    ]
    for name in arguments.count:
        if not any(name in question.counts for _, _, question in asked):
            asking.countable(scenarios[0][1].rules.program, name)
    chosen = arguments.seed if arguments.seed is not None else scenarios[0][1].seed
    # Every column has the same seed, which takes some of the noise out of their differences.
    seed = int.from_bytes(os.urandom(4)) if chosen is None else chosen
    columns = []
    warned: set[str] = set()

    def warn(*warnings: Diagnostic) -> None:
        """Each only once, however many columns it is true of."""
        fresh = {text: each for each in warnings if (text := str(each)) not in warned}
        warned.update(fresh)
        report(fresh.values())

    with processes(arguments.jobs) as executor:
        for number, (rules, value, question) in enumerate(asked, start=1):
            with progress_bar(f"{number} of {len(asked)}, " if len(asked) > 1 else "") as progress:
                how = arguments.fractions, arguments.sample, seed
                odds = asking.answer(question, *how, executor, progress, warn, arguments.engine)
            lacking = [name for name in arguments.count if name not in odds.counts]
            note = f"`{rules}` has no {listed(f'`{name}`' for name in lacking)}, so it counts 0"
            notes = (Diagnostic(note, severity="warning"),) if lacking else ()
            counts = {name: odds.counts.get(name, odds.never * 0) for name in arguments.count}
            odds = replace(odds, counts=counts, warnings=notes + odds.warnings)
            columns.append(Column(rules, value, odds))
    comparison = Comparison(columns, sweep, len(scenarios))
    _show(comparison, arguments.format)
    warn(*(each for column in columns for each in column.odds.warnings))
    if chosen is None and any(column.odds.method == "sampled" for column in columns):
        report_seed(seed)
    if arguments.plot:
        title = scenarios[0][1].title or Path(arguments.second or arguments.first).stem
        plots.plot(comparison, title, arguments.plot)
    return 0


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


def _scenarios(arguments: argparse.Namespace) -> list[tuple[str, Scenario]]:
    """The scenario under each ruleset, with the name that its column has."""
    rules, name = arguments.first, arguments.second
    if name is None:
        if finding.is_ruleset(finding.rules_path(rules)):
            cure = "give it after the rules, and before `--of`"
            raise Unreadable(f"`{rules}` is a ruleset, and the odds need a scenario too", cure=cure)
        rules, name = None, rules
    path, named = finding.scenario_file(name, rules), [rules, *arguments.against]
    settings = dict(arguments.settings)
    opened = [open_scenario(path, each, settings, addons=arguments.addons) for each in named]
    names = [scenario.rules.name for scenario in opened]
    return [
        (given or own if names.count(own) > 1 else own, scenario)
        for given, own, scenario in zip(named, names, opened, strict=True)
    ]


def _question(scenario: Scenario, arguments: argparse.Namespace) -> Question:
    """Rules that are compared need not all have what is counted."""
    program = scenario.rules.program
    counts = [name for name in arguments.count if asking.countables(program, name)]
    return asking.ask(scenario, arguments.of, counts)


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
