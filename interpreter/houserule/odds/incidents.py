"""What goes amiss in fights: failures, which leave no odds to give, and refusals, which do."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeVar

from houserule.columns import percent
from houserule.diagnostics import Diagnostic, Span
from houserule.errors import Error, Refused
from houserule.runtime.faults import FAILURE

K = TypeVar("K", bound=Hashable)

# Sampling ends once failed fights have taken this many steps, each counting as at least the second.
_STEPS_IN_FAILURES, _STEPS_IN_A_FAILURE = 20_000_000, 100_000
_MOST_REPORTED = 3


@dataclass(frozen=True)
class Incident:
    """An `event` that was undone: why, by which rule, and where. `cue` is the scenario's line."""

    event: str
    text: str
    rule: str | None
    span: Span | None
    cue: Span | None = None
    is_out_of_steps: bool = False
    # A `require` turned it down, and not a slip or a limit.
    is_refusal: bool = False

    @classmethod
    def of(cls, event: str, error: Error, cue: Span | None, steps_left: int = 0) -> "Incident":
        rule, span = getattr(error, "rule", None), getattr(error, "span", None)
        return cls(event, error.text, rule, span, cue, steps_left < 0, error.code != FAILURE)

    @property
    def kind(self) -> Hashable:
        """Equal for those with one cause. Where the steps happen to run out is no part of it."""
        return "steps" if self.is_out_of_steps else (self.rule, self.span and self.span.place)


class Count(NamedTuple):
    """Of one kind of incident in a sample. `example` is from the fight numbered `first`."""

    example: Incident | None
    first: int
    fights: int
    times: int


def merged(earlier: Mapping[K, Count], later: Mapping[K, Count]) -> dict[K, Count]:
    found = dict(earlier)
    for key, more in later.items():
        old = found.get(key, more._replace(fights=0, times=0))
        found[key] = old._replace(fights=old.fights + more.fights, times=old.times + more.times)
    return found


def strain(steps: int) -> float:
    """The share of a sample's patience with failures that one of so many steps uses up."""
    return max(steps, _STEPS_IN_A_FAILURE) / _STEPS_IN_FAILURES


def is_spent(strains: float) -> bool:
    return round(strains, 9) >= 1


@dataclass(frozen=True, kw_only=True)
class Finding(Incident):
    """It happens in a `share` of fights: `fights` of `samples`, or exactly if those are None.

    `fight` is the number of one to read, in the sample with that `seed`, if one was found.
    """

    share: float
    fights: int | None = None
    samples: int | None = None
    fight: int | None = None
    seed: int | None = None

    @property
    def how_often(self) -> str:
        if self.samples is None:
            return "every fight" if self.share == 1 else f"{percent(self.share)} of fights"
        if not self.fights:
            return f"some fights, though in none of {self.samples:,} that were tried"
        return f"{percent(self.share)} of fights ({self.fights:,} of {self.samples:,})"

    def to_json(self) -> dict[str, Any]:
        place = {"file": self.span and self.span.source.name, "line": self.span and self.span.line}
        names = "event", "rule", "text", "share", "fights", "samples", "fight", "seed"
        return {name: getattr(self, name) for name in names} | place


def measured(count: Count, samples: int, seed: int) -> dict[str, Any]:
    """The fields of a `Finding`. Fights are numbered from 1 for whoever reads them."""
    assert count.example
    figures = {"share": count.fights / samples, "fights": count.fights, "samples": samples}
    fight = count.first + 1 if count.fights else None
    return vars(count.example) | figures | {"fight": fight, "seed": seed}


@dataclass(frozen=True, kw_only=True)
class Refusal(Finding):
    """`mean` is how often in a fight. With no `cue`, the event was tried by `do … if able`."""

    mean: float

    @property
    def warning(self) -> Diagnostic:
        often = self.how_often
        if self.mean > self.share:
            often += f", {self.mean:,.3g} times a fight on average"
        if self.cue is None:
            text = f"the rule `{self.rule}` refuses `{self.event}` in {often}: {self.text}"
            cure = "the action is undone, and the fight goes on without it"
            return Diagnostic(text, self.span, cure, "warning", code="refused")
        by = f"The rule `{self.rule}` refuses it" if self.rule else "That happens"
        why = self.text if self.text.endswith((".", "!", "?")) else f"{self.text}."
        text = f"this event can be refused, and is then undone: {why} {by} in {often}"
        is_elsewhere = self.span and self.span[1:] != self.cue[1:]
        related = ((self.span, "refused here"),) if self.span and is_elsewhere else ()
        return Diagnostic(text, self.cue, "", "warning", related=related, code="refused")

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"mean": self.mean}


@dataclass(frozen=True, kw_only=True)
class Failure(Finding):
    """In a comparison, `column` is the place of the one that failed, and `label` its name."""

    column: int = 0
    label: str = ""

    @property
    def diagnostic(self) -> Diagnostic:
        under = f"under {self.label}, " if self.label else ""
        how, cure = "fails", "mend the rule, or guard it with a `when` or an `if`"
        if self.is_refusal:
            how = f"is refused by the rule `{self.rule}`" if self.rule else "is refused"
            cure = "a refusal undoes the whole fight: use `cancel`, or `do … if able`"
        elif self.is_out_of_steps:
            cure = "make the fight smaller, or look for a loop that runs too long"
        text = f"there are no odds to give: {under}`{self.event}` {how} in {self.how_often}"
        related = ((self.cue, "this event is undone"),) if self.cue and self.span else ()
        span = self.span or self.cue
        return Diagnostic(f"{text}: {self.text}", span, cure, related=related, code=FAILURE)

    def to_json(self) -> dict[str, Any]:
        more = {"column": self.column + 1, "label": self.label}
        return super().to_json() | more | {"message": self.diagnostic.message}


class Failed(Refused):
    """A slip in a rule, or a limit, undid an event. `failures` has the commonest first."""

    def __init__(self, failures: Sequence[Failure]) -> None:
        self.failures = tuple(sorted(failures, key=lambda each: -each.share))
        first = self.failures[0]
        super().__init__(first.diagnostic.message, code=FAILURE)
        self.diagnostics = tuple(each.diagnostic for each in self.failures[:_MOST_REPORTED])
        if len(self.failures) > 1:
            share = percent(min(1, sum(each.share for each in self.failures)))
            text = f"{share} of fights fail in all, for {len(self.failures)} causes"
            self.diagnostics += (Diagnostic(text, code=FAILURE),)
        self.rule, self.span, self.cure = first.rule, first.span, first.diagnostic.cure

    def in_column(self, column: int, label: str) -> "Failed":
        return Failed([replace(each, column=column, label=label) for each in self.failures])

    def __reduce__(self) -> tuple[Any, ...]:
        return Failed, (self.failures,)
