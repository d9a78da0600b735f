"""Short commands as whole processes, beside importing the libraries that they stand on."""

import tempfile
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from editing import VARIANT
from timing import IMPORTS, Figure, imports, python, same, side_by_side


def figures() -> Iterator[Figure]:
    run = ("-m", "houserule", "run", "oh-injury", "jenny-and-the-skeleton", "--seed", "1")
    with tempfile.TemporaryDirectory() as cache, tempfile.TemporaryDirectory() as folder:
        variant, edits = Path(folder, "variant.house"), count(1)
        check = python("-m", "houserule", "check", str(variant), cache=cache)

        def check_an_edit() -> None:
            variant.write_text(VARIANT.format(field="max_hp", number=next(edits)), encoding="utf-8")
            same([True, check().strip().endswith(b"no mistakes")], "the check")

        warm = python(*run, cache=cache)
        warm()
        check_an_edit()
        *ours, theirs = side_by_side(warm, check_an_edit, imports, rounds=9)
    yield "A warm `houserule run`", IMPORTS, ours[0], theirs, 1.5
    yield "`check` of a variant of `srd-encounters`, after an edit", IMPORTS, ours[1], theirs, 4
