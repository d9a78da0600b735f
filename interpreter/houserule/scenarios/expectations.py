"""Holds an event to its `expect`, `refused` and `offered`, and says what happened instead."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from houserule.diagnostics import Diagnostic
from houserule.errors import Error, Invalid, Refused
from houserule.game.game import Game
from houserule.ir import code
from houserule.ir.types import TEXT, innermost
from houserule.names import fold, listed
from houserule.runtime.outputs import Output, PromptOutput, Reason
from houserule.scenarios.scenario import Condition, Cue, Offer

_COMPARISONS = {"is", "<", "<=", ">", ">=", "same_name", "contains", "has_named"}
_LONGEST_VALUE = 200


def after_event(cue: Cue, trace: Sequence[Output | Reason], game: Game) -> list[Diagnostic]:
    failures = _expected(cue, game)
    if cue.refused is not None:
        text = "this event should have been refused, but the rules accepted it"
        failures.insert(0, Diagnostic(text, cue.span_of("refused")))
    for offer in cue.offered:
        failures += _offered(offer, trace)
    return failures


def after_refusal(cue: Cue, error: Invalid | Refused, game: Game) -> list[Diagnostic]:
    """A refusal is a failure unless the cue foresaw it."""
    if cue.refused is None:
        if isinstance(error, Invalid):
            return [Diagnostic(error.text, cue.span_of(*error.path), error.cure)]
        by = ((error.span, "refused here"),) if error.span else ()
        return [Diagnostic(f"refused: {error.text}", cue.span, error.cure, related=by)]
    failures = _expected(cue, game)
    if not is_foreseen(cue, error):
        text = "this event was refused for another reason"
        cure = f"the refusal is: {refusal_text(error)}"
        failures.insert(0, Diagnostic(text, cue.span_of("refused"), cure))
    for offer in cue.offered:
        failures += _offered(offer, ())
    return failures


def is_foreseen(cue: Cue, error: Error) -> bool:
    return cue.refused is not None and _plain(cue.refused) in _plain(refusal_text(error))


def refusal_text(error: Error) -> str:
    return f"{error.text}; {error.cure}" if error.cure else error.text


def unanswerable(condition: Condition, error: Error) -> Diagnostic:
    text = f"`{condition.span.text}` cannot be worked out: {error.text}"
    return Diagnostic(text, condition.span, error.cure)


def _plain(text: str) -> str:
    return " ".join(text.casefold().split())


def _expected(cue: Cue, game: Game) -> list[Diagnostic]:
    failures = []
    for condition in cue.expect:
        try:
            if not game.evaluate(condition.query):
                values = _values(condition.query.expression, False, condition, game)
                text = f"expected `{condition.span.text}`"
                actual = listed(dict.fromkeys(values), "and")
                failures.append(Diagnostic(text, condition.span, actual and f"but {actual}"))
        except (Invalid, Refused) as error:
            failures.append(unanswerable(condition, error))
    return failures


def _values(part: code.Expression, got: bool, whole: Condition, game: Game) -> Iterator[str]:
    """The values that made `part` come out as `got`."""

    def value(expression: code.Expression) -> Any:
        return game.evaluate(replace(whole.query, expression=expression))

    def shown(expression: code.Expression) -> Iterator[str]:
        if not _is_literal(expression):
            quoted = innermost(expression.type) == TEXT
            text = _written(value(expression), quoted)
            cut = text if len(text) <= _LONGEST_VALUE else text[:_LONGEST_VALUE] + "…"
            yield f"{expression.span.text} is {cut}"

    match part:
        case code.Apply("not", (inner,)):
            yield from _values(inner, not got, whole, game)
        case code.Apply("and" | "or" as operation, operands):
            for operand in operands:
                if value(operand) == got:
                    yield from _values(operand, got, whole, game)
                    # The later operands were not worked out, and may rely on this one.
                    if got == (operation == "or"):
                        return
        case code.Apply(operation, operands) if operation in {*_COMPARISONS, "any", "all"}:
            for operand in operands:
                yield from shown(operand)
        case _:
            yield from shown(part)


def _is_literal(expression: code.Expression) -> bool:
    match expression:
        case code.Constant():
            return True
        case code.Apply("list" | "negate" | "as_dice", operands):
            return all(map(_is_literal, operands))
        case code.Apply("row", (_, key)):
            return _is_literal(key)
        case _:
            return False


def _written(value: Any, quoted: bool) -> str:
    """A JSON value much as an expression would spell it."""
    match value:
        case None:
            return "none"
        case bool():
            return "yes" if value else "no"
        case list():
            return f"[{', '.join(_written(item, quoted) for item in value)}]"
        case dict():
            return (
                f"({', '.join(f'{key}: {_written(item, False)}' for key, item in value.items())})"
            )
        case str() if quoted:
            return json.dumps(value, ensure_ascii=False)
        case _:
            return str(value)


def _offered(offer: Offer, trace: Sequence[Output | Reason]) -> list[Diagnostic]:
    asked = [
        [option.name for option in each.options]
        for each in trace
        if isinstance(each, PromptOutput) and fold(each.name) == fold(offer.prompt)
    ]
    wanted = set(map(fold, offer.options))
    if not wanted:
        text = f"`{offer.prompt}` should not have been asked, but it was"
        return [Diagnostic(text, offer.span)] if asked else []
    if any(set(map(fold, names)) == wanted for names in asked):
        return []
    text = f"`{offer.prompt}` should have offered {listed(offer.options, 'and')}"
    if not asked:
        return [Diagnostic(text, offer.span, "but it was not asked")]
    actual = listed(asked[0], "and") or "no options"
    return [Diagnostic(text, offer.span, f"but it offered {actual}")]
