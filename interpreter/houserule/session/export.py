"""A story as a scenario: every roll and answer scripted, and every change expected."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import yaml

from houserule.checker.checker import expression_in
from houserule.diagnostics import Source
from houserule.errors import Error
from houserule.game.roster import split, with_preset
from houserule.game.ruleset import Ruleset
from houserule.ir.types import FLAG, Entity, Enum, present
from houserule.names import fold
from houserule.runtime.script import SECTIONS
from houserule.scenarios.carrying import as_carried
from houserule.scenarios.reading import note_type
from houserule.session.history import Episode, Story
from houserule.syntax.parser import parse_expression


class _Inline(dict[str, Any]):
    """A mapping that is written on one line."""


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data: Any) -> bool:
        return True

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)


_Dumper.add_representer(
    _Inline, lambda dumper, data: dumper.represent_mapping("tag:yaml.org,2002:map", data, True)
)


def as_scenario(story: Story, rules: Ruleset, source: str, addons: Sequence[str] = ()) -> str:
    """YAML whose `rules` is `source`. An event that still waits is left out."""
    episodes = [each for each in story.episodes if not each.waiting]
    events = [bare_event(story, each, rules) for each in episodes]
    types: dict[str, Entity] = {}
    for event in events:
        note_type(event, rules, types)
    cast = {}
    for event in events[: story.carried["accepted"] if story.carried else None]:
        if event["event"] != "enter":
            break
        fields = {key: value for key, value in event.items() if fold(key) not in ("event", "id")}
        cast[_id(event)] = _Inline(fields)
    entries = [
        _without_empty(
            {"rolls": _rolls(episode), "answers": _answers(episode)}
            | {"expect": list(_expectations(episode, rules, types))},
            event,
        )
        for episode, event in list(zip(episodes, events, strict=True))[len(cast) :]
    ]
    top: dict[str, Any] = {
        "title": story.title,
        "rules": source,
        "with": list(addons),
        "seed": story.seed,
    }
    top |= {"settings": story.terms[-1].settings | rules.chosen, "cast": cast}
    if story.carried:
        entered = rules.start(story.seed)
        for event in events[: len(cast)]:
            entered.send(event)
            while entered.prompt:
                entered.answer()
        top["carried"] = as_carried(carried_state(story.carried, rules), entered.save()["state"])
    top |= {"plans": story.plans, "events": entries}
    return yaml.dump(
        _without_empty(top, {}), Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=100
    )


def carried_state(saved: dict[str, Any], rules: Ruleset) -> Any:
    """The state of a story's `carried` as these rules hold it, with their own add-ons alone."""
    alone = saved | {"rules": saved["rules"] | {"addons": []}}
    return rules.resume(alone, force=True).save()["state"]


def bare_event(story: Story, episode: Episode, rules: Ruleset) -> dict[str, Any]:
    """The event without its script, and with the fields of a preset that only its scenario had."""
    event = {key: value for key, value in episode.event.items() if key not in SECTIONS}
    presets = {key: each for terms in story.terms for key, each in terms.presets.items()}
    key = next((key for key in event if fold(key) == "from"), None)
    if event["event"] != "enter" or key is None or fold(str(event[key])) not in presets:
        return event
    try:
        declared, ready, own = with_preset(rules.program, presets, event)
    except Error:
        return event
    return {"event": "enter", "id": _id(event), "entity": declared.name, **ready, **own}


def _id(event: dict[str, Any]) -> str:
    return str(split(event, "id")[0]["id"]).strip()


def _without_empty(optional: dict[str, Any], first: dict[str, Any]) -> dict[str, Any]:
    return first | {key: value for key, value in optional.items() if value not in (None, [], {})}


def _rolls(episode: Episode) -> _Inline:
    found: dict[str, list[Any]] = {}
    for roll in episode.of("roll"):
        faces = roll["faces"] or []
        by_faces = len(faces) > 1 or (roll["form"] == "each" and roll["faces"] is not None)
        found.setdefault(roll["name"], []).append({"faces": faces} if by_faces else roll["total"])
    return _script(found)


def _answers(episode: Episode) -> _Inline:
    found: dict[str, list[Any]] = {}
    default = {"choice": None}
    for answer in episode.of("answer"):
        given = default if answer["default"] else answer["choice"]
        if answer["note"]:
            choice = None if answer["default"] else answer["choice"]
            given = {"choice": choice, "note": answer["note"]}
        found.setdefault(answer["name"], []).append(given)
    for answers in found.values():
        while answers[-1:] == [default]:
            answers.pop()
    return _script(found)


def _script(found: dict[str, list[Any]]) -> _Inline:
    return _Inline({name: all[0] if len(all) == 1 else all for name, all in found.items() if all})


def _expectations(episode: Episode, rules: Ruleset, types: dict[str, Entity]) -> Iterator[str]:
    """Where the event left each number, flag and enum that it changed."""
    for (id, name), value in episode.outcome.items():
        field = types[id].fields.get(name) if id in types else None
        declared = rules.program.tracks.get(name) if id is None else field
        if declared is None or (field and field.internal):
            continue
        if isinstance(value, bool):
            word = "yes" if value else "no"
        elif isinstance(value, int) or isinstance(present(declared.type), Enum):
            word = value if isinstance(value, str) else json.dumps(value).replace("null", "none")
        else:
            continue
        text = f"{name} is {word}" if id is None else f"{id}.{name} is {word}"
        if (id is None or id.isidentifier()) and _can_be_asked(text, rules, types):
            yield text


def _can_be_asked(text: str, rules: Ruleset, types: dict[str, Entity]) -> bool:
    """Not every id can stand in an expression: it may be one of the language's own words."""
    try:
        node = parse_expression(Source("<expect>", text).line(1), rules.limits)
        expression_in(rules.program, node, types, expected=FLAG)
    except Error:
        return False
    return True
