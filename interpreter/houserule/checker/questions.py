"""Checks `times(event where condition)`, which only the odds can answer."""

from houserule.checker import expressions
from houserule.checker.coercion import quoted
from houserule.checker.context import mistake
from houserule.checker.scope import Scope
from houserule.diagnostics import Span
from houserule.ir import code
from houserule.ir.program import Counter
from houserule.ir.types import FLAG, NUMBER
from houserule.syntax import nodes

USAGE = "times(event where condition)"


def times(
    scope: Scope, name: nodes.Name, where: nodes.Expression | None, span: Span
) -> code.Expression:
    context = scope.context
    if not scope.is_question:
        message = "`times` counts over a whole scenario, so only a question or the odds can use it"
        return context.error(message, span, f"count in a track, with a rule `after {name.text}`")
    event = context.event(scope.layer, name)
    if event is None:
        return mistake(span)
    # The event's fields come before a scenario's cast, and the question's own locals are unseen.
    cast = {word: each for word, each in scope.locals.maps[-1].items() if word not in event.fields}
    inner = Scope(context, scope.layer, event)
    inner.locals.update(cast)
    test = expressions.check_if_given(inner, where, FLAG, "`where`")
    zero = code.Constant(0, type=NUMBER, span=span)
    counter = Counter(quoted(span), span, NUMBER, zero, True, event=event, where=test)
    return code.Read(counter, type=NUMBER, span=span)
