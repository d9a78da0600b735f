"""Opens a scenario together with its rules. A malformed one raises before anything has run."""

import json
import os
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from houserule.diagnostics import Source
from houserule.documents.comments import lost_to_comments
from houserule.documents.reading import Document, read_document
from houserule.documents.schemas import validate
from houserule.documents.text import read_source
from houserule.errors import Invalid, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.limits import DEFAULT_LIMITS, Limits
from houserule.loader import load
from houserule.loader.presets import with_presets
from houserule.names import fold
from houserule.runtime.reading import quoted
from houserule.scenarios import finding
from houserule.scenarios.reading import read_scenario
from houserule.scenarios.scenario import Scenario
from houserule.scenarios.streams import open_stream, read_stream


def open_scenario(
    scenario: str | Path,
    rules: str | Path | None = None,
    settings: Mapping[str, Any] | None = None,
    limits: Limits = DEFAULT_LIMITS,
    loaded: dict[str, Ruleset] | None = None,
    addons: Sequence[str] = (),
) -> Scenario:
    """`rules` and `settings` are the command line's, and win over the scenario's own.

    `addons` are in force as well as the scenario's.

    `scenario` is a file, or the bare name of one in the `tests` folder of `rules`. A stream's file
    is read whole. Whoever opens many scenarios passes one `loaded`, so that they share their rules.
    """
    path = finding.scenario_file(scenario, rules)
    if finding.is_stream(path):
        chosen = finding.rules_for(path, None) if rules is None else rules
        return _whole_stream(path, load(chosen, dict(settings or {}), limits=limits, addons=addons))
    document = _document(path, limits)
    validate(document, "scenario")
    if rules is None:
        rules = finding.rules_for(path, document)
        if document.data.get("rules"):
            rules = finding.by_name(rules)
    overridden = set(map(fold, settings or {}))
    written = document.data.get("settings") or {}
    own = {name: value for name, value in written.items() if fold(name) not in overridden}
    presets = _preset_files(path, document)
    loaded = {} if loaded is None else loaded
    added = [*_addons(document, path.parent), *addons]
    key = repr((rules, added, own, settings, presets, limits))
    try:
        if key not in loaded:
            loaded[key] = load(
                rules, {**own, **(settings or {})}, limits=limits, presets=presets, addons=added
            )
    except Invalid as error:
        if error.path and error.path[0] in own:
            span = document.span("settings", *error.path)
            raise Unreadable(error.text, span, error.cure) from None
        raise
    sources = [read_source(each, finding.shown(each), limits.file_size) for each in presets]
    return _warned_of(sources, read_scenario(document, loaded[key]))


def _warned_of(presets: list[Source], scenario: Scenario) -> Scenario:
    lost = (warning for source in presets for warning in lost_to_comments(source))
    return replace(scenario, warnings=(*lost, *scenario.warnings))


def scenario_under(rules: Ruleset, scenario: str | Path | Mapping[str, Any]) -> Scenario:
    """A file or plain data, under rules that are loaded already."""
    if not isinstance(rules, Ruleset):
        raise Invalid(f"{quoted(rules)} is not a ruleset", cure="use `houserule.load`")
    limits = rules.limits
    if isinstance(scenario, str | os.PathLike):
        path = Path(scenario)

        def beside(name: str) -> Source:
            file = path.parent / name
            return read_source(file, finding.shown(file), limits.file_size)

        source = read_source(path, finding.shown(path), limits.scenario_size)
        return read_under(rules, source, beside, path.parent)
    try:
        source = Source("scenario.json", json.dumps(scenario, indent=2, ensure_ascii=False))
    except (TypeError, ValueError, RecursionError):
        raise Invalid("a scenario is a path, or a dict of plain JSON data") from None
    return read_under(rules, source, None)


def read_under(
    rules: Ruleset,
    source: Source,
    beside: Callable[[str], Source] | None,
    folder: Path | None = None,
) -> Scenario:
    """The scenario's `rules` is passed over, and its `settings` give way to those given to `load`.

    `beside` reads a preset file that it names, and the paths of its add-ons start from `folder`.
    """
    document = read_document(source, rules.limits)
    validate(document, "scenario")
    rules = rules.with_addons(_addons(document, folder))
    if own := document.data.get("settings"):
        rules = Ruleset(rules.compiled, {**own, **rules.chosen}, rules.added_presets)
    if names := _names(document, "presets"):
        if beside is None:
            text = "only a scenario's file can name presets"
            cure = "pass them to `houserule.load` as `presets`"
            raise Unreadable(text, document.span("presets"), cure)
        sources = list(map(beside, names))
        return _warned_of(sources, read_scenario(document, with_presets(rules, sources)))
    return read_scenario(document, rules)


def own_rules(scenario: Path) -> Path | None:
    """The rules that a scenario names or lies with, if that can be told."""
    try:
        document = None if finding.is_stream(scenario) else _document(scenario, DEFAULT_LIMITS)
        return finding.rules_for(scenario, document)
    except Unreadable:
        return None


def _document(path: Path, limits: Limits) -> Document:
    if path.suffix.lower() == ".house":
        raise Unreadable(
            f"`{finding.shown(path)}` is a rule file, where a scenario is needed",
            cure="give the rules first, and then the scenario",
        )
    source = read_source(path, finding.shown(path), limits.scenario_size, pipes=True)
    return read_document(source, limits)


def _names(document: Document, key: str) -> list[str]:
    named = document.data.get(key) or []
    return [named] if isinstance(named, str) else named


def _addons(document: Document, folder: Path | None) -> list[str | Path]:
    written = enumerate(_names(document, "with"))
    found = (finding.rules_named(name, folder, document.span("with", at)) for at, name in written)
    return list(map(finding.by_name, found))


def _preset_files(path: Path, document: Document) -> tuple[Path, ...]:
    presets = tuple(path.parent / name for name in _names(document, "presets"))
    for index, preset in enumerate(presets):
        if not preset.is_file():
            raise Unreadable(
                f"there is no preset file `{finding.shown(preset)}`",
                document.span("presets", index),
                "a path here starts from the scenario's own folder",
            )
    return presets


def _whole_stream(path: Path, rules: Ruleset) -> Scenario:
    scenario = Scenario(rules)
    cues = []
    with open_stream(path) as stream:
        for cue in read_stream(stream, finding.shown(path), rules, scenario.types):
            if isinstance(cue, Unreadable):
                raise cue
            cues.append(cue)
    warnings = tuple(each for cue in cues for each in cue.warnings)
    text = "\n".join(json.dumps(cue.event, ensure_ascii=False) for cue in cues)
    return replace(scenario, events=tuple(cues), warnings=warnings, text=text)
