"""A scenario as it stands in the editor, to be played under the rules that stand beside it."""

from dataclasses import dataclass, replace

from houserule.game.ruleset import Ruleset
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.scenarios.opening import read_under
from houserule.scenarios.scenario import Cue, Loop, Scenario
from houserule.web.folder import Folder


@dataclass(frozen=True)
class ScenarioText:
    """`name` is the file that it came from, if any."""

    text: str
    name: str | None = None

    def read(self, folder: Folder, rules: Ruleset) -> Scenario:
        """Its `rules` key is passed over, since it is to be played under those in the editor."""
        files = Files(DEFAULT_LIMITS, folder.root)
        above = (self.name or "./scenario").rpartition("/")[0]
        source = files.given(self.text, "scenario")
        home = folder.place(f"{above}/").path
        return read_under(
            rules, source, lambda name: files.read(folder.place(f"{above}/{name}")), home
        )


def unscripted(scenario: Scenario) -> Scenario:
    """A test says how its dice fall, which leaves no odds. This one leaves them to chance."""

    def freed(entry: Cue | Loop) -> Cue | Loop:
        if isinstance(entry, Loop):
            return replace(entry, events=tuple(map(freed, entry.events)))
        event = {key: each for key, each in entry.event.items() if key not in ("rolls", "answers")}
        return replace(entry, event=event, expect=(), refused=None, offered=())

    events = [each for each in scenario.events if not (isinstance(each, Cue) and each.refused)]
    return replace(scenario, events=tuple(map(freed, events)))
