"""What an output may take the place of: never rules, a scenario, or the record of a game."""

import os
import re
from pathlib import Path

from houserule.errors import Unreadable
from houserule.scenarios.finding import SNAPSHOT, glance

_ENDINGS = {
    (".house",): "a rule file",
    (".yaml", ".yml"): "a scenario, a manifest or a file of presets",
    (".jsonl", ".ndjson", ".journal"): "a journal or a stream of events",
    (".csv", ".tsv", ".xlsx"): "a spreadsheet",
    (SNAPSHOT,): "a transcript",
}
# The only JSON that may be replaced is what `export` writes.
_CONTENTS = {
    rb'\A\s*\{\s*"format":\s*"houserule journal"': "a journal",
    rb'\A(?!\{\s*"language":\s*\d+,\s*"name":(?s:.*)"files":)\s*(\{|\[\s*\{)': (
        "a scenario, a save or other data"
    ),
    rb"^(cast|events):": "a scenario",
    rb"^(extends \S+\s*$|rule \w+ (before|on|after) \w+.*:\s*$)": "a rule file",
}


def check_replaceable(path: Path) -> None:
    """Call it before the work, for any file that a flag names to be written."""
    if not path.is_file() or not path.stat().st_size:
        return
    name, start = os.path.realpath(path).lower(), glance(path)
    kinds = [kind for pattern, kind in _CONTENTS.items() if re.search(pattern, start, re.M)]
    kinds += [kind for endings, kind in _ENDINGS.items() if name.endswith(endings)]
    if kinds:
        raise Unreadable(f"`{path}` is {kinds[0]}, so it is not replaced", cure="name another file")
