"""Gathers what a page of odds shows beside the charts: the scenario, and what is changed."""

from collections.abc import Mapping, Sequence

from houserule.game.ruleset import Ruleset
from houserule.handouts.charts import odds_page
from houserule.handouts.outline import Outline
from houserule.handouts.page import Page
from houserule.handouts.players import players_page
from houserule.linker.linker import Linked
from houserule.loader.building import build
from houserule.odds.report.comparison import Comparison
from houserule.scenarios.scenario import Scenario


def page(
    comparison: Comparison,
    title: str,
    scenario: Scenario,
    compared: Sequence[Linked],
    addons: Sequence[Linked],
    changes: Mapping[str, str],
) -> str:
    """Each of the rulesets that are `compared`, and each add-on, is linked by itself."""
    rules = scenario.rules
    variants, added = ([_changes(each, rules) for each in some] for some in (compared, addons))
    names = (each.rules for each in comparison.columns[: comparison.rulesets])
    subtitle = "Under " + " and ".join(names)
    subtitle += "".join(f", with {each.top.about.name}" for each in addons)
    told = (f"{name} is {value}" for name, value in {**rules.chosen, **changes}.items())
    credits = {each.name: each for found in (*variants, *added) for each in found.credits}
    heading = Page(title, " · ".join([subtitle, *told]), (), (), tuple(credits.values()))
    shown = [found for found, linked in zip(variants, compared, strict=True) if linked.others]
    return odds_page(comparison, heading, scenario.text, shown, added)


def _changes(linked: Linked, like: Ruleset) -> Page:
    assert linked.read
    compiled = build(linked, linked.read.files.limits)
    chosen = {name: each for name, each in like.chosen.items() if name in compiled.program.settings}
    return players_page(Outline(linked, Ruleset(compiled, chosen), True))
