"""The folder's rules, scenarios, tables and journals as one zip file, and back again."""

import base64
import io
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path, PurePosixPath

from houserule.errors import Unreadable
from houserule.limits import DEFAULT_LIMITS
from houserule.web.dispatcher import Reply, Routes, decoded
from houserule.web.drafts import Draft
from houserule.web.folder import Folder, is_own
from houserule.web.scenarios import ScenarioText

# What rules, scenarios and games are made of. The folder may hold anything else as well.
_KINDS = (
    ".house", ".yaml", ".yml", ".json", ".jsonl", ".ndjson", ".journal", ".csv", ".tsv", ".md",
    ".txt", ".xlsx",
)  # fmt: skip
_MOST_FILES, _MOST_BYTES = 2000, DEFAULT_LIMITS.scenario_size

Files = dict[str, bytes]


class Archives:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.routes: Routes = {
            "archive": self._archive,
            "archive/needed": self._needed,
            "archive/open": self._open,
        }

    def _archive(self, unsaved: dict[str, str], names: list[str] | None = None) -> Reply:
        """Each file as it stands in the editor: these, or else all."""
        files = self._gathered(self._everything(unsaved) if names is None else names, unsaved)
        data = io.BytesIO()
        with zipfile.ZipFile(data, "w") as archive:
            for name, content in files.items():
                archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
        return {"data": base64.b64encode(data.getvalue()).decode()}

    def _needed(self, draft: Draft, script: ScenarioText) -> Reply:
        """Every file that the rules and the scenario read."""
        names = draft.names(self._folder, script.addons(self._folder))
        return {"names": [*names, *filter(None, [script.name]), *script.presets()]}

    def _open(self, data: str, title: str, taken: list[str], apart: bool = False) -> Reply:
        """Nothing is overwritten: if one name is in use, all go into a new folder together.

        `taken` are the names that have unsaved edits. A stranger's files are always kept `apart`.
        """
        files, passed = _unpacked(decoded(data))
        homes = (f"./{title}-{n}/" if n > 1 else f"./{title}/" if n else "./" for n in count(apart))
        home = next(each for each in homes if self._fits(each, files, taken))
        for name, content in files.items():
            path = self._folder.place(home + name).path
            if not path.exists():
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
        return {"home": home, "names": [home + name for name in files], "passed": passed}

    def _everything(self, unsaved: Mapping[str, str]) -> list[str]:
        saved = (file for file in self._folder.files(whole=True) if file.suffix.lower() in _KINDS)
        return [*map(self._folder.own_name, saved), *unsaved]

    def _gathered(self, names: Iterable[str], unsaved: Mapping[str, str]) -> Files:
        files: Files = {}
        for name in filter(is_own, dict.fromkeys(names)):
            place = self._folder.place(name)
            if name in unsaved:
                files[place.name] = unsaved[name].encode(errors="backslashreplace")
            elif place.path.suffix.lower() in _KINDS and place.path.is_file():
                files[place.name] = place.path.read_bytes()
            _check_size(len(files), sum(map(len, files.values())))
        return files

    def _fits(self, home: str, files: Files, taken: list[str]) -> bool:
        def is_free(path: Path, content: bytes) -> bool:
            if path.exists():
                return path.is_file() and path.read_bytes() == content
            return not any(parent.is_file() for parent in path.parents)

        return all(
            home + name not in taken and is_free(self._folder.place(home + name).path, content)
            for name, content in files.items()
        )


def _unpacked(data: bytes) -> tuple[Files, list[str]]:
    """The files that the workbench has a use for, and the names of the others."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            _check_size(len(members), sum(each.file_size for each in members))
            named = {each.filename.replace("\\", "/"): each for each in members}
            files = {name: archive.read(each) for name, each in named.items() if _is_wanted(name)}
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise Unreadable("this is not a zip archive, or only part of one") from None
    if not files:
        raise Unreadable("this archive has no rules, scenarios or journals in it")
    return files, [name for name in named if name not in files]


def _is_wanted(name: str) -> bool:
    path = PurePosixPath(name)
    is_hidden = any(part[0] in "./" for part in path.parts)
    return path.suffix.lower() in _KINDS and not is_hidden


def _check_size(files: int, size: int) -> None:
    if files > _MOST_FILES or size > _MOST_BYTES:
        limit = f"{_MOST_FILES:,} files and {_MOST_BYTES:,} bytes"
        raise Unreadable(f"that is too much for one archive (the limit is {limit})")
