"""`houserule run`: plays a scenario, or a stream of events as it comes."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from io import BufferedIOBase
from typing import TextIO, cast

from houserule.cli import options
from houserule.cli.terminal import print_json, report, report_seed, styled
from houserule.errors import Unreadable
from houserule.loader import load
from houserule.runtime.outputs import Output, RefusedOutput
from houserule.scenarios import finding
from houserule.scenarios.expectations import refusal_text
from houserule.scenarios.opening import open_scenario
from houserule.scenarios.playing import Performance, Played
from houserule.scenarios.scenario import Scenario
from houserule.scenarios.streams import open_stream, read_stream
from houserule.transcript.transcript import Line, Transcript

_COLOURS = {
    "title": "bold",
    "heading": "bold",
    "prompt": "yellow",
    "answer": "cyan",
    "refused": "red",
    "why": "dim",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.usage = "%(prog)s [RULES] SCENARIO [options]"
    parser.add_argument(
        "first",
        metavar="RULES",
        help=f"{options.RULES_HELP}; a scenario that names its rules or lies with them needs none",
    )
    scenario = parser.add_argument(
        "second",
        metavar="SCENARIO",
        help="a YAML or JSON file, the name of one of the ruleset's own scenarios, "
        "or a stream of events: a .jsonl file, or - for standard input",
    )
    # With `nargs="?"`, argparse would refuse a flag that stands between the two.
    scenario.required = False
    parser.add_argument(
        "--format",
        choices=["text", "jsonl", "state"],
        default="text",
        help="a transcript (the default), every output as a JSON line, or the state at the end",
    )
    parser.add_argument("--why", action="store_true", help="say which rules fired, and why not")
    parser.add_argument("--players", action="store_true", help="leave out all that is secret")
    options.add_seed(parser)
    options.add_addons(parser)
    options.add_settings(parser, "a setting, or ID.FIELD of one of the cast")


def run(arguments: argparse.Namespace) -> int:
    if arguments.players and arguments.format == "state":
        raise Unreadable(
            "the state holds every value, secret or not, so it has no players' view",
            cure="use `--players` with the format `text` or `jsonl`",
        )
    rules, name = _rules_and_scenario(arguments)
    settings = {name: value for name, value in arguments.settings if "." not in name}
    with ExitStack() as stack:
        stream = None
        path = finding.scenario_file(name, None if name == "-" else rules)
        if name == "-" or finding.is_stream(path):
            chosen = rules or finding.rules_for(path, None)
            scenario = Scenario(load(chosen, settings, addons=arguments.addons))
            stream = _standard_input() if name == "-" else stack.enter_context(open_stream(path))
        else:
            scenario = open_scenario(path, rules, settings, addons=arguments.addons)
        for field, value in arguments.settings:
            if field not in settings:
                from houserule.odds.sweeps import changed

                scenario = changed(scenario, field, value)
        seed = scenario.seed if arguments.seed is None else arguments.seed
        performance = Performance(scenario, seed, explain=arguments.why, players=arguments.players)
        report(scenario.warnings)
        if seed is None:
            report_seed(performance.game.seed)
        played: Iterable[Played] = performance
        if stream is not None:
            played = _streamed(
                stream, "<stdin>" if name == "-" else finding.shown(path), performance
            )
        failed = _show(played, scenario, arguments)
    if arguments.format == "state":
        print_json(performance.game.state)
    return int(failed)


def _rules_and_scenario(arguments: argparse.Namespace) -> tuple[str | None, str]:
    if arguments.second is not None:
        return arguments.first, arguments.second
    if arguments.first == "-":
        raise Unreadable("a stream does not name its rules", cure="write `houserule run RULES -`")
    home = finding.rules_path(arguments.first)
    if finding.is_ruleset(home):
        own = finding.scenarios_in(home / "tests")
        raise Unreadable(
            f"`{arguments.first}` is a ruleset, and it needs a scenario to play",
            cure=f"try `houserule run {arguments.first} {own[0].stem if own else 'SCENARIO'}`",
        )
    return None, arguments.first


def _standard_input() -> BufferedIOBase:
    if sys.stdin is None:
        raise Unreadable("standard input is closed")
    return cast(BufferedIOBase, sys.stdin.buffer)


def _streamed(stream: BufferedIOBase, name: str, performance: Performance) -> Iterator[Played]:
    scenario = performance.scenario
    for cue in read_stream(stream, name, scenario.rules, scenario.types):
        if isinstance(cue, Unreadable):
            yield Played(None, refusal=cue, failures=cue.diagnostics)
        else:
            if cue.warnings:
                report(cue.warnings)
            yield performance.play(cue)


def _show(every: Iterable[Played], scenario: Scenario, arguments: argparse.Namespace) -> bool:
    """Print each event as soon as it has been played. The result is whether any failed."""
    transcript = Transcript(scenario.rules, why=arguments.why, players=arguments.players)
    if scenario.title and arguments.format == "text":
        print_lines(transcript.title(scenario.title), sys.stdout)
    failed = False
    for played in every:
        if arguments.format == "text":
            print_lines(played.told(transcript), sys.stdout)
        elif arguments.why:
            lines = played.told(transcript)
            print_lines([line for line in lines if line.style in ("heading", "why")], sys.stderr)
        if arguments.format == "jsonl":
            sys.stdout.write(
                "".join([f"{json.dumps(each.to_json())}\n" for each in _outputs(played)])
            )
        sys.stdout.flush()
        if played.failures or played.unused:
            report([*played.failures, *played.unused])
            failed = failed or bool(played.failures)
    return failed


def _outputs(played: Played) -> list[Output]:
    error = played.refusal
    if error is None:
        return [each for each in played.trace if isinstance(each, Output)]
    span = played.cue.span if played.cue else error.diagnostics[0].span
    rule = getattr(error, "rule", None)
    return [RefusedOutput(text=refusal_text(error), line=span and span.line, rule=rule)]


def print_lines(lines: Iterable[Line], stream: TextIO) -> None:
    for line in lines:
        colour = _COLOURS.get(line.style)
        stream.write((styled(line.text, colour, stream) if colour else line.text) + "\n")
