"""Why an event went as it did, short enough to read at the table."""

import textwrap
from collections.abc import Iterator, Sequence

from houserule.runtime.outputs import Reason

_WIDTH = 96


def told(reasons: Sequence[Reason], *, players: bool) -> Iterator[str]:
    """What fired, in order, and then a line for each rule or threshold that did not.

    Players are not shown the values, any of which may have been set in secret.
    """
    shown = [
        reason
        for reason in reasons
        if reason.what in ("rule", "blow", "threshold") and not (players and reason.secret)
    ]
    fired = ", ".join(dict.fromkeys(reason.name for reason in shown if reason.reached))
    yield from textwrap.wrap(fired, _WIDTH, initial_indent="✓ fired: ", subsequent_indent=" " * 9)
    yield from dict.fromkeys(_held(reason, players) for reason in shown if not reason.reached)


def _held(reason: Reason, players: bool) -> str:
    if reason.failed is None or reason.failed == reason.span:
        other = dict(reason.values).get("unless")
        cause = f"gave way to {other}" if other else "had been raised already"
        return f"✗ {reason.name} {cause}  ({reason.span.place})"
    needs = " ".join(reason.failed.text.split())
    values = ", ".join(f"{source} is {value or 'empty'}" for source, value in reason.values)
    but = f", but {values}" if values and not players else ", which does not hold"
    return f"✗ {reason.name} needs `{needs}`{but}  ({reason.failed.place})"
