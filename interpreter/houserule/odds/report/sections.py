"""What a report of odds says, whether it is printed, drawn or made into a page."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, count
from math import ceil, floor
from typing import Literal, SupportsFloat

from houserule.columns import percent
from houserule.names import listed, spoken
from houserule.odds.report.comparison import Comparison, Figure
from houserule.odds.results import NO_NUMBER, as_numbers

# With more columns than this, each gets a row, and the values go across.
MOST_SIDE_BY_SIDE = 3
_MOST_VALUES, _MOST_HEADLINES, _MOST_UNREACHED = 12, 6, 10
# A number's tails, up to this share each, go into the first and the last bin.
_TAIL = 0.005
_LOPSIDED = 2 / 3
_WORDS = {"true": "yes", "false": "no", "null": "none"}


@dataclass(frozen=True)
class Row:
    """A figure for each column. A chance is that of having one of the `values`."""

    label: str
    figures: Sequence[Figure]
    is_chance: bool = True
    values: tuple[str, ...] = ()

    def words(self, figure: Figure) -> str:
        if figure.value is None:
            return "-"
        return percent(float(figure.value)) if self.is_chance else self._digits(figure.value)

    def margin(self, figure: Figure) -> str:
        """An interval that is far from even about its figure is given by its ends."""
        if figure.interval is None:
            return ""
        near, far = sorted(figure.reach)
        if near >= _LOPSIDED * far:
            return self._either_way(far)
        low, high = figure.interval
        return f"[{self._outward(low, floor)} to {self._outward(high)}]"

    def difference(self, figure: Figure) -> str:
        if figure.difference is None:
            return ""
        if figure.is_unclear:
            return "no clear difference"
        margin = "" if figure.margin is None else f" {self._either_way(figure.margin)}"
        return self._digits(figure.difference, "+") + margin

    def _either_way(self, margin: float) -> str:
        """Rounding never makes it look like none."""
        return f"±{self._digits(max(margin, 0.0001 if self.is_chance else 0.001))}"

    def _outward(self, number: float, rounding: Callable[[float], int] = ceil) -> str:
        """Rounding never narrows an interval that is given by its ends."""
        unit = 10_000 if self.is_chance else 1_000
        return self._digits(rounding(round(number * unit, 6)) / unit)

    def _digits(self, number: SupportsFloat, sign: str = "") -> str:
        return (
            f"{100 * float(number):{sign}z,.2f}"
            if self.is_chance
            else f"{float(number):{sign}z,.3f}"
        )


@dataclass(frozen=True)
class Section:
    """`key` is an expression's, in `Odds.of`. Each of the `facts` has words for each column."""

    kind: Literal["given", "stalemate", "question", "expression", "counts"]
    title: str
    rows: Sequence[Row]
    key: str = ""
    facts: Sequence[tuple[str, Sequence[str]]] = ()

    @property
    def chances(self) -> list[Row]:
        return [row for row in self.rows if row.is_chance]

    @property
    def headlines(self) -> list[Row]:
        """What to follow along a sweep: a number's mean, or else the likeliest values."""
        likeliest = sorted(self.rows, key=lambda row: -sum(each.value or 0 for each in row.figures))
        means = [row for row in self.rows if not row.is_chance]
        return means or [row for row in self.rows if row in likeliest[:_MOST_HEADLINES]]

    @cached_property
    def scale(self) -> float:
        """The chance that the longest bar stands for."""
        chances = [float(each.value or 0) for row in self.chances for each in row.figures]
        return (
            1.0
            if len(self.rows) == 1 and self.kind != "expression"
            else max(chances, default=0) or 1.0
        )


@dataclass(frozen=True)
class HeatMap:
    """One row of a section under one ruleset, with the first sweep down and the second across."""

    title: str
    row: Row
    names: Sequence[str]
    down: Sequence[str]
    across: Sequence[str]
    figures: Sequence[Sequence[Figure]]

    @cached_property
    def _ends(self) -> tuple[float, float]:
        values = [float(each.value) for each in self.row.figures if each.value is not None]
        return min(values, default=0), max(values, default=0)

    def heat(self, figure: Figure) -> float:
        """From 0 to 1, on a scale that the rulesets share."""
        low, high = self._ends
        return (
            0 if figure.value is None or low == high else (float(figure.value) - low) / (high - low)
        )


def sections(comparison: Comparison) -> Iterator[Section]:
    if comparison.given is not None:
        row = Row("chance", _each(comparison, comparison.condition))
        yield Section("given", f"Given that {comparison.given}", [row])
    if any(column.odds.stalemate for column in comparison.columns):
        row = Row("stalled", _each(comparison, comparison.stalemate))
        yield Section("stalemate", "The fight is a stalemate", [row])
    for text, title in comparison.expressions.items():
        yield _expression(comparison, text, title)
    counts = comparison.columns[0].odds.counts
    rows = [Row(n, _each(comparison, partial(comparison.count, name=n)), False) for n in counts]
    if rows:
        yield Section("counts", "mean count", rows)


def heat_maps(comparison: Comparison, section: Section) -> list[HeatMap]:
    """There are none unless exactly two things were swept, to the end."""
    if len(comparison.sweeps) != 2:
        return []
    down, across = comparison.sweeps.values()
    step, maps = comparison.rulesets, []
    if len(comparison.columns) < len(down) * len(across) * step:
        return []
    for row in (each for each in section.headlines if each.values != ("false",)):
        for ruleset in range(step):
            cells, rules = row.figures[ruleset::step], comparison.columns[ruleset].rules
            lines = [cells[at : at + len(across)] for at in range(0, len(cells), len(across))]
            title = f"{row.label}, under {rules}" if step > 1 else row.label
            maps.append(HeatMap(title, row, list(comparison.sweeps), down, across, lines))
    return maps


