"""Reads files of ready-made entities, and checks each against the ruleset's declarations."""

import functools
import re
from collections import ChainMap
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from houserule.diagnostics import Diagnostic, Source, Span
from houserule.documents.reading import Document, read_document
from houserule.errors import Invalid, Unreadable
from houserule.game import roster
from houserule.game.dialect import Dialect
from houserule.game.ruleset import Compiled, Ruleset
from houserule.ir.types import Entity, innermost
from houserule.linker.layers import Layer
from houserule.names import fold
from houserule.runtime import reading
from houserule.runtime.faults import FAILURES, as_error

# A line at the margin, and the key that it begins with.
_HEAD = re.compile(r"""^(?!---|\.\.\.|[\s#\]}])(?:(["']?)([^\n]+?)\1 *:(?!\S))?(?!\Z)""", re.M)
_BY_NAME = "write each one's key, then its fields indented below it"


@dataclass(frozen=True, eq=False)
class Catalogue(Mapping[str, Mapping[str, Any]]):
    """One file's presets, each read when it is first wanted. That can raise `Unreadable`."""

    source: Source
    spans: dict[str, Span]
    # The rules with no presets, and the presets that came before this file.
    bare: Compiled
    earlier: roster.Presets
    dialect: Dialect
    read: dict[str, Mapping[str, Any]] = field(default_factory=dict)

    def __iter__(self) -> Iterator[str]:
        return iter(self.spans)

    def __len__(self) -> int:
        return len(self.spans)

    def __contains__(self, key: object) -> bool:
        return key in self.spans

    def __getitem__(self, key: str) -> Mapping[str, Any]:
        span = self.spans[key]
        if key not in self.read:
            above = {name: at for name, at in self.spans.items() if at.start < span.start}
            known = _over(replace(self, spans=above), self.earlier)
            part = Source(self.source.name, span.text, self.source.path, span.line)
            try:
                found, mistakes = _read(
                    _rules_of(self.bare), known, [read_document(part)], self.dialect
                )
            except RecursionError:
                raise Unreadable("too many presets are each `from` the last", span) from None
            if mistakes := [each for each in mistakes if each.severity == "error"]:
                raise Unreadable.of(mistakes)
            [self.read[key]] = found.values()
        return self.read[key]


@dataclass(frozen=True, eq=False)
class _Qualified(Mapping[str, Mapping[str, Any]]):
    """One ruleset's presets as `key@ruleset`, which no variant hides. Lists leave them out."""

    ruleset: str
    presets: roster.Presets

    def __iter__(self) -> Iterator[str]:
        return iter(())

    def __len__(self) -> int:
        return 0

    def __getitem__(self, key: str) -> Mapping[str, Any]:
        bare, _, ruleset = key.rpartition("@")
        if ruleset != self.ruleset:
            raise KeyError(key)
        return self.presets[bare]


def with_presets(rules: Ruleset, sources: Iterable[Source]) -> Ruleset:
    """The same rules with more preset files. Raises `Unreadable`."""
    found, mistakes = _read(rules, rules.presets, map(read_document, sources), Dialect())
    if mistakes:
        raise Unreadable.of(mistakes)
    return Ruleset(rules.compiled, rules.chosen, {**rules.added_presets, **found})


def presets_of(
    bare: Compiled, layers: Mapping[Layer, Dialect]
) -> tuple[roster.Presets, list[Diagnostic]]:
    """Every layer's presets, the later over the earlier, and the mistakes in those read."""
    presets: roster.Presets = {}
    mistakes: list[Diagnostic] = []
    for layer, dialect in layers.items():
        for source in layer.catalogue:
            presets = _over(
                Catalogue(source, _cut(source, mistakes), bare, presets, dialect), presets
            )
        try:
            found, more = _read(
                _rules_of(bare), presets, map(read_document, layer.presets), dialect
            )
        except Unreadable as error:
            found, more = {}, list(error.diagnostics)
        presets, mistakes = _over(found, presets), mistakes + more
        if found or layer.catalogue:
            qualified: Any = _Qualified(fold(layer.about.name), presets)
            presets = ChainMap(*getattr(presets, "maps", [presets]), qualified)
    return presets, mistakes


