"""What the encounter builder can ask for."""

from contextlib import suppress
from functools import reduce

from houserule.errors import Error
from houserule.game.ruleset import Ruleset
from houserule.linker.layers import Layers
from houserule.loader.presets import with_presets
from houserule.web import questions
from houserule.web.dispatcher import Reply, Routes, decoded
from houserule.web.drafts import Draft, loaded
from houserule.web.encounters import reading, stat_blocks, vocabulary
from houserule.web.encounters.editing import Change, edited
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText


class EncounterRoutes:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.routes: Routes = {
            "encounters": self._menu,
            "encounter": self._form,
            "encounter/edit": self._edit,
            "encounter/presets": self._presets,
            "encounter/stat-blocks": self._stat_blocks,
        }

    def _menu(self, draft: Draft, tried: list[ScenarioText]) -> Reply:
        return questions.menu(self._folder, draft, tried)

    def _form(self, draft: Draft, script: ScenarioText) -> Reply:
        return reading.form(self._folder, draft, script)

    def _edit(self, text: str, changes: list[Change]) -> Reply:
        return {"text": reduce(edited, changes, text)}

    def _presets(self, draft: Draft, script: ScenarioText) -> Reply:
        """Those from stat blocks say which `file` a scenario must name to use them."""
        read, rules = self._rules(draft, script)
        named, file = set(rules.presets), stat_blocks.file_of(rules)
        if file:
            with suppress(Error):
                source = draft.files(self._folder).read(self._folder.place(file))
                rules = with_presets(rules, [source])
        found = vocabulary.listing(read, rules)
        presets = [each if each["key"] in named else each | {"file": file} for each in found]
        return {"presets": presets, "stat_blocks": file is not None}

    def _stat_blocks(
        self,
        draft: Draft,
        script: ScenarioText,
        text: str = "",
        data: str = "",
        name: str = "<pasted>",
    ) -> Reply:
        rules = self._rules(draft, script)[1]
        return stat_blocks.understood(self._folder, rules, decoded(data) or text, name)

    def _rules(self, draft: Draft, script: ScenarioText) -> tuple[Layers, Ruleset]:
        read = draft.read(self._folder, script.addons(self._folder))
        bare = script.reduced({"presets": script.data().get("presets")})
        return read, bare.read(self._folder, loaded(read), draft).rules
