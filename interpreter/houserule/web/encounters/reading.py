"""A scenario as the builder shows it: its own data, and what each who enters comes in with."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from houserule import bundled
from houserule.errors import Error
from houserule.game.ruleset import Ruleset
from houserule.names import fold
from houserule.web.dispatcher import Reply
from houserule.web.drafts import Draft, loaded, problems
from houserule.web.encounters.vocabulary import shown, vocabulary
from houserule.web.folder import Folder
from houserule.web.scenarios import ScenarioText


def form(folder: Folder, draft: Draft, script: ScenarioText) -> Reply:
    """As much as can be shown, so that what was chosen amiss can be chosen again."""
    data = script.data()
    found: list[Reply] = []
    try:
        read = draft.read(folder, script.addons(folder))
        rules = loaded(read)
    except Error as error:
        read = draft.read(folder)
        rules, found = loaded(read), problems(error.diagnostics, folder)
    # Its events and settings are left out, since a mistake in those is for the odds to report.
    with suppress(Error):
        rules = script.reduced({"presets": data.get("presets")}).read(folder, rules, draft).rules
    return {
        "data": data,
        "members": list(_members(data, rules)),
        "vocabulary": vocabulary(read, rules),
        "addons": _addons(folder, draft),
        "problems": found,
    }


def _members(data: dict[str, Any], rules: Ruleset) -> Iterator[Reply]:
    game = rules.start(seed=0)
    for path, id, given in _entering(data):
        member: Reply = {"path": path, "id": id, "given": {k: shown(v) for k, v in given.items()}}
        member |= {"entity": next(iter(rules.program.entities), None), "values": {}}
        known = set(game.state["entities"])
        try:
            member["entity"] = rules.entity_type(given).name
            game.send({**given, "event": "enter", "id": id})
            while game.prompt:
                game.answer()
        except Error as error:
            member["problem"] = {"message": error.text, "cure": error.cure}
        entered = [values for each, values in game.state["entities"].items() if each not in known]
        for values in entered[:1]:
            member["values"] = {name: shown(value) for name, value in values.items()}
        yield member


def _entering(data: dict[str, Any]) -> Iterator[tuple[list[str | int], str, dict[str, Any]]]:
    for id, fields in (data.get("cast") or {}).items():
        yield ["cast", id], id, fields or {}
    for at, event in enumerate(data.get("events") or ()):
        if fold(str(event.get("event"))) == "enter":
            fields = {key: each for key, each in event.items() if key not in ("event", "id")}
            yield ["events", at], str(event.get("id")), fields


def _addons(folder: Folder, draft: Draft) -> list[str]:
    """Those that could be ticked: all that the rules do not stand on already."""
    fixed = {layer.place.path.resolve() for layer in draft.read(folder).layers if layer.place}
    offered = [*bundled.rulesets(), *folder.rulesets()]
    return [name for name in offered if folder.place(name).path.resolve() not in fixed]