def catalogue_mistakes(presets: roster.Presets, sources: list[Source]) -> list[Diagnostic]:
    """Reads every preset of these catalogue files."""
    found: list[Diagnostic] = []
    for part in getattr(presets, "maps", ()):
        if isinstance(part, Catalogue) and part.source in sources:
            for key in part:
                try:
                    part[key]
                except Unreadable as error:
                    found += error.diagnostics
    # A preset that others are `from` fails with each of them.
    return list({str(each): each for each in found}.values())


def _over(later: Any, earlier: Any) -> roster.Presets:
    return ChainMap(later, *getattr(earlier, "maps", [earlier])) if later else earlier


@functools.lru_cache(maxsize=1)
def _rules_of(bare: Compiled) -> Ruleset:
    return Ruleset(bare)


def _cut(source: Source, mistakes: list[Diagnostic]) -> dict[str, Span]:
    """Where each preset of a catalogue stands, found without parsing it."""
    heads, spans = list(_HEAD.finditer(source.text)), {}
    ends = [*(head.start() for head in heads), len(source.text)][1:]
    for head, end in zip(heads, ends, strict=True):
        line = source.line(source.position(head.start())[0])
        if head[2] is None or head[2][0] in "{[-":
            mistakes.append(Diagnostic("presets go by name", line, _BY_NAME))
        elif fold(head[2]) in spans:
            text = f"there are two presets called `{head[2]}`"
            mistakes.append(Diagnostic(text, line, "rename one"))
        else:
            spans[fold(head[2])] = Span(source, head.start(), end)
    if stray := re.compile(r"^[ \t]+[^\s#]", re.M).search(
        source.text, 0, *[h.start() for h in heads[:1]]
    ):
        line = source.line(source.position(stray.start())[0])
        mistakes.append(Diagnostic("a preset's key stands at the margin", line, _BY_NAME))
    return spans


def _read(
    rules: Ruleset, earlier: roster.Presets, documents: Iterable[Document], dialect: Dialect
) -> tuple[dict[str, Any], list[Diagnostic]]:
    """The presets of these documents, and the mistakes in them."""
    found: dict[str, Any] = {}
    presets, mistakes = ChainMap(found, *getattr(earlier, "maps", [earlier])), []
    for document in documents:
        if not isinstance(document.data, Mapping | None):
            mistakes.append(Diagnostic("presets go by name", document.span(), _BY_NAME))
            continue
        seen = set()
        for key, fields in (document.data or {}).items():
            try:
                if fold(key) in seen:
                    raise Invalid(f"there are two presets called `{key}`", cure="rename one")
                seen.add(fold(key))
                presets[fold(key)] = _preset(
                    rules, presets, {} if fields is None else fields, dialect
                )
            except Invalid as error:
                span = document.span(key, *error.path)
                mistakes.append(Diagnostic(f"the preset `{key}`: {error.text}", span, error.cure))
    return found, mistakes


def _preset(rules: Ruleset, presets: roster.Presets, data: Any, dialect: Dialect) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise Invalid(f"{reading.quoted(data)} is not a set of fields", cure="write `field: value`")
    declared, inherited, own = roster.with_preset(
        rules.program, presets, dialect.translated(rules.program, data)
    )
    # Whom a field refers to can be known only when the entity enters.
    referring = [
        name for name, each in declared.fields.items() if isinstance(innermost(each.type), Entity)
    ]
    g = rules.machine.new_world()
    try:
        g.reader.fields(
            g, declared, {k: own[k] for k in own if not reading.match_name(k, referring)}
        )
    except FAILURES as failure:
        error = as_error(g, failure)
        raise error if isinstance(error, Invalid) else Invalid(error.text) from None
    return {"entity": declared.name, **inherited, **own}
