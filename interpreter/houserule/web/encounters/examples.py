"""The encounters that there are to open: the user's own, examples, and one that is made up."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle

import yaml

from houserule import bundled
from houserule.errors import Error
from houserule.game.ruleset import Ruleset
from houserule.ir.program import Program
from houserule.linker.files import MANIFEST
from houserule.odds.suggesting import fits, suggest, unscripted
from houserule.scenarios.finding import is_scenario, is_stream, looks_like_scenario
from houserule.session.controls import controls_of
from houserule.web.drafts import Draft
from houserule.web.encounters.palette import some
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText

MOST_TRIED = 12
_TITLE = re.compile(r"^title: (.+)", re.M)
# The last is the smallest, so it is the quickest to try.
_EXAMPLES = "party", "mercy", "duel"


@dataclass(frozen=True)
class Example:
    name: str
    title: str
    text: str


def own_scenarios(folder: Folder) -> list[str]:
    files = (file for file in folder.files() if file.name != MANIFEST and not is_stream(file))
    return [folder.own_name(f) for f in files if is_scenario(f) or looks_like_scenario(f)]


def is_playable(folder: Folder, draft: Draft, rules: Ruleset, script: ScenarioText) -> bool:
    try:
        return fits(script.read(folder, rules, draft))
    except Error:
        return False


def examples_for(folder: Folder, draft: Draft, rules: Ruleset) -> list[Example]:
    home = bundled.folder("rulesets") / "example"
    texts = {name: (home / f"{name}.yaml").read_text("utf-8") for name in _EXAMPLES}
    if not is_playable(folder, draft, rules, ScenarioText(texts[_EXAMPLES[-1]])):
        texts = {"scenario": next(_chancy_tests(folder, draft, rules), _sketch(rules.program))}
    elif "giving-quarter" not in rules.compiled.names:
        del texts["mercy"]
    titles = {name: _TITLE.search(text) for name, text in texts.items()}
    return [Example(name, t[1] if t else "An example", texts[name]) for name, t in titles.items()]


def _chancy_tests(folder: Folder, draft: Draft, rules: Ruleset) -> Iterator[str]:
    """The tests of the bundled rules among these that can end in more ways than one."""
    homes = [home for name, home in bundled.rulesets().items() if name in rules.compiled.names]
    for file in [file for home in homes for file in sorted(home.glob("tests/*.yaml"))][:MOST_TRIED]:
        with suppress(Error):
            script = ScenarioText(file.read_text("utf-8"))
            if suggest(unscripted(script.read(folder, rules, draft))).vary:
                yield script.text


def _sketch(program: Program) -> str:
    """Two of the first kind of entity, and the event that has the most to do with them."""
    first = next(iter(program.entities.values()), None)
    cast = {id: some(controls_of(first, {})) for id in ("first", "second") if first}
    forms = {name: controls_of(event.view, {}) for name, event in program.inputs.items()}
    parties = {n: [e.name for e in forms[n] if e.kind == "entity" and e.needed] for n in forms}
    events = [
        {"event": name, **some(forms[name]), **dict(zip(parties[name], cycle(cast)))}
        for name in sorted(forms, key=lambda name: -len(parties[name]))[:1]
    ]
    data = {"cast": cast, "events": events}
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)
