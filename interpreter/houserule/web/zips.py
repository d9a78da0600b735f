"""The workbench's folder as a zip file, and back again. Whatever is left out is named."""

import filecmp
import io
import os
import re
import shutil
import tempfile
import zipfile
from collections.abc import Iterable, Mapping
from itertools import count
from pathlib import Path, PurePosixPath
from typing import IO

from houserule.errors import Unreadable
from houserule.limits import DEFAULT_LIMITS
from houserule.session.journal import is_journal
from houserule.web.edits import HOME
from houserule.web.folder import Folder, is_own

# A link is opened unasked, and anybody can make one.
_MOST_LINKED_FILES, _MOST_LINKED_BYTES = 2000, DEFAULT_LIMITS.scenario_size
# What Python or Windows might run just because it lies in the working folder, or at one click.
_PROGRAM = re.compile(
    r"\.(py[cdowz]?|pth|so|dll|exe|com|bat|cmd|scr|pif|cpl|ms[ci]|ps1|vb[se]|jse?|ws[fh]|hta|lnk"
    r"|url|scf|sh|command|desktop)[. ]*$",
    re.IGNORECASE,
)


def contents(folder: Folder) -> tuple[list[Path], list[Path]]:
    """The user's files, and what is passed over: it is hidden, leads out, or is no file."""
    files: list[Path] = []
    passed: list[Path] = []
    waiting = [folder.root]
    while waiting:
        at = waiting.pop()
        try:
            inside = sorted(at.iterdir())
        except OSError:
            passed.append(at)
            continue
        for path in inside:
            is_shown = path.name[0] != "."
            if is_shown and os.path.isdir(path) and not os.path.islink(path):
                waiting.append(path)
            elif _is_own_file(folder, path) and (is_shown or is_journal(path)):
                files.append(path)
            elif path.name != HOME:
                passed.append(path)
    return files, passed


def pack_all(
    folder: Folder, unsaved: Mapping[str, str], file: IO[bytes], comment: bytes = b""
) -> list[str]:
    """Gives the names that were left out. An edited file's saved text goes in as `NAME.saved`."""
    files, passed = contents(folder)
    edits = {folder.place(name).name: _bytes(unsaved[name]) for name in filter(is_own, unsaved)}
    in_use = {*edits, *(_name(folder, path) for path in files)}
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        archive.comment = comment
        for name, data in edits.items():
            archive.writestr(_spelt(name), data)
        for path in files:
            name = _name(folder, path)
            if not os.access(path, os.R_OK):
                passed.append(path)
                continue
            if name in edits:
                while name in in_use:
                    name += ".saved"
            archive.write(path, _spelt(name))
    return sorted(_name(folder, path) for path in passed)


def gathered(folder: Folder, names: Iterable[str], unsaved: Mapping[str, str]) -> dict[str, bytes]:
    """For a link: each file as it stands in the editor."""
    files, size = dict[str, bytes](), 0
    for name in filter(is_own, names):
        place = folder.place(name)
        if name in unsaved or place.path.is_file():
            size += len(unsaved[name]) if name in unsaved else place.path.stat().st_size
            _check_fits_a_link(len(files), size)
            content = _bytes(unsaved[name]) if name in unsaved else place.path.read_bytes()
            files[f"./{place.name}"] = content
    return files


