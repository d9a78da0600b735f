"""A scenario's snapshot: its transcript, kept as plain text in a file beside it."""

import difflib
import unicodedata
from pathlib import Path

from houserule.documents.text import read_source
from houserule.limits import DEFAULT_LIMITS
from houserule.scenarios.finding import shown


def read(snapshot: Path) -> str | None:
    if not snapshot.exists():
        return None
    return read_source(snapshot, shown(snapshot), DEFAULT_LIMITS.scenario_size).text


def difference(snapshot: str, transcript: str) -> list[str]:
    """The changed lines, each with `-` or `+`, among a few around them. Empty if there are none.

    What an editor does in saving a file is no change: line ends, and blank space at the ends.
    """
    old, new = (
        [line.rstrip() for line in unicodedata.normalize("NFC", text).rstrip().split("\n")]
        for text in (snapshot, transcript)
    )
    changes = list(difflib.unified_diff(old, new, n=2, lineterm=""))[3:]
    return ["  …" if line.startswith("@@") else f"{line[0]} {line[1:]}" for line in changes]
