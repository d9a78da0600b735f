"""A scenario as it stands in the editor, to be played under the rules that stand beside it."""

import functools
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from houserule import bundled
from houserule.diagnostics import Source
from houserule.documents.reading import Document, read_document
from houserule.documents.schemas import validate
from houserule.errors import Unreadable
from houserule.game.ruleset import Ruleset
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.scenarios.finding import rules_named
from houserule.scenarios.opening import read_under
from houserule.scenarios.scenario import Scenario
from houserule.web.drafts import Draft
from houserule.web.folder import Folder


@dataclass(frozen=True)
class ScenarioText:
    """`name` is the file that it came from, if any."""

    text: str
    name: str | None = None

    def read(self, folder: Folder, rules: Ruleset, draft: Draft) -> Scenario:
        """Its `rules` key is passed over, since it is to be played under those in the editor."""
        return read_under(rules, *self.parts(folder, draft))

    def parts(self, folder: Folder, draft: Draft) -> tuple[Source, Callable[[str], Source], Path]:
        """Its text, a reader of the files that it names, and its folder."""
        files = draft.files(folder)
        source = files.given(self.text if self.text.strip() else "{}", "scenario")
        home = folder.place(self._beside("")).path
        return source, lambda name: files.read(folder.place(self._beside(name))), home

    def data(self) -> dict[str, Any]:
        """It fits the scenario schema, and is for reading only."""
        data: dict[str, Any] = _document(self.text).data
        return data

    def addons(self, folder: Folder) -> list[str]:
        """By the names that the page knows."""
        named = self.data().get("with") or []
        home, span = folder.place(self._beside("")).path, _document(self.text).span("with")
        shipped = {path: name for name, path in bundled.rulesets().items()}
        paths = (rules_named(n, home, span) for n in ([named] if isinstance(named, str) else named))
        return [shipped.get(path) or _own(folder, path) for path in paths]

    def presets(self) -> list[str]:
        """Its files of presets, by the names that the page knows."""
        named = self.data().get("presets") or []
        return list(map(self._beside, [named] if isinstance(named, str) else named))

    def _beside(self, name: str) -> str:
        return f"{(self.name or './scenario').rpartition('/')[0]}/{name}"


@functools.lru_cache(maxsize=8)
def _document(text: str) -> Document:
    given = Files(DEFAULT_LIMITS).given(text if text.strip() else "{}", "scenario")
    document = read_document(given)
    validate(document, "scenario")
    return document


def _own(folder: Folder, path: Path) -> str:
    if not path.resolve().is_relative_to(folder.root):
        raise Unreadable("an add-on is outside the folder that these rules may read")
    return folder.own_name(path.resolve())
