"""Pasted or dropped stat blocks and characters: what was understood, and a file to keep them."""

from dataclasses import dataclass, replace

from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid
from houserule.game.ruleset import Ruleset
from houserule.names import fold
from houserule.session.controls import Filled
from houserule.web.drafts import Problem, problems
from houserule.web.folder import Folder

# Presets for one target do not fit the next, so each has a file. The fullest is first.
_FILES = {
    "srd-2024": "./my-creatures-srd-2024.yaml",
    "srd-encounters": "./my-creatures.yaml",
    "srd-5e": "./my-creatures-srd-5e.yaml",
}


@dataclass(frozen=True)
class Pasted:
    """`yaml` is its entry in the file, which takes the place of any with the same key."""

    key: str
    name: str
    fields: Filled
    left_out: list[str]
    not_understood: list[str]
    yaml: str


@dataclass(frozen=True)
class Understood:
    creatures: list[Pasted]
    problems: list[Problem]


def file_of(rules: Ruleset) -> str:
    return _FILES.get(_target_of(rules) or "", "")


def understood(folder: Folder, rules: Ruleset, given: bytes | str, name: str) -> Understood:
    """Each creature gets a key that none of the rules' presets has, so that none is hidden."""
    from houserule.importers.characters import has_characters, import_characters
    from houserule.importers.creatures import import_creatures

    if (target := _target_of(rules)) is None:
        raise Invalid("these rules are not built on any that stat blocks can be read for")
    if not has_characters(given, name):
        found = import_creatures(given, name, target=target)
    elif target != "srd-5e":
        found = import_characters(given, name, rules)
    else:
        cure = "add it to this encounter, and drop the file again"
        raise Invalid("a player character needs the add-on `srd-encounters`", cure=cure)
    creatures = []
    for each in found.creatures:
        key = f"my-{each.key}" if fold(each.key) in rules.compiled.presets else each.key
        text = found.text_of(replace(each, key=key))
        creatures.append(
            Pasted(key, each.name, each.fields, each.left_out, each.not_understood, text)
        )
    notes = (Diagnostic(each, severity="warning") for each in found.other_edition)
    return Understood(creatures, problems([*found.errors, *found.warnings, *notes], folder))


def _target_of(rules: Ruleset) -> str | None:
    return next((name for name in _FILES if name in rules.compiled.names), None)
