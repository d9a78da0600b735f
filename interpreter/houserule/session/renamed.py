"""A story under the names that the rules now have, so that its events can be played again.

The lines that were shown stay as they were, and so does the journal.
"""

from dataclasses import replace
from typing import Any

from houserule.game.ruleset import Ruleset
from houserule.game.saves.renaming import Renamer
from houserule.session.history import Episode, Story, Terms


def in_new_names(story: Story, rules: Ruleset) -> Story:
    if not rules.program.renames:
        return story
    names = Renamer(rules.program)

    def terms(old: Terms) -> Terms:
        presets = {key: names.event(each) for key, each in old.presets.items()}
        return replace(old, presets=presets, **names.settings({"settings": old.settings}))

    episodes = [_episode(names, rules, each) for each in story.episodes]
    return replace(story, terms=list(map(terms, story.terms)), episodes=episodes)


def _episode(names: Renamer, rules: Ruleset, episode: Episode) -> Episode:
    event, asked = names.event(episode.event), None

    def output(data: dict[str, Any]) -> dict[str, Any]:
        if data["kind"] == "change":
            field, new = names.change(data["entity"], data["field"], data["new"])
            return data | {"field": field, "new": new}
        if data["kind"] == "event":
            fields = names.event({**data["fields"], "event": data["name"]})
            return data | {"name": fields.pop("event"), "fields": fields}
        if data["kind"] not in ("prompt", "answer"):
            return data
        name = names.name("prompt", rules.program.prompts, data["name"])
        if data["kind"] == "answer":
            return data | {"name": name, "choice": names.choice(name, data["choice"])}
        options = data["options"] if isinstance(data["options"], list) else []
        named = (each for each in options if isinstance(each, dict) and "name" in each)
        options = [each | {"name": names.choice(name, each["name"])} for each in named]
        return data | {"name": name, "options": options}

    moves: list[dict[str, Any]] = []
    for move in episode.moves:
        given = {"event": event} if move["kind"] == "send" else {}
        if move["kind"] == "answer" and "choice" in move:
            given = {"choice": names.choice(asked, move["choice"])}
        outputs = list(map(output, move["outputs"]))
        asked = outputs[-1]["name"] if outputs and outputs[-1]["kind"] == "prompt" else None
        moves.append(move | given | {"outputs": outputs})
    outputs = [each for move in moves for each in move["outputs"]]
    return replace(episode, event=event, outputs=tuple(outputs), moves=tuple(moves))
