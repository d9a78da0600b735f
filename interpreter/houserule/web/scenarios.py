"""A scenario as it stands in the editor, to be played under the rules that stand beside it."""

import functools
import json
from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from houserule import bundled
from houserule.diagnostics import Source
from houserule.documents.reading import Document, read_document
from houserule.documents.schemas import validate
from houserule.errors import Unreadable
from houserule.game.ruleset import Ruleset
from houserule.ir.program import Program
from houserule.limits import DEFAULT_LIMITS
from houserule.linker.files import Files
from houserule.names import fold
from houserule.scenarios.finding import rules_named
from houserule.scenarios.opening import read_under
from houserule.scenarios.scenario import Cue, Loop, Scenario
from houserule.web.drafts import Draft
from houserule.web.folder import Folder


@dataclass(frozen=True)
class ScenarioText:
    """`name` is the file that it came from, if any."""

    text: str
    name: str | None = None

    def read(self, folder: Folder, rules: Ruleset, draft: Draft | None = None) -> Scenario:
        """Its `rules` key is passed over, since it is to be played under those in the editor."""
        files = draft.files(folder) if draft else Files(DEFAULT_LIMITS, folder.root)
        source = files.given(self.text if self.text.strip() else "{}", "scenario")
        home = folder.place(self._beside("")).path
        return read_under(
            rules, source, lambda name: files.read(folder.place(self._beside(name))), home
        )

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

    def preset_files(self, folder: Folder, draft: Draft) -> list[Source]:
        return [draft.files(folder).read(folder.place(name)) for name in self.presets()]

    def reduced(self, data: dict[str, Any]) -> "ScenarioText":
        """Another scenario, in the same place."""
        return replace(self, text=json.dumps(data, indent=1))

    def without(self, ours: Program, theirs: Program) -> "ScenarioText":
        """Less the settings, prompts, events and entities' fields that only `ours` declares."""
        data = dict(self.data())
        fields = _fields(ours) - _fields(theirs)
        data["settings"] = _less(data.get("settings"), ours.settings.keys() - theirs.settings)
        data["answers"] = _less(data.get("answers"), ours.prompts.keys() - theirs.prompts)
        data["cast"] = {id: _less(each, fields) for id, each in (data.get("cast") or {}).items()}
        data["events"] = _events(data.get("events"), ours.inputs.keys() - theirs.inputs, fields)
        is_same = all((data[key] or None) == (self.data().get(key) or None) for key in data)
        return self if is_same else self.reduced(data)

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


def _fields(program: Program) -> set[str]:
    return {name for entity in program.entities.values() for name in entity.fields}


def _less(given: dict[str, Any] | None, names: Collection[str]) -> dict[str, Any]:
    return {key: each for key, each in (given or {}).items() if fold(key) not in names}


def _events(entries: list[Any] | None, events: set[str], fields: set[str]) -> list[Any]:
    kept = []
    for entry in entries or ():
        name = fold(str(entry.get("event")))
        if "repeat" in entry and "event" not in entry:
            if inner := _events(entry["repeat"], events, fields):
                kept.append(entry | {"repeat": inner})
        elif name not in events:
            kept.append(_less(entry, fields) if name == "enter" else entry)
    return kept


def unscripted(scenario: Scenario) -> Scenario:
    """A test says how its dice fall, which leaves no odds. This one leaves them to chance."""

    def freed(entry: Cue | Loop) -> Cue | Loop:
        if isinstance(entry, Loop):
            return replace(entry, events=tuple(map(freed, entry.events)))
        event = {key: each for key, each in entry.event.items() if key not in ("rolls", "answers")}
        return replace(entry, event=event, expect=(), refused=None, offered=())

    events = [each for each in scenario.events if not (isinstance(each, Cue) and each.refused)]
    return replace(scenario, events=tuple(map(freed, events)))