def swept_numbers(comparison: Comparison) -> list[int]:
    """The values of the one sweep, if they can be the axis of a line chart."""
    values = [column.value or "" for column in comparison.columns[:: comparison.rulesets]]
    numbers = as_numbers(dict.fromkeys(values, 0.0)) or ()
    return list(map(int, values)) if len(numbers) == len(values) > 2 else []


def _not_modelled(comparison: Comparison) -> list[str]:
    found: dict[str, dict[str, None]] = {}
    for column in comparison.columns:
        for who, names in column.odds.not_modelled.items():
            found.setdefault(column.odds.names.get(who, who), {}).update(dict.fromkeys(names))
    return [f"{who}: {', '.join(names)}" for who, names in found.items()]


def _unreached(comparison: Comparison) -> Iterator[str]:
    for rules, parts, fights in comparison.unreached:
        more = [f"{len(parts) - _MOST_UNREACHED} more"] if len(parts) > _MOST_UNREACHED else []
        words = listed([*parts[:_MOST_UNREACHED], *more], "and")
        yield f"{rules}, in {fights:,} fight{'s' if fights > 1 else ''}: {words}"


def remarks(comparison: Comparison) -> list[tuple[str, list[str]]]:
    """The lists that follow the figures, each under its heading."""
    lists = (
        ("Never reached", [*_unreached(comparison)]),
        ("Not modelled", _not_modelled(comparison)),
    )
    return [(heading, lines) for heading, lines in lists if lines]


def notes(comparison: Comparison) -> Iterator[str]:
    compared = [column.odds for column in comparison.columns]
    methods: dict[str, list[str]] = {}
    for at, odds in enumerate(compared):
        sampled = f"Sampled from {odds.samples or 0:,} fights; ± is a 95% confidence interval."
        methods.setdefault(sampled if odds.samples else "Exact.", []).append(comparison.label(at))
    for method, labels in methods.items():
        yield method if len(methods) == 1 else f"{'; '.join(labels)}: {method}"
    summaries = (odds.summary(text) for odds in compared if odds.samples for text in odds.of)
    if any(each and each.margin is None for each in summaries):
        yield "Where a mean has no ±, every fight gave that value; rarer ones may have been missed."
    if comparison.given is not None:
        yield "The other figures are of those fights alone in which the condition is true."
    if len(compared) > 1 and (comparison.rulesets > 1 or len(comparison.sweeps) != 2):
        base = comparison.columns[0].rules if comparison.rulesets > 1 else comparison.label(0)
        yield f"In brackets: the difference from {base}."
    if (never := max(odds.never for odds in compared)) and compared[0].counts:
        most = "up to " if len(compared) > 1 else ""
        yield f"Counts are of the fights that end; {most}{percent(float(never))} never do."
    if left_out := max(odds.left_out for odds in compared):
        yield f"Exploding dice go on without end: a chance of {float(left_out):.1e} is left out."


def _each(comparison: Comparison, figure: Callable[[int], Figure]) -> list[Figure]:
    return list(map(figure, range(len(comparison.columns))))


def _expression(comparison: Comparison, text: str, title: str) -> Section:
    every, values = [column.odds for column in comparison.columns], comparison.values(text)
    is_question = any(text in odds.titles for odds in every)
    summaries = [odds.summary(text) for odds in every]
    groups: dict[str, tuple[str, ...]] = {value: (value,) for value in values}
    if any(summaries):
        numbers = [value for value in values if value not in NO_NUMBER]
        rest = {value: groups[value] for value in values[len(numbers) :]}
        if len(every) > MOST_SIDE_BY_SIDE and len(numbers) > MOST_SIDE_BY_SIDE + 1:
            groups = rest
        elif len(numbers) > _MOST_VALUES:
            groups = _bins(comparison, text, numbers) | rest
    elif is_question and values and set(values) <= {"true", "false"}:
        groups = {"true": ("true",)}
    rows = []
    for label, group in groups.items():
        figures = _each(comparison, partial(comparison.chance, expression=text, values=group))
        words = _WORDS.get(label, spoken(label)) if is_question and label.isidentifier() else label
        rows.append(Row(words, figures, True, group))
    facts = []
    if any(summaries):
        rows.append(
            Row("mean", _each(comparison, partial(comparison.mean, expression=text)), False)
        )
        if len(values) > 1:
            facts.append(("median", [f"{s.median:,}" if s else "-" for s in summaries]))
            facts.append(("range", [f"{s.least:,} to {s.most:,}" if s else "-" for s in summaries]))
    return Section("question" if is_question else "expression", title, rows, text, facts)


def _bins(comparison: Comparison, text: str, values: list[str]) -> dict[str, tuple[str, ...]]:
    """Ranges of a round width, which rise from one multiple of it to the next."""
    tables = [column.odds.of.get(text, {}) for column in comparison.columns]
    sums = list(accumulate(sum(float(each.get(value, 0)) for each in tables) for value in values))
    low, high = (
        next(
            int(value)
            for value, below in zip(values, sums, strict=True)
            if below >= share * sums[-1]
        )
        for share in (_TAIL, 1 - _TAIL)
    )
    widths = (digit * 10**power for power in count() for digit in (1, 2, 5))
    width = next(each for each in widths if high // each - low // each < _MOST_VALUES)
    bins: dict[int, list[str]] = {place: [] for place in range(low // width, high // width + 1)}
    for value in values:
        bins[min(max(int(value), low), high) // width].append(value)
    found = {}
    for place, group in bins.items():
        first = int(values[0]) if place == low // width else place * width
        last = int(values[-1]) if place == high // width else (place + 1) * width - 1
        found[f"{first:,} to {last:,}" if first < last else f"{first:,}"] = tuple(group)
    return found
