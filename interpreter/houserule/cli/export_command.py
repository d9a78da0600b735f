"""`houserule export`: a ruleset as a handout, or its AST as JSON."""

import argparse
import json
import os
from pathlib import Path
from typing import Literal

from houserule.cli import options
from houserule.cli.overwriting import check_replaceable
from houserule.documents.text import write_atomically
from houserule.errors import Invalid
from houserule.linker.linker import Linked
from houserule.loader.building import as_json

Format = Literal["json", "markdown", "html"]

_ENDINGS: dict[str, Format] = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".html": "html",
    ".htm": "html",
    ".json": "json",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_rules(parser)
    parser.add_argument(
        "--format",
        choices=["json", "markdown", "html"],
        help="json is the AST, and the others are handouts (default: markdown)",
    )
    parser.add_argument(
        "--output", metavar="FILE", type=Path, help="write it there, in the format of its ending"
    )
    parser.add_argument(
        "--changes", action="store_true", help="only what a variant changes in its bases"
    )
    parser.add_argument(
        "--reference",
        action="store_true",
        help="for authors: every setting and term by name, and what is switched off too",
    )


def run(arguments: argparse.Namespace) -> int:
    output = arguments.output
    format = arguments.format or _format_of(output)
    if format == "json" and (arguments.changes or arguments.reference or arguments.settings):
        raise Invalid(
            "`--format json` gives the files as they are written",
            cure="`--changes`, `--reference` and `--set` go with `--format markdown` or `html`",
        )
    linked, rules = options.link_rules(arguments)
    if output and os.path.realpath(output) in _files_of(linked):
        raise Invalid(f"`{output}` is one of the files of these rules", cure="name another file")
    if output:
        check_replaceable(output)
    if format == "json":
        text = json.dumps(as_json(linked), indent=2, ensure_ascii=False) + "\n"
    else:
        from houserule.handouts import handout

        text = handout(
            linked, rules, format, changes=arguments.changes, reference=arguments.reference
        )
    if output:
        write_atomically(output, text)
    else:
        print(text, end="")
    return 0


def _files_of(linked: Linked) -> set[str]:
    sources = [source for layer in linked.layers for source in layer.sources]
    sources += [each for layer in linked.layers for each in layer.preset_files + layer.catalogue]
    return {os.path.realpath(source.path or source.name) for source in sources}


def _format_of(output: Path | None) -> Format:
    if format := _ENDINGS.get(output.suffix.lower()) if output else "markdown":
        return format
    cure = "end it with `.md`, `.html` or `.json`, or add `--format`"
    raise Invalid(f"the name `{output}` does not say which format to write", cure=cure)
