"""Parses and checks a scenario's expressions, or finds them in the cache.

A second run then imports neither Lark nor the checker. A query points into its program, so what is
cached holds each declaration as its place in a list of them all.
"""

import io
import pickle
from collections.abc import Mapping, Sequence
from typing import Any

from houserule import cache
from houserule.diagnostics import Span
from houserule.errors import CheckFailed, Invalid
from houserule.game.ruleset import Ruleset
from houserule.ir.program import Program, Query, Table
from houserule.ir.types import Declared, Entity, Enum, Shape, Type, innermost

_LARGEST_CACHED = 1_000_000

Outcome = Query | Invalid | CheckFailed


def checked(
    span: Span,
    rules: Ruleset,
    types: Mapping[str, Entity],
    expected: Type | None,
    is_question: bool = False,
) -> Outcome:
    """The query, or what is wrong with its syntax (`Invalid`) or its meaning."""
    from houserule.checker.checker import expression_in
    from houserule.syntax.parser import parse_expression

    try:
        node = parse_expression(span, rules.limits)
        return expression_in(rules.program, node, types, expected, rules.limits, is_question)
    except (Invalid, CheckFailed) as error:
        return error


def all_checked(
    spans: Sequence[Span],
    rules: Ruleset,
    types: Mapping[str, Entity],
    expected: Type | None,
    is_question: bool = False,
) -> list[Outcome]:
    if not spans:
        return []
    sources = dict.fromkeys(span.source for span in spans)
    if sum(len(source.text) for source in sources) > _LARGEST_CACHED:
        return [checked(span, rules, types, expected, is_question) for span in spans]
    declared = _declarations(rules.program)
    key = (
        "queries",
        [(source.name, source.first_line, source.text) for source in sources],
        [(span.start, span.end) for span in spans],
        _texts(declared),
        declared,
        types,
        expected,
        is_question,
        rules.limits,
    )
    if (kept := cache.fetch(*key)) is not None:
        return list(_Unpickler(kept, declared).load())
    found = [checked(span, rules, types, expected, is_question) for span in spans]
    if all(isinstance(each, Query) for each in found):
        data = io.BytesIO()
        try:
            _Pickler(data, declared).dump(found)
        except (KeyError, RecursionError):
            return found
        cache.store(data.getvalue(), *key)
    return found


class _Pickler(pickle.Pickler):
    def __init__(self, data: io.BytesIO, declared: list[Declared]) -> None:
        super().__init__(data)
        self._places = {each: place for place, each in enumerate(declared)}

    def persistent_id(self, value: Any) -> int | None:
        return self._places[value] if isinstance(value, Declared) else None


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, declared: list[Declared]) -> None:
        super().__init__(io.BytesIO(data))
        self._declared = declared

    def persistent_load(self, place: Any) -> Declared:
        found: Declared = self._declared[place]
        return found


def _declarations(program: Program) -> list[Declared]:
    """All that an expression can name, in an order that only the rule files decide."""
    found: list[Declared] = [
        *program.settings.values(),
        *program.tracks.values(),
        *program.enums.values(),
        *program.records.values(),
        *program.entities.values(),
        *program.tables.values(),
        *(table.row for table in program.tables.values()),
        *program.defines.values(),
        *program.questions.values(),
    ]
    fields = [field for each in found if isinstance(each, Shape) for field in each.fields.values()]
    held = (innermost(field.type) for field in fields)
    return list(dict.fromkeys([*found, *fields, *(t for t in held if isinstance(t, Declared))]))


def _texts(declared: list[Declared]) -> list[str]:
    """The files that the declarations stand in. A table's rows may be in others."""
    rows = (row for each in declared if isinstance(each, Table) for row in each.rows)
    values = (span for each in declared if isinstance(each, Enum) for span in each.values.values())
    spans = [*(each.span for each in declared), *(row.span for row in rows), *values]
    return [source.text for source in dict.fromkeys(span.source for span in spans)]
