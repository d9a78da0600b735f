"""The games that are kept in the workbench's folder."""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from houserule import bundled
from houserule.errors import Error, Unreadable
from houserule.session.history import Story, read_story
from houserule.session.journal import is_journal, read_journal
from houserule.session.session import Mismatch
from houserule.session.sources import find_rules
from houserule.web.drafts import Draft
from houserule.web.folder import Folder

# Describing a journal means reading the end of it.
_MOST_DESCRIBED = 5


@dataclass(frozen=True)
class KeptGame:
    """`rules` and `last`, its last heading, are empty where it is old or cannot be read."""

    journal: str
    when: float
    rules: str = ""
    last: str = ""


def listed(folder: Folder) -> list[KeptGame]:
    """The newest first, whatever they are called."""
    files = sorted(filter(is_journal, folder.files(("",))), key=os.path.getmtime, reverse=True)
    found = [KeptGame(e.relative_to(folder.root).as_posix(), os.path.getmtime(e)) for e in files]
    return [_described(folder, each) for each in found[:_MOST_DESCRIBED]] + found[_MOST_DESCRIBED:]


def free_name(folder: Folder) -> str:
    names = (f"game-{number}.jsonl" for number in count(1))
    return next(name for name in names if not (folder.root / name).exists())


def holds_game(folder: Folder, journal: str) -> bool:
    return bool(journal) and is_journal(_path(folder, journal)) and bool(read(folder, journal)[1])


def rules_of(folder: Folder, journal: str, draft: Draft, force: bool) -> str:
    """The page's name for a journal's rules. The open ones stand in if they are called the same."""
    story, saved = read(folder, journal)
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
        if force or draft.read(folder).top.about.name == terms.name:
            return draft.rules
    cure = "put them back, or go on anyway under the rules that are open"
    raise Mismatch(f"its rules, `{terms.name}`, are not in this folder", cure=cure)


def _described(folder: Folder, kept: KeptGame) -> KeptGame:
    try:
        story, _ = read(folder, kept.journal)
    except Unreadable:
        return kept
    lines = [line for each in story.episodes for line in each.lines if line.style == "heading"]
    rules = [name for t in story.terms[-1:] for name in (t.name, *(e["name"] for e in t.addons))]
    return replace(kept, rules=" + ".join(rules), last=lines[-1].text if lines else "")


def read(folder: Folder, journal: str) -> tuple[Story, Any]:
    return read_story(read_journal(_path(folder, journal), last=1).entries)


def _path(folder: Folder, journal: str) -> Path:
    return folder.place(f"./{journal}").path
