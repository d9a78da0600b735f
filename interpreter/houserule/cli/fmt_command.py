"""`houserule fmt`: lays rule files out. One that has syntax mistakes is reported and left alone."""

import argparse
import os
import sys
from pathlib import Path

from houserule.cli import options
from houserule.cli.terminal import report
from houserule.diagnostics import Source, printable
from houserule.documents.text import clean, decode, read_bytes, write_atomically
from houserule.errors import CheckFailed, Error, Unreadable
from houserule.limits import DEFAULT_LIMITS
from houserule.syntax.formatter import format_source


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths", metavar="PATH", nargs="+", type=Path, help="a .house file, or a folder of them"
    )
    parser.add_argument(
        "--check", action="store_true", help="change nothing, and fail if a file would change"
    )


def run(arguments: argparse.Namespace) -> int:
    paths = map(Path, options.expanded(arguments.paths))
    files = {os.path.realpath(file): file for path in paths for file in _files(path)}
    status = neat = 0
    for file in files.values():
        try:
            changed = _format(file, write=not arguments.check)
        except Error as error:
            report(error.diagnostics)
            status = max(status, 1 if isinstance(error, CheckFailed) else 2)
            continue
        if not changed:
            neat += 1
        elif arguments.check:
            print(printable(f"would change {file}"))
            status = max(status, 1)
        else:
            print(printable(f"changed {file}"))
    if neat:
        sys.stdout.flush()
        print(f"{neat} {'file is' if neat == 1 else 'files are'} neat already", file=sys.stderr)
    return status


def _files(path: Path) -> list[Path]:
    if not path.is_dir():
        if path.is_file() and path.suffix.lower() != ".house":
            raise Unreadable(f"`{path}` is not a rule file", cure="`fmt` lays out .house files")
        return [path]
    files = []
    for folder, folders, names in os.walk(path):
        # Hidden folders hold other people's files, such as those of installed packages.
        folders[:] = [name for name in folders if not name.startswith(".")]
        files += [Path(folder, name) for name in names if Path(name).suffix.lower() == ".house"]
    if not files:
        raise Unreadable(f"there are no .house files in `{path}`")
    return sorted(files)


def _format(file: Path, write: bool) -> bool:
    """Whether the file needs changing. It is written in UTF-8, with the line ends that it had."""
    saved = decode(read_bytes(file, str(file), DEFAULT_LIMITS.file_size), str(file))
    source = Source(str(file), clean(saved), str(file))
    text = format_source(source)
    if write and text != source.text:
        write_atomically(file, text.replace("\n", "\r\n") if "\r\n" in saved else text)
    return text != source.text
