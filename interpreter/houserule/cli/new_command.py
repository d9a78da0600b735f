"""`houserule new`: a folder with working rules and a passing scenario. It never overwrites."""

import argparse
import contextlib
import os
import shlex
import subprocess
import sys
from pathlib import Path

from houserule import bundled
from houserule.cli import options, starter
from houserule.columns import columns
from houserule.diagnostics import printable
from houserule.errors import CheckFailed, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files, Place
from houserule.loader.building import build, read_rules
from houserule.scenarios.finding import snapshot_of
from houserule.scenarios.opening import open_scenario
from houserule.scenarios.testing import trial


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="the folder to make, which names the ruleset")
    parser.add_argument(
        "--extends",
        metavar="RULES",
        help=f"what to build on: {options.RULES_HELP}; without it, a game from nothing",
    )
    options.add_addons(parser)


def run(arguments: argparse.Namespace) -> int:
    folder = _vacant(arguments.name)
    name = Path(os.path.abspath(folder)).name
    bases = [each for each in (arguments.extends, *arguments.addons) if each is not None]
    base = _base(bases, folder) if bases else None
    written = _write(folder, starter.files(name, base))
    typed = f"./{folder}" if str(folder) in bundled.rulesets() else str(folder)
    typed = subprocess.list2cmdline([typed]) if sys.platform == "win32" else shlex.quote(typed)
    steps = {
        f"houserule show {typed}": "see the rules in force",
        f"houserule check {typed}": "find mistakes",
        f"houserule test {typed}": "play the scenarios",
    }
    lines = [
        *(f"wrote {file}" for file in written),
        f"\nWrite your rules in {folder / f'{name}.house'}. Then:",
        *(f"  {line}" for line in columns(steps.items(), gap=3)),
    ]
    print(printable("\n".join(lines)))
    return 0


def _vacant(name: str) -> Path:
    folder = Path(name)
    if not name.strip() or not name.isprintable() or "\\" in folder.name:
        raise Unreadable(f"`{name}` cannot name a ruleset", cure="try one like `my-rules`")
    if folder.suffix.lower() == ".house":
        cure = f"write `{folder.with_suffix('')}`"
        raise Unreadable("`new` makes a folder, so the name has no `.house`", cure=cure)
    if name in bundled.rulesets():
        cure = f"choose another name, as in `houserule new my-{name} --extends {name}`"
        raise Unreadable(f"`{name}` is the name of a bundled ruleset", cure=cure)
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise Unreadable(f"`{name}` is there already", cure="choose another name")
    return folder


def _base(bases: list[str], folder: Path) -> starter.Base:
    files = Files(DEFAULT_LIMITS)
    places = files.find_all(bases)
    linked = read_rules(files, places[0], places[1:])
    written = "\nextends ".join(_after_extends(place, folder) for place in places)
    return starter.Base(linked, Ruleset(build(linked, DEFAULT_LIMITS)), written)


def _after_extends(place: Place, folder: Path) -> str:
    if place.bundled:
        return place.name
    # A link to a rule file is kept, since the paths in that file start from where the link is.
    path = (
        place.path.resolve()
        if place.path.is_dir()
        else place.path.parent.resolve() / place.path.name
    )
    # Windows has no relative path from one drive to another.
    with contextlib.suppress(ValueError):
        path = Path(os.path.relpath(path, folder.resolve()))
    if '"' in str(path) or not str(path).isprintable():
        cure = "take the quotation mark or control character out of its name"
        raise Unreadable(f"`extends` cannot name `{place.name}`", cure=cure)
    return f'"{path.as_posix()}"'


def _write(folder: Path, texts: dict[str, str]) -> list[Path]:
    """The files and the snapshot. If anything goes wrong, all that was made is taken away again."""
    written = []
    with contextlib.ExitStack() as undo:

        def create(file: Path, text: str) -> None:
            for parent in reversed(file.parents):
                if not parent.is_dir():
                    parent.mkdir()
                    undo.callback(parent.rmdir)
            with file.open("xb") as opened:
                undo.callback(file.unlink)
                opened.write(text.encode())
            written.append(file)

        for name, text in texts.items():
            create(folder / name, text)
        scenario = folder / starter.SCENARIO
        tried = trial(open_scenario(scenario))
        if tried.failures:
            raise CheckFailed.of(tried.failures)
        create(snapshot_of(scenario), tried.transcript)
        undo.pop_all()
    return written
