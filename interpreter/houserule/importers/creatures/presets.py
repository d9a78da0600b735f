"""Reads a file of creatures, whichever kind it is, and writes them as a presets file."""

import textwrap
from dataclasses import dataclass, replace
from typing import Any

import yaml

from houserule.diagnostics import Diagnostic, Source
from houserule.documents.reading import read_document
from houserule.errors import Invalid
from houserule.importers.creatures.blocks import Creature
from houserule.importers.creatures.database import read_database
from houserule.importers.creatures.rosters import read_rosters
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.names import fold, listed
from houserule.tablefiles.files import is_document, sheets_of, source_of
from houserule.tablefiles.sheets import tidy

_WIDTH = 100


@dataclass(frozen=True)
class ImportedCreatures:
    """A creature with an error is missing from `creatures`. Warnings list what was left out."""

    creatures: tuple[Creature, ...]
    # The columns or keys of the file that no preset has a place for.
    unused: tuple[str, ...]
    diagnostics: tuple[Diagnostic, ...]

    def to_yaml(self) -> str:
        opening = _comment("Presets for srd-5e.")
        if self.unused:
            opening += _comment(f"Not modelled for any creature: {', '.join(self.unused)}.")
        return "\n".join([opening, *map(_preset, self.creatures)])


def import_creatures(
    data: bytes | str, name: str = "<pasted>", limits: Limits = DEFAULT_LIMITS
) -> ImportedCreatures:
    """`name` is for messages. Raises `Unreadable`."""
    source = source_of(data, name, limits)
    if isinstance(source, Source) and is_document(source):
        readers, unused = read_database(read_document(source))
    else:
        readers, unused = read_rosters(sheets_of(source, name, limits), name)
    creatures: dict[str, Creature] = {}
    errors: list[Diagnostic] = []
    for read in readers:
        try:
            creature = read()
        except Invalid as error:
            errors += [_skipped(each) for each in error.diagnostics]
            continue
        first = creatures.setdefault(fold(creature.key), creature)
        if first is not creature:
            twice = f"two creatures are called `{creature.key}`"
            related = ((first.span, "the first is here"),)
            errors.append(_skipped(Diagnostic(twice, creature.span, "rename one", related=related)))
    unused = [tidy(each) for each in unused]
    notes = [
        f"`{_key(each)}`: not modelled: {'; '.join(each.left_out)}"
        for each in creatures.values()
        if each.left_out
    ]
    if unused:
        notes.append(f"not modelled for any creature: {listed(unused, 'and', len(unused))}")
    warnings = [Diagnostic(note, severity="warning") for note in notes]
    # Errors come last, where hundreds of warnings cannot push them off the screen.
    return ImportedCreatures(tuple(creatures.values()), tuple(unused), (*warnings, *errors))


def _skipped(error: Diagnostic) -> Diagnostic:
    return replace(error, message=f"{error.message}, so this creature was left out")


def _key(creature: Creature) -> str:
    return creature.key if creature.key != creature.name else fold(creature.key).replace("_", "-")


def _preset(creature: Creature) -> str:
    fields = dict(creature.fields)
    # `auto_turn` uses the first attack, so one that only grapples must not come first.
    attacks = sorted(fields.pop("attacks", []), key=_is_harmless)
    lines = [] if fold(creature.name) == fold(creature.key) else [_comment(creature.name)]
    lines.append(f"{_flow(_key(creature))}:\n")
    lines += [f"  {field}: {_flow(value)}\n" for field, value in fields.items()]
    if attacks:
        lines += ["  attacks:\n", *(f"    - {_flow(each)}\n" for each in attacks)]
    if creature.left_out:
        lines.append("  # Not modelled:\n")
        lines += [_comment(each, "  # - ", "  #   ") for each in creature.left_out]
    return "".join(lines)


def _is_harmless(attack: Any) -> bool:
    return isinstance(attack, dict) and attack["damage"] == 0


def _flow(value: Any) -> str:
    """A value on one line. Dumping it inside a list keeps YAML from ending the document."""
    text = yaml.safe_dump(
        [value], default_flow_style=True, sort_keys=False, allow_unicode=True, width=float("inf")
    )
    return text.strip()[1:-1]


def _comment(text: str, first: str = "# ", others: str = "# ") -> str:
    text = "".join(char if char.isprintable() else "?" for char in text)
    return textwrap.fill(text, _WIDTH, initial_indent=first, subsequent_indent=others) + "\n"
