"""Tells from its content what kind of file holds the creatures, and finds each of them in it."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import partial

from houserule.diagnostics import Diagnostic, Source
from houserule.documents.comments import lost_to_comments
from houserule.documents.reading import read_document
from houserule.errors import Unreadable
from houserule.importers.creatures.formats import open5e
from houserule.importers.creatures.formats.fantasy_statblocks import (
    find_fences,
    read_fantasy_statblock,
    read_fence,
)
from houserule.importers.creatures.formats.fivebits import read_fivebits
from houserule.importers.creatures.formats.fivetools import read_fivetools
from houserule.importers.creatures.formats.foundry import read_foundry
from houserule.importers.creatures.formats.foundry_rolls import system_of
from houserule.importers.creatures.formats.improved_initiative import read_improved_initiative
from houserule.importers.creatures.formats.pages import find_blocks, read_block
from houserule.importers.creatures.formats.records import Record
from houserule.importers.creatures.formats.sheets import read_sheets
from houserule.importers.creatures.statblock import StatBlock
from houserule.limits import DEFAULT_LIMITS
from houserule.tablefiles.files import is_delimited, is_document, sheets_of, source_of

Reader = Callable[[], StatBlock]

_DEEPEST = 4
# A pasted `AC: 12` has capitals, and a note's properties are followed by a second `---`.
_YAML = re.compile(r"(?:#.*\n|\n|---\n(?!(?s:.*)\n---))*(?:- )?[a-z_]+:\s")
_VERSION_1 = re.compile(r"slug|document\w*|\w+_(?:save|json)|armor_desc|legendary_desc|skills")
_VERSION_2 = re.compile(r"key|ability_score\w+|saving_throws?\w*|resistances_and_immunities")


@dataclass(frozen=True)
class Found:
    # Each raises `Invalid` by itself, so that one bad creature does not cost the others.
    readers: list[Reader]
    # The columns or keys that were passed over, which is known once the readers have run.
    unused: Callable[[], tuple[str, ...]] = tuple
    warnings: tuple[Diagnostic, ...] = ()


def find_creatures(data: bytes | str, name: str) -> Found:
    """Raises `Unreadable` if there are none."""
    source = source_of(data, name, DEFAULT_LIMITS)
    if isinstance(source, Source):
        if fences := find_fences(source):
            parts = (
                Source(name, each[2], None, source.position(each.start(2))[0]) for each in fences
            )
            lost = tuple(warning for part in parts for warning in lost_to_comments(part))
            return Found([partial(read_fence, source, each) for each in fences], warnings=lost)
        if is_document(source) or _YAML.match(source.text):
            document = read_document(source)
            found = _in_document(Record(document.data, document.span))
            return replace(found, warnings=tuple(lost_to_comments(source)))
        if not is_delimited(name) and (blocks := find_blocks(source)):
            return Found([partial(read_block, each) for each in blocks])
    readers, unused = read_sheets(sheets_of(source, name, DEFAULT_LIMITS), name)
    return Found(readers, lambda: unused)


def _in_document(root: Record) -> Found:
    # Open5e's repository keeps each action and trait as a row that names its creature.
    parts: defaultdict[str, list[Record]] = defaultdict(list)
    for row in root.each():
        if "fields" in row and "parent" in row["fields"]:
            parts[row["fields"]["parent"].text].append(row["fields"])
    found = list(_creatures(root, parts, _DEEPEST))
    if not found:
        raise Unreadable(
            "there are no monsters here: nothing has hit points or an armour class",
            root.span(),
            "give JSON or YAML from 5e-bits, Open5e, Foundry, Improved Initiative or 5etools",
        )

    def unused() -> tuple[str, ...]:
        read = {key for record, _ in found for key in record.asked}
        keys = dict.fromkeys(key for record, _ in found for key in record.unasked())
        return tuple(key for key in keys if key not in read)

    return Found([reader for _, reader in found], unused)


def _creatures(
    value: Record, parts: dict[str, list[Record]], depth: int
) -> Iterator[tuple[Record, Reader]]:
    """One creature, a list of them, or whatever wraps those: a page, a fixture or a backup."""
    slug = value["pk"].text if "pk" in value else ""
    record = value["fields"] if value["fields"].items() else value
    if read := _reader_of(record, slug, parts):
        yield record, partial(read, record)
    elif depth and isinstance(value.data, list):
        found = [list(_creatures(each, parts, depth - 1)) for each in value.each()]
        for each, inside in zip(value.each(), found, strict=True):
            yield from inside or _stray(each, found)
    elif depth:
        for key, inner in value.items():
            # Improved Initiative's backups keep each creature as JSON inside a string.
            inner = inner.decoded() if "Creatures." in key else inner
            yield from _creatures(inner, parts, depth - 1)


def _stray(entry: Record, found: list[list[tuple[Record, Reader]]]) -> list[tuple[Record, Reader]]:
    """An entry with no figures, in a list of creatures, is an error and is not passed over."""
    if "fields" in entry or "type" in entry or not any(found[:2]):
        return []
    return [(entry, partial(read_fivebits, entry))]


def _reader_of(
    record: Record, slug: str, parts: dict[str, list[Record]]
) -> Callable[[Record], StatBlock] | None:
    keys = {str(key) for key in record.data} if isinstance(record.data, dict) else set()
    if keys & {"hit_points", "armor_class"}:
        if "index" not in keys and (slug in parts or any(map(_VERSION_2.fullmatch, keys))):
            return partial(open5e.read_version_2, slug=slug, parts=parts.get(slug, ()))
        if "index" not in keys and (slug or any(map(_VERSION_1.fullmatch, keys))):
            return partial(open5e.read_version_1, slug=slug)
        return read_fivebits
    if "hp" in system_of(record)["attributes"]:
        return read_foundry
    if keys >= {"HP", "AC"}:
        return read_improved_initiative
    if "name" in keys and keys & {"hp", "ac", "_copy"}:
        nested = isinstance(record.data.get("hp"), dict) or isinstance(record.data.get("ac"), list)
        return read_fivetools if nested or keys & {"str", "_copy"} else read_fantasy_statblock
    return None
