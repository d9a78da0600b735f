"""The games that are kept in the workbench's folder."""

import os
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any

from houserule import bundled
from houserule.errors import Error, Unreadable
from houserule.game.ruleset import Ruleset
from houserule.session.history import Story, read_story
from houserule.session.journal import is_journal, read_journal
from houserule.session.plan import plan_of
from houserule.session.sources import find_rules
from houserule.web.drafts import Draft
from houserule.web.folder import Folder

# Describing a journal means reading all of it.
_MOST_DESCRIBED = 5


def listed(folder: Folder) -> dict[str, Any]:
    """The newest first, whatever they are called, and a name that is free for the next."""
    files = sorted(filter(is_journal, folder.files()), key=os.path.getmtime, reverse=True)
    found = [file.relative_to(folder.root).as_posix() for file in files]
    names = (f"game-{number}.jsonl" for number in count(1))
    return {
        "found": found,
        "about": {name: _about(folder, name) for name in found[:_MOST_DESCRIBED]},
        "free": next(name for name in names if not (folder.root / name).exists()),
    }


def holds_game(folder: Folder, journal: str) -> bool:
    return bool(journal) and is_journal(_path(folder, journal)) and bool(_read(folder, journal)[1])


def rules_of(folder: Folder, journal: str, draft: Draft, force: bool) -> str:
    """The page's name for a journal's rules. The open ones stand in if they are called the same."""
    story, saved = _read(folder, journal)
    if saved is None:
        raise Unreadable(f"`{journal}` holds no game", cure="start a new one")
    terms = story.terms[-1]
    source = find_rules(terms, _path(folder, journal))
    if source in bundled.rulesets():
        return source
    if (path := Path(source)).is_relative_to(folder.root):
        name = folder.own_name(path)
        if path.exists() or name in draft.unsaved:
            return name
    with suppress(Error):
        if force or draft.linked(folder).top.about.name == terms.name:
            return draft.rules
    cure = "put them back, or go on anyway under the rules that are open"
    raise Unreadable(f"its rules, `{terms.name}`, are not in this folder", cure=cure)


def party_of(folder: Folder, journal: str, rules: Ruleset) -> list[dict[str, Any]]:
    """The events that brought in the players who are still there, each as they first came."""
    story, _ = _read(folder, journal)
    player, party = plan_of(rules).player, {}
    for episode in story.episodes:
        for fields in (each["fields"] for each in episode.of("event") if each["name"] == "enter"):
            if fields.get(player):
                party[episode.event["id"]] = episode.event
        if episode.event["event"] == "leave":
            party.pop(episode.event["id"], None)
    return list(party.values())


def _about(folder: Folder, journal: str) -> dict[str, Any] | None:
    try:
        story, _ = _read(folder, journal)
    except Unreadable:
        return None
    lines = [line for each in story.episodes for line in each.lines if line.style == "heading"]
    rules = [name for t in story.terms[-1:] for name in (t.name, *(e["name"] for e in t.addons))]
    return {
        "title": story.title,
        "rules": " + ".join(rules),
        "last": lines[-1].text if lines else "",
        "when": os.path.getmtime(_path(folder, journal)),
    }


def _read(folder: Folder, journal: str) -> tuple[Story, Any]:
    return read_story(read_journal(_path(folder, journal)).entries)


def _path(folder: Folder, journal: str) -> Path:
    return folder.place(f"./{journal}").path
