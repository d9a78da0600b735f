"""`houserule balance`: whether a variant is too strong, with no scenario."""

import argparse
import sys
import textwrap
import time
from collections.abc import Iterator
from pathlib import Path

from houserule.balance import wording
from houserule.balance.balancing import DEFAULT_SAMPLE, Balancing, Request
from houserule.balance.pairing import pair_up
from houserule.balance.results import Balance, Level, Ranked
from houserule.cli import options
from houserule.cli.terminal import is_screen, print_json, report, room
from houserule.columns import bar, columns, one_line
from houserule.diagnostics import Diagnostic
from houserule.documents.comments import lost_to_comments
from houserule.documents.text import read_source
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files

_INTERRUPTED = Diagnostic(
    "this was interrupted, so these are the results so far", severity="warning"
)
_SECONDS_BETWEEN = 0.25
# The longest bar has so many columns, and stands for no less than this gain.
_BAR, _LEAST_SCALE = 30, 0.25


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("rules", metavar="RULES", help=options.RULES_HELP)
    add("--against", metavar="RULES", help="what to compare it with (default: what it extends)")
    add(
        "--only",
        metavar="NAME",
        default=[],
        nargs="+",
        action="extend",
        help="rank just these members or monsters, which may be bundled ones",
    )
    add(
        "--presets",
        metavar="FILE",
        default=[],
        nargs="+",
        action="extend",
        help="rank the monsters in these files of presets",
    )
    add(
        "--sample",
        metavar="N",
        type=options.positive,
        default=DEFAULT_SAMPLE,
        help=f"the days at each level, and the bouts of each peer (default: {DEFAULT_SAMPLE})",
    )
    add("--format", choices=["text", "json"], default="text", help="text is the default")
    options.add_seed(parser)
    options.add_addons(parser)
    options.add_settings(parser, "a setting, party.FIELD or foes.FIELD")


def run(arguments: argparse.Namespace) -> int:
    files = Files(DEFAULT_LIMITS)
    settings = {name: value for name, value in arguments.settings if "." not in name}
    changes = {name: value for name, value in arguments.settings if "." in name}
    against = files.find(arguments.against) if arguments.against else None
    place, addons = files.find(arguments.rules), files.find_all(arguments.addons)
    request = Request(arguments.only, changes, arguments.seed or 0, arguments.sample)
    guests = [read_source(Path(e), e, DEFAULT_LIMITS.file_size) for e in arguments.presets]
    report([warning for each in guests for warning in lost_to_comments(each)])
    pair = pair_up(files, place, addons, against, settings).with_guests(guests)
    balancing = Balancing(pair, request)
    try:
        _work_out(balancing)
    except KeyboardInterrupt:
        status, warnings = 130, [*balancing.warnings, _INTERRUPTED]
    else:
        status, warnings = 0, balancing.warnings
    if arguments.format == "json":
        print_json(balancing.balance().to_json())
    else:
        print("\n".join(_lines(balancing.balance())))
    report(warnings)
    return status


def _work_out(balancing: Balancing) -> None:
    """A terminal shows the results so far, until the last take their place."""
    if not is_screen(sys.stderr):
        for _ in balancing.steps():
            pass
        return
    from rich.console import Console
    from rich.live import Live
    from rich.text import Text

    console, shown = Console(stderr=True), -_SECONDS_BETWEEN
    with Live(Text("Compiling…"), console=console, transient=True, auto_refresh=False) as live:
        live.refresh()
        for step in balancing.steps():
            if time.monotonic() - shown >= _SECONDS_BETWEEN:
                shown, heading = time.monotonic(), f"{step.share:.0%}: {one_line(step.words)}"
                lines = heading, "", *_lines(balancing.balance())
                live.update(Text("\n".join(lines)), refresh=True)


def _lines(found: Balance) -> Iterator[str]:
    for paragraph in wording.summary(found):
        yield from _wrapped(paragraph)
    if not found.is_same:
        yield ""
        yield from _chart(found.levels)
    for member in found.members.values():
        yield ""
        yield from _member(member)
    if legend := wording.legend(found):
        yield from ("", *_wrapped(" ".join(legend)))


def _chart(levels: list[Level]) -> list[str]:
    """Losses hang to the left of gains."""
    lost, gained = (max(0, *(way * each.gain for each in levels)) for way in (-1, 1))
    scale = _BAR / max(lost + gained, _LEAST_SCALE)
    left = round(lost * scale)

    def drawn(gain: float) -> str:
        return ("█" * round(-gain * scale)).rjust(left) + "│" + bar(max(0, gain) * scale)

    rows = (
        (str(each.level), wording.points(each.gain), wording.margin(each), drawn(each.gain))
        for each in levels
    )
    return columns([("Level", "Foes in a day", "", ""), *rows], right=(0, 1), gap=1)


def _member(member: Ranked) -> Iterator[str]:
    yield one_line(member.name)
    yield from _wrapped(wording.reasons(member), "  ")
    if rows := wording.damage_table(member):
        yield from (f"  {line}" for line in columns(rows, right=range(1, len(rows[0]))))


def _wrapped(text: str, indent: str = "") -> list[str]:
    return textwrap.wrap(
        one_line(text),
        room(),
        initial_indent=indent,
        subsequent_indent=indent,
        break_on_hyphens=False,
    )
