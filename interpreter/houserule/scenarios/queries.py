"""Parses and checks a scenario's expressions, or finds them in the cache.

A second run then imports neither Lark nor the checker.
"""

from collections.abc import Mapping, Sequence

from houserule import cache
from houserule.diagnostics import Span
from houserule.errors import CheckFailed, Invalid
from houserule.game.ruleset import Ruleset
from houserule.ir.program import Query
from houserule.ir.types import Entity, Type

_LARGEST_CACHED = 1_000_000

Outcome = Query | Invalid | CheckFailed


def checked(
    span: Span,
    rules: Ruleset,
    types: Mapping[str, Type],
    expected: Type | None,
    is_question: bool = False,
    words: dict[str, list[str]] | None = None,
) -> Outcome:
    """The query, or what is wrong with its syntax (`Invalid`) or its meaning."""
    from houserule.checker.checker import expression_in
    from houserule.syntax.parser import parse_expression

    try:
        node = parse_expression(span, rules.limits)
        return expression_in(rules.program, node, types, expected, rules.limits, is_question, words)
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
    sources = list(dict.fromkeys(span.source for span in spans))
    is_large = sum(len(source.text) for source in sources) > _LARGEST_CACHED
    if is_large or not rules.compiled.declared:
        return [checked(span, rules, types, expected, is_question) for span in spans]
    places = [(sources.index(span.source), span.start, span.end) for span in spans]
    texts = [source.text for source in sources]
    return cache.remember(
        ("queries", texts, places, rules.compiled.fingerprint, types, expected, is_question),
        lambda: [checked(span, rules, types, expected, is_question) for span in spans],
        [*sources, *rules.compiled.declared],
    )
