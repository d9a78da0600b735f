"""`houserule journal`: last night's fight as a scenario, or as it would go under other rules."""

import argparse
import os
import sys
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from houserule.cli import options
from houserule.cli.terminal import report, styled
from houserule.diagnostics import Diagnostic, Source, printable
from houserule.documents.reading import read_document
from houserule.documents.text import write_atomically
from houserule.errors import Error, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.game.saves.renaming import Renamer
from houserule.game.saves.settings import as_played
from houserule.loader import load
from houserule.names import fold
from houserule.scenarios import finding
from houserule.scenarios.reading import read_scenario
from houserule.scenarios.testing import trial
from houserule.session.export import as_scenario
from houserule.session.history import Story, read_story
from houserule.session.journal import read_journal
from houserule.session.renamed import in_new_names
from houserule.session.replay import Pair, replay
from houserule.session.sources import find_rules


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("journal", metavar="FILE", type=Path, help="a journal that `play` kept")
    parser.add_argument(
        "--output", metavar="SCENARIO", type=Path, help="a new file for the scenario"
    )
    parser.add_argument(
        "--rules", metavar="RULES", help="where its rules are now, if they have moved"
    )
    parser.add_argument(
        "--against",
        metavar="RULES",
        help="replay it under these rules with the same dice, and show where it first differs",
    )
    options.add_addons(parser)
    options.add_settings(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.against is None and arguments.settings:
        raise Unreadable("`--set` is for the rules of a replay", cure="add `--against RULES`")
    if arguments.against is not None and (arguments.output or arguments.rules):
        cure = "leave out `--output` and `--rules`"
        raise Unreadable("`--against` compares, and writes no scenario", cure=cure)
    contents = read_journal(arguments.journal)
    story, saved = read_story(contents.entries)
    if not story.terms:
        raise Unreadable(f"`{arguments.journal}` holds no game")
    if contents.torn:
        _warn("the journal's last line was cut short, and is left out")
    if story.episodes and story.episodes[-1].waiting:
        _warn("the last event is left out, because it still waits at a prompt")
    if arguments.against is None:
        return _write(story, saved, arguments)
    rules = _with_settings(story, arguments.against, arguments)
    _compare(in_new_names(story, rules), rules)
    return 0


def _with_settings(story: Story, source: str, arguments: argparse.Namespace) -> Ruleset:
    """The rules, with the journal's add-ons and those of its settings that they have."""
    given, addons = dict(arguments.settings), story.terms[-1].addons
    named = load(source, addons=arguments.addons).compiled.names if arguments.addons else ()
    folder = arguments.journal.parent
    kept_on = [finding.as_meant(at["source"], folder) for at in addons if at["name"] not in named]
    rules = load(source, given, addons=[*kept_on, *arguments.addons])
    overridden = set(map(fold, given))
    kept = {
        name: value
        for name, value in in_new_names(story, rules).terms[-1].settings.items()
        if name in rules.program.settings and fold(name) not in overridden
    }
    return rules.with_settings(kept) if kept else rules


def _write(story: Story, saved: Any, arguments: argparse.Namespace) -> int:
    output, terms = arguments.output, story.terms[-1]
    if output and os.path.lexists(output):
        raise Unreadable(f"`{output}` exists already", cure="name a new file")
    source = arguments.rules or find_rules(terms, arguments.journal)
    try:
        rules = _with_settings(story, source, arguments)
        rules = as_played(rules, saved | Renamer(rules.program).settings(saved)).rules
    except Unreadable as error:
        if arguments.rules or error.diagnostics[0].span:
            raise
        raise Unreadable(error.text, cure="say where its rules are, with `--rules RULES`") from None
    source = (
        finding.as_written(source, output.parent) if output else finding.as_meant(source, Path())
    )
    addons = [
        finding.as_written(each.source, output.parent) if output else each.source
        for each in rules.compiled.addons
    ]
    text = as_scenario(in_new_names(story, rules), rules, source, addons)
    if output:
        write_atomically(output, text)
    else:
        print(text, end="")
    failures = _failures(Source(str(output or "<scenario>"), text), rules)
    if failures:
        report(failures[:1])
        _warn(
            "the rules or settings have changed since this was played, so the scenario fails",
            f"`houserule journal {arguments.journal} --against RULES` shows the difference",
        )
    return int(bool(failures))


def _failures(source: Source, rules: Ruleset) -> tuple[Diagnostic, ...]:
    try:
        document = read_document(source, rules.limits)
        return trial(read_scenario(document, rules)).failures
    except Error as error:
        return error.diagnostics


def _compare(story: Story, rules: Ruleset) -> None:
    pairs = list(replay(story, rules))
    name = printable(rules.name)
    first = next((each for each in pairs if not each.is_told_alike), None)
    if first is None:
        print(f"Under {name} the story is the same, in all {len(pairs)} events.")
        return
    print(f"Under {name} the story first differs at event {first.number} of {len(pairs)}.")
    print(f"(- as it was played, + under {name})")
    _show(first)
    outcome = next((each for each in pairs if not each.ends_alike), None)
    if outcome is None:
        print("\nOnly the telling differs: every event has the same outcome.")
    elif outcome is not first:
        print(f"\nThe outcome first differs at event {outcome.number}.")
        _show(outcome)


def _show(pair: Pair) -> None:
    then, now = ([line.text for line in each.lines] for each in (pair.then, pair.now))
    print()
    for change, start, stop, other_start, other_stop in SequenceMatcher(
        None, then, now, autojunk=False
    ).get_opcodes():
        for line in then[start:stop]:
            line = printable(line)
            print(f"  {line}" if change == "equal" else styled(f"- {line}", "red", sys.stdout))
        for line in now[other_start:other_stop] if change != "equal" else ():
            print(styled(f"+ {line}", "green", sys.stdout))


def _warn(text: str, cure: str = "") -> None:
    report([Diagnostic(text, cure=cure, severity="warning")])
