"""`houserule import`: tables as declarations, and creatures and characters as presets."""

import argparse
import sys
from pathlib import Path

from houserule.cli.terminal import print_json, report
from houserule.documents.text import read_bytes
from houserule.limits import DEFAULT_LIMITS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(
        dest="kind", required=True, metavar="{table,creatures,characters}"
    )
    job = "print a file's tables as `table` declarations"
    table = kinds.add_parser("table", help=job, description=job, allow_abbrev=False)
    table.add_argument(
        "file",
        metavar="FILE",
        help="Markdown, CSV, TSV, xlsx, Foundry JSON or plain text; - for standard input",
    )
    table.add_argument("--format", choices=["house", "json"], default="house")
    job = "print a file's creatures as presets"
    creatures = kinds.add_parser("creatures", help=job, description=job, allow_abbrev=False)
    creatures.add_argument(
        "file",
        metavar="FILE",
        help="stat blocks as text, Markdown, JSON, YAML or a spreadsheet; - for standard input",
    )
    creatures.add_argument(
        "--for",
        dest="target",
        choices=["srd-5e", "srd-encounters", "srd-2024"],
        default="srd-5e",
        help="the rules that the presets are for (default: srd-5e)",
    )
    job = "print a file's player characters as presets"
    characters = kinds.add_parser("characters", help=job, description=job, allow_abbrev=False)
    characters.add_argument(
        "file",
        metavar="FILE",
        help="Foundry's JSON or YAML, or D&D Beyond's JSON; - for standard input",
    )
    characters.add_argument(
        "--for",
        dest="target",
        choices=["srd-encounters", "srd-2024"],
        help="the rules that the presets are for (default: those of the sheet's edition)",
    )


def run(arguments: argparse.Namespace) -> int:
    limit = DEFAULT_LIMITS.ruleset_size
    if arguments.file == "-":
        name, data = "<stdin>", sys.stdin.buffer.read(limit + 1)
    else:
        name = arguments.file
        data = read_bytes(Path(name), name, limit, pipes=True)
    if arguments.kind == "creatures":
        from houserule.importers.creatures import import_creatures

        creatures = import_creatures(data, name, target=arguments.target)
        print(creatures.to_yaml(), end="")
        diagnostics = creatures.diagnostics
    elif arguments.kind == "characters":
        from houserule.importers.characters import import_characters
        from houserule.loader import load

        rules = load("srd-5e", addons=[arguments.target]) if arguments.target else None
        characters = import_characters(data, name, rules)
        print(characters.to_yaml(), end="")
        diagnostics = characters.diagnostics
    else:
        from houserule.importers.tables.importing import import_tables

        tables = import_tables(data, name)
        if arguments.format == "json":
            print_json(tables.to_json())
        else:
            print(tables.to_house(), end="")
        diagnostics = tables.diagnostics
    report(diagnostics)
    return int(any(each.severity == "error" for each in diagnostics))
