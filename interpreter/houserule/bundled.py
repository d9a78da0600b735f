"""Where the manual, grammar, schemas and rulesets are, in an installed package or in a checkout."""

import json
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any


def folder(name: str) -> Path:
    """The `docs`, `grammar`, `schemas` or `rulesets` folder."""
    package = Path(__file__).resolve().parent
    installed = package / "_bundled"
    return (installed if installed.is_dir() else package.parents[1]) / name


@cache
def schema(name: str) -> Any:
    return json.loads((folder("schemas") / f"{name}.schema.json").read_bytes())


@cache
def unrecorded() -> Any:
    """What the bundled rulesets were when saves did not yet record their hashes and defaults."""
    return json.loads((folder("rulesets") / "unrecorded.json").read_bytes())


@cache
def rulesets() -> Mapping[str, Path]:
    """Each bundled ruleset's folder by name: the main ones, then the gallery."""
    root = folder("rulesets")
    manifests = [*sorted(root.glob("*/ruleset.yaml")), *sorted(root.glob("gallery/*/ruleset.yaml"))]
    return {manifest.parent.name: manifest.parent for manifest in manifests}


def first_with(pattern: str) -> str | None:
    """The first bundled ruleset in whose rules that pattern is found, for a cure to name."""
    for name in rulesets():
        files = (folder("rulesets") / name).rglob("*.house")
        if any(re.search(pattern, each.read_text("utf-8"), re.MULTILINE) for each in files):
            return name
    return None
