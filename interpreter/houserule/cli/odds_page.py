"""Gathers what `odds --format html` shows beside the charts: the scenario, and what is changed."""

from collections.abc import Sequence
from pathlib import Path

from houserule.game.ruleset import Ruleset
from houserule.handouts.charts import odds_page
from houserule.handouts.outline import Outline
from houserule.handouts.page import Page
from houserule.handouts.players import players_page
from houserule.linker.files import Files
from houserule.loader.building import build, read_rules
from houserule.odds.comparing import Request
from houserule.odds.report.comparison import Comparison
from houserule.scenarios.opening import own_rules
from houserule.scenarios.scenario import Scenario


def page(
    comparison: Comparison,
    title: str,
    path: Path,
    named: Sequence[str | None],
    scenarios: Sequence[tuple[str, Scenario]],
    request: Request,
) -> str:
    """`named` has each ruleset as it was given, or None for the scenario's own."""
    first = scenarios[0][1]
    rules, added = first.rules, first.rules.compiled.addons
    variants = [_changes(each or own_rules(path) or path.parent, rules) for each in named]
    addons = [_changes(each.source, rules) for each in added]
    subtitle = "Under " + " and ".join(name for name, _ in scenarios)
    subtitle += "".join(f", with {each.name}" for each in added)
    changes = (f"{name} is {value}" for name, value in {**rules.chosen, **request.changes}.items())
    credits = {each.name: each for found, _ in (*variants, *addons) for each in found.credits}
    heading = Page(title, " · ".join([subtitle, *changes]), (), (), tuple(credits.values()))
    shown = [found for found, has_base in variants if has_base], [found for found, _ in addons]
    return odds_page(comparison, heading, first.text, *shown)


def _changes(source: str | Path, like: Ruleset) -> tuple[Page, bool]:
    """What those rules change, and whether they have a base to change."""
    files = Files(like.limits)
    linked = read_rules(files, files.find(source))
    compiled = build(linked, like.limits)
    chosen = {name: each for name, each in like.chosen.items() if name in compiled.program.settings}
    return players_page(Outline(linked, Ruleset(compiled, chosen), True)), bool(linked.others)
