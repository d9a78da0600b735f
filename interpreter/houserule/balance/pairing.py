"""Finds what a variant is to be compared with, and what is the variant's own."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from houserule import bundled
from houserule.balance.standards import Standards, manifests_of, standards_of
from houserule.diagnostics import Source, Span
from houserule.documents.reading import read_document
from houserule.errors import CheckFailed, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.linker.files import Files, Place
from houserule.linker.layers import Layer, Layers
from houserule.loader.compiling import compiled
from houserule.loader.presets import with_presets
from houserule.names import fold
from houserule.odds.suggesting import direct_bases
from houserule.runtime.reading import match_name
from houserule.syntax import nodes


@dataclass(frozen=True)
class Pair:
    """`layers` are in force under the `rules`, and not under the `base`."""

    rules: Ruleset
    base: Ruleset
    base_name: str
    standards: Standards
    layers: Sequence[Layer]
    # The base has no layer that the rules lack.
    is_built_on_base: bool
    # The keys of presets that are to be ranked, though they are no part of the rules.
    guests: Sequence[str] = ()

    def with_guests(self, sources: Sequence[Source]) -> "Pair":
        """Raises `Unreadable` for a mistake in those files of presets."""
        return replace(self, rules=with_presets(self.rules, sources), guests=_keys(sources))

    @property
    def is_bundled(self) -> bool:
        return all(each.bundled for each in self.layers)

    @property
    def presets(self) -> list[str]:
        """The keys of the variant's own, as they are written."""
        return _keys(e for layer in self.layers for e in layer.catalogue + layer.preset_files)

    @property
    def only_adds(self) -> bool:
        """Whether it has nothing but new presets, and new members that act only for a holder."""
        files = (each.parsed[0] for layer in self.layers for each in layer.rule_files)
        is_new = not any(fold(each) in self.base.presets for each in self.presets)
        return (
            self.is_built_on_base
            and is_new
            and all(_is_dormant(e) for each in files for e in each.declarations)
        )

    def wrote(self, span: Span) -> bool:
        """Whether this stands in one of the variant's own files."""
        path = span.source.path
        return any(
            path == file.source.path or any(path == str(at.path.resolve()) for at, _ in tables)
            for layer in self.layers
            for file in layer.rule_files
            for tables in [file.tables.values()]
        )


def pair_up(
    files: Files,
    place: Place,
    addons: Sequence[Place] = (),
    against: Place | None = None,
    settings: Mapping[str, Any] | None = None,
    load: Callable[[Layers], Ruleset] = lambda read: Ruleset(compiled(read)),
) -> Pair:
    """Add-ons and settings apply to both sides. Rules that extend nothing are their own base."""
    read, standards = _with_standards(files, place, addons)
    rules = load(read).with_settings(settings or {})
    if standards is None:
        raise Unreadable(
            f"`{rules.name}` has no standard parties and encounters to be played over",
            cure="extend a ruleset that has them, or name them under `balance` in a manifest",
        )
    bases = [against] if against else [each.place for each in direct_bases(read) if each.place]
    first, *others = bases or [place]
    try:
        below, _ = _with_standards(files, first, [*others, *addons])
        base = load(below) if bases else rules
    except CheckFailed:
        if not others:
            raise
        # Bases that conflict cannot be played together without the variant that settles them.
        below, _ = _with_standards(files, first, addons)
        base, others = load(below), []
    chosen = {k: v for k, v in rules.chosen.items() if match_name(k, base.program.settings)}
    names = [below.top, *(each for each in below.addons if each.place in others)]
    shared = set(map(_identity, below.layers))
    own = [each for each in read.layers if _identity(each) not in shared]
    name = " with ".join(each.about.name for each in names)
    is_built_on_base = shared <= set(map(_identity, read.layers))
    return Pair(rules, base.with_settings(chosen), name, standards, own, is_built_on_base)


def _with_standards(
    files: Files, place: Place, addons: Sequence[Place]
) -> tuple[Layers, Standards | None]:
    """Rules that name none get the add-on that they suggest for a new game."""
    read = Layers(files.afresh(), place, addons)
    manifests = manifests_of(read)
    if standards := standards_of(manifests):
        return read, standards
    suggested = [each.value["table"].get("suggests") for each in manifests if each.get("table")]
    for name in [each for each in suggested if each in bundled.rulesets()][-1:]:
        read = Layers(files.afresh(), place, [*addons, files.bundled(name)])
    return read, standards_of(manifests_of(read))


def _keys(sources: Iterable[Source]) -> list[str]:
    keys = (str(key) for each in sources for key in read_document(each).data or ())
    return list({fold(key): key for key in keys}.values())


def _is_dormant(node: nodes.Declaration) -> bool:
    match node:
        case nodes.Member(amends=False, replaces=False, held=None):
            inner = (each for each in node.declarations if not isinstance(each, nodes.Hook))
            return not any(e.replaces for e in node.fields) and all(map(_is_dormant, inner))
        case nodes.Define(replaces=False) | nodes.Prompt(replaces=False):
            return True
    return isinstance(node, nodes.Extends | nodes.Language)


def _identity(layer: Layer) -> tuple[object, ...]:
    return tuple(each.place and each.place.path.resolve() for each in layer.joins or [layer])
