"""From a file of creatures, whichever kind it is, to a presets file and a list of what was lost."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from houserule.diagnostics import Diagnostic
from houserule.errors import Invalid
from houserule.importers.creatures.formats.finding import find_creatures
from houserule.importers.creatures.presets import srd_5e, srd_encounters
from houserule.importers.creatures.presets.preset import Preset, comment, entry
from houserule.importers.creatures.sentences.features import read_features
from houserule.importers.creatures.sentences.meanings import Reading
from houserule.importers.creatures.statblock import StatBlock
from houserule.names import fold, listed, suggestion

# The rules that presets can be for, and the year of each.
TARGETS = {"srd-5e": 2014, "srd-encounters": 2014, "srd-2024": 2024}

# YAML has a limit on the length of a key.
_LONGEST_KEY = 100
_ADVICE = (
    "`--for srd-encounters` would keep what that add-on models, such as Multiattack, "
    "breath weapons and saves on a hit"
)
_REWORD = (
    "the words in quotation marks were not understood: "
    "if the SRD has a monster that does the same, use its wording"
)
# The add-on's fields that only describe a creature, or say what it lacks.
_LABELS = {"edition", "size", "challenge", "xp", "hit_dice", "hit_die", "not_modelled"}


@dataclass(frozen=True)
class ImportedCreatures:
    """A creature with an error is missing from `creatures`. Warnings list what was left out."""

    target: str
    creatures: tuple[Preset, ...]
    # The columns or keys of the file that no preset has a place for.
    unused: tuple[str, ...]
    errors: tuple[Diagnostic, ...]
    # `srd-encounters` would keep something that these presets lost.
    addon_keeps_more: bool
    warnings: tuple[Diagnostic, ...]

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        """The gravest come last, where hundreds of warnings cannot push them off the screen."""
        notes = [
            f"`{each.key}`: not modelled: {'; '.join(each.left_out)}"
            for each in self.creatures
            if each.left_out
        ]
        if self.unused:
            unused = listed(self.unused, "and", len(self.unused))
            notes.append(f"not modelled for any creature: {unused}")
        notes += self.other_edition + [_ADVICE] * self.addon_keeps_more
        if self.target != "srd-5e" and any("“" in each for each in notes):
            notes.append(_REWORD)
        notes += [
            f"`{each.key}`: not understood, and left out: {'; '.join(each.not_understood)}"
            for each in self.creatures
            if each.not_understood
        ]
        listing = (Diagnostic(note, severity="warning") for note in notes)
        return (*listing, *self.warnings, *self.errors)

    @property
    def other_edition(self) -> list[str]:
        """A note that names those which were written for other rules than the target's."""
        year = TARGETS[self.target]
        keys = [f"`{each.key}`" for each in self.creatures if each.edition not in (None, year)]
        other, theirs = (2014, "srd-encounters") if year == 2024 else (2024, "srd-2024")
        return [
            f"{listed(keys, 'and')} {'are' if keys[1:] else 'is'} written for the rules of {other} "
            f"({theirs}), and {self.target} has those of {year}"
        ] * bool(keys)

    def to_yaml(self) -> str:
        opening = comment(f"Presets for {self.target}.")
        if self.unused:
            opening += comment(f"Not modelled for any creature: {', '.join(self.unused)}.")
        if self.addon_keeps_more:
            opening += comment(f"{_ADVICE}.")
        return "\n".join([opening, *map(self.text_of, self.creatures)])

    def text_of(self, preset: Preset) -> str:
        """One entry of the presets file."""
        title = "" if fold(preset.name) == fold(preset.key) else comment(preset.name)
        return title + (srd_5e.text_of if self.target == "srd-5e" else entry)(preset)


def import_creatures(
    data: bytes | str,
    name: str = "<pasted>",
    *,
    target: str = "srd-5e",
) -> ImportedCreatures:
    """`name` is for messages, and `target` is one of `TARGETS`. Raises `Unreadable`."""
    if target not in TARGETS:
        raise Invalid(
            f"creatures cannot be imported for `{target}`", cure=suggestion(target, TARGETS)
        )
    found = find_creatures(data, name)
    blocks: list[StatBlock] = []
    errors: list[Diagnostic] = []
    for read in found.readers:
        try:
            blocks.append(read())
        except Invalid as error:
            errors += map(_skipped, error.diagnostics)
    presets, more = [], False
    for key, block in zip(_keys(blocks), blocks, strict=True):
        readings = read_features(block)
        presets.append(Preset(key, block.name, edition=block.edition))
        if target == "srd-5e":
            srd_5e.fill(presets[-1], block, readings)
            more = more or _addon_keeps_more(presets[-1], block, readings)
        else:
            srd_encounters.fill(presets[-1], block, readings, target)
    return ImportedCreatures(
        target, tuple(presets), found.unused(), tuple(errors), more, found.warnings
    )


def _skipped(error: Diagnostic) -> Diagnostic:
    return replace(error, message=f"{error.message}, so this creature was left out")


def _addon_keeps_more(plain: Preset, block: StatBlock, readings: list[Reading]) -> bool:
    full = Preset(plain.key, plain.name)
    srd_encounters.fill(full, block, readings, "srd-encounters")
    return any(plain.fields.get(name) != full.fields[name] for name in full.fields.keys() - _LABELS)


def _keys(blocks: list[StatBlock]) -> Iterator[str]:
    """The first of equal names keeps the plain key. The others get the file's slug, or a number."""
    wanted = [_key_of(each.key or each.name, each) for each in blocks]
    reserved = set(map(fold, wanted))
    seen: Counter[str] = Counter()
    for key, block in zip(wanted, blocks, strict=True):
        seen[fold(key)] += 1
        other = key
        if seen[fold(key)] > 1:
            other = re.sub(r"[\W_]+", "-", block.slug.lower()[:_LONGEST_KEY]).strip("-") or key
            while fold(other) in reserved:
                other = f"{key}-{seen[fold(key)]}"
                seen[fold(key)] += fold(other) in reserved
            reserved.add(fold(other))
        yield other


def _key_of(text: str, block: StatBlock) -> str:
    return (text if text != block.name else fold(text).replace("_", "-"))[:_LONGEST_KEY]
