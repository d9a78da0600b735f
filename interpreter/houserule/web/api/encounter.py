"""What the encounter builder can ask for."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from houserule import bundled
from houserule.errors import Error
from houserule.game.roster import Presets
from houserule.game.ruleset import Ruleset
from houserule.linker.layers import Layers
from houserule.loader.presets import with_presets
from houserule.web.dispatcher import Workbench, decoded, route
from houserule.web.drafts import Draft, loaded
from houserule.web.encounters.examples import (
    MOST_TRIED,
    Example,
    examples_for,
    is_playable,
    own_scenarios,
)
from houserule.web.encounters.members import Entrant, entering, entrant
from houserule.web.encounters.palette import Palette, palette_of
from houserule.web.encounters.parties import Party, parties_in
from houserule.web.encounters.plans import Planning, planning_of
from houserule.web.encounters.stat_blocks import Understood, file_of, understood
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText


@dataclass(frozen=True)
class Fitting:
    name: str | None
    examples: list[Example]


@route
def listing(bench: Workbench, revision: str) -> list[str]:
    """The `revision` of the folder makes the page ask again when that has changed."""
    return own_scenarios(bench.folder)


@route
def fitting(bench: Workbench, draft: Draft, last: str | None, tried: list[str]) -> Fitting:
    """The `last` if it is still there, or else the first whose cast and events these rules know."""
    folder, rules = bench.folder, loaded(draft.read(bench.folder))
    own, examples = own_scenarios(folder), examples_for(folder, draft, rules)
    if last in own or last in draft.unsaved:
        return Fitting(last, examples)
    for name in [*tried, *(each for each in own if "/tests/" not in each)][:MOST_TRIED]:
        with suppress(Error):
            text = draft.unsaved[name] if name in draft.unsaved else folder.open(name).text
            if is_playable(folder, draft, rules, ScenarioText(text, name)):
                return Fitting(name, examples)
    return Fitting(None, examples)


@route
def palette(bench: Workbench, draft: Draft, script: ScenarioText) -> Palette:
    folder = bench.folder
    pasted: Presets = {}
    read, rules = _rules(folder, draft, script)
    with suppress(Error):
        source = draft.files(folder).read(folder.place(file_of(rules)))
        pasted = with_presets(Ruleset(rules.compiled), [source]).added_presets
    fixed = {layer.place.path.resolve() for layer in draft.read(folder).layers if layer.place}
    names = [*bundled.rulesets(), *folder.rulesets()]
    addons = [name for name in names if folder.place(name).path.resolve() not in fixed]
    return palette_of(read, rules, pasted, addons)


@route
def members(bench: Workbench, draft: Draft, script: ScenarioText) -> list[Entrant]:
    rules = _rules(bench.folder, draft, script)[1]
    # An edit changes one of them, and the others need not be worked out again.
    earlier, under = bench.part(_entrants), (rules.compiled.fingerprint, repr(rules.added_presets))
    cast = [((under, repr(each)), each) for each in entering(script.data())]
    found = {key: earlier.get(key) or entrant(rules, *each) for key, each in cast}
    earlier.clear()
    earlier.update(found)
    return [found[key] for key, _ in cast]


@route
def planning(bench: Workbench, draft: Draft, script: ScenarioText) -> Planning:
    return planning_of(script.read(bench.folder, loaded(draft.read(bench.folder)), draft))


@route
def parties(bench: Workbench, draft: Draft, script: ScenarioText) -> list[Party]:
    return list(parties_in(bench.folder, draft, _rules(bench.folder, draft, script)[1]))


@route
def stat_blocks(
    bench: Workbench, draft: Draft, script: ScenarioText, text: str, data: str, name: str
) -> Understood:
    rules = _rules(bench.folder, draft, script)[1]
    return understood(bench.folder, rules, decoded(data) or text, name or "<pasted>")


def _entrants(bench: Workbench) -> dict[Any, Entrant]:
    return {}


def _rules(folder: Folder, draft: Draft, script: ScenarioText) -> tuple[Layers, Ruleset]:
    """Less any add-ons or presets that are at fault, so that they can be chosen again.

    It is for the odds to say what is wrong with those.
    """
    try:
        rules = loaded(read := draft.read(folder, script.addons(folder)))
    except Error:
        rules = loaded(read := draft.read(folder))
    with suppress(Error):
        rules = with_presets(
            rules, [draft.files(folder).read(folder.place(n)) for n in script.presets()]
        )
    return read, rules
