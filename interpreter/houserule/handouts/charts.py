"""Odds as HTML: the charts alone, and a whole page to send to a friend. Neither has a script."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import ceil, floor, log10

from markupsafe import Markup

from houserule.diagnostics import Diagnostic, printable
from houserule.handouts.page import Page
from houserule.handouts.rendering import environment_for
from houserule.odds.report import grids, sections
from houserule.odds.report.comparison import Comparison
from houserule.odds.report.headlines import roster, tabled
from houserule.odds.report.verdict import verdict
from houserule.odds.results import VARIANTS_OWN

# The box that a line chart's lines keep within, in the units of the template's `viewBox`.
_LEFT, _RIGHT, _TOP, _BOTTOM = 46, 350, 10, 160
_MOST_TICKS = 8


def charts(comparison: Comparison) -> Markup:
    """One element of the class `odds`, which `charts_style` styles.

    Each chance has `data-column`, `data-question` and `data-values`, the last as a JSON list: what
    `Comparing.example` takes.
    """
    template = environment_for("html").get_template("charts.html.jinja")
    text = template.render(
        comparison=comparison,
        verdict=verdict(comparison),
        headlines=tabled(comparison),
        roster=roster(comparison),
        report=sections,
        grids=grids,
        sweep_chart=_sweep_chart,
        health_chart=_health_chart,
    )
    return Markup(printable(text))


def charts_style() -> str:
    return environment_for("html").get_template("charts.css").render()


def odds_page(
    comparison: Comparison,
    page: Page,
    scenario: str,
    variants: Sequence[Page],
    addons: Sequence[Page],
) -> str:
    """`page` has the heading and the credits, and each of the others what some rules change."""
    warnings = (each for column in comparison.columns for each in column.odds.warnings)
    text = (
        environment_for("html")
        .get_template("odds.html.jinja")
        .render(
            page=page,
            charts=charts(comparison),
            warnings=dict.fromkeys(e.message for e in warnings if e.code != VARIANTS_OWN),
            scenario=scenario,
            variants=variants,
            addons=addons,
        )
    )
    return printable(text)


def failure_page(title: str, diagnostics: Sequence[Diagnostic]) -> str:
    template = environment_for("html").get_template("failure.html.jinja")
    return printable(template.render(page=Page(title, "", (), (), ()), diagnostics=diagnostics))


@dataclass(frozen=True)
class _Line:
    label: str
    colour: int
    dashes: int
    points: list[tuple[float, float]]


@dataclass(frozen=True)
class _LineChart:
    """Each tick has its place and its words."""

    lines: list[_Line]
    across: list[tuple[float, str]]
    up: list[tuple[float, str]]


def _sweep_chart(comparison: Comparison, rows: Sequence[sections.Row]) -> _LineChart | None:
    swept, step, lines = sections.swept_numbers(comparison), comparison.rulesets, []
    for place, row in enumerate(rows):
        for ruleset in range(step if swept else 0):
            pairs = zip(swept, row.figures[ruleset::step], strict=False)
            points = sorted((float(at), float(f.value)) for at, f in pairs if f.value is not None)
            label = f"{row.label}, {comparison.columns[ruleset].rules}" if step > 1 else row.label
            lines.append(_Line(label, place if len(rows) > 1 else ruleset, ruleset, points))
    return _fitted(lines, swept, rows[0].is_chance) if any(e.points for e in lines) else None


def _health_chart(sides: Mapping[str, Sequence[float]]) -> _LineChart:
    lines = [
        _Line(side, at, at, [*enumerate(series)]) for at, (side, series) in enumerate(sides.items())
    ]
    return _fitted(lines, range(len(lines[0].points)), False)


def _fitted(lines: Sequence[_Line], across: Sequence[int], is_chance: bool) -> _LineChart:
    """From the figures' own units to the chart's."""
    values = [value for line in lines for _, value in line.points]
    ticks = list(_round_numbers(min(0, *values), max(0, *values)))
    first, last = min(across), max(across)

    def x(value: float) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * (value - first) / (last - first), 1)

    def y(value: float) -> float:
        return round(_BOTTOM + (_TOP - _BOTTOM) * (value - ticks[0]) / (ticks[-1] - ticks[0]), 1)

    return _LineChart(
        [replace(line, points=[(x(at), y(value)) for at, value in line.points]) for line in lines],
        [(x(each), f"{each:,}") for each in sorted(across)[:: ceil(len(across) / _MOST_TICKS)]],
        [(y(each), f"{100 * each:g}%" if is_chance else f"{each:,g}") for each in ticks],
    )


def _round_numbers(low: float, high: float) -> Iterator[float]:
    high = high if high > low else low + 1
    unit = 10.0 ** floor(log10((high - low) / 5))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each * 5 >= high - low)
    return (step * each for each in range(floor(low / step), ceil(high / step - 1e-9) + 1))
