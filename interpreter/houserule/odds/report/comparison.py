"""Odds side by side, with their differences, and as JSON and CSV."""

import csv
import io
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from houserule.diagnostics import printable
from houserule.odds.results import NEVER, Interval, Number, Odds, as_numbers, written


@dataclass(frozen=True)
class Column:
    """The odds under one ruleset, at one value of the sweep if there is one."""

    rules: str
    value: str | None
    odds: Odds


@dataclass(frozen=True)
class Comparison:
    """One column or more: every value of the sweep, and within each value every ruleset."""

    columns: Sequence[Column]
    sweep: str | None = None
    rulesets: int = 1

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
        tables = sorted((each.odds.of[expression] for each in self.columns), key=len, reverse=True)
        merged = {value: chance for table in tables for value, chance in table.items()}
        values = [value for value in merged if value != NEVER]
        if as_numbers(merged):
            values.sort(key=int)
        return values + [NEVER] * (NEVER in merged)

    def chance(self, index: int, expression: str, value: str) -> tuple[Number, Number | None]:
        """A chance, and its difference from the base."""
        odds, base = self.columns[index].odds, self.base(index)
        zero = odds.never * 0
        chance = odds.of[expression].get(value, zero)
        return chance, chance - base.of[expression].get(value, zero) if base else None

    def count(self, index: int, name: str) -> tuple[Number | None, Number | None]:
        """A mean count, and its difference from the base."""
        mean, base = self.columns[index].odds.counts[name], self.base(index)
        other = base.counts[name] if base else None
        return mean, None if mean is None or other is None else mean - other

    def to_json(self) -> dict[str, Any]:
        """The first column's odds and, if there are others, all of them under `columns`."""
        data = self.columns[0].odds.to_json()
        if self.sweep is not None:
            data["sweep"] = self.sweep
        if len(self.columns) > 1 or self.sweep is not None:
            data["columns"] = [self._column(index) for index in range(len(self.columns))]
        return data

    def _column(self, index: int) -> dict[str, Any]:
        column = self.columns[index]
        difference = self.base(index) and {
            "of": {
                text: {value: self.chance(index, text, value)[1] for value in self.values(text)}
                for text in column.odds.of
            },
            "counts": {name: self.count(index, name)[1] for name in column.odds.counts},
        }
        return {
            "rules": column.rules,
            "value": column.value,
            **column.odds.to_json(),
            "difference": written(difference),
        }

    def to_csv(self) -> str:
        """A row for each figure."""
        text = io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        heads = "rules sweep method kind name value figure difference low high"
        writer.writerow(heads.split())
        for index, column in enumerate(self.columns):
            for kind, name, value, figures, interval in self._figures(index):
                words = column.rules, column.value or "", column.odds.method, kind, name, value
                numbers = *figures, *(interval or (None, None))
                writer.writerow([*map(_inert, words), *map(_number_cell, numbers)])
        return text.getvalue()

    def _figures(self, index: int) -> Iterator[tuple[str, str, str, Any, Interval | None]]:
        odds = self.columns[index].odds
        for text in odds.of:
            for value in self.values(text):
                interval = odds.of_intervals.get(text, {}).get(value)
                yield "of", text, value, self.chance(index, text, value), interval
        for name in odds.counts:
            yield "count", name, "", self.count(index, name), odds.count_intervals.get(name)


def _inert(text: str) -> str:
    """Text that a spreadsheet will not run as a formula, nor a terminal obey."""
    text = printable(text)
    is_number = text.removeprefix("-").isdecimal()
    is_formula = text.lstrip().startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula and not is_number else text


def _number_cell(number: Number | None) -> Any:
    cell = written(number)
    return _inert(cell) if isinstance(cell, str) else cell
