"""Pasted or dropped stat blocks: what was understood of them, and a presets file to keep them."""

from dataclasses import replace
from itertools import count

from houserule.diagnostics import Source
from houserule.documents.reading import read_document
from houserule.errors import Invalid
from houserule.game.ruleset import Ruleset
from houserule.names import fold
from houserule.web.dispatcher import Reply
from houserule.web.encounters.vocabulary import shown
from houserule.web.folder import Folder

# Presets for one target do not fit the other, so each has a file. The fuller target is first.
_FILES = {"srd-encounters": "./my-creatures.yaml", "srd-5e": "./my-creatures-srd-5e.yaml"}


def target_of(rules: Ruleset) -> str | None:
    return next((name for name in _FILES if name in rules.compiled.names), None)


def file_of(rules: Ruleset) -> str | None:
    return _FILES.get(target_of(rules) or "")


def understood(folder: Folder, rules: Ruleset, given: bytes | str, name: str) -> Reply:
    """Each creature gets a key that no preset has, so that none is hidden."""
    from houserule.importers.creatures import import_creatures

    if (target := target_of(rules)) is None:
        raise Invalid("stat blocks are read only for rules that are built on `srd-5e`")
    found = import_creatures(given, name, target=target)
    kept = read_document(Source(_FILES[target], folder.open(_FILES[target]).text)).data or {}
    taken = {*rules.presets, *map(fold, kept)}
    creatures = []
    for each in found.creatures:
        keys = (f"my-{each.key}" + f"-{n}" * (n > 1) if n else each.key for n in count())
        preset = replace(each, key=next(key for key in keys if fold(key) not in taken))
        taken.add(fold(preset.key))
        fields = {field: shown(value) for field, value in preset.fields.items()}
        creatures.append(vars(preset) | {"fields": fields, "yaml": found.text_of(preset)})
    notes = [each.to_json() for each in (*found.errors, *found.warnings)]
    return {"creatures": creatures, "file": _FILES[target], "problems": notes}