def zipped(files: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.comment = comment
        for name, content in files.items():
            archive.writestr(_spelt(name.removeprefix("./") or "."), content)
    return data.getvalue()


def unpack(
    folder: Folder, file: IO[bytes], title: str, taken: Mapping[str, str], is_link: bool
) -> tuple[str, list[str], list[str]]:
    """Gives the folder that it went into, its files' names, and those that were left out.

    Nothing is overwritten: if one name is in use or `taken` by an edit, all go into a new folder
    together, as a link's always do. Nothing is written until the whole archive has been read.
    """
    with tempfile.TemporaryDirectory() as scratch:
        files, passed = _sorted_out(_extracted(file, Path(scratch), is_link))
        if not files:
            left = f" (left out: {', '.join(passed)})" if passed else ""
            raise Unreadable(f"this archive has no rules, scenarios or journals in it{left}")
        title = re.sub(r"[/\\\0]", "-", title).strip(". ")[:60] or "archive"
        homes = (
            f"./{title}-{n}/" if n > 1 else f"./{title}/" if n else "./" for n in count(is_link)
        )
        home = next(each for each in homes if _fits(folder, each, files, taken))
        names = []
        for name, source in files.items():
            if _moved(source, folder.root / home / name):
                names.append(home + name)
            else:
                passed.append(name)
    return home, names, passed


def damaged() -> Unreadable:
    text = "this is not a zip archive, or it is damaged or cut short"
    return Unreadable(text, cure="nothing was changed; try another copy of it")


def _extracted(file: IO[bytes], scratch: Path, is_link: bool) -> list[tuple[str, Path]]:
    """Each member's name, and a numbered file that holds it."""
    try:
        with zipfile.ZipFile(file) as archive:
            # A wrong length in one entry makes `zipfile` take the next ones for its comment.
            if any(b"PK\x01\x02" in each.extra + each.comment for each in archive.infolist()):
                raise damaged()
            named = ((each.filename.replace("\\", "/"), each) for each in archive.infolist())
            members = [(name, each) for name, each in named if not name.endswith("/")]
            size = sum(each.file_size for _, each in members)
            if is_link:
                _check_fits_a_link(len(members), size)
            if size > shutil.disk_usage(scratch).free:
                raise Unreadable(f"there is no room for this archive's {size:,} bytes")
            if any(each.flag_bits & 1 for _, each in members):
                raise Unreadable("this archive has a password", cure="zip its files without one")
            for at, (_, member) in enumerate(members):
                with archive.open(member) as source, (scratch / str(at)).open("wb") as target:
                    shutil.copyfileobj(source, target)
    except Unreadable:
        raise
    # Damage shows as almost any error, from `zipfile` or from one of its three decompressors.
    except Exception:
        raise damaged() from None
    return [(name, scratch / str(at)) for at, (name, _) in enumerate(members)]


def _sorted_out(members: list[tuple[str, Path]]) -> tuple[dict[str, Path], list[str]]:
    """Nothing hidden is written, and no program: the archive may be a stranger's."""
    files: dict[str, Path] = {}
    passed = []
    for written, source in members:
        path = PurePosixPath(written)
        name = path.as_posix()
        if path.name.startswith(".") and is_journal(source):
            name = (path.parent / (path.name.lstrip(".") or "game")).as_posix()
        if _PROGRAM.search(name) and is_journal(source):
            name += ".jsonl"
        # On Windows a colon names a drive, or a hidden stream of another file.
        name = name.replace(":", "-") if os.name == "nt" else name
        if re.search(r"^/|(^|/)\.", name) or _PROGRAM.search(name) or name in files:
            passed.append(written)
        else:
            files[name] = source
    return files, passed


def _fits(folder: Folder, home: str, files: Mapping[str, Path], taken: Mapping[str, str]) -> bool:
    def is_free(path: Path, source: Path) -> bool:
        if os.path.lexists(path):
            return _is_own_file(folder, path) and filecmp.cmp(path, source, shallow=False)
        above = next(parent for parent in path.parents if os.path.lexists(parent))
        return above.is_dir() and above.resolve().is_relative_to(folder.root)

    return all(
        (home + name not in taken or _bytes(taken[home + name]) == source.read_bytes())
        and is_free(folder.root / home / name, source)
        for name, source in files.items()
    )


def _moved(source: Path, target: Path) -> bool:
    """False for a name that this system does not allow, or takes for another's."""
    if os.path.lexists(target):
        return target.is_file() and filecmp.cmp(target, source, shallow=False)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(source, target)
    except (OSError, ValueError):
        return False
    return True


def _is_own_file(folder: Folder, path: Path) -> bool:
    return os.path.isfile(path) and path.resolve().is_relative_to(folder.root)


def _name(folder: Folder, path: Path) -> str:
    return path.relative_to(folder.root).as_posix()


def _spelt(name: str) -> str:
    """A zip file's names are UTF-8, and a file's need not be."""
    return re.sub("[\ud800-\udfff]", lambda found: f"%{ord(found[0]) & 0xFF:02X}", name)


def _bytes(text: str) -> bytes:
    return text.encode(errors="backslashreplace")


def _check_fits_a_link(files: int, size: int) -> None:
    if files > _MOST_LINKED_FILES or size > _MOST_LINKED_BYTES:
        limit = f"{_MOST_LINKED_FILES:,} files and {_MOST_LINKED_BYTES:,} bytes"
        raise Unreadable(f"that is too much for a link (the limit is {limit})")
