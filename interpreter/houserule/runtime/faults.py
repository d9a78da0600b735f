"""The ways that checked code can still fail, and how each becomes a refusal."""

from typing import NoReturn

from houserule.errors import Error, Invalid, Refused
from houserule.runtime.bytecode import origin_of
from houserule.runtime.world import World


class Fault(Exception):
    """An item that is not there, impossible dice, or a limit."""


class Unmet(Refused):
    """A `require` has failed: the one kind of refusal that `if able` gets past."""

    tells_of_secret = False


# The code of a refusal that no rule meant: a slip in one, or a limit.
FAILURE = "failure"

# All that running generated code can raise, besides a request for an answer.
FAILURES = (Fault, Invalid, Refused, ZeroDivisionError, RecursionError)


def past_limit(g: World, name: str, what: str) -> NoReturn:
    raise Fault(g.limits.passed(name, what))


def out_of_steps(g: World) -> NoReturn:
    past_limit(g, "steps", "this takes too many steps")


def too_deep(g: World) -> NoReturn:
    past_limit(g, "nested_events", "events and prompts are nested too deeply")


def refuse(text: str, tells_of_secret: bool = False) -> NoReturn:
    unmet = Unmet(text)
    unmet.tells_of_secret = tells_of_secret
    raise unmet


def as_error(g: World, failure: BaseException) -> Error:
    """What the host is told: bad input as it is, and anything else with its rule and line."""
    span, rule = origin_of(failure.__traceback__)
    if isinstance(failure, Invalid) and failure.path:
        return failure
    if isinstance(failure, Refused):
        refused = Refused(failure.text) if isinstance(failure, Unmet) else failure
    else:
        cause = failure.text if isinstance(failure, Error) else str(failure)
        if isinstance(failure, ZeroDivisionError):
            cause = "division by zero"
        elif isinstance(failure, RecursionError):
            cause = g.limits.passed("nested_events", "the rules are nested too deeply")
        where = f", in `{rule}`" if rule else ""
        refused = Refused(f"{cause}{where}{f' at {span.place}' if span else ''}", code=FAILURE)
    refused.rule, refused.span = rule, span
    return refused
