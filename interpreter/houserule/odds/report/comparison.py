"""Odds side by side, with their differences, and as JSON and CSV."""

import csv
import io
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any, NamedTuple

from houserule.diagnostics import printable
from houserule.odds.incidents import Failure
from houserule.odds.report.crossings import crossings
from houserule.odds.report.headlines import Headline, headlines, roster
from houserule.odds.report.margins import Pairs, margin_of_difference, paired_fights
from houserule.odds.report.verdict import verdict
from houserule.odds.results import (
    NO_NUMBER,
    ROSTER,
    STALLED,
    Interval,
    Number,
    Odds,
    Z,
    as_numbers,
    wilson,
    written,
)

if TYPE_CHECKING:
    from houserule.odds.reasons.breakdown import Reasons


@dataclass(frozen=True)
class Column:
    """The odds under one ruleset, at one value of each sweep."""

    rules: str
    values: tuple[str, ...]
    odds: Odds

    @property
    def value(self) -> str | None:
        return ", ".join(self.values) or None


class Unreached(NamedTuple):
    """The `parts` of a variant, in words, that none of so many fights came to."""

    rules: str
    parts: tuple[str, ...]
    fights: int


class Figure(NamedTuple):
    """A chance or a mean; None where a column has no such thing. `margin` is the difference's."""

    value: Number | None = None
    interval: Interval | None = None
    difference: Number | None = None
    margin: float | None = None

    @property
    def reach(self) -> tuple[float, float]:
        """How far the interval goes below the value, and above it."""
        value = float(self.value or 0)
        low, high = self.interval or (value, value)
        return value - low, high - value

    @property
    def is_unclear(self) -> bool:
        """Whether the luck of the sample could account for the difference."""
        return self.margin is not None and abs(float(self.difference or 0)) <= self.margin


