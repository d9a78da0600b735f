"""`houserule list`: the bundled rulesets, read from their manifests alone."""

import argparse
import sys
from pathlib import Path
from typing import Any

from houserule import bundled
from houserule.cli.terminal import print_json, styled
from houserule.documents.reading import read_document
from houserule.documents.text import read_source
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import MANIFEST

_KEYS = ("title", "description", "version", "licence", "credit")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json"), default="text")


def run(arguments: argparse.Namespace) -> int:
    rulesets = [_described(name, folder) for name, folder in bundled.rulesets().items()]
    if arguments.format == "json":
        print_json(rulesets)
        return 0
    margin = max(len(each["name"]) for each in rulesets) + 2
    for heading, gallery in ("Rulesets", False), ("\nGallery", True):
        print(styled(heading, "bold", sys.stdout))
        for each in rulesets:
            if each["gallery"] == gallery:
                print(f"  {each['name']:{margin}}{each['title']}")
                print(f"  {'':{margin}}{styled(each['description'], 'dim', sys.stdout)}")
    return 0


def _described(name: str, folder: Path) -> dict[str, Any]:
    source = read_source(folder / MANIFEST, f"{name}/{MANIFEST}", DEFAULT_LIMITS.file_size)
    manifest = read_document(source).data
    about = {key: manifest.get(key, "") for key in _KEYS}
    return {"name": name, **about, "gallery": folder.parent.name == "gallery"}
