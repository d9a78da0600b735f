"""From a file of characters to a presets file and a list of what was lost."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from houserule.diagnostics import Diagnostic, Source
from houserule.documents.reading import read_document
from houserule.errors import Invalid, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.importers.characters.beyond import read_beyond
from houserule.importers.characters.character import Character
from houserule.importers.characters.foundry import read_foundry
from houserule.importers.characters.presets import preset_of
from houserule.importers.creatures import ImportedCreatures
from houserule.importers.creatures.formats.records import Record
from houserule.importers.creatures.presets.preset import Preset
from houserule.limits import DEFAULT_LIMITS
from houserule.loader import load
from houserule.names import slug
from houserule.tablefiles.files import source_of

_OLDER, _REVISED = "srd-encounters", "srd-2024"
_MARK = re.compile(r"""baseHitPoints["']? ?:|\btype["']? ?:\s*["']?character\b""")
_DEEPEST = 3
_LONGEST_KEY = 90


def has_characters(data: bytes | str, name: str) -> bool:
    """Judged by a search of its text, which is much quicker than reading it."""
    source = source_of(data, name, DEFAULT_LIMITS)
    return isinstance(source, Source) and _MARK.search(source.text) is not None


def import_characters(
    data: bytes | str, name: str = "<pasted>", rules: Ruleset | None = None
) -> ImportedCreatures:
    """The figures come out right under `rules`, which have `srd-encounters`. Raises `Unreadable`.

    With no `rules`, they are for the edition that the file's newest character is of.
    """
    characters: list[tuple[Record, Character]] = []
    errors: list[Diagnostic] = []
    for sheet in _sheets_in(data, name):
        with _skipping(sheet, errors):
            if "baseHitPoints" not in sheet and sheet["type"].text != "character":
                cause = f"{sheet.name} is not a player character"
                raise Invalid(cause, sheet.span(), "use `houserule import creatures` for it")
            read = read_beyond if "baseHitPoints" in sheet else read_foundry
            characters.append((sheet, read(sheet)))
    if rules is not None:
        rulesets = [rules]
    else:
        is_revised = any(each.is_2024 for _, each in characters)
        rulesets = [load(_REVISED)] * is_revised + [load("srd-5e", addons=[_OLDER])]
    presets: dict[str, Preset] = {}
    for sheet, character in characters:
        key = stem = slug(character.name).strip("_").replace("_", "-")[:_LONGEST_KEY] or "hero"
        number = 1
        while key in presets:
            number += 1
            key = f"{stem}-{number}"
        with _skipping(sheet, errors):
            presets[key] = preset_of(key, character, *rulesets)
    target = _REVISED if _REVISED in rulesets[0].compiled.names else _OLDER
    return ImportedCreatures(target, tuple(presets.values()), (), tuple(errors), False, ())


@contextmanager
def _skipping(sheet: Record, errors: list[Diagnostic]) -> Iterator[None]:
    """One bad character does not cost the others."""
    try:
        yield
    except Invalid as error:
        errors += (
            replace(
                each,
                message=f"{each.message}, so this character was left out",
                span=each.span or sheet.span(),
            )
            for each in error.diagnostics
        )


def _sheets_in(data: bytes | str, name: str) -> list[Record]:
    source = source_of(data, name, DEFAULT_LIMITS)
    if isinstance(source, Source) and _MARK.search(source.text):
        document = read_document(source)
        if sheets := list(_sheets(Record(document.data, document.span), _DEEPEST)):
            return sheets
    raise Unreadable(
        f"there are no player characters in `{name}`",
        cure="give the file from Export Data in Foundry, or the JSON of a public character "
        "on D&D Beyond; for monsters, use `houserule import creatures`",
    )


def _sheets(value: Record, depth: int) -> Iterator[Record]:
    """One character, a list of them, or whatever wraps those."""
    if "baseHitPoints" in value or value["type"].text in ("character", "npc"):
        yield value
    elif depth:
        inside = value.each() if isinstance(value.data, list) else dict(value.items()).values()
        for each in inside:
            yield from _sheets(each, depth - 1)
