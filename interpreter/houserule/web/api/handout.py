"""What the Handout view can ask for."""

from dataclasses import dataclass

from houserule.game.ruleset import Ruleset
from houserule.handouts import handout
from houserule.linker.linker import link
from houserule.names import fold
from houserule.web.dispatcher import Workbench, route
from houserule.web.drafts import Draft, loaded
from houserule.web.scenarios import ScenarioText
from houserule.web.table import OpenTable


@dataclass(frozen=True)
class HandoutPage:
    name: str
    html: str
    is_variant: bool
    # A game is being played under these rules, so that it has settings to follow.
    has_game: bool


@route
def page(
    bench: Workbench,
    draft: Draft,
    changes: bool,
    script: ScenarioText | None = None,
    of_game: bool = True,
) -> HandoutPage:
    """With the settings of the game that is being played, or else those of the encounter."""
    read, table = draft.read(bench.folder), bench.part(OpenTable)
    rules, session = loaded(read), table.session
    has_game = session is not None and table.rules == draft.rules
    if session and has_game and of_game:
        chosen = session.rules.chosen
    else:
        chosen = (script and script.data().get("settings")) or {}
    # Some may belong to an add-on, which has a handout of its own.
    own = {name: each for name, each in chosen.items() if fold(name) in rules.program.settings}
    is_variant = len(read.layers) > 1
    html = handout(link(read), Ruleset(rules.compiled, own), "html", changes=changes and is_variant)
    return HandoutPage(rules.name, html, is_variant, has_game)
