"""The folder's files: what there is, unsaved edits, saving, renaming and deleting."""

import hashlib
import posixpath
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from houserule import bundled
from houserule.documents.text import clean, decode
from houserule.errors import Error, Unreadable
from houserule.web.dispatcher import Workbench, decoded, route
from houserule.web.drafts import Problem, problems
from houserule.web.edits import Edit, Edits
from houserule.web.folder import Opened, is_edited
from houserule.web.references import following, named_by


@dataclass(frozen=True)
class Start:
    """`key` keeps one folder's things apart from another's, in the browser's storage."""

    folder: str
    key: str
    rules: str | None
    file: str | None
    bundled: list[str]
    gallery: list[str]
    example: str
    is_playing: bool


@dataclass(frozen=True)
class Survey:
    """`revision` changes with any file that rules or a scenario could read."""

    files: list[str]
    rulesets: list[str]
    revision: str


@dataclass(frozen=True)
class Look:
    folder: Survey
    edits: list[Edit]
    changed: dict[str, Opened]
    unreadable: dict[str, list[Problem]]


@route
def start(bench: Workbench) -> Start:
    shipped, root = bundled.rulesets(), bench.folder.root
    gallery = [name for name, path in shipped.items() if path.parent.name == "gallery"]
    return Start(
        root.name,
        hashlib.sha256(bytes(root)).hexdigest()[:16],
        bench.opening.rules,
        bench.opening.file,
        [name for name in shipped if name not in gallery],
        gallery,
        (bundled.folder("rulesets") / "example" / "my-rules.house").read_text("utf-8"),
        bench.opening.is_playing,
    )


@route
def look(bench: Workbench, stamps: dict[str, str | None]) -> Look:
    """How everything stands at one moment, with those files whose stamp is not the one given."""
    folder, edits = bench.folder, bench.part(Edits)
    with edits.lock:
        survey = Survey(folder.edited(), folder.rulesets(), folder.revision())
        found = Look(survey, edits.each(), {}, {})
        for name, stamp in stamps.items():
            try:
                if (opened := folder.open(name)).stamp != stamp:
                    found.changed[name] = opened
            except Error as error:
                found.unreadable[name] = problems(error.diagnostics, folder)
    return found


@route
def keep(bench: Workbench, edit: Edit) -> None:
    bench.part(Edits).keep(edit)
    bench.announce("files")


@route
def set_aside(bench: Workbench, name: str, text: str) -> None:
    bench.part(Edits).set_aside(name, text)


@route
def earlier(bench: Workbench) -> list[Edit]:
    return bench.part(Edits).each("earlier")


@route
def save(bench: Workbench, name: str, edit: Edit | None = None) -> dict[str, str]:
    """Writes that edit, or else the latest, and any file that it needs and that was never saved.

    Gives their stamps.
    """
    edits, stamps = bench.part(Edits), dict[str, str]()
    with edits.lock:
        unsaved, waiting = edits.texts(), [edit or edits.of(name)]
        while waiting:
            edit = waiting.pop()
            if edit and (stamp := edits.save(edit, partial(_write, bench, edit.name))):
                stamps[edit.name] = stamp
                needed = unsaved.keys() & named_by(edit.name, edit.text or "", unsaved)
                waiting += [edits.of(each) for each in needed if not bench.folder.open(each).stamp]
    return stamps


@route
def move(bench: Workbench, name: str, to: str, only_edit: bool = False) -> str:
    """Files that name it follow it, unless its edit is to become a file of its own."""
    folder, edits = bench.folder, bench.part(Edits)
    with edits.lock:
        unsaved = edits.texts()
        to = folder.new_name(to, like=name, taken=unsaved)
        existing = {*folder.edited(), *unsaved}
        if not only_edit and folder.open(name).stamp:
            folder.move(name, to)
        for old in [name] if only_edit else existing:
            new, edit = to if old == name else old, edits.of(old)
            with suppress(Unreadable):
                disk = folder.open(new)
                text, stamp = disk.text, edit.stamp if edit else None
                if disk.stamp and (old == name or _stem(name) in text):
                    text = following(old, text, {name: to}, existing)
                if text != disk.text:
                    written = _write(bench, new, text, disk.stamp)
                    stamp = written if stamp == disk.stamp else stamp
                if old in unsaved:
                    text = following(old, unsaved[old], {name: to}, existing)
                    edits.put(new, text, stamp if disk.stamp else None)
                elif old == name:
                    edits.put(new, None)
        edits.put(name, None)
    bench.announce("files")
    return to


@route
def delete(bench: Workbench, name: str) -> None:
    """Its text, saved or not, becomes an earlier version."""
    edits = bench.part(Edits)
    with edits.lock:
        if (disk := bench.folder.open(name)).stamp:
            edits.set_aside(name, disk.text)
            bench.folder.writable(name).path.unlink()
        if (text := edits.texts().get(name)) is not None:
            edits.set_aside(name, text)
        edits.put(name, None)
    bench.announce("files")


@route
def read(bench: Workbench, name: str, data: str) -> str:
    """A dropped file's text, read as one on disk would be."""
    return clean(decode(decoded(data), name))


@route
def supply(bench: Workbench, name: str, data: str, texts: dict[str, str]) -> str | None:
    """Puts a dropped file where one of the `texts` looks for a file of that name, if one does."""
    wanted = (each for file, text in texts.items() for each in named_by(file, text, ()))
    to = next((each for each in wanted if posixpath.basename(each).lower() == name.lower()), None)
    if to and is_edited(to):
        _write(bench, to, read(bench, name, data), bench.folder.open(to).stamp)
    elif to:
        bench.folder.add(to, decoded(data))
    bench.announce("files")
    return to


def _write(bench: Workbench, name: str, text: str, stamp: str | None) -> str | None:
    old = bench.folder.open(name)
    if old.stamp and old.stamp == stamp and old.text != text:
        bench.part(Edits).set_aside(name, old.text)
    saved = bench.folder.save(name, text, stamp)
    bench.announce("files")
    return saved.stamp


def _stem(name: str) -> str:
    return posixpath.splitext(posixpath.basename(name))[0]
