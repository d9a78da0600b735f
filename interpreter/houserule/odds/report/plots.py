"""Draws a comparison as bars, as lines for a sweep over numbers, or as heat maps."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import ceil, nan
from pathlib import Path
from typing import TYPE_CHECKING, Any

from houserule.diagnostics import printable
from houserule.errors import Unreadable
from houserule.odds.report.comparison import Comparison, Figure
from houserule.odds.report.sections import HeatMap, Row, heat_maps, sections, swept_numbers

if TYPE_CHECKING:
    from matplotlib.axes import Axes

# The Okabe–Ito colours, which colour-blind readers can tell apart.
_COLOURS = ("#0072B2", "#D55E00", "#009E73", "#CC79A7", "#E69F00", "#56B4E9", "#000000")
_DASHES = ("-", "--", ":", "-.")
_LONGEST_LABEL = 60
_MOST_LABELLED = 16


def check_plot(path: Path) -> None:
    """Refuses a path that `plot` cannot draw to, before the odds are worked out."""
    if path.suffix.lower() not in (".png", ".svg"):
        raise Unreadable(f"cannot draw `{path}`", cure="end its name in `.png` or `.svg`")
    if not path.parent.is_dir():
        raise Unreadable(f"cannot draw `{path}`: there is no folder `{path.parent}`")


def plot(comparison: Comparison, title: str, path: Path) -> None:
    """One panel for each expression and each count; or, for two sweeps, for each heat map."""
    import matplotlib
    from matplotlib.figure import Figure as Drawing

    panels = list(_panels(comparison))
    across = len(panels) if len(panels) <= 3 else 2
    down = ceil(len(panels) / across)
    # A `$` in a name is no formula, and the same odds make the same file.
    style: Any = {"text.parse_math": False, "svg.hashsalt": "houserule", "svg.fonttype": "none"}
    with matplotlib.rc_context(style):
        drawing = Drawing(figsize=(max(6.4, 4.8 * across), 3.8 * down + 0.3), layout="constrained")
        drawing.suptitle(_label(title), fontweight="bold")
        for place, (heading, draw) in enumerate(panels, start=1):
            axes = drawing.add_subplot(down, across, place)
            axes.set_title(_label(heading))
            draw(axes)
        drawing.savefig(path, dpi=130, metadata={"Date": None})


def _panels(comparison: Comparison) -> Iterator[tuple[str, Callable[["Axes"], None]]]:
    for section in sections(comparison):
        if maps := heat_maps(comparison, section):
            yield from ((f"{section.title}: {m.title}", partial(_heat, m)) for m in maps)
        elif section.kind == "counts":
            for row in section.rows:
                yield (
                    f"{row.label}: mean count",
                    partial(_chart, comparison, [replace(row, label="")]),
                )
        else:
            rows = section.headlines if swept_numbers(comparison) else section.chances
            yield section.title, partial(_chart, comparison, rows or section.headlines)


def _heat(grid: HeatMap, axes: "Axes") -> None:
    shades = [[grid.heat(each) for each in line] for line in grid.figures]
    axes.imshow(shades, cmap="Blues", vmin=0, vmax=1.6, aspect="auto")
    axes.set_yticks(range(len(grid.down)), list(map(_label, grid.down)))
    axes.set_xticks(range(len(grid.across)), list(map(_label, grid.across)))
    axes.set(ylabel=_label(grid.names[0]), xlabel=_label(grid.names[1]))
    for y, line in enumerate(grid.figures if len(grid.across) <= _MOST_LABELLED // 2 else ()):
        for x, each in enumerate(line):
            axes.text(x, y, grid.row.words(each), ha="center", va="center", fontsize=8)


def _chart(comparison: Comparison, rows: Sequence[Row], axes: "Axes") -> None:
    from matplotlib.ticker import PercentFormatter

    if swept := swept_numbers(comparison):
        _lines(axes, comparison, rows, swept)
    else:
        _bars(axes, comparison, rows)
    if rows and rows[0].is_chance:
        axes.yaxis.set_major_formatter(PercentFormatter(1))
    axes.spines[["top", "right"]].set_visible(False)
    axes.set_axisbelow(True)
    axes.grid(axis="y", color="#e6e6e6")
    if axes.dataLim.ymin >= 0:
        axes.set_ylim(bottom=0)


def _series(figures: Sequence[Figure]) -> tuple[list[float], Any]:
    """Heights, and the error bars below and above them."""
    heights = [nan if each.value is None else float(each.value) for each in figures]
    if not any(each.interval for each in figures):
        return heights, None
    ends = [(at, each.interval or (at, at)) for at, each in zip(heights, figures, strict=True)]
    below = [max(0.0, height - low) for height, (low, _) in ends]
    return heights, [below, [max(0.0, high - height) for height, (_, high) in ends]]


def _bars(axes: "Axes", comparison: Comparison, rows: Sequence[Row]) -> None:
    columns, form = comparison.columns, "{:.1%}" if rows and rows[0].is_chance else "{:.2f}"
    thickness = 0.8 / len(columns)
    drawn = []
    for index in range(len(columns)):
        heights, errors = _series([row.figures[index] for row in rows])
        places = [place - 0.4 + thickness * (index + 0.5) for place in range(len(rows))]
        colour = _COLOURS[index % len(_COLOURS)]
        hatch = ("", "//", "..")[index // len(_COLOURS) % 3]
        bars = axes.bar(places, heights, thickness * 0.94, yerr=errors, color=colour, hatch=hatch)
        drawn.append(bars)
        if len(columns) * len(rows) <= _MOST_LABELLED:
            axes.bar_label(bars, fmt=form, fontsize=8, padding=2)
    # Counted from the last, so that `never` keeps its label.
    ticks = list(enumerate(_label(row.label) for row in rows))[
        :: -ceil(len(rows) / _MOST_LABELLED) or -1
    ]
    is_crowded = sum(len(label) for _, label in ticks) > 44
    slant: dict[str, Any] = {"rotation": 30, "ha": "right"} if is_crowded else {}
    axes.set_xticks([place for place, _ in ticks], [label for _, label in ticks], **slant)
    axes.margins(y=0.3 if len(columns) > 1 else 0.1)
    if len(columns) > 1:
        labels = [_label(comparison.label(index)) for index in range(len(columns))]
        axes.legend(drawn, labels, title=comparison.sweep, frameon=False, fontsize=8, ncols=2)


def _lines(axes: "Axes", comparison: Comparison, rows: Sequence[Row], swept: list[int]) -> None:
    from matplotlib.ticker import MaxNLocator

    drawn, labels = [], []
    for place, row in enumerate(rows):
        for ruleset in range(comparison.rulesets):
            points = sorted(zip(swept, row.figures[ruleset :: comparison.rulesets], strict=False))
            heights, errors = _series([figure for _, figure in points])
            colour = _COLOURS[(place if len(rows) > 1 else ruleset) % len(_COLOURS)]
            dashes = _DASHES[ruleset % len(_DASHES)]
            drawn.append(
                axes.errorbar(
                    [x for x, _ in points], heights, errors, c=colour, ls=dashes, marker="."
                )
            )
            rules = comparison.columns[ruleset].rules if comparison.rulesets > 1 else ""
            labels.append(_label(", ".join(filter(None, (row.label, rules)))))
    axes.set_xlabel(_label(comparison.sweep or ""))
    axes.xaxis.set_major_locator(MaxNLocator(integer=True))
    if any(labels):
        below: dict[str, Any] = {"loc": "upper center", "bbox_to_anchor": (0.5, -0.18)}
        axes.legend(drawn, labels, frameon=False, fontsize=8, ncols=2, **below)


def _label(text: str) -> str:
    text = printable(" ".join(text.split()))
    return text if len(text) <= _LONGEST_LABEL else text[: _LONGEST_LABEL - 1] + "…"
