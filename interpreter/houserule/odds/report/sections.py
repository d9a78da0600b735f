"""What a report of odds says, whether it is printed, drawn or made into a page."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import accumulate, count
from math import ceil, floor
from typing import TYPE_CHECKING, Literal

from houserule.columns import percent
from houserule.names import listed
from houserule.odds.report import digits
from houserule.odds.report.headlines import value_words
from houserule.odds.results import NO_NUMBER, VARIANTS_OWN, as_numbers

if TYPE_CHECKING:
    from houserule.odds.report.comparison import Comparison, Figure

# With more columns than this, each gets a row, and the values go across.
MOST_SIDE_BY_SIDE = 3
_MOST_VALUES, _MOST_HEADLINES, _MOST_UNREACHED = 12, 6, 10
# A number's tails, up to this share each, go into the first and the last bin.
_TAIL = 0.005
_LOPSIDED = 2 / 3
# With more expressions than this, the headlines come first.
_MOST_IN_FULL = 3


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
        places = digits.deserved(max(figure.reach), self.is_chance)
        return digits.worded(figure.value, places, self.is_chance)

    def margin(self, figure: Figure) -> str:
        """An interval that is far from even about its figure is given by its ends."""
        if figure.interval is None:
            return ""
        near, far = sorted(figure.reach)
        places = digits.deserved(far, self.is_chance)
        if near >= _LOPSIDED * far:
            return self._either_way(far, places)
        # Rounding never narrows it.
        unit = 10**places * (100 if self.is_chance else 1)
        low, high = (
            digits.plain(rounding(round(end * unit, 6)) / unit, places, self.is_chance)
            for end, rounding in zip(figure.interval, (floor, ceil), strict=True)
        )
        return f"[{low} to {high}]"

    def difference(self, figure: Figure) -> str:
        if figure.difference is None:
            return ""
        if figure.is_unclear:
            return "no clear difference"
        places = digits.deserved(figure.margin, self.is_chance)
        margin = "" if figure.margin is None else f" {self._either_way(figure.margin, places)}"
        return digits.plain(figure.difference, places, self.is_chance, "+") + margin

    def _either_way(self, margin: float, places: int) -> str:
        """Rounding never makes it look like none."""
        least = (0.01 if self.is_chance else 1) / 10**places
        return f"±{digits.plain(max(margin, least), places, self.is_chance)}"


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


def is_long(comparison: Comparison) -> bool:
    has_roster = any(each.odds.roster for each in comparison.columns)
    return has_roster or len(comparison.expressions) > _MOST_IN_FULL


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
    found: dict[tuple[str, str], dict[str, None]] = {}
    for column in comparison.columns:
        for who, names in column.odds.not_modelled.items():
            for name in names:
                found.setdefault((column.odds.names.get(who, who), name), {})[column.rules] = None
    lines: dict[str, list[str]] = {}
    everywhere = len({each.rules for each in comparison.columns})
    for (who, name), rulesets in found.items():
        where = f", under {listed(rulesets, 'and')}" if len(rulesets) < everywhere else ""
        lines.setdefault(who + where, []).append(name)
    return [f"{who}: {', '.join(names)}" for who, names in lines.items()]


def _unreached(comparison: Comparison) -> Iterator[str]:
    for rules, parts, fights in comparison.unreached:
        more = [f"{len(parts) - _MOST_UNREACHED} more"] if len(parts) > _MOST_UNREACHED else []
        words = listed([*parts[:_MOST_UNREACHED], *more], "and")
        yield f"{rules}, in {fights:,} fight{'s' if fights > 1 else ''}: {words}"


def remarks(comparison: Comparison) -> list[tuple[str, list[str]]]:
    """The lists that follow the figures, each under its heading."""
    lists = (
        ("All is played by", list(comparison.editions)),
        *_tactics(comparison),
        ("Never reached", [*_unreached(comparison)]),
        ("Each ruleset has its own", [", ".join(own)] if (own := comparison.own_presets) else []),
        ("Not modelled", _not_modelled(comparison)),
    )
    return [(heading, lines) for heading, lines in lists if lines]


def _tactics(comparison: Comparison) -> Iterator[tuple[str, list[str]]]:
    """What the searches found. Columns that found the same are told of together."""
    found: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for at, column in enumerate(comparison.columns):
        for heading, lines in (
            column.odds.tactics.remarks(column.odds) if column.odds.tactics else ()
        ):
            found.setdefault((heading, tuple(lines)), []).append(comparison.label(at))
    for (heading, told), labels in found.items():
        is_of_all = len(labels) == len(comparison.columns)
        where = f", with {comparison.sweep} at" if comparison.sweep else ":"
        yield heading if is_of_all else f"{heading}{where} {'; '.join(labels)}", list(told)


def ignored(comparison: Comparison) -> list[str]:
    """What the scenario has that only a variant knows of."""
    warnings = (each for column in comparison.columns for each in column.odds.warnings)
    return list(dict.fromkeys(f"{e.message}." for e in warnings if e.code == VARIANTS_OWN))


def notes(comparison: Comparison, brief: bool = False) -> Iterator[str]:
    """`brief` is for the headlines alone, which have no margins."""
    compared = [column.odds for column in comparison.columns]
    yield from ignored(comparison)
    methods: dict[str, list[str]] = {}
    for at, odds in enumerate(compared):
        margins = "" if brief else "; ± is a 95% confidence interval"
        sampled = f"Sampled from {odds.samples or 0:,} fights{margins}."
        methods.setdefault(sampled if odds.samples else "Exact.", []).append(comparison.label(at))
    for method, labels in methods.items():
        yield method if len(methods) == 1 else f"{'; '.join(labels)}: {method}"
    places = range(len(compared))
    has_ranges = any(each.range_words(at) for each in comparison.headlines for at in places)
    if (tried := list(comparison.trials)) and (has_ranges or not brief):
        what = "In brackets: the range" if brief else "The other assumptions: what happens"
        fights = comparison.trials[tried[0]].columns[0].odds.samples
        yield f"{what} if {listed(tried)} ({fights:,} fights each)."
    summaries = (odds.summary(text) for odds in compared if odds.samples for text in odds.of)
    if not brief and any(each and each.margin is None for each in summaries):
        yield "Where a mean has no ±, every fight gave that value; rarer ones may have been missed."
    if comparison.given is not None:
        yield "The other figures are of those fights alone in which the condition is true."
    has_differences = comparison.rulesets > 1 or len(comparison.sweeps) != 2
    if len(compared) > 1 and has_differences and not brief:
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
        rows.append(Row(value_words(label, is_question), figures, True, group))
    facts = []
    own = [each for each in comparison.headlines if each.kind == "of" and each.key == text]
    for each in own if comparison.trials else ():
        if any(ranges := list(map(each.range_words, range(len(every))))):
            value = f"{value_words(each.values[0], is_question)}, " if len(rows) > 1 else ""
            facts.append((f"{value}other assumptions", ranges))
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
