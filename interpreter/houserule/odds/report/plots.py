"""Draws a comparison: bars for a few columns, lines for a sweep over numbers."""

from collections.abc import Callable, Sequence
from math import ceil, nan
from pathlib import Path
from typing import TYPE_CHECKING, Any

from houserule.diagnostics import printable
from houserule.errors import Unreadable
from houserule.odds.report.comparison import Comparison
from houserule.odds.results import NEVER, Interval, Odds, as_numbers, mean

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# The Okabe–Ito colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_DASHES = ("-", "--", ":", "-.")
_LONGEST_LABEL = 60
_MOST_LABELLED = 16

# One figure of a column's odds, with its confidence interval if it has one.
Reading = Callable[[Odds], tuple[Any, Interval | None]]


def check_plot(path: Path) -> None:
    """Refuses a path that `plot` cannot draw to, before the odds are worked out."""
    if path.suffix.lower() not in (".png", ".svg"):
        raise Unreadable(f"cannot draw `{path}`", cure="end its name in `.png` or `.svg`")
    if not path.parent.is_dir():
        raise Unreadable(f"cannot draw `{path}`: there is no folder `{path.parent}`")


def plot(comparison: Comparison, title: str, path: Path) -> None:
    """One panel for each expression and each count."""
    import matplotlib
    from matplotlib.figure import Figure

    first = comparison.columns[0].odds
    panels = len(first.of) + len(first.counts)
    across = panels if panels <= 3 else 2
    down = ceil(panels / across)
    # A `$` in a name is no formula, and the same odds make the same file.
    style: Any = {"text.parse_math": False, "svg.hashsalt": "houserule", "svg.fonttype": "none"}
    with matplotlib.rc_context(style):
        figure = Figure(figsize=(max(6.4, 4.8 * across), 3.8 * down + 0.3), layout="constrained")
        figure.suptitle(_label(title), fontweight="bold")
        axes = (figure.add_subplot(down, across, place + 1) for place in range(panels))
        for expression in first.of:
            _expression(next(axes), comparison, expression)
        for name in first.counts:
            _panel(next(axes), comparison, f"{name}: mean count", {"": _count(name)}, "{:.2f}")
        figure.savefig(path, dpi=130, metadata={"Date": None})


def _chance(expression: str, value: str) -> Reading:
    return lambda odds: (
        odds.of[expression].get(value, 0),
        odds.of_intervals.get(expression, {}).get(value),
    )


def _count(name: str) -> Reading:
    return lambda odds: (odds.counts[name], odds.count_intervals.get(name))


def _expression(axes: "Axes", comparison: Comparison, expression: str) -> None:
    from matplotlib.ticker import PercentFormatter

    values = comparison.values(expression)
    numbers = as_numbers(dict.fromkeys(values, 0.0))
    if numbers and len(values) > len(_COLOURS) and _swept_numbers(comparison):
        average: Reading = lambda odds: (mean(odds.of[expression]), None)  # noqa: E731
        _panel(axes, comparison, f"{expression}: mean", {"": average}, "{:.2f}")
        return
    if numbers and not _swept_numbers(comparison) and max(numbers) - min(numbers) < 500:
        # A number that cannot come up leaves a gap.
        values = [*map(str, range(min(numbers), max(numbers) + 1)), *{NEVER}.intersection(values)]
    readings = {value: _chance(expression, value) for value in values}
    _panel(axes, comparison, expression, readings, "{:.1%}")
    axes.yaxis.set_major_formatter(PercentFormatter(1))


def _swept_numbers(comparison: Comparison) -> list[int]:
    values = [column.value or "" for column in comparison.columns[:: comparison.rulesets]]
    return list(as_numbers(dict.fromkeys(values, 0.0)) or ()) if len(values) > 2 else []


def _panel(
    axes: "Axes", comparison: Comparison, title: str, readings: dict[str, Reading], form: str
) -> None:
    if swept := _swept_numbers(comparison):
        _lines(axes, comparison, readings, swept)
    else:
        _bars(axes, comparison, readings, form)
    axes.set_title(_label(title))
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_axisbelow(True)
    axes.grid(axis="y", color="#e6e6e6")
    if axes.dataLim.ymin >= 0:
        axes.set_ylim(bottom=0)


def _series(figures: Sequence[tuple[Any, Interval | None]]) -> tuple[list[float], Any]:
    """Heights, and the error bars below and above them."""
    heights = [nan if figure is None else float(figure) for figure, _ in figures]
    if not any(interval for _, interval in figures):
        return heights, None
    ends = [(at, each or (at, at)) for at, (_, each) in zip(heights, figures, strict=True)]
    below = [max(0.0, height - low) for height, (low, _) in ends]
    return heights, [below, [max(0.0, high - height) for height, (_, high) in ends]]


def _bars(axes: "Axes", comparison: Comparison, readings: dict[str, Reading], form: str) -> None:
    columns = comparison.columns
    thickness = 0.8 / len(columns)
    drawn = []
    for index, column in enumerate(columns):
        heights, errors = _series([reading(column.odds) for reading in readings.values()])
        places = [place - 0.4 + thickness * (index + 0.5) for place in range(len(readings))]
        colour = _COLOURS[index % len(_COLOURS)]
        hatch = ("", "//", "..")[index // len(_COLOURS) % 3]
        bars = axes.bar(places, heights, thickness * 0.94, yerr=errors, color=colour, hatch=hatch)
        drawn.append(bars)
        if len(columns) * len(readings) <= _MOST_LABELLED:
            axes.bar_label(bars, fmt=form, fontsize=8, padding=2)
    # Counted from the last, so that `never` keeps its label.
    ticks = list(enumerate(map(_label, readings)))[:: -ceil(len(readings) / _MOST_LABELLED)]
    is_crowded = sum(len(label) for _, label in ticks) > 44
    slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if is_crowded else {}
    axes.set_xticks([place for place, _ in ticks], [label for _, label in ticks], **slant)
    axes.margins(y=0.3 if len(columns) > 1 else 0.1)
    if len(columns) > 1:
        labels = [_label(comparison.label(index)) for index in range(len(columns))]
        axes.legend(drawn, labels, title=comparison.sweep, frameon=False, fontsize=8, ncols=2)


def _lines(
    axes: "Axes", comparison: Comparison, readings: dict[str, Reading], swept: list[int]
) -> None:
    from matplotlib.ticker import MaxNLocator

    drawn, labels = [], []
    for place, (value, reading) in enumerate(readings.items()):
        for ruleset in range(comparison.rulesets):
            by_value = {
                int(c.value or 0): c for c in comparison.columns[ruleset :: comparison.rulesets]
            }
            columns = [by_value[number] for number in sorted(swept)]
            heights, errors = _series([reading(column.odds) for column in columns])
            colour = _COLOURS[(place if len(readings) > 1 else ruleset) % len(_COLOURS)]
            dashes = _DASHES[ruleset % len(_DASHES)]
            drawn.append(
                axes.errorbar(sorted(swept), heights, errors, c=colour, ls=dashes, marker=".")
            )
            rules = columns[0].rules if comparison.rulesets > 1 else ""
            labels.append(_label(", ".join(filter(None, (value, rules)))))
    axes.set_xlabel(_label(comparison.sweep or ""))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if any(labels):
        below: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, -0.18)}
        axes.legend(drawn, labels, frameon=False, fontsize=8, ncols=2, **below)


def _label(text: str) -> str:
    text = printable(" ".join(text.split()))
    return text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
