"""The folder as one zip file, or rules and their encounter as a link, and back again.

An archive of any size goes in parts, since a browser cannot hold it as one text.
"""

import base64
import io
import json
import os
import tempfile
import threading
import zipfile
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import IO

import dacite

from houserule import bundled
from houserule.errors import Error, Unreadable
from houserule.scenarios.finding import looks_like_scenario
from houserule.web import links, zips
from houserule.web.dispatcher import Workbench, decoded, route
from houserule.web.drafts import Draft
from houserule.web.edits import HOME, Edits
from houserule.web.folder import Folder, is_own
from houserule.web.links import OnShow
from houserule.web.references import named_by
from houserule.web.scenarios import ScenarioText

_PART = 24_000_000
# A tab that is closed half way leaves its archive behind.
_MOST_UNDER_WAY = 4


@dataclass(frozen=True)
class ArchivePart:
    """`more` asks for the next part. `passed` names what was left out."""

    data: str
    more: str | None
    passed: list[str]


@dataclass(frozen=True)
class Shared:
    link: str
    archive: str


@dataclass(frozen=True)
class Unpacked:
    home: str
    names: list[str]
    passed: list[str]
    shown: OnShow


class _UnderWay:
    def __init__(self, _: Workbench) -> None:
        self._files: dict[str, IO[bytes]] = {}
        self._lock = threading.Lock()

    def hold(self, file: IO[bytes]) -> str:
        with self._lock:
            if len(self._files) >= _MOST_UNDER_WAY:
                self._files.pop(next(iter(self._files))).close()
            self._files[key := os.urandom(8).hex()] = file
        return key

    def take(self, key: str | None) -> IO[bytes]:
        """With no key, a new one."""
        with self._lock:
            if key and key not in self._files:
                raise Unreadable("the archive was interrupted on its way", cure="try again")
            return self._files.pop(key) if key else tempfile.TemporaryFile()


@route
def pack(bench: Workbench, unsaved: dict[str, str], shown: OnShow) -> ArchivePart:
    file = bench.part(_UnderWay).take(None)
    passed = zips.pack_all(bench.folder, unsaved, file, json.dumps(vars(shown)).encode())
    file.seek(0)
    return replace(more(bench, bench.part(_UnderWay).hold(file)), passed=passed)


@route
def more(bench: Workbench, key: str) -> ArchivePart:
    file = bench.part(_UnderWay).take(key)
    if len(data := file.read(_PART)) == _PART:
        return ArchivePart(_encoded(data), bench.part(_UnderWay).hold(file), [])
    file.close()
    return ArchivePart(_encoded(data), None, [])


@route
def add(bench: Workbench, data: str, begun: str | None) -> str:
    file = bench.part(_UnderWay).take(begun)
    file.write(decoded(data))
    return bench.part(_UnderWay).hold(file)


@route
def unpack(bench: Workbench, begun: str | None, title: str) -> Unpacked:
    with bench.part(_UnderWay).take(begun) as file:
        return _unpack(bench, file, title, None)


@route
def share(bench: Workbench, draft: Draft, script: ScenarioText | None, asking: object) -> Shared:
    """With every file that the rules and the scenario read."""
    names = draft.names(bench.folder, script.addons(bench.folder) if script else ())
    names += [script.name or "", *script.presets()] if script else []
    files = zips.gathered(bench.folder, names, draft.unsaved)
    shown, files = links.unnested(
        OnShow(draft.rules, script.name if script else None, asking), files
    )
    archive = zips.zipped(files, json.dumps(vars(shown)).encode())
    return Shared(links.written(shown, files), _encoded(archive))


@route
def follow(bench: Workbench, link: str, shown: OnShow | None) -> Unpacked:
    """A link of version 1.0 holds a zip file, and says beside it what is `shown`."""
    if shown is None:
        shown, files = links.read(link)
        return _unpack(bench, io.BytesIO(zips.zipped(files)), "shared", shown)
    try:
        data = base64.urlsafe_b64decode(link + "==")
    except ValueError:
        raise zips.damaged() from None
    return _unpack(bench, io.BytesIO(data), "shared", shown)


@route
def changed(bench: Workbench) -> float | None:
    """When a file or an unsaved edit last changed, in seconds."""
    files = [*zips.contents(bench.folder)[0], *bench.folder.root.glob(f"{HOME}/edits/*")]
    return max(map(os.path.getmtime, files), default=None)


def _unpack(bench: Workbench, file: IO[bytes], title: str, linked: OnShow | None) -> Unpacked:
    folder, taken = bench.folder, bench.part(Edits).texts()
    home, names, passed = zips.unpack(folder, file, title, taken, linked is not None)
    folder.known.update(names[:100])
    bench.announce("files")

    def moved(name: str | None) -> str | None:
        return f"./{(home + name[2:]).rstrip('/')[2:]}" if name and is_own(name) else name

    shown = linked
    with suppress(ValueError, TypeError, RecursionError, dacite.DaciteError):
        shown = shown or dacite.from_dict(OnShow, {**json.loads(zipfile.ZipFile(file).comment)})
    if shown is None:
        return Unpacked(home, names, passed, _likeliest(folder, names))
    shown = replace(shown, rules=moved(shown.rules), encounter=moved(shown.encounter))
    return Unpacked(home, names, passed, shown)


def _likeliest(folder: Folder, names: list[str]) -> OnShow:
    """The user's own work: no file that another names, nor an example as it came."""
    examples = {each.read_text("utf-8") for each in bundled.folder("rulesets").glob("example/*.*")}
    texts = {}
    for name in names[:100]:
        with suppress(Error):
            texts[name] = folder.open(name).text
    bases = {base for name in texts for base in named_by(name, texts[name], texts)}
    order = sorted(
        texts, key=lambda name: (texts[name] in examples, name in bases, "/tests/" in name)
    )
    rulesets = folder.rulesets()
    rules = (
        each for name in order for each in rulesets if f"{name}/".startswith(f"{each.rstrip('/')}/")
    )
    scenarios = (name for name in order if looks_like_scenario(folder.place(name).path))
    return OnShow(next(rules, None), next(scenarios, None))


def _encoded(data: bytes) -> str:
    return base64.b64encode(data).decode()
