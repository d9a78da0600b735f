"""The answer to a question about a scenario, whether it was solved or sampled."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any, Literal

from houserule.diagnostics import Diagnostic

Number = float | Fraction
Interval = tuple[float, float]
# What plays a sample's fights. The figures are the same either way.
Engine = Literal["python", "wasm"]

NEVER = "never"


@dataclass(frozen=True, kw_only=True)
class Odds:
    """`of` gives the chance of each value of each expression, and `counts` each mean count.

    A fight that cannot end gives every expression the value `never`. Counts are means over the
    fights that end, and None if none does. `left_out` is the chance that exploding dice went
    further than was followed. Sampled odds have 95% confidence intervals.
    """

    method: Literal["exact", "sampled"]
    of: dict[str, dict[str, Number]]
    counts: dict[str, Number | None]
    given: Number | None = None
    never: Number = 0.0
    left_out: Number = 0.0
    states: int | None = None
    samples: int | None = None
    seed: int | None = None
    of_intervals: dict[str, dict[str, Interval]] = field(default_factory=dict)
    count_intervals: dict[str, Interval] = field(default_factory=dict)
    warnings: tuple[Diagnostic, ...] = ()
    engine: Engine | None = field(default=None, compare=False)

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"method": self.method}
        data |= written({"of": self.of, "counts": self.counts, "never": self.never})
        if self.method == "exact":
            data |= {"left_out": written(self.left_out), "states": self.states}
        else:
            intervals = written({"of": self.of_intervals, "counts": self.count_intervals})
            data |= {"samples": self.samples, "seed": self.seed, "engine": self.engine}
            data |= {"intervals": intervals}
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
    """The chances of an expression's values, if they are all numbers; `never` is left out."""
    try:
        return {int(key): chance for key, chance in chances.items() if key != NEVER} or None
    except ValueError:
        return None


def mean(chances: Mapping[str, Number]) -> float | None:
    """The mean of a number, over the fights that end."""
    numbers = as_numbers(chances)
    if numbers is None or not (total := sum(numbers.values())):
        return None
    return float(sum(value * chance for value, chance in numbers.items()) / total)
