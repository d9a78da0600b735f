"""`houserule play`: a fight at the table, typed in a terminal or read from a pipe."""

import argparse
import io
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from houserule.cli import options
from houserule.cli.terminal import is_screen, report, report_seed
from houserule.diagnostics import Diagnostic, Source, Span, printable
from houserule.documents.text import clean, decode
from houserule.errors import Error, Invalid, Refused, Unreadable
from houserule.repl.dialogue import Dialogue
from houserule.scenarios.expectations import refusal_text
from houserule.scenarios.opening import open_scenario
from houserule.scenarios.scenario import Scenario
from houserule.session.session import Mismatch, Session
from houserule.session.sources import source_of
from houserule.table import dialogue_of, table_for
from houserule.transcript.transcript import Line

Show = Callable[[Line], None]

_RECAP = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_rules(parser)
    parser.add_argument(
        "scenario",
        metavar="SCENARIO",
        nargs="?",
        help="gives a new game its cast and opening events",
    )
    parser.add_argument(
        "--journal", metavar="FILE", type=Path, help="keep the game here, or resume the one that is"
    )
    parser.add_argument(
        "--dice",
        choices=["ask", "roll", "players"],
        default="ask",
        help="ask for every roll (the default), roll them all, or ask only for the players'",
    )
    parser.add_argument(
        "--force",
        action="store_true",
        help="resume even where changed rules lose data or a waiting event",
    )
    options.add_seed(parser)


def run(arguments: argparse.Namespace) -> int:
    if sys.stdin is None:
        raise Unreadable("standard input is closed")
    with table_for(session := _sit(arguments), scripted=not sys.stdin.isatty()) as table:
        dialogue = dialogue_of(table)
        lines: Iterable[tuple[str, Span | None]]
        show: Show = _print
        if sys.stdin.isatty() and is_screen(sys.stdout):
            from houserule.repl.keyboard import Keyboard

            keyboard = Keyboard(dialogue)
            show, lines = keyboard.show, ((line, None) for line in iter(keyboard.read, None))
        else:
            lines = _piped(dialogue)
        _welcome(dialogue, arguments, show)
        failed = False
        for line, span in lines:
            failed |= not _tell(dialogue.take(line), span, show)
            if dialogue.is_over:
                break
        failed |= not _tell(dialogue.finish(), None, show)
        if prompt := session.prompt:
            kept = "is left waiting in the journal" if arguments.journal else "was never answered"
            _note(f"`{prompt.name}` {kept}")
    return int(failed and not sys.stdin.isatty())


def _sit(arguments: argparse.Namespace) -> Session:
    if arguments.scenario is None:
        opening = Scenario(options.load_rules(arguments))
    else:
        opening = open_scenario(
            arguments.scenario, arguments.rules, dict(arguments.settings), addons=arguments.addons
        )
    try:
        session = Session(
            opening.rules,
            arguments.journal,
            seed=arguments.seed,
            opening=opening,
            dice=arguments.dice,
            source=source_of(arguments.rules),
            force=arguments.force,
        )
    except Mismatch as error:
        raise Unreadable(error.text, cure=f"{error.cure} with `--force`") from None
    if not session.resumed:
        report([*opening.warnings, *session.warnings])
        if arguments.seed is None and opening.seed is None:
            report_seed(session.game.seed)
    return session


def _welcome(dialogue: Dialogue, arguments: argparse.Namespace, show: Show) -> None:
    session = dialogue.session
    episodes = session.story.episodes
    if session.resumed:
        count = f"{session.story.length} event{'s' * (session.story.length != 1)}"
        _note(f"resumed `{arguments.journal}` after {count}")
        episodes = episodes[-_RECAP:]
    for note in session.notes:
        _note(note)
    if sys.stdin.isatty():
        unkept = "" if arguments.journal else " With no --journal, nothing is kept."
        _note(f"Playing {session.rules.name}. Type `help`, or press Tab.{unkept}")
    for line in [*(line for episode in episodes for line in episode.lines), *dialogue.offer()]:
        show(line)


def _piped(dialogue: Dialogue) -> Iterator[tuple[str, Span | None]]:
    """Each line as it comes. A terminal too plain for the line editor is read the same way."""
    stream = sys.stdin.buffer if isinstance(sys.stdin, io.TextIOWrapper) else None
    number = 0
    while True:
        if sys.stdin.isatty():
            print(dialogue.question(), end="", file=sys.stderr, flush=True)
        data = stream.readline() if stream else sys.stdin.readline().encode()
        if not data:
            return
        if data.startswith((b"\xff\xfe", b"\xfe\xff")) and stream and not number:
            # UTF-16, as PowerShell writes it, cannot be cut into lines before it is decoded.
            data += stream.read()
        for line in clean(decode(data, "<stdin>")).removesuffix("\n").split("\n"):
            number += 1
            source = Source("<stdin>", line, first_line=number)
            yield line, None if sys.stdin.isatty() else source.line(number)


def _tell(said: Iterable[Line | Diagnostic], span: Span | None, show: Show) -> bool:
    """Show what comes of a line. The result is whether it went well."""
    fine = True
    try:
        for each in said:
            if isinstance(each, Line):
                show(each)
            else:
                report([Diagnostic(each.message, span, each.cure, each.severity)])
                fine &= each.severity != "error"
    except Error as error:
        # Unless a person is there to put it right, a journal that fails ends the game.
        if not isinstance(error, Invalid | Refused) and not sys.stdin.isatty():
            raise
        if isinstance(error, Refused):
            report([Diagnostic(f"refused: {refusal_text(error)}", span)])
        else:
            report([Diagnostic(error.text, span, error.cure)])
        return False
    return fine


def _print(line: Line) -> None:
    print(line.text, flush=True)


def _note(text: str) -> None:
    print(printable(text), file=sys.stderr)
