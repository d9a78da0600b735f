"""The answer to a question about a scenario, whether it was solved or sampled."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from decimal import Decimal
from fractions import Fraction
from itertools import accumulate
from math import fsum, sqrt
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from houserule.diagnostics import Diagnostic
from houserule.odds.incidents import Refusal

if TYPE_CHECKING:
    from houserule.odds.reasons.breakdown import Reasons
    from houserule.odds.report.comparison import Column, Comparison
    from houserule.odds.rosters import Roster
    from houserule.odds.search.findings import Findings

Number = float | Fraction
Interval = tuple[float, float]
# What plays a sample's fights. The figures are the same either way.
Engine = Literal["python", "wasm"]

# The value of every expression in a fight that is stuck, and in one that was given up as too long.
NEVER, UNFINISHED = "never", "unfinished"
NO_NUMBER = ("null", NEVER, UNFINISHED)
# The key under which an inquiry asks whether a fight stalled. No expression is spelt so.
STALLED = " stalled"
# Likewise, for who ends in the state that the rules name.
ROSTER = " roster"
# The code of a warning that a base lacks what its variant adds. Reports have it as a footnote.
VARIANTS_OWN = "variants_own"
# Standard errors on either side, for 95% confidence.
Z = 1.959963984540054


class Summary(NamedTuple):
    """Of a number, over the fights in which it is one.

    If sampled, the mean has a `margin`, unless every fight gave the same: nothing then shows how
    far from it a rarer value may lie.
    """

    mean: float
    median: int
    least: int
    most: int
    margin: float | None


@dataclass(frozen=True, kw_only=True)
class Odds:
    """`of` gives the chance of each value of each expression, and `counts` each mean count.

    A fight that cannot end gives every expression the value `never`, and a sampled one that meets
    the limit on passes `unfinished`. Counts are means over the fights that end, and None if none
    does. Under a condition, whose chance is `given`, both are over the fights that end with it
    true. `left_out` is the chance that exploding dice went further than was followed. Sampled odds
    have 95% confidence intervals. `stalemate` is None unless the rules say what one is. `ranges`
    has each chance's least and greatest under the assumptions that they name.
    """

    method: Literal["exact", "sampled"]
    of: dict[str, dict[str, Number]]
    counts: dict[str, Number | None]
    given: Number | None = None
    never: Number = 0.0
    unfinished: float = 0.0
    left_out: Number = 0.0
    stalemate: Number | None = None
    refusals: tuple[Refusal, ...] = ()
    states: int | None = None
    samples: int | None = None
    seed: int | None = None
    of_intervals: dict[str, dict[str, Interval]] = field(default_factory=dict)
    count_intervals: dict[str, Interval] = field(default_factory=dict)
    given_interval: Interval | None = None
    # Of those keys of `of` that are the names of the rules' own questions.
    titles: dict[str, str] = field(default_factory=dict)
    # How those read in a sentence, where the rules say.
    phrases: dict[str, str] = field(default_factory=dict)
    ranges: dict[str, dict[str, Interval]] = field(default_factory=dict)
    # A short sample under each assumption, by its words. None where its fights failed.
    assumed: "dict[str, Odds | None]" = field(default_factory=dict, repr=False)
    roster: "Roster | None" = None
    # Whether the rules say enough to give `reasons`, which are there only if they were asked for.
    has_reasons: bool = False
    reasons: "Reasons | None" = None
    # What a search for plans found, if one was made.
    tactics: "Findings | None" = None
    not_modelled: dict[str, list[str]] = field(default_factory=dict)
    # The names that the scenario gives its cast, by id.
    names: dict[str, str] = field(default_factory=dict)
    warnings: tuple[Diagnostic, ...] = ()
    engine: Engine | None = field(default=None, compare=False)
    # This serves the package, and not hosts. Under ("of", text), ("count", name) and ("given", ""),
    # it has the key or the number in each of a sample's first fights; None where one is left out.
    fights: dict[tuple[str, str], list[Any]] = field(
        default_factory=dict, compare=False, repr=False
    )
    # All that `chances` worked out, of which this is the first column.
    comparison: "Comparison | None" = field(default=None, compare=False, repr=False)

    @property
    def columns(self) -> "Sequence[Column]":
        """Each has `rules`, `value` and `odds`. There are none unless something was compared."""
        found = self.comparison
        return found.columns if found and (found.sweeps or found.rulesets > 1) else ()

    @property
    def plans(self) -> dict[str, list[dict[str, Any]]]:
        """Those that a search found, as a scenario takes them."""
        return self.tactics.plans if self.tactics else {}

    @property
    def size(self) -> int:
        """How many sampled fights the figures are of."""
        return round((self.samples or 0) * (self.given or 1))

    def summary(self, expression: str) -> Summary | None:
        """None unless the expression is a number."""
        numbers = as_numbers(self.of.get(expression, {}))
        if not numbers or not (total := sum(numbers.values())):
            return None
        mean = float(sum(value * chance for value, chance in numbers.items()) / total)
        # Floats that should come to exactly a half may fall just short of it.
        below = zip(numbers, accumulate(numbers.values()), strict=True)
        median = next(value for value, share in below if share >= total * (0.5 - 1e-12))
        margin = None
        if self.samples and len(numbers) > 1:
            shares = {value: float(chance / total) for value, chance in numbers.items()}
            margin = margin_of_mean(shares, round(self.size * total))
        return Summary(mean, median, min(numbers), max(numbers), margin)

    def to_json(self) -> dict[str, Any]:
        if self.comparison:
            return self.comparison.to_json()
        data: dict[str, Any] = {"method": self.method}
        data |= written({"of": self.of, "counts": self.counts, "never": self.never})
        if self.method == "exact":
            data |= {"left_out": written(self.left_out), "states": self.states}
        else:
            intervals = {"of": self.of_intervals, "counts": self.count_intervals}
            given = {"given": self.given_interval} if self.given_interval else {}
            data |= {"samples": self.samples, "seed": self.seed, "engine": self.engine}
            data |= {"unfinished": self.unfinished, "intervals": written(intervals | given)}
        summaries = {text: found._asdict() for text in self.of if (found := self.summary(text))}
        more = {"summaries": summaries, "titles": self.titles, "not_modelled": self.not_modelled}
        data |= {key: value for key, value in more.items() if value}
        if self.ranges:
            tried = [words for words, each in self.assumed.items() if each]
            data |= {"ranges": written(self.ranges), "assumptions": tried}
        if roster := self.roster:
            chances = {id: roster.chance(id) for id in roster.groups}
            data["roster"] = {"title": roster.title, "of": chances}
        if self.tactics:
            data |= self.tactics.to_json()
        if self.reasons:
            data["reasons"] = asdict(self.reasons)
        if self.stalemate is not None:
            data["stalemate"] = written(self.stalemate)
        if self.refusals:
            data["refusals"] = [each.to_json() for each in self.refusals]
        if self.given is not None:
            data["given"] = written(self.given)
        return data | {"warnings": [warning.message for warning in self.warnings]}


def written(value: Any) -> Any:
    """Figures in their JSON form: a fraction is `"n/d"`."""
    match value:
        case dict():
            return {key: written(item) for key, item in value.items()}
        case tuple():
            return list(value)
        case Fraction():
            # Python will not turn an int of over 4,300 digits into text, but will a Decimal.
            return f"{Decimal(value.numerator)}/{Decimal(value.denominator)}"
        case _:
            return value


def keyed(
    values: Iterable[tuple[Any, Any]], order: Iterable[str], unended: Mapping[str, Any]
) -> dict[str, Any]:
    """Adds up the weights of JSON values by key: numbers rising, an enum's values in its `order`.

    Text is its own key, unless it would be mistaken for none or for a fight with no end.
    """
    places = {name: place for place, name in enumerate(order)}
    pairs = sorted(values, key=lambda pair: _rank(pair[0], places))
    unended = {key: weight for key, weight in unended.items() if weight}
    taken = set(unended)
    if any(value is None for value, _ in pairs):
        taken.add("null")
    found: dict[str, Any] = {}
    for value, weight in pairs:
        is_bare = isinstance(value, str) and value not in taken
        key = value if is_bare else json.dumps(value, ensure_ascii=False)
        found[key] = found.get(key, 0) + weight
    return found | unended


def _rank(value: Any, places: Mapping[str, int]) -> tuple[Any, ...]:
    match value:
        case bool():
            return 0, not value
        case int():
            return 0, value
        case str():
            return 1, places.get(value, 0), value
        case list() | dict():
            items = value.values() if isinstance(value, dict) else value
            return 2, [_rank(item, places) for item in items]
        case _:
            return (3,)


def as_numbers(chances: Mapping[str, Number]) -> dict[int, Number] | None:
    """The chances of an expression's values, rising, if all are numbers but for having none."""
    try:
        found = {int(key): chances[key] for key in chances if key not in NO_NUMBER}
    except ValueError:
        return None
    return dict(sorted(found.items())) or None


def wilson(hits: int, runs: int) -> Interval:
    """Wilson's score interval, which stays honest for a chance near 0 or 1."""
    middle = (hits + Z**2 / 2) / (runs + Z**2)
    margin = Z * sqrt(hits * (runs - hits) / runs + Z**2 / 4) / (runs + Z**2)
    return max(0.0, middle - margin), 1.0 if hits == runs else middle + margin


def margin_of_mean(shares: Mapping[int, float], size: int) -> float:
    """The 95% margin of the mean of `size` numbers, from the share that each value has.

    The usual margin is far too narrow where a few fights make most of the mean. So, as Wilson's
    interval does, this allows for a few more like the furthest from it, or 1 away if none is.
    """
    mean = fsum(value * share for value, share in shares.items())
    variance = fsum((value - mean) ** 2 * share for value, share in shares.items())
    furthest = max(abs(value - mean) for value in shares) if len(shares) > 1 else 1
    return Z * sqrt(variance / (size - 1) + (Z * furthest / size) ** 2)