@dataclass(frozen=True)
class Comparison:
    """One column or more: every combination of the sweeps, and within each every ruleset."""

    columns: Sequence[Column]
    sweeps: Mapping[str, Sequence[str]] = field(default_factory=dict)
    rulesets: int = 1
    given: str | None = None
    unreached: Sequence[Unreached] = ()
    # What the scenario has, as it was written, for the one number that is swept.
    as_written: int | None = None
    # What the variant says of itself, after its name, if just one is compared with its bases.
    about: str = ""
    # The presets of which each ruleset has its own version.
    own_presets: Sequence[str] = ()
    # In words, the editions that are in force in every column, and that no column is named for.
    editions: Sequence[str] = ()
    _pairs: dict[tuple[int, tuple[str, str]], Pairs | None] = field(
        default_factory=dict, init=False, repr=False, compare=False
    )

    @property
    def sweep(self) -> str | None:
        return ", ".join(self.sweeps) or None

    @property
    def expressions(self) -> dict[str, str]:
        """Each that any column has, with its title."""
        every = [column.odds for column in self.columns]
        return {text: odds.titles.get(text, text) for odds in every for text in odds.of}

    @cached_property
    def headlines(self) -> list[Headline]:
        return list(headlines(self))

    @cached_property
    def trials(self) -> "dict[str, Comparison]":
        """The same comparison under each assumption that every column has been played with."""
        found = {}
        for words in self.columns[0].odds.assumed:
            tried = ((each, each.odds.assumed.get(words)) for each in self.columns)
            columns = [replace(each, odds=odds) for each, odds in tried if odds]
            if len(columns) == len(self.columns):
                found[words] = replace(self, columns=columns)
        return found

    def label(self, index: int) -> str:
        column = self.columns[index]
        if column.value is None:
            return column.rules
        return f"{column.value}, {column.rules}" if self.rulesets > 1 else column.value

    def base(self, index: int) -> Odds | None:
        """What a column is compared with: the first ruleset or, with only one, the first value."""
        first = index - index % self.rulesets if self.rulesets > 1 else 0
        return None if first == index else self.columns[first].odds

    def values(self, expression: str) -> list[str]:
        """Every value that an expression takes in any column."""
        tables = (each.odds.of.get(expression, {}) for each in self.columns)
        merged = {key: 0.0 for table in sorted(tables, key=len, reverse=True) for key in table}
        values = list(map(str, as_numbers(merged) or (k for k in merged if k not in NO_NUMBER)))
        return values + [each for each in NO_NUMBER if each in merged]

    def chance(self, index: int, expression: str, values: Collection[str]) -> Figure:
        """That it has one of these values."""

        def read(odds: Odds) -> Figure:
            if not (table := odds.of.get(expression)):
                return Figure()
            chance = sum((table.get(each, 0) for each in values), odds.never * 0)
            return _chance(odds, chance)

        return self._figure(index, read, ("of", expression), values.__contains__)

    def mean(self, index: int, expression: str) -> Figure:
        def read(odds: Odds) -> Figure:
            if (found := odds.summary(expression)) is None:
                return Figure()
            mean, margin = found.mean, found.margin
            return Figure(mean, None if margin is None else (mean - margin, mean + margin))

        return self._figure(
            index, read, ("of", expression), lambda key: None if key in NO_NUMBER else int(key)
        )

    def count(self, index: int, name: str) -> Figure:
        def read(odds: Odds) -> Figure:
            return Figure(odds.counts.get(name, 0.0), odds.count_intervals.get(name))

        return self._figure(index, read, ("count", name), int)

    def stalemate(self, index: int) -> Figure:
        def read(odds: Odds) -> Figure:
            return Figure() if odds.stalemate is None else _chance(odds, odds.stalemate)

        return self._figure(index, read, ("of", STALLED), "true".__eq__)

    def listed(self, index: int, id: str) -> Figure:
        """That one of the cast, or a member of a crowd, ends in the roster's state."""
        own = self.columns[index].odds.roster
        if own is None or id not in own.groups:
            return Figure()

        def read(odds: Odds) -> Figure:
            has_it = odds.roster and id in odds.roster.groups
            return _chance(odds, odds.roster.chance(id)) if odds.roster and has_it else Figure()

        return self._figure(index, read, ("of", ROSTER), own.groups[id].share)

    def plays_alike(self, index: int) -> bool:
        """Whether each fight of its sample ended just as it did in the base's."""
        own, base = self.columns[index].odds.fights, self.base(index)
        return base is not None and own == base.fights != {}

    def changes_nothing(self, ruleset: int) -> bool:
        """Whether no figure under that ruleset clearly differs from the first's."""
        columns = range(ruleset, len(self.columns), self.rulesets)
        figures = (figure for at in columns for *_, figure in self._figures(at))
        return all(each.is_unclear or abs(float(each.difference or 0)) < 1e-9 for each in figures)

    def condition(self, index: int) -> Figure:
        """The chance of what is given."""
        return self._figure(index, lambda o: Figure(o.given, o.given_interval), ("given", ""), int)

    def _figure(
        self,
        index: int,
        read: Callable[[Odds], Figure],
        key: tuple[str, str],
        score: Callable[[Any], float | None],
    ) -> Figure:
        """The figure is the mean of `score` over what `Odds.fights` has under `key`."""
        odds, base = self.columns[index].odds, self.base(index)
        here, there = read(odds), read(base) if base else Figure()
        if base is None or here.value is None or there.value is None:
            return here
        here = here._replace(difference=here.value - there.value)
        if not (odds.samples or base.samples):
            return here
        if (index, key) not in self._pairs:
            self._pairs[index, key] = paired_fights((odds, base), key)
        sampled = ((figure, each) for figure, each in ((here, odds), (there, base)) if each.samples)
        margins = (max(figure.reach) or Z**2 / max(1, each.size) for figure, each in sampled)
        return here._replace(margin=margin_of_difference(self._pairs[index, key], margins, score))

    def to_json(self) -> dict[str, Any]:
        """The first column's odds and, if there are others, all of them under `columns`."""
        data = self.columns[0].odds.to_json()
        if self.given is not None:
            data["condition"] = self.given
        if self.sweeps:
            data |= {"sweep": self.sweep, "sweeps": list(self.sweeps)}
        if len(self.columns) > 1 or self.sweeps:
            data["columns"] = [self._column(index) for index in range(len(self.columns))]
        data["verdict"] = verdict(self)
        if found := [(each, at) for each in self.headlines for at in crossings(each)]:
            data["crossings"] = [
                _named(headline) | {"rules": self.columns[each.ruleset].rules} | {
                    "crosses": each.crosses, "level": each.level, "at": each.at,
                    "between": [each.low, each.high],
                }
                for headline, each in found
            ]  # fmt: skip
        return data

    def _column(self, index: int) -> dict[str, Any]:
        column, base = self.columns[index], self.base(index)
        odds, values = column.odds, dict(zip(self.sweeps, column.values, strict=True))
        data = {"rules": column.rules, "value": column.value, "values": values, **odds.to_json()}
        for each in self.unreached:
            if each.rules == column.rules:
                data["unreached"] = {"parts": list(each.parts), "fights": each.fights}
        if base is None:
            return data | {"difference": None}
        figures: dict[str, Any] = {
            "of": {t: {v: self.chance(index, t, (v,)) for v in self.values(t)} for t in odds.of},
            "counts": {name: self.count(index, name) for name in odds.counts},
        }
        if self.given is not None:
            figures["given"] = self.condition(index)
        data["difference"] = written(_picked(figures, "difference"))
        if odds.samples or base.samples:
            figures["means"] = {t: self.mean(index, t) for t in odds.of if odds.summary(t)}
            data["margins"] = _picked(figures, "margin")
        if self.trials:
            effects = ((each, each.effect(index)) for each in self.headlines)
            data["effects"] = [
                _named(each) | {"range": [e.low, e.high], "holds": e.holds, "unless": e.unless}
                for each, e in effects
                if e
            ]
        return data

    def to_csv(self) -> str:
        """A row for each figure."""
        rows = []
        for index, column in enumerate(self.columns):
            odds, figures = column.odds, list(self._figures(index))
            figures += (("refusal", r.rule or "", r.event, Figure(r.share)) for r in odds.refusals)
            for each in self.unreached:
                if each.rules == column.rules:
                    figures += (("unreached", part, "", Figure()) for part in each.parts)
            for text, ranges in odds.ranges.items():
                own = odds.of[text]
                figures += (("range", text, v, Figure(own[v], ends)) for v, ends in ranges.items())
            title, cast = roster(self)
            figures += (("roster", title, each.label, each.figures[index]) for each in cast)
            figures += _reasons(odds.reasons) if odds.reasons else ()
            heads = column.rules, column.value or "", odds.method
            rows += [((*heads, *words), figure) for *words, figure in figures]
        return _csv(rows)

    def _figures(self, index: int) -> Iterator[tuple[str, str, str, Figure]]:
        odds = self.columns[index].odds
        if self.given is not None:
            yield "given", self.given, "", self.condition(index)
        for text in odds.of:
            for value in self.values(text):
                yield "of", text, value, self.chance(index, text, (value,))
        for name in odds.counts:
            yield "count", name, "", self.count(index, name)
        if any(each.odds.stalemate for each in self.columns):
            yield "stalemate", "", "", self.stalemate(index)


