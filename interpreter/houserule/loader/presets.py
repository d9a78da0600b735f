"""Reads files of ready-made entities, and checks each against the ruleset's declarations."""

from collections.abc import Iterable, Mapping
from typing import Any

from houserule.diagnostics import Diagnostic, Source
from houserule.documents.reading import Document, read_document
from houserule.errors import Invalid, Unreadable
from houserule.game import roster
from houserule.game.ruleset import Ruleset
from houserule.ir.types import Entity, innermost
from houserule.names import fold
from houserule.runtime import reading
from houserule.runtime.faults import FAILURES, as_error


def with_presets(rules: Ruleset, sources: Iterable[Source]) -> Ruleset:
    """The same rules with more preset files. Raises `Unreadable`."""
    presets, mistakes = read_presets(rules, map(read_document, sources))
    if mistakes:
        raise Unreadable.of(mistakes)
    return Ruleset(rules.compiled, rules.chosen, presets)


def read_presets(
    rules: Ruleset, documents: Iterable[Document]
) -> tuple[roster.Presets, list[Diagnostic]]:
    """The ruleset's presets with these laid over them, and the mistakes in these."""
    presets, mistakes = dict(rules.presets), []
    for document in documents:
        if not isinstance(document.data, Mapping | None):
            cure = "write each one's key, then its fields indented below it"
            mistakes.append(Diagnostic("presets go by name", document.span(), cure))
            continue
        seen = set()
        for key, fields in (document.data or {}).items():
            try:
                if fold(key) in seen:
                    raise Invalid(f"there are two presets called `{key}`", cure="rename one")
                seen.add(fold(key))
                presets[fold(key)] = _preset(rules, presets, {} if fields is None else fields)
            except Invalid as error:
                span = document.span(key, *error.path)
                mistakes.append(Diagnostic(f"the preset `{key}`: {error.text}", span, error.cure))
    return presets, mistakes


def _preset(rules: Ruleset, presets: roster.Presets, data: Any) -> dict[str, Any]:
    if not isinstance(data, Mapping):
        raise Invalid(f"{reading.quoted(data)} is not a set of fields", cure="write `field: value`")
    declared, inherited, own = roster.with_preset(rules.program, presets, data)
    # Whom a field refers to can be known only when the entity enters.
    referring = [
        name for name, field in declared.fields.items() if isinstance(innermost(field.type), Entity)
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