def failures_as_csv(failures: Iterable[Failure]) -> str:
    """With the heading of the odds, so that whatever reads those can read this."""
    rows = []
    for each in failures:
        method, place = "sampled" if each.samples else "exact", each.span.place if each.span else ""
        words = each.label, "", method, "failure", each.rule or "", place
        rows.append((words, Figure(each.share)))
    return _csv(rows)


def _reasons(reasons: "Reasons") -> Iterator[tuple[str, str, str, Figure]]:
    for each in reasons.creatures.values():
        parts = {"dealt": each.dealt, "taken": each.taken, "used": each.used, "fate": each.fates}
        for kind, series in ("dealt", each.dealt_by_round), ("taken", each.taken_by_round):
            parts[f"{kind} in round"] = {str(at): mean for at, mean in enumerate(series, 1)}
        for kind, means in parts.items():
            yield from ((kind, each.name, name, Figure(mean)) for name, mean in means.items())
    yield from (("dealt", "", name, Figure(mean)) for name, mean in reasons.unclaimed.items())
    for number, bout in enumerate(reasons.fights, 1):
        for side, series in bout.health.items():
            yield "taken in fight", side, str(number), Figure(bout.taken[side])
            kind = f"health in fight {number}"
            yield from ((kind, side, str(at), Figure(mean)) for at, mean in enumerate(series))
        for name, chances in bout.fates.items():
            for id, chance in chances.items():
                yield f"fate in fight {number}", reasons.creatures[id].name, name, Figure(chance)


def _named(headline: Headline) -> dict[str, Any]:
    """A mean has no `value`."""
    value = headline.values[0] if headline.values else None
    return {"kind": headline.kind, "name": headline.key, "value": value}


def _csv(rows: Iterable[tuple[Sequence[str], Figure]]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    heads = "rules sweep method kind name value figure difference low high margin"
    writer.writerow(heads.split())
    for words, each in rows:
        numbers = each.value, each.difference, *(each.interval or (None, None)), each.margin
        writer.writerow([*map(_inert, words), *map(_number_cell, numbers)])
    return text.getvalue()


def _chance(odds: Odds, chance: Number) -> Figure:
    return Figure(chance, wilson(round(chance * odds.size), odds.size) if odds.size else None)


def _picked(figures: Any, part: str) -> Any:
    if isinstance(figures, Figure):
        return getattr(figures, part)
    return {key: _picked(each, part) for key, each in figures.items()}


def _inert(text: str) -> str:
    """Text that a spreadsheet will not run as a formula, nor a terminal obey."""
    text = printable(text)
    is_number = text.removeprefix("-").isdecimal()
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula and not is_number else text


def _number_cell(number: Number | None) -> Any:
    cell = written(number)
    return _inert(cell) if isinstance(cell, str) else cell
